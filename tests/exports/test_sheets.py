import csv
import io

import openpyxl
import pytest

from contract_assets.exports.sheets import Sheet, write_csv, write_xlsx
from contract_assets.features.funds.rules.register_file import read_register

COLUMNS = [("fund", 10), ("investor", 10), ("note", 10)]


def as_csv(*row, semicolons=False):
    file = io.BytesIO()
    write_csv(file, Sheet("Test", COLUMNS, [row]), semicolons=semicolons)
    return file.getvalue()


@pytest.mark.parametrize("semicolons", [False, True])
@pytest.mark.parametrize("opened_with", ",;\t")
@pytest.mark.parametrize(
    "text", ["a;=1+1;b", "a,=1+1,b", "a\t+1+1", "a\n-1+1", "a\r@SUM(1)", 'a;"=1+1"', "a; =1+1", '"=1+1']
)
def test_no_separator_makes_a_formula_of_a_text(text, opened_with, semicolons):
    written = as_csv(text, text, text, semicolons=semicolons).decode("utf-8-sig")
    cells = [
        cell for row in csv.reader(io.StringIO(written, newline=""), delimiter=opened_with) for cell in row
    ]
    assert "1" in "".join(cells)
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []


def test_other_values_stay_plain():
    assert as_csv("a; b - c", "0274062111", -5).endswith(b"a; b - c,0274062111,-5\r\n")


def test_a_guarded_name_is_imported_as_it_was():
    assert read_register(as_csv("Elm", "Oak; +Ash", None)).rows[0].investor == "Oak; +Ash"


def test_a_workbook_keeps_a_tax_ids_zeros_and_a_text_unchanged():
    file = io.BytesIO()
    write_xlsx(file, [Sheet("Test", COLUMNS, [("0274062111", "a;=1+1;b", "=1")])])
    assert list(openpyxl.load_workbook(file).active.values)[1] == ("0274062111", "a;=1+1;b", "=1")
