"""The currency of the contract's price."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import log1p

from contract_assets.language import currencies
from contract_assets.language.scan import Place, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.total_amount.price import CUES, described, is_stray, read_price
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import CURRENCY, Label

_USES = (
    "of_total",
    "of_prices",
    "of_payment",
    "of_other_sums",
    "of_stray_signs",
    "of_capital",
)  # Best first.
_NOT_A_PRICE = {"sanction", "valuation", "threshold", "debt"}
_OF_PAYMENT = {"paid_in", "pays", "price", "contract_price", "work_price", "thing_price", "total", "fee"}
_MOST_NAMES = 40


def propose(scan: ContractScan) -> Iterator[Candidate[str]]:
    """Each currency that the text names, described by how often it is named for each use."""
    uses: dict[str, dict[str, list[Place]]] = defaultdict(lambda: defaultdict(list))
    for code, use, place in _named(scan):
        if code:
            uses[code][use].append(place)
    has_total = any("of_total" in places for places in uses.values())
    for code, places in uses.items():
        features = {"currency": 1, "not_of_total": has_total and "of_total" not in places}
        counts = {f"count:{use}": log1p(len(each)) for use, each in places.items()}
        best = min(places, key=_USES.index)
        yield Candidate(code, (places[best][0],), {**features, **counts, best: 1})


def _named(scan: ContractScan) -> Iterator[tuple[str | None, str, Place]]:
    if total := scan.once(read_price):
        yield total.value.currency, "of_total", total.places[0]
    has_price = bool(total and total.value.currency)
    for amount, context in scan.once(described):
        if "capital" in context.lead:
            use = "of_capital"
        elif is_stray(scan, amount):
            use = "of_stray_signs"
        else:
            use = "of_prices" if _NOT_A_PRICE.isdisjoint(context.before) else "of_other_sums"
        has_price = has_price or use == "of_prices"
        yield amount.currency, use, amount.place
    # A currency named without a sum: «расчёты ведутся в белорусских рублях», or a table's «Цена, руб.».
    for name in () if has_price else islice(currencies.names_within(scan), _MOST_NAMES):
        cues = {hit.cue for hit in CUES.hits(scan, scan.sentence(name.start()))}
        if cues & _OF_PAYMENT and "capital" not in cues:
            yield currencies.meant_by(scan, name[0]), "of_payment", place_of(name)


RANKER = Ranker("currency", propose, least_confidence=0.4)
FIELD = Field(
    name="currency",
    kind=CURRENCY,
    label=Label("Currency", "Валюта"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=70,
    ask_model="the ISO 4217 code of the currency in which the price is paid.",
    key=True,
    needed_to_approve=True,
)
