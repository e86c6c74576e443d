"""A close look at the lines of a page that need one: letter by letter, with what becomes of each letter."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby, pairwise

from contract_assets.extraction.layout.sheet import Deletion, Piece
from contract_assets.extraction.pdf.content import Content
from contract_assets.extraction.pdf.lines import Line, cleaned, span_text


class Fate(Enum):
    READ = auto()
    COVERED = auto()
    STRUCK = auto()
    COPY = auto()  # The same letter stands in this place already.
    REPLACED = auto()  # A blank that is filled in, or a letter that is moved into one.


@dataclass(slots=True, eq=False)
class Letter:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    fate: Fate = Fate.READ

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class Letters(dict[Line, list[Letter]]):
    """The letters of each line that has been asked for."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def __missing__(self, line: Line) -> list[Letter]:
        content, letters = self._content, []
        spans = zip(
            content.lines[line.drawn]["spans"], content.spelled_lines[line.drawn]["spans"], strict=False
        )
        for span, spelled in spans:
            size = span["size"] if span["size"] > 0.3 * line.size else line.size
            for text, char in zip(span_text(span), spelled["chars"], strict=False):
                left, _, right, _ = content.placed(char["bbox"])
                letters.append(Letter(text, left, right, content.point(char["origin"])[1], size))
        self[line] = letters
        return letters

    def seen(self, line: Line) -> list[Letter]:
        """The letters that are read so far, without the spaces."""
        return [letter for letter in self[line] if letter.fate is Fate.READ and not letter.text.isspace()]

    def runs(self, line: Line) -> list[tuple[Fate, list[Letter]]]:
        """The line in runs of one fate. A space is read, unless the letters on both sides share a fate."""
        letters = self[line]
        marks = [index for index, letter in enumerate(letters) if not letter.text.isspace()]
        for before, after in pairwise(marks):
            if letters[before].fate is letters[after].fate:
                for space in letters[before + 1 : after]:
                    space.fate = letters[before].fate
        return [(fate, list(run)) for fate, run in groupby(letters, key=lambda letter: letter.fate)]

    def what_is_read(self, line: Line) -> Iterator[Line]:
        """The line without the letters that are not read. It is split where the page shows a gap."""
        if line not in self or all(letter.fate is Fate.READ for letter in self[line]):
            yield line
            return
        for is_gap, runs in groupby(self.runs(line), key=lambda run: run[0] in (Fate.COVERED, Fate.COPY)):
            letters = [letter for _, run in runs for letter in run]
            text = " ".join(_text(letters).split())
            if not is_gap and (text := cleaned(text, line.font)):
                # Struck words and blanks keep their room, so that the line does not seem to end early.
                marks = [letter for letter in letters if not letter.text.isspace()]
                yield replace(line, text=text, left=marks[0].left, right=max(m.right for m in marks))

    def parted(self, line: Line, at: float) -> list[Line]:
        """The line in two, if it has a space at this place and is read as it is drawn."""
        letters = self[line]
        before = [letter for letter in letters if letter.middle < at and not letter.text.isspace()]
        after = [letter for letter in letters if letter.middle >= at and not letter.text.isspace()]
        if not before or not after or _text(letters).strip() != line.text:
            return [line]
        cut = letters.index(after[0])
        if not letters[cut - 1].text.isspace():
            return [line]
        return [
            replace(line, text=_text(letters[:cut]).strip(), right=before[-1].right, ends_in_space=False),
            replace(line, text=_text(letters[cut:]).strip(), left=after[0].left),
        ]

    def deletions(self, line: Line) -> Iterator[Deletion]:
        before: list[Letter] = []
        for fate, run in self.runs(line) if line in self else ():
            if fate is Fate.STRUCK:
                text = "".join(letter.text for letter in run)
                words = Piece(text, run[0].left, run[-1].right, line.baseline, line.size)
                yield Deletion(words, _text(before), is_whole_line=not self.seen(line))
            before += run


def _text(letters: list[Letter]) -> str:
    return "".join(letter.text for letter in letters if letter.fate is Fate.READ)
