"""Walks the paragraphs, lists, tables and frames of an OpenDocument body, header or footer."""

from dataclasses import replace
from itertools import islice

from contract_assets.extraction.odt.drawings import is_on_sheet, read_frame, shape_of
from contract_assets.extraction.odt.inline import Deletions, Line, as_shown, form_choice, is_hidden, words_of
from contract_assets.extraction.odt.names import (
    DC,
    DRAW,
    FIELD,
    FORM,
    LIBREOFFICE,
    OFFICE,
    SVG,
    TABLE,
    TEXT,
    XML_ID,
)
from contract_assets.extraction.odt.numbering import Item, Numbering, start_of
from contract_assets.extraction.odt.styles import Style, Styles
from contract_assets.extraction.odt.tables import leave_out, rows_of
from contract_assets.extraction.office.colours import is_pale
from contract_assets.extraction.office.content import PAGE_NUMBER, Caveat, Content
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.shapes import Column, in_flow, is_covered, merged
from contract_assets.language.text import Block

_CHARACTERS = {TEXT + "s": " ", TEXT + "tab": "\t", TEXT + "line-break": "\n"}
_UNSEEN = frozenset(
    {OFFICE + name for name in ("forms", "binary-data", "event-listeners")}
    | {TEXT + name for name in ("tracked-changes", "number", "ruby-text", "script")}
    | {SVG + "title", SVG + "desc", DRAW + "object", DRAW + "object-ole"}
)
_WORD_ART = f"{DRAW}enhanced-geometry[@{DRAW}text-path='true']"
_PAINTED = {TABLE + name: name for name in ("table-cell", "table-row", "table")}


