"""Marks runs as deleted and inserts new ones, under one author's name. Runs are split only where needed."""

import re
from collections.abc import Iterable
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import count

from lxml import etree

from contract_assets.extraction.docx.names import PARAGRAPH, RUN, RUN_PROPERTIES, TEXT, W, child
from contract_assets.extraction.docx.sources import Character
from contract_assets.extraction.office.package import Element

INSERTED, DELETED = W + "ins", W + "del"
_DATE = W + "date"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_WHEN_DELETED = {TEXT: W + "delText", W + "instrText": W + "delInstrText"}
_THEIR_INSERTIONS = (INSERTED, W + "moveTo")
_LEFT_AT_THE_EDGE = (W + "hyperlink", W + "fldSimple", W + "smartTag")
_BREAKS = {"\t": W + "tab", "\n": W + "br"}
# Their own changes, and the looks that would hide our words or mark them as a blank to fill in.
_NOT_COPIED = [W + name for name in ("ins", "del", "moveFrom", "moveTo", "rPrChange", "vanish", "highlight")]


def parent_of(element: Element) -> Element:
    return next(element.iterancestors())


def looks_from(properties: Element | None) -> Element:
    """A copy of a run's or a paragraph mark's properties, for our own words."""
    copy = etree.Element(RUN_PROPERTIES) if properties is None else deepcopy(properties)
    etree.strip_elements(copy, *_NOT_COPIED)
    return copy


