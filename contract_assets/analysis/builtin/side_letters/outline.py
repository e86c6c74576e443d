"""Builds a side letter's outline: a tree of parts, clauses and list items with their paragraphs."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from contract_assets.analysis.builtin.side_letters.prose import (
    BULLET,
    ELIGIBILITY,
    LISTS_TESTS,
    MODAL,
    PART,
    Line,
    Prose,
    Range,
)
from contract_assets.language.clause_numbers import Marker, Style, follows, marker_at
from contract_assets.language.dates import ORDINALS
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.sentences import ends_statement
from contract_assets.language.text import ParagraphKind

_LONGEST_HEADING = 130
_LONGEST_RUN_IN_WORDS = 10
_VERB = lazy(
    r"\b(?:is|are|has|have|means|appl(?:y|ies)|governs?|keeps?|reserves|waives|gets?|we|you|do|does|was)\b"
    r"|\b(?:We|You)\b|\b[а-яё]{2,}(?:[аеиуюя]тся|[аяу][ею]т|[вдт]ит)\b"
)
_RUN_IN = lazy(r"(?P<words>[^.:]{2,110}?)(?:[.:]| [-–—]) (?=[^a-zа-я])")
_ORDINAL = any_of(word.upper() for word in ORDINALS if word.isascii())
# "THIRD: ...", "B2 Stamp duty", "4 | Fees | The fee shall ..."
_LETTER_MARKER = lazy(
    rf"(?P<ordinal>{_ORDINAL})[:.] |(?P<coded>[A-H]\d\d?)\.? (?=[A-Z])"
    r"|(?P<row>\d\d?) \| (?=.*[a-zа-я]{3} \w+ \w+)"
)
_SALUTATION = lazy(r"(?i)(?:dear |ladies and gentlemen|gentlemen|уважаем)[^.]{0,60}|dear .{0,40}")
_HEAD_LINES = 30
_STREET = lazy(
    r"(?i)\d+,? (?:(?:[\w'’.-]+ ){1,3}(?:street|st|avenue|ave|road|lane|plaza|square|place|boulevard|way"
    r"|drive"
    r"|row|quay|court|terrace|tower|house|cent(?:er|re))\.?(?:,|$)|(?:rue|avenue|boulevard|route) )"
)
_CLOSING = lazy(
    r"(?i)\W?(?:(?:very truly|sincerely|faithfully) yours|yours (?:very )?"
    r"(?:truly|sincerely|faithfully)|sincerely"
    r"|(?:kind|best|warm) (?:regards|wishes)|in witness|(?:executed|signed) "
    r"(?:as a deed|for|by|on behalf)|by: "
    r"|(?:accepted|agreed|acknowledged)(?: and (?:accepted|agreed|acknowledged)|:)|signature pages? follow"
    r"|remainder of (?:this |the )?page|(?:please|kindly) (?:confirm|indicate|sign|countersign|acknowledge)"
    r"|if (?:the (?:foregoing|above)|this letter) (?:correctly|accurately|is)|с уважением|подписи|реквизиты)"
)


class Role(Enum):
    LETTER = auto()  # The root.
    PART = auto()
    HEADED = auto()  # Under a heading with no number.
    NUMBERED = auto()
    BULLET = auto()
    CLOSING = auto()


@dataclass(eq=False)
class Node:
    role: Role
    parent: "Node | None"
    start: int
    marker: Marker | None = None
    number: str | None = None
    heading: Range | None = None
    paragraphs: list[Range] = field(default_factory=list)  # Past the number and the heading.

    def lineage(self) -> Iterator["Node"]:
        """The node, then its parent, and so on up to the letter."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def cited(self) -> str | None:
        """The number by which the node is cited: its own, or the nearest above it."""
        return next((above.number for above in self.lineage() if above.number), None)


def outline_of(prose: Prose) -> list[Node]:
    """Returns the outline's nodes in the order of the text. The first is the root."""
    reader = _Reader(prose)
    for line, following in zip(prose.lines, [*prose.lines[1:], None], strict=False):
        reader.read(line, following)
    for node, after in zip(reader.nodes, [*reader.nodes[1:], None], strict=True):
        heads_nothing = not node.paragraphs and (after is None or after.parent is not node)
        if node.heading and heads_nothing and node.role in (Role.NUMBERED, Role.BULLET):
            node.paragraphs, node.heading = [node.heading], None  # "(c) Any consent to a Transfer."
    return reader.nodes


def node_at(nodes: list[Node], offset: int) -> Node:
    return nodes[bisect_right(nodes, offset, key=lambda node: node.start) - 1]


