"""CPU time of comparing two 200-page contracts, and of finding an earlier version among 10,000 documents.

Run: python -m benchmarks.compare_speed
"""

import hashlib
import random
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Extraction, ExtractionFacts
from contract_assets.features.negotiation.queries.earlier_versions import earlier_versions
from contract_assets.features.negotiation.rules.models import Version
from contract_assets.features.negotiation.rules.versions import compare
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, results
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source

PAGE = 2_500
DOCUMENTS = 10_000
EXAMPLE = extract((Path(__file__).parents[1] / "examples/versions/tara-1.docx").read_bytes()).text.text
WORDS = [word for word in EXAMPLE.split() if word.isalpha()]
CHANCE = random.Random(1)


@contextmanager
def timed(label):
    start = time.process_time()
    yield
    print(f"{label}: {time.process_time() - start:.2f} s")


def clauses(pages):
    """From one short contract's words, so that all clauses look alike, which is the hard case."""
    return [["Сторона", *CHANCE.choices(WORDS, k=24)] for _ in range(pages * PAGE // 200)]


def extraction(body):
    lines = (f"{n // 20 + 1}.{n % 20 + 1}. {' '.join(words)}." for n, words in enumerate(body))
    text = DocumentText.of_lines("\n".join([*EXAMPLE.splitlines()[:3], *lines]))
    return Extraction(text, ExtractionFacts(format="txt"))


def edited(body, share):
    """That share of the clauses get a new word, and a tenth as many move."""
    body = [[*words[:9], "вновь", *words[10:]] if CHANCE.random() < share else words for words in body]
    for _ in range(int(len(body) * share / 10)):
        body.insert(CHANCE.randrange(len(body)), body.pop(CHANCE.randrange(len(body))))
    return body


def time_comparing():
    body = clauses(200)
    old, *others = (
        Version("file", extraction(it), Kind.CONTRACT)
        for it in (body, clauses(1), edited(body, 0.1), edited(body, 1), clauses(200))
    )
    compare(others[0], others[0], Circumstances())  # Loads the patterns.
    for label, new in zip(("a tenth edited", "all edited", "unrelated"), others[1:], strict=True):
        with timed(f"200 pages, {label}"):
            counts = compare(old, new, Circumstances()).counts
        print(f"  {counts}")


def store(db, name, content):
    sha256 = hashlib.sha256(name.encode()).hexdigest()
    document, _ = documents.add(db, sha256, 1, name, Arrival(source=Source.CLI))
    return results.save_extraction(db, document, content).id


def time_suggesting(ledger):
    """Documents of three pages, each on one of five forms."""
    forms, original = [clauses(2) for _ in range(5)], None
    with ledger.writing() as db:
        for number in range(DOCUMENTS):
            body = forms[number % 5] + clauses(1)
            whole = Extraction(
                DocumentText.of_lines(" ".join(map(" ".join, body))), ExtractionFacts(format="txt")
            )
            original = original or (store(db, "original", extraction(body)), body)
            if number:
                store(db, str(number), whole)
        new = store(db, "new", extraction(edited(original[1], 0.1)))
    for label in ("first question, which fills the index", "any later question"):
        with timed(f"{DOCUMENTS} documents, {label}"):
            found = earlier_versions(ledger, new).likeliest
    print(f"  the original was {'found' if found.document_id == original[0] else 'missed'}")


if __name__ == "__main__":
    time_comparing()
    with tempfile.TemporaryDirectory() as folder, closing(Ledger(f"sqlite:///{folder}/ledger.db")) as ledger:
        time_suggesting(ledger)
