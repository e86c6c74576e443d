"""The register of funds and commitments, as JSON."""

from fastapi import APIRouter, UploadFile

from contract_assets.features.funds.acts import Imported, Unconfirmed, import_rows
from contract_assets.features.funds.rules.register_file import Register, read_register
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import funds
from contract_assets.ledger.funds import Commitment
from contract_assets.ledger.states import Lane
from contract_assets.web.dependencies import AppServices
from contract_assets.web.errors import ErrorBody, Refusal

router = APIRouter(tags=["registers"], responses={"default": {"model": ErrorBody}})


class Fund(Frozen):
    slug: str
    name: str | None
    commitments: tuple[Commitment, ...]


@router.get("/funds")
def list_funds(services: AppServices) -> list[Fund]:
    with services.ledger.reading() as db:
        return [
            Fund(slug=slug, name=name, commitments=tuple(funds.commitments_of(db, slug)))
            for slug, name in funds.names(db).items()
        ]


@router.post("/funds/import")
def import_funds(
    services: AppServices, file: UploadFile, fund: str | None = None, confirm: bool = False
) -> Imported:
    """CSV or XLSX. `fund` names the fund of a file that has no such column. One bad row imports nothing.

    A near-duplicate name, a renamed fund or a thousandfold change gives 409, unless `confirm` is set.
    """
    register = read_upload(services, file, fund)
    try:
        with services.ledger.writing() as db:
            return import_rows(db, register, lambda _: confirm)
    except Unconfirmed as stop:
        remedy = "Nothing was imported. Correct the file, or send it again with confirm=true."
        raise Refusal(409, stop.code, f"{stop.message}\n{remedy}") from None


def read_upload(services: AppServices, file: UploadFile, fund: str | None) -> Register:
    workers, seconds = services.workers[Lane.QUICK], services.settings.stage_seconds
    return workers.call(seconds, read_register, file.file.read(), one_line(fund or "") or None)
