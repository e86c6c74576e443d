"""Applies the CSS properties that decide what text a page shows: hiding, list styles and counters."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color3 import RGBA, parse_color

from contract_assets.extraction.refusals import too_large

TRANSPARENT, UNKNOWN = "transparent", "?"  # Colours.
_PLACING = {
    "left",
    "right",
    "top",
    "width",
    "height",
    "inset",
    "transform",
    "max-height",
    "margin-left",
    "margin-right",
}  # None matters by itself.
_PROPERTIES = {
    "display", "visibility", "opacity", "font-size", "white-space", "text-decoration", "list-style",
    "counter-reset", "counter-set", "counter-increment", "content", "vertical-align", "mso-element",
    "color", "background", "background-color", "background-image", "font-family", "float", "position",
    "overflow", "text-indent",
    *_PLACING,
}  # fmt: skip
_NAMES_A_PROPERTY = re.compile(
    "|".join(_PROPERTIES - _PLACING - {"text-indent"}) + r"|indent: ?-\d{3}", re.IGNORECASE
)
_EMBEDDED_FILE = re.compile(r";base64,[\w+/=]+")
_ANY_SCREEN = re.compile(r"(?:^|,)\s*(?:only\s+)?(?:screen|all)\s*(?:,|$)", re.IGNORECASE)
# The page is read as a stream, so a selector tests the tags, classes and ids of the open elements.
_SUPPORTED_SELECTOR = re.compile(r"[^:+~\[]{0,300}(?:::?(?:before|marker|after))?")
# A rule that strikes out or hides may also test attributes, and the elements before. That is slower.
_FINE_TEST = re.compile(
    r"\[\s*([\w-]{1,60})[^\]]{0,200}\]|\+|:(?:first-child|nth-child\([\w +-]{1,20}\)|not(?=\())"
)
_HIDING = (("display", "none"), ("visibility", "hidden"))
_MAX_STEPS = 5_000_000  # A step is one character of CSS parsed, or one element tested against a selector.
_STEPS_TO_COMPILE = 100

Declarations = dict[str, str]
_Declared = list[tuple[bool, str, str]]  # Whether it is !important, the property and its value.
_Attributes = tuple[tuple[str, str], ...]
_Seen = tuple[
    str, _Attributes, tuple[str, _Attributes] | None
]  # What selectors test, with the element before.


class _Node(cssselect2.ElementWrapper):  # type: ignore[misc]
    """An element as selectors see it. Visits to ancestors are counted, as nested selectors multiply them."""

    def __init__(
        self, seen: "_Seen", parent: "_Node | None", spend: Callable[[int], None], index: int = 0
    ) -> None:
        tag, attributes, before = seen
        previous = before and _Node((*before, None), parent, spend, index - 1)
        super().__init__(Element(tag, dict(attributes)), parent, index, previous, in_html_document=True)
        self._spend = spend

    @property
    def ancestors(self) -> Iterator["_Node"]:
        node = self
        while (node := node.parent) is not None:
            self._spend(1)
            yield node


@dataclass(frozen=True)
class Style:
    """What is declared for an element, and for the text that CSS puts before and after it."""

    own: Declarations = field(default_factory=dict)
    before: Declarations = field(default_factory=dict)
    after: Declarations = field(default_factory=dict)
    node: _Node | None = None
    children: list[tuple[str, _Attributes]] = field(default_factory=list)  # Kept only if a rule needs them.


class Stylesheet:
    """The rules of a page's <style> elements. A page whose styles take too much work is refused."""

    def __init__(self) -> None:
        self._matcher = cssselect2.Matcher()
        self._ids: set[str] = set()
        self._attributes = {"class"}
        self._tests_order = False
        self.has_unapplied_strike = False
        self._steps = 0
        # A page repeats a few kinds of element and a few inline styles throughout.
        self._matched = lru_cache(4096)(self._match)
        self._inline = lru_cache(4096)(self._parse_inline)

    def add(self, css: str) -> None:
        self._matched.cache_clear()
        css = _EMBEDDED_FILE.sub("", css)
        self._spend(len(css))
        for rule in _screen_rules(tinycss2.parse_stylesheet(css, skip_comments=True)):
            if declared := _declared(rule.content):
                for is_comma, selector in groupby(rule.prelude, lambda token: token == ","):
                    if not is_comma:
                        self._add_selector(list(selector), declared)

    def style_of(self, tag: str, attributes: Mapping[str, str], parent: Style) -> Style:
        tested = tuple((name, attributes[name]) for name in self._attributes if name in attributes)
        tested += (("id", attributes["id"]),) if attributes.get("id") in self._ids else ()
        seen = tag, tested, parent.children[-1] if parent.children else None
        node, own, before, after = self._matched(parent.node, seen, len(parent.children))
        if self._tests_order:
            parent.children.append((tag, tested))
        return Style(_cascade(own + self._inline(attributes.get("style", ""))), before, after, node)

    def _add_selector(self, tokens: list[Any], declared: _Declared) -> None:
        source = tinycss2.serialize(tokens).strip()
        if not _SUPPORTED_SELECTOR.fullmatch(source):
            is_struck = any("line-through" in value for *_, value in declared)
            is_hidden = any(each[1:] in _HIDING for each in declared)
            if not ((is_struck or is_hidden) and _SUPPORTED_SELECTOR.fullmatch(_FINE_TEST.sub("", source))):
                self.has_unapplied_strike |= is_struck and ":hover" not in source
                return
            names = _FINE_TEST.findall(source)
            self._attributes.update(filter(None, names))
            self._tests_order |= "" in names
        self._spend(_STEPS_TO_COMPILE)
        try:
            [selector] = cssselect2.compile_selector_list(tokens)
        except (cssselect2.SelectorError, SyntaxError):  # The second is for one that is nested too deeply.
            return
        test = selector.test

        def counted_test(node: _Node) -> Any:
            self._spend(len(declared))
            return test(node)

        selector.test = counted_test
        self._ids.update(token.value for token in tokens if token.type == "hash")
        self._matcher.add_selector(selector, declared)

    def _match(
        self, parent: _Node | None, seen: _Seen, index: int
    ) -> tuple[_Node, _Declared, Declarations, Declarations]:
        node = _Node(seen, parent, self._spend, index)
        own: _Declared = []
        before: _Declared = []
        after: _Declared = []
        for _specificity, _order, pseudo_element, declared in self._matcher.match(node):
            (after if pseudo_element == "after" else before if pseudo_element else own).extend(declared)
        return node, _distinct(own), _cascade(before), _cascade(after)

    def _parse_inline(self, css: str) -> _Declared:
        if not _NAMES_A_PROPERTY.search(css):
            return []
        css = _EMBEDDED_FILE.sub("", css)
        self._spend(len(css))
        return _declared(css)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise too_large("html_styles")


