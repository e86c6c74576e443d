"""The little of CSS that decides what text is shown: hiding, list styles and counters."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from contract_assets.extraction.refusals import too_large

_PROPERTY = re.compile(
    r"(?:^|;)\s*(display|visibility|opacity|font-size|white-space|text-decoration(?:-line)?|list-style(?:-type)?"
    r"|counter-(?:reset|set|increment)|content|vertical-align|mso-element)"
    r"\s*:((?:[^;\"']|\"[^\"]*\"|'[^']*')*)",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_SCREEN = re.compile(r"@media\s+(?:only\s+)?(?:screen|all)(?:\s*,\s*print)?|@media\s+print\s*,\s*screen")
_PSEUDO = re.compile(r"::?(before|marker)$")
_COMPOUND = re.compile(r"(?:[a-zA-Z][\w-]*|\*)?(?:[.#][\w-]+)*")  # li.clause#first
_MAX_COMPARISONS = 1_000_000

Declarations = dict[str, str]
_Progress = frozenset[tuple[int, int]]  # Rules, each with a step of its selector that has matched.


class _Step(NamedTuple):
    keys: frozenset[str]
    is_child: bool  # After ">", rather than anywhere below the step before.


class _Rule(NamedTuple):
    steps: tuple[_Step, ...]
    pseudo: str | None
    specificity: tuple[int, int, int]
    declarations: Declarations


@dataclass(frozen=True)
class Style:
    """What is declared for an element, and for the text that CSS puts before it."""

    own: Declarations = field(default_factory=dict)
    before: Declarations = field(default_factory=dict)
    matched: _Progress = frozenset()
    matched_above: _Progress = frozenset()


class Stylesheet:
    """Rules whose selectors are tags, classes and ids, nested in any way. Other rules are passed over."""

    def __init__(self) -> None:
        self._rules: list[_Rule] = []
        self._steps_by_key: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._known: dict[object, Style] = {}
        self._comparisons = 0

    def add(self, css: str) -> None:
        self._known.clear()
        for selectors, body in _rule_texts(css):
            if declarations := _declarations(body):
                for selector in selectors.split(","):
                    self._add_rule(selector.strip(), declarations)

    def style_of(self, tag: str, attributes: Mapping[str, str], parent: Style) -> Style:
        keys = {"*", tag, f"#{attributes.get('id')}", *(f".{c}" for c in attributes.get("class", "").split())}
        if f"#{attributes.get('id')}" not in self._steps_by_key:
            keys.discard(f"#{attributes.get('id')}")
        question = frozenset(keys), attributes.get("style", ""), parent.matched, parent.matched_above
        if question not in self._known:
            self._known[question] = self._cascade(keys, attributes.get("style", ""), parent)
        return self._known[question]

    def _add_rule(self, selector: str, declarations: Declarations) -> None:
        pseudo = _PSEUDO.search(selector)
        steps, is_child = [], False
        for token in _PSEUDO.sub("", selector).replace(">", " > ").split():
            if token != ">":
                if not _COMPOUND.fullmatch(token):
                    return
                keys = [key if key[0] in ".#" else key.lower() for key in re.findall(r"[.#]?[\w*-]+", token)]
                steps.append(_Step(frozenset(keys), is_child))
            is_child = token == ">"
        for number, step in enumerate(steps):
            self._steps_by_key[min(step.keys)].append((len(self._rules), number))
        signs = [key[0] for step in steps for key in step.keys]
        specificity = signs.count("#"), signs.count("."), sum(map(str.isalpha, signs))
        self._rules.append(_Rule(tuple(steps), pseudo[1] if pseudo else None, specificity, declarations))

    def _cascade(self, keys: set[str], inline: str, parent: Style) -> Style:
        above = parent.matched_above | parent.matched
        candidates = [found for key in keys for found in self._steps_by_key.get(key, ())]
        self._comparisons += len(candidates) + len(above)
        if self._comparisons > _MAX_COMPARISONS:
            raise too_large("The page's styles are too many to apply", "Print it to PDF.")
        matched, applying = set(), []
        for rule, number in candidates:
            steps = self._rules[rule].steps
            ancestors = parent.matched if steps[number].is_child else above
            if steps[number].keys <= keys and (number == 0 or (rule, number - 1) in ancestors):
                if number == len(steps) - 1:
                    applying.append((self._rules[rule].specificity, rule))
                else:
                    matched.add((rule, number))
        style = Style(matched=frozenset(matched), matched_above=above)
        for _, rule in sorted(applying):
            _override(style.before if self._rules[rule].pseudo else style.own, self._rules[rule].declarations)
        _override(style.own, _declarations(inline))
        for declarations in (style.own, style.before):
            declarations.update({name: value.removesuffix("!") for name, value in declarations.items()})
        return style


def _override(declarations: Declarations, later: Declarations) -> None:
    for name, value in later.items():
        if value.endswith("!") or not declarations.get(name, "").endswith("!"):
            declarations[name] = value


def _declarations(body: str) -> Declarations:
    """The properties that matter here. An important value ends in "!"."""
    declarations = {}
    for name, value in _PROPERTY.findall(body):
        name = name.lower().removesuffix("-type").removesuffix("-line")
        value = re.sub(r" ?! ?important$", "!", " ".join(value.split()), flags=re.IGNORECASE)
        declarations[name] = value if name.startswith(("content", "counter")) else value.lower()
    return declarations


def _rule_texts(css: str) -> Iterator[tuple[str, str]]:
    """Selectors and bodies of the rules that hold on any screen."""
    preludes: list[str] = []
    pieces = re.split(r"([{}])", _COMMENT.sub("", css))
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            preludes.append(text.rsplit(";", 1)[-1].strip())
        elif preludes:
            selectors = preludes.pop()
            if not preludes or (len(preludes) == 1 and _SCREEN.fullmatch(preludes[0])):
                yield selectors, text
