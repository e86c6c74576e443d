import pytest

from contract_assets.analysis.kinds import Kind
from contract_assets.language.text import DocumentText
from tests.analysis.builtin.side_letters.letters import answer_for, brief

TO_THE_LISTED = 'This letter of Alder Fund III, L.P. (the "Fund") is to the investors listed in Schedule 1.'
TO_ALL = 'This letter of Alder Fund III, L.P. (the "Fund") is to each Limited Partner.'
SEAT = "may appoint a member of the Advisory Committee."
BOTH = "Birch Life Company Elm Trust, Inc."
TABLE = [
    "Schedule 1",
    "No. | Investor | Commitment",
    "1 | Birch Life Company | $9m",
    "2 | Elm Trust, Inc. | $5m",
]
LIST = ["SCHEDULE 1", "Participating Investors", "1. Birch Life Company - $9,000,000", "2. Elm Trust, Inc."]
SECOND = ["Schedule 2: Banks", "Oak Bank plc (a bank)"]


@pytest.mark.parametrize(
    ("opening", "subject", "schedules", "expected"),
    [
        (TO_THE_LISTED, "Each Investor", TABLE, BOTH),
        (TO_THE_LISTED, "Each Investor", [*LIST, *SECOND], BOTH),
        (TO_THE_LISTED, "Each Investor committing over $6m", TABLE, f">6 USD {BOTH}"),
        (TO_THE_LISTED, "Each Investor", [], "?"),
        (TO_THE_LISTED, "Each Investor", ["Schedule 1", "[To be completed]"], "?"),
        (TO_ALL, "Each Investor that is named in Schedule 2", [*TABLE, *SECOND], "Oak Bank plc"),
        (TO_ALL, "Each Investor other than an Investor listed in Schedule 2", SECOND, "not(Oak Bank plc)"),
        (TO_ALL, "Each Investor", TABLE, None),
    ],
)
def test_a_clause_goes_to_the_investors_of_the_schedule(opening, subject, schedules, expected):
    lines = [opening, f"1. {subject} {SEAT}", "Yours faithfully", *schedules]
    clauses = answer_for(DocumentText.of_lines("\n".join(lines)), Kind.MSL).clauses
    assert [brief(it.condition) for it in clauses if it.category != "boilerplate"] == [expected]
