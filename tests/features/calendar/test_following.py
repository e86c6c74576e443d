"""The calendar follows the terms in force: renewals, amendments, their withdrawal and their deletion."""

from datetime import date

import pytest

from contract_assets.features.calendar import acts
from contract_assets.features.calendar.queries import reading, stored
from contract_assets.features.calendar.queries.stored import State
from contract_assets.features.calendar.rules.occurrences import occurrences
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.review.acts import review, term_edits
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.schema import whole_schema
from tests.features.calendar.builders import CONTRACT, PREAMBLES, Desk
from tests.features.families.papers import END, TERMINATION, addendum, confirm, do

RESTATE = "Пункт {0} изложить в следующей редакции: «{0}. {1}»."
LEASE = f"""{PREAMBLES["ru"]}
1. Покупатель вносит плату до 25 числа месяца, предшествующего оплачиваемому.
2. Поставщик передаёт ключи не позднее 8 марта 2025 года.
3. Договор действует с 1 марта 2025 года по 31 января 2026 года. Если ни одна из Сторон не возразит \
за 30 дней до окончания срока, договор продлевается на тот же срок.
4. Уведомления направляются почтой. Поставщик сообщает о смене адреса в течение 5 дней.
5. Гарантийный срок составляет 24 месяца. Применяется право Российской Федерации.
""".encode()


@pytest.fixture
def desk(home):
    desk = Desk(home)
    desk.change(acts.confirm_together, desk.document, "vera", {"debtor": "Поставщик"})
    return desk


def amend(desk, signed, *items):
    key = desk.home.done(addendum(1, signed, *items, cites="№ 1 от 03.02.2025"))
    confirm(desk.home, key)
    return key


def dates(desk, key):
    desk.listed()
    return [str(item.due) for item in stored.items_of(desk.get(key))]


def test_an_addendum_moves_replaces_and_adds_deadlines_until_it_is_withdrawn(desk):
    before = stored.calendar(desk.listed())
    key = amend(
        desk,
        "10.04.2025",
        RESTATE.format("1.1", "Поставщик обязуется поставить фанеру не позднее 30 июня 2025 года"),
        "Пункт 2.1 исключить.",
        END.format("30.06.2026"),
        "Поставщик возвращает образцы до 20 апреля 2025 года.",
    )
    assert (dates(desk, desk.expiry), dates(desk, desk.reconcile)[-1]) == (["2026-06-30"], "2026-07-15")
    assert {o.id for o in desk.listed(State.WITHDRAWN)} == {desk.pay}
    [past] = stored.items_of(desk.get(desk.deliver))  # It fell due before the addendum, so it stays.
    assert (str(past.due), past.passed, past.overdue) == ("2025-03-31", True, False)
    new = {o.document_id: o for o in desk.listed(State.PROPOSED)}
    assert desk.read(stored.count_to_review) == 2
    assert {owner: str(o.duty.date) for owner, o in new.items()} == {
        desk.document: "2025-06-30",
        key: "2025-04-20",
    }
    texts = {owner: desk.home.record(owner).text for owner in (desk.document, key)}
    quoted = [
        (q.document or o.document_id, q) for o in desk.listed() for own in o.evidence.values() for q in own
    ]
    assert [words for owner, words in quoted if not words.matches(texts[owner])] == []
    assert desk.get(desk.expiry).span.document == key
    left = desk.read(reading.leftovers, desk.document)
    assert [each.words.quote for each in left if each.clause_number] == ["до 31 декабря 2025"]

    desk.act(acts.confirm, new[desk.document].id)
    do(desk.home, key, review.withdraw, "Never signed")
    assert [(i.obligation_id, i.due) for i in stored.calendar(desk.listed())] == [
        (i.obligation_id, i.due) for i in before
    ]
    confirm(desk.home, key)
    assert dates(desk, new[desk.document].id) == ["2025-06-30"]


def test_a_deadline_that_is_moved_in_plain_words_moves_in_the_calendar(desk):
    key = amend(desk, "10.03.2025", "Срок поставки перенести на 30 июня 2025 года.")
    days = {str(o.duty.date): o for o in desk.listed() if o.state is not State.WITHDRAWN}
    assert "2025-03-31" not in days
    assert days["2025-06-30"].document_id == desk.document
    assert [o for o in desk.listed() if o.document_id == key] == []


def test_a_recurring_duty_changes_from_the_addendums_day_and_a_mere_rewording_keeps_the_verdict(desk):
    amend(
        desk,
        "01.07.2025",
        "В пункте 2.2 слова «15 дней» заменить словами «25 дней».",
        RESTATE.format("1.1", "Поставщик обязуется поставить шпон не позднее 31 марта 2025 года"),
    )
    [later] = desk.listed(State.PROPOSED)
    desk.act(acts.confirm, later.id, {"debtor": "Поставщик"})
    assert dates(desk, desk.reconcile) == ["2025-04-15", "2025-07-15"]
    assert dates(desk, later.id) == ["2025-10-25", "2026-01-25"]
    assert (dates(desk, desk.deliver), "шпон" in desk.get(desk.deliver).duty.what) == (["2025-03-31"], True)


