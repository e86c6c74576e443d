"""Runs the rules that are written as questions to a contract's reading."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain, islice

from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.models import Question, Rule
from contract_assets.analysis.reading.deeds import Deed, Mode
from contract_assets.analysis.reading.figures import Length
from contract_assets.analysis.reading.lexicon import Words
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.statement import Statement
from contract_assets.language.roles import Capacity

# How many words may part an act from what it is done to.
_OBJECT_AFTER, _OBJECT_BEFORE, _OBJECT_BEFORE_PASSIVE = 8, 3, 16
_JUST_AFTER = 5  # In words.
_DAYS_IN_MONTH = 30
_LONGEST_HEADING = 9  # In words. A longer one is a sentence that is styled as a heading.


def by_questions(contract: Contract, rule: Rule) -> Iterator[Hit]:
    """A rule's hits: its risks, and the words that show it to be fine."""

    def answers(questions: Sequence[Question], *, is_risk: bool = False) -> Iterator[Hit]:
        for question in questions:
            if not question.types or contract.terms.contract_type in question.types:
                yield from _answers(contract, question, rule.parameters, is_risk)

    def first(questions: Sequence[Question]) -> Hit | None:
        return next((hit for hit in answers(questions) if not hit.is_fine), None)

    if rule.only_if and not first(rule.only_if):
        return
    hits = answers(rule.finds, is_risk=True)
    opening = [] if rule.missing else list(islice(hits, 1))
    if (opening or rule.missing) and (settling := first(rule.settled_by)):
        yield replace(settling, is_fine=True)
    elif rule.missing:
        yield from _unsettled(hits)
    elif not opening:
        if words := first(rule.fine):
            yield replace(words, is_fine=True)
    elif rule.balanced_by:
        yield from _one_sided(chain(opening, hits), answers(rule.balanced_by))
    else:
        yield from chain(opening, hits)


def _unsettled(hits: Iterable[Hit]) -> Iterator[Hit]:
    """For each party the first words that leave a matter open against it, and then the silence itself."""
    first: dict[Side | None, Hit] = {}
    for hit in (hit for hit in hits if not hit.is_fine):
        first.setdefault(hit.against, hit)
    first.setdefault(None, Hit())
    yield from first.values()


def _one_sided(hits: Iterable[Hit], weights: Iterable[Hit]) -> Iterator[Hit]:
    """The hits against one party, unless some words put the same burden on the other, or on both."""
    burdened: dict[Side | None, Hit] = {}
    for weight in (weight for weight in weights if not weight.is_fine):
        burdened[weight.against] = weight
        if weight.against in (None, EACH) or len(burdened) > 1:
            yield replace(weight, is_fine=True)
            return
    for hit in (hit for hit in hits if hit.against is not None):
        other = next((weight for side, weight in burdened.items() if side is not hit.against), None)
        yield replace(other or hit, is_fine=True) if other or hit.against is EACH else hit


def _answers(
    contract: Contract, question: Question, parameters: Mapping[str, Decimal], is_risk: bool
) -> Iterator[Hit]:
    """One hit for each statement that fits. It is fine if the act is barred, or the figure is harmless."""
    concepts = (question.says or question.act or "").split("|")
    having = [choice.split("|") for choice in question.having]
    without = [concept for choice in question.without for concept in choice.split("|")]
    for statement in contract.reading.saying(*concepts):
        lacking = [c for c in having if not (_has(statement, c) or any(it.has(*c) for it in statement.items))]
        if lacking and not (is_risk and _is_said_before(statement, lacking, without)):
            continue
        if is_risk and _sets_no_terms(statement):
            continue
        if question.outside and _is_within(statement, question.outside):
            continue
        acts = sorted(words for concept in concepts for words in statement.find(concept))
        if is_risk and question.says:  # «Цена не индексируется» does not say that it is.
            acts = [act for act in acts if not act.start or statement.words[act.start - 1] != "не"]
        if question.rival and _belongs_to_rival(statement, acts, having, question.rival):
            continue
        if without and _has(statement, without):
            acts = [act for act in acts[:4] if _is_beside_the_point(statement, act, without)]
        hits = [hit for act in acts[:4] if (hit := _answer(contract, question, statement, act, parameters))]
        if hits:
            hit = min(hits, key=lambda hit: hit.is_fine)
            is_mutual_right = is_risk and question.against == "other" and hit.against is EACH
            yield replace(hit, is_fine=True) if is_mutual_right else hit


def _sets_no_terms(statement: Statement) -> bool:
    is_heading = statement.is_heading and len(statement.words) <= _LONGEST_HEADING and not statement.items
    return is_heading or statement.is_definition


def _has(statement: Statement, concepts: Sequence[str]) -> bool:
    """Whether one of these concepts is in the statement, or in the words that open its list."""
    if statement.has(*concepts):
        return True
    opener = statement.opener
    return opener is not None and not opener.is_heading and opener.has(*concepts)


def _is_said_before(statement: Statement, having: Sequence[Sequence[str]], without: Sequence[str]) -> bool:
    """Whether the sentence that this one takes up has what it lacks."""
    return any(
        all(before.has(*choice) for choice in having) and not before.has(*without)
        for before in statement.antecedents
    )


