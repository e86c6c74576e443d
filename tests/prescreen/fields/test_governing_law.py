import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, terms_of


def parts_for(text):
    return ENGLISH if text.isascii() else BELARUSIAN if "ў" in text or "і" in text else {}


@pytest.mark.parametrize(
    ("text", "law"),
    [
        ("К Договору применяется материальное право Республики Беларусь.", "Republic of Belarus"),
        ("В остальном Стороны руководствуются законодательством РФ.", "Russian Federation"),
        (
            "Стороны руководствуются законодательством РФ. Применимым правом является право Англии.",
            "England and Wales",
        ),
        ("This Agreement is governed by the laws of the State of West Virginia.", "West Virginia"),
        ("This Agreement shall be interpreted under the laws of the Netherlands.", "Netherlands"),
        ("Governing Law. Ohio law applies.", "Ohio"),
        ("This Agreement is made in Nevada and is governed by the laws thereof.", "Nevada"),
        ("This Agreement is construed under the laws of the District of Columbia.", "District of Columbia"),
        ("Customer is organized under the laws of Texas, and this Agreement governs its orders.", None),
        ("Provider shall comply with the laws of Texas.", None),
        ("Исполнитель зарегистрирован в Республике Беларусь.", None),
    ],
)
def test_governing_law(text, law):
    terms = terms_of(text, **parts_for(text))
    assert (terms.governing_law, "governing_law" in terms.derived) == (law, False)


@pytest.mark.parametrize(
    ("text", "law", "words"),
    [
        ("Проценты начисляются по статье 395 ГК РФ.", "Russian Federation", "ГК РФ"),
        (
            "Стороны отвечают согласно законодательству Республики Беларусь.",
            "Republic of Belarus",
            "Беларусь",
        ),
        ("Споры решает Арбитражный суд Тверской области.", "Russian Federation", "Арбитражный суд"),
        ("Споры решает Экономический суд г. Минска.", "Republic of Belarus", "Экономический суд"),
        (
            "Реквизиты\nЗаказчик: ИНН 7707083893\nИсполнитель: ИНН 7702070139",
            "Russian Federation",
            "7707083893",
        ),
        ("The parties submit to the courts of Ontario.", "Ontario", "courts of Ontario"),
    ],
)
def test_a_law_that_was_not_chosen_is_marked_as_inferred(text, law, words):
    terms = terms_of(text, **parts_for(text))
    assert (terms.governing_law, "governing_law" in terms.derived) == (law, True)
    assert words in terms.evidence["governing_law"][0].quote


def test_a_chosen_law_outweighs_every_ground_for_inferring_another():
    terms = terms_of("Применяется право Англии.", *["Проценты начисляются по статье 395 ГК РФ."] * 9)
    assert (terms.governing_law, "governing_law" in terms.derived) == ("England and Wales", False)


def test_parties_of_two_countries_imply_no_law():
    assert terms_of("Реквизиты\nЗаказчик: ИНН 7707083893\nИсполнитель: УНП 190000000").governing_law is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("К Договору применяется право Российской Федерации.", "применяется право Российской Федерации"),
        ("It is governed by the laws of England and Wales.", "governed by the laws of England and Wales"),
    ],
)
def test_the_evidence_holds_the_whole_name(text, words):
    assert terms_of(text, **parts_for(text)).evidence["governing_law"][0].quote == words
