"""Reads every field of a document, and gathers the values with their evidence and the doubts about them."""

from collections.abc import Iterator
from typing import Any

from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import cautions, fields
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.models import Caution, Conflict, Doubt, PartKind, RunnerUp, Terms
from contract_assets.prescreen.parties.details import parties_with_details
from contract_assets.prescreen.parts import find_parts, moved, text_of
from contract_assets.prescreen.tax_ids import find_tax_ids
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
_MOST_RUNNERS_UP = 3
_LEAST_RUNNER_UP = 0.03  # The confidence below which a value is not worth a reviewer's look.


def read_terms(text: DocumentText, facts: ExtractionFacts | None = None) -> Terms:
    """Read all fields of a contract, or the `in_addenda` fields of an addendum. Other documents have none.

    If the file also holds a covering letter or amendments, only the contract is read.
    """
    parts = find_parts(text)
    own = next((part for part in parts if part.kind is PartKind.CONTRACT), None)
    if own is None or not (scan := ContractScan(text_of(own, text))).is_contract:
        return _read(ContractScan(text), facts)
    terms = moved(_read(scan, facts), own.start)
    titles = tuple(part.title for part in parts if part.kind is PartKind.AMENDMENT)
    amended = [Caution(doubt=Doubt.AMENDMENT, spans=titles)] if titles else []
    return terms.model_copy(update={"parts": parts, "cautions": (*amended, *terms.cautions)})


def _read(scan: ContractScan, facts: ExtractionFacts | None) -> Terms:
    form, doubts = scan.title.form, tuple(cautions.of_extraction(facts))
    if form not in (DocumentForm.CONTRACT, DocumentForm.ADDENDUM):
        return Terms(document_form=form, language=scan.language, cautions=doubts)

    found = {field.name: each for field in _FIELDS if (each := field.found_in(scan))}
    if facts and facts.unread_pages:  # A clause that was not found may be on those pages, so it is unknown.
        found = {
            name: each
            for name, each in found.items()
            if each.value or fields.BY_NAME[name].kind is not CLAUSE
        }
    tax_ids = scan.once(find_tax_ids)
    return Terms(
        **{name: each.value for name, each in found.items()},
        document_form=form,
        language=scan.language,
        parties=scan.once(parties_with_details),
        evidence={name: tuple(map(scan.span, each.places)) for name, each in found.items() if each.places},
        confidence={name: each.confidence for name, each in found.items() if each.confidence is not None},
        runners_up={field.name: others for field in _FIELDS if (others := _runners_up(scan, field))},
        derived=tuple(name for name, each in found.items() if each.derived),
        conflicts=tuple(_conflicts(scan, found)),
        cautions=(*doubts, *cautions.of_text(scan, tax_ids)),
    )


def _runners_up(scan: ContractScan, field: Field[Any]) -> tuple[RunnerUp, ...]:
    chosen = field.found_in(scan)
    return tuple(
        RunnerUp(value=str(other.value), confidence=confidence, spans=tuple(map(scan.span, other.places)))
        for other in (field.ranked(scan) if scan.is_contract or field.in_addenda else ())
        if (confidence := other.confidence or 0) >= _LEAST_RUNNER_UP
        and not (chosen and chosen.value == other.value)
    )[:_MOST_RUNNERS_UP]


def _conflicts(scan: Scan, found: dict[str, Found[Any]]) -> Iterator[Conflict]:
    for field, chosen in found.items():
        if chosen.rivals:
            values, places = zip((chosen.value, chosen.places[0]), *chosen.rivals[:4], strict=True)
            yield Conflict(field=field, values=tuple(map(str, values)), spans=tuple(map(scan.span, places)))
