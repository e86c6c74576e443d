"""Names of companies, funds and people: what a name consists of, and when two spellings are one party.

Names with different legal forms are different parties. A name without a form may be either of them.
The words are in `vocabulary/*/names.yaml`.
"""

from functools import lru_cache
from typing import NamedTuple

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold, fold_letters
from contract_assets.language.legal_forms import plain_words, split_forms
from contract_assets.language.patterns import lazy

_IGNORED = frozenset(vocabulary.words("names", "ignored"))
_OPTIONAL = frozenset(vocabulary.words("names", "optional"))
_NUMBERS = {
    numeral: str(number)
    for series in ("roman_numbers", "spelt_numbers")
    for number, numeral in enumerate(vocabulary.words("names", series), 1)
}
# A single letter marks a vehicle too: "Fund III-A".
_VEHICLE = lazy("|".join(vocabulary.words("names", "vehicles")).replace("*", r"\w*") + "|[a-zа-я]")
_CO_INVEST = lazy(r"\bco invest")
_PENSION_FUND = lazy(r"негосударственн\w+ пенсионн\w+ фонд\w*")
# «Иванов И. П.» has initials and no legal form. Before quotes, «А.О. "Вектор"», the letters are a form.
_INITIALS = lazy(r"(?i)(?<![\w.])(?<!\b\w\. )([а-яё]\. ?[а-яё])\b(?!\.? ?(?:\w\b|[«\"“]))")
_QUOTED = lazy(r'"([^"]{2,})')
_IN_OUTER_QUOTES = lazy(r'"(.+)"')
_PROMPT = r"(?:полное )?наименование|название\W*$|место для ввода|введите |укажите |enter |insert "
_GAP = r"_{2}|\.{4}|\*{3}|…|^\W*$|[\[{<]|\b[xх]{4,}\b"
_BLANK = lazy(rf'{_GAP}|\bф\.? ?и\.? ?о\b|имя,? отчество|(?:^\W?|")(?:{_PROMPT})')


class Name(NamedTuple):
    """A name split for comparing. The examples are from "Alder Feeder Fund III, L.P."."""

    words: tuple[str, ...]  # "alder", "fund"
    numbers: tuple[str, ...]  # "3"
    vehicle: frozenset[str]  # Which of a fund's entities it is: "feeder".
    forms: frozenset[str]  # Its legal forms.


@lru_cache(maxsize=20_000)
def split_name(name: str) -> Name:
    """The parts of a name, whatever its case, accents and punctuation."""
    rest, forms = _without_forms(name)
    words, numbers, vehicle = [], [], set()
    for word in rest or plain_words(name).split():
        number = _NUMBERS.get(word.replace("і", "i").replace("х", "x"), word)  # ІХ typed in Cyrillic.
        if number.isdigit():
            numbers.append(number.lstrip("0"))
        elif word in _IGNORED:
            continue
        elif _VEHICLE.fullmatch(word):
            vehicle.add(word[:3] if word.startswith(("lux", "coinvest")) else word[:6])
        else:
            words.append(fold_letters(word))
    return Name(tuple(words), tuple(numbers), frozenset(vehicle), forms)


def name_key(name: str) -> str:
    """A key that is equal for two spellings of one name, and differs between legal forms."""
    parts = split_name(name)
    return "|".join(["".join(parts.words), *parts.numbers, *sorted(parts.vehicle), *sorted(parts.forms)])


def has_legal_form(name: str) -> bool:
    return bool(split_name(name).forms)


def forms_differ(one: Name, other: Name) -> bool:
    """Whether both names state a legal form, and not the same one."""
    return bool(one.forms and other.forms and not one.forms & other.forms)


def may_be_one_party(one: str, other: str) -> bool:
    """Whether two names agree, allowing for a missing legal form, a quoted part alone, or initials."""
    return bool(_short_names(one) & _short_names(other)) and not forms_differ(*map(split_name, (one, other)))


def is_blank(folded: str) -> bool:
    """Whether a template has a gap or a prompt here, in place of a name."""
    return bool(_BLANK.search(folded))


def distinctive_part(folded: str) -> str:
    """The part of a name that later mentions repeat: the innermost quoted words, or the surname."""
    if quoted := _QUOTED.findall(folded):
        return str(quoted[-1].strip())
    words = folded.split()
    return words[-3] if len(words) >= 3 and not folded.isascii() else folded


def _without_forms(name: str) -> tuple[list[str], frozenset[str]]:
    """A name's plain words apart from its legal forms, and those forms."""
    words: list[str] = []
    forms: frozenset[str] = frozenset()
    for index, piece in enumerate(_INITIALS.split(name)):
        plain = _PENSION_FUND.sub("нпф", _CO_INVEST.sub("coinvest", plain_words(piece)))
        rest, stated = (plain, frozenset()) if index % 2 else split_forms(plain)  # Odd pieces are initials.
        words += rest.split()
        forms |= stated
    return words, forms


def _short_names(name: str) -> set[str]:
    """The name without its legal form, its quoted part, and a person's surname with initials."""
    folded = fold(name).text
    words = [word for word in _without_forms(name)[0] if word not in _OPTIONAL]
    short = {"".join(words)}
    if quoted := _IN_OUTER_QUOTES.search(folded):
        short |= {plain_words(quoted[1]), plain_words(quoted[1].rpartition('"')[2])}
    elif len(words) == 3 and not folded.isascii():
        short.add(words[0] + words[1][0] + words[2][0])
    return {fold_letters(each).replace(" ", "") for each in short} - {""}
