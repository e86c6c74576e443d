"""Whether a document's 03/04/2026 has the day or the month first, judged by the document's own evidence."""

from collections import Counter
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from contract_assets.language import vocabulary
from contract_assets.language.months import month_number
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.scan import Scan

_IS_DAY_FIRST_IN = {
    word: key == "day_first"
    for key in ("day_first", "month_first")
    for word in vocabulary.words("dates", key)
}
_PLACE = lazy(rf"(?<![a-z]){any_of(_IS_DAY_FIRST_IN)}(?![a-z])")
_LAW = lazy(r"laws?\b")
_FORMAT = lazy(r"dd[/-]mm[/-]yy|mm[/-]dd[/-]yy")
_IN_FIGURES = lazy(r"(?<![\d./-])(\d\d?)([/-])(\d\d?)\2(?:(?:19|20)\d\d|\d\d)(?![\d/-])")
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = lazy(r" (?:19|20)\d\d\b")
_DAY_AND_MONTH = lazy(rf"\b(?:{_DAY} (?P<second>[a-z]+)|(?P<first>[a-z]+)\.? {_DAY}),?$")
_MAJORITY = 3  # One order must have this many times the evidence of the other.

_known: WeakKeyDictionary[Scan, bool | None] = WeakKeyDictionary()


def is_day_first(scan: Scan) -> bool | None:
    """Whether the text's dates put the day first. None if the evidence is missing or divided."""
    if scan not in _known:
        votes = next(filter(None, map(Counter, _evidence(scan.folded))), Counter[bool]())
        clear = (order for order, count in votes.items() if count >= _MAJORITY * votes[not order])
        _known[scan] = next(clear, None)
    return _known[scan]


def order_shown_by(first: int, second: int) -> bool | None:
    """Whether the day comes first, if only one of a date's two numbers can be a month."""
    return first > 12 if (first > 12) != (second > 12) else None


def _evidence(folded: str) -> Iterator[Iterable[bool]]:
    """Votes for day-first (True) or month-first (False), by kind of evidence, the strongest first."""
    yield (stated.startswith("dd") for stated in _FORMAT.findall(folded))
    shown = (order_shown_by(int(day[1]), int(day[3])) for day in _IN_FIGURES.finditer(folded))
    yield (order for order in shown if order is not None)
    # A governing law counts once, however often it is named.
    laws = (_PLACE.search(folded, max(law.start() - 10, 0), law.end() + 40) for law in _LAW.finditer(folded))
    yield [*{_IS_DAY_FIRST_IN[place[0]] for place in laws if place}, *_written_out(folded)]
    yield (_IS_DAY_FIRST_IN[place] for place in _PLACE.findall(folded))


def _written_out(folded: str) -> Iterator[bool]:
    """A vote for each date like "5 March 2026" or "March 5, 2026". "The 5th day of March" gives none."""
    for year in _YEAR.finditer(folded):
        said = _DAY_AND_MONTH.search(folded, max(year.start() - 18, 0), year.start())
        if said and month_number(said["first"] or said["second"]):
            yield bool(said["second"])
