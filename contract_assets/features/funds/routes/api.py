"""The API that lists the register and imports a file into it."""

from fastapi import APIRouter, UploadFile

from contract_assets.features.funds.acts.importing import Imported, Unconfirmed, import_rows
from contract_assets.features.funds.queries.register import Fund, all_funds
from contract_assets.features.funds.rules.register_file import Register, read_register
from contract_assets.language.text import one_line
from contract_assets.ledger.states import Lane
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices
from contract_assets.web.errors import ErrorBody, Refusal

router = APIRouter(tags=["registers"], responses={"default": {"model": ErrorBody}})


@router.get("/funds")
def list_funds(services: AppServices) -> list[Fund]:
    with services.ledger.reading() as db:
        return all_funds(db)


@router.post("/funds/import")
def import_funds(
    services: AppServices, file: UploadFile, fund: str | None = None, confirm: bool = False
) -> Imported:
    """Import a CSV or XLSX register. If any row is wrong, nothing is imported.

    `fund` names the fund of a file that has no Fund column.
    A near-duplicate name, a renamed fund or a thousandfold change gives 409, unless `confirm` is set.
    """
    register = read_upload(services, file, fund)
    try:
        with services.ledger.writing() as db:
            return import_rows(db, register, lambda _: confirm)
    except Unconfirmed as stop:
        raise Refusal(409, stop.code, Message("funds.confirm_in_api", questions=stop.message)) from None


def read_upload(services: AppServices, file: UploadFile, fund: str | None) -> Register:
    workers, seconds = services.workers[Lane.QUICK], services.settings.stage_seconds
    return workers.call(seconds, read_register, file.file.read(), one_line(fund or "") or None)
