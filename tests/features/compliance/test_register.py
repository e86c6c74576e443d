from datetime import date

import pytest
from fastapi.testclient import TestClient

from contract_assets.features.calendar import acts as calendar
from contract_assets.features.calendar.queries import stored
from contract_assets.features.compliance import tables
from contract_assets.features.compliance.rules.standing import promises_in, trigger_of
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.mfn.acts.elections import Election, elect
from contract_assets.web.app import create_app
from tests.features.mfn.builders import ExampleFund, clause

API = "/funds/wrenfield/compliance"


@pytest.mark.parametrize(
    ("wording", "trigger"),
    [
        ("The General Partner shall promptly tell the Investor of any lawsuit.", "litigation"),
        ("The Manager, acting in good faith, will not borrow without notice.", "borrowing"),
        ("Each Investor shall be offered every co-investment.", "co_investment"),
        ("On request we will open our books.", "request"),
        ("The Fund shall send a yearly report.", "period"),
        ("The General Partner shall notify the Investor if its auditor resigns.", "other"),
        ("The Partnership shall keep its cash in a bank.", "always"),
        ("Генеральный партнёр незамедлительно уведомляет об уходе ключевого лица.", "key_person"),
        ("The Investor shall keep each report secret.", None),
        ("The General Partner agrees that the Investor may publish its returns.", None),
    ],
)
def test_an_undated_duty_is_listed_by_what_triggers_it(wording, trigger):
    found = [trigger_of(words.quote) for words in promises_in(clause(1, 1, wording=wording))]
    assert found == ([trigger] if trigger else [])


def test_an_event_is_owed_to_each_holder_and_the_calendar_follows_the_ticks(each_home):
    fund = ExampleFund(each_home, "Farrowgate", "Juniper Vale")
    form = fund.issue("Juniper")
    fund.do(elect, form.id, Election(items=(1,), received=date(2026, 4, 20)))
    client = TestClient(create_app(each_home.services), base_url="http://127.0.0.1:8000")

    def register():
        return client.get(API, params={"quarter": "2026-Q2"}).json()

    def states():
        return [(it["investor"][:7], it["due"], it["state"]) for it in register()["deliveries"]]

    def deliver(**given):
        return client.post(f"{API}/deliveries", json={"duty": "Farrowgate:2", "on": "2026-05-12"} | given)

    def done():
        with each_home.ledger.reading() as db:
            return list(stored.find(db, actor.obligation_id).done)

    [duty] = [it["duty"] for it in register()["duties"] if it["duty"]["trigger"] == "key_person"]
    actor = calendar.Actor(duty["obligation_id"], "first")
    with each_home.ledger.writing() as db:
        calendar.confirm(db, actor)
        for day in (date(2026, 4, 2), date(2026, 5, 4)):
            calendar.record_event(db, actor, day)
    assert deliver().json() == {"investors": ["Farrowgate Foundation"]}
    assert deliver(investors=["Juniper"], note="By courier").status_code == 201
    assert states() == [
        ("Farrowg", "2026-04-12", "late"),
        ("Farrowg", "2026-05-14", "overdue"),
        ("Juniper", "2026-05-14", "delivered"),
    ]
    assert done() == ["2026-04-02"]
    assert deliver(investors=["Halvard"]).json()["error"]["code"] == "nothing_due"
    deliver()
    assert sorted(done()) == ["2026-04-02", "2026-05-04"]
    assert client.post(f"{API}/deliveries/2/undo").status_code == 204
    assert (done(), states()[2][2]) == (["2026-04-02"], "overdue")
    assert client.post(f"{API}/deliveries/2/undo").status_code == 404
    for wrong in ({"quarter": "2026-Q5"}, {"first_day": "2026-06-01", "last_day": "2026-05-01"}):
        assert client.get(API, params=wrong).status_code == 422
    with each_home.ledger.writing() as db:
        deletion.delete(db, fund.ids["Farrowgate"], force=True)
    assert (each_home.rows(tables.deliveries), states()) == ([], [])
