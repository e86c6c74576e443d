"""The day on which the contract takes effect: the one that it states, or else its own date."""

from collections.abc import Iterator
from datetime import date

from contract_assets.language.dates import has_ambiguous_date
from contract_assets.language.scan import Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.date_mentions import mentions, said_of_term, term_sentences
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import contract_date
from contract_assets.prescreen.ranking import Candidate, Ranker, log_odds
from contract_assets.prescreen.value_kinds import DATE, Label

_NAMED_EFFECTIVE = Wording(
    r"[ ,]*\([^()]{0,45}?(?<!closing )(?<!amendment )(?<!from the )(?:effective|commencement|start) date"
)
_EFFECTIVE_AS_OF = Wording(r"effective (?:as of|on|from|this) (?:the )?$")
_PREAMBLE = 1500  # Characters.
_BLANK_START = Wording(r"\b(?:с|from|commenc\w+ on|effective(?: on| as of)?) [\"\[]? ?__")


def propose(scan: ContractScan) -> Iterator[Candidate[date]]:
    """Every date that may open a period, and the likeliest dates of the contract itself."""
    days = list(stated_starts(scan))
    yield from days
    yield from _dates_of_making(scan, is_stated=any(map(_is_likely, days)))


def stated_starts(scan: ContractScan) -> Iterator[Candidate[date]]:
    """Every date, described by how plainly the text gives it as the first day."""
    said, stated = scan.once(said_of_term), False
    preamble_end = scan.sentence(scan.parties[0].clause.start).end if scan.parties else 0
    for day in mentions(scan):
        is_defined = "effective_date" in day.context.next_to or scan.match(_NAMED_EFFECTIVE, day.place.end)
        is_early = preamble_end - _PREAMBLE < day.place.start < preamble_end
        is_plain = bool(is_defined or (day.features["first_day"] and day.features["own_term"]))
        features: dict[str, float] = {
            "date": 1,
            "defined_as_effective": bool(is_defined),
            "own_first_day": is_plain,
            "stated_earlier": stated,
            "effective_in_preamble": day.features["first_day"] and "this" in day.context.before and is_early,
            "effective_on_first_page": day.place.start < _PREAMBLE
            and bool(scan.search(_EFFECTIVE_AS_OF, day.place.start - 25, day.place.start)),
            "first_day_of_another": scan.language == "en" and day.context.lead[-2:] == ["cited", "from"],
            "subject_term_but_on_signing": day.features["subject_term"] and "on_signing" in said,
        }
        yield (candidate := Candidate(day.value, (day.place,), day.features | features, is_plain=is_plain))
        stated = stated or _is_likely(candidate)


def _is_likely(day: Candidate[date]) -> bool:
    return day.is_plain and RANKER.score(day.features, RANKER.by_hand) > 0


def _dates_of_making(scan: ContractScan, is_stated: bool) -> Iterator[Candidate[date]]:
    said = scan.once(said_of_term)
    on_signing = (said["on_signing"],) if "on_signing" in said else ()
    is_unreadable = any(
        has_ambiguous_date(scan, *sentence) or scan.search(_BLANK_START, *sentence)
        for sentence in term_sentences(scan)
    )
    for made in contract_date.RANKER.ranked(scan)[:3]:
        features = {
            "contract_date": 1,
            "contract_date_odds": log_odds(made),
            "takes_effect_on_signing": bool(on_signing),
            "takes_effect_on_event": "on_event" in said and not on_signing and scan.language != "en",
            "is_deferred": "deferred" in said,
            "start_is_unreadable": is_unreadable,
            "another_start_is_stated": is_stated,
        }
        yield Candidate(made.value, (*made.places, *on_signing), features)


RANKER = Ranker("start_date", propose, least_confidence=0.4)
FIELD = Field(
    name="start_date",
    kind=DATE,
    label=Label("Starts", "Начало"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=80,
    noun=Label("start date", "дата начала"),
    in_addenda=True,
    ask_model="the first day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    key=True,
)
