"""Proposes names in English text: every stretch of capitalised words that could begin and end a name.

"Harrow, Finch and Sons Ltd" also gives "Harrow" and "Sons Ltd". The ranker decides where the name ends.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from contract_assets.language import vocabulary
from contract_assets.language.legal_forms import LATIN_ENDING, LATIN_PREFIX, form_of
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.roles import roles
from contract_assets.language.scan import Place, Scan
from contract_assets.prescreen.parties.mention import Mention

_MOST_WORDS = 11
_LONGEST_RUN = 40


def _listed(key: str) -> frozenset[str]:
    return frozenset(vocabulary.words("parties", key, "en"))


_ROLES = roles("customer", "provider", "other", "generic", "investor", "fund", "manager", languages=("en",))
_ROLE_WORDS = {word + ending for role in _ROLES for word in role.lower().split() for ending in ("", "s")} - {
    "limited"
}
_NEVER, _JOINING, _ADDRESS, _POSTS = map(_listed, ("never_in_names", "joining", "addresses", "posts"))
_INSTITUTIONS, _SHORTENED, _PLACES = map(_listed, ("institutions", "shortened", "places"))
_COMMON = _listed("seldom_in_names") | _ROLE_WORDS | _POSTS
_SPELT_OUT = ("corporation", "company")
_NO_NAME = _COMMON | _JOINING | _ADDRESS | _PLACES

_REST = r"[\w&'’*/+.!-]*"
_IN_LOWER_CASE = rf"[a-z][a-z0-9-]{{0,20}}+(?:(?:[A-Z]|\.com|\.net){_REST}|(?=, Inc\b))"  # "eOak", "oak.com"
_CAPITALISED = rf"[A-ZÀ-ÖØ-Þ0-9]{_REST}|{_IN_LOWER_CASE}"
_LOWER_FORM = r"(?:plc|inc|llc|ltd|sp\. z o\.o|[a-z](?:\.[a-z]){1,3}|(?<=[A-Z]{3} )corporation)\b\.?"
_ASIDE = r'\([A-Z][A-Za-z. ]{1,14}\)(?=,?\s\(?[A-Z])|["“][A-Z][\w -]{1,30}["”](?=\s[A-Z])'  # "Oak (US) Inc."
_JOINT = rf"(?: ?,\s?|(?<=\b[A-Z]) \. | -(?=[A-Z])|\s)(?:(?:{any_of(_JOINING)}|[&–+-])\s){{0,2}}"
_WORD = rf"{_LOWER_FORM}|{_CAPITALISED}"
_RUN = lazy(rf"(?<![\w'’.-])(?:{_CAPITALISED})(?:{_JOINT}(?:{_WORD}|{_ASIDE})){{0,{_LONGEST_RUN}}}")
_ANY_RUN = lazy(rf"\w{_REST}(?:{_JOINT}\w{_REST}){{0,{_LONGEST_RUN}}}")  # For a text with no capitals.
_TOKEN = lazy(rf'(?P<form>(?!& ){LATIN_ENDING}(?!\w))|\([^()]+\)|"[^"]+"|\w{_REST}')
# The legal form comes first where the name is translated from Russian: 'Joint Stock Company "Pine"'.
_FORM_FIRST = lazy(rf'\b{LATIN_PREFIX} "([^"]{{2,60}})"')
_DESCRIPTION = lazy(r"an? (?:\w+ ){1,4}(?:corporation|company|partnership)\b|individual")  # In capitals.
_PREFIX = lazy(rf"{LATIN_PREFIX}$")
_NOT_LETTERS = lazy(r"\W+")


class _Word(NamedTuple):
    start: int
    end: int
    plain: str  # Folded, without a closing full stop.
    is_form: bool


def find_names(scan: Scan, within: Place, is_set_off: Callable[[Place], bool]) -> Iterator[Mention]:
    """The stretches that may be names, with the features of their own words.

    A stretch with no legal form counts only if `is_set_off` holds for it.
    """
    runs = _ANY_RUN if scan.text[slice(*within)].islower() else _RUN
    for run in runs.finditer(scan.text, *within):
        if (plain := run[0].lower()) in _NEVER or plain in _NO_NAME or plain.isdigit():
            continue
        words: list[_Word] = []
        for token in _TOKEN.finditer(scan.folded, *run.span()):
            word = _Word(*token.span(), token[0].rstrip("."), bool(token["form"]))
            is_description = words and _DESCRIPTION.match(scan.folded, word.start)
            if word.plain in _NEVER or word.plain[1:-1] in _ROLE_WORDS or is_description:
                yield from _stretches(scan, words, is_set_off)
                words = []
            else:
                words.append(word)
        yield from _stretches(scan, words, is_set_off)
    if '"' in scan.folded[slice(*within)]:
        for name in _FORM_FIRST.finditer(scan.folded, *within):
            if scan.text[name.start()].isupper():
                core = _NOT_LETTERS.sub("", name[1])
                features = {"legal form": 1.0, "form before quotes": 1.0}
                yield Mention(scan.written(*name.span()), Place(*name.span()), core, features=features)


def _stretches(scan: Scan, words: list[_Word], is_set_off: Callable[[Place], bool]) -> Iterator[Mention]:
    if not _may_name(words) and not any(word.is_form or word.plain in _INSTITUTIONS for word in words):
        return
    joints = [_joint(scan, *pair) for pair in pairwise(words)]
    cuts = [0, *(at for at, joint in enumerate(joints, 1) if joint), len(words)]
    for index, first in enumerate(cuts[:-1]):
        if not _may_open(scan, words, first):
            continue
        for last in cuts[index + 1 :]:
            if last - first > _MOST_WORDS:
                break
            own = words[first:last]
            place = Place(own[0].start, _end_of(own[-1]))
            if (
                _may_close(own[-1])
                and _may_name(own)
                and (own[-1].is_form or _is_prefix(own[0]) or is_set_off(place))
            ):
                mention = _mention(scan, place, own, joints[first : last - 1])
                mention.features[f"cut before: {joints[first - 1] if first else 'nothing'}"] = 1
                mention.features[f"cut after: {joints[last - 1] if last < len(words) else 'nothing'}"] = 1
                yield mention


def _joint(scan: Scan, left: _Word, right: _Word) -> str:
    """Why a name could end between two words. Empty if it could not."""
    gap, written = scan.text[left.end : right.start], scan.text[left.start : left.end]
    if _is_prefix(right) and scan.text[right.end + 1 : right.end + 2].isupper():
        return "prefix"
    if _is_prefix(left) and gap == " ":
        return ""
    if right.is_form and not left.is_form:
        return "common word" if right.plain in _COMMON and "\n" in gap else ""
    if "and" in (left.plain, right.plain):
        return "and"
    if left.is_form and gap == " " and left.plain in ("co", "company", "partnership", "limited"):
        return "" if right.is_form else "common word"
    if left.plain in ("b", "c") and written.endswith(".") and len(right.plain) > 1:
        return "letter"
    if left.is_form and right.plain == "of":
        return "form and of"  # "Oak Corporation of America", but also "Oak Ltd of 5 Elm Road".
    if left.is_form:
        return "" if right.is_form and right.plain not in _COMMON else "legal form"
    if "\n" in gap:
        return "line break"
    if "," in gap:
        return "comma"
    if written.endswith(".") and not _is_shortened(left):
        return "full stop"
    if left.plain in _JOINING or right.plain in _JOINING or "-" in scan.folded[left.end : right.start]:
        return "small word"
    if right.plain[0] in '("' or left.plain[0] in '("':
        return "bracket"
    if left.plain in _COMMON or right.plain in _COMMON:
        return "common word"
    if left.plain[0].isdigit() or right.plain[0].isdigit():
        return "number"
    is_other_case = written.isupper() != scan.text[right.start : right.end].isupper()
    return "change of case" if is_other_case and min(len(left.plain), len(right.plain)) > 1 else ""


def _is_shortened(word: _Word) -> bool:
    return len(word.plain) == 1 or word.plain in _SHORTENED or word.plain[-2:-1] == "."


def _may_name(words: list[_Word]) -> bool:
    """Whether the words are more than a role or a place. "Bank of America" is."""
    has_form = len(words) > 1 and words[-1].is_form and words[-1].plain not in _COMMON
    return (
        has_form or any(map(_is_distinctive, words)) or (len(words) > 2 and words[0].plain in _INSTITUTIONS)
    )


def _is_distinctive(word: _Word) -> bool:
    return not word.is_form and word.plain not in _NO_NAME and len(word.plain) > 1 and not _is_number(word)


def _is_prefix(word: _Word) -> bool:
    return word.is_form and word.plain not in ("llc", "ltd") and bool(_PREFIX.match(word.plain))


def _is_number(word: _Word) -> bool:
    return word.plain[0].isdigit() and not word.plain[-1].isalpha()


def _may_open(scan: Scan, words: list[_Word], at: int) -> bool:
    word = words[at]
    if word.plain.isdigit() and scan.text[word.end - 1] == ".":
        return False
    if word.plain == "the":
        return scan.text[word.start] == "T"
    return (
        word.plain not in _JOINING
        and word.plain[0] not in '("'
        and not (word.is_form and at and not _is_prefix(word))
    )


def _may_close(last: _Word) -> bool:
    return last.plain not in _JOINING and last.plain[0] not in '("'


def _end_of(last: _Word) -> int:
    """Where a name ends. The sentence's full stop is no part of "GmbH"."""
    return last.end if _is_shortened(last) else last.start + len(last.plain)


