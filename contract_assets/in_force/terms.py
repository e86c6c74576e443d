"""Lays a contract's amendments over its corrected terms: the periods of its life, and the terms on a day."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from pydantic import TypeAdapter

from contract_assets.amendments.conformed import PARTIES, Conformed, Sourced
from contract_assets.amendments.models import Action, Reading
from contract_assets.analysis.kinds import Kind
from contract_assets.in_force.changes import OF_CONTRACTS, day_of
from contract_assets.in_force.corrections import RENEWAL_MONTHS, Correction, type_of, with_values
from contract_assets.in_force.life import Life
from contract_assets.in_force.models import (
    TERMINATED_ON,
    InForce,
    Period,
    Renewal,
    TermInForce,
    TermSource,
)
from contract_assets.in_force.overtaken import overtaken
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import PrescreenResult, Terms
from contract_assets.prescreen.values import DocumentForm, Party

_PARTIES = TypeAdapter(tuple[Party, ...])
_NAMES = tuple(name for name in fields.BY_NAME if name != "amount_matches_words")


def is_contract(kind: Kind | None, terms: Terms | None, reading: Reading | None) -> bool:
    """False for a side letter, an invoice and the like, and for an addendum whatever its title."""
    if not (kind is Kind.CONTRACT and terms) or (reading and reading.relation not in OF_CONTRACTS):
        return False
    return bool(terms.contract_type) or terms.document_form in (None, DocumentForm.CONTRACT)


def conformed_by_day(
    document_id: str, text: DocumentText, own: Terms, changes: Sequence[Sourced]
) -> dict[date, Conformed]:
    """The contract as amended from each day on which one of the changes, given in order, takes effect."""
    from contract_assets.amendments.applying import conform_each

    days = sorted(set(map(day_of, changes)))
    selections = ([each for each in changes if day_of(each) <= day] for day in days)
    return dict(zip(days, conform_each(document_id, text, own, selections), strict=True))


def periods_of(
    own: PrescreenResult, corrections: Sequence[Correction], texts: Mapping[date, Conformed]
) -> list[Period]:
    """Cut all time at each day from which the contract reads differently. `own` are its corrected terms."""
    cuts, periods = sorted({date.min, *texts}), []
    # A termination is known before its day comes, and shortens the term that then runs.
    ended = _termination(texts[cuts[-1]]) if texts else {}
    for first, following in zip(cuts, [*cuts[1:], None], strict=True):
        held = (_amended(texts[first]) if first in texts else {}) | ended
        last = following - timedelta(1) if following else date.max
        renewal, gone = _renewal(own, corrections, held), overtaken(texts[first]) if first in texts else ()
        periods.append(Period(first=first, last=last, amended=held, renewal=renewal, overtaken=gone))
    return periods


def _amended(conformed: Conformed) -> dict[str, TermInForce]:
    return {
        name: TermInForce(
            value=(_PARTIES if name == PARTIES else type_of(name)).dump_python(term.value, mode="json"),
            document=term.document,
            spans=term.spans,
            source=TermSource.AMENDMENT,
            since=conformed.outcomes[term.change].change.effective,
        )
        for name, term in conformed.terms.items()
        if name in _NAMES or name == PARTIES
    }


def _termination(conformed: Conformed) -> dict[str, TermInForce]:
    for document, change, problem, _ in conformed.outcomes:
        if change.action is Action.TERMINATE and (day := change.effective) and not problem:
            term = TermInForce(
                value=day.isoformat(),
                document=document,
                spans=change.spans,
                source=TermSource.AMENDMENT,
                since=day,
            )
            return {TERMINATED_ON: term}
    return {}


def with_amendments(own: PrescreenResult, amended: Mapping[str, TermInForce]) -> PrescreenResult:
    """The corrected terms with the amended values. Those have no evidence here: it is in another text."""
    if PARTIES in amended:
        own = own.model_copy(update={PARTIES: _PARTIES.validate_python(amended[PARTIES].value)})
    return with_values(own, {name: term.value for name, term in amended.items()}, {}) if amended else own


def in_force_on(
    day: date, document_id: str, own: PrescreenResult, corrections: Sequence[Correction], period: Period
) -> InForce:
    """The terms in force on a day of this period. `own` are the contract's corrected terms."""
    values, by_people = own.model_dump(mode="json", include=set(_NAMES)), {c.field for c in corrections}
    terms = {
        name: TermInForce(
            value=values[name],
            document=document_id,
            spans=own.evidence.get(name, ()),
            source=TermSource.CORRECTION if name in by_people else TermSource.CONTRACT,
        )
        for name in _NAMES
    }
    life = Life.of(with_amendments(own, period.amended), period)
    return InForce(
        on=day,
        status=life.status(day),
        until=life.until(day),
        renewal=period.renewal,
        terms=terms | period.amended,
    )


def _renewal(
    own: Terms, corrections: Sequence[Correction], amended: Mapping[str, TermInForce]
) -> Renewal | None:
    changed = amended.get("auto_renewal")
    if not (changed.value if changed else own.auto_renewal):
        return None
    from contract_assets.in_force.renewal import read_renewal

    renewal = read_renewal(changed.spans if changed else own.evidence.get("auto_renewal", ()), own)
    given = next((each for each in corrections if each.field == RENEWAL_MONTHS), None)
    return (
        renewal.model_copy(update={"months": given.value, "days": None}) if given and not changed else renewal
    )
