"""The API for comparisons, earlier versions and a side letter's redlines."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, UploadFile

from contract_assets.features.negotiation.queries import comparing
from contract_assets.features.negotiation.queries.earlier_versions import EarlierVersions, earlier_versions
from contract_assets.features.negotiation.queries.nearest_wordings import Redline, redlines_of
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.language.text import one_line
from contract_assets.messages import Message
from contract_assets.pipeline.services import Services
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.errors import ErrorBody, Refusal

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
