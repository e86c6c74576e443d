"""Joins lines into one text, removing end-of-line hyphenation and keeping real hyphens."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from contract_assets.extraction.wording import CONJUNCTIONS

SOFT_HYPHEN = "\u00ad"
_HYPHENS = "-\u2010\u2011"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HEAD = re.compile(r"[^\W\d_]+$")
_TAIL = re.compile(r"[^\W\d_]+")
_SLASHED = re.compile(r"(?:^|[\s(])\w[\w/-]*/$")
_ENDINGS = "[бгджзлмнпртфхцчшщйёеюэ]|и[яей]|ая|о[ейв]|ть|ст?во|ни[еяйи]|ция|ion|ty|ing|ed"
_NO_START = re.compile(f"[ьъы]|(?:{_ENDINGS})$")  # How no word starts, or an ending that is no word.
_WORD_END = re.compile("(?:ость|ни[еяйи]|ци[яий]|ств[оа]|[нк](?:[ыио]й|ая|ое|ые|ых|ого)|ing|ion|ed|ty)$")
_NO_END = re.compile("(?:[бвгджзклмнпрстфхцчшщь]н|ъ|ци)$")

_COMPOUND = re.compile(
    r"""
      (?:non|self|third|first|then|well|ex(?=-(?:works|officio))|cross|all(?=-[ir])|e|co(?=-(?:brand|own|promot)))-.+
    | (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|one|two|three)-.+
    | .{3,}-(?:free|party|based|paid|up|out|owned|related|called|term|time|year|month|day|how|off|of|to|by)
    | (?:как|кт|чт|ко[гм]|ке|че|чь|гд|куд).{0,4}-(?:либо|нибудь|то)      # какой-либо, кем-то
    | из-(?:за|под) | кое-.+ | во-(?:первых|вторых) | по-(?:прежнему|русски|английски)
    | купл.-прода.+ | при[её]м.{0,2}-(?:пере|сда).+ | сдач.-при.+ | сч[её]т.{0,3}-фактур.* | акт.{0,2}-при.+
    | (?:интернет|бизнес|прайс|форс|санкт|веб|онлайн|пресс|вице|ноу|штрих|экспресс)-.{3,}
    | .{3,}(?:[нвк]о|ьно)-.{4,}(?:[ыи](?:й|е|х|ми?)|о(?:й|е|го|му?)|ая|ую)   # товарно-транспортная
    """,
    re.VERBOSE,
)
# Words whose first half only looks like the first half of a compound adjective.
_SOLID = re.compile(
    r"(?:устано|остано|приостано|возобно|руко|взаимо|равно|право|ново|высоко|полно|уполно|обосно|законо"
    r"|противо|средне|основно|обыкно|неприкосно|возникно|согласо|упако|страхо|банко|недо)-"
)


class Hyphenation:
    """Decides each hyphen at a line's end, first of all by how the document spells the word elsewhere."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def join(self, lines: Sequence[str]) -> str:
        parts = list(lines[:1])
        for line in lines[1:]:
            last = parts[-1]
            if last[-1] == SOFT_HYPHEN:
                parts[-1] = last[:-1]
            elif last[-1] in "/_" and _is_cut(last, line):
                pass
            elif (
                last[-1] not in _HYPHENS or not last[-2:-1].isalnum() or line.split(" ", 1)[0] in CONJUNCTIONS
            ):
                parts.append(" ")
            elif (halves := _halves(last, line)) and self._is_one_word(*halves):
                parts[-1] = last[:-1]
            parts.append(line)
        return "".join(parts)

    def is_broken(self, line: str, after: str, *, is_sure: bool) -> bool:
        """Whether a word that fills its line goes on in the next. It may equally be whole, and just fit.

        `is_sure` says that no letter more would have fitted.
        """
        if line[-1].isdigit():
            return (
                after[0].isdigit()
                and line[-9:].isdigit()
                and len(line) < 20
                and len(after.split()[0]) < len(line)
            )
        if after[0] == "/" or line[-1] == "/":
            return len(line) < 3
        found = _HEAD.search(line[-40:]), _TAIL.match(after)
        if not found[0] or not found[1] or (after[0].isupper() and not line.isupper()):
            return False
        head, tail = found[0][0].lower(), found[1][0].lower()
        if _WORD_END.search(head) and len(tail) > 3 and not _NO_START.match(tail):
            return False
        is_whole = head in self._inner_words or _WORD_END.search(head) is not None
        if is_whole and tail in self._inner_words and len(tail) < 3 < len(head):
            return False  # A preposition, which only looks like an ending.
        if self._spelled(head + tail) or _NO_START.match(tail) or _NO_END.search(head):
            return True
        if "/" in line or (is_sure and len(tail) < 6):
            return not is_whole and (tail not in self._inner_words or len(tail) < 3)
        return False

    @cached_property
    def _inner_words(self) -> set[str]:
        """The words that stand in mid-line somewhere, and so are whole."""
        tokens = {token for line in self._lines for token in line.split()[1:-1]}
        return set(_TAIL.findall(" ".join(tokens).lower()))

    def _is_one_word(self, head: str, tail: str) -> bool:
        if self._spelled(f"{head}-{tail}"):
            return False
        if self._spelled(head + tail):
            return True
        if self._is_declined(head, tail):
            return False
        if _COMPOUND.fullmatch(f"{head}-{tail}") and not _SOLID.fullmatch(f"{head}-"):
            return False
        return self._is_hyphenated

    def _is_declined(self, head: str, tail: str) -> bool:
        """Whether the document has the compound with other endings on both halves, as in «банка-агента»."""
        return min(len(head), len(tail)) > 3 and (head[:4], tail[:4]) in self._compounds

    @cached_property
    def _compounds(self) -> set[tuple[str, str]]:
        halves = (word.split("-") for word in self._words if "-" in word)
        return {(parts[0][:4], parts[1][:4]) for parts in halves}

    @cached_property
    def _words(self) -> list[str]:
        tokens = set(" ".join(self._lines).split())
        return sorted(set(_WORD.findall(" ".join(tokens).lower())))

    def _spelled(self, word: str) -> bool:
        """Whether the document has the word unbroken. A Russian word may have another ending."""
        stem = word[:-2] if len(word) > 7 and not word.isascii() and "-" not in word[-4:] else word
        index = bisect_left(self._words, stem)
        found = self._words[index] if index < len(self._words) else ""
        return found == word or (stem != word and found.startswith(stem))

    @cached_property
    def _is_hyphenated(self) -> bool:
        """Whether the document hyphenates words at line ends. A short one is assumed to."""
        pairs = zip(self._lines, self._lines[1:], strict=False)
        breaks = [h for line, after in pairs if line[-1] in _HYPHENS and (h := _halves(line, after))]
        if len(self._lines) < 30 or len(breaks) > 0.03 * len(self._lines):
            return True
        # Russian often hyphenates and has few compounds, so one Russian break is enough.
        if any(not head.isascii() for head, _ in breaks):
            return True
        return sum(self._spelled(head + tail) for head, tail in breaks) > 0.4 * len(breaks)


def _is_cut(line: str, after: str) -> bool:
    """Whether the line ends within a blank, or after the slash of "and/or"."""
    if line[-1] == "_":  # A line that has a space would have ended there.
        return after[0] == "_" and " " not in line
    return after[0].isalnum() and bool(_SLASHED.search(line[-40:]))


def _halves(line: str, after: str) -> tuple[str, str] | None:
    """The letters around the hyphen that ends `line`, if they could make one word."""
    head, tail = _HEAD.search(line[-40:-1]), _TAIL.match(after)
    if not head or not tail or min(len(head[0]), len(tail[0])) < 2:
        return None
    if head[0].isascii() != tail[0].isascii() or tail[0][0].isupper() != head[0].isupper():
        return None  # "IT-услуги", "Санкт-Петербург", "ГОСТ-совместимый"
    return head[0].lower(), tail[0].lower()
