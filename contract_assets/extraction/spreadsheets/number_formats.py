"""Shows a cell's number as its format code asks: "#,##0.00 ₽", "0%", "dd.mm.yyyy"."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from operator import eq, ge, gt, le, lt, ne

from babel.dates import format_datetime

_LONGEST_CODE = 255
_LITERAL = r'"[^"]*"?|[\\_*].?|\[[^\]]*\]?'  # Quoted words, an escaped sign, padding, or a [directive].
_TOKEN = re.compile(rf"{_LITERAL}|general|am/pm|y+|m+|d+|h+|s+|[0#?][0#?,.]*|.", re.I | re.S)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
_CURRENCY = re.compile(r"\[\$([^\]-]*)")  # [$₽-419]
_DIGITS = "0#?"
_DATE_LETTERS = "ymdhs"
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_RUSSIAN_SIGNS = str.maketrans(",.", " ,")

# The built-in date formats, which follow the reader's country, by number: in English, and in Russian.
_LOCAL_CODES = {
    14: ("yyyy-mm-dd", "dd.mm.yyyy"),
    22: ("yyyy-mm-dd h:mm", "dd.mm.yyyy h:mm"),
}


def local_code(number: int, *, russian: bool) -> str | None:
    """The code of a built-in date format, whose look depends on the country."""
    return _LOCAL_CODES[number][russian] if number in _LOCAL_CODES else None


def displayed(value: float, code: str, *, russian: bool = False, from_1904: bool = False) -> str:
    """The number as the sheet shows it. A Russian sheet has a decimal comma, and spaces between thousands."""
    if not math.isfinite(value):
        return "#NUM!"
    tokens, is_signed = _section(value, _TOKEN.findall(code[:_LONGEST_CODE] or "General"))
    if any(token[0].lower() in _DATE_LETTERS for token in tokens) and not _is_scientific(tokens):
        return _date(value, tokens, russian or "19]" in code, from_1904)
    number = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    places = [at for at, token in enumerate(tokens) if token[0] in _DIGITS]
    shown = [_literal(token) for token in tokens]
    if _is_scientific(tokens) or ("/" in tokens and len(places) > 1):  # Fractions are shown as decimals.
        shown = [_localised(f"{number:f}", russian)]
    elif len(places) == 1:
        shown[places[0]] = _localised(_figures(number, tokens[places[0]]), russian)
    elif places:
        _fill_mask(number, tokens, places, shown, russian)
    for at, token in enumerate(tokens[: len(shown)]):
        if token.lower() in ("general", "@"):
            shown[at] = _localised(
                f"{Context(prec=11).normalize(number):f}" if number != int(number) else f"{number:f}", russian
            )
    return ("-" if is_signed else "") + " ".join("".join(shown).split())


def _section(value: float, tokens: list[str]) -> tuple[list[str], bool]:
    """The part of "positive;negative;zero" that applies, and whether a minus must go before it."""
    sections: list[list[str]] = [[]]
    for token in tokens:
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sections = [section for section in sections[:3] if "@" not in section] or [["General"]]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS.get(condition[1], eq)(value, float(condition[2])):
                return section, value < 0 and "-" not in section
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], value < 0


def _is_scientific(tokens: list[str]) -> bool:
    return "E" in tokens and ("+" in tokens or "-" in tokens)


def _literal(token: str) -> str:
    if token[0] == "[":
        return currency[1] if (currency := _CURRENCY.match(token)) else ""
    return {'"': token.strip('"'), "\\": token[1:], "_": " ", "*": " "}.get(token[0], token)


def _localised(figures: str, russian: bool) -> str:
    return figures.translate(_RUSSIAN_SIGNS) if russian else figures


def _figures(number: Decimal, pattern: str) -> str:
    """Digits by a pattern such as "#,##0.00". Each comma at its end divides by a thousand."""
    trimmed = pattern.rstrip(",")
    whole, _, fraction = trimmed.partition(".")
    number = number.scaleb(-3 * (len(pattern) - len(trimmed)))
    rounded = _EXACT.quantize(number, Decimal(1).scaleb(-len(fraction)))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    before = before.lstrip("0").rjust(whole.count("0"), "0")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return f"{before}.{after}" if after else before


def _fill_mask(
    number: Decimal, tokens: list[str], places: list[int], shown: list[str], russian: bool
) -> None:
    """Spread digits, from the right, over a pattern with signs inside it: "000-00-00", "# ##0.00"."""
    figures = _figures(number, "".join(tokens[at] for at in places).replace(",", ""))
    whole, point, fraction = figures.partition(".")
    for at in reversed(places):
        width = len(whole) if at == places[0] else sum(map(tokens[at].partition(".")[0].count, _DIGITS))
        cut = max(len(whole) - width, 0)
        whole, shown[at] = whole[:cut], whole[cut:]
    shown[places[-1]] += _localised(point + fraction, russian)


def _date(serial: float, tokens: list[str], russian: bool, from_1904: bool) -> str:
    # Excel counts a 29 February 1900, which never was.
    epoch = datetime.fromisoformat(
        "1904-01-01" if from_1904 else "1899-12-30" if serial > 60 else "1899-12-31"
    )
    try:
        moment = epoch + timedelta(seconds=round(serial * 86_400))
    except OverflowError:
        return "#####"
    lowered = [token.lower() for token in tokens]
    if "[$-f800]" in lowered or "[$-x-sysdate]" in lowered:  # The country's long date.
        return format_datetime(
            moment, "d MMMM y 'г.'" if russian else "MMMM d, y", locale="ru" if russian else "en"
        )
    letters = "".join(token.lstrip("[")[:1] if token.strip("[]h") == "" else token[0] for token in lowered)
    parts = [letter for letter in letters if letter in _DATE_LETTERS]
    shown, seen = [], 0
    for token, lower in zip(tokens, lowered, strict=True):
        if lower in ("[h]", "[hh]"):
            shown.append(str(int(serial * 24)))
            seen += 1
        elif lower == "am/pm":
            shown.append("AM" if moment.hour < 12 else "PM")
        elif lower[0] in _DATE_LETTERS:
            is_minute = parts[max(seen - 1, 0) : seen] == ["h"] or parts[seen + 1 : seen + 2] == ["s"]
            field = _date_field(lower, is_minute, "am/pm" in lowered, "d" in parts)
            shown.append(format_datetime(moment, field, locale="ru" if russian else "en"))
            seen += 1
        else:
            shown.append(_literal(token))
    return " ".join("".join(shown).split())


def _date_field(token: str, is_minute: bool, has_am_pm: bool, has_day: bool) -> str:
    """Babel's name for a part of a date."""
    size = min(len(token), 4)
    month = "m" * min(size, 2) if is_minute else ("M" if has_day else "L") * size
    return {
        "y": "yyyy" if size > 2 else "yy",
        "m": month,
        "d": ("E" if size > 2 else "d") * size,
        "h": ("h" if has_am_pm else "H") * min(size, 2),
        "s": "s" * min(size, 2),
    }[token[0]]
