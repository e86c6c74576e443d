"""A Russian signer's position and name: in the genitive for the opening, and in the nominative to sign."""

import re

from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PERSON, in_genitive, in_nominative

_WHO = lazy(r"(?i)^(?:\w+(?:ый|ий) )?(?:\w*директор|ректор|президент|начальник|\w+тель)\b")
_BY_WHOM = lazy(r"(?i)(?:\w+[ыи]м )?\w+(?:тором|дентом|ником|телем)\b")
_BY_POSITION = {"ым": "ый", "им": "ий", "ом": "", "ем": "ь"}
_FOREIGNER = lazy(r"(?:г-на|господина|г-жи|госпожи) ([А-ЯЁ][\w-]+ [А-ЯЁ][\w-]+)$")
_PERSON = lazy(PERSON)
_CAPITALISED = lazy(r"(?<![\w.-])(?!\w+(?:ектора|теля|чальника|дента|ющего)\b)[А-ЯЁІ]")  # Not «Директора».
_PATRONYMIC = lazy(r"(?:[иі]ч|[вчў]н)[аы]?$")
_ADJECTIVES = {"ского": "ский", "щего": "щий", "шего": "ший", "ого": "ый", "щей": "щая", "ага": "ы"}
_NOUNS = {"еля": "ель", "аря": "арь", "главы": "глава", "ицы": "ица", "а": ""}
# The endings of a surname in the genitive, and in the nominative.
OF_MEN = {
    "кого": "кий",
    "кага": "кі",
    "ого": "ой",
    "вца": "вец",
    "айца": "аяц",
    "ийца": "иец",
    "ы": "а",
    "ни": "ня",
}
OF_MEN |= {f"{vowel}я": f"{vowel}й" for vowel in "аеоу"} | {"я": "ь", "а": ""}
OF_WOMEN = {
    f"{stem}{case}": f"{stem}а" for stem in ("ов", "ев", "ёв", "ин", "ын", "ін") for case in ("ой", "ай")
}
OF_WOMEN |= {"кай": "кая", "ой": "ая", "ы": "а"}


def of_whom(words: str) -> str:
    """«директор Орлов Олег Ильич» as «директора Орлова Олега Ильича». A genitive stays as it is."""
    position, name = position_and_name(words)
    if by_whom := _BY_WHOM.match(position):  # «представленное директором Орловым Олегом Ильичом»
        plain = (_with_ending(word, _BY_POSITION) for word in by_whom[0].split())
        position, name = " ".join(plain) + position[by_whom.end() :], name and in_nominative(name)
    return _WHO.sub(_of_whom, position) + in_genitive(name)


def position_first(words: str) -> str:
    """«Орлова Олега Ильича, директора» as «директора Орлова Олега Ильича»."""
    before, name = position_and_name(words)
    position = words[len(before) + len(name) :].strip(" ,")
    is_after = name and not before.strip() and position[:1].islower() and not any(map(str.isdigit, position))
    return f"{position} {name}" if is_after else words


def position_and_name(words: str) -> tuple[str, str]:
    """What stands before the first person's name, and the name."""
    folded = fold_case(words.replace("’", "'")) + ","
    for capital in _CAPITALISED.finditer(words):
        found = _PERSON.match(folded, capital.start())
        if found and all(word[0].isupper() for word in words[slice(*found.span())].split()[:3]):
            return words[: found.start()], words[slice(*found.span())]
    foreign = _FOREIGNER.search(words)
    return (words[: foreign.start(1)], foreign[1]) if foreign else (words, "")


def _of_whom(position: re.Match[str]) -> str:
    words = position[0].split()
    return " ".join(
        _with_ending(word, {"ый": "ого", "кий": "кого", "ий": "его", "ь": "я", "": "а"}) for word in words
    )


def position_of(words: str) -> str | None:
    """A position in the nominative, or None if its words are of no known form."""
    parts = re.split(" [-–—] | г-(?:на|жи) | госпо(?:дина|жи) ", words)[0].strip(" ,-–—").split()
    for at, word in enumerate(parts):
        if word.lower() in ("врио", "вр.и.о.", "и.о"):
            break
        if word.endswith("."):  # «ген.», «и.о.»: what follows «и.о.» stays as it is.
            if word.lower().startswith("и."):
                break
            continue
        is_adjective = word.endswith(tuple(_ADJECTIVES))
        if not is_adjective and not word.endswith(tuple(_NOUNS)):
            return None
        parts[at] = _with_ending(word, _ADJECTIVES if is_adjective else _NOUNS)
        if not is_adjective or word.lower().startswith(("заведующ", "исполняющ")):
            break
        if word.lower().startswith("управляющ") and not " ".join(parts[at + 1 :]).startswith(
            ("директ", "партн")
        ):
            break
    position = " ".join(parts)
    return position[:1].upper() + position[1:] or None


def signer_of(name: str, endings: dict[str, str]) -> str:
    """«Орлова Олега Ильича» as «О. И. Орлов»."""
    words = name.replace(".", ". ").split()
    is_surname_last = (
        words[0].endswith(".") or (len(words) == 2 and "." not in name) or bool(_PATRONYMIC.search(words[1]))
    )
    surname, given = (words[-1], words[:-1]) if is_surname_last else (words[0], words[1:3])
    surname = "-".join(it if it[1:] == "ой" else _with_ending(it, endings) for it in surname.split("-"))
    return " ".join([*(f"{word[0]}." for word in given), surname])


def _with_ending(word: str, endings: dict[str, str]) -> str:
    return next((word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old)), word)
