"""Proposes a contract's duties through its amendments: what they replace ends, and what they add begins."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from contract_assets.amendments.conformed import Conformed
from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.rules.models import (
    LAST_DAY,
    TERM_KEYS,
    Duty,
    Nature,
    Proposal,
    Quote,
    Rhythm,
    quotes,
)
from contract_assets.features.calendar.rules.proposing import propose, within_limits
from contract_assets.in_force.amended_findings import AmendedText
from contract_assets.in_force.life import Life
from contract_assets.in_force.models import Period
from contract_assets.language.durations import Duration
from contract_assets.language.text import DocumentText, Span
from contract_assets.prescreen.models import PartKind, Terms


class Amended(NamedTuple):
    """A contract with all its confirmed changes. `terms` and `period` are those after the last."""

    document: str
    text: DocumentText
    terms: Terms
    period: Period
    texts: Mapping[date, Conformed]  # How it reads from each day on.

    def version(self, day: date) -> AmendedText:
        return AmendedText(self.document, self.text, self.texts[day])

    def holds(self, words: Quote) -> bool:
        """Whether these words stand after the last change, or in another document of the contract's file."""
        if not self.texts:
            return words.document is None
        own = [part for part in self.terms.parts if part.kind is PartKind.CONTRACT]
        is_outside = own and words.document is None and not own[0].start <= words.start < own[0].end
        return bool(is_outside or self.version(max(self.texts)).forward([words], words.document))


def propose_as_amended(contract: Amended, amending: Iterable[Span]) -> list[Proposal]:
    """`amending` are the instructions of amendments in the contract's own file, which are no duties."""
    life, skipped = Life.of(contract.terms, contract.period), tuple(amending)
    signed = propose(contract.text, Kind.CONTRACT, contract.terms, life)
    current = {p.key: p for p in signed if p.key in TERM_KEYS or not p.is_within(skipped)}
    ended: list[Proposal] = []
    since: dict[str, date] = {}
    for day in sorted(contract.texts):
        text = contract.version(day)
        read = propose(text.conformed.text, Kind.CONTRACT, text.moved(contract.terms), life)
        fresh = _keeping_keys([_pointed_back(proposal, text) for proposal in read], current)
        for key, gone in current.items():
            if key in fresh or key in TERM_KEYS:
                continue
            if all(map(contract.holds, gone.words)) and not text.forward(gone.words):
                fresh[key] = gone
            elif gone.duty.rhythm is not Rhythm.ONCE and day > date.min:
                ended.append(_between(gone, since.get(key), day - timedelta(days=1)))
            elif _falls_before(gone.duty, day):
                ended.append(gone.model_copy(update={"replaced_on": day}))
        since |= {key: day for key in fresh if key not in current}
        current = fresh
    found = {p.key: p for p in ended} | {key: _between(p, since.get(key), None) for key, p in current.items()}
    return [_with_amended_end(proposal, contract) for proposal in found.values()]


def is_cut_off(proposal: Proposal, life: Life) -> bool:
    """Whether a termination comes before a single deadline. One that is counted from the end survives it."""
    duty, day = proposal.duty, life.terminated_on
    is_stated = (
        duty.rhythm is Rhythm.ONCE and duty.nature is not Nature.EXPIRY and "date" not in proposal.follows
    )
    return bool(day and is_stated and duty.date and duty.date > day)


def sources(text: AmendedText, span: Span) -> tuple[Quote, ...]:
    """The documents' own words for a span of the conformed text."""
    found: list[Quote] = []
    for piece, words in text.conformed.sources(span):
        [quote] = quotes([words], None if piece.document == text.document else piece.document)
        if found and (found[-1].document, found[-1].end) == (quote.document, quote.start):
            earlier = found.pop()  # A mark for a change cuts a piece in two.
            quote = earlier.model_copy(update={"end": quote.end, "quote": earlier.quote + quote.quote})
        found.append(quote)
    return tuple(found)


def _pointed_back(proposal: Proposal, text: AmendedText) -> Proposal:
    evidence = {
        name: tuple(quote for span in spans for quote in sources(text, span))
        for name, spans in proposal.evidence.items()
    }
    moved = proposal.model_copy(update={"evidence": evidence})
    if proposal.key in TERM_KEYS:
        return moved
    added = [f"{piece.document}:{words.start}" for piece, words in text.added(proposal.words)]
    return moved.model_copy(update={"key": "+".join([str(moved.words[0].start), *added])})


def _keeping_keys(fresh: list[Proposal], earlier: Mapping[str, Proposal]) -> dict[str, Proposal]:
    """A clause that is reworded around the same deadline keeps its obligation, and so a person's verdict."""

    def sense(proposal: Proposal) -> tuple[object, ...]:
        return proposal.clause_number, proposal.duty.model_dump_json(exclude={"what"})

    found = {proposal.key: proposal for proposal in fresh if proposal.key in earlier}
    gone = {sense(proposal): key for key, proposal in earlier.items() if key not in found}
    for proposal in (each for each in fresh if each.key not in earlier):
        key = gone.pop(sense(proposal), proposal.key)
        found[key] = proposal.model_copy(update={"key": key})
    return found


def _falls_before(duty: Duty, day: date) -> bool:
    length = Duration(duty.offset or 0, duty.unit, 0, 0)
    return duty.date is not None and (length.after(duty.date) or duty.date) < day


def _between(proposal: Proposal, first: date | None, last: date | None) -> Proposal:
    """A duty that comes back holds only on the days on which its words do."""
    duty, fields = proposal.duty, dict[str, date]()
    if first and duty.starts and first > duty.starts:
        fields["starts"] = first
    if last and last < (duty.ends or LAST_DAY):
        fields["ends"] = last
    changes = {
        "duty": within_limits(dict(duty) | fields),
        "evidence": {name: spans for name, spans in proposal.evidence.items() if name not in fields},
    }
    return proposal.model_copy(update=changes)


def _with_amended_end(proposal: Proposal, contract: Amended) -> Proposal:
    """Quotes the amendment that gives the end. An extension or a termination leaves no words in the text."""
    end, duty = contract.period.amended.get("end_date"), proposal.duty
    if not end:
        return proposal
    words = quotes(end.spans, None if end.document == contract.document else end.document)
    if "date" in proposal.follows and duty.date == contract.terms.end_date:
        name = "what" if proposal.key == Nature.EXPIRY else "date"
        return proposal.model_copy(update={"evidence": proposal.evidence | {name: words}, "is_moved": True})
    return proposal
