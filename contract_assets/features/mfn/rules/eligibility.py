"""Decides which terms each investor may elect on a date, and on what ground."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.investor_types import is_of_type
from contract_assets.features.mfn.rules.first_closing import carved_out
from contract_assets.features.mfn.rules.grounds import OUTCOMES, RANK, Ground, Outcome
from contract_assets.features.mfn.rules.issued import Issued
from contract_assets.features.mfn.rules.models import (
    MFN,
    Book,
    FirstClosing,
    Parameters,
    SizeRule,
)
from contract_assets.features.mfn.rules.offers import Bar, Offers
from contract_assets.features.mfn.rules.reading import read_status
from contract_assets.features.mfn.rules.sizes import reaches
from contract_assets.holdings.conditions import meets
from contract_assets.holdings.holding import holdings
from contract_assets.holdings.models import Clause, Holding, Investor


class Grant(NamedTuple):
    clause: Clause
    holder: int


@dataclass(frozen=True, slots=True)
class Term:
    """One wording of a clause, with every investor that was granted it."""

    grants: tuple[Grant, ...]

    @property
    def clause(self) -> Clause:
        return self.grants[0].clause

    def disclosable(self, offers: Offers) -> Clause | None:
        """One of its clauses that other investors may be shown."""
        return next((it.clause for it in self.grants if offers.may_be_shown(it.clause)), None)


class Verdict(NamedTuple):
    ground: Ground
    grant: Grant  # Of the term's grants, the one that gave this result.
    right: Clause | None = None  # The investor's MFN clause that gave it.

    @property
    def outcome(self) -> Outcome:
        return OUTCOMES[self.ground]


class Eligibility:
    """Which terms each investor of a fund may elect on one day.

    An elected clause cannot be elected again from its elector. Otherwise a small investor could reach a
    large investor's terms through a third.
    """

    def __init__(self, book: Book, day: date) -> None:
        self.book, self.day, self.sizes = book, day, book.on(day)
        self.offers = Offers(book)
        self._carved: dict[FirstClosing, list[Ground | None]] = {}  # For each of `numbered_grants`.
        self.held: dict[int, list[Holding]] = {key: [] for key in book.investors}
        grants = defaultdict(list)
        current = [holding for holding in holdings(book) if holding.covers(day)]
        kept = {(holding.investor, holding.clause) for holding in current}
        for holding in current:
            clause = book.clauses[holding.clause]
            self.held[holding.investor].append(holding)
            # While the seller keeps a clause, only the seller's size counts for it, not a small buyer's.
            if not holding.elected and (holding.passed_by, holding.clause) not in kept:
                grants[clause.category, clause.digest].append(Grant(clause, holding.investor))
        # Sorted by category and hash, so that the order on a form does not reveal whose term it is.
        self.terms = [
            Term(tuple(sorted(grants[key], key=lambda grant: (grant.clause.id, grant.holder))))
            for key in sorted(grants)
        ]
        # The index of each term's first grant in `numbered_grants`.
        self._starts = [0, *accumulate(len(term.grants) for term in self.terms)]
        self._given_to_several = [place for place, term in enumerate(self.terms) if len(term.grants) > 1]
        self._places: dict[str, list[int]] = defaultdict(list)  # Indexes into `terms`, by digest.
        for place, term in enumerate(self.terms):
            self._places[term.clause.digest].append(place)

    def rights(self, investor: int) -> list[Clause]:
        """Its MFN clauses. One that it has elected does not count, since that would widen its own."""
        held = (self.book.clauses[it.clause] for it in self.held[investor] if not it.elected)
        return [clause for clause in held if clause.category == MFN]

    @cached_property
    def lapsed(self) -> dict[int, dict[str, Issued]]:
        """By investor and digest, the latest form on which a term was offered and not elected."""
        lapsed: dict[int, dict[str, Issued]] = defaultdict(dict)
        for form in filter(lambda form: form.is_over(self.day), self.book.forms):
            for number, key in form.clauses.items():
                if number not in form.effective and key in self.book.clauses:
                    lapsed[form.investor_id][self.book.clauses[key].digest] = form
        return lapsed

    @cached_property
    def statuses(self) -> dict[int, tuple[str, ...] | None]:
        """The statuses that each clause is tied to. None if it seems tied to one and nobody has confirmed."""
        tied: dict[int, tuple[str, ...] | None] = {}
        for term in self.terms:
            own = {grant.clause.id: grant.clause for grant in term.grants}
            confirmed = next((self.book.statuses[key] for key in own if key in self.book.statuses), None)
            if confirmed is None and (term.clause.category == MFN or read_status(term.clause) is None):
                continue
            tied |= {key: status for key in own if (status := self.book.statuses.get(key, confirmed)) != ()}
        return tied

    @cached_property
    def numbered_grants(self) -> list[tuple[int, Clause, int]]:
        """Each grant as (group, clause, holder). A group shares a category, status, condition and bar."""
        numbers: dict[object, int] = {}

        def group_of(clause: Clause) -> int:
            group = (
                clause.category,
                self.statuses.get(clause.id, ()),
                clause.condition,
                self.offers.bar(clause),
                bool(self.offers.in_doubt(clause)),
            )
            return numbers.setdefault(group, len(numbers))

        return [(group_of(clause), clause, holder) for term in self.terms for clause, holder in term.grants]

    def verdicts(self, investor: int, *, noes: bool = True) -> list[Verdict]:
        """The investor's verdict on each of `terms`, in the same order. The noes may be left out."""
        right = next(iter(self.rights(investor)), None)
        grounds, special = self._decide(investor)
        return [
            special.get(place) or Verdict(ground, term.grants[0], right)
            for place, (ground, term) in enumerate(zip(grounds, self.terms, strict=True))
            if noes or OUTCOMES[ground] is not Outcome.NO
        ]

    def table(self) -> Iterator[tuple[int, list[Ground]]]:
        """For each investor that has an MFN clause, the ground of its verdict on each of `terms`."""
        return ((key, self._decide(key)[0]) for key in self.book.investors if self.rights(key))

    def _decide(self, investor: int) -> tuple[list[Ground], dict[int, Verdict]]:
        """The ground for each of `terms`, and full verdicts by index for the exceptions.

        The exceptions are terms with several grants or MFN clauses, with a ruling, lapsed or already held.
        """
        rights, starts = self.rights(investor), self._starts
        judged = [self._grounds(investor, right) for right in rights]
        grounds = (
            [judged[0][start] for start in starts[:-1]] if rights else [Ground.NO_RIGHT] * len(self.terms)
        )
        special = {}
        if rights:
            for place in range(len(self.terms)) if len(rights) > 1 else self._given_to_several:
                every = (
                    Verdict(own[index], grant, right)
                    for right, own in zip(rights, judged, strict=True)
                    for index, grant in enumerate(self.terms[place].grants, starts[place])
                )
                special[place] = min(every, key=lambda verdict: RANK[verdict.ground])
            special |= self._ruled(investor, rights[0])
            for digest, form in self.lapsed.get(investor, {}).items():
                for place in self._places.get(digest, ()):
                    verdict = special.get(place) or Verdict(
                        grounds[place], self.terms[place].grants[0], rights[0]
                    )
                    ruling = self.book.rulings.get((investor, verdict.grant.clause.id))
                    if verdict.outcome is not Outcome.NO and not (ruling and ruling.last_form >= form.id):
                        special[place] = verdict._replace(ground=Ground.LAPSED)
        for holding in self.held[investor]:
            for place in self._places.get(self.book.clauses[holding.clause].digest, ()):
                special[place] = Verdict(Ground.HELD, self.terms[place].grants[0])
        for place, verdict in special.items():
            grounds[place] = verdict.ground
        return grounds, special

    def _ruled(self, investor: int, right: Clause) -> dict[int, Verdict]:
        return {
            place: Verdict(Ground.ALLOWED if ruling.allowed else Ground.DENIED, grant, right)
            for (ruled, clause), ruling in self.book.rulings.items()
            if ruled == investor
            for place in self._places.get(self.book.clauses[clause].digest, ())
            for grant in self.terms[place].grants
            if grant.clause.id == clause and self.offers.bar(grant.clause) is not Bar.WITHHELD
        }

    def _grounds(self, investor: int, right: Clause) -> list[Ground]:
        """Applies one MFN clause to each of `numbered_grants`. Each group is judged once for each tier."""
        who, parameters = self.book.investors[investor], self.book.parameters.get(right.id)
        if parameters is None:
            return self._without_parameters
        in_tier: dict[int, bool | None] = dict.fromkeys(self.book.investors, True)
        if parameters.size is not SizeRule.ANY:
            in_tier = {key: reaches(self.sizes, investor, key, parameters) for key in in_tier}
        known: dict[tuple[int, bool | None], Ground] = {}
        grounds = [
            known.get((number, in_tier[holder]))
            or known.setdefault(
                (number, in_tier[holder]), self._ground(who, parameters, clause, in_tier[holder])
            )
            for number, clause, holder in self.numbered_grants
        ]
        if (rule := parameters.first_closing) is FirstClosing.OPEN:
            return grounds
        if rule not in self._carved:
            self._carved[rule] = [carved_out(self.sizes, rule, *grant[1:]) for grant in self.numbered_grants]
        return [
            carved if carved and RANK[carved] > RANK[ground] else ground
            for ground, carved in zip(grounds, self._carved[rule], strict=True)
        ]

    @cached_property
    def _without_parameters(self) -> list[Ground]:
        return [
            Ground(self.offers.bar(clause) or self._unless_in_doubt(clause, Ground.UNCONFIRMED))
            for _, clause, _ in self.numbered_grants
        ]

    def _unless_in_doubt(self, clause: Clause, ground: Ground) -> Ground:
        return Ground.BAR_UNCONFIRMED if self.offers.in_doubt(clause) else ground

    def _ground(
        self, who: Investor, parameters: Parameters, clause: Clause, is_in_tier: bool | None
    ) -> Ground:
        """The ground for one clause. A definite no outweighs a missing fact."""
        category, ground = clause.category, Ground.ANY_SIZE
        if category in parameters.carved_out or (parameters.only and category not in parameters.only):
            return Ground.CARVED
        if bar := self.offers.bar(clause):
            return Ground(bar)
        confined = parameters.size_only_for
        if parameters.size is not SizeRule.ANY and (not confined or category in confined):
            if is_in_tier is False:
                return Ground.SIZE
            ground = Ground.WITHIN_TIER if is_in_tier else Ground.SIZE_UNKNOWN
        if parameters.status_carved_out and clause.id in self.statuses:
            statuses = self.statuses[clause.id]
            if statuses is None:
                ground = Ground.STATUS_UNCONFIRMED
            elif (shares := is_of_type(self.sizes.state(who.id).investor_type or "", statuses)) is None:
                ground = Ground.STATUS_UNKNOWN
            elif not shares:
                return Ground.STATUS
        # To elect a clause, the investor must meet the clause's own condition.
        if (is_met := meets(self.sizes, who.id, clause.condition)) is False:
            return Ground.CONDITION
        return self._unless_in_doubt(clause, ground if is_met else Ground.CONDITION_UNKNOWN)
