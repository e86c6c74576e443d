"""Rewrites DOCX markup to what Word shows with all changes accepted, with all text in `w:t` elements."""

from collections.abc import Iterator
from typing import cast

from lxml import etree

from contract_assets.extraction.docx.controls import Controls
from contract_assets.extraction.docx.fields import Reference, show_fields
from contract_assets.extraction.docx.looks import apply_looks
from contract_assets.extraction.docx.names import (
    COMPATIBILITY,
    MAIN_NAMESPACE,
    PARAGRAPH,
    PARAGRAPH_PROPERTIES,
    RUN,
    RUN_PROPERTIES,
    TEXT,
    VALUE,
    VML,
    W,
    become_text,
    child,
    remove,
    switch,
    value,
)
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.office import formulas, symbols
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.package import Element

# Our own attribute, on a paragraph that is hidden whole. It is not shown, but it keeps its number.
HIDDEN = "hidden"

_CHARACTERS = {W + "tab": "\t", W + "ptab": " ", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_FORMULA = formulas.MATH + "oMath"
_REMOVALS = (W + "del", W + "moveFrom", W + "cellDel")
_SYMBOL_FONTS = etree.XPath(
    "descendant::w:rFonts/@w:ascii[. = 'Symbol' or contains(., 'dings')]/..", namespaces={"w": MAIN_NAMESPACE}
)


def make_visible(
    root: Element, styles: Styles, controls: Controls, content: Content, *, in_margin: bool = False
) -> list[Reference]:
    """Rewrite the tree in place, and give `content` its warnings. Returns the references to clauses."""
    _choose_alternatives(root)
    if _accept_changes(root, content):
        content.caveats.add(Caveat.CHANGES)
    _spell_out_characters(root)
    references = show_fields(root, in_margin=in_margin)
    _hide(root, styles, content)
    controls.show(root)
    apply_looks(root, styles, content)
    for frame in list(root.iter(W + "framePr")):
        if (paragraph := _owner(frame)) is None:
            continue
        words = "".join(text.text or "" for text in paragraph.iter(TEXT))
        if frame.get(W + "dropCap") in ("drop", "margin") or (len(words) == 1 and words.isupper()):
            content.omit(words)  # It is no word by itself.
            _join_to_next(paragraph, keep_properties=False)
    return references


def _owner(mark: Element) -> Element | None:
    """The element that a property applies to: a run, a row, or `w:pPr` for a paragraph mark."""
    properties = mark.getparent()
    return None if properties is None else properties.getparent()


def _texts_formatted_by(mark: Element) -> Iterator[Element]:
    run = _owner(mark)
    return iter(()) if run is None else run.iterchildren(TEXT)


def _has_text(element: Element) -> bool:
    return any(text.text and not text.text.isspace() for text in element.iter(TEXT))


def _choose_alternatives(root: Element) -> None:
    """Keep one copy of each text box. Word saves two, for its newer and its older versions."""
    for alternatives in list(root.iter(COMPATIBILITY + "AlternateContent")):
        versions = list(alternatives)
        chosen = next(filter(_has_text, versions), versions[0] if versions else None)
        for version in versions:
            if version is not chosen:
                remove(version)


def _accept_changes(root: Element, content: Content) -> bool:
    changes = list(root.iter(W + "ins", W + "moveTo", W + "cellIns", *_REMOVALS))
    unended: list[Element] = []
    for change in changes:
        properties, owner = change.getparent(), _owner(change)
        if change.tag not in _REMOVALS or properties is None:
            continue
        if owner is None or properties.tag not in (RUN_PROPERTIES, W + "trPr", W + "tcPr"):
            _leave_out(change, content)
        elif owner.tag != PARAGRAPH_PROPERTIES:
            _leave_out(owner, content)
        elif (paragraph := owner.getparent()) is not None:
            unended.append(paragraph)
    if changes:
        etree.strip_tags(root, W + "ins", W + "moveTo")
    for paragraph in reversed(unended):  # From the end, so that no run moves twice.
        if not _join_to_next(paragraph, keep_properties=False) and not _has_text(paragraph):
            paragraph.clear()
    return bool(changes)


def _leave_out(element: Element, content: Content, caveat: Caveat | None = None) -> None:
    content.omit("".join(text.text or "" for text in element.iter(TEXT)), caveat)
    remove(element)


def _join_to_next(paragraph: Element, *, keep_properties: bool) -> bool:
    """Merge a paragraph whose mark is deleted or hidden into the next paragraph, if there is one."""
    following = next(paragraph.itersiblings(PARAGRAPH, W + "tbl", W + "sdt"), None)
    if following is None or following.tag != PARAGRAPH:
        return False
    dropped = child(following if keep_properties else paragraph, "pPr")
    if dropped is not None:
        remove(dropped)
    kept = child(following, "pPr")
    for moved in reversed(paragraph):
        if kept is None:
            following.insert(0, moved)
        else:
            kept.addnext(moved)
    remove(paragraph)
    return True


def _spell_out_characters(root: Element) -> None:
    for fonts in cast(list[Element], _SYMBOL_FONTS(root)):
        for text in _texts_formatted_by(fonts):
            text.text = symbols.in_font(text.text or "", fonts.get(W + "ascii", ""))
    for element in list(root.iter(*_CHARACTERS, W + "sym", W + "rt", _FORMULA, VML + "textpath")):
        tag = element.tag
        if tag in _CHARACTERS:
            if element.get(W + "pos") is None:  # With a position it is a tab stop, not a tab.
                become_text(element, _CHARACTERS[tag])
        elif tag == W + "sym":
            become_text(element, _symbol(element))
        elif tag == _FORMULA:
            become_text(element, formulas.linear(element))
        elif tag == W + "rt":  # A pronunciation guide above a word.
            remove(element)
        elif words := element.get("string"):  # A watermark, or WordArt.
            become_text(element, f" {words} ")


def _symbol(element: Element) -> str:
    try:
        sign = chr(int(element.get(W + "char", "")[:4], 16))
    except ValueError:
        return ""
    shown = symbols.in_font(sign, element.get(W + "font", ""))
    return shown if shown.isprintable() else " "


def _hide(root: Element, styles: Styles, content: Content) -> None:
    """Remove hidden runs and join paragraphs at hidden marks."""
    suspects: dict[Element | None, None] = {}
    for mark in root.iter(W + "vanish", *((W + "rStyle", W + "pStyle") if styles.hidden else ())):
        if mark.tag == W + "vanish" or mark.get(VALUE) in styles.hidden:
            suspects[next(mark.iterancestors(PARAGRAPH), None)] = None
    for paragraph in reversed(suspects):
        if paragraph is None:
            continue
        by_style = value(paragraph, "pPr", "pStyle") in styles.hidden
        for run in list(paragraph.iter(RUN)):
            if _is_hidden(child(run, "rPr"), styles, by_style):
                _leave_out(run, content, Caveat.HIDDEN)
        if _is_hidden(child(paragraph, "pPr", "rPr"), styles, by_style):
            if not _has_text(paragraph):
                paragraph.set(HIDDEN, "1")
            elif not _is_numbered(paragraph.getnext(), styles):
                _join_to_next(paragraph, keep_properties=True)


def _is_hidden(properties: Element | None, styles: Styles, by_paragraph_style: bool) -> bool:
    stated = switch(properties, "vanish")
    return by_paragraph_style or value(properties, "rStyle") in styles.hidden if stated is None else stated


def _is_numbered(paragraph: Element | None, styles: Styles) -> bool:
    own = value(paragraph, "pPr", "numPr", "numId")
    return bool(styles[value(paragraph, "pPr", "pStyle")].list_id) if own is None else own != "0"
