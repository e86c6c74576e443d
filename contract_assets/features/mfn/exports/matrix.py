"""Writes who holds and who may elect each term as XLSX. It names investors, so it is for internal use."""

import io

from contract_assets.exports.sheets import Sheet, Wording, write_xlsx
from contract_assets.features.mfn.rules.answers import cases, matrix
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.messages import Message

CELLS = {
    "own_letter": Message.bilingual("own letter", "своё соглашение"),
    "master_letter": Message.bilingual("master letter", "общее соглашение"),
    "by_hand": Message.bilingual("by hand", "вручную"),
    "election": Message.bilingual("elected", "выбрано"),
    "transfer": Message.bilingual("by transfer", "по передаче доли"),
    "yes": Message.bilingual("may elect", "может выбрать"),
    "needs_decision": Message.bilingual("needs a decision", "нужно решение"),
    "no": Message.bilingual("no", "не может"),
}
_MOST_REASONS = 100_000  # More take minutes to write, and Excel ends at about a million rows.


def matrix_xlsx(fund: Eligibility, worded: Wording) -> bytes:
    grid = matrix(fund)
    # A column's title is the term's number on the Terms sheet, since a clause's label is too long.
    columns = [("Investor", 45), *((f"{n}. {term.category}", 22) for n, term in enumerate(grid.terms, 1))]
    rows = ([name, *(cell and CELLS[cell] for cell in cells)] for name, cells in grid.rows.items())
    terms = (
        (n, t.label, t.category, t.words, t.document_id, t.spans[0].start, t.spans[-1].end)
        for n, t in enumerate(grid.terms, 1)
    )
    widths = {"No.": 6, "Clause": 45, "Category": 20, "Wording": 100, "Document": 18, "Start": 8, "End": 8}
    name = Message.bilingual(f"Matrix {fund.day}", f"Матрица на {fund.day:%d.%m.%Y}")
    sheets = [Sheet(name, columns, rows), Sheet("Terms", list(widths.items()), terms)]
    electors = [key for key in fund.book.investors if fund.rights(key)]
    reasons = (
        [case.investor, case.term.label, case.term.category, CELLS[case.outcome], case.reason]
        for key in electors
        for case in cases(fund, key)
    )
    titles = [("Investor", 40), ("Clause", 40), ("Category", 20), ("Answer", 16), ("Reason", 100)]
    too_many = [[Message("mfn.too_many_reasons")]]
    sheets.append(
        Sheet("Reasons", titles, reasons if len(electors) * len(fund.terms) <= _MOST_REASONS else too_many)
    )
    write_xlsx(file := io.BytesIO(), map(worded, sheets))
    return file.getvalue()
