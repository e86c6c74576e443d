"""A unit counts only where it is plainly one. A doubtful one is refused with its words."""

import pytest
from openpyxl.comments import Comment

from contract_assets.features.funds.rules.register_file import read_register
from tests.features.funds.rules.test_register_file import faults_of, read, workbook

HEADER, ROW = "Fund;Investor;Commitment", "Elm;Oak;40"
CELLS = (HEADER.split(";"), ["Elm", "Oak", 40])
K, M, BN = 10**3, 10**6, 10**9

PLAIN = [
    ("Schedule of commitments – EUR millions", M, "EUR"),
    ("Commitments GBP m", M, "GBP"),
    ("€m", M, "EUR"),
    ("Commitments—USD m—unaudited", M, "USD"),
    ("Class A commitments, USD m", M, "USD"),
    ("Series B in $m", M, "USD"),
    ("Share class A, USD millions", M, "USD"),
    ("(in thousands of US dollars)", K, "USD"),
    ("All amounts are in USD thousands unless otherwise stated", K, "USD"),
    ("Amounts in thousands, except per share data", K, None),
    ("Dollars in millions", M, "USD"),
    ("US$’000", K, "USD"),
    ("($000s)", K, "USD"),
    ("(000s omitted)", K, None),
    ("EUR x 1,000", K, "EUR"),
    ("Amounts in 1,000 CHF", K, "CHF"),
    ("USDm", M, "USD"),
    ("kEUR", K, "EUR"),
    ("k€", K, "EUR"),
    ("USD mill.", M, "USD"),
    ("TEUR", K, "EUR"),
    ("Figures in $MM", M, "USD"),
    ("Units: USD bn", BN, "USD"),
    ("Units:;thousands", K, None),
    ("* in millions", M, None),
    ("(1) Figures are stated in millions.", M, None),
    ("Note: amounts in EUR millions; unaudited", M, "EUR"),
    ("Список пайщиков на 31.12.2025, млн руб.", M, "RUB"),
    ("Список пайщиков на 31.12.2025 тыс. руб.", K, "RUB"),
    ("Единица измерения: тыс.руб.", K, "RUB"),
    ("Все суммы указаны в тысячах белорусских рублей", K, "BYN"),
    ("Суммы в млн долл. США, если не указано иное", M, "USD"),
    ("(т.р.)", K, "RUB"),
    ("Примечание: суммы в миллионах", M, None),
    ("All amounts in euros", 1, "EUR"),
]


@pytest.mark.parametrize(("text", "scale", "currency"), PLAIN)
@pytest.mark.parametrize("place", [0, 1, 2], ids=["title", "under the header", "footnote"])
def test_a_plain_unit_applies_wherever_it_stands(text, scale, currency, place):
    lines = [HEADER, ROW]
    lines.insert(place, text)
    assert [(row.amount, row.currency) for row in read(*lines)] == [(40 * scale, currency)]


@pytest.mark.parametrize(
    "title",
    [
        "Partners who receive a K-1 (K-1 list)",
        "Elm Fund II (B)",
        "Elm Fund II (M)",
        "Investors in K&M Growth",
        "Investors in B Capital",
        "Class B USD investors",
        "Series M",
        "Plans under 401(k) and 403(b)",
        "Elm Advisers, Duluth, MN",
        "Dates as DD/MM/YYYY",
        "Investors in Thousand Oaks Fund",
        "Elm Fund, a $500 million partnership",
        "Target size: EUR 1.2bn",
        "Minimum commitment: $1,000,000",
        "Hard cap $750,000,000",
        "Prepared by M. Brown",
        "Реестр ЗПИФ «Миллион»",
        "Фонд объёмом 5 млрд руб.",
        "Фонд Тысячелетие",
    ],
)
def test_a_name_or_a_sum_in_a_title_is_no_unit(title):
    assert [row.amount for row in read(title, HEADER, ROW)] == [40]


@pytest.mark.parametrize(
    "text",
    [
        "NAV in millions",
        "Amounts are rounded to the nearest thousand",
        "Amounts are not in thousands",
        "We invest in millions of homes",
        "Amounts in lakhs",
        "USD trillion",
        "Amounts in thousnds",
        "Amounts in M",
        "Amounts in units of $1,000",
        "1 = USD 1 million",
        "Multiply by 1,000",
        "USD 10^6",
        "EUR x10³",
        "Amounts, 10⁶ USD",
        "USD 1e6",
        "USD 1000",
        "1:1000",
        "Масштаб 1 : 1 000 000",
        "Share class: USD M",
        "Class USD K",
        "Series A - EUR M",
        "Tranche: K USD",
        "Класс паёв: USD М",
        "Ед. изм.: 1 тыс. руб.",
        "Стоимость активов, млн руб.",
        "Commitments in USD millions (Class A) and USD thousands (Class B)",
    ],
)
@pytest.mark.parametrize("place", [0, 2], ids=["title", "footnote"])
def test_a_doubtful_unit_is_refused_with_its_words(text, place):
    lines = [HEADER, ROW]
    lines.insert(place, text)
    (fault,) = faults_of("\n".join(lines))
    assert (fault.row, text in fault.message) == (place + 1, True)


