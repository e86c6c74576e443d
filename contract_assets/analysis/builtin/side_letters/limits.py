"""Reads to which investors one sentence limits a clause, with the groups and sums that the letter defines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters import logic
from contract_assets.analysis.builtin.side_letters.criteria import MEMBER, Criterion, criteria_in, sizes_in
from contract_assets.analysis.builtin.side_letters.descriptions import (
    WITH_AFFILIATES,
    says_more,
    unread_in,
    without_asides,
)
from contract_assets.analysis.builtin.side_letters.prose import ELIGIBILITY, LISTS_TESTS, MODAL, Prose, Range
from contract_assets.analysis.builtin.side_letters.schedules import listed_investors
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS, touches
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.patterns import lazy

_LONGEST_SENTENCE = 1500
_DESCRIBED_BY_SIZE = r" (?:\w+ing|whose|with|that|which)\b[^;]{0,60}\b(?:aggregate|total) commitments"
# What follows describes other investors, as an MFN clause's carve-outs do.
_ABOUT_OTHERS = lazy(
    r"(?i)\b(?:terms?|rights?|provisions?|those|anything|benefits?|letters?)(?: \w+){0,5}? "
    r"(?:(?:given|granted|offered)(?: \w+){0,3}? to|(?:agreed|entered into)(?: \w+)? with)"
    rf"|\bside letters? with|\b(?-i:those) of (?!its|their|you|our)"
    rf"|\b(?:an)?other {MEMBER}(?!{_DESCRIBED_BY_SIZE})|(?:други|ины)\w+ {MEMBER}"
)
_QUOTED_TERM = r"[\"“«'‘](?P<term>[A-ZА-Я][^\"”»'’]{2,45})[\"”»'’]"
_DEFINITIONS = (
    lazy(
        rf"{_QUOTED_TERM},? (?:means|shall mean|is|are|refers to|comprises|означает"
        rf"|[—–-]) (?P<meaning>[^\n\"“«]+)"
    ),
    lazy(rf"(?P<meaning>[^\n;()]{{10,300}})\([^()\"“«]{{0,25}}{_QUOTED_TERM}[^()]{{0,40}}\)"),
    lazy(
        rf"(?P<meaning>[^\n;\"“]{{10,300}}) (?:is|are) "
        rf"(?:an? |called |referred to as (?:an? )?)?{_QUOTED_TERM}"
    ),
    lazy(
        r"(?:^(?:\S{1,4} )?|[:;] )(?P<term>(?:Tier|Class|Category|Band) \w+)(?: Investors?)?"
        r"(?::|,(?= [^T])| \|| [-–—]| means) (?P<meaning>[^;]+)"
    ),
)
# "Threshold Amount" means $35,000,000
_DEFINED_SUM = lazy(
    rf"{_QUOTED_TERM} (?:means|is|означает) (?P<sum>[^\n;\d]{{0,6}}\d[^\n;]{{0,24}}?)[.;]?(?m:$)"
)
NAMES_A_GROUP = lazy(rf"(?i)\b(?:{MEMBER}|tier|class|category|band|plans?|entity)\b")
_AND_THE_NEXT = lazy(rf"(?i)(?: {MEMBER})?,?(?: and| or| и| или)?(?: each| every| any| an?)? ")
_CODE = lazy(r"^[A-H]\d\d? ")
_ANYONE_WHO_QUALIFIES = lazy(
    r"(?i)\b(?:conditions?|stated|eligib\w+|appl(?:y|ies)|accede\w*|countersign\w*)\b"
)
_SCHEDULED = lazy(r"\b(?:Scheduled|Listed) (?:Investor|Partner)s?\b")
_TIER = lazy(r"(?i)(tier|class|category|band) (\w+)")
# "For so long as the Investor holds ...", "if its Commitment falls below ..."
_WHILE_IT_HOLDS = lazy(
    rf"(?i)(?:{PATTERNS['only_while']}|\b(?:if|when|once|если)),?\s"
    r"(?:the (?!general|fund|partnership|aggregate|total)|its?\b|your?\b"
    r"|(?:the )?(?:aggregate|total) (?:\w+ )?commitments? of the investor|such |an? investor|размер"
    r"|обязат|инвестор)"
)


class Limits(NamedTuple):
    """A condition, with the words that state it."""

    test: Condition
    evidence: tuple[Range, ...]


class LimitReader:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self.lists = [(it.words, Limits(it.test, it.evidence)) for it in listed_investors(prose)]
        self._groups = [*self.lists, *((_SCHEDULED, limits) for _, limits in self.lists[:1])]
        self._sums = {found["term"]: Range(*found.span("sum")) for found in _DEFINED_SUM.finditer(prose.text)}
        self._read_definitions()

    def stated(self, place: Range, *, is_label: bool = False) -> Limits | None:
        """The limits that one sentence sets. `is_label` marks a heading or a definition."""
        offset, written = self._words(place)
        words = without_asides(written)
        found = self._tests(offset, words, is_label)
        criteria = [criterion for criterion, _ in found]
        label = ELIGIBILITY.match(words)
        if label and says_more(" " * label.end() + words[label.end() :], criteria):
            return Limits(logic.NOT_UNDERSTOOD, (place,))
        unread = [Range(offset + a, offset + b) for a, b in unread_in(words, criteria, self._prose.text)]
        if not found and not unread:
            return None
        test = logic.every(
            [*([logic.joined(words, criteria)] if found else []), *[logic.NOT_UNDERSTOOD] * len(unread)]
        )
        evidence = [*unread, *(part for _, places in found for part in places)]
        return _counting_affiliates(Limits(test, tuple(evidence)), written, offset)

    def places(self, place: Range) -> list[Range]:
        """Where in a sentence its tests stand."""
        offset, words = self._words(place)
        found = self._tests(offset, without_asides(words), is_label=False)
        return [Range(offset + criterion.start, offset + criterion.end) for criterion, _ in found]

    def _words(self, place: Range) -> tuple[int, str]:
        words = _ABOUT_OTHERS.split(self._prose.words(place)[:_LONGEST_SENTENCE], maxsplit=1)[0]
        # Some patterns look at the sentence's first word ("Any bank", "No Investor"), so its number must go.
        if LISTS_TESTS.search(words):  # "Each Investor that: (a) ...; and (b) ..." is one description.
            words = words.translate({ord(":"): " ", ord(";"): ",", ord("\n"): " "})
        bare = _CODE.sub("", without_number(words))
        return (place.start + len(words) - len(bare), bare) if bare[:1].isupper() else (place.start, words)

    def _tests(self, offset: int, words: str, is_label: bool) -> list[tuple[Criterion, tuple[Range, ...]]]:
        """The sentence's tests in order, each with the words elsewhere that define it."""
        own = criteria_in(words, is_label=is_label) + (
            sizes_in(words, is_label=True) if " | " in words else []
        )
        found = [*self._defined_sums(words), *self._groups_named(words), *((test, ()) for test in own)]
        kept: list[tuple[Criterion, tuple[Range, ...]]] = []
        for test, defined in found:
            if not any(test.start < other.end and other.start < test.end for other, _ in kept):
                kept.append((test, defined or (Range(offset + test.start, offset + test.end),)))
        return sorted(kept, key=lambda pair: pair[0].start)

    def _defined_sums(self, words: str) -> Iterator[tuple[Criterion, tuple[Range, ...]]]:
        for term, place in self._sums.items():
            figure = self._prose.words(place)
            for size in sizes_in(words.replace(term, figure, 1), is_label=False) if term in words else ():
                if size.start <= words.index(term) < size.end:
                    yield size._replace(end=size.end + len(term) - len(figure)), (place,)

    def _groups_named(self, words: str) -> Iterator[tuple[Criterion, tuple[Range, ...]]]:
        """The defined groups that a sentence names. "Tier 1 and Tier 2" is one test, of either."""
        named = sorted(
            ((found.span(), limits) for term, limits in self._groups for found in term.finditer(words)),
            key=lambda pair: pair[0],
        )
        while named:
            (start, end), listed = named[0][0], [named.pop(0)[1]]
            while named and (named[0][0][0] <= end or _AND_THE_NEXT.fullmatch(words, end, named[0][0][0])):
                end = max(end, named[0][0][1])
                listed.append(named.pop(0)[1])
            test = logic.either(limits.test for limits in listed)
            yield Criterion(start, end, test), tuple(part for limits in listed for part in limits.evidence)

    def _read_definitions(self) -> None:
        known = set()
        for line in self._prose.lines:
            words = self._prose.words(line)
            # All but the last need a quoted term, and are slow to fail without one.
            patterns = _DEFINITIONS if re.search(_QUOTED_TERM, words) else _DEFINITIONS[-1:]
            for found in (found for pattern in patterns for found in pattern.finditer(words)):
                term = found["term"].removesuffix("s")
                if term in known or not NAMES_A_GROUP.search(term):
                    continue
                meaning = Range(line.start + found.start("meaning"), line.start + found.end("meaning"))
                sentences = list(self._prose.sentences(meaning))
                means = found.start("term") < found.start("meaning")
                # A bare "Investor" is everybody, unless its definition plainly sets a size or a type.
                limits = self.stated(sentences[0] if means else sentences[-1], is_label=" " in term)
                if not (limits and limits.test != logic.NOT_UNDERSTOOD) and _ANYONE_WHO_QUALIFIES.search(
                    found[0]
                ):
                    continue
                if means and " " in term and not limits:
                    limits = Limits(logic.NOT_UNDERSTOOD, (sentences[0],))
                if limits and (means or limits.test != logic.NOT_UNDERSTOOD):
                    known.add(term)
                    self._groups.append((_pattern_of(term), limits))


