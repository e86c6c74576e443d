"""The Grid page. Its address holds the filter, and in `column` a key on each line."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from contract_assets.features.grid.acts import verdicts
from contract_assets.features.grid.queries import columns, grids
from contract_assets.features.grid.routes import api
from contract_assets.features.grid.rules.answers import STATUS, UNTIL
from contract_assets.ledger import documents
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.posting import posted
from contract_assets.web.rendering import render, see_other, url_with

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/grid")
def grid(
    request: Request, services: AppServices, asked: api.Asked, add: str = "", question: str = ""
) -> Response:
    keys = [column.key for column in asked.columns]
    added = [name for name in (add, question.strip() and columns.QUESTION + question) if name]
    # The address of the next page keeps one value of each parameter.
    if added or len(request.query_params.getlist("column")) > 1:
        return see_other(
            request, url_with(request, column="\n".join([*keys, *added]), add=None, question=None)
        )
    with services.ledger.reading() as db:
        offered = [
            it for it in columns.offered(db, services.settings, asked.which.kind) if it.key not in keys
        ]
        left = len(grids.unasked(db, asked.which, asked.columns, services.settings.llm_model))
    return render(
        request,
        "grid/grid.html",
        grid=api.read_grid(services, asked),
        which=asked.which,
        keys=keys,
        offered=offered,
        left=left,
        model=services.settings.llm_model,
    )


@router.post("/grid/ask")
def ask_model(request: Request, services: AppServices, reviewer: Reviewer, asked: api.Asked) -> Response:
    """The answer posts itself again while cells are left."""
    if left := api.ask_model(services, reviewer, asked).left:
        return render(request, "grid/asking.html", left=left)
    return see_other(request, url_with(request, "/app/grid"))


@router.get("/grid/cells/{document_id}")
def open_cell(request: Request, services: AppServices, key: DocumentId, asked: api.Asked) -> Response:
    column = asked.columns[0]
    with services.ledger.reading() as db:
        cell, name = verdicts.cell_of(db, key, column, asked.which.day), documents.get(db, key).filename
    return render(
        request,
        "grid/checking.html",
        id=key,
        filename=name,
        column=column,
        cell=cell,
        day=asked.which.day,
        is_derived=column.key in (f"term:{STATUS}", f"term:{UNTIL}"),
    )


@router.post("/grid/cells/{document_id}")
def judge_cell(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    said: Annotated[verdicts.Judgement, posted(verdicts.Judgement)],
) -> Response:
    """The page then reads that row again, since a corrected term may change its other cells."""
    api.judge_cell(services, key, reviewer, said)
    return Response(status_code=204, headers={"HX-Trigger": "close-dialog, cell-judged"})


@router.get("/grid/rows/{document_id}")
def row(request: Request, services: AppServices, key: DocumentId, asked: api.Asked) -> Response:
    with services.ledger.reading() as db:
        [found] = grids.rows_of(db, [key], asked.columns, asked.which.day)
    return render(request, "grid/row.html", row=found, columns=asked.columns, day=asked.which.day)
