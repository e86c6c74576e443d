"""A Russian contract's own words for its parties, which open a протокол where our reading falls short."""

import re
from collections.abc import Sequence

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.signatories import is_a_form
from contract_assets.features.negotiation.rules.signer_shapes import people_in
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import is_role
from contract_assets.language.text import DocumentText

LONGEST_RECITAL = 3000

_SIDE = r"с (?:одной|другой|второй|третьей) стороны|з \w+ боку"
_LAST_SIDE = lazy(r"с (?:другой|второй|третьей) стороны|з (?:другога|іншага) боку")
_VERB = r"[а-яіў]{3,20}(?:[иыая]л[иі]|л[иі]с[ья]|ают|яют)|пришли|достигнуто|заключ[её]но?(?= настоящ)"
_TOGETHER = (
    r"(?:(?:а|далее|также|в дальнейшем|по тексту|именуемые|кажд\w+|при) ){0,5}"
    r"(?:совместно\w*|вместе|разам|(?:по|в) отдельности|именуемые)"
)
_LAW = r"руководствуясь|с соблюдением|по (?:результатам|итогам)|в соответствии с[^,]{0,60}?(?:закон|кодекс)"
# What follows the last party: the parties' common name, the law, or the verb of which they are the subject.
_TAIL = lazy(rf"\(?\b(?:{_TOGETHER}|{_LAW}|{_VERB})|настоящим|о нижеследующем|\n")
_MAKING = lazy(rf"\b(?:{_VERB})\b")
_ASIDE = lazy(r"\([^()]{0,300}\)|«[^«»]{0,200}»")
_RELATIVE = lazy(r"котор\w+ \w+")  # «которое представляют»: this verb makes no contract.
_COMMON_NAME = lazy(r"(?:,[^,«\"()\d]{0,60}|\([^()\d]{0,60})[«\"]?(?:Стороны|СТОРОНЫ)\b")
_ROLE_FOLLOWS = lazy(r",? ?(?:\(|именуем(?!ые)|в лице)")
_BETWEEN = lazy(r"(?i)\b(?:между|паміж)\b:?\s*")
_HEADING = lazy(r"(?i)\A[\s\S]*(?:20[\d_]{2} ?(?:года|г\b\.?)|\.20\d\d\b|\bдоговор\b|\bконтракт\b)")
_EMPTY_PLACE = lazy(r"(?:\bи|в лице|на основании|,) [,‚]|на основании с ")
_AN_OFFER = lazy(r"(?i)оферт|предлагает")  # Its sentence has one party as its subject.
_WORD = lazy(r"[^\W_]{3,}")
_SET_WORDS = lazy(
    rf"(?i){_SIDE}|\b(?:имену|действ|называ)\w+|в дальнейшем|далее|по тексту|в лице|на основании"
)
_INTRODUCES = lazy(rf"{_SIDE}|именуем|в лице|у асобе")
_IN_THE_INSTRUMENTAL = lazy(
    r"(?i)(?:\w+[ыи]м ){0,5}(?:обществом|предприятием|учреждением|предпринимателем)\b"
)
_DEFINED_ROLE = lazy(r"именуем\w+ (?:в дальнейшем |далее )?[«\"]([А-ЯЁ][а-яё]+)[»\"]")
_STEM = 4


