"""Decides from a document's terms where it goes after the prescreen, and gives the reasons."""

from decimal import Decimal

from contract_assets.prescreen import fields
from contract_assets.prescreen.models import Decision, Doubt, Routing, RoutingPolicy, Terms
from contract_assets.prescreen.values import DocumentForm, ForumKind

_NO_CONTRACT = {
    DocumentForm.ADDENDUM: "The document changes another contract and must be read with it",
    DocumentForm.ANNEX: "The document is an annex, not a contract",
    DocumentForm.ACT: "The document is an act, not a contract",
    DocumentForm.INVOICE: "The document is an invoice, not a contract",
    DocumentForm.POWER_OF_ATTORNEY: "The document is a power of attorney, not a contract",
    DocumentForm.OTHER: "The document does not read as a contract",
}
_DOUBTS = {
    Doubt.OCR: "The text was read by OCR and may hold mistakes",
    Doubt.UNREAD_PAGES: "Some pages were not read",
    Doubt.READ_WITH_WARNINGS: "The file was read with warnings",
    Doubt.GARBLED_TEXT: "The text has garbled words, which can hide a clause",
    Doubt.BLANKS: "The document has unfilled blanks",
    Doubt.WORDS_DISAGREE: "An amount in figures disagrees with its words",
    Doubt.LARGER_AMOUNT: "The text names an amount larger than the total",
    Doubt.OTHER_CURRENCY: "The text names an amount in another currency",
    Doubt.OPEN_PRICE: "The price may not be all that is payable: it recurs, is an estimate or excludes VAT",
    Doubt.PENALTY_WORDING: "Some wording resembles a penalty",
    Doubt.ARBITRATION_WORDING: "Some wording resembles arbitration or names a commercial court",
    Doubt.INVALID_TAX_ID: "A tax or registration number fails its check digit",
    Doubt.ENDS_BEFORE_START: "The term ends before it starts",
}


def route(terms: Terms, policy: RoutingPolicy) -> Routing:
    """Missing terms mean manual review and risks mean analysis. With neither, approval is possible."""
    gaps, risks, doubts = _gaps(terms, policy), _risks(terms, policy), _doubts(terms)
    if gaps:
        return Routing(decision=Decision.MANUAL_REVIEW, reasons=(*gaps, *risks, *doubts))
    if risks:
        return Routing(decision=Decision.DEEP_ANALYSIS, reasons=(*risks, *doubts))
    if held := (*_unknowns(terms), *doubts):
        return Routing(decision=Decision.MANUAL_REVIEW, reasons=held)
    harmless = (
        f"{_price(terms)} is within the {_threshold_in_words(terms, policy)} threshold",
        "No penalty or arbitration clause was found",
    )
    if not policy.auto_approve:
        return Routing(
            decision=Decision.MANUAL_REVIEW, reasons=("Automatic approval is switched off", *harmless)
        )
    return Routing(decision=Decision.AUTO_APPROVE, reasons=harmless)


def money(value: Decimal) -> str:
    """A sum as the reasons write it: 1 500 000.00."""
    return f"{value:,.2f}".replace(",", " ")


def _gaps(terms: Terms, policy: RoutingPolicy) -> list[str]:
    if terms.contract_type is None and terms.document_form in _NO_CONTRACT:
        return [_NO_CONTRACT[terms.document_form]]
    missing = [field for field in fields.ALL if field.value_in(terms) is None]
    gaps = [f"The {field.in_sentence.en} was not found" for field in missing if field.required]
    if terms.share_found < policy.confidence_threshold:
        names = ", ".join(field.in_sentence.en for field in missing if field.key)
        unknown = f" (unknown: {names})" if names else ""
        gaps.append(
            f"Confidence {terms.share_found:g} is below the {policy.confidence_threshold:g} "
            f"threshold{unknown}"
        )
    return gaps


def _risks(terms: Terms, policy: RoutingPolicy) -> list[str]:
    risks = []
    if terms.total_amount is not None and terms.total_amount > _threshold(terms, policy):
        risks.append(f"{_price(terms)} is above the {_threshold_in_words(terms, policy)} threshold")
    if terms.has_penalty_clause:
        risks.append("The contract has a penalty clause")
    if terms.has_arbitration:
        state_court = terms.forum_kind is ForumKind.COMMERCIAL_COURT
        risks.append(f"Disputes go to {'a state arbitrazh court' if state_court else 'arbitration'}")
    return risks


def _unknowns(terms: Terms) -> list[str]:
    """The terms that approval needs but that are not known for certain. A model's answer is not certain."""
    needed = (field for field in fields.ALL if field.needed_to_approve)
    return [
        *(f"The {field.in_sentence.en} is unknown" for field in needed if field.value_in(terms) is None),
        *(f"The {_noun(name)} was filled in by a model" for name in terms.from_model),
    ]


def _doubts(terms: Terms) -> list[str]:
    doubts = [caution.doubt for caution in terms.cautions]
    if terms.amount_matches_words is False:
        doubts.append(Doubt.WORDS_DISAGREE)
    return [
        *(_DOUBTS[doubt] for doubt in dict.fromkeys(doubts)),
        *(f"The text gives more than one {_noun(c.field)}: {', '.join(c.values)}" for c in terms.conflicts),
    ]


def _noun(name: str) -> str:
    return fields.BY_NAME[name].in_sentence.en if name in fields.BY_NAME else name


def _threshold(terms: Terms, policy: RoutingPolicy) -> Decimal:
    return policy.high_value_by_currency.get(terms.currency or "", policy.high_value_threshold)


def _threshold_in_words(terms: Terms, policy: RoutingPolicy) -> str:
    return money(_threshold(terms, policy)).removesuffix(".00")


def _price(terms: Terms) -> str:
    return f"{money(terms.total_amount or Decimal(0))} {terms.currency or ''}".rstrip()
