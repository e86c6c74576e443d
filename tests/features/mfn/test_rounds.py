from datetime import date

import pytest

from contract_assets.features.mfn.acts import entries, rounds
from contract_assets.features.mfn.acts.elections import Election, decline, elect, retract
from contract_assets.features.mfn.acts.issuing import Issue, issue, void
from contract_assets.features.mfn.acts.rounds import Closing, IssueAll, Opening
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.rules.answers import cases
from contract_assets.features.mfn.rules.eligibility import Eligibility
from tests.features.mfn.builders import DAY, ExampleFund
from tests.features.mfn.test_acts import FIRST, JUNE, MAY, forms, refusal

APRIL = date(2026, 4, 10)


@pytest.fixture
def fund(home):
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    fund.do(entries.confirm_proposed)
    fund.do(entries.rule, "Castellane", "Farrowgate:2", False, "Not for it")
    return fund


def ground(fund, day):
    """Why Farrowgate may or may not elect Castellane's report."""
    with fund.desk() as desk:
        [key] = [key for key, it in desk.book.investors.items() if "Farrowgate" in it.name]
        return next(it.ground for it in cases(Eligibility(desk.book, day), key) if it.term.category == "esg")


def code(fund):
    with fund.desk() as desk:
        return election_forms.state_of(desk.db, desk.book, desk.book.open_round).code


def test_an_item_lapses_at_the_deadline_or_when_declined_unless_the_form_is_void(fund):
    fund.do(entries.rule, "Farrowgate", "Castellane:2", True, "Before the form")
    form = fund.issue("Farrowgate")
    assert [ground(fund, day) for day in (MAY, JUNE)] == ["allowed", "lapsed"]
    fund.do(decline, form.id, APRIL)
    assert [ground(fund, day) for day in (DAY, APRIL)] == ["allowed", "lapsed"]
    fund.do(retract, form.id)
    assert ground(fund, APRIL) == "allowed"
    fund.do(elect, form.id, FIRST)
    assert refusal(fund, void, form.id, "Wrong") == refusal(fund, decline, form.id, APRIL) == "conflict"
    fund.do(retract, form.id, 1)
    assert refusal(fund, void, form.id, " ") == "invalid_reason"
    fund.do(void, form.id, "Wrong address")
    assert (ground(fund, JUNE), forms(fund)[0].form) == ("allowed", form.form)
    assert refusal(fund, elect, form.id, FIRST) == "void"
    fund.issue("Farrowgate")
    assert ground(fund, JUNE) == "lapsed"
    fund.do(entries.rule, "Farrowgate", "Castellane:2", True, "A second chance")
    assert ground(fund, JUNE) == "allowed"


def test_a_round_issues_what_was_seen_once_and_cuts_nobody_short(fund):
    assert refusal(fund, rounds.close_round, Closing()) == "no_round"
    fund.do(rounds.open_round, Opening(on=DAY, deadline=date(2026, 4, 30)))
    assert refusal(fund, rounds.open_round, Opening()) == "conflict"
    assert refusal(fund, rounds.close_round, Closing(on=JUNE)) == "not_issued"
    seen = code(fund)
    fund.do(entries.approve_wording, "Castellane:2", "A report each year.")
    assert refusal(fund, rounds.issue_all, IssueAll(seen=seen)) == "conflict"
    [form], waiting = fund.do(rounds.issue_all, IssueAll(seen=code(fund)))
    assert (form.form.deadline, waiting) == (date(2026, 4, 30), [])
    assert refusal(fund, rounds.issue_all, IssueAll(seen=code(fund))) == "not_ready"
    again = Issue(investor="Farrowgate", on=DAY, seen=fund.preview("Farrowgate").code)
    assert refusal(fund, issue, again) == "conflict"
    assert refusal(fund, rounds.close_round, Closing(on=APRIL)) == "outstanding"
    fund.do(decline, form.id, APRIL)
    fund.do(rounds.close_round, Closing(on=APRIL))
    timely = Election(items=(1,), received=APRIL)
    assert refusal(fund, elect, form.id, timely) == "late"
    fund.do(rounds.reopen_round)
    assert (fund.do(elect, form.id, timely), forms(fund)[0].progress(JUNE)) == (1, "elected")
