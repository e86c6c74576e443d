"""The terms that their letters may keep from other investors, as questions for a person."""

from collections import defaultdict
from collections.abc import Collection

from contract_assets.features.mfn.rules.models import Book
from contract_assets.holdings.position import Cited, cite
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span


class Question(Frozen):
    """Whether these clauses of one letter may be offered to other investors, despite these words."""

    words: tuple[Span, ...]  # Empty if a person withheld the clauses of their own accord.
    clauses: tuple[Cited, ...]
    offered: bool | None  # The answer.


def questions(book: Book, about: Collection[int] | None = None) -> list[Question]:
    """The open ones first. Words that touch many clauses are one question. `about` picks by clause."""
    asked = defaultdict(list)
    for key in sorted({*book.doubts, *book.offered}):
        clause = book.clauses[key]
        asked[clause.document_id, book.doubts.get(key, ()), book.offered.get(key)].append(cite(book, clause))
    found = [
        Question(words=words, clauses=tuple(clauses), offered=offered)
        for (_, words, offered), clauses in asked.items()
        if about is None or any(clause.id in about for clause in clauses)
    ]
    return sorted(found, key=lambda question: question.offered is not None)
