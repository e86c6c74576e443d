"""The answers as people and programs get them: each with its reason and its words."""

from datetime import date
from decimal import Decimal

from contract_assets.features.mfn.rules.eligibility import Eligibility, Ground, Outcome, Verdict
from contract_assets.features.mfn.rules.history import holdings
from contract_assets.features.mfn.rules.models import MFN, Book, Clause, Parameters, Source
from contract_assets.features.mfn.rules.reading import Reading, StatusReading, read_parameters, read_status
from contract_assets.features.mfn.rules.sizes import Sizes
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span

REASONS = {
    Ground.WITHIN_TIER: "Within its size tier: {own} against {holder}'s {other}.",
    Ground.ANY_SIZE: "No size limit or carve-out of its MFN clause applies.",
    Ground.ALLOWED: "Allowed by {by}: {note}",
    Ground.UNCONFIRMED: "Nobody has confirmed the parameters of its MFN clause.",
    Ground.SIZE_UNKNOWN: "{own} cannot be compared with {holder}'s {other}. A rate or an amount is missing.",
    Ground.STATUS_UNCONFIRMED: "The term looks tied to a legal or tax status that nobody has confirmed.",
    Ground.STATUS_UNKNOWN: "The term needs the status {statuses}, which its type ({type}) leaves open.",
    Ground.CONDITION_UNKNOWN: "The register says too little to test the term's own condition.",
    Ground.HELD: "It already holds this wording.",
    Ground.NO_RIGHT: "It has no MFN clause on this date.",
    Ground.DENIED: "Denied by {by}: {note}",
    Ground.CARVED: "Its MFN clause does not reach the category {category}.",
    Ground.SIZE: "Outside its size tier: {own} against {holder}'s {other}.",
    Ground.STATUS: "The term needs the status {statuses}, and the investor's type is {type}.",
    Ground.CONDITION: "It does not meet the term's own condition.",
}
_DECIDED_BY = {
    **dict.fromkeys((Ground.WITHIN_TIER, Ground.SIZE, Ground.SIZE_UNKNOWN), ("size", "affiliates")),
    **dict.fromkeys(
        (Ground.STATUS, Ground.STATUS_UNKNOWN, Ground.STATUS_UNCONFIRMED), ("status_carved_out",)
    ),
    Ground.CARVED: ("carved_out", "only"),
}


class Cited(Frozen):
    """A clause, with the words in question."""

    id: int
    label: str
    category: str
    document_id: str
    spans: tuple[Span, ...]

    @property
    def words(self) -> str:
        return "\n".join(span.quote for span in self.spans)


class Case(Frozen):
    investor: str
    term: Cited
    outcome: Outcome
    ground: Ground
    reason: str
    facts: dict[str, str]  # What the reason is filled with.
    right: Cited | None
    holds_similar: bool  # It has another clause of the category, which an election does not end.


class Applied(Frozen):
    clause: Cited
    origin: Source
    first_day: date
    last_day: date | None
    passed_by: str | None


class Position(Frozen):
    investor: str
    on: date
    commitment: dict[str, Decimal] | None  # By currency.
    clauses: tuple[Applied, ...]
    unassigned: tuple[Cited, ...]  # Master clauses that may apply to it, though it was never given them.


class Proposal(Frozen):
    """What a person is asked to confirm of a clause: an MFN clause's parameters, or a term's status."""

    clause: Cited
    confirmed: bool
    reading: Reading | None = None
    parameters: Parameters | None = None  # As confirmed, or else as proposed.
    status_reading: StatusReading | None = None
    statuses: tuple[str, ...] | None = None

    @property
    def is_complete(self) -> bool:
        """Whether nothing is left to weigh. Silence on size may be a tier in words that we do not know."""
        if self.reading is None:
            return bool(self.statuses)
        return "size" in self.reading.evidence and not self.reading.unread


class CompendiumEntry(Frozen):
    number: int
    term: Cited
    holders: tuple[str, ...]


class Matrix(Frozen):
    on: date
    terms: tuple[Cited, ...]
    # By investor, for each term: how it holds it, or else what its MFN clause says, if it has one.
    rows: dict[str, list[Source | Outcome | None]]


def cite(book: Book, clause: Clause, spans: tuple[Span, ...] = ()) -> Cited:
    return Cited(
        id=clause.id,
        label=book.label(clause),
        category=clause.category,
        document_id=clause.document_id,
        spans=spans or clause.spans,
    )


def proposal(book: Book, clause: Clause) -> Proposal:
    if clause.category == MFN:
        reading, confirmed = read_parameters(clause), book.parameters.get(clause.id)
        return Proposal(
            clause=cite(book, clause),
            confirmed=confirmed is not None,
            reading=reading,
            parameters=confirmed or reading.parameters,
        )
    status = read_status(clause)
    return Proposal(
        clause=cite(book, clause),
        confirmed=clause.id in book.statuses,
        status_reading=status,
        statuses=book.statuses.get(clause.id, status.statuses if status else ()),
    )


