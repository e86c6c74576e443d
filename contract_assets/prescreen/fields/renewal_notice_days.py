"""How many days before the end of the term a party must give notice to stop the renewal."""

from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Found, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import auto_renewal
from contract_assets.prescreen.value_kinds import DAYS, Label

_BEFORE_THE_END = Wording(
    ru=r",? до\b", be=" да ", en=r"'?s?'? (?:\w+ ){0,2}?(?:prior|before|in advance|notice)"
)


def read(scan: ContractScan) -> Found[int] | None:
    """The notice period in calendar days, from the sentence on renewal or the next: «за 30 дней до…»."""
    if not (renewal := auto_renewal.FIELD.found_in(scan)) or not renewal.value:
        return None
    sentence = renewal.places[0]
    for length in find_durations(scan, sentence.start, scan.sentence(sentence.end + 1).end):
        if scan.match(_BEFORE_THE_END, length.end):
            return Found(length.days, (length.place,))
    return None


FIELD = Field(
    name="renewal_notice_days",
    kind=DAYS,
    label=Label("Notice, days", "Уведомление, дней"),
    read=read,
    position=170,
    noun=Label("notice period", "срок уведомления"),
)
