from datetime import date
from functools import partial

import pytest
from icalendar import Calendar

from contract_assets.features.calendar import acts, proposals, tables
from contract_assets.features.calendar.exports import to_ics
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.stored import State
from contract_assets.features.calendar.rules import amending
from contract_assets.features.calendar.rules.proposing import propose
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.review.acts import term_edits
from contract_assets.ledger.decisions import Act, ReviewRefused
from tests.features.calendar.builders import BUYER, SUPPLIER, Desk


@pytest.fixture
def desk(home):
    return Desk(home)


def test_from_a_proposal_to_done_and_deleted(each_home):
    desk = Desk(each_home)
    assert desk.open_dates() == []
    with pytest.raises(ReviewRefused, match=r"needs_answers.*Who must act"):
        desk.act(acts.confirm, desk.reconcile)
    duty = desk.act(acts.confirm, desk.reconcile, {"debtor": "поставщик"}).duty
    assert (duty.debtor, duty.creditor) == (SUPPLIER, BUYER)
    desk.act(acts.confirm, desk.pay)
    desk.act(acts.record_event, desk.pay, "28.04.2025")
    assert desk.open_dates() == ["2025-04-15", "2025-05-16", "2025-07-15", "2025-10-15", "2026-01-15"]
    desk.act(acts.mark_done, desk.reconcile, "2025-10-15", "Signed", earlier=True)
    desk.act(acts.mark_open, desk.reconcile, "2025-06")
    desk.act(acts.edit, desk.reconcile, {"offset": "20"})
    assert desk.open_dates() == ["2025-05-16", "2025-07-20", "2026-01-20"]
    history = desk.read(stored.history, desk.reconcile)
    assert [(act.action, act.reviewer) for act in history] == [
        (action, "vera") for action in ("edit", "confirm", "done", "undo", "edit")
    ]
    assert (history[-1].before, history[-1].after) == ({"offset": 15}, {"offset": 20})

    desk.change(deletion.delete, desk.document, force=True)
    kept = (tables.readings, tables.obligations, tables.events, tables.marks, tables.acts)
    assert [each_home.rows(table) for table in kept] == [[]] * len(kept)


def test_a_withdrawal_empties_the_calendar_and_a_new_confirmation_brings_the_work_back(each_home):
    desk = Desk(each_home)
    for key in (desk.deliver, desk.pay, desk.expiry):
        desk.act(acts.confirm, key)
    desk.act(acts.mark_done, desk.deliver)
    desk.withdraw_document()
    assert (desk.listed(), len(desk.listed(State.WITHDRAWN))) == ([], 3)
    with pytest.raises(ReviewRefused, match="withdrawn"):
        desk.act(acts.mark_done, desk.expiry)

    policy = each_home.services.settings
    desk.change(term_edits.correct, Act(desk.document, "vera"), "end_date", "2026-06-30", policy)
    [payment] = [draft.id for draft in each_home.record(desk.document).drafts if draft.clause_number == "2.1"]
    desk.confirm_document(rejected_drafts=[payment])
    assert desk.get(desk.pay).state is State.WITHDRAWN
    assert (desk.open_dates(), desk.get(desk.expiry).awaits_review) == (["2026-06-30"], False)
    assert desk.read(stored.count_to_review) == 1


def test_another_reading_of_confirmed_words_waits_for_review_and_is_no_second_obligation(desk, monkeypatch):
    desk.act(acts.confirm, desk.deliver)

    def newer(*arguments):
        for each in propose(*arguments):
            moved = {"key": f"{each.key}1", "duty": each.duty.model_copy(update={"offset": -1})}
            yield each.model_copy(update=moved) if each.clause_number == "1.1" else each

    monkeypatch.setattr(proposals, "VERSION", "next")
    monkeypatch.setattr(amending, "propose", newer)
    assert (desk.open_dates(), len(desk.listed())) == (["2025-03-31"], 4)
    shown, total = desk.read(partial(stored.page, revised=True), State.PROPOSED, None, 0, 1)
    assert (len(shown), total, desk.get(desk.deliver).revised.offset) == (1, 4, -1)
    desk.act(acts.confirm, desk.deliver)
    assert desk.open_dates() == ["2025-03-30"]


def test_other_patterns_leave_a_persons_work_alone(desk, monkeypatch):
    desk.act(acts.confirm, desk.deliver, {"date": "2025-04-01"})
    desk.act(acts.reject, desk.pay, "Finance tracks it")
    before = [desk.get(key) for key in (desk.deliver, desk.pay)]
    monkeypatch.setattr(proposals, "VERSION", "next")
    monkeypatch.setattr(amending, "propose", lambda *_: [])
    assert desk.listed() == before


def test_a_missed_duty_is_added_by_its_words(desk):
    added = desk.change(acts.add, desk.document, "vera", "тару покупатель\nвозвращает к Новому году")
    assert added.span.quote == "Тару Покупатель возвращает к Новому году"
    desk.act(acts.confirm, added.id, {"debtor": "Покупатель", "date": "31.12.2025"})
    assert (desk.open_dates(), desk.get(added.id).duty.creditor) == (["2025-12-31"], SUPPLIER)


def test_refusals_change_nothing(desk):
    desk.act(acts.confirm, desk.deliver)
    before = desk.listed()
    for code, function, *arguments in [
        ("invalid_value", acts.edit, desk.pay, {"calendar": "Atlantis"}),
        ("invalid_value", acts.edit, desk.pay, {"offset": 10**9}),
        ("invalid_value", acts.edit, desk.pay, {"colour": "red"}),
        ("invalid_value", acts.edit, desk.reconcile, {"ends": "2020-01-01"}),
        ("invalid_value", acts.edit, desk.deliver, {"date": "30.02.2025"}),
        ("needs_answers", acts.edit, desk.deliver, {"date": ""}),
        ("proposed", acts.mark_done, desk.pay),
        ("no_event", acts.record_event, desk.deliver, "2025-01-01"),
        ("invalid_occurrence", acts.mark_done, desk.deliver, "2025-01"),
    ]:
        with pytest.raises(ReviewRefused, match=f"^{code}"):
            desk.act(function, *arguments)
    with pytest.raises(ReviewRefused, match="conflict"):
        desk.change(acts.reject, acts.Actor(desk.deliver, "oleg", revision=0))
    with pytest.raises(ReviewRefused, match="invalid_span"):
        desk.change(acts.add, desk.document, "vera", "Покупатель")
    assert desk.listed() == before


def test_an_exported_event_keeps_its_uid_and_its_text(desk):
    def exported():
        [event] = Calendar.from_ical(to_ics(stored.calendar(desk.listed()), 7)).walk("VEVENT")
        return event

    desk.act(acts.confirm, desk.deliver)
    first = exported()
    desk.act(acts.edit, desk.deliver, {"date": "2025-04-01", "what": "Фанера; 5, 6\r\nEND:VEVENT"})
    second = exported()
    assert (second["uid"], second["dtstart"].dt) == (first["uid"], date(2025, 4, 1))
    assert second["sequence"] > first["sequence"]
    assert second["description"].startswith("Фанера; 5, 6 END:VEVENT\n")
