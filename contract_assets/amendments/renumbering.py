"""Instructions that give clauses other numbers, and their place among an amendment's changes."""

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.instructions import Instruction
from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.new_terms import Details
from contract_assets.amendments.targets import narrowed
from contract_assets.language.scan import Place, Wording

_BECOME = Wording(r"\b(?:as|to be|считать)\b|(?<=ed) to\b")


def read_renumbering(amendment: Amendment, instruction: Instruction) -> list[Details]:
    """Reads "Sections 5 and 6 are renumbered as Sections 6 and 7". "Accordingly" is left to a person."""
    head = instruction.head
    verb = amendment.scan.search(phrases.RENUMBERS, *head)
    turn = verb and amendment.scan.search(_BECOME, verb.start(), head.end)
    if not turn or amendment.says(phrases.DELETES, head) or amendment.says(phrases.ADDS, head):
        return []
    old = [each for each in instruction.targets if head.start <= each.start < turn.start()]
    new = amendment.targets_in(Place(turn.end(), head.end))
    if len(old) != len(new) or any(each.clause == each.annex for each in old):
        return []
    renumbered = []
    for was, now in zip(old, new, strict=True):
        above = was._replace(clause=was.clause.rpartition("(")[0])
        number = narrowed(above, now).clause if above.clause else now.clause
        renumbered.append(
            {"action": Action.RENUMBER, "clause": was.clause, "annex": was.annex, "value": number}
        )
    return renumbered


def in_working_order(changes: list[Change]) -> list[Change]:
    """A clause gives up its number before another takes it, whichever the amendment says first."""
    ordered: list[Change] = []
    for change in changes:
        takers = (
            at
            for at, other in enumerate(ordered)
            if change.action is Action.RENUMBER
            and (other.annex, _taken(other)) == (change.annex, change.clause)
        )
        ordered.insert(next(takers, len(ordered)), change)
    return ordered


def _taken(change: Change) -> str | None:
    return change.value if change.action is Action.RENUMBER else change.clause if change.is_new else None
