import io
import pickle
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from contract_assets.features.funds.rules.faults import RegisterError
from contract_assets.features.funds.rules.register_file import read_register
from contract_assets.features.funds.rules.rows import RegisterRow
from contract_assets.features.funds.rules.sheets import MAX_BYTES

HEADER = "Fund;Investor;Commitment;Currency;Closing date"
ENGLISH = f"{HEADER}\nAlder III;Müller Stiftung;1500000;EUR;2025-03-14\nAlder III;Birch;2000000;EUR;\n"
RUSSIAN = "Фонд;Инвестор;Сумма обязательства\nОльха;ООО «Берёза»;1500000\n"


def read(*lines, **options):
    return read_register("\n".join(lines).encode(), **options).rows


def faults_of(data, **options):
    with pytest.raises(RegisterError) as caught:
        read_register(data.encode() if isinstance(data, str) else data, **options)
    return caught.value.faults


def without_numbers(rows):
    return [replace(row, row=0) for row in rows]


def workbook(*rows, prepare=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    prepare(book.active)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_every_column_is_read():
    assert read(
        "fund_name,slug,LP Name,Capital Commitment,CCY,Investor Type,Affiliate group,Close date,Notes",
        '"Alder III, L.P.",alder-3,Birch Trust,"25,000,000",usd,Pension,Birch,14 March 2025,call first',
        "Cedar I,,,,,,,,",
    ) == (
        RegisterRow(
            2,
            "Alder III, L.P.",
            "alder-3",
            "Birch Trust",
            25_000_000,
            "USD",
            "Pension",
            "Birch",
            date(2025, 3, 14),
        ),
        RegisterRow(3, "Cedar I", None, None, None, None, None, None, None),
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ENGLISH, name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        (RUSSIAN.upper(), "cp1251"),
        *((RUSSIAN, name) for name in ("cp1251", "utf-16")),
    ],
)
def test_the_encoding_does_not_matter(text, encoding):
    assert read_register(text.encode(encoding)).rows == read(text)


@pytest.mark.parametrize(("unit", "encoding"), [("€m", "utf-8"), ("€m", "cp1252"), ("£m", "cp1252")])
def test_a_lone_sign_is_decoded(unit, encoding):
    data = f"Fund;Investor;Commitment ({unit})\nAlder;Birch;40".encode(encoding)
    assert read_register(data).rows[0].amount == 40_000_000


@pytest.mark.parametrize("name", ["Birch", "ВТБ", "Müller", "ÀÉÎ Ђорђе", "O’Neil – Trust"])
@pytest.mark.parametrize("amount", ["€5", "5\xa0₽", "£5"])
def test_valid_utf_8_is_never_taken_for_another_encoding(name, amount):
    assert [(r.investor, r.amount) for r in read("Fund;Investor;Commitment", f"A;{name};{amount}")] == [
        (name, 5)
    ]


@pytest.mark.parametrize("unit", ["€m", "млн руб."])
def test_a_unit_is_not_lost_to_a_misread_encoding(unit):
    data = f"{unit}\nFund;Investor;Commitment\nAlder;Birch;40".encode("cp1251")
    assert "encoding is unclear" in faults_of(data)[0].message


@pytest.mark.parametrize(
    "saved",
    [
        ENGLISH.replace(";", ","),
        ENGLISH.replace(";", "\t").replace("\n", "\r"),
        "sep=|\r\n" + ENGLISH.replace(";", "|"),
        "Register of commitments, March\n;;;;\n" + ENGLISH,
        ENGLISH.replace("\n", "\n\n;;;;\n"),
        ENGLISH + "Total;;3500000;;\nSource: the administrator\n",
        ENGLISH + "Alder III Total;;3500000;;\n;Итого по фонду;3500000;;\n",
        ENGLISH + ";;3500000;;\n",
        ENGLISH + HEADER,
        ENGLISH.replace("Alder III;Birch", ";Birch"),
        ENGLISH.replace("Alder III;Birch", "ALDER 3;Birch"),
        ENGLISH.replace("2000000", '"=""2000000"""').replace("EUR;\n", "EUR;n/a\n"),
    ],
)
def test_the_layout_does_not_matter(saved):
    assert without_numbers(read(saved)) == without_numbers(read(ENGLISH))


