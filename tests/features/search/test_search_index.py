import pytest

from contract_assets.features.deletion.acts import deletion
from contract_assets.features.search.queries import full_text
from contract_assets.features.search.rules import stems_in
from contract_assets.features.search.tables import search_entries, search_stems
from contract_assets.ledger.tables import documents
from tests import samples
from tests.features.review.test_edits import found


def test_an_index_of_older_stems_is_rebuilt_and_then_finds_either_spelling(each_home):
    key = each_home.done(samples.harmless() + "\nУмовы пастаўкі ў Мінск.".encode())
    full_text.INDEX.catch_up(each_home.ledger)
    (document,) = each_home.rows(documents)
    with each_home.ledger.writing() as db:
        db.execute(search_entries.update().values(text_digest=document.text_digest))  # As first released.
    assert [full_text.INDEX.catch_up(each_home.ledger) for _ in range(2)] == [1, 0]
    assert [found(each_home, q=query) for query in ("пастаўкі Мінск", "пастауки Минск")] == [[key], [key]]


@pytest.mark.parametrize(
    ("one", "other"),
    [("НЕУСТОЙКА", "неустоек"), ("поставки", "поставок"), ("заём", "займа"), ("Penalties", "penalty")],
)
def test_forms_of_a_word_share_a_stem(one, other):
    assert stems_in(one) == stems_in(other)


def test_search_folds_endings_and_forgets_a_deleted_document(each_home):
    key, other = each_home.done(samples.risky()), each_home.done(samples.harmless(), "Витрины.txt")
    assert [full_text.INDEX.catch_up(each_home.ledger) for _ in range(2)] == [2, 0]
    queries = ("ФАНЕРОЙ березового", "витрина", "фанера мойка")
    assert [found(each_home, q=query) for query in queries] == [[key], [other], []]
    with each_home.ledger.writing() as db:
        assert [hit.quote for hit in full_text.excerpts(db, [key], "фанерой")[key].hits] == ["фанеру"]
        deletion.delete(db, key, force=False)
    assert {row.document_id for t in (search_entries, search_stems) for row in each_home.rows(t)} == {other}
