"""The stretches of one sentence that a short answer is made of: figures with their cues, and key words."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from contract_assets.analysis.reading.figures import find_lengths, find_percents
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.dates import find_dates
from contract_assets.language.money import find_amounts
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.scan import Place, Scan, Wording, place_of
from contract_assets.prescreen.fields.governing_law import mentions

_SPACED = lazy(r"\S+")
_KEY_WORDS = 14  # The most in one stretch.
_LONGEST_LAW = 8  # In words.
_AROUND = 3  # Words that stay before a marking word, and before a modal, which holds its party.
_FRAMES = {
    "leads": r"\b(?:...,? ){1,3}(?:[a-z-]+ (?:percent )?\()?$",
    "tails": r"\)?(?: [^\s,;]+){0,7}? ...\b",
    "notice": r"[\w']{0,3}(?: \w+){0,2} ...\b(?: (?:written )?notice)?",
    "conditions": r"...\b",
    "modals": r"\b...\b(?: not| never| no)?\b",
    "negations": r"\b...(?: \S+){1,2}",
    "without": r"\b...\b",
    "consent": r"[^.;]{0,70}?\b...\b",
}
_CLOSING = Wording(r"[^()]{0,12}\)")  # Of a bracket that opens within a figure: "thirty (30) days".
_REST_OF_NAME = Wording(ru=r" федераци\w+| республик\w+", en=r" and wales| federation")
_LAW = Wording(en=r"laws? of")


class Figure(NamedTuple):
    kind: str
    place: Place
    has_cues: bool = True


@cache
def lists() -> dict[str, Any]:
    found: dict[str, Any] = read_yaml((Path(__file__).parent / "gists.yaml").read_bytes())
    return found


@cache
def _wording(name: str) -> Wording:
    return Wording(any_of(lists()[name]).replace(re.escape("*"), r"\w*"), frame=_FRAMES[name])


def figures_in(scan: Scan, kinds: Collection[str]) -> list[Figure]:
    """In the order of the text, each with its cues, such as "not more than" and "per day"."""
    found = sorted(_bare_figures(scan, kinds), key=lambda figure: figure.place)
    stops = [*(figure.place.start for figure in found[1:]), len(scan.text)]
    qualified = (_qualified(scan, figure, stop) for figure, stop in zip(found, stops, strict=False))
    return [figure for figure in qualified if figure.kind in kinds]


def _bare_figures(scan: Scan, kinds: Collection[str]) -> Iterator[Figure]:
    end = len(scan.text)
    if "rate" in kinds:
        yield from (Figure("rate", each.place) for each in find_percents(scan, 0, end))
    if "sum" in kinds:
        yield from (Figure("sum", each.place) for each in find_amounts(scan)[:2])
    if "period" in kinds or "notice" in kinds:
        yield from (Figure("period", each.place) for each in find_lengths(scan, 0, end))
    if "date" in kinds:
        yield from (Figure("date", Place(each.start, each.end)) for each in find_dates(scan))
    if "law" in kinds:
        for _, (start, stop), _ in list(mentions(scan))[:1]:
            start = max([start, *(law.start() for law in scan.every(_LAW, start, stop))])
            rest = scan.match(_REST_OF_NAME, stop)
            if len(scan.text[start:stop].split()) <= _LONGEST_LAW:
                yield Figure("law", Place(start, rest.end() if rest else stop))


def _qualified(scan: Scan, figure: Figure, stop: int) -> Figure:
    kind, (start, end), _ = figure
    if kind == "law":
        return figure
    if lead := scan.before(_wording("leads"), start):
        start = lead.start()
    is_open = scan.folded.count("(", start, end) > scan.folded.count(")", start, end)
    if is_open and (closing := scan.match(_CLOSING, end)):
        end = closing.end()
    if kind == "period":
        told = scan.match(_wording("notice"), end, stop)
        if told or (lead and "за" in lead[0].split()):
            return Figure("notice", Place(start, told.end() if told else end))
    elif kind != "date" and (tail := scan.match(_wording("tails"), end, stop)):
        end = tail.end()
    return Figure(kind, Place(start, end), has_cues=(start, end) != figure.place)


def key_words(scan: Scan, mark: int) -> list[Place]:
    """Who must or may do what, up to a little past the marking word, and what lifts a ban."""
    words = [place_of(word) for word in _SPACED.finditer(scan.folded)]
    if len(words) <= _KEY_WORDS + _AROUND:
        return [Place(0, len(scan.text))]
    modals = list(scan.every(_wording("modals"), 0, len(scan.text)))
    modal = next((each for each in reversed(modals) if each.start() <= mark), None)
    first, marked = _at(words, _opening(scan, modal.start() if modal else mark)), _at(words, mark)
    if marked - first <= _KEY_WORDS - _AROUND:
        stretches = [(first, max(first + _KEY_WORDS, marked + 3 * _AROUND))]
    elif modal:  # The party and the modal, which may forbid what follows.
        verb = _at(words, modal.end() - 1)
        stretches = [(first, min(first + 2 * _AROUND, verb)), (max(verb - 2, first), verb + 2)]
        stretches.append((max(marked - 1, first), marked + 3 * _AROUND))
    else:
        stretches = [(first, first + 2 * _AROUND), (marked - _AROUND, marked + 2 * _AROUND)]
    if not modal and modals:  # The marking word is in the subject, as in "Disclosure of … is not allowed".
        verb = _at(words, modals[0].end() - 1)
        stretches.append((_at(words, modals[0].start()), verb + 2 * _AROUND))
    places = [Place(words[low].start, _last(words, low, high)) for low, high in stretches if low < high]
    own = max(scan.folded.find(", ", 0, places[0].start), 0)  # An opening condition keeps its own "not".
    places += (
        place_of(each)
        for each in scan.every(_wording("negations"), own, len(scan.text))
        if each.start() < mark
    )
    for without in scan.every(_wording("without"), 0, len(scan.text)):
        if consent := scan.match(_wording("consent"), without.end()):
            return [*places, Place(without.start(), consent.end())]
    return places


def _opening(scan: Scan, point: int) -> int:
    """Where the main clause starts: past an opening condition, if that ends before this point."""
    comma = scan.folded.rfind(", ", 0, max(point - 2, 0))
    return comma + 2 if comma >= 0 and scan.match(_wording("conditions"), 0) else 0


def _at(words: list[Place], offset: int) -> int:
    return next((at for at, word in enumerate(words) if offset < word.end), len(words) - 1)


def _last(words: list[Place], low: int, high: int) -> int:
    """The end of a stretch, which does not stop on a little word."""
    kept = words[low:high]
    return next((word for word in reversed(kept) if word.end - word.start > 3), kept[-1]).end
