"""Brings the clause numbers in cross-references up to date, as a word processor does when it prints."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from contract_assets.extraction.docx.names import PARAGRAPH, W, child, value
from contract_assets.extraction.docx.numbering import Numbering
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element

_TO_NUMBER = re.compile(r"\s*REF\s+(\S+).{0,80}?\\[nrw]", re.I)  # REF _Ref17 \r \h
_NUMBER = re.compile(r"\d{1,3}(?:\.\d{1,3}){0,8}")


class Reference(NamedTuple):
    bookmark: str
    texts: list[Element]  # The stored result.


def reference_of(code: str, result: list[Element]) -> Reference | None:
    found = _TO_NUMBER.match(code)
    return Reference(found[1], result) if found else None


def update_references(
    body: Element, references: Iterable[Reference], numbering: Numbering, styles: Styles, content: Content
) -> None:
    """Only a number in figures is changed, to one as deep. `numbering` must not have counted yet."""
    labels: dict[Element | None, str] = {}
    for paragraph in body.iter(PARAGRAPH):
        properties = child(paragraph, "pPr")
        labels[paragraph] = numbering.label(properties, styles[value(properties, "pStyle")])
    targets = {mark.get(W + "name"): mark.getparent() for mark in body.iter(W + "bookmarkStart")}
    for bookmark, texts in references:
        shown = "".join(text.text or "" for text in texts)
        stored, actual = (each.strip(". \u200e") for each in (shown, labels.get(targets.get(bookmark), "")))
        are_alike = all(map(_NUMBER.fullmatch, (stored, actual))) and stored.count(".") == actual.count(".")
        if are_alike and stored != actual:
            for text in texts:
                text.text = shown.replace(stored, actual) if text is texts[0] else ""
            content.note_updated_reference(stored, actual)
