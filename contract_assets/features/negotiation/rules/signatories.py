"""Who signs for each party and on what authority, as the contract's preamble or signature block says."""

import re
from collections.abc import Sequence

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.party_names import as_a_subject
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.signature_blocks import signers_in
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PERSON, in_genitive
from contract_assets.language.text import DocumentText, one_line

_NEXT_PARTY = lazy(
    r"(?:(?<=стороны)|(?<=боку)|[,;)\n])[, ]{0,3}[иі]\s|;\n|\b(?=заключить |в адрес |адресованн)"
)
_ASIDE = (
    r"именуем|далее|в дальнейшем|далей|вместе|совместно|учитывая|с соблюдением|со? \w+ стороны|з \w+ боку"
)
_MAKING = r"заключ[иы]л|подписал|договорил|дамовіл|предлага|публику"
_ANOTHER_MATTER = r", (?:[-–—] |в соответствии|(?:с )?лицензи)"
_END = rf"(?= ?[,(]? ?\b(?:{_ASIDE}|{_MAKING})|{_ANOTHER_MATTER}|;|(?<=\w{{4}})\.(?: [А-ЯІ]|$)|$)"
_ACTING = r"действую[щш]\w*|котор\w+ действует|(?:як\w+|што) дзейнічае|дзеюч\w+"
_REPRESENTATIVE = lazy(rf"\b(?:в лице|у асобе)(?P<words>.{{0,250}}?)(?:(?=,? ?\(?(?:{_ACTING}))|{_END})")
_AUTHORITY = lazy(
    rf"\b(?P<acting>{_ACTING})(?:\(\w+\))? на (?:основании|падставе)(?P<words>.{{0,250}}?){_END}"
)
_TRAILING_AND = lazy(r" [иіа]$")
_UNFILLED = lazy(r"(?i)__|…|\[|\.\.\.|ф\.? ?и\.? ?о\b|должность|\{|<|^в лице|^основание$")
_HINT = r"или |либо |нужное|уточн|указ|вписать|выбрать|устава, |наименование|реквизиты|дата|номер"
_DRAFTING_NOTE = lazy(rf"(?i) ?\((?=[^()]{{0,120}}?(?:{_HINT}))[^()]{{0,160}}\)?")
_LINE = lazy(r"_{2,}")
_WHO = lazy(r"(?i)^(?:\w+(?:ый|ий) )?(?:\w*директор|ректор|президент|начальник|\w+тель)\b")
_AN_INDIVIDUAL = lazy(r"(?i)\bпа[сш]п[оа]рт\b|граждан(?:ин|к)|физическ\w+ лиц|именуем\w+ ?\( ?ая\)")
_A_BUSINESS = lazy(r"(?i)юридическ|организаци")
_PERSON = lazy(PERSON)
_CAPITALISED = lazy(r"(?<![\w.-])(?!\w+(?:ектора|теля|чальника|дента|ющего)\b)[А-ЯЁІ]")  # Not «Директора».
_ACTS_IN_PERSON = lazy(rf"(?:ип|индивидуальный предприниматель|гражданин|гражданка)\b|(?:{PERSON})$")
_OF_A_WOMAN = lazy(r"[вчў]н[аы]\b|(?:ов|ев|ин|ск|цк)ой\b")
_OF_A_MAN = lazy(r" \w+[иі]ча\b")
_PATRONYMIC = lazy(r"(?:[иі]ч|[вчў]н)[аы]?$")
_ADJECTIVES = {"ского": "ский", "щего": "щий", "шего": "ший", "ого": "ый", "щей": "щая", "ага": "ы"}
_NOUNS = {"еля": "ель", "аря": "арь", "главы": "глава", "ицы": "ица", "а": ""}
# The endings of a surname in the genitive, and in the nominative.
_OF_MEN = {
    "кого": "кий",
    "кага": "кі",
    "ого": "ой",
    "вца": "вец",
    "айца": "аяц",
    "ийца": "иец",
    "ы": "а",
    "ни": "ня",
}
_OF_MEN |= {f"{vowel}я": f"{vowel}й" for vowel in "аеоу"} | {"я": "ь", "а": ""}
_OF_WOMEN = {
    f"{stem}{case}": f"{stem}а" for stem in ("ов", "ев", "ёв", "ин", "ын", "ін") for case in ("ой", "ай")
}
_OF_WOMEN |= {"кай": "кая", "ой": "ая", "ы": "а"}
_REPRESENTED = lazy(r"\b(?:в лице|у асобе|represented by) ")
_OF_PARTIES = lazy(r"(?i)\b(?:между|паміж|between|сторон(?:ами|ы) (?:\w+ )?договора|the parties to)\b")
_AND = lazy(r"(?<!Устава) и (?!в соответствии)|(?<=Устава) и (?=[А-ЯЁ])")
_ALIAS = lazy(r" ?\(далее[^()]{0,120}\)")
_NAMED_FIRST = lazy(
    r"(?:^|выступает |представляет )(?P<name>[А-ЯЁ](?:(?!выступает ).){2,250}?),? (?:именуем|в лице)"
)
_LAST_INITIAL = lazy(r"(?<=[А-ЯЁ]\.[А-ЯЁ])(?=[ ,])")  # It has lost its full stop.
_FIRST_CLAUSES = 4
_ENGLISH_PREAMBLE = lazy(
    r"represented by (?:its )?"
    r"(?P<position>(?:[A-Za-z]+ ){0,3}?(?i:director|officer|president|manager|partner|CEO))"
    r",? (?P<signer>(?:[A-Z][\w.'’-]*+ ?){2,4})"
)


