"""Reads the investors that a master letter lists in a schedule, for the words that refer to that list."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.criteria import MEMBER
from contract_assets.analysis.builtin.side_letters.logic import NOT_UNDERSTOOD
from contract_assets.analysis.builtin.side_letters.outline import is_sentence
from contract_assets.analysis.builtin.side_letters.prose import BULLET, Prose, Range
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.patterns import lazy

_SCHEDULE = (
    r"(?P<kind>(?i:schedule|annex|appendix|exhibit|приложени))[еи]?"
    r"(?: (?:№ ?)?(?P<number>\d{1,2}|[IVX]{1,4}|[A-Z])\b)?"
)
_LISTED = (
    r"(?:listed|named|identified|set (?:out|forth)|specified|appears?|(?:указан|перечислен|поименован)\w+)"
)
_REFERENCE = lazy(
    rf"(?i:(?:(?:{MEMBER}|persons?|entit(?:y|ies)),? (?:(?:that|who|which|whose names?) (?:is |are )?)?)"
    rf"(?P<listed>{_LISTED} (?:in|on|в) (?:the )?(?:attached )?)){_SCHEDULE}"
    r"(?: hereto| to this (?:side )?letter)?(?! (?:to|of) the)"
)
_HEADING = lazy(rf"{_SCHEDULE}(?:$|[.:]| [-–—(A-ZА-Я])")
_NO_NAME = lazy(
    rf"(?i)(?:names?|list|no\b|total|№|#|наименовани|перечень|список|итого|(?:the )?(?:\w+ )?{MEMBER}\W*$)"
)
_AFTER_NAME = lazy(
    r" \| |\t| [-–—] |[:;]|,? \(?(?:[A-Z]{2,3} ?)?[$€£]?\d[\d, ]{3}|, (?:an?|c/o) | \([a-z\"“]"
)
_ROW_NUMBER = lazy(r"\d{1,3}\.? \| ")


class Listed(NamedTuple):
    words: re.Pattern[str]  # How the letter refers to the list: "listed in Schedule 1".
    test: Condition
    evidence: tuple[Range, ...]


def listed_investors(prose: Prose) -> Iterator[Listed]:
    """One entry for each wording of a reference. A list that is missing or empty is not understood."""
    for found in {found[0]: found for found in _REFERENCE.finditer(prose.text)}.values():
        places = tuple(_names(prose, found["kind"].lower(), found["number"]))
        test = Condition(investors=tuple(map(prose.words, places))) if places else NOT_UNDERSTOOD
        words = re.escape(prose.text[found.start("listed") : found.end()])
        yield Listed(re.compile(rf"{words}\b(?! (?:\d|[A-Z]\b))"), test, places or (Range(*found.span()),))


def _names(prose: Prose, kind: str, number: str | None) -> Iterator[Range]:
    headings = {line: found for line in prose.lines if (found := _HEADING.match(prose.words(line)))}
    own = [
        line for line, it in headings.items() if it["kind"].lower() == kind and number in (None, it["number"])
    ]
    beneath = (line for line in prose.lines if len(own) == 1 and line.start > own[0].start)
    for line in takewhile(lambda line: line not in headings and "___" not in prose.words(line), beneath):
        words = prose.words(line)
        lead = _ROW_NUMBER.match(words) or BULLET.match(words)
        bare = words[lead.end() :] if lead else without_number(words)
        name = _AFTER_NAME.split(bare)[0].rstrip(", ")
        if name[:1].isupper() and not is_sentence(name) and not _NO_NAME.match(name):
            yield Range(start := line.end - len(bare), start + len(name))
