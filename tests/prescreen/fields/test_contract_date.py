import pytest

from tests.prescreen.builders import ENGLISH, shown, terms_of

SIGNED = "2026-03-02"


@pytest.mark.parametrize(
    ("parts", "made"),
    [
        ({"title": "ДОГОВОР ПОСТАВКИ № 5 от 04.03.2026", "heading": "г. Тверь"}, "2026-03-04"),
        ({"title": "ЛИЦЕНЗИОННЫЙ ДОГОВОР\nо предоставлении простой лицензии"}, SIGNED),
        ({"title": "Утверждён приказом от 01.02.2020\nДОГОВОР ПОСТАВКИ"}, SIGNED),
        ({"title": "ДОГОВОР ПОРУЧИТЕЛЬСТВА\nк договору займа от 01.02.2026"}, SIGNED),
        ({"heading": "Город Тверь, второе марта две тысячи двадцать шестого года"}, SIGNED),
        ({"heading": "г. Тверь | 02.03.26"}, SIGNED),
        ({"heading": "г. Тверь «___» ________ 2026 г."}, None),
        ({"heading": "г. Тверь"}, None),
        ({"heading": "г. Тверь «02» 03 2026 г."}, "2026-03-02"),
        ({"heading": "г. Тверь «__02__» ___марта___ 2026 г."}, "2026-03-02"),
        (
            {"title": "02.03.2026\nДОГОВОР ЦЕССИИ", "heading": "(долг из договора № 4 от 01.02.2025)"},
            "2026-03-02",
        ),
        ({"heading": "Договор составлен и подписан в г.п. Мир 2 марта 2026 года"}, "2026-03-02"),
        ({"heading": 'г. Тверь "02" 03. 2026 г.'}, "2026-03-02"),
        ({"heading": "Дата: 2026.03.02"}, "2026-03-02"),
    ],
)
def test_contract_date(parts, made):
    assert shown(terms_of("Исполнитель действует по лицензии от 05.05.2019.", **parts).contract_date) == made


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("SUPPLY AGREEMENT", "In Lisbon, on the 2nd day of March, 2026"),
        ("AMENDMENT NO. 1", "Contract dated: May 4, 2024\nAmendment dated March 2, 2026"),
    ],
)
def test_an_english_heading_gives_the_documents_own_date(title, heading):
    preamble = 'The parties hereby agree between Oak Inc. ("Seller") and Pine LLC ("Buyer").'
    clause = "The price shall be paid, in any event, on January 31, 2027."
    parts = ENGLISH | {"title": title, "heading": heading, "preamble": preamble}
    assert shown(terms_of(clause, **parts).contract_date) == SIGNED
