"""Where the sentences of a contract begin, for all its abbreviations, wrapped lines and tables."""

import re
from collections.abc import Iterator

from contract_assets.language.patterns import lazy

# A longer run without a full stop is cut, which bounds the work of any pattern that reads a sentence.
_LONGEST_SENTENCE = 1200
_LONGEST_HEADING = 45
# A full stop after an initial or an abbreviation ends no sentence. A look-behind has one width, hence four.
_FULL_STOP = lazy(
    r"\. (?:(?<=[0-9]. )|(?<!\b\w\. )"
    r"(?<!\b(?:гг|пп|ст|ул|кв|оф|им|др|пр|шт|ед|см|гр|no|co|mr|ms|dr|st)\. )"
    r"(?<!\b(?:руб|коп|кап|бел|рос|дол|тыс|млн|вул|ред|мес|вкл|обл|стр|пом|пер|тел|рег"
    r"|nos|inc|ltd|sec|art|mrs|jan|feb|apr|aug|sep|oct|nov|dec)\. )"
    r"(?<!\b(?:росс|долл|млрд|корп|прил|corp|sept)\. ))"
)
# A pattern that opens with one fixed character is searched several times faster than one with a choice.
_STOPS = (_FULL_STOP, lazy("; "), lazy("! "), lazy(r"\? "))
_MONEY_STOP = lazy(r"\.(?<=уб\.|оп\.)\s(?=[А-Я][а-я])")  # «…5 000 руб. Оплата…»: one stop closes both.
_BEFORE_CLAUSE = lazy(r"\n(?=(?:\d{1,2}\.){1,4}(?:\d{1,2} | ?)[^\W\d])")
_SECTION_NUMBER = lazy(r"(?:\d{1,2}|[IVX]+)\.? (?:[^\W\d]++,? ?){1,4}$")


def sentence_starts(text: str, folded: str) -> list[int]:
    """The offsets in order, closed by the text's length."""
    starts = {0, *_after_rows_and_headings(text)}
    for stop in _STOPS:
        starts.update(map(re.Match.end, stop.finditer(folded)))
    for stop in (_BEFORE_CLAUSE, _MONEY_STOP):
        starts.update(map(re.Match.end, stop.finditer(text)))
    bounded = [0]
    for start in (*sorted(starts)[1:], len(folded)):
        while start - bounded[-1] > _LONGEST_SENTENCE:
            limit = bounded[-1] + _LONGEST_SENTENCE
            bounded.append(folded.rfind(" ", limit - 100, limit) + 1 or limit)
        bounded.append(start)
    return bounded


def _after_rows_and_headings(text: str) -> Iterator[int]:
    """A line break alone ends nothing, since texts come wrapped."""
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
