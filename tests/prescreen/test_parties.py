import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, PREAMBLE, read, terms_of
from tests.prescreen.party_cases import CLOSE, party_cases


@pytest.mark.parametrize("case", [*party_cases()], ids=lambda case: "; ".join(map(str, case.parties))[:60])
def test_only_parties_are_named_each_whole_and_in_its_place(case):
    terms = read(case.text)
    assert [terms.party_a, terms.party_b] == [*case.parties, None, None][:2]
    assert [party.name for party in terms.parties] == list(filter(None, case.parties))
    if case.roles:
        assert [party.role for party in terms.parties] == case.roles


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("__________", "__________", (None, None)),
        ("ООО «________»", "АО «Вектор»", (None, "АО «Вектор»")),
        ("АО «Вектор»", "[наименование организации]", ("АО «Вектор»", None)),
        ("__________", "АО «Вектор»", (None, "АО «Вектор»")),
        ("АО «Вектор»", "Индивидуальный предприниматель __________", ("АО «Вектор»", None)),
    ],
)
def test_a_blank_keeps_its_place(first, second, expected):
    terms = terms_of(
        title="ДОГОВОР ПОСТАВКИ № ____",
        heading="г. ________ «___» ________ 20__ г.",
        preamble=f"{first}, именуемое «Поставщик», в лице ______, и {second}, именуемое «Покупатель»{CLOSE}",
    )
    assert (terms.party_a, terms.party_b) == expected


@pytest.mark.parametrize(
    ("parts", "parties"),
    [
        ({}, [("ООО «Ромашка»", "Заказчик"), ("АО «Вектор»", "Исполнитель")]),
        (BELARUSIAN, [("ТАА «Васілёк»", "Пастаўшчык"), ("ААТ «Нёман»", "Пакупнік")]),
        (ENGLISH, [("Acme Tools, Inc.", "Customer"), ("Birch Labs LLC", "Provider")]),
    ],
)
def test_roles(parts, parties):
    assert [(party.name, party.role) for party in terms_of(**parts).parties] == parties


@pytest.mark.parametrize(
    "details",
    [
        "Заказчик | Исполнитель\nИНН 7707083893 | ИНН/КПП 7707083894/770701001\nОГРН "
        "1027700132195 | г. Тверь",
        "Исполнитель: АО «Вектор»\nИНН 7707083894\nЗаказчик: ООО «Ромашка»\nИНН 7707083893, ОГРН "
        "1027700132195\n"
        "Банк: АО «Заря», БИК 044525225, ИНН 7702070139",
    ],
)
def test_each_number_goes_to_its_party_with_its_check(details):
    first, second = terms_of("Реквизиты Сторон\n" + details).parties
    assert (first.inn, first.inn_valid, first.ogrn, first.ogrn_valid) == (
        "7707083893",
        True,
        "1027700132195",
        True,
    )
    assert (second.inn, second.inn_valid, second.ogrn) == ("7707083894", False, None)


def test_a_misread_name_is_mended_and_its_evidence_is_not():
    terms = terms_of(preamble="OOO «Рoмашка», далее «3аказчик», и АО <<Вектор>>, далее «Исполнитель»" + CLOSE)
    assert (terms.party_a, terms.party_b) == ("ООО «Ромашка»", "АО «Вектор»")
    assert terms.evidence["party_a"][0].quote == "OOO «Рoмашка»"


def test_a_label_at_the_very_end_names_nobody():
    assert terms_of("The parties hereby agree.\nParty A:", **ENGLISH | {"preamble": ""}).parties == ()


def test_details_that_fill_in_a_blank_take_its_place():
    terms = terms_of(
        "Исполнитель оказывает услуги в срок, который стороны согласуют в заявке. " * 12,
        "Реквизиты Сторон\nЗаказчик: ООО «Клён», ИНН 7707083893",
        preamble="______, далее «Заказчик», с одной стороны, и АО «Вектор», далее «Исполнитель»" + CLOSE,
    )
    assert (terms.party_a, terms.party_b) == ("ООО «Клён»", "АО «Вектор»")


def test_a_letter_names_its_writer_and_its_addressee():
    terms = read(
        "CONFIDENTIALITY AGREEMENT\nPine Capital Partners LLC\n5 Elm Street\nAttention: Jane Roe, Director\n"
        'Ladies and Gentlemen:\nYou have asked about Oak Tools, Inc. (the "Company"), and hereby agree '
        "that you shall keep secret all under this agreement.\nVery truly yours,\nOak Tools, Inc.\n"
        "By: /s/ John Doe\nAccepted and agreed:\nPine Capital Partners LLC\nBy: /s/ Jane Roe"
    )
    assert {party.name for party in terms.parties} == {"Pine Capital Partners LLC", "Oak Tools, Inc."}


def test_a_doubtful_name_has_less_confidence_and_runners_up():
    plain = terms_of(**ENGLISH)
    preamble = 'The parties hereby agree between Elm, Ash and Oak Ltd and Pine Inc. ("Buyer").'
    doubtful = terms_of(**ENGLISH | {"preamble": preamble})
    assert plain.confidence["party_a"] > max(0.95, doubtful.confidence["party_a"])
    assert "party_a" not in plain.runners_up
    offered = {doubtful.party_a, *(other.value for other in doubtful.runners_up["party_a"])}
    assert "Elm, Ash and Oak Ltd" in offered and len(offered) > 1


@pytest.mark.parametrize(
    ("preamble", "clause", "is_unclear"),
    [
        (PREAMBLE, "Реквизиты\nЗаказчик: ООО «Ромашка»\nИсполнитель: АО «Вектор»", False),
        (PREAMBLE, "Реквизиты\nИсполнитель: ООО «Ромашка»\nЗаказчик: АО «Вектор»", True),
        (PREAMBLE, "Реквизиты\nЗаказчик\nИсполнитель\nООО «Ромашка»\nАО «Вектор»", False),
        (PREAMBLE.replace("Исполнитель", "Заказчик"), "Услуги оказываются в срок.", True),
        ("ООО «Ромашка» и АО «Вектор»" + CLOSE, "Поставщик везёт, а Покупатель платит. " * 3, True),
        ("ООО «Ромашка» и АО «Вектор»" + CLOSE, "Стороны сотрудничают.", False),
    ],
)
def test_doubt_about_roles_is_a_caution(preamble, clause, is_unclear):
    cautions = [
        each for each in terms_of(clause, preamble=preamble).cautions if each.doubt == "unclear_roles"
    ]
    assert [bool(caution.spans) for caution in cautions] == [True] * is_unclear
