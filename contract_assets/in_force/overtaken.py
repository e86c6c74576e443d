"""Finds the places in a contract's own text that amendments have changed, and the change to one clause."""

import sys
from collections.abc import Sequence

from contract_assets.amendments.conformed import Conformed
from contract_assets.amendments.models import Action
from contract_assets.in_force.models import Overtaken
from contract_assets.language.text import Span


def overtaken(conformed: Conformed) -> tuple[Overtaken, ...]:
    """Each change lies between two pieces of the contract's own words."""
    places: list[tuple[int, int, int]] = []
    start, between = 0, set[int]()
    for piece in (piece for paragraph in conformed.paragraphs for piece in paragraph.pieces):
        if piece.change is not None:
            between.add(piece.change)
        elif piece.document and piece.text:
            places += [(index, start, piece.source) for index in between]
            start, between = piece.source + len(piece.text), set()
    places += [(index, start, sys.maxsize) for index in between]
    found = []
    for index, start, end in sorted(places):
        document, change, problem, _ = conformed.outcomes[index]
        if not (problem or change.is_new):
            is_deleted = change.action is Action.DELETE and not (change.old or change.portion or change.name)
            found.append(
                Overtaken(
                    start=start,
                    end=end,
                    clause=change.clause,
                    document=document,
                    since=change.effective,
                    is_deleted=is_deleted,
                )
            )
    return tuple(found)


def last_change(places: Sequence[Overtaken], number: str | None, words: Sequence[Span]) -> Overtaken | None:
    """The latest change to a clause. Neighbours that are both changed share a place, so numbers decide."""
    met = [place for place in places if any(place.start < w.end and w.start < place.end for w in words)]
    own = [place for place in met if not place.clause or f"{number}.".startswith(f"{place.clause}.")]
    return next(reversed(own or met), None)