def number_at(nodes: list[Node], offset: int) -> str | None:
    return node_at(nodes, offset).cited


def is_sentence(words: str) -> bool:
    return len(words) > _LONGEST_HEADING or bool(MODAL.search(words) or _VERB.search(words))


def _is_heading(words: str, is_numbered: bool) -> bool:
    if not words[:1].isupper() or len(words) > _LONGEST_HEADING or words[-1] in ",;" or "__" in words:
        return False
    if " | " in words or words.endswith((" and", " or")) or LISTS_TESTS.search(f"{words} "):
        return False
    if is_sentence(words):  # "Investors that are banks" names a group, and states nothing.
        return (
            words[-1] not in ".:" and not MODAL.search(words) and len(words.split()) <= _LONGEST_RUN_IN_WORDS
        )
    long_words = [word for word in words.split() if len(word) > 4]
    in_title_case = not any(word[0].islower() for word in long_words)
    return words[-1] != "." or in_title_case or len(words.split()) <= (6 if is_numbered else 3)


def _ends_in_abbreviation(words: str) -> bool:
    """True for "Mr" and "Inc". A single letter does not count, since "Schedule A" may be a heading."""
    return words[-2:].isalpha() and not ends_statement(words + ".")


def _is_signature(words: str) -> bool:
    return ("____" in words or "/s/" in words) and not MODAL.search(words) and not marker_at(words)


def _level(marker: Marker) -> tuple[Style, int, bool]:
    """A key that is equal for the markers of one list, such as (a) and (b)."""
    return marker.style, len(marker.value), marker.is_decimal and not marker.label[0].isdigit()


