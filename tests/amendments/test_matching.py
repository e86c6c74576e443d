from datetime import date

import pytest

from contract_assets.amendments.matching import match
from contract_assets.amendments.models import Citation, Identity
from contract_assets.messages import in_language

KNOWN = {
    "title": "Договор поставки",
    "number": "17",
    "date": date(2026, 3, 12),
    "parties": ("ООО «Ольха»", "АО «Берег»"),
}
ANOTHER_DAY = date(2025, 1, 9)
STRANGERS = ("ООО «Луг»", "ООО «Причал»")
LONG_NAME = ("АО «Берег»", "North River Timber Finance Inc.")
ONE_STRANGER = ("ООО «Ольха»", "ООО «Причал»")


@pytest.mark.parametrize(
    ("cited", "stored", "expected"),
    [
        ({}, [{}], "exact 0"),
        ({"number": "017-A"}, [{"number": "17/А"}], "exact 0"),
        ({"parties": ("Акционерное общество «Берег»", "ООО Ольха")}, [{}], "exact 0"),
        ({"number": None}, [{}], "exact 0"),
        ({"number": None}, [{"title": None}], "exact 0"),
        (
            {"parties": ("АО «Берег»", "North River Timber Financial Inc.")},
            [{"parties": LONG_NAME}],
            "exact 0",
        ),
        (
            {"parties": ("АО «Берег»", "North River Timber Freight Inc.")},
            [{"parties": LONG_NAME}],
            "probable 0",
        ),
        ({"number": None}, [{"title": "Договор аренды"}], "probable 0"),
        ({}, [{"date": ANOTHER_DAY, "start_date": KNOWN["date"]}], "exact 0"),
        ({"parties": STRANGERS, "tax_ids": ("1", "2")}, [{"tax_ids": ("2", "1")}], "exact 0"),
        ({}, [{"number": "18"}, {}, {"parties": STRANGERS}], "exact 1"),
        ({}, [{"parties": ONE_STRANGER}, {}], "exact 1"),
        ({}, [{"date": ANOTHER_DAY}], "probable 0"),
        ({}, [{"date": None}], "probable 0"),
        ({}, [{"parties": ONE_STRANGER}], "probable 0"),
        ({"parties": ()}, [{}], "probable 0"),
        ({"number": None, "date": None}, [{}, {"title": "Договор аренды"}], "probable 0"),
        ({}, [{}, {"number": None}], "probable 0"),
        ({}, [{}, {}], "ambiguous None"),
        ({"number": None, "date": None}, [{}, {"number": "18", "date": ANOTHER_DAY}], "ambiguous None"),
        ({}, [], "none None"),
        ({}, [{"number": "18"}], "none None"),
        ({}, [{"parties": STRANGERS}], "none None"),
        ({"number": None}, [{"date": ANOTHER_DAY}], "none None"),
        ({"date": None}, [{"parties": ONE_STRANGER, "title": "Договор аренды"}], "none None"),
    ],
)
def test_a_citation_against_stored_contracts(cited, stored, expected):
    contracts = {str(at): Identity(**KNOWN | each) for at, each in enumerate(stored)}
    matched = match(Citation(**KNOWN | cited), contracts)
    assert f"{matched.match} {matched.document}" == expected
    assert matched.reasons
    assert matched == match(Citation(**KNOWN | cited), dict(reversed(contracts.items())))


def test_the_reasons_say_what_differs():
    matched = match(Citation(**KNOWN), {"a": Identity(**KNOWN | {"date": ANOTHER_DAY})})
    assert "Дата не совпадает: здесь 12.03.2026, в договоре 09.01.2025." in [
        in_language(reason, "ru") for reason in matched.reasons
    ]


def test_another_contract_of_the_same_parties_is_offered_but_not_chosen():
    matched = match(Citation(**KNOWN), {"a": Identity(**KNOWN | {"number": "18"})})
    assert (matched.document, matched.candidates) == (None, ("a",))
