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
        ("Исполнитель зарегистрирован в Республике Беларусь.", None),
    ],
)
def test_governing_law(text, law):
    assert terms_of(text, **parts_for(text)).governing_law == law
