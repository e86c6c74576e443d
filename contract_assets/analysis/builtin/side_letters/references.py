"""Reads what a sentence speaks of: its own clause, clauses cited by number, or the letter."""

import re
from typing import NamedTuple

from contract_assets.language.clause_numbers import CITING
from contract_assets.language.patterns import lazy

_KIND_OF_LETTER = (
    r"(?:(?:first|second|amended|and|restated|master|omnibus|framework|side|supplemental) ){0,6}"
)
THIS_LETTER = (
    rf"(?i:\b(?:this|the present) {_KIND_OF_LETTER}"
    r"(?:letter(?: agreement)?|(?:(?!partnership|subscription)\w+ )?agreement|deed(?: poll)?"
    r"|(?-i:Undertaking))\b"
    r"|\bнастоящ\w+ (?:дополнительн\w+ )?(?:письм|соглашени)\w+)"
)
_A_CLAUSE = (
    "paragraph|section|clause|article|provision|right|reduction|discount|rebate|waiver|seat|appointment"
    "|benefit|entitlement|concession|arrangement|accommodation|privilege|rate|term|covenant|undertaking"
    "|sentence|pricing|economic|option|reservation"
)
THIS_CLAUSE = (
    rf"(?i:\b(?:(?:this|these|such|the foregoing|the present) (?:{_A_CLAUSE})s?\b|the foregoing\b"
    r"|(?:настоящ|эт|данн|указанн)\w+ (?:пункт|стать|прав|услови|скидк|льгот|положени|договор[её]нност)\w*))"
)
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,3})*|(?-i:[A-Z]{1,4}\d?)\b|\([a-z]\))(?:\([a-z]{1,4}\))?"
_TITLE = r"(?: \([A-Z][\w -]{2,40}\))?"
_THROUGH = r"(?: to | through |[-–])"
NUMBERS = (
    rf"(?P<numbers>(?>{_NUMBER}{_TITLE}(?:(?:,? and |,? or |, | и |{_THROUGH}){_NUMBER}{_TITLE}){{0,20}}))"
)
_OF_ANOTHER_PAPER = r"(?! of (?:the|that) | (?:договора|правил|соглашения о))"
CITED = rf"(?i:(?:{CITING}|\barticles?|\bстать[яеию]) {NUMBERS}{_OF_ANOTHER_PAPER})"

PRECEDING = r"(?i:\b(?:preceding|previous|above) (?:paragraph|section|clause)|\bпредыдущ\w+ (?:пункт|стать))"
_THE_RIGHT = r"th(?:e|at) (?:right|seat|appointment|discount|reduction|rebate|waiver|option|entitlement)\b"
ITS_TERMS = (
    rf"(?:{THIS_CLAUSE}|{THIS_LETTER}|{PRECEDING}|{CITED.replace('?P<numbers>', '?:')}"
    rf"|(?i:\bhere(?:of|in|under)\b|\bgranted hereby|\b{_THE_RIGHT}(?! of| to (?!any))))"
)
_CITED, _ITS_TERMS = lazy(CITED), lazy(ITS_TERMS)
# "Reports sent under this paragraph" are not its terms, and "the rights under this paragraph" are.
_IN_PASSING = lazy(rf"(?i)\b(?:under|pursuant to|purposes of) {ITS_TERMS}")
_TERMS = r"(?:rights?|terms?|provisions?|benefits?|discount|reduction|rebate|contents?|прав\w*|услови\w+)"
# "Paragraph 4 lapses", "the rights in paragraphs 4 and 6"; but not "the fee under Section 6".
_CLAUSES_AS_SUBJECT = lazy(
    rf"(?i)(?:^|, |\b(?:elect|disclose|reveal|neither|nor) "
    rf"|(?<!election )(?<!mfn )\b{_TERMS}(?! (?:of|to) elect| выбора),? (?:[\w']+ ){{0,5}}?){CITED}"
)
_WHOLE_LETTER = lazy(
    rf"{THIS_LETTER}|(?i:\b{_TERMS} (?:(?:\w+ ){{0,3}}here(?:under|in|of)|below)\b"
    r"|\b(?:all|each|none) of the (?:foregoing|above|preceding) (?:undertaking|right|paragraph|term)s)"
)
_AFTER_TERMS = lazy(rf"(?i)\b{_TERMS} (?:\w+ ){{0,4}}$")
_OWN_CLAUSE = lazy(THIS_CLAUSE)
_OVERRIDING = lazy(r"(?i)\b(?:notwithstanding|subject to|without prejudice to|nothing in) [^,]{0,120},")
_AS_A_DATE = lazy(rf"(?i)\b(?:date|anniversary) (?:of {THIS_LETTER}|hereof)")


class Reference(NamedTuple):
    """With neither field set, a sentence speaks of its own clause."""

    is_whole_letter: bool = False
    numbers: frozenset[str] = frozenset()

    def takes_in(self, number: str | None) -> bool:
        return self.is_whole_letter or any(_is_within(number or "", cited) for cited in self.numbers)


def speaks_of_terms(words: str) -> bool:
    """Whether a sentence has this letter's terms, or some of them, for its matter."""
    words = _AS_A_DATE.sub("", words)
    passing = [it for it in _IN_PASSING.finditer(words) if not _AFTER_TERMS.search(words, 0, it.start())]
    return any(
        not any(it.start() < found.start() < it.end() for it in passing)
        for found in _ITS_TERMS.finditer(words)
    )


def without_overriding(words: str) -> str:
    """Drops "Notwithstanding Section 6," and "the date of this letter", which a sentence is not about."""
    return _AS_A_DATE.sub("", _OVERRIDING.sub("", words)).strip()


def numbers_cited(words: str) -> frozenset[str]:
    listed = (found["numbers"] for found in _CITED.finditer(without_overriding(words)))
    return frozenset().union(*map(numbers_in, listed))


def reference_of(words: str) -> Reference:
    words = without_overriding(words)
    if cited := _CLAUSES_AS_SUBJECT.search(words):
        return Reference(numbers=numbers_in(cited["numbers"]))
    whole, own = _WHOLE_LETTER.search(words), _OWN_CLAUSE.search(words)
    return Reference(is_whole_letter=bool(whole and not (own and own.start() < whole.start())))


def numbers_in(listed: str) -> frozenset[str]:
    """The numbers of a list such as "3 to 5 and 8"."""
    numbers = set(re.findall(_NUMBER, re.sub(_TITLE, "", listed)))
    for first, last in re.findall(rf"(?<![\d.])(\d{{1,3}}){_THROUGH}(\d{{1,3}})\b", listed):
        numbers |= {str(number) for number in range(int(first), int(last))}
    return frozenset(numbers)


def _is_within(number: str, cited: str) -> bool:
    """Whether one of two numbers is the other or lies beneath it, as 4.1 and 4(a) lie beneath 4."""
    short, long = sorted((number, cited), key=len)
    return bool(short) and (short == long or long.startswith((f"{short}.", f"{short}(")))
