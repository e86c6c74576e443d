"""A paragraph's fields. Word recalculates a field's result, so a change to it replaces the whole field."""

from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from contract_assets.exports.redline.tracking import parent_of
from contract_assets.extraction.docx.names import PARAGRAPH, RUN, RUN_PROPERTIES, W
from contract_assets.extraction.docx.sources import Line
from contract_assets.extraction.office.fields import field_name
from contract_assets.extraction.office.package import Element

_SIMPLE, _BOUNDARY, _CODE = W + "fldSimple", W + "fldChar", W + "instrText"
_TYPED = ("HYPERLINK", "FORMTEXT")  # Their results are ordinary words.


class Field(NamedTuple):
    start: int  # The range of its result among the line's characters.
    end: int
    elements: list[Element]  # The children of its runs, from its beginning to its end.
    is_calculated: bool
    simple: Element | None = None

    def spelt_out(self) -> list[Element]:
        """Its elements. The short form is rewritten as the long one, which alone can be deleted."""
        if self.simple is None or self.simple.getparent() is None:
            return self.elements
        begin, separate, end = (_in_run(_BOUNDARY, fldCharType=kind) for kind in ("begin", "separate", "end"))
        code = _in_run(_CODE)
        code.text = self.simple.get(W + "instr")
        for element in (*map(parent_of, (begin, code, separate)), *self.simple, parent_of(end)):
            self.simple.addprevious(element)
        parent_of(self.simple).remove(self.simple)
        return [begin, code, separate, *self.elements, end]


def contents_of(paragraph: Element) -> Iterator[Element]:
    """What a paragraph's runs hold, but for the runs of its text boxes."""
    for run in paragraph.iter(RUN):
        if next(run.iterancestors(PARAGRAPH)) is paragraph:
            yield from (element for element in run if element.tag != RUN_PROPERTIES)


def fields_of(line: Line) -> list[Field]:
    """The outermost fields that begin and end in the line."""
    found: list[tuple[list[Element], str, Element | None]] = []
    opened: list[Element] = []
    depth = 0
    for element in contents_of(line.paragraph):
        boundary = element.get(W + "fldCharType")
        depth += boundary == "begin"
        if depth:
            opened.append(element)
        if boundary == "end" and depth and not (depth := depth - 1):
            found.append((opened, "".join(each.text or "" for each in opened if each.tag == _CODE), None))
            opened = []
    within = {element for elements, _, _ in found for element in elements}
    for simple in line.paragraph.iter(_SIMPLE):
        elements = [each for run in simple.iter(RUN) for each in run if each.tag != RUN_PROPERTIES]
        if within.isdisjoint(elements):
            within.update(elements)
            found.append((elements, simple.get(W + "instr", ""), simple))
    fields = []
    for elements, code, short in found:
        own = set(elements)
        if places := [at for at, character in enumerate(line.characters) if character.element in own]:
            fields.append(Field(places[0], places[-1] + 1, elements, field_name(code) not in _TYPED, short))
    return fields


def _in_run(tag: str, **attributes: str) -> Element:
    return etree.SubElement(etree.Element(RUN), tag, {W + name: each for name, each in attributes.items()})
