import io
from datetime import date

import docx
import pytest

from contract_assets.features.deletion.acts import deletion
from contract_assets.features.families import acts
from contract_assets.features.families.queries.family import family_of
from contract_assets.features.review.acts import review, term_edits
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.register import contract_register
from contract_assets.ledger import live
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from tests import samples
from tests.amendments.builders import ENGLISH_CONTRACT
from tests.features.families.papers import END, PENALTY, PRICE, TERMINATION, addendum, confirm, do, record_on
from tests.web.test_pages import client_of

RAISE = addendum(1, "10.03.2026", PRICE.format("960 000"), PENALTY.format("0,9"), END.format("31.12.2099"))
UNCLEAR = "Пункт 2.2 договора изменить с учётом письма <b>от 1 мая</b>."


def rules(record):
    return {finding.rule: finding for finding in record.analysis.findings}


def test_an_addendum_that_came_first_changes_its_contract_from_its_day_until_it_is_withdrawn(home):
    key = home.done(RAISE)
    assert (home.record(key).amends.match, home.record(key).in_force) == ("none", None)
    with pytest.raises(ReviewRefused, match="needs_link"):
        confirm(home, key)
    base = home.done(samples.risky(), our_side="Покупатель")
    before = home.record(base)
    assert (home.record(key).amends.document, before.terms.total_amount) == (base, 750_000)

    assert confirm(home, key).amended == base
    amended, earlier = home.record(base), record_on(home, base, date(2026, 3, 9))
    assert (amended.terms.total_amount, amended.prescreen.total_amount) == (960_000, 750_000)
    assert (amended.in_force.terms["total_amount"].document, earlier.terms.total_amount) == (key, 750_000)
    words = rules(amended)["high_penalty_rate"].amendment
    assert home.record(words.document).text[words.start : words.end] == "0,9%"
    assert "high_penalty_rate" not in rules(earlier)
    with home.ledger.reading() as db:
        [passage] = listing.find(db, Filter(rule="high_penalty_rate")).passages[base]
        assert listing.ids_of(db, Filter(rule="high_penalty_rate", on=date(2026, 3, 9))) == []
    assert (passage.document, passage.span.quote) == (key, "0,9%")
    [row] = contract_register(home.ledger).to_dict("records")
    assert (row["total_amount"], row["contract_status"], row["amended_by"]) == (960_000, "in_force", key)

    do(home, key, review.withdraw, "Never signed")
    assert (home.record(base).in_force, home.record(base).analysis) == (before.in_force, before.analysis)
    assert not home.record(key).amends.linked


def test_a_person_settles_which_of_two_alike_contracts_is_meant_and_which_changes_hold(home):
    one, other = home.done(samples.risky()), home.done(samples.risky() + b"\n")
    key, settings = home.done(RAISE), home.services.settings
    assert (home.record(key).amends.match, home.record(key).amends.document) == ("ambiguous", None)
    for member, base in ((key, key), (one, key)):
        with pytest.raises(ReviewRefused, match="invalid_link"):
            do(home, member, acts.link, base, settings)
    do(home, key, acts.link, other, settings)
    do(home, key, term_edits.correct, "total_amount", "970000", settings)
    [extension] = [change.id for change in home.record(key).changes if change.action == "extend"]
    confirm(home, key, rejected_drafts=(extension,))
    terms = home.record(other).terms
    assert (terms.total_amount, terms.end_date) == (970_000, date(2026, 12, 31))
    assert home.record(one).in_force.amended == {}
    do(home, key, acts.unlink, settings)
    assert home.record(other).in_force.amended == {}


def test_an_amendment_in_the_contracts_own_file_waits_for_its_confirmation(home):
    key = home.done(
        samples.risky() + "Подписи сторон\nПоставщик ________ Покупатель ________\n".encode() + RAISE
    )
    assert (home.record(key).amends, home.record(key).terms.total_amount) == (None, 750_000)
    confirm(home, key)
    record = home.record(key)
    assert record.terms.total_amount == 960_000
    assert "960 000" in record.in_force.terms["total_amount"].spans[0].quote
    do(home, key, review.withdraw, "Too hasty")
    assert home.record(key).terms.total_amount == 750_000


def test_an_amendment_under_a_contracts_title_is_no_contract_unless_a_person_says_so(home):
    key = home.done(b"""EXTENSION AGREEMENT
This Extension Agreement is made on June 1, 2026 between Alder Mills Ltd (the "Supplier") and \
Brook Foods LLC (the "Buyer"), parties to the Supply Agreement dated March 4, 2026.
1. The term of the Supply Agreement is hereby extended until December 31, 2028.
""")
    assert (home.record(key).amends.relation, home.record(key).in_force) == ("addendum", None)
    do(home, key, term_edits.correct, "document_form", "contract", home.services.settings)
    assert home.record(key).amends is None
    assert contract_register(home.ledger)["id"].tolist() == [key]


def test_a_termination_is_known_ahead_and_ends_the_contract_on_its_day(home):
    base, key = (
        home.done(samples.risky()),
        home.done(addendum(1, "10.05.2026", TERMINATION.format("01.08.2026"))),
    )
    confirm(home, key)
    shown = [record_on(home, base, date(2026, month, 1)).in_force.standing for month in (2, 7, 8)]
    assert shown == ["Not yet in force", "In force until 2026-08-01", "Terminated on 2026-08-01"]


