"""Who signs a Russian contract for each party, as the parties' details say."""

import re
from collections.abc import Sequence

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.signer_cases import position_and_name, signer_of
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText

_POSITION = lazy(
    r"(?m)^(?:[А-ЯЁ][а-яё]+(?:ый|ий) )?(?:[Дд]иректор|Президент|Ректор|[Вв]рач|Председатель|Заместитель)"
    r"(?: [а-яё]+){0,4}\b"
)
_LINE_TO_SIGN = lazy(r"[\s_/():]+")
_OWN_NAME = lazy(r"[«\"]([^«»\"]{3,})[»\"]")
_REACH = 120


def signers_in_details(text: DocumentText, parties: Sequence[Signatory]) -> list[tuple[str, str] | None]:
    """For each party the position and the name that follow its own name or role, if only one pair does."""
    rows = [it.span.quote.split(" | ") for it in places_in(text) if it.citation.part is Part.DETAILS]
    found: list[set[tuple[str, str]]] = [set() for _ in parties]
    known = {party.signer for party in parties}
    has_columns = any(len(row) == 2 for row in rows)
    columns = (
        [[row[n] for row in rows if len(row) == 2] for n in (0, 1)]
        if has_columns
        else [[row[0] for row in rows]]
    )
    for column in ("\n".join(lines) for lines in columns):
        for position in _POSITION.finditer(column):
            rest = _LINE_TO_SIGN.sub(" ", column[position.end() :][:_REACH].replace("\n", ", ", 2)).lstrip(
                " ,"
            )
            before, name = position_and_name(rest)
            last = [_last_mention(column[: position.start()], party) for party in parties]
            if name and not before and max(last) >= 0 and signer_of(name, {}) not in known:
                found[last.index(max(last))].add((position[0], name))
    return [each.pop() if len(each) == 1 else None for each in found]


def as_it_is_signed(text: DocumentText, signer: str) -> str:
    """«И. И. Белый» as the details spell the surname, of which a genitive may hide the ending."""
    *initials, surname = signer.split()
    details = "\n".join(it.span.quote for it in places_in(text) if it.citation.part is Part.DETAILS)
    given, stem = " ?".join(map(re.escape, initials)), re.escape(surname[: max(len(surname) - 2, 3)])
    found = re.search(rf"{given} ?({stem}[а-яё]{{0,3}})\b|\b({stem}[а-яё]{{0,3}}) {given}", details)
    return " ".join([*initials, found[1] or found[2]]) if found and initials else signer


def _last_mention(words: str, party: Signatory) -> int:
    marks = [*_OWN_NAME.findall(party.name or "")[-1:], *filter(None, [(party.role or "")[:-2]])]
    return max((words.lower().rfind(mark.lower()) for mark in marks), default=-1)