def with_signers(text: DocumentText, parties: Sequence[Signatory], written: Sequence[str]) -> list[Signatory]:
    """`written` are the parties' names as the text has them, or "" for one that it does not name."""
    opening = "\n".join(p.span.quote for p in places_in(text) if p.citation.part is Part.PREAMBLE)
    clause = "" if _REPRESENTED.search(opening) else _clause_of_parties(text)
    stretches, halves = _stretches(f"{opening}\n{clause}", written), _halves(clause)
    spare = [half for half in halves if not any(name and name in half for name in written)]
    blocks = signers_in(text.text, [(name, it.role) for name, it in zip(written, parties, strict=True)])
    found = []
    for given, name, block in zip(parties, written, blocks, strict=True):
        party, own = given, [words for words in stretches if name and words.startswith(name)]
        if half := next((it for it in halves if name and name in it), ""):
            own = [_ALIAS.sub("", half)]
        elif not party.name and len(spare) == 1:
            own = [_ALIAS.sub("", spare.pop())]
            named = _NAMED_FIRST.search(own[0])
            party = party.model_copy(update={"name": named and as_a_subject(named["name"])})
        if party.role and not own:
            unnamed = (words for words in stretches if not words.startswith(tuple(filter(None, written))))
            own = [words for words in unnamed if party.role.lower() in words.lower()]
        stated = block | _in_preamble(one_line(" ".join(own)))
        is_a_person = any(map(_is_of_an_individual, own or _defining(text, party.role)))
        found.append(completed(party.model_copy(update={**stated, "in_person": is_a_person})))
    return found


def _clause_of_parties(text: DocumentText) -> str:
    """One of the first clauses, if it does a preamble's work."""
    first = [p.span.quote for p in places_in(text) if p.citation.number and not p.is_heading][:_FIRST_CLAUSES]
    return next((words for words in first if _OF_PARTIES.search(words) and _REPRESENTED.search(words)), "")


def _halves(clause: str) -> list[str]:
    """The two sides of «между … в лице … и … в лице …», each up to its representative and authority."""
    halves: list[str] = []
    rest = _LAST_INITIAL.sub(".", clause.partition("между ")[2])
    while len(halves) < 2 and (by := _REPRESENTED.search(rest)):
        position, name = _position_and_name(rest[by.end() :])
        end = by.end() + len(position) + len(name)
        turn = _AND.search(rest, end)
        goes_on = _AUTHORITY.match(rest[end:].lstrip(", "))
        halves.append(rest[: (turn.start() if turn else None) if goes_on else end])
        rest = rest[turn.end() :] if turn else ""
    return halves if len(halves) == 2 else []


def _defining(text: DocumentText, role: str | None) -> list[str]:
    """Without a preamble, the words that lead up to the role's first mention in quotation marks."""
    at = text.text.find(f"«{role}»")
    return [text.text[max(at - 70, 0) : at].rpartition(")")[2]] if at > 0 else []


def _is_of_an_individual(words: str) -> bool:
    return bool(_AN_INDIVIDUAL.search(words)) and not (
        _REPRESENTATIVE.search(words) or _A_BUSINESS.search(words)
    )


