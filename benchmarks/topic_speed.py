"""A new topic over 10,000 ten-page contracts: `python -m benchmarks.topic_speed [sqlite|postgres]`.

The archive is that of `search_speed`: fifty contracts whose rows are copied. Times are this process's CPU
time and that of Postgres's processes together, and the time on the clock.
"""

import sys
import time
from contextlib import contextmanager

from sqlalchemy import literal, select

from benchmarks.large_home import DOCUMENTS, cpu_seconds, multiply, open_home, process
from benchmarks.search_speed import ORIGINALS, contracts
from contract_assets.features.topics import acts
from contract_assets.features.topics.queries import answers
from contract_assets.ledger import documents, results, tables


@contextmanager
def timed(name):
    cpu, wall = cpu_seconds(), time.perf_counter()
    yield
    print(f"{name:28}{cpu_seconds() - cpu:6.2f} s CPU {time.perf_counter() - wall:6.2f} s wall", flush=True)


def copy_paragraphs(db, ids):
    """The search needs none, but an answer's clause number does."""
    own = tables.paragraphs.c
    for copy in range(1, DOCUMENTS // ORIGINALS):
        rows = select(own.document_id + literal(f"-{copy}"), *list(own)[1:]).where(own.document_id.in_(ids))
        db.execute(tables.paragraphs.insert().from_select(own.keys(), rows))


def teach(db, ids):
    """Ten clauses on penalties."""
    topic, marked = acts.open_topic(db, "Неустойка", "benchmark"), {}
    for key in ids:
        lines = results.load_extraction(db, key).text.paragraphs
        marked |= {each.text: (key, each) for each in lines if "неустойк" in each.text}
    for key, line in list(marked.values())[:10]:
        acts.judge(db, topic, key, f"{line.start}-{line.end}", "benchmark", verdict=True)
    return topic


def main(database="sqlite"):
    with open_home(database) as services:
        ledger, ids = services.ledger, process(services, contracts(range(ORIGINALS)))
        multiply(ledger)
        with ledger.writing() as db:
            copy_paragraphs(db, ids)
            topic = teach(db, ids)
        with timed(f"Ranking {DOCUMENTS} on {database}"):
            while (progress := acts.rank_more(ledger, topic)).ranked < progress.total:
                pass
        with ledger.reading() as db:
            asked = answers.suggestions_for(db, topic).questions[0]
        with timed("A verdict and new questions"), ledger.writing() as db:
            place = f"{asked.span.start}-{asked.span.end}"
            acts.judge(db, topic, asked.document_id, place, "benchmark", verdict=False)
            answers.suggestions_for(db, topic)
        with timed("Answers in 500 contracts"), ledger.reading() as db:
            answers.answers_of(db, topic, documents.ids_with(db)[:500])


if __name__ == "__main__":
    main(*sys.argv[1:])
