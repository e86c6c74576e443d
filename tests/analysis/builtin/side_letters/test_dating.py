from datetime import date

import pytest

from contract_assets.language.text import DocumentText
from tests.analysis.builtin.side_letters.letters import answer_for

CITES = 'We refer to the Partnership Agreement of Alder Fund III, L.P. (the "Fund") dated as of May 4, 2025.'
RIGHT = "1. The Investor may appoint one member of the Advisory Committee."
OWN = date(2027, 3, 9)


def read(*lines):
    return answer_for(DocumentText.of_lines("\n".join(lines)))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["March 9, 2027", "Dear Sirs", CITES, RIGHT], OWN),
        (["Geneva, 9 March 2027", CITES, RIGHT], OWN),
        (["Draft of 2 March 2027", "Date: 9 March 2027", CITES, RIGHT], OWN),
        ([f"{CITES} This letter agreement (this “Letter”) is entered into as of March 9, 2027.", RIGHT], OWN),
        (["This letter, which supplements the LPA of 4 May 2025, is dated 9 March 2027.", RIGHT], OWN),
        ([f"{CITES} The General Partner makes this side letter on 9 March 2027.", RIGHT], OWN),
        (["THIS DEED is made on the 9th day of March 2027", CITES, RIGHT], OWN),
        (["1 March 2027", CITES, RIGHT, "2. This letter takes effect on 9 March 2027."], OWN),
        (["9 March 2027", CITES, "1. With effect from 1 July 2028, the fee shall be 1%."], OWN),
        ([CITES, RIGHT, "By: ______", "Date: 7 March 2027", "By: ______", "Date: 9 March 2027"], OWN),
        ([CITES, RIGHT, "Signed in Zurich on 9 March 2027."], OWN),
        (["Настоящее письмо заключено 9 марта 2027 года к договору от 4 мая 2025 года.", RIGHT], OWN),
        ([CITES, RIGHT], None),
        (["[●] March 2027", CITES, RIGHT], None),
        (["Dated: __________, 2027", CITES, RIGHT], None),
        (["Re: Limited Partnership Agreement", "dated 4 May 2025", "Dear Sirs", RIGHT], None),
        (["This letter is made under the Partnership Agreement dated May 4, 2025.", RIGHT], None),
        (["This letter is given to the Investor, which was admitted on 4 May 2025.", RIGHT], None),
        ([CITES, RIGHT, "2. This letter expires on 9 March 2031."], None),
        (
            [
                "As of the date last signed below",
                CITES,
                RIGHT,
                "By: ____",
                "Date: 7 March 2027",
                "Date: ____",
            ],
            None,
        ),
        (["March 9, 2027", "March 19, 2027", CITES, RIGHT], None),
    ],
)
def test_a_letter_has_its_own_date_or_none(lines, expected):
    dated = read(*lines).dated
    assert (dated and dated.value) == expected


def test_the_date_points_at_its_words():
    assert [span.quote for span in read("Oslo, 9 March 2027", CITES, RIGHT).dated.spans] == ["9 March 2027"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("This letter supersedes our side letter dated 2 June 2026.", date(2026, 6, 2)),
        ("The letter agreement of 2 June 2026 is replaced in its entirety by this letter.", date(2026, 6, 2)),
        ("This letter is final. It replaces our letter dated 2 June 2026.", date(2026, 6, 2)),
        ("This Agreement amends and restates the Original Letter.", "undated"),
        ("Second Amended and Restated Side Letter", "undated"),
        ("This letter replaces paragraph 3 of our side letter dated 2 June 2026.", None),
        ("This letter does not supersede our side letter dated 2 June 2026.", None),
        ("This letter supersedes all prior discussions.", None),
        ("This letter and our letter dated 2 June 2026 add to the Amended and Restated LPA.", None),
    ],
)
def test_a_restated_letter_names_the_one_that_it_ends(words, expected):
    restates = read(words, CITES, RIGHT).restates
    assert (restates and (restates.dated or "undated")) == expected
