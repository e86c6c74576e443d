import pytest

from contract_assets.analysis.builtin.side_letters.investor_types import is_of_type
from contract_assets.analysis.builtin.side_letters.terms import read_clause
from contract_assets.analysis.kinds import Kind
from tests.analysis.builtin.side_letters.letters import brief, letter, rights_in

SEAT = "may appoint a member of the Advisory Committee."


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
        (f"Investors committing over $50 million, or at least 50 million through affiliates, {SEAT}", "?"),
        (f"An Investor whose Commitment is below $20 million and upon whom fees fall {SEAT}", "?"),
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
        (f"Each Investor that is not a bank {SEAT}", "not(bank)"),
        (f"Each Investor (not being a bank) whose Commitment is £25m or more {SEAT}", ">=25 GBP not(bank)"),
        (f"Each Investor that accounts for 8% or more of total Subscriptions {SEAT}", ">=8%"),
        ("Каждый из трёх Инвесторов с наибольшими вкладами вправе назначить наблюдателя.", "top3"),
        (
            "Инвестор, доля которого не менее 10% общего размера вкладов, вправе назначить наблюдателя.",
            ">=10%",
        ),
        (
            "Инвестор, вклад которого не менее 5 млн рублей, кроме банков, вправе голосовать.",
            ">=5 RUB not(bank)",
        ),
        ("Pension schemes, but not banks or their subsidiaries, need no consent to a transfer.", "?"),
        (f"Unless it is the Manager's affiliate, an Investor committing over $9m {SEAT}", "?"),
        (f"A charity or an endowment which has committed over $9m {SEAT}", ">9 USD foundation endowment"),
        ("Место даётся каждому из пяти крупнейших по вкладу инвесторов.", "top5"),
        ("Место даётся тем инвесторам, чей вклад дорос до 9 млн рублей.", "?"),
        ("Вступление суверенного фонда не лишает его иммунитета.", "?"),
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
            "or(>=100 USD; >=50 <=100 USD)",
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


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("Each Investor, other than banks and insurers,", "not(bank insurer)"),
        ("Each Investor that is neither a bank nor an insurer", "not(bank insurer)"),
        ("Every Limited Partner except a fund of funds", "not(fund_of_funds)"),
        ("Each Investor (excluding any bank) that has committed $9m or more", ">=9 USD not(bank)"),
        ("Each Investor that is not a bank and has a Commitment of at least $9m", ">=9 USD not(bank)"),
        ("Each Investor with a Commitment above $9m that is not an insurer", ">9 USD not(insurer)"),
        ("Each Investor, other than a bank with a Commitment below $9m,", "not(<9 USD bank)"),
        ("Each Investor that has committed $9m or more or is an endowment", "or(>=9 USD; endowment)"),
        ("Each bank and each Investor whose Commitment exceeds $9m", "or(bank; >9 USD)"),
        (
            "An Investor that is a bank and has committed over $9m, or that is a sovereign wealth fund,",
            "or(>9 USD bank; sovereign)",
        ),
        (
            "An Investor that is an insurer and either has committed over $9m or was admitted at the "
            "first closing",
            "insurer or(>9 USD; first)",
        ),
        ("An Investor that is a pension plan subject to ERISA", "pension and(erisa)"),
        (
            "Each Investor that, together with its Affiliates, has committed at least $9m",
            ">=9 USD affiliates",
        ),
        ("An Investor whose Commitment is 7.5% or more of total Commitments", ">=7.5%"),
        ("An Investor holding more than twelve percent (12%) of the aggregate Commitments", ">12%"),
        ("Each of the four largest Investors", "top4"),
        ("The largest Investor", "top1"),
        ("Each First Closing Investor", "first"),
        ("Each Investor admitted after the Initial Closing", "not(first)"),
        ("Each Investor admitted before 1 July 2027", "by 2027-06-30"),
        ("Each Investor admitted on or after 1 July 2027", "from 2027-07-01"),
        ("No Investor other than a bank", "bank"),
        ("Each Investor that is not a Defaulting Partner and has committed over $9m", ">9 USD"),
        ("Each Investor that is not a Defaulting Partner", None),
        ("Each Investor that so requests", None),
        ("Each Investor that:\n(a) is a bank; and\n(b) has committed over $9m,", ">9 USD bank"),
        ("Each Investor that invested in the previous fund", "?"),
        ("Each Investor domiciled in Norway", "?"),
        ("Each Investor with an office in Oslo", "?"),
        ("Each Anchor Investor", "?"),
        ("Each Tier 2 Investor", "?"),
        ("Each Investor that is a bank licensed in Norway", "?"),
        ("Each Norwegian bank", "?"),
        ("Each foreign Investor", "?"),
        ("Each Investor that has committed over $9m and has a rating of AA", "?"),
        ("Each Investor other than Birch Holdings Ltd", "?"),
        ("Each Investor other than a bank with a Commitment below $9m", "?"),
        ("An Investor that is a bank and has committed over $9m or is an insurer", "?"),
    ],
)
def test_a_description_is_read_whole_or_is_not_understood(who, expected):
    (clause,) = rights_in(f"1. {who} {SEAT}", kind=Kind.MSL)
    assert brief(clause.condition) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("The Manager shall send each Investor that is an insurer a quarterly report.", "insurer"),
        ("The Manager shall send a report to each Investor that is a bank and has an office in Oslo.", "?"),
        ("The Manager shall confirm to each Investor that no finder was paid.", None),
        (
            "The Manager shall send each Investor a report, unless it is a fund of funds.",
            "not(fund_of_funds)",
        ),
        ("Each Investor shall be sent a report. This paragraph does not apply to banks.", "not(bank)"),
        ("Each Investor shall be sent a report. This right is available only to founders' friends.", "?"),
        ("No Investor that is a bank shall be required to give a lender its accounts.", "bank"),
        ("The Manager shall send reports to each Investor with a local office.", "?"),
        ("The Manager shall provide each Investor with a report.", None),
        ("The Manager shall send reports to selected Investors.", "?"),
        ("The Manager shall send monthly reports to insurers.", "?"),
        ("Birch Pension Trust may inspect the books.", "?"),
        ("Reports go to Investors with Commitments above $9m (other than feeder funds).", "?"),
        ("The fee is 1% and 2% for Commitments above $9m and below $9m respectively.", "?"),
        ("Only Investors admitted at the Initial Closing may inspect the books.", "first"),
        (
            "An Investor may inspect the books if it has committed over $9m and is not a bank.",
            ">9 USD not(bank)",
        ),
        (
            "If its Commitment exceeds $9m or it is a bank, an Investor may inspect the books.",
            "or(>9 USD; bank)",
        ),
        ("Каждый инвестор, кроме банков, вправе получать отчёты.", "not(bank)"),
        ("Инвестор, который участвовал в прежнем фонде, вправе получать отчёты.", "?"),
    ],
)
def test_a_limit_may_stand_anywhere_in_the_clause(words, expected):
    (clause,) = rights_in(f"1. {words}", kind=Kind.MSL)
    assert brief(clause.condition) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            "The Management Fee is reduced by 5 basis points for an Investor committing at least $10m "
            "but less "
            "than $30m, and by 12 basis points for an Investor committing $30m or more.",
            [(">=10 <30 USD", 5, None), (">=30 USD", 12, None)],
        ),
        (
            "An Investor committing $10m or more shall pay a Management Fee of 1.5%, and one committing more "
            "than $30m shall pay 1.25%.",
            [(">=10 <=30 USD", None, 1.5), (">30 USD", None, 1.25)],
        ),
        (
            "The Management Fee is: (i) for Commitments below $10m, 2%; and (ii) for Commitments of $10m or "
            "more, 1.5%.",
            [("<10 USD", None, 2), (">=10 USD", None, 1.5)],
        ),
        (
            "The Management Fee is 1.5% for Investors that are insurers and 1.25% for Investors that "
            "are banks.",
            [("insurer", None, 1.5), ("bank", None, 1.25)],
        ),
        (
            "The fee is 1% for Commitments above $30m, 1.5% for Investors that are banks, and 2% otherwise.",
            [(">30 USD", None, 1), ("bank", None, 1.5), ("not(>30 USD; bank)", None, 2)],
        ),
        (
            "The Management Fee is reduced by 0.1% for Commitments of at least $10m, and by a further "
            "0.05% for "
            "Commitments of at least $30m.",
            [(">=10 USD", 10, None), (">=30 USD", 5, None)],
        ),
    ],
)
def test_each_tier_of_a_sentence_has_its_own_condition_rate_and_words(words, expected):
    tiers = rights_in(f"1. {words}", kind=Kind.MSL)
    assert [(brief(t.condition), t.traits.fee_reduction, t.traits.fee_rate) for t in tiers] == expected
    assert len({tier.spans for tier in tiers}) == len(tiers)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"1. While its Commitment is at least $50 million, the Investor {SEAT}"], ">=50 USD"),
        ([f"1. The Investor {SEAT} This right ends if its Commitment falls below $8m."], ">=8 USD"),
        ([f"1. The Investor {SEAT}", "2. This letter ends if the Investor holds less than $8m."], ">=8 USD"),
        ([f"1. The Investor, which has a Commitment of at least $50 million, {SEAT}"], None),
        ([f"1. Because it is a bank, the Investor {SEAT}"], None),
        ([f"1. If total Commitments exceed $900 million, the Investor {SEAT}"], None),
    ],
)
def test_an_individual_letter_may_require_a_size_to_be_kept(lines, expected):
    assert brief(rights_in(*lines)[0].condition) == expected


