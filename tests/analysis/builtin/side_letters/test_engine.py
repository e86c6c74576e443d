import pickle
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.coverage import coverage_of
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue, Category
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from tests.analysis.builtin.side_letters.letters import PREAMBLE, answer_for, letter, rights_in
from tests.every import every

FEE = "The Management Fee payable by the Investor shall be reduced by 0.25% per annum."
SEAT = "The Investor may appoint one member of the Advisory Committee."
LAW = "This letter is governed by the laws of Delaware."
ELECTION = "The Investor may elect any more favourable term given to another Limited Partner."
SAMPLES = {
    "mfn": ELECTION,
    "fee_discount": FEE,
    "carry": "Carried interest borne by the Investor shall be 16%.",
    "co_investment": "Co-investments shall be offered to the Investor with no management fee or carry.",
    "lpac_seat": SEAT,
    "excuse": "The Investor need not fund an investment in a brewery or a casino.",
    "transfer": "The Investor may assign its Interest to an Affiliate.",
    "reporting": "The Manager shall send unaudited accounts within 40 days after each quarter.",
    "confidentiality": "The Manager shall not use the Investor's name in advertising.",
    "tax": "The Manager shall deliver a yearly report of the tax withheld for the Investor.",
    "erisa": "The Fund's assets shall at no time be plan assets.",
    "regulatory": "The Fund shall have no dealings with a person under sanctions.",
    "sovereign_immunity": "The Investor keeps its immunity from suit.",
    "esg": "The Manager shall deliver an annual report on the portfolio's carbon emissions.",
    "placement_agent": "No finder was paid in connection with the Investor's Commitment.",
    "key_person": "The Investor shall be notified if a Key Person resigns.",
    "distributions_in_kind": "The Investor may refuse a distribution in kind.",
    "borrowing": "The Investor need not give its financial statements to a lender.",
    "aiv": "This letter applies to any alternative investment vehicle in which the Investor invests.",
    "indemnity": "The Investor need not return distributions after two years.",
    "governing_law": LAW,
    "other": "The Investor's power of attorney shall lapse if the General Partner is insolvent.",
}


def outline(clauses):
    return [(clause.clause_number, clause.category) for clause in clauses]


def test_the_engine_knows_the_bundled_catalogue():
    assert set(cues.categories()) == {category.id for category in load_catalogue(Kind.ISL).categories}


@pytest.mark.parametrize(("category", "words"), SAMPLES.items())
def test_a_clause_needs_no_heading(category, words):
    assert outline(rights_in(f"1. {words}")) == [("1", category)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"4. Reporting. {FEE}"], [("4", "fee_discount")]),
        (["1. Fees", f"1.1 {FEE}", f"1.2 {SEAT}"], [("1.1", "fee_discount"), ("1.2", "lpac_seat")]),
        (["1. Fees", f"1.1 {FEE}", "1.2 The discount is paid as a rebate."], [("1", "fee_discount")]),
        (
            ["9. Miscellaneous", "(a) It may be signed in counterparts.", f"(b) {LAW}"],
            [("9(b)", "governing_law")],
        ),
        ([f"A. {FEE}", f"B. {SEAT}"], [("A", "fee_discount"), ("B", "lpac_seat")]),
        ([f"(a) {FEE}", f"(b) {SEAT}"], [("(a)", "fee_discount"), ("(b)", "lpac_seat")]),
        ([FEE, SEAT], [(None, "fee_discount"), (None, "lpac_seat")]),
        ([f"- {FEE}", f"- {SEAT}"], [(None, "fee_discount"), (None, "lpac_seat")]),
        (["Economics", FEE, "Governance", SEAT], [(None, "fee_discount"), (None, "lpac_seat")]),
        ([f"Fee | {FEE}", f"Seat | {SEAT}"], [(None, "fee_discount"), (None, "lpac_seat")]),
        ([f"1. {FEE} In addition, {SEAT.lower()}"], [("1", "fee_discount"), ("1", "lpac_seat")]),
        (
            ["1. The General Partner agrees that:", f"(a) {FEE.lower()}", f"(b) {SEAT.lower()}"],
            [("1(a)", "fee_discount"), ("1(b)", "lpac_seat")],
        ),
        ([f"FIRST: {FEE}", f"SECOND: {SEAT}"], [("FIRST", "fee_discount"), ("SECOND", "lpac_seat")]),
        (["A1 Rebate", "Eligible: all", FEE, "A2 Seat", SEAT], [("A1", "fee_discount"), ("A2", "lpac_seat")]),
        ([f"1 | Fee | {FEE}", f"2 | Seat | {SEAT}"], [("1", "fee_discount"), ("2", "lpac_seat")]),
        ([f"1. {FEE}", "Schedule", "Birch Pension Trustees | £5,000,000"], [("1", "fee_discount")]),
        ([f"1. {FEE}", "/s/ Ada Quill, Chair of the Committee"], [("1", "fee_discount")]),
        (["1. The Investor shall be told what the Advisory Committee decides."], [("1", "reporting")]),
        (
            ["1. Committee. We shall send you the LPAC's minutes. You have no seat on it."],
            [("1", "reporting")],
        ),
        (["1. Инвестор вправе уступить долю своему аффилированному лицу."], [("1", "transfer")]),
    ],
)
def test_clauses_follow_the_letters_layout(lines, expected):
    assert outline(rights_in(*lines)) == expected


