"""Which findings a reviewer accepts or dismisses. A decision outlives any rerun."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from sqlalchemy import Connection, select

from contract_assets.analysis.models import Finding
from contract_assets.features.negotiation.tables import finding_decisions
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import decisions, documents, results
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.documents import Document, NotFound


class Verdict(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"


class ReviewedFinding(Frozen):
    key: str
    finding: Finding  # Once decided, as it was then.
    verdict: Verdict = Verdict.OPEN
    reviewer: str | None = None
    still_raised: bool = True  # False when the latest analysis no longer has it.


def findings_of(db: Connection, document: Document) -> list[ReviewedFinding]:
    """The report's, gravest first; then the accepted ones that it has lost."""
    stored = select(finding_decisions).where(finding_decisions.c.document_id == document.id)
    decided = {
        row.key: ReviewedFinding.model_validate_json(row.content)
        for row in db.execute(stored.order_by(finding_decisions.c.key))
    }
    report = results.load_report(db, document)
    seen: Counter[str] = Counter()
    listed = []
    for finding in report.findings if report else ():
        place = f"{finding.rule} {finding.spans[0].start if finding.spans else ''}"
        seen[place] += 1
        key = results.digest_of(place, str(seen[place]))[:8]
        listed.append(decided.pop(key, ReviewedFinding(key=key, finding=finding)))
    lost = (entry for entry in decided.values() if entry.verdict is Verdict.ACCEPTED)
    return listed + [entry.model_copy(update={"still_raised": False}) for entry in lost]


def decide(db: Connection, act: Act, names: Sequence[str], verdict: Verdict) -> int:
    """A name is a finding's key, or a rule's id for all its findings. Returns how many changed."""
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    listed = findings_of(db, document)
    if unknown := set(names) - {name for entry in listed for name in (entry.key, entry.finding.rule)}:
        raise NotFound(f"The document has no finding {min(unknown)!r}. `contracts protocol show` lists them.")
    changed = [e for e in listed if (e.key in names or e.finding.rule in names) and e.verdict is not verdict]
    for entry in changed:
        own = (finding_decisions.c.document_id == document.id, finding_decisions.c.key == entry.key)
        db.execute(finding_decisions.delete().where(*own))
        if verdict is not Verdict.OPEN:
            content = ReviewedFinding(
                key=entry.key, finding=entry.finding, verdict=verdict, reviewer=act.reviewer
            ).model_dump_json()
            row = {"document_id": document.id, "key": entry.key, "content": content}
            db.execute(finding_decisions.insert(), row)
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