def completed(party: Signatory) -> Signatory:
    """Fills in the position and the name for the signature, from the representative or the party itself."""
    is_individual = bool(_ACTS_IN_PERSON.match(fold_case(party.name))) if party.name else party.in_person
    in_person = is_individual and not party.representative
    words = party.representative or (party.name if in_person else None) or ""
    position, name = _position_and_name(words)
    is_woman = bool(_OF_A_WOMAN.search(name)) or party.acting in ("действующей", "действующая")
    is_woman = is_woman and not _OF_A_MAN.search(name)
    return party.model_copy(
        update={
            "in_person": in_person,
            "acting": (("действующего", "действующей"), ("действующий", "действующая"))[in_person][is_woman],
            "position": party.position
            or (_position(position) if not in_person and (name or is_unnamed(position)) else None),
            "signer": party.signer
            or (_signer(name, {} if in_person else _OF_WOMEN if is_woman else _OF_MEN) if name else None),
        }
    )


def is_unnamed(representative: str) -> bool:
    """Whether it gives only a position, as «в лице директора» does."""
    return representative[1:].islower()


def _position_and_name(words: str) -> tuple[str, str]:
    """What stands before the first person's name, and the name."""
    folded = fold_case(words.replace("’", "'")) + ","
    for capital in _CAPITALISED.finditer(words):
        found = _PERSON.match(folded, capital.start())
        if found and all(word[0].isupper() for word in words[slice(*found.span())].split()[:3]):
            return words[: found.start()], words[slice(*found.span())]
    return words, ""


def _stretches(opening: str, names: Sequence[str]) -> list[str]:
    """The preamble, cut where it turns to another party."""
    cuts = {0, *(found.end() for found in _NEXT_PARTY.finditer(opening))}
    named = [found.span() for name in names if name for found in re.finditer(re.escape(name), opening)]
    cuts = {cut for cut in cuts if not any(start < cut < end for start, end in named)}
    starts = sorted(cuts | {start for start, _ in named})
    return [opening[start:end] for start, end in zip(starts, [*starts[1:], len(opening)], strict=True)]


def _in_preamble(words: str) -> dict[str, str]:
    if english := _ENGLISH_PREAMBLE.search(words):
        return {name: value.strip(" ,") for name, value in english.groupdict().items()}
    stated: dict[str, str] = {}
    for name, pattern in (("representative", _REPRESENTATIVE), ("authority", _AUTHORITY)):
        if found := pattern.search(words):
            value = _written_in(_TRAILING_AND.sub("", _DRAFTING_NOTE.sub("", found["words"])).strip(" ,‚"))
            value = _representative(value) if pattern is _REPRESENTATIVE else _authority(value)
            if value:
                stated |= {name: value, "acting": found.groupdict().get("acting", "")}
    return stated


def _representative(words: str) -> str:
    """In the genitive. Of a form, only the position that stands before its blank."""
    if unfilled := _UNFILLED.search(words):
        words = words[: unfilled.start()].strip(" ,(")
        return words if _position(words) and is_unnamed(words) else ""
    position, name = _position_and_name(words)
    return _WHO.sub(_of_whom, position) + in_genitive(name)


def _of_whom(position: re.Match[str]) -> str:
    words = position[0].split()
    return " ".join(
        _with_ending(word, {"ый": "ого", "кий": "кого", "ий": "его", "ь": "я", "": "а"}) for word in words
    )


def _authority(words: str) -> str:
    """Of a form, its words with their blanks, if it names the paper: «доверенности № ______»."""
    words = _LINE.sub("______", words.replace("и в соответствии с Уставом", "Устава"))
    is_named = words[:1].isalpha() and not _UNFILLED.search(words.replace("_", ""))
    return words if is_named else ""


def _written_in(words: str) -> str:
    """Words that were typed into a blank, without what is left of its line on both sides."""
    is_on_a_line = words.startswith("_") or bool(_position_and_name(words.rstrip("_ "))[1])
    return words.strip("_ ,") if is_on_a_line else words


def _position(words: str) -> str | None:
    """A position in the nominative, or None if its words are of no known form."""
    parts = re.split(" [-–—] ", words)[0].strip(" ,-–—").split()
    for at, word in enumerate(parts):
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


def _signer(name: str, endings: dict[str, str]) -> str:
    """«Орлова Олега Ильича» as «О. И. Орлов»."""
    words = name.replace(".", ". ").split()
    is_surname_last = words[0].endswith(".") or bool(_PATRONYMIC.search(words[1]))
    surname, given = (words[-1], words[:-1]) if is_surname_last else (words[0], words[1:3])
    surname = "-".join(it if it[1:] == "ой" else _with_ending(it, endings) for it in surname.split("-"))
    return " ".join([*(f"{word[0]}." for word in given), surname])


def _with_ending(word: str, endings: dict[str, str]) -> str:
    return next((word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old)), word)