@pytest.mark.parametrize(
    ("header", "scale"),
    [
        ("Commitment (m)", M),
        ("Commitment USDm", M),
        ("commitment_usd_k", K),
        ("Commitment in thousands of USD", K),
        ("Commitment ($000)", K),
        ("Commitment (x1000)", K),
        ("Commitment (Class B)", 1),
        ("Commitment (per K-1)", 1),
        ("Commitment (1)", 1),
        ("Сумма обязательства (млн. руб.)", M),
    ],
)
def test_the_header_of_the_amounts(header, scale):
    assert [row.amount for row in read(f"Fund;Investor;{header}", ROW)] == [40 * scale]


@pytest.mark.parametrize(
    ("lines", "amounts"),
    [
        ([f"{HEADER};(in $m)", ROW], [40 * M]),
        ([f"{HEADER};NAV ($m)", f"{ROW};7"], [40]),
        ([f"{HEADER};NAV", ";;USD m;USD k", f"{ROW};7"], [40 * M]),
        ([f"{HEADER};Ед. изм.", f"{ROW};тыс. руб.", "Elm;Ash;2;млн руб."], [40 * K, 2 * M]),
        ([f"{HEADER};Currency", f"{ROW};EUR m", "Elm;Ash;2500000;EUR"], [40 * M, 2_500_000]),
        ([f"{HEADER};Units", f"{ROW};1200"], [40]),
        (["NAV in thousands", f"{HEADER} (millions)", ROW], [40 * M]),
        ([HEADER, ROW, "Итого, тыс. руб.;;40"], [40 * K]),
        ([f"{HEADER};Currency", f"{ROW};EUR", "Amounts in USD unless stated otherwise"], [40]),
    ],
)
def test_other_places_of_a_unit(lines, amounts):
    assert [row.amount for row in read(*lines)] == amounts


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["In thousands", f"{HEADER} ($m)", ROW], "different units"),
        (["In thousands", HEADER, ROW, "Note: in millions"], "different units"),
        (["USD millions", f"{HEADER} (EUR)", ROW], "different units"),
        (["In thousands", f"{HEADER};Unit", f"{ROW};millions"], "unit differs"),
        ([f"{HEADER} (USD 1000)", ROW], "not plainly"),
        ([f"{HEADER} (10^6)", ROW], "not plainly"),
        ([f"{HEADER};Scale", f"{ROW};1:1000"], "not plainly"),
        ([f"{HEADER} (B)", ROW], "not plainly"),
        ([HEADER, ROW, "In thousands", "Elm;Ash;50"], "not plainly"),
        ([HEADER, ROW, "Elm;Ash*;50", "* in thousands"], "not plainly"),
        ([HEADER, "Elm;Hazel;50", ROW, "Note: Hazel is stated in thousands"], "not plainly"),
        ([";;;USD m", f"{HEADER};NAV", f"{ROW};7"], "not plainly"),
        ([f"{HEADER};Notes", f"{ROW};in thousands"], "not plainly"),
        ([f"{HEADER};Unit", f"{ROW};thousands", "Elm;Ash;5000;"], "unit is missing"),
        ([HEADER, "Elm;Ash;25m", ROW], "has no unit"),
        (["In millions", HEADER, "Elm;Ash;25000000"], "in full"),
    ],
)
def test_units_that_disagree_or_may_cover_only_some_rows_are_refused(lines, cause):
    assert cause in faults_of("\n".join(lines))[0].message


@pytest.mark.parametrize(
    ("title", "number", "number_format", "amount"),
    [
        ("", 40, '"$"0.0"m"', 40 * M),
        ("", 40, '#,##0\\ "тыс. руб."', 40 * K),
        ("", 40 * M, '0.0,,"m"', 40 * M),
        ("", 40 * M, "#,##0,", 40 * M),
        ("In thousands", 40 * M, "#,##0,", 40 * M),
        ("In thousands", 40, "_-* #,##0.00\\ _₽_-;[Red]\\-* #,##0.00", 40 * K),
    ],
)
def test_a_cell_is_worth_what_its_format_shows(title, number, number_format, amount):
    def prepare(sheet):
        sheet["C3"].number_format = number_format

    (row,) = read_register(workbook([title], CELLS[0], ["Elm", "Oak", number], prepare=prepare)).rows
    assert row.amount == amount


@pytest.mark.parametrize(
    "prepare",
    [
        lambda sheet: setattr(sheet, "title", "Commitments (USD m)"),
        lambda sheet: setattr(sheet.oddFooter.left, "text", "Amounts in millions"),
    ],
    ids=["name", "footer"],
)
def test_a_sheet_may_state_the_unit_outside_its_cells(prepare):
    assert read_register(workbook(*CELLS, prepare=prepare)).rows[0].amount == 40 * M


@pytest.mark.parametrize(
    "prepare",
    [
        lambda sheet: sheet.parent.create_sheet("Cover").append(["Amounts in millions"]),
        lambda sheet: setattr(sheet["C1"], "comment", Comment("Amounts in millions", "")),
    ],
    ids=["another sheet", "comment"],
)
def test_a_unit_away_from_the_table_is_refused(prepare):
    assert "Amounts in millions" in faults_of(workbook(*CELLS, prepare=prepare))[0].message
