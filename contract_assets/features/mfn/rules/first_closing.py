"""Applies an MFN clause's carve-out for the terms of the first closing."""

from contract_assets.analysis.letter_terms import Condition
from contract_assets.features.mfn.rules.grounds import Ground
from contract_assets.features.mfn.rules.models import FirstClosing
from contract_assets.features.mfn.rules.wording import FOR_FIRST_CLOSING
from contract_assets.holdings.conditions import meets
from contract_assets.holdings.models import Clause
from contract_assets.holdings.standing import Standing

_JOINED_FIRST = Condition(first_closing=True)


def carved_out(fund: Standing, rule: FirstClosing, clause: Clause, holder: int) -> Ground | None:
    """The ground on which the rule keeps a holder's clause from electors, if it does."""
    if rule is FirstClosing.GIVEN_FOR_IT:
        tests = (clause.condition, *clause.condition.all_of) if clause.condition else ()
        is_a_reward = any(test.first_closing for test in tests) or FOR_FIRST_CLOSING.search(clause.wording)
        return Ground.FIRST_CLOSING if is_a_reward else None
    # A clause that was sold on was still given to its letter's investor.
    joined = [meets(fund, key, _JOINED_FIRST) for key in clause.owners or (holder,)]
    return None if False in joined else Ground.CLOSING_UNKNOWN if None in joined else Ground.FIRST_CLOSING
