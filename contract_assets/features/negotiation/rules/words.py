"""Word-level differences between two wordings, ignoring spacing and typography."""

import re

from rapidfuzz.distance import Indel

from contract_assets.features.negotiation.rules.models import Edit, Run
from contract_assets.language.folding import fold_case, fold_letters, fold_marks

_GROUPED = r"\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)"  # 1 500 000,00
_FIGURE = r"\d+(?:[.,]\d+)*"  # 0,5  5.2.1  02.03.2026
_BLANK = r"_+"
_MARK = r"[^\s|]"  # A vertical bar only separates a table's cells.
_TOKEN = re.compile(rf"{_GROUPED}|{_FIGURE}|[^\W\d_]+|{_BLANK}|\.\.\.|{_MARK}")
_WORD = re.compile(r"[^\W_¹²³⁰⁴-⁹]+")  # A raised figure is a footnote's mark.
_TYPOGRAPHY = str.maketrans({"'": '"', "Ё": "Е", "…": "...", " ": ""})
_STEM = 5  # A word is cut to this many letters: enough to tell words apart while dropping most endings.
_LONGEST_BRIDGE = 3  # Two changes with at most this many characters between them are shown as one.


def tokens_of(text: str) -> tuple[str, ...]:
    """The words, figures and marks, with spacing, quotes, dashes, ё, і, ў and cell borders normalised."""
    tokens = _TOKEN.findall(text)
    plain = fold_letters(fold_marks("\0".join(tokens))).translate(_TYPOGRAPHY).split("\0") if tokens else ()
    return tuple("_" if token[0] == "_" else token for token in plain)


def token_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _TOKEN.finditer(text)]


def same_words(one: str, other: str) -> bool:
    """Whether two names differ at most in case, spacing and typography."""
    return tokens_of(one.lower()) == tokens_of(other.lower())


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(word[:_STEM] for word in _WORD.findall(fold_case(text)))


def likeness(these: tuple[str, ...], those: tuple[str, ...]) -> float:
    """The share of their words, from 0 to 1, that two passages have in common and in the same order."""
    return Indel.normalized_similarity(these, those) if these or those else 0.0


def redline(old: str, new: str) -> tuple[Run, ...]:
    before, after = _starts(old), _starts(new)
    runs: list[Run] = []
    reached = 0
    for old_from, old_to, new_from, new_to in _differences(tokens_of(old), tokens_of(new)):
        kept, inserted = new[reached : after[new_from]], new[after[new_from] : after[new_to]]
        deleted = old[before[old_from] : before[old_to]]
        # The space before a deleted word belongs to the new text only if a word follows there too.
        if deleted and kept and not kept[-1].isspace() and old[: before[old_from]][-1:].isspace():
            deleted = f" {deleted}"
        parts = ((Edit.KEPT, kept), (Edit.DELETED, deleted), (Edit.INSERTED, inserted))
        runs += [Run(edit=edit, text=text) for edit, text in parts if text]
        reached = after[new_to]
    return (*runs, Run(edit=Edit.KEPT, text=new[reached:])) if new[reached:] else tuple(runs)


def _starts(text: str) -> list[int]:
    """The offset of each token, then the text's length. So a token includes the space after it."""
    return [start for start, _ in token_spans(text)] + [len(text)]


def _differences(old: tuple[str, ...], new: tuple[str, ...]) -> list[tuple[int, int, int, int]]:
    """The ranges of old and new tokens that differ. Changes with only «и» or a comma between are merged."""
    ranges: list[tuple[int, int, int, int]] = []
    for tag, old_from, old_to, new_from, new_to in Indel.opcodes(old, new).as_list():
        if tag == "equal":
            continue
        bridge = old[ranges[-1][1] : old_from] if ranges else ()
        if ranges and sum(map(len, bridge)) <= _LONGEST_BRIDGE and not any(map(str.isdigit, bridge)):
            old_from, _, new_from, _ = ranges.pop()
        ranges.append((old_from, old_to, new_from, new_to))
    return ranges
