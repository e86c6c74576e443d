"""The input and the result of a comparison."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import JsonValue

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Finding
from contract_assets.extraction.models import Extraction, Format
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms


@dataclass(frozen=True)
class Version:
    """One side of a comparison: a stored document, or a file that is read only for this."""

    name: str
    extraction: Extraction
    kind: Kind
    document_id: str | None = None
    terms: Terms | None = None  # The terms as corrected. If None, they are read from the text.
    confirmed: bool = False
    our_side: str | None = None
    data: bytes = b""  # A file that is not stored, for its tracked changes.


class Edit(StrEnum):
    KEPT = "kept"
    DELETED = "deleted"
    INSERTED = "inserted"


class Run(Frozen):
    """A piece of a redline. The kept and inserted runs together make the new wording."""

    edit: Edit
    text: str


class Status(StrEnum):
    SAME = "same"
    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"


class Wording(Frozen):
    """Where a clause, or a paragraph of one, stands in one version."""

    number: str | None
    spans: tuple[Span, ...]


class ClauseChange(Frozen):
    status: Status  # Decided by the words alone: a new number is no change.
    old: Wording | None
    new: Wording | None
    redline: tuple[Run, ...]
    moved: bool = False
    renumbered: bool = False
    figures_changed: bool = False
    references_only: bool = False  # Nothing changed but references that follow the renumbering.
    stale_references: tuple[str, ...] = ()  # Cited clause numbers that were renumbered or removed.

    @property
    def is_notable(self) -> bool:
        return self.status is not Status.SAME or self.moved or bool(self.stale_references)


class TermChange(Frozen):
    field: str
    old: JsonValue
    new: JsonValue
    old_spans: tuple[Span, ...]
    new_spans: tuple[Span, ...]


class FindingChange(Frozen):
    status: Status
    old: Finding | None
    new: Finding | None

    @property
    def latest(self) -> Finding:
        finding = self.new or self.old
        assert finding is not None
        return finding


class Compared(Frozen):
    """One of the two versions, and how reliably it was read."""

    name: str
    document_id: str | None
    format: Format
    confirmed: bool  # Whether a person has confirmed the document.
    unread_pages: tuple[int, ...]
    ocr_pages: tuple[int, ...]
    warnings: tuple[Message, ...]


class Counts(Frozen):
    changed: int
    added: int
    removed: int
    moved: int
    renumbered: int
    same: int


class Comparison(Frozen):
    old: Compared
    new: Compared
    counts: Counts
    terms: tuple[TermChange, ...]
    findings: tuple[FindingChange, ...]
    clauses: tuple[ClauseChange, ...]  # Every clause of both versions, in the new version's order.
