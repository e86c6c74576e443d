"""The short report on an automatically approved contract. The record holds it in the contract's language."""

from datetime import date

from contract_assets.messages import Message, in_language
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.routing import money
from contract_assets.prescreen.values import ContractType


def summary(terms: Terms) -> Message:
    """What was signed, by whom, for how much and for how long."""
    title = Message(f"prescreen.title_{terms.contract_type or ContractType.OTHER}")
    if terms.contract_number:
        title = Message("prescreen.numbered", title=title, number=terms.contract_number)
    names = filter(None, [terms.party_a, terms.party_b, *(party.name for party in terms.parties[2:])])
    parts = [Message("prescreen.parties", title=title, names="; ".join(names).rstrip("."))]
    if terms.total_amount is not None:
        whole, cents = money(terms.total_amount).split(".")
        parts.append(Message("prescreen.total", whole=whole, cents=cents, currency=terms.currency or ""))
    if terms.start_date:
        parts.append(Message("prescreen.starts", **_parts_of(terms.start_date)))
    if terms.end_date:
        parts.append(Message("prescreen.ends", **_parts_of(terms.end_date)))
    return _in_contracts_language(Message.joined(parts), terms)


def findings(terms: Terms) -> tuple[Message, ...]:
    """What someone who will not read the contract should still know."""
    applies = {
        "harmless": terms.has_penalty_clause is False and terms.has_arbitration is False,
        "no_termination": terms.has_termination_clause is False,
        "no_end": terms.end_date is None,
        "derived_end": "end_date" in terms.derived,
        "renews": bool(terms.auto_renewal),
        "notice": terms.renewal_notice_days is not None,
        "no_vat": terms.vat is None
        and terms.language != "en"
        and terms.contract_type not in (ContractType.LOAN, ContractType.EMPLOYMENT),
    }
    days = terms.renewal_notice_days or 0
    found = (Message(f"prescreen.finding_{name}", days=days) for name in applies if applies[name])
    return tuple(_in_contracts_language(finding, terms) for finding in found)


def _parts_of(day: date) -> dict[str, str]:
    return dict(zip(("year", "month", "day"), day.isoformat().split("-"), strict=True))


def _in_contracts_language(message: Message, terms: Terms) -> Message:
    """The message with its text in the contract's language. It keeps its code, so a page can translate it."""
    text = in_language(message, terms.language or "en")
    return Message.restore({"text": text, "code": message.code, "parameters": message.parameters})
