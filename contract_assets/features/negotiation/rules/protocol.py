"""The rows of a протокол разногласий: a clause as they wrote it, and as we would have it."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

from contract_assets.analysis.models import Finding
from contract_assets.analysis.repairs import edited
from contract_assets.features.negotiation.rules.citations import Citation, Part
from contract_assets.features.negotiation.rules.doubts import Doubt
from contract_assets.features.negotiation.rules.place_names import place_named
from contract_assets.features.negotiation.rules.places import (
    Place,
    clause_around,
    index_at,
    places_in,
    words_in,
)
from contract_assets.features.negotiation.rules.plans import Plan, plans_of
from contract_assets.features.negotiation.rules.protocol_form import BLANK, Point, strikes
from contract_assets.features.negotiation.rules.rewording import cuts_in, reworded
from contract_assets.features.negotiation.rules.wordings import OwnWording, Typed
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, Span


class Row(Frozen):
    key: str
    point: Point
    span: Span | None  # Where the counterparty's wording stands in the contract.
    after: Span | None = None  # The words that a new clause follows. None is the end of the terms.
    findings: tuple[str, ...] = ()
    edited_by: str | None = None  # None while our wording is the playbook's.
    outdated: bool = False  # The row's findings have changed since a reviewer worded it.
    incomplete: bool = False  # Our wording has a blank, or is still theirs.
    # Why the playbook's wording, `proposed`, is not vouched for. Ours is theirs until a person words the row.
    doubts: tuple[Doubt, ...] = ()
    proposed: str | None = None
    earlier: tuple[OwnWording, ...] = ()  # What was typed for it before, latest first.


class SetAside(Frozen):
    """Typed wordings that are in no row: taken back, or for words that a wider point covers."""

    key: str
    citation: Citation | None
    wordings: tuple[OwnWording, ...]


def rows_of(
    text: DocumentText, accepted: Mapping[str, Finding], typed: Mapping[str, Typed]
) -> tuple[Row, ...]:
    """One row for each place with accepted findings or our own wording, and for each new clause.

    They follow the text. Clauses that are added at no particular place come last.
    """
    own = [place for key, it in typed.items() if it.standing and (place := _place_of(text, key))]
    plans, rows = plans_of(text, accepted, own), []
    for place, span in _reworded_places(text, plans, own):
        here = {key: plan for key, plan in plans.items() if any(_is_in(text, it, span) for it in plan.spans)}
        quoting = [plan for plan in here.values() if plan.quoted and _is_in(text, plan.quoted, span)]
        findings = [plan.finding for plan in quoting if plan.finding]
        ours = reworded(span, findings, [it for plan in here.values() for it in plan.struck])
        request = "" if strikes(ours) else next((plan.request for plan in quoting if plan.request), "")
        point = Point(
            citation=_cited(text, place, span),
            theirs=words_in(text, span),
            ours=request + _without_footers(text, span, ours),
        )
        row = Row(key=place.key, point=point, span=span, findings=tuple(sorted(here)))
        if doubts := tuple(dict.fromkeys(doubt for plan in here.values() for doubt in plan.doubts)):
            proposed = point.ours if point.ours != point.theirs else None
            theirs = point.model_copy(update={"ours": point.theirs})
            row = row.model_copy(update={"point": theirs, "doubts": doubts, "proposed": proposed})
        rows.append(_row(row, typed))
    rows += [_row(row, typed) for row in _new_clauses(text, plans, typed)]
    return tuple(sorted(rows, key=lambda row: _position(row, len(text.text) + 1)))


def set_aside(text: DocumentText, rows: Sequence[Row], typed: Mapping[str, Typed]) -> tuple[SetAside, ...]:
    shown = {row.key for row in rows}
    return tuple(
        SetAside(
            key=key,
            citation=place.citation if (place := _place_of(text, key)) else None,
            wordings=tuple(filter(None, (own.standing, *own.earlier))),
        )
        for key, own in typed.items()
        if key not in shown and own.last
    )


def _place_of(text: DocumentText, key: str | None) -> Place | None:
    return place_named(text, key) if key and key.startswith("at-") else None


def _is_in(text: DocumentText, words: Span, span: Span) -> bool:
    """Whether the words start in a paragraph of the span."""
    places = places_in(text)
    return span.start < places[index_at(places, words.start)].span.end <= span.end


def _cited(text: DocumentText, place: Place, span: Span) -> Citation:
    """A row that runs over several paragraphs is cited with all of them."""
    places = places_in(text)
    if span.end <= place.span.end:
        return place.citation
    if clause_around(text, place).span == span:
        return place.citation.whole
    last = places[index_at(places, span.end - 1)].citation
    is_a_range = last.whole == place.citation.whole and last.paragraph
    return (
        place.citation.model_copy(update={"last_paragraph": last.paragraph}) if is_a_range else place.citation
    )


def _reworded_places(
    text: DocumentText, plans: Mapping[str, Plan], own: Sequence[Place]
) -> list[tuple[Place, Span]]:
    """The places that have a row, with the words of each. No two overlap, and a typed one comes first."""
    places = places_in(text)
    reach = {place: place.span.end for place in own}
    for plan in plans.values():
        place, reached = None, -2
        for span in plan.spans:
            # A page or line break may have split a sentence over several paragraphs.
            first, last = index_at(places, span.start), index_at(places, span.end - 1)
            while _runs_on(places, last):
                last += 1
            if not place or (first > reached and not _joins(place, places[reached + 1], span, plan, own)):
                place = places[first]
            later = [other.span.start for other in own if other.span.start > place.span.start]
            before = bisect_right(places, min([places[last].span.end, *later]), key=lambda it: it.span.end)
            ends = [it.span.end for it in places[max(before - 1, 0) : before]]
            reach[place], reached = max(reach.get(place, 0), *ends, place.span.end), last
    found: list[tuple[Place, Span]] = []
    for place in sorted(reach, key=lambda place: (place.span.start, -place.span.end)):
        if found and place.span.start < found[-1][1].end:
            wider, span = found.pop()
            found.append(
                (wider, span if wider in own else text.span(span.start, max(span.end, reach[place])))
            )
        else:
            found.append((place, text.span(place.span.start, reach[place])))
    return found


def _runs_on(places: Sequence[Place], index: int) -> bool:
    """Whether a line break has cut the preamble in the middle of a phrase."""
    parts, words = [place.citation.part for place in places[index : index + 2]], places[index].span.quote
    return parts == [Part.PREAMBLE] * 2 and words[-2:].isalpha() and not words.endswith("стороны")


def _joins(row: Place, following: Place, words: Span, plan: Plan, own: Sequence[Place]) -> bool:
    """Whether the next paragraph of a clause, in which the words start, goes whole and so shares the row."""
    is_next = words.start < following.span.end and following.citation.whole == row.citation.whole
    if not is_next or row in own or following in own:
        return False
    return not any(map(str.isalpha, edited(following.span, cuts_in(following.span, plan.struck))))


def _without_footers(text: DocumentText, span: Span, wording: str) -> str:
    footers = set(span.quote.split("\n")) - set(words_in(text, span).split("\n"))
    return "\n".join(line for line in wording.split("\n") if line not in footers)


def _new_clauses(text: DocumentText, plans: Mapping[str, Plan], typed: Mapping[str, Typed]) -> Iterator[Row]:
    missing = {key: plan for key, plan in plans.items() if plan.clause}
    own = {key: it.standing for key, it in typed.items() if it.standing and "at-" not in key}
    for key in {**missing, **own}:
        wording = own.get(key)
        followed = _place_of(text, wording.after) if wording else None
        after = clause_around(text, followed) if followed else None
        point = Point(
            citation=None,
            theirs=None,
            ours=missing.get(key, Plan()).clause or BLANK,
            after=after.citation.whole if after else None,
            number=wording.number if wording else None,
        )
        findings = (key,) if key in missing else ()
        yield Row(key=key, point=point, span=None, after=after.span if after else None, findings=findings)


def _row(proposed: Row, typed: Mapping[str, Typed]) -> Row:
    """The playbook's row with what a reviewer has typed for it."""
    history = typed.get(proposed.key)
    own = history.standing if history else None
    point = proposed.point.model_copy(update={"ours": own.text}) if own else proposed.point
    return proposed.model_copy(
        update={
            "point": point,
            "doubts": () if own else proposed.doubts,
            "edited_by": own.reviewer if own else None,
            "outdated": own is not None and own.findings != proposed.findings,
            "incomplete": "___" in point.ours or point.ours == point.theirs,
            "earlier": history.earlier if history else (),
        }
    )


def _position(row: Row, end: int) -> int:
    return row.span.start if row.span else row.after.end if row.after else end
