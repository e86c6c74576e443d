"""Whether VAT is included in the price, added to it or not charged, with its rate and amount."""

from collections.abc import Iterator

from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.total_amount.price import read_price
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import Label, ValueKind
from contract_assets.prescreen.values import Vat, VatTreatment


def propose(scan: ContractScan) -> Iterator[Candidate[Vat]]:
    """The statement on VAT that is nearest to the total, or else the first."""
    mentions, total = scan.vat_mentions, scan.once(read_price)
    stated = [(mention, mention.treatment) for mention in mentions if mention.treatment]
    if not stated:
        return
    mention, treatment = min(stated, key=lambda pair: abs(pair[0].start - total.value.end) if total else 0)
    # In a specification the rate has a row of its own, above «Всего с НДС».
    beside = (other for other in mentions if other.rate and abs(other.start - mention.start) < 200)
    rated = mention if mention.rate or treatment is VatTreatment.EXEMPT else next(beside, mention)
    amount = rated.amount.value if rated.amount and total else None
    features = {
        "stated": 1,
        "beside_total": bool(total and abs(mention.start - total.value.end) < 200),
        "contradicted": any(other is not treatment for _, other in stated),
    }
    places = tuple(dict.fromkeys((mention.place, rated.place)))
    yield Candidate(Vat(treatment=treatment, rate=rated.rate, amount=amount), places, features)


RANKER = Ranker("vat", propose)
FIELD = Field(
    name="vat",
    kind=ValueKind(Vat),
    label=Label("VAT", "НДС"),
    read=RANKER.choose,
    position=150,
)
