import json
import sys
from datetime import date

import pytest
from fastapi.testclient import TestClient

from contract_assets.cli import main
from contract_assets.features.calendar import tables
from contract_assets.features.calendar.queries import month
from contract_assets.web.app import create_app
from tests.features.calendar.builders import BUYER, SUPPLIER, Desk


@pytest.fixture
def desk(home):
    return Desk(home)


@pytest.fixture
def client(desk):
    return TestClient(create_app(desk.home.services), base_url="http://127.0.0.1:8000")


@pytest.fixture
def command(monkeypatch, capsys):
    monkeypatch.setattr(main, "collect_rarely", lambda: None)

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["contracts", "obligations", *arguments])
        with pytest.raises(SystemExit) as ended:
            main.main()
        output = "".join(capsys.readouterr())
        assert ended.value.code == status, output
        return output

    return run


def test_the_command_line(desk, command):
    assert "To answer:" in command("list", "--document", desk.document[:6])
    assert "needs_answers" in command("confirm", desk.pay, desk.reconcile, status=1)
    assert command("list", "--state", "confirmed", "--json") == ""
    assert "The fields are" in command("edit", desk.pay, "--set", "colour=red", status=2)
    command("confirm", desk.pay[:8], desk.deliver, "--reviewer", "oleg")
    assert "2025-05-16" in command("event", desk.pay, "2025-04-28")
    assert command("done", desk.deliver) == "Done: 2025-03-31.\n"
    command("reject", desk.reconcile)
    command("reject", desk.expiry)
    assert json.loads(command("due", "--json"))["debtor"] == BUYER
    assert "oleg: confirm" in command("show", desk.pay)
    command("export", "duties.ics")
    assert (desk.home.folder / "duties.ics").read_text().count("BEGIN:VEVENT") == 2


def test_a_documents_proposals_are_confirmed_together_and_what_is_left_is_listed(desk, command, client):
    assert "--document" in command("confirm", status=2)
    assert f"Left {desk.reconcile}. To answer: debtor" in command("confirm", "--document", desk.document)
    assert [each.id for each in desk.listed("proposed")] == [desk.reconcile]
    own = f"/documents/{desk.document}/obligations"
    answered = client.post(f"{own}/confirm", json={"changes": {"debtor": "Покупатель"}}).json()
    assert ([each["id"] for each in answered["confirmed"]], answered["left"]) == ([desk.reconcile], [])
    assert desk.get(desk.deliver).duty.debtor == SUPPLIER
    left = json.loads(command("leftovers", desk.document, "--json"))
    assert (left["words"]["quote"], client.get(f"{own}/leftovers").json()) == ("«03» февраля 2025 г.", [left])


def test_the_api(desk, client):
    assert client.get("/obligations", params={"state": "proposed", "limit": 1}).json()["total"] == 4
    own = f"/obligations/{desk.reconcile}"
    assert client.post(f"{own}/confirm").json()["error"]["code"] == "needs_answers"
    assert client.patch(own, json={"changes": {"offset": [1]}}).status_code == 422
    assert (
        client.post(f"{own}/confirm", json={"changes": {"debtor": "Покупатель"}}).json()["state"]
        == "confirmed"
    )
    assert client.post(f"{own}/reject", json={"revision": 0}).json()["error"]["code"] == "conflict"
    client.put(f"{own}/occurrences/2025-03", json={})
    items = client.get("/calendar", params={"until": "2025-10-15", "done": False}).json()["items"]
    assert [item["due"] for item in items] == ["2025-07-15", "2025-10-15"]
    assert [act["action"] for act in client.get(f"{own}/history").json()] == ["edit", "confirm", "done"]
    assert client.get("/calendar.ics").text.count("BEGIN:VEVENT") == 4
    assert client.get("/obligations/%25%00").status_code == 404
    added = client.post(f"/documents/{desk.document}/obligations", json={"quote": "к Новому году"})
    assert (added.status_code, added.json()["questions"]) == (201, ["debtor", "creditor", "date"])


