"""Cuts text into sentences. The abbreviations that end none are listed in `vocabulary/*/sentences.yaml`.

`sentences_of` cuts running text. `statement_starts` makes the same cuts in a whole document, and also cuts
at semicolons, table rows and headings, and on both sides of a clause's number.
"""

import re
from collections.abc import Iterator

from contract_assets.language import vocabulary
from contract_assets.language.clause_numbers import CITING
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import after_any, any_of, lazy

# A longer run without a full stop is cut, which bounds the work of any pattern that reads a statement.
_LONGEST_STATEMENT = 1200
_LONGEST_HEADING = 45


def _listed(key: str) -> list[str]:
    return [fold_case(word) for word in vocabulary.words("sentences", key)]


_MONEY = _listed("money_abbreviations")
_AFTER_ABBREVIATION = after_any([*_listed("abbreviations"), *_MONEY], r"\b...\.")
_NOT_AFTER_INITIAL = r"(?<!\b[^\W\d]\.)"
_CLOSING_MARK = r"[\"”»'’)\]]?"
# Most stops follow a digit and so need no comparison with the abbreviations.
_FULL_STOP = rf"\.(?![0-9])(?>(?<=[0-9]\.)|{_NOT_AFTER_INITIAL}(?!{_AFTER_ABBREVIATION}))"
# A pattern that opens with one fixed character is searched several times faster than one with a choice.
_STOPS = {
    mark: lazy(rf"{stop}{_CLOSING_MARK}\s") for mark, stop in {".": _FULL_STOP, "!": "!", "?": r"\?"}.items()
}
_LAST_STOP = lazy(rf"(?:{_FULL_STOP}|[;!?]){_CLOSING_MARK}$")

# One full stop may close both an abbreviation and its sentence: "…to Acme Inc. The fee…", «…5 руб. Аванс…».
_OPENER = any_of(vocabulary.words("sentences", "openers"))
_AFTER_MONEY = after_any(_MONEY, r"...\.\s")
_ITEM_ON_NEW_LINE = r"(?<=\n)(?=\(\w{1,4}\) [A-ZА-Я])"  # After the heading "Governing Law, etc."
_SHARED_STOP = lazy(rf"\.\s(?:(?={_OPENER} )|(?=[А-ЯІ][а-яіў]){_AFTER_MONEY}|{_ITEM_ON_NEW_LINE})")
_SMALL_ITEM = lazy(r"\w{1,4}\) ")  # «б) …» opens a sentence, though with a small letter.
_ONLY_A_NUMBER = lazy(r"[\d.|\s]+")

_SEMICOLON = lazy("; ")
_BEFORE_CLAUSE = lazy(r"\n(?=(?:\d{1,2}\.){1,4}(?:\d{1,2} | ?)[^\W\d])")
_SECTION_NUMBER = lazy(r"(?:\d{1,2}|[IVX]+)\.? (?:[^\W\d]++,? ?){1,4}$")


_LEADING = {
    *vocabulary.words("sentences", "leading_words"),
    *(f"{word}." for word in vocabulary.words("sentences", "leading_abbreviations")),
}
_CITING_WORD = lazy(rf"{CITING}(?<!\.)")  # In any case, so without «п.», which could be an initial.
_LINE_END = lazy(r"[.:;!?][\"”»'’)\]]*$")


def sentences_of(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. A clause's number stays with the sentence that it opens."""
    bounds, start = [], 0
    for following in sorted(_after_stops(text, fold_case(text))):
        if not _ONLY_A_NUMBER.fullmatch(text, start, following):
            bounds.append((start, following - 1))
            start = following
    return [*bounds, (start, len(text))]


def ends_statement(words: str) -> bool:
    """Whether the words end in a semicolon, or in a stop that is not an abbreviation's."""
    return not words[-1:].isalnum() and bool(_LAST_STOP.search(fold_case(words[-12:])))


def is_open_ended(line: str) -> bool:
    """Whether a line stops at a word that needs another after it: "of", «пунктом», «ст.»."""
    words = line[-24:].replace("(", " ").split()
    return bool(words) and (words[-1] in _LEADING or _CITING_WORD.fullmatch(words[-1]) is not None)


def ends_sentence(line: str) -> bool:
    """Whether a line may end a sentence. Unlike `ends_statement`, it is also true after «руб.» or a colon."""
    return bool(_LINE_END.search(line[-6:])) and not is_open_ended(line)


def statement_starts(text: str, folded: str) -> list[int]:
    """The offsets at which a document's statements start, in order, and then the text's length."""
    starts = {0, *_after_stops(text, folded), *_after_rows_and_headings(text)}
    starts.update(map(re.Match.end, _SEMICOLON.finditer(folded)))
    starts.update(map(re.Match.end, _BEFORE_CLAUSE.finditer(text)))
    bounded = [0]
    for start in (*sorted(starts)[1:], len(folded)):
        while start - bounded[-1] > _LONGEST_STATEMENT:
            limit = bounded[-1] + _LONGEST_STATEMENT
            bounded.append(folded.rfind(" ", limit - 100, limit) + 1 or limit)
        bounded.append(start)
    return bounded


def _after_stops(text: str, folded: str) -> set[int]:
    """Where the second and later sentences start. A small letter shows that a sentence goes on."""
    starts = {
        start
        for mark, stop in _STOPS.items()
        if mark in folded
        for start in map(re.Match.end, stop.finditer(folded))
        if not text[start : start + 1].islower() or text[start - 1] == "\n" or _SMALL_ITEM.match(text, start)
    }
    starts.update(map(re.Match.end, _SHARED_STOP.finditer(text)))
    return starts - {len(text)}


def _after_rows_and_headings(text: str) -> Iterator[int]:
    """Where lines start at a table row or after a heading. Other line breaks may be mere wrapping."""
    start, before = 0, ""
    for line in text.split("\n"):
        is_row = "|" in before or "|" in line
        if is_row or (len(before) <= _LONGEST_HEADING and _opens_a_sentence(line) and _is_heading(before)):
            yield start
        start, before = start + len(line) + 1, line


def _opens_a_sentence(line: str) -> bool:
    return line[:1].isupper() and not line[:20].isupper()


def _is_heading(line: str) -> bool:
    return line[-1:].isalpha() and (line.isupper() or bool(_SECTION_NUMBER.match(line)))
