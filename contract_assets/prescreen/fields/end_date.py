"""The last day of the contract's first term, as stated or computed from its length."""

from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from contract_assets.language.dates import ORDINALS, find_dates
from contract_assets.language.durations import Duration, Unit, find_durations
from contract_assets.language.partial_dates import ends_of_periods
from contract_assets.language.scan import Found, Place, Stems, Wording
from contract_assets.language.text import UNREAD
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.cues import with_neighbours
from contract_assets.prescreen.date_mentions import (
    CUES,
    ENDS_WHEN_PERFORMED,
    Mention,
    describe,
    mentions,
    said_of_term,
)
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import contract_date, contract_type, start_date
from contract_assets.prescreen.ranking import Candidate, Features, Ranker
from contract_assets.prescreen.value_kinds import DATE, Label

# Lengths are looked for in the sentences that have a word of each list.
_OF_A_TERM = Stems(
    ru="действует,действителен,действительно,действовать,действия,силу,в силе,сроком,на срок,заключен,"
    "заключается,рассчитан,истекает,срок договора,срок контракта,срок аренды,срок найма,срок субаренды,"
    "срок лизинга,срок займа,срок оказания,срок обучения,срок использования,срок лицензии,сдает",
    be="дзейніча,дзее,тэрмін,заключа",
    en='term ,term",term:,term.,term),terminate ,duration,effect,in force,expire,continue,'
    "remain,last,period of",
)
_OF_TIME = Wording(
    ru="год|лет|мес|дн|недел|сут|пол|конца|20",
    be="гад|год|месяц|дзён|канца",
    en="year|month|week|days|anniversary|end of|through",
    frame=r"(?<![^\W\d])...",
)
_MOST_SENTENCES = 200
_ANNIVERSARY = Wording(
    en=r"\b(\d\d?(?=st|nd|rd|th)|[a-z]+)(?:st|nd|rd|th)? (?:\([^()]{1,8}\) )?(?:annual |year )?anniversary"
)
_COUNTED_FROM = Wording(
    ru=r",? (?:начиная |считая )?(?:со?|после(?! чего)|от) (?!возможн|правом|автомат|послед)",
    be=" з ",
    en=r"(?: period| term| anniversary)?(?: date)?(?: \([^()]{0,40}\))?,? "
    r"(?:from and \w+|from|after|following|of"
    r"|(?:commencing|beginning|starting|to commence)(?: on| from| upon| with| as of)?) ",
)
_NAMED_DAY = Wording(
    en=r"the (?:\w+ ){1,2}date,? (?:of|being|which is) (?=\d|\w+ \d)"
)  # "the launch date of"
_MONTH_END = Wording(en=r"(?:last day|end) of the (?:calendar )?month (?:in which |that is |of )?(?:the )?$")
_MOMENT = r"(?:(?:момента|даты|дня|моманту) )?(?:его |яго )?"
_THE_SIGNING = Wording(
    rf"{_MOMENT}(?:подписания|заключения|составления|падпісання|заключэння)(?! (?:сторонами )?акта)"
)
_THE_START = Wording(
    ru=rf"{_MOMENT}(?:вступления|начала)|даты (?:настоящего )?(?:договора|соглашения)"
    r"|(?:его|это(?:й|го)|(?:выше)?(?:указанн|названн)\w+(?: выше)?) (?:даты|дня|момента)"
    r"(?! [а-я]+(?:чи|ия|ки)\b)"
    r"|даты,? (?:указанн|приведённ|проставленн)ой "
    r"(?:(?:в|на) (?:его )?(?:преамб|начал|перв|титул|загол)|выше)",
    be=rf"{_MOMENT}уступлення|гэтай даты",
    en=r"(?:the |its |such |that |this )?\"?"
    r"(?:(?:effective|commencement|execution|agreement|start|signing) date"
    r"|date\b(?! (?:on|upon|that|of (?:the )?(?:first|launch|comm|deliv|accept|discl|termin|expir)))"
    r"|execution|signing|signature|day|agreement)",
)
_AFTER_A_CITED_DATE = Wording(
    ru=r"\bот \S+ (?:[а-я]+ \d{4} ?)?(?:г\.?|года)?,? ?\(?(?:со? )?"
    r"(?:срок(?:ом)? действия|действительн\w+|действующ\w+):? (?:с \S+ (?:г\. )?)?(?:до|по) \W?$"
)
_HEADING = 200  # Characters.
_BEFORE_A_LENGTH = {"for", "until", "lasts", "its_term", "term", "subject_term"}
_SIGNS_OF_AN_END = ("last_day", "own_term", "subject_term", "labelled_term", "called_the_term")
_SHORT_TERM = 60  # Days. A shorter length is more often a deadline.


