"""The number in the contract's title: «№ 17/26-П»."""

from collections.abc import Iterator

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import TEXT, Label

_NUMBER = lazy(r"(?:№|\bn[oоe2°º]?\b\.?|#|\bnumber\b):? ?(?=[\w./-]{0,30}\d)(\w[\w./-]{0,40}\w|\w)")


def propose(scan: ContractScan) -> Iterator[Candidate[str]]:
    start, end = scan.title.place
    number = _NUMBER.search(scan.folded, start, end + 45)
    if number and end and number.start() <= end + 1:
        features = {"in_title": 1, "in_noise": scan.is_noisy, "has_blank": "__" in number[1]}
        yield Candidate(scan.written(*number.span(1)), (place_of(number),), features)


RANKER = Ranker("contract_number", propose)
FIELD = Field(
    name="contract_number",
    kind=TEXT,
    label=Label("Number", "Номер"),
    read=RANKER.choose,
    position=20,
    noun=Label("contract number", "номер договора"),
    in_addenda=True,
)
