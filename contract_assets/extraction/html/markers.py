"""The text that a page shows and its markup does not spell: list numbers, CSS content and form fields."""

import re
from collections.abc import Mapping

from contract_assets.extraction.html.counters import LIST_ITEM, Counters, numeral
from contract_assets.extraction.html.showing import LISTS
from contract_assets.extraction.html.styles import Style
from contract_assets.extraction.office.content import Caveat, Content

_BULLETS = {"disc", "circle", "square"}
_TYPED_INPUTS = ("text", "number", "date", "email")


class Markers(Counters):
    def open(
        self,
        tag: str,
        attributes: Mapping[str, str],
        style: Style,
        list_style: str,
        depth: int,
        content: Content,
    ) -> tuple[str, str]:
        """Count an element. Returns its list marker, and the text that CSS puts before it."""
        if tag in LISTS:
            start = _integer(attributes.get("start"))
            step = -1 if "reversed" in attributes else 1
            if step < 0 and start is None:
                content.caveats.add(Caveat.REVERSED)
            self.reset(LIST_ITEM, 0 if start is None else start - step, depth)
            self.counter(LIST_ITEM, depth).step = 1 if start is None else step
        self.apply(style.own, depth)
        marker = ""
        if tag == "li":
            item, value = self.counter(LIST_ITEM, depth), _integer(attributes.get("value"))
            item.value = item.value + item.step if value is None else value
            if list_style != "none" and style.own.get("display", "list-item") == "list-item":
                marker = "•" if list_style in _BULLETS else f"{numeral(item.value, list_style)}."
        if "content" not in style.before or _is_unshown(style.before):
            return marker, ""
        self.apply(style.before, depth + 1)
        return marker, self.render(style.before["content"], attributes)

    def after(self, attributes: Mapping[str, str], style: Style) -> str:
        """The words that CSS puts after an element. A mere sign there is decoration."""
        if "content" not in style.after or _is_unshown(style.after):
            return ""
        text = self.render(style.after["content"], attributes)
        return text if any(map(str.isalnum, text)) else ""


def _is_unshown(style: Mapping[str, str]) -> bool:
    """Whether generated text is hidden, as a tooltip is until the pointer is over it."""
    return (
        style.get("display") == "none" or style.get("visibility") == "hidden" or style.get("opacity") == "0"
    )


def input_text(attributes: Mapping[str, str], content: Content, *, is_in_sentence: bool) -> str:
    kind = attributes.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☒" if "checked" in attributes else "☐"
    if (
        kind in _TYPED_INPUTS
        and not attributes.get("value")
        and (attributes.get("placeholder") or is_in_sentence)
    ):
        return content.blank(attributes.get("placeholder", ""))
    return attributes.get("value", "") if kind in _TYPED_INPUTS else ""


def _integer(text: str | None) -> int | None:
    found = re.match(r"\s*(-?\d{1,9})", text or "")
    return int(found[1]) if found else None
