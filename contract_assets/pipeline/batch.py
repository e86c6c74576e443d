"""A batch is the documents, stages and lanes of one run. It decides each document's next stage."""

from collections.abc import Sequence
from dataclasses import dataclass

from contract_assets.ledger import progress
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import FAILED_FOR_GOOD, Lane, Stage, Status
from contract_assets.settings import Settings


@dataclass(frozen=True)
class Batch:
    run_id: str
    ids: Sequence[str]
    stages: Sequence[Stage] = tuple(Stage)
    redo: bool = False  # Do the stages again where they were done, rather than only what is queued.
    lanes: Sequence[Lane] = tuple(Lane)  # A document that needs another lane is left to another run.

    def next_stage(self, document: Document, after: Stage | None, settings: Settings) -> Stage | None:
        """The stage that this run should do next for the document, if any. `after` is the last it did."""
        if document.claim is not None:
            return None
        if not self.redo:
            return (
                document.stage if document.status is Status.QUEUED and document.stage in self.stages else None
            )
        later = list(Stage)[list(Stage).index(after) + 1 :] if after else Stage
        return next((s for s in later if s in self.stages and not obstacle(document, s, settings)), None)


def obstacle(document: Document, stage: Stage, settings: Settings) -> str | None:
    """Why a stage cannot run for a document, as a phrase for Dagster's log. None if it can."""
    if stage is Stage.RAW_DOCUMENT:
        return None
    order = list(Stage)
    if (
        document.status in FAILED_FOR_GOOD
        and document.stage
        and order.index(document.stage) < order.index(stage)
    ):
        return f"{document.stage} has failed"
    if stage is Stage.EXTRACTED_TEXT:
        return "raw_document has not succeeded" if document.stage is Stage.RAW_DOCUMENT else None
    if document.companion:
        return f"it is only a {document.companion} of another document"
    if document.text_digest is None:
        return "extracted_text has not succeeded"
    if stage is Stage.PRESCREEN_RESULTS:
        return None if settings.prescreen_enabled else "PRESCREEN_ENABLED is false"
    if stage is Stage.REVIEW_DRAFTS:
        return "it has no analysis" if document.report_id is None else None
    if settings.prescreen_enabled and document.prescreen_result_id is None:
        return "prescreen_results has not succeeded"
    if not progress.wants_analysis(document):
        return "its mode is fast, which stops after the prescreen"
    return None


def lane_of(document: Document, stage: Stage, settings: Settings) -> Lane:
    if stage is Stage.EXTRACTED_TEXT and document.stage is stage and document.lane is Lane.OCR:
        return Lane.OCR
    asks_model = {
        Stage.ANALYSIS: settings.llm_model and progress.is_sent(document),
        Stage.PRESCREEN_RESULTS: settings.prescreen_model,
    }
    return Lane.MODEL if asks_model.get(stage) else Lane.QUICK
