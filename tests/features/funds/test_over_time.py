"""A fund through its closings, transfers and mistakes, from the command line."""

from datetime import date

import pytest

from contract_assets.features.calendar import acts as calendar
from contract_assets.features.calendar.proposals import refresh
from contract_assets.features.calendar.queries import stored
from contract_assets.features.deletion.acts import deletion
from contract_assets.holdings.holding import holdings
from contract_assets.ledger import fund_tables, live, tables
from contract_assets.ledger.holdings import load
from tests.features.funds.builders import (
    FENLAND,
    MASTER,
    MOSS,
    QUARRY,
    ROWS,
    held,
    letter,
    records,
    register,
    run,
)

LATER = ROWS | {FENLAND: (60, "public pension", "2026-02-01"), MOSS: (55, "family office", "2026-09-01")}


def confirmed(home, data, options=""):
    key = home.done(data, "letter.txt")
    assert "Confirmed" in run(f"confirm {key} {options}")
    return key


def imports(home, data, options=""):
    return run(f"funds import {home.file('register.csv', data)} {options}")


def assert_table_follows(home):
    rows = [row[1:6] for row in home.rows(tables.assignments) if row.withdrawn_at is None]
    with home.ledger.reading() as db:
        assert sorted(rows, key=str) == sorted(
            ((*it[:2], str(it.origin), *it[3:5]) for it in holdings(load(db, "lark"))), key=str
        )


def elect_report(home):
    """Quarry elects the report of Fenland's letter. Returns the two letters."""
    home.import_register(register())
    keys = confirmed(home, letter(QUARRY, 60)), confirmed(home, letter(FENLAND))
    run("mfn accept lark")
    [shown] = records("mfn preview lark Quarry --on 2026-03-01")
    run(f"mfn issue lark Quarry --on 2026-03-01 --seen {shown['code']}")
    [item] = [line["item"]["number"] for line in shown["lines"] if line["source"]["category"] == "reporting"]
    assert "New assignments: 1" in run(f"mfn elect lark 1 {item} --received 2026-03-20")
    return keys


def reports_due(home, key):
    """Confirms the letter's report if need be, and returns to whom each of the year's is owed."""
    refresh(home.ledger)
    with home.ledger.writing() as db:
        [duty] = [it for it in stored.listed(db, None, key) if it.clause_number == "2"]
        if duty.state == "proposed":
            duty = calendar.confirm(db, calendar.Actor(duty.id, "vera"))
    return [item.creditor for item in stored.items_of(duty, date(2027, 3, 1))]


def test_closings_and_transfers_count_from_their_days_and_only_once(each_home):
    each_home.import_register(register())
    key = each_home.done(MASTER, "master.txt")
    assert FENLAND in run(f"show {key}").partition("Will go to")[2].partition("not a bank")[2].splitlines()[0]
    run(f"confirm {key}")
    assert "1 added, 1 changed" in imports(each_home, register(LATER), "--on 2026-09-01")
    assert [held(who, "2026-08-31") for who in (FENLAND, MOSS)] == [["master:1"], []]
    assert held(FENLAND, "2026-09-01") == held(MOSS, "2026-09-01") == ["master:1", "master:2"]

    run("funds transfer lark Quarry Moss --amount 35000000 --on 2026-11-01 --without-terms")
    assert (held(QUARRY, "2026-10-31"), held(QUARRY)) == (["master:2"], [])
    assert "before the transfer of 2026-11-01" in imports(each_home, register(LATER), "--on 2026-12-01")
    after = LATER | {QUARRY: (45, "bank", "2026-02-01"), MOSS: (90, "family office", "2026-09-01")}
    assert "0 changed, 3 as before" in imports(each_home, register(after), "--on 2026-12-01")
    sizes = [
        [it["amount"][:2] for it in records(f"funds list --on {day}")[0]["commitments"]]
        for day in ("2026-03-01", "2026-12-01")
    ]
    assert [run(f"funds list --on {day}").count("admitted") for day in ("2026-08-31", "2026-09-01")] == [1, 0]
    assert sizes == [["40", "55", "80"], ["60", "90", "45"]]
    with each_home.ledger.reading() as db:
        [lost] = [it for it in live.clauses_of(db, key)[1].assignments if it.investor == QUARRY]
        assert live.held_by(db, QUARRY, date(2026, 12, 1)) == []
    assert (lost.effective_to, "stopped meeting" in lost.end_reason) == (date(2026, 10, 31), True)
    assert_table_follows(each_home)
    run("funds undo lark transfer 1")
    assert held(QUARRY) == ["master:2"]
    assert_table_follows(each_home)


