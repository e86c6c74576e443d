from decimal import Decimal

import pytest

from contract_assets.analysis.builtin.side_letters.conditions import applies_to
from contract_assets.analysis.builtin.side_letters.terms import read_clause
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition
from tests.analysis.builtin.side_letters.letters import letter, rights_in

SEAT = "may appoint a member of the Advisory Committee."


def brief(condition):
    """Such as ">=50 <100 USD bank", in millions."""
    if condition is None:
        return None
    low, high = condition.min_commitment, condition.max_commitment
    parts = [
        low and f">{'=' * condition.min_inclusive}{low / 10**6}",
        high and f"<{'=' * condition.max_inclusive}{high / 10**6}",
        condition.currency,
        *condition.investor_types,
    ]
    return " ".join(filter(None, parts))


def condition_of_last(*lines):
    text = letter(*lines)
    return read_clause(text, Kind.MSL, [text.paragraphs[-1].span], "other")[0]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (f"Each Investor with a Commitment of at least $50,000,000 {SEAT}", ">=50 USD"),
        (f"An Investor whose Commitment exceeds EUR 25 million {SEAT}", ">25 EUR"),
        (f"An Investor whose Commitment equals or exceeds US$7.5m {SEAT}", ">=7.5 USD"),
        (f"An Investor whose Commitment is equal to or greater than USD50,000,000 {SEAT}", ">=50 USD"),
        (f"An Investor whose Commitment is not less than £1bn {SEAT}", ">=1000 GBP"),
        (f"An Investor that has committed fifty million dollars ($50,000,000) or more {SEAT}", ">=50 USD"),
        (f"An Investor that has committed more than fifty million dollars ($50,000,000) {SEAT}", ">50 USD"),
        (f"An Investor that commits at least one hundred and twenty million euros {SEAT}", ">=120 EUR"),
        (f"Investors committing $25 million or more but less than $100 million {SEAT}", ">=25 <100 USD"),
        (f"Investors with Commitments between $25 and $50 million {SEAT}", ">=25 <=50 USD"),
        (f"Investors with Commitments of up to and including CHF 10'000'000 {SEAT}", "<=10 CHF"),
        (f"Each Investor with $75 million or more in Commitments {SEAT}", ">=75 USD"),
        ("A seat shall be offered to each Investor whose Commitment is $30 million or more.", ">=30 USD"),
        ("This paragraph does not apply to an Investor whose Commitment is below $20 million.", ">=20 USD"),
        ("Investors committing over $40m shall be offered co-investments of at least $5m.", ">40 USD"),
        ("Инвестор с обязательством от 100 до 500 млн рублей назначает наблюдателя.", ">=100 <=500 RUB"),
        (
            "Инвестор, вложивший не менее 300 000 000 (трёхсот миллионов) рублей, получает скидку.",
            ">=300 RUB",
        ),
        (f"An Investor whose Commitment is at least EUR2.5 million {SEAT}", ">=2.5 EUR"),
        (f"An Investor whose Commitment is at least USD10,5 million {SEAT}", ">=10.5 USD"),
        (f"Investors committing over $50 million, or at least 50 million through affiliates, {SEAT}", ">=50"),
        (f"Investors committing at least $50 million, or at least 50 million in all, {SEAT}", ">=50 USD"),
        (f"Investors committing below $20 million, or up to $20 million if affiliated, {SEAT}", "<=20 USD"),
        (f"An Investor whose Commitment is below $20 million and upon whom fees fall {SEAT}", "<20 USD"),
        (f"Investors of at least $75,000,000 {SEAT}", ">=75 USD"),
        ("Any Investor may see the books. One that commits $10m or more also gets forecasts.", None),
        (f"The Investor {SEAT} This applies only to a Commitment of $10m or more.", ">=10 USD"),
        (f"Each ERISA Investor {SEAT}", "erisa"),
        (f"Each Limited Partner that is a bank or an insurance company {SEAT}", "bank insurer"),
        (
            f"Each Investor that is a public pension plan and has committed at least $10m {SEAT}",
            ">=10 USD public_pension",
        ),
        (f"Any sovereign wealth fund {SEAT}", "sovereign"),
        ("The Manager shall help each Non-U.S. Investor to reclaim tax.", "non_us"),
        (
            "For Investors that are endowments or foundations, the Manager shall avoid UBTI.",
            "endowment foundation",
        ),
        ("Each Investor shall be offered any co-investment of more than $20 million.", None),
        ("If total Commitments exceed $900 million, the fee of each Investor shall fall.", None),
        ("No Investor shall be required to give a bank its accounts.", None),
        ("The Manager shall keep benefit plan investors below 25% of the Fund.", None),
        (f"Each Investor that is not a bank {SEAT}", None),
        ("Each Investor may elect terms, except those given to an Investor that is a bank.", None),
        ("Each Investor may elect terms other than those of Investors with Commitments above $90m.", None),
    ],
)
@pytest.mark.parametrize("number", ["1.", "4.2", "(a)"])
def test_a_clause_states_its_condition(number, words, expected):
    assert brief(condition_of_last(f"{number} {words}")) == expected


