"""Finds mentions of the parties, and which is a sentence's subject: by case, or by English word order."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language.case_endings import end_of_phrase, stems
from contract_assets.language.folding import fold
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan, Wording

_EACH = Wording(
    ru=r"(?<!с )(?:кажд|люб|одн)\w+ (?:из )?сторон\w*|сторон(?:а|ами|ой)"
    r"|(?<![ий] )(?<!со )стороны|кажд\w+ из нас",
    be=r"кожн\w+ (?:з )?бак?о\w+|бакі|бок",
    en=r"(?:either|each|neither|any|no|a|one|both|the other|other|such) (?:of the )?part(?:y|ies)|parties"
    r"|(?:non-?)?(?:breaching|defaulting) party|either of them",
    frame=r"\b...\b",
)
_WORD = lazy(r"\w+")
_AFTER_PREPOSITION = lazy(
    r"\b(?:to|by|of|from|with|for|on|upon|against|between|than|in|at|through|unto) (?:the )?$"
)
# "Licensor may", "Licensor hereby grants", "Licensor, at its option, may", "Licensor's liability".
_BEFORE_VERB = lazy(
    r"(?:,[^,;]{1,70},| \([^()]{1,70}\)| (?:and|nor|or) [^,;]{1,50}?| hereto)? "
    r"(?:\w+ly |also |further |then )?"
    r"(?:shall|will|may|must|can|cannot|hereby|agrees?|grants?|appoints?|has|have|is|are|does|reserves?"
    r"|undertakes?|covenants?|retains?|makes?|be|disclaims?|waives?|assigns?|acknowledges?|warrants?|accepts?|consents?)\b"
)


class Naming(NamedTuple):
    """One mention of a party in the text."""

    side: Side
    start: int
    end: int
    is_subject: bool


class Namings:
    """Finds the parties in a stretch of text, without compiling a pattern for each contract's roles."""

    def __init__(self, scan: Scan, sides: tuple[Side, ...]) -> None:
        self._scan = scan
        named = _by_first_word(sides) | {fold(s.label).text.removeprefix("the ").strip(): s for s in sides}
        named |= {fold(synonym).text: side for side in sides for synonym in side.synonyms}
        self._names = [(name, stems(name), named[name]) for name in sorted(named, key=len)[::-1] if name]
        self._pronouns = {word: side for side in sides for word in side.pronouns}
        self._found: dict[tuple[int, int], list[Naming]] = {}

    def between(self, start: int, end: int) -> list[Naming]:
        if (start, end) not in self._found:
            named: list[Naming] = []
            for naming in (
                *self._by_name(max(start, 0), end),
                *self._each(start, end),
                *self._by_pronoun(start, end),
            ):
                if not any(other.start < naming.end and naming.start < other.end for other in named):
                    named.append(naming)
            self._found[start, end] = sorted(named, key=lambda naming: naming.start)
        return self._found[start, end]

    def _each(self, start: int, end: int) -> Iterator[Naming]:
        for each in self._scan.every(_EACH, start, end):
            is_nominative = not each[0].endswith(("ами", "ой")) and not each[0].startswith(
                ("одной", "любой", "каждой")
            )
            yield Naming(EACH, *each.span(), self._is_subject(*each.span(), is_nominative))

    def _by_pronoun(self, start: int, end: int) -> Iterator[Naming]:
        for word in _WORD.finditer(self._scan.folded, start, end) if self._pronouns else ():
            if side := self._pronouns.get(word[0]):
                is_subject = word[0] in side.pronouns[:2] and self._is_subject(*word.span(), True)
                yield Naming(side, *word.span(), is_subject)

    def _by_name(self, start: int, end: int) -> Iterator[Naming]:
        folded = self._scan.folded
        for name, words, side in self._names:
            offset = folded.find(words[0], start, end)
            while offset >= 0:
                last = None if folded[offset - 1 : offset].isalnum() else end_of_phrase(folded, words, offset)
                # "the Company" is a party, "a company" is not.
                if last and not (name.isascii() and self._scan.text[offset:last].islower()):
                    yield Naming(
                        side, offset, last, self._is_subject(offset, last, folded[offset:last] == name)
                    )
                offset = folded.find(words[0], offset + 1, end)

    def _is_subject(self, start: int, end: int, is_nominative: bool) -> bool:
        if self._scan.language != "en":
            return is_nominative
        folded = self._scan.folded
        is_object = _AFTER_PREPOSITION.search(folded, max(start - 14, 0), start)
        return not is_object and bool(_BEFORE_VERB.match(folded, end))


def _by_first_word(sides: tuple[Side, ...]) -> dict[str, Side]:
    """Maps the first word of each English name to its party, unless two parties share that word."""
    words = [
        (side.party.name.lower().removeprefix("the ").partition(" ")[0].strip(","), side)
        for side in sides
        if side.party and side.party.name.isascii()
    ]
    counts = Counter(word for word, _ in words)
    return {word: side for word, side in words if len(word) > 3 and counts[word] == 1}
