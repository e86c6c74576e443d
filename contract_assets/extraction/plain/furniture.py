"""Finds page furniture (page numbers, running headers and footers) in text that came from pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from contract_assets.extraction.plain.lines import Line, Role
from contract_assets.extraction.wording import SIGNATURE, is_mid_sentence, starts_clause
from contract_assets.language.page_numbers import FILING_PAGE_BREAK, FILING_SOURCE, PAGE_LABEL

_DASHED_NUMBER = r"[-–—]\s*(?:\d{1,3}|[ivx]{1,5})\s*[-–—](?:\s+\d{1,3})?"  # - 7 -
_LABELLED_NUMBER = rf"[-–]?\s*(?!\w\.){PAGE_LABEL}\s*[-–]?"  # "Page 7", but "P.300" may be an item's code.
_CERTAIN = re.compile(rf"{_DASHED_NUMBER}|{_LABELLED_NUMBER}|{FILING_PAGE_BREAK}|{FILING_SOURCE}", re.I)
_PAGE_NUMBER = re.compile(r"(?:[A-Z]\s?-\s?)?\d{1,3}(?:\s+\d{1,3})?|[ivx]{1,5}|\d{1,3}\s*(?:of|/)\s*\d{1,3}")
_TRAILING_NUMBER = re.compile(r"\s(?:-\s?(\d{1,3})\s?-|(?:Page |PAGE )?(\d{1,3})(?: of \d{1,3})?)$")
_FOOTER_START = re.compile(r"\s([^\sa-zа-я\d])")
_NUMBERS = re.compile(r"[\d\s]+")
_LONGEST = 500
_SHORTEST_PAGE = 600  # Characters, on average. Closer breaks are only wide spacing.


def mark(lines: list[Line]) -> list[Line]:
    """Mark page numbers, headers and footers, and split them off where they end a line of prose."""
    for line in lines:
        if len(line.text) < 130 and _CERTAIN.fullmatch(line.text):
            line.role = Role.FURNITURE
    _mark_lone_numbers(lines)
    breaks = sum(line.starts_page for line in lines)
    are_pages = sum(len(line.text) for line in lines) >= _SHORTEST_PAGE * breaks
    for _ in range(3):  # A footer may have several lines: peel them off from the break inwards.
        edges = _at_edges(lines)
        repeats = Counter(_without_numbers(line.text) for line in edges if _could_run(line.text))
        for line in edges:
            is_running = are_pages and repeats[_without_numbers(line.text)] >= min(max(3, breaks // 4), 6)
            if is_running or _PAGE_NUMBER.fullmatch(line.text):
                line.role = Role.FURNITURE
        if all(line.role is Role.PROSE for line in edges):
            break
    if are_pages and breaks:
        lines = _detach(lines, _footer_starts(lines))
        lines = _detach(lines, _number_starts(lines))
    return lines


def _at_edges(lines: list[Line]) -> list[Line]:
    """The lines that could be headers or footers: those next to a page break, a known one or the end."""
    marked = {at for at, line in enumerate(lines) if line.role is Role.FURNITURE}
    starts = {at for at, line in enumerate(lines) if line.starts_page}
    edges = starts | {at - 1 for at in starts | marked} | {at + 1 for at in marked}
    if lines and lines[-1].blanks_before:
        edges.add(len(lines) - 1)
    return [lines[at] for at in edges - marked - {-1, len(lines)} if len(lines[at].text) <= _LONGEST]


def _could_run(text: str) -> bool:
    """Whether a line could be a running header. Annex titles and signatures also repeat, but are content."""
    return (
        any(map(str.isalpha, text))
        and not SIGNATURE.search(text)
        and not starts_clause(text.replace('"', ""))
    )


def _without_numbers(text: str) -> str:
    return _NUMBERS.sub("", text)


def _mark_lone_numbers(lines: list[Line]) -> None:
    """Mark lone numbers as page numbers if they count up a page apart, or interrupt a sentence."""
    previous: Line | None = None
    distance = 0
    for at, line in enumerate(lines):
        if line.blanks_before and len(line.text) < 20 and re.fullmatch(r"\d{1,3}(?:\s+\d{1,3})?", line.text):
            number = int(line.text.split()[0])
            if previous and number == int(previous.text.split()[0]) + 1 and distance > 1000:
                previous.role = line.role = Role.FURNITURE
            elif distance > 1000 and at + 1 < len(lines) and lines[at + 1].blanks_before:
                before, after = lines[at - 1].text, lines[at + 1].text
                if min(len(before), len(after)) > 50 and is_mid_sentence(before, after):
                    line.role = Role.FURNITURE
            previous, distance = line, 0
        distance += len(line.text)


def _page_ends(lines: list[Line]) -> Iterator[int]:
    """Where each page's last line of prose is."""
    last = None
    for at, line in enumerate(lines):
        if line.starts_page and last is not None:
            yield last
            last = None
        if line.role is Role.PROSE:
            last = at
    if last is not None:
        yield last


def _footer_starts(lines: list[Line]) -> dict[int, int]:
    """By line index, the offset of a footer: words that at least half of the pages end with."""
    endings = {at: _endings(lines[at].text) for at in _page_ends(lines)}
    repeats = Counter(words for found in endings.values() for words in {words for _, words in found})
    least = max(3, len(endings) / 2)
    return {
        at: min(footers)
        for at, found in endings.items()
        if (footers := [start for start, words in found if repeats[words] >= least and len(words) >= 20])
    }


def _endings(text: str) -> list[tuple[int, str]]:
    """Each place where a footer could start, with the words from there to the line's end."""
    starts = [found.start(1) for found in _FOOTER_START.finditer(text, max(len(text) - _LONGEST - 1, 0))]
    endings, words = [], ""
    for end, start in pairwise([len(text), *reversed(starts)]):
        words = _without_numbers(text[start:end]) + words
        endings.append((start, words))
    return endings


def _number_starts(lines: list[Line]) -> dict[int, int]:
    """By line index, the offset of a trailing page number that is in step with other pages' numbers."""
    numbers = {}
    for page, at in enumerate(_page_ends(lines)):
        text = lines[at].text
        if found := _TRAILING_NUMBER.search(text, max(len(text) - 24, 0)):
            numbers[at] = found.start(), int(found[1] or found[2]) - page
    agreeing = Counter(offset for _, offset in numbers.values())
    return {at: start for at, (start, offset) in numbers.items() if agreeing[offset] >= 3}


def _detach(lines: list[Line], starts: dict[int, int]) -> list[Line]:
    detached = []
    for at, line in enumerate(lines):
        detached.append(line)
        if at in starts:
            detached.append(Line(line.text[starts[at] :].strip(), role=Role.FURNITURE))
            line.text = line.text[: starts[at]].rstrip()
    return detached
