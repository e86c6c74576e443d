"""Applies the formatting that changes what a run says: struck out, raised, capitals, or too small or pale."""

from collections.abc import Iterator
from functools import cached_property
from typing import cast

from lxml import etree

from contract_assets.extraction.docx.drawings import DRAWINGS
from contract_assets.extraction.docx.names import (
    MAIN_NAMESPACE,
    PARAGRAPH,
    RUN,
    TEXT,
    VALUE,
    W,
    child,
    switch,
    value,
)
from contract_assets.extraction.docx.placing import is_behind, shape_of
from contract_assets.extraction.docx.runs import MOST_PAIRS
from contract_assets.extraction.docx.styles import TINY, Styles
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.colours import BLACK, WHITE, gap, is_colour, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.shapes import Column
from contract_assets.extraction.office.struck import struck

_COLOURS = etree.XPath("descendant::w:color/@w:val", namespaces={"w": MAIN_NAMESPACE}, smart_strings=False)
_HAS_TINY = etree.XPath("boolean(descendant::w:sz[@w:val <= 2])", namespaces={"w": MAIN_NAMESPACE})
_EFFECTS = "{http://schemas.microsoft.com/office/word/2010/wordml}"
_STRIKES = ("strike", "dstrike")
_CAPITALS = ("caps", "smallCaps")
_HIGHLIGHTS = {"black": BLACK, "white": WHITE}
_UNKNOWN = "?"
_PARAGRAPHS_IN_A_CENTIMETRE = 2.5


def apply_looks(root: Element, styles: Styles, content: Content) -> None:
    page = _Page(root, styles)
    doubtful = page.doubtful_colours()
    for run in page.runs_with(("color", "highlight") if doubtful else ("highlight",), {"black", *doubtful}):
        texts = list(run.iterchildren(TEXT))
        words = "".join(text.text or "" for text in texts)
        if not any(map(str.isalnum, words)) or not page.is_unseen(run):
            continue
        if page.has_backdrop(run):
            content.caveats.add(Caveat.PALE)
            continue
        content.omit(words, Caveat.UNSEEN)
        for text in texts:
            text.text = gap(words)
    has_tiny = _HAS_TINY(root) or styles.have_tiny_print
    for run in page.runs_with(("sz",), TINY) if has_tiny else ():
        for text in run.iterchildren(TEXT) if value(page.stated(run, "sz")) in TINY else ():
            if any(map(str.isalnum, text.text or "")):
                content.omit(text.text or "", Caveat.UNSEEN)
                text.text = gap(text.text or "")
    for fill in list(root.iter(_EFFECTS + "textFill")):  # Letters with neither a fill nor an outline.
        properties = next(fill.iterancestors())
        if fill.find("{*}noFill") is not None and properties.find("{*}textOutline/{*}solidFill") is None:
            for text in properties.itersiblings(TEXT):
                content.omit(text.text or "", Caveat.UNSEEN)
                text.text = gap(text.text or "")
    marked = page.runs_with(("vertAlign", *_STRIKES, *_CAPITALS), {"superscript", None, "1", "true", "on"})
    in_struck_tables = {
        run
        for name in (root.iter(W + "tblStyle") if styles.struck_tables else ())
        if name.get(VALUE) in styles.struck_tables
        for run in next(name.iterancestors(W + "tbl"), name).iter(RUN)
        if switch(page.stated(run, "strike")) is None
    }
    for line in root.iter(W + "tl2br"):  # A cell that is crossed out.
        other = next(line.itersiblings(W + "tr2bl"), None)
        if other is not None and {line.get(VALUE), other.get(VALUE)}.isdisjoint({"nil", "none"}):
            in_struck_tables.update(next(line.iterancestors(W + "tc"), line).iter(RUN))
    for run in {*marked, *in_struck_tables}:
        is_raised = value(page.stated(run, "vertAlign")) == "superscript"
        is_struck = run in in_struck_tables or any(switch(page.stated(run, name)) for name in _STRIKES)
        is_capitals = any(switch(page.stated(run, name)) for name in _CAPITALS)
        for text in run.iterchildren(TEXT):
            shown = symbols.in_capitals(text.text or "") if is_capitals else text.text or ""
            shown = symbols.raised(shown) if is_raised else shown
            text.text = struck(shown) if is_struck else shown