def proposals(book: Book) -> list[Proposal]:
    every = (proposal(book, clause) for clause in book.clauses.values())
    asked = [p for p in every if p.reading or p.status_reading or p.confirmed]
    return sorted(asked, key=lambda p: (p.reading is None, p.clause.label))


def compendium(fund: Eligibility) -> list[CompendiumEntry]:
    names = fund.book.investors
    return [
        CompendiumEntry(
            number=number,
            term=cite(fund.book, term.clause),
            holders=tuple(sorted({names[grant.holder].name for grant in term.grants})),
        )
        for number, term in enumerate(fund.terms, 1)
    ]


def cases(fund: Eligibility, investor: int) -> list[Case]:
    book = fund.book
    readings = {right.id: read_parameters(right) for right in fund.rights(investor)}
    categories = {book.clauses[holding.clause].category for holding in fund.held[investor]}
    answered = []
    for verdict in fund.verdicts(investor):
        facts, clause, right = facts_of(fund, investor, verdict), verdict.grant.clause, None
        if verdict.right:
            evidence = readings[verdict.right.id].evidence
            words = (span for name in _DECIDED_BY.get(verdict.ground, ()) for span in evidence.get(name, ()))
            right = cite(book, verdict.right, tuple(words))
        answered.append(
            Case(
                investor=book.investors[investor].name,
                term=cite(book, clause),
                outcome=verdict.outcome,
                ground=verdict.ground,
                reason=REASONS[verdict.ground].format(**facts),
                facts=facts,
                right=right,
                holds_similar=verdict.outcome is not Outcome.NO and clause.category in categories,
            )
        )
    return answered


def facts_of(fund: Eligibility, investor: int, verdict: Verdict) -> dict[str, str]:
    book, (clause, holder) = fund.book, verdict.grant
    match verdict.ground:
        case Ground.WITHIN_TIER | Ground.SIZE | Ground.SIZE_UNKNOWN if verdict.right:
            own, other = fund.sizes.compared(investor, holder, book.parameters[verdict.right.id])
            name = book.investors[holder].name
            return {"own": fund.sizes.written(own), "other": fund.sizes.written(other), "holder": name}
        case Ground.STATUS | Ground.STATUS_UNKNOWN:
            statuses = " / ".join(fund.statuses[clause.id] or ())
            return {"statuses": statuses, "type": book.investors[investor].investor_type or "—"}
        case Ground.ALLOWED | Ground.DENIED:
            ruling = book.rulings[investor, clause.id]
            return {"by": ruling.by, "note": ruling.note}
        case Ground.CARVED:
            return {"category": clause.category}
    return {}


def position(book: Book, investor: int, day: date) -> Position:
    """What applied to an investor on a date."""
    ever = [holding for holding in holdings(book) if holding.investor == investor]
    held = [holding for holding in ever if holding.covers(day)]
    applied = (
        Applied(
            clause=cite(book, book.clauses[holding.clause]),
            origin=holding.origin,
            first_day=holding.first_day,
            last_day=holding.last_day,
            passed_by=None if holding.passed_by is None else book.investors[holding.passed_by].name,
        )
        for holding in sorted(held, key=lambda holding: (holding.first_day, holding.clause))
    )
    own, sizes = book.investors[investor], Sizes(book, day)
    size = sizes.alone[investor] if (own.closing_date or day) <= day else {}
    # Confirming a master letter assigns it by the register of that moment, and converts no currency.
    had = {book.clauses[holding.clause].digest for holding in ever}
    assigned = {holding.clause for holding in book.assignments}
    begun = {holding.clause for holding in book.assignments if holding.first_day <= day}
    unassigned = (
        cite(book, clause)
        for clause in book.clauses.values()
        if clause.owner is None and clause.digest not in had and size != {}
        if (clause.id in begun or clause.id not in assigned)
        and sizes.meets(own, clause.condition) is not False
    )
    return Position(
        investor=own.name, on=day, commitment=size, clauses=tuple(applied), unassigned=tuple(unassigned)
    )


def matrix(fund: Eligibility) -> Matrix:
    book, columns = fund.book, {term.clause.digest: term.clause for term in fund.terms}
    for own in fund.held.values():  # An elected clause outlives the one that it was taken from.
        for holding in own:
            columns.setdefault(book.clauses[holding.clause].digest, book.clauses[holding.clause])
    rows = {}
    for key, investor in book.investors.items():
        verdicts = fund.verdicts(key) if fund.rights(key) else []
        cells: dict[str, Source | Outcome] = {v.grant.clause.digest: v.outcome for v in verdicts}
        cells |= {book.clauses[holding.clause].digest: holding.origin for holding in fund.held[key]}
        rows[investor.name] = [cells.get(digest) for digest in columns]
    return Matrix(on=fund.day, terms=tuple(cite(book, clause) for clause in columns.values()), rows=rows)
