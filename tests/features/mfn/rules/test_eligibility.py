from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.analysis.letter_terms import Traits
from contract_assets.features.mfn.rules.answers import cases, matrix
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.models import Parameters, Ruling
from contract_assets.holdings.models import Amendment, Grant, Transfer
from contract_assets.holdings.position import position
from tests.every import every
from tests.features.mfn.builders import DAY, book, clause, investor

TIER = Parameters(size="same_or_smaller")
RATES = {"rates": {"EUR": Decimal("1.1")}}
MAY, JUNE = date(2026, 5, 1), date(2026, 6, 1)


def case_of(investors, parameters=TIER, category="reporting", day=DAY, **entries):
    """Whether investor 1 may elect clause 2, which is investor 2's."""
    clauses = [clause(1, 1, "mfn"), clause(2, 2, category)]
    fund = book(investors, clauses, parameters={1: parameters} if parameters else {}, **entries)
    return next(case for case in cases(Eligibility(fund, day), 1) if case.term.id == 2)


@pytest.mark.parametrize(
    ("own", "other", "entries", "ground"),
    [
        ((10, "CHF"), (10, "CHF"), {}, "within_tier"),
        ((10, "USD"), (1, "EUR"), {}, "size_unknown"),
        ((11, "USD"), (10, "EUR"), RATES, "within_tier"),
        (("10.99", "USD"), (10, "EUR"), RATES, "size"),
        ((None, "USD"), (1, "USD"), {}, "size_unknown"),
        ((10, None), (1, None), {}, "size_unknown"),
        ((1, "USD"), (9, "USD"), {"rulings": {(1, 2): Ruling(True, "Agreed", "ann")}}, "allowed"),
        ((9, "USD"), (1, "USD"), {"rulings": {(1, 2): Ruling(False, "Seed terms", "ann")}}, "denied"),
        ((9, "USD"), (1, "USD"), {"parameters": None}, "unconfirmed"),
    ],
)
def test_sizes_and_missing_data(own, other, entries, ground):
    assert case_of([investor(1, *own), investor(2, *other)], **entries).ground == ground


def test_a_reason_gives_its_figures():
    case = case_of([investor(1, 10), investor(2, 10, "EUR")], **RATES)
    assert "10,000,000 USD against Investor 2's 10,000,000 EUR = 11,000,000 USD" in case.reason


@pytest.mark.parametrize(
    ("affiliates", "ground"), [("none", "size"), ("own", "within_tier"), ("both", "size")]
)
def test_affiliates_are_added_only_where_the_clause_says_so(affiliates, ground):
    sizes = {1: (10, "A"), 3: (15, "a "), 2: (20, "B"), 4: (10, "B")}
    investors = [investor(key, size, affiliate_group=group) for key, (size, group) in sizes.items()]
    assert case_of(investors, Parameters(size="same_or_smaller", affiliates=affiliates)).ground == ground


@pytest.mark.parametrize(
    ("statuses", "ground"), [({}, "status_unconfirmed"), ({2: ()}, "any_size"), ({2: ("insurer",)}, "status")]
)
def test_a_status_counts_once_a_person_has_confirmed_it(statuses, ground):
    investors = [investor(1, investor_type="bank"), investor(2)]
    assert case_of(investors, Parameters(status_carved_out=True), "tax", statuses=statuses).ground == ground


@pytest.mark.parametrize(
    "entries",
    [
        {"grants": (Grant(1, 3, 2, DAY),)},
        {"transfers": (Transfer(1, 2, 3, DAY, Decimal(1), with_terms=True),)},
    ],
)
def test_a_small_investor_that_came_by_a_large_ones_term_opens_it_to_nobody(entries):
    assert case_of([investor(1, 10), investor(2, 90), investor(3, 1)], **entries).ground == "size"


def test_a_transfer_changes_the_tier_from_its_date():
    investors, sale = [investor(1, 10), investor(2, 20)], (Transfer(1, 2, 1, MAY, Decimal(5_000_000)),)
    assert [case_of(investors, day=day, transfers=sale).ground for day in (DAY, MAY)] == [
        "size",
        "within_tier",
    ]


@given(
    st.lists(st.tuples(st.integers(1, 12), st.sampled_from(["USD", "EUR"])), min_size=2, max_size=7),
    st.sampled_from(["same_or_smaller", "smaller"]),
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 5)), min_size=1, max_size=12),
)
def test_under_a_plain_tier_a_larger_commitment_never_has_fewer_rights(sizes, rule, grants):
    investors = [investor(key, *size) for key, size in enumerate(sizes)]
    clauses = [clause(i.id, i.id, "mfn", "Same right.") for i in investors]
    clauses += [
        clause(100 + n, who % len(sizes), wording=f"Term {term}.") for n, (who, term) in enumerate(grants)
    ]
    parameters = {i.id: Parameters(size=rule) for i in investors}
    fund = Eligibility(book(investors, clauses, parameters=parameters, **RATES), DAY)
    rights = {
        key: {term for term, ground in enumerate(grounds) if ground in ("within_tier", "any_size", "held")}
        for key, grounds in fund.table()
    }
    worth = {i.id: i.amount * RATES["rates"].get(i.currency, 1) for i in investors}
    assert len(rights) == len(investors)
    assert every(rights[a] >= rights[b] or worth[a] <= worth[b] for a in rights for b in rights)


