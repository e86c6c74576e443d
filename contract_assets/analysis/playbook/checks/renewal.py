"""Checks on automatic renewal, with the last day to stop it."""

from collections.abc import Iterator
from datetime import date

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.language.scan import Place


def _renewal(contract: Contract) -> tuple[Place, ...]:
    spans = contract.terms.evidence.get("auto_renewal", ()) if contract.terms.auto_renewal else ()
    places = [contract.sentence_at(span.end - 1) or Place(span.start, span.end) for span in spans[:1]]
    statements = [*filter(None, (contract.reading.at(place.start) for place in places))]
    statements += [
        s for s in contract.reading.saying("renews") if not s.has("does_not_renew", "renews_by_agreement")
    ]
    # A deadline for the work may also be «продлён автоматически».
    return tuple(s.place for s in statements if not s.has("work_period"))[:1]


def _last_day_for_notice(contract: Contract) -> date | None:
    """The last day to stop a renewal, counted in the notice's own unit. None for working days."""
    terms = contract.terms
    if not terms.end_date or terms.end_date.year < 1900:
        return None
    for span in terms.evidence.get("renewal_notice_days", ()):
        for length in contract.durations(Place(span.start, span.end)):
            if last_day := length.before(terms.end_date):
                return last_day
    return None


@check()
def auto_renewal(contract: Contract) -> Iterator[Hit]:
    if places := _renewal(contract):
        yield Hit(places)


@check("last_day", "ends")
def renewal_notice_date(contract: Contract) -> Iterator[Hit]:
    if (places := _renewal(contract)) and (last_day := _last_day_for_notice(contract)):
        yield Hit(places, values={"last_day": last_day, "ends": contract.terms.end_date or ""})
