"""Converts a Word document to Markdown with mammoth, after writing its list numbers into the text."""

import io
from collections.abc import Iterator

import mammoth
from lxml import etree

from contract_assets.extraction import markdown_writer
from contract_assets.extraction.docx.drawings import DRAWINGS
from contract_assets.extraction.docx.names import PARAGRAPH_PROPERTIES, RUN, TEXT, VALUE, W, remove
from contract_assets.extraction.docx.reader import Document
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.ornaments import MARK
from contract_assets.extraction.office.package import Element, Package, packed
from contract_assets.extraction.office.references import Labels
from contract_assets.language.text import Block, DocumentText, ParagraphKind

_HEADING_SIGNS = {f"h{level}": "#" * level + " " for level in range(1, 7)}
_WIDEST_TABLE = 64


def to_markdown(data: bytes, limits: Limits) -> str:
    document = _Simplified(Package(data, limits), limits)
    reading = document.read()
    if not document.is_all_in_body:
        return markdown_writer.write(DocumentText.of(reading.blocks).paragraphs)
    html = mammoth.convert_to_html(_packed(document.body), include_embedded_style_map=False).value
    page = etree.fromstring(f"<body>{html}</body>", etree.XMLParser(huge_tree=True))
    notes = [_escaped(block.text) for block in reading.blocks if block.kind is ParagraphKind.NOTE]
    return "\n\n".join(filter(None, [*map(_markdown, page), *notes])) + "\n"


class _Simplified(Document):
    """Reads a DOCX and rewrites each paragraph as plain text, since mammoth drops numbers and fields."""

    def _start(self, labels: Labels | None) -> None:
        super()._start(labels)
        self.body = etree.Element(W + "body")
        self._has_pictures = False
        self._rewritten: list[tuple[Element, list[Block], int]] = []

    @property
    def is_all_in_body(self) -> bool:
        """Whether mammoth would see the text as it was read: it knows no picture, inserted file or aside."""
        content = self._content
        return not (content.has_inclusions or self._has_pictures or content.has_asides)

    def _batches(self) -> Iterator[Element]:
        for batch in super()._batches():
            yield batch
            for paragraph, blocks, outline_level in self._rewritten:
                self._has_pictures |= any(MARK.search(block.text) for block in blocks)
                _rewrite(paragraph, blocks, outline_level)
            self._rewritten.clear()
            self.body.extend(batch)

    def _blocks_of(self, paragraph: Element, text: str, label: str, outline_level: int) -> list[Block]:
        blocks = super()._blocks_of(paragraph, text, label, outline_level)
        self._rewritten.append((paragraph, blocks, outline_level))
        return blocks


def _rewrite(paragraph: Element, blocks: list[Block], outline_level: int) -> None:
    for block in blocks:
        plain = etree.Element(paragraph.tag)
        if block.kind is ParagraphKind.HEADING:
            style = etree.SubElement(etree.SubElement(plain, PARAGRAPH_PROPERTIES), W + "pStyle")
            style.set(VALUE, f"Heading{min(outline_level + 1, len(_HEADING_SIGNS))}")
        etree.SubElement(etree.SubElement(plain, RUN), TEXT).text = block.text
        paragraph.addprevious(plain)
    for drawing in list(paragraph.iter(*DRAWINGS)):
        for box in list(drawing.iter(W + "txbxContent")):
            for boxed in list(box):
                paragraph.addprevious(boxed)
    remove(paragraph)


def _packed(body: Element) -> io.BytesIO:
    """Builds a minimal DOCX of only the tables and paragraphs, so that mammoth has no link to follow."""
    kept = {
        W + name for name in ("tbl", "tr", "tc", "tcPr", "gridSpan", "vMerge", "p", "pPr", "pStyle", "r", "t")
    }
    for span in body.iter(W + "gridSpan"):
        span.set(VALUE, str(min(max(whole_number(span.get(VALUE), 1), 1), _WIDEST_TABLE)))
    etree.strip_tags(body, *{element.tag for element in body.iterdescendants()} - kept)
    document = etree.Element(W + "document")
    document.append(body)
    return io.BytesIO(packed({"word/document.xml": etree.tostring(document)}))


def _markdown(element: Element) -> str:
    if element.tag == "table":
        return _table(element)
    text = _text(element)
    return text and _HEADING_SIGNS.get(element.tag, "") + text


def _text(element: Element) -> str:
    return _escaped("".join(map(str, element.itertext())))


def _escaped(text: str) -> str:
    return markdown_writer.write(DocumentText.of([Block(text)]).paragraphs).strip()


def _table(table: Element) -> str:
    """A table as Markdown, which has no merged cells: the cells that a merge covers stay empty."""
    rows: list[list[str]] = []
    covered_until: dict[int, int] = {}  # By column, the first row below a cell merged downwards.
    for index, row in enumerate(table.iterfind("tr")):
        cells: list[str] = []
        for cell in row:
            while covered_until.get(len(cells), 0) > index:
                cells.append("")
            text = "<br>".join(filter(None, map(_text, cell.iter("p", *_HEADING_SIGNS))))
            for shown in [text] + [""] * (whole_number(cell.get("colspan"), 1) - 1):
                covered_until[len(cells)] = index + whole_number(cell.get("rowspan"), 1)
                cells.append(shown)
        rows.append(cells)
    return markdown_writer.table(rows) if any(map(any, rows)) else ""
