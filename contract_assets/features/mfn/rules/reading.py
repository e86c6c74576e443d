"""Reads an MFN clause's parameters, and the investor status that a term needs, with quotes for each."""

import re
from collections import defaultdict
from collections.abc import Iterable

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.features.mfn.rules import wording
from contract_assets.features.mfn.rules.categories import CATEGORY
from contract_assets.features.mfn.rules.models import MFN, Affiliates, Parameters, SizeRule
from contract_assets.features.mfn.rules.pieces import Place, pieces_of, sentences_in, spans_at
from contract_assets.holdings.models import Clause
from contract_assets.language.durations import Duration, Unit, find_durations
from contract_assets.language.frozen import Frozen
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Scan
from contract_assets.language.text import Span

_LONGEST_NUMBER = 12  # Before a clause's title.
STATUSES = tuple(TYPE_WORDS.groupindex)
_STATUS_CATEGORIES = frozenset({"tax", "erisa", "regulatory", "sovereign_immunity"})


class Reading(Frozen):
    parameters: Parameters
    evidence: dict[str, tuple[Span, ...]]  # Quotes by parameter. No entry means that none was found.
    unread: tuple[Span, ...]  # Restrictions that no parameter can express, for a person to judge.


class StatusReading(Frozen):
    statuses: tuple[str, ...]  # Empty when the term looks tied to a status, but names none that we know.
    spans: tuple[Span, ...]


def read_parameters(clause: Clause) -> Reading:
    reader = _Reader(clause)
    return Reading(
        parameters=reader.read(),
        evidence={name: spans_at(clause, places) for name, places in reader.evidence.items()},
        unread=spans_at(clause, sorted(set(reader.unread))),
    )


def read_status(clause: Clause) -> StatusReading | None:
    """The legal or tax status for which a term was granted. None if its wording suggests none."""
    if clause.condition and clause.condition.investor_types:
        return StatusReading(statuses=clause.condition.investor_types, spans=clause.condition.spans)
    if clause.condition and any(part.investor_types for part in clause.condition.parts()):
        return None  # "$50 million or a governmental plan": the condition itself says who may elect.
    cues = [found.span() for found in wording.BECAUSE_OF_STATUS.finditer(clause.wording)]
    named = [found for cue in cues for found in TYPE_WORDS.finditer(clause.wording, *cue)]
    if not named and clause.category in _STATUS_CATEGORIES:
        named = list(TYPE_WORDS.finditer(clause.wording))
    if named:
        statuses = tuple(dict.fromkeys(str(found.lastgroup) for found in named))
        return StatusReading(statuses=statuses, spans=spans_at(clause, [found.span() for found in named]))
    legal = [found.span() for found in wording.LAW_OF_INVESTOR.finditer(clause.wording)]
    if legal or clause.category in _STATUS_CATEGORIES:
        return StatusReading(statuses=(), spans=spans_at(clause, legal) or clause.spans)
    return None


