import pytest

from contract_assets.analysis.coverage import coverage_of
from contract_assets.analysis.models import ProposedClause
from contract_assets.language.text import Block, DocumentText, ParagraphKind

TEXT = DocumentText.of(
    [
        Block("1. PAYMENT"),
        Block("The Buyer shall pay in May."),
        Block("Printed by the firm", ParagraphKind.NOTE),
        Block("The Seller shall ship in June."),
        Block("* * *"),
        Block("Neither may assign it."),
    ]
)


def draft(first, last):
    span = TEXT.span(TEXT.text.index(first), TEXT.text.index(last) + len(last))
    return ProposedClause(category="other", confidence=0.5, spans=(span,))


@pytest.mark.parametrize(
    ("drafts", "covered", "uncovered"),
    [
        ([], 0, (1, 3, 5)),
        ([draft("ship", "June")], 1, (1, 5)),
        ([draft("ship", "June"), draft("Seller", "ship")], 1, (1, 5)),
        ([draft("1.", "May.\n")], 2, (3, 5)),
        ([draft("\nNeither", "it.")], 1, (1, 3)),
    ],
)
def test_only_paragraphs_that_could_hold_a_term_count_as_uncovered(drafts, covered, uncovered):
    coverage = coverage_of(TEXT, drafts)
    assert (coverage.covered, coverage.uncovered_paragraphs) == (covered, uncovered)
    assert (coverage.uncovered, coverage.paragraphs) == (len(uncovered), covered + len(uncovered))