def holding_needed(prose: Prose, sentence: Range) -> Limits | None:
    """The size that an investor must keep, by "so long as it holds ..." or "ends if it falls below ..."."""
    words = prose.words(sentence)[:_LONGEST_SENTENCE]
    for opening in _WHILE_IT_HOLDS.finditer(words):
        written = _ABOUT_OTHERS.split(MODAL.split(words[opening.start() :])[0])[0]
        offset = sentence.start + opening.start()
        for start, end, test in sizes_in(without_asides(written), is_label=False):
            is_floor = test.min_commitment is not None or test.min_share is not None
            is_negated = re.search(r"(?i)^(?:unless|until)|\bnot (?:fall|drop|reduc|been)", written)
            turned = not is_floor and (touches(words, "ending") or is_negated)
            limits = Limits(logic.negated(test) if turned else test, (Range(offset + start, offset + end),))
            return _counting_affiliates(limits, written, offset)
    return None


def _counting_affiliates(limits: Limits, words: str, offset: int) -> Limits:
    if (
        not (found := WITH_AFFILIATES.search(words))
        or (test := logic.with_affiliates(limits.test)) == limits.test
    ):
        return limits
    return Limits(test, (*limits.evidence, Range(offset + found.start(), offset + found.end())))


def _pattern_of(term: str) -> re.Pattern[str]:
    if tier := _TIER.match(term):  # "Tier 1 and Tier 2 Investors", "Tiers 1 and 2"
        return re.compile(rf"(?i:{tier[1]})s? (?:\w+(?:,| and| or) )*{tier[2]}\b")
    if term.isascii():
        return re.compile(rf"\b{re.escape(term)}s?\b", re.IGNORECASE if " " in term else 0)
    return re.compile(r"(?i)\b" + " ".join(re.escape(word[:-2]) + r"\w{1,5}" for word in term.split()))