def test_an_investor_may_be_called_total():
    assert read(HEADER, "Alder;Total Pension Trust;5")[0].investor == "Total Pension Trust"


@pytest.mark.parametrize(
    ("header", "written", "amount", "currency"),
    [
        ("Commitment", "1 500 000,00", "1500000", None),
        ("Commitment", "1\xa0500\xa0000,50 руб.", "1500000.50", "RUB"),
        ("Commitment", "1.500.000,5 €", "1500000.50", "EUR"),
        ("Commitment", "CHF 1'500'000.-", "1500000", "CHF"),
        ("Commitment", "$25m", "25000000", "USD"),
        ("Commitment", "C$ 2.5 million", "2500000", "CAD"),
        ("Commitment", "1,5 млрд бел. руб.", "1500000000", "BYN"),
        ("Commitment", "2.50E+07", "25000000", None),
        ("Commitment ($m)", "12.5", "12500000", "USD"),
        ("Commitment (EUR '000)", "750", "750000", "EUR"),
        ("commitment_usd", "750", "750", "USD"),
        ("Обязательство, тыс. руб.", "1 500", "1500000", "RUB"),
    ],
)
def test_amounts(header, written, amount, currency):
    (row,) = read(f"Fund;Investor;{header}", f"Alder;Birch;{written}")
    assert (str(row.amount), row.currency) == (amount, currency)


def test_a_title_may_state_the_units():
    (row,) = read("Commitments in USD millions", "Fund;Investor;Commitment", "Alder;Birch;25")
    assert (row.amount, row.currency) == (25_000_000, "USD")


@pytest.mark.parametrize(
    "written",
    [
        "04.03.2025",
        "2025/3/4",
        "4-Mar-25",
        "March 4th, 2025",
        "4 марта 2025 г.",
        "2025-03-04 00:00:00",
        "45720",
    ],
)
def test_dates(written):
    assert read(HEADER, f"Alder;Birch;;;{written}")[0].closing_date == date(2025, 3, 4)


def test_the_rest_of_a_column_settles_what_one_value_leaves_open():
    first, _ = read(HEADER, "Alder;Birch;500,000;;03/04/2025", "Alder;Cedar;1,500,000;;03/25/2025")
    assert (first.amount, first.closing_date) == (500_000, date(2025, 3, 4))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Alder III;Cedar;1,500;;", "may mean 1500 or 1.5"),
        ("Alder III;Cedar;1.23457E+11;;", "lost digits"),
        ("Alder III;Cedar;(500);;", "negative"),
        ("Alder III;Cedar;0;;", "above zero"),
        ("Alder III;Cedar;10-20m;;", "not an amount"),
        ("Alder III;Cedar;#REF!;;", "spreadsheet error"),
        ("Alder III;Cedar;$5m;EUR;", "both in $ and in EUR"),
        ("Alder III;Cedar;5;doubloons;", "ISO code"),
        ("Alder III;Cedar;5;;03/04/2025", "day or the month first"),
        ("Alder III;Cedar;5;;31.02.2025", "not a date"),
        ("Alder III;Cedar;5;;March 2025", "not a date"),
        ("Alder III;;5;;", "investor is missing"),
        (";Cedar;5;;", "fund is missing"),
        ("Alder III;THE BIRCH;5;;", "already in this fund in row 3"),
        ("Alder III;Cedar;5;;;more", "more values than headers"),
        ("Alder III;??? ?????;5;;", "lost letters"),
        ('Alder III;"Cedar;5;;\nAlder III;Dogwood;6;;', "quotation mark"),
    ],
)
def test_a_fault_names_its_row_and_cause(line, cause):
    (fault,) = faults_of(ENGLISH + line)
    assert fault.row == 4
    assert cause in fault.message


