"""Takes every sentence that comes near a rider's subject, less the uses that are known to be harmless.

The rules of `riders.py` state a trait only when they are sure. What this net takes is left to a person.
"""

from contract_assets.analysis.builtin.side_letters.references import (
    ITS_TERMS,
    PRECEDING,
    THIS_CLAUSE,
    THIS_LETTER,
    numbers_cited,
    speaks_of_terms,
    without_overriding,
)
from contract_assets.analysis.builtin.side_letters.riders import SAVE_FOR_MFN, is_of_details
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS, THEMES, touches
from contract_assets.language.patterns import lazy

_NEXT_STATEMENT = lazy(r"[;:] |, (?:and|but|which|it being|при этом|а|но) | [—–] | \(")
_INVESTOR_KEEPS_QUIET = lazy(
    r"(?i)(?:the investor|you|each investor|инвестор) (?!and\b|acknowledges|understands|и )"
    r"(?![^;]*\b(?:(?:general partner|manager|we) (?:shall|will|agrees)|nor\b))"
)
_DENIAL, _A_SECTION = PATTERNS["denial"], r"\b(?:section|clause|article|стать\w+|пункт\w*) \d"
_NOT_SHOWN = lazy(rf"(?={_DENIAL})[^;]{{0,70}}?(?:{PATTERNS['showing']}|{PATTERNS['telling']})")
# "Section 14 of the Agreement does not reach this paragraph", "This paragraph is outside Section 14."
_OUTSIDE_A_SECTION = lazy(
    rf"(?i){_A_SECTION}[^,;]{{0,80}}{_DENIAL}[^,;]{{0,40}}\b(?:to|of|reach|cover|на|к) (?:the )?{ITS_TERMS}"
    rf"|{ITS_TERMS}[^,;]{{0,30}}(?:{_DENIAL}|purposes)(?![^,;]{{0,30}}breach)[^,;]{{0,50}}{_A_SECTION}"
)
# "It is not ...", "say nothing of it", "keep this to yourselves"
_A_PRONOUN = lazy(
    r"(?i)^\W*(?:it (?:is|stays|(?:can|(?:shall|will|may|must) )(?:not ?)? ?be)\b"
    r"|th(?:is|at) (?:one|is|stays)\b|its terms|the same\b|not\b|what (?:is|we|has)\b"
    r"|(?:льгота|скидка|условие|она|он) не\b)"
    r"|\b(?:of|on|about|keep|wish|let|gets?) (?:it|this)(?= to\b| get\b|\W*$)"
    r"|\b(?:оно|(?:об этом|о н[её]м)(?=.{0,30}\bн[еи]))\b"
)
_THIS_CLAUSE = lazy(rf"{THIS_CLAUSE}|{PRECEDING}")
_AS_SUBJECT = lazy(
    rf"(?i)\W*(?:for the avoidance of doubt, )?(?:the \w+ of )?(?:{THIS_CLAUSE}|the {PRECEDING})"
)
_TERMS_OF_THE_LETTER = lazy(rf"{PATTERNS['substance']}\w* (?:of )?{THIS_LETTER}")
_NO_RIGHTS = lazy(r"(?i)\b(?:gets?|gains?|acquires?|derives?|takes?) no(?:thing\b| (?:right|benefit|claim))")
_ITS_INVESTOR = lazy(r"(?i)\b(?:(?:the|each|an|any) investor|you)\b|\b(?:инвестор[ау]?|вы|вам)\b")
_LONGEST_REMARK = 160
_MARKED_SECRET = lazy(r"(?i)\b(?:confidential\b(?! info)|конфиденциально\b)")


def may_hide(words: str) -> bool:
    return touches(words, "showing", "telling", "hiding", "secrecy")


