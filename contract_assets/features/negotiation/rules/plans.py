"""Where the wordings of the accepted findings go: at their own place, in a new clause, or nowhere."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from contract_assets.analysis.models import Finding
from contract_assets.analysis.repairs import as_sentence
from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import Place, clause_around, index_at, places_in
from contract_assets.features.negotiation.rules.protocol_form import BLANK, RENUMBERING
from contract_assets.features.negotiation.rules.rewording import as_planned, stands_alone
from contract_assets.language.text import DocumentText, Span


class Plan(NamedTuple):
    """What one finding does to the contract."""

    finding: Finding | None = None  # If it changes or adds to the words that it quotes.
    struck: tuple[Span, ...] = ()
    clause: str | None = None  # A clause to add.
    after: Place | None = None  # What that follows. None is the end of the terms.
    request: str = ""  # «Считать пунктом 3.5: », which stands before our wording.
    quoted: Span | None = None

    @property
    def spans(self) -> list[Span]:
        """The words that it touches, in order."""
        return sorted({*self.struck, *filter(None, [self.quoted])}, key=lambda span: span.start)


def plans_of(text: DocumentText, accepted: Mapping[str, Finding], own: Sequence[Place]) -> dict[str, Plan]:
    """By the findings' keys. At the `own` places a reviewer's wording stands in place of the plan."""
    plans: dict[str, Plan] = {}
    said: set[tuple[str | None, str | None]] = set()  # With its annex, which must stand on its own.
    places = places_in(text)
    in_order = sorted(
        accepted.items(), key=lambda it: it[1].spans[0].start if it[1].spans else len(text.text)
    )
    for key, finding in in_order:
        plan = _plan(text, finding)
        if finding.spans and any(place.span.start < finding.spans[0].end <= place.span.end for place in own):
            plan = plan._replace(quoted=finding.spans[0])
        elif plan.finding and stands_alone(finding):
            annex = places[index_at(places, finding.spans[0].start)].citation.annex
            if (annex, finding.fallback_wording) in said:
                plan = Plan(struck=(finding.spans[0], *plan.struck))
            said.add((annex, finding.fallback_wording))
        plans[key] = plan
    struck = [span for plan in plans.values() for span in plan.struck]
    items = [
        span for it in accepted.values() if it.spans and it.spans[0].quote[-1] == ":" for span in it.displaced
    ]
    said |= {(None, plan.clause) for plan in plans.values() if not plan.spans}
    for key, plan in plans.items():
        if plan.finding and plan.quoted in struck and plan.finding.edits:  # Words that go need no repair.
            plans[key] = plan._replace(finding=None)
        elif plan.finding and plan.quoted in items and stands_alone(plan.finding):
            plans[key] = Plan(struck=tuple(plan.spans), clause=plan.finding.fallback_wording)
        elif plan.clause and plan.clause != BLANK and (None, plan.clause) in said and plan.spans:
            plans[key] = plan._replace(clause=None)
        said.add((None, plan.clause))
    return plans


def _plan(text: DocumentText, finding: Finding) -> Plan:
    if not finding.spans:
        return Plan(clause=finding.fallback_wording or BLANK)
    span, wording = finding.spans[0], finding.fallback_wording or ""
    if (asked := RENUMBERING.match(wording)) and wording[asked.end() :] == as_sentence(span.quote):
        return Plan(request=asked[0], quoted=span)
    if finding.rule == "no_liability_cap":  # It is about all liability, and so is a clause of its own.
        return Plan(clause=wording.removeprefix(as_sentence(span.quote)).strip())
    places = places_in(text)
    place = places[index_at(places, span.start)]
    in_place, clause = as_planned(finding, place.citation.part)
    struck = tuple(span for span in finding.displaced if span.matches(text.text))
    after = _list_around(text, place) if clause and span not in struck else None
    return Plan(in_place, struck, clause, after, quoted=span if in_place else None)


def _list_around(text: DocumentText, place: Place) -> Place | None:
    """Its numbered clause, or else the last item of its list. None for the title and the preamble."""
    if place.citation.number:
        return clause_around(text, place)
    places = places_in(text)
    later = places[index_at(places, place.span.start) + 1 :]
    items = takewhile(lambda item: not item.span.quote[0].isupper(), later)
    return [place, *items][-1] if place.citation.part in (Part.TERMS, Part.ANNEX) else None
