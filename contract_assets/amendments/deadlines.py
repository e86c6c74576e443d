"""A deadline that an amendment moves in plain words, and the words of the contract that state the old one."""

from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.models import Action
from contract_assets.amendments.new_terms import Details
from contract_assets.language.dates import find_dates
from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Place, Scan, Wording

_TO_A_DAY = Wording(
    r"(?:\bна|\bдо|\bпо|позднее|считать| -|\bto|until|through|\bbe|than)(?: and including| the)? $"
)
_TO_A_PERIOD = Wording(r"(?:\bдо|в течение|равным| -|\bto|\bbe) $")
_ITS_OBJECT = Wording(
    r"(?:\w+ (?:этапа|партии|транша)|этап\w+|партии|аванса|(?:of|for) (?:the )?\w+ (?:phase|lot|batch))"
)
_WITHIN = Wording(r"(?:в течение|не позднее|within) $")
_FROM_AN_EVENT = Wording(
    r"(?: (?:с|со|после|от|after|from|of|following)(?: (?!и |and )\w+){1,7})?(?=[.,;]|$)"
)
_IF_LATE = Wording(r"просроч|нарушени|в случае|\bесли\b|гаранти|претензи|\bif\b|\blate\b|fail|warrant")
_AN_EVENT = Wording(r"\b(?:даты|дня|момента|после|договор\w*|after|from|of|upon)(?: the)? $")
_CITED = Wording(r"(?:\bот|\bdated(?: as of)?) $")
# What a contract calls each thing that can be late. The first that fits the amendment's words counts.
_SUBJECTS = tuple(
    map(
        Wording,
        (
            r"\b(?:начал[оа] (?:\w+ )?работ|приступ|commence)",
            r"\b(?:постав(?!щ)|отгру|достав|deliver|ship)",
            r"\b(?:оплат|оплач|уплат|уплач|плат[ие]|pay)",
            r"\b(?:возвра|верну|repa|matur)",
            r"\b(?:выполн|окончани\w+ работ|заверш|сда[чтёе]|complet)",
            r"\b(?:оказ[аы])",
            r"\b(?:переда)",
            r"\bclosing",
            r"\blaunch",
            r"\baccept",
            r"\boutside date",
        ),
    )
)


def new_deadline(amendment: Amendment, head: Place) -> Details:
    """Reads «Срок поставки перенести на…». The deadline of one stage among several is left to a person."""
    scan = amendment.scan
    subject = scan.search(phrases.A_DEADLINE, *head)
    if not subject or not amendment.says(phrases.POSTPONES, head) or amendment.says(_ITS_OBJECT, head):
        return {}
    days = [day for day in find_dates(scan, subject.end(), head.end) if scan.before(_TO_A_DAY, day.start)]
    lengths = [
        each
        for each in find_durations(scan, subject.end(), head.end)
        if scan.before(_TO_A_PERIOD, each.start)
    ]
    if len(days) + len(lengths) != 1:
        return {}
    name = Place(subject.start(), subject.start() + len(subject[0].rstrip(' ,"')))
    new, value = (days[0].place, str(days[0].value)) if days else (lengths[0].place, None)
    return {"action": Action.DEADLINE, "old": scan.span(name), "new": scan.span(new), "value": value}


class OldDeadline(NamedTuple):
    place: Place
    is_day: bool
    phrase: Place | None = None  # All of "within 30 days of the order", if it is plain where that ends.


def old_deadlines(scan: Scan, within: Place, name: str) -> list[OldDeadline]:
    """The days and periods that a text gives for what is so named. Those under that very name win."""
    named = Scan(name).folded
    subject = next((each for each in _SUBJECTS if scan.says(each, named)), None)
    said = [each.start() for each in scan.every(subject, *within)] if subject else []
    found, titled = list[OldDeadline](), list[OldDeadline]()
    for sentence, first in {scan.sentence(at): at for at in reversed(said)}.items():
        if not scan.search(_IF_LATE, *sentence) and not scan.before(_AN_EVENT, first, sentence.start):
            own = list(_stated(scan, Place(first, min(sentence.end, within.end))))
            found += own
            titled += own if named in scan.folded[slice(*sentence)] else []
    return titled or found


def _stated(scan: Scan, words: Place) -> Iterator[OldDeadline]:
    for day in find_dates(scan, *words):
        if not scan.before(_CITED, day.start):
            yield OldDeadline(day.place, is_day=True)
    for length in find_durations(scan, *words):
        lead, rest = scan.before(_WITHIN, length.start), scan.match(_FROM_AN_EVENT, length.end, words.end)
        yield OldDeadline(length.place, False, Place(lead.start(), rest.end()) if lead and rest else None)