def _screen_rules(rules: list[Any]) -> Iterator[Any]:
    """The style rules that hold on a screen of any size."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif (
            rule.type == "at-rule"
            and rule.lower_at_keyword == "media"
            and _ANY_SCREEN.search(tinycss2.serialize(rule.prelude)[:200])
        ):
            yield from _screen_rules(tinycss2.parse_rule_list(rule.content or []))


def _declared(block: str | list[Any]) -> _Declared:
    """The declarations of a block that matter here, with keywords in lower case."""
    declared = []
    for each in tinycss2.parse_blocks_contents(block, skip_comments=True):
        name = (
            each.lower_name.removesuffix("-type").removesuffix("-line") if each.type == "declaration" else ""
        )
        if name in _PROPERTIES:
            value = tinycss2.serialize(each.value).strip()
            is_case_sensitive = name.startswith(("content", "counter"))
            declared.append((each.important, name, value if is_case_sensitive else value.lower()))
    return _distinct(declared)


def _distinct(declared: _Declared) -> _Declared:
    """The last declaration of each property and importance, so that repeats cost nothing later."""
    return list({each[:2]: each for each in declared}.values())


def _cascade(declared: _Declared) -> Declarations:
    """Each property's value: its last important declaration, or else its last."""
    return {name: value for _, name, value in sorted(declared, key=lambda each: each[0])}


@lru_cache(256)
def colour_of(css: str) -> str:
    found = parse_color(css[:100]) or parse_color(f"#{css[:100]}")
    if not isinstance(found, RGBA) or 0 < found.alpha < 1:
        return UNKNOWN
    return (
        bytes(round(min(max(part, 0), 1) * 255) for part in found[:3]).hex() if found.alpha else TRANSPARENT
    )
