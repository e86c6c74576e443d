"""Gives each clause the words that the net took for a rider of it, and that its traits do not account for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from contract_assets.analysis.builtin.side_letters import net
from contract_assets.analysis.builtin.side_letters.labelling import MFN
from contract_assets.analysis.builtin.side_letters.outline import Node, outline_of
from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.analysis.builtin.side_letters.references import (
    Reference,
    numbers_cited,
    reference_of,
    speaks_of_terms,
)
from contract_assets.analysis.builtin.side_letters.riders import is_of_details, riders_in
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS, THEMES, touches
from contract_assets.analysis.builtin.side_letters.traits import LONGEST_SENTENCE, MERE_RIDERS
from contract_assets.analysis.letter_terms import Condition, Doubts, Traits
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Span

_BARS = frozenset({"not_electable", "not_disclosable"})
_OVERLAP = 300
_A_PARAGRAPH = r"(?:paragraph|section|clause|article|term|provision)"
_THIS_PARAGRAPH = lazy(rf"(?i)\bthis {_A_PARAGRAPH}\b|\b(?:настоящ|эт|данн)\w+ (?:пункт|стать)")
# "... shall redact this paragraph", but not "Terms shown under this paragraph may be redacted."
_HIDES_ITSELF = lazy(
    rf"(?i)(?:{PATTERNS['hiding']})\w* this {_A_PARAGRAPH}"
    rf"|(?:^|, |\band )this {_A_PARAGRAPH} (?:\w+ ){{1,3}}(?:{PATTERNS['hiding']})"
)
_POINTS_AWAY = lazy(
    rf"(?i)\b(?:(?:preceding|previous|foregoing|following|next|above|first|second|third|last) (?:\w+ )?"
    rf"{_A_PARAGRAPH}|(?:above|below)(?:\W*$|,| shall| will| is| are| to| may| from)"
    r"|this (?:part|schedule|annex)\b|выше\w*(?! \d)|ниже\b(?! \d)|предыдущ)"
)


class Drafted(Protocol):
    @property
    def category(self) -> str: ...
    @property
    def clause_number(self) -> str | None: ...
    @property
    def spans(self) -> tuple[Span, ...]: ...
    @property
    def condition(self) -> Condition | None: ...
    @property
    def traits(self) -> Traits | None: ...


@dataclass(eq=False)
class _Clause:
    category: str
    number: str | None
    ranges: list[Range]
    traits: Traits
    limits: list[Range]  # The words of its condition.
    bars: list[Span] = field(default_factory=list)
    riders: list[Span] = field(default_factory=list)

    def doubt(self, words: str, spans: Sequence[Span]) -> None:
        """A clause that nobody may elect is still in the compendium, so only secrecy matters to it."""
        if self.traits.is_shown(self.category) and (net.may_hide(words) or not self.traits.not_electable):
            self.bars += spans


def doubts_in(text: DocumentText, drafts: Sequence[Drafted]) -> list[Doubts]:
    """The doubts of each draft. Give all that go live together, since each may speak of the others."""
    prose = Prose(text)
    clauses = [
        _Clause(
            it.category,
            it.clause_number,
            prose.ranges(it.spans),
            it.traits or Traits(),
            prose.ranges(it.condition.spans if it.condition else ()),
        )
        for it in drafts
    ]
    nodes = outline_of(prose)
    for node in nodes:
        heading = prose.words(node.heading) if node.heading else ""
        if node.heading and net.is_a_warning(heading, is_numbered=bool(node.number)):
            for clause in _beneath(node, nodes, clauses) or clauses:
                clause.doubt(heading, prose.spans([node.heading]))
        for paragraph in node.paragraphs:
            for sentence in _sentences(prose, paragraph):
                _mark(prose, clauses, paragraph, sentence)
    for span in (text.span(it.start, it.end) for it in text.paragraphs):
        if not prose.ranges([span]) and net.is_a_warning(span.quote):  # A footnote or a running head.
            for clause in clauses:
                clause.doubt(span.quote, [span])
    return [Doubts(bars=tuple(clause.bars), riders=tuple(clause.riders)) for clause in clauses]


def _sentences(prose: Prose, paragraph: Range) -> Iterator[Range]:
    """A very long sentence is read in pieces that overlap."""
    for start, end in prose.sentences(paragraph):
        for first in range(start, max(end - _OVERLAP, start + 1), LONGEST_SENTENCE - _OVERLAP):
            yield Range(first, min(first + LONGEST_SENTENCE, end))


def _mark(prose: Prose, clauses: list[_Clause], paragraph: Range, sentence: Range) -> None:
    words = prose.words(sentence)
    stated, may_set = {name for values in riders_in(words) for name in values}, net.may_set(words)
    is_remark = net.is_a_remark(words) and not any(_overlaps(it.limits, sentence) for it in clauses)
    # Even a bar that was read may reach further than the rules saw.
    may_bar = bool(stated & _BARS) or net.may_bar(words, opens=sentence.start == paragraph.start)
    may_bar |= is_remark and not stated
    if not (may_bar or may_set):
        return
    surely, perhaps = _spoken_of(prose, clauses, paragraph, sentence)
    for clause in clauses:
        traits = clause.traits
        # The rules read these bars here, so a person has taken off those that the clause lacks.
        is_read = _overlaps(prose.ranges(traits.spans), sentence)
        is_overruled = is_read and not all(getattr(traits, name) for name in stated & _BARS)
        if may_bar and (clause in surely or clause in perhaps) and not is_overruled:
            clause.doubt(words, prose.spans([sentence]))
        unread = [name for name in may_set if name not in stated and not getattr(traits, name)]
        if unread and clause in surely and not traits.is_burden:
            clause.riders += prose.spans([sentence])


def _spoken_of(
    prose: Prose, clauses: list[_Clause], paragraph: Range, sentence: Range
) -> tuple[list[_Clause], list[_Clause]]:
    """The clauses that a sentence speaks of, and those that it may. If that is unclear, they are all."""
    words = prose.words(sentence)
    near = [it for it in clauses if _overlaps(it.ranges, paragraph)]
    cited, reference = Reference(numbers=numbers_cited(words)), reference_of(words)
    named = [it for it in clauses if cited.takes_in(it.number) and it not in near]
    meant = [it for it in clauses if reference.takes_in(it.number)]
    is_in_mfn = any(it.category == MFN and _grants_election(prose.words(*it.ranges)) for it in near)
    if is_in_mfn and not _HIDES_ITSELF.search(words):
        # An MFN clause describes other investors' terms, unless it denies them something of this letter.
        denies = touches(words, "denial", "hiding") and speaks_of_terms(words)
        is_a_bar = denies and not (touches(words, "reserving") or _grants_election(words))
        return [], [it for it in (*meant, *named, *near) if is_a_bar and it.category != MFN]
    if meant or named:
        return meant or near, [*named, *near * bool(_THIS_PARAGRAPH.search(words))]
    grants_nothing = (
        net.grants_nothing(words)
        or net.is_a_remark(words)
        or all(it.category in (*MERE_RIDERS, MFN) for it in near)
    )
    stands_alone = sentence.start == paragraph.start and grants_nothing
    is_loose = (stands_alone or not near) and not _THIS_PARAGRAPH.search(words) and _is_pointed(words)
    # "4.2 This Section ..." speaks of 4.1 too.
    section = Reference(numbers=frozenset(it.number.split(".")[0] for it in near if it.number))
    siblings = [it for it in clauses if stands_alone and section.takes_in(it.number)]
    return near, clauses if is_loose or _POINTS_AWAY.search(words) else siblings


def _is_pointed(words: str) -> bool:
    """Whether a sentence that grants nothing itself speaks of terms, and so of other clauses."""
    if is_of_details(words) or touches(words, "promising"):
        return False
    return (
        touches(words, "mfn", "electable", "parity", "some_terms")
        or speaks_of_terms(words)
        or net.is_a_remark(words)
    )


def _grants_election(words: str) -> bool:
    """Whether these are the words of an MFN clause, rather than of a bar that was taken for one."""
    if not touches(words, "others", "audience", "mfn", "parity", "promising", "taking"):
        return False
    denial = THEMES["denial"].search(words)
    before = words[: denial.start() if denial else None].removesuffix("may ")
    return touches(before, "granting") or touches(words, "promising")


def _beneath(heading: Node, nodes: list[Node], clauses: list[_Clause]) -> list[_Clause]:
    parts = [part for node in nodes if heading in node.lineage() for part in node.paragraphs]
    return [it for it in clauses if any(_overlaps(it.ranges, part) for part in parts)]


def _overlaps(ranges: Sequence[Range], place: Range) -> bool:
    return any(part.start < place.end and place.start < part.end for part in ranges)
