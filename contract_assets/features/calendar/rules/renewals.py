"""The deadlines that follow from a contract's terms: its end, and the last day to stop its renewal."""

from collections.abc import Iterator
from typing import Any

from contract_assets.features.calendar.rules.lengths import lengths
from contract_assets.features.calendar.rules.models import (
    EACH_PARTY,
    Base,
    Duty,
    Nature,
    Proposal,
    Rhythm,
    quotes,
)
from contract_assets.features.calendar.rules.sentence import Sentence
from contract_assets.in_force.life import Life
from contract_assets.in_force.renewal import is_indefinite
from contract_assets.language.durations import Unit, find_durations
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import Span
from contract_assets.prescreen.models import Terms

_EITHER = Wording(r"сторон|бак[оі]|бок|part(?:y|ies)")
_LASTS = Wording(
    ru=r"(?:договор|соглашение|контракт)\b[^;]{0,120}(?:действует|заключ\w+)[^;,]{0,30} $"
    r"|срок (?:действия (?:настоящего )?(?:договора|соглашения)|аренды)[^;,]{0,30} $",
    be=r"дагавор[^;]{0,120}дзейнічае[^;,]{0,30} $",
    en=r"(?:agreement|term)\b[^;]{0,100}(?:continue|remain in|shall be|expire)[^;,]{0,50} $",
)
_WHAT = {
    "en": ("The term ends", "Last day for notice that stops the renewal"),
    "ru": ("Истекает срок договора", "Последний день для отказа от продления"),
    "be": ("Заканчваецца тэрмін дагавора", "Апошні дзень для адмовы ад падаўжэння"),
}
_ROLLS = ("rhythm", "base", "months", "days", "date", "ends")
_NOTICE = ("offset", "unit", "opens", "opens_unit")


def from_terms(scan: Scan, terms: Terms, life: Life) -> Iterator[Proposal]:
    """Both come back with each renewal."""
    expiry, notice = _WHAT.get(terms.language or "en", _WHAT["en"])
    end, renewal = quotes(terms.evidence.get("end_date", ())), life.renewal
    months = renewal.months if renewal and (renewal.months or 0) <= 120 else None
    days = renewal.days if renewal else None
    rolling: dict[str, Any] = {"rhythm": Rhythm.RECURRING, "base": Base.DATE, "months": months, "days": days}
    if terms.end_date:
        fields = {"date": terms.end_date, **(rolling | {"ends": life.last_day} if months or days else {})}
        duty = Duty(nature=Nature.EXPIRY, what=expiry).model_copy(update=fields)
        yield Proposal(
            key=duty.nature, duty=duty, evidence={"what": end}, follows=_ROLLS, renews=bool(renewal)
        )
    if not renewal:
        return
    said, noticed = terms.evidence.get("auto_renewal", ()), terms.evidence.get("renewal_notice_days", ())
    places = [Place(span.start, span.end) for span in said] + [scan.sentence(span.start) for span in noticed]
    fields, when = _notice(scan, terms.renewal_notice_days, noticed)
    fields |= {"date": terms.end_date} | ({} if renewal.once or is_indefinite(said) else rolling)
    is_mutual = any(scan.search(_EITHER, *place) for place in places)
    duty = Duty(nature=Nature.RENEWAL, what=notice, debtor=EACH_PARTY if is_mutual else None)
    yield Proposal(
        key=duty.nature,
        duty=duty.model_copy(update=fields),
        evidence={"what": quotes(said), "when": quotes(when), "date": end},
        follows=(*_ROLLS, *_NOTICE),
        renews=True,
    )


def undated_term(scan: Scan, sentence: Place) -> tuple[Duty, Place] | None:
    """The end of a term that has a length but no first day. It gets its date when that day is recorded."""
    for length in find_durations(scan, *sentence):
        if length.months and scan.search(_LASTS, max(sentence.start, length.start - 200), length.start):
            duty = Duty(nature=Nature.EXPIRY, rhythm=Rhythm.EVENT, offset=length.number, unit=length.unit)
            return duty, length.place
    return None


def _notice(scan: Scan, days: int | None, spans: tuple[Span, ...]) -> tuple[dict[str, Any], tuple[Span, ...]]:
    """The notice period as a duty's fields, with its words. Of a window, the last day counts.

    The document's own unit is used where it can be found, since a count of days is approximate.
    """
    for span in spans:
        for length in find_durations(scan, span.start, span.end):
            # Terms stored by the first release count a working day as one day.
            if length.days == days or (length.unit is Unit.WORKING_DAY and length.number == days):
                for duty, place, *_ in lengths(Sentence(scan, *scan.sentence(span.start))):
                    if (duty.opens or 0) < 0 and place.start <= length.start < place.end:
                        return {name: getattr(duty, name) for name in _NOTICE}, (scan.span(place),)
                return {"offset": -length.number, "unit": length.unit}, spans
    return {"offset": None if days is None or days > 999 else -days}, spans
