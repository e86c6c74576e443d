"""Proposes duties from one text and its terms: each date or length of time in a sentence that binds."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.reading.document import Reading
from contract_assets.analysis.reading.statement import Statement
from contract_assets.analysis.structure import clause_number_at
from contract_assets.features.calendar.rules.conventions import read_calendar, read_year_end
from contract_assets.features.calendar.rules.modality import Governed, has_verb, nature_of
from contract_assets.features.calendar.rules.models import (
    LONGEST_TEXT,
    Base,
    Duty,
    Nature,
    Proposal,
    Question,
    Rhythm,
    quotes,
)
from contract_assets.features.calendar.rules.parties import Parties
from contract_assets.features.calendar.rules.period_wording import RENEWS
from contract_assets.features.calendar.rules.renewals import from_terms, undated_term
from contract_assets.features.calendar.rules.schedules import Schedules
from contract_assets.features.calendar.rules.sentence import Sentence, Timing
from contract_assets.features.calendar.rules.timings import find_timings
from contract_assets.in_force.life import Life
from contract_assets.in_force.models import Period
from contract_assets.in_force.renewal import read_renewal
from contract_assets.language.scan import Found, Place, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms


def propose(
    text: DocumentText, kind: Kind, terms: Terms, life: Life | None, investor: str | None = None
) -> list[Proposal]:
    """A text's proposals. Only a contract has a `life`, and only a side letter an `investor`."""
    reader = _Reader(text, kind, terms, investor, life)
    return [reader.completed(proposal) for proposal in reader.proposals()]


def life_as_signed(terms: Terms) -> Life:
    """The life of a contract that nobody has corrected or amended."""
    renewal = read_renewal(terms.evidence.get("auto_renewal", ()), terms) if terms.auto_renewal else None
    return Life.of(terms, Period(renewal=renewal))


