"""Who signs for each party and on what authority, as the contract's preamble or signature block says."""

import re
from collections.abc import Sequence

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.party_names import as_a_subject
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.signature_blocks import signers_in
from contract_assets.features.negotiation.rules.signed_details import as_it_is_signed, signers_by_shape
from contract_assets.features.negotiation.rules.signer_cases import (
    OF_MEN,
    OF_WOMEN,
    of_whom,
    position_and_name,
    position_first,
    position_of,
    signer_of,
)
from contract_assets.features.negotiation.rules.signer_shapes import Person
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PERSON, in_nominative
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
_BY = r"в лице|у асобе|от (?:имени|лица) котор\w+ (?:действует|выступает|подписывает)|представленн\w+"
_BY += r"|(?:интересы )?котор\w+ представляет|[Зз]а не(?:[её]|го) подписывает|Представитель \w+(?: \||:)"
_QUALIFIED = r"(?:\w+(?:о|ой) ){0,3}"  # «нотариально удостоверенной»
_GROUND = (
    r"на (?:основании|падставе)"
    rf"|(?:согласно|в соответствии с|в силу|по|уполномоченн\w+)(?= {_QUALIFIED}(?i:устав|доверенност|решени))"
    r"|(?:(?<=\()|(?<=, ))(?=доверенность (?:№|от)|[Уу]став\))"
)
_PROVED = r"полномочия котор\w+ (?:(?:подтвержд|удостовер|определ)\w+|(?:следуют|вытекают) из)"
_REPRESENTATIVE = lazy(
    rf"\b(?!от имени .{{0,250}} в лице)(?:{_BY})(?P<words>.{{0,250}}?)"
    rf"(?:(?=,? ?\(?(?:{_ACTING}|{_PROVED}|{_GROUND}))|{_END})"
)
_AUTHORITY = lazy(
    rf"\b(?P<acting>{_ACTING})(?:\(\w+\)|_+)? (?:[^,;]{{0,60}}? )??(?:{_GROUND})(?P<words>.{{0,250}}?){_END}"
)
# Right after the representative, where no «действующего» leads up to it.
_BARE_AUTHORITY = lazy(rf",? ?\(?(?:{_GROUND}|{_PROVED})(?P<words>.{{0,250}}?){_END}")
_PAPER = lazy(r"^(?:[Уу]став(?:у|ом)?|[Дд]оверенностью?|[Рр]ешени(?:ем|ю))\b")
_OF_PAPERS = {"уст": (5, "а"), "дов": (11, "и"), "реш": (6, "я")}  # The length of the stem, and its ending.
# After a comma the authority goes on only with more of its paper: a date, who issued it, another paper.
_PAST_THE_PAPER = lazy(
    r", (?![\d№_]|(?:выдан|удостоверен|зарегистрир|утвержд|действительн|сроком|серия|реестр|от\b"
    r"|договор|приказ|решени|положени|протокол|доверенност|лицензи|огрн|инн)|[А-ЯЁ]).*"
)
_MANAGED = lazy(
    rf"(?:{_BY}) управляющ\w+ (?P<kind>организаци|компани)\w+[^«\"]{{1,70}}"
    rf"(?P<name>[«\"][^,()]{{2,90}}?[»\"])"
    rf"[^«\"]{{0,90}}?(?={_BY})"
)
_TRAILING_AND = lazy(r" [иіа]$")
_UNFILLED = lazy(r"(?i)__|…|\[|\.\.\.|ф\.? ?и\.? ?о\b|должность|\{|<|^в лице|^основание$")
_HINT = r"или |либо |нужное|уточн|указ|вписать|выбрать|устава, |наименование|реквизиты|дата|номер"
_DRAFTING_NOTE = lazy(rf"(?i) ?\((?=[^()]{{0,120}}?(?:{_HINT}))[^()]{{0,160}}\)?")
_MISTER = lazy(r"^г-(?:н|жа)(?: |$)")
_LINE_OF_ITS_OWN = lazy(r"(?:(?<=\))|,)\n(?=[А-ЯЁ][а-яё]+ (?:[-–—|]|[а-яё]+ [а-яё]))")
_LINE = lazy(r"_{2,}")
_AN_INDIVIDUAL = lazy(r"(?i)\bпа[сш]п[оа]рт\b|граждан(?:ин|к)|физическ\w+ лиц|именуем\w+ ?\( ?ая\)")
_A_BUSINESS = lazy(r"(?i)юридическ|организаци")
_ACTS_IN_PERSON = lazy(
    rf"(?:ип|индивидуальный предприниматель|гражданин|гражданка|глава (?:кфх|крестьянского))\b|(?:{PERSON})$"
)
_OF_A_WOMAN = lazy(r"[вчў]н[аы]\b|(?:ов|ев|ин|ск|цк)ой\b")
_OF_A_MAN = lazy(r" \w+[иі]ча\b")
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
        stated = block | _in_preamble(one_line(_LINE_OF_ITS_OWN.sub("; ", " ".join(own))))
        is_a_person = any(map(_is_of_an_individual, own or _defining(text, party.role)))
        found.append(completed(party.model_copy(update={**stated, "in_person": is_a_person})))
    found = [it.model_copy(update={"signer": it.signer and as_it_is_signed(text, it.signer)}) for it in found]
    return [_as_signed(*each) for each in zip(found, signers_by_shape(text, found, written), strict=True)]