def test_the_pages(desk, client):
    def post(key, action, **fields):
        return client.post(f"/app/obligations/{key}", data={"action": action, **fields})

    assert f"/app/documents/{desk.document}?span=" in client.get("/app/obligations/list").text
    assert (
        "Кто должен исполнить?"
        in client.get(f"/app/obligations/{desk.reconcile}", headers={"accept-language": "ru"}).text
    )
    assert desk.home.rows(tables.acts) == []
    assert post(desk.reconcile, "confirm").status_code == 409
    page = post(
        desk.reconcile, "confirm", debtor="Покупатель", what="<b>Сверка</b>", day="", back="//example.com"
    )
    assert (page.url.host, "<b>Сверка" in page.text, "&lt;b&gt;Сверка" in page.text) == (
        "127.0.0.1",
        False,
        True,
    )
    post(desk.pay, "confirm")
    assert "Waiting for an event: 1" in client.get("/app/obligations").text
    post(desk.pay, "event", on="2025-04-28")
    page = post(desk.reconcile, "done", occurrence="2025-03", back="/app/obligations?month=2025-04")
    assert ("April 2025" in page.text, "Undo" in page.text) == (True, True)
    assert desk.open_dates()[:2] == ["2025-05-16", "2025-07-15"]
    desk.withdraw_document()
    assert "no longer confirmed" in client.get(f"/app/obligations/{desk.pay}").text


def test_a_month_counts_all_that_is_overdue_lists_the_latest_and_follows_each_act(desk, client, monkeypatch):
    def shown():
        with desk.home.ledger.reading() as db:
            found = month.month_of(db, date(2025, 11, 1), (date(2025, 10, 27), date(2025, 11, 30)), None)
        return found.overdue_count, [str(item.due) for item in found.overdue], found.waiting_count

    monkeypatch.setattr(month, "_MOST_LISTED", 2)
    own = f"/documents/{desk.document}/obligations/confirm"
    client.post(own, json={"changes": {"debtor": "Покупатель"}}).raise_for_status()
    late = [day for day in desk.open_dates() if day < "2025-11"]
    assert (shown(), len(late) > 2) == ((len(late), late[-2:], 1), True)
    client.post(f"/app/obligations/{desk.pay}", data={"action": "event", "on": "2025-10-01"})
    assert shown() == (len(late) + 1, [late[-1], "2025-10-15"], 0)


def test_questions_timings_and_refusals_show_in_russian(desk, client):
    client.headers["accept-language"] = "ru"
    listed = client.get("/app/obligations/list").text
    assert "через 10 рабочих дней после «даты поставки»" in listed
    assert "через 15 дней после окончания каждого квартала" in listed
    refused = client.post(f"/app/obligations/{desk.reconcile}", data={"action": "confirm"}).text
    assert "Сначала ответьте: Кто должен исполнить? Перед кем это обязательство?" in refused
    assert client.post(f"/obligations/{desk.reconcile}/confirm").json()["error"]["message"] == (
        "The document does not say. Answer first: Who must act? To whom is it owed? (debtor, creditor)"
    )


def test_the_russian_form_translates_each_party_and_saving_it_changes_nothing(desk, client):
    client.patch(
        f"/obligations/{desk.reconcile}",
        json={"changes": {"debtor": "Each party", "creditor": "count.pages"}},
    )
    client.headers["accept-language"] = "ru"
    page = client.post(
        f"/app/obligations/{desk.reconcile}", data={"action": "edit", "debtor": "Каждая сторона"}
    )
    assert ('value="Каждая сторона"' in page.text, "Each party" in page.text) == (True, False)
    assert desk.get(desk.reconcile).duty.debtor == "Each party"
    assert "count.pages" in client.get("/app/obligations/list").text  # A party's name is no catalogue key.
