"""Which of our points stand in their answer only as tracked changes that nobody has accepted."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from contract_assets.extraction.models import Extraction, Struck
from contract_assets.features.negotiation.rules.answers import replies_to
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.replies import Outcome, Reply, plain
from contract_assets.language.text import DocumentText

_NEAR = 12  # How far outside a clause's words its struck ones may be reported, in characters.


class Marks(NamedTuple):
    """What a file shows of its tracked changes."""

    unmarked: DocumentText | None = None  # A word processor's text with all of them rejected.
    coloured: Sequence[str] = ()  # The words that a PDF prints in colour.


def pending_keys(rows: Sequence[Row], first: DocumentText, answer: Extraction, marks: Marks) -> set[str]:
    if not (marks.unmarked or marks.coloured or answer.facts.struck):
        return set()
    taken = _taken(rows, first, answer.text)
    if marks.unmarked:
        return {it.key for it in taken} - {it.key for it in _taken(rows, first, marks.unmarked)}
    runs = [run for words in marks.coloured if (run := _words(words))]
    return {it.key for it in taken if _is_struck(it, answer.facts.struck) or _is_coloured(it, runs)}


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


def _is_coloured(reply: Reply, runs: Sequence[list[str]]) -> bool:
    """Whether most of the words that we added are printed in colour."""
    ours = f" {' '.join(_words(reply.ours))} "
    own = [word for run in runs if f" {' '.join(run)} " in ours for word in run]
    return _has_most(own, reply.ours, reply.first)


def _has_most(shown: Sequence[str], wording: str, other: str) -> bool:
    """Whether more than half of the words that only the first wording has are shown."""
    own = Counter(_words(wording)) - Counter(_words(other))
    return 2 * (own & Counter(shown)).total() > own.total()


def _words(words: str) -> list[str]:
    return [word for word in plain(words).split() if word[0].isalnum()]