def test_a_buyer_that_the_register_listed_first_is_not_counted_twice(home):
    home.import_register(register(ROWS | {MOSS: (30, "family office", "2026-09-01")}))
    run("funds transfer lark Quarry Moss --amount 30000000 --on 2026-09-01 --with-terms")
    assert [it["amount"][:2] for it in records("funds list --on 2026-10-01")[0]["commitments"]] == [
        "40",
        "30",
        "50",
    ]


def test_a_person_grants_ends_and_corrects_with_a_log(home):
    home.import_register(register())
    key = confirmed(home, MASTER)
    assert "Give the reason" in run("funds grant lark Quarry master:1 --reason ' '")
    run("funds grant lark Quarry master:1 --reason 'Agreed by phone' --reviewer vera")
    assert "already applies" in run("funds grant lark Quarry master:1 --reason Again")
    run("funds end lark Quarry master:2 --on 2026-06-01 --reason Waived")
    [position] = records("funds holdings lark Quarry --on 2026-05-01")
    assert [(it["reason"], it["end_reason"]) for it in position["clauses"]] == [
        ("Granted by vera: Agreed by phone", None),
        (
            "It meets the master letter's condition: a commitment of at least 50,000,000 USD.",
            "A person ended it: Waived",
        ),
    ]
    tests = "--at-least 50000000 --currency USD --type public_pension --any"
    run(f"clause {key} 2 {tests} --trait lapses_on_default=yes")
    run("funds default lark Fenland --on 2026-07-01")
    assert (held(FENLAND, "2026-06-30"), held(FENLAND), held(QUARRY)) == (
        ["master:1", "master:2"],
        ["master:1"],
        ["master:1"],
    )
    run(f"clause {key} 1 --category other --investor Quarry")
    assert (held(FENLAND), home.record(key).review) == ([], "confirmed")
    assert "Choose one of these" in run(f"clause {key} 1 --type rich")
    assert [act["action"] for act in records("funds log lark")] == ["grant", "amend", "change"]
    assert_table_follows(home)
    with home.ledger.writing() as db:
        deletion.delete(db, key, force=True)
    assert "phone" not in str([home.rows(table) for table in (fund_tables.acts, fund_tables.grants)])


def test_a_withdrawal_names_the_elections_and_confirming_again_restores_them(each_home):
    quarry, fenland = elect_report(each_home)
    refused = run(f"withdraw {fenland} --reason Typo")
    assert f"{FENLAND}:2, elected by {QUARRY} from 2026-03-20" in refused
    assert ("--yes" in refused, "Fenland:2" in held(QUARRY)) == (True, True)
    run(f"withdraw {fenland} --reason Typo --yes")
    assert held(QUARRY) == ["Quarry:1", "Quarry:2"]
    assert "Applies again" in run(f"confirm {fenland}")
    assert "Fenland:2" in held(QUARRY)
    assert "They stand" in run(f"withdraw {quarry} --reason Typo")
    assert_table_follows(each_home)


def test_a_restated_letter_ends_the_old_one_but_not_what_was_elected_from_it(home):
    _, old = elect_report(home)
    new = home.done(letter(FENLAND, 50, "August 1, 2026"), "new.txt")
    assert "--restates ID or --alongside" in run(f"confirm {new}")
    assert f"It ends {old}" in run(f"confirm {new} --restates {old}")
    run(f"correct {new} effective_from 2026-10-01")
    [position] = records("funds holdings lark Fenland --on 2026-10-01")
    assert {it["clause"]["document_id"] for it in position["clauses"]} == {new}
    assert reports_due(home, old) == [f"{FENLAND}; {QUARRY}"] * 3 + [QUARRY]
    assert reports_due(home, new) == [FENLAND]
    with home.ledger.writing() as db:
        deletion.delete(db, new, force=True)
    assert held(FENLAND) == ["Fenland:1", "Fenland:2"]
    assert_table_follows(home)


def test_a_letter_that_went_to_the_wrong_investor_moves_with_its_duties_and_its_mfn_right(home):
    home.import_register(register())
    key = home.done(letter(FENLAND))
    assert f"addressed to {FENLAND}, but goes to {QUARRY}" in run(f"confirm {key} --investor '{QUARRY}'")
    run("mfn accept lark")
    assert set(reports_due(home, key)) == {QUARRY}
    assert "warning" not in run(f"correct {key} investor '{FENLAND}'")
    assert (held(QUARRY), held(FENLAND)) == ([], ["Fenland:1", "Fenland:2"])
    assert set(reports_due(home, key)) == {FENLAND}
    assert [(it["clause"]["label"], it["confirmed"]) for it in records("mfn proposals lark")] == [
        (f"{FENLAND}:1", True)
    ]


