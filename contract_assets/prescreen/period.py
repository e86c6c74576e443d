"""When a contract takes effect and when its term ends."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache, cached_property, partial

from dateutil.relativedelta import relativedelta

from contract_assets.language.dates import (
    ORDINALS,
    DateMention,
    DayOfYear,
    dates_near,
    find_dates,
    find_days_of_year,
    has_ambiguous_date,
)
from contract_assets.language.durations import Duration, Unit, find_durations
from contract_assets.language.months import month_number
from contract_assets.language.scan import Found, Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen import period_wording as says
from contract_assets.prescreen.contract_date import NOT_OUR_DATE
from contract_assets.prescreen.models import ContractType

_MOST_CLAUSES = 60
_ENDS_WHEN_PERFORMED = (ContractType.SERVICES, ContractType.LOAN)
_WITH_OWN_TERM = (ContractType.LEASE, ContractType.LICENCE, ContractType.EMPLOYMENT, *_ENDS_WHEN_PERFORMED)


class Period:
    """A contract's `start` and `end`. It starts on `made`, the day of signing, unless it says otherwise."""

    def __init__(self, scan: Scan, made: Found[date] | None, contract_type: ContractType | None) -> None:
        self._scan, self._made, self._type = scan, made, contract_type
        self._dates = cache(partial(find_dates, scan))  # A clause is read for the start and for the end.
        self._own = _clauses(scan, says.TERM_STEMS, says.CONTRACT_TERM)
        self.start = self._start()
        self.end = self._end(self._own)
        if not self.end and not (contract_type in _ENDS_WHEN_PERFORMED and self._said(says.OPEN_ENDED)):
            self.end = self._end(self._borrowed)

    @cached_property
    def _borrowed(self) -> list[Place]:
        """The term of the lease, licence or job itself, which stands in when the contract states none."""
        if self._type not in _WITH_OWN_TERM:
            return []
        return _clauses(self._scan, says.SUBJECT_TERM_STEMS, says.SUBJECT_TERM)

    def _said(self, wording: Wording) -> Place | None:
        said = next(filter(None, (self._scan.search(wording, *clause) for clause in self._own)), None)
        return place_of(said) if said else None

    def _start(self) -> Found[date] | None:
        scan, made = self._scan, self._made
        if stated := [*_defined_start(scan), *self._starts(self._own)]:
            return _first_of(stated)
        if self._said(says.DEFERRED) or any(has_ambiguous_date(scan, *clause) for clause in self._own):
            return None
        if on_signing := self._said(says.ON_SIGNING):
            return Found(made.value, (*made.places, on_signing)) if made else None
        if borrowed := next(self._starts(self._borrowed), None):
            return borrowed
        return None if scan.language != "en" and self._said(says.ON_AN_EVENT) else made

    def _starts(self, clauses: list[Place]) -> Iterator[Found[date]]:
        scan = self._scan
        for clause in clauses:
            reach_back = scan.search(says.REACHES_BACK, *clause)
            for day in self._dates(clause.start, reach_back.start() if reach_back else clause.end):
                if scan.before(says.FROM, day.start, clause.start) or scan.match(says.RANGE_GOES_ON, day.end):
                    yield day.found
                    break
                if first := _start_sharing_year(scan, clause, day):
                    yield first
                    break

    def _end(self, clauses: list[Place]) -> Found[date] | None:
        ends: list[Found[date]] = []
        for clause in clauses:
            renewal = self._scan.search(says.AFTER_THE_TERM, *clause)
            term = Place(clause.start, renewal.start() if renewal else clause.end)
            if end := self._stated_end(term) or (None if ends else self._derived_end(term)):
                ends.append(end)
        stated = [end for end in ends if not end.derived]
        # A long English contract dates many things after its term's first clause.
        if stated and (stated[0] is ends[0] or self._scan.language != "en"):
            return _first_of(stated)
        return ends[0] if ends else None

    def _stated_end(self, term: Place) -> Found[date] | None:
        scan, start = self._scan, self.start
        for day in self._dates(*term):
            if scan.before(says.UNTIL, day.start, term.start) and not (start and day.value == start.value):
                return day.found
        if said := scan.search(says.YEAR_END, *term):
            year = int(said[1]) if said[1] else start.value.year if start else None
            return Found(date(year, 12, 31), (place_of(said),), derived=True) if year else None
        if (said := scan.search(says.MONTH_END, *term)) and (month := month_number(said[1])):
            last = date(int(said[2]), month, 1) + relativedelta(day=31)
            return Found(last, (place_of(said),), derived=True)
        return _end_sharing_year(scan, term, start) if start else None

    def _derived_end(self, term: Place) -> Found[date] | None:
        scan, made = self._scan, self._made
        length = _length(scan, term)
        origin = self._origin(term, length) if length else None
        if not (length and origin and (last := length.after(origin.value))):
            return None
        # A term that opens on a stated first of the month closes on a month's last day.
        opens_month = origin.value.day == 1 and origin.places[:1] != (made.places[:1] if made else ())
        last -= timedelta(days=opens_month and scan.language != "en")
        return Found(last, (Place(term.start, length.end), *origin.places), derived=True)

    def _origin(self, term: Place, length: Duration) -> Found[date] | None:
        """The day from which a length is counted; None when that is an undated event."""
        scan = self._scan
        if not (counted := scan.match(says.COUNTED_FROM, length.end, term.end)):
            is_undated = scan.search(says.BEGINS_ON_AN_EVENT, *term) and not self._dates(*term)
            return None if is_undated else self.start
        if days := find_dates(scan, counted.end(), counted.end() + 12):
            return days[0].found
        if not scan.match(says.THE_START, counted.end()):
            return None
        return self._made if self._made and scan.match(says.THE_SIGNING, counted.end()) else self.start


