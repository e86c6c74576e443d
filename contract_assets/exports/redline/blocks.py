"""Inserts and deletes whole paragraphs and table rows as tracked changes."""

from collections.abc import Sequence
from copy import deepcopy

from lxml import etree

from contract_assets.exports.redline.fields import contents_of
from contract_assets.exports.redline.tracking import DELETED, INSERTED, Tracker, looks_from, parent_of
from contract_assets.extraction.docx.names import PARAGRAPH, PARAGRAPH_PROPERTIES, TEXT, VALUE, W, child
from contract_assets.extraction.docx.sources import Line
from contract_assets.extraction.office.package import Element

ROW, CELL, TABLE = W + "tr", W + "tc", W + "tbl"
# The properties of a paragraph that the schema puts before its list, after its indent, and last of all.
_BEFORE_LIST = ("pStyle", "keepNext", "keepLines", "pageBreakBefore", "framePr", "widowControl")
_LAST = ("rPr", "sectPr", "pPrChange")
_AFTER_INDENT = (
    *("contextualSpacing", "mirrorIndents", "suppressOverlap", "jc", "textDirection", "textAlignment"),
    *("textboxTightWrap", "outlineLvl", "divId", "cnfStyle", *_LAST),
)


def formatting_of(line: Line, *, in_list: bool, has_number: bool = False) -> Element:
    """The properties for a new paragraph that looks like this line."""
    properties = _formatting(child(line.paragraph, "pPr"))
    etree.strip_elements(properties, W + "pageBreakBefore", W + "framePr", W + "numberingChange", INSERTED)
    if line.label and not in_list:
        take_off_list(properties, line.indent, has_number=has_number)
    return properties


def take_off_list(properties: Element, indent: Element | None, *, has_number: bool) -> None:
    """Turn the automatic number off, and keep the indent that came with it."""
    for listed in list(properties.iterchildren(W + "numPr")):
        properties.remove(listed)
    properties.insert(len(_children(properties, _BEFORE_LIST)), off := properties.makeelement(W + "numPr"))
    for name in ("ilvl", "numId"):
        etree.SubElement(off, W + name, {VALUE: "0"})
    if (own := child(properties, "ind")) is None:
        at = len(properties) - len(_children(properties, _AFTER_INDENT))
        properties.insert(at, own := properties.makeelement(W + "ind"))
    stated = set(own.keys())
    for key, size in () if indent is None else indent.items():
        name = str(key)
        if name not in stated and not (
            name in (W + "hanging", W + "firstLine") and W + "firstLine" in stated
        ):
            own.set(name, size)
    if not has_number and own.get(W + "hanging") is not None:
        own.set(W + "hanging", "0")


