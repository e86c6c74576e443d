"""Sorts out text that is printed over other text: copies drawn to look bold, and values typed into gaps."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from contract_assets.extraction.pdf.letters import Fate, Letter, Letters
from contract_assets.extraction.pdf.lines import Line, Lines

_BLANK = re.compile(r"_{2,}|\.{5,}|…{2,}| {4,}")
_NEAR = 0.17  # Font sizes. Even two narrow letters side by side start further apart.


def overlapping(lines: Lines) -> list[Line]:
    """The lines that share some space with another, in drawing order."""
    found: set[Line] = set()
    reach = float("-inf")
    for line in lines.all:
        # Most lines stand well below the one before, and need no search.
        if line.baseline - 0.65 * line.size < reach and (others := lines.crossed_by(line)):
            found.update((line, *others))
        reach = line.baseline
    return sorted(found, key=lambda line: line.drawn)


def mark_copies(lines: list[Line], letters: Letters) -> None:
    """Mark the letters that are drawn again in the same place. A line that is all drawn twice is bold."""
    places: defaultdict[tuple[str, int], list[tuple[Letter, Line]]] = defaultdict(list)
    for line in lines:
        own, firsts = letters.seen(line), []
        for letter in own:
            column, near = int(letter.left / 8), _NEAR * letter.size
            for first, first_line in (
                e for step in (-1, 0, 1) for e in places.get((letter.text, column + step), ())
            ):
                if (
                    abs(first.left - letter.left) < min(near, 0.7 * (letter.right - letter.left))
                    and abs(first.baseline - letter.baseline) < near
                ):
                    firsts.append((letter, first_line))
                    break
            else:
                places[letter.text, column].append((letter, line))
        copies = {letter for letter, _ in firsts}
        for index, letter in enumerate(own):
            # In two different texts, a single letter may coincide by chance.
            beside = own[max(index - 1, 0) : index + 2]
            if letter in copies and sum(other in copies for other in beside) >= min(2, len(own)):
                letter.fate = Fate.COPY
        if firsts and len(firsts) == len(own) == len(letters.seen(firsts[0][1])):
            firsts[0][1].bold = True


def fill_gaps(lines: Lines, hosts: list[Line], letters: Letters) -> None:
    """Move each value into the line whose blank, covered words or struck words it is typed on."""
    for host in hosts:
        for gap in list(_gaps(host, letters)):
            is_struck = gap[0].fate is Fate.STRUCK
            near = lines.between(
                host.baseline - (1.05 if is_struck else 0.7) * host.size, host.baseline + 0.55 * host.size
            )
            values = [line for line in near if line is not host and _is_typed_on(gap, line, host, letters)]
            if is_struck and not values and letters.seen(host):
                around = lines.between(host.baseline - 1.5 * host.size, host.baseline + 1.2 * host.size)
                values = [line for line in around if _is_written_by(gap, line, host, letters)][:1]
            if values:
                _put(sorted(values, key=lambda line: line.left), gap, host, letters)


def _gaps(line: Line, letters: Letters) -> Iterator[list[Letter]]:
    for fate, run in letters.runs(line):
        if fate in (Fate.COVERED, Fate.STRUCK):
            yield run
        elif fate is Fate.READ:
            for blank in _BLANK.finditer("".join(letter.text for letter in run)):
                yield run[blank.start() : blank.end()]


def _is_typed_on(gap: list[Letter], line: Line, host: Line, letters: Letters) -> bool:
    left, right = gap[0].left, gap[-1].right
    if line.right < left or line.left > right or line.size > 1.7 * host.size:
        return False
    value = letters.seen(line)
    if not any(letter.text.isalnum() for letter in value) or (
        gap[0].fate is not Fate.READ and line.drawn < host.drawn
    ):
        return False
    start, end = value[0].left, value[-1].right
    if (
        host.baseline - line.baseline > 0.7 * host.size
        and line.size > 0.95 * host.size
        and line.colour == host.colour
    ):
        return False  # The line above, in tightly set text.
    return start > left - 1.5 * host.size and min(end, right) - start > 0.5 * min(end - start, right - left)


def _is_written_by(gap: list[Letter], line: Line, host: Line, letters: Letters) -> bool:
    """Whether a line is a correction that stands by itself just above or below struck words."""
    left, right = gap[0].left - host.size, gap[-1].right + 2 * host.size
    is_next_line = line.baseline > host.baseline and (line.is_set_like(host) or line.left < host.left + 1)
    return (
        line.drawn > host.drawn
        and not is_next_line
        and abs(line.baseline - host.baseline) > 0.5 * host.size
        and left < line.left < gap[-1].right
        and line.right < right
        and bool(letters.seen(line))
    )


def _put(values: list[Line], gap: list[Letter], host: Line, letters: Letters) -> None:
    words = []
    for value in values:
        words.append("".join(letter.text for letter in letters[value] if letter.fate is Fate.READ).strip())
        for letter in letters[value]:
            if letter.fate is Fate.READ:
                letter.fate = Fate.REPLACED
    text, own = " ".join(words), letters[host]
    first, stop = own.index(gap[0]), own.index(gap[-1]) + 1
    if gap[0].fate is Fate.READ:  # A blank often touches its words, and only "20__" is meant to.
        before = "".join(letter.text for letter in own[max(first - 3, 0) : first])
        after = own[stop].text if stop < len(own) else ""
        is_year = before.strip() in ("20", "202") and text.isdigit() and len(text) <= 2
        text = (
            " " * (before[-1:] not in '«"“(/$' and not is_year)
            + text
            + " " * (after.isalnum() or after == "(")
        )
    if gap[0].fate is not Fate.STRUCK:
        for letter in gap:
            letter.fate = Fate.REPLACED
    own.insert(stop, replace(gap[-1], text=text, fate=Fate.READ))


def overlays(lines: Lines, usual: Line) -> list[Line]:
    """The words that are printed across the text and fill no gap in it, with the rest of their stamp."""
    seeds = [
        line
        for line in overlapping(lines)
        if len(line.text) > 3
        and (not line.is_set_like(usual) or _is_added(line, lines))
        and any(
            other.is_set_like(usual)
            and min(line.right, other.right) - max(line.left, other.left) > 2 * usual.size
            and (len(other.text) > len(line.text) or not line.is_set_like(usual))
            and not _BLANK.search(other.text)
            for other in lines.crossed_by(line)
        )
    ]
    return [line for line in lines.all if any(_goes_with(line, seed, usual) for seed in seeds)]


def _is_added(line: Line, lines: Lines) -> bool:
    """Whether the line is drawn after all the others, or before them."""
    others = [other.drawn for other in lines.all if other.text != line.text]
    return not min(others, default=0) < line.drawn < max(others, default=0)


def _goes_with(line: Line, seed: Line, usual: Line) -> bool:
    return line.is_set_like(seed) and (
        line.text == seed.text
        or (
            not seed.is_set_like(usual)
            and abs(line.drawn - seed.drawn) < 6
            and abs(line.baseline - seed.baseline) < 6 * seed.size
            and line.left < seed.right
            and seed.left < line.right
        )
    )
