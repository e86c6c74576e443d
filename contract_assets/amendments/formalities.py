"""Tells the sentences of an amendment that change nothing from those that were not understood."""

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.definitions import definitions_in
from contract_assets.amendments.instructions import Instruction
from contract_assets.language.dates import find_dates
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Place, Wording

_A_FIGURE = Wording(r"(?<!№)(?<!№ )(?<!no\. )(?<!#)(?<![\w./-])\d")
_CITED = Wording(r"(?:\bот|\bdated(?: as of)?) $")
_A_HINT = Wording(r"\([^()]*\)$")  # Under a blank in a form.
_EXCEPT = Wording(r"^(?:\w\.)?(?:except|save)\b")
_ENDS = Wording(r"\b(?:shall|will) (?:\w+ )?(?:terminate|cease)\b")
_A_DUTY = Wording(r"\b(?:shall|will|must|agrees? to|hereby)\b|обяз")


def is_formality(amendment: Amendment, instruction: Instruction) -> bool:
    """Whether a sentence from which no change was read is one that changes nothing."""
    head = instruction.head
    if amendment.edits(head) and (amendment.targets_in(head) or amendment.says(phrases.A_DEFINITION, head)):
        return False
    if amendment.says(phrases.COPIES, head) or amendment.scan.match(_A_HINT, *head):
        return True
    if amendment.says(_EXCEPT, head) and (
        amendment.says(_ENDS, head) or not amendment.says(phrases.STANDS, head)
    ):
        return False
    if amendment.is_closing(head):
        is_plain = amendment.says(phrases.TAKES_EFFECT, head) or amendment.scan.language != "en"
        is_owed = amendment.says(_A_DUTY, head) and find_amounts(amendment.scan.text[slice(*head)])
        names_clause = instruction.targets and not (instruction.is_formal or amendment.says(_EXCEPT, head))
        return is_plain or not (is_owed or names_clause or amendment.says(phrases.STILL_A_CHANGE, head))
    if amendment.says(phrases.BACKGROUND, head) and not amendment.says(_A_DUTY, head):
        return True
    if amendment.says(phrases.STILL_A_CHANGE, head) or _has_sum_or_day(amendment, head):
        return False
    if amendment.says(phrases.BOILERPLATE, head):
        if amendment.scan.language == "en":
            return instruction.is_formal or not instruction.targets
        return not amendment.says(_A_FIGURE, head)
    is_defined = amendment.words[head.start] == '"' and any(definitions_in(amendment.scan, head))
    return instruction.is_formal and not is_defined


def _has_sum_or_day(amendment: Amendment, head: Place) -> bool:
    scan = amendment.scan
    days = (day for day in find_dates(scan, *head) if not scan.before(_CITED, day.start))
    return any(days) or bool(find_amounts(scan.text[slice(*head)]))
