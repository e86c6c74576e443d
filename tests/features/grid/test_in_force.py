"""The search and the grid follow confirmed addenda, dismissed findings and taught topics."""

from contract_assets.features.grid.tables import grid_verdicts
from contract_assets.features.negotiation.acts import points
from contract_assets.features.negotiation.queries.protocols import Verdict
from contract_assets.ledger import tables
from tests.features.families.papers import addendum, confirm, do
from tests.features.grid.test_cells import App, delete, screened, words
from tests.features.search.archive import LIPA, contract
from tests.features.topics.archive import fill

CITES = "№ 1 от 01.02.2020"
CLAUSES = (
    "За просрочку оплаты Покупатель уплачивает пеню 0,2% от суммы долга за каждый день просрочки.",
    "Гарантийный срок на товар составляет 6 месяцев.",
    "Поставщик обязан застраховать свою ответственность и передать страховой полис.",
)
CHANGES = (
    "В пункте 4 слова «0,2%» заменить словами «0,7%».",
    "Пункт 5 изложить в следующей редакции: «5. Гарантийный срок на кедровый товар составляет 18 месяцев».",
    "Пункт 6 исключить.",
    "Дополнить договор пунктом 7: «7. Стороны обязуются не разглашать конфиденциальную информацию».",
    "Продлить срок действия договора до 17 мая 2041 года.",
)
COLUMNS = ("penalty", "warranty_duration", "insurance", "confidentiality")


def found(app, **asked):
    page = app.client.get("/documents", params=asked).json()
    return {item["id"]: page["passages"].get(item["id"], []) for item in page["items"]}


def test_an_amended_contract_is_found_and_quoted_as_it_stands_on_the_day(each_home):
    home = each_home
    key, app = home.done(contract(1, LIPA, "900", 30, *CLAUSES), mode="full"), App(home)
    first = home.done(addendum(1, "10.03.2026", *CHANGES, cites=CITES), mode="full")
    app.client.post(f"/documents/{first}/link", json={"base": key}).raise_for_status()
    assert key not in found(app, q="кедровый")
    confirm(home, first)

    new = found(app, q="кедровый пеня")[key][0]
    start, end = (new["hits"][0][edge] for edge in ("start", "end"))
    assert (new["note"], home.record(first).text[start:end]) == (f"New words, from {first}.", "кедровый")
    assert list(found(app, q='"пеню 0,7% от суммы"')) == [key]
    assert found(app, q='"пеню 0,7% от суммы"')[key][0]["document"] == first
    assert found(app, q='"17 мая 2041"')[key][0]["document"] == first
    assert key not in found(app, q="кедровый", on="2026-03-09") | found(app, q="товар -кедровый")
    assert found(app, q="застраховать")[key][0]["note"] == f"Since deleted by {first}."

    rate, warranty, insurance, secrecy = app.cells(key, *COLUMNS)
    assert (rate["answer"], words(rate)[0][1]) == ("0,7% от суммы долга за каждый день", CHANGES[0])
    assert (warranty["answer"], len(warranty["quotes"]), words(warranty)[0][0]) == ("18 месяцев", 1, "5")
    assert (insurance["answer"], insurance["addendum"]) == ("Not found", first)
    assert (words(secrecy)[0][0], secrecy["quotes"][0]["document"]) == ("7", first)
    assert app.answers(key, *COLUMNS, on="2026-03-09")[1::2] == ["6 месяцев", "Not found"]

    later = "В пункте 7 слова «информацию» заменить словами «переписку»."
    second = home.done(addendum(2, "10.04.2026", later, cites=CITES), mode="full")
    app.client.post(f"/documents/{second}/link", json={"base": key}).raise_for_status()
    confirm(home, second)
    assert app.judge(key, "confidentiality", "confirm")["answer"].endswith("конфиденциальную переписку")
    delete(home, first)
    assert home.rows(grid_verdicts) == []
    assert "_kedrov" not in str([row.keys for row in home.rows(tables.search_keys)])
    assert "found no place" in app.cells(key, "penalty")[0]["notes"][-1]


def test_a_dismissed_finding_leaves_the_filter_and_its_counts_until_it_is_reopened(home):
    key, app, rule = screened(home), App(home), "uncapped_penalty"
    do(home, key, points.decide, [rule], Verdict.DISMISSED)
    app.judge(key, "total_amount", "correct", answer="5")  # This rebuilds the contract.
    assert found(app, rule=rule) == {}
    assert rule not in app.client.get("/documents/counts").text
    [cell] = app.cells(key, rule)
    assert (cell["answer"], cell["notes"][-1]) == ("Dismissed", "Dismissed by vera.")
    assert "vera" in app.client.get("/exports/findings", params={"format": "csv"}).text
    do(home, key, points.decide, [rule], Verdict.OPEN)
    assert found(app, rule=rule)[key][0]["rule"] == rule


def test_the_topic_filter_follows_each_verdict(home):
    *examples, unmarked, _ = fill(home, "en")
    app = App(home)
    for key in examples:
        made = app.client.post("/topics", json={"name": "Visits", "document_id": key, "place": "2"})
    listed = found(app, topic="visits")
    assert set(listed) == {*examples, unmarked}
    assert (listed[examples[0]][0]["note"], listed[unmarked][0]["note"][:8]) == (None, "Proposed")
    said = {"document_id": unmarked, "place": "2", "verdict": "no"}
    app.client.post(f"/topics/{made.json()['topic']['id']}/verdicts", json=said).raise_for_status()
    assert set(found(app, topic="Visits")) == set(examples)
    assert "Vists" in app.client.get("/documents", params={"topic": "Vists"}).json()["error"]["message"]
