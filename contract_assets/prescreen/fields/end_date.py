"""The last day of the contract's first term, as stated or computed from its length."""

from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from contract_assets.language.dates import ORDINALS, find_dates, find_days_of_year
from contract_assets.language.durations import Duration, Unit, find_durations
from contract_assets.language.months import month_number
from contract_assets.language.scan import Found, Place, Scan, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import contract_date, contract_type, start_date
from contract_assets.prescreen.period import (
    ENDS_WHEN_PERFORMED,
    UNTIL,
    first_of,
    own_clauses,
    stated_in_term,
    subject_clauses,
)
from contract_assets.prescreen.value_kinds import DATE, Label

_YEAR_END = Wording(
    r"(?:до (?:конца|окончания|истечения)|по 31 декабря|до 31 декабря|да канца"
    r"|по декабрь|(?:в течение|\bна)(?= 20\d\d год)"
    r"|(?:until|through) the end of(?: the)?)"
    r" (?:(?:(?:calendar )?year )?(20\d\d)|текущего|календарного|current calendar|года(?:[.;]|, в котором))"
)
# «до конца июня 2026 года», «по июнь 2026 года».
_MONTH_END = Wording(r"\b(?:до конца|да канца|по) ([а-я]{3,11}) (20\d\d)")
# What follows a last day that has no year: «до 30 июня текущего года», or nothing more about the date.
_OF_THIS_YEAR = Wording(ru=r" (?:текущего|этого|того же) года", en=r" of (?:this|that|the same) year")
_STOPS = Wording(r"(?:st|nd|rd|th)?(?= ?(?:[.;]|$)|,? \(?(?:включительно|уключна|inclusive))")
_OPEN_ENDED = Wording(
    r"до (?:полно|момента|исполнения|выполнения|возврата|дня|даты|окончательн|окончания [а-я]|завершения)"
    r"|бессрочн"
    r"|неопределённ|да (?:поўнага|выканання)",
    en=r"indefinitely|in perpetuity|(?:so|as) long as",
)
_AFTER_THE_TERM = Wording(
    ru=r"продл|пролонг|а в части|оплат|при этом|\bесли\b|а обязательства",
    be="падаўж|працягва",
    en=r"\b(?:renew(?!al)|prolong|extended automatically|automatically (?:be )?(?:renew|extend)"
    r"|may be (?:extended|renewed)|successive)",
)
# The words just before the term's length: «сроком на», "for a period of".
_LASTS = Wording(
    ru=r"(?:в течени[еи]|на срок|сроком(?: на)?|\bна|составляет|равен|действует|до истечения"
    r"|(?<!вступает в силу )(?:по истечении|через)"
    r"|на протяжении|действовать|действителен|действительно|(?:сохраняет|имеет) силу"
    r"|(?:устан[ао]вл|определ)\w+(?: сторонами)?(?: в| равным)?"
    r"|(?:договора|контракта|соглашения|аренды|найма|лизинга|действия)|срок)",
    be=r"на працягу|складае|тэрмінам(?: на)?|\bна|дзейнічае|дагавора|кантракта|арэнды|дзеяння",
    en=r"(?:\bfor|(?:period|term|duration) of|\bbe|\bis|until|expires?|expiring|end(?:s|ing)?|terminat\w+"
    r"|through|term|means?|has|have|lasts?|(?:earlier|later) of:?(?: \(\w\))?)"
    r"(?: (?:an?|the|on|upon|at|in|after|initial|least|of|end|last|date|that|which|is|day|prior to))*",
    frame=r"...[ ,:|-]+$",
)
_IS_NOTICE = Wording(
    ru=r" (?:до|после (?:его )?(?:оконч|прекращ|растор|истеч))",
    en=r"'?s?'? (?:prior|advance|written|notice|before|in advance)",
)
_COUNTED_FROM = Wording(
    ru=r",? (?:начиная |считая )?(?:со?|после(?! чего)|от) (?!возможн|правом|автомат|послед)",
    be=" з ",
    en=r"(?: period| term| anniversary)?(?: \([^()]{0,40}\))?,? (?:from and (?:after|including)|from|after"
    r"|following|of|(?:commencing|beginning|starting|to commence)(?: on| from| upon| with| as of)?) ",
)
_SIGNING = (
    r"(?:(?:момента|даты|дня|моманту) )?(?:его |яго )?(?:подписания|заключения|составления|падпісання"
    r"|заключэння)(?! (?:сторонами )?акта)"
)
_THE_SIGNING = Wording(ru=_SIGNING)
_THE_START = Wording(
    ru=rf"{_SIGNING}|(?:момента|даты|дня) (?:его )?(?:вступления|начала)|(?:его )?вступления"
    r"|(?:его|это(?:й|го)|(?:выше)?(?:указанн|названн)(?:ой|ого)(?: выше)?) (?:даты|дня|момента)"
    r"(?! (?:передачи|получения|поставки|раскрытия))"
    r"|даты,? (?:указанн|приведённ|проставленн)ой (?:(?:в|на) (?:его )?(?:преамбуле|начале|перв"
    r"|титул|загол)|выше)"
    r"|даты (?:настоящего )?(?:договора|соглашения)",
    be=r"\w+ (?:яго )?уступлення|гэтай даты",
    en=r"(?:the |its |such |that |this )?\"?(?:(?:effective|commencement|execution|agreement|start"
    r"|signing) date|date\b(?! (?:on|upon|that|of (?:the )?(?:first|launch|comm|deliv|accept)))"
    r"|execution|signing|signature|day)",
)
_BEGINS_ON_AN_EVENT = Wording(
    en=r"(?:commenc|begin)\w* (?:on|upon) (?:the )?(?:date (?:on|upon) which|launch|first (?:day|commercial)"
    r"|closing|completion)|effective (?:up)?on (?:the |its )?(?:approval|closing|receipt)"
)
_ANNIVERSARY = Wording(
    en=r"\b(\d\d?(?=st|nd|rd|th)|[a-z]+(?= ))(?:st|nd|rd|th)? (?:\([^()]{1,8}\) )?(?:annual )?anniversary"
)


