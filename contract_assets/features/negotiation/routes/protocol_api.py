"""Deciding findings, wording rows and fetching the file, as JSON. Each change answers with the new state."""

from fastapi import APIRouter, Response
from pydantic import Field

from contract_assets.features.negotiation.queries import findings, protocols
from contract_assets.features.negotiation.queries.findings import Verdict
from contract_assets.features.negotiation.queries.protocols import Protocol
from contract_assets.ledger.decisions import Act
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.seen import Seen

router = APIRouter(
    prefix="/documents/{document_id}", tags=["protocol"], responses={"default": {"model": ErrorBody}}
)


class FindingVerdict(Seen):
    verdict: Verdict


class RowWording(Seen):
    wording: str | None = Field(description="Null goes back to the playbook's.")


@router.get("/protocol")
def read_protocol(services: AppServices, key: DocumentId) -> Protocol:
    """The findings with their keys and verdicts, and the rows that the accepted ones make."""
    with services.ledger.reading() as db:
        return protocols.protocol_of(db, key, services.settings.our_side)


@router.put("/findings/{finding}")
def decide_finding(
    services: AppServices, key: DocumentId, reviewer: Reviewer, finding: str, body: FindingVerdict
) -> Protocol:
    """`finding` is a finding's key, or a rule's id for all its findings."""
    with services.ledger.writing() as db:
        findings.decide(db, Act(key, reviewer, body.revision), [finding], body.verdict)
    return read_protocol(services, key)


@router.put("/protocol/rows/{row}")
def word_row(
    services: AppServices, key: DocumentId, reviewer: Reviewer, row: str, body: RowWording
) -> Protocol:
    """`row` is a row's key, or the number of any clause."""
    with services.ledger.writing() as db:
        protocols.reword(db, Act(key, reviewer, body.revision), row, body.wording)
    return read_protocol(services, key)


@router.get("/protocol.docx", response_class=Response)
def download_protocol(services: AppServices, key: DocumentId) -> Response:
    """The file for the counterparty."""
    from contract_assets.exports.word_files import MEDIA_TYPE
    from contract_assets.features.negotiation.exports.protocol import protocol_docx

    protocol = read_protocol(services, key)
    # Not named after the stored file, whose name may be a note of our own.
    name = "Issues list.docx" if protocol.caption.language == "en" else "Протокол разногласий.docx"
    content = protocol_docx(protocol.caption, protocol.points())
    return download(content, name, MEDIA_TYPE)
