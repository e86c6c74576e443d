from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract_assets.analysis.letter_terms import Condition
from contract_assets.holdings.holding import Holdings, holdings
from contract_assets.holdings.models import Amendment, Grant, Letter, Origin, Rate
from contract_assets.holdings.reasons import why, why_ended
from tests.every import every
from tests.holdings.builders import becomes, clause, fund, investor, month, sells, size

TWO = [investor(1, 90), investor(2, 10)]
UNREAD = Condition(not_understood=True)
THIRD = {"lapses_on_transfer": True, "transfer_allowed": Fraction(1, 3)}
RESTATED = {"later": Letter(month(9), (1,), ("1",))}


def by_hand(key, on):
    return Grant(1, key, 1, month(on), Origin.BY_HAND, "Agreed", "vera")


def written(periods):
    """Such as "1 own 2-5 lapsed": investor, origin, first month, the first without it, and why."""
    return [
        f"{it.investor} {it.origin.split('_')[0]} {it.first_day.month}-"
        + (f"{(it.last_day + timedelta(1)).month} {it.end}" if it.last_day else "")
        for it in periods
    ]


CASES = {
    "a later closer": (
        fund([investor(1), investor(2, closed=6)], [clause(1)]),
        ["1 master 2-", "2 master 6-"],
    ),
    "a raiser enters a tier": (
        fund(TWO, [clause(1, condition=size(50))], changes=[becomes(2, 6, 60)]),
        ["1 master 2-", "2 master 6-"],
    ),
    "and leaves another": (
        fund(TWO, [clause(1, condition=size(below=50))], changes=[becomes(2, 6, 60)]),
        ["2 master 2-6 condition"],
    ),
    "overtaken": (
        fund([investor(1, 50), investor(2, 60, closed=6)], [clause(1, condition=Condition(largest=1))]),
        ["1 master 2-6 condition", "2 master 6-"],
    ),
    "a later rate": (
        fund(
            [investor(1, 46, "EUR")],
            [clause(1, condition=size(50))],
            rates=[Rate("EUR", "USD", Decimal("1.1")), Rate("EUR", "USD", Decimal(1), month(7))],
        ),
        ["1 master 2-7 condition"],
    ),
    "a letter to two": (fund([*TWO, investor(3)], [clause(1, 1, 2)]), ["1 own 2-", "2 own 2-"]),
    "a default and its cure": (
        fund(
            TWO,
            [clause(1, 1, lapses_on_default=True)],
            changes=[becomes(1, 4, in_default=True), becomes(1, 6, in_default=False)],
        ),
        ["1 own 2-4 default", "1 own 6-"],
    ),
    "selling everything": (
        fund(TWO, [clause(1, 1)], transfers=[sells(1, 2, 5, terms=True)]),
        ["1 own 2-5 left", "2 transfer 5-"],
    ),
    "without terms": (fund(TWO, [clause(1, 1)], transfers=[sells(1, 2, 5, 30)]), ["1 own 2-"]),
    "personal": (
        fund(TWO, [clause(1, 1, personal=True)], transfers=[sells(1, 2, 5, 30, True)]),
        ["1 own 2-"],
    ),
    "for a status": (
        fund(TWO, [clause(1, 1, for_types=("bank",))], transfers=[sells(1, 2, 5, 30, True)]),
        ["1 own 2-"],
    ),
    "lapses on any transfer": (
        fund(TWO, [clause(1, 1, lapses_on_transfer=True)], transfers=[sells(1, 2, 5, 1, True)]),
        ["1 own 2-5 lapsed"],
    ),
    "sales add up to more than a third": (
        fund(TWO, [clause(1, 1, **THIRD)], transfers=[sells(1, 2, 5, 30), sells(1, 2, 7, 1)]),
        ["1 own 2-7 lapsed"],
    ),
    "the buyer is too small": (
        fund(TWO, [clause(1, 1, condition=size(75))], transfers=[sells(1, 2, 5, 30, True)]),
        ["1 own 2-5 condition"],
    ),
    "a buyer has its seller's closing": (
        fund(
            [investor(1, 90), investor(2, 0, closed=5)],
            [clause(1, condition=Condition(first_closing=True))],
            transfers=[sells(1, 2, 5, 30, True)],
        ),
        ["1 master 2-", "2 transfer 5-"],
    ),
    "what the seller never held does not pass": (
        fund(
            [investor(1, 10), investor(2, 90, closed=3)],
            [clause(1, condition=size(50, first_closing=True))],
            transfers=[sells(1, 2, 5, 1, True)],
        ),
        [],
    ),
    "an election outlives a restatement": (
        fund(TWO, [clause(1, 1)], RESTATED, grants=[Grant(1, 2, 1, month(4))]),
        ["1 own 2-9 restated", "2 election 4-"],
    ),
    "an elected clause keeps its condition": (
        fund(
            TWO,
            [clause(1, 2, condition=size(75))],
            grants=[Grant(1, 1, 1, month(4))],
            changes=[becomes(1, 8, 50)],
        ),
        ["1 election 4-8 condition"],
    ),
    "by hand, until it qualifies": (
        fund(TWO[1:], [clause(1, condition=size(50))], grants=[by_hand(2, 3)], changes=[becomes(2, 6, 60)]),
        ["2 by 3-6 other_origin", "2 master 6-"],
    ),
    "ended by hand, whatever comes later": (
        fund(TWO[:1], [clause(1)], amendments=[Amendment(1, 1, 1, month(4))], changes=[becomes(1, 6, 99)]),
        ["1 master 2-4 amended"],
    ),
    "a stated amount takes in an earlier transfer": (
        fund(
            TWO, [clause(1, condition=size(60))], transfers=[sells(1, 2, 5, 30)], changes=[becomes(1, 6, 60)]
        ),
        ["1 master 2-"],
    ),
}


