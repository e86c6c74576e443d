"""Reads a Word document's paragraphs and tables, with its notes, headers and footers after them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from contract_assets.extraction.docx.controls import Controls
from contract_assets.extraction.docx.drawings import DRAWINGS, read_drawing
from contract_assets.extraction.docx.fields import NUMBER_FIELD, Reference
from contract_assets.extraction.docx.inserted import read_inserted
from contract_assets.extraction.docx.names import (
    PARAGRAPH,
    PARAGRAPH_PROPERTIES,
    TEXT,
    VALUE,
    R,
    W,
    become_text,
    child,
    first_child,
    number,
    switch,
    value,
)
from contract_assets.extraction.docx.numbering import Numbering
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.placing import column_of, shape_of, shape_of_frame
from contract_assets.extraction.docx.styles import Style
from contract_assets.extraction.docx.tables import members, rows_of
from contract_assets.extraction.docx.visible import HIDDEN, make_visible
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.fields import FieldNumbers
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.references import Labels
from contract_assets.extraction.office.shapes import Column, Shape, in_flow, is_covered, merged
from contract_assets.extraction.office.styles import BODY_TEXT
from contract_assets.language.text import Block

_NOTE_REFERENCES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}
_TEXT_BOX = W + "txbxContent"
_STYLE, _OUTLINE, _SECTION, _FRAME = (W + name for name in ("pStyle", "outlineLvl", "sectPr", "framePr"))
_CELL_PROPERTIES, _LIST = W + "tcPr", W + "numPr"
_INLINE = (TEXT, NUMBER_FIELD, *_NOTE_REFERENCES, *DRAWINGS)


def read(data: bytes, limits: Limits) -> Reading:
    return Document(Package(data, limits), limits).read()


class Document:
    """Reads one package, and counts its lists' numbers as it goes."""

    def __init__(self, package: Package, limits: Limits) -> None:
        self._main, self._limits = Part.main(package), limits
        self._styles = self._main.styles()
        self._unpacked_left = package.unpacked_left

    def _start(self, labels: Labels | None) -> None:
        self._main.package.unpacked_left = self._unpacked_left
        self._content = Content(self._limits, labels)
        self._bookmarks: dict[Element | None, list[str]] = {}  # By paragraph.
        self._controls = Controls(self._main, self._content)
        self._comments: set[str | None] = set()
        self._numbering = Numbering(self._main.related_xml("numbering"), self._styles)
        self._field_numbers = FieldNumbers(self._content.caveats)
        self._note_marks: dict[str, dict[str | None, str]] = {"footnote": {}, "endnote": {}}
        self._margins: dict[tuple[str, str], str] = {}  # "header" or "footer", by part name and page type.
        self._has_title_page = False
        self._part, self._in_margin = self._main, False  # The part being read.
        self._columns: list[Column] = []  # Of the sections met so far.
        self._sections_passed = 0

    def read(self) -> Reading:
        return self.gather().reading(rejoins=True)

    def gather(self, labels: Labels | None = None) -> Content:
        """Collect the text, without reading any picture yet."""
        self._start(labels)
        content = self._content
        for batch in self._batches():
            self._make_visible(batch)
            self._note_margins(batch)
            self._columns += _columns_in(batch)
            self._add_blocks(batch, content.body)
        content.in_note = True
        self._add_notes("footnote")
        self._add_notes("endnote")
        self._in_margin = True
        for (name, pages), kind in self._margins.items():
            if self._is_shown(pages):
                self._part = Part(self._main.package, name)
                self._add_blocks(
                    self._make_visible(self._main.xml(name), in_margin=True), content.margins[kind]
                )
        self._add_comments()
        return self.gather(labels) if (labels := content.references.for_second_reading) else content

    def _batches(self) -> Iterator[Element]:
        return self._main.body_in_batches(self._styles)

    def _make_visible(self, root: Element, *, in_margin: bool = False) -> Element:
        self._comments.update(
            mark.get(W + "id") for mark in root.iter(W + "commentReference", W + "commentRangeStart")
        )
        references = make_visible(root, self._styles, self._controls, self._content, in_margin=in_margin)
        for reference in references:
            self._update(reference)
        self._bookmarks.clear()
        for mark in root.iter(W + "bookmarkStart"):
            paragraph = next(chain(mark.iterancestors(PARAGRAPH), mark.itersiblings(PARAGRAPH)), None)
            self._bookmarks.setdefault(paragraph, []).append(mark.get(W + "name", ""))
        return root

    def _update(self, reference: Reference) -> None:
        shown = "".join(text.text or "" for text in reference.texts)
        if (actual := self._content.reference(reference.bookmark, self._stored(reference, shown))) != shown:
            for text in reference.texts:
                text.text = actual if text is reference.texts[0] else ""

    def _stored(self, reference: Reference, shown: str) -> str:
        return shown

    def _add_comments(self) -> None:
        root = self._main.related_xml("comments") if self._comments else None
        for comment in () if root is None else root:
            if comment.get(W + "id") in self._comments:
                lines = (
                    "".join(text.text or "" for text in line.iter(TEXT)) for line in comment.iter(PARAGRAPH)
                )
                self._content.comment(comment.get(W + "author", ""), " ".join(lines))

    def _add_blocks(self, container: Element, blocks: list[Block]) -> list[Block]:
        for element in container:
            tag = element.tag
            if tag == PARAGRAPH:
                blocks += self._paragraph(element)
            elif tag == W + "tbl":
                blocks += self._content.table(rows_of(element, lambda cell: self._add_blocks(cell, [])))
            elif tag == W + "altChunk":
                blocks += self._inserted_file(element)
            elif tag != _CELL_PROPERTIES and len(element):  # A content control, or another wrapper.
                self._add_blocks(element, blocks)
        return blocks

    def _paragraph(self, paragraph: Element) -> list[Block]:
        if not len(paragraph) and not self._styles[None].list_id:
            return self._blocks_of(paragraph, "", "", BODY_TEXT)
        properties = first_child(paragraph, PARAGRAPH_PROPERTIES)
        stated = (
            {} if properties is None else {each.tag: each for each in properties}
        )  # One pass is quickest.
        style = self._styles[stated[_STYLE].get(VALUE) if _STYLE in stated else None]
        outline_level = style.outline_level
        if _OUTLINE in stated:
            outline_level = number(stated[_OUTLINE], default=outline_level)
        # A section break on a line of its own is not numbered, whatever its style.
        is_break = _SECTION in stated and next(paragraph.iter(TEXT), None) is None
        is_listed = bool(style.list_id) or _LIST in stated
        label = self._label(paragraph, properties, style) if is_listed and not is_break else ""
        if label and paragraph in self._bookmarks:
            self._content.references.note_clause(self._bookmarks[paragraph], label)
        floating: list[Block] = []
        pieces: list[str] = []
        within_boxes: set[Element] = set()
        shapes: list[Shape] = []
        for element in paragraph.iter(*_INLINE):
            if element in within_boxes:
                continue
            if (tag := element.tag) == TEXT:
                pass
            elif tag in _NOTE_REFERENCES:
                become_text(element, self._note_mark(element))
            elif tag == NUMBER_FIELD:
                place = self._numbering.place(properties, style)
                become_text(element, self._field_numbers.next_label(element.text or "", place, outline_level))
            elif tag in DRAWINGS:
                within_boxes.update(element.iter(*_INLINE))
                pieces.append(self._drawing(element, floating, shapes))
                continue
            pieces.append(element.text or "")
        text = "".join(pieces)
        label = "" if paragraph.get(HIDDEN) else label
        if floating:
            text = merged(text, floating, shapes, self._content)
        if shapes and is_covered(text, shapes, self._content):
            text = label = ""
        blocks = self._blocks_of(paragraph, text, label, outline_level) + floating
        if _FRAME in stated:
            shape = shape_of_frame(stated[_FRAME], self._column())
            blocks = in_flow(shape, blocks, self._content, in_header=self._in_margin)
        self._sections_passed += _SECTION in stated
        return blocks

    def _column(self) -> Column:
        """A section's page is set up at its end, which in a long file has to be looked for."""
        columns = self._columns if self._sections_passed < len(self._columns) else self._all_columns
        return columns[min(self._sections_passed, len(columns) - 1)] if columns else Column()

    @cached_property
    def _all_columns(self) -> list[Column]:
        return [column for batch in self._main.body_in_batches(self._styles) for column in _columns_in(batch)]

    def _label(self, paragraph: Element, properties: Element | None, style: Style) -> str:
        return self._numbering.label(properties, style)

    def _drawing(self, drawing: Element, floating: list[Block], shapes: list[Shape]) -> str:
        """What a drawing adds to its line. Its paragraphs go to `floating`, and its place to `shapes`."""
        content, shape = self._content, shape_of(drawing, self._column())
        found = read_drawing(drawing, self._part, content)
        boxes = members(drawing, _TEXT_BOX)
        word_art = "" if boxes else "".join(text.text or "" for text in drawing.iter(TEXT))
        line, blocks = (found + word_art, []) if isinstance(found, str) else ("", found)
        for box in boxes:
            self._add_blocks(box, blocks)
        if shape is not None:
            shapes.append(shape._replace(is_empty=not blocks))
            content.has_inclusions |= bool(word_art)
            line, blocks = "", content.paragraph(line) + blocks
        floating += in_flow(shape, blocks, content, in_header=self._in_margin)
        return line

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
        self._make_visible(root)
        self._part = Part(self._main.package, self._main.name_of(f"{kind}s") or "")
        notes = {note.get(W + "id"): note for note in root}
        for key, mark in list(self._note_marks[kind].items()):
            if key in notes:
                self._content.add_note(kind, mark, self._add_blocks(notes[key], []))

    def _note_margins(self, body: Element) -> None:
        for section in body.iter(W + "sectPr"):
            self._has_title_page |= bool(switch(section, "titlePg"))
            for kind in ("header", "footer"):
                for reference in section.iterchildren(f"{W}{kind}Reference"):
                    pages = reference.get(W + "type", "default")
                    if pages != "first" and _is_bare_title_page(section):
                        continue
                    if name := self._main.target(reference.get(R + "id")):
                        self._margins[name, pages] = kind

    def _is_shown(self, pages: str) -> bool:
        """Whether a header or footer is displayed. Word also saves the ones that are turned off."""
        if pages == "even":
            return bool(switch(self._settings, "evenAndOddHeaders"))
        return pages != "first" or self._has_title_page

    @cached_property
    def _settings(self) -> Element | None:
        return self._main.related_xml("settings")

    def _inserted_file(self, chunk: Element) -> list[Block]:
        name = self._main.target(chunk.get(R + "id")) if self._part is self._main else None
        if name is None:
            self._content.caveats.add(Caveat.OBJECTS)
            return []
        return self._content.include(read_inserted(self._main.package, name, self._content.limits))


def _columns_in(body: Element) -> list[Column]:
    return [
        column_of(each) for each in body.iter(_SECTION) if next(each.iterancestors(_SECTION), None) is None
    ]


def _is_bare_title_page(section: Element) -> bool:
    """Whether the last section has no text, and so no second page to show the headers of its later pages."""
    for before in section.itersiblings(preceding=True) if switch(section, "titlePg") else ():
        if child(before, "pPr", "sectPr") is not None:
            return True
        if any(text.text and not text.text.isspace() for text in before.iter(TEXT)):
            break
    return False
