"""The keys on which verdicts on a contract's findings hang, and which findings a person has dismissed."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import Connection

from contract_assets.analysis.models import Finding
from contract_assets.ledger import facts
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.tables import finding_decisions

DISMISSED = "dismissed"


def keyed(findings: Sequence[Finding]) -> Iterator[tuple[str, Finding]]:
    """All of a contract's findings, each with a key that stays while its rule and its place do."""
    seen: Counter[str] = Counter()
    for finding in findings:
        place = f"{finding.rule} {finding.spans[0].start if finding.spans else ''}"
        seen[place] += 1
        yield digest_of(place, str(seen[place]))[:8], finding


def dismissed_in(db: Connection, document_ids: Sequence[str]) -> dict[str, dict[str, str]]:
    """By document: who dismissed the finding of each key."""
    stored = facts.standing(db, finding_decisions, document_ids)
    decided = {key: {name: json.loads(it) for name, it in stored[key].items()} for key in document_ids}
    return {
        key: {name: it["reviewer"] for name, it in own.items() if it["verdict"] == DISMISSED}
        for key, own in decided.items()
    }


def standing(findings: Sequence[Finding], dismissed: Collection[str]) -> Sequence[Finding]:
    """All of a contract's findings but those with these keys."""
    return [finding for key, finding in keyed(findings) if key not in dismissed] if dismissed else findings
