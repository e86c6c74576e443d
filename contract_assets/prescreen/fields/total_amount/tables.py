"""Prices in tables: the «Итого» of a specification or an estimate, and a form's labelled price."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from decimal import Decimal

from contract_assets.language import currencies
from contract_assets.language.figures import FIGURE, figure_value
from contract_assets.language.money import CENT, Amount
from contract_assets.language.numerals import SCALES, scale_of
from contract_assets.language.patterns import any_of
from contract_assets.language.scan import Place, Scan, Stems, Wording

_STEMS = Stems(ru="итого,всего", be="разам,усяго", en="total")
_ROW_OPENING = Wording(r"[ |\d.]{0,20}(?:grand )?$")
_NOT_THE_TOTAL = Wording(
    r"\w+:? (?:сумма )?(?:ндс|пдв|vat)|.{0,40}?(?:в месяц|за месяц|ежемесячн|per month|\bвес\b|масса"
    r"|количество|мест\b|часов|площадь|листов)"
)
_MONEY_HEADER = Wording(r"сумм|стоимост|цена|сума|кошт|price|amount")
_MONTHLY_HEADER = Wording(r"в месяц|/мес|ежемесячн|per month")
_WHOLE_TERM = Wording(r"\w+ за (?:весь|сезон|срок|период)")
# «Сумма, тыс. руб.», «в тысячах рублей»
_IN_THOUSANDS = Wording(rf"(?:, |\(|\bв )({any_of(SCALES)})\.? ?{currencies.CURRENCY}")
_SCALE_STEMS = Stems(",".join({scale[:3] for scale in SCALES}))
_NOT_MONEY_AFTER = Wording(r" ?(?:%|шт|кг|т\b|ед|наимен|позиц|мест|час|дн|лист|[а-я]*\.? ?м\b)")
_LABEL_STEMS = Stems(ru="цена договора,сумма договора,цена контракта,сумма контракта")
_LABEL = Wording(r"[а-я ]{13,40}[,(] ?[а-яa-z. ]{3,25}\)?(?::| \|) (?=\d)")
_HEADER_DISTANCE = 6000
_MOST_ROWS = 200
_LABEL_ONLY = Wording(r"\w+(?:[ ,]+(?:с ндс|без ндс|к оплате|руб\.?|по \w+|\d\d ?%))*[ :-]*$")


def table_total(scan: Scan, amounts: Sequence[Amount]) -> Amount | None:
    """The largest sum in any table's total rows. The largest includes the VAT and any subtotals."""
    totals = []
    for offset in scan.offsets(_STEMS)[:_MOST_ROWS]:
        line = scan.line(offset)
        opens_row = scan.match(_ROW_OPENING, line.start, offset) and line.end - line.start < 300
        if opens_row and not scan.match(_NOT_THE_TOTAL, offset, line.end):
            totals += _sums_in_row(scan, amounts, offset, line.end)
    return max(totals, key=lambda total: total.value, default=None)


def labelled_prices(scan: Scan) -> Iterator[Amount]:
    """The prices in a form's fields, with the currency in the label: «Цена договора, руб. | 500 000,00»."""
    for offset in scan.offsets(_LABEL_STEMS)[:_MOST_ROWS]:
        label = scan.match(_LABEL, offset)
        name = scan.search(currencies.NAME, *label.span()) if label else None
        if label and name and (figure := FIGURE.match(scan.folded, label.end())):
            yield Amount(_value(figure), currencies.meant_by(scan, name[0]), *figure.span())


def _value(figure: re.Match[str], scale: str = "") -> Decimal:
    return (figure_value(figure[0], scale) * scale_of(scale)).quantize(CENT)


def _sums_in_row(scan: Scan, amounts: Sequence[Amount], start: int, end: int) -> list[Amount]:
    first, last = (bisect_left(amounts, offset, key=lambda amount: amount.start) for offset in (start, end))
    above = start - _HEADER_DISTANCE
    is_monthly = scan.search(_MONTHLY_HEADER, start - 700, start) and not scan.match(_WHOLE_TERM, start)
    if is_monthly or not scan.search(_MONEY_HEADER, above, end):
        return []
    figures = [
        f for f in FIGURE.finditer(scan.folded, start, end) if not scan.match(_NOT_MONEY_AFTER, f.end())
    ]
    named = list(amounts[first:last])
    if named and (not figures or named[0].start <= figures[0].start() or "|" not in scan.folded[start:end]):
        return named
    if not figures or (
        "|" not in scan.folded[start:end] and not scan.match(_LABEL_ONLY, start, figures[0].start())
    ):
        return []
    figure = max(figures[-3:], key=_value)
    table = Place(_table_start(scan, start), end)
    scale = scan.search(_IN_THOUSANDS, *table) if scan.offsets(_SCALE_STEMS, *table) else None
    value = _value(figure, scale[1] if scale else "")
    return [Amount(value, _header_currency(scan, above, end), *figure.span())] if value else []


def _table_start(scan: Scan, offset: int) -> int:
    """Where the caption above a row's table begins."""
    line = scan.line(offset)
    while line.start > max(offset - _HEADER_DISTANCE, 0) and "|" in scan.folded[slice(*line)]:
        line = scan.line(line.start - 1)
    return line.start


def _header_currency(scan: Scan, start: int, end: int) -> str | None:
    """The last currency named above a bare figure, as in «Сумма, руб.»."""
    names = list(currencies.names_within(scan, start, end))
    return currencies.meant_by(scan, names[-1][0]) if names else None
