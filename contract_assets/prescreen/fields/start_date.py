"""The day on which the contract takes effect."""

from collections.abc import Iterator
from datetime import date

from contract_assets.language.dates import (
    DateMention,
    DayOfYear,
    dates_near,
    find_dates,
    find_days_of_year,
    has_ambiguous_date,
)
from contract_assets.language.scan import Found, Place, Scan, Stems, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import contract_date, contract_type
from contract_assets.prescreen.period import (
    HOUR,
    UNTIL,
    first_of,
    own_clauses,
    stated_in_term,
    subject_clauses,
)
from contract_assets.prescreen.value_kinds import DATE, Label

# The words just before a first day: «с», "commencing on".
_FROM = Wording(
    ru=rf"\b(?:со?|в силу|в действие|начиная с|начинается|действовать|но не ранее){HOUR}|"
    r"начал[оа]м?\b[^\d]{0,50}"
    r"|(?:юридическую|законную|обретает) силу|дат(?:а|ой) вступления (?:(?!\b(?:до|по)\b)\D){0,60}"
    r"|к (?:работе|исполнению[^\d]{0,40})|перв\w+ (?:день|днём) [^\d]{0,50}",
    be=r"\b(?:з|у сілу)",
    en=r"(?:commenc\w+|begin\w*|start\w*|effective|effect"
    r"|force)(?: (?:effective|on|as of|from|as from|upon|with|the|this|at|date))*"
    r"|\b(?:from|between)(?: the)?",
    frame=r"...[ ,:|-]+$",
)
_RANGE_GOES_ON = Wording(r" ?- ?\"?\d")  # «10.03.2026 – 09.03.2027»
# «с 1 по 31 мая 2026 года», «с 01.03 по 31.05.2026», "from the 1st to the 30th of June 2026".
_DAY_IN_FIGURES = r"\"?(?P<day>\d\d?)(?:\"|st|nd|rd|th)?(?:[ .](?P<month>\d\d?)\.?)?"
_FROM_IN_FIGURES = Wording(
    rf"\b(?:[сз]|from(?: the)?) {_DAY_IN_FIGURES} (?:по|до|па|да|to|until|through)(?: the)? $"
)
_ON_SIGNING = Wording(
    ru=r"(?:со?|в|после) (?:момента?|даты|дня|день)? ?(?:его |её )?(?:подписания|заключения)"
    r"|с даты,? указанной",
    be=r"з (?:моманту|даты|дня) (?:яго )?(?:падпісання|заключэння)",
    en=r"(?:date of|upon) (?:its )?(?:signing|signature|execution)",
)
_ON_AN_EVENT = Wording(
    r"в силу (?:со?|после) (?:момента |даты |дня )?(?:его )?(?:государственной регистрации|получения"
    r"|одобрения|наступления)"
)
_DEFERRED = Wording(r"вступает в силу (?:через|по истечении|спустя) ")
# «…и распространяется на отношения с 1 января»: that is not the day on which it takes effect.
_REACHES_BACK = Wording(ru="распространя(?!ется на период)|применя[ею]тся к", be="распаўсюджва")
_EFFECTIVE_STEMS = Stems(en="effective date,commencement date,start date")
_EFFECTIVE = r"(?:effective|commencement|start) date"
_NAMED_EFFECTIVE = Wording(rf"[ ,]*\([^()]{{0,45}}?(?<!closing )(?<!amendment ){_EFFECTIVE}")
_EFFECTIVE_IS = Wording(
    rf"{_EFFECTIVE}\"?\)?(?: (?:of|for) (?:this|the) (?:agreement|contract))?"
    r"(?:[ ,:|-]+(?:shall|will|means?|be|is|of|the|as|this))*[ ,:|-]+$"
)


def read(scan: ContractScan) -> Found[date] | None:
    """The stated effective date, or else the contract's own date. None if it starts on an undated event."""
    clauses, made = own_clauses(scan), contract_date.FIELD.found_in(scan)
    if stated := [*_defined_start(scan), *_starts(scan, clauses)]:
        return first_of(stated)
    if stated_in_term(scan, _DEFERRED) or any(has_ambiguous_date(scan, *clause) for clause in clauses):
        return None
    if on_signing := stated_in_term(scan, _ON_SIGNING):
        return Found(made.value, (*made.places, on_signing)) if made else None
    if of_subject := next(_starts(scan, subject_clauses(scan, contract_type.FIELD.found_in(scan))), None):
        return of_subject
    return None if scan.language != "en" and stated_in_term(scan, _ON_AN_EVENT) else made


def _starts(scan: ContractScan, clauses: list[Place]) -> Iterator[Found[date]]:
    """The first day that each clause gives as the beginning of a period."""
    for clause in clauses:
        reach_back = scan.search(_REACHES_BACK, *clause)
        for day in scan.once(find_dates, clause.start, reach_back.start() if reach_back else clause.end):
            is_start = scan.before(_FROM, day.start, clause.start) or scan.match(_RANGE_GOES_ON, day.end)
            if first := day.found if is_start else _start_sharing_year(scan, clause, day):
                yield first
                break


def _defined_start(scan: Scan) -> Iterator[Found[date]]:
    """The date that an English contract defines as its "Effective Date" or the like."""
    for day in dates_near(scan, _EFFECTIVE_STEMS, 90, 70):
        named = scan.match(_NAMED_EFFECTIVE, day.end) or scan.before(_EFFECTIVE_IS, day.start)
        if named and not scan.before(contract_date.NOT_OUR_DATE, day.start):
            yield day.found
            return


def _start_sharing_year(scan: Scan, clause: Place, end: DateMention) -> Found[date] | None:
    """A start that takes its year from the end. «С 1 ноября по 31 марта 2028 года» starts in 2027."""
    if not scan.before(UNTIL, end.start, clause.start):
        return None
    days = [
        day
        for day in find_days_of_year(scan, clause.start, end.start)
        if scan.before(_FROM, day.start, clause.start) or scan.folded[day.end : end.start].strip() == "-"
    ]
    if not days and (said := scan.before(_FROM_IN_FIGURES, end.start, clause.start)):
        days = [DayOfYear(int(said["month"] or end.value.month), int(said["day"]), *said.span())]
        if not said["month"] and days[0].day > end.value.day:
            return None
    for day in days[-1:]:
        crosses_new_year = (day.month, day.day) > (end.value.month, end.value.day)
        if first := day.in_year(end.value.year - crosses_new_year):
            return Found(first, (Place(day.start, end.end),))
    return None


FIELD = Field(
    name="start_date",
    kind=DATE,
    label=Label("Starts", "Начало"),
    read=read,
    position=80,
    noun=Label("start date", "дата начала"),
    in_addenda=True,
    ask_model="the first day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    key=True,
)
