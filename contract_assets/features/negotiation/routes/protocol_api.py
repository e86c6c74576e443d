"""The API for the протокол разногласий, the counterparty's answer and the протокол согласования."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import Field

from contract_assets.exports.word_files import MEDIA_TYPE
from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import answers, comparing, protocols, redlining
from contract_assets.features.negotiation.queries.answers import Answer
from contract_assets.features.negotiation.queries.protocols import Protocol, Verdict
from contract_assets.features.negotiation.rules.agreement import Choice
from contract_assets.ledger.decisions import Act
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer, reviewer_of
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody, Refusal
from contract_assets.web.seen import Seen

router = APIRouter(
    prefix="/documents/{document_id}", tags=["negotiation"], responses={"default": {"model": ErrorBody}}
)


class FindingVerdict(Seen):
    verdict: Verdict


class RowWording(Seen):
    wording: str | None = Field(description="Null restores the playbook's wording.")
    after: str | None = Field(None, max_length=200, description="The place that a new clause follows.")


class ParticularValue(Seen):
    value: str | None = Field(description="Null restores the contract's words.")


class PointSettlement(Seen):
    choice: Choice
    wording: str | None = Field(None, description="With the choice `own`.")


@router.get("/protocol")
def read_protocol(services: AppServices, key: DocumentId) -> Protocol:
    """The findings with their keys and verdicts, the rows, and the particulars."""
    with services.ledger.reading() as db:
        return protocols.protocol_of(db, key, services.settings.our_side)


@router.put("/findings/{finding}")
def decide_finding(
    services: AppServices, key: DocumentId, reviewer: Reviewer, finding: str, body: FindingVerdict
) -> Protocol:
    """Accepts, dismisses or reopens a finding by its key, or all findings of a rule by the rule's id."""
    with services.ledger.writing() as db:
        acts.decide(db, Act(key, reviewer, body.revision), [finding], body.verdict)
    return read_protocol(services, key)


@router.put("/protocol/rows/{row}")
def word_row(
    services: AppServices, key: DocumentId, reviewer: Reviewer, row: str, body: RowWording
) -> Protocol:
    """Sets our wording. `row` is a row's key, a place such as `3.2` or `preamble`, or `new`."""
    with services.ledger.writing() as db:
        acts.reword(db, Act(key, reviewer, body.revision), row, body.wording, body.after)
    return read_protocol(services, key)


@router.put("/protocol/particulars/{name}")
def set_particular(
    services: AppServices, key: DocumentId, reviewer: Reviewer, name: str, body: ParticularValue
) -> Protocol:
    """Sets a particular, such as `city`, or `2.authority` for the second party's."""
    with services.ledger.writing() as db:
        acts.set_particular(
            db, Act(key, reviewer, body.revision), name, body.value, services.settings.our_side
        )
    return read_protocol(services, key)


@router.get("/protocol.docx", response_class=Response)
def download_protocol(request: Request, services: AppServices, key: DocumentId) -> Response:
    """The протокол разногласий or issues list as a Word file for the counterparty."""
    from contract_assets.features.negotiation.exports.protocol import protocol_docx

    protocol = read_protocol(services, key)
    # The contract's file name is not used, because it may contain an internal note.
    name = "Issues list.docx" if protocol.caption.language == "en" else "Протокол разногласий.docx"
    content = protocol_docx(protocol.heading, protocol.points())
    note_as_sent(request, services, protocol)
    return download(content, name, MEDIA_TYPE)


def note_as_sent(request: Request, services: AppServices, protocol: Protocol) -> None:
    """A viewer only reads, so that person's copy is not the one that goes out."""
    if request.state.user_role != "viewer":
        with services.ledger.writing() as db:
            acts.record_sending(db, protocol, reviewer_of(request))


@router.get("/protocol/answer")
def read_answer(services: AppServices, key: DocumentId) -> Answer:
    """What became of each of our points in their answer, and what else they changed."""
    with services.ledger.reading() as db:
        return answers.required_answer(db, key, services.settings.our_side)


@router.post("/protocol/answer")
def add_answer(
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    answer: Annotated[str, Form(max_length=500)] = "",
    file: UploadFile | None = None,
) -> Answer:
    """Takes their answer: an uploaded `file`, or a stored document's id as `answer`."""
    if file and file.filename:  # For an empty file field, a browser sends a file without a name.
        version = comparing.file_version(services, file.filename, file.file)
    elif answer.strip():
        version = comparing.stored_version(services, answer)
    else:
        raise Refusal(422, "invalid_request", Message("negotiation.answer_missing"))
    marks = redlining.marks_of(services, key, version)
    with services.ledger.writing() as db:
        acts.record_answer(db, Act(key, reviewer), version, marks, services.settings.our_side)
    return read_answer(services, key)


@router.put("/protocol/answer/{point}")
def settle_point(
    services: AppServices, key: DocumentId, reviewer: Reviewer, point: str, body: PointSettlement
) -> Answer:
    """Chooses the agreed wording of a point, named by its key or its clause."""
    act, we = Act(key, reviewer, body.revision), services.settings.our_side
    with services.ledger.writing() as db:
        acts.settle(db, act, point, body.choice, body.wording, we)
    return read_answer(services, key)


@router.get("/protocol/agreement.docx", response_class=Response)
def download_agreement(services: AppServices, key: DocumentId) -> Response:
    """The протокол согласования or agreed issues list as a Word file for the counterparty."""
    from contract_assets.features.negotiation.exports.protocol import agreement_docx

    answer = read_answer(services, key)
    name = "Agreed issues list.docx" if answer.caption.language == "en" else "Протокол согласования.docx"
    return download(agreement_docx(answer.caption, answer.agreed()), name, MEDIA_TYPE)
