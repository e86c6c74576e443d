"""Reads every field of a document, and gathers the values with their evidence and the doubts about them."""

from collections.abc import Iterator, Sequence
from typing import Any

from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import cautions, fields
from contract_assets.prescreen.models import Caution, Conflict, Doubt, Terms
from contract_assets.prescreen.parties import with_details
from contract_assets.prescreen.reading import Reading
from contract_assets.prescreen.tax_ids import TaxId, find_tax_ids
from contract_assets.prescreen.value_kinds import CLAUSE
from contract_assets.prescreen.values import DocumentForm

# Stored results list their evidence in this order, and their digests depend on it. Never extend it:
# any other field follows these.
_STORED_ORDER = (
    "contract_type", "contract_number", "contract_date", "start_date", "end_date", "governing_law",
    "party_a", "party_b", "has_penalty_clause", "has_termination_clause", "has_arbitration", "auto_renewal",
    "renewal_notice_days", "forum_kind", "forum", "currency", "vat", "total_amount", "amount_matches_words",
)  # fmt: skip
_FIELDS = [fields.BY_NAME[name] for name in dict.fromkeys((*_STORED_ORDER, *fields.BY_NAME))]


def read_terms(text: DocumentText, facts: ExtractionFacts | None = None) -> Terms:
    """A contract gets every field, an addendum those marked `in_addenda`, and any other document none."""
    document = Reading(text)
    scan, form, doubts = document.scan, document.title.form, tuple(cautions.of_reading(facts))
    if form not in (DocumentForm.CONTRACT, DocumentForm.ADDENDUM):
        return Terms(document_form=form, language=scan.language, cautions=doubts)

    found = dict(_read_fields(document, has_unread_pages=bool(facts and facts.unread_pages)))
    tax_ids = find_tax_ids(scan)
    return Terms(
        **{name: each.value for name, each in found.items()},
        document_form=form,
        language=scan.language,
        parties=with_details(scan, document.parties, tax_ids),
        evidence={name: tuple(map(scan.span, each.places)) for name, each in found.items() if each.places},
        derived=tuple(name for name, each in found.items() if each.derived),
        conflicts=tuple(_conflicts(scan, found)),
        cautions=(*doubts, *_cautions(document, found, tax_ids)),
    )


def _read_fields(document: Reading, has_unread_pages: bool) -> Iterator[tuple[str, Found[Any]]]:
    for field in _FIELDS:
        found = field.read(document) if document.is_contract or field.in_addenda else None
        # A clause that was not found may be on a page that was not read, so it stays unknown.
        if found and not (has_unread_pages and field.kind is CLAUSE and not found.value):
            yield field.name, found


def _cautions(document: Reading, found: dict[str, Found[Any]], tax_ids: Sequence[TaxId]) -> Iterator[Caution]:
    scan, start, end = document.scan, document.period.start, document.period.end
    yield from cautions.caution(scan, Doubt.BLANKS, cautions.blanks(scan))
    yield from cautions.caution(scan, Doubt.INVALID_TAX_ID, [n.place for n in tax_ids if not n.valid])
    if start and end and end.value < start.value:
        yield from cautions.caution(scan, Doubt.ENDS_BEFORE_START, start.places + end.places)
    if not document.is_contract:
        return
    disagreeing = [amount.place for amount in document.amounts if amount.agrees is False]
    yield from cautions.caution(scan, Doubt.WORDS_DISAGREE, disagreeing)
    is_risky = any(found[name].value for name in ("has_penalty_clause", "has_arbitration") if name in found)
    if document.price and not is_risky:
        yield from cautions.of_a_harmless_look(scan, document.amounts, document.price)


def _conflicts(scan: Scan, found: dict[str, Found[Any]]) -> Iterator[Conflict]:
    for field, chosen in found.items():
        if chosen.rivals:
            values, places = zip((chosen.value, chosen.places[0]), *chosen.rivals[:4], strict=True)
            yield Conflict(field=field, values=tuple(map(str, values)), spans=tuple(map(scan.span, places)))
