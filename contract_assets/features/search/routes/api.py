"""The API for the lists of documents and live clauses, their exports, the catalogues and the overview."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.exports.sheets import XLSX_MEDIA_TYPE, Sheet, write_csv, write_xlsx
from contract_assets.features.search.exports.clauses import clause_sheet, commitment_sheet
from contract_assets.features.search.exports.register import register_sheet
from contract_assets.features.search.queries import listing, overview
from contract_assets.features.search.queries.clause_listing import ClauseFilter, ids_of
from contract_assets.features.search.queries.listing import Filter
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, funds, live, records
from contract_assets.ledger.live import LiveClause
from contract_assets.web.dependencies import AppServices
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.filters import filter_in

router = APIRouter(tags=["registers"], responses={"default": {"model": ErrorBody}})


class ClausePage(Frozen):
    items: tuple[LiveClause, ...]
    total: int


@router.get("/documents")
def list_documents(services: AppServices, which: Annotated[Filter, Query()]) -> listing.Found:
    """One page of the matching records, without their texts."""
    with services.ledger.reading() as db:
        return listing.find(db, which, drafts=True)


@router.get("/clauses")
def list_clauses(services: AppServices, which: Annotated[ClauseFilter, Query()]) -> ClausePage:
    """The live clauses, each with the spans of its source and the investors who hold it."""
    with services.ledger.reading() as db:
        ids = ids_of(db, which)
        return ClausePage(items=tuple(live.load(db, ids[which.offset :][: which.limit])), total=len(ids))


@router.get("/catalogues/{kind}")
def read_catalogue(services: AppServices, kind: Kind) -> Catalogue:
    return load_catalogue(kind, services.settings.rules_folder)


@router.get("/overview")
def read_overview(services: AppServices) -> overview.Overview:
    with services.ledger.reading() as db:
        return overview.overview(db)


@dataclass
class _SheetFile:
    """The query parameters that choose an export's file format."""

    format: Literal["xlsx", "csv"] = "xlsx"
    semicolons: bool = False

    def of(self, sheet: Sheet) -> Response:
        file = io.BytesIO()
        if self.format == "csv":
            write_csv(file, sheet, semicolons=self.semicolons)
        else:
            write_xlsx(file, [sheet])
        media_type = "text/csv" if self.format == "csv" else XLSX_MEDIA_TYPE
        return download(file.getvalue(), f"{sheet.name.lower()}.{self.format}", media_type)


SheetFile = Annotated[_SheetFile, Depends()]


@router.get("/exports/documents", response_class=Response)
def export_documents(request: Request, services: AppServices, file: SheetFile) -> Response:
    """Every document that passes the filters of `GET /documents`, with its terms as corrected."""
    with services.ledger.reading() as db:
        ids = listing.ids_of(db, filter_in(request, Filter))
    return file.of(register_sheet(records.stream(services.ledger, ids, text=False, drafts=False)))


@router.get("/exports/clauses", response_class=Response)
def export_clauses(request: Request, services: AppServices, file: SheetFile) -> Response:
    """Every live clause that passes the filters of `GET /clauses`."""
    which = filter_in(request, ClauseFilter)
    with services.ledger.reading() as db:
        ids = ids_of(db, which)

    def clauses() -> Iterator[LiveClause]:
        for chunk in documents.in_chunks(ids):
            with services.ledger.reading() as db:
                loaded = live.load(db, chunk)
            yield from loaded

    return file.of(clause_sheet(clauses(), which.investor))


@router.get("/exports/commitments", response_class=Response)
def export_commitments(services: AppServices, file: SheetFile) -> Response:
    with services.ledger.reading() as db:
        names = funds.names(db)
        held = [commitment for slug in names for commitment in funds.commitments_of(db, slug)]
    return file.of(commitment_sheet(names, held))
