"""Says in one line what a change does."""

from datetime import date

from contract_assets.amendments.models import Action, Change, Step
from contract_assets.language.text import Span
from contract_assets.messages import Message

_LONGEST_QUOTE = 80


def describe(change: Change) -> Message:
    where, old, new = _where(change), _quoted(change.old), _quoted(change.new)
    match change.action:
        case Action.REPLACE_WORDS:
            return Message("amendments.replaces_words", where=where, old=old, new=new)
        case Action.DELETE if change.old:
            return Message("amendments.deletes_words", where=where, old=old)
        case Action.ADD if not change.is_new:
            return Message("amendments.adds_words", where=where, new=new)
        case Action.EXTEND | Action.PRICE if change.step:
            return Message(f"amendments.steps_{change.action}", step=_step(change.step, change.currency))
        case Action.EXTEND:
            return Message("amendments.sets_end", day=Message.day(date.fromisoformat(change.value or "")))
        case Action.PRICE:
            return Message("amendments.sets_total", total=f"{change.value} {change.currency or ''}".strip())
        case Action.RATE if change.step:
            return Message("amendments.moves_rate", old=old, step=_step(change.step, change.currency))
        case Action.RATE:
            return Message("amendments.sets_rate", old=old, new=new)
        case Action.DEADLINE:
            return Message("amendments.sets_deadline", old=old, new=new)
        case Action.RENUMBER:
            return Message("amendments.renumbers", where=where, number=change.value or "")
        case Action.PARTY:
            return Message("amendments.sets_party", old=old, new=new)
    return Message(f"amendments.does_{change.action}", where=where)


def _where(change: Change) -> Message:
    if not (change.clause or change.name):
        return Message("amendments.in_contract")
    named = [change.annex] if change.annex else []
    if change.clause and change.clause != change.annex:
        named.append(Message("amendments.in_clause", clause=change.clause))
    if change.name:
        named.append(Message("amendments.in_named", name=change.name))
    if change.portion:
        named.append(Message("amendments.in_part"))
    return Message.joined(named, ", ")


def _quoted(span: Span | None) -> str:
    words = " ".join(span.quote.split()) if span else ""
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE].rstrip()}…"


def _step(step: Step, currency: str | None) -> Message:
    return Message(f"amendments.by_{step.unit}", size=f"{step.size:+f}", currency=currency or "")
