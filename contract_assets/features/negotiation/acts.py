"""Recording a reviewer's work on a протокол разногласий: verdicts on findings, and our own wordings.

Both are allowed before and after the contract is confirmed, and both survive a rerun.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, Text, cast

from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.protocols import ReviewedFinding, RowComment, Verdict
from contract_assets.features.negotiation.rules.protocol import OwnWording, Row, places_in, rows_of
from contract_assets.features.negotiation.tables import (
    finding_decisions,
    protocol_comments,
    protocol_wordings,
)
from contract_assets.language.text import DocumentText, one_line
from contract_assets.ledger import decisions, documents, facts, tables
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.messages import Message

_LONGEST_WORDING = 20_000


def decide(db: Connection, act: Act, names: Sequence[str], verdict: Verdict) -> int:
    """Give findings a verdict, and return how many changed. A name is a finding's key or a rule's id."""
    document = _lock(db, act)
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
    return len(changed)


def reword(db: Connection, act: Act, name: str, wording: str | None) -> None:
    """Set our wording for a clause, or with None go back to the playbook's.

    `name` is a row's key, a clause's number, or "5.2:3" for its third paragraph.
    A clause that has no row yet gets one.
    """
    document = _lock(db, act)
    text = protocols.contract_text(db, document)
    proposed = rows_of(text, protocols.accepted(protocols.findings_of(db, document)), {})
    key = _key_of(name, text, proposed)
    row = next((row for row in proposed if row.key == key), None)
    own = None
    if wording is not None:
        own = OwnWording(text=_tidied(wording), findings=row.findings if row else (), reviewer=act.reviewer)
    if own == protocols.wordings_of(db, document.id).get(key):
        return
    facts.append(db, protocol_wordings, document.id, key, own, act.reviewer)
    decisions.log(
        db,
        document,
        act.reviewer,
        "word_protocol",
        subject=key,
        machine_value=row.point.ours if row else None,
        person_value=own.text if own else None,
    )


def comment(db: Connection, act: Act, name: str, words: str | None) -> None:
    """Set or remove the comment that the other side reads beside a row's change in the redline."""
    document = _lock(db, act)
    text, findings = protocols.contract_text(db, document), protocols.findings_of(db, document)
    rows = rows_of(text, protocols.accepted(findings), protocols.wordings_of(db, document.id))
    key = _key_of(name, text, rows)
    own = RowComment(text=_tidied(words)) if words and words.strip() else None
    if own and all(row.key != key for row in rows):
        raise NotFound(Message("negotiation.no_row", name=name))
    if (said := own.text if own else None) != protocols.comments_of(db, document.id).get(key):
        facts.append(db, protocol_comments, document.id, key, own, act.reviewer)
        decisions.log(db, document, act.reviewer, "comment_protocol", subject=key, person_value=said)


def forget_amendment(db: Connection, contract_id: str, amendment_id: str) -> None:
    """Erase the verdicts on findings that a deleted addendum raised in its contract, since they repeat it."""
    for table, copy in ((finding_decisions, "content"), (tables.decisions, "machine_value")):
        names_it = cast(table.c[copy], Text).contains(f'"{amendment_id}"', autoescape=True)
        db.execute(table.delete().where(table.c.document_id == contract_id, names_it))


def _key_of(name: str, text: DocumentText, rows: Sequence[Row]) -> str:
    """The key of the row or paragraph that a reviewer means by `name`."""
    places = places_in(text)
    if name in [row.key for row in rows] + [place.key for place in places]:
        return name
    number, _, paragraph = (part.strip(". ") for part in name.partition(":"))
    cited = [place for place in places if place.citation.number == number]
    cited = [place for place in cited if not place.citation.annex] or cited
    if paragraph:
        cited = [place for place in cited if str(place.citation.paragraph) == paragraph]
    elif len(cited) > 1:  # The clause's heading is on a line of its own: skip it.
        cited = [place for place in cited if place.citation.paragraph] or cited[-1:]
    if not cited:
        raise NotFound(Message("negotiation.unknown_clause", name=name))
    if len(cited) > 1:
        raise ReviewRefused(
            "invalid_clause", Message("negotiation.several_paragraphs", number=number, last=len(cited))
        )
    return cited[0].key


def _tidied(wording: str) -> str:
    tidy = "\n".join(filter(None, map(one_line, wording.splitlines())))
    if not 0 < len(tidy) <= _LONGEST_WORDING:
        raise ReviewRefused("invalid_wording", Message("negotiation.wording_length", most=_LONGEST_WORDING))
    return tidy


def _lock(db: Connection, act: Act) -> Document:
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    return document
