import pytest

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.recognition import recognise_kind
from contract_assets.language.text import DocumentText
from tests.analysis.builtin.side_letters.letters import answer_for, brief

BOTH = ["Birch Life Company", "Birch Staff Pension Trust"]
FUND = 'Alder Fund III, L.P. (the "Fund")'
TERMS = [
    "1. The Management Fee borne by each Investor shall be reduced by 0.2%.",
    "2. The General Partner shall offer each Investor any co-investment.",
    "3. Each Investor may excuse itself, and each Investor may see the Partnership Agreement.",
]


def side_letter(*lines):
    return DocumentText.of_lines("\n".join(["Side Letter", *lines]))


@pytest.mark.parametrize(
    "opening",
    [
        [f'This letter is to {BOTH[0]} and {BOTH[1]} (each an "Investor"), partners in {FUND}.'],
        [f'{BOTH[0]}, an insurer, and {BOTH[1]}, a trust (together, the "Investors") invest in {FUND}.'],
        ["To:", f"(1) {BOTH[0]}; and", f"(2) {BOTH[1]}", '(the "Investors")', f"We write about {FUND}."],
        [*BOTH, "4 Mill Lane", "Dear Sirs", f"We write to each of you about {FUND}."],
    ],
)
def test_a_letter_to_named_investors_is_theirs_alone(opening):
    text = side_letter(*opening, *TERMS, "Agreed:", *BOTH)
    answer = answer_for(text)
    assert recognise_kind(text) is Kind.ISL
    assert [mention.name for mention in (answer.investor, *answer.co_investors)] == BOTH
    assert answer.fund.name == "Alder Fund III, L.P."


def test_a_letter_to_every_partner_is_a_master_letter():
    opening = (
        f'Alder GP Ltd and Alder Capital LLC write to each Limited Partner of {FUND} (each an "Investor").'
    )
    assert recognise_kind(side_letter(opening, *TERMS)) is Kind.MSL


def test_a_name_with_and_in_it_is_one_investor():
    answer = answer_for(side_letter(f'Elm Police and Fire Pension Fund (the "Investor") invests in {FUND}.'))
    assert (answer.investor.name, answer.co_investors) == ("Elm Police and Fire Pension Fund", ())


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Birch Life may appoint a member of the Advisory Committee.", BOTH[0]),
        (f"{BOTH[1]} may appoint a member of the Advisory Committee.", BOTH[1]),
        ("Birch Life may appoint a member of the Advisory Committee for the Investors.", "?"),
        ("Each Investor may appoint a member of the Advisory Committee.", None),
    ],
)
def test_a_clause_that_names_one_of_them_is_for_that_one(words, expected):
    opening = f'{BOTH[0]} ("Birch Life") and {BOTH[1]} (together, the "Investors") invest in {FUND}.'
    assert brief(answer_for(side_letter(opening, f"1. {words}")).clauses[-1].condition) == expected


def test_a_labelled_line_of_the_letterhead_is_no_investor():
    text = side_letter("Head office: Mill Quay", BOTH[1], "Dear Sirs", f"We write about {FUND}.", *TERMS)
    assert answer_for(text).investor.name == BOTH[1]