def may_bar(words: str, *, opens: bool) -> bool:
    """Whether a sentence may keep a term from other investors. One that `opens` a paragraph grants it."""
    if _lets_others_see(words):
        return False
    left = THEMES["harmless"].sub(" ", words)
    if touches(words, "mfn", "labelled") or touches(left, "electable", "parity"):
        return True
    its_terms, denies = speaks_of_terms(words), touches(left, "denial")
    has_details = is_of_details(left)
    of_terms = its_terms or (touches(left, "some_terms") and not has_details)
    hides = touches(left, "hiding", "secrecy") or bool(_NOT_SHOWN.search(left))
    if hides and of_terms and not _INVESTOR_KEEPS_QUIET.match(words):
        return True
    if touches(left, "buyers", "assigning") and not touches(left, "taking", "showing"):
        return False
    if touches(left, "alone") and not (
        touches(left, "buyers", "selling") and touches(left, "buyers", "stake")
    ):
        return True
    later = _NEXT_STATEMENT.split(left)[opens and not grants_nothing(words) :]
    if touches(left, "others"):
        is_denied = any(touches(part, "others") and touches(part, "denial") for part in later)
        is_limited = (denies or hides) and (of_terms or touches(left, "taking"))
        if its_terms or is_limited or ((is_denied or hides) and not has_details):
            return True
    if denies and any(_is_denied_to_somebody(part) for part in (*later, *[left] * its_terms)):
        return True
    return bool(_OUTSIDE_A_SECTION.search(without_overriding(words)))


def _lets_others_see(words: str) -> bool:
    """Such as "We may disclose this letter", or "It is confidential, except under an MFN process"."""
    if touches(words, "alone", "labelled") or numbers_cited(words) or "only" in words:
        return False
    if saved := SAVE_FOR_MFN.search(words):
        return may_hide(words[: saved.start()]) and not touches(words[saved.start() :], "denial", "hiding")
    return touches(words, "permitting") and not touches(words, "denial", "hiding", "excepting")


def _is_denied_to_somebody(words: str) -> bool:
    is_about_it = touches(words, "taking", "passing", "showing", "telling", "some_terms", "getting")
    return is_about_it and touches(words, "audience") and touches(words, "denial")


def grants_nothing(words: str) -> bool:
    return len(words) < _LONGEST_REMARK and not _ITS_INVESTOR.search(words)


def is_a_remark(words: str) -> bool:
    """Whether a sentence says something of a term, rather than grants it, and is of no usual kind."""
    if touches(words, "usual", "ending", "only_while", "buyers", "permitting"):
        return False
    if _TERMS_OF_THE_LETTER.search(words) and grants_nothing(words):
        return True
    of_it = (_THIS_CLAUSE.search(words) and speaks_of_terms(words)) or _NO_RIGHTS.search(words)
    denies_it = touches(words, "denial") and of_it
    return bool(
        _AS_SUBJECT.match(words) or (grants_nothing(words) and (denies_it or _A_PRONOUN.search(words)))
    )


def is_a_warning(heading: str, *, is_numbered: bool = False) -> bool:
    """Such as "Non-MFN terms" or "3. Fee (confidential)". "Private and confidential" heads any letter."""
    denies = touches(heading, "denial") and touches(heading, "mfn", "electable", "showing", "others")
    return denies or touches(heading, "labelled") or bool(is_numbered and _MARKED_SECRET.search(heading))


def may_set(words: str) -> list[str]:
    """The traits, other than bars, that a sentence may set."""
    ends = touches(words, "ending", "only_while")
    near = {
        "personal": touches(words, "buyers", "assigning", "heirs", "selling")
        and (touches(words, "alone") or (touches(words, "denial") and _is_of_a_right(words))),
        "lapses_on_default": touches(words, "default", "unpaid") and not touches(words, "not_its_default"),
        "lapses_on_transfer": ends
        and touches(words, "selling", "keeping")
        and touches(words, "stake")
        and not touches(words, "a_sum", "consenting"),
        "goes_with": touches(words, "price"),
    }
    return [name for name, is_near in near.items() if is_near]


def _is_of_a_right(words: str) -> bool:
    is_passed = touches(words, "buyers", "heirs", "assigning") and not touches(words, "consenting")
    return is_passed or (speaks_of_terms(words) and not touches(words, "ending"))
