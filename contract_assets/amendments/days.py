"""The day on which an amendment was made, and the days from which its changes hold."""

from collections.abc import Iterable
from datetime import date

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.instructions import Instruction
from contract_assets.amendments.models import Action
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.durations import find_durations
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Found, Place, Wording
from contract_assets.prescreen.models import Terms

_FILLERS = r"(?: (?:as|of|on|from|to|the|this|date|at|and|after))*[ ,]*$"
_IN_EFFECT = r"effective|effect|retroactive(?:ly)?|beginning|commencing|starting|force"
_FROM = Wording(rf"\b(?:с|со|з|силу|as of|on and after|from and after|{_IN_EFFECT}){_FILLERS}")
_EFFECTIVE = Wording(rf"\b(?:{_IN_EFFECT}){_FILLERS}")
_A_DEADLINE = Wording(r"\b(?:до|позднее|by|than|before|due(?: on)?|into(?: on)?|of|заключ\w+)(?: the)? $")
_OWN_ITEMS = Wording(
    r"\b(?:пункт\w*|пп?\.|sections?|paragraphs?|clauses?) ?(\d[\d., иand]{0,40})(?:настоящ|гэтаг|of this)"
)
_ITEM = lazy(r"\d+(?:\.\d+)*")
_MOVED_TO = Wording(r" на (?=\"?\d)")  # «С 1 сентября на 1 ноября» names the old deadline.
_CITED = Wording(r"(?:\bот|\bад|\bdated(?: as of)?|\bmade(?: as of| on)?) $")
_OF_THE_BASE = Wording(
    r"(?:agreement|contract|lease),? (?:dated |made )?effective(?: as of| on)? $"
    r"|(?:with|having|has|had) an effective date of $"
)
_ENDS_IT = Wording(r"terminat\w+ (?:of )?(?:the|this|our) (?:\w+ ){1,4}effective(?: as of| on)? $")
_SIGNED_ON = Wording(r"\bdated?(?::[ |]*| \|[ |]*)$")
_LABELLED = Wording(r"\b(?:amendment|addendum) (?:effective )?dated?[ :|]*$")
_PAPERS = "доверенност|даверанасц|протокол|приказ|устав|свидетельств|договор|контракт|дагавор"
_OF_ANOTHER_PAPER = Wording(rf"(?:(?:{_PAPERS})[^,;]{{0,40}} (?:от|ад)|выдан[^,;]{{0,60}}) $")
_RETROACTIVE = Wording(r"распространя|применя|возникш|retroactive")
_AN_EVENT = Wording(
    ru=r"регистрации|получения|одобрения|согласия|оплаты",
    en=r"\b(?:upon|when|after|following)\b(?! (?:\w+ ){0,3}(?:execution|sign))|conditions? precedent|satisf",
)
# «С даты подписания акта», "upon the closing": a termination waits for anything but its own signing.
_FROM_AN_EVENT = Wording(
    ru=r"\b(?:(?:с|со|в) (?:даты|дня|момента|день|момент|дату)|после|при) "
    r"(?!(?:\w+ ){0,2}?(?:(?:подписани|заключени|вступлени)\w+)(?! (?:\w+ ){0,2}(?:акт|нов|друг)))(?!этом)",
    en=r"\b(?:as of|on|at) the (?:date|day|time) (?:on which|that|when|of (?!this|its sign|sign|execution))"
    r"|\b(?:as of|on|at) (?:the )?(?:closing|completion)|\bsubject to\b",
)
_DEFINED = Wording(r",? ?\((?:the |hereinafter )?\"(?:\w+ ){0,3}effective date")
_AFTER_SIGNING = Wording(
    r" (?:с|со|после|after|from|following) (?:\w+ ){0,3}(?:подписания|заключения|hereof|execution|signing)"
)
# Lengths in characters.
_TO_AN_EVENT = 80
_HEADING = 500
_SIGNATURE_BLOCK = 1500


