"""The record: all that is known of a document, as `--json` prints it and the API returns it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any, Self

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, Row, null, or_, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import LetterDate, Restatement
from contract_assets.analysis.models import (
    Assessed,
    Checklist,
    ContractSide,
    Coverage,
    Finding,
    Mention,
    Tokens,
)
from contract_assets.extraction.models import ExtractionFacts
from contract_assets.in_force.changes import Amends, DraftChange
from contract_assets.in_force.corrections import Correction, corrected
from contract_assets.in_force.models import InForce, Period
from contract_assets.in_force.terms import in_force_on, with_amendments
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import today
from contract_assets.ledger.companions import CompanionFile, companions_of, owners_of
from contract_assets.ledger.corrections import corrections_of
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.drafts import Draft, drafts_of
from contract_assets.ledger.families import Membership, memberships
from contract_assets.ledger.scan_progress import ScanProgress, under_way
from contract_assets.ledger.states import Companion, Mode, Outcome, Review, Stage, Status
from contract_assets.ledger.tables import (
    attachments,
    attempts,
    corrected_terms,
    documents,
    prescreen_results,
    reports,
    terms_in_force,
    texts,
)
from contract_assets.ledger.terms_sql import on_day
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass
from contract_assets.prescreen.models import PrescreenResult, Routing


class Error(Frozen):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    code: str
    failure_class: FailureClass = Field(alias="class")
    message: Message


class Analysis(Frozen):
    """The analysis report as the record shows it. Its clauses are left out, because they are the `drafts`."""

    model_config = ConfigDict(extra="ignore")

    engine: str
    version: str
    model: str | None = None
    catalogue_version: str
    playbook_version: str | None = None
    checklist: Checklist | None = None
    sides: tuple[ContractSide, ...] | None = None
    coverage: Coverage
    findings: tuple[Finding, ...]
    investor: Mention | None
    fund: Mention | None
    co_investors: tuple[Mention, ...] = ()
    dated: LetterDate | None = None
    restates: Restatement | None = None
    tokens: Tokens | None = None
    rejected_quotes: int = 0
    warnings: tuple[Message, ...] = ()
    prescreen_result_id: int | None = None
    prescreen_meta: dict[str, str | int | float] | None = None


class Attempt(Frozen):
    stage: Stage
    outcome: Outcome | None  # None while it is open.
    error_code: str | None
    error_message: Message | None
    started_at: datetime
    finished_at: datetime | None
    run_id: str


class Record(Frozen):
    id: str | None = None  # None for a file that was refused before it was stored.
    filename: str
    sha256: str | None = None
    kind: Kind | None = None
    fund: str | None = None
    mode: Mode | None = None
    our_side: str | None = None  # The party that is ours, if it was given for this document.
    duplicate: bool = False
    duplicate_of: str | None = None  # The name under which the same bytes first came.
    duplicate_note: Message | None = None  # What came of giving them another kind this time.
    status: Status
    progress: ScanProgress | None = None  # While OCR reads several pages.
    review: Review = Review.PENDING
    revision: int = 0
    error: Error | None = None
    created_at: datetime | None = None
    correlation_id: str | None = None
    attached_to: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    companion: Companion | None = None  # What the file is, if it only accompanies a document.
    belongs_to: tuple[str, ...] = ()
    companions: tuple[CompanionFile, ...] = ()
    text: str | None = None
    extraction: ExtractionFacts | None = None
    prescreen: PrescreenResult | None = None
    corrections: tuple[Correction, ...] = ()  # A person's values. `prescreen` keeps the machine's.
    corrected_routing: Routing | None = None  # Where those send the document.
    amends: Amends | None = None  # None if it names no base, and nobody has linked it.
    changes: tuple[DraftChange, ...] = ()
    in_force: InForce | None = None  # None for a document that is no contract.
    analysis: Analysis | None = None
    drafts: tuple[Draft, ...] = ()

    @property
    def own_terms(self) -> PrescreenResult | None:
        """The prescreen with a person's corrections: what this one document says."""
        return self.prescreen and corrected(self.prescreen, self.corrections, self.corrected_routing)

    @property
    def terms(self) -> PrescreenResult | None:
        """What lists and exports show: `own_terms` with the amendments that are in force."""
        own = self.own_terms
        return with_amendments(own, self.in_force.amended) if own and self.in_force else own

    @property
    def warnings(self) -> tuple[str, ...]:
        """The warnings of the extraction, and then those of the analysis."""
        return tuple(
            warning for part in (self.extraction, self.analysis) if part for warning in part.warnings
        )

    @property
    def standing(self) -> Message | None:
        """For a companion: what it belongs to, or that it waits for its document."""
        if not self.companion:
            return None
        what = Message(f"ledger.companion_{self.companion}")
        if self.belongs_to:
            return Message("ledger.belongs_to", what=what, ids=list(self.belongs_to))
        return Message("ledger.belongs_to_nothing", what=what)

    def json_line(self) -> str:
        """A text that was not loaded is left out, rather than shown as null."""
        return self.model_dump_json(exclude={"text"} if self.text is None and self.extraction else None)

    @classmethod
    def of_refusal(cls, filename: str, failure: Failure) -> Self:
        error = _error(failure.code, failure.failure_class, failure.message)
        return cls(filename=filename, status=Status.FAILED, error=error)

    def as_duplicate(self, filename: str, note: Message | None = None) -> Self:
        """The record as the answer to a second file with the same bytes."""
        return self.model_copy(
            update={
                "filename": filename,
                "duplicate": True,
                "duplicate_of": self.filename,
                "duplicate_note": note,
            }
        )


