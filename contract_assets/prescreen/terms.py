"""Reads a document's terms: asks each reader, and gathers the values with their evidence."""

from collections.abc import Iterator
from typing import Any

from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import cautions, clauses
from contract_assets.prescreen.contract_date import read_contract_date
from contract_assets.prescreen.contract_type import read_contract_type
from contract_assets.prescreen.disputes import read_forum, read_governing_law
from contract_assets.prescreen.models import (
    Caution,
    Conflict,
    ContractType,
    DocumentForm,
    Doubt,
    Terms,
)
from contract_assets.prescreen.parties import name_of, read_names, with_details
from contract_assets.prescreen.period import Period
from contract_assets.prescreen.price import read_currency, read_total
from contract_assets.prescreen.renewal import read_renewal
from contract_assets.prescreen.tax_ids import find_tax_ids
from contract_assets.prescreen.title import read_number, read_title
from contract_assets.prescreen.vat import find_vat, read_vat

_Fields = dict[str, Found[Any] | None]


def read_terms(text: DocumentText, facts: ExtractionFacts | None = None) -> Terms:
    """A contract gets every field; an addendum its parties and date; any other document only its form."""
    scan = Scan(text)
    title = read_title(scan)
    doubts = list(cautions.of_reading(facts))
    if title.form not in (DocumentForm.CONTRACT, DocumentForm.ADDENDUM):
        return Terms(document_form=title.form, language=scan.language, cautions=tuple(doubts))

    contract_type = read_contract_type(scan, title) if title.form is DocumentForm.CONTRACT else None
    named, ids = read_names(scan, title), find_tax_ids(scan)
    made = read_contract_date(scan, title, named)
    period = Period(scan, made, contract_type.value if contract_type else None)
    fields: _Fields = {
        "contract_type": contract_type,
        "contract_number": read_number(scan, title),
        "contract_date": made,
        "start_date": period.start,
        "end_date": period.end,
        "governing_law": read_governing_law(scan),
    }
    for field, party in zip(("party_a", "party_b"), named, strict=False):
        fields[field] = Found(name_of(scan, party.name), (party.name,)) if party.name else None
    doubts += cautions.caution(scan, Doubt.BLANKS, cautions.blanks(scan))
    doubts += cautions.caution(scan, Doubt.INVALID_TAX_ID, [n.place for n in ids if not n.valid])
    if period.start and period.end and period.end.value < period.start.value:
        doubts += cautions.caution(scan, Doubt.ENDS_BEFORE_START, period.start.places + period.end.places)
    if contract_type:
        fields |= _clauses(scan, is_complete=not (facts and facts.unread_pages))
        is_risky = any(
            found and found.value for found in map(fields.get, ("has_penalty_clause", "has_arbitration"))
        )
        money, money_doubts = _money(scan, contract_type.value, is_risky)
        fields |= money
        doubts += money_doubts

    found = {field: value for field, value in fields.items() if value is not None}
    return Terms(
        **{field: value.value for field, value in found.items()},
        document_form=title.form,
        language=scan.language,
        parties=with_details(scan, named, ids),
        evidence={
            field: tuple(map(scan.span, value.places)) for field, value in found.items() if value.places
        },
        derived=tuple(field for field, value in found.items() if value.derived),
        conflicts=tuple(_conflicts(scan, found)),
        cautions=tuple(doubts),
    )


def _clauses(scan: Scan, is_complete: bool) -> _Fields:
    renewal, forum = read_renewal(scan), read_forum(scan)
    flags = {
        "has_penalty_clause": clauses.read_penalty(scan),
        "has_termination_clause": clauses.read_termination(scan),
        "has_arbitration": clauses.read_arbitration(scan),
        "auto_renewal": renewal.automatic,
    }
    return {
        # That a clause is absent cannot be said of a text with unread pages.
        **{field: flag for field, flag in flags.items() if flag.value or is_complete},
        "renewal_notice_days": renewal.notice_days,
        "forum_kind": forum,
        "forum": Found(scan.written(*forum.places[0]), forum.places) if forum else None,
    }


def _money(scan: Scan, contract_type: ContractType, is_risky: bool) -> tuple[_Fields, list[Caution]]:
    amounts = find_amounts(scan)
    vat = find_vat(scan, amounts)
    total = read_total(scan, amounts, vat, contract_type)
    fields: _Fields = {
        "currency": read_currency(scan, amounts, total.value if total else None),
        "vat": read_vat(vat, total.value if total else None),
    }
    doubts = list(
        cautions.caution(scan, Doubt.WORDS_DISAGREE, [a.place for a in amounts if a.agrees is False])
    )
    if total:
        rivals = tuple((amount.value, place) for amount, place in total.rivals)
        fields["total_amount"] = Found(total.value.value, total.places, rivals=rivals)
        if total.value.agrees is not None:
            fields["amount_matches_words"] = Found(total.value.agrees, total.places)
        if not is_risky:
            doubts += cautions.of_a_harmless_look(scan, amounts, total.value)
    return fields, doubts


def _conflicts(scan: Scan, found: dict[str, Found[Any]]) -> Iterator[Conflict]:
    for field, chosen in found.items():
        if chosen.rivals:
            values, places = zip((chosen.value, chosen.places[0]), *chosen.rivals[:4], strict=True)
            yield Conflict(field=field, values=tuple(map(str, values)), spans=tuple(map(scan.span, places)))
