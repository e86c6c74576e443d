"""The pages for a comparison and a side letter's redlines."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from contract_assets.analysis.kinds import Kind
from contract_assets.features.access.rules.policy import role_needed
from contract_assets.features.negotiation.queries import naming
from contract_assets.features.negotiation.routes import api
from contract_assets.features.negotiation.routes.api import Asked, PostedVersions
from contract_assets.features.negotiation.rules.models import Comparison
from contract_assets.in_force.corrections import type_of
from contract_assets.ledger import documents
from contract_assets.pipeline.services import Services
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import is_htmx, render, see_other

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/compare")
def compare_page(
    request: Request, services: AppServices, old: Asked = "", new: Asked = "", our_side: Asked = ""
) -> Response:
    """Show a comparison, or the form for one. If only `new` is given, its earlier version is looked up."""
    with services.ledger.reading() as db:
        old_id, new_id = (name and naming.document_named(db, name).id for name in (old, new))
    if new_id and not old_id and (earlier := api.versions(services, new_id).likeliest):
        old_id = earlier.document_id
    if not (old_id and new_id):
        return _page(request, services, None, old_id, new_id, our_side)
    if (old, new) != (old_id, new_id):  # A name may come to mean another document, and an id never does.
        return see_other(request, _address(old_id, new_id, our_side))
    return _page(request, services, api.compare_documents(services, old, new, our_side), old, new, our_side)


@router.post("/compare")
def compare_files_page(
    request: Request, services: AppServices, versions: PostedVersions, our_side: api.Posted = ""
) -> Response:
    old, new = (version.document_id for version in versions)
    if old and new:
        return see_other(request, _address(old, new, our_side))
    return _page(request, services, api.compare_files(services, versions, our_side), old, new, our_side)


@router.get("/compare/names")
def names_to_pick(request: Request, services: AppServices, old: Asked = "", new: Asked = "") -> Response:
    with services.ledger.reading() as db:
        names = naming.suggested(naming.names_of(db), old or new)
    return render(request, "negotiation/compare/names.html", names=names)


def _address(old: str, new: str, our_side: str) -> str:
    return "/app/compare?" + urlencode(
        {"old": old, "new": new} | ({"our_side": our_side} if our_side else {})
    )


@router.get("/documents/{document_id}/earlier")
def earlier_hint(request: Request, services: AppServices, key: DocumentId) -> Response:
    """The notice about an earlier version. The review page loads it separately, since indexing is slow."""
    return render(request, "negotiation/compare/earlier.html", key=key, earlier=api.versions(services, key))


@router.get("/documents/{document_id}/redlines")
def redlines_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    with services.ledger.reading() as db:
        document = documents.get(db, key)
    names = CategoryNames(services, translator_for(request).language, document.kind or Kind.ISL)
    entries = api.redlines(services, key)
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
        names = naming.names_of(db)
    chosen = {"old": names.get(old or "", old), "new": names.get(new or "", new), "our_side": our_side}
    return render(
        request,
        f"negotiation/compare/{'result' if comparison and is_htmx(request) else 'page'}.html",
        comparison=comparison,
        chosen=chosen,
        names=naming.suggested(names),
        type_of=type_of,
        role_to_post=role_needed("POST", request.url.path),
    )