@pytest.mark.parametrize(
    "carve_outs",
    [
        ["This does not apply to:", "(a) a seat on the Advisory Committee;", "(b) co-investment rights."],
        ["This does not apply to:", "(a) Advisory Committee seats.", "(b) Consents to a Transfer."],
        ["The Investor may not elect a consent to transfer an Interest to an Affiliate."],
        ["The foregoing does not extend to any right to appoint a member of the Advisory Committee."],
    ],
)
@pytest.mark.parametrize("number", ["1. ", ""])
def test_carve_outs_stay_in_their_mfn_clause(number, carve_outs):
    (clause,) = rights_in(number + ELECTION, *carve_outs)
    assert clause.category == "mfn"
    assert [span.quote for span in clause.spans] == [number + ELECTION, *carve_outs]


@pytest.mark.parametrize(
    "furniture",
    [
        [Block("Alder Fund III side letter", ParagraphKind.NOTE)],
        [Block("- 2 -")],
        [Block("Master Side Letter - 2")],
        [Block("Page 2 of 3"), Block("Alder Fund III Side Letter")],
    ],
)
def test_a_clause_runs_across_a_page_break_without_its_furniture(furniture):
    halves = ["1. The Investor may transfer its Interest to any", "affiliate without consent."]
    text = DocumentText.of([Block(PREAMBLE), Block(halves[0]), *furniture, Block(halves[1])])
    clause = answer_for(text).clauses[-1]
    assert (clause.category, [span.quote for span in clause.spans]) == ("transfer", halves)


@pytest.mark.parametrize("width", [55, 64, 72, 80, 100])
def test_hard_wrapping_changes_nothing(width):
    lines = [f"{number}. {words}" for number, words in enumerate(SAMPLES.values(), 1)]
    wrapped = [row for line in lines for row in textwrap.wrap(line, width, break_on_hyphens=False)]
    assert outline(rights_in(*wrapped)) == outline(rights_in(*lines))


def test_formalities_are_boilerplate_so_that_nothing_is_uncovered():
    text = letter(
        f"1. {FEE}", "2. This letter may be signed in counterparts.", "Yours faithfully,", "By: ____"
    )
    clauses = answer_for(text).clauses
    assert [clause.category for clause in clauses] == [
        "boilerplate",
        "fee_discount",
        "boilerplate",
        "boilerplate",
    ]
    assert coverage_of(text, clauses).uncovered == 0


@pytest.mark.parametrize("head", [["1 Mill Plaza, Dover"], ["1 Upper Harbourside", "Dear Sirs"]])
def test_a_letterhead_is_no_clause(head):
    clauses = answer_for(
        DocumentText.of_lines("\n".join(["Alder GP", *head, PREAMBLE, f"1. {SEAT}"]))
    ).clauses
    assert outline(clauses) == [(None, "boilerplate"), ("1", "lpac_seat")]


def test_vague_words_get_less_confidence_than_plain_ones():
    plain, vague = rights_in(f"1. {FEE}", "2. The Manager will look kindly on what the Investor asks.")
    assert vague.confidence < 0.6 < 0.9 < plain.confidence


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        (["lpac_seat", "other"], ["other", "lpac_seat"]),
        (["lpac_seat"], ["lpac_seat"]),
        (["fee_discount", "lpac_seat", "own"], ["own", "lpac_seat"]),
    ],
)
def test_categories_come_from_the_given_catalogue(ids, expected):
    categories = [Category(id=i, name=i, name_ru=i, description="", keywords=("per annum",)) for i in ids]
    answer = answer_for(
        letter(f"1. {FEE}", f"2. {SEAT}"), catalogue=Catalogue(version="1", categories=categories)
    )
    assert [clause.category for clause in answer.clauses] == expected


FRAGMENTS = [
    *(
        "1.",
        "1.1",
        "(a)",
        "(i)",
        "A.",
        "I.",
        "-",
        "|",
        "Part B",
        "Page 2",
        "Fees",
        ":",
        "Dear",
        "By: ",
        "\n",
        "\n",
    ),
    *(
        FEE,
        SEAT,
        ELECTION,
        '(the "Investor")',
        '"Tier 1" means',
        "Commitment of at least",
        "$5m",
        *(
            "1.5%",
            ", and",
            "or",
            "other than",
            "a bank",
            "Each Investor",
            "This letter ends if",
            "4 May 2027",
        ),
        "0",
        "«Фонд»",
    ),
]


@given(
    st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=30), st.sampled_from(list(Kind)[1:])
)
def test_any_text_gives_an_answer_that_points_at_its_words(fragments, kind):
    text = DocumentText.of_lines(" ".join(fragments))
    answer = answer_for(text, kind)
    holders = [
        *answer.clauses,
        answer.investor,
        answer.fund,
        answer.dated,
        answer.restates,
        *(clause.traits for clause in answer.clauses),
        *(clause.condition for clause in answer.clauses),
    ]
    for holder in filter(None, holders):
        assert holder.spans
        assert every(span.matches(text.text) for span in holder.spans)
    assert pickle.loads(pickle.dumps(answer)) == answer