def propose(scan: ContractScan) -> Iterator[Candidate[date]]:
    """Every date that may close a period, and every day that a length or the end of a period leads to."""
    start, kind = start_date.FIELD.found_in(scan), contract_type.FIELD.found_in(scan)
    ends_when_performed = (
        kind and kind.value in ENDS_WHEN_PERFORMED and "open_ended" in scan.once(said_of_term)
    )
    ends = [
        (day.place, Found(day.value, (day.place,)), {"date": 1, **day.features})
        for day in mentions(scan)
        if any(map(day.features.get, _SIGNS_OF_AN_END)) and not _ends_a_cited_document(scan, day)
    ]
    for sentence in [s for s in scan.sentences_with(_OF_A_TERM) if scan.search(_OF_TIME, *s)][
        :_MOST_SENTENCES
    ]:
        ends += _computed(scan, sentence, start)
    has_own_end, stated = any(_is_own_end(described) for _, _, described in ends), False
    for _, end, described in sorted(ends, key=lambda each: each[0]):
        is_own = _is_own_end(described)
        features = {
            **described,
            "own_last_day": is_own,
            "stated_earlier": stated,
            "is_the_start": bool(start and end.value == start.value),
            "before_the_start": bool(start and end.value < start.value),
            "subject_of_open_contract": bool(described["subject_term"] and ends_when_performed),
            "subject_but_own_end": described["subject_term"] and has_own_end,
            "open_ended": "before:open_ended" in described and "before:capped" not in described,
        }
        is_plain = is_own and not end.derived
        yield Candidate(end.value, end.places, features, end.derived, is_plain, end.confidence or 1)
        # A long English contract gives many later dates, so there a length that comes first outranks them.
        if (is_plain or (is_own and scan.language == "en")) and RANKER.score(features, RANKER.by_hand) > 0:
            stated = True


def _ends_a_cited_document(scan: ContractScan, day: Mention) -> bool:
    """«Полис № 7 от 01.02.2026, срок действия до…», anywhere below the contract's own heading."""
    start = day.place.start
    is_below = start > scan.title.place.end + _HEADING
    return is_below and bool(scan.search(_AFTER_A_CITED_DATE, start - 90, start))


def _is_own_end(features: Features) -> bool:
    """Whether the words make a date or a length the end of the contract's own first term."""
    is_end = features["own_term"] and (features.get("last_day") or features.get("lasts_for"))
    return bool(is_end) and not any(
        map(features.get, ("renewed", "before:remainder", "subject:other_subject"))
    )


def _computed(
    scan: ContractScan, sentence: Place, start: Found[date] | None
) -> Iterator[tuple[Place, Found[date], dict[str, float]]]:
    if UNREAD in scan.text[slice(*sentence)]:  # What was written by hand may be another end.
        return
    for day in ends_of_periods(scan, sentence, start.value.year if start else None):
        context = CUES.around(scan, day.place, sentence)
        features = describe(scan, day.place, context) | {"end_of_period": 1, "last_day": 1}
        yield day.place, Found(day.value, (day.place,), derived=True), features
    lengths = sorted(
        [*find_durations(scan, *sentence), *_anniversaries(scan, sentence)], key=lambda d: d.start
    )
    stretches = with_neighbours(scan, [length.place for length in lengths])
    for length, (place, between) in zip(lengths, stretches, strict=True):
        origin = _origin(scan, length, sentence, start)
        if origin and (last := _last_day(scan, length, origin)):
            context = CUES.around(scan, place, between)
            features = describe(scan, place, context) | {
                "length": 1,
                "lasts_for": not _BEFORE_A_LENGTH.isdisjoint(context.next_to)
                or _runs_to_month_end(scan, length),
                "short": length.days < _SHORT_TERM
                and {"its_term", "subject_term"}.isdisjoint(context.next_to),
                "later_length": length is not lengths[0],
                "length_beside_date": any(day.features["last_day"] for day in _dates_in(scan, sentence)),
                "starts_on_event": "on_event" in context.before and origin is start,
            }
            places = (Place(sentence.start, length.end), *origin.places)
            yield place, Found(last, places, derived=True, confidence=origin.confidence), features


def _dates_in(scan: ContractScan, sentence: Place) -> list[Mention]:
    return [day for day in mentions(scan) if sentence.start <= day.place.start < sentence.end]


def _origin(
    scan: ContractScan, length: Duration, sentence: Place, start: Found[date] | None
) -> Found[date] | None:
    """The day from which a length is counted; None when that is an undated event."""
    if not (counted := scan.match(_COUNTED_FROM, length.end, sentence.end)):
        return start
    named = scan.match(_NAMED_DAY, counted.end(), sentence.end) or counted
    if days := find_dates(scan, named.end(), named.end() + 12):
        return days[0].found
    if scan.match(_THE_SIGNING, counted.end()):
        return contract_date.FIELD.found_in(scan) or start
    return start if scan.match(_THE_START, counted.end()) else None


def _last_day(scan: ContractScan, length: Duration, origin: Found[date]) -> date | None:
    """The anniversary. In Russian, a term that opens on a stated first of the month closes on a last."""
    made, last = contract_date.FIELD.found_in(scan), length.after(origin.value)
    if last and _runs_to_month_end(scan, length):
        return last + relativedelta(day=31)
    opens_month = origin.value.day == 1 and origin.places[:1] != (made.places[:1] if made else ())
    return last and last - timedelta(days=opens_month and scan.language != "en")


def _runs_to_month_end(scan: ContractScan, length: Duration) -> bool:
    return bool(scan.search(_MONTH_END, length.start - 60, length.start))


def _anniversaries(scan: ContractScan, sentence: Place) -> Iterator[Duration]:
    if scan.folded.find("anniversary", *sentence) >= 0:
        for match in scan.every(_ANNIVERSARY, *sentence):
            if years := int(match[1]) if match[1].isdigit() else ORDINALS.get(match[1]):
                yield Duration(years, Unit.YEAR, *match.span())


RANKER = Ranker("end_date", propose)
FIELD = Field(
    name="end_date",
    kind=DATE,
    label=Label("Ends", "Окончание"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=90,
    noun=Label("end date", "дата окончания"),
    in_addenda=True,
    ask_model="the last day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    sort_label=Label("Ending first", "По окончанию"),
    key=True,
)
