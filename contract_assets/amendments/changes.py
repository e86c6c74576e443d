"""Reads what each instruction of an amendment does. One that is not understood is a change too."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby, islice

from contract_assets.amendments import days, phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.clause_edits import read_edits
from contract_assets.amendments.deadlines import new_deadline
from contract_assets.amendments.formalities import is_formality
from contract_assets.amendments.instructions import Instruction, Instructions
from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.new_terms import Details, new_rate, set_by_sentence
from contract_assets.amendments.parties import new_party
from contract_assets.amendments.renumbering import in_working_order, read_renumbering
from contract_assets.amendments.targets import clause_of, is_attached
from contract_assets.language.dates import find_dates
from contract_assets.language.scan import Found, Place, Wording

MOST_INSTRUCTIONS = 500  # Any more are one change that was not understood.
_A_VALUE = 200  # Characters. More after a colon is a list of terms, and no one day or sum.
_LONGEST_RUN = 3
_OF_ENDING = Wording(r"surviv|remain|continue|сохраня|продолжа|вступа|effective")
_PART_OF = Wording(r"\b(?:(?:under|in|to|(?<!term )(?<!termination )of) the(?: \w+){0,3}|по|к|да) $")


def read_changes(amendment: Amendment, made: Found[date] | None) -> tuple[Change, ...]:
    """The changes in the order of the text, each with the day from which it holds."""
    instructions = list(islice(Instructions(amendment), MOST_INSTRUCTIONS + 1))
    read = [(each, list(_details(amendment, each))) for each in instructions[:MOST_INSTRUCTIONS]]
    formal = {each.head for each, details in read if not details and is_formality(amendment, each)}
    ends = any(each["action"] is Action.TERMINATE for _, details in read for each in details)
    general, of_items = (
        days.general_day(amendment, made, sorted(formal)),
        days.days_of_items(amendment, formal),
    )
    changes: list[Change] = []
    for instruction, details in read:
        head, wording = instruction.head, instruction.wording
        if head in formal:
            continue
        whole = Place(head.start, wording.end if wording else head.end)
        targets = instruction.targets or amendment.targets_in(head, cited=True)
        named = [clause_of(each) for each in targets if not is_attached(amendment.scan, each)]
        if ends and not (details or named or amendment.edits(head) or amendment.says(_OF_ENDING, head)):
            continue  # How the parties settle up is their new duty, and no change to the contract.
        for each in details or [{"action": Action.NOT_UNDERSTOOD, **target} for target in named or [{}]]:
            day = days.day_of(amendment, instruction, each["action"], of_items.get(instruction.item, general))
            dated = (at for at in (day.places if day else ()) if not head.start <= at.start < head.end)
            spans = tuple(map(amendment.scan.span, (whole, *dated)))
            changes.append(Change(**each, effective=day.value if day else None, spans=spans))
    for unread in instructions[MOST_INSTRUCTIONS:]:
        rest = amendment.scan.span(Place(unread.head.start, amendment.body.end))
        changes.append(
            Change(action=Action.NOT_UNDERSTOOD, effective=general and general.value, spans=(rest,))
        )
    joined = _runs_joined(amendment, _joined(amendment, _without_repeats(changes)))
    return tuple(in_working_order(list(joined)))


def _without_repeats(changes: list[Change]) -> list[Change]:
    """Drafters say a thing twice. Of several terminations, the one that names its own day counts."""
    endings = [change for change in changes if change.action is Action.TERMINATE]
    ending = max(endings, key=lambda change: len(change.spans) == 1 and bool(change.effective), default=None)
    distinct: dict[object, Change] = {}
    for change in changes:
        if change.action is not Action.TERMINATE or change is ending:
            said = change.spans[0] if change.action is Action.NOT_UNDERSTOOD else None
            words = [
                " ".join(span.quote.split()) if span else None
                for span in (change.old, change.new, change.after)
            ]
            place = (change.clause, change.annex, change.name, change.portion)
            distinct.setdefault(
                (change.action, *place, *words, change.value, change.step, change.effective, said), change
            )
    return list(distinct.values())


def _joined(amendment: Amendment, changes: list[Change]) -> list[Change]:
    """One change for the sentences of an item that were not understood, if they name the same clause."""
    joined: list[Change] = []
    for change in changes:
        last = joined[-1] if joined else None
        if last and last.action is change.action is Action.NOT_UNDERSTOOD:
            first, following = last.spans[0], change.spans[0]
            is_next = amendment.scan.text[first.end : following.start] in (" ", "\n")
            if is_next and (not change.clause or last.clause in (None, change.clause)):
                both = amendment.scan.span(Place(first.start, following.end))
                named = last if last.clause else change
                joined[-1] = named.model_copy(update={"spans": (both, *named.spans[1:])})
                continue
        joined.append(change)
    return joined


def _runs_joined(amendment: Amendment, changes: list[Change]) -> Iterator[Change]:
    """A long run of new terms that name no clause, as in a settlement, is shown as one."""
    for is_loose, group in groupby(
        changes, lambda each: each.action is Action.NOT_UNDERSTOOD and not each.clause
    ):
        run = list(group)
        if is_loose and len(run) > _LONGEST_RUN:
            whole = amendment.scan.span(Place(run[0].spans[0].start, run[-1].spans[0].end))
            run = [run[0].model_copy(update={"spans": (whole, *run[0].spans[1:])})]
        yield from run


def _terminates(amendment: Amendment, head: Place) -> bool:
    """Whether the contract itself ends, and not something "under the Agreement"."""
    said = phrases.TERMINATES.pattern(amendment.scan.languages).search(amendment.words, *head)
    names = list(amendment.scan.every(phrases.THE_CONTRACT, *said.span())) if said else []
    return any(not amendment.scan.before(_PART_OF, name.start()) for name in names)


def _names_last_day(amendment: Amendment, head: Place) -> bool:
    is_said = amendment.says(phrases.LAST_DAY, head) and bool(find_dates(amendment.scan, *head))
    return is_said and amendment.says(phrases.TERMINATES, amendment.body)


def _details(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    head, wording, targets, *_ = instruction
    saving = amendment.scan.search(phrases.SAVING, *head)
    if amendment.says(phrases.NOT_OUTRIGHT, Place(head.start, saving.start() if saving else head.end)):
        return
    if amendment.says(phrases.RENUMBERS, head):
        yield from read_renumbering(amendment, instruction)
        return
    edits = list(read_edits(amendment, instruction)) if amendment.edits(head) else []
    goes_on = wording and wording.end - wording.start <= _A_VALUE
    stated = list(
        set_by_sentence(amendment, Place(head.start, wording.end if wording and goes_on else head.end))
    )
    if party := new_party(amendment, head):
        yield party
    elif any(each["action"] is not Action.NOT_UNDERSTOOD for each in edits) and (targets or not stated):
        yield from edits
    elif amendment.says(phrases.MAY, head):
        return
    elif stated:
        yield from ({**clause_of(targets[0] if targets else None), **each} for each in stated)
    elif not (wording or _terminates(amendment, head)) and (
        moved := new_deadline(amendment, head) or new_rate(amendment, head)
    ):
        yield {**clause_of(targets[0] if targets else None), **moved}
    elif targets or amendment.says(phrases.OF_A_PART, head) or amendment.says(phrases.A_DEFINITION, head):
        return
    elif _terminates(amendment, head) or _names_last_day(amendment, head):
        yield {"action": Action.TERMINATE}
    elif amendment.says(phrases.RESTATES, head):
        whole = wording or amendment.attached(None)
        yield {"action": Action.RESTATE, "new": whole and amendment.scan.span(whole)}
