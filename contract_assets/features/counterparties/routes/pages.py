"""The list of counterparties, and each one's page."""

from fastapi import APIRouter, Request, Response

from contract_assets.features.counterparties import queries
from contract_assets.features.counterparties.routes import api
from contract_assets.features.search.queries.filters import Paged
from contract_assets.language.text import one_line
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.filters import filter_in
from contract_assets.web.rendering import render, see_other

router = APIRouter(prefix="/app/counterparties", include_in_schema=False)


@router.get("")
def counterparties(request: Request, services: AppServices) -> Response:
    which = filter_in(request, queries.CounterpartyFilter)
    return render(
        request, "counterparties/list.html", which=which, page=api.list_counterparties(services, which)
    )


@router.get("/of/{document_id}")
def party_of(request: Request, services: AppServices, key: DocumentId, name: str) -> Response:
    """Lead to the page of the party that a document calls so."""
    with services.ledger.reading() as db:
        return see_other(request, f"/app/counterparties/{queries.key_in(db, key, one_line(name))}")


@router.get("/{key}")
def counterparty(request: Request, services: AppServices, key: str) -> Response:
    which = filter_in(request, Paged)
    dossier = api.read_counterparty(services, key, which)
    return render(request, "counterparties/page.html", which=which, dossier=dossier)
