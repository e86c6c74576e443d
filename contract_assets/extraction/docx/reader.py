"""Reads a Word document's paragraphs and tables, with its notes, headers and footers after them."""

from collections.abc import Iterator
from functools import cached_property

from contract_assets.extraction.docx.drawings import DRAWINGS, note_drawing
from contract_assets.extraction.docx.fields import NUMBER_FIELD
from contract_assets.extraction.docx.inserted import read_inserted
from contract_assets.extraction.docx.names import (
    PARAGRAPH,
    TEXT,
    R,
    W,
    become_text,
    child,
    number,
    switch,
    value,
)
from contract_assets.extraction.docx.numbering import Numbering
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.docx.visible import HIDDEN, make_visible
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.fields import FieldNumbers
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.styles import BODY_TEXT
from contract_assets.extraction.office.tables import Row
from contract_assets.language.text import Block

_NOTE_REFERENCES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}
_TEXT_BOX = W + "txbxContent"
_INLINE = (TEXT, NUMBER_FIELD, *_NOTE_REFERENCES, *DRAWINGS)


def read(data: bytes, limits: Limits) -> Reading:
    return Document(Package(data, limits), limits).read()


class Document:
    """Reads one package. It counts list numbers as it goes, so an instance can be read only once."""

    def __init__(self, package: Package, limits: Limits) -> None:
        self._main = Part.main(package)
        self._content = Content(limits)
        self._styles = Styles(self._main.related_xml("styles"))
        self._numbering = Numbering(self._main.related_xml("numbering"), self._styles)
        self._field_numbers = FieldNumbers(self._content.caveats)
        self._note_marks: dict[str, dict[str | None, str]] = {"footnote": {}, "endnote": {}}
        self._margins: dict[tuple[str, str], str] = {}  # "header" or "footer", by part name and page type.
        self._has_title_page = False
        self._in_body = True

    def read(self) -> Reading:
        content = self._content
        for batch in self._batches():
            content.caveats |= make_visible(batch, self._styles)
            self._note_margins(batch)
            self._add_blocks(batch, content.body)
        self._in_body = False
        self._add_notes("footnote")
        self._add_notes("endnote")
        for (name, pages), kind in self._margins.items():
            if self._is_shown(pages):
                margin = self._main.xml(name)
                content.caveats |= make_visible(margin, self._styles, in_margin=True)
                self._add_blocks(margin, content.margins[kind])
        return content.reading()

    def _batches(self) -> Iterator[Element]:
        return self._main.body_in_batches()

    def _add_blocks(self, container: Element, blocks: list[Block]) -> list[Block]:
        for element in container:
            tag = element.tag
            if tag == PARAGRAPH:
                blocks += self._paragraph(element)
            elif tag == W + "tbl":
                blocks += self._content.table([self._row(row) for row in _members(element, W + "tr")])
            elif tag == W + "altChunk":
                blocks += self._inserted_file(element)
            elif len(element):  # A content control, or another wrapper.
                self._add_blocks(element, blocks)
        return blocks

    def _row(self, row: Element) -> Row:
        cells: Row = [[] for _ in range(min(number(row, "trPr", "gridBefore"), 63))]
        for cell in _members(row, W + "tc"):
            properties = child(cell, "tcPr")
            if _continues(properties, "hMerge"):
                continue
            cells.append([] if _continues(properties, "vMerge") else self._add_blocks(cell, []))
        return cells

    def _paragraph(self, paragraph: Element) -> list[Block]:
        if not len(paragraph) and not self._styles[None].list_id:
            return self._blocks_of(paragraph, "", "", BODY_TEXT)
        properties = child(paragraph, "pPr")
        style = self._styles[value(properties, "pStyle")]
        outline_level = number(properties, "outlineLvl", default=style.outline_level)
        # A section break on a line of its own is not numbered, whatever its style.
        is_break = child(properties, "sectPr") is not None and next(paragraph.iter(TEXT), None) is None
        label = "" if is_break else self._numbering.label(properties, style)
        floating: list[Block] = []
        pieces: list[str] = []
        within_boxes: set[Element] = set()
        for element in paragraph.iter(*_INLINE):
            if element in within_boxes:
                continue
            if element.tag in _NOTE_REFERENCES:
                become_text(element, self._note_mark(element))
            elif element.tag == NUMBER_FIELD:
                place = self._numbering.place(properties, style)
                become_text(element, self._field_numbers.next_label(element.text or "", place, outline_level))
            elif element.tag in DRAWINGS:
                if self._in_body:
                    note_drawing(element, self._main, self._content)
                for box in _members(element, _TEXT_BOX):
                    self._add_blocks(box, floating)
                    within_boxes.update(box.iter(*_INLINE))
                continue
            pieces.append(element.text or "")
        label = "" if paragraph.get(HIDDEN) else label
        return self._blocks_of(paragraph, "".join(pieces), label, outline_level) + floating

    def _blocks_of(self, paragraph: Element, text: str, label: str, outline_level: int) -> list[Block]:
        return self._content.paragraph(text, label, heading=outline_level < BODY_TEXT)

    def _note_mark(self, reference: Element) -> str:
        kind = _NOTE_REFERENCES[reference.tag]
        mark = ""
        if reference.get(W + "customMarkFollows") not in ("1", "true", "on"):
            settings = child(self._settings, f"{kind}Pr")
            start = max(number(settings, "numStart"), 1)
            mark = self._content.next_note_mark(kind, start, value(settings, "numFmt"))
        return self._note_marks[kind].setdefault(reference.get(W + "id"), mark)

    def _add_notes(self, kind: str) -> None:
        """Add the notes that the text refers to, in order. One whose reference was deleted is left out."""
        if not self._note_marks[kind] or (root := self._main.related_xml(f"{kind}s")) is None:
            return
        self._content.caveats |= make_visible(root, self._styles)
        notes = {note.get(W + "id"): note for note in root}
        for key, mark in list(self._note_marks[kind].items()):
            if key in notes:
                self._content.add_note(kind, mark, self._add_blocks(notes[key], []))

    def _note_margins(self, body: Element) -> None:
        for section in body.iter(W + "sectPr"):
            self._has_title_page |= bool(switch(section, "titlePg"))
            for kind in ("header", "footer"):
                for reference in section.iterchildren(f"{W}{kind}Reference"):
                    if name := self._main.target(reference.get(R + "id")):
                        self._margins[name, reference.get(W + "type", "default")] = kind

    def _is_shown(self, pages: str) -> bool:
        """Whether a header or footer is displayed. Word also saves the ones that are turned off."""
        if pages == "even":
            return bool(switch(self._settings, "evenAndOddHeaders"))
        return pages != "first" or self._has_title_page

    @cached_property
    def _settings(self) -> Element | None:
        return self._main.related_xml("settings")

    def _inserted_file(self, chunk: Element) -> list[Block]:
        name = self._main.target(chunk.get(R + "id")) if self._in_body else None
        if name is None:
            self._content.caveats.add(Caveat.OBJECTS)
            return []
        return self._content.include(read_inserted(self._main.package, name, self._content.limits))


def _members(parent: Element, tag: str) -> list[Element]:
    """The nearest descendants with this tag, looking through any wrapper elements."""
    found: list[Element] = []
    for element in parent:
        found += [element] if element.tag == tag else _members(element, tag)
    return found


def _continues(cell_properties: Element | None, merge: str) -> bool:
    """Whether the cell is covered by a merge with the cell above it or to its left."""
    return child(cell_properties, merge) is not None and value(cell_properties, merge) != "restart"
