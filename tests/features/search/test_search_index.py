from contract_assets.features.search.queries import full_text as search
from contract_assets.features.search.tables import search_entries
from contract_assets.ledger.tables import documents
from tests import samples
from tests.features.review.test_edits import found


def test_an_index_of_older_stems_is_rebuilt_and_then_finds_either_spelling(each_home):
    key = each_home.done(samples.harmless() + "\nУмовы пастаўкі ў Мінск.".encode())
    search.catch_up(each_home.ledger)
    (document,) = each_home.rows(documents)
    with each_home.ledger.writing() as db:
        db.execute(search_entries.update().values(text_digest=document.text_digest))  # As first released.
    assert [search.catch_up(each_home.ledger) for _ in range(2)] == [1, 0]
    assert [found(each_home, q=query) for query in ("пастаўкі Мінск", "пастауки Минск")] == [[key], [key]]
