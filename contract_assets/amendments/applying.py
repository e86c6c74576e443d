"""Applies changes to a contract, in order. A change that cannot be applied is reported, never dropped."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from contract_assets.amendments import phrases
from contract_assets.amendments.changed_terms import TermsInForce
from contract_assets.amendments.conformed import Conformed, Outcome, Sourced
from contract_assets.amendments.editing import EDITS, edit
from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.patchwork import Patchwork
from contract_assets.amendments.placing import Outline, UnplacedError
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Place, Scan
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen.models import PartKind, Terms


def conform(document: str, text: DocumentText, terms: Terms, changes: Sequence[Sourced]) -> Conformed:
    """The contract `document` as these changes leave it. A letter or an amendment in its file is left out."""
    own = (Place(part.start, part.end) for part in terms.parts if part.kind is PartKind.CONTRACT)
    draft = Patchwork(document, text, next(own, Place(0, len(text.text))))
    in_force, outcomes = TermsInForce(document, terms, draft), list[Outcome]()
    for (_, are_edits), run in groupby(
        changes, key=lambda each: (each.document, each.change.action in EDITS)
    ):
        first = len(outcomes)
        for index, sourced in enumerate(run, first):
            later = [each.change for each in changes[index + 1 :] if each.document == sourced.document]
            outcomes.append(_apply(draft, in_force, index, sourced, later))
        if are_edits:
            if placed := [index for index in range(first, len(outcomes)) if not outcomes[index].problem]:
                in_force.read_again(placed, outcomes)
            for index in range(first, len(outcomes)):  # What a new wording states holds, placed or not.
                in_force.set_by(index, changes[index])
    return Conformed(draft.text, draft.paragraphs, tuple(outcomes), in_force.changed)


def _apply(
    draft: Patchwork, in_force: TermsInForce, index: int, sourced: Sourced, later: list[Change]
) -> Outcome:
    change = sourced.change
    try:
        if change.action is Action.NOT_UNDERSTOOD:
            raise UnplacedError(Message("amendments.not_understood"))
        if change.action in EDITS:
            return Outcome(*sourced, was=edit(draft, index, sourced, later))
        is_rate = change.action is Action.RATE
        overtaken = _old_rates(draft, change, in_force) if is_rate else in_force.set_by(index, sourced)
    except UnplacedError as error:
        _mark_clause(draft, index, change)
        return Outcome(*sourced, problem=error.args[0])
    for offset in overtaken:
        draft.mark(offset, index)
    _mark_clause(draft, index, change)
    return Outcome(*sourced)


def _old_rates(draft: Patchwork, change: Change, in_force: TermsInForce) -> list[int]:
    """Where the text gives a sum for the rent or price that a change sets, unless it names the clause."""
    if change.clause or not change.old:
        return []
    scan, named = Scan(draft.text), Scan(change.old.quote)
    is_rent = named.search(phrases.A_RENT, 0, len(named.folded))
    total, may_be_total = in_force.place_of("total_amount"), False
    for name in scan.every(phrases.A_RENT if is_rent else phrases.A_CHARGE, 0, len(scan.folded)):
        sentence = scan.sentence(name.start())
        is_same = is_rent or name[0][:3] == named.folded[:3]
        if not (is_same and find_amounts(scan.text[name.start() : sentence.end])):
            continue
        if total is not None and sentence.start <= total < sentence.end:
            may_be_total = True
        elif not scan.search(phrases.OWED, *sentence):
            return [name.end() - 1]
    if may_be_total:
        raise UnplacedError(Message("amendments.may_be_total"))
    return []


def _mark_clause(draft: Patchwork, index: int, change: Change) -> None:
    with suppress(UnplacedError):
        if change.clause and (clause := Outline(draft.text).find(change)):
            draft.mark(clause.words_start, index)
