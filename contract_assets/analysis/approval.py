"""Judges whether the analysis has cleared a contract that the prescreen would approve."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from textwrap import shorten

from contract_assets.analysis.models import Report, Severity
from contract_assets.analysis.ordinary.sentences import unusual_sentences
from contract_assets.analysis.playbook.contract import country_of
from contract_assets.analysis.reading.document import read
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.prescreen.cautions import blanks
from contract_assets.prescreen.models import Terms

_MOST_QUOTES = 3
_LONGEST_QUOTE = 300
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
    return (*_findings(report), *_blanks(text), *_doubts(terms)) or tuple(_sentences(text, terms))


def _findings(report: Report) -> Iterator[Message]:
    if report.playbook_version is None:
        yield Message("analysis.held_unchecked")
    if rules := [finding.rule for finding in report.findings if finding.severity is not Severity.LOW]:
        yield Message("analysis.held_for_findings", rules=list(dict.fromkeys(rules)))


def _doubts(terms: Terms) -> Iterator[Message]:
    if doubtful := [field.in_sentence for field in fields.KEY if field.name in terms.doubtful]:
        yield Message("analysis.held_for_doubtful_terms", terms=doubtful)
    countries = set(filter(None, map(country_of, terms.parties)))
    if countries and terms.governing_law and countries != {terms.governing_law}:
        yield Message("analysis.held_for_foreign_law")


def _sentences(text: DocumentText, terms: Terms) -> Iterator[Message]:
    """Quotes the first sentences that are not known to be harmless."""
    reading = read(text, terms.parties)
    if Counter(side.capacity for side in reading.sides) != Counter(Capacity):
        yield Message("analysis.held_for_roles")
        return
    for place, is_about_money in islice(unusual_sentences(reading, terms), _MOST_QUOTES):
        quote = shorten(text.text[place.start : place.end], _LONGEST_QUOTE, placeholder="…")
        if is_about_money:
            yield Message("analysis.held_for_payment", quote=quote)
        else:
            yield Message("analysis.held_for_sentence", quote=quote)


def _blanks(text: DocumentText) -> Iterator[Message]:
    if blanks(Scan(text)) or any(map(_has_blank, text.text.split("\n"))):
        yield Message("prescreen.doubt_blanks")


def _has_blank(line: str) -> bool:
    is_clause = line[:1].isdigit()  # Nobody signs inside a numbered clause.
    gaps = (gap for gap in _GAP.finditer(line) if is_clause or not _AFTER_SIGNATURE.match(line, gap.end()))
    return any(gaps) or bool(_PLACEHOLDER.search(line))
