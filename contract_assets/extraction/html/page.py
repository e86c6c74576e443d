"""Builds a web page's paragraphs from the parser's events."""

from collections.abc import Mapping

from contract_assets.extraction.html import overlays, pictures
from contract_assets.extraction.html.elements import BLOCKS, Element, as_drawn, is_block, overlay_of
from contract_assets.extraction.html.layout import Layout
from contract_assets.extraction.html.markers import Markers, input_text
from contract_assets.extraction.html.overlays import Overlay
from contract_assets.extraction.html.showing import (
    LISTS,
    NEVER_TEXT,
    Inherited,
    inherit,
    left_out,
)
from contract_assets.extraction.html.styles import TRANSPARENT, Stylesheet
from contract_assets.extraction.models import Reading
from contract_assets.extraction.office.colours import gap, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.shapes import is_stamp
from contract_assets.extraction.plain import reader as plain
from contract_assets.extraction.refusals import check_length, check_limit

MAX_DEPTH = 2_000  # Tags that are never closed pile up, so ordinary pages go deep too.


class Page:
    """Receives lxml's parser events and builds the page's paragraphs."""

    def __init__(
        self,
        content: Content,
        files: Mapping[str, bytes],
        stylesheet: Stylesheet,
        *,
        has_all_styles: bool = False,
    ) -> None:
        self._files = files
        self.layout = Layout(content)
        self.warnings = content.caveats
        self._content = content
        self._limits = content.limits
        self._has_linked_styles = False
        self._open = [Element("")]
        self.stylesheet, self._has_all_styles = stylesheet, has_all_styles
        self.has_late_styles = False
        self._counters = Markers()
        self._css: list[str] = []
        self._preformatted: list[str] | None = None
        self._characters = 0
        self._option = ""
        self._drawing: pictures.Drawing | None = None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        check_limit("html_depth", len(self._open), MAX_DEPTH)
        parent = self._open[-1]
        if parent.left_out is not None:
            self._open.append(Element(tag, left_out="" if tag in NEVER_TEXT else parent.left_out))
            return
        self._has_linked_styles |= tag == "link" and "stylesheet" in attributes.get("rel", "").lower()
        style = self.stylesheet.style_of(tag, attributes, parent.style)
        element = Element(tag, style, inherit(parent.inherited, tag, attributes, style))
        element.left_out = left_out(tag, attributes, style)
        self._open.append(element)
        if tag in ("frame", "iframe"):
            self.warnings.add(Caveat.FRAMES)
        if self._drawing:
            self._drawing.add(tag, attributes)
        elif tag == "svg" and element.left_out is None:
            self._drawing = pictures.Drawing(attributes)
        if tag in ("object", "embed"):
            self.warnings.add(Caveat.OBJECTS)
        if attributes.get("href", "").startswith("#cmnt_ref") and parent.aside is None:
            holder = self._open[-3] if len(self._open) > 2 and self._open[-3].tag == "div" else parent
            holder.overlay, holder.aside = Overlay.COMMENT, []
            parent.aside = holder.aside
        element.overlay = overlay_of(element, parent, attributes, self._content)
        if parent.aside is not None:
            element.aside = parent.aside
            element.aside.append(" " if tag in BLOCKS or tag == "br" else "")
        elif element.overlay:
            element.aside, element.left_out = [], None
        elif element.left_out is None:
            self._place(element)
            self._number(element, attributes)
            if tag == "option" and ("selected" in attributes or not self._option):
                self.layout.take_back(self._option)  # A list shows its chosen entry, or else its first.
            elif tag == "option":
                element.left_out = ""
            elif tag == "select":
                self._option = ""
            elif tag == "input":
                self.data(
                    input_text(attributes, self._content, is_in_sentence=" " in self.layout.line.strip())
                )
            elif (tag == "img" and (mark := pictures.mark(attributes, self._content, self._files))) or (
                mark := pictures.background(attributes, self._content, self._files)
            ):
                self._write(mark, element.inherited)
            elif "margin-left" in style.own and (under := overlays.pulled_over(style.own, self.layout.line)):
                self._content.omit(under, Caveat.COVERED)
                self.layout.take_back(under)
            if style.own.get("position") in ("absolute", "fixed"):
                element.first_block = len(self.layout.blocks)

    def data(self, text: str) -> None:
        element = self._open[-1]
        inherited = element.inherited
        if element.tag == "style":
            self._css.append(text)
        elif element.left_out is not None or inherited.is_invisible or inherited.is_sizeless:
            if element.left_out != "" and any(map(str.isalnum, text)):
                self.warnings.add(element.left_out or Caveat.HIDDEN)
        elif element.aside is not None:
            element.aside.append(text)
        elif inherited.colour and self._is_unseen(text, inherited):
            self._write(gap(text), inherited)
        else:
            element.words = text = as_drawn(text, inherited, is_preformatted=self._preformatted is not None)
            self._option = text if element.tag == "option" else self._option
            self._write(text, inherited)

    def _is_unseen(self, text: str, inherited: Inherited) -> bool:
        """Whether text has its background's colour. A linked style sheet may give it another background."""
        is_alike = inherited.colour == TRANSPARENT or is_unseen(inherited.colour, inherited.background)
        if not is_alike or not any(map(str.isalnum, text)):
            return False
        self.warnings.add(Caveat.PALE if self._has_linked_styles else Caveat.UNSEEN)
        return not self._has_linked_styles

    def end(self, tag: str) -> None:
        if len(self._open) == 1:
            return
        if after := self._open[-1].after:
            self.data(after)
        element = self._open.pop()
        depth = len(self._open)
        if element.tag == "style" and not self._has_all_styles:
            self.stylesheet.add("".join(self._css))
            self.has_late_styles |= bool(self._content.body)
            self._css = []
        if element.tag == "svg" and self._drawing:
            self._write(self._drawing.mark(self._content), element.inherited)
            self._drawing = None
        if element.overlay and element.aside is not None and (parent := self._open[-1]).aside is None:
            if element.overlay is Overlay.UNKNOWN and overlays.is_white_box(element.style.own):
                self.warnings.add(Caveat.COVERED)
            words = "".join(element.aside)
            self._write(
                overlays.place(element.overlay, words, parent.words, self.layout, self._content),
                parent.inherited,
            )
        if element.left_out is not None or element.aside is not None:
            return
        if not element.is_block and self._open[-1].style.own.get("position") == "relative":
            self._open[-1].words = element.words or self._open[-1].words  # A patch may be laid on them.
        self._counters.leave(depth)
        if element.inherited.is_word_marker and not self._open[-1].inherited.is_word_marker:
            self._write(" ", element.inherited)
        if element.tag == "pre" and self._preformatted is not None:
            text = plain.read_text("".join(self._preformatted), self._limits)
            self._content.include(Reading([], warnings=text.warnings))
            for block in text.blocks:
                self.layout.add(block)
            self._preformatted = None
        if (
            element.is_block and element.style.own.get("float") == "left" and element.words.strip().isupper()
        ) or element.style.own.get("mso-element", "").startswith("dropcap"):
            self.layout.hold_drop_cap()
        if element.is_block:
            self.layout.end_paragraph()
        if (
            element.first_block is not None
            and len(own := self.layout.blocks[element.first_block :]) > 1
            and is_stamp(own)
        ):
            self._content.aside(" ".join(block.text for block in own))
            del self.layout.blocks[element.first_block :]
        if element.tag == "table":
            self.layout.end_table()
        elif element.tag in LISTS:
            self._counters.end_list(depth)
        elif element.tag == "li":
            self.layout.marker = ""

    def close(self) -> None:
        while len(self._open) > 1:
            self.end(self._open[-1].tag)
        self.layout.end_paragraph()

    def _write(self, text: str, inherited: Inherited) -> None:
        self._characters += len(text)
        check_length(self._characters, self._limits)
        if self._preformatted is not None:
            self._preformatted.append(text)
            return
        for number, line in enumerate(text.split("\n") if inherited.keeps_lines else [text]):
            if number:
                self.layout.break_line()
            self.layout.write(line, inherited.kind)

    def _place(self, element: Element) -> None:
        tag, display = element.tag, element.style.own.get("display", "")
        element.is_block = is_block(tag, element.style)
        if self._preformatted is not None and (tag == "br" or element.is_block):
            self._preformatted.append("\n")
        elif tag == "br":
            self.layout.break_line()
        elif element.is_block:
            self.layout.end_paragraph()
        elif display in ("inline-block", "table-cell") or tag in ("select", "text"):
            self._write(" ", element.inherited)
        if tag == "pre" and self._preformatted is None:
            self._preformatted = []
        elif tag == "table":
            self.layout.start_table()
        elif tag == "tr":
            self.layout.start_row()
        elif tag in ("td", "th"):
            self.layout.start_cell()

    def _number(self, element: Element, attributes: Mapping[str, str]) -> None:
        list_style, depth = element.inherited.list_style, len(self._open) - 1
        marker, generated = self._counters.open(
            element.tag, attributes, element.style, list_style, depth, self._content
        )
        element.after = self._counters.after(attributes, element.style)
        if element.is_block:
            marker = generated.strip() or marker
        elif generated.strip().isdecimal() and element.style.before.get("position") == "absolute":
            self._content.aside(generated)  # A line's number.
        elif generated:
            self._write(generated, element.inherited)
        if marker:
            self._characters += len(marker)
            # An item that opens with a list of its own shows both numbers. An empty bullet shows nothing.
            self.layout.marker = f"{self.layout.marker.strip('•')[-40:]} {marker}"