@pytest.mark.parametrize(
    ("label", "wanted", "expected"),
    [
        ("Public pension plan", "governmental", True),
        ("Страховая компания", "insurer", True),
        ("family_office", "insurer", False),
        ("Class C", "insurer", None),
        ("Pension fund", "erisa", None),
        ("Public pension", "erisa", False),
        ("Bank", "non_us", None),
    ],
)
def test_a_registers_label_is_of_a_type_or_cannot_tell(label, wanted, expected):
    assert is_of_type(label, [wanted]) is expected


def test_a_heading_on_its_own_line_hides_no_description():
    [clause] = rights_in("1. Seats", f"Investors that invested in Fund II {SEAT}", kind=Kind.MSL)
    assert brief(clause.condition) == "?"


def test_affiliates_that_the_first_tier_counts_are_counted_in_all():
    words = (
        "1. The Management Fee is reduced by 0.1% for an Investor that, counting its Affiliates, has "
        "committed $20m or more, and by 0.2% for one that has committed $60m or more."
    )
    found = [brief(tier.condition) for tier in rights_in(words, kind=Kind.MSL)]
    assert found == [">=20 <60 USD affiliates", ">=60 USD affiliates"]


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("Each endowment and each foundation, provided that it has committed at least $10 million,", "?"),
        ("Each Investor with a Commitment over $20 million that is not an Associate of the Manager", "?"),
        ("Anyone whose Commitment falls short of $8,000,000", "?"),
        ("Each Investor that is a bank, regardless of the size of its Commitment,", "bank"),
        ("A Limited Partner ranking in the top ten by Commitment", "?"),
        ("Leaving aside the Manager's employees, each Limited Partner", "?"),
        ("Each Investor established in Norway with a Commitment of at least $5 million", "?"),
        ("Whether or not it is a bank or a First Closing investor, a Limited Partner", None),
        ("Each Investor that is a governmental plan within the meaning of ERISA", "public_pension"),
    ],
)
def test_a_test_that_was_not_read_is_asked_for_and_never_dropped(who, expected):
    [seat] = rights_in(f"1. {who} may appoint an observer to the Advisory Committee.", kind=Kind.MSL)
    assert brief(seat.condition) == expected


@pytest.mark.parametrize(
    "words",
    [
        "Those of our investors who backed Alder II shall have a monthly report.",
        "Each Shareholder of the Company that trades in grain shall have a monthly report.",
        "Each Unitholder that is a Danish pension scheme shall have a monthly report.",
        "Returning investors get a monthly report.",
        "We will send a monthly report to our Japanese investors.",
        "The first ten investors to sign shall have a monthly report.",
        "If you came in before the spring, we shall send you a monthly report.",
        "Where an Investor has its seat in Norway, we shall send it a monthly report.",
        "For clients of Oakline Advisers the management fee is 1.5%.",
        "The largest investor in each compartment shall have a monthly report.",
        "Российским инвесторам направляется ежемесячный отчёт.",
        "Участникам, вступившим в Фонд весной, направляется ежемесячный отчёт.",
        "Если инвестор вступил в Фонд весной, ему направляется ежемесячный отчёт.",
    ],
)
def test_a_clause_whose_investors_are_qualified_in_any_way_does_not_go_to_everybody(words):
    [clause] = rights_in(f"1. {words}", kind=Kind.MSL)
    assert brief(clause.condition) == "?"
