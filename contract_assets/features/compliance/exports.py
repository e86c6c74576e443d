"""Writes the compliance register as XLSX, for an auditor. It names investors."""

import io
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from contract_assets.exports.sheets import Cell, Sheet, write_xlsx
from contract_assets.features.compliance.rules.models import Promise, Register, in_words
from contract_assets.messages import Message, in_language

_Row = Sequence[Cell]


def register_xlsx(register: Register, categories: Mapping[str, str], language: str = "en") -> bytes:
    def sheet(name: str, widths: Sequence[int], rows: Iterator[_Row]) -> Sheet:
        title, *columns = in_language(Message(f"compliance.sheet_{name}"), language).split("|")
        worded = ([in_language(it, language) if isinstance(it, str) else it for it in row] for row in rows)
        return Sheet(title, list(zip(columns, widths, strict=True)), worded)

    def source(duty: Promise) -> _Row:
        words = duty.words
        return (
            categories.get(duty.category, duty.category),
            words.quote,
            in_words(duty.clause),
            duty.document_id,
            duty.owner,
        )

    def deliveries() -> Iterator[_Row]:
        for it in register.deliveries:
            tick = it.tick
            ticked = (
                (tick.delivered_on, tick.note, tick.recorded_by, f"{tick.recorded_at:%Y-%m-%d %H:%M} UTC")
                if tick
                else (None,) * 4
            )
            state, origin = Message(f"compliance.state_{it.state}"), Message(f"compliance.origin_{it.origin}")
            yield it.investor, it.due, state, *source(it.duty), origin, *ticked, it.duty.remark

    def duties() -> Iterator[_Row]:
        for listing in register.duties:
            duty = listing.duty
            for it in listing.holders:
                held = Message(f"compliance.origin_{it.origin}"), it.first_day, it.last_day
                yield duty.occasion, duty.when, it.investor, *source(duty), *held, duty.remark

    def rates() -> Iterator[_Row]:
        for it in register.economics:
            figures = map(_number, (it.fee_reduction, it.fee, it.carry))
            clauses = Message.joined([in_words(term.clause) for term in it.terms], "; ")
            yield it.investor, register.rates_on, *figures, clauses, Message.joined(it.warnings)

    def terms() -> Iterator[_Row]:
        for it in register.economics:
            for term in it.terms:
                figures = map(_number, (term.fee_reduction, term.fee_rate, term.carry_rate))
                origin = Message(f"compliance.origin_{term.origin}")
                yield it.investor, in_words(term.clause), origin, *figures, term.words.quote, term.document_id

    standard = register.standard
    scope = (
        register.fund,
        register.first_day,
        register.last_day,
        _number(standard.fee),
        _number(standard.carry),
    )
    sheets = [
        sheet("deliveries", (40, 12, 14, 22, 80, 40, 24, 18, 16, 12, 40, 16, 20, 40), deliveries()),
        sheet("duties", (26, 36, 40, 22, 80, 40, 24, 18, 16, 12, 12, 40), duties()),
        sheet("rates", (40, 12, 18, 16, 16, 50, 80), rates()),
        sheet("terms", (40, 40, 16, 18, 16, 16, 80, 24), terms()),
        sheet("scope", (45, 12, 12, 22, 22), iter([scope])),
    ]
    write_xlsx(file := io.BytesIO(), sheets)
    return file.getvalue()


def _number(value: Decimal | None) -> float | None:
    """A float, since a decimal is shown as money, with two places, and a fee may be 1.875."""
    return None if value is None else float(value)