def _is_within(statement: Statement, choice: str) -> bool:
    above = filter(None, (statement.heading, *statement.earlier))
    return any(each.has(*choice.split("|")) for each in above)


def _belongs_to_rival(
    statement: Statement, acts: Sequence[Words], having: Sequence[Sequence[str]], rival: str
) -> bool:
    """Whether all the words asked for go with a rival act. Words go with the last act before them."""
    owners = sorted([*((act, False) for act in acts), *((act, True) for act in statement.find(rival))])
    found = [words for choice in having for concept in choice for words in statement.find(concept)]

    def is_rivals(words: Words) -> bool:
        return next((is_it for act, is_it in reversed(owners) if act.start <= words.start), owners[0][1])

    return bool(owners and found) and all(map(is_rivals, found))


def _is_beside_the_point(statement: Statement, act: Words, concepts: Sequence[str]) -> bool:
    """Whether these concepts stand only in asides, or after the sentence has turned to another matter."""
    found = [words.start for concept in concepts for words in statement.find(concept)]
    turn = next((words.start for words in statement.find("turn") if words.start >= act.end), None)
    return bool(found) and all((turn and at >= turn) or _is_aside(statement, act, at) for at in found)


def _is_aside(statement: Statement, act: Words, word: int) -> bool:
    return any(word in aside and act.start not in aside for aside in statement.asides)


def _answer(
    contract: Contract,
    question: Question,
    statement: Statement,
    act: Words,
    parameters: Mapping[str, Decimal],
) -> Hit | None:
    if question.of and not _is_done_to(statement, act, question.of, _OBJECT_BEFORE_PASSIVE):
        return None
    if question.unled_by and _is_led_by(statement, act, question.unled_by):
        return None
    needs_grammar = question.act or question.against or question.not_by or question.named
    who, mode, is_passive = statement.deed(act) if needs_grammar else Deed(None, Mode.DOES, False)
    if question.of and not is_passive and not _is_done_to(statement, act, question.of, _OBJECT_BEFORE):
        return None
    if (question.named and not who) or (question.not_by and who and who.capacity is question.not_by):
        return None
    if question.act and mode not in question.mode:
        return (
            Hit((statement.place,), is_fine=True)
            if mode is Mode.MUST_NOT and not question.parameters
            else None
        )
    if question.against and who and (following := _shares_it(statement)):
        who = following
    against = contract.other(who) if question.against == "other" else who if question.against else None
    if isinstance(question.against, Capacity):
        against = contract.side_in(question.against)
    words = statement.place_of(act)
    values = {"term": contract.scan.written(*words)}
    hit = Hit((statement.place,), against, values, focus=words.start, focus_end=words.end)
    if question.percent_above:
        return _by_share(contract, hit, statement, act, parameters[question.percent_above])
    return _by_length(contract, hit, question, statement, act, parameters) if question.parameters else hit


def _is_done_to(statement: Statement, act: Words, choice: str, before: int) -> bool:
    return any(
        -before <= thing.end - act.start and thing.start - act.end <= _OBJECT_AFTER
        for concept in choice.split("|")
        for thing in statement.find(concept)
    )


def _is_led_by(statement: Statement, act: Words, choice: str) -> bool:
    found = (words.start for concept in choice.split("|") for words in statement.find(concept))
    return any(at < act.end + _JUST_AFTER and not _is_aside(statement, act, at) for at in found)


def _shares_it(statement: Statement) -> Side | None:
    """`EACH` if the next sentence gives the other party the same: «Покупатель имеет такое же право»."""
    following = statement.reading.statements[statement.number + 1 : statement.number + 2]
    return EACH if following and following[0].has("likewise") else None


def _by_share(contract: Contract, hit: Hit, statement: Statement, act: Words, most: Decimal) -> Hit:
    """Weighs the share that stands nearest to the act, as a percentage or as a part of the total."""
    offset, total = statement.starts[act.start], contract.terms.total_amount
    shares = [(abs(percent.place.start - offset), percent.value) for percent in statement.percents]
    if not shares and total:
        shares = [(amount.start, amount.value * 100 / total) for amount in statement.amounts]
    share = min(shares)[1] if shares else None
    return replace(hit, size=share, is_fine=share is not None and share <= most)


def _by_length(
    contract: Contract,
    hit: Hit,
    question: Question,
    statement: Statement,
    act: Words,
    parameters: Mapping[str, Decimal],
) -> Hit | None:
    offset = statement.starts[act.start]
    lengths = [length for length in statement.lengths if length.is_limit or question.months_below]
    later = [length for length in lengths if length.place.start > offset]
    lengths = later[:1] if question.months_below else later or lengths[-1:]
    if not lengths:
        return None

    def is_risky(length: Length) -> bool:
        if question.months_below:
            return length.days < parameters[question.months_below] * _DAYS_IN_MONTH
        if question.days_below:
            return length.days < parameters[question.days_below]
        return length.days > parameters[question.days_above or ""]

    length = next(filter(is_risky, lengths), lengths[0])
    return replace(
        hit,
        values={"term": contract.scan.written(*length.place)},
        figure=length.place if length.is_plain else None,
        size=Decimal(length.days),
        is_fine=not is_risky(length),
    )