def _mention(scan: Scan, place: Place, words: list[_Word], joints: list[str]) -> Mention:
    last, plain = words[-1], [word.plain for word in words]
    name = scan.written(*place)
    features: dict[str, float] = {
        "legal form": last.is_form or _is_prefix(words[0]),
        "institution": not last.is_form and not _INSTITUTIONS.isdisjoint(plain),
        "like a person": not last.is_form and _is_like_a_person(plain, joints),
        "middle initial": len(words) in (3, 4) and len(plain[1]) == 1 and not last.is_form,
        "one word": len(words) == 1,
        "many words": max(len(words) - 5, 0),
        "capitals": name.isupper(),
        "address word": not _ADDRESS.isdisjoint(plain),
        "post": not _POSTS.isdisjoint(plain),
        "opens with a common word": plain[0] in _COMMON,
        "ends with a common word": plain[-1] in _COMMON and not last.is_form,
        "ends with a place": plain[-1] in _PLACES,
        "opens with a letter": len(plain[0]) == 1,
        "opens with a number": _is_number(words[0]),
        "ends with a number": _is_number(last),
    }
    features = {feature: amount for feature, amount in features.items() if amount}
    for joint in filter(None, joints):
        features[f"holds: {joint}"] = 1
    if "form and of" in joints and plain[joints.index("form and of")] in _SPELT_OUT and "," not in name:
        features["goes on after its form"] = 1
    if "legal form" in joints and (last.plain == "division" or _is_a_trade(words[-2:])):
        features["names a division"] = 1
    if last.is_form and any(joint == "legal form" for joint in joints):
        features["holds two legal forms"] = 1
    if any(word.is_form and following.plain == "and" for word, following in pairwise(words)):
        features["holds two names"] = 1
    own = (word.plain for word in words if not word.is_form and word.plain not in _JOINING)
    form = form_of(last.plain) if last.is_form and last.plain not in ("co", "company") else ""
    return Mention(name, place, _NOT_LETTERS.sub("", "".join(own)), form, features)


def _is_a_trade(words: list[_Word]) -> bool:
    """As at the end of "Oak Corporation, Solutions"."""
    return words[0].is_form and words[1].plain in _INSTITUTIONS


def _is_like_a_person(plain: list[str], joints: list[str]) -> bool:
    is_plain = not any(word in _NO_NAME or word in _INSTITUTIONS or word[0].isdigit() for word in plain)
    return is_plain and 2 <= len(plain) <= 4 and "line break" not in joints