def _as_signed(party: Signatory, person: Person | None) -> Signatory:
    """What the set phrases did not yield is taken from the one person who is named for the party."""
    if not (person and party.name) or party.in_person:
        return party
    position = party.position or person.position
    update = {"position": position, "signer": party.signer or person.signer}
    if position and person.name and not party.signer:
        post, name = position[:1].lower() + position[1:], in_nominative(person.name)
        if of_whom(post) != post and of_whom(name) != name:
            update["representative"] = of_whom(f"{post} {name}")
    return completed(party.model_copy(update=update))


def is_a_form(words: str) -> bool:
    """Whether they have a blank or a note for the one who fills them in."""
    return bool(_UNFILLED.search(words) or _DRAFTING_NOTE.search(words))


def _clause_of_parties(text: DocumentText) -> str:
    """One of the first clauses, if it does a preamble's work."""
    first = [p.span.quote for p in places_in(text) if p.citation.number and not p.is_heading][:_FIRST_CLAUSES]
    return next((words for words in first if _OF_PARTIES.search(words) and _REPRESENTED.search(words)), "")


def _halves(clause: str) -> list[str]:
    """The two sides of «между … в лице … и … в лице …», each up to its representative and authority."""
    halves: list[str] = []
    rest = _LAST_INITIAL.sub(".", clause.partition("между ")[2])
    while len(halves) < 2 and (by := _REPRESENTED.search(rest)):
        position, name = position_and_name(rest[by.end() :])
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
    position, name = position_and_name(words)
    is_woman = bool(_OF_A_WOMAN.search(name)) or party.acting in ("действующей", "действующая")
    is_woman = is_woman and not _OF_A_MAN.search(name)
    return party.model_copy(
        update={
            "in_person": in_person,
            "acting": (("действующего", "действующей"), ("действующий", "действующая"))[in_person][is_woman],
            "position": party.position
            or (position_of(position) if not in_person and (name or is_unnamed(position)) else None),
            "signer": party.signer
            or (signer_of(name, {} if in_person else OF_WOMEN if is_woman else OF_MEN) if name else None),
        }
    )


def is_unnamed(representative: str) -> bool:
    """Whether it gives only a position, as «в лице директора» does."""
    return representative[1:].islower()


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
    manager = _MANAGED.search(words)
    by = _REPRESENTATIVE.search(words, manager.end() if manager else 0)
    ground = _AUTHORITY.search(words) or (by and _BARE_AUTHORITY.match(words, by.end()))
    for name, found in (("representative", by), ("authority", ground)):
        if found:
            value = _written_in(_TRAILING_AND.sub("", _DRAFTING_NOTE.sub("", found["words"])).strip(" ,‚"))
            value = _representative(value) if found is by else _authority(value)
            if value:
                stated |= {name: value, "acting": found.groupdict().get("acting", "")}
    if manager and (person := stated.get("representative")):
        position, name = position_and_name(person)
        stated["representative"] = (
            f"{position}управляющей {manager['kind']}и {manager['name']} {name}".strip()
        )
    return stated


def _representative(words: str) -> str:
    """In the genitive. Of a form, only the position that stands before its blank."""
    if " | " in words:  # It has run on into another row of a table.
        return ""
    if unfilled := _UNFILLED.search(words):
        words = words[: unfilled.start()].strip(" ,(")
        return words if position_of(words) and is_unnamed(words) else ""
    return of_whom(position_first(_MISTER.sub("", words)))


def _authority(words: str) -> str:
    """Of a form, its words with their blanks, if it names the paper: «доверенности № ______»."""
    words = _LINE.sub("______", words.replace("и в соответствии с Уставом", "Устава"))
    words = _PAPER.sub(_of_a_paper, _PAST_THE_PAPER.sub("", words))
    words = words.partition(")")[0] if words.count(")") > words.count("(") else words
    is_named = words[:1].isalpha() and " |" not in words and not _UNFILLED.search(words.replace("_", ""))
    return words if is_named else ""


def _of_a_paper(paper: re.Match[str]) -> str:
    length, ending = _OF_PAPERS[paper[0][:3].lower()]
    return paper[0][:length] + ending


def _written_in(words: str) -> str:
    """Words that were typed into a blank, without what is left of its line on both sides."""
    is_on_a_line = words.startswith("_") or bool(position_and_name(words.rstrip("_ "))[1])
    return words.strip("_ ,") if is_on_a_line else words