def _clauses(scan: Scan, stems: Stems, wording: Wording) -> list[Place]:
    """The sentences about a term, each from the words that open the subject."""
    found = []
    for sentence in scan.sentences_with(stems):
        said = scan.search(wording, *sentence)
        if not said or scan.search(says.OTHER_SUBJECT, sentence.start, said.end()):
            continue
        if not (scan.match(says.ITS_TERM, said.start()) and scan.before(says.HAS_A_TERM_TOO, sentence.start)):
            turn = scan.search(says.TURNS_AWAY, said.end(), sentence.end)
            found.append(Place(said.start(), turn.start() if turn else _end_of_thought(scan, sentence)))
        if len(found) == _MOST_CLAUSES:
            break
    return found


def _end_of_thought(scan: Scan, sentence: Place) -> int:
    """Where a sentence ends, with up to two more that continue it without a subject of their own."""
    for _ in range(2):
        if not scan.match(says.GOES_ON, sentence.end + 1):
            break
        sentence = scan.sentence(sentence.end + 1)
    return sentence.end


def _defined_start(scan: Scan) -> Iterator[Found[date]]:
    """March 1, 2026 (the "Effective Date"), and "Effective Date" means March 1, 2026."""
    for day in dates_near(scan, says.EFFECTIVE_STEMS, 90, 70):
        named = scan.match(says.NAMED_EFFECTIVE, day.end) or scan.before(says.EFFECTIVE_IS, day.start)
        if named and not scan.before(NOT_OUR_DATE, day.start):
            yield day.found
            return


def _length(scan: Scan, term: Place) -> Duration | None:
    """The first length that is the term's, and not a notice period's."""
    lengths = sorted([*find_durations(scan, *term), *_anniversaries(scan, term)], key=lambda d: d.start)
    for length in lengths:
        is_capped = "но не" in scan.folded[slice(*term)]  # «до исполнения, но не более года»
        if scan.search(says.OPEN_ENDED, term.start, length.start) and not is_capped:
            return None
        if scan.before(says.LASTS, length.start, term.start) and not scan.match(says.IS_NOTICE, length.end):
            return length
    return None


def _anniversaries(scan: Scan, term: Place) -> Iterator[Duration]:
    for match in scan.every(says.ANNIVERSARY, *term):
        if years := int(match[1]) if match[1].isdigit() else ORDINALS.get(match[1]):
            yield Duration(years, Unit.YEAR, *match.span())


def _first_of(found: Sequence[Found[date]]) -> Found[date]:
    """The first date, with any different ones as its rivals."""
    rivals = {other.value: other.places[0] for other in reversed(found) if other.value != found[0].value}
    return Found(found[0].value, found[0].places, rivals=tuple(rivals.items()))


def _start_sharing_year(scan: Scan, clause: Place, end: DateMention) -> Found[date] | None:
    """A start that takes its year from the end. «С 1 ноября по 31 марта 2028 года» starts in 2027."""
    if not scan.before(says.UNTIL, end.start, clause.start):
        return None
    days = [
        day
        for day in find_days_of_year(scan, clause.start, end.start)
        if scan.before(says.FROM, day.start, clause.start) or scan.folded[day.end : end.start].strip() == "-"
    ]
    if not days and (said := scan.before(says.FROM_IN_FIGURES, end.start, clause.start)):
        days = [DayOfYear(int(said["month"] or end.value.month), int(said["day"]), *said.span())]
        if not said["month"] and days[0].day > end.value.day:
            return None
    for day in days[-1:]:
        crosses_new_year = (day.month, day.day) > (end.value.month, end.value.day)
        if first := day.in_year(end.value.year - crosses_new_year):
            return Found(first, (Place(day.start, end.end),))
    return None


def _end_sharing_year(scan: Scan, term: Place, start: Found[date]) -> Found[date] | None:
    """An end that takes its year from the start: "from 1 March 2027 to 30 September"."""
    first = start.value
    if not (term.start <= start.places[0].start < term.end or scan.search(says.OF_THIS_YEAR, *term)):
        return None
    for day in find_days_of_year(scan, *term):
        if not scan.before(says.UNTIL, day.start, term.start):
            continue
        if said := scan.match(says.OF_THIS_YEAR, day.end):
            last = day.in_year(first.year)
        elif term.start <= start.places[0].start < day.start and (said := scan.match(says.STOPS, day.end)):
            last = day.in_year(first.year + ((day.month, day.day) <= (first.month, first.day)))
        else:
            continue
        return Found(last, (Place(day.start, said.end()), *start.places), derived=True) if last else None
    return None
