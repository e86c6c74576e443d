"""A PDF page's annotations: what reviewers have struck out, commented on and typed onto the page."""

from dataclasses import dataclass, field

import pymupdf

from contract_assets.extraction.layout.sheet import Piece
from contract_assets.extraction.pdf.content import Area, Content
from contract_assets.language.text import one_line
from contract_assets.messages import Message

_UNSHOWN = pymupdf.mupdf.PDF_ANNOT_IS_HIDDEN | pymupdf.mupdf.PDF_ANNOT_IS_NO_VIEW
_ICONS = (
    pymupdf.mupdf.PDF_ANNOT_TEXT,
    pymupdf.mupdf.PDF_ANNOT_CARET,
    pymupdf.mupdf.PDF_ANNOT_FILE_ATTACHMENT,
)


@dataclass
class Annotations:
    struck: list[Area] = field(default_factory=list)
    comments: list[Piece] = field(default_factory=list)  # Their words are not on the page.
    text_boxes: list[Area] = field(default_factory=list)
    icons: list[Area] = field(default_factory=list)  # They lie on words, but a click moves them away.
    scribbles: list[Area] = field(default_factory=list)  # Drawn by hand.
    warnings: list[Message] = field(default_factory=list)


def annotations_of(content: Content) -> Annotations:
    found = Annotations()
    annotation = content.page.first_annot
    while annotation is not None:
        if not annotation.flags & _UNSHOWN:
            _add(found, annotation, content)
        annotation = annotation.next
    return found


def _add(found: Annotations, annotation: pymupdf.Annot, content: Content) -> None:
    kind = annotation.type[0]
    if kind in _ICONS:
        found.icons.append(content.placed(tuple(annotation.rect)))
    if kind == pymupdf.mupdf.PDF_ANNOT_STRIKE_OUT:
        corners = annotation.vertices or []
        quads = [pymupdf.Quad(corners[i : i + 4]).rect for i in range(0, len(corners) - 3, 4)]
        found.struck += [content.placed(tuple(quad)) for quad in quads]
    elif kind == pymupdf.mupdf.PDF_ANNOT_INK:
        found.scribbles.append(content.placed(tuple(annotation.rect)))
    elif kind == pymupdf.mupdf.PDF_ANNOT_FILE_ATTACHMENT:
        found.warnings.append(Message("extraction.pdf_attachments"))
    if kind == pymupdf.mupdf.PDF_ANNOT_FREE_TEXT:
        found.text_boxes.append(content.placed(tuple(annotation.rect)))
    elif kind != pymupdf.mupdf.PDF_ANNOT_POPUP and (
        text := one_line(pymupdf.mupdf.pdf_annot_contents(annotation.this))
    ):
        found.comments.append(Piece.filling(text, content.placed(tuple(annotation.rect))))
