"""The API for the lists of documents and live clauses, their exports, the catalogues and the overview."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Query, Request, Response

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.exports.sheets import XLSX_MEDIA_TYPE, Sheet, write_csv, write_xlsx
from contract_assets.features.search import acts
from contract_assets.features.search.exports.clauses import clause_sheet, commitment_sheet
from contract_assets.features.search.exports.views import findings_sheet, view_sheets
from contract_assets.features.search.queries import listing, overview
from contract_assets.features.search.queries.clause_listing import ClauseFilter, ids_of
from contract_assets.features.search.queries.counts import Counts, counts_of
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.saved_views import SavedView, saved
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, funds, live
from contract_assets.ledger.live import LiveClause
from contract_assets.web.dependencies import AppServices, InLanguage, Reviewer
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


@router.get("/counts")
def count_documents(services: AppServices, which: Annotated[Filter, Query()]) -> Counts:
    """How many of the matching documents have each status, type, law, party, rule, category and so on."""
    with services.ledger.reading() as db:
        return counts_of(db, which)


class NewView(Frozen):
    name: str
    parameters: Filter


@router.get("/views")
def list_views(services: AppServices) -> list[SavedView]:
    with services.ledger.reading() as db:
        return saved(db)


@router.post("/views")
def save_view(services: AppServices, reviewer: Reviewer, view: NewView) -> SavedView:
    """Save the parameters of `GET /documents` under a name, in place of any view of that name."""
    with services.ledger.writing() as db:
        return acts.save_view(db, view.name, view.parameters, reviewer)


@router.post("/views/forget", status_code=204)
def forget_view(services: AppServices, name: Annotated[str, Body(embed=True)]) -> None:
    with services.ledger.writing() as db:
        acts.forget_view(db, name)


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

    words: InLanguage
    format: Literal["xlsx", "csv"] = "xlsx"
    semicolons: bool = False

    def of(self, sheet: Sheet, *others: Sheet) -> Response:
        """A CSV holds only the first sheet."""
        file, sheet = io.BytesIO(), self.words(sheet)
        if self.format == "csv":
            write_csv(file, sheet, semicolons=self.semicolons)
        else:
            write_xlsx(file, [sheet, *self.words.all(others)])
        media_type = "text/csv" if self.format == "csv" else XLSX_MEDIA_TYPE
        return download(file.getvalue(), f"{sheet.name.lower()}.{self.format}", media_type)


SheetFile = Annotated[_SheetFile, Depends()]


@router.get("/exports/documents", response_class=Response)
def export_documents(request: Request, services: AppServices, file: SheetFile) -> Response:
    """Every document that `GET /documents` would list, in order. An XLSX has the findings too."""
    return file.of(*view_sheets(services.ledger, filter_in(request, Filter)))


@router.get("/exports/findings", response_class=Response)
def export_findings(request: Request, services: AppServices, file: SheetFile) -> Response:
    """Those documents' findings, each with its clause number and words. With `rule`, only that rule's."""
    return file.of(findings_sheet(services.ledger, filter_in(request, Filter)))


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
def export_commitments(services: AppServices, file: SheetFile, on: date | None = None) -> Response:
    with services.ledger.reading() as db:
        names = funds.names(db)
        held = [commitment for slug in names for commitment in funds.commitments_of(db, slug, on)]
    return file.of(commitment_sheet(names, held))
