"""Reads an OpenDocument text's paragraphs and tables, with its notes, headers and footers after them."""

from dataclasses import dataclass, field, replace
from itertools import islice

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.odt.drawings import columns_of, is_on_sheet, read_frame, shape_of
from contract_assets.extraction.odt.names import (
    DC,
    DRAW,
    FIELD,
    FORM,
    LIBREOFFICE,
    OFFICE,
    STYLE,
    SVG,
    TABLE,
    TEXT,
    XML_ID,
)
from contract_assets.extraction.odt.numbering import Item, Numbering, start_of
from contract_assets.extraction.odt.styles import Style, Styles
from contract_assets.extraction.odt.tables import leave_out, rows_of
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.colours import WHITE, gap, is_pale, is_unseen
from contract_assets.extraction.office.content import PAGE_NUMBER, Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.references import Labels
from contract_assets.extraction.office.shapes import Column, Shape, in_flow, is_covered, merged
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.refusals import damaged, encrypted
from contract_assets.language.text import Block

_MANIFEST = "META-INF/manifest.xml"
_CHARACTERS = {TEXT + "s": " ", TEXT + "tab": "\t", TEXT + "line-break": "\n"}
_LINE_ENDS = str.maketrans("\r\n", "  ")  # In the XML they are only white space.
_UNSEEN = frozenset(
    {OFFICE + name for name in ("forms", "binary-data", "event-listeners")}
    | {TEXT + name for name in ("tracked-changes", "number", "ruby-text", "script")}
    | {SVG + "title", SVG + "desc", DRAW + "object", DRAW + "object-ole"}
)
_PAINTED = {TABLE + name: name for name in ("table-cell", "table-row", "table")}


def read(data: bytes, limits: Limits, labels: Labels | None = None) -> Reading:
    package = Package(data, limits)
    if _MANIFEST in package and any(b"encryption-data" in chunk for chunk in package.chunks(_MANIFEST)):
        raise encrypted("document")
    document = package.xml("content.xml")
    body = next(document.iter(OFFICE + "text", OFFICE + "spreadsheet"), None)
    if body is None:
        raise damaged("no_body")
    shared = package.xml("styles.xml") if "styles.xml" in package else None
    content = Content(limits, labels)
    styles = Styles(shared, document)
    if any(styles.get("table-cell", name).struck for name in styles.conditional):
        content.caveats.add(Caveat.STRUCK_BY_RULE)
    flow = _Flow(package, content, styles, body)
    flow.columns = columns_of(shared)
    flow.add_blocks(body, content.body)
    if flow.open_deletions:
        raise damaged("endless_deletion")
    content.in_note = True
    if shared is not None and body.tag == OFFICE + "text":
        margins = _Flow(package, content, Styles(shared, shared), shared, in_margin=True)
        for page in _pages_in_use(shared, flow.master_pages):
            for margin in page:
                if margin.get(STYLE + "display") != "false":
                    margins.add_blocks(
                        margin, content.margins["header" if "}header" in margin.tag else "footer"]
                    )
    if labels := content.references.for_second_reading:
        return read(data, limits, labels)
    return content.reading(rejoins=body.tag == OFFICE + "text")


def _pages_in_use(shared: Element, asked_for: list[str]) -> list[Element]:
    pages = {page.get(STYLE + "name"): page for page in shared.iter(STYLE + "master-page")}
    used: dict[str | None, Element] = {}
    for first in asked_for:
        name = first if first in pages else "Standard" if "Standard" in pages else next(iter(pages), None)
        while name in pages and name not in used:
            used[name] = pages[name]
            name = pages[name].get(STYLE + "next-style-name")
    return list(used.values())


@dataclass
class _Line:
    """The paragraph being read."""

    pieces: list[str] = field(default_factory=list)
    floating: list[Block] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    hidden: bool = False