def test_a_denial_that_follows_the_clause_number_turns_the_bound_round():
    assert brief(condition_of_last(f"1. No Investor with a Commitment below $5m {SEAT}")) == ">=5 USD"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Part B - Commitments of $50 million or more", f"3. Each such Investor {SEAT}"], ">=50 USD"),
        (["PART B", "Investors of $50m and above", f"3. Each such Investor {SEAT}"], ">=50 USD"),
        (["Part B: Insurance Company Investors", f"3. Each such Investor {SEAT}"], "insurer"),
        (["Part B", "This Part applies only to Investors that are banks.", f"3. Each {SEAT}"], "bank"),
        (["B1 Seat", "Eligible: insurers and banks", f"The Investor {SEAT}"], "insurer bank"),
        (["For public plans", f"- Seat. You {SEAT}"], "public_pension"),
        (["Part B: Banks", f"3. Those committing over $5m {SEAT}"], ">5 USD bank"),
        (["Part A: Banks", "1. Each may vote.", "Part B: All Investors", f"2. Each Investor {SEAT}"], None),
        ([f"3. Advisory Committee (Commitments of $75m or more). The Investor {SEAT}"], ">=75 USD"),
        (
            ["3. Each Investor whose Commitment is at least $9m:", "(a) may vote; and", f"(b) {SEAT}"],
            ">=9 USD",
        ),
        (["1. Paragraphs 2 to 4 apply only to Commitments above $8m.", f"3. The Investor {SEAT}"], ">8 USD"),
        (["1. Paragraphs 2 to 4 apply only to Commitments above $8m.", f"5. The Investor {SEAT}"], None),
        (['"Major Investor" means one that commits $60m or more.', f"2. Major Investors {SEAT}"], ">=60 USD"),
        (['"Major Investor" means one that commits $60m or more.', f"2. Each Investor {SEAT}"], None),
        (
            ['1. Each Investor committing over $6m (a "Large LP") may vote.', f"2. A Large LP {SEAT}"],
            ">6 USD",
        ),
        (
            [
                '"Threshold Amount" means $35,000,000.',
                f"2. An Investor whose Commitment is at least the Threshold Amount {SEAT}",
            ],
            ">=35 USD",
        ),
        (
            ["Tier 1 | $100m or more", "Tier 2 | $50m to $100m", f"1. Tier 2 Investors {SEAT}"],
            ">=50 <=100 USD",
        ),
        (
            ["Tier 1: $100m or more", "Tier 2: $50m to $100m", f"1. Tier 1 and Tier 2 Investors {SEAT}"],
            ">=50 USD",
        ),
        (
            [
                "«Крупный инвестор» означает инвестора с обязательством свыше 1 млрд руб.",
                "2. Крупному инвестору даётся скидка.",
            ],
            ">1000 RUB",
        ),
        ([f"1. Insurance. Each Investor {SEAT}"], None),
        ([f"1. Public Records. Each Investor {SEAT}"], None),
        (["1. Information for Banks. No Investor need give a lender its accounts."], None),
    ],
)
def test_a_clause_inherits_its_condition(lines, expected):
    assert brief(condition_of_last(*lines)) == expected


def test_an_inherited_condition_points_at_the_words_that_set_it():
    condition = condition_of_last(
        "Part B: Commitments of at least $50 million", f"3. Each such Investor {SEAT}"
    )
    assert [span.quote for span in condition.spans] == ["at least $50 million"]


def test_each_tier_of_a_clause_is_a_clause_with_the_shared_words():
    lead_in = "2. The Management Fee shall be reduced by:"
    tiers = ["(a) 0.1% for a Commitment of $10m to $50m; and", "(b) 0.2% for a Commitment above $50m."]
    clauses = rights_in(lead_in, *tiers, kind=Kind.MSL)
    assert [(c.clause_number, brief(c.condition), [span.quote for span in c.spans]) for c in clauses] == [
        ("2(a)", ">=10 <=50 USD", [lead_in, tiers[0]]),
        ("2(b)", ">50 USD", [lead_in, tiers[1]]),
    ]


def test_an_individual_letter_has_no_conditions():
    (clause,) = rights_in(f"1. While its Commitment is at least $50 million, the Investor {SEAT}")
    assert clause.condition is None


@pytest.mark.parametrize(
    ("limits", "commitment", "expected"),
    [
        ({"min_commitment": 50, "currency": "USD"}, (50, "USD", None), True),
        ({"min_commitment": 50, "min_inclusive": False}, (50, "USD", None), False),
        ({"max_commitment": 50}, (50, "USD", None), False),
        ({"max_commitment": 50, "max_inclusive": True}, (50, "USD", None), True),
        ({"min_commitment": 50, "currency": "USD"}, (90, "EUR", None), None),
        ({"min_commitment": 50}, (None, None, None), None),
        ({"investor_types": ["governmental"]}, (1, "USD", "Public pension plan"), True),
        ({"investor_types": ["insurer"]}, (1, "RUB", "Страховая компания"), True),
        ({"investor_types": ["insurer"]}, (1, "USD", "family_office"), False),
        ({"investor_types": ["insurer"]}, (1, "USD", "Class C"), None),
        ({"investor_types": ["erisa"]}, (1, "USD", "Pension fund"), None),
        ({"investor_types": ["erisa"]}, (1, "USD", "Public pension"), False),
        ({"investor_types": ["non_us"]}, (1, "USD", "Bank"), None),
        ({"min_commitment": 50, "investor_types": ["bank"]}, (10, "USD", None), False),
    ],
)
def test_a_commitment_meets_a_condition_or_the_register_cannot_tell(limits, commitment, expected):
    amount, currency, investor_type = commitment
    assert (
        applies_to(Condition(**limits, spans=()), amount and Decimal(amount), currency, investor_type)
        is expected
    )