def test_what_applied_follows_amendments_and_a_chain_of_transfers():
    july = date(2026, 7, 1)
    fund = book(
        [investor(1, 30), investor(2, 0), investor(3, 5, "EUR")],
        [clause(1, 1), clause(2, 1), clause(3, 1)],
        amendments=(Amendment(1, 1, 1, MAY, replacement=2), Amendment(2, 2, 3, date(2026, 6, 15))),
        transfers=(Transfer(1, 1, 2, JUNE, Decimal(10**7), True), Transfer(2, 2, 3, july, None, True)),
    )

    def held(key, day):
        found = position(fund, key, day)
        return {c: a / 10**6 for c, a in found.commitment.items()}, sorted(a.clause.id for a in found.clauses)

    assert held(1, date(2026, 4, 30)) == ({"USD": 30}, [1, 3])
    assert held(1, MAY) == ({"USD": 30}, [2, 3])
    assert held(2, MAY) == ({}, [])
    assert (held(1, JUNE), held(2, JUNE)) == (({"USD": 20}, [2, 3]), ({"USD": 10}, [2, 3]))
    assert (held(2, july), held(3, july)) == (({}, []), ({"EUR": 5, "USD": 10}, [2]))


def test_the_matrix_keeps_an_elected_term_whose_source_has_ended():
    elected = (Grant(1, 2, 1, DAY),)
    fund = book(
        [investor(1), investor(2)], [clause(1, 1)], grants=elected, amendments=(Amendment(1, 1, 1, MAY),)
    )
    assert matrix(Eligibility(fund, MAY)).rows == {"Investor 1": [None], "Investor 2": ["election"]}


@pytest.mark.parametrize(
    ("category", "traits", "ground"),
    [
        ("reporting", {}, "any_size"),
        ("mfn", {}, "not_offered"),
        ("governing_law", {}, "not_offered"),
        ("transfer", {"is_burden": True}, "burden"),
        ("carry", {"not_electable": True}, "not_electable"),
        ("carry", {"not_disclosable": True}, "not_disclosable"),
        ("carry", {"goes_with": ("3",)}, "not_disclosable"),
    ],
)
def test_some_terms_are_offered_to_nobody(category, traits, ground):
    secret_burden = clause(3, 2, "other", traits=Traits(is_burden=True, not_disclosable=True))
    clauses = [clause(1, 1, "mfn"), clause(2, 2, category, traits=Traits(**traits)), secret_burden]
    fund = Eligibility(book([investor(1), investor(2)], clauses, parameters={1: Parameters()}), DAY)
    assert [it.ground for it in fund.verdicts(1) if it.grant.clause.id == 2] == [ground]


def test_an_elected_mfn_clause_does_not_widen_the_investors_own():
    clauses = [clause(1, 1, "mfn"), clause(2, 2, "mfn"), clause(3, 2, "lpac_seat")]
    parameters = {1: Parameters(carved_out=("lpac_seat",)), 2: Parameters()}
    fund = book([investor(1), investor(2)], clauses, parameters=parameters, grants=(Grant(1, 1, 2, DAY),))
    assert [it.ground for it in Eligibility(fund, DAY).verdicts(1) if it.grant.clause.id == 3] == ["carved"]


@pytest.mark.parametrize(
    ("rule", "joined", "term", "ground"),
    [
        ("open", MAY, {}, "any_size"),
        ("given_to_them", MAY, {}, "first_closing"),
        ("given_to_them", JUNE, {}, "any_size"),
        ("given_to_them", None, {}, "closing_unknown"),
        ("given_for_it", MAY, {"wording": "It gets a report a month after the First Closing."}, "any_size"),
        ("given_for_it", MAY, {"wording": "As a first-closing investor, it gets a report."}, "first_closing"),
    ],
)
def test_terms_of_the_first_closing_are_carved_out(rule, joined, term, ground):
    investors = [investor(key, closing_date=day) for key, day in enumerate((JUNE, joined, MAY), 1)]
    clauses = [clause(1, 1, "mfn"), clause(2, 2, **term)]
    fund = book(investors, clauses, parameters={1: Parameters(first_closing=rule)})
    assert [case.ground for case in cases(Eligibility(fund, JUNE), 1) if case.term.id == 2] == [ground]
