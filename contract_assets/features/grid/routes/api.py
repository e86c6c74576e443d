"""The API for a grid, its cells and its files. Each takes the filters of `GET /documents`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from contract_assets.analysis.kinds import Kind
from contract_assets.features.grid.acts import questions, verdicts
from contract_assets.features.grid.exports.files import MEDIA_TYPES, grid_file
from contract_assets.features.grid.queries import columns, grids
from contract_assets.features.grid.rules.models import Cell, Column, Grid
from contract_assets.features.search.queries.filters import Filter
from contract_assets.language.frozen import Frozen
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.filters import filter_in

router = APIRouter(tags=["grid"], responses={"default": {"model": ErrorBody}})


@dataclass
class _Asked:
    which: Filter
    columns: list[Column]


def _asked(
    request: Request,
    services: AppServices,
    column: Annotated[list[str] | None, Query(description="May repeat, or have a name on each line.")] = None,
) -> _Asked:
    which = filter_in(request, Filter)
    names = [name for given in column or () for name in given.splitlines() if name]
    with services.ledger.reading() as db:
        return _Asked(which, columns.named(db, services.settings, names, which.kind))


Asked = Annotated[_Asked, Depends(_asked)]


class Progress(Frozen):
    left: int  # The cells that the model has still to answer.


@router.get("/grid")
def read_grid(services: AppServices, asked: Asked) -> Grid:
    """One page of the grid. It takes the filters of `GET /documents`, and never calls a model."""
    return grids.grid_of(services.ledger, asked.which, asked.columns, paged=True)


@router.get("/grid/columns")
def list_columns(services: AppServices, kind: Kind = Kind.CONTRACT) -> list[Column]:
    with services.ledger.reading() as db:
        return columns.offered(db, services.settings, kind)


@router.post("/grid/ask")
def ask_model(services: AppServices, reviewer: Reviewer, asked: Asked) -> Progress:
    """Have the model answer the next open cell of this grid's questions. Repeat it until none is left."""
    with services.ledger.reading() as db:
        due = grids.unasked(db, asked.which, asked.columns, services.settings.llm_model)
    if due:
        questions.ask(services, *due[0], reviewer)
    return Progress(left=len(due[1:]))


@router.post("/documents/{document_id}/cells")
def judge_cell(services: AppServices, key: DocumentId, reviewer: Reviewer, said: verdicts.Judgement) -> Cell:
    """Confirm or correct a cell, or take that back."""
    with services.ledger.writing() as db:
        return verdicts.judge(db, services.settings, key, said, reviewer)


@router.get("/exports/grid", response_class=Response)
def export_grid(
    services: AppServices,
    asked: Asked,
    format: Literal["xlsx", "csv", "docx"] = "xlsx",
    language: Literal["en", "ru"] = "en",
    semicolons: bool = False,
) -> Response:
    """Every row of `GET /grid`."""
    grid = grids.grid_of(services.ledger, asked.which, asked.columns)
    content = grid_file(grid, format, language, semicolons=semicolons)
    return download(content, f"grid-{grid.on}.{format}", MEDIA_TYPES[format])
