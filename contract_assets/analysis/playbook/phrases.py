"""Runs the rules that are written as phrases: plain words, `*` for any ending, `...` for a gap."""

import re
from collections.abc import Iterator
from functools import lru_cache

from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.models import WordingRule
from contract_assets.language.folding import fold
from contract_assets.language.scan import Place
from contract_assets.messages import Message

_GAP = "..."
_MOST_GAPS = 2  # Each gap multiplies the ways in which a match can fail.
_FEW_WORDS = r"(?:[^ ]{1,40} ){0,6}?"


def check_phrases(phrases: tuple[str, ...]) -> None:
    for phrase in phrases:
        words = phrase.replace("…", _GAP).split()
        if not any(map(str.isalnum, phrase)) or _GAP in (words[0], words[-1]):
            raise ValueError(Message("analysis.phrase_without_word", phrase=repr(phrase)))
        if any("*" in word[:-1] or word == "*" for word in words):
            raise ValueError(Message("analysis.misplaced_star", phrase=repr(phrase)))
        if words.count(_GAP) > _MOST_GAPS:
            raise ValueError(Message("analysis.too_many_gaps", phrase=repr(phrase), most=_MOST_GAPS))


def by_wording(contract: Contract, rule: WordingRule) -> Iterator[Hit]:
    folded = contract.scan.folded
    if rule.only_if and not has_phrase(_in_its_script(contract, rule.only_if), folded, 0, len(folded)):
        return
    offsets = _find_phrases(_in_its_script(contract, rule.phrases), folded, 0, len(folded))
    if rule.absent:
        stated = next((offset for offset in offsets if _states(contract, rule, offset)), None)
        if stated is None:
            yield Hit()
        else:
            yield Hit((contract.quote_at(Place(stated, stated + 1)),), focus=stated, is_fine=True)
        return
    reached = 0
    for offset in sorted(offsets):
        if offset >= reached and (sentence := contract.sentence_at(offset)):
            reached = sentence.end
            if _fits(rule, folded, sentence):
                subject = contract.subject(sentence, offset) if rule.against else None
                yield Hit((sentence,), contract.other(subject) if rule.against == "other" else subject)


def _states(contract: Contract, rule: WordingRule, offset: int) -> bool:
    """Whether the phrase at this offset meets `together_with` and `unless`. In a heading it always does."""
    if not (rule.together_with or rule.unless):
        return True
    sentence = contract.sentence_at(offset)
    return sentence is None or _fits(rule, contract.scan.folded, sentence)


def _fits(rule: WordingRule, folded: str, sentence: Place) -> bool:
    is_accompanied = not rule.together_with or has_phrase(rule.together_with, folded, *sentence)
    return is_accompanied and not has_phrase(rule.unless, folded, *sentence)


def _in_its_script(contract: Contract, phrases: tuple[str, ...]) -> tuple[str, ...]:
    """Drops Russian phrases for an English contract. Any other contract may have both scripts."""
    return tuple(filter(str.isascii, phrases)) if contract.scan.languages == ("en",) else phrases


def _find_phrases(phrases: tuple[str, ...], folded: str, start: int, end: int) -> Iterator[int]:
    """Yields where each phrase starts. For speed, a pattern is tried only where its first word is."""
    for phrase in phrases:
        opening = _opening(phrase)
        offset = folded.find(opening, start, end)
        while offset >= 0:
            if not folded[offset - 1 : offset].isalnum() and _pattern(phrase).match(folded, offset, end):
                yield offset
            offset = folded.find(opening, offset + len(opening), end)


def has_phrase(phrases: tuple[str, ...], folded: str, start: int, end: int) -> bool:
    return next(_find_phrases(phrases, folded, start, end), None) is not None


def _words(phrase: str) -> list[str]:
    return fold(phrase.replace("…", _GAP)).text.split()


@lru_cache(maxsize=4096)
def _opening(phrase: str) -> str:
    """The text to search for first: a phrase's first word, or two words if the first is like "to"."""
    first, second, *_ = (*_words(phrase), _GAP)
    is_common = len(first) <= 2 and first.isalpha() and second != _GAP
    return (f"{first} {second}" if is_common else first).rstrip("*")


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    parts = [
        _FEW_WORDS if word == _GAP else re.escape(word.rstrip("*")) + r"\w*+" * word.endswith("*") + ",? "
        for word in _words(phrase)
    ]
    return re.compile("".join(parts).removesuffix(",? ") + r"(?!\w)")
