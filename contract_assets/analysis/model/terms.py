"""Asks a model for the key terms that the patterns missed, and keeps only values that its quotes confirm."""

from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from contract_assets.analysis.model.parts import Part, passages_of
from contract_assets.analysis.model.prompts import load_prompt
from contract_assets.analysis.model.quotes import Quotes, folded
from contract_assets.analysis.model.reading import Reader, Task
from contract_assets.analysis.model.replies import TermReply, TermsReply, terms_schema
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language import currencies
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.durations import Duration, find_durations
from contract_assets.language.money import Amount, find_amounts
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText, Span, one_line
from contract_assets.prescreen import fields, value_kinds
from contract_assets.prescreen.models import FIELDS, Terms
from contract_assets.prescreen.values import DocumentForm


def hints_of(terms: Terms) -> dict[str, str]:
    """The prescreen's values, as hints for a model. False flags are left out: a pattern may have missed."""
    values = {name: getattr(terms, name) for name in FIELDS}
    return {name: "yes" if value is True else str(value) for name, value in values.items() if value}


def missed_fields(terms: Terms) -> list[str]:
    """The names of a contract's unknown fields that a model may be asked for."""
    if terms.document_form is not DocumentForm.CONTRACT:
        return []
    return [field.name for field in fields.ALL if field.ask_model and field.value_in(terms) is None]


def fill_terms(text: DocumentText, terms: Terms, reader: Reader, rules_folder: Path | None = None) -> Terms:
    """The terms with the model's verified values added and listed in `from_model`. Known values stay."""
    if not (missed := missed_fields(terms)):
        return terms
    filler = _Filler(text, terms)
    passages = passages_of(text, cut_into_clauses(text))
    for part, reply in reader.read(passages, task_for(terms, missed, rules_folder)):
        for name in missed:
            if getattr(filler.terms, name) is None and (claim := getattr(reply, name)):
                filler.consider(name, claim, part)
        if not missed_fields(filler.terms):
            break
    return filler.terms


def task_for(terms: Terms, names: Sequence[str], rules_folder: Path | None) -> Task[BaseModel]:
    """The request for these fields: the prompt, followed by each field's own description."""
    wanted = "\n".join(f"- {name}: {fields.BY_NAME[name].ask_model}" for name in names)
    instructions = f"{load_prompt('prescreen', rules_folder).text}\n\n# Wanted\n\n{wanted}"
    return Task(instructions, hints_of(terms), TermsReply, lambda _: terms_schema(names))


class _Filler:
    """Checks a model's claims against the text, and adds those that hold to the terms.

    Sums and dates are parsed in the whole text, so that a clipped quote cannot turn 1 500 000 into 500 000.
    """

    def __init__(self, text: DocumentText, terms: Terms) -> None:
        self.terms = terms
        self._text, self._scan, self._quotes = text, Scan(text), Quotes(text)

    @cached_property
    def _amounts(self) -> list[Amount]:
        return find_amounts(self._scan)

    @cached_property
    def _dates(self) -> list[DateMention]:
        return find_dates(self._scan)

    def consider(self, name: str, claim: TermReply, part: Part) -> None:
        """Check a claim by its field's kind. Clauses and choices cannot be checked, and are never taken."""
        kind = fields.BY_NAME[name].kind
        if kind in (value_kinds.PARTY_NAME, value_kinds.TEXT):
            self._words(name, claim, part)
        elif quote := self._quotes.value(claim, part):
            checks = {
                value_kinds.MONEY: self._money,
                value_kinds.CURRENCY: self._currency,
                value_kinds.DATE: self._date,
                value_kinds.DAYS: self._duration,
                value_kinds.MONTHS: self._duration,
            }
            if check := checks.get(kind):
                check(name, claim.value.strip(), quote)

    def _words(self, name: str, claim: TermReply, part: Part) -> None:
        if not folded(claim.value) or folded(claim.value) not in folded(claim.quote):
            return
        if not self._quotes.wording(claim, part) and folded(claim.value) != folded(claim.quote):
            return
        span = self._quotes.name(claim.model_copy(update={"quote": claim.value}), part)
        is_party = name in ("party_a", "party_b")  # One party must not be taken for both.
        other = folded(self.terms.party_a or self.terms.party_b or "") if is_party else ""
        if span and not (other and (other in folded(span.quote) or folded(span.quote) in other)):
            self._set(name, one_line(span.quote), span)

    def _money(self, name: str, claimed: str, quote: Span) -> None:
        value = _number(claimed)
        amount = next((a for a in self._amounts if a.value == value and _touches(a, quote)), None)
        if amount is None or self.terms.currency not in (None, amount.currency):
            return
        evidence = self._widened(quote, amount)
        self._set(name, amount.value, evidence)
        if name != "total_amount":
            return
        if self.terms.currency is None and amount.currency:
            self._set("currency", amount.currency, evidence)
        if amount.agrees is not None:
            self._set("amount_matches_words", amount.agrees, evidence, is_listed=False)

    def _currency(self, name: str, claimed: str, quote: Span) -> None:
        names = self._scan.every(currencies.NAME, quote.start, min(quote.end + 30, len(self._text.text)))
        codes = {currencies.code_of(found[0]) for found in names if found.start() < quote.end}
        if currencies.ROUBLE in codes:
            codes.add(currencies.home_rouble(self._scan))
        if claimed.upper() in codes:
            self._set(name, claimed.upper(), quote)

    def _duration(self, name: str, claimed: str, quote: Span) -> None:
        in_months = fields.BY_NAME[name].kind is value_kinds.MONTHS
        sentence = self._scan.sentence(quote.start)
        for length in find_durations(self._scan, sentence.start, max(sentence.end, quote.end)):
            count = length.months if in_months else length.days
            if count is not None and str(count) == claimed and _touches(length, quote):
                self._set(name, count, self._widened(quote, length))
                return

    def _date(self, name: str, claimed: str, quote: Span) -> None:
        found = next((d for d in self._dates if d.value.isoformat() == claimed and _touches(d, quote)), None)
        if found is None:
            return
        start, end = (
            found.value if n == name else getattr(self.terms, n) for n in ("start_date", "end_date")
        )
        if not (start and end and end < start):
            self._set(name, found.value, self._widened(quote, found))

    def _widened(self, quote: Span, parsed: Amount | DateMention | Duration) -> Span:
        return self._text.span(min(quote.start, parsed.start), max(quote.end, parsed.end))

    def _set(self, name: str, value: Any, evidence: Span, is_listed: bool = True) -> None:
        self.terms = self.terms.model_copy(
            update={
                name: value,
                "evidence": {**self.terms.evidence, name: (evidence,)},
                "confidence": {key: each for key, each in self.terms.confidence.items() if key != name},
                "from_model": (*self.terms.from_model, name) if is_listed else self.terms.from_model,
            }
        )


def _touches(parsed: Amount | DateMention | Duration, quote: Span) -> bool:
    return parsed.start < quote.end and quote.start < parsed.end


def _number(claimed: str) -> Decimal | None:
    try:
        number = Decimal("".join(claimed.split()))
    except InvalidOperation:
        return None
    return number if number.is_finite() else None
