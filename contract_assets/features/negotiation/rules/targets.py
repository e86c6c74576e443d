"""What a wording is for: a place in their text, or a clause to add."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from contract_assets.features.negotiation.rules.place_names import asks_for_new, next_number, place_named
from contract_assets.features.negotiation.rules.places import Place, words_in
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.protocol_form import Point
from contract_assets.features.negotiation.rules.wordings import Typed
from contract_assets.language.text import DocumentText, Span


class Target(NamedTuple):
    key: str
    place: Place | None = None  # None for a new clause.
    after: str | None = None  # The key of the place that a new clause follows.
    number: str | None = None

    def overlaps(self, span: Span | None) -> bool:
        return bool(
            self.place and span and self.place.span.start < span.end and span.start < self.place.span.end
        )


def target_of(
    text: DocumentText, rows: Sequence[Row], typed: Mapping[str, Typed], name: str, after: str | None
) -> Target | str:
    """The target of a name, or else the name that fits nothing."""
    if place := place_named(text, name):
        return Target(place.key, place)
    followed = place_named(text, after) if after else None
    if after and not followed:
        return after
    added = {key: it.last for key, it in typed.items() if it.last and "at-" not in key}
    if name in added or name in [row.key for row in rows]:
        last = added.get(name)
        kept = Target(name, None, last.after, last.number) if last else Target(name)
        return kept._replace(after=followed.key) if followed else kept
    fresh = next(key for number in count(1) if (key := f"new-{number}") not in typed)
    if asks_for_new(name):
        return Target(fresh, None, followed.key if followed else None)
    numbered = {own.number: key for key, own in added.items() if own.number}
    if found := next_number(text, name, numbered):
        return Target(numbered.get(found[0], fresh), None, (followed or found[1]).key, found[0])
    return name


def row_for(text: DocumentText, rows: Sequence[Row], target: Target) -> Row:
    """The target's row, or the one that it would have with their words as ours."""
    if row := next((row for row in rows if row.key == target.key), None):
        return row
    if target.place:
        words = words_in(text, target.place.span)
        point = Point(citation=target.place.citation, theirs=words, ours=words)
        return Row(key=target.key, point=point, span=target.place.span)
    after = place_named(text, target.after) if target.after else None
    cited = after.citation.whole if after else None
    return Row(
        key=target.key,
        point=Point(citation=None, theirs=None, ours="", after=cited, number=target.number),
        span=None,
    )
