"""List numbers as CSS defines them: counters in nested scopes, and the text made from them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tinycss2

from contract_assets.extraction.office import numerals

LIST_ITEM = "list-item"

_FORMATS = {
    "decimal-leading-zero": "decimalZero",
    "lower-alpha": "lowerLetter",
    "lower-latin": "lowerLetter",
    "upper-alpha": "upperLetter",
    "upper-latin": "upperLetter",
    "lower-roman": "lowerRoman",
    "upper-roman": "upperRoman",
    "lower-russian": "russianLower",
    "upper-russian": "russianUpper",
}
_CHANGE = re.compile(r"([a-zA-Z_][\w-]*)(?:\s+(-?\d{1,9})\b)?")  # clause 4
_LONGEST_CONTENT = 200
_DEEPEST_NUMBER = 12
_tokens = lru_cache(256)(tinycss2.parse_component_value_list)


@dataclass
class _Counter:
    value: int
    depth: int  # The depth of the element that made the counter, which lasts until its parent ends.
    step: int = 1


class Counters:
    def __init__(self) -> None:
        self._nested: dict[str, list[_Counter]] = defaultdict(list)
        self._made_at: dict[int, list[str]] = defaultdict(list)

    def apply(self, declarations: dict[str, str], depth: int) -> None:
        if not declarations:
            return
        for name, value in _changes(declarations.get("counter-reset")):
            self.reset(name, int(value or 0), depth)
        for name, value in _changes(declarations.get("counter-increment")):
            self.counter(name, depth).value += int(value or 1)
        for name, value in _changes(declarations.get("counter-set")):
            self.counter(name, depth).value = int(value or 0)

    def reset(self, name: str, value: int, depth: int) -> None:
        nested = self._nested[name]
        if nested and nested[-1].depth == depth:
            nested[-1].value = value
        else:
            nested.append(_Counter(value, depth))
            self._made_at[depth].append(name)

    def counter(self, name: str, depth: int) -> _Counter:
        if not self._nested[name]:
            self.reset(name, 0, depth)
        return self._nested[name][-1]

    def end_list(self, depth: int) -> None:
        """Drop a list's item counter, so that the enclosing list continues with its own."""
        if LIST_ITEM in self._made_at[depth]:
            self._made_at[depth].remove(LIST_ITEM)
            self._nested[LIST_ITEM].pop()

    def leave(self, depth: int) -> None:
        """End the counters made by the children of the element at this depth."""
        for name in self._made_at.pop(depth + 1, ()):
            self._nested[name].pop()

    def render(self, content: str, attributes: Mapping[str, str]) -> str:
        """The text of a `content` value, such as `"Article " counter(article, upper-roman)`."""
        parts = []
        for token in _tokens(content[:_LONGEST_CONTENT]):
            if token.type == "string":
                parts.append(token.value)
            elif token.type == "function" and token.lower_name in ("counter", "counters"):
                parts.append(self._counter_text(token.arguments))
            elif token.type == "function" and token.lower_name == "attr":
                parts += [
                    attributes.get(name.value, "") for name in token.arguments[:1] if name.type == "ident"
                ]
        return "".join(parts)

    def _counter_text(self, arguments: list[Any]) -> str:
        """`counter(name, style)` shows the innermost counter, and `counters(name, ".", style)` all."""
        name, style, *_ = [token.value for token in arguments if token.type == "ident"] + ["decimal"] * 2
        joint = next((token.value for token in arguments if token.type == "string"), None)
        shown = self._nested[name][-1 if joint is None else -_DEEPEST_NUMBER :]
        return (joint or "").join(numeral(counter.value, style) for counter in shown) or "0"


def numeral(value: int, style: str) -> str:
    """A number in a CSS list style such as `lower-roman`."""
    return numerals.numeral(value, _FORMATS.get(style, "decimal"), carrying=True)


def _changes(declaration: str | None) -> list[tuple[str, str]]:
    return _CHANGE.findall(declaration[:1000]) if declaration and declaration != "none" else []
