"""A topic as a table: its passages in the archive, and the verdicts that taught it."""

from collections.abc import Sequence
from typing import IO

from contract_assets.exports.sheets import Sheet, Wording, write_csv, write_xlsx
from contract_assets.features.topics.rules.models import Answer, Verdict

_PLACE = (("Document", 18), ("File", 32), ("Start", 8), ("End", 8), ("Words", 90))


def write_topic(
    file: IO[bytes], ending: str, answers: Sequence[Answer], verdicts: Sequence[Verdict], worded: Wording
) -> None:
    """A CSV holds one sheet, and that is the passages."""
    passages = Sheet(
        "Passages",
        (*_PLACE, ("Clause", 10), ("Confidence", 12), ("Confirmed", 12)),
        [(*_place(each), each.clause_number, each.confidence, bool(each.verdict)) for each in answers],
    )
    taught = Sheet(
        "Verdicts",
        (*_PLACE, ("Verdict", 10), ("By", 18), ("On", 12)),
        [(*_place(each), each.verdict, each.reviewer, each.recorded_at.date()) for each in verdicts],
    )
    if ending == "csv":
        write_csv(file, worded(passages))
    else:
        write_xlsx(file, map(worded, (passages, taught)))


def _place(of: Answer | Verdict) -> tuple[str, str, int, int, str]:
    return of.document_id, of.filename, of.span.start, of.span.end, of.span.quote