class _Reader:
    def __init__(
        self, text: DocumentText, kind: Kind, terms: Terms, investor: str | None, life: Life | None
    ) -> None:
        self._reading, self._terms, self._life = Reading(text, terms.parties, ()), terms, life
        self._scan = self._reading.scan
        self._parties = Parties(self._reading, kind, investor)
        self._schedules = Schedules(text, self._scan)

    def proposals(self) -> Iterator[Proposal]:
        scan, terms = self._scan, self._terms
        of_terms = list(from_terms(scan, terms, self._life)) if self._life else []
        yield from of_terms
        notices = [span for proposal in of_terms for span in proposal.evidence.get("when", ())]
        lacks_end = self._life is not None and not terms.end_date
        for statement in self._reading.statements:
            if lacks_end and (term := undated_term(scan, statement.place)):
                lacks_end = False
                yield self._proposal(statement, Timing(*term), None, {})
                notices += quotes([scan.span(term[1])])
            for timing in find_timings(
                Sentence(scan, *statement.place, terms.contract_date or terms.start_date)
            ):
                is_taken = any(timing.place.start < s.end and s.start < timing.place.end for s in notices)
                if not is_taken and (proposal := self._read(statement, timing)):
                    yield proposal

    def _read(self, statement: Statement, timing: Timing) -> Proposal | None:
        scan, duty = self._scan, timing.duty
        governed, lead_in = nature_of(statement, timing), self._lead_in(statement)
        is_verbless = duty.date and not has_verb(statement) and not self._ends_the_term(timing)
        if is_verbless and (head := self._schedules.head_of(timing.place.start)):
            governed, lead_in = governed or Governed(Nature.DUTY, None), lead_in or head
        is_unspoken = not (governed and governed.verb) or (timing.is_bare and duty.opens is None)
        if not governed or (is_unspoken and self._ends_the_term(timing)):
            return None
        if timing.term == "end_date" and (duty.offset or 0) < 0 and scan.search(RENEWS, *statement.place):
            is_option = governed.nature is Nature.RIGHT and governed.condition is None
            if not is_option:  # A renewal notice that the prescreen missed.
                governed = governed._replace(nature=Nature.RENEWAL)
        if governed.nature is Nature.RIGHT and duty.rhythm is Rhythm.RECURRING and duty.base is None:
            return None  # "May inspect annually" sets no deadline.
        who = self._parties.of(statement, timing, governed, lead_in)
        verb = governed.verb.start if governed.verb else 0
        if who.place and duty.event and timing.place.start < who.place.start < min(timing.place.end, verb):
            timing = _cut_before(scan, timing, who.place.start)
        fields = {"nature": governed.nature, "debtor": who.debtor, "creditor": who.creditor}
        return self._proposal(statement, timing, lead_in, fields, who.place)

    def _lead_in(self, statement: Statement) -> Place | None:
        """The words that open its list. A preamble ends with a colon too, but gives no duty."""
        if (opener := statement.opener) is None:
            return None
        names_parties = any(
            opener.place.start <= s.start < opener.place.end for p in self._terms.parties for s in p.spans[:1]
        )
        return None if names_parties and not opener.modals else opener.place

    def _ends_the_term(self, timing: Timing) -> bool:
        stated = self._terms.evidence.get("end_date", ()) if self._life else ()
        return any(timing.place.start < span.end and span.start < timing.place.end for span in stated)

    def _proposal(
        self,
        statement: Statement,
        timing: Timing,
        lead_in: Place | None,
        fields: dict[str, Any],
        debtor: Place | None = None,
    ) -> Proposal:
        scan, follows = self._scan, tuple[str, ...]()
        words = (lead_in, statement.place) if lead_in else (statement.place,)
        fields = fields | {"what": " ".join(scan.written(*place) for place in words)[-LONGEST_TEXT:]}
        places = {"what": words[::-1], "when": (timing.place,), "debtor": (debtor,) if debtor else ()}
        evidence = {name: quotes(map(scan.span, own)) for name, own in places.items()}
        if timing.term:
            follows = ("rhythm", "date", "base", "months")
            fields |= self._counted_from_term(timing, fields.get("nature"))
            evidence["date"] = quotes(self._terms.evidence.get(timing.term, ()) if fields.get("date") else ())
        return Proposal(
            key=str(timing.place.start),
            duty=timing.duty.model_copy(update=fields),
            clause_number=clause_number_at(self._reading.clauses, timing.place.start),
            evidence=evidence,
            follows=follows,
        )

    def _counted_from_term(self, timing: Timing, nature: Nature | None) -> dict[str, Any]:
        if timing.term == "end_date" and self._life and self._life.renewal and nature is not Nature.RENEWAL:
            return {}  # The end of a contract that renews itself is an event, not a date.
        return {"rhythm": Rhythm.ONCE, "date": getattr(self._terms, timing.term or "")}

    def completed(self, proposal: Proposal) -> Proposal:
        """Adds what the rest of the document says: the start and end dates, the year's end, the holidays."""
        duty, terms, follows = proposal.duty, self._terms, [*proposal.follows, "calendar", "ends"]
        fields, evidence = dict[str, Any](), dict(proposal.evidence)
        if duty.rhythm is Rhythm.RECURRING and duty.nature not in (Nature.EXPIRY, Nature.RENEWAL):
            if self._last_day:
                fields["ends"], evidence["ends"] = self._last_day, quotes(terms.evidence.get("end_date", ()))
            if duty.base is not Base.DATE and duty.starts is None:
                follows.append("starts")
                term = "start_date" if terms.start_date else "contract_date"
                fields["starts"], evidence["starts"] = (
                    getattr(terms, term),
                    quotes(terms.evidence.get(term, ())),
                )
        stated: dict[str, Found[Any] | None] = {
            "year_end": self._year_end if Question.YEAR_END in duty.questions else None,
            "calendar": self._calendar,
        }
        for field, found in stated.items():
            if found:
                fields[field] = found.value
                if field != "calendar" or duty.needs_calendar:
                    evidence[field] = quotes(map(self._scan.span, found.places))
        changes = {
            "duty": within_limits(dict(duty) | fields),
            "evidence": {field: spans for field, spans in evidence.items() if spans},
            "parties": self._parties.names,
            "follows": tuple(dict.fromkeys(follows)),
        }
        return proposal.model_copy(update=changes)

    @property
    def _last_day(self) -> date | None:
        """The last day on which the contract holds. None if it renews without end."""
        if self._life and (ended := self._life.terminated_on):
            return ended - timedelta(days=1)
        return self._life.last_day if self._life else None

    @cached_property
    def _calendar(self) -> Found[str] | None:
        return read_calendar(self._scan, self._terms)

    @cached_property
    def _year_end(self) -> Found[int] | None:
        return read_year_end(self._scan)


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


def within_limits(fields: dict[str, Any]) -> Duty:
    """Builds a duty, treating any value out of range as unknown, such as a year misread as 2926."""
    try:
        return Duty.model_validate(fields)
    except ValidationError as error:
        return Duty.model_validate(fields | {str(fault["loc"][0]): None for fault in error.errors()})
