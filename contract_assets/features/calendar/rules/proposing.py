"""Proposes duties from a document's confirmed clauses and terms."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import ValidationError

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.rules.conventions import read_calendar, read_year_end
from contract_assets.features.calendar.rules.modality import nature_of
from contract_assets.features.calendar.rules.models import (
    LONGEST_TEXT,
    Base,
    Duty,
    Nature,
    Proposal,
    Question,
    Rhythm,
)
from contract_assets.features.calendar.rules.parties import Parties
from contract_assets.features.calendar.rules.renewals import from_terms
from contract_assets.features.calendar.rules.timing_wording import RENEWS
from contract_assets.features.calendar.rules.timings import Timing, find_timings
from contract_assets.language.clause_numbers import BRACKETED, BULLET, DOTTED, LETTER, NUMBER, NUMBERED
from contract_assets.language.scan import Found, Place, Scan
from contract_assets.language.text import DocumentText, Span
from contract_assets.prescreen.models import Terms

_NUMBER = re.compile(rf"(?:{DOTTED}|{NUMBERED}|{BRACKETED}|{LETTER}\)|{BULLET}) ?(?=[^\W\d]|\(| )\s*")
_DECIMAL = re.compile(NUMBER)
_CYRILLIC = re.compile("[а-я]")
_RUNS_ON = re.compile(r";(?: and| or)? (?:\(?\w{1,3}\) )?$")  # A list within one paragraph.
_LONGEST_LIST = 25


class Clause(NamedTuple):
    number: str | None
    spans: Sequence[Span]


def propose(
    text: DocumentText, kind: Kind, terms: Terms, clauses: Sequence[Clause], investor: str | None = None
) -> list[Proposal]:
    """A document's proposals. `terms` include corrections, and `investor` is a side letter's holder."""
    reader = _Reader(text, kind, terms, investor)
    found = {p.key: p for p in from_terms(reader.scan, terms)} if kind is Kind.CONTRACT else {}
    notices = found[Nature.RENEWAL].evidence["when"] if Nature.RENEWAL in found else ()
    for clause in clauses:
        for sentence in reader.sentences(clause.spans):
            for timing in find_timings(reader.scan, sentence):
                is_the_notice = any(timing.place.start <= span.start < timing.place.end for span in notices)
                if not is_the_notice and (proposal := reader.proposal(sentence, timing, clause.number)):
                    found.setdefault(proposal.key, proposal)
    return [reader.completed(proposal) for proposal in _without_translations(text, list(found.values()))]


def _without_translations(text: DocumentText, proposals: list[Proposal]) -> list[Proposal]:
    """Drops a bilingual contract's English copy of each duty that the same table row gives in Cyrillic."""

    def mark(proposal: Proposal) -> tuple[object, ...]:
        duty, when = proposal.duty, proposal.evidence.get("when")
        row = text.paragraph_at(when[0].start).position if when else proposal.key
        return row, duty.offset, duty.unit, duty.date, duty.months, duty.day

    originals = {mark(proposal) for proposal in proposals if _CYRILLIC.search(proposal.duty.what or "")}
    return [p for p in proposals if _CYRILLIC.search(p.duty.what or "") or mark(p) not in originals]


