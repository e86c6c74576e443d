"""A view's spreadsheets: its documents as they are listed, and their findings with the words."""

from collections.abc import Iterator, Sequence

from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.features.search.exports.register import register_sheet
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.passages import passage_of, passages_of
from contract_assets.features.search.rules import Passage
from contract_assets.language.text import one_line
from contract_assets.ledger import finding_verdicts, records
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.records import Record
from contract_assets.messages import Message

_FINDING_COLUMNS = {
    "filename": 32,
    "id": 30,
    "rule": 26,
    "severity": 10,
    "clause_number": 14,
    "words": 80,
    "message": 60,
    "words_from": 30,  # The addendum, if the words are not the contract's own.
    "dismissed_by": 20,
}


def view_sheets(ledger: Ledger, which: Filter) -> tuple[Sheet, Sheet]:
    """The register, with the column `passages` if the view shows any, and the findings."""
    shown: list[Cell] = []
    ids = _ids(ledger, which)

    def listed() -> Iterator[Record]:
        for chunk in in_chunks(ids, 50):
            with ledger.reading() as db:
                loaded = records.load(db, chunk, text=False, drafts=False, on=which.day)
                found = passages_of(db, loaded, which)
            shown.extend(
                Message.joined(map(quoted, found.get(str(each.id), ())), "\n")
                for each in loaded
                if not each.belongs_to
            )
            yield from loaded

    register = register_sheet(listed())
    if which.q or which.categories or which.topic or which.rules:  # Only these can give passages.
        register = register._replace(rows=list(register.rows))
    if any(shown):
        rows = ([*row, passages] for row, passages in zip(register.rows, shown, strict=True))
        register = Sheet(register.name, [*register.columns, ("passages", 80)], rows)
    return register, _findings_of(ledger, ids, which)


def findings_sheet(ledger: Ledger, which: Filter) -> Sheet:
    return _findings_of(ledger, _ids(ledger, which), which)


def quoted(passage: Passage) -> Message:
    """A passage on one line, after its clause number."""
    words = one_line("".join(piece for piece, _ in passage.pieces())) or passage.message or ""
    number = passage.clause_number
    cited = (
        [Message.bilingual(f"§ {number} ", f"п. {number} ")]
        if number and not words.startswith(number)
        else []
    )
    return Message.joined([*cited, words, *([" (", passage.note, ")"] if passage.note else [])], "")


def _ids(ledger: Ledger, which: Filter) -> list[str]:
    with ledger.reading() as db:
        return listing.ids_of(db, which)


def _findings_of(ledger: Ledger, ids: Sequence[str], which: Filter) -> Sheet:
    def rows() -> Iterator[list[Cell]]:
        for record in records.stream(ledger, ids, text=False, drafts=False, on=which.day):
            key = str(record.id)
            with ledger.reading() as db:
                dismissed = finding_verdicts.dismissed_in(db, [key])[key]
                findings = [
                    (each, passage_of(db, key, each), dismissed.get(name))
                    for name, each in finding_verdicts.keyed(
                        record.analysis.findings if record.analysis else ()
                    )
                    if not which.rules or (each.rule in which.rules and name not in dismissed)
                ]
            for each, passage, dismissed_by in findings:
                addendum = passage.document if passage.document != record.id else None
                spans = [passage.span] if addendum and passage.span else each.spans
                words = " … ".join(span.quote for span in spans)
                yield [
                    record.filename,
                    record.id,
                    each.rule,
                    str(each.severity),
                    each.clause_number,
                    words,
                    each.message,
                    addendum,
                    dismissed_by,
                ]

    return Sheet("Findings", list(_FINDING_COLUMNS.items()), rows())