def test_a_termination_ends_what_comes_after_it(desk):
    desk.act(acts.mark_done, desk.expiry)
    amend(desk, "01.03.2025", TERMINATION.format("15.03.2025"))
    assert desk.open_dates() == ["2025-03-15", "2025-04-15"]
    assert desk.get(desk.deliver).state is State.WITHDRAWN


def test_a_deleted_addendum_leaves_none_of_its_words(each_home):
    desk = Desk(each_home)
    key = amend(
        desk,
        "01.03.2025",
        RESTATE.format("1.1", "Поставщик обязуется поставить палисандр не позднее 31 марта 2025 года"),
        RESTATE.format("2.1", "Покупатель оплачивает палисандр в течение 7 дней с даты распила"),
    )
    confirmed, _ = desk.change(acts.confirm_together, desk.document, "vera")
    assert sum("палисандр" in each.duty.what for each in confirmed) == 2
    desk.change(deletion.delete, key, force=True)
    rows = str(
        [each_home.rows(table) for name, table in whole_schema().tables.items() if "obligation" in name]
    )
    assert [words for words in (key, "палисандр", "распила") if words in rows] == []
    assert (dates(desk, desk.deliver), "фанеру" in desk.get(desk.deliver).duty.what) == (["2025-03-31"], True)


def test_an_addendum_whose_contract_is_deleted_keeps_its_new_wording_as_its_own(desk):
    key = amend(desk, "01.03.2025", RESTATE.format("1.1", "Поставщик везёт фанеру до 5 мая 2025 года"))
    assert [each.document_id for each in desk.listed(State.PROPOSED)] == [desk.document]
    desk.change(deletion.delete, desk.document, force=True)
    assert [(each.document_id, str(each.duty.date)) for each in desk.listed()] == [(key, "2025-05-05")]


def test_a_confirmed_contracts_kind_cannot_be_corrected(desk):
    with pytest.raises(ReviewRefused, match="settled"):
        do(desk.home, desk.document, term_edits.correct, "kind", "isl", desk.home.services.settings)


def test_a_party_corrected_after_the_confirmation_keeps_its_confirmed_duties(desk):
    do(desk.home, desk.document, term_edits.correct, "party_a", "ООО «Липа»", desk.home.services.settings)
    assert (desk.listed(State.PROPOSED), desk.get(desk.deliver).duty.debtor) == ([], "ООО «Липа» (Поставщик)")


def test_a_renewed_lease_rolls_and_a_day_off_is_not_yet_overdue(home, monkeypatch):
    desk = Desk(home)
    key = home.done(LEASE)
    confirm(home, key)
    confirmed, left = desk.change(acts.confirm_together, key, "vera")
    assert ([each.clause_number for each in confirmed if each.clause_number], left) == (["1", "2", "4"], [])

    def due_on(today, until):
        monkeypatch.setattr(stored, "today", lambda: today)
        return [(i.nature, str(i.due), i.overdue) for i in desk.read(stored.due, until, key)]

    assert due_on(date(2025, 3, 10), date(2025, 3, 10)) == [
        ("duty", "2025-02-25", True),
        ("duty", "2025-03-08", False),
    ]
    assert [each for each in due_on(date(2026, 3, 1), date(2027, 12, 1)) if each[0] != "duty"] == [
        ("renewal", "2026-12-01", False),
        ("expiry", "2026-12-31", False),
        ("renewal", "2027-10-31", False),
        ("expiry", "2027-11-30", False),
    ]


def test_what_became_no_obligation_is_listed_until_a_person_adds_it(home):
    desk = Desk(home)
    key = home.done(CONTRACT + "3.3. Гарантия — 6 месяцев.\n3.4. Гарантия — 6 месяцев.\n".encode())
    confirm(home, key)
    left = desk.read(reading.leftovers, key)
    assert [(each.clause_number, each.words.quote) for each in left[1:]] == [
        ("3.3", "6 месяцев"),
        ("3.4", "6 месяцев"),
    ]
    desk.change(acts.add, key, "vera", left[2].sentence.quote, left[2].sentence.start)
    assert desk.read(reading.leftovers, key) == left[:2]


def test_a_deadline_that_is_replaced_before_it_comes_leaves_the_calendar(desk):
    amend(
        desk, "10.03.2025", RESTATE.format("1.1", "Поставщик обязуется поставить фанеру до 30 июня 2025 года")
    )
    assert {o.id for o in desk.listed(State.WITHDRAWN)} == {desk.deliver}


def test_a_renewal_in_days_rolls(home):
    key = home.done(LEASE.replace("на тот же срок".encode(), "на 90 дней".encode()))
    confirm(home, key)
    with home.ledger.reading() as db:
        duties = {proposal.key: proposal.duty for proposal in reading.read(db, key).proposals}
    ends, notices = (occurrences(duties[name], date(2026, 5, 31)) for name in ("expiry", "renewal"))
    assert [str(each.due) for each in (*ends, *notices)] == [
        "2026-01-31",
        "2026-05-01",
        "2026-01-01",
        "2026-04-01",
    ]
