"""Keeps the words that may bar a confirmed letter's clauses from MFN forms, and the confirmer's answers."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.review.queries.doubts import LetterDoubts, doubts_of, unanswered
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.drafts import Draft
from contract_assets.messages import Message


class Answers(Frozen):
    """Which clauses other investors may see and elect, by their numbers or their drafts' ids."""

    offer: tuple[str, ...] = ()
    withhold: tuple[str, ...] = ()


def record(
    db: Connection, act: Act, fund: str, drafts: Sequence[Draft], clauses: Mapping[str, int], answers: Answers
) -> LetterDoubts:
    """`clauses` has each draft's live clause. Returns what the person has still to look at."""
    doubts = doubts_of(db, act.document_id, drafts)
    for key, own in doubts.items():
        entries.keep_doubts(db, clauses[key], own.bars)
    offered, withheld = (_named(drafts, names) for names in (answers.offer, answers.withhold))
    if set(offered) & set(withheld):
        raise ReviewRefused("invalid_value", Message("review.offered_and_withheld"))
    for keys, answer in ((offered, True), (withheld, False)):
        if keys:
            entries.offer(Desk.open(db, fund, act.reviewer), [str(clauses[key]) for key in keys], answer)
    return unanswered(db, act.document_id, drafts, doubts)


def _named(drafts: Sequence[Draft], names: Sequence[str]) -> list[str]:
    known = {name for draft in drafts for name in (draft.id, draft.clause_number)}
    if unknown := [name for name in names if name not in known]:
        raise ReviewRefused("unknown_draft", Message("review.unknown_drafts", ids=unknown))
    return [draft.id for draft in drafts if draft.id in names or draft.clause_number in names]
