"""Finds the undated duties of the fund's side in a clause, and what sets each off."""

from collections.abc import Iterator

from contract_assets.features.compliance.rules.models import Trigger
from contract_assets.holdings.models import Clause
from contract_assets.language.folding import fold
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.roles import roles
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import Span

_NO_DUTIES = ("governing_law", "boilerplate", "fee_discount", "carry")  # The last two show as numbers.
_SPONSOR = any_of(fold(role).text for role in (*roles("manager", "fund"), "we", "company"))
_ASIDE = r"(?:,[^,]{1,120},)?"
_BOUND = r"(?:shall|will|must|agrees?|undertakes?|covenants?|hereby consents?)"
_BOUND_RU = r"(?:не )?(?:\w{3,14}(?:но|ко) )?(?:обязу[ею]тся|обязан\w?|долж\w{2}|\w{3,14}(?:[аяу]ет|ит))"
_GIVEN = (
    r"(?:receive|be (?:\w{3,12}ly )?(?:offered|notified|informed|told|given|sent|provided|invited|excused))"
)
_OWES = lazy(
    rf"\b{_SPONSOR}{_ASIDE} (?:also |further |hereby )?(?:{_BOUND}|{_BOUND_RU})\b|\b(?:shall|will) {_GIVEN}\b"
)
_ONLY_AGREES = lazy(
    r"\b(?:agrees?|признает|подтверждает|учитывает),? (?:that|что)\b(?![^.]{0,40}\b(?:shall|will)\b)"
)

# The first that fits decides.
_TRIGGERS = {
    Trigger.PERIOD: r"\b(?:yearly|annually|quarterly|monthly|(?:each|every|once a) (?:year|quarter|month))\b"
    r"|annual (?!meeting)|еже(?:годн|квартальн|месячн)",
    Trigger.KEY_PERSON: r"key (?:person|man|executive|principal)|ключев\w+ (?:лиц|сотрудник)",
    Trigger.LITIGATION: r"litigation|lawsuit|proceedings?\b|investigation|enforcement|судебн|разбирательств",
    Trigger.DISTRIBUTION: r"in[ -]kind|in specie|distribut|распределени|в натуре",
    Trigger.BORROWING: r"borrow|lender|credit facility|indebtedness|за[ей]м|кредит",
    Trigger.CO_INVESTMENT: r"co-?invest|соинвест",
    Trigger.TRANSFER: r"transfer|assign|передач|уступк",
    Trigger.CLOSING: r"closing|закрыти",
    Trigger.AMENDMENT: r"amend|изменени",
    Trigger.MEETING: r"meeting|заседани|собрани",
    Trigger.INVESTMENT: r"\b(?:any|an|each|proposed) (?:portfolio|investment)|\binvest in|инвестици",
    Trigger.REQUEST: r"request|по (?:письменному )?(?:запросу|требованию)",
    Trigger.OTHER: r"\b(?:if|upon|when|after|before|prior|notify|inform|promptly|если|после|уведом\w+)\b",
}
_PATTERNS = {trigger: lazy(words) for trigger, words in _TRIGGERS.items()}


def trigger_of(sentence: str, event: str | None = None) -> Trigger:
    """What sets a duty off. `event` has the words from which its deadline is counted, if it has one."""
    for words in filter(None, (event, sentence)):
        folded = fold(words).text
        for trigger, pattern in _PATTERNS.items():
            if pattern.search(folded) and (trigger is not Trigger.OTHER or words is sentence):
                return trigger
    return Trigger.OTHER if event else Trigger.ALWAYS


def promises_in(clause: Clause) -> Iterator[Span]:
    """Each sentence that binds the fund's side, or says what an investor gets."""
    for span in () if clause.category in _NO_DUTIES else clause.spans:
        for start, end in sentences_of(span.quote):
            folded = fold(span.quote[start:end]).text
            if any(not _ONLY_AGREES.search(folded, *_around(it.span())) for it in _OWES.finditer(folded)):
                yield Span(start=span.start + start, end=span.start + end, quote=span.quote[start:end])


def _around(place: tuple[int, int]) -> tuple[int, int]:
    return place[0], place[1] + 50
