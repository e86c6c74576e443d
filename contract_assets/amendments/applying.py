"""Applies changes to a contract, in order. A change that cannot be applied is reported, never dropped."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import groupby, takewhile
from operator import eq
from typing import NamedTuple

from contract_assets.amendments.changed_terms import TermsInForce
from contract_assets.amendments.conformed import Conformed, Outcome, Sourced
from contract_assets.amendments.editing import EDITS, edit
from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.patchwork import Patchwork
from contract_assets.amendments.placing import Outline, UnplacedError
from contract_assets.amendments.rewriting import put_deadline, put_number, put_party, put_rate
from contract_assets.language.scan import Place
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen.models import PartKind, Terms


class _Step(NamedTuple):
    """The contract after some changes. Nothing edits it: the next step is made on a copy."""

    draft: Patchwork
    in_force: TermsInForce
    outcomes: tuple[Outcome, ...]


def conform(document: str, text: DocumentText, terms: Terms, changes: Sequence[Sourced]) -> Conformed:
    """The contract `document` as these changes leave it. A letter or an amendment in its file is left out."""
    return next(conform_each(document, text, terms, [changes]))


def conform_each(
    document: str, text: DocumentText, terms: Terms, selections: Iterable[Sequence[Sourced]]
) -> Iterator[Conformed]:
    """`conform` for each list of changes. The steps that a list shares with the one before are made once."""
    own = (Place(part.start, part.end) for part in terms.parts if part.kind is PartKind.CONTRACT)
    draft = Patchwork(document, text, next(own, Place(0, len(text.text))))
    steps = [_Step(draft, TermsInForce(document, terms, draft), ())]
    before: Sequence[Sourced] = ()
    for changes in selections:
        shared, before = _count_shared(before, changes), changes
        steps = [step for step in steps if len(step.outcomes) <= shared]
        while len(steps[-1].outcomes) < len(changes):
            steps.append(_next_step(steps[-1], changes))
        draft, in_force, outcomes = steps[-1]
        yield Conformed(draft.text, draft.paragraphs, outcomes, in_force.changed)


def _count_shared(one: Sequence[Sourced], other: Sequence[Sourced]) -> int:
    """How many first changes have the same effect in both. A document's later changes bear on its earlier."""
    same = len(list(takewhile(bool, map(eq, one, other))))
    differing = {each.document for each in (*one[same:], *other[same:])}
    return next((at for at, each in enumerate(one[:same]) if each.document in differing), same)


def _next_step(last: _Step, changes: Sequence[Sourced]) -> _Step:
    """Apply the next run of one document's changes, which all edit the text or all do not."""
    draft, outcomes, first = copy(last.draft), list(last.outcomes), len(last.outcomes)
    in_force = last.in_force.copy_for(draft)
    runs = groupby(changes[first:], key=lambda each: (each.document, each.change.action in EDITS))
    (_, are_edits), run = next(runs)
    for index, sourced in enumerate(run, first):
        later = [each.change for each in changes[index + 1 :] if each.document == sourced.document]
        outcomes.append(_apply(draft, in_force, index, sourced, later))
    if are_edits:
        if placed := [index for index in range(first, len(outcomes)) if not outcomes[index].problem]:
            in_force.read_again(placed, outcomes)
        for index in range(first, len(outcomes)):  # What a new wording states holds, placed or not.
            in_force.set_by(index, changes[index])
    return _Step(draft, in_force, tuple(outcomes))


def _apply(
    draft: Patchwork, in_force: TermsInForce, index: int, sourced: Sourced, later: list[Change]
) -> Outcome:
    change = sourced.change
    try:
        if change.action is Action.NOT_UNDERSTOOD:
            raise UnplacedError(Message("amendments.not_understood"))
        if change.action in EDITS:
            return Outcome(*sourced, was=edit(draft, index, sourced, later))
        if change.action is Action.DEADLINE:
            return Outcome(*sourced, was=put_deadline(draft, index, sourced))
        if change.action is Action.RENUMBER:
            put_number(draft, index, change)
            return Outcome(*sourced)
        if change.action is Action.PARTY:
            old = in_force.party(change)
            put_party(draft, index, sourced, old)
            in_force.succeed(index, sourced, old)
            return Outcome(*sourced, was=old.name)
        if change.action is Action.RATE and (
            was := put_rate(draft, index, sourced, in_force.place_of("total_amount"))
        ):
            return Outcome(*sourced, was=was)
        overtaken = in_force.set_by(index, sourced)
    except UnplacedError as error:
        _mark_clause(draft, index, change)
        return Outcome(*sourced, problem=error.args[0])
    for offset in overtaken:
        draft.mark(offset, index)
    _mark_clause(draft, index, change)
    return Outcome(*sourced)


def _mark_clause(draft: Patchwork, index: int, change: Change) -> None:
    with suppress(UnplacedError):
        if change.clause and (clause := Outline(draft.text).find(change)):
            draft.mark(clause.words_start, index)
