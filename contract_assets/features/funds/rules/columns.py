"""Recognises a register's columns by their English and Russian headers."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from rapidfuzz.distance import OSA

from contract_assets.features.funds.rules.unit_wording import OTHER_MEASURE, normalised
from contract_assets.language.currencies import CURRENCY
from contract_assets.language.folding import fold_case
from contract_assets.language.numerals import SCALE_WITH_STOP
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message

HEADER_SEARCH_ROWS = 50


class Column(StrEnum):
    FUND = "fund"
    SLUG = "slug"
    INVESTOR = "investor"
    AMOUNT = "commitment"
    CURRENCY = "currency"
    UNIT = "unit"
    TYPE = "investor type"
    GROUP = "affiliate group"
    DATE = "closing date"

    @property
    def label(self) -> Message:
        return Message(f"funds.column_{self.name.lower()}")


DETAILS = {Column.TYPE, Column.GROUP, Column.DATE}  # What an investor's row may have, and a total lacks.
_NAME = r"(?:(?:full |legal |entity )*name(?: of)?|(?:полное )?(?:наименование|название|имя))"
_INVESTOR = r"(?:investors?|limited partners?|lps?|subscriber|инвестор[аы]?|вкладчика?|пайщика?|участника?)"
# For each column: its usual headers, then vaguer ones that count only if no usual header is present.
_HEADERS = {
    Column.FUND: (rf"(?:{_NAME} )?(?:funds?|фонда?)(?: {_NAME})?", r"partnership|vehicle|товарищество"),
    Column.SLUG: (r"(?:fund )?slug|слаг(?: фонда)?", r"fund (?:code|id|key)|(?:код|идентификатор) фонда"),
    Column.INVESTOR: (rf"(?:{_NAME} )?{_INVESTOR}(?: {_NAME}| lp)?", rf"{_NAME}|partner|entity|client|фио"),
    Column.AMOUNT: (
        r"(?:total |capital |lp |investor )*commitments?(?: amount| size| value)?|committed"
        r"(?: capital| amount)?"
        r"|amount committed|(?:(?:сумма|размер|объем) )?(?:инвестиционн\w+ )?"
        r"(?:обязательств[оа]?|коммитмента?)",
        r"amount|subscription(?: amount)?|сумма|размер|(?:(?:сумма|размер) )?вклада?",
    ),
    Column.CURRENCY: (
        r"(?:commitment )?(?:currency|ccy|curr?)(?: code)?|валюта(?: обязательства?)?",
        r"код валюты",
    ),
    Column.UNIT: (
        r"units?(?: of measure\w*)?|ед(?:иниц[аы])? изм(?:ерения)?",
        r"scale|multiplier|denomination|единиц[аы]|множитель",
    ),
    Column.TYPE: (
        rf"{_INVESTOR} (?:type|category|class)|(?:type of|тип|вид|категория) {_INVESTOR}",
        r"type|category|тип|вид|категория",
    ),
    Column.GROUP: (
        r"affiliat\w+(?: group)?|investor group|группа (?:аффилированных(?: лиц)?|компаний|лиц)"
        r"|аффилир\w+(?: группа)?",
        r"group|parent|группа",
    ),
    Column.DATE: (
        r"clos(?:e|ing)(?: date)?|date of clos(?:e|ing)|closed(?: on)?|дата закрытия|закрытие",
        r"(?:(?:admission|commitment|subscription) )?date|admitted|дата"
        r"(?: вступления| присоединения| подписки)?",
    ),
}
_PATTERNS = [
    (column, rank, re.compile(p)) for column, pair in _HEADERS.items() for rank, p in enumerate(pair)
]
_UNIT = lazy(
    rf"\(.*?\)|\[.*?\]|{CURRENCY}|(?<![^\W\d])(?:in|в|{SCALE_WITH_STOP}|(?:x ?1,?)?000s?)(?!\w)",
    re.IGNORECASE,
)
# Correct spellings, for recognising a misspelt header.
_SPELLINGS = {
    Column.FUND: ("fund", "fund name", "фонд"),
    Column.SLUG: ("slug", "fund slug"),
    Column.INVESTOR: ("investor", "investor name", "limited partner", "инвестор"),
    Column.AMOUNT: (
        "commitment", "commitments", "commitment amount", "capital commitment", "total commitment", "amount",
        "обязательство", "сумма обязательства", "размер обязательства", "сумма",
    ),
    Column.CURRENCY: ("currency", "валюта"),
    Column.TYPE: ("investor type", "тип инвестора"),
    Column.GROUP: ("affiliate group", "группа"),
    Column.DATE: ("closing date", "close date", "дата закрытия"),
}  # fmt: skip


def columns_in(header: Sequence[str]) -> dict[Column, list[int]]:
    """The indexes of the cells that name each column. More than one index means an ambiguous header."""
    found: dict[Column, dict[int, list[int]]] = {}
    for index, text in enumerate(header):
        if named := _column_named(text):
            found.setdefault(named[0], {}).setdefault(named[1], []).append(index)
    return {column: by_rank[min(by_rank)] for column, by_rank in found.items()}


def is_loose_header(header: str) -> bool:
    """Whether a header names its column only vaguely: "Amount" may also head other sums."""
    named = _column_named(header)
    return named is not None and named[1] > 0


def misspelt_column(header: str) -> Column | None:
    """The column that an unknown header names but for one typo. A long header of amounts may have two."""
    words = _words(header)
    if _column_named(header) or _is_other_measure(header):
        return None
    for column, spellings in _SPELLINGS.items():
        slips = 2 if column is Column.AMOUNT and len(words) > 8 else 1
        if any(0 < OSA.distance(words, known) <= slips for known in spellings):
            return column
    return None


@lru_cache(maxsize=1024)
def _column_named(header: str) -> tuple[Column, int] | None:
    words = _words(header)
    named = next(((column, rank) for column, rank, pattern in _PATTERNS if pattern.fullmatch(words)), None)
    return None if named and named[0] is Column.AMOUNT and _is_other_measure(header) else named


def _is_other_measure(header: str) -> bool:
    """Whether a header is of another figure than the commitment, such as "Commitment (unfunded)"."""
    return "%" in header or bool(OTHER_MEASURE.search(header[:80]))


def _words(header: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalised(header[:80]))  # "FundName"
    words = re.findall(r"\w+", fold_case(_UNIT.sub(" ", spaced)))
    return " ".join(words).removesuffix(" of")  # "in thousands of USD"
