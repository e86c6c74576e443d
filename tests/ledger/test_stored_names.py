"""What the first release stored under a name is still found by that name."""

from pathlib import PurePath

from contract_assets.language.transliteration import slug_of
from contract_assets.ledger import funds, tables
from tests.ledger.test_first_release import old_home  # noqa: F401

HEADER = "fund;investor;amount;currency\n"


def test_a_register_imported_again_adds_nothing(old_home):  # noqa: F811
    before = old_home.rows(tables.commitments)
    rows = (
        "HARROW POINT FUND 3 LP;The Millbrook Teachers' Retirement System;60000000;USD\n"
        "HARROW POINT FUND 3 LP;Saltmarsh Insurance Company;20000000;USD\n"
        "HARROW POINT FUND 3 LP;Vardo Pensjon AS;70000000;EUR\n"
    )
    imported = old_home.import_register((HEADER + rows).encode())
    assert (imported.funds, imported.added, imported.unchanged) == (["harrow-point-fund-iii-l-p"], 0, 3)
    assert old_home.rows(tables.commitments) == before


def test_its_document_ids_are_made_again_from_their_file_names(old_home):  # noqa: F811
    documents = old_home.rows(tables.documents)
    assert documents
    assert [row.id[:-13] for row in documents] == [slug_of(PurePath(row.filename).stem) for row in documents]


def test_two_stored_spellings_that_now_share_a_key_are_each_updated_by_name(home):
    names = ["ТАА «Рамонак»", "Таварыства з абмежаванай адказнасцю «Рамонак»"]
    with home.ledger.writing() as db:
        db.execute(tables.funds.insert().values(slug="alder", name="Alder"))
        db.execute(tables.commitments.insert(), [{"fund": "alder", "investor": name} for name in names])
    for amount, name in enumerate(names, 5):
        home.import_register(f"{HEADER}Alder;{name};{amount}000000;USD\n".encode())
    with home.ledger.reading() as db:
        amounts = {held.investor: held.amount for held in funds.commitments_of(db, "alder")}
    assert amounts == {names[0]: 5_000_000, names[1]: 6_000_000}
