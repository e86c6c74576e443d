"""The enums for the states of documents, attempts and drafts."""

from enum import StrEnum


class Stage(StrEnum):
    """The pipeline's stages, in order. Each value is also the key of the stage's Dagster asset."""

    RAW_DOCUMENT = "raw_document"
    EXTRACTED_TEXT = "extracted_text"
    PRESCREEN_RESULTS = "prescreen_results"
    ANALYSIS = "analysis"
    REVIEW_DRAFTS = "review_drafts"


class Status(StrEnum):
    QUEUED = "queued"
    EXTRACTING = "extracting"
    PRESCREENING = "prescreening"
    ANALYZING = "analyzing"
    MANUAL_REVIEW = "manual_review"
    DONE = "done"
    FAILED = "failed"
    DEAD_LETTERED = "dead_lettered"


WORKING_STATUS = {
    Stage.RAW_DOCUMENT: Status.EXTRACTING,
    Stage.EXTRACTED_TEXT: Status.EXTRACTING,
    Stage.PRESCREEN_RESULTS: Status.PRESCREENING,
    Stage.ANALYSIS: Status.ANALYZING,
    Stage.REVIEW_DRAFTS: Status.ANALYZING,
}
FINISHED = (Status.DONE, Status.MANUAL_REVIEW)
FAILED_FOR_GOOD = (Status.FAILED, Status.DEAD_LETTERED)


class Lane(StrEnum):
    """A separate queue for each speed of work, so that OCR and model calls hold up no other document."""

    QUICK = "quick"
    OCR = "ocr"
    MODEL = "model"


class Outcome(StrEnum):
    SUCCESS = "success"
    PERMANENT_FAILURE = "permanent_failure"
    TRANSIENT_FAILURE = "transient_failure"
    ENVIRONMENT_FAILURE = "environment_failure"


class Source(StrEnum):
    """The way by which a document came in."""

    CLI = "cli"
    INBOX = "inbox"
    S3 = "s3"
    UPLOAD = "upload"
    MAIL = "mail"


class Companion(StrEnum):
    """A file that accompanies a document. It is kept and deleted with it, and is not screened."""

    SIGNATURE = "signature"
    RECEIPT = "receipt"
    PAGE = "page"  # A picture that was joined with others into one document.


class Review(StrEnum):
    PENDING = "pending"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"


class DraftState(StrEnum):
    PENDING = "pending"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    MERGED = "merged"  # Into another draft. No list shows it.


class Mode(StrEnum):
    """How far through the pipeline the user wants a document to go."""

    FAST = "fast"  # Stop after the prescreen.
    AUTO = "auto"  # Analyse. The routing decides whether a model is asked, and whether it waits for a person.
    FULL = "full"  # Analyse as if the routing were `deep_analysis`.

    def deeper_than(self, other: "Mode") -> bool:
        return list(Mode).index(self) > list(Mode).index(other)
