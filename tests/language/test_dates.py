from datetime import date

import pytest

from contract_assets.language.dates import (
    DateError,
    DateFault,
    day_first_in,
    find_dates,
    find_days_of_year,
    parse_date,
)
from contract_assets.language.months import month_names, written_date
from contract_assets.language.scan import Scan

DAY = date(2026, 3, 21)
IN_CYRILLIC = ["«21» марта 2026 г.", "21 МАРТА 2026 года", "21.03.2026", "21/03/26", "21 сакавіка 2026 года"]
IN_ENGLISH = ["2026-03-21", "March 21st, 2026", "21st day of March, 2026", "3/21/2026", "21-Mar-2026"]
IN_PROSE_ONLY = [
    "двадцать первое марта две тысячи двадцать шестого года",
    "21 мaрта 2О26 г.",
    "«21» 03 2026 г.",
]
TYPED_ONLY = [
    "20260321",
    "21-Mar-26",
    "2026 March 21",
    "Saturday, March 21, 2026",
    " 21.3.26 ",
    "21.03.2026 0:00",
]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("09 февраля 26 г.", "2026-02-09"),
        ("«9» февраля 26 года", "2026-02-09"),
        ("9 фев. 26г.", "2026-02-09"),
        ("«9» февраля '26 г.", "2026-02-09"),
        ("9 лютага 26 г.", "2026-02-09"),
        ("«9» февраля 20_26_ г.", "2026-02-09"),
        ("сёмага красавіка дзве тысячы дваццаць шостага года", "2026-04-07"),
        ("дваццаць трэцяе мая дзве тысячы трыццатага года", "2030-05-23"),
        ("трыццаць першага снежня 2026 года", "2026-12-31"),
        ("чатырнаццатага ліпеня 2026 г.", "2026-07-14"),
        ("первое марта две тысячи двадцать шестого г.", "2026-03-01"),
        ("01 (первого) марта 2026 года", "2026-03-01"),
        ("25 декa6ря 2026 г.", "2026-12-25"),
        ("25 ноя6pя 2026 г.", "2026-11-25"),
        ("25 oктя6pя 2026 г.", "2026-10-25"),
        ("до 5 марта 20 тонн", None),
        ("с 5 марта 10 грузовиков", None),
        ("«9» февраля 20__ г.", None),
        ("«9» февраля 20 г.", None),
    ],
)
def test_reads_a_date(text, day):
    assert [str(found.value) for found in find_dates(text)] == ([day] if day else [])


@pytest.mark.parametrize("words", IN_CYRILLIC + IN_ENGLISH + IN_PROSE_ONLY)
def test_a_date_is_found_with_all_its_words(words):
    text = f"made on the {words}, see" if words in IN_ENGLISH else f"договор от {words} и"
    [found] = find_dates(text)
    assert (found.value, text[found.start : found.end]) == (DAY, words)


@pytest.mark.parametrize(
    "text", ["31.02.2026", "п. 10.11.12", "1.2.10 Договора", "в марте 2026 года", "«__» мая 2026"]
)
def test_what_is_no_whole_date_is_left(text):
    assert find_dates(text) == []


@pytest.mark.parametrize(
    ("evidence", "day"),
    [
        ("", None),
        ("The fee is $500.", None),
        ("The laws of Ontario, Canada apply.", None),
        ("It ends on 25/12/2027.", "2026-04-03"),
        ("It ends on 12/25/2027.", "2026-03-04"),
        ("It ends on 25/12/2027, or on 12/26/2027.", None),
        ("Dates are written DD/MM/YYYY. The laws of Texas apply.", "2026-04-03"),
        ("It ends on 25/12/2027. The laws of Texas apply.", "2026-04-03"),
        ("It ends on 5 June 2027.", "2026-04-03"),
        ("It ends on June 5, 2027.", "2026-03-04"),
        ("It ends on the 5th day of June, 2027.", None),
        ("The laws of England and Wales apply to Acme, of Delaware.", "2026-04-03"),
        ("The laws of New South Wales apply.", "2026-04-03"),
        ("The laws of the State of New York apply.", "2026-03-04"),
        ("English law applies. It ends on June 5, 2027.", None),
        ("The fee is £500.", "2026-04-03"),
        ("Acme is in London, and Birch is in Ohio.", None),
        ("Договор составлен в двух экземплярах, по одному для каждой стороны.", "2026-04-03"),
    ],
)
def test_the_order_of_day_and_month_comes_from_the_document_or_is_not_guessed(evidence, day):
    found = find_dates(f"It is made on 03/04/2026. {evidence}", 0, 20)
    assert [str(each.value) for each in found] == ([day] if day else [])


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("с «1» ноября по 31 марта 2028 года", [(11, 1)]),
        ("by March 31st and the 30th of September", [(3, 31), (9, 30)]),
        ("да 5 сакавіка", [(3, 5)]),
        ("on 1 March 2026, March 2, 2026 or in March 2027", []),
        ("до 1 марта 20__ г. или 30 февраля", []),
    ],
)
def test_days_without_a_year(text, days):
    assert [(day.month, day.day) for day in find_days_of_year(Scan(text), 0, len(text))] == days


@pytest.mark.parametrize("typed", IN_CYRILLIC + IN_ENGLISH + TYPED_ONLY)
def test_a_typed_date(typed):
    assert parse_date(typed) == DAY


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "2026",
        "March 2026",
        "31.02.2026",
        "00/04/2026",
        "before 5 March 2026",
        "5 marks 2026",
        "0026-03-05",
    ],
)
def test_typed_text_that_is_no_date_is_refused(typed):
    with pytest.raises(DateError) as refusal:
        parse_date(typed)
    assert refusal.value.reason is DateFault.NOT_A_DATE


def test_an_ambiguous_typed_date_is_refused_unless_its_column_settles_it():
    with pytest.raises(DateError) as refusal:
        parse_date("03/04/2026", day_first_in(["25/12/2026", "12/25/2026"]))
    assert refusal.value.reason is DateFault.AMBIGUOUS
    assert parse_date("03/04/2026", day_first_in(["25/12/2026", "", "01/01/2026"])) == date(2026, 4, 3)
    assert parse_date("03/04/2026", day_first_in(["12/25/2026"])) == date(2026, 3, 4)
    assert parse_date("03.04.2026") == date(2026, 4, 3)


@pytest.mark.parametrize("language", ["ru", "be", "en"])
def test_every_month_that_we_write_is_read_back(language):
    days = [date(2026, month, 5) for month in range(1, 13)]
    assert [parse_date(written_date(day, language)) for day in days] == days
    assert [parse_date(f"5 {name} 2026") for name in month_names(language)] == days
