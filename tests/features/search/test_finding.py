"""Searches, filters, counts, views, exports and counterparties give the same answers on both databases."""

import io
from datetime import timedelta

import openpyxl

from contract_assets.ledger.columns import today
from tests import samples
from tests.features.search.archive import INN, LIPA, PENALTY, SPELT_OUT, fill
from tests.web.test_api import client_of

ALL = "expired renewing plywood museum"  # The newest first.
ANSWERS = [
    ({"q": "1830000"}, "museum"),
    ({"q": "музея"}, "museum"),
    ({"q": "ставка"}, "expired"),
    ({"q": "фанерой"}, "plywood renewing"),
    ({"q": "фанерой", "sort": "newest"}, "renewing plywood"),
    ({"q": "склад сухой"}, "renewing plywood"),
    ({"q": '"сухой склад"'}, "plywood"),
    ({"q": "фанера -сосновая"}, "plywood"),
    ({"q": '-"сухой склад" -музей'}, "expired renewing"),
    ({"q": f'"{LIPA}"', "sort": "newest"}, "plywood museum"),
    ({"q": f"{LIPA} музей"}, "museum"),
    ({"q": "plywood"}, "plywood"),
    ({"q": "мелодии"}, "Мелодия"),
    *(
        ({"q": q}, "")
        for q in ("%", "_", '"', "фан*", "фанера OR музей", "keys:фанера", "NEAR(a b)", "' | !a:* --\\")
    ),
    ({"party": LIPA}, "plywood museum"),
    ({"party": SPELT_OUT}, "plywood museum"),
    ({"party": "липа-метиз"}, "renewing plywood museum"),
    ({"party": INN}, "expired museum"),
    ({"party": "Липа Клён"}, ""),
    ({"party": "%"}, ""),
    ({"party_a": "Клёна"}, ""),
    ({"party_b": "Клёна"}, ALL),
    ({"counterparty": INN}, "expired plywood museum"),
    ({"ends_within": 90, "sort": "ends"}, "museum renewing"),
    ({"ends_from": today() - timedelta(400), "ends_to": today()}, "expired renewing"),
    ({"ends_from": today() + timedelta(100), "sort": "ends"}, "plywood renewing"),
    ({"ends_to": today()}, "expired renewing"),
    ({"contract_status": "renewed"}, "renewing"),
    ({"contract_status": "expired", "on": today() + timedelta(31)}, "expired museum"),
    ({"auto_renewal": "true"}, "renewing"),
    ({"amount_from": "5 000", "amount_to": "70000", "q": "склад", "sort": "amount"}, "plywood renewing"),
    ({"governing_law": "%"}, ""),
    ({"rule": "uncapped_penalty"}, "museum"),
    ({"rule": "uncapped_penalty,auto_renewal"}, ""),
]


def names(client, **asked):
    answer = client.get("/documents", params=asked).json()
    assert answer["total"] == len(answer["items"])
    return " ".join(item["filename"].partition(".")[0] for item in answer["items"])


def test_an_archive_answers_alike_on_both_databases(each_home):
    ids = fill(each_home)
    each_home.done(samples.SOUND, "Мелодия.wav")
    client = client_of(each_home)
    assert [(asked, names(client, **asked)) for asked, _ in ANSWERS] == ANSWERS
    for check in (passages, counts, categories, saved_views, exports, counterparties, refusals):
        check(client, ids)


def passages(client, ids):
    found = client.get("/documents", params={"q": "1830000 «пеня 0.2»"}).json()
    text, shown = client.get(f"/documents/{ids['museum']}").json()["text"], found["passages"][ids["museum"]]
    assert [(each["clause_number"], [hit["quote"] for hit in each["hits"]]) for each in shown] == [
        ("2", ["1 830 000,00"]),
        ("4", ["пеню 0,2"]),
    ]
    spans = [span for each in shown for span in (each["span"], *each["hits"])]
    assert [text[span["start"] : span["end"]] for span in spans] == [span["quote"] for span in spans]
    assert found["notes"][0].startswith("1 document has no text")
    assert "<mark>музей</mark> &lt;b&gt;" in client.get("/app/contracts?q=музея").text


def counts(client, ids):
    by = client.get("/counts", params={"q": "договор -ставка"}).json()["by"]
    assert [(each["value"], each["documents"]) for each in by["contract_status"]] == [
        ("in_force", 2),
        ("renewed", 1),
    ]
    assert len(by["rule"]) > 1
    for name, values in by.items():
        for each in values[:3]:
            listed = client.get("/documents", params={"q": "договор -ставка", name: each["value"]}).json()
            assert (name, each["value"], listed["total"]) == (name, each["value"], each["documents"])


