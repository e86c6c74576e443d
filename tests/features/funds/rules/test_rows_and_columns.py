"""No investor is dropped as a total, and no column that matters is skipped."""

import pytest

from contract_assets.features.funds.rules.register_file import read_register
from tests.features.funds.rules.test_register_file import faults_of, read, workbook

HEADER = "Fund;Investor;Commitment;Type"
TWO = (HEADER, "Elm;Oak;700", "Elm;Ash;200")


@pytest.mark.parametrize(
    "row",
    [
        "Elm;Total Capital;200",
        "Elm;Total Fund;50",
        "Elm;Total Alliance Partners;5000",
        "Elm;Total Return Fund LP;900",
        "Elm;Total Capital;900;insurer",
        "Elm;Sum Capital;10",
        "Elm;Итого Капитал;10",
        "Elm;Yew;10;Total",
        "Total Capital;Yew;10",
        "Total Partners;Yew;10",
        "Elm;Total S.A.;900",
        "Elm;Sum Partners L.P.;900",
        "Elm;Total Investors Limited;900",
        "Elm;Total All Weather Fund LP;900",
        "Elm;Total All Weather Fund;5000",
        "Elm;Total Partners;5000",
        "Elm;Total A/S;5000",
        "Elm;Total;900;corporate",
        "Elm;All Weather Fund;900",
        "Elm;Combined Insurance;900",
        "Elm;ТАА «Разам»;900",
        "Elm;Yew;900",
    ],
)
def test_a_name_that_begins_as_a_total_does_is_an_investor(row):
    assert [found.investor for found in read(*TWO, row)] == ["Oak", "Ash", row.split(";")[1]]


@pytest.mark.parametrize(
    "row",
    [
        "Elm;Total;900",
        "This list is confidential.",
        "Elm;Total limited partners;900",
        "Elm;Total capital;900",
        "Elm;Total capital commitments:;901",
        "Elm;Subtotal Class A (2 investors);900",
        "Total;2 investors;900",
        ";Всего инвесторов: 2;900",
        "Elm;Итого по фонду Elm;900",
        "Elm;Усяго;900",
        "Разам;;900",
        "Elm;Усяго па фондзе;900",
        "Elm;Усе інвестары;900",
        "Elm;All investors;900",
        "Elm;Combined;900",
        ";Combined;901",
        "Elm;Total LP commitments, USD;950",
        "Elm;Total LP;900",
        "Elm;Subtotal pensions;200",
        "Elm;Total for Elm Feeder LP;900",
        "Elm;Subtotal;900;pension",
        ";Total" + " (a)" * 60 + " x;900",
    ],
)
def test_a_total_or_a_remark_is_skipped_and_reported(row):
    register = read_register("\n".join([*TWO, row]).encode())
    assert [found.investor for found in register.rows] == ["Oak", "Ash"]
    assert [skipped.row for skipped in register.sheets[0].skipped_rows] == [4]


@pytest.mark.parametrize(
    "lines",
    [
        (*TWO, "Elm;Total;50"),
        (*TWO, "Elm;Total;500"),
        (*TWO, "Elm;Combined;500"),
        (*TWO, "Elm;Total investors;500;pension"),
        (*TWO, "Elm;Yew;30", "Elm;Total Partners;230"),
        (*TWO, "Elm;Yew;30", "Elm;Gesamt;930"),
        (*TWO, "Elm;Total Capital;901"),
        (*TWO, "Elm;Total Capital;900", "Elm;Yew;30"),
        (HEADER, "Elm;Total Capital;900", *TWO[1:]),
    ],
)
def test_a_row_that_may_be_either_is_refused(lines):
    (fault,) = faults_of("\n".join(lines))
    assert "may be an investor or a total" in fault.message


def test_each_funds_total_and_the_grand_total_are_skipped():
    rows = read(*TWO, "Elm;Total;900", "Yew;Oak;50", "Yew;Total;50", ";Combined;950")
    assert [(row.fund_name, row.amount) for row in rows] == [("Elm", 700), ("Elm", 200), ("Yew", 50)]


@pytest.mark.parametrize(
    ("header", "row", "named"),
    [
        ("Fund;Investor;Committment", "Elm;Oak;5", ["Committment"]),
        ("Fund;Investor;Ticket", "Elm;Oak;$5m", ["Ticket"]),
        ("Fund;Investor;", "Elm;Oak;5000", ["column 3"]),
        ("Фонд;Инвестор;Сумма обязательтсва", "Вяз;Дуб;5", ["обязательтсва"]),
        ("Fund;Investr;Commitment", "Elm;Oak;5", ["Investr"]),
        ("Fund;Investr;Comitment", "Elm;Oak;5", ["Investr"]),
        ("Fnud;Investor;Commitment", "Elm;Oak;5", ["Fnud"]),
        ("Fund;Investor;Commitment;Curency", "Elm;Oak;5;EUR", ["Curency"]),
        ("Fund;Investor;Commitment;Money", "Elm;Oak;5;EUR", ["Money"]),
        ("Fund;Investor;Commitment;Closng date", "Elm;Oak;5;2026-01-31", ["Closng date"]),
        ("Fund;Investor;Commitment (unfunded)", "Elm;Oak;5", ["unfunded"]),
        ("Fund;Investor;Initial commitment;Amount", "Elm;Oak;5;2", ["Initial commitment", "'Amount'"]),
        ("Fund;Investor;Commitment;Revised commitment", "Elm;Oak;5;7", ["Revised", "'Commitment'"]),
        ("Фонд;Инвестор;Объём вложений;Сумма", "Вяз;Дуб;5;2", ["Объём вложений", "'Сумма'"]),
    ],
)
def test_a_column_that_may_matter_is_refused_by_name(header, row, named):
    message = faults_of(f"{header}\n{row}", default_fund="Yew")[0].message
    assert [name for name in named if name not in message] == []


@pytest.mark.parametrize(
    ("header", "row", "amount", "skipped"),
    [
        ("No.;Fund;Investor;ИНН", "1;Elm;Oak;7707083893", None, ("No.", "ИНН")),
        ("Fund;Investor;Commitment;Commitment %", "Elm;Oak;5;100", 5, ("Commitment %",)),
        ("Fund;Investor;Commitment;Unfunded commitment", "Elm;Oak;5;2", 5, ("Unfunded commitment",)),
        ("Fund;Investor;Amount;Paid in;Comment", "Elm;Oak;5;2;call", 5, ("Paid in", "Comment")),
    ],
)
def test_other_columns_are_skipped_and_reported(header, row, amount, skipped):
    register = read_register(f"{header}\n{row}".encode())
    assert (register.rows[0].amount, register.sheets[0].skipped_columns) == (amount, skipped)


def test_sheets_that_are_not_read_are_reported():
    def prepare(sheet):
        sheet.parent.create_sheet("Notes").append(["Ask the administrator"])
        sheet.parent.create_sheet("Old").sheet_state = "hidden"

    register = read_register(workbook(["Fund", "Investor"], ["Elm", "Oak"], prepare=prepare))
    assert register.skipped_sheets == ("Notes", "Old")
