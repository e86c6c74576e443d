"""Currencies: each wording in the vocabulary works in prose and as typed."""

import pytest

from contract_assets.language import vocabulary
from contract_assets.language.currencies import ROUBLE, UNIT, parse_currency
from contract_assets.language.money import find_amounts, parse_amount

WORDINGS = {
    " ".join(word.split("/")[0].rstrip("*") for word in wording.split()): "RUB" if code == ROUBLE else code
    for key in ("names", "signs")
    for wording, code in vocabulary.meanings("currencies", key).items()
    if code != UNIT
}


@pytest.mark.parametrize(
    ("wording", "code"),
    [
        ("белорусских рублей", "BYN"),
        ("бел.руб", "BYN"),
        ("рублей Российской Федерации", "RUB"),
        ("долараў ЗША", "USD"),
        ("U.S. Dollars", "USD"),
        ("грн", "UAH"),
        ("NOK", "NOK"),
        *WORDINGS.items(),
    ],
)
def test_a_wording_works_everywhere(wording, code):
    assert [amount.currency for amount in find_amounts(f"500 {wording} net")] == [code]
    assert parse_currency(wording) == code
    assert parse_amount(f"500 {wording}").currency == wording


def test_any_iso_code_may_be_typed():
    assert parse_currency(" kes ") == "KES"


@pytest.mark.parametrize("typed", ["", "doubloons", "UDS", "у.е.", "USD EUR"])
def test_other_text_is_no_currency(typed):
    with pytest.raises(ValueError, match="Not a currency"):
        parse_currency(typed)