def day_made(amendment: Amendment, terms: Terms | None, base: DateMention | None) -> Found[date] | None:
    """The prescreen's date, unless that is the base's or stands in the new wording. Then the first other."""
    scan, body = amendment.scan, amendment.body
    if terms and (day := terms.contract_date):
        places = tuple(Place(span.start, span.end) for span in terms.evidence.get("contract_date", ()))
        if not places or (not (base and day == base.value) and places[0].start < min(body.start, _HEADING)):
            return Found(day, places)
    opening = [
        each
        for each in find_dates(scan, 0, max(body.start, _HEADING // 5))
        if each != base and not scan.before(_OF_ANOTHER_PAPER, each.start)
    ]
    if later := [each for each in opening if not base or each.value > base.value]:
        return later[0].found
    if labelled := [
        each for each in find_dates(scan, 0, _SIGNATURE_BLOCK) if scan.before(_LABELLED, each.start)
    ]:
        return labelled[0].found
    signed = find_dates(scan, body.end, body.end + _SIGNATURE_BLOCK) if scan.language == "en" else []
    if signed := [each for each in signed if scan.before(_SIGNED_ON, each.start)]:
        return max(signed).found
    return next((each.found for each in opening if base and each.value == base.value), None)


def general_day(amendment: Amendment, made: Found[date] | None, clauses: list[Place]) -> Found[date] | None:
    """The day from which the whole amendment holds. `clauses` are its sentences that may say so."""
    scan = amendment.scan
    said = [place for place in clauses if amendment.says(phrases.TAKES_EFFECT, place)]
    said = [
        place
        for place in said
        if amendment.says(phrases.ABOUT_ITSELF, place) and not amendment.says(_OWN_ITEMS, place)
    ]
    said.sort(key=lambda place: not amendment.says(_RETROACTIVE, place))
    for place in said:
        if days := [day for day in find_dates(scan, *place) if _is_its_start(amendment, day)]:
            return days[-1].found
    for day in find_dates(scan, 0, amendment.body.start):
        is_said = scan.before(_EFFECTIVE, day.start) and not scan.before(_OF_THE_BASE, day.start)
        is_ours = amendment.says(phrases.ABOUT_ITSELF, Place(scan.sentence(day.start).start, day.start))
        if is_ours and (is_said or scan.match(_DEFINED, day.end)):
            return day.found
    for place in said:
        if counted := _counted(amendment, place, made):
            return counted
        verb = scan.search(phrases.TAKES_EFFECT, *place)
        if verb and amendment.says(_AN_EVENT, Place(verb.end(), min(place.end, verb.end() + _TO_AN_EVENT))):
            return None
    return made


def days_of_items(amendment: Amendment, clauses: Iterable[Place]) -> dict[str, Found[date] | None]:
    """The days of single items, by their numbers: «Пункт 1 настоящего Соглашения применяется с…»."""
    return {
        item: _stated(amendment, place, ends=False)
        for place in sorted(clauses)
        if (items := amendment.scan.search(_OWN_ITEMS, *place))
        and amendment.says(phrases.TAKES_EFFECT, place)
        for item in _ITEM.findall(items[1])
    }


def day_of(
    amendment: Amendment, instruction: Instruction, action: Action, general: Found[date] | None
) -> Found[date] | None:
    """The day that an instruction or its list gives for itself, or else the general one."""
    head, ends = instruction.head, action is Action.TERMINATE
    own = _stated(amendment, head, ends) or (
        instruction.introduction and _stated(amendment, instruction.introduction, ends)
    )
    if own and action is Action.EXTEND and general and own.value > general.value:
        return general  # The new period begins then, but the end moves at once.
    waits = amendment.says(_AN_EVENT, head) or amendment.says(_FROM_AN_EVENT, head)
    if not own and ends and (waits or find_durations(amendment.scan, *head)):
        return _counted(amendment, head, general)
    return own or general


def _is_its_start(amendment: Amendment, day: DateMention) -> bool:
    scan = amendment.scan
    return bool(scan.before(_FROM, day.start)) and not (
        scan.before(_CITED, day.start) or scan.before(_OF_THE_BASE, day.start)
    )


def _stated(amendment: Amendment, head: Place, ends: bool) -> Found[date] | None:
    scan = amendment.scan
    for day in find_dates(scan, *head):
        is_quoted = amendment.words[day.end - 1] != scan.folded[day.end - 1]
        is_said = scan.before(_FROM, day.start) or (ends and not scan.before(_A_DEADLINE, day.start))
        is_cited = scan.before(_CITED, day.start) or (
            scan.before(_OF_THE_BASE, day.start) and not (ends and scan.before(_ENDS_IT, day.start))
        )
        if is_said and not (is_quoted or is_cited or scan.match(_MOVED_TO, day.end)):
            return day.found
    return None


def _counted(amendment: Amendment, place: Place, made: Found[date] | None) -> Found[date] | None:
    """Reads «через 10 дней после подписания»."""
    for length in find_durations(amendment.scan, *place):
        if made and amendment.scan.match(_AFTER_SIGNING, length.end) and (day := length.after(made.value)):
            return Found(day, (place, *made.places))
    return None
