"""A contract with ten times the addenda, and one with ten times the pages."""

from datetime import date, timedelta
from functools import partial

from benchmarks.shared.homes import calls
from benchmarks.shared.inputs import EXAMPLES, long_contract
from contract_assets.extraction.extract import extract

_CHANGES = """\
1. Пункт 2.1 Договора изложить в следующей редакции: «2.1. Цена Товара составляет {sum} рублей».
2. Дополнить Договор пунктом 3.{clause} следующего содержания: «Тару вывозят в течение {days} дней».
3. Настоящее соглашение вступает в силу с {day:%d.%m.%Y}."""


def _addendum(number: int) -> bytes:
    _, cited, _, parties, *_ = (EXAMPLES / "family" / "ДС 1.txt").read_text("utf-8").splitlines()
    day = date(2026, 4, 1) + timedelta(days=3 * number)
    changes = _CHANGES.format(sum=2_000_000 + number, clause=20 + number, days=10 + number, day=day)
    title = f"ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № {number}"
    return "\n".join([title, cited, f"г. Екатеринбург {day:%d.%m.%Y}", parties, changes]).encode()


def _fill(home, data, pages, addenda):
    """The example's contract, with other contracts as its annex."""
    base = extract((EXAMPLES / "Поставка 17.docx").read_bytes()).text.text
    text = "\n".join([base, "Приложение № 1", *long_contract(data, pages)])
    files = {"base.txt": text.encode()} | {f"ds{n}.txt": _addendum(n) for n in range(1, addenda + 1)}
    for key in home.take(files):
        home.call(f"POST /documents/{key}/confirm")


def families(bench):
    for title, sizes in {
        "3 and 30 addenda": [(10, 3), (10, 30)],
        "10 and 100 pages": [(10, 3), (100, 3)],
    }.items():
        homes = [
            bench.home(f"family-{pages}-{n}", partial(_fill, data=bench.data, pages=pages, addenda=n))
            for pages, n in sizes
        ]
        for home in homes:
            home.names |= {key.partition("-")[0]: key for key in home.ids()}
        yield from calls(
            title,
            homes,
            "GET /app/documents/{base}/family",
            "GET /app/documents/{base}/conformed",
            "GET /app/documents/{base}",
            "GET /app/documents/{ds1}",
            "GET /documents/{base}/conformed.docx",
            "contracts family {base}",
            "contracts correct {base} total_amount {number}",
        )
