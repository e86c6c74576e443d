"""A topic is taught, corrected, exported and forgotten through the API, on both databases."""

import io

import openpyxl
from fastapi.testclient import TestClient

from contract_assets.features.topics import acts, tables
from contract_assets.features.topics.queries import ranking
from contract_assets.web.app import create_app
from tests.features.topics.archive import AUDIT, fill


def test_a_topic_follows_its_verdicts_and_its_documents(each_home, monkeypatch):
    home = each_home
    client = TestClient(create_app(home.services), base_url="http://127.0.0.1")
    *examples, unmarked, plain = fill(home, "en")
    for key in examples:
        summary = client.post(
            "/topics", json={"name": "Audit right", "document_id": key, "place": "2"}
        ).json()
    address = f"/topics/{summary['topic']['id']}"
    assert (summary["yes"], summary["progress"]["ranked"]) == (3, 0)

    def answers(key):
        return client.get(f"{address}/answers").json()["answers"].get(key)

    def judge(key, place, verdict):
        return client.post(
            f"{address}/verdicts", json={"document_id": key, "place": place, "verdict": verdict}
        )

    # As in a large archive, where the ranking takes several steps and only a shortlist is read again.
    monkeypatch.setattr(acts, "_STEP", 3)
    for name, size in {"_LIKELIEST": 4, "_DOUBTFUL": 0, "_NEW": 0}.items():
        monkeypatch.setattr(ranking, name, size)
    assert [client.post(f"{address}/rank").json()["ranked"] for _ in range(3)] == [3, 5, 5]
    assert client.get(f"{address}/suggestions").json()["questions"][0]["document_id"] == unmarked

    [new], waiting = fill(home, "en", [4]), home.add(b"It waits in the queue.")
    [proposed] = answers(new)
    assert (proposed["span"]["quote"], proposed["clause_number"]) == (f"2. {AUDIT['en'][4]}", "2")
    assert (0.3 <= proposed["confidence"] < 1, proposed["verdict"]) == (True, None)
    assert (answers(plain), answers(waiting)) == ([], None)
    assert client.get(address).json()["progress"] == {"ranked": 5, "total": 6, "unread": 1}

    judge(new, "2", "no")
    assert answers(new) == []
    judge(new, "audit Tenant's", "yes")
    assert [each["verdict"] for each in answers(new)] == [True]
    assert judge(new, "2", "undo").json()["yes"] == 3
    assert answers(new) == [proposed]

    for key, place, verdict, says in [
        (new, "9.9", "yes", "no single place"),
        (new, "0-99999", "yes", "no single place"),
        (new, "0-6", "yes", "3 words or more"),
        (new, "3", "undo", "nothing to take back"),
        (waiting, "1", "yes", "has no text"),
    ]:
        assert says in judge(key, place, verdict).text
    assert client.post("/topics", json={"name": "Other", "document_id": new, "place": "9"}).status_code == 422
    assert len(client.get("/topics").json()) == 1

    book = openpyxl.load_workbook(io.BytesIO(client.get(f"{address}/export.xlsx").content))
    assert [row[7] for row in book["Passages"].values][1:4] == ["yes"] * 3
    assert book["Verdicts"].max_row == 4

    assert client.delete(f"/documents/{examples[0]}").is_success
    assert client.get(address).json()["yes"] == 2
    assert examples[0] not in {
        row.document_id for row in home.rows(tables.verdicts) + home.rows(tables.ranks)
    }

    client.post(f"{address}/forget")
    assert (client.get(address).status_code, home.rows(tables.verdicts)) == (404, [])
