from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from contract_assets.analysis.letter_terms import Traits
from contract_assets.holdings.holding import holdings
from contract_assets.holdings.models import Transfer
from tests.features.mfn.builders import book, clause, investor

SOLD, LATER = date(2026, 6, 1), date(2026, 7, 1)
SELLER, AFFILIATE, STRANGER = 1, 2, 3


@pytest.mark.parametrize(
    ("traits", "buyer", "millions", "holders"),
    [
        ({}, AFFILIATE, 4, set()),
        ({"affiliates_excepted": True}, AFFILIATE, 4, {SELLER, AFFILIATE}),
        ({"affiliates_excepted": True}, STRANGER, 4, set()),
        ({"transfer_allowed": Fraction(1)}, STRANGER, 4, {SELLER, STRANGER}),
        ({"transfer_allowed": Fraction(1)}, STRANGER, 10, set()),
    ],
)
def test_a_right_lapses_on_the_transfers_that_its_words_name(traits, buyer, millions, holders):
    investors = [*(investor(key, affiliate_group="Birch") for key in (SELLER, AFFILIATE)), investor(STRANGER)]
    right = clause(1, SELLER, traits=Traits(lapses_on_transfer=True, **traits))
    sale = Transfer(1, SELLER, buyer, SOLD, Decimal(millions) * 10**6, with_terms=True)
    fund = book(investors, [right], transfers=(sale,))
    assert {holding.investor for holding in holdings(fund) if holding.covers(LATER)} == holders