def read(scan: ContractScan) -> Found[date] | None:
    """The end of the contract's own term, or else that of its lease, licence, job, services or loan."""
    if end := _end(scan, own_clauses(scan)):
        return end
    kind = contract_type.FIELD.found_in(scan)
    if kind and kind.value in ENDS_WHEN_PERFORMED and stated_in_term(scan, _OPEN_ENDED):
        return None
    return _end(scan, subject_clauses(scan, kind))


def _end(scan: ContractScan, clauses: list[Place]) -> Found[date] | None:
    start = start_date.FIELD.found_in(scan)
    ends: list[Found[date]] = []
    for clause in clauses:
        renewal = scan.search(_AFTER_THE_TERM, *clause)
        term = Place(clause.start, renewal.start() if renewal else clause.end)
        if end := _stated_end(scan, term, start) or (None if ends else _derived_end(scan, term, start)):
            ends.append(end)
    stated = [end for end in ends if not end.derived]
    # A long English contract gives many later dates, so there only the first clause on the term counts.
    if stated and (stated[0] is ends[0] or scan.language != "en"):
        return first_of(stated)
    return ends[0] if ends else None


def _stated_end(scan: ContractScan, term: Place, start: Found[date] | None) -> Found[date] | None:
    for day in scan.once(find_dates, *term):
        if scan.before(UNTIL, day.start, term.start) and not (start and day.value == start.value):
            return day.found
    if said := scan.search(_YEAR_END, *term):
        year = int(said[1]) if said[1] else start.value.year if start else None
        return Found(date(year, 12, 31), (place_of(said),), derived=True) if year else None
    if (said := scan.search(_MONTH_END, *term)) and (month := month_number(said[1])):
        last = date(int(said[2]), month, 1) + relativedelta(day=31)
        return Found(last, (place_of(said),), derived=True)
    return _end_sharing_year(scan, term, start) if start else None


def _derived_end(scan: ContractScan, term: Place, start: Found[date] | None) -> Found[date] | None:
    """The end computed from the term's length and the day from which that is counted."""
    made, length = contract_date.FIELD.found_in(scan), _length(scan, term)
    origin = _origin(scan, term, length, start) if length else None
    if not (length and origin and (last := length.after(origin.value))):
        return None
    # A term that opens on a stated first of the month closes on a month's last day.
    opens_month = origin.value.day == 1 and origin.places[:1] != (made.places[:1] if made else ())
    last -= timedelta(days=opens_month and scan.language != "en")
    return Found(last, (Place(term.start, length.end), *origin.places), derived=True)


def _origin(
    scan: ContractScan, term: Place, length: Duration, start: Found[date] | None
) -> Found[date] | None:
    """The day from which a length is counted; None when that is an undated event."""
    if not (counted := scan.match(_COUNTED_FROM, length.end, term.end)):
        is_undated = scan.search(_BEGINS_ON_AN_EVENT, *term) and not scan.once(find_dates, *term)
        return None if is_undated else start
    if days := find_dates(scan, counted.end(), counted.end() + 12):
        return days[0].found
    if not scan.match(_THE_START, counted.end()):
        return None
    made = contract_date.FIELD.found_in(scan)
    return made if made and scan.match(_THE_SIGNING, counted.end()) else start


def _length(scan: Scan, term: Place) -> Duration | None:
    """The length of the term: the first duration in the clause that is not a notice period."""
    lengths = sorted([*find_durations(scan, *term), *_anniversaries(scan, term)], key=lambda d: d.start)
    for length in lengths:
        is_capped = "но не" in scan.folded[slice(*term)]  # «до исполнения, но не более года»
        if scan.search(_OPEN_ENDED, term.start, length.start) and not is_capped:
            return None
        if scan.before(_LASTS, length.start, term.start) and not scan.match(_IS_NOTICE, length.end):
            return length
    return None


def _anniversaries(scan: Scan, term: Place) -> Iterator[Duration]:
    for match in scan.every(_ANNIVERSARY, *term):
        if years := int(match[1]) if match[1].isdigit() else ORDINALS.get(match[1]):
            yield Duration(years, Unit.YEAR, *match.span())


def _end_sharing_year(scan: Scan, term: Place, start: Found[date]) -> Found[date] | None:
    """An end that takes its year from the start: "from 1 March 2027 to 30 September"."""
    first = start.value
    if not (term.start <= start.places[0].start < term.end or scan.search(_OF_THIS_YEAR, *term)):
        return None
    for day in find_days_of_year(scan, *term):
        if not scan.before(UNTIL, day.start, term.start):
            continue
        if said := scan.match(_OF_THIS_YEAR, day.end):
            last = day.in_year(first.year)
        elif term.start <= start.places[0].start < day.start and (said := scan.match(_STOPS, day.end)):
            last = day.in_year(first.year + ((day.month, day.day) <= (first.month, first.day)))
        else:
            continue
        return Found(last, (Place(day.start, said.end()), *start.places), derived=True) if last else None
    return None


FIELD = Field(
    name="end_date",
    kind=DATE,
    label=Label("Ends", "Окончание"),
    read=read,
    position=90,
    noun=Label("end date", "дата окончания"),
    in_addenda=True,
    ask_model="the last day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    sort_label=Label("Ending first", "По окончанию"),
    key=True,
)
