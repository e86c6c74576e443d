from types import SimpleNamespace

import pytest

from contract_assets.features.search.rules import best_passages, new_passages
from contract_assets.language.search_terms import Search
from contract_assets.language.text import Span
from contract_assets.ledger.text_search import indexed_keys

FILLER = "and so on " * 30
TEXT = (
    "SUPPLY OF TIMBER.\n.\n1. The fee is due in May.\n2. A late fee is 5%. Timber is oak.\n"
    f"3. The Buyer, {FILLER}may return timber, {FILLER}at its cost.\n4. Notices go by post"
)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("late fees", ["2 | 2. A [late fee] is 5%. Timber is oak.", "1 | 1. The [fee] is due in May."]),
        ('"by post"', ["4 | 4. Notices go [by post]"]),
        ("return", [f"3 | … on {'and so on ' * 7}may [return] timber, {'and so on ' * 16}and …"]),
        ("pine", []),  # Only the file's name has it.
    ],
)
def test_the_best_passages_come_first_with_their_words_marked(query, shown):
    passages = best_passages("id", TEXT, indexed_keys("pine.txt", TEXT), Search.of(query))
    assert [
        f"{each.clause_number} | " + "".join(f"[{words}]" if hit else words for words, hit in each.pieces())
        for each in passages
    ] == shown


@pytest.mark.parametrize(
    ("new", "is_quoted"),
    [
        ("day of delay, and costs", True),
        ("a fee for each", True),
        ("each", True),
        ("Each year it renews for one more day or two", False),
    ],
)
def test_new_words_are_quoted_for_a_phrase_only_if_it_runs_into_them(new, is_quoted):
    change = SimpleNamespace(new=Span(start=0, end=len(new), quote=new), spans=())
    assert any(new_passages([("addendum", change)], Search.of('"for each day"'))) == is_quoted
