from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from contract_assets.features.review.acts import review
from contract_assets.features.review.acts.review import Confirmation
from contract_assets.ledger import decisions, live, tables
from contract_assets.ledger.decisions import ReviewRefused
from tests import samples

SLUG = "harrow-point-fund-iii-l-p"
HUMAN_TABLES = (tables.clauses, tables.assignments, tables.decisions, tables.drafts, tables.sources)


def confirm(home, key, **said):
    with home.ledger.writing() as db:
        return review.confirm(db, key, Confirmation(reviewer="counsel", **said))


def holders(home, key):
    with home.ledger.reading() as db:
        return {
            clause.category: [a.investor for a in clause.assignments] for clause in live.clauses_of(db, key)
        }


@pytest.fixture
def registered(each_home):
    each_home.import_register(samples.REGISTER)
    return each_home


def test_the_machine_makes_nothing_live(registered):
    key = registered.done(samples.side_letter())
    assert registered.record(key).drafts
    assert registered.rows(tables.clauses) == registered.rows(tables.assignments) == []


def test_a_side_letter_is_assigned_to_its_investor(registered):
    key = registered.done(samples.side_letter())
    confirm(registered, key, effective_from=date(2026, 4, 1))
    assert holders(registered, key) == {"lpac_seat": [samples.INVESTOR], "fee_discount": [samples.INVESTOR]}
    assert {(a.origin, a.effective_from) for a in registered.rows(tables.assignments)} == {
        ("own_letter", date(2026, 4, 1))
    }
    with registered.ledger.reading() as db:
        [decision] = decisions.decisions_on(db, key)
    assert (decision.reviewer, decision.person_value["investor"]) == ("counsel", samples.INVESTOR)


def test_a_master_letter_reaches_those_who_meet_its_condition_and_guesses_at_nobody(registered):
    key = registered.done(samples.master_letter())
    confirmed = confirm(registered, key, effective_from=date(2026, 4, 1))
    assert holders(registered, key) == {
        "reporting": [samples.INVESTOR, "Saltmarsh Insurance Company", "Vardo Pensjon AS"],
        "lpac_seat": [samples.INVESTOR],
    }
    assert confirmed.undecided == ("2 for Vardo Pensjon AS",)  # Its commitment is in euros.


def test_an_inexact_investor_must_be_chosen_and_nothing_is_half_written(registered):
    key = registered.done(samples.side_letter(investor="Milbrook Teachers Retirement System"))
    assert registered.record(key).analysis.investor.match == "probable"
    with pytest.raises(ReviewRefused, match=f"investor_needed.*{samples.INVESTOR}"):
        confirm(registered, key)
    assert registered.rows(tables.clauses) == registered.rows(tables.decisions) == []
    assert confirm(registered, key, investor=samples.INVESTOR).assignments == 2


def test_the_register_may_come_after_the_letter(each_home):
    key = each_home.done(samples.side_letter())
    with pytest.raises(ReviewRefused, match="fund_needed"):
        confirm(each_home, key)
    each_home.import_register(samples.REGISTER)
    assert confirm(each_home, key).assignments == 2


def test_a_letter_that_names_another_fund_is_flagged_and_held(registered):
    key = registered.done(samples.side_letter(fund="Harrow Point Fund IV, L.P."), fund=SLUG)
    assert [finding.rule for finding in registered.record(key).analysis.findings] == ["other_fund"]
    with pytest.raises(ReviewRefused, match="fund_needed"):
        confirm(registered, key)
    assert confirm(registered, key, fund=SLUG).assignments == 2


def test_a_rejected_draft_does_not_go_live(each_home):
    key = each_home.done(samples.risky())
    drafts = [draft for draft in each_home.record(key).drafts if draft.category != "boilerplate"]
    confirm(each_home, key, rejected_drafts=[drafts[0].id])
    assert {clause.draft_id for clause in each_home.rows(tables.clauses)} == {
        draft.id for draft in drafts[1:]
    }


def test_of_many_confirmations_at_once_one_counts(registered):
    key = registered.done(samples.side_letter())
    with ThreadPoolExecutor(4) as pool:
        changed = [confirmed.changed for confirmed in pool.map(lambda _: confirm(registered, key), range(4))]
    assert sorted(changed) == [False, False, False, True]
    assert len(registered.rows(tables.clauses)) == 2
    assert len(registered.rows(tables.decisions)) == 1


def test_a_rerun_leaves_confirmed_work_alone(registered):
    key = registered.done(samples.side_letter())
    confirm(registered, key)
    before = [registered.rows(table) for table in HUMAN_TABLES]
    assert len(registered.run(key, redo=True)) == 5
    assert [registered.rows(table) for table in HUMAN_TABLES] == before


def test_a_person_who_saw_an_older_revision_is_told(each_home):
    key = each_home.done(samples.risky())
    seen = each_home.record(key).revision
    each_home.run(key, redo=True)
    with pytest.raises(ReviewRefused, match="conflict"):
        confirm(each_home, key, revision=seen)


def test_confirming_ends_the_wait_for_manual_review_for_good(each_home):
    key = each_home.add(samples.harmless())
    with pytest.raises(ReviewRefused, match="not_ready"):
        confirm(each_home, key)
    each_home.run(key)
    confirm(each_home, key)
    each_home.run(key, redo=True)
    assert (each_home.record(key).status, each_home.record(key).review) == ("done", "confirmed")


def test_a_letter_takes_effect_on_its_own_date_and_an_undated_one_asks(registered):
    dated = confirm(registered, registered.done(samples.side_letter()))
    assert dated.effective_from == date(2026, 3, 4)
    with pytest.raises(ReviewRefused, match="date_needed"):
        confirm(registered, registered.done(samples.master_letter()))


def test_new_patterns_or_thresholds_leave_confirmed_terms_alone(each_home):
    key = each_home.done(samples.risky())
    confirm(each_home, key)
    before = each_home.record(key).prescreen
    each_home.set(PRESCREEN_HIGH_VALUE_THRESHOLD=10**9)
    assert len(each_home.run(key, redo=True)) == 5
    assert each_home.record(key).prescreen == before


def test_a_document_that_was_confirmed_before_its_analysis_still_gets_drafts(each_home):
    confirm(each_home, key := each_home.done(samples.harmless(), mode="fast"))
    each_home.done(samples.harmless(), mode="full")
    assert each_home.record(key).drafts
    assert each_home.rows(tables.clauses) == []


def test_a_confirmed_document_keeps_its_kind_and_is_not_analysed_again(each_home):
    confirm(each_home, key := each_home.done(samples.risky()))
    each_home.add(samples.risky(), kind="isl")
    assert (each_home.record(key).kind, each_home.record(key).status) == ("contract", "done")