class Tracker:
    def __init__(self, author: str, trees: Iterable[Element]) -> None:
        used = (each.get(W + "id", "") for tree in trees for each in tree.iterfind(f".//*[@{W}id]"))
        self._ids = count(max((int(key) for key in used if key.isdecimal() and len(key) < 10), default=0) + 1)
        self._now = datetime.now(UTC)
        self.signed = {W + "author": author, _DATE: _written(self._now)}
        self.made: list[Element] = []  # Our insertions and deletions of runs, in the order of making.
        self.changed: set[Element] = set()  # The roots of the trees that have changed.
        self._ours: set[Element] = set()
        self._pieces: dict[Element, dict[int, Element]] = {}  # The parts of each `w:t` that was cut.

    def next_id(self) -> str:
        return str(next(self._ids))

    def mark(self, tag: str, near: Element) -> Element:
        """A new, empty record of a change, for the tree that holds `near`."""
        self.changed.add(near.getroottree().getroot())
        return near.makeelement(tag, {W + "id": self.next_id(), **self.signed})

    def delete(self, element: Element, start: int = 0, end: int | None = None) -> Element:
        """Delete a child of a run, or a range of its characters. Returns the last run that this concerns."""
        pieces = [element]
        if end:
            self._cut(element, start)
            self._cut(element, end)
        if element in self._pieces:
            within = sorted(at for at in self._pieces[element] if start <= at and (not end or at < end))
            pieces = [self._pieces[element][at] for at in within]
        for piece in pieces:
            run = self._alone(piece)
            if next(run.iterancestors(DELETED, W + "moveFrom", PARAGRAPH)).tag != PARAGRAPH:
                continue
            piece.tag = _WHEN_DELETED.get(piece.tag, piece.tag)
            wrapper = run.getprevious()
            if wrapper is None or wrapper not in self._ours or wrapper.tag != DELETED:
                run.addprevious(wrapper := self._made(DELETED, run))
            wrapper.append(run)
        return run

    def run_beside(self, character: Character, *, ends: bool) -> Element:
        """The run that ends, or else begins, with this character."""
        element = character.element
        assert element is not None
        if character.end:
            self._cut(element, character.end if ends else character.start)
            pieces = self._pieces[element]
            element = pieces[max(at for at in pieces if at <= character.start)]
        return self._alone(element)

    def insert(self, run: Element, words: str, looks: Element | None, *, after: bool) -> Element:
        """Insert words after or before a run: outside any deletion, and outside their own insertion."""
        node = run
        while (outer := parent_of(node)).tag != PARAGRAPH:
            beyond = list(node.itersiblings(preceding=not after))
            if outer.tag in (*_THEIR_INSERTIONS, DELETED):
                if beyond:
                    self._split(outer, beyond[0] if after else node)
                node = parent_of(node)
            elif outer.tag in _LEFT_AT_THE_EDGE and not any(
                next(e.iter(RUN), None) is not None for e in beyond
            ):
                node = outer
            else:
                break
        insertion = self.insertion(run, [(words, looks)])
        node.addnext(insertion) if after else node.addprevious(insertion)
        return insertion

    def insertion(self, near: Element, parts: Iterable[tuple[str, Element | None]]) -> Element:
        """Inserted runs, each of some words with the properties of one of their runs."""
        insertion = self._made(INSERTED, near)
        for words, looks in parts:
            if words:
                insertion.append(new_run(words, looks))
        return insertion

    def keep_paragraphs_apart(self) -> None:
        """Date an insertion that opens a paragraph earlier than one that closes the paragraph before it.

        LibreOffice takes two of the same minute for one, and rejects the paragraph mark between them too.
        """
        for root in self.changed:
            closing = None
            for paragraph in root.iter(PARAGRAPH):
                runs = [
                    parent_of(run)
                    for run in paragraph.iter(RUN)
                    if len(run) > len(run.findall(RUN_PROPERTIES))
                ]
                if closing is not None and runs and runs[0].tag == INSERTED and runs[0].get(_DATE) == closing:
                    runs[0].set(_DATE, _written(self._now - timedelta(minutes=2)))
                is_closed = (
                    runs and runs[-1].tag == INSERTED and child(paragraph, "pPr", "rPr", "ins") is None
                )
                closing = (
                    runs[-1].get(_DATE) if is_closed and runs[-1].get(_DATE) == self.signed[_DATE] else None
                )

    def _made(self, tag: str, near: Element) -> Element:
        self.made.append(made := self.mark(tag, near))
        self._ours.add(made)
        return made

    def _cut(self, text: Element, at: int) -> None:
        pieces = self._pieces.setdefault(text, {0: text})
        start = max(each for each in pieces if each <= at)
        piece, words = pieces[start], pieces[start].text or ""
        piece.set(_SPACE, "preserve")
        if 0 < at - start < len(words):
            pieces[at] = piece.makeelement(piece.tag, {_SPACE: "preserve"})
            piece.text, pieces[at].text = words[: at - start], words[at - start :]
            piece.addnext(pieces[at])

    def _alone(self, element: Element) -> Element:
        """The run of an element, split so that it holds nothing else."""
        if (following := element.getnext()) is not None:
            self._split(parent_of(element), following)
        if (before := element.getprevious()) is not None and before.tag != RUN_PROPERTIES:
            self._split(parent_of(element), element)
        return parent_of(element)

    def _split(self, outer: Element, first: Element) -> None:
        """Move a child and those after it into a twin of their parent."""
        twin = outer.makeelement(outer.tag, dict(outer.items()))  # type: ignore[arg-type]
        if (properties := child(outer, "rPr")) is not None:
            twin.append(deepcopy(properties))
        for record in twin.iter():
            if record.get(W + "id") is not None:
                record.set(W + "id", self.next_id())
        moved = [first, *first.itersiblings()]
        outer.addnext(twin)
        twin.extend(moved)


def _written(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:00Z}"


def new_run(words: str, looks: Element | None) -> Element:
    run = etree.Element(RUN)
    if len(properties := looks_from(looks)):
        run.append(properties)
    for piece in filter(None, re.split(r"([\t\n])", words)):
        if piece in _BREAKS:
            etree.SubElement(run, _BREAKS[piece])
        else:
            etree.SubElement(run, TEXT, {_SPACE: "preserve"}).text = piece
    return run
