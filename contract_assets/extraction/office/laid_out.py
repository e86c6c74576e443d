"""Takes out of a word-processor file's text the words that a box hides, as LibreOffice lays the pages out."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from contract_assets.extraction.detect import Flavour
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.pdf.content import Content
from contract_assets.extraction.pdf.covers import mark_covered
from contract_assets.extraction.pdf.letters import Fate, Letter, Letters
from contract_assets.extraction.pdf.lines import Line, Lines, line_of
from contract_assets.extraction.pdf.opening import opened
from contract_assets.language.text import Block
from contract_assets.messages.failures import Failure, FailureClass

FILTERS = {
    Flavour.DOCX: "MS Word 2007 XML",
    Flavour.DOC: "MS Word 97",
    Flavour.RTF: "Rich Text Format",
    Flavour.ODT: "writer8",
}
_WORD = re.compile(r"\d++(?:[\s.,]\d++)*+|\w++|\S")  # A figure is one word, with all its groups.
_COMPARED = re.compile(r"[^\s|•\u00ad]")  # Lines and paragraphs are matched by these characters alone.


class _Hidden(NamedTuple):
    line: str  # Without spaces.
    repeats: int  # How often the same letters occur on earlier lines.
    start: int
    stop: int
    typed: str  # What the box shows in their place.


def uncover(reading: Reading, data: bytes, import_filter: str, limits: Limits) -> None:
    """Leave out the covered words. If the pages cannot be laid out, the reading only gets a warning."""
    if not limits.ocr:
        raise NeedsOcr
    hidden = None
    try:
        if pdf := libreoffice.convert(data, import_filter, "pdf", limits.conversion_seconds):
            hidden = list(_hidden_in(pdf, limits))
    except Failure as failure:
        if failure.failure_class is FailureClass.TRANSIENT:
            raise
    if hidden != [] and Caveat.COVERED.message not in reading.warnings:
        reading.warnings.insert(0, Caveat.COVERED.message)
    reading.blocks = _without(hidden or [], reading.blocks)


def _hidden_in(pdf: bytes, limits: Limits) -> Iterator[_Hidden]:
    earlier = ""
    with opened(pdf) as document:
        for page in document.pages():
            content = Content(page, limits)
            drawn = [line for at in range(len(content.lines)) if (line := line_of(content, at))]
            lines, letters = Lines([line for line in drawn if line.is_level]), Letters(content)
            mark_covered(content, lines, letters, [], [])
            for line in drawn:
                bare = _bare(line.text)
                for start, stop, run in _covered_words(letters.get(line, [])):
                    yield _Hidden(bare, earlier.count(bare), start, stop, _typed_on(run, line, lines))
                earlier += bare


def _covered_words(letters: list[Letter]) -> Iterator[tuple[int, int, list[Letter]]]:
    """Each run of words that are at least half hidden. Word sets the lines a little otherwise."""
    words = [letters[slice(*word.span())] for word in _WORD.finditer("".join(each.text for each in letters))]
    start = 0
    for is_hidden, run in groupby(
        words, lambda word: 2 * sum(each.fate is Fate.COVERED for each in word) >= len(word)
    ):
        own = [letter for word in run for letter in word if _COMPARED.match(letter.text)]
        if is_hidden and any(letter.text.isalnum() for letter in own):
            yield start, start + len(own), own
        start += len(own)


def _typed_on(run: list[Letter], host: Line, lines: Lines) -> str:
    near = lines.between(host.baseline - 0.8 * host.size, host.baseline + 0.8 * host.size)
    on_top = (n for n in near if n.drawn > host.drawn and n.left < run[-1].right and run[0].left < n.right)
    return " ".join(line.text for line in on_top)


def _bare(text: str) -> str:
    return "".join(_COMPARED.findall(text))


def _without(hidden: list[_Hidden], blocks: list[Block]) -> list[Block]:
    """The blocks without the hidden words. A box's own paragraph moves into the place of those under it."""
    if not hidden:
        return blocks
    bare = [_bare(block.text) for block in blocks]
    whole, starts = "".join(bare), [0, *accumulate(map(len, bare))]
    changes: dict[int, str] = {}  # What takes the place of each character of `whole`.
    for line, repeats, start, stop, typed in hidden:
        if not (places := [found.start() for found in re.finditer(re.escape(line), whole)]):
            continue
        at = places[min(repeats, len(places) - 1)]
        changes |= dict.fromkeys(range(at + start, at + stop), "")
        boxes = [
            n for n, text in enumerate(bare) if text and text == _bare(typed) and starts[n] not in changes
        ]
        if boxes:
            box = min(boxes, key=lambda n: abs(starts[n] - at))
            changes |= dict.fromkeys(range(starts[box], starts[box + 1]), "")
            changes[at + start] = blocks[box].text
    kept = (_changed(block, start, changes) for block, start in zip(blocks, starts, strict=False))
    return [block for block in kept if block.text.strip("|• ")]


def _changed(block: Block, start: int, changes: dict[int, str]) -> Block:
    places = iter(range(start, start + len(block.text)))
    text = _COMPARED.sub(lambda found: changes.get(next(places), found[0]), block.text)
    return block if text == block.text else block._replace(text=re.sub(r"\s+(?=[,.;])", "", text))