def categories(client, ids):
    record = client.get(f"/documents/{ids['museum']}").json()
    [draft] = [each for each in record["drafts"] if PENALTY in each["spans"][0]["quote"]]
    found = client.get("/documents", params={"category": draft["category"]}).json()
    assert found["passages"][ids["museum"]][0]["span"] == draft["spans"][0]
    confirmed = client.post(f"/documents/{ids['museum']}/confirm", json={"rejected_drafts": [draft["id"]]})
    assert confirmed.status_code == 200
    assert "museum" not in names(client, category=draft["category"])
    totals = [
        client.get("/clauses", params={"q": q}).json()["total"] for q in ("1830000", '"цена товара"', "%")
    ]
    assert totals == [1, 0, 0]


def saved_views(client, ids):
    asked = {"q": "склад", "amount_from": "6 000", "auto_renewal": False, "ends_from": "01.01.2020"}
    for parameters in ({"q": "музей"}, asked):
        assert client.post("/views", json={"name": "Склады", "parameters": parameters}).status_code == 200
    [view] = client.get("/views").json()
    assert names(client, **view["parameters"]) == names(client, **asked)
    assert view["parameters"]["amount_from"] == "6000.00"
    assert client.post("/views", json={"name": " ", "parameters": {}}).status_code == 422
    assert [client.post("/views/forget", json={"name": "Склады"}).status_code for _ in range(2)] == [204, 404]


def exports(client, ids):
    def sheets(**asked):
        book = openpyxl.load_workbook(io.BytesIO(client.get("/exports/documents", params=asked).content))
        return [
            [dict(zip(next(sheet.values), row, strict=True)) for row in list(sheet.values)[1:]]
            for sheet in book
        ]

    register, _ = sheets(q="фанера", limit=1)
    assert [(row["id"], "фанера" in row["passages"]) for row in register] == [
        (ids["plywood"], True),
        (ids["renewing"], True),
    ]
    [row], [finding] = sheets(rule="uncapped_penalty")
    assert (finding["clause_number"], PENALTY in finding["words"]) == ("4", True)
    assert f"uncapped_penalty ({finding['severity']}), § 4: «{finding['words']}»" in row["findings"].split(
        "\n"
    )
    [row], _ = sheets(rule="uncapped_penalty", language="ru")
    assert ["§" in str(cell) for cell in row.values() if PENALTY[:20] in str(cell)] == [False, False]
    assert PENALTY in client.get("/exports/findings?rule=uncapped_penalty&format=csv").text


def counterparties(client, ids):
    listed = client.get("/counterparties").json()["items"]
    assert [(each["contracts"], each["is_ours"]) for each in listed] == [(4, True), (3, False), (1, False)]
    page = client.get(f"/app/counterparties/of/{ids['plywood']}", params={"name": LIPA})
    dossier = client.get(page.url.path.removeprefix("/app")).json()
    assert dossier["counterparty"]["spellings"] == sorted([LIPA, SPELT_OUT, "ООО «Ольха»"])
    assert dossier["counterparty"]["totals"] == [
        {"currency": "RUB", "amount": "1900900.00", "running": "1900000.00"}
    ]
    assert [each["document_id"] for each in dossier["deadlines"]] == [ids["museum"], ids["plywood"]]
    confirmed = client.post(f"/documents/{ids['museum']}/obligations/confirm").json()["confirmed"]
    deadlines = client.get(page.url.path.removeprefix("/app")).json()["deadlines"]
    assert [each["obligation_id"] for each in deadlines] == [confirmed[0]["id"], None]
    assert f"/app/obligations/{confirmed[0]['id']}" in client.get(page.url.path).text
    client.put(f"/documents/{ids['expired']}/terms/party_a", json={"value": "ООО «Верба»"})
    assert [each["contracts"] for each in client.get("/counterparties?q=вербы").json()["items"]] == [1]
    assert client.get("/counterparties/nobody").status_code == 404


def refusals(client, ids):
    refused = client.get("/documents", params={"q": "а" * 501})
    assert (refused.status_code, "500 characters at most" in refused.text) == (422, True)
    for asked in ({"ends_within": 5, "ends_to": "2027-01-01"}, {"rule": "a b"}, {"ends_from": "soon"}):
        assert client.get("/documents", params=asked).status_code == 422
    assert names(client, q="музей\0", ends_from="0001-01-01", ends_to="9999-12-31") == "museum"
