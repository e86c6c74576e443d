"""The API of the counterparties."""

from typing import Annotated

from fastapi import APIRouter, Query

from contract_assets.features.counterparties import queries
from contract_assets.features.search.queries.filters import Paged
from contract_assets.language.text import one_line
from contract_assets.web.dependencies import AppServices
from contract_assets.web.errors import ErrorBody

router = APIRouter(tags=["registers"], responses={"default": {"model": ErrorBody}})


@router.get("/counterparties")
def list_counterparties(
    services: AppServices, which: Annotated[queries.CounterpartyFilter, Query()]
) -> queries.CounterpartyPage:
    """Those with the most contracts first. `q` is words of a name, or a tax id."""
    with services.ledger.reading() as db:
        return queries.listed(db, which.q, slice(which.offset, which.offset + which.limit))


@router.get("/counterparties/{key}")
def read_counterparty(services: AppServices, key: str, page: Annotated[Paged, Query()]) -> queries.Dossier:
    """Its sums, its next deadlines, and one page of its documents."""
    with services.ledger.reading() as db:
        return queries.dossier(db, one_line(key), page)
