"""Judges whether the analysis has cleared a contract that the prescreen would approve."""

from collections.abc import Iterator

from contract_assets.analysis.models import Report, Severity
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen.cautions import blanks
from contract_assets.prescreen.models import Terms

# These are broader than the prescreen's caution: a false alarm here costs only a person's look.
_GAP = lazy(r"_{2,}|[.…]{4,}|…[.…]+")
# What follows a line for a signature: nothing, the signer's name, the next cell or a caption.
_AFTER_SIGNATURE = lazy(r"\s{0,20}(?:$|[/|_]|\(?[A-ZА-ЯЁІЎ]|\(?(?:подпис|подпіс|sign|м\. ?п))")
_PLACEHOLDER = lazy(
    r"\b(?:НАЗВАНИЕ|НАИМЕНОВАНИЕ) (?:ОРГАНИЗАЦИИ|КОМПАНИИ)|\b(?:COMPANY|CLIENT|CUSTOMER) NAME\b"
    r"|(?<![(/])\bФИО\b(?!:)|\bTB[CD]\b|\b[XХ]{4,}\b"
)


def reasons_to_hold(text: DocumentText, terms: Terms, report: Report) -> tuple[Message, ...]:
    """Why a person must look at the contract. With no reason, it may be approved automatically.

    `terms` are those that people see, corrections included.
    """
    return (*_findings(report), *_blanks(text))


def _findings(report: Report) -> Iterator[Message]:
    if report.playbook_version is None:
        yield Message("analysis.held_unchecked")
    if rules := [finding.rule for finding in report.findings if finding.severity is not Severity.LOW]:
        yield Message("analysis.held_for_findings", rules=list(dict.fromkeys(rules)))


def _blanks(text: DocumentText) -> Iterator[Message]:
    if blanks(Scan(text)) or any(map(_has_blank, text.text.split("\n"))):
        yield Message("prescreen.doubt_blanks")


def _has_blank(line: str) -> bool:
    is_clause = line[:1].isdigit()  # Nobody signs inside a numbered clause.
    gaps = (gap for gap in _GAP.finditer(line) if is_clause or not _AFTER_SIGNATURE.match(line, gap.end()))
    return any(gaps) or bool(_PLACEHOLDER.search(line))
