"""Finds the paragraphs that a Word document's cross-references lead to."""

from itertools import chain, takewhile

from contract_assets.extraction.docx.fields import Reference
from contract_assets.extraction.docx.names import (
    PARAGRAPH,
    PARAGRAPH_PROPERTIES,
    W,
    first_child,
    value,
)
from contract_assets.extraction.docx.numbering import Numbering
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element

Bookmarks = dict[Element | None, list[str]]  # Their names, by paragraph.


def bookmarks_in(root: Element) -> Bookmarks:
    found: Bookmarks = {}
    for mark in root.iter(W + "bookmarkStart"):
        paragraph = next(chain(mark.iterancestors(PARAGRAPH), mark.itersiblings(PARAGRAPH)), None)
        found.setdefault(paragraph, []).append(mark.get(W + "name", ""))
    return found


def foresee(
    root: Element,
    references: list[Reference],
    bookmarks: Bookmarks,
    numbering: Numbering,
    styles: Styles,
    content: Content,
) -> None:
    """Count ahead to the clauses that are referred to, which mostly spares the file a second reading."""
    wanted = {reference.bookmark for reference in references}
    left = {paragraph for paragraph, names in bookmarks.items() if not wanted.isdisjoint(names)}
    for paragraph in takewhile(lambda _: left, root.iter(PARAGRAPH)):
        properties = first_child(paragraph, PARAGRAPH_PROPERTIES)
        label = numbering.label(properties, styles[value(properties, "pStyle")])
        if paragraph in left:
            left.remove(paragraph)
            content.references.foresee(bookmarks[paragraph], label)
