"""The court or tribunal that hears disputes, as the contract writes it."""

from contract_assets.language.scan import Found
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import forum_kind
from contract_assets.prescreen.value_kinds import TEXT, Label


def read(scan: ContractScan) -> Found[str] | None:
    kind = forum_kind.FIELD.found_in(scan)
    return Found(scan.written(*kind.places[0]), kind.places, confidence=kind.confidence) if kind else None


FIELD = Field(
    name="forum",
    kind=TEXT,
    label=Label("Forum", "Суд"),
    read=read,
    position=140,
)
