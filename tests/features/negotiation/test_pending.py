import pymupdf

from contract_assets.extraction.extract import extract
from contract_assets.extraction.pdf.coloured import coloured_runs
from contract_assets.features.negotiation.rules.pending import Marks, pending_keys
from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.language.text import DocumentText
from tests.analysis.playbook.builders import BUYER, assessed, russian


def test_in_a_pdf_one_wording_is_accepted_in_one_clause_and_pending_in_another():
    fines = [
        f"Поставщик уплачивает штраф 900 рублей за {what}." for what in ("утрату тары", "сорванную пломбу")
    ]
    first = DocumentText.of_lines(contract := russian(*fines))
    findings = [it for it in assessed(contract, BUYER).findings if it.rule == "counterparty_penalty"]
    rows = rows_of(first, {str(n): it for n, it in enumerate(findings)}, {})
    for row, colour in zip(rows, ("black", "blue"), strict=True):
        added = row.point.ours.removeprefix(row.point.theirs)
        contract = contract.replace(
            row.point.theirs, f'{row.point.theirs}<span style="color:{colour}">{added}</span>'
        )
    with pymupdf.open() as document:
        document.new_page().insert_htmlbox((50, 50, 550, 800), "<p>" + contract.replace("\n", "</p><p>"))
        data = document.tobytes()
    assert pending_keys(rows, first, extract(data), Marks(coloured=coloured_runs(data))) == {rows[1].key}