class _Flow:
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
        # Deleted text is kept in a list of changes, or left in its place between two marks.
        self._deletions: set[str | None] = set()
        self.open_deletions: set[str | None] = set()
        self._unended = _Line()
        self._surroundings = styles.get("", "")  # The style of the cell that is being read.
        self._has_backdrop = False  # Whether a shape has been put behind the text.
        self._boxes = {box.get(FORM + "id") or box.get(XML_ID): box for box in root.iter(FORM + "checkbox")}
        for region in root.iter(TEXT + "changed-region"):
            if region.find(TEXT + "format-change") is None:
                content.caveats.add(Caveat.CHANGES)
            if region.find(TEXT + "deletion") is not None:
                self._deletions.add(region.get(TEXT + "id") or region.get(XML_ID))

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
                line = _Line()
                self._drawing(element, line)
                blocks += self._content.paragraph("".join(line.pieces)) + line.floating
            elif tag == OFFICE + "annotation":
                self._comment(element)
            elif tag in (TEXT + "change-start", TEXT + "change-end"):
                self._note_change(element)
            elif tag == TEXT + "section" and _is_hidden(element):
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
        line, self._unended = self._unended, _Line()
        self._add_inline(paragraph, style, line)
        if self.open_deletions:  # Its end is deleted, so it runs into the next paragraph.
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

    def _add_inline(self, parent: Element, style: Style, line: _Line) -> None:
        self._write(parent.text, style, line)
        for element in parent:
            tag = element.tag
            if tag == TEXT + "span":
                own = self._styles.get("text", element.get(TEXT + "style-name"))
                self._add_inline(element, own.within(style), line)
            elif tag in (TEXT + "change-start", TEXT + "change-end"):
                self._note_change(element)
            elif not self.open_deletions and tag not in _UNSEEN:
                self._add_special(element, style, line)
            self._write(element.tail, style, line)

    def _add_special(self, element: Element, style: Style, line: _Line) -> None:
        tag = element.tag
        if _is_hidden(element):
            if tag == TEXT + "hidden-paragraph" or element.text:
                self._content.caveats.add(Caveat.HIDDEN)
            line.hidden |= tag == TEXT + "hidden-paragraph"
        elif style.hidden:
            self._add_inline(element, style, line)
        elif tag == OFFICE + "annotation":
            self._comment(element)
        elif tag == TEXT + "placeholder" or element.get(LIBREOFFICE + "showing-place-holder") == "true":
            line.pieces.append(self._content.blank(_words(element)))
        elif element.get(LIBREOFFICE + "checkbox") == "true":
            line.pieces.append("☒" if element.get(LIBREOFFICE + "checked") == "true" else "☐")
        elif tag in _CHARACTERS:
            line.pieces.append(_CHARACTERS[tag])
        elif tag in (TEXT + "bookmark", TEXT + "bookmark-start"):
            line.bookmarks.append(element.get(TEXT + "name", ""))
        elif tag == TEXT + "bookmark-ref" and element.get(TEXT + "reference-format", "").startswith("number"):
            self._write(
                self._content.reference(element.get(TEXT + "ref-name", ""), _words(element)), style, line
            )
        elif tag == TEXT + "note":
            line.pieces.append(self._note(element))
        elif self._in_margin and tag in (TEXT + "page-number", TEXT + "page-count"):
            line.pieces.append(PAGE_NUMBER)
        elif tag == FIELD + "fieldmark":
            line.pieces.append(_form_choice(element))
        elif tag.startswith(DRAW):
            self._drawing(element, line)
        else:  # A link, or a field with its last result.
            self._add_inline(element, style, line)

    def _write(self, text: str | None, style: Style, line: _Line) -> None:
        if not text or self.open_deletions:
            return
        if style.hidden:
            self._content.omit(text, Caveat.HIDDEN)
            return
        if style.is_tiny and any(map(str.isalnum, text)):
            self._content.omit(text, Caveat.UNSEEN)
            text = gap(text)
        if (
            style.colour
            and is_unseen(style.colour, style.background or WHITE)
            and any(map(str.isalnum, text))
        ):
            self._content.omit(text, Caveat.PALE if self._has_backdrop else Caveat.UNSEEN)
            text = text if self._has_backdrop else gap(text)
        self._dark_words += not (style.colour and is_pale(style.colour))
        text = text.translate(_LINE_ENDS) if "\n" in text else text
        text = symbols.in_font(text, style.font) if symbols.is_symbol_font(style.font) else text
        text = symbols.in_capitals(text) if style.capitals else text
        text = symbols.raised(text) if style.raised else text
        line.pieces.append(struck(text) if style.struck else text)

    def _note_change(self, mark: Element) -> None:
        change = mark.get(TEXT + "change-id")
        if mark.tag == TEXT + "change-end":
            self.open_deletions.discard(change)
        elif change in self._deletions:
            self.open_deletions.add(change)

    def _note(self, note: Element) -> str:
        citation, body = note.find(TEXT + "note-citation"), note.find(TEXT + "note-body")
        own_mark = None if citation is None else citation.get(TEXT + "label")
        mark = own_mark or f"[{note.findtext(TEXT + 'note-citation') or '*'}]"
        kind = "endnote" if note.get(TEXT + "note-class") == "endnote" else "footnote"
        was_in_note, self._content.in_note = self._content.in_note, True
        self._content.add_note(kind, mark, [] if body is None else self.add_blocks(body, []))
        self._content.in_note = was_in_note
        return mark

    def _drawing(self, element: Element, line: _Line) -> None:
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
        outside, self._surroundings = self._surroundings, self._styles.get("", "")._replace(background="?")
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


def _words(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def _is_hidden(element: Element) -> bool:
    return element.get(TEXT + "display") == "none" or element.get(TEXT + "is-hidden") == "true"


def _form_choice(mark: Element) -> str:
    """The state of a tick box from a Word form, or the chosen entry of its drop-down list."""
    settings = [(entry.get(FIELD + "name"), entry.get(FIELD + "value", "")) for entry in mark]
    if mark.get(FIELD + "type", "").endswith("FORMCHECKBOX"):
        return "☒" if ("Checkbox_Checked", "true") in settings else "☐"
    entries = dict(enumerate(text for name, text in settings if name == "Dropdown_ListEntry"))
    return entries.get(whole_number(dict(settings).get("Dropdown_Selected"), 0), "")
