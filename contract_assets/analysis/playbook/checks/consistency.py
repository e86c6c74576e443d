"""Compares one part of a contract with another: figures for one thing, and parts with their total."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.reading.statement import MOST_ITEMS, Statement
from contract_assets.language.dates import find_dates
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.language.text import ParagraphKind

_SLACK_DAYS = 35
_JUST_AFTER = 10  # Characters.
_FROM = Wording(r'\W{1,4}(?:а именно\W+|то есть )?(?:с|з|from) "?$')
_UNTIL = Wording(r'[\Wг]*(?:года )?(?:по|до|да|to|until|through) "?')
_AREA_STEMS = Stems(ru="общая площадь,общей площадью")
_AREA = Wording(r"\w+ \w+\W{1,3}(\d{1,3}(?: ?\d{3})?(?:[.,]\d{1,2})?) ?(?:кв|м2)")
_MOST_AREAS = 20
_CELL_SUM = lazy(r"(\d{1,3}(?:[  ]?\d{3}){0,4})(?:[.,](\d\d))?")
_TOTAL_ROW = lazy(r"(?i)\W*(?:итого|всего|разам|total)\b")


@check("one", "another")
def inconsistent_terms(contract: Contract) -> Iterator[Hit]:
    finders = (_rival_totals, _rival_ends, _areas, _periods, _notices, _graces)
    for one, another in (pair for find in finders for pair in find(contract)):
        written = {"one": contract.scan.written(*one), "another": contract.scan.written(*another)}
        places = tuple(dict.fromkeys(map(contract.quote_at, (one, another))))
        yield Hit(places, values=written, figure=one)


def _rival_totals(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """Two statements of the whole price, neither of which accounts for the other's sum."""
    totals = [s for s in contract.reading.saying("total_price") if not s.has("part_of_price") and s.amounts]
    for statement in totals[1:2]:
        one, another = totals[0].amounts, statement.amounts
        is_shared = {amount.value for amount in one} & {amount.value for amount in another}
        if not is_shared and one[0].currency == another[0].currency:
            yield one[0].place, another[0].place


