"""Recording a reviewer's work on a протокол. It is allowed before and after the contract is confirmed."""

from contract_assets.features.negotiation.acts.answers import record_answer, record_sending, settle
from contract_assets.features.negotiation.acts.particulars import set_particular
from contract_assets.features.negotiation.acts.points import (
    comment,
    decide,
    forget_amendment,
    restore,
    reword,
    take_proposed,
)

__all__ = [
    "comment",
    "decide",
    "forget_amendment",
    "record_answer",
    "record_sending",
    "restore",
    "reword",
    "set_particular",
    "settle",
    "take_proposed",
]
