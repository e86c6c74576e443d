"""The day on which an amendment was made, and the days from which its changes hold."""

from datetime import date

from contract_assets.amendments import phrases
from contract_assets.amendments.instructions import Amendment
from contract_assets.language.dates import find_dates
from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Found, Place, Wording
from contract_assets.prescreen.models import Terms

_FROM = Wording(
    r"(?:\b(?:с|со|з)|\beffective|\bwith effect|\bretroactive(?:ly)?|\bas of|\bbeginning|\bcommencing"
    r"|\bstarting"
    r"|\bon and after|\bfrom and after|\beffect|\bforce|\bсилу)"
    r"(?: (?:as|of|on|from|to|the|this|date|at))*[ ,]*$"
)
_ON = Wording(r"\b(?:on|at the close of business on|днём\b[^\d]{0,60}|считать|является|расторгнутым)[ -]*$")
_CITED = Wording(r"(?:\bот|\bад|\bdated(?: as of)?|\bmade(?: as of| on)?) $")
_OF_AN_AUTHORITY = Wording(
    r"(?:доверенност|протокол|приказ|устав|свидетельств|паспорт|выдан|договор|контракт|дагавор)[^,;]{0,60}$"
)
_RETROACTIVE = Wording(r"распространя|применя|возникш|retroactive")
_AN_EVENT = Wording(
    r"регистрации|получения|одобрения|согласия|оплаты"
    r"|\b(?:upon|when|after|following)\b(?! (?:\w+ ){0,2}(?:execution|sign))"
    r"|conditions? precedent|satisf"
)
_DEFINED = Wording(r",? ?\((?:the |hereinafter )?\"(?:\w+ ){0,3}effective date")
_AFTER_SIGNING = Wording(
    r" (?:с|со|после|after|from|following) (?:\w+ ){0,3}(?:подписания|заключения|date|execution|signing)"
)
_SIGNATURE_BLOCK = 1500  # Characters.


def day_made(amendment: Amendment, terms: Terms | None, base_day: date | None) -> Found[date] | None:
    """The prescreen's date, unless it is the base's or stands in the new wording. Then the first other."""
    scan, body = amendment.scan, amendment.body
    if terms and (day := terms.contract_date):
        places = tuple(Place(span.start, span.end) for span in terms.evidence.get("contract_date", ()))
        if not places or (day != base_day and places[0].start < min(body.start, _SIGNATURE_BLOCK // 3)):
            return Found(day, places)
    for mention in find_dates(scan, 0, body.start):
        if mention.value != base_day and not scan.before(_OF_AN_AUTHORITY, mention.start):
            return mention.found
    signed = [
        each
        for each in find_dates(scan, body.end, body.end + _SIGNATURE_BLOCK)
        if not scan.before(_CITED, each.start)
    ]
    if signed and scan.language == "en":
        return max(signed).found
    own = terms and terms.contract_date
    return Found(own, ()) if own and own == base_day and len(find_dates(scan, 0, body.start)) > 1 else None


def general_day(amendment: Amendment, made: Found[date] | None, clauses: list[Place]) -> Found[date] | None:
    """The day from which the whole amendment holds. `clauses` are its sentences that may say so."""
    scan = amendment.scan
    said = [place for place in clauses if amendment.says(phrases.TAKES_EFFECT, place)]
    said.sort(key=lambda place: not amendment.says(_RETROACTIVE, place))
    for place in said:
        if days := [day for day in find_dates(scan, *place) if scan.before(_FROM, day.start)]:
            return days[-1].found
    for day in find_dates(scan, 0, amendment.body.start):
        cue = scan.before(_FROM, day.start)
        is_said = (
            cue
            and not cue[0].startswith(("as of", "с", "з"))
            and (not made or day.start >= made.places[0].start if made and made.places else True)
        )
        is_ours = amendment.says(phrases.ABOUT_ITSELF, Place(scan.sentence(day.start).start, day.start))
        if is_ours and (scan.match(_DEFINED, day.end) or (is_said and not _is_of_base(amendment, day.start))):
            return day.found
    for place in said:
        for length in find_durations(scan, *place):
            if made and scan.match(_AFTER_SIGNING, length.end) and (day_after := length.after(made.value)):
                return Found(day_after, (place, *made.places))
        if amendment.says(_AN_EVENT, place):
            return None
    return made


def own_day(amendment: Amendment, head: Place, *, ends: bool = False) -> Found[date] | None:
    """The day that one instruction gives for itself: «С 1 сентября 2026 г. пункт 2.1 изложить…»."""
    scan = amendment.scan
    for day in find_dates(scan, *head):
        is_quoted = amendment.words[day.end - 1] != scan.folded[day.end - 1]
        is_said = scan.before(_FROM, day.start) or (ends and scan.before(_ON, day.start))
        if is_said and not is_quoted and not scan.before(_CITED, day.start):
            return day.found
    return None


def waits_for_event(amendment: Amendment, head: Place) -> bool:
    """Whether a termination runs from something undated, such as the receipt of the notice."""
    return amendment.says(_AN_EVENT, head) or bool(find_durations(amendment.scan, *head))


def _is_of_base(amendment: Amendment, offset: int) -> bool:
    return bool(amendment.scan.before(_NAMES_THE_BASE, offset))


_NAMES_THE_BASE = Wording(r"(?:agreement|contract|lease),? (?:dated |made )?effective(?: as of| on)? $")
