"""Decides from a document's terms where it goes after the prescreen, and gives the reasons."""

from collections.abc import Iterator
from decimal import Decimal

from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import Decision, Doubt, Routing, RoutingPolicy, Terms
from contract_assets.prescreen.values import DocumentForm, ForumKind


def route(terms: Terms, policy: RoutingPolicy) -> Routing:
    """Missing terms mean manual review and risks mean analysis. With neither, approval is proposed.

    A proposal is stored only after it has passed through `earned`.
    """
    risks, doubts = tuple(_risks(terms, policy)), tuple(_doubts(terms))
    if gaps := tuple(_gaps(terms, policy)):
        return Routing(decision=Decision.MANUAL_REVIEW, reasons=gaps + risks + doubts)
    if risks:
        return Routing(decision=Decision.DEEP_ANALYSIS, reasons=risks + doubts)
    if held := (*_unknowns(terms), *doubts):
        return Routing(decision=Decision.MANUAL_REVIEW, reasons=held)
    harmless = (_price_against_threshold(terms, policy)[1], Message("prescreen.no_risks"))
    if policy.auto_approve:
        return Routing(decision=Decision.AUTO_APPROVE, reasons=harmless)
    return Routing(decision=Decision.MANUAL_REVIEW, reasons=(Message("prescreen.approval_off"), *harmless))


def earned(routing: Routing, holds: tuple[Message, ...]) -> Routing:
    """A proposed approval, granted if there is no reason to hold it. Other routings stay as they are."""
    if not routing.grounds:
        return routing
    if holds:
        return Routing(decision=Decision.MANUAL_REVIEW, reasons=holds, approval_grounds=routing.grounds)
    return Routing(decision=Decision.AUTO_APPROVE, reasons=routing.grounds)


def awaits_analysis() -> Message:
    """The reason that holds a proposed approval until the contract is analysed."""
    return Message("prescreen.awaits_analysis")


def money(value: Decimal) -> str:
    """A sum as the reasons write it: 1 500 000.00."""
    return f"{value:,.2f}".replace(",", " ")


def _gaps(terms: Terms, policy: RoutingPolicy) -> Iterator[Message]:
    if terms.contract_type is None and terms.document_form not in (None, DocumentForm.CONTRACT):
        yield Message(f"prescreen.form_{terms.document_form}")
        return
    missing = [field for field in fields.ALL if field.value_in(terms) is None]
    yield from (Message("prescreen.not_found", term=field.in_sentence) for field in missing if field.required)
    if terms.share_found < policy.confidence_threshold:
        score, limit = f"{terms.share_found:g}", f"{policy.confidence_threshold:g}"
        names = [field.in_sentence for field in missing if field.key]
        yield Message("prescreen.low_confidence", score=score, limit=limit, terms=names)


def _risks(terms: Terms, policy: RoutingPolicy) -> Iterator[Message]:
    is_above, reason = _price_against_threshold(terms, policy)
    if is_above:
        yield reason
    if terms.has_penalty_clause:
        yield Message("prescreen.penalty")
    if terms.has_arbitration:
        is_state_court = terms.forum_kind is ForumKind.COMMERCIAL_COURT
        yield Message("prescreen.state_arbitrazh") if is_state_court else Message("prescreen.arbitration")


def _unknowns(terms: Terms) -> Iterator[Message]:
    """The terms that approval needs but that are not known for certain. A model's answer is not certain."""
    for field in fields.ALL:
        if field.needed_to_approve and field.value_in(terms) is None:
            yield Message("prescreen.unknown", term=field.in_sentence)
    yield from (Message("prescreen.by_model", term=_noun(name)) for name in terms.from_model)


def _doubts(terms: Terms) -> Iterator[Message]:
    if titles := [span.quote for c in terms.cautions if c.doubt is Doubt.AMENDMENT for span in c.spans]:
        yield Message("prescreen.holds_amendment", titles=titles)
    doubts = [caution.doubt for caution in terms.cautions if caution.doubt is not Doubt.AMENDMENT]
    if terms.amount_matches_words is False:
        doubts.append(Doubt.WORDS_DISAGREE)
    yield from (Message(f"prescreen.doubt_{doubt}") for doubt in dict.fromkeys(doubts))
    yield from (Message("prescreen.conflict", term=_noun(c.field), values=c.values) for c in terms.conflicts)


def _noun(name: str) -> str:
    return fields.BY_NAME[name].in_sentence if name in fields.BY_NAME else name


def _price_against_threshold(terms: Terms, policy: RoutingPolicy) -> tuple[bool, Message]:
    """Whether the total is above the threshold for its currency, and the reason that says so."""
    threshold = policy.high_value_by_currency.get(terms.currency or "", policy.high_value_threshold)
    price = f"{money(terms.total_amount or Decimal(0))} {terms.currency or ''}".rstrip()
    limit = money(threshold).removesuffix(".00")
    if terms.total_amount is not None and terms.total_amount > threshold:
        return True, Message("prescreen.above_threshold", price=price, limit=limit)
    return False, Message("prescreen.within_threshold", price=price, limit=limit)
