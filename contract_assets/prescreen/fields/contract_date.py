"""The day on which the contract was made: in its heading, in its preamble or beside the signatures."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.date_mentions import Mention, mentions
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import DATE, Label
from contract_assets.prescreen.values import DocumentForm

_SIGNATURES = Stems(
    ru="м.п,м. п,подпись,подписи",
    be="подпісы",
    en="/s/,in witness,signature,by:,title:,printed name,has signed,have signed",
)
_BLANK_DATE = Wording(
    r"_ ?\"? ?(?:[a-zа-я]+,? |_+,? ?)?(?:20|19)[\d_ ]|_ day of|(?:as of|dated) (?:\w+ )?(?:_|\[)|\b20_"
    r"|\" \" ?(?:[а-я]+ )?20"
)
_AFTER_A_PLACE = Wording(r"\b(?:г|гор|город|горад|пос|пгт|с|д)\b\.? ?[а-я -]{3,30}[ ,|]+$")
_IN_A_TOWN = lazy(r"\b(?:[Ii]n|[Aa]t)(?:\s[A-Z][a-z]+){1,2},?\son\s(?:the\s|this\s)?$")
_RECITALS = Wording(en=r"\bwhereas\b|\brecitals\b|ladies and gentlemen")
_GREETING = Wording(en=r"\bdear |gentlemen")
_OF_THE_BASE = Wording(r"(?<!this )\b(?:contract|agreement),? dated?:? (?:as of )?$")
# How an English contract says where its date stands.
_POINTERS = Stems(
    en="first written,first above,above written,first set,last sign,later of,latest date,last date"
)
_ABOVE = Wording(r"first (?:written |set forth |set out )?above|above written")
_LAST_SIGNED = Wording(r"(?:last|lat(?:er|est)) (?:\w+ ){0,4}(?:sign|execut)")
_SIGNERS = 6
# Distances in characters.
_HEADING = 300
_PREAMBLE = 600
_FIRST_PAGE = 2000
_SIGNATURE_BLOCK = 400
_SHORT_LINE = 45


def propose(scan: ContractScan) -> Iterator[Candidate[date]]:
    """Every date, described by its cues and by where it stands."""
    title, parties, days = scan.title.place, scan.parties, mentions(scan)
    opening = parties[0].clause.start if parties else title.end + _HEADING
    together = (party.clause for party in parties if party.clause.start < opening + 2 * _FIRST_PAGE)
    closing = max((min(clause.end, clause.start + _PREAMBLE) for clause in together), default=0)
    top = max(title.start, opening - _FIRST_PAGE)
    is_at_end = opening > max(title.end + _FIRST_PAGE, min(10 * _FIRST_PAGE, len(scan.text) // 2))
    if opening < title.start or is_at_end:
        top, opening, closing = title.start, title.end + _HEADING, title.end + _HEADING + _PREAMBLE
    blank = scan.search(_BLANK_DATE, top, opening)
    is_blank = bool(blank and not any(day.place.start <= blank.start() < day.place.end for day in days))
    signed, repeats = _beside_signatures(scan, days), Counter(day.value for day in days)
    first = next(
        (day for day in days if day.place.start >= top and not day.features["of_cited_document"]), None
    )
    recitals, greeting = (scan.search(each, top, top + _FIRST_PAGE) for each in (_RECITALS, _GREETING))
    is_above, is_last_signed = (
        any(scan.match(each, at) for at in scan.offsets(_POINTERS)) for each in (_ABOVE, _LAST_SIGNED)
    )
    for day in days:
        start, end = day.place
        line = scan.line(start)
        where = {
            "above_title": title.start - _HEADING < start < title.start,
            "in_heading": top <= start < opening,
            "in_preamble": opening <= start < closing,
            "on_first_page": start < _FIRST_PAGE,
            "first_after_title": day is first and start < max(closing, opening) + _PREAMBLE,
            "on_short_line": (line.end - line.start) - (end - start) < _SHORT_LINE,
            "after_a_place": start < _FIRST_PAGE
            and bool(scan.search(_AFTER_A_PLACE, start - _SHORT_LINE, start)),
            "beside_signature": day.place in signed,
            "last_signature": signed.get(day.place, False),
            "earlier_signature": not signed.get(day.place, True),
            "dated_in_body": "dated" in day.context.next_to and start >= opening,
            "at_the_foot": start > len(scan.text) - _SIGNATURE_BLOCK > closing,
            "heading_is_blank": is_blank,
            "repeated": repeats[day.value] > 1,
            "in_note": scan.is_note(start),
            "in_a_town": bool(_IN_A_TOWN.search(scan.text, max(start - _SHORT_LINE, 0), start)),
            "after_recitals": bool(recitals and recitals.start() < start) and day.place not in signed,
            "heads_a_letter": bool(greeting and start < greeting.start()),
            "of_the_base": scan.title.form is DocumentForm.ADDENDUM
            and bool(scan.search(_OF_THE_BASE, start - _SHORT_LINE, start)),
            "signed_but_dated_above": is_above and day.place in signed,
            "said_to_be_last_signed": is_last_signed and signed.get(day.place, False),
        }
        in_english = {f"english:{name}": x for name, x in where.items() if scan.language == "en"}
        yield Candidate(day.value, (day.place,), {"date": 1, **day.features, **where, **in_english})


def _beside_signatures(scan: ContractScan, days: Sequence[Mention]) -> dict[Place, bool]:
    """The dates near a signature, and whether each is the latest of its block: then all have signed."""
    marks = scan.offsets(_SIGNATURES)
    earliest = min(_FIRST_PAGE, len(scan.text) // 2, *(at for at in marks[:9] if scan.folded[at] == "/"))
    signed = [
        day
        for day in days
        if bisect_left(marks, day.place.start - _SIGNATURE_BLOCK) < bisect_left(marks, day.place.end + 200)
        and not day.features["of_cited_document"]
        and "not_ours" not in day.context.lead
        and day.place.start > earliest
    ]
    return {
        day.place: not any(
            other.value > day.value and abs(other.place.start - day.place.start) < 2 * _SIGNATURE_BLOCK
            for other in signed[max(index - _SIGNERS, 0) : index + _SIGNERS]
        )
        for index, day in enumerate(signed)
    }


RANKER = Ranker("contract_date", propose)
FIELD = Field(
    name="contract_date",
    kind=DATE,
    label=Label("Date", "Дата"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=30,
    noun=Label("contract date", "дата договора"),
    in_addenda=True,
)