def test_investors_and_funds_are_renamed_merged_and_removed(each_home):
    twin = "Quarry Banking Corporation"
    each_home.import_register(register(LATER | {twin: ROWS[QUARRY]}, "larkspur", "Second Fund"))
    key = confirmed(each_home, letter(twin), "--fund larkspur")
    assert "has a letter" in run(f"funds remove larkspur '{twin}'")
    assert "merge them" in run(f"funds rename larkspur '{twin}' --to '{QUARRY}'")
    run(f"funds merge larkspur '{twin}' --into '{QUARRY}'")
    run("funds remove larkspur Moss")
    assert "has documents" in run("funds remove larkspur")
    each_home.import_register(register({QUARRY: ROWS[QUARRY]}))
    assert "is merged into" in run("funds merge larkspur --into lark")
    run("funds rename lark Quarry --to 'Granite Bank S.A.'")
    assert "0 added" in imports(each_home, register({twin: ROWS[QUARRY]}))
    run("funds rename lark --to 'Larkspur II'")
    [fund] = records("funds list")
    assert (fund["name"], [it["investor"] for it in fund["commitments"]]) == (
        "Larkspur II",
        [FENLAND, "Granite Bank S.A."],
    )
    assert (held("Granite"), set(reports_due(each_home, key))) == (
        ["Granite:1", "Granite:2"],
        {"Granite Bank S.A."},
    )
    assert [act["action"] for act in records("funds log lark")] == [
        "merge",
        "remove",
        "merge",
        "rename",
        "rename",
    ]
    assert_table_follows(each_home)
    with each_home.ledger.writing() as db:
        deletion.delete(db, key, force=True)
    run("funds remove lark")
    assert (records("funds list"), records("funds log lark")[-1]["action"]) == ([], "remove")


def test_mergers_and_removals_are_taken_back_whole(each_home):
    def facts():
        kept = (tables.funds, tables.commitments, tables.clauses, fund_tables.letter_investors)
        kept += (fund_tables.changes, fund_tables.former_names, fund_tables.letters, fund_tables.rates)
        return [sorted(map(str, each_home.rows(table))) for table in kept], held("Quarry", fund="old")

    each_home.import_register(register({QUARRY: ROWS[QUARRY]}, "lark", "Second Fund"))
    each_home.import_register(register(LATER, "old"))
    key = confirmed(each_home, letter(QUARRY), "--fund old")
    run("funds commit old Quarry 90000000 --on 2026-05-01")
    run("funds rate old EUR 1.1 USD")
    before = facts()
    acts = ("merge old Quarry --into Fenland", "remove old Moss", "merge old --into lark", "remove lark")
    for number, (act, fund) in enumerate(zip(acts, ("old", "old", "lark", "lark"), strict=True), 1):
        assert "error" not in run(f"funds {act}")
        assert "is back" in run(f"funds restore {fund} {number}")
        assert facts() == before
        assert "no merger or removal" in run(f"funds restore {fund} {number}")
    assert set(reports_due(each_home, key)) == {QUARRY}
    run("funds merge old Moss --into Fenland")
    each_home.import_register(register({"Newt Trust": ROWS[QUARRY]}, "old"))  # SQLite gives it Moss's id.
    run("funds default old Fenland --on 2026-06-01")
    assert "after the merger" in run("funds restore old 5")
    run("funds undo old change 2")
    assert "is back" in run("funds restore old 5")
    assert len(each_home.rows(tables.commitments)) == 5


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("funds commit lark Quarry 10 --on 2026-03-01", "would transfer more than it has"),
        ("funds default lark Quarry --on 2026-03-01 --cured", "is not in default"),
        ("funds merge lark Quarry --into Fenland", "Take that transfer back first"),
        ("funds undo lark change 7", "has no change 7"),
    ],
)
def test_a_wrong_act_is_refused_and_leaves_no_trace(home, line, refusal):
    home.import_register(register())
    run("funds transfer lark Quarry Fenland --amount 5000000 --on 2026-05-01 --without-terms")
    assert refusal in run(line)
    assert (len(home.rows(fund_tables.acts)), home.rows(fund_tables.changes)) == (1, [])
