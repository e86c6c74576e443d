"""Proposes every date of a document, and describes it. The three date fields rank the same mentions."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.partial_dates import sharing_a_year
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.cues import Context, Cues, with_neighbours
from contract_assets.prescreen.fields import contract_type
from contract_assets.prescreen.values import ContractType

CUES = Cues("dates")
ENDS_WHEN_PERFORMED = (ContractType.SERVICES, ContractType.LOAN)
_WITH_SUBJECT_TERM = (ContractType.LEASE, ContractType.LICENCE, ContractType.EMPLOYMENT, *ENDS_WHEN_PERFORMED)
_SUBJECTS = ("contract", "its_term", "subject_term", "granting", "other_subject")
_GOES_ON = ("lasts", "from", "until")  # What opens a sentence that leaves its subject to the one before.
_TERM_STEMS = Stems(
    ru="действует,действовать,вступает,срок действия,заключен ,заключается,бессрочн",
    be="дзейніча,уступае",
    en="shall commence,will commence,commences,become effective,be effective",
)
_RANGE_LINK = Wording(r" ?- ?$| and $")
_FIRST_PAGE = 3000  # Characters.
_MAY_BE_A_RANGE = Wording(r"\d ?-|- ?\d| (?:по|до|па|да|to|until|till|through|and) (?:\S+ ){0,3}\"?\d")
_MOST_DATES = 400  # Later ones belong to a schedule, but for those at the signatures.
_AT_THE_END = 40


class Mention(NamedTuple):
    """A date in the text, with the cues around it and the features that the date fields share."""

    value: date
    place: Place
    context: Context
    features: dict[str, float]


def mentions(scan: ContractScan) -> list[Mention]:
    """Every date, in the order of the text. A day without a year takes that of its sentence."""
    return scan.once(_mentions)


def describe(scan: ContractScan, place: Place, context: Context) -> dict[str, float]:
    """The features of a date or a length: the cues around it, and whose term its sentence is about."""
    subject = next((cue for cue in reversed(context.before) if cue in _SUBJECTS), None)
    goes_on = not subject and scan.language != "en" and any(cue in _GOES_ON for cue in context.begins)
    above = CUES.above(scan, place.start) if goes_on or "its" in context.before else []
    is_own = is_own_term(context.before) or (goes_on and is_own_term(above))
    grants_period = "granting" in context.before and not {"from", "for"}.isdisjoint(context.before)
    of_subject = grants_period or "subject_term" in (above if goes_on else context.before)
    kind = contract_type.FIELD.found_in(scan) if of_subject and not is_own else None
    return context.features() | {
        f"subject:{subject}": bool(subject),
        "own_term": is_own,
        "subject_term": bool(kind and kind.value in _WITH_SUBJECT_TERM),
        "labelled_term": not is_own and "term" in context.begins and subject != "other_subject",
        "called_the_term": "its_term" in context.then
        or ("its_term" in context.after[:3] and "lasts" in context.before),
        "renewed": "renewal" in takewhile(lambda cue: cue != "its_term", reversed(context.before)),
        "inherited_subject": goes_on and is_own,
        "term_of_another": "its" in context.before and "other_subject" in above,
        "english": scan.language == "en",
    }


def is_own_term(cues: Sequence[str]) -> bool:
    """Whether these cues, in the order of a sentence, speak of the term of the contract itself."""
    return "its_term" in cues or ("contract" in cues and "lasts" in cues[cues.index("contract") :])


def said_of_term(scan: ContractScan) -> dict[str, Place]:
    """The first place of each cue in the sentences on the contract's own term, such as `on_signing`."""
    found: dict[str, Place] = {}
    for sentence in term_sentences(scan):
        for hit in CUES.hits(scan, sentence):
            found.setdefault(hit.cue, Place(hit.start, hit.end))
    return found


def term_sentences(scan: ContractScan) -> list[Place]:
    """The first few sentences that say when the contract takes effect or how long it lasts."""
    return scan.once(_term_sentences)


def _is_cited_in_body(scan: ContractScan, day: DateMention) -> bool:
    """Past the first page, «от 12.03.2026» is always another document's date."""
    return day.start > scan.title.place.end + _FIRST_PAGE and scan.folded.endswith(" от ", 0, day.start)


def _is_cited(lead: Sequence[str]) -> bool:
    return next((cue for cue in reversed(lead) if cue in ("cited", "this")), None) == "cited"


def _term_sentences(scan: ContractScan) -> list[Place]:
    cues = ((s, [hit.cue for hit in CUES.hits(scan, s)]) for s in scan.sentences_with(_TERM_STEMS)[:60])
    return list(islice((s for s, said in cues if is_own_term(said) and "other_subject" not in said[:2]), 3))


def _mentions(scan: ContractScan) -> list[Mention]:
    full = [day for day in find_dates(scan) if not _is_cited_in_body(scan, day)]
    full = full[:_MOST_DATES] + full[_MOST_DATES:][-_AT_THE_END:]
    partial: list[DateMention] = []
    for sentence, dates in groupby(full, key=lambda day: scan.sentence(day.start)):
        if scan.search(_MAY_BE_A_RANGE, *sentence):
            partial += sharing_a_year(scan, sentence, list(dates))
    days = sorted({*full, *partial}, key=lambda day: (day.start, day.end))
    found = []
    for day, (place, between) in zip(days, with_neighbours(scan, [day.place for day in days]), strict=True):
        context = CUES.around(scan, place, between)
        closes = bool(between.start and scan.match(_RANGE_LINK, between.start, place.start))
        opens = between.end < len(scan.text) and bool(scan.match(_RANGE_LINK, place.end, between.end))
        features = describe(scan, place, context) | {
            "first_day": "from" in context.next_to or opens,
            "last_day": "until" in context.next_to or closes,
            "year_is_shared": day in partial,
            # «Доверенность № 5 от…», "that certain Lease dated…"
            "of_cited_document": "dated" in context.next_to and _is_cited(context.lead),
        }
        found.append(Mention(day.value, place, context, features))
    return found