def test_every_fault_is_listed_and_survives_a_worker_process():
    error = RegisterError(faults_of(f"{HEADER}\nAlder;Birch;much;;soon\n\nAlder;Cedar;-1;;"))
    assert [line[:6] for line in pickle.loads(pickle.dumps(error)).message.splitlines()] == [
        "row 2:",
        "row 2:",
        "row 4:",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (HEADER, "no rows"),
        ("a;b\n1;2", "No header row"),
        ("Investor;Commitment\nBirch;5", "no Fund column"),
        ("Fund;Who;Commitment\nAlder;Birch;5", "no Investor column"),
        ("Fund;Investor;Commitment (USD);Commitment (EUR)\nAlder;Birch;5;4", "Keep one"),
        ("Fund;Slug\nAlder;a\nCedar;a", "belongs to another fund"),
        ("Fund;Slug\nAlder;a\nAlder;b", "one slug"),
        ("Fund;Slug\nAlder;a/b", "Latin letters"),
        (b"%PDF-1.7", "neither a CSV"),
        (b"\xd0\xcf\x11\xe0", "password"),
        (b"PK\x03\x04broken", "damaged"),
        pytest.param(b"x" * (MAX_BYTES + 1), "over the limit", id="large"),
    ],
)
def test_a_file_is_refused_with_its_cause(data, cause):
    assert cause in faults_of(data)[0].message


def test_the_default_fund_serves_a_file_that_names_none():
    assert read("Investor;Commitment", "Birch;5", default_fund="Alder")[0].fund_name == "Alder"
    assert read(ENGLISH, default_fund="Cedar")[0].fund_name == "Alder III"


def test_a_workbook_with_a_title_merged_funds_typed_cells_and_a_total():
    def prepare(sheet):
        sheet.merge_cells("A3:A4")
        sheet["C3"].number_format = "[$€-407]#,##0.00"
        sheet["C4"].number_format = '"$"#,##0'
        sheet["A900000"].number_format = "0.00"
        sheet.parent.create_sheet("Notes").append(["Ask the administrator"])

    register = read_register(
        workbook(
            ["Register"],
            ["Fund", "Investor", "Commitment", "Closing date"],
            ["Alder", "Birch", 1500000.1 + 0.2, datetime.fromisoformat("2025-03-04")],
            [None, "Cedar", 1500],
            ["Total", None, "=SUM(C3:C4)"],
            prepare=prepare,
        )
    )
    assert [(r.row, r.fund_name, r.amount, r.currency, r.closing_date) for r in register.rows] == [
        (3, "Alder", Decimal("1500000.30"), "EUR", date(2025, 3, 4)),
        (4, "Alder", 1500, "USD", None),
    ]


def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell():
    (fault,) = faults_of(workbook(["Fund", "Investor", "Commitment"], ["Alder", "Birch", "=2*3"]))
    assert (fault.row, "formula" in fault.message) == (2, True)


def test_every_sheet_is_read_and_a_fault_names_its_own():
    def prepare(sheet):
        second = sheet.parent.create_sheet("Later")
        second.append(["Fund", "Investor"])
        second.append(["Alder", "Birch"])

    (fault,) = faults_of(workbook(["Fund", "Investor"], ["Alder", "Birch"], prepare=prepare))
    assert fault.with_place().startswith("sheet 'Later', row 2: This investor is already")


@given(st.binary(max_size=40) | st.text('0123456789.,;-/ $me"\nAlder', max_size=40).map(str.encode))
def test_any_bytes_give_rows_or_a_register_error(tail):
    try:
        rows = read_register(ENGLISH.encode() + b"Alder III;Cedar;" + tail).rows
    except RegisterError as error:
        assert error.faults
    else:
        assert len(rows) >= 3