class Flow:
    def __init__(
        self, package: Package, content: Content, styles: Styles, root: Element, *, in_margin: bool = False
    ) -> None:
        self.master_pages: list[str] = []
        self.columns: dict[str | None, Column] = {}
        self._dark_words = 0  # A box that adds none may be a watermark.
        self._package = package
        self._content = content
        self._styles = styles
        self._numbering = Numbering(styles)
        self._in_margin = in_margin
        self.deletions = Deletions(root, content)
        self._unended = Line()
        self._surroundings = styles.get("", "")  # The style of the cell that is being read.
        self._has_backdrop = False  # Whether a shape has been put behind the text.
        self._boxes = {box.get(FORM + "id") or box.get(XML_ID): box for box in root.iter(FORM + "checkbox")}

    def add_blocks(self, container: Element, blocks: list[Block], item: Item | None = None) -> list[Block]:
        for element in container:
            tag = element.tag
            if tag in (TEXT + "p", TEXT + "h"):
                blocks += self._paragraph(element, item)
            elif tag == TEXT + "list":
                self._add_list(element, blocks, item)
            elif tag == TEXT + "numbered-paragraph":
                self.add_blocks(element, blocks, self._numbering.numbered_paragraph(element))
            elif tag in (TABLE + "table", LIBREOFFICE + "table"):
                blocks += self._table(element)
            elif tag.startswith(DRAW) and tag not in _UNSEEN:
                line = Line()
                self._drawing(element, line)
                blocks += self._content.paragraph("".join(line.pieces)) + line.floating
            elif tag == OFFICE + "annotation":
                self._comment(element)
            elif tag in (TEXT + "change-start", TEXT + "change-end"):
                self.deletions.note(element)
            elif tag == TEXT + "section" and is_hidden(element):
                self._content.caveats.add(Caveat.HIDDEN)
            elif tag not in _UNSEEN and not tag.endswith("-source"):
                self.add_blocks(element, blocks)
        return blocks

    def _table(self, table: Element) -> list[Block]:
        if self._styles.get("table", table.get(TABLE + "style-name")).hidden:
            leave_out(table, self._content)
            return []
        blocks = self._content.table(rows_of(table, self._content, self._cell))
        for shapes in table.iterchildren(TABLE + "shapes"):  # They lie over a sheet, in no cell.
            self.add_blocks(shapes, blocks)
        return blocks

    def _cell(self, cell: Element) -> list[Block]:
        outside = style = self._surroundings
        for part in reversed([cell, *islice(cell.iterancestors(*_PAINTED), 2)]):
            style = self._styles.get(_PAINTED.get(part.tag, ""), part.get(TABLE + "style-name", "")).within(
                style
            )
        self._surroundings = style
        blocks = self.add_blocks(cell, [])
        self._surroundings = outside
        return blocks

    def _comment(self, comment: Element) -> None:
        lines = (" ".join(map(str, line.itertext())) for line in comment.iter(TEXT + "p"))
        self._content.comment(comment.findtext(DC + "creator") or "", " ".join(lines))

    def _add_list(self, element: Element, blocks: list[Block], outer: Item | None) -> None:
        place = self._numbering.enter_list(element, outer)
        for entry in element:
            item = replace(
                place,
                style_name=entry.get(TEXT + "style-override") or place.style_name,
                start=start_of(entry),
                is_numbered=entry.tag == TEXT + "list-item",
            )
            self.add_blocks(entry, blocks, item)

    def _paragraph(self, paragraph: Element, item: Item | None) -> list[Block]:
        style = self._styles.get("paragraph", paragraph.get(TEXT + "style-name")).within(self._surroundings)
        if style.master_page or not self.master_pages:
            self.master_pages.append(style.master_page or "")
        line, self._unended = self._unended, Line()
        self._add_inline(paragraph, style, line)
        if self.deletions.open:  # Its end is deleted, so it runs into the next paragraph.
            self._unended = line
            return []
        label = self._numbering.label(paragraph, style, item)
        self._content.references.note_clause(line.bookmarks, label)
        text = "".join(line.pieces)
        if line.hidden or (style.hidden and not text.strip()):
            return []
        if line.floating:
            text = merged(text, line.floating, line.shapes, self._content)
        if line.shapes and is_covered(text, line.shapes, self._content):
            return line.floating
        is_heading = paragraph.tag == TEXT + "h" or style.is_heading
        return self._content.paragraph(text, label, heading=is_heading) + line.floating

    def _add_inline(self, parent: Element, style: Style, line: Line) -> None:
        self._write(parent.text, style, line)
        for element in parent:
            tag = element.tag
            if tag == TEXT + "span":
                own = self._styles.get("text", element.get(TEXT + "style-name"))
                self._add_inline(element, own.within(style), line)
            elif tag in (TEXT + "change-start", TEXT + "change-end"):
                self.deletions.note(element)
            elif not self.deletions.open and tag not in _UNSEEN:
                self._add_special(element, style, line)
            self._write(element.tail, style, line)

    def _add_special(self, element: Element, style: Style, line: Line) -> None:
        tag = element.tag
        if is_hidden(element):
            if tag == TEXT + "hidden-paragraph" or element.text:
                self._content.caveats.add(Caveat.HIDDEN)
            line.hidden |= tag == TEXT + "hidden-paragraph"
        elif style.hidden:
            self._add_inline(element, style, line)
        elif tag == OFFICE + "annotation":
            self._comment(element)
        elif tag == TEXT + "placeholder" or element.get(LIBREOFFICE + "showing-place-holder") == "true":
            line.pieces.append(self._content.blank(words_of(element)))
        elif element.get(LIBREOFFICE + "checkbox") == "true":
            line.pieces.append("☒" if element.get(LIBREOFFICE + "checked") == "true" else "☐")
        elif tag in _CHARACTERS:
            line.pieces.append(_CHARACTERS[tag])
        elif tag in (TEXT + "bookmark", TEXT + "bookmark-start"):
            line.bookmarks.append(element.get(TEXT + "name", ""))
        elif tag == TEXT + "bookmark-ref" and element.get(TEXT + "reference-format", "").startswith("number"):
            self._write(
                self._content.reference(element.get(TEXT + "ref-name", ""), words_of(element)), style, line
            )
        elif tag == TEXT + "note":
            line.pieces.append(self._note(element))
        elif self._in_margin and tag in (TEXT + "page-number", TEXT + "page-count"):
            line.pieces.append(PAGE_NUMBER)
        elif tag == FIELD + "fieldmark":
            line.pieces.append(form_choice(element))
        elif tag.startswith(DRAW):
            self._drawing(element, line)
        else:  # A link, or a field with its last result.
            self._add_inline(element, style, line)

    def _write(self, text: str | None, style: Style, line: Line) -> None:
        if not text or self.deletions.open:
            return
        if style.hidden:
            self._content.omit(text, Caveat.HIDDEN)
            return
        self._dark_words += not (style.colour and is_pale(style.colour))
        line.pieces.append(as_shown(text, style, self._content, has_backdrop=self._has_backdrop))

    def _note(self, note: Element) -> str:
        citation, body = note.find(TEXT + "note-citation"), note.find(TEXT + "note-body")
        own_mark = None if citation is None else citation.get(TEXT + "label")
        mark = own_mark or f"[{note.findtext(TEXT + 'note-citation') or '*'}]"
        kind = "endnote" if note.get(TEXT + "note-class") == "endnote" else "footnote"
        was_in_note, self._content.in_note = self._content.in_note, True
        self._content.add_note(kind, mark, [] if body is None else self.add_blocks(body, []))
        self._content.in_note = was_in_note
        return mark

    def _drawing(self, element: Element, line: Line) -> None:
        """Add a frame, a shape or a form's control to its paragraph."""
        content, style = self._content, self._styles.get("graphic", element.get(DRAW + "style-name"))
        if element.tag == DRAW + "control":
            if (box := self._boxes.get(element.get(DRAW + "control"))) is None:
                content.caveats.add(Caveat.OBJECTS)
            else:
                sign = "☒" if box.get(FORM + "current-state") == "checked" else "☐"
                line.pieces.append(f"{sign} {box.get(FORM + 'label', '')}".strip())
            return
        found = read_frame(element, style, self._package, content)
        dark_words, page = self._dark_words, "".join(self.master_pages[-1:]) or "Standard"
        text, blocks = (found, []) if isinstance(found, str) else ("", found)
        is_word_art = element.find(_WORD_ART) is not None
        inside = self._styles.get("", "")._replace(background="?", is_stretched=is_word_art)
        outside, self._surroundings = self._surroundings, inside
        self.add_blocks(element, blocks)
        self._surroundings = outside
        if style.background and is_on_sheet(element):
            content.caveats.add(Caveat.COVERED)
        if shape := shape_of(element, style, self.columns.get(page, Column())):
            shape = shape._replace(
                is_faint=shape.is_faint or (bool(blocks) and dark_words == self._dark_words)
            )
            line.shapes.append(shape._replace(is_empty=not blocks))
            self._has_backdrop |= style.is_behind and not shape.is_aside
            text, blocks = "", content.paragraph(text) + blocks
        line.pieces.append(text)
        line.floating += in_flow(shape, blocks, content, in_header=self._in_margin)
