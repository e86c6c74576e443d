"""What reviewers have typed for each point, the earlier wordings included."""

from collections.abc import Iterable
from typing import NamedTuple

from contract_assets.features.negotiation.rules.place_names import place_named
from contract_assets.features.negotiation.rules.places import opens_a_whole, places_in, whole_at
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText


class OwnWording(Frozen):
    """A reviewer's wording for a row, with the keys of the findings that the row had at the time."""

    text: str
    findings: tuple[str, ...]
    reviewer: str
    theirs: str | None = None  # Finds the place again if the file is read anew and the words move.
    after: str | None = None  # For a new clause, the key of the place that it follows. None is the end.
    number: str | None = None  # For a new clause, the number that it was given.


class Typed(NamedTuple):
    """Everything that was typed for one point, oldest first. A None took the wording before it back."""

    stored_key: str
    versions: tuple[OwnWording | None, ...]

    @property
    def standing(self) -> OwnWording | None:
        return self.versions[-1]

    @property
    def last(self) -> OwnWording | None:
        return next(filter(None, reversed(self.versions)), None)

    @property
    def earlier(self) -> tuple[OwnWording, ...]:
        """The wordings that do not stand, latest first and each once."""
        distinct = {own.text: own for own in reversed(self.versions) if own}
        return tuple(own for own in distinct.values() if not self.standing or own.text != self.standing.text)


def typed_in(text: DocumentText, history: Iterable[tuple[str, OwnWording | None]]) -> dict[str, Typed]:
    """The history by the key that each point has in this text."""
    typed: dict[str, Typed] = {}
    moved: dict[str, str] = {}
    for stored_key, own in history:
        if own:
            moved[stored_key] = _key_in(text, stored_key, own)
        key = moved.get(stored_key, stored_key)
        typed[key] = Typed(stored_key, (*(typed[key].versions if key in typed else ()), own))
    return typed


def _key_in(text: DocumentText, key: str, own: OwnWording) -> str:
    """The key of the place with the words that were reworded. If none has them, one that fits no place."""
    if own.theirs is None or not key.startswith("at-"):
        return key
    if (place := place_named(text, key)) and own.theirs == place.span.quote:
        return key
    places = places_in(text)
    wholes = [whole_at(text, at) for at in range(len(places)) if opens_a_whole(places, at)]
    same = [place.key for place in (*places, *wholes) if place.span.quote == own.theirs]
    return same[0] if len(same) == 1 else f"was-{key}"
