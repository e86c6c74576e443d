"""The MFN reports that the commands, the API and the pages show, each with its quotes and reasons."""

from datetime import date

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.features.mfn.rules.eligibility import Eligibility, Verdict
from contract_assets.features.mfn.rules.grounds import OUTCOMES, Ground, Outcome
from contract_assets.features.mfn.rules.models import MFN, Book, Parameters
from contract_assets.features.mfn.rules.reading import Reading, StatusReading, read_parameters, read_status
from contract_assets.features.mfn.rules.sizes import compared
from contract_assets.features.mfn.rules.wording import NEAR_SIZE
from contract_assets.holdings.models import Clause, Origin
from contract_assets.holdings.position import Cited, cite
from contract_assets.holdings.reasons import type_name
from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message

# The parameters whose words in the MFN clause are quoted as the evidence for a ground.
_DECIDED_BY = {
    **dict.fromkeys((Ground.WITHIN_TIER, Ground.SIZE, Ground.SIZE_UNKNOWN), ("size", "affiliates")),
    **dict.fromkeys(
        (Ground.STATUS, Ground.STATUS_UNKNOWN, Ground.STATUS_UNCONFIRMED), ("status_carved_out",)
    ),
    **dict.fromkeys((Ground.FIRST_CLOSING, Ground.CLOSING_UNKNOWN), ("first_closing",)),
    Ground.CARVED: ("carved_out", "only"),
}


class Case(Frozen):
    """Whether one investor may elect one term, and why."""

    investor: str
    term: Cited
    outcome: Outcome
    ground: Ground
    reason: Message
    facts: dict[str, str]  # The values in the reason, for programs.
    right: Cited | None
    holds_similar: bool  # The investor has another clause of this category. An election does not end it.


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
        """Whether the clause was understood fully enough to be confirmed in bulk.

        An MFN clause that comes near the subject of size, and gave no rule on it, never is.
        """
        if self.reading is None:
            return bool(self.statuses)
        has_size = "size" in self.reading.evidence or not NEAR_SIZE.search(self.clause.words)
        return has_size and not self.reading.unread


class CompendiumEntry(Frozen):
    number: int
    term: Cited
    holders: tuple[str, ...]


class Matrix(Frozen):
    on: date
    terms: tuple[Cited, ...]
    # By investor, a cell for each term: how it got the term, else whether it may elect it, else None.
    rows: dict[str, list[Origin | Outcome | None]]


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
        facts, clause, right = _facts(fund, investor, verdict), verdict.grant.clause, None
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
                reason=Message(f"mfn.ground_{verdict.ground}", **facts | _named(fund, verdict, facts)),
                facts=facts,
                right=right,
                holds_similar=verdict.outcome is not Outcome.NO and clause.category in categories,
            )
        )
    return answered


def _facts(fund: Eligibility, investor: int, verdict: Verdict) -> dict[str, str]:
    book, (clause, holder) = fund.book, verdict.grant
    match verdict.ground:
        case Ground.WITHIN_TIER | Ground.SIZE | Ground.SIZE_UNKNOWN if verdict.right:
            own, other = compared(fund.sizes, investor, holder, book.parameters[verdict.right.id])
            name = book.investors[holder].name
            return {"own": fund.sizes.written(own), "other": fund.sizes.written(other), "holder": name}
        case Ground.STATUS | Ground.STATUS_UNKNOWN:
            statuses = " / ".join(fund.statuses[clause.id] or ())
            return {"statuses": statuses, "type": fund.sizes.state(investor).investor_type or "—"}
        case Ground.ALLOWED | Ground.DENIED:
            ruling = book.rulings[investor, clause.id]
            return {"by": ruling.by, "note": ruling.note}
        case Ground.LAPSED:
            form = fund.lapsed[investor][clause.digest]
            return {"form": str(form.id), "day": Message.day(form.form.issued_on)}
        case Ground.BAR_UNCONFIRMED:
            doubts = (span for key in fund.offers.in_doubt(clause) for span in book.doubts[key])
            return {"words": " ".join(dict.fromkeys(span.quote for span in doubts))}
        case Ground.CARVED:
            return {"category": clause.category}
    return {}


def _named(fund: Eligibility, verdict: Verdict, facts: dict[str, str]) -> dict[str, str]:
    """The names that a person reads in place of the codes among the facts."""
    clause = verdict.grant.clause
    if "statuses" in facts:
        return {"statuses": Message.joined(map(type_name, fund.statuses[clause.id] or ()), " / ")}
    for category in load_catalogue(Kind.ISL).categories if "category" in facts else ():
        if category.id == clause.category:
            return {"category": Message.bilingual(category.name, category.name_ru)}
    return {}


def matrix(fund: Eligibility) -> Matrix:
    book, columns = fund.book, {term.clause.digest: term.clause for term in fund.terms}
    for own in fund.held.values():  # An elected clause needs a column even after its source has ended.
        for holding in own:
            columns.setdefault(book.clauses[holding.clause].digest, book.clauses[holding.clause])
    rows, digests, judged = {}, [term.clause.digest for term in fund.terms], dict(fund.table())
    for key, investor in book.investors.items():
        outcomes = map(OUTCOMES.__getitem__, judged.get(key, ()))
        cells: dict[str, Origin | Outcome] = dict(zip(digests, outcomes, strict=False))
        cells |= {book.clauses[holding.clause].digest: holding.origin for holding in fund.held[key]}
        rows[investor.name] = [cells.get(digest) for digest in columns]
    terms = tuple(cite(book, clause) for clause in columns.values())
    return Matrix.model_construct(on=fund.day, terms=terms, rows=rows)  # Validating each cell takes seconds.
