"""Completes a model's answer on a side letter with its date, investors, conditions and traits.

The built-in readers go first. The model adds what they missed by quoting it, and every date and number is
read from the quoted words.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from contract_assets.analysis.builtin.side_letters.dating import checked_date, find_date, find_restatement
from contract_assets.analysis.builtin.side_letters.labelling import BOILERPLATE
from contract_assets.analysis.builtin.side_letters.outline import outline_of
from contract_assets.analysis.builtin.side_letters.parties import find_parties
from contract_assets.analysis.builtin.side_letters.prose import Prose
from contract_assets.analysis.builtin.side_letters.rates import find_figures, rate_of
from contract_assets.analysis.builtin.side_letters.statements import statements_of
from contract_assets.analysis.builtin.side_letters.terms import Rider, TermReader
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition, Restatement, Traits
from contract_assets.analysis.model.parts import Part
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.replies import AnalysisReply, Fact
from contract_assets.analysis.models import Answer, Mention, ProposedClause, Question
from contract_assets.language.names import name_key
from contract_assets.language.text import Span, one_line

Facts = dict[Fact, list[Span]]

_RATES = (Fact.FEE_REDUCTION, Fact.FEE_RATE, Fact.CARRY_RATE)
_RIDERS = (Fact.PERSONAL, Fact.LAPSES_ON_DEFAULT, Fact.NOT_ELECTABLE, Fact.NOT_DISCLOSABLE)


def with_letter_terms(
    answer: Answer, question: Question, replies: Sequence[tuple[Part, AnalysisReply]], quotes: Quotes
) -> Answer:
    prose, facts = Prose(question.text), _facts(replies, quotes)
    nodes = outline_of(prose)
    investors = _investors(answer, prose, facts) if question.kind is Kind.ISL else []
    clauses = TermReader(prose, nodes, question.kind, investors).read(answer.clauses, list(_riders(facts)))
    dates = (checked_date(prose, place) for place in prose.ranges(facts[Fact.DATE]))
    restates = Restatement(spans=tuple(facts[Fact.RESTATES])) if facts[Fact.RESTATES] else None
    added = {
        "clauses": tuple(_completed(clause, facts, question.kind) for clause in clauses),
        "investor": next(iter(investors), None),
        "co_investors": tuple(investors[1:]),
        "dated": find_date(prose, statements_of(prose, nodes)) or next(filter(None, dates), None),
        "restates": find_restatement(prose) or restates,
    }
    return answer.model_copy(update=added)


def _facts(replies: Sequence[tuple[Part, AnalysisReply]], quotes: Quotes) -> Facts:
    """The document's own words for each fact. One whose quote is not there is dropped."""
    facts: Facts = defaultdict(list)
    for part, reply in replies:
        for source in reply.facts:
            if source.fact is Fact.OTHER_INVESTOR:
                span = quotes.name(source, part)
            elif source.fact in _RATES:
                span = quotes.value(source, part)
            else:
                span = found.span if (found := quotes.wording(source, part)) else None
            facts[source.fact] += filter(None, [span])
    return facts


def _investors(answer: Answer, prose: Prose, facts: Facts) -> list[Mention]:
    if len(several := find_parties(prose, is_master=False)[0]) > 1:
        return several
    others = (Mention(name=one_line(span.quote), spans=(span,)) for span in facts[Fact.OTHER_INVESTOR])
    named = {name_key(mention.name): mention for mention in filter(None, (answer.investor, *others))}
    named.pop(name_key(answer.fund.name if answer.fund else ""), None)
    return list(named.values())


def _riders(facts: Facts) -> Iterator[Rider]:
    for fact in _RIDERS:
        yield from (Rider(span, {fact.value: True}) for span in facts[fact])
    for span in facts[Fact.LAPSES_ON_TRANSFER]:
        yield Rider(span, {"lapses_on_transfer": True})


def _completed(clause: ProposedClause, facts: Facts, kind: Kind) -> ProposedClause:
    """Adds the rates, the burden and the limit on investors that the model saw in the clause's own words."""

    def within(fact: Fact) -> list[Span]:
        return [
            s for s in facts[fact] if any(own.start <= s.start and s.end <= own.end for own in clause.spans)
        ]

    if clause.category == BOILERPLATE:
        return clause
    traits = clause.traits or Traits()
    has_rate = any(getattr(traits, fact) is not None for fact in _RATES)
    for span in () if has_rate else within(Fact.IS_BURDEN)[:1]:
        traits = traits.model_copy(update={"is_burden": True, "spans": (*traits.spans, span)})
    for fact in () if has_rate else _RATES:
        figures = [(figure, span) for span in within(fact) for figure in find_figures(span.quote)]
        if len(figures) == 1:
            [(figure, span)] = figures
            rate = rate_of(fact.value, figure)
            traits = traits.model_copy(update={rate.name: rate.value, "spans": (*traits.spans, span)})
    condition = clause.condition
    if kind is Kind.MSL and not condition and (who := within(Fact.WHO)):
        condition = Condition(not_understood=True, spans=tuple(who))
    return clause.model_copy(update={"traits": traits if traits.spans else None, "condition": condition})
