"""A topic, a person's verdict on a passage, and what is shown of both."""

from datetime import datetime

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span


class Topic(Frozen):
    id: int
    name: str
    created_by: str
    created_at: datetime


class Verdict(Frozen):
    """A person's word on whether a passage is about a topic."""

    document_id: str
    filename: str
    span: Span
    verdict: bool
    reviewer: str
    recorded_at: datetime


class Answer(Frozen):
    """A passage of a topic. A person has confirmed it if `verdict` is true; otherwise it is proposed."""

    document_id: str
    filename: str
    span: Span
    clause_number: str | None
    confidence: float
    verdict: bool | None = None


class Progress(Frozen):
    """How many documents are ranked for a topic, of those that have a text, and how many have none."""

    ranked: int
    total: int
    unread: int


class Summary(Frozen):
    topic: Topic
    yes: int
    no: int
    progress: Progress
