"""Keeps track of the footnotes, endnotes and comments that a Word document's text refers to."""

from contract_assets.extraction.docx.names import (
    PARAGRAPH,
    TEXT,
    W,
    child,
    number,
    value,
)
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element

NOTE_REFERENCES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}


class Notes:
    def __init__(self, main: Part, content: Content) -> None:
        self._main, self._content = main, content
        self.marks: dict[str, dict[str | None, str]] = {"footnote": {}, "endnote": {}}  # By the note's id.
        self._comments: set[str | None] = set()

    def mark(self, reference: Element) -> str:
        kind = NOTE_REFERENCES[reference.tag]
        mark = ""
        if reference.get(W + "customMarkFollows") not in ("1", "true", "on"):
            settings = child(self._main.settings, f"{kind}Pr")
            start = max(number(settings, "numStart"), 1)
            mark = self._content.next_note_mark(kind, start, value(settings, "numFmt"))
        return self.marks[kind].setdefault(reference.get(W + "id"), mark)

    def find_comments(self, root: Element) -> None:
        self._comments.update(
            mark.get(W + "id") for mark in root.iter(W + "commentReference", W + "commentRangeStart")
        )

    def add_comments(self) -> None:
        root = self._main.related_xml("comments") if self._comments else None
        for comment in () if root is None else root:
            if comment.get(W + "id") in self._comments:
                lines = (
                    "".join(text.text or "" for text in line.iter(TEXT)) for line in comment.iter(PARAGRAPH)
                )
                self._content.comment(comment.get(W + "author", ""), " ".join(lines))
