"""Recognises riders: words that bar the election of a right, hide it, end it or keep it personal.

A rider is known by the subjects that meet in its sentence, however the sentence is built.
"""

from collections.abc import Iterator
from typing import Any

from contract_assets.analysis.builtin.side_letters.lapsing import lapses_in
from contract_assets.analysis.builtin.side_letters.references import ITS_TERMS, THIS_LETTER, speaks_of_terms
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS, touches
from contract_assets.language.patterns import lazy

SAVE_FOR_MFN = lazy(rf"{PATTERNS['excepting']}[^,;]{{0,120}}(?:{PATTERNS['mfn']}|{PATTERNS['hiding']})")
_NO_OTHER = lazy(rf"(?i)(?:no|nothing\b[^,;]{{0,80}} entitles? any) {PATTERNS['others']}")
_OPENS_A_RIDER = lazy(
    r"(?i)(?:none of |no )?(?:the |all )?(?:[\w'’]+ )?(?:rights?|terms?|provisions?|benefits?)\b"
    rf"|{ITS_TERMS}|(?:no )?(?:{PATTERNS['others']}|{PATTERNS['buyers']})"
    r"|for the avoidance|права?\b|услови|на (?:настоящ|данн|эт)"
)
_ENDS_THE_LETTER = lazy(
    rf"(?i)(?:[^.;]{{0,40}} (?:under|in|of) )?{THIS_LETTER} (?:\w+ ){{0,3}}{PATTERNS['ending']}"
    r"[^;]{0,160}?\b(?:if|when|once|upon|если)\b"
)
_DISCLAIMER = lazy(r"(?i)^(?:although|even though|whether or not) [^,]{0,150}\b(?:not|no)\b[^,]{0,150}, ")
_NEXT_STATEMENT = lazy(r"(?:, and|;) (?=no |none |this |the (?:rights|terms))")
_AN_AFTERTHOUGHT = lazy(r"(?: \(|, (?:and|but|which|it being|при этом|с той оговоркой,) )[^()]*\)?\.?$")


def riders_in(words: str) -> Iterator[dict[str, Any]]:
    """What a sentence says of electing, disclosing, passing on and losing a right, as `Traits` fields."""
    for name, says in _RIDERS.items():
        if says(words):
            yield {name: True}
    yield from lapses_in(words)


def bars_election(words: str) -> bool:
    """Whether a sentence keeps this letter's terms from others. An MFN carve-out does the reverse."""
    if not touches(words, "denial") or not _may_bar(words):
        return False
    is_taken = touches(words, "electable") or (touches(words, "taking") and touches(words, "others", "mfn"))
    return is_taken or (touches(words, "mfn") and not touches(words, "showing", "hiding"))


def bars_disclosure(words: str) -> bool:
    """Whether a sentence keeps this letter's terms secret from other investors."""
    hides = touches(words, "hiding") or (touches(words, "denial") and touches(words, "showing"))
    if not hides or not _may_bar(words) or SAVE_FOR_MFN.search(words):
        return False
    return touches(words, "others", "mfn", "silence") and not is_of_details(words)


def is_of_details(words: str) -> bool:
    """Whether a sentence guards a name or data, rather than terms."""
    return touches(words, "own_details") and not touches(words, "substance")


def _may_bar(words: str) -> bool:
    return (speaks_of_terms(words) or bool(_NO_OTHER.match(words))) and not touches(
        words, "reserving", "permitting"
    )


def _keeps_personal(words: str) -> bool:
    if touches(words, "personal"):
        return True
    if not touches(words, "denial") or touches(words, "consenting", "surviving"):
        return False
    passes_on = touches(words, "buyers") and touches(words, "passing")
    return passes_on or (touches(words, "assigning") and speaks_of_terms(words))


_RIDERS = {"not_electable": bars_election, "not_disclosable": bars_disclosure, "personal": _keeps_personal}


def _keeps_from_others(words: str) -> bool:
    """A looser test than for a trait, since it only keeps the words from deciding the category."""
    if bars_election(words) or bars_disclosure(words):
        return True
    is_denied = touches(words, "denial") and touches(words, "showing", "taking")
    return is_denied and touches(words, "others", "audience") and not touches(words, "reserving", "promising")


def without_riders(sentence: str) -> str:
    """The words of a sentence that grant something."""
    if (last := _AN_AFTERTHOUGHT.search(sentence)) and _keeps_from_others(last[0]):
        sentence = sentence[: last.start()]
    kept = [
        part
        for part in _NEXT_STATEMENT.split(sentence)
        if not (_ENDS_THE_LETTER.match(part) or (_OPENS_A_RIDER.match(part) and any(riders_in(part))))
    ]
    return _DISCLAIMER.sub("", "; ".join(kept)) or "; ".join(kept)
