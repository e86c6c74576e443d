"""The number in the contract's title: «№ 17/26-П»."""

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Found, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import TEXT, Label

_NUMBER = lazy(r"(?:№|\bn[oоe2°º]?\b\.?|#|\bnumber\b):? ?(?=[\w./-]{0,30}\d)(\w[\w./-]{0,40}\w|\w)")


def read(scan: ContractScan) -> Found[str] | None:
    start, end = scan.title.place
    number = _NUMBER.search(scan.folded, start, end + 45)
    if not number or not end or number.start() > end + 1:
        return None
    return Found(scan.written(*number.span(1)), (place_of(number),))


FIELD = Field(
    name="contract_number",
    kind=TEXT,
    label=Label("Number", "Номер"),
    read=read,
    position=20,
    noun=Label("contract number", "номер договора"),
    in_addenda=True,
)
