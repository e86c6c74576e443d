"""Our points as they left the building, which is what their answer is read against."""

from collections.abc import Sequence
from datetime import date

from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText


class Sent(Frozen):
    rows: tuple[Row, ...]
    written: date | None = None  # The day of the протокол or the redline. None if neither was written.


def as_sent(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Only what the other side can see of each row."""
    return tuple(Row(key=row.key, point=row.point, span=row.span, after=row.after) for row in rows)


def in_text(rows: Sequence[Row], text: DocumentText) -> list[Row]:
    """The rows at their words, which may have moved if the contract was read anew. Lost ones are left out."""
    found = []
    for row in rows:
        if not row.span or row.span.matches(text.text):
            found.append(row)
        elif text.text.count(row.span.quote) == 1:
            start = text.text.index(row.span.quote)
            found.append(row.model_copy(update={"span": text.span(start, start + len(row.span.quote))}))
    return found
