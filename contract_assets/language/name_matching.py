"""Fuzzy matching of names, which allows for typos, abbreviations, word order and the other alphabet."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum

from rapidfuzz.distance import DamerauLevenshtein, Prefix

from contract_assets.language import vocabulary
from contract_assets.language.names import Name, forms_differ, split_name
from contract_assets.language.transliteration import to_latin

_SHORT_FOR = vocabulary.meanings("names", "abbreviations")
_GENERIC = frozenset(vocabulary.words("names", "generic"))
_MOST_COMPARED = 50  # A word that more names share tells nothing about them.


class Likeness(IntEnum):
    DIFFERENT = 0
    RELATED = 1  # Worth showing, but most likely another legal person.
    SIMILAR = 2
    SAME_BUT_FORM_UNSTATED = 3
    SAME = 4


def closest(name: str, listed: Sequence[str]) -> tuple[Likeness, list[str]]:
    """The listed names that are most like this one, sorted, and how alike they are."""
    likeness = {other: _compare(split_name(name), split_name(other)) for other in listed}
    best = max(likeness.values(), default=Likeness.DIFFERENT)
    return best, sorted(other for other, level in likeness.items() if level == best != Likeness.DIFFERENT)


def near_duplicates(listed: Sequence[str], unlisted: Sequence[str]) -> dict[str, list[str]]:
    """For each name of a list, the other names that may be another spelling of it.

    Names that stand in one list were most likely meant as two, so they must be closer than a listed name
    and an `unlisted` one: words left out, or another legal form, are not enough.
    """
    parsed = {name: split_name(name) for name in (*listed, *unlisted)}
    in_list = set(listed)
    found: dict[str, list[str]] = {}
    for one, other in sorted(_pairs_to_compare(parsed)):
        first, second = parsed[one], parsed[other]
        likeness = max(_compare(first, second), _compare(second, first))
        if likeness is Likeness.DIFFERENT and _differ_by_a_typo(first, second):
            likeness = Likeness.SIMILAR
        if one in in_list and other in in_list:
            is_near = likeness > Likeness.RELATED and (
                len(first.words) == len(second.words) or likeness > Likeness.SIMILAR
            )
        else:
            is_near = likeness > Likeness.DIFFERENT
        for name, twin in ((one, other), (other, one)):
            if is_near and name in in_list:
                found.setdefault(name, []).append(twin)
    return found


def _pairs_to_compare(names: dict[str, Name]) -> set[tuple[str, str]]:
    """The names that share their rarest word, or all letters but one. Comparing all pairs takes too long."""
    index: dict[tuple[object, ...], list[str]] = defaultdict(list)
    wanted = {}
    for name, parsed in names.items():
        family, joined = (parsed.numbers, parsed.vehicle), "".join(parsed.words)[:80]
        latin = [_in_latin(w) for w in parsed.words if w not in _GENERIC]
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


def _differ_by_a_typo(one: Name, other: Name) -> bool:
    """Whether two names of eight letters or more differ by one typo at most."""
    first, second = "".join(one.words), "".join(other.words)
    return min(len(first), len(second)) >= 8 and DamerauLevenshtein.distance(first, second) <= 1


def _compare(written: Name, listed: Name) -> Likeness:
    if written.vehicle != listed.vehicle or not any(written):
        return Likeness.DIFFERENT
    same = "".join(written.words) == "".join(listed.words)
    if not same and not _similar(written.words, listed.words):
        return Likeness.DIFFERENT
    if written.numbers != listed.numbers:
        if written.numbers:
            return Likeness.DIFFERENT
        # "Alder Fund" may be short for any of the series; "Alder Fund, L.P." is a full name, of the first.
        return Likeness.RELATED if written.forms else Likeness.SIMILAR
    if forms_differ(written, listed):
        return Likeness.RELATED
    if not same:
        return Likeness.SIMILAR
    return Likeness.SAME if written.forms == listed.forms else Likeness.SAME_BUT_FORM_UNSTATED


def _similar(written: tuple[str, ...], listed: tuple[str, ...]) -> bool:
    """Whether the words differ only by order, typos, abbreviation, alphabet or words left out."""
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
    one, other = _in_latin(one), _in_latin(other)
    typos = 1 if min(len(one), len(other)) >= 5 else 0
    return one.rstrip("s") == other.rstrip("s") or DamerauLevenshtein.distance(one, other) <= typos


def _in_latin(word: str) -> str:
    return to_latin(_SHORT_FOR.get(word, word))
