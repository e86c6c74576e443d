"""Follows a contract's terms through its changes: those that a change sets, and those that its text moves."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from dateutil.relativedelta import relativedelta
from pydantic import TypeAdapter

from contract_assets.amendments.conformed import PARTIES, ChangedTerm, Outcome, Piece, Sourced
from contract_assets.amendments.matching import is_among
from contract_assets.amendments.models import Action, Change, Step, StepUnit
from contract_assets.amendments.new_terms import set_by_wording
from contract_assets.amendments.patchwork import Patchwork
from contract_assets.amendments.placing import UnplacedError
from contract_assets.language.money import CENT
from contract_assets.language.names import name_key
from contract_assets.language.scan import Place, Scan
from contract_assets.language.text import Span
from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.terms import read_terms
from contract_assets.prescreen.values import DocumentForm, Party

_IDENTITY = ("contract_type", "contract_number", "contract_date")  # No amendment changes these.


class TermsInForce:
    def __init__(self, document: str, terms: Terms, draft: Patchwork) -> None:
        self._document, self._terms, self._draft = document, terms, draft
        self.changed: dict[str, ChangedTerm] = {}
        self._outside: dict[
            str, tuple[str, tuple[Span, ...]]
        ] = {}  # The text's words for a term set outside it.

    def copy_for(self, draft: Patchwork) -> "TermsInForce":
        """The same terms, which from here on follow a copy of the text."""
        twin = TermsInForce(self._document, self._terms, draft)
        twin.changed, twin._outside = dict(self.changed), dict(self._outside)
        return twin

    def set_by(self, index: int, sourced: Sourced) -> list[int]:
        """Apply the values that a change states. Returns where the text gives the old ones."""
        document, change = sourced
        values = self._stated(sourced)
        spans = (change.new,) if change.new else change.spans[:1]
        places = [self.place_of(name) for name in list(values)[:1]]
        for name, value in values.items():
            if not (change.new and self._draft.holds(document, change.new)):
                self._outside[name] = self._evidence(name)
            else:
                self._outside.pop(name, None)
            self.changed[name] = ChangedTerm(value, document, spans, index)
        return [at for at in places if at is not None]

    def party(self, change: Change) -> Party:
        """The party that a change replaces or renames."""
        parties: tuple[Party, ...] = self._value(PARTIES)
        named = change.old.quote if change.old else ""
        same = (each for each in parties if name_key(each.name) == name_key(named))
        if party := next(same, None) or next((p for p in parties if is_among(named, (p.name,))), None):
            return party
        raise UnplacedError(Message("amendments.no_party", name=named))

    def succeed(self, index: int, sourced: Sourced, old: Party) -> None:
        """The new party has the old one's role. It has no spans, which would point into the contract."""
        document, change = sourced
        role = {"role": old.role, "role_corrected": old.role_corrected}
        new = (change.successor or old).model_copy(update={"name": change.value, "spans": (), **role})
        values: dict[str, Any] = {
            name: new.name for name in ("party_a", "party_b") if self._value(name) == old.name
        }
        values[PARTIES] = tuple(new if each == old else each for each in self._value(PARTIES))
        for name, value in values.items():
            self.changed[name] = ChangedTerm(value, document, (change.new,) if change.new else (), index)

    def place_of(self, name: str) -> int | None:
        """Where the text gives a term."""
        source, own = self._evidence(name)
        return self._draft.offset_of(source, own[0].start) if own else None

    def read_again(self, edits: Sequence[int], changes: Sequence[Outcome]) -> None:
        """Take the terms that edits of one document have moved. A term whose words are untouched stays."""
        terms = read_terms(self._draft.text)
        if terms.document_form is not DocumentForm.CONTRACT:
            return
        is_restated = any(changes[index].change.action is Action.RESTATE for index in edits)
        for name in fields.BY_NAME:
            if name in _IDENTITY or (is_restated and name == "start_date"):
                continue
            value, was, (source, spans) = getattr(terms, name), self._value(name), self._evidence(name)
            is_gone = not all(self._draft.holds(source, span) for span in spans)
            if name in self._outside and not is_restated and value == getattr(self._terms, name):
                continue  # The text still gives the value that an extension or a new price has overtaken.
            new = [
                piece
                for span in terms.evidence.get(name, ())
                for piece in self._draft.within(Place(span.start, span.end))
                if piece.change in edits and piece.document
            ]
            if new and (is_gone or not was or is_restated):
                self._take(name, value, new)
            elif is_gone and not self._read_alone(name, edits) and value != was:
                self._lose(name, value, edits, changes)

    def _read_alone(self, name: str, edits: Sequence[int]) -> bool:
        """An edited clause outranks an annex that still repeats the old total or end."""
        for paragraph in self._draft.paragraphs:
            new = [piece for piece in paragraph.pieces if piece.change in edits and piece.document]
            if new and name in ("total_amount", "end_date"):
                stated = set_by_wording(Scan(paragraph.text), Place(0, len(paragraph.text)))
                if stated.get("field") == name:
                    self._take(name, _typed(name, stated["value"]), new)
                    return True
        return False

    def _take(self, name: str, value: Any, new: Sequence[Piece]) -> None:
        self._outside.pop(name, None)
        spans = tuple(Span(start=p.source, end=p.source + len(p.text), quote=p.text) for p in new)
        self.changed[name] = ChangedTerm(value, new[0].document or "", spans, new[0].change or 0)

    def _lose(self, name: str, value: Any, edits: Sequence[int], changes: Sequence[Outcome]) -> None:
        """The term's words are gone. It points at the instruction that removed them."""
        quotes = [span.quote for span in self._evidence(name)[1]]
        index = next((i for i in edits if any(quote in changes[i].was for quote in quotes)), edits[-1])
        document, change, _, _ = changes[index]
        self._outside[name] = (document, ())
        self.changed[name] = ChangedTerm(False if value is False else None, document, change.spans[:1], index)

    def _stated(self, sourced: Sourced) -> dict[str, Any]:
        change = sourced.change
        if change.action is Action.TERMINATE:
            if not change.effective:
                raise UnplacedError(Message("amendments.no_day"))
            return {"end_date": change.effective, "auto_renewal": False}
        if not change.field:
            return {}
        field, was = fields.BY_NAME[change.field], self._value(change.field)
        is_other_currency = change.currency not in (None, self._value("currency"))
        if not change.step:
            currency = {"currency": change.currency} if is_other_currency else {}
            return {field.name: _typed(field.name, change.value), **currency}
        if was is None or (is_other_currency and self._value("currency")):
            raise UnplacedError(Message("amendments.no_value", term=field.in_sentence))
        return {field.name: _stepped(was, change.step)}

    def _value(self, name: str) -> Any:
        return self.changed[name].value if name in self.changed else getattr(self._terms, name)

    def _evidence(self, name: str) -> tuple[str, tuple[Span, ...]]:
        """The words of the text that give a term."""
        if name in self._outside:
            return self._outside[name]
        if term := self.changed.get(name):
            return term.document, term.spans
        return self._document, self._terms.evidence.get(name, ())


def _typed(name: str, value: str | None) -> Any:
    return TypeAdapter(fields.BY_NAME[name].kind.type).validate_python(value)


def _stepped(value: date | Decimal, step: Step) -> date | Decimal:
    if isinstance(value, Decimal):
        total = value + (value * step.size / 100 if step.unit is StepUnit.PERCENT else step.size)
        if total < 0:
            raise UnplacedError(Message("amendments.impossible"))
        return total.quantize(CENT)
    day = relativedelta(days=1)
    length = relativedelta(months=int(step.size)) if step.unit is StepUnit.MONTH else day * int(step.size)
    try:
        return value + day + length - day  # From the last day of a month to the last day of another.
    except (ValueError, OverflowError):
        raise UnplacedError(Message("amendments.impossible")) from None
