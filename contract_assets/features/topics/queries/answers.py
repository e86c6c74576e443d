"""A topic's passages in documents. They are worked out when asked for, so they follow every verdict."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from contract_assets.analysis.structure import Clause, clause_number_at, cut_into_clauses
from contract_assets.features.topics.queries import ranking, taught
from contract_assets.features.topics.rules.learning import MOST_PROPOSED, PROPOSED, Scored
from contract_assets.features.topics.rules.models import Answer, Topic, Verdict
from contract_assets.features.topics.rules.passages import overlap, past_headings, place_in, span_of
from contract_assets.features.topics.rules.questions import worth_asking
from contract_assets.language.frozen import Frozen
from contract_assets.language.search_keys import keys_of
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger import documents, results, text_search
from contract_assets.ledger.database import Ledger

_QUESTIONS, _LIKELIEST = 5, 10
_MOST_OPENED = 150  # Passages whose words are fetched for one list.
Outline = tuple[DocumentText, Sequence[Clause]]


class Suggestions(Frozen):
    questions: list[Answer]  # Doubtful ones, on which a verdict teaches most.
    likeliest: list[Answer]


class _Opened(NamedTuple):
    filename: str
    text: DocumentText
    judged: list[tuple[Span, bool]]
    clauses: Sequence[Clause]


class _Reader:
    """One topic's model and verdicts, and the texts that were needed to quote its passages."""

    def __init__(
        self, db: Connection, topic: Topic, outline_of: Callable[[str], Outline] | None = None
    ) -> None:
        self._db, self._opened = db, dict[str, _Opened]()
        self._outline_of = outline_of or (lambda key: read_outline(db, key))
        self.verdicts = defaultdict[str, list[Verdict]](list)
        for verdict in (standing := taught.verdicts_on(db, topic)):
            self.verdicts[verdict.document_id].append(verdict)
        self.model = taught.model_of(db, standing)

    def scored(self, ids: Sequence[str]) -> Iterator[tuple[str, list[Scored]]]:
        for some in documents.in_chunks(ids, 200):
            self._opened.clear()
            for key, keys in text_search.keys_by_document(self._db, some).items():
                yield key, self.model.score(keys)

    def confirmed(self, key: str) -> list[Answer]:
        judged = self._open(key).judged if self.verdicts[key] else ()
        return [self._answer(key, span, 1.0, verdict=True) for span, verdict in judged if verdict]

    def proposed(self, key: str, scored: Scored) -> Answer | None:
        """None if a person has judged these words."""
        _, text, judged, _ = self._open(key)
        span = span_of(text.text, scored.passage)
        if any(overlap(span, other) for other, _ in judged):
            return None
        return self._answer(key, span, round(scored.confidence, 2))

    def _answer(self, key: str, span: Span, confidence: float, *, verdict: bool | None = None) -> Answer:
        filename, _, _, clauses = self._open(key)
        number = clause_number_at(clauses, past_headings(span))
        return Answer(
            document_id=key,
            filename=filename,
            span=span,
            clause_number=number,
            confidence=confidence,
            verdict=verdict,
        )

    def _open(self, key: str) -> _Opened:
        if key not in self._opened:
            text, clauses = self._outline_of(key)
            placed = ((place_in(text.text, each.span), each.verdict) for each in self.verdicts[key])
            judged = [(span, verdict) for span, verdict in placed if span]
            filename = documents.get(self._db, key).filename
            self._opened[key] = _Opened(filename, text, judged, clauses)
        return self._opened[key]


def read_outline(db: Connection, key: str) -> Outline:
    text = results.load_extraction(db, key).text
    return text, cut_into_clauses(text)


def answers_of(
    db: Connection, topic: Topic, ids: Sequence[str], outline_of: Callable[[str], Outline] | None = None
) -> dict[str, list[Answer]]:
    """Each document's confirmed passages, then its best proposed ones. One without a text is left out.

    A caller that cuts the texts into clauses for itself too passes its own `outline_of`.
    """
    reader, found = _Reader(db, topic, outline_of), {}
    for key, passages in reader.scored(ids):
        likely = [each for each in passages if each.confidence >= PROPOSED]
        enough = likely[: MOST_PROPOSED + len(reader.verdicts[key])]
        proposed = list(filter(None, (reader.proposed(key, each) for each in enough)))
        found[key] = reader.confirmed(key) + proposed[:MOST_PROPOSED]
    return found


def in_archive(
    ledger: Ledger, topic: Topic, ids: Sequence[str], show: Callable[[int, int], None] = lambda *_: None
) -> list[Answer]:
    """The answers in any number of documents, the surest first."""
    found: list[Answer] = []
    for step, some in enumerate(documents.in_chunks(ids, 500)):
        show(step * 500, len(ids))
        with ledger.reading() as db:
            found += (answer for own in answers_of(db, topic, some).values() for answer in own)
    return sorted(found, key=lambda answer: (not answer.verdict, -answer.confidence, answer.filename))


def suggestions_for(db: Connection, topic: Topic) -> Suggestions:
    """Passages that nobody has judged, from the topic's shortlist. The same wording is shown once."""
    reader = _Reader(db, topic)
    pool = [(key, each) for key, own in reader.scored(ranking.shortlist(db, topic)) for each in own]
    shown = {keys_of(each.span.quote) for own in reader.verdicts.values() for each in own}

    def first(count: int, ordered: Iterable[tuple[str, Scored]]) -> list[Answer]:
        chosen: list[Answer] = []
        for key, scored in islice(ordered, _MOST_OPENED):
            if len(chosen) == count:
                break
            answer = reader.proposed(key, scored)
            if answer and (wording := keys_of(answer.span.quote)) not in shown:
                shown.add(wording)
                chosen.append(answer)
        return chosen

    judged = [each for each in pool if reader.verdicts[each[0]]]
    others = {each[1].passage.keys: each for each in pool if not reader.verdicts[each[0]]}
    pool = sorted([*judged, *others.values()], key=lambda each: -each[1].confidence)
    order = worth_asking(reader.model, [scored for _, scored in pool])
    questions = first(_QUESTIONS, (pool[at] for at in order))
    likeliest = first(_LIKELIEST, [each for each in pool if each[1].confidence >= PROPOSED])
    return Suggestions(questions=sorted(questions, key=lambda each: -each.confidence), likeliest=likeliest)
