"""The API for comparisons, earlier versions, a side letter's redlines and the протокол разногласий."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Response, UploadFile
from pydantic import Field

from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import comparing, protocols
from contract_assets.features.negotiation.queries.earlier_versions import EarlierVersions, earlier_versions
from contract_assets.features.negotiation.queries.nearest_wordings import Redline, redlines_of
from contract_assets.features.negotiation.queries.protocols import Protocol, Verdict
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.language.text import one_line
from contract_assets.ledger.decisions import Act
from contract_assets.messages import Message
from contract_assets.pipeline.services import Services
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody, Refusal
from contract_assets.web.seen import Seen

router = APIRouter(tags=["negotiation"], responses={"default": {"model": ErrorBody}})
Asked = Annotated[str, Query(max_length=500)]
Posted = Annotated[str, Form(max_length=500)]
_INDEXING_SECONDS = 1


@router.get("/compare")
def compare_documents(services: AppServices, old: Asked, new: Asked, our_side: Asked = "") -> Comparison:
    """Compares two stored documents, given by their ids or names."""
    return compare_files(services, versions_given(services, old, new), our_side)


def versions_given(
    services: AppServices,
    old: Posted = "",
    new: Posted = "",
    old_file: UploadFile | None = None,
    new_file: UploadFile | None = None,
) -> tuple[Version, Version]:
    return _version(services, old, old_file), _version(services, new, new_file)


PostedVersions = Annotated[tuple[Version, Version], Depends(versions_given)]


@router.post("/compare")
def compare_files(services: AppServices, versions: PostedVersions, our_side: Posted = "") -> Comparison:
    """Compares two versions, each an uploaded file or a stored document. No file is stored."""
    return comparing.compare(services, *versions, one_line(our_side))


@router.get("/documents/{document_id}/versions")
def versions(services: AppServices, key: DocumentId) -> EarlierVersions:
    """The earlier documents that this one resembles. While `unindexed` is above 0, ask again for more."""
    return earlier_versions(services.ledger, key, _INDEXING_SECONDS)


@router.get("/documents/{document_id}/redlines")
def redlines(services: AppServices, key: DocumentId) -> list[Redline]:
    """Each clause of a side letter against the nearest live wording."""
    with services.ledger.reading() as db:
        return redlines_of(db, key)


def _version(services: Services, key: str, file: UploadFile | None) -> Version:
    if file and file.filename:  # For an empty file field, a browser sends a file without a name.
        return comparing.file_version(services, file.filename, file.file)
    if not key.strip():
        raise Refusal(422, "invalid_request", Message("negotiation.version_missing"))
    return comparing.stored_version(services, key)


class FindingVerdict(Seen):
    verdict: Verdict


class RowWording(Seen):
    wording: str | None = Field(description="Null restores the playbook's wording.")


@router.get("/documents/{document_id}/protocol")
def read_protocol(services: AppServices, key: DocumentId) -> Protocol:
    """The findings with their keys and verdicts, and the rows that the accepted ones make."""
    with services.ledger.reading() as db:
        return protocols.protocol_of(db, key, services.settings.our_side)


@router.put("/documents/{document_id}/findings/{finding}")
def decide_finding(
    services: AppServices, key: DocumentId, reviewer: Reviewer, finding: str, body: FindingVerdict
) -> Protocol:
    """Accepts, dismisses or reopens a finding by its key, or all findings of a rule by the rule's id."""
    with services.ledger.writing() as db:
        acts.decide(db, Act(key, reviewer, body.revision), [finding], body.verdict)
    return read_protocol(services, key)


@router.put("/documents/{document_id}/protocol/rows/{row}")
def word_row(
    services: AppServices, key: DocumentId, reviewer: Reviewer, row: str, body: RowWording
) -> Protocol:
    """Sets our wording for a clause. `row` is a row's key, or the number of any clause."""
    with services.ledger.writing() as db:
        acts.reword(db, Act(key, reviewer, body.revision), row, body.wording)
    return read_protocol(services, key)


@router.get("/documents/{document_id}/protocol.docx", response_class=Response)
def download_protocol(services: AppServices, key: DocumentId) -> Response:
    """The протокол разногласий or issues list as a Word file for the counterparty."""
    from contract_assets.exports.word_files import MEDIA_TYPE
    from contract_assets.features.negotiation.exports.protocol import protocol_docx

    protocol = read_protocol(services, key)
    # The contract's file name is not used, because it may contain an internal note.
    name = "Issues list.docx" if protocol.caption.language == "en" else "Протокол разногласий.docx"
    content = protocol_docx(protocol.caption, protocol.points())
    return download(content, name, MEDIA_TYPE)
