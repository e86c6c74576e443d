import pytest

from contract_assets.features.search.rules import best_passages
from contract_assets.language.search_terms import Search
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
