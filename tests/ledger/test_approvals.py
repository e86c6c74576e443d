import json

import pytest

from contract_assets.features.review.acts import review, term_edits
from contract_assets.features.search.queries import listing
from contract_assets.ledger import counters, tables
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.states import Stage
from tests import samples

AWAITS = "prescreen.awaits_analysis"


@pytest.fixture
def home(home):
    home.set(PRESCREEN_AUTO_APPROVE="true")
    return home


def state(home, key):
    record = home.record(key)
    assert home.document(key).routing == record.terms.routing_decision
    assert bool(record.terms.auto_summary) == (record.terms.routing_decision == "auto_approve")
    return record.status, record.terms.routing_decision


def correct(home, key, field, value):
    with home.ledger.writing() as db:
        term_edits.correct(db, Act(key, "counsel"), field, value, home.services.settings)


def test_an_approval_comes_only_with_the_analysis_and_is_counted_once(home):
    home.run(key := home.add(samples.spotless()), stages=list(Stage)[:3])
    assert state(home, key) == ("queued", "manual_review")
    assert [reason.code for reason in home.record(key).prescreen.reasons] == [AWAITS]
    home.run(key)
    assert state(home, key) == ("done", "auto_approve")
    assert home.record(key).analysis.prescreen_meta["routing_decision"] == "auto_approve"
    with home.ledger.reading() as db:
        counted = [count for count in counters.totals(db) if count.name == "prescreen_routing_decisions"]
        assert listing.ids_of(db, listing.Filter(view="waiting")) == []
    assert [(json.loads(count.labels)["decision"], count.value) for count in counted] == [("auto_approve", 1)]


def test_a_finding_above_low_holds_a_contract_with_harmless_terms(home):
    key = home.done(samples.harmless())
    assert state(home, key) == ("manual_review", "manual_review")
    assert "vat_not_stated" in home.record(key).prescreen.reasons[0]


@pytest.mark.parametrize(("approves", "decision"), [("true", "auto_approve"), ("false", "manual_review")])
def test_the_fast_mode_never_approves_and_todays_policy_decides_later(home, approves, decision):
    key = home.done(samples.spotless(), mode="fast")
    assert state(home, key) == ("manual_review", "manual_review")
    assert "fast mode" in home.record(key).prescreen.reasons[0]
    home.set(PRESCREEN_AUTO_APPROVE=approves)
    home.done(samples.spotless())
    assert state(home, key)[1] == decision


@pytest.mark.parametrize("stage", list(Stage))
def test_a_rerun_of_one_stage_keeps_the_verdict(home, stage):
    approved, held = home.done(samples.spotless()), home.done(samples.harmless())
    home.run(approved, held, stages=[stage], redo=True)
    home.run(approved, held, stages=[Stage.REVIEW_DRAFTS])  # A new report is drafted again.
    assert state(home, approved) == ("done", "auto_approve")
    assert state(home, held) == ("manual_review", "manual_review")


@pytest.mark.usefixtures("each_home")
def test_a_correction_takes_an_approval_away_and_only_the_analysis_gives_it_back(home):
    key = home.done(samples.spotless())
    correct(home, key, "total_amount", "")
    assert state(home, key) == ("manual_review", "manual_review")
    correct(home, key, "total_amount", "12000")
    assert state(home, key) == ("queued", "manual_review")
    home.run(key)
    assert state(home, key) == ("done", "auto_approve")


def test_a_stricter_playbook_takes_an_approval_away_but_not_a_confirmation(home):
    approved, confirmed = home.done(samples.spotless(1)), home.done(samples.spotless(2))
    with home.ledger.writing() as db:
        review.confirm(db, confirmed, review.Confirmation(reviewer="counsel"))
    clauses = home.rows(tables.clauses)
    home.file(
        "rules/playbook.yaml", b"version: strict\nextends: builtin\nrules: [{id: no_forum, severity: high}]"
    )
    home.set(CONTRACTS_RULES_FOLDER=home.folder / "rules")
    home.done(samples.spotless(1))
    home.run(confirmed, redo=True)
    assert state(home, approved) == ("manual_review", "manual_review")
    assert state(home, confirmed) == ("done", "auto_approve")
    assert home.rows(tables.clauses) == clauses != []
    with home.ledger.writing() as db:
        review.withdraw(db, Act(confirmed, "counsel"), "Too hasty")
    assert state(home, confirmed) == ("manual_review", "manual_review")
