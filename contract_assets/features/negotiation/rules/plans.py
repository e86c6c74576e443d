"""Where the wordings of the accepted findings go: at their own place, in a new clause, or nowhere."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from contract_assets.analysis.models import Finding
from contract_assets.analysis.repairs import as_sentence, is_general
from contract_assets.features.negotiation.rules.doubts import Doubt, Kind, Surroundings
from contract_assets.features.negotiation.rules.places import Place, index_at, places_in
from contract_assets.features.negotiation.rules.protocol_form import BLANK, RENUMBERING
from contract_assets.features.negotiation.rules.rewording import (
    addition_of,
    as_planned,
    points_at_theirs,
    stands_alone,
)
from contract_assets.language.text import DocumentText, Span

_OF_BOTH = ("Каждая Сторона", "Each party")


class Plan(NamedTuple):
    """What one finding does to the contract."""

    finding: Finding | None = None  # If it changes or adds to the words that it quotes.
    struck: tuple[Span, ...] = ()
    clause: str | None = None  # A clause to add at the end of the terms, where it renumbers no other.
    request: str = ""  # «Считать пунктом 3.5: », which stands before our wording.
    quoted: Span | None = None
    doubts: tuple[Doubt, ...] = ()

    @property
    def spans(self) -> list[Span]:
        """The words that it touches, in order."""
        return sorted({*self.struck, *filter(None, [self.quoted])}, key=lambda span: span.start)

    @property
    def replaces(self) -> bool:
        """Whether a sentence of ours takes the place of a whole one of theirs."""
        return self.finding is not None and stands_alone(self.finding)

    @property
    def gone(self) -> list[Span]:
        return self.spans if self.replaces else list(self.struck)


def plans_of(text: DocumentText, accepted: Mapping[str, Finding], own: Sequence[Place]) -> dict[str, Plan]:
    """By the findings' keys. At the `own` places a reviewer's wording stands in place of the plan."""
    in_order = sorted(
        accepted.items(), key=lambda it: it[1].spans[0].start if it[1].spans else len(text.text)
    )
    plans = {key: _plan(text, finding) for key, finding in in_order}
    around = Surroundings(text, [span for plan in plans.values() for span in plan.gone])
    struck = [span for plan in plans.values() for span in plan.struck]
    items = [
        span for it in accepted.values() if it.spans and it.spans[0].quote[-1] == ":" for span in it.displaced
    ]
    # Each wording is said once, or once in each annex, which must stand on its own.
    said: set[tuple[str | None, str | None]] = {
        (None, it.fallback_wording) for it in accepted.values() if not it.spans
    }
    places = places_in(text)
    for key, finding in in_order:
        if not finding.spans:
            continue
        plan, quoted = plans[key], finding.spans[0]
        if plan.finding and finding.edits and quoted in struck:  # Words that go need no repair.
            plan = plan._replace(finding=None)
        elif plan.replaces and (quoted in items or around.is_a_whole_item(quoted)):
            plan = Plan(struck=tuple(plan.spans), clause=finding.fallback_wording)
        plan = plan._replace(doubts=(*plan.doubts, *_doubts(around, finding, plan, accepted)))
        annex = places[index_at(places, quoted.start)].citation.annex if plan.finding else None
        wording = _general_wording(plan)
        is_typed = any(place.span.start < quoted.end <= place.span.end for place in own)
        if wording and (annex, wording) in said and not (is_typed and plan.finding):
            plan = Plan(struck=tuple(plan.gone), doubts=plan.doubts)
        elif plan.clause or not (plan.doubts or is_typed):
            said.add((annex, wording))
        plans[key] = plan._replace(quoted=quoted) if is_typed and not is_general(finding.rule) else plan
    return plans


def _general_wording(plan: Plan) -> str | None:
    """What it says of the whole contract, if anything."""
    if plan.clause or not plan.finding:
        return None if plan.clause == BLANK else plan.clause
    if plan.replaces:
        wording = plan.finding.fallback_wording or ""
        return None if points_at_theirs(plan.finding, wording) else wording
    added = None if plan.finding.edits else addition_of(plan.finding)
    is_a_rule = plan.finding.rule in ("one_sided_liability_cap", "standby_charge", "one_sided_penalty")
    return added if is_a_rule else None


def _doubts(
    around: Surroundings, finding: Finding, plan: Plan, accepted: Mapping[str, Finding]
) -> Iterator[Doubt]:
    if plan.gone:
        yield from around.doubts(finding, plan.gone, is_in_place=plan.replaces)
    if plan.finding and finding.edits and finding.rule.startswith(("short_", "long_")):
        yield from around.of_a_figure(finding)
    if finding.rule == "counterparty_penalty":
        yield from around.against_losses()
        for other in accepted.values():
            if other.rule == "damages_on_top_of_penalty" and (other.fallback_wording or "").startswith(
                _OF_BOTH
            ):
                yield Doubt(kind=Kind.CONFLICT, words=other.fallback_wording or "")


def _plan(text: DocumentText, finding: Finding) -> Plan:
    if not finding.spans:
        return Plan(clause=finding.fallback_wording or BLANK)
    span, wording = finding.spans[0], finding.fallback_wording or ""
    if (asked := RENUMBERING.match(wording)) and wording[asked.end() :] == as_sentence(span.quote):
        return Plan(request=asked[0], quoted=span)
    if is_general(finding.rule) and not finding.edits:
        return Plan(clause=addition_of(finding))
    places = places_in(text)
    in_place, clause = as_planned(finding, places[index_at(places, span.start)].citation.part)
    struck = tuple(span for span in finding.displaced if span.matches(text.text))
    if clause and not struck and points_at_theirs(finding, clause):
        return Plan(quoted=span, doubts=(Doubt(kind=Kind.APART, words=clause),))
    return Plan(in_place, struck, clause, quoted=span if in_place else None)