def recital_of(text: DocumentText, parties: Sequence[Signatory], written: Sequence[str]) -> str | None:
    """None if the parties' particulars say as much, or if the preamble is a form or lacks a party."""
    lines = [it.span.quote for it in places_in(text) if it.citation.part is Part.PREAMBLE]
    words = _of_the_parties("\n".join(lines)[: 2 * LONGEST_RECITAL], written)
    if not words or len(words) > LONGEST_RECITAL or is_a_form(words) or _EMPTY_PLACE.search(words):
        return None
    if _AN_OFFER.search(words):
        return None
    stems = _stems(words)
    for party, name in zip(parties, written, strict=True):
        if party.name and not (name and name in words and _stems(party.name) <= stems):
            return None  # A reviewer has corrected the name, or it comes from the details.
    if not all(it.name for it in parties) and len({it.signer for it in people_in(words)}) < len(parties):
        return None
    if not (_INTRODUCES.search(words) or all(it.role and it.role in words for it in parties)):
        return None  # These words only mention the parties.
    read = [(it.name, it.role, it.representative, it.authority) for it in parties]
    is_read = all(it.name and (it.in_person or it.representative) for it in parties)
    leftover = _stems(_SET_WORDS.sub(" ", words)) - _stems(" ".join(w for it in read for w in it if w))
    # A signer or an authority that the contract lacks keeps its blank, and is asked for.
    if _IN_THE_INSTRUMENTAL.match(words):  # Its «между» stands in the title.
        words = f"между {words}"
    return words if leftover or (not is_read and all(it.signer for it in parties)) else None


def roles_left_out(recital: str, parties: Sequence[Signatory]) -> list[str]:
    """The roles that it defines for parties which were not read. They sign too."""
    known = {fold_case(it.role or "") for it in parties}
    roles = (
        role for role in _DEFINED_ROLE.findall(recital) if is_role(role) and fold_case(role) not in known
    )
    return list(dict.fromkeys(roles)) if all(it.role for it in parties) else []


def _of_the_parties(preamble: str, names: Sequence[str]) -> str:
    """From the first party to the last one's authority. It begins with «между» if the contract's does."""
    spans = [(at, at + len(name)) for name in names if name and (at := preamble.find(name)) >= 0]
    if not all(names):  # A party whose name was not read is told by its signer.
        spans += [(it.start, it.end) for it in people_in(preamble)]
    if not spans:
        return ""
    first, last = min(spans)[0], max(spans)[1]
    plain = _ASIDE.sub(lambda aside: aside[0][0].ljust(len(aside[0]), "\0"), preamble)
    plain = _RELATIVE.sub(lambda clause: "\0" * len(clause[0]), plain)
    making = _MAKING.search(plain, last)
    limit = making.start() if making else len(plain)
    last = max([last, *(it.end for it in people_in(preamble[:limit]))])
    sides = [it.end() for it in _LAST_SIDE.finditer(plain, last, limit)]
    is_closed = sides and not _ROLE_FOLLOWS.match(preamble, sides[-1])
    end = sides[-1] if is_closed else _end(preamble, plain, max([last, *sides]))
    start = _start(preamble, first)
    if start == first and not preamble.startswith(tuple(filter(None, names)), first) and first:
        return ""  # Where the unread party begins is not known.
    words = preamble[start:end].strip(" \n,;.:")
    is_abbreviated = re.search(r"(?:[\d ]г|\b[А-ЯЁ])$", words) and preamble[:end].rstrip(" \n,;").endswith(
        "."
    )
    return words.replace(" | ", ": ") + "." * bool(is_abbreviated)


def _start(preamble: str, first: int) -> int:
    if between := list(_BETWEEN.finditer(preamble, max(first - 200, 0), first)):
        return between[-1].start()
    line = preamble.rfind("\n", 0, first) + 1
    above = preamble.rfind("\n", 0, max(line - 1, 0)) + 1
    if re.fullmatch(r"(?!Стороны)\w+:\n", preamble[above:line]):  # A role, on a line of its own.
        return above
    return first if _HEADING.match(preamble[line:first]) else line


def _end(preamble: str, plain: str, last: int) -> int:
    """A line's end closes the list of parties, unless its sentence runs on."""
    ends = [found.start() for found in _COMMON_NAME.finditer(preamble, last)]
    for tail in _TAIL.finditer(plain, last):
        if tail[0] != "\n" or not plain[tail.end() : tail.end() + 1].islower():
            return min([tail.start(), *ends])
    return min([len(preamble), *ends])


def _stems(words: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(words.lower().replace("ё", "е"))}
