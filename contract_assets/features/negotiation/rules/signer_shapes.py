"""The people whom a Russian text names, each with the position beside the name, found by their shape."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.features.negotiation.rules.signer_cases import OF_MEN, OF_WOMEN, signer_of
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PATRONYMIC, in_nominative
from contract_assets.language.roles import is_role

# The nouns that head a position: by their endings in the nominative, their stems.
_POSTS = {
    "": r"[а-я-]{0,12}(?:директор|дырэктар|ректор|президент)|начальник|менеджер|инженер|врач|партн[её]р",
    "ь": "руководител|заместител|председател|представител",
    "а": "глав",
    "ий": "управляющ|заведующ",
}
_CASE = r"(?:[аяьуюы]|[ое]м|ий|его|им|ая|[ео]й)?"
_POST = rf"(?i:(?:{'|'.join(_POSTS.values())}){_CASE})\b"
_ACTING = r"(?i:и\. ?о\.|врио|исполняющ\w+ обязанности) "
_GRADE = r"(?i:[а-я]{3,20}(?:[ыи][йм]|[ое]го|[ое]му)|ген\.|зам\.) ?"
_POSITION = lazy(
    rf"(?<![\w-])(?P<acting>{_ACTING})?(?P<grades>(?:{_GRADE}){{0,3}})(?P<post>{_POST})"
    r"(?P<rest>(?: (?!г-|господ|госпож|действ|на основ|подпис|котор)[а-яё-]+\b){0,7})"
)
_GRADE_ENDING = lazy(r"(?P<soft>его|ему|им|(?<=к)о(?:го|му))\b|(?:ого|ому|ым)\b")
_WORD = rf"(?!{_POST})[А-ЯЁІЎ][А-ЯЁа-яёіў'’-]{{1,30}}\b"
_FATHERS = rf"(?=[А-ЯЁІ])(?i:{PATRONYMIC}|[а-яёіў]{{2,20}}(?:віч|ўн|ович|овн)(?:[аыу]|ем|ой)?)\b"
_INITIALS = r"[А-ЯЁІ]\. ?[А-ЯЁІ](?:\.|\b)"
_NAME = lazy(
    rf"(?<![\w-])(?:{_WORD} {_WORD} {_FATHERS}|{_WORD} {_FATHERS} {_WORD}"
    rf"|{_WORD} {_INITIALS}(?! ?{_WORD}(?! {_INITIALS}))|(?<!\.){_INITIALS} ?{_WORD}"
    rf"|(?:г-на?|г-ж[аи]|господина?|госпож[аи]) (?P<foreign>{_WORD} {_WORD})(?! [А-ЯЁ]))"
)
_NO_SIGNER = lazy(
    r"(?i)(?:\b(?:им|ул|пр|пер)\.|\bимени|нотариус[^,;()\n]*|бухгалтер\w*|контакт[^\n]*)[\W_]*$"
)
_BETWEEN = lazy(r"(?i)(?:[\W_]|подпись|должность|г-на?|г-ж[аи]|[а-я]{2,5} [«\"][^\n_|]{2,80}[»\"])*+")
_OF_A_WOMAN = lazy(r"[вчў]н(?:ы|е|ой)\b|(?:ов|ев|ин|ск|цк)ой (?:[А-ЯЁ]\.)|\. ?\w+(?:ов|ев|ин|ск|цк)ой$")
_OF_A_MAN = lazy(r"[иі]ча\b")
_TO_A_MAN = {"кому": "кий", "ому": "ой", "у": "", "ю": "ь"}
_OF_A_POST = lazy(r"(?i)(?:ктора|дента|ника|теля|ющего)[а-яё ]{1,60}$")
_REACH = 120


class Person(NamedTuple):
    start: int
    end: int
    name: str  # As it is written.
    signer: str  # «О. И. Орлов»
    position: str | None  # In the nominative.

    def is_same(self, signer: str) -> bool:
        """Whether the initials agree, and the surname but for its ending."""
        (*own, surname), (*others, other) = (
            it.lower().replace("ё", "е").split() for it in (self.signer, signer)
        )
        stem = max(min(len(surname), len(other)) - 2, 2)
        return own == others and surname[:stem] == other[:stem]


def people_in(words: str) -> list[Person]:
    """Without notaries, accountants, contacts, and those after whom a street or a school is named."""
    return list(_people(words))


def _people(words: str) -> Iterator[Person]:
    for found in _NAME.finditer(words):
        start, end = found.span()
        before, name = words[max(start - _REACH, 0) : start], found["foreign"] or found[0]
        is_a_seal = "М.П" in name.replace(" ", "") and is_role(
            name.replace("М.", "").replace("П.", "").strip()
        )
        if not is_a_seal and not _NO_SIGNER.search(before):
            signer = name if found["foreign"] else _as_a_signer(name, before)
            yield Person(start, end, name, signer, _position_beside(before, words[end : end + _REACH]))


def _as_a_signer(name: str, before: str) -> str:
    """A name's case shows in its patronymic. With initials it shows in the surname, or in the position."""
    if _OF_A_WOMAN.search(name):
        return signer_of(name, OF_WOMEN)
    if _OF_A_MAN.search(name) or ("." in name and _OF_A_POST.search(before) and "лице" in before):
        return signer_of(name, OF_MEN)
    return signer_of(name, _TO_A_MAN) if re.search(r"ичу\b", name) else signer_of(in_nominative(name), {})


def _position_beside(before: str, after: str) -> str | None:
    earlier = (it for it in _POSITION.finditer(before) if _BETWEEN.fullmatch(before, it.end()))
    later = _POSITION.match(after.lstrip(" ,(—–-"))
    found = next(earlier, None) or later
    return _in_nominative(found) if found else None


def _in_nominative(position: re.Match[str]) -> str:
    words = position[0]
    if position["acting"]:
        words = re.sub(r"(?i)^(исполняющ)(?:его|им)", r"\1ий", words)
    elif "зам." not in position["grades"].lower():
        grades = _GRADE_ENDING.sub(lambda it: "ий" if it["soft"] else "ый", position["grades"])
        stems = ((re.match(rf"(?i){stem}", position["post"]), ending) for ending, stem in _POSTS.items())
        post = next(stem[0] + ending for stem, ending in stems if stem)
        words = grades + (position["post"] if position["post"].endswith("ая") else post) + position["rest"]
    return words[:1].upper() + words[1:]
