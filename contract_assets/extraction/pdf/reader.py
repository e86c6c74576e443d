"""Reads a PDF: each page from its text layer, by OCR, or by both."""

import re

import pymupdf

from contract_assets.extraction.layout.pages import Pages, Unread
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.pdf.content import Area, is_inside
from contract_assets.extraction.pdf.inline_pictures import (
    Inline,
    inline_outlines,
    inline_pictures,
    read_inline,
)
from contract_assets.extraction.pdf.opening import DAMAGE, complaints, opened
from contract_assets.extraction.pdf.patches import patches_of
from contract_assets.extraction.pdf.remarks import Remarks
from contract_assets.extraction.pdf.text_layer import text_layer
from contract_assets.extraction.pdf.triage import Need, need_of
from contract_assets.extraction.refusals import check_length, check_limit, corrupt, unsupported
from contract_assets.messages import Message

# What MuPDF notes when it gives up on part of a page's content and carries on with the rest.
_LOSS = re.compile(
    r"zlib error|read error|premature end|cannot (?:load|find) (?:object|xobject|page)"
    r"|content stream is not|syntax error|non-page object",
    re.I,
)


def read(data: bytes, limits: Limits) -> Reading:
    with opened(data) as document:
        check_limit("pages", document.page_count, limits.pages)
        if document.xref_get_key(document.pdf_catalog(), "NeedsRendering") == ("bool", "true"):
            raise unsupported("xfa")
        pages = Pages(document.page_count)
        needs, patches, inline = _read_text_layers(document, pages, limits)
        if pages.unread and (len(pages.unread) == pages.count or _is_cut_short(data)):
            raise corrupt("pdf")
        if (needs or patches or inline) and not limits.ocr:
            raise NeedsOcr
        if inline:
            from contract_assets.extraction.pdf.patch_reading import report_unread

            report_unread(read_inline(document, inline, pages, limits), pages)
        if patches:
            from contract_assets.extraction.pdf.patch_reading import read_patches

            read_patches(document, patches, pages, limits)
        if needs:
            from contract_assets.extraction.pdf.scans import read_scans

            read_scans(document, needs, pages, limits)
        if document.is_repaired or _is_cut_short(data):
            if not any(sheet.rows for sheet in pages.sheets.values()):
                raise corrupt("pdf")
            pages.warnings.append(Message("extraction.pdf_repaired"))
        if document.embfile_count():
            pages.warnings.append(Message("extraction.pdf_attachments"))
    return pages.reading()


def _read_text_layers(
    document: pymupdf.Document, pages: Pages, limits: Limits
) -> tuple[dict[int, Need], list[tuple[int, Area]], list[Inline]]:
    """Fill in the pages that have sound text. Returns the pages, patches and pictures that need OCR."""
    needs: dict[int, Need] = {}
    patches: list[tuple[int, Area]] = []
    inline: list[Inline] = []
    letterhead: list[Area] = []
    remarks = Remarks()
    characters = 0
    complaints()
    for number in range(1, pages.count + 1):
        try:
            page = document[number - 1]
            layer = text_layer(page, number, limits)
            need = need_of(page, layer)
            if need is Need.NOTHING and not layer.is_invisible:
                if small := inline_pictures(layer.content, layer.sheet):
                    inline += small
                    taken = {picture.area for picture in small}
                    layer.content.pictures = [area for area in layer.content.pictures if area not in taken]
                for word in inline_outlines(layer.content, layer.sheet):
                    inline.append(word)
                    layer.content.shapes = [
                        s for s in layer.content.shapes if not is_inside(s.area, word.area)
                    ]
                areas, ornaments = patches_of(layer.content, layer.sheet, letterhead)
                patches += [(number, area) for area in areas]
                pages.ornaments |= ornaments
        except (*DAMAGE, IndexError):
            pages.unread[number] = Unread.DAMAGED.message
            continue
        characters += len(layer.text)
        check_length(characters, limits)
        is_bare = not layer.text and need is Need.NOTHING
        if _LOSS.search(complaints()) or (is_bare and document.is_repaired and not page.read_contents()):
            pages.unread[number] = Unread.DAMAGED.message
        if need is not Need.NOTHING:
            needs[number] = need
        if need is not Need.WHOLE_PAGE:
            pages.sheets[number] = layer.sheet
            if layer.is_invisible:
                pages.ocr_layers.append(number)
        remarks.add(layer, is_read=need is not Need.WHOLE_PAGE)
    pages.warnings += remarks.warnings()
    return needs, patches, inline


def _is_cut_short(data: bytes) -> bool:
    # Signing software and mail gateways pad a whole file, or append to it, but add no object.
    end = data.rfind(b"%%EOF")
    return end < 0 or data.find(b" 0 obj", end) >= 0
