"""Which of our points stand in their answer only as tracked changes that nobody has accepted."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from contract_assets.extraction.models import Extraction, Struck
from contract_assets.features.negotiation.rules.answers import replies_to
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.replies import Outcome, Reply, plain
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText

_WORD = lazy(r"\w+")
_NEAR = 12  # How far outside a clause's words its struck ones may be reported, in characters.


class Marks(NamedTuple):
    """What the files show beyond their stored texts."""

    unmarked: DocumentText | None = None  # A word processor's text with all of them rejected.
    coloured: Sequence[tuple[str, bool]] = ()  # A PDF's runs of words, and whether each is in colour.
    reread: DocumentText | None = (
        None  # The contract as this release reads it, if that is not its stored text.
    )


def pending_keys(rows: Sequence[Row], first: DocumentText, answer: Extraction, marks: Marks) -> set[str]:
    if not (marks.unmarked or marks.coloured or answer.facts.struck):
        return set()
    taken = _taken(rows, first, answer.text)
    if marks.unmarked:
        return {it.key for it in taken} - {it.key for it in _taken(rows, first, marks.unmarked)}
    coloured = _in_colour(answer.text, marks.coloured)
    return {it.key for it in taken if _is_struck(it, answer.facts.struck) or _is_coloured(it, coloured)}


def with_pending(replies: Sequence[Reply], keys: Collection[str]) -> list[Reply]:
    """These points are not taken yet, although the answer reads as our wording."""
    return [
        reply.model_copy(update={"outcome": Outcome.PENDING})
        if reply.outcome is Outcome.TOOK and reply.key in keys
        else reply
        for reply in replies
    ]


def _taken(rows: Sequence[Row], first: DocumentText, answer: DocumentText) -> list[Reply]:
    return [reply for reply in replies_to(rows, first, answer) if reply.outcome is Outcome.TOOK]


def _is_struck(reply: Reply, struck: Sequence[Struck]) -> bool:
    """Whether most of the words that we removed are still printed there, struck out."""
    spans = reply.answer_spans
    near = [it for it in struck if not spans or spans[0].start - _NEAR <= it.offset <= spans[-1].end + _NEAR]
    return _has_most([word for it in near for word in _words(it.text)], reply.first, reply.ours)


def _in_colour(text: DocumentText, runs: Sequence[tuple[str, bool]]) -> dict[int, str]:
    """The text's words that are printed in colour, by their offsets."""
    printed = [(word, is_coloured) for run, is_coloured in runs for word in _WORD.findall(run)]
    read = list(_WORD.finditer(text.text))
    same = Indel.opcodes([word[0] for word in read], [word for word, _ in printed]).as_matching_blocks()
    pairs = ((read[block.a + at], printed[block.b + at]) for block in same for at in range(block.size))
    return {word.start(): word[0] for word, (_, is_coloured) in pairs if is_coloured}


def _is_coloured(reply: Reply, coloured: Mapping[int, str]) -> bool:
    """Whether most of the words that we added are printed in colour there."""
    own = [word for at, word in coloured.items() if any(it.start <= at < it.end for it in reply.answer_spans)]
    return _has_most(_words(" ".join(own)), reply.ours, reply.first)


def _has_most(shown: Sequence[str], wording: str, other: str) -> bool:
    """Whether more than half of the words that only the first wording has are shown."""
    own = Counter(_words(wording)) - Counter(_words(other))
    return 2 * (own & Counter(shown)).total() > own.total()


def _words(words: str) -> list[str]:
    return [word for word in plain(words).split() if word[0].isalnum()]