class _Page:
    def __init__(self, root: Element, styles: Styles) -> None:
        self._root = root
        self._styles = styles

    def runs_with(self, names: tuple[str, ...], values: set[str | None]) -> list[Element]:
        """The runs that may have one of these properties with one of these values, directly or by a style."""
        references = (W + "rStyle", W + "pStyle") if self._styles.have_property(names, values) else ()

        styled = {
            style_id
            for style_id in {each.get(VALUE) for each in (self._root.iter(*references) if references else ())}
            for name in names
            if (stated := self._styles.run_property(style_id, name)) is not None
            and stated.get(VALUE) in values
        }
        references = references if styled else ()
        runs: dict[Element, None] = {}
        for mark in self._root.iter(*references, *(W + name for name in names)):
            if mark.get(VALUE) in (styled if mark.tag in references else values):
                owner = mark.getparent().getparent()  # type: ignore[union-attr]
                runs.update(dict.fromkeys(() if owner is None else owner.iter(RUN)))
        return list(runs)

    def stated(self, run: Element, name: str) -> Element | None:
        """A run's property: its own, or else that of its style or of its paragraph's."""
        found = child(run, "rPr", name)
        if found is None:
            found = self._styles.run_property(value(run, "rPr", "rStyle"), name)
        if found is None:
            paragraph = next(run.iterancestors(PARAGRAPH), None)
            found = self._styles.run_property(value(paragraph, "pPr", "pStyle"), name)
        return found

    def doubtful_colours(self) -> set[str]:
        """The colours of text that are also those of some background in the document."""
        colours = {*cast(list[str], _COLOURS(self._root))} | self._styles.colours
        shadings = self._root.iter(W + "shd") if colours else ()
        fills = {*map(_fill, shadings), WHITE, self._paper}
        if len(colours) * len(fills) > MOST_PAIRS:
            fills = {WHITE}
        return {colour for colour in colours if any(is_unseen(colour, fill) for fill in fills)}

    def is_unseen(self, run: Element) -> bool:
        colour, highlight = value(self.stated(run, "color")) or "", value(run, "rPr", "highlight")
        if highlight not in (None, "none"):  # Automatic colour turns white on dark shading, but not here.
            return is_unseen(
                colour if is_colour(colour) else BLACK, _HIGHLIGHTS.get(highlight or "", _UNKNOWN)
            )
        return is_unseen(colour, next(filter(None, self._backgrounds(run)), self._paper))

    def has_backdrop(self, run: Element) -> bool:
        """Whether a picture or a shape behind the text is near enough to lie under the run."""
        place = self._place_of(run)
        return any(abs(place - at) <= reach for at, reach in self._backdrops)

    def _backgrounds(self, run: Element) -> Iterator[str]:
        """What lies under a run, from the top down. "" is transparent."""
        yield _fill(self.stated(run, "shd"))
        for outer in run.iterancestors(PARAGRAPH, W + "tc", W + "tr", W + "tbl", W + "txbxContent"):
            if outer.tag == W + "txbxContent":
                yield _UNKNOWN
            elif outer.tag == PARAGRAPH and child(outer, "pPr", "shd") is None:
                yield _fill(next(self._styles.shadings(value(outer, "pPr", "pStyle")), None))
            else:
                yield from (_fill(child(outer, name, "shd")) for name in ("pPr", "tcPr", "tblPrEx", "tblPr"))
                painted = map(_fill, self._styles.shadings(value(outer, "tblPr", "tblStyle")))
                yield _UNKNOWN if set(painted) - {"", WHITE} else ""

    @cached_property
    def _paper(self) -> str:
        background = child(self._root.getparent(), "background")
        return WHITE if background is None else background.get(W + "color", WHITE)

    @cached_property
    def _places(self) -> dict[Element, int]:
        return {element: at for at, element in enumerate(self._root)}

    def _place_of(self, element: Element) -> int:
        return next(
            self._places[outer] for outer in (element, *element.iterancestors()) if outer in self._places
        )

    @cached_property
    def _backdrops(self) -> list[tuple[int, float]]:
        shapes = (
            (drawing, shape_of(drawing, Column()))
            for drawing in self._root.iter(*DRAWINGS)
            if is_behind(drawing)
        )
        return [
            (self._place_of(drawing), 2 + shape.size.height * _PARAGRAPHS_IN_A_CENTIMETRE)
            for drawing, shape in shapes
            if shape and not shape.is_aside
        ]


def _fill(shading: Element | None) -> str:
    if shading is None or shading.get(VALUE) == "nil":
        return ""
    if shading.get(VALUE) == "solid" and is_colour(colour := shading.get(W + "color", "")):
        return colour.upper()
    if shading.get(VALUE, "clear") != "clear":  # A pattern of two colours.
        return _UNKNOWN
    return fill.upper() if is_colour(fill := shading.get(W + "fill", "")) else ""
