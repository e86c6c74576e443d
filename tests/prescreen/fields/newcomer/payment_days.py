"""Within how many days the buyer must pay."""

from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Found, Scan, Stems
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DAYS, Label

_PAYMENT = Stems(ru="оплат,оплач", en="pay")


def read(scan: Scan) -> Found[int] | None:
    for sentence in scan.sentences_with(_PAYMENT):
        for length in find_durations(scan, *sentence):
            return Found(length.days, (length.place,))
    return None


FIELD = Field(
    name="payment_days",
    kind=DAYS,
    label=Label("Days to pay", "Срок оплаты"),
    read=read,
    ask_model="within how many days the buyer must pay, as in 30.",
)
