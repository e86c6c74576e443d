"""Matches an investor's or a fund's name as written to the names of the register."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import DamerauLevenshtein, Prefix

from contract_assets.analysis.models import Mention
from contract_assets.language.patterns import lazy

# A legal form's spellings, once dots and case are gone. Longer forms come first.
_LEGAL_FORMS = {
    "llp": r"limited liability partnership|llp",
    "llc": r"limited liability company|llc|обществ\w+ с ограниченн\w+ ответственностью|ооо|ooo",
    "lp": r"(?:exempted )?limited partnership|lp",
    "scsp": r"societe en commandite speciale|scsp",
    "plc": r"public limited company|plc",
    "ltd": r"(?:(?:company|co) )?(?:limited|ltd)|лимитед|лтд",
    "inc": r"incorporated|inc|corporation|corp",
    "jsc": r"(?:(?:публичн|открыт|закрыт|непубличн)\w+ )?акционерн\w+ обществ\w+|[позн]?ао|[poc]?jsc",
    "зпиф": r"закрыт\w+ паев\w+ инвестиционн\w+ фонд\w*|зпиф",
    "ит": r"инвестиционн\w+ товариществ\w+|ит",
    "sarl": r"sa rl|sarl",
    "gmbh": r"gesellschaft mit beschrankter haftung|gmbh",
    **{form: form for form in ("scs", "sca", "slp", "sa", "ag", "kg", "bv", "nv", "cv", "pte", "pty", "spa")},
}
_LEGAL_FORM = lazy("|".join(rf"\b({spellings})\b" for spellings in _LEGAL_FORMS.values()))
_SHORT_FOR = {
    "intl": "international", "mgmt": "management", "natl": "national", "assn": "association",
    "dept": "department", "univ": "university", "ret": "retirement", "sys": "system", "ins": "insurance",
    "co": "company", "st": "saint", "fdn": "foundation", "opps": "opportunities", "hldgs": "holdings",
    "cap": "capital", "infra": "infrastructure", "inv": "investment",
}  # fmt: skip
_PENSION_FUND_RU = lazy(r"негосударственн\w+ пенсионн\w+ фонд\w*")
_NOISE = frozenset({"the", "of", "and", "for", "no", "и"})
_NUMERALS = {
    numeral: str(number)
    for series in (
        "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
        "one two three four five six seven eight nine ten",
    )
    for number, numeral in enumerate(series.split(), 1)
}
# Words that make a different vehicle of the same family.
_VEHICLE = lazy(
    r"parallel|feeder|master|offshore|onshore|coinvest\w*|aiv|blocker|annex|sidecar|continuation|overage"
    r"|executives?|affiliates?|gp|spv|carry|cayman|delaware|lux\w*|jersey|guernsey|us|eur?|euro|usd|te|qp"
    r"|параллельн\w+|фидер\w*|[a-zа-я]"
)
# Words that a short name may drop, and that name nobody by themselves.
_GENERIC = frozenset(
    "fund funds partners capital company trust trustee trustees board system plan scheme group holdings "  # noqa: SIM905
    "investment investments pension retirement foundation endowment state city фонд компания нпф".split()
)
TO_LATIN = str.maketrans(
    dict(zip("абвгдезиклмнопрстуфыэі", "abvgdeziklmnoprstufyei", strict=True))
    | {
        "ж": "zh",
        "х": "kh",
        "ц": "ts",
        "ч": "ch",
        "ш": "sh",
        "щ": "shch",
        "ю": "yu",
        "я": "ya",
        "ь": "",
        "ъ": "",
    }
)
_MOST_CANDIDATES = 5
_MOST_COMPARED = 50  # A word that more names share tells nothing about them.


class _Name(NamedTuple):
    words: tuple[str, ...]
    numbers: tuple[str, ...]
    vehicle: frozenset[str]
    forms: frozenset[str]


class _Likeness(IntEnum):
    DIFFERENT = 0
    RELATED = 1  # Worth showing, but most likely another legal person.
    SIMILAR = 2
    SAME_BUT_FORM_UNSTATED = 3
    SAME = 4


def resolve(mention: Mention, register: Sequence[str]) -> Mention:
    """The mention with its match and candidates. Two names that fit equally well are `ambiguous`."""
    written = _parse(mention.name)
    likeness = {name: _compare(written, _parse(name)) for name in register}
    best = max(likeness.values(), default=_Likeness.DIFFERENT)
    candidates = sorted(name for name, level in likeness.items() if level == best != _Likeness.DIFFERENT)
    match: Literal["exact", "probable", "ambiguous", "none"]
    if best <= _Likeness.RELATED:
        match = "none"
    elif len(candidates) > 1:
        match = "ambiguous"
    else:
        match = "probable" if best == _Likeness.SIMILAR else "exact"
    return mention.model_copy(update={"match": match, "candidates": tuple(candidates[:_MOST_CANDIDATES])})


def name_key(name: str) -> str:
    """A key that is equal for two spellings of one name, and differs between legal forms."""
    parsed = _parse(name)
    return "|".join(["".join(parsed.words), *parsed.numbers, *sorted(parsed.vehicle), *sorted(parsed.forms)])


def has_legal_form(name: str) -> bool:
    return bool(_parse(name).forms)


def near_duplicates(listed: Sequence[str], unlisted: Sequence[str]) -> dict[str, list[str]]:
    """For each name of a list, the other names that may be another spelling of it.

    Names that stand in one list were most likely meant as two, so they must be closer than a listed name
    and an `unlisted` one: words left out, or another legal form, are not enough.
    """
    parsed = {name: _parse(name) for name in (*listed, *unlisted)}
    in_list = set(listed)
    found: dict[str, list[str]] = {}
    for one, other in sorted(_pairs_to_compare(parsed)):
        first, second = parsed[one], parsed[other]
        likeness = max(_compare(first, second), _compare(second, first))
        if likeness is _Likeness.DIFFERENT and _differ_by_a_slip(first, second):
            likeness = _Likeness.SIMILAR
        if one in in_list and other in in_list:
            is_near = likeness > _Likeness.RELATED and (
                len(first.words) == len(second.words) or likeness > _Likeness.SIMILAR
            )
        else:
            is_near = likeness > _Likeness.DIFFERENT
        for name, twin in ((one, other), (other, one)):
            if is_near and name in in_list:
                found.setdefault(name, []).append(twin)
    return found


def _pairs_to_compare(names: dict[str, _Name]) -> set[tuple[str, str]]:
    """The names that share their rarest word, or all letters but one. Comparing all pairs takes too long."""
    index: dict[tuple[object, ...], list[str]] = defaultdict(list)
    wanted = {}
    for name, parsed in names.items():
        family, joined = (parsed.numbers, parsed.vehicle), "".join(parsed.words)[:80]
        latin = [_SHORT_FOR.get(w, w).translate(TO_LATIN) for w in parsed.words if w not in _GENERIC]
        words = [[(family, "start", word[:4]), (family, "end", word[-3:])] for word in latin]
        spellings = {joined[:at] + joined[at + 1 :] for at in range(len(joined) + 1)}
        whole = [(family, "whole", text) for text in spellings]
        acronym = [(family, "whole", "".join(word[0] for word in parsed.words))] if parsed.words[2:] else []
        for key in {*whole, *acronym, *(key for keys in words for key in keys)}:
            index[key].append(name)
        wanted[name] = (words, whole)
    pairs = set()
    for name, (words, whole) in wanted.items():
        rarest = min(words, key=lambda keys: sum(len(index[key]) for key in keys), default=[])
        for key in (*rarest, *whole):
            others = index[key][:_MOST_COMPARED]
            pairs |= {(min(name, other), max(name, other)) for other in others if other != name}
    return pairs


def _differ_by_a_slip(one: _Name, other: _Name) -> bool:
    """A slip in a short word counts too, if the rest of the name is the same."""
    first, second = "".join(one.words), "".join(other.words)
    return min(len(first), len(second)) >= 8 and DamerauLevenshtein.distance(first, second) <= 1


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.replace("№", " ").casefold())
    plain = "".join(char for char in letters if not unicodedata.combining(char))  # Also ё and й.
    plain = re.sub(r"(?<=\b\w)\. ?(?=\w\b)|['’`]", "", plain)  # "L. P." and "Teachers'"
    plain = re.sub(r"\bco[- ]invest", "coinvest", plain)
    return _PENSION_FUND_RU.sub("нпф", " ".join(re.findall(r"\d+|[^\W\d_]+", plain)))


@lru_cache(maxsize=20_000)
def _parse(name: str) -> _Name:
    plain = _plain(name)
    names_of_forms = list(_LEGAL_FORMS)
    forms = frozenset(names_of_forms[(found.lastindex or 1) - 1] for found in _LEGAL_FORM.finditer(plain))
    words, numbers, vehicle = [], [], set()
    for word in _LEGAL_FORM.sub(" ", plain).split() or plain.split():
        numeral = _NUMERALS.get(word.replace("і", "i").replace("х", "x"), word)
        if numeral.isdigit():
            numbers.append(numeral.lstrip("0"))
        elif word in _NOISE:
            continue
        elif _VEHICLE.fullmatch(word):
            vehicle.add(word[:3] if word.startswith(("lux", "coinvest")) else word[:6])
        else:
            words.append(word)
    return _Name(tuple(words), tuple(numbers), frozenset(vehicle), forms)


def _compare(written: _Name, listed: _Name) -> _Likeness:
    if written.vehicle != listed.vehicle or not any(written):
        return _Likeness.DIFFERENT
    same = "".join(written.words) == "".join(listed.words)
    if not same and not _similar(written.words, listed.words):
        return _Likeness.DIFFERENT
    if written.numbers != listed.numbers:
        if written.numbers:
            return _Likeness.DIFFERENT
        # "Alder Fund" may be short for any of the series; "Alder Fund, L.P." is a full name, of the first.
        return _Likeness.RELATED if written.forms else _Likeness.SIMILAR
    if written.forms and listed.forms and not written.forms & listed.forms:
        return _Likeness.RELATED
    if not same:
        return _Likeness.SIMILAR
    return _Likeness.SAME if written.forms == listed.forms else _Likeness.SAME_BUT_FORM_UNSTATED


def _similar(written: tuple[str, ...], listed: tuple[str, ...]) -> bool:
    """Whether the words differ only by order, slips, abbreviation, alphabet or words left out."""
    if _is_acronym(written, listed) or _is_acronym(listed, written):
        return True
    unmatched, extra, shared = list(listed), [], []
    for word in written:
        twin = word if word in unmatched else next((w for w in unmatched if _same_word(word, w)), None)
        if twin is None:
            extra.append(word)
        else:
            unmatched.remove(twin)
            shared.append(word)
    if _GENERIC.issuperset(shared):
        return False
    if extra:
        return not unmatched and _GENERIC.issuperset(extra)
    return _GENERIC.issuperset(unmatched) or not set(unmatched) & set(listed[: len(written)])


def _is_acronym(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    return len(short) == 1 and len(full) >= 3 and short[0] == "".join(word[0] for word in full)


def _same_word(one: str, other: str) -> bool:
    if not one.isascii() and not other.isascii():
        stem = Prefix.similarity(one, other)
        if stem >= 4 and max(len(one), len(other)) - stem <= 3:  # A Russian case ending.
            return True
    one, other = (_SHORT_FOR.get(word, word).translate(TO_LATIN) for word in (one, other))
    slips = 1 if min(len(one), len(other)) >= 5 else 0
    return one.rstrip("s") == other.rstrip("s") or DamerauLevenshtein.distance(one, other) <= slips