def _error(code: str, failure_class: str, message: str) -> Error:
    return Error.model_validate({"code": code, "class": failure_class, "message": message})


def load(
    db: Connection,
    ids: Sequence[str],
    *,
    text: bool = True,
    drafts: bool = True,
    results: bool = True,
    analysis: bool = True,
    on: date | None = None,
) -> list[Record]:
    """The records of up to a few hundred documents, in the order of `ids`. Unknown ids are skipped.

    The keyword arguments leave out the text, the drafts, or the prescreen's and the analysis's results.
    Without `analysis` a record has its terms, but no findings and nothing about its family.
    The terms in force and the findings are those of the day `on`, by default today.
    """
    day = on or today()
    query = (
        select(
            documents,
            texts.c.facts,
            (texts.c.text if text else null()).label("text"),
            (prescreen_results.c.content if results else null()).label("prescreen"),
            (reports.c.content if results and analysis else null()).label("report"),
            reports.c.prescreen_result_id.label("rests_on"),
            reports.c.prescreen_meta,
            corrected_terms.c.routing.label("corrected_routing"),
            *terms_in_force.c["is_contract", "period", "assessed"],
        )
        .outerjoin(texts, texts.c.document_id == documents.c.id)
        .outerjoin(prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id)
        .outerjoin(reports, reports.c.id == documents.c.report_id)
        .outerjoin(corrected_terms, corrected_terms.c.document_id == documents.c.id)
        .outerjoin(terms_in_force, on_day(day))
        .where(documents.c.id.in_(ids))
    )
    inside: dict[str, list[str]] = defaultdict(list)
    within: dict[str, list[str]] = defaultdict(list)
    links = select(attachments).where(or_(attachments.c.mail_id.in_(ids), attachments.c.document_id.in_(ids)))
    for mail, attached in sorted(map(tuple, db.execute(links))):
        inside[mail].append(attached)
        within[attached].append(mail)
    drafted = drafts_of(db, ids) if drafts else {}
    corrections = corrections_of(db, ids)
    family = memberships(db, ids) if results and analysis else {}
    owners, companions = owners_of(db, ids), companions_of(db, ids)
    rows = db.execute(query).all()
    scans = under_way(db) if any(row.status == Status.EXTRACTING for row in rows) else {}
    found = {
        row.id: _as_on(
            day,
            row,
            Record(
                id=row.id,
                filename=row.filename,
                sha256=row.sha256,
                kind=row.kind,
                fund=row.fund,
                mode=row.mode,
                our_side=row.our_side,
                status=row.status,
                progress=scans.get(row.id),
                review=row.review,
                revision=row.revision,
                error=row.error_code and _error(row.error_code, row.error_class, row.error_message),
                created_at=row.created_at,
                correlation_id=row.correlation_id,
                attached_to=tuple(within[row.id]),
                attachments=tuple(inside[row.id]),
                companion=row.companion,
                belongs_to=tuple(owners[row.id]),
                companions=tuple(companions[row.id]),
                text=row.text,
                extraction=row.facts and ExtractionFacts.model_validate_json(row.facts),
                prescreen=row.prescreen and PrescreenResult.model_validate_json(row.prescreen),
                **family.get(row.id, Membership())._asdict(),
                corrections=tuple(corrections[row.id]),
                corrected_routing=row.corrected_routing
                and Routing.model_validate_json(row.corrected_routing),
                analysis=row.report
                and Analysis.model_validate_json(row.report).model_copy(
                    update={"prescreen_result_id": row.rests_on, "prescreen_meta": row.prescreen_meta}
                ),
                drafts=tuple(drafted.get(row.id, ())),
            ),
        )
        for row in rows
    }
    return [found[key] for key in ids if key in found]


def _as_on(day: date, row: Row[Any], record: Record) -> Record:
    """The record with the terms in force and the findings of the period that `row` holds."""
    own = record.own_terms if row.is_contract and record.kind is Kind.CONTRACT else None
    if own is None:
        return record
    in_force = in_force_on(day, row.id, own, record.corrections, Period.model_validate_json(row.period))
    analysis = record.analysis
    if analysis and row.assessed:
        analysis = analysis.model_copy(update=dict(Assessed.model_validate_json(row.assessed)))
    return record.model_copy(update={"in_force": in_force, "analysis": analysis})


def stream(ledger: Ledger, ids: Sequence[str], **parts: Any) -> Iterator[Record]:
    """Yield any number of records, loading a few at a time. It takes the keyword arguments of `load`."""
    for chunk in in_chunks(ids, 50):
        with ledger.reading() as db:
            records = load(db, chunk, **parts)
        yield from records


def attempts_of(db: Connection, document_id: str) -> list[Attempt]:
    columns = (attempts.c[name] for name in Attempt.model_fields)
    rows = db.execute(select(*columns).where(attempts.c.document_id == document_id).order_by(attempts.c.id))
    return [Attempt.model_validate(row._asdict()) for row in rows]
