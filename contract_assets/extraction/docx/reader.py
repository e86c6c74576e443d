"""Reads a Word document's paragraphs and tables, with its notes, headers and footers after them."""

from collections.abc import Iterator

from contract_assets.extraction.docx.bookmarks import Bookmarks, bookmarks_in, foresee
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
    first_child,
    number,
)
from contract_assets.extraction.docx.notes import NOTE_REFERENCES, Notes
from contract_assets.extraction.docx.numbering import Numbering
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.placing import shape_of, shape_of_frame
from contract_assets.extraction.docx.sections import Sections
from contract_assets.extraction.docx.styles import Style
from contract_assets.extraction.docx.tables import members, rows_of
from contract_assets.extraction.docx.visible import HIDDEN, make_visible
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.fields import FieldNumbers
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.references import Labels
from contract_assets.extraction.office.shapes import Shape, in_flow, is_covered, merged
from contract_assets.extraction.office.styles import BODY_TEXT
from contract_assets.language.text import Block

_TEXT_BOX = W + "txbxContent"
_STYLE, _OUTLINE, _SECTION, _FRAME = (W + name for name in ("pStyle", "outlineLvl", "sectPr", "framePr"))
_CELL_PROPERTIES, _LIST = W + "tcPr", W + "numPr"
_INLINE = (TEXT, NUMBER_FIELD, *NOTE_REFERENCES, *DRAWINGS)


def read(data: bytes, limits: Limits) -> Reading:
    return Document(Package(data, limits), limits).read()


class Document:
    """Reads one package, and counts its lists' numbers as it goes."""

    def __init__(self, package: Package, limits: Limits) -> None:
        self._main, self._limits = Part.main(package), limits
        self._styles = self._main.styles()
        self._lists = self._main.related_xml("numbering")
        self._unpacked_left = package.unpacked_left

    def _start(self, labels: Labels | None) -> None:
        self._main.package.unpacked_left = self._unpacked_left
        self._content = Content(self._limits, labels)
        self._bookmarks: Bookmarks = {}
        self._controls = Controls(self._main, self._content)
        self._notes = Notes(self._main, self._content)
        self._sections = Sections(self._main, self._styles)
        self._numbering = self._new_numbering()
        self._field_numbers = FieldNumbers(self._content.caveats)
        self._part, self._in_margin = self._main, False  # The part being read.

    def _new_numbering(self) -> Numbering:
        return Numbering(self._lists, self._styles)

    def read(self) -> Reading:
        return self.gather().reading(rejoins=True)

    def gather(self, labels: Labels | None = None) -> Content:
        """Collect the text, without reading any picture yet."""
        self._start(labels)
        content = self._content
        for batch in self._batches():
            self._make_visible(batch)
            self._sections.add(batch)
            self._add_blocks(batch, content.body)
        content.in_note = True
        self._add_notes("footnote")
        self._add_notes("endnote")
        self._in_margin = True
        for name, kind in self._sections.shown_margins():
            self._part = Part(self._main.package, name)
            self._add_blocks(self._make_visible(self._main.xml(name), in_margin=True), content.margins[kind])
        self._notes.add_comments()
        labels = content.references.for_second_reading
        return content if labels is None else self.gather(labels)

    def _batches(self) -> Iterator[Element]:
        return self._main.body_in_batches(self._styles)

    def _make_visible(self, root: Element, *, in_margin: bool = False) -> Element:
        self._notes.find_comments(root)
        references = make_visible(root, self._styles, self._controls, self._content, in_margin=in_margin)
        self._bookmarks = bookmarks_in(root)
        if references and not self._numbering.has_counted:
            foresee(root, references, self._bookmarks, self._new_numbering(), self._styles, self._content)
        for reference in references:
            self._update(reference)
        return root

    def _update(self, reference: Reference) -> None:
        shown = "".join(text.text or "" for text in reference.texts)
        if (actual := self._content.reference(reference.bookmark, self._stored(reference, shown))) != shown:
            for text in reference.texts:
                text.text = actual if text is reference.texts[0] else ""

    def _stored(self, reference: Reference, shown: str) -> str:
        return shown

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
            elif tag in NOTE_REFERENCES:
                become_text(element, self._notes.mark(element))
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
            shape = shape_of_frame(stated[_FRAME], self._sections.column())
            blocks = in_flow(shape, blocks, self._content, in_header=self._in_margin)
        self._sections.passed += _SECTION in stated
        return blocks

    def _label(self, paragraph: Element, properties: Element | None, style: Style) -> str:
        return self._numbering.label(properties, style)

    def _drawing(self, drawing: Element, floating: list[Block], shapes: list[Shape]) -> str:
        """What a drawing adds to its line. Its paragraphs go to `floating`, and its place to `shapes`."""
        content, shape = self._content, shape_of(drawing, self._sections.column())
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

    def _add_notes(self, kind: str) -> None:
        """Add the notes that the text refers to, in order. One whose reference was deleted is left out."""
        if not self._notes.marks[kind] or (root := self._main.related_xml(f"{kind}s")) is None:
            return
        self._make_visible(root)
        self._part = Part(self._main.package, self._main.name_of(f"{kind}s") or "")
        notes = {note.get(W + "id"): note for note in root}
        for key, mark in list(self._notes.marks[kind].items()):
            if key in notes:
                self._content.add_note(kind, mark, self._add_blocks(notes[key], []))

    def _inserted_file(self, chunk: Element) -> list[Block]:
        name = self._main.target(chunk.get(R + "id")) if self._part is self._main else None
        if name is None:
            self._content.caveats.add(Caveat.OBJECTS)
            return []
        return self._content.include(read_inserted(self._main.package, name, self._content.limits))