def test_the_api_and_the_pages_show_the_timeline_and_the_text_as_amended(home):
    base, first = home.done(samples.risky()), home.done(RAISE)
    third = home.done(addendum(3, "10.06.2026", UNCLEAR, cites="№ 1 от 04.02.2026"))
    client = client_of(home)
    assert client.post(f"/documents/{third}/confirm").json()["error"]["code"] == "needs_link"
    assert client.post(f"/documents/{third}/link", json={"base": base}).json()["amends"]["linked"]
    assert [client.post(f"/documents/{key}/confirm").json()["amended"] for key in (first, third)] == [
        base
    ] * 2
    with home.ledger.reading() as db:
        family = family_of(db, third)
    assert ([member.id for member in family.members], family.missing) == ([first, third], (2,))
    assert (
        client.get(f"/documents/{base}?on=2026-03-01").json()["in_force"]["terms"]["end_date"]["value"]
        == "2026-12-31"
    )
    assert client.get("/documents?contract_status=in_force&amount_from=900000").json()["total"] == 1

    written = docx.Document(io.BytesIO(client.get(f"/documents/{base}/conformed.docx").content))
    lines = [paragraph.text for paragraph in written.paragraphs]
    price = next(at for at, line in enumerate(lines) if "составляет 960 000 рублей" in line)
    assert lines[price + 1].startswith("[Дополнительное соглашение № 1 от 10.03.2026, с 10.03.2026")
    assert lines[price + 2].startswith("2.2.")
    assert "не учтено" in lines[price + 3]
    assert f"{today():%d.%m.%Y}" in written.sections[0].header.paragraphs[0].text

    pages = [
        f"{key}{part}"
        for key in (base, third)
        for part in ("", "/family?on=", "/family/summary", "/conformed")
    ]
    for page in [*pages, f"{base}/report", f"{base}/protocol"]:
        answer = client.get(f"/app/documents/{page}", headers={"accept-language": "ru"})
        assert (page, answer.status_code, "<b>от 1 мая" in answer.text) == (page, 200, False)


def test_a_termination_that_waits_for_an_event_asks_for_its_day(home):
    base = home.done(samples.risky())
    key = home.done(addendum(1, "10.05.2026", TERMINATION.format("даты подписания акта"), PRICE.format("1")))
    with pytest.raises(ReviewRefused, match="needs_day"):
        confirm(home, key)
    assert not home.record(key).amends.linked
    confirm(home, key, effective_from=date(2026, 9, 1))
    assert [str(change.effective) for change in home.record(key).changes] == ["2026-09-01", "2026-05-10"]
    assert home.record(base).in_force.standing == "Terminated on 2026-09-01"


def test_a_live_clause_is_marked_while_an_amendment_changes_or_deletes_it(home):
    base = home.done(samples.risky())
    key = home.done(addendum(1, "10.03.2026", PRICE.format("960 000"), "Пункт 2.2 исключить."))
    confirm(home, base)
    confirm(home, key)

    def marks(on=None):
        with home.ledger.reading() as db:
            return {c.clause_number: c.amended.note for c in live.clauses_of(db, base, on) if c.amended}

    assert marks() == {"2.1": "Amended from 2026-03-10", "2.2": "Deleted from 2026-03-10"}
    client = client_of(home)
    assert "Deleted from" in client.get("/app/clauses").text
    assert "Deleted from 2026-03-10" in client.get("/exports/clauses?format=csv").text
    assert marks(date(2026, 3, 9)) == {}
    do(home, key, review.withdraw, "Never signed")
    assert marks() == {}


def test_a_restated_contract_stands_once_in_the_register_and_takes_the_restatements_addenda(home):
    parties = "between Alder Mills, Inc. and Shore Foods LLC"
    base = home.done(ENGLISH_CONTRACT.encode())
    restated = home.done(
        f"""AMENDED AND RESTATED SUPPLY AGREEMENT
This Amended and Restated Supply Agreement is made as of June 1, 2026 {parties}. \
It amends and restates in its entirety the Supply Agreement dated March 12, 2026.
1. Goods. Supplier shall deliver rye.
2. Price. The total contract price is $900,000.""".encode()
    )
    later = home.done(
        f"""AMENDMENT NO. 1
This Amendment is made as of August 20, 2026 {parties}.
WHEREAS, the parties entered into an Amended and Restated Supply Agreement dated June 1, 2026;
The parties agree as follows:
1. The total contract price is increased to $950,000.""".encode()
    )

    def totals():
        return dict(contract_register(home.ledger)[["id", "total_amount"]].values)

    confirm(home, restated)
    assert totals() == {base: 900_000}
    do(home, later, acts.link, restated, home.services.settings)
    confirm(home, later)
    assert totals() == {base: 950_000}
    with home.ledger.reading() as db:
        assert [member.id for member in family_of(db, later).members] == [restated, later]
    do(home, restated, review.withdraw, "Never signed")
    assert totals() == {base: 800_000, restated: 950_000}
    confirm(home, restated)
    with home.ledger.writing() as db:
        deletion.delete(db, base, force=True)
    assert totals() == {restated: 950_000}


def test_a_new_party_is_the_contracts_from_its_day_with_its_own_tax_id(home):
    base = home.done(samples.risky())
    clause = "Заменить Покупателя АО «Речной склад» на ООО «Причал» (ИНН 7707083893) с 01.04.2026."
    key = home.done(addendum(1, "10.03.2026", clause))
    confirm(home, key)
    before, after = (record_on(home, base, day) for day in (date(2026, 3, 31), date(2026, 4, 1)))
    assert before.terms.parties[1].name == "АО «Речной склад»"
    assert [(p.name, p.role, p.inn) for p in after.terms.parties[1:]] == [
        ("ООО «Причал»", "Покупатель", "7707083893")
    ]
    with home.ledger.reading() as db:
        assert base in listing.ids_of(db, Filter(party="7707083893"))
    assert "Причал" in client_of(home).get(f"/documents/{base}/conformed").text
