"""Recording our points: verdicts on findings, and our own wordings. Both survive a rerun."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast

from contract_assets.features.negotiation.acts.entering import lock, tidied
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.protocols import ReviewedFinding, RowComment, Verdict
from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.features.negotiation.rules.targets import Target
from contract_assets.features.negotiation.rules.wordings import OwnWording, Typed
from contract_assets.features.negotiation.tables import (
    protocol_comments,
    protocol_wordings,
)
from contract_assets.language.clause_numbers import without_own_number
from contract_assets.ledger import decisions, facts, periods, tables
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.tables import finding_decisions
from contract_assets.messages import Message


class Worded(NamedTuple):
    key: str
    replaced: OwnWording | None  # The typed wording that stood before. It is kept, and can be restored.


def decide(db: Connection, act: Act, names: Sequence[str], verdict: Verdict) -> int:
    """Give findings a verdict, and return how many changed. A name is a finding's key or a rule's id."""
    document = lock(db, act)
    listed = protocols.findings_of(db, document)
    if unknown := set(names) - {name for entry in listed for name in (entry.key, entry.finding.rule)}:
        raise NotFound(Message("negotiation.unknown_finding", name=min(unknown)))
    changed = [e for e in listed if (e.key in names or e.finding.rule in names) and e.verdict is not verdict]
    for entry in changed:
        decided = ReviewedFinding(
            key=entry.key, finding=entry.finding, verdict=verdict, reviewer=act.reviewer
        )
        stored = None if verdict is Verdict.OPEN else decided
        facts.append(db, finding_decisions, document.id, entry.key, stored, act.reviewer)
        document = decisions.log(
            db,
            document,
            act.reviewer,
            "decide_finding",
            subject=entry.key,
            machine_value=entry.finding.model_dump(mode="json"),
            person_value=verdict.value,
        )
    periods.follow_verdicts(db, document)
    return len(changed)


def reword(db: Connection, act: Act, name: str, wording: str | None, after: str | None = None) -> Worded:
    """Set our wording for a place, or with None go back to the playbook's.

    `name` is a row's key, a place such as «п. 3.2», or "new" for a clause to add, `after` a place or last.
    """
    document = lock(db, act)
    draft = protocols.draft_of(db, document)
    target = protocols.target_in(draft, name, after)
    before = draft.typed.get(target.key)
    standing = before.standing if before else None
    words = None if wording is None else tidied(wording)
    own = _own(draft, target, words, act.reviewer) if words else None
    if own == (standing and standing.model_copy(update={"reviewer": act.reviewer})):
        return Worded(target.key, None)
    key = before.stored_key if before and not own else target.key
    facts.append(db, protocol_wordings, document.id, key, own, act.reviewer)
    proposed = next((row for row in rows_of(draft.text, draft.accepted, {}) if row.key == key), None)
    decisions.log(
        db,
        document,
        act.reviewer,
        "word_protocol",
        subject=key,
        machine_value=proposed.point.ours if proposed else None,
        person_value=own.text if own else None,
    )
    return Worded(target.key, standing)


def take_proposed(db: Connection, act: Act, name: str) -> Worded:
    """Make the playbook's wording of a row that waits for a person that person's own."""
    draft = protocols.draft_of(db, lock(db, act))
    target = protocols.target_in(draft, name, None)
    waiting = [row for row in draft.rows if row.doubts and row.proposed and target.overlaps(row.span)]
    if len(waiting := [row for row in waiting if row.key == target.key] or waiting) != 1:
        raise NotFound(Message("negotiation.no_proposal", name=name))
    return reword(db, act, waiting[0].key, waiting[0].proposed)


def restore(db: Connection, act: Act, name: str, steps: int = 1) -> str:
    """Put back an earlier typed wording of a place, the latest by default, and return it."""
    draft = protocols.draft_of(db, lock(db, act))
    typed = draft.typed.get(key := protocols.target_in(draft, name, None).key)
    if not typed or not 0 < steps <= len(typed.earlier):
        raise NotFound(Message("negotiation.no_earlier_wording", name=name))
    reword(db, act, key, text := typed.earlier[steps - 1].text)
    return text


def comment(db: Connection, act: Act, name: str, words: str | None) -> None:
    """Set or remove the comment that the other side reads beside a row's change in the redline."""
    document = lock(db, act)
    draft = protocols.draft_of(db, document)
    key = protocols.target_in(draft, name, None).key
    own = RowComment(text=tidied(words)) if words and words.strip() else None
    if own and all(row.key != key for row in draft.rows):
        raise NotFound(Message("negotiation.no_row", name=name))
    if (said := own.text if own else None) != protocols.comments_of(db, document.id).get(key):
        facts.append(db, protocol_comments, document.id, key, own, act.reviewer)
        decisions.log(db, document, act.reviewer, "comment_protocol", subject=key, person_value=said)


def _own(draft: protocols.Draft, target: Target, words: str, reviewer: str) -> OwnWording:
    """The wording with its row's findings. It is refused if another typed point covers the same words."""
    own = OwnWording(
        text=without_own_number(words, target.number) or words,
        findings=(),
        reviewer=reviewer,
        theirs=target.place.span.quote if target.place else None,
        after=target.after,
        number=target.number,
    )
    for row in draft.rows:
        if row.edited_by and row.key != target.key and target.overlaps(row.span):
            raise ReviewRefused(
                "overlap", Message("negotiation.overlap", cited=row.point.citing, key=row.key)
            )
    rows = rows_of(draft.text, draft.accepted, {**draft.typed, target.key: Typed(target.key, (own,))})
    return own.model_copy(update={"findings": next(row.findings for row in rows if row.key == target.key)})


def forget_amendment(db: Connection, contract_id: str, amendment_id: str) -> None:
    """Erase the verdicts on findings that a deleted addendum raised in its contract, since they repeat it."""
    for table, copy in ((finding_decisions, "content"), (tables.decisions, "machine_value")):
        names_it = cast(table.c[copy], Text).contains(f'"{amendment_id}"', autoescape=True)
        db.execute(table.delete().where(table.c.document_id == contract_id, names_it))