class _Reader:
    def __init__(self, text: DocumentText, kind: Kind, terms: Terms, investor: str | None) -> None:
        self.scan, self._text, self._kind, self._terms = Scan(text), text, kind, terms
        self._parties = Parties(self.scan, kind, terms, investor)

    def sentences(self, spans: Sequence[Span]) -> Iterator[Place]:
        """The sentences in these spans, without clause numbers. A paragraph or a table cell also ends one."""
        text = self._text.text
        for span in spans:
            start = span.start
            while start < span.end:
                end = max(min(self.scan.sentence(start).end, self.scan.line(start).end, span.end), start + 1)
                number = _NUMBER.match(text, start, end)
                if (first := number.end() if number else start) < end - 1:
                    yield Place(first, end)
                start = end + (text[end : end + 1] in " \n")

    def proposal(self, sentence: Place, timing: Timing, number: str | None) -> Proposal | None:
        scan, lead_in = self.scan, self._lead_in(sentence)
        governed = nature_of(scan, sentence, timing.place, lead_in, timing.aside)
        if timing.term == "end_date" and (timing.duty.offset or 0) < 0 and scan.search(RENEWS, *sentence):
            governed = Nature.RENEWAL, timing.place.start  # A renewal notice that the prescreen missed.
        if not governed:
            return None
        nature, verb = governed
        is_vague = timing.duty.rhythm is Rhythm.RECURRING and timing.duty.base is None
        if nature is Nature.RIGHT and is_vague:  # "May inspect annually" sets no deadline.
            return None
        who = self._parties.of(sentence, verb, lead_in, timing.aside)
        if who.place and timing.duty.event and timing.place.start < who.place.start < timing.place.end:
            timing = _cut_before(scan, timing, who.place.start)
        words = (lead_in, sentence) if lead_in else (sentence,)
        what = " ".join(scan.written(*place) for place in words)[-LONGEST_TEXT:]
        fields = dict[str, Any](nature=nature, what=what, debtor=who.debtor, creditor=who.creditor)
        evidence = {
            "what": tuple(map(scan.span, reversed(words))),
            "when": (scan.span(timing.place),),
            "debtor": (scan.span(who.place),) if who.place else (),
        }
        # The end of a contract that renews itself is an event, not a date.
        is_open = timing.term == "end_date" and self._terms.auto_renewal and nature is not Nature.RENEWAL
        if timing.term and not is_open:
            fields |= {"rhythm": Rhythm.ONCE, "date": getattr(self._terms, timing.term)}
            evidence["date"] = self._terms.evidence.get(timing.term, ())
        duty = timing.duty.model_copy(update=fields)
        key = str(timing.place.start)
        return Proposal(key=key, duty=duty, clause_number=number, evidence=evidence)

    def completed(self, proposal: Proposal) -> Proposal:
        """Adds what the rest of the document says: the start and end dates, the year's end, the holidays."""
        duty, terms = proposal.duty, self._terms
        fields, evidence = dict[str, Any](), dict(proposal.evidence)
        if duty.rhythm is Rhythm.RECURRING and duty.base is not Base.DATE:
            life = {"starts": "start_date" if terms.start_date else "contract_date"}
            if self._kind is Kind.CONTRACT and not terms.auto_renewal:
                life["ends"] = "end_date"
            for field, term in life.items():
                if getattr(duty, field) is None:
                    fields[field], evidence[field] = getattr(terms, term), terms.evidence.get(term, ())
        stated: dict[str, Found[Any] | None] = {
            "year_end": self._year_end if Question.YEAR_END in duty.questions else None,
            "calendar": self._calendar if duty.needs_calendar else None,
        }
        for field, found in stated.items():
            if found:
                fields[field], evidence[field] = found.value, tuple(map(self.scan.span, found.places))
        evidence = {field: spans for field, spans in evidence.items() if spans}
        duty = _within_limits(dict(duty) | fields)
        return proposal.model_copy(
            update={"duty": duty, "evidence": evidence, "parties": self._parties.names}
        )

    @cached_property
    def _calendar(self) -> Found[str] | None:
        return read_calendar(self.scan, self._terms)

    @cached_property
    def _year_end(self) -> Found[int] | None:
        return read_year_end(self.scan)

    def _lead_in(self, sentence: Place) -> Place | None:
        """The line that opens the list, such as «Поставщик обязан:», if the sentence is one of its items."""
        text, paragraph = self._text.text, self._text.paragraph_at(sentence.start)
        before = text[paragraph.start : sentence.start]
        if _RUNS_ON.search(before[-20:]):
            opening = self.scan.sentence(sentence.start)
            for _ in range(_LONGEST_LIST):
                if opening.start <= paragraph.start or text[opening.start - 2] != ";":
                    break
                opening = self.scan.sentence(opening.start - 2)
            colon = text.find(":", max(opening.start, paragraph.start), sentence.start)
            return self._sentence_ending_at(colon + 1) if colon >= 0 else None
        if before and not _NUMBER.fullmatch(before):
            return None
        own = _DECIMAL.match(before)
        for earlier in self._text.paragraphs[: paragraph.position][: -_LONGEST_LIST - 1 : -1]:
            theirs = _DECIMAL.match(earlier.text)
            is_under = bool(own and theirs and own[0].startswith(f"{theirs[0]}."))
            if earlier.text.endswith(":"):
                is_item = is_under or not (own and theirs)
                return self._sentence_ending_at(earlier.end) if is_item else None
            is_sibling = own and theirs and own[0].count(".") == theirs[0].count(".") > 1
            if not is_sibling and not earlier.text.endswith((";", ",", " and", " or")):
                return None
        return None

    def _sentence_ending_at(self, end: int) -> Place:
        start = max(self.scan.sentence(end - 1).start, self.scan.line(end - 1).start)
        number = _NUMBER.match(self._text.text, start, end)
        return Place(number.end() if number else start, end)


def _cut_before(scan: Scan, timing: Timing, subject: int) -> Timing:
    """Trims a deadline's triggering event so that it ends before the sentence's subject.

    In «после выезда Арендатор обязан…» no comma shows that the event is only «выезда».
    """
    kept = re.sub(r"(?: the| each)? $", "", scan.text[timing.place.start : subject])
    end, event = timing.place.start + len(kept), timing.duty.event or ""
    shorter = timing.duty.model_copy(
        update={"event": event[: max(len(event) - timing.place.end + end, 0)] or None}
    )
    return timing._replace(duty=shorter, place=Place(timing.place.start, end))


def _within_limits(fields: dict[str, Any]) -> Duty:
    """Builds a duty, treating any value out of range as unknown, such as a year misread as 2926."""
    try:
        return Duty.model_validate(fields)
    except ValidationError as error:
        return Duty.model_validate(fields | {str(fault["loc"][0]): None for fault in error.errors()})
