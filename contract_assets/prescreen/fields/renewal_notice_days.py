"""How many days before the end of the term a party must give notice to stop the renewal."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DAYS, Label

FIELD = Field(
    name="renewal_notice_days",
    kind=DAYS,
    label=Label("Notice, days", "Уведомление, дней"),
    read=lambda document: document.renewal.notice_days,
    position=170,
    noun=Label("notice period", "срок уведомления"),
)
