import pytest

from contract_assets.analysis.kinds import Kind
from contract_assets.language.text import DocumentText
from tests.analysis.builtin.side_letters.letters import answer_for

FUND = "Alder Fund III, L.P."
BODY = "\n1. The management fee shall be reduced by a tenth for as long as the commitment stands." * 4


@pytest.mark.parametrize(
    ("opening", "investor", "fund"),
    [
        (f'Birch Trust (the "Investor") subscribes to {FUND} (the "Fund").', "Birch Trust", FUND),
        (
            f"We refer to the Limited Partnership Agreement of {FUND}, a Delaware limited partnership "
            "(the “Partnership”), and to the subscription of Birch & Sons, Inc., an Ohio corporation "
            "(the “Investor”).",
            "Birch & Sons, Inc.",
            FUND,
        ),
        (
            "This letter is between Alder GP III, LLC, a Delaware company, and Birch Life Insurance "
            f'Company (the "Investor"), which invests in {FUND}',
            "Birch Life Insurance Company",
            FUND,
        ),
        (
            f'This letter is between Alder GP III LLC and Birch Trust (the "Investor").\nRe: {FUND}',
            "Birch Trust",
            FUND,
        ),
        (
            f'{FUND} (together with its parallel funds, the "Fund") admits The Regents of the University '
            'of Norland ("you").',
            "The Regents of the University of Norland",
            FUND,
        ),
        (f"Investor: Birch Trust\nFund: {FUND}", "Birch Trust", FUND),
        (f"Investor | Birch Trust\nPartnership | {FUND}", "Birch Trust", FUND),
        (
            "Alder Capital LLP\n1 May 2026\nNorland Teachers' Pension Fund\n4 Mill Road\nDear Sirs\n"
            f"Re: Side letter - {FUND}",
            "Norland Teachers' Pension Fund",
            FUND,
        ),
        (
            "Caisse de retraite des marins du Nord\nDear Sirs\n"
            f'Caisse de retraite des marins du Nord (the "Investor") invests in {FUND} (the "Fund").',
            "Caisse de retraite des marins du Nord",
            FUND,
        ),
        (
            f'Norland State Investment Board ("NSIB") has agreed to invest in {FUND} (the "Fund").',
            "Norland State Investment Board",
            FUND,
        ),
        (
            "To: Ms Ada Quill, Chief Investment Officer\nBirch Foundation\n"
            f"Thank you for your commitment to {FUND}",
            "Birch Foundation",
            FUND,
        ),
        (
            f'Having invested in Alder Fund II, L.P., Birch Trust (the "Investor") now joins {FUND} (the '
            '"Fund").',
            "Birch Trust",
            FUND,
        ),
        (
            f'Alder GP LLC, as general partner of {FUND} (the "Fund"), agrees with Birch Bank AG, acting '
            'through its London Branch (the "Investor").',
            "Birch Bank AG",
            FUND,
        ),
        (
            f'Alder GP LLC, a Delaware company and the general partner of {FUND} (the "Fund"), agrees '
            'with Birch Trust (the "Investor").',
            "Birch Trust",
            FUND,
        ),
        (
            "ООО «Берёза», именуемое в дальнейшем «Инвестор», приобретает паи ЗПИФ «Ольха-2» (далее — "
            "«Фонд»).",
            "ООО «Берёза»",
            "ЗПИФ «Ольха-2»",
        ),
        (f"Фонд {FUND} (далее — «Фонд») принимает ООО «Берёза» (далее — «Инвестор»).", "ООО «Берёза»", FUND),
        (
            f"Компания Birch Trust (далее — «Инвестор») вступает в Фонд {FUND} (далее — «Фонд»).",
            "Birch Trust",
            FUND,
        ),
        ('The undersigned (the "Investor") subscribes to the Fund.', None, None),
        ('We welcome the Plan\'s admission to the above (the "Fund").', None, None),
    ],
)
def test_the_investor_and_the_fund_are_named_as_written(opening, investor, fund):
    answer = answer_for(DocumentText.of_lines(opening + BODY))
    assert [mention and mention.name for mention in (answer.investor, answer.fund)] == [investor, fund]


def test_a_name_cut_by_a_line_break_has_a_span_on_each_line():
    text = DocumentText.of_lines(
        'This letter records the terms that were agreed with Norland Teachers\nPension Fund (the "Investor").'
    )
    assert [span.quote for span in answer_for(text).investor.spans] == ["Norland Teachers", "Pension Fund"]


def test_a_master_letter_has_a_fund_and_no_investor():
    answer = answer_for(DocumentText.of_lines(f"To: Limited Partners\nRe: {FUND}{BODY}"), Kind.MSL)
    assert (answer.investor, answer.fund.name) == (None, FUND)


@pytest.mark.parametrize(
    "opening",
    [
        'The General Partner of Alder Fund III, L.P. (the "Fund") writes to each investor.',
        'Subscription for Interests in Alder Fund III, L.P. (the "Fund")',
        "Всем ограниченным партнёрам Alder Fund III, L.P. (далее — «Фонд»)",
    ],
)
def test_the_words_before_a_funds_name_are_no_part_of_it(opening):
    assert answer_for(DocumentText.of_lines(opening), Kind.MSL).fund.name == "Alder Fund III, L.P."
