from contract_assets.features.deletion.acts import compaction, deletion
from contract_assets.language.search_terms import Search
from contract_assets.ledger import documents, tables, text_search


def index(home, text):
    key = home.add(text[:100].encode(), f"{len(text)}.txt")
    with home.ledger.writing() as db:
        text_search.add(db, key, text_search.entry_of(db.dialect, documents.get(db, key).filename, text))
    return key


def found(home, query):
    with home.ledger.reading() as db:
        return text_search.Lookup(db, Search.of(query)).matches()


def test_a_phrase_is_found_at_the_end_of_a_text_of_any_length(each_home):
    long = index(each_home, "the fee " * 20_000 + "the last word")
    huge = index(each_home, " ".join(f"{n}{'0' * 33}" for n in range(30_000)) + " last the word")
    assert found(each_home, '"the last word"') == {long}
    assert found(each_home, '"last the word"') == found(each_home, "word -fee") == {huge}


def test_a_phrase_is_found_whether_a_text_has_it_once_or_often_and_never_across_passages(each_home):
    texts = ["Late fee. " * 2, "A late fee is due.", "The fee is late.\nFee due.\nIt is late.\nFee due."]
    often, once, never = (index(each_home, text) for text in texts)
    assert found(each_home, '"late fee"') == found(each_home, '-"fee due"') == {often, once}
    assert found(each_home, '"fee is late"') == found(each_home, 'fee -"late fee"') == {never}
    each_home.execute(tables.search_pairs.delete())
    assert found(each_home, '"late fee is due"') == {once}


def test_no_byte_of_a_deleted_documents_keys_stays(each_home):
    kept, doomed = index(each_home, "A plain supply of nails."), index(each_home, "Zyxwort nails. " * 3)
    with each_home.ledger.writing() as db:
        deletion.delete(db, doomed, force=False)
    with each_home.ledger.writing() as db:
        text_search.purge(db)
        file = compaction.file_of(db)
    assert (found(each_home, "zyxwort"), found(each_home, "nail")) == (set(), {kept})
    assert [row.document_id for row in each_home.rows(tables.search_keys)] == [kept]
    if file:
        compaction.compact(file)
        each_home.close()
        assert b"yxwort" not in file.read_bytes()
