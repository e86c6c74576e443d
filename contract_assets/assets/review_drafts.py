"""The asset of the clauses that wait for a person, and the checks that they are whole and truly quoted."""

from collections.abc import Sequence

import dagster as dg

from contract_assets.assets.analysis import analysis
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import live, shortfalls
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft, drafts_of
from contract_assets.ledger.shortfalls import Check
from contract_assets.orchestration.document_assets import (
    Column,
    Verdicts,
    document_asset,
    document_check,
    table_of,
)
from contract_assets.pipeline.audit import check_spans
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import Work


class ReviewDrafts(Frozen):
    drafts: tuple[Draft, ...]


def _rows(value: ReviewDrafts) -> list[dict[str, object]]:
    return [
        {**dict(draft), "draft_id": draft.id, "wording": live.wording_of(draft)} for draft in value.drafts
    ]


TABLE = table_of(
    [
        Column("draft_id", "string", "The table has a row for each draft."),
        Column("category", "string"),
        Column("clause_number", "string"),
        Column("confidence", "float", "Empty for a draft that a person made."),
        Column("state", "string", "pending, accepted or rejected."),
        Column("wording", "string", "The document's own words."),
    ],
    rows=_rows,
)


@document_check()
def paragraphs_covered(services: Services, found: Sequence[Document]) -> Verdicts:
    """A draft accounts for every paragraph."""
    with services.ledger.reading() as db:
        return shortfalls.verdicts(db, Check.PARAGRAPHS_COVERED, [d.id for d in found if d.drafted_report_id])


@document_check(severity=dg.AssetCheckSeverity.ERROR)
def spans_match_text(services: Services, found: Sequence[Document]) -> Verdicts:
    """Every span of the terms, findings and drafts quotes the stored text."""
    ids = [document.id for document in found if document.prescreen_result_id or document.report_id]
    return dict.fromkeys(ids) | check_spans(services, ids)


@document_asset(deps=[analysis], checks=[paragraphs_covered, spans_match_text], kinds={"python"}, table=TABLE)
def review_drafts(work: Work) -> ReviewDrafts | None:
    """The clauses as drafts for a person to confirm. A rerun replaces only those that nobody has touched."""
    key = work.document.id
    if work.document.drafted_report_id is None:
        return None
    with work.services.ledger.reading() as db:
        return ReviewDrafts(drafts=tuple(drafts_of(db, [key]).get(key, ())))
