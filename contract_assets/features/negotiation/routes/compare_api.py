"""Comparisons, earlier versions and a side letter's redlines, as JSON."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, UploadFile

from contract_assets.features.negotiation.queries import comparing
from contract_assets.features.negotiation.queries.earlier_versions import EarlierVersions, earlier_versions
from contract_assets.features.negotiation.queries.nearest_wordings import Redline, redlines_of
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.language.text import one_line
from contract_assets.pipeline.services import Services
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.errors import ErrorBody, Refusal

router = APIRouter(tags=["compare"], responses={"default": {"model": ErrorBody}})
Asked = Annotated[str, Query(max_length=500)]
Posted = Annotated[str, Form(max_length=500)]
_INDEXING_SECONDS = 1


@router.get("/compare")
def compare_documents(services: AppServices, old: Asked, new: Asked, our_side: Asked = "") -> Comparison:
    """Two stored documents, by their ids."""
    return _posted_comparison(services, old, new, our_side)


def _posted_comparison(
    services: AppServices,
    old: Posted = "",
    new: Posted = "",
    our_side: Posted = "",
    old_file: UploadFile | None = None,
    new_file: UploadFile | None = None,
) -> Comparison:
    versions = _version(services, old, old_file), _version(services, new, new_file)
    return comparing.compare(services, *versions, one_line(our_side))


PostedComparison = Annotated[Comparison, Depends(_posted_comparison)]


@router.post("/compare")
def compare_files(comparison: PostedComparison) -> Comparison:
    """Each side is a file, such as a template, or else a document's id. No file is stored."""
    return comparison


@router.get("/documents/{document_id}/versions")
def versions(services: AppServices, key: DocumentId) -> EarlierVersions:
    """The earlier documents that it resembles. While `unindexed` is above 0, asking again may find more."""
    return earlier_versions(services.ledger, key, _INDEXING_SECONDS)


@router.get("/documents/{document_id}/redlines")
def redlines(services: AppServices, key: DocumentId) -> list[Redline]:
    """Each clause of a side letter against the nearest live wording."""
    with services.ledger.reading() as db:
        return redlines_of(db, key)


def _version(services: Services, key: str, file: UploadFile | None) -> Version:
    if file and file.filename:  # A browser sends a nameless one for an empty field.
        return comparing.file_version(services, file.filename, file.file)
    if not key.strip():
        raise Refusal(422, "invalid_request", "Choose a document or a file for each of the two versions.")
    return comparing.stored_version(services, key)
