"""The pages of a comparison and of a side letter's redlines, and the hint of an earlier version."""

from fastapi import APIRouter, Request, Response

from contract_assets.analysis.kinds import Kind
from contract_assets.features.access.rules.policy import role_needed
from contract_assets.features.negotiation.routes import compare_api
from contract_assets.features.negotiation.routes.compare_api import Asked, PostedComparison
from contract_assets.features.negotiation.rules.models import Comparison
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.listing import Filter
from contract_assets.language.text import one_line
from contract_assets.ledger import documents
from contract_assets.ledger.corrections import type_of
from contract_assets.pipeline.services import Services
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/compare")
def compare_page(
    request: Request, services: AppServices, old: Asked = "", new: Asked = "", our_side: Asked = ""
) -> Response:
    """Given the new version alone, its earlier one is looked for."""
    if new and not old:
        with services.ledger.reading() as db:
            key = documents.find(db, one_line(new)).id
        if earlier := compare_api.versions(services, key).likeliest:
            old = earlier.document_id
    comparison = compare_api.compare_documents(services, old, new, our_side) if old and new else None
    return _page(request, services, comparison, old, new, our_side)


@router.post("/compare")
def compare_files_page(
    request: Request, services: AppServices, comparison: PostedComparison, our_side: compare_api.Posted = ""
) -> Response:
    return _page(
        request, services, comparison, comparison.old.document_id, comparison.new.document_id, our_side
    )


@router.get("/documents/{document_id}/earlier")
def earlier_hint(request: Request, services: AppServices, key: DocumentId) -> Response:
    """Asked once the review page stands, so that it never waits for the index."""
    return render(
        request, "negotiation/compare/earlier.html", key=key, earlier=compare_api.versions(services, key)
    )


@router.get("/documents/{document_id}/redlines")
def redlines_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    with services.ledger.reading() as db:
        document = documents.get(db, key)
    names = CategoryNames(services, translator_for(request).language, document.kind or Kind.ISL)
    entries = compare_api.redlines(services, key)
    return render(
        request, "negotiation/compare/redlines.html", document=document, entries=entries, names=names
    )


def _page(
    request: Request,
    services: Services,
    comparison: Comparison | None,
    old: str | None,
    new: str | None,
    our_side: str,
) -> Response:
    with services.ledger.reading() as db:
        latest = documents.get_many(db, listing.page_of(db, Filter(limit=100))[0])
    chosen = {"old": old, "new": new, "our_side": our_side}
    return render(
        request,
        "negotiation/compare/page.html",
        comparison=comparison,
        chosen=chosen,
        latest=latest,
        type_of=type_of,
        role_to_post=role_needed("POST", request.url.path),
    )
