import re

import pytest

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold
from contract_assets.language.legal_forms import ABBREVIATION, CYRILLIC_PREFIX, LATIN_ENDING
from contract_assets.language.names import may_be_one_party, name_key, split_name

# Each row was one entry of a register in the first release, and the rows were different entries.
RELEASED_ENTRIES = [
    ["ООО «Ромашка»", "Общество с ограниченной ответственностью «Ромашка»", 'OOO "РОМАШКА"', "Ромашка LLC"],
    ["ЗАО «Ромашка»", "АО Ромашка", "Ромашка (ПАО)", "Открытого акционерного общества «Ромашка»"],
    ["А.О. «Вектор»", "З.А.О. Вектор", "АО «Вектор»"],
    ["Ромашка", "«РОМАШКА»"],
    ["ОДО «Ромашка»", "одо Ромашка"],
    ["ГУП «Водоканал»"],
    ["МУП «Водоканал»"],
    ["ИП Иванов"],
    ["Иванов И.П.", "ИВАНОВ И. П."],
    ["Иванов"],
    ["НПФ «Берёза»", "Негосударственный пенсионный фонд «Береза»"],
    ["ЗПИФ «Ольха ІІ»", "Закрытый паевой инвестиционный фонд «Ольха 2»"],
    ["ИТ «Ольха 2»", "Инвестиционное товарищество «Ольха № 2»"],
    ["Alder Fund III, L. P.", "The Alder Fund 3 Exempted Limited Partnership", "ALDER FUND THREE LP"],
    ["Alder Fund III SCSp", "Alder Fund III, société en commandite spéciale"],
    ["Alder Fund III-A LP"],
    ["Alder Co-Investment (Lux) S.à r.l.", "Alder Coinvest Luxembourg SARL"],
    ["Birch & Sons Co., Ltd.", "Birch and Sons Limited", "Birch Sons Company Limited"],
    ["Birch & Sons, Inc.", "Birch & Sons Corporation"],
    ["Birch & Sons S.A.", "Birch & Sons SA"],
    ["Birch SE Asia"],
    ["Birch Asia"],
]


def test_a_register_of_the_first_release_keeps_its_entries():
    keys = [{name_key(name) for name in entry} for entry in RELEASED_ENTRIES]
    assert [len(entry) for entry in keys] == [1] * len(RELEASED_ENTRIES)
    assert len(set.union(*keys)) == len(RELEASED_ENTRIES)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("ООО «Ромашка»", "ЗАО «Ромашка»", False),
        ("ОДО «Ромашка»", "Общество с ограниченной ответственностью «Ромашка»", False),
        ("АНО «Ромашка»", "ООО «Ромашка»", False),
        ("ТАА «Рамонак»", "ЗАТ «Рамонак»", False),
        ("Oak LLC", "Oak Ltd", False),
        ("Ромашка", "ООО «Ромашка»", True),
        ("Ромашка", "ЗАО «Ромашка»", True),
        ("Ромашка", "ООО «Ромашка-Плюс»", False),
        ("ООО", "ООО «Ромашка»", False),
        ("ЗАО «Ромашка»", "Акционерное общество «Ромашка»", True),
        ("ТАА «Рамонак»", "Таварыства з абмежаванай адказнасцю «Рамонак»", True),
        ("УП «Мінск»", "Частное торговое унитарное предприятие «Минск»", True),
        ("АО «Маяк»", "АО «Завод «Маяк»", True),
        ("ИП Иванов И.П.", "Индивидуальный предприниматель Иванов Иван Петрович", True),
        ("Иванов А. О.", "гражданин Иванов Антон Олегович", True),
        ("Иванов А. О.", "Иванов Иван Петрович", False),
        ("Oak Trading", "The Oak Trading Co., Ltd.", True),
    ],
)
def test_whether_two_names_may_be_one_party(one, other, expected):
    assert may_be_one_party(one, other) is may_be_one_party(other, one) is expected


@pytest.mark.parametrize(("spelling", "form"), vocabulary.meanings("legal_forms", "forms").items())
def test_every_listed_spelling_is_read_as_its_form(spelling, form):
    assert split_name(f"{spelling} «Ромашка»") == (("ромашка",), (), frozenset(), {form})


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        (LATIN_ENDING, "L. L. C., a", "l. l. c."),
        (LATIN_ENDING, "Sp. z o.o. (", "sp. z o.o."),
        (LATIN_ENDING, "SE, a", "se"),
        (LATIN_ENDING, "SE Asia", None),
        (LATIN_ENDING, "incorporated in Ohio", None),
        (LATIN_ENDING, "Co-operative", None),
        (CYRILLIC_PREFIX + r"\b", "МБДОУ «Сад»", "мбдоу"),
        (CYRILLIC_PREFIX + r"\b", "ІП Іваноў", "ип"),
        (CYRILLIC_PREFIX + r"\b", "Аорта", None),
    ],
)
def test_a_form_in_folded_prose(pattern, text, found):
    match = re.match(pattern, fold(text).text)
    assert (match and match[0]) == found


@pytest.mark.parametrize(
    ("text", "found"), [("L.P. The", "L.P."), ("LLC. The", "LLC"), ("GMBH", "GMBH"), ("Income", None)]
)
def test_an_abbreviation_keeps_only_its_own_stop(text, found):
    match = re.match(ABBREVIATION, text)
    assert (match and match[0]) == found
