"""Replaces each field with what Word shows for it: its result, without its code."""

from dataclasses import dataclass, field
from typing import NamedTuple

from contract_assets.extraction.docx.names import TEXT, VALUE, W, become_text, child, number, switch
from contract_assets.extraction.office.content import PAGE_NUMBER
from contract_assets.extraction.office.fields import (
    NUMBER_FIELDS,
    PAGE_FIELDS,
    field_name,
    shown_without_result,
)
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.references import bookmark_of

# Our own element, holding the code of a field whose number depends on the paragraphs before it.
NUMBER_FIELD = W + "numberField"
_BOUNDARY = W + "fldChar"
_CODE = W + "instrText"


class Reference(NamedTuple):
    bookmark: str
    texts: list[Element]  # The stored result.


@dataclass
class _Field:
    begin: Element
    code: list[Element] = field(default_factory=list)
    result: list[Element] | None = None  # None until the code has ended.


def show_fields(root: Element, *, in_margin: bool) -> list[Reference]:
    """Returns the fields that refer to a clause by its number."""
    references: list[Reference | None] = []
    for simple in list(root.iter(W + "fldSimple")):
        shown = simple.makeelement(TEXT)
        result = list(simple.iter(TEXT))
        simple.append(shown)
        _show(shown, simple.get(W + "instr", ""), result, in_margin)
        references.append(_reference(simple.get(W + "instr", ""), result))
    has_fields = next(root.iter(_BOUNDARY), None) is not None
    # A field that never ends changes nothing, so a stray beginning cannot swallow the rest of the text.
    opened: list[_Field] = []
    for element in list(root.iter(_BOUNDARY, _CODE, TEXT)) if has_fields else ():
        boundary = element.get(W + "fldCharType")
        if boundary == "begin":
            opened.append(_Field(element))
        elif not opened:
            continue
        elif boundary == "separate":
            opened[-1].result = []
        elif boundary == "end":
            references.append(_finish(opened.pop(), opened[-1] if opened else None, in_margin))
        else:
            (opened[-1].code if opened[-1].result is None else opened[-1].result).append(element)
    return list(filter(None, references))


def _finish(ended: _Field, outer: _Field | None, in_margin: bool) -> Reference | None:
    code = "".join(element.text or "" for element in ended.code)
    for element in ended.code:
        element.text = ""
    result = ended.result or []
    if (choice := _form_choice(child(ended.begin, "ffData"))) and not any(part.text for part in result):
        become_text(ended.begin, choice)
    else:
        _show(ended.begin, code, result, in_margin)
    if outer and outer.result is None:  # The result is a piece of the outer field's code.
        outer.code += [ended.begin, *result]
    return _reference(code, result)


def _reference(code: str, result: list[Element]) -> Reference | None:
    return Reference(bookmark, result) if result and (bookmark := bookmark_of(code)) else None


def _show(place: Element, code: str, result: list[Element], in_margin: bool) -> None:
    name = field_name(code)
    if in_margin and name in PAGE_FIELDS:
        for element in result:
            element.text = ""
        become_text(place, PAGE_NUMBER)
    elif not any(element.text for element in result):
        become_text(place, shown_without_result(code))
        if name in NUMBER_FIELDS:
            place.tag, place.text = NUMBER_FIELD, code


def _form_choice(form: Element | None) -> str:
    """The state of a form's tick box, or the chosen entry of its drop-down list."""
    if (box := child(form, "checkBox")) is not None:
        checked = switch(box, "checked")
        return "☒" if (switch(box, "default") if checked is None else checked) else "☐"
    if (choices := child(form, "ddList")) is not None:
        entries = [entry.get(VALUE, "") for entry in choices.iterchildren(W + "listEntry")]
        chosen = number(choices, "result", default=number(choices, "default", default=0))
        return entries[chosen] if chosen < len(entries) else ""
    return ""