class _Reader:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self.nodes = [Node(Role.LETTER, None, 0)]
        self._last_decimal: tuple[int, ...] = ()
        salutations = (line for line in prose.lines[:_HEAD_LINES] if _SALUTATION.fullmatch(prose.words(line)))
        self._salutation = next((line.start for line in salutations), 0)

    def read(self, line: Line, following: Line | None) -> None:
        words, current = self._prose.words(line), self.nodes[-1]
        whole = Range(line.start, line.end)
        is_past_opening = len(self.nodes) + len(current.paragraphs) > 2
        if PART.match(words) and not MODAL.search(words[:_LONGEST_HEADING]):
            self._open(Role.PART, self.nodes[0], line).heading = whole
        elif is_past_opening and (_CLOSING.match(words) or _is_signature(words)):
            self._open(Role.CLOSING, self.nodes[0], line).paragraphs.append(whole)
        elif _SALUTATION.fullmatch(words):
            self._open(Role.LETTER, self.nodes[0], line).paragraphs.append(whole)
        elif marker := self._marker(words, line):
            self._open_numbered(marker, line)
        elif current.role is Role.CLOSING and len(words) > _LONGEST_HEADING and MODAL.search(words):
            self._open(Role.LETTER, self.nodes[0], line).paragraphs.append(whole)  # The letter goes on.
        elif current.role is Role.CLOSING or ELIGIBILITY.match(words):
            current.paragraphs.append(whole)
        elif BULLET.match(words) or " | " in words:
            parent = current.parent if current.role is Role.BULLET else current
            self._fill(self._open(Role.BULLET, parent, line), line, 2 if BULLET.match(words) else 0)
        elif line.kind is ParagraphKind.HEADING or _is_heading(words, is_numbered=False):
            self._read_heading(line, following)
        elif self._opens_with_title(words) and not current.marker:
            # It stands beneath a heading that has a line of its own and no words yet.
            group = next((n for n in current.lineage() if n.role is Role.HEADED and not n.paragraphs), None)
            self._fill(self._open(Role.HEADED, group or self._open_part(), line), line, 0)
        elif current.role is Role.BULLET:
            self._open(Role.LETTER, current.parent, line).paragraphs.append(whole)
        else:
            current.paragraphs.append(whole)

    def _open(self, role: Role, parent: Node | None, line: Line) -> Node:
        self.nodes.append(Node(role, parent, line.start))
        return self.nodes[-1]

    def _marker(self, words: str, line: Line) -> Marker | None:
        open_markers = [node.marker for node in self.nodes[-1].lineage() if node.marker]
        marker = marker_at(
            words, last_letter=next((m.value[0] for m in open_markers if m.style is Style.LETTER), 0)
        )
        if marker is None and (found := _LETTER_MARKER.match(words)):
            return Marker(Style.DECIMAL, found[found.lastgroup or 0], (0,), found.end())
        if marker is None or not marker.is_decimal:
            return marker
        letter = ord(marker.label[0]) - ord("A") + 1
        if len(marker.label) == 1 and any(
            m.style is Style.CAPITAL and m.value == (letter - 1,) for m in open_markers
        ):
            return Marker(Style.CAPITAL, marker.label, (letter,), marker.end, marker.word)  # "I." after "H."
        is_marked = bool(marker.word) or "." in words[: marker.end] or line.kind is ParagraphKind.HEADING
        # "18 Court Square" and "2 June 2026" open with no clause number.
        is_date = re.match(r"\d+ \w+,? \d{4}\b", words)
        is_address = not self._last_decimal and (line.start < self._salutation or _STREET.match(words))
        if not is_marked and (is_date or is_address or not follows(marker.value, self._last_decimal)):
            return None
        if marker.label[0].isdigit():
            self._last_decimal = marker.value
        return marker

    def _open_numbered(self, marker: Marker, line: Line) -> None:
        node = self._open(Role.NUMBERED, self._parent_for(marker), line)
        above = next((n.number for n in node.lineage() if n.number), None)
        node.marker = marker
        is_bare = marker.is_decimal or (not above and ")" not in self._prose.words(line)[: marker.end])
        node.number = marker.label if is_bare else f"{above or ''}({marker.label})"
        self._fill(node, line, marker.end)

    def _parent_for(self, marker: Marker) -> Node:
        path = list(self.nodes[-1].lineage())
        for node in path:
            if node.marker and node.parent and _level(node.marker) == _level(marker):
                is_cousin = marker.is_decimal and node.marker.value[:-1] != marker.value[:-1]
                if not is_cousin:
                    return node.parent
        if not marker.is_decimal:
            return next(node for node in path if node.role not in (Role.BULLET, Role.CLOSING))
        return next(node for node in path if _may_hold(node, marker))

    def _fill(self, node: Node, line: Line, skip: int) -> None:
        start = line.start + skip
        words = self._prose.text[start : line.end]
        opens_section = node.marker is not None and (
            node.marker.style in (Style.DECIMAL, Style.CAPITAL) or not self._follows_lead_in(line)
        )
        if found := self._run_in(words):
            node.heading = Range(start, start + found.end("words"))
            start += found.end()
        elif words and opens_section and _is_heading(words, is_numbered=True):
            node.heading, start = Range(start, line.end), line.end
        if start < line.end:
            node.paragraphs.append(Range(start, line.end))

    def _follows_lead_in(self, line: Line) -> bool:
        return self._prose.text.endswith((":", ";", ",", " and", " or"), 0, max(line.start - 1, 0))

    def _run_in(self, words: str) -> re.Match[str] | None:
        found = _RUN_IN.match(words)
        if (
            not found
            or (found[0].endswith(". ") and _ends_in_abbreviation(found["words"]))
            or " | " in words
            or len(found["words"].split()) > _LONGEST_RUN_IN_WORDS
        ):
            return None
        is_title = _is_heading(found["words"] + ".", is_numbered=True) or not is_sentence(found["words"])
        return found if is_title and words[0].isupper() and len(words) - found.end() > 15 else None

    def _opens_with_title(self, words: str) -> bool:
        found = self._run_in(words)
        return found is not None and _is_heading(found["words"] + ".", is_numbered=False)

    def _read_heading(self, line: Line, following: Line | None) -> None:
        current, heading = self.nodes[-1], Range(line.start, line.end)
        if current.marker and not current.heading and not current.paragraphs:
            current.heading = heading
        elif (
            current.role is Role.PART
            and not current.paragraphs
            and current.heading
            and line.start - current.start < 16
        ):
            current.heading = Range(current.start, line.end)  # "PART B", then its title.
        elif following and _is_heading(self._prose.words(following), is_numbered=False):
            # A heading above a heading opens a part, unless both are lines of an address or a signature.
            self._open(Role.PART, self.nodes[0], line).heading = heading
        else:
            self._open(Role.HEADED, self._open_part(), line).heading = heading

    def _open_part(self) -> Node:
        """The part that the current line is in, or the root if the letter has no parts."""
        return next(n for n in self.nodes[-1].lineage() if n.role is Role.PART or n.parent is None)


def _may_hold(node: Node, marker: Marker) -> bool:
    """Whether a clause with this decimal number may stand beneath the node."""
    if node.marker is None:
        return node.role in (Role.PART, Role.HEADED) or node.parent is None
    if node.marker.is_decimal and node.marker.label[0].isdigit():
        return marker.value[: len(node.marker.value)] == node.marker.value != marker.value
    return node.heading is not None and node.marker.style in (Style.DECIMAL, Style.CAPITAL)
