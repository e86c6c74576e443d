"""Instructions that edit a definition, or a part that is known by its heading."""

from collections.abc import Iterator

from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.definitions import definitions_in, names_in
from contract_assets.amendments.instructions import Instruction
from contract_assets.amendments.models import Action
from contract_assets.amendments.new_terms import Details
from contract_assets.amendments.targets import clause_of
from contract_assets.language.scan import Wording

_OF_AN_ITEM = Wording(r"\(\w{1,4}\) (?:of|in|from) the definition|(?:clause|paragraph|item)s? \(\w{1,4}\)")
_DESCRIBED = Wording(
    r"\b(?:amended|modified|revised) (?:by|to) \w+ (?!(?:\w+ ){0,3}defin)"
    r"|\b(?:from|in) the definition|из определени"
)


def names_of(amendment: Amendment, instruction: Instruction) -> list[str]:
    """The definitions or the headed part that an instruction names, or else its lead-in."""
    found = names_in(amendment, instruction.head)
    if not found and instruction.introduction:
        found = names_in(amendment, instruction.introduction)
    return [amendment.scan.written(*name).rstrip(",.") for name in found]


def edit_named_parts(
    amendment: Amendment, instruction: Instruction, names: list[str], action: Action
) -> Iterator[Details]:
    """One change for each definition. "The following definitions" are named by their own wording."""
    scan, (head, wording, targets, *_) = amendment.scan, instruction
    where = {"action": action, **clause_of(targets[0] if targets else None)}
    if amendment.says(_OF_AN_ITEM, head) or (action is Action.DELETE and amendment.says(_DESCRIBED, head)):
        return
    if action is Action.DELETE:
        listed = (
            [scan.written(*each).rstrip(",.") for each in amendment.quotes_in(wording)] if wording else []
        )
        defined = [term for term, _ in definitions_in(scan, wording)] if wording else []
        yield from ({**where, "name": name} for name in names or defined or listed)
    elif wording and len(names) == 1:
        yield {**where, "name": names[0], "new": scan.span(wording)}
    elif wording and action is Action.REPLACE:
        for term, words in definitions_in(scan, wording):
            yield {**where, "name": term, "new": scan.span(words)}
