"""Reads a web page as a stream of parser events, without building a tree."""

import re
from collections.abc import Mapping

from lxml import etree

from contract_assets.extraction.decoding import decode
from contract_assets.extraction.html.page import Page
from contract_assets.extraction.html.styles import Stylesheet
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.refusals import check_limit
from contract_assets.language.text import ParagraphKind

MAX_TAGS = 1_000_000


_CONDITION = re.compile(r"<!\[(?:if [^\]<>]*|endif)\]>")  # Word puts its list numbers between these.


def read(
    data: bytes, limits: Limits, declared: str | None = None, files: Mapping[str, bytes] | None = None
) -> Reading:
    """Read a page. `declared` is a mail's charset; without it chardet goes by <meta> or the bytes."""
    markup, warnings = decode(data, declared, among=None)
    reading = read_markup(markup, limits, files)
    reading.warnings += warnings
    return reading


def read_markup(markup: str, limits: Limits, files: Mapping[str, bytes] | None = None) -> Reading:
    """`files` are the pictures that came with the page, by the last part of their addresses."""
    check_limit("html_tags", markup.count("<"), MAX_TAGS)
    markup = _CONDITION.sub("", markup).replace("\0", "")
    content = Content(limits)
    page = _parsed(markup, Page(content, files or {}, Stylesheet()))
    if page.has_late_styles:  # They apply to the text before them too.
        content = Content(limits)
        _parsed(markup, Page(content, files or {}, page.stylesheet, has_all_styles=True))
    if page.stylesheet.has_unapplied_strike:
        content.caveats.add(Caveat.STRUCK_BY_RULE)
    reading = content.reading()
    reading.has_tables |= any(block.kind is ParagraphKind.TABLE_ROW for block in reading.blocks)
    return reading


def _parsed(markup: str, page: Page) -> Page:
    # No tree is built, because lxml's tree drops what follows </html> and what is nested too deep.
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True, no_network=True)  # type: ignore[arg-type]
    parser.feed(b"<html>")  # The parser refuses a page with nothing in it.
    for start in range(0, len(markup), 65_536):  # In pieces, so that a refusal stops the parser.
        parser.feed(markup[start : start + 65_536].encode(errors="replace"))
    parser.close()
    return page
