"""Finds the head of a schedule, whose lines give dates but have no verb: instalments, stages, deliveries."""

from contract_assets.language.dates import find_dates
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import DocumentText

_LONGEST = 400  # Lines in a schedule.
_LINES_OF_HEAD = 3
_LONGEST_HEAD = 300
_HEAD = Wording(
    ru=r"график|календарн\w+ план|\bсрок(?!\w* действия)|дата (?:платежа|оплаты|поставки|погашения|окончания)"
    r"|следующ\w+ (?:порядке|образом)",
    be=r"графік|тэрмін",
    en=r"(?:payment|delivery|instal?lment) (?:schedule|date)|schedule of|due date|deadline|milestone"
    r"|as follows",
)


class Schedules:
    def __init__(self, text: DocumentText, scan: Scan) -> None:
        self._text, self._scan = text, scan
        self._heads: dict[int, Place | None] = {}

    def head_of(self, offset: int) -> Place | None:
        """The lines above a run of dated lines, from the first that names a schedule or a due date."""
        position = self._text.paragraph_at(offset).position
        self._heads[position] = self._find(position)
        return self._heads[position]

    def _find(self, position: int) -> Place | None:
        lines = self._text.paragraphs
        for above in range(position - 1, max(position - _LONGEST, -1), -1):
            if above in self._heads:
                return self._heads[above]
            if not find_dates(self._scan, lines[above].start, lines[above].end):
                return self._head_ending_with(above)
        return None

    def _head_ending_with(self, position: int) -> Place | None:
        end = self._text.paragraphs[position].end
        for line in self._text.paragraphs[max(position + 1 - _LINES_OF_HEAD, 0) : position + 1]:
            start = max(line.start, self._scan.sentence(line.end - 1).start)
            is_near = line.position == position or (
                end - start <= _LONGEST_HEAD and not line.text.endswith(".")
            )
            if is_near and self._scan.search(_HEAD, start, line.end):
                return Place(start, end)
        return None
