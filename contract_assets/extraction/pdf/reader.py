"""Reads a PDF: each page from its text layer, by OCR, or by both."""

import re

import pymupdf

from contract_assets.extraction.layout.pages import Pages, Unread, named
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.pdf.opening import DAMAGE, complaints, opened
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
        needs = _read_text_layers(document, pages, limits)
        if pages.unread and (len(pages.unread) == pages.count or _is_cut_short(data)):
            raise corrupt("pdf")
        if needs:
            if not limits.ocr:
                raise NeedsOcr
            from contract_assets.extraction.pdf.scans import read_scans

            read_scans(document, needs, pages, limits)
        if document.is_repaired or _is_cut_short(data):
            if not any(sheet.rows for sheet in pages.sheets.values()):
                raise corrupt("pdf")
            pages.warnings.append(Message("extraction.pdf_repaired"))
        if document.embfile_count():
            pages.warnings.append(Message("extraction.pdf_attachments"))
    return pages.reading()


def _read_text_layers(document: pymupdf.Document, pages: Pages, limits: Limits) -> dict[int, Need]:
    """Fill in the pages that have sound text, and return those that need OCR."""
    needs: dict[int, Need] = {}
    hidden: list[int] = []
    struck: list[int] = []
    characters = 0
    complaints()
    for number in range(1, pages.count + 1):
        try:
            page = document[number - 1]
            layer = text_layer(page, number, limits)
            need = need_of(page, layer)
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
        if layer.has_hidden_text and not layer.is_invisible:
            hidden.append(number)
        if layer.has_struck_text:
            struck.append(number)
    if struck:
        pages.warnings.append(Message("extraction.pages_struck", pages=named(struck)))
    if hidden:
        pages.warnings.append(Message("extraction.pages_invisible", pages=named(hidden)))
    return needs


def _is_cut_short(data: bytes) -> bool:
    # Signing software and mail gateways pad a whole file, or append to it, but add no object.
    end = data.rfind(b"%%EOF")
    return end < 0 or data.find(b" 0 obj", end) >= 0
