"""Takes struck-out words out of paragraphs, and remembers where they stood.

A reader wraps such words with `struck`, and passes each finished paragraph through `StruckText.without`.
"""

import re

from contract_assets.extraction.models import StruckWords
from contract_assets.language.text import Block, one_line

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use.
_MARKS = str.maketrans("", "", _OPEN + _CLOSE)
_WRAPPED = rf"{_OPEN}[^{_OPEN}{_CLOSE}]*+{_CLOSE}?+"
_RUN = re.compile(rf"{_WRAPPED}(?:\s*+{_WRAPPED})*+")
_PLACEHOLDER = re.compile("[\ufffc\U00100000-\U0010fffd]")  # Of a page's number or a picture.
STROKE = "\u0336"  # A combining stroke: typed after a character, it strikes that out.
_STROKED = re.compile(f"(?:.{STROKE})++")
_REACH = 6000  # How far a piece is looked for, so that one that is missing costs little.
_LEAD = 300  # Characters: enough to tell one place from another.


def struck(text: str) -> str:
    """Mark text as struck out. A struck space is only a space."""
    return f"{_OPEN}{unmarked(text)}{_CLOSE}" if text.strip() else text


def with_strokes_marked(text: str) -> str:
    return _STROKED.sub(lambda run: struck(run[0].replace(STROKE, "")), text)


def unmarked(text: str) -> str:
    return text.translate(_MARKS)


def has_struck(text: str) -> bool:
    return _OPEN in text


class StruckText:
    def __init__(self) -> None:
        # For the body and for the notes: the text that stays and the struck words after it, in reading order.
        self.passed: tuple[list[tuple[str, str]], list[tuple[str, str]]] = ([], [])
        self.found = False

    def without(self, text: str, *, in_note: bool = False) -> str:
        """The paragraph without its struck words."""
        flow = self.passed[in_note]
        if _OPEN not in text:
            flow.append((text, ""))
            return text
        self.found = True
        kept, start = [], 0
        for run in _RUN.finditer(text):
            before, words, after = (
                text[start : run.start()],
                unmarked(run[0]),
                text[run.end() : run.end() + 1],
            )
            flow.append((before, words))
            if after and after in ",.;:)»":
                before = before.rstrip(" ")
            elif before[-1:].isalnum() and after.isalnum() and words != "".join(words.split()):
                before += " "  # The only space between two words or figures was struck with the rest.
            elif before.endswith(" ") and after == " ":
                before = before[:-1]
            kept.append(before)
            start = run.end()
        flow.append((text[start:], ""))
        return unmarked("".join(kept) + text[start:])

    def add(self, part: list[StruckWords]) -> None:
        """Add the struck words of a file that is embedded at this place."""
        self.found |= bool(part)
        self.passed[0].extend((words.lead[-20:], words.text) for words in part)

    def placed(self, blocks: list[Block]) -> list[StruckWords]:
        """Each run of struck words, with the words that lead up to it in the finished text."""
        if not self.found:
            return []
        text = " ".join(filter(None, (one_line(block.text) for block in blocks)))
        runs, at = [], 0
        for before, words in (*self.passed[0], *self.passed[1]):
            for piece in map(one_line, _PLACEHOLDER.split(before)):
                # A text box is read before its paragraph and stands after it, so the search may go back.
                found = text.find(piece, at, at + len(piece) + _REACH)
                found = text.rfind(piece, max(at - len(piece) - _REACH, 0), at) if found < 0 else found
                at = at if found < 0 else found + len(piece)
            if words:
                runs.append((at, words))
        runs.sort(key=lambda run: run[0])
        return [StruckWords(words, text[max(at - _LEAD, 0) : at]) for at, words in runs]