class _Reader:
    def __init__(self, clause: Clause) -> None:
        text = clause.wording
        self._text, self._scan, self._sentences = text, Scan(text), sentences_in(text)
        self._values: dict[str, object] = {}
        self._categories: dict[str, list[str]] = defaultdict(list)
        self.evidence: dict[str, list[Place]] = defaultdict(list)
        self.unread: list[Place] = []
        harmless = [wording.NO_LIMIT]
        harmless += [wording.WHILE_IN_GOOD_STANDING] * clause.traits.lapses_on_default
        harmless += [wording.WHILE_IT_HOLDS] * bool(clause.condition and clause.condition.min_commitment)
        # Words that set nothing themselves, such as "other than".
        self._understood = [found.span() for pattern in harmless for found in pattern.finditer(text)]

    def read(self) -> Parameters:
        text, periods = self._text, []
        for start, end in self._sentences:
            excluding = wording.EXCLUDING.search(text, start, end)
            granted = (start, excluding.start() if excluding else end)
            self._read_grant(*granted)
            self._read_affiliates(start, end)
            periods += self._periods(start, end)
            if excluding:
                self._read_exclusions(excluding, start, end)
        if len({(period.days, period.unit is Unit.WORKING_DAY) for period in periods}) != 1:
            self.unread += [period.place for period in periods]
        elif periods[0].unit is Unit.WORKING_DAY:
            self._set("business_days", periods[0].number, periods[0].place)
        else:
            self._set("days", periods[0].days, periods[0].place)
        self._leave_limits_to_a_person()
        lists = {name: tuple(dict.fromkeys(found)) for name, found in self._categories.items()}
        return Parameters.model_validate(self._values | lists)

    def _leave_limits_to_a_person(self) -> None:
        """Marks as unread any negation, condition, figure or category that no parameter accounts for."""
        text = self._text
        known = [*self._understood, *self.unread, *(p for places in self.evidence.values() for p in places)]
        limits = [found.span() for found in wording.LIMITING.finditer(text)]
        limits += [found.span() for found in CATEGORY.finditer(text) if found.lastgroup != MFN]
        limits += [amount.place for amount in find_amounts(self._scan)]
        loose = [
            first for first, last in limits if not any(start < last and first < end for start, end in known)
        ]
        for sentence in self._sentences:
            if self._says_something_else(*sentence, known):
                self.unread.append(sentence)
                continue
            for start, end in pieces_of(text, wording.NEXT_PHRASE, *sentence):
                if any(start <= offset < end for offset in loose):
                    self.unread.append((start, end))

    def _says_something_else(self, start: int, end: int, known: list[Place]) -> bool:
        """Whether nothing was read of a sentence that is no title, and no word on electing or disclosing."""
        text = self._text
        is_usual = wording.ELECTING.search(text, start, end) or wording.DISCLOSING.search(text, start, end)
        is_title = start < _LONGEST_NUMBER and wording.A_TITLE.fullmatch(text, start, end)
        return not (is_usual or is_title or any(first < end and start < last for first, last in known))

    def _set_size(self, rule: SizeRule, found: re.Match[str], within: Place) -> None:
        if rule is not SizeRule.ANY and wording.REVERSED.search(self._text, within[0], found.end()):
            self.unread.append(within)
        else:
            self._set("size", rule, found.span())

    def _set(self, name: str, value: object, place: Place) -> None:
        if self._values.setdefault(name, value) == value:
            self.evidence[name].append(place)
        else:
            self.unread.append(place)

    def _list(self, name: str, place: Place) -> bool:
        found = list(CATEGORY.finditer(self._text, *place))
        for category in found:
            self._categories[name].append(str(category.lastgroup))
            self.evidence[name].append(category.span())
        return bool(found)

    def _read_grant(self, start: int, end: int) -> None:
        text = self._text
        for rule, pattern in wording.SIZE_GRANTED:
            if found := pattern.search(text, start, end):
                self._set_size(rule, found, (start, end))
                break
        else:
            self.unread += [found.span() for found in wording.ON_SIZE.finditer(text, start, end)]
        if only := wording.ONLY.search(text, start, end):
            self._understood.append((only.start(), only.start("what")))
            if not (self._list("only", only.span("what")) or found):
                self.unread.append(only.span())
        if shared := wording.SAME_STATUS.search(text, start, end):
            self._set("status_carved_out", True, shared.span())
        provisos = (
            found.span() for found in wording.PROVISO.finditer(self._without(self._understood), start, end)
        )
        self.unread += provisos

    def _without(self, places: Iterable[Place]) -> str:
        """The text with these places blanked, so that nothing is found or split within them."""
        text = self._text
        for start, end in places:
            text = text[:start] + "_" * (end - start) + text[end:]
        return text

    def _read_affiliates(self, start: int, end: int) -> None:
        text = self._text
        if not (places := [found.span() for found in wording.AGGREGATED.finditer(text, start, end)]):
            return
        self._understood += places
        if denied := wording.NOT_AGGREGATED.search(text, start, end):
            self._understood.append(denied.span())
            self._set("affiliates", Affiliates.NONE, places[0])
        elif wording.FOR_EVERY_INVESTOR.search(text, start, end):
            self._set("affiliates", Affiliates.BOTH, places[0])
        elif not wording.OTHERS_AGGREGATED.search(text, start, end):
            self._set("affiliates", Affiliates.OWN, places[0])
        elif len(places) > 1:
            self._set("affiliates", Affiliates.BOTH, places[0])
        else:  # Only the holder's affiliates are added, which no parameter can express.
            self.unread += places

    def _read_exclusions(self, excluding: re.Match[str], start: int, end: int) -> None:
        text = self._text
        self._understood.append(excluding.span())
        # In "Committee seats may not be elected" the exclusions come before the verb.
        first, last = (start, excluding.start()) if excluding["after"] else (excluding.end(), end)
        is_list = wording.MARKER.search(text, first, last)
        whole = (wording.AGGREGATED, *(pattern for _, pattern in wording.SIZE_EXCLUDED))
        joined = self._without(
            found.span() for pattern in whole for found in pattern.finditer(text, first, last)
        )
        for item in pieces_of(joined, wording.MARKER if is_list else wording.NEXT_ITEM, first, last):
            if not any(start <= item[0] and item[1] <= end for start, end in self._understood):
                self._read_exclusion(item)

    def _read_exclusion(self, item: Place) -> None:
        text = self._text
        for rule, pattern in wording.FIRST_CLOSING_EXCLUDED:
            if pattern.fullmatch(text, *item):
                self._set("first_closing", rule, item)
                return
        size = next(((r, f) for r, p in wording.SIZE_EXCLUDED if (f := p.search(text, *item))), None)
        status = wording.ON_STATUS.search(text, *item)
        if size:
            self._set_size(*size, item)
            if not wording.ANOTHER_ITEM.search(text, item[0], size[1].start()):
                self._list("size_only_for", (item[0], size[1].start()))
        if status:
            self._set("status_carved_out", True, item)
            # A category before the status may be a second carve-out, or may narrow this one.
            if CATEGORY.search(text, item[0], status.start()):
                self.unread.append(item)
        if size or status:
            return
        is_known = self._list("carved_out", item) or wording.FILLER.fullmatch(text, *item)
        if not is_known or wording.NARROWED.search(text, *item):
            self.unread.append(item)

    def _periods(self, start: int, end: int) -> list[Duration]:
        """The days allowed for electing, leaving out the general partner's time to disclose."""
        periods = []
        for duration in find_durations(self._scan, start, end):
            place = duration.start, duration.end
            parts = pieces_of(self._text, wording.NEXT_STATEMENT, start, end)
            part = next((part for part in parts if part[1] >= duration.end), (start, end))
            if not (electing := wording.ELECTING.search(self._text, *part)):
                self.unread += [] if wording.DISCLOSING.search(self._text, *part) else [place]
                continue
            if duration.end < electing.start() and wording.DISCLOSING.search(
                self._text, part[0], electing.start()
            ):
                self.unread.append(place)
                continue
            is_plain = duration.unit in (Unit.DAY, Unit.WORKING_DAY, Unit.WEEK) and 0 < duration.days <= 1000
            if is_plain and not wording.FROM_CLOSING.match(self._text, duration.end):
                periods.append(duration)
            else:
                self.unread.append(place)
        return periods