class Blocks:
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker

    def paragraph(
        self, near: Element, properties: Element, runs: Element | None, mark: Element | None
    ) -> Element:
        """An inserted paragraph, still to be put in its place."""
        paragraph = near.makeelement(PARAGRAPH)
        paragraph.append(properties)
        properties.append(looks := looks_from(mark))
        looks.insert(0, self._tracker.mark(INSERTED, near))
        paragraph.extend([] if runs is None else [runs])
        return paragraph

    def pass_mark_on(self, block: Element, added: Sequence[Element]) -> None:
        """Give their paragraph's mark to the last of ours after it, as Word does when Enter is pressed.

        So rejecting ours joins them to that paragraph, and needs none to follow.
        """
        if block.tag == PARAGRAPH and not (is_deleted(block) and paragraph_after(added[-1]) is not None):
            self._swap_marks(_properties(block), _properties(added[-1]), block)

    def _swap_marks(self, old: Element, new: Element, near: Element) -> None:
        looks = looks_from(child(old, "rPr"))
        looks.insert(0, self._tracker.mark(INSERTED, near))
        if (deletion := child(old, "rPr", "del")) is not None:
            looks.insert(1, deletion)
        for mark in _children(new, ["rPr"]):
            new.remove(mark)
        before = _formatting(old)
        differs = _outline(before) != _outline(new)
        new.extend(_children(old, _LAST))
        old.append(looks)
        if differs:
            self._record_formatting(new, before, near)

    def _record_formatting(self, properties: Element, before: Element, near: Element) -> None:
        if child(properties, "pPrChange") is None:
            properties.append(record := self._tracker.mark(W + "pPrChange", near))
            record.append(before)

    def delete_paragraph(self, line: Line) -> None:
        """Delete the words that are left in it, such as struck ones, and its mark. Pictures stay."""
        for element in list(contents_of(line.paragraph)):
            if element.tag == TEXT:
                self._tracker.delete(element)
        properties = _properties(line.paragraph)
        if child(properties, "sectPr") is not None:
            return
        # With none after it, it stays as an empty paragraph, which would show its number.
        if line.label and paragraph_after(line.paragraph) is None:
            before = _formatting(properties)
            take_off_list(properties, None, has_number=False)
            self._record_formatting(properties, before, line.paragraph)
        self._delete_mark(line.paragraph)

    def _delete_mark(self, paragraph: Element) -> None:
        properties = _properties(paragraph)
        if (looks := child(properties, "rPr")) is None:
            at = len(properties) - len(_children(properties, _LAST))
            properties.insert(at, looks := properties.makeelement(W + "rPr"))
        if child(looks, "del") is None:
            looks.insert(len(_children(looks, ["ins"])), self._tracker.mark(DELETED, paragraph))

    def delete_row(self, row: Element) -> None:
        if (properties := child(row, "trPr")) is None:
            row.insert(len(_children(row, ["tblPrEx"])), properties := row.makeelement(W + "trPr"))
        at = len(properties) - len(_children(properties, ["trPrChange"]))
        properties.insert(at, self._tracker.mark(DELETED, row))
        for paragraph in list(row.iter(PARAGRAPH)):
            for element in list(contents_of(paragraph)):
                self._tracker.delete(element)
            self._delete_mark(paragraph)

    def row(self, model: Element, cells: Sequence[str]) -> Element:
        """An inserted row that looks like the model, with these words in its cells."""
        row = model.makeelement(ROW)
        row.append(properties := _untracked(child(model, "trPr"), "trPr", "tblHeader"))
        properties.append(self._tracker.mark(INSERTED, model))
        for theirs, words in zip(cells_in(model), cells, strict=True):
            cell = etree.SubElement(row, CELL)
            cell.append(_untracked(child(theirs, "tcPr"), "tcPr", "vMerge"))
            text = next(theirs.iter(TEXT, W + "delText"), None)
            first = next(theirs.iter(PARAGRAPH) if text is None else text.iterancestors(PARAGRAPH), None)
            mark = child(first, "pPr", "rPr")
            looks = mark if text is None else child(parent_of(text), "rPr")
            runs = self._tracker.insertion(model, [(words, looks)]) if words else None
            formatting = _untracked(_formatting(child(first, "pPr")), "pPr", "numPr")
            cell.append(self.paragraph(model, formatting, runs, mark))
        return row


def cells_in(row: Element) -> list[Element]:
    return [cell for cell in row.iter(CELL) if next(cell.iterancestors(ROW)) is row]


def paragraph_after(paragraph: Element) -> Element | None:
    """The next paragraph, unless a table or the end of a cell comes first."""
    following = next(paragraph.itersiblings(PARAGRAPH, TABLE, W + "sdt"), None)
    return following if following is not None and following.tag == PARAGRAPH else None


def is_deleted(paragraph: Element) -> bool:
    return child(paragraph, "pPr", "rPr", "del") is not None


def _children(element: Element, names: Sequence[str]) -> list[Element]:
    return list(element.iterchildren(*(W + name for name in names)))


def _properties(paragraph: Element) -> Element:
    if (properties := child(paragraph, "pPr")) is None:
        paragraph.insert(0, properties := paragraph.makeelement(PARAGRAPH_PROPERTIES))
    return properties


def _formatting(properties: Element | None) -> Element:
    """A copy of a paragraph's properties without those of its mark."""
    copy = etree.Element(PARAGRAPH_PROPERTIES) if properties is None else deepcopy(properties)
    etree.strip_elements(copy, *(W + name for name in _LAST))
    return copy


def _untracked(properties: Element | None, name: str, dropped: str) -> Element:
    copy = etree.Element(W + name) if properties is None else deepcopy(properties)
    changes = ("ins", "del", "cellIns", "cellDel", "cellMerge", f"{name}Change", dropped)
    etree.strip_elements(copy, *(W + each for each in changes))
    return copy


def _outline(properties: Element) -> list[tuple[object, ...]]:
    return [(each.tag, *sorted(each.items())) for each in properties.iter()]
