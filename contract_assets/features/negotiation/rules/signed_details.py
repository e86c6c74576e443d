"""The one person whom a Russian contract names for a party, in the preamble or in the parties' details."""

import re
from collections.abc import Iterator, Sequence

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.signer_shapes import Person, people_in
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText

_OWN_NAME = lazy(r"[«\"]([^«»\"]{3,})[»\"]")
_LINE_TO_SIGN = lazy(r"__|/|(?i:подпись)")
_NEAR = 15
_LONGEST_DETAILS = 10_000


def signers_by_shape(
    text: DocumentText, parties: Sequence[Signatory], written: Sequence[str]
) -> list[Person | None]:
    """For each party its known signer, or else its only candidate. The details' spelling comes first."""
    preamble, details = (
        "\n".join(it.span.quote for it in places_in(text) if it.citation.part is part)[:_LONGEST_DETAILS]
        for part in (Part.PREAMBLE, Part.DETAILS)
    )
    introduced, signing = _in_preamble(preamble, written), _in_details(details, parties)
    everyone = [*people_in(details), *people_in(preamble)]
    known = [party.signer for party in parties if party.signer]
    found = []
    for party, above, below in zip(parties, introduced, signing, strict=True):
        strangers = [it for it in below if not any(map(it.is_same, known))]
        in_both = [it for it in above if any(it.is_same(other.signer) for other in below)]
        signer = party.signer or _only(in_both or above or strangers)
        same = [it for it in everyone if signer and it.is_same(signer)]
        # The preamble gives a position in full. One person may hold another position in the other party.
        own = [it for it in (*above, *below) if signer and it.is_same(signer)]
        position = next((it.position for it in own if it.position), None)
        name = next((it.name for it in own if "." not in it.name), "")
        found.append(same[0]._replace(position=position, name=name) if same else None)
    return found


def as_it_is_signed(text: DocumentText, signer: str) -> str:
    """«И. И. Белый» as the details spell the surname, of which a genitive may hide the ending."""
    *initials, surname = signer.split()
    details = "\n".join(it.span.quote for it in places_in(text) if it.citation.part is Part.DETAILS)
    given, stem = " ?".join(map(re.escape, initials)), re.escape(surname[: max(len(surname) - 2, 3)])
    found = re.search(rf"{given} ?({stem}[а-яё]{{0,3}})\b|\b({stem}[а-яё]{{0,3}}) {given}", details)
    return " ".join([*initials, found[1] or found[2]]) if found and initials else signer


def _only(people: Sequence[Person]) -> str | None:
    return people[0].signer if people and all(it.is_same(people[0].signer) for it in people) else None


def _in_preamble(preamble: str, names: Sequence[str]) -> list[list[Person]]:
    """The people between each party's name and the next one's, if every party is named before its people."""
    starts = [preamble.find(name) if name else -1 for name in names]
    people = people_in(preamble)
    if min(starts) < 0 or any(it.end <= min(starts) for it in people):
        return [[] for _ in names]
    ends = (min((at for at in starts if at > start), default=len(preamble)) for start in starts)
    return [
        [it for it in people if start + len(name) <= it.start < end]
        for name, start, end in zip(names, starts, ends, strict=True)
    ]


def _in_details(details: str, parties: Sequence[Signatory]) -> list[list[Person]]:
    """The people who have a position or a line to sign on, under each party's name or role."""
    blocks = ["" for _ in parties]
    for owner, words in _cells(details, parties):
        if owner is not None:
            blocks[owner] += f"{words}\n"
    return [
        [
            it
            for it in people_in(block)
            if it.position or _LINE_TO_SIGN.search(block, max(it.start - _NEAR, 0), it.end + _NEAR)
        ]
        for block in blocks
    ]


def _cells(details: str, parties: Sequence[Signatory]) -> Iterator[tuple[int | None, str]]:
    """Each cell or line with the party that heads its column, or that was last named alone."""
    columns: list[int | None] = []
    owner = None
    for line in details.split("\n"):
        cells, named = line.split(" | "), _named_in(line, parties)
        if len(named) > 1:
            headed = (_named_in(cell, parties) for cell in cells)
            columns, owner = [each[0] if len(each) == 1 else None for each in headed], None
        if len(cells) == len(columns) > 1:
            yield from zip(columns, cells, strict=True)
        else:
            owner = named[0] if len(named) == 1 else owner
            yield owner, line


def _named_in(words: str, parties: Sequence[Signatory]) -> list[int]:
    return [n for n, party in enumerate(parties) if any(mark in words.lower() for mark in _marks(party))]


def _marks(party: Signatory) -> list[str]:
    name, role = party.name or "", party.role or ""
    marks = (*(_OWN_NAME.findall(name)[-1:] or [name]), role[:-2] if len(role) > 6 else role)
    return [mark.lower() for mark in marks if mark]