@pytest.mark.parametrize(("facts", "expected"), CASES.values(), ids=CASES)
def test_who_holds_a_clause_and_when(facts, expected):
    held = holdings(facts)
    assert written(held) == expected
    assert [it for it in held if not why(facts, it) or bool(why_ended(facts, it)) != bool(it.last_day)] == []


@pytest.mark.parametrize(
    ("condition", "facts", "held", "undecided"),
    [
        (UNREAD, {}, [], [1, 2]),
        (UNREAD, {"grants": [by_hand(2, 2)]}, [2], []),
        (size(50), {}, [1], [2]),
        (size(50), {"grants": [by_hand(2, 2)]}, [1, 2], []),
        (size(50), {"amendments": [Amendment(1, 2, 1, month(2))]}, [1], []),
    ],
)
def test_an_open_condition_assigns_nothing_until_a_person_says_who(condition, facts, held, undecided):
    found = Holdings(
        fund([investor(1, 90), investor(2, 90, "EUR")], [clause(1, condition=condition)], **facts)
    )
    assert ([it.investor for it in found.held], [it.investor for it in found.undecided]) == (held, undecided)


KEYS, MONTHS, SUMS = st.integers(1, 3), st.integers(2, 12), st.integers(1, 60)
CLAUSES = [
    clause(1, condition=size(40)),
    clause(2, condition=Condition(min_share=34), lapses_on_default=True),
    clause(3, 1, **THIRD),
    clause(4, 2, condition=size(30)),
]


@settings(max_examples=60)
@given(
    st.fixed_dictionaries(
        {
            "changes": st.lists(st.builds(becomes, KEYS, MONTHS, SUMS, in_default=st.booleans()), max_size=4),
            "transfers": st.lists(
                st.builds(sells, KEYS, KEYS, MONTHS, st.none() | SUMS, st.booleans()).filter(
                    lambda it: it.seller != it.buyer
                ),
                max_size=4,
            ),
            "grants": st.lists(
                st.builds(Grant, KEYS, KEYS, st.integers(1, 4), MONTHS.map(month)), max_size=3
            ),
            "amendments": st.lists(st.builds(Amendment, KEYS, KEYS, KEYS, MONTHS.map(month)), max_size=2),
        }
    ),
    MONTHS.map(month),
)
def test_later_facts_never_change_the_past_and_periods_never_overlap(facts, day):
    investors = [investor(1, 90), investor(2, 35), investor(3, 50, closed=2)]
    earlier = {name: [fact for fact in listed if fact.day <= day] for name, listed in facts.items()}
    every_period, known_then = (holdings(fund(investors, CLAUSES, **known)) for known in (facts, earlier))
    assert [it[:4] for it in every_period if it.covers(day)] == [
        it[:4] for it in known_then if it.covers(day)
    ]
    assert every(a[:2] != b[:2] or not a.covers(b.first_day) for a, b in combinations(every_period, 2))
