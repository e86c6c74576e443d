import pytest

from contract_assets.analysis.recognition import recognise_kind
from contract_assets.language.text import DocumentText

FUND_TERMS = (
    "The General Partner shall reduce the management fee on the Commitment of the Investor to the Fund, "
    "and shall offer it a seat on the Advisory Committee."
)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"SIDE LETTER\n{FUND_TERMS}", "isl"),
        (f"Dear Sirs,\n{FUND_TERMS}", "isl"),
        (f"AGREEMENT\nThis agreement supplements the Partnership Agreement.\n{FUND_TERMS}", "isl"),
        (
            f"Dear Sirs,\nLimited Partnership Agreement of Alder Fund\nThis letter is agreed.\n{FUND_TERMS}",
            "isl",
        ),
        (
            "Dear Sirs, we refer to the\n"
            f"Subscription Agreement that you have signed with the fund today.\n{FUND_TERMS}",
            "isl",
        ),
        (
            'Side Letter\nBirch (the "Investor") also has the benefit of the Master Side '
            f"Letter.\n{FUND_TERMS}",
            "isl",
        ),
        (
            "Дополнительное соглашение\nУправляющий товарищ обязуется снизить Инвестору плату за управление.",
            "isl",
        ),
        (
            "Birch Pension System\nRe: Alder Fund IX, L.P.\n"
            "The Sponsor will give the System co-investments.\nIt waives no immunity.",
            "isl",
        ),
        (f"Standard Undertakings\nThey are given to every Limited Partner of the Fund.\n{FUND_TERMS}", "msl"),
        (f"Subscription Agreement Rider\n{FUND_TERMS}", "isl"),
        (f"Side Letter\n1. What is sent to all Limited Partners goes to Birch.\n{FUND_TERMS}", "isl"),
        (f"MASTER SIDE LETTER\n{FUND_TERMS}", "msl"),
        (f"To: All Limited Partners\nThis letter supplements the LPA.\n{FUND_TERMS}", "msl"),
        (
            f'Side Letter\nIt is given to the persons in Schedule 1 (each, an "Investor").\n{FUND_TERMS}',
            "msl",
        ),
        ("Письмо\nВсем инвесторам\nУправляющий товарищ обязуется снизить плату за управление.", "msl"),
        (
            f"LIMITED PARTNERSHIP AGREEMENT\nThe General Partner may enter into side letters.\n{FUND_TERMS}",
            "contract",
        ),
        (f"SUBSCRIPTION AGREEMENT\nLadies and Gentlemen:\n{FUND_TERMS}", "contract"),
        (
            f"INVESTMENT MANAGEMENT AGREEMENT\nIt is made under the Partnership Agreement.\n{FUND_TERMS}",
            "contract",
        ),
        (f"Capital Call Notice\nDear Investor,\n{FUND_TERMS}", "contract"),
        (
            "SIDE LETTER\nThe Supplier agrees to fund the Buyer's tooling under the Supply Agreement.",
            "contract",
        ),
        (
            "Договор инвестиционного товарищества\n"
            "Управляющий товарищ обязуется вести дела Фонда, а Инвестор вносит вклад.",
            "contract",
        ),
        (
            "Дополнительное соглашение\nИнвестор обязуется передать жилищный фонд управляющей компании.",
            "contract",
        ),
        (f"STRATEGIC ALLIANCE AGREEMENT\n{FUND_TERMS}", "contract"),
        ("", "contract"),
    ],
)
def test_the_kind_is_told_from_the_text(text, kind):
    assert recognise_kind(DocumentText.of_lines(text)) == kind
