"""The check of a rule that is written as phrases."""

from collections.abc import Iterator

from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.models import WordingRule
from contract_assets.analysis.playbook.phrases import find_phrases, has_phrase
from contract_assets.language.scan import Place


def by_wording(contract: Contract, rule: WordingRule) -> Iterator[Hit]:
    folded = contract.scan.folded
    if rule.only_if and not has_phrase(_in_its_script(contract, rule.only_if), folded, 0, len(folded)):
        return
    offsets = find_phrases(_in_its_script(contract, rule.phrases), folded, 0, len(folded))
    if rule.absent:
        if not any(_states(contract, rule, offset) for offset in offsets):
            yield Hit()
        return
    reached = 0
    for offset in sorted(offsets):
        if offset >= reached and (sentence := contract.sentence_at(offset)):
            reached = sentence.end
            if _fits(rule, folded, sentence):
                subject = contract.subject(sentence, offset) if rule.against else None
                yield Hit((sentence,), contract.other(subject) if rule.against == "other" else subject)


def _states(contract: Contract, rule: WordingRule, offset: int) -> bool:
    """A heading is proof enough that a clause is there."""
    if not (rule.together_with or rule.unless):
        return True
    sentence = contract.sentence_at(offset)
    return sentence is None or _fits(rule, contract.scan.folded, sentence)


def _fits(rule: WordingRule, folded: str, sentence: Place) -> bool:
    is_accompanied = not rule.together_with or has_phrase(rule.together_with, folded, *sentence)
    return is_accompanied and not has_phrase(rule.unless, folded, *sentence)


def _in_its_script(contract: Contract, phrases: tuple[str, ...]) -> tuple[str, ...]:
    """An English text is not searched for Russian phrases. A Russian one may well hold Latin words."""
    return tuple(filter(str.isascii, phrases)) if contract.scan.languages == ("en",) else phrases
