"""Word-level differences, blind to what only a file's format changes."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from contract_assets.features.negotiation.rules.models import Edit, Run
from contract_assets.language.folding import fold_case, fold_marks

_GROUPED = r"\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)"  # 1 500 000,00
_FIGURE = r"\d+(?:[.,]\d+)*"  # 0,5  5.2.1  02.03.2026
_BLANK = r"_+"
_MARK = r"[^\s|]"  # A bar only parts a table's cells.
_TOKEN = re.compile(rf"{_GROUPED}|{_FIGURE}|[^\W\d_]+|{_BLANK}|\.\.\.|{_MARK}")
_WORD = re.compile(r"[^\W_]+")
_TYPOGRAPHY = str.maketrans({"'": '"', "ё": "е", "Ё": "Е", "…": "...", " ": ""})
_STEM = 5  # Letters. Enough to tell words apart, and few enough to pass over most endings.
_LONGEST_BRIDGE = 3  # Characters.


def tokens_of(text: str) -> tuple[str, ...]:
    """Equal for wordings that differ only in spacing, the style of quotes and dashes, ё, or cell borders."""
    tokens = _TOKEN.findall(text)
    plain = fold_marks("\0".join(tokens)).translate(_TYPOGRAPHY).split("\0") if tokens else ()
    return tuple("_" if token[0] == "_" else token for token in plain)


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(word[:_STEM] for word in _WORD.findall(fold_case(text)))


def likeness(these: tuple[str, ...], those: tuple[str, ...]) -> float:
    """The share of both's words that they have in common and in order."""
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
    """Of each token, then the text's end. A token keeps the space that follows it."""
    return [found.start() for found in _TOKEN.finditer(text)] + [len(text)]


def _differences(old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[tuple[int, int, int, int]]:
    """Ranges of tokens. Two with only «и» or a comma between them are one, which reads better."""
    pending: tuple[int, int, int, int] | None = None
    for tag, old_from, old_to, new_from, new_to in Indel.opcodes(old, new).as_list():
        if tag == "equal":
            continue
        bridge = old[pending[1] : old_from] if pending else ()
        if pending and sum(map(len, bridge)) <= _LONGEST_BRIDGE and not any(map(str.isdigit, bridge)):
            pending = (pending[0], old_to, pending[2], new_to)
            continue
        if pending:
            yield pending
        pending = (old_from, old_to, new_from, new_to)
    if pending:
        yield pending
