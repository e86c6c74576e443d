from fractions import Fraction

import pytest

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.features.review.acts.typed_terms import TypedCondition, TypedTraits, with_traits
from contract_assets.ledger.decisions import ReviewRefused
from tests.holdings.builders import size

BANK = Condition(investor_types=("bank",))


@pytest.mark.parametrize(
    "condition",
    [
        None,
        size(50, 100, with_affiliates=True, first_closing=True),
        Condition(
            any_of=(size(50, min_inclusive=False), BANK), none_of=(Condition(investors=("Tern Ltd",)),)
        ),
        Condition(min_share=10, largest=3, none_of=(BANK,)),
    ],
)
def test_a_condition_that_is_saved_untouched_stays_the_same(condition):
    assert TypedCondition.of(condition).condition == condition


@pytest.mark.parametrize("part", [Fraction(0), Fraction(1, 3), Fraction(1)])
def test_traits_that_are_saved_untouched_stay_the_same(part):
    flags = {name: True for name, field in Traits.model_fields.items() if field.annotation is bool}
    traits = Traits(**flags, transfer_allowed=part, goes_with=("4", "5"), fee_rate=0, for_types=("bank",))
    assert TypedTraits.of_traits(traits).traits == traits


@pytest.mark.parametrize(
    "setting",
    ["rich=yes", "personal=maybe", "fee_rate=101", "fee_rate=NaN", "transfer_allowed=3/2", "for_types=x"],
)
def test_a_wrong_trait_is_refused(setting):
    with pytest.raises(ReviewRefused, match="invalid_value"):
        with_traits(None, [setting])
