"""Finds the words that a box hides or a drawn line strikes out, as LibreOffice lays a file's pages out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby, islice
from typing import NamedTuple

from contract_assets.extraction.detect import Flavour
from contract_assets.extraction.models import Limits, NeedsOcr, Reading, StruckWords
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.pdf.content import Content
from contract_assets.extraction.pdf.covers import mark_covered
from contract_assets.extraction.pdf.letters import Fate, Letter, Letters
from contract_assets.extraction.pdf.lines import Line, Lines, line_of
from contract_assets.extraction.pdf.opening import opened
from contract_assets.extraction.pdf.strikes import mark_struck
from contract_assets.extraction.wording import starts_clause
from contract_assets.language.text import Block
from contract_assets.messages.failures import Failure, FailureClass

FILTERS = {
    Flavour.DOCX: "MS Word 2007 XML",
    Flavour.DOC: "MS Word 97",
    Flavour.RTF: "Rich Text Format",
    Flavour.ODT: "writer8",
}
_WORD = re.compile(r"\d++(?:[\s.,]\d++)*+|\w++|\S")  # A figure is one word, with all its groups.
_PLAIN_WORD = re.compile(r"\w++|\S")
_MOST_RUNS = 1000
_HIGHEST_PICTURE = 45  # Points, for one that corrects a word.
_LONGEST_CORRECTION = 30  # Characters.
_COMPARED = re.compile(r"[^\s|•\u00ad]")  # Lines and paragraphs are matched by these characters alone.


class _Hidden(NamedTuple):
    line: str  # Without spaces.
    repeats: int  # How often the same letters occur on earlier lines.
    start: int
    stop: int
    typed: str | None  # What the box shows in their place. None if it is a picture.
    struck: StruckWords | None  # Set if a drawn line runs through them, and no box hides them.


def uncover(reading: Reading, data: bytes, import_filter: str, limits: Limits) -> None:
    """Leave those words out. If the pages cannot be laid out, the reading only gets a warning."""
    if not limits.ocr:
        raise NeedsOcr
    hidden = None
    try:
        if pdf := libreoffice.convert(data, import_filter, "pdf", limits.conversion_seconds):
            hidden = list(islice(_hidden_in(pdf, limits), _MOST_RUNS))
    except Failure as failure:
        if failure.failure_class is FailureClass.TRANSIENT:
            raise
    whole = "".join(_bare(block.text) for block in reading.blocks)
    # Words that are struck by their own formatting are out of the text already, so their line is not in it.
    found = [words for words in hidden or [] if not words.struck or words.line in whole]
    caveats = [Caveat.STRUCK if words.struck else Caveat.COVERED for words in found]
    reading.warnings[:0] = [caveat.message for caveat in ([Caveat.COVERED] if hidden is None else caveats)]
    reading.struck += [words.struck for words in found if words.struck]
    reading.blocks = _without(found, reading.blocks)


def _hidden_in(pdf: bytes, limits: Limits) -> Iterator[_Hidden]:
    earlier = ""
    with opened(pdf) as document:
        for page in document.pages():
            content = Content(page, limits)
            drawn = [line for at in range(len(content.lines)) if (line := line_of(content, at))]
            lines, letters = Lines([line for line in drawn if line.is_level]), Letters(content)
            mark_covered(content, lines, letters, [], [])
            mark_struck(content, lines, letters, [])
            for line in drawn:
                bare = _bare(line.text)
                own = letters.get(line, [])
                # A box with words on it may correct just one group of a figure.
                groups = (
                    each for each in _runs(own, Fate.COVERED, _PLAIN_WORD) if _typed_on(each[2], line, lines)
                )
                for start, stop, run in list(_runs(own, Fate.COVERED, _WORD)) or list(groups):
                    typed = None if _is_under_picture(run, content) else _typed_on(run, line, lines)
                    yield _Hidden(bare, earlier.count(bare), start, stop, typed, None)
                for start, stop, run in _runs(own, Fate.STRUCK, _PLAIN_WORD):
                    first, last = own.index(run[0]), own.index(run[-1]) + 1
                    words = StruckWords(_text(own[first:last]), _text(own[:first]))
                    yield _Hidden(bare, earlier.count(bare), start, stop, "", words)
                earlier += bare


def _runs(
    letters: list[Letter], fate: Fate, word: re.Pattern[str]
) -> Iterator[tuple[int, int, list[Letter]]]:
    """Each run of words that are at least half hidden. Word sets the lines a little otherwise."""
    words = [letters[slice(*found.span())] for found in word.finditer(_text(letters))]
    start = 0
    for is_hidden, run in groupby(
        words, lambda word: 2 * sum(each.fate is fate for each in word) >= len(word)
    ):
        own = [letter for word in run for letter in word if _COMPARED.match(letter.text)]
        if is_hidden and any(letter.text.isalnum() for letter in own):
            yield start, start + len(own), own
        start += len(own)


def _text(letters: list[Letter]) -> str:
    return "".join(letter.text for letter in letters)


def _typed_on(run: list[Letter], host: Line, lines: Lines) -> str:
    near = lines.between(host.baseline - 0.8 * host.size, host.baseline + 0.8 * host.size)
    on_top = (n for n in near if n.drawn > host.drawn and n.left < run[-1].right and run[0].left < n.right)
    return " ".join(line.text for line in on_top)


def _is_under_picture(run: list[Letter], content: Content) -> bool:
    middle, baseline = (run[0].left + run[-1].right) / 2, run[0].baseline
    return any(
        left < middle < right and top < baseline < bottom < top + _HIGHEST_PICTURE
        for left, top, right, bottom in content.pictures
    )


def _bare(text: str) -> str:
    return "".join(_COMPARED.findall(text))


def _without(hidden: list[_Hidden], blocks: list[Block]) -> list[Block]:
    """The blocks without the hidden words. A box's own paragraph moves into the place of those under it."""
    if not hidden:
        return blocks
    bare = [_bare(block.text) for block in blocks]
    whole, starts = "".join(bare), [0, *accumulate(map(len, bare))]
    changes: dict[int, str] = {}  # What takes the place of each character of `whole`.
    for line, repeats, start, stop, typed, _ in hidden:
        if not (places := [found.start() for found in re.finditer(re.escape(line), whole)]):
            continue
        at = places[min(repeats, len(places) - 1)]
        changes |= dict.fromkeys(range(at + start, at + stop), "")
        own = bisect_right(starts, at + start) - 1
        if typed is None:  # The picture's words follow its paragraph.
            after = "".join(block.text for block in blocks[own + 1 : own + 2])
            typed = after if len(after) < _LONGEST_CORRECTION and not starts_clause(after) else ""
        boxes = [
            n for n, text in enumerate(bare) if text and text == _bare(typed) and starts[n] not in changes
        ]
        if boxes:
            box = min(boxes, key=lambda n: abs(starts[n] - at))
            changes |= dict.fromkeys(range(starts[box], starts[box + 1]), "")
            changes[at + start] = blocks[box].text
        elif typed and (box := whole.find(_bare(typed), at + len(line), starts[own + 1])) >= 0:  # In a row.
            changes |= dict.fromkeys(range(box, box + len(_bare(typed))), "")
            changes[at + start] = typed
    kept = (_changed(block, start, changes) for block, start in zip(blocks, starts, strict=False))
    return [block for block in kept if block.text.strip("|• ")]


def _changed(block: Block, start: int, changes: dict[int, str]) -> Block:
    places = iter(range(start, start + len(block.text)))
    text = _COMPARED.sub(lambda found: changes.get(next(places), found[0]), block.text)
    return block if text == block.text else block._replace(text=re.sub(r"\s+(?=[,.;])", "", text))
