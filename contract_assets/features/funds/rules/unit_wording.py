"""Finds the words by which a title, header or note states the unit of amounts, as in "USD millions"."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA

from contract_assets.language.currencies import CODES, CURRENCY
from contract_assets.language.folding import fold_marks
from contract_assets.language.numerals import LETTER_SCALES, SCALE, SCALE_WITH_STOP, scale_of
from contract_assets.language.patterns import any_of, lazy

_LONGEST_TEXT = 2000
_LETTER = r"[^\W\d_]"

# Sums of money that a register may list beside the commitments.
OTHER_MEASURE = lazy(
    r"\b(?:nav|aum|assets?|net|fees?|distribut\w+|(?:un)?(?:called|drawn|funded|paid)|calls?|drawdowns?"
    r"|contribut\w+|remaining|outstanding|balance|valuation|revenue|target|minimum|maximum|hard cap|fund size"
    r"|сча|актив\w*|(?:не)?(?:оплач|внес[её]н|исполнен|выбран)\w*|остат\w+|выплат\w*|комисси\w+"
    r"|вознагражден\w+|целев\w+|минимальн\w+|максимальн\w+|(?:размер|объ[её]м) фонда)\b",
    re.IGNORECASE,
)
# Words that limit or deny a unit: "not in thousands", "rounded to millions".
_RESERVATION = lazy(
    r"\b(?:not|no longer|round\w+|nearest|previous\w*|former\w*|some|only|except(?! (?:where|as|per))"
    r"|не(?! указано)|округл\w+|точностью|ранее|только|кроме)\b",
    re.IGNORECASE,
)

# "'000", "$000s", "x 1,000", "in 1 000 000"
_ZEROS = r"(?<![\d.,/-])(?<!\d[ '])'?000(?:[ ,.']?000){0,2}(?:'?s)?(?![\w]|[ ,.]\d)"
_MULTIPLIER = (
    r"(?:(?<!\w)[xх×] ?|(?<=\bin )|(?<=\bв )|(?<=\bunit: )|(?<=\bunits: )|(?<=\bизм\.: )|(?<=\(|[$€£])"
    r"(?=1[ ,.']?000(?:'?s|\))))1(?:[ ,.']?000){1,3}(?:'?s)?(?!\w|[ ,.]\d)"
)
_SIZE = lazy(rf"{_MULTIPLIER}|{_ZEROS}|(?<!{_LETTER}){SCALE_WITH_STOP}", re.IGNORECASE)
_PHRASE = lazy(
    rf"(?:(?P<before>{CURRENCY}) ?(?:in |в )?)?(?P<size>{_SIZE.pattern})"
    rf"(?: ?(?:of )?(?P<after>{CURRENCY}))?|(?P<alone>{CURRENCY})",
    re.IGNORECASE,
)
# Spellings that run the scale and the currency together, with their long forms.
_GLUED_SCALE = any_of([*LETTER_SCALES, "mln"])
_CONTRACTIONS = (
    (lazy(rf"(?:(?<=[$€£])|(?<=\b(?:{CODES}) ))м\b|\bм(?= ?(?:{CODES}|[$€£]))", re.IGNORECASE), "m"),
    (lazy(rf"(?:(?<=[$€£])|(?<=\b(?:{CODES}) ))к\b|^к(?= ?(?:{CODES}|[$€£]))", re.IGNORECASE), "k"),
    (lazy(rf"\b({_GLUED_SCALE})([$€£₽])", re.IGNORECASE), r"\2\1"),
    (lazy(rf"\b({CODES})({_GLUED_SCALE})\b", re.IGNORECASE), r"\1 \2"),
    (lazy(rf"\b(?!{SCALE})({_GLUED_SCALE})({CODES})\b", re.IGNORECASE), r"\2 \1"),
    (lazy(rf"\bT({CODES}|€)(?!\w)"), r"\1 thousands"),
    (lazy(r"\bт\. ?(?:р|руб)\b\.?", re.IGNORECASE), "тыс. руб."),
    (lazy(r"\b((?:тыс|млн|млрд)\.?)(руб|р\.|долл|евро|бел|USD|EUR)", re.IGNORECASE), r"\1 \2"),
)
# Scales so short that they may instead be initials, class letters or abbreviations.
_SHORT = lazy(rf"{any_of(LETTER_SCALES)}|mill?|mio|000", re.IGNORECASE)
_SINGULAR = lazy(r"thousand|million|billion|тысяча|миллион|миллиард", re.IGNORECASE)
_SUPPORTED = (10**3, 10**6, 10**9)
_UNSUPPORTED = lazy(
    r"\b(?:lakhs?|lacs|crores?|hundreds|tens of|trillions|cents|pence|трлн|сотнях|десятках|копейках|коп)\b",
    re.IGNORECASE,
)
# "in units of $1,000", "1 = 1 million": a sum that may be the unit.
_SUM_AS_UNIT = lazy(
    rf"(?:\b(?:units?(?: of)?|scale|изм\w{{0,9}}\.?|multipl\w{{1,4}} (?:by|of)|умнож\w{{1,6}} на|in|в)|=|\*)"
    rf":? ?(?:{CURRENCY} ?)?1(?:(?:[ ,.']?000){{1,3}}(?![\d]|[ ,.]\d)| ?{SCALE_WITH_STOP})|\b1[ ,]?000'?s\b",
    re.IGNORECASE,
)
# A scale as a power, a ratio or a lone sum: "10^6", "1e3", "1:1000", "USD 1000". These are refused, not read.
_FORMULA = lazy(
    r"\b[xх]?10 ?(?:\^|\*\*? ?[369]\b)|\b[xх]?10?e\+?0?[369]\b|(?<![\d.,/])1 ?[:/] ?1(?:[ ,.']?000)+\b"
    rf"|^{CURRENCY} ?1(?:[ ,.']?000)+$",
    re.IGNORECASE,
)
# In the header of the amounts these are almost surely a scale, though not one that can be read safely.
_ODD_SCALE = lazy(r"\b1[ ,.']?000\b|\b1e\d|\b10[369]\b|10\*|\([мкт]\.?\)", re.IGNORECASE)
_SCALE_WORDS = ("thousands", "millions", "billions", "тысячах", "миллионах", "миллиардах")

# The text just before a unit's words, which shows whether they are a unit.
_FIGURE = lazy(r"\d ?$")
_DATE = lazy(r"(?:(?<![\d$€£,.])(?:19|20)\d\d|\d[./-]\d\d?[./-]\d{2,4}) $")
_CLASS = lazy(
    r"\b(?:class|series|tranche|schedule|annex|appendix|exhibit|part|form|fund|feeder|класс\w*|сери\w+) $",
    re.IGNORECASE,
)
# "Share class: USD M": a class word earlier in the phrase, with no word for the amounts since.
_IN_CLASS_NAME = lazy(
    r"\b(?:class(?:es)?|series|tranches?|shares?|клас\w*|сери[яийю]|транш\w*|акци\w+|па[ий])\b"
    r"(?:(?!commit|amount|сумм|обязательств)[^)])*(?<!\bin )(?<!\bв )$",
    re.IGNORECASE,
)
_OPENING = lazy(r"(?:^|[,;:(\[|*/]|[.)] | - ?) ?$")
_PREPOSITION = lazy(r"\b(?:in|в) $", re.IGNORECASE)
_AMOUNTS = lazy(
    r"\b(?:commit\w+|amounts?|figures|values|sums?|units?|сумм\w+|обязательств\w*|изм\w*)\W{1,4}$",
    re.IGNORECASE,
)
# The text just after a unit's words, if they end a phrase.
_CLOSING = lazy(
    r" ?(?:$|[,;:)\]|*(]|\.(?!\w)|- )| (?:unless|except|omitted|as (?:of|at)|если|по состоянию|на \d)",
    re.IGNORECASE,
)
_EXCEPTIONS = lazy(r"\b(?:unless|except|если)\b", re.IGNORECASE)


class Unit(NamedTuple):
    scale: int = 1
    currency: str | None = None  # As written.


class Mention(NamedTuple):
    """A place in a text that states a unit, or might."""

    unit: Unit
    plain: bool  # False if the words can be read in another way.
    for_every_row: bool = True  # False for "Currency: USD", which a row's own currency may overrule.


def unit_named(text: str) -> Unit | None:
    """The unit, if the text is a unit and nothing else."""
    bare = re.sub(r"^(?:in|в) ", "", normalised(text).strip("()[] "), flags=re.IGNORECASE)
    found = _PHRASE.fullmatch(bare) or _PHRASE.fullmatch(bare.rstrip("."))
    return _unit_of(found) if found else None


def mentions_in(text: str, *, is_header: bool = False) -> Iterator[Mention]:
    """The units in a text. Sums ("a $500 million fund") and names ("Class B", "M&R") are left out.

    `is_header` marks the header of the amounts, where even a lone "m" is a unit.
    """
    text = normalised(text)
    is_reserved = bool(_RESERVATION.search(text) or OTHER_MEASURE.search(text))
    is_misspelt = any(map(_is_misspelt_scale, re.findall(rf"{_LETTER}+", text)))
    if is_misspelt or _UNSUPPORTED.search(text) or _FORMULA.search(text):
        yield Mention(Unit(), plain=False)
    may_be_scale = _SUM_AS_UNIT.search(text) or (is_header and _ODD_SCALE.search(text))
    if may_be_scale and not re.search(_MULTIPLIER, text, re.IGNORECASE):
        yield Mention(Unit(), plain=False)
    for found in _PHRASE.finditer(text):
        before, after = text[max(found.start() - 40, 0) : found.start()], text[found.end() :]
        unit = _unit_of(found)
        is_introduced = bool(_PREPOSITION.search(before) or _OPENING.search(before))
        is_closed = bool(_CLOSING.match(after))
        if found["alone"]:
            is_firm = before.endswith("(") or bool(_PREPOSITION.search(before))
            is_name = found[0].istitle() and not is_firm and not before.endswith(": ")  # "Elm, Sterling"
            if is_header or (is_introduced and is_closed and not is_reserved and not is_name):
                yield Mention(unit, True, is_header or (is_firm and not _EXCEPTIONS.search(text)))
        elif not _is_sum_or_name(found, before, after, is_header):
            size, is_short = found["size"], bool(_SHORT.fullmatch(found["size"]))
            if len(size) == 1 and _IN_CLASS_NAME.search(before):
                is_clear = False
            elif not is_short or size == "000":
                is_clear = is_introduced or bool(unit.currency or _AMOUNTS.search(before))
            elif unit.currency:
                is_clear = is_introduced or size != "B"
            else:
                is_clear = is_header and size.lower() != "b"
            is_clear = (is_clear or (is_header and not is_short)) and unit.scale in _SUPPORTED
            yield Mention(unit, plain=is_clear and is_closed and not is_reserved)


def states_scale(text: str) -> bool:
    """Whether a text surely speaks of a scale, such as "in thousands" or "1:1000"."""
    is_plain = any(mention.plain and mention.unit.scale > 1 for mention in mentions_in(text))
    return is_plain or bool(_FORMULA.search(normalised(text)))


def normalised(text: str) -> str:
    """The text with plain quotes, dashes and spaces, and with contractions such as "USDm" spelt out."""
    with_powers = re.sub(r"(?<![\d.,/])10(?=[³⁶⁹])", "10^", text[:_LONGEST_TEXT])
    without_marks = re.sub(r"[¹²³⁴⁵†‡]", "*", with_powers)
    spaced_dashes = re.sub(r" ?[–—] ?", " - ", without_marks)  # A dash parts phrases, and a hyphen joins.
    text = fold_marks(unicodedata.normalize("NFKC", spaced_dashes).replace("_", " "))
    for contraction, long_form in _CONTRACTIONS:
        text = contraction.sub(long_form, text)
    return text


def _unit_of(found: re.Match[str]) -> Unit:
    size = found["size"] or ""
    scale = 10 ** size.count("0") if "0" in size else scale_of(size)
    return Unit(scale, found["before"] or found["after"] or found["alone"])


def _is_misspelt_scale(word: str) -> bool:
    return (
        len(word) > 6
        and not _SIZE.fullmatch(word)
        and any(word[0].lower() == s[0] and OSA.distance(word.lower(), s) == 1 for s in _SCALE_WORDS)
    )


def _is_sum_or_name(found: re.Match[str], before: str, after: str, is_header: bool) -> bool:
    size, has_currency = found["size"], bool(found["before"] or found["after"])
    follows_figure = not found["before"] and _FIGURE.search(before) and not _DATE.search(before)
    if follows_figure and size.lower() not in _SCALE_WORDS:
        return True
    if _SINGULAR.fullmatch(size) and not has_currency:  # "Thousand Oaks", «Миллион»
        return before.endswith('"') or bool(size.istitle() and re.match(r" [A-ZА-Я]", after))
    if not _SHORT.fullmatch(size):
        return False
    if re.match(r"[-&/.]\w| &", after) or (not found["before"] and re.search(r"\w[-&/.]$|& $|\d\($", before)):
        return True  # "K-1", "M&R", "401(k)", "DD/MM/YYYY"
    if len(size) == 1 and size.isupper() and not found["before"] and _CLASS.search(before):
        return True
    if has_currency:
        return False
    if not _CLOSING.match(after):
        return True
    is_announced = _PREPOSITION.search(before) or _AMOUNTS.search(before)
    return not (is_header or is_announced or (size != "b" and not size.isupper() and _OPENING.search(before)))
