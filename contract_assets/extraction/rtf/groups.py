"""Walks RTF token by token, keeping for each open group its properties and where its text goes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from contract_assets.extraction.refusals import too_large
from contract_assets.extraction.rtf import syntax
from contract_assets.extraction.rtf import vocabulary as words
from contract_assets.extraction.rtf.scope import Scope
from contract_assets.extraction.rtf.writing import Properties

MAX_DEPTH = 2_000


class _Controls(NamedTuple):
    """A parsed run of control words, without the many that have no effect on the text."""

    steps: list[tuple[str, int, int]]  # A word, its number, and where in the stretch it ends.
    changes: Properties | None  # None unless the words only set properties.


class Groups(ABC):
    """Knows RTF's syntax. A subclass takes the text, and adds an action for each word that it knows."""

    def __init__(self, source: str, scope: Scope) -> None:
        self._source = source
        self._last_paragraph_at = source.rfind("\\par")
        self._position = 0
        self._scope = scope
        self._outer: list[Scope] = []
        self._actions: dict[str, Callable[[str, int], None]] = {
            "{": self._open,
            "}": self._close,
            "\\*": self._optional,
            "bin": self._binary,
            "upr": self._both,
        }
        self._controls = lru_cache(4096)(self._read_controls)  # A file repeats a few stretches throughout.

    @abstractmethod
    def _text(self, escaped: str, properties: Properties) -> None: ...

    def run(self) -> None:
        source, actions, next_token = self._source, self._actions, syntax.STRETCH.match
        while token := next_token(source, self._position):
            self._position = token.end()
            text, controls, sign = token.groups()
            if text:
                self._text(text, self._scope.properties)
            elif controls:
                self._obey(controls, token.start(2))
            elif action := actions.get(sign):
                action(sign, 1)

    def _read_controls(self, controls: str) -> _Controls:
        steps = [
            (found[1], int(found[2] or 1), found.end())
            for found in syntax.WORD.finditer(controls)
            if found[1] in self._actions or found[1] in words.PROPERTIES
        ]
        changes = {word: number for word, number, _ in steps}
        return _Controls(steps, changes if self._actions.keys().isdisjoint(changes) else None)

    def _obey(self, controls: str, start: int) -> None:
        for word, number, end in self._controls(controls).steps:
            if action := self._actions.get(word):
                self._position = start + end
                action(word, number)
                if self._position != start + end:  # The action has consumed more of the source.
                    return
            else:
                self._scope.properties[word] = number
        self._position = start + len(controls)

    def _open(self, _word: str, _number: int) -> None:
        scope = self._scope
        run = syntax.RUN.match(self._source, self._position) if self._outer else None
        if run and (changes := self._controls(run[1]).changes) is not None:  # A shortcut for simple groups.
            self._position = run.end(2)
            self._text(run[2], scope.properties | changes)
            self._position += 1
            return
        self._outer.append(scope)
        self._scope = Scope(scope.properties.copy(), scope.story, scope.pieces, scope.field, scope.shape)
        if len(self._outer) > MAX_DEPTH:
            raise too_large("rtf_depth", limit=MAX_DEPTH)

    def _close(self, _word: str, _number: int) -> None:
        closed = self._scope
        if self._outer:
            self._scope = self._outer.pop()
            if closed.on_close:
                closed.on_close(closed)
        # What follows the last brace is padding, unless a brace too many has closed the document early.
        if not self._outer and self._position > self._last_paragraph_at:
            self._position = len(self._source)

    def _rest_of_group(self) -> str:
        start, self._position = self._position, syntax.end_of_group(self._source, self._position)
        return self._source[start : self._position]

    def _skip(self, _word: str = "", _number: int = 0) -> None:
        if len(self._outer) > 1:  # Outside a group of its own, the word must not take the document with it.
            self._position = syntax.end_of_group(self._source, self._position)

    def _optional(self, _word: str, _number: int) -> None:
        token = syntax.TOKEN.match(self._source, self._position)
        if token and token[2] not in words.READ_THOUGH_OPTIONAL:
            self._skip()

    def _binary(self, _word: str, length: int) -> None:
        self._position += max(length, 0)

    def _both(self, _word: str, _number: int) -> None:
        """Handle text that is given twice, in a code page and in Unicode, by skipping the first."""
        token = syntax.TOKEN.match(self._source, self._position)
        if token and token[4] == "{":
            self._position = syntax.end_of_group(self._source, token.end()) + 1
