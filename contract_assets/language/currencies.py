"""The names, signs and codes of currencies, and which rouble a text means.

The wordings are in vocabulary/*/currencies.yaml.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold_letters
from contract_assets.language.patterns import any_of
from contract_assets.language.scan import Scan, Wording

ROUBLE = "rouble"  # A rouble that may be Russian or Belarusian. The rest of the text decides which.
UNIT = "unit"  # A conventional unit («у.е.»), whose worth the contract defines.
_DOLLARS = ("USD", "CAD", "AUD", "SGD", "HKD", "NZD", "MXN", "TWD")
_LETTER = r"[^\W\d_]"
# The vocabulary's notation, and the letters that folding changes, as parts of a pattern.
_NOTATION = {
    ". ": r"\.? ?", ".": r"(?:\. ?)?", " $": r" ?\$", "$": r"\$", "*": f"{_LETTER}{{0,3}}",
    "ё": "[её]", "і": "[иі]", "ў": "[уў]",
}  # fmt: skip


def _wordings(key: str, *languages: str) -> dict[str, str]:
    """Each wording of a list with its currency. One with alternatives ("a/b c") becomes several."""
    return {
        " ".join(words): code
        for wording, code in vocabulary.meanings("currencies", key, *languages).items()
        for words in product(*(word.split("/") for word in wording.lower().split()))
    }


@lru_cache(maxsize=1024)
def _pattern(wording: str) -> str:
    stem = wording.removesuffix(".")
    body = re.sub(r"\. | \$|.", lambda part: _NOTATION.get(part[0]) or re.escape(part[0]), stem)
    return body if stem == wording else rf"{body}\.?"


def _any_wording(wordings: Iterable[str]) -> str:
    """A pattern for these wordings, longest first, that neither starts nor ends inside a word."""
    longest_first = sorted(wordings, key=lambda wording: (-len(wording), wording))
    choice = "|".join(map(_pattern, longest_first))
    initials = re.escape(
        "".join(sorted({wording[0] for wording in longest_first}))
    )  # Rejects most text fast.
    edge = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    return rf"(?:(?=[{initials}]){edge}(?:{choice}){edge})"


def _stems(wordings: Iterable[str]) -> str:
    """A pattern that quickly finds candidates for currency names, by one key word of each wording."""
    phrases = [[word.rstrip("*.") for word in wording.split()] for wording in wordings]
    single = {words[0] for words in phrases if len(words) == 1}
    stems = {next((word for word in words if word in single), words[0]) for words in phrases}
    stems = {stem for stem in stems if len(stem) > 2 and stem.isalpha()}
    stems = {fold_letters(stem) for stem in stems if not stem.startswith(tuple(stems - {stem}))}
    first, second = (
        "".join(sorted({stem[at] for stem in stems})) for at in (0, 1)
    )  # Rejects most text fast.
    return f"(?=[{first}][{second}]){any_of(stems)}"


_NAMES = {language: _wordings("names", language) for language in vocabulary.LANGUAGES}
_SIGNS = _wordings("signs") | {code.lower(): code for code in vocabulary.words("currencies", "codes")}
_AMBIGUOUS = _wordings("ambiguous")
_CODES = _wordings("names") | _SIGNS | _AMBIGUOUS

# In prose a lone «р» needs punctuation after it, and «р./с» is a bank account.
_NOT_A_ROUBLE = r"(?!р(?:\./|[^\w.,](?!\()|\d|$))"
SIGN = _any_wording(_SIGNS)
NAME = Wording(
    SIGN,
    frame=f"{_NOT_A_ROUBLE}...",
    **{language: _any_wording(names) for language, names in _NAMES.items()},
)
# Any currency where one is expected, as in a register. Ignore case unless the text is folded.
CURRENCY = _any_wording(wording for wording, code in _CODES.items() if code != UNIT)
CODES = any_of(sign.upper() for sign in _SIGNS if len(sign) == 3 and sign.isalpha())
CENTS = _any_wording(vocabulary.words("currencies", "cents"))
# How the names begin and the signs end. The slow patterns run only beside these.
SIGN_ENDINGS = {sign[-1] if sign[-1] == "$" else end for sign in _SIGNS for end in (sign, sign.rstrip("."))}
OPENINGS = {fold_letters(re.split(r"[*. ]", wording)[0][:3]) for wording in _CODES}
_STEMS = {"common": _stems(_wordings("signs"))} | {key: _stems(names) for key, names in _NAMES.items()}
_STEM = Wording(**_STEMS, frame="[ -@\\[|](...)")  # After a space, a digit or punctuation.
_STEM_AFTER_SPACE = Wording(**_STEMS, frame=" ...")  # One fixed first character makes the search much faster.

_ROUBLE_CLUES = [
    {fold_letters(clue.lower()): code for clue, code in vocabulary.meanings("currencies", key).items()}
    for key in ("rouble_names", "rouble_countries")
]
_UNIT_WORTH = Wording(
    r"(?:у\. ?е\b|условн\w+ единиц).{0,60}?(?:равн|=|эквивалент|соответств|составля|понима)"
)


@lru_cache(maxsize=256)
def code_of(name: str) -> str | None:
    """The ISO 4217 code for a wording in the vocabulary, or `ROUBLE` or `UNIT`. None for other text."""
    name = name.lower()
    if name in _CODES:
        return _CODES[name]
    alike = (wording for wording in _CODES if wording[0] == name[:1])
    return next((_CODES[wording] for wording in alike if re.fullmatch(_pattern(wording), name)), None)


def currency_code(written: str) -> str | None:
    """The ISO 4217 code for a code, sign or name with no text around it. A bare rouble is RUB."""
    written = " ".join(written.split())
    if code := code_of(written) or code_of(written.rstrip(".")):
        return {ROUBLE: "RUB", UNIT: None}.get(code, code)
    if not re.fullmatch("[A-Za-z]{3}", written):
        return None
    from babel.numbers import is_currency

    return written.upper() if is_currency(written.upper()) else None


def parse_currency(typed: str) -> str:
    """The ISO 4217 code for what a person typed: "usd", "€", «бел. руб.». Raises ValueError."""
    if code := currency_code(typed):
        return code
    raise ValueError(f"Not a currency: {typed}")


def may_stand_for(written: str, code: str) -> bool:
    """Whether a sign or name fits a code: "$" fits CAD as well as USD, and «руб.» fits BYN."""
    if written == "$":
        return code in _DOLLARS
    return currency_code(written) == code or (code == "BYN" and code_of(written) == ROUBLE)


def stem_offsets(scan: Scan) -> list[int]:
    """The offsets of words that may be currency names. `name_at` checks each candidate."""
    spaced = scan.folded.replace(".", " ").replace("-", " ")  # «бел.руб.», "ten-dollar"
    return [stem.start() + 1 for stem in _STEM_AFTER_SPACE.pattern(scan.languages).finditer(spaced)]


def names_within(scan: Scan, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
    """The currencies named in words or by a common code, with or without a sum."""
    for stem in scan.every(_STEM, start - 1, len(scan.folded) if end is None else end):
        if name := name_at(scan, stem.start(1)):
            yield name


def name_at(scan: Scan, offset: int) -> re.Match[str] | None:
    """The whole name around a stem: «белорусских рублей» around «руб»."""
    for name in scan.every(NAME, offset - 16, offset + 40):
        if name.end() > offset:
            return name if name.start() <= offset else None
    return None


def meant_by(scan: Scan, name: str) -> str | None:
    """The ISO 4217 code that a name stands for in this text."""
    code = code_of(name)
    return home_rouble(scan) if code == ROUBLE else unit_currency(scan) if code == UNIT else code


def home_rouble(scan: Scan) -> str:
    """What a bare «рублей» means: the rouble that the text names elsewhere, else that of its country."""
    for clues in _ROUBLE_CLUES:
        lead = sum(scan.folded.count(clue) * (1 if code == "BYN" else -1) for clue, code in clues.items())
        if lead:
            return "BYN" if lead > 0 else "RUB"
    return "BYN" if scan.language == "be" else "RUB"


def unit_currency(scan: Scan) -> str | None:
    """The currency in which the text defines its «у.е.»."""
    for worth in scan.every(_UNIT_WORTH, 0, len(scan.folded)):
        name = scan.search(NAME, worth.end(), worth.end() + 80)
        if name and (code := code_of(name[0])) not in (UNIT, ROUBLE):
            return code
    return None
