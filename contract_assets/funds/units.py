"""The currencies and the words for thousands and millions in which commitments are stated."""

import re

# Narrower spellings come first: "C$" before "$", "бел. руб." before "руб.".
_SPELLINGS = {
    "CAD": r"ca?\$|canadian dollars?",
    "AUD": r"au?\$|australian dollars?",
    "SGD": r"sg?\$|singapore dollars?",
    "HKD": r"hk\$|hong kong dollars?",
    "USD": r"(?:u\.?s\.? ?)?(?:\$|dollars?)|united states dollars?|долл(?:ар[а-яё]{0,5}|\.)?(?: сша)?",
    "EUR": r"€|euros?|евро",
    "GBP": r"£|pounds?(?: sterling)?|sterling|фунт[а-яё]{0,5}(?: стерлингов)?",
    "BYN": r"бел(?:орусск[а-яё]{1,5}|\.)? ?руб(?:л[а-яё]{1,5}|\.)?",
    "RUB": r"₽|rur|ro?ubles?|(?:рос(?:сийск[а-яё]{1,5}|\.) ?)?руб(?:л[а-яё]{1,5}|\.)?|р\.",
    "CHF": r"swiss francs?",
    "JPY": r"yen",
    "CNY": r"rmb|yuan|юан[а-яё]{1,5}",
    "KZT": r"₸|тенге",
}
_CODES = (
    "AED|AMD|AUD|AZN|BHD|BRL|BYN|CAD|CHF|CLP|CNY|COP|CZK|DKK|EUR|GBP|GEL|HKD|HUF|IDR|ILS|INR|ISK|JPY|KGS|KRW"
    "|KWD|KZT|MXN|MYR|NGN|NOK|NZD|OMR|PLN|QAR|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|UAH|USD|UZS|ZAR"
)
_ENDING = r"(?:[аыуе]|о[вм]|а[хм]и?)?"
_SCALES = {
    10**9: rf"billions?|bln|bn|b|млрд\.?|миллиард{_ENDING}",
    10**6: rf"millions?|(?:mln|mio|mill?)s?\.?|mm|mn|m|млн\.?|миллион{_ENDING}|мільён(?:ы|аў|ах)?",
    10**3: r"thousands?|(?:thous|thsd|ths|tsd)\.?|k|тыс(?:яч(?:[аиеу]|ей|а[хм]и?)?|\.)?",
}
_LETTER = r"[^\W\d_]"

# Both are for patterns that ignore case.
CURRENCY = rf"(?:(?<!{_LETTER})(?:{_CODES}|{'|'.join(_SPELLINGS.values())})(?:(?<=[$€£₽])|(?!{_LETTER})))"
SCALE = rf"(?:(?:{'|'.join(_SCALES.values())})(?!{_LETTER}))"


def currency_code(written: str) -> str | None:
    """The ISO code of a currency's code, sign or name. A bare dollar is USD, and a bare rouble RUB."""
    if re.fullmatch(_CODES, written.upper()):
        return written.upper()
    return next((code for code, p in _SPELLINGS.items() if re.fullmatch(p, written, re.IGNORECASE)), None)


def may_stand_for(written: str, code: str) -> bool:
    """Whether a sign or name fits a code: "$" fits CAD as well as USD."""
    if written == "$":
        return code in ("USD", "CAD", "AUD", "SGD", "HKD", "NZD", "MXN")
    return currency_code(written) == code or (code == "BYN" and written.lower().startswith(("руб", "р.")))


def scale_of(word: str | None) -> int:
    return next((n for n, p in _SCALES.items() if word and re.fullmatch(p, word, re.IGNORECASE)), 1)
