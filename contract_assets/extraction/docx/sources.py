"""Finds where each character that the reader shows stands in a Word file's markup, for editing it."""

import unicodedata
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from contract_assets.extraction.docx.drawings import DRAWINGS
from contract_assets.extraction.docx.names import RUN, TEXT, W, child, value
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.reader import Document
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.struck import has_struck
from contract_assets.extraction.refusals import damaged
from contract_assets.language.text import Block


class Character(NamedTuple):
    shown: str
    element: (
        Element | None
    )  # A child of a run. None if Word fills the character in, or does not let it change.
    start: int = 0  # Its place in a `w:t`. Any other element, such as a tab, stands for it as a whole.
    end: int = 0


class Typed(NamedTuple):
    """A whole `w:t` whose characters each stand for themselves, as nearly all do."""

    shown: str
    element: Element


@dataclass
class Line:
    """A paragraph of the markup, as Word shows it."""

    paragraph: Element
    label: str  # Its automatic number.
    indent: Element | None  # The indent that comes with that number.
    pieces: list[Typed | Character]

    @property
    def shown(self) -> str:
        return "".join(piece.shown for piece in self.pieces)

    @cached_property
    def characters(self) -> list[Character]:
        """Made only for the lines that are edited: an object for each character of a long file is slow."""
        found: list[Character] = []
        for piece in self.pieces:
            if isinstance(piece, Typed):
                found += (Character(each, piece.element, at, at + 1) for at, each in enumerate(piece.shown))
            else:
                found.append(piece)
        return found


class Markup(Part):
    """A package's main part. It keeps each tree as the file has it, and gives the reader a copy."""

    def __init__(self, source: Package, name: str) -> None:
        super().__init__(source, name)
        self.trees: dict[str, Element] = {}
        self.originals: dict[Element, Element] = {}

    def tree(self, name: str) -> Element:
        if name not in self.trees:
            self.trees[name] = super().xml(name)
        return self.trees[name]

    def xml(self, name: str) -> Element:
        copy = deepcopy(self.tree(name))
        self.originals.update(zip(copy.iter(), self.trees[name].iter(), strict=True))
        return copy


def lines_of(markup: Markup, limits: Limits) -> list[Line]:
    """The paragraphs of the body, the notes, the headers and the footers, with every change accepted."""
    reader = _Reader(markup, limits)
    reader.gather()
    markup.originals.clear()
    return reader.lines


class _Reader(Document):
    def __init__(self, markup: Markup, limits: Limits) -> None:
        super().__init__(markup.package, limits)
        self._main = self._part = self._markup = markup
        self.lines: list[Line] = []

    def _batches(self) -> Iterator[Element]:
        if (body := child(self._markup.xml(self._markup.name), "body")) is None:
            raise damaged("no_body")
        yield body

    def _blocks_of(self, paragraph: Element, text: str, label: str, outline_level: int) -> list[Block]:
        if text.strip() or any(map(str.isalnum, label)):
            drawn = {each for drawing in paragraph.iter(*DRAWINGS) for each in drawing.iter(TEXT)}
            texts = (each for each in paragraph.iter(TEXT) if each not in drawn)
            characters = [character for each in texts for character in self._characters(each)]
            properties = child(paragraph, "pPr")
            indent = self._numbering.indent(properties, self._styles[value(properties, "pStyle")])
            if not has_struck(text) or any(any(map(str.isalnum, it.shown)) for it in characters):
                own, at = self._markup.originals[paragraph], len(self.lines)
                while drawn and at and own in self.lines[at - 1].paragraph.iterancestors():
                    at -= 1  # Its text boxes were read first, and stand after it.
                self.lines.insert(at, Line(own, label.strip(), indent, characters))
        return super()._blocks_of(paragraph, text, label, outline_level)

    def _characters(self, text: Element) -> Sequence[Typed | Character]:
        shown = symbols.PRIVATE.sub(lambda found: symbols.in_font(found[0], "symbol"), text.text or "")
        source = self._markup.originals.get(text)
        if has_struck(shown):
            return []
        if source is None or not _is_free(source):
            return [Character(each, None) for each in unicodedata.normalize("NFC", shown)]
        if source.tag != TEXT:
            return [Character(each, source) for each in shown]
        if len(shown) != len(written := source.text or "") or (shown.isspace() and not written.isspace()):
            return [Character(each, None) for each in shown.strip()]
        if unicodedata.is_normalized("NFC", shown):
            return [Typed(shown, source)]
        found: list[Character] = []
        for at, each in enumerate(shown):
            if found and len(joined := unicodedata.normalize("NFC", found[-1].shown + each)) == 1:
                found[-1] = found[-1]._replace(shown=joined, end=at + 1)  # A letter and its accent.
            else:
                found.append(Character(each, source, at, at + 1))
        return found


def _is_free(element: Element) -> bool:
    """Whether a change to this element would last. Word refills a bound control each time it opens a file."""
    for control in element.iterancestors(W + "sdt"):
        settings = child(control, "sdtPr")
        if settings is not None and (
            next(settings.iterchildren("{*}dataBinding", "{*}showingPlcHdr", "{*}checkbox"), None) is not None
            or value(settings, "lock") in ("contentLocked", "sdtContentLocked")
        ):
            return False
    return next(element.iterancestors()).tag == RUN