def _rival_ends(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """Two different last days of the contract."""
    ends = [
        day
        for statement in contract.reading.saying("contract_ends")
        for words in statement.find("contract_ends")[:1]
        for day in find_dates(contract.scan, statement.place_of(words).end, statement.place.end)[:1]
        if day.start - statement.place_of(words).end <= 2 and not statement.has("renews", "condition")
    ]
    if len(ends) == 2 and ends[0].value != ends[1].value:
        yield ends[0].place, ends[1].place


def _areas(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """Two total areas so close that they must be one building's."""
    scan = contract.scan
    found = [area for at in scan.offsets(_AREA_STEMS)[:_MOST_AREAS] if (area := scan.match(_AREA, at))]
    sizes = [(Decimal(area[1].replace(" ", "").replace(",", ".")), Place(*area.span(1))) for area in found]
    for size, place in sizes[1:] if len({size for size, _ in sizes}) == 2 else ():
        if 0 < abs(size - sizes[0][0]) <= size / 50:
            yield sizes[0][1], place
            return


def _periods(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """A length that differs from its own dates: «11 месяцев: с 1 мая по 30 июня»."""
    scan = contract.scan
    for statement in contract.reading.saying("from_to"):
        dates = find_dates(scan, *statement.place)
        if len(dates) == 2 and scan.match(_UNTIL, dates[0].end, dates[1].start):
            days = (dates[1].value - dates[0].value).days
            for length in statement.lengths:
                is_its_length = scan.match(_FROM, length.place.end, dates[0].start)
                if is_its_length and abs(days - length.days) > max(_SLACK_DAYS, days // 10):
                    yield length.place, Place(dates[0].start, dates[1].end)


def _notices(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """Two different times of notice before a change of the terms."""
    statements = [s for s in contract.reading.saying("amends_terms") if s.has("notice") and s.lengths]
    for statement in statements[1:2]:
        one, another = statements[0].lengths[0], statement.lengths[0]
        if one.days != another.days and statement.who is statements[0].who:
            yield one.place, another.place


def _graces(contract: Contract) -> Iterator[tuple[Place, Place]]:
    """Two different delays in payment after which the contract may be ended."""
    graces = [
        length
        for statement in contract.reading.saying("late_by_more_than")
        if any(each.has("leave") for each in (statement, statement.opener) if each)
        for words in statement.find("late_by_more_than")[:1]
        for length in statement.lengths
        if 0 <= length.place.start - statement.place_of(words).end <= _JUST_AFTER
    ]
    if len(graces) == 2 and graces[0].days != graces[1].days:
        yield graces[0].place, graces[1].place


@check("parts", "total")
def sums_do_not_add_up(contract: Contract) -> Iterator[Hit]:
    yield from _instalments(contract)
    yield from _components(contract)
    yield from _tables(contract)


def _instalments(contract: Contract) -> Iterator[Hit]:
    """The items under «оплачивает в следующем порядке:», against 100% or the contract's total."""
    total = contract.terms.total_amount
    for opener in contract.reading.saying("in_instalments"):
        items = opener.items
        if not 1 < len(items) < MOST_ITEMS or any(map(_is_no_plain_instalment, items)):
            continue
        places = (opener.place, *(item.place for item in items))
        if all(len(item.percents) == 1 for item in items):
            shares = sum((item.percents[0].value for item in items), Decimal(0))
            is_choice = any(item.percents[0].value == 100 for item in items)
            values = {"parts": f"{shares.normalize():f} %", "total": "100 %"}
            yield Hit(places, values=values, is_fine=is_choice or abs(shares - 100) < 1)
        elif total and all(item.amounts for item in items):
            parts = sum((item.amounts[0].value for item in items), Decimal(0))
            yield Hit(places, values={"parts": parts, "total": total}, is_fine=abs(parts - total) <= 1)


def _components(contract: Contract) -> Iterator[Hit]:
    """The items under «аванс 900 000 рублей, который состоит из:», against that sum."""
    for opener in contract.reading.saying("made_up_of"):
        items = opener.items
        is_plain = all(item.amounts and not _is_no_plain_instalment(item) for item in items)
        if opener.amounts and 1 < len(items) < MOST_ITEMS and is_plain:
            parts, total = sum((item.amounts[0].value for item in items), Decimal(0)), opener.amounts[0].value
            places = (opener.place, *(item.place for item in items))
            yield Hit(places, values={"parts": parts, "total": total}, is_fine=abs(parts - total) <= 1)


def _is_no_plain_instalment(item: Statement) -> bool:
    return item.has("recurring", "penalty")


def _tables(contract: Contract) -> Iterator[Hit]:
    """A table's last column against its first row of totals."""
    for kind, run in groupby(contract.text.paragraphs, key=lambda paragraph: paragraph.kind):
        rows = list(run) if kind is ParagraphKind.TABLE_ROW else []
        last = next((index for index, row in enumerate(rows) if _TOTAL_ROW.match(row.text)), 0)
        if last < 3 or not (total := _last_sum(rows[last].text)):
            continue
        # A row of column numbers, "1 | 2 | 3", has no letters.
        items = [_last_sum(row.text) for row in rows[1:last] if any(map(str.isalpha, row.text))]
        if len(items) > 1 and all(items) and "ндс" not in rows[last].text.lower():
            parts = sum(filter(None, items), Decimal(0))
            place = Place(rows[last].start, rows[last].end)
            yield Hit((place,), values={"parts": parts, "total": total}, is_fine=abs(parts - total) <= 1)


def _last_sum(row: str) -> Decimal | None:
    found = _CELL_SUM.fullmatch(row.rpartition("|")[2].strip())
    return Decimal(f"{''.join(found[1].split())}.{found[2] or 0}") if found else None
