"""Within how many days the buyer must pay."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DAYS, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[int] | None":
    from contract_assets.language.durations import find_durations
    from contract_assets.language.scan import Found, Stems

    for sentence in document.scan.sentences_with(Stems(ru="оплат,оплач", en="pay")):
        for length in find_durations(document.scan, *sentence):
            return Found(length.days, (length.place,))
    return None


FIELD = Field(
    name="payment_days",
    kind=DAYS,
    label=Label("Days to pay", "Срок оплаты"),
    read=read,
    ask_model="within how many days the buyer must pay, as in 30.",
)
