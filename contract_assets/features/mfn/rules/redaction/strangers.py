"""Finds the phrases that may name somebody whom neither the register nor a letter explains."""

import re
from collections.abc import Iterator, Sequence, Set

from contract_assets.features.mfn.rules.redaction import words as vocabulary
from contract_assets.features.mfn.rules.redaction.names import is_term
from contract_assets.features.mfn.rules.redaction.words import WORD, Keys, Word, key_of, keys_of, phrases_of
from contract_assets.language.currencies import CODES
from contract_assets.language.legal_forms import CYRILLIC_PREFIX
from contract_assets.language.patterns import lazy

_TITLE = r"(?:(?! (?:shall|may|will|must|is|вправе)\b)[^.:|\n]){1,80}(?:[.:|] |\.?\n)"
_HEADING = re.compile(
    rf"(?:(?:\w{{1,10}}(?: [\d.]{{1,8}})?|\d{{1,3}})[.:] (?={_TITLE}))?{_TITLE}"
)  # "Fifth. Fees."
_TOWARDS = re.compile(r"(?i)\b(?:to|for|with|by) $")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.:;|)] |\n)[\"“«]?$")
# What follows a sentence's first word if that word is somebody: "Tollgate receives a copy".
_ACTS = re.compile(
    r"['’]s|, (?:an?|as|which|who|its)\b| \("
    r"| (?:shall|may|will|must|is|has|вправе|обязан\w?|может|\w{3,15}[еи]т)\b"
    r"| \w{2,15}s (?:an?|the|each|all|no|it|as)\b| (?:and|or) (?:its|the|any|his|her)\b"
)
_QUOTED_COMPANY = lazy(rf"\b(?=[А-Я]{{2}})(?i:{CYRILLIC_PREFIX}) «[^»\[]{{2,60}}»")
_CITATION = re.compile(r"\w?\d\w*|\w|[IVX]{1,6}")  # K1, 4a, Schedule B, Article XI
_MID_SENTENCE = re.compile(r"\b[a-zа-я]{2,20},? (?<!of )(?<!and )([A-ZА-Я]\w+)")
_SHOUTED = 4  # So many words in capitals are a sentence or a heading.
_LONGEST_PLACE = 4  # In words.


def places_in(keys: Keys) -> Iterator[range]:
    """The indexes of the words of each place that a phrase names."""
    for first in range(len(keys)):
        for end in range(min(first + _LONGEST_PLACE, len(keys)), first, -1):
            if keys[first:end] in vocabulary.places():
                yield range(first, end)
                break


class Strangers:
    """Judges capitalised phrases by the texts of a fund's letters."""

    def __init__(self, fund: str, letters: str, public: Set[Keys]) -> None:
        # A word that the letters also write in lower case is no proper name.
        known = {key_of(word) for word in set(WORD.findall(letters)) if word.islower()}
        self._known, self._public = vocabulary.ordinary() | known, public
        self._proper = set(map(key_of, _MID_SENTENCE.findall(letters)))
        self._sponsor = set(keys_of(fund)[:1]) - vocabulary.ordinary()

    def found_in(self, text: str, words: Sequence[Word]) -> Iterator[str]:
        heading = _HEADING.match(text)
        for phrase in phrases_of(text, words):
            in_heading = heading is not None and phrase[-1].end < heading.end() < len(text)
            if self._may_be_a_name(text, phrase, in_heading=in_heading):
                is_opener = len(phrase) > 1 and phrase[0].key in ("the", "each", "if")
                yield text[phrase[is_opener].start : phrase[-1].end]
        yield from (found[0] for found in _QUOTED_COMPANY.finditer(text))

    def _may_be_a_name(self, text: str, phrase: Sequence[Word], *, in_heading: bool) -> bool:
        keys = tuple(word.key for word in phrase)
        if keys in self._public or is_term(keys) or self._sponsor.intersection(keys[:2]):
            return False
        if len(keys) > 1 and not vocabulary.listed("laws").isdisjoint(keys):
            return False
        located = {index for place in places_in(keys) for index in place}
        start, end = phrase[0].start, phrase[-1].end
        opens = bool(_OPENS_A_SENTENCE.search(text, max(start - 3, 0), start)) and not _ACTS.match(text, end)
        is_title = in_heading and not _TOWARDS.search(text, max(start - 6, 0), start)
        is_title = is_title or (len(phrase) >= _SHOUTED and text[start:end].isupper())
        ends_like_a_term = len(keys) > 1 and keys[-1] in vocabulary.listed("in_clauses")
        for index, word in enumerate(phrase):
            written = text[word.start : word.end]
            # A heading and a sentence's first word are capitalised anyway.
            is_capital_anyway = is_title or (opens and len(phrase) == 1)
            is_derived = written.lower().removesuffix("s").endswith(_derived_endings())
            if not (
                word.key in self._known
                or index in located
                or (is_capital_anyway and word.key not in self._proper)
                or (is_derived and (in_heading or ends_like_a_term))
                or (opens and index == 0 and is_term(keys[1:]))
                or _CITATION.fullmatch(written)
                or re.fullmatch(CODES, written)
            ):
                return True
        # Common words make a name when one end is an organisation's: "First Savings Bank", "Global Equity".
        named = keys[keys[0] in ("the", "a", "an", "each", "any", "no", "if", "such", "all") :]
        is_organisation = len(named) > 1 and keys[-1] in vocabulary.in_names() - {"investment"}
        is_organisation = is_organisation or (len(named) > 1 and named[0] in vocabulary.listed("opens_names"))
        return is_organisation and not is_title and len(keys) - 1 not in located


def _derived_endings() -> tuple[str, ...]:
    return tuple(ending.removesuffix("s") for ending in vocabulary.entries("derived_endings"))
