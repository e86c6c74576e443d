"""The words of a side letter that may be riders, grouped as the person who confirms it is shown them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from contract_assets.analysis.builtin.side_letters.doubts import doubts_in
from contract_assets.analysis.letter_terms import Doubts
from contract_assets.features.mfn.queries.books import answered_doubts
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger import results
from contract_assets.ledger.drafts import Draft
from contract_assets.messages import Message


class Doubt(Frozen):
    words: tuple[Span, ...]
    drafts: tuple[str, ...]
    numbers: tuple[str, ...]  # Each draft's clause number, or else its id.

    @property
    def as_bar(self) -> Message:
        return Message("review.may_be_barred", numbers=self.numbers, words=self._quote)

    @property
    def as_rider(self) -> Message:
        return Message("review.may_have_rider", numbers=self.numbers, words=self._quote)

    @property
    def _quote(self) -> str:
        return " ".join(span.quote for span in self.words)


class LetterDoubts(Frozen):
    bars: tuple[Doubt, ...] = ()  # Their clauses go on no MFN form until a person says that they may.
    riders: tuple[Doubt, ...] = ()

    @property
    def messages(self) -> list[Message]:
        return [*(doubt.as_bar for doubt in self.bars), *(doubt.as_rider for doubt in self.riders)]


def doubts_of(db: Connection, document_id: str, drafts: Sequence[Draft]) -> dict[str, Doubts]:
    """By draft. Give all the drafts that go live."""
    found = doubts_in(results.load_extraction(db, document_id).text, drafts)
    return {draft.id: doubts for draft, doubts in zip(drafts, found, strict=True)}


def unanswered(
    db: Connection, document_id: str, drafts: Sequence[Draft], doubts: dict[str, Doubts]
) -> LetterDoubts:
    answered = answered_doubts(db, document_id)
    asked = (draft for draft in drafts if answered.get(draft.id) != doubts[draft.id].bars)
    return LetterDoubts(
        bars=_grouped((draft, doubts[draft.id].bars) for draft in asked),
        riders=_grouped((draft, doubts[draft.id].riders) for draft in drafts),
    )


def _grouped(found: Iterable[tuple[Draft, tuple[Span, ...]]]) -> tuple[Doubt, ...]:
    groups = defaultdict(list)
    for draft, words in found:
        groups[words].append(draft)
    return tuple(
        Doubt(
            words=words,
            drafts=tuple(draft.id for draft in drafts),
            numbers=tuple(dict.fromkeys(draft.clause_number or draft.id for draft in drafts)),
        )
        for words, drafts in groups.items()
        if words
    )
