"""A term that its letter may keep from other investors waits for one answer, on every way to a form."""

import pytest
from sqlalchemy import select

from contract_assets.features.mfn import tables
from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.queries import books, election_forms
from contract_assets.features.mfn.rules.questions import questions
from contract_assets.features.review.acts import review
from contract_assets.ledger.decisions import Act, ReviewRefused
from tests.features.mfn.builders import DAY, FUND, ExampleFund, records, run

SECRET = "It stays between us."
LETTER = f"""SIDE LETTER
2 March 2026
1. Reports. The General Partner shall send the Investor a weekly cash report. {SECRET}
2. Key Person. The General Partner shall tell the Investor promptly if a key person leaves.
3. This letter is governed by English law.
"""
ITS = {"investor": "Juniper Vale Holdings LLC"}


@pytest.fixture
def fund(home):
    fund = ExampleFund(home, "Farrowgate")
    fund.do(entries.confirm_proposed)
    return fund


def form(fund):
    """Whether Farrowgate's form has the weekly report, and what keeps the form back."""
    shown = fund.preview("Farrowgate")
    return "weekly" in shown.form.model_dump_json(), [obstacle.code for obstacle in shown.obstacles]


def compendium(fund):
    with fund.home.ledger.reading() as db:
        return str(election_forms.circular(db, books.eligibility(db, FUND, DAY)))


def test_a_doubtful_term_is_on_no_form_until_a_person_answers(fund):
    fund.add(LETTER.encode(), **ITS)
    assert form(fund) == (False, ["mfn.may_be_barred"])
    with pytest.raises(ReviewRefused, match="Juniper"):
        compendium(fund)
    run(f"contracts mfn round open {FUND} --on {DAY}")
    assert SECRET in " ".join(run(f"contracts mfn round preview {FUND}").split())

    run(f"contracts mfn offer {FUND} Juniper:1 yes")
    assert (form(fund)[0], "weekly" in compendium(fund)) == (True, True)
    fund.do(entries.rule, "Farrowgate", "Juniper:1", True, "Agreed")
    run(f"contracts mfn offer {FUND} Juniper:1 no")
    assert (form(fund), "weekly" in compendium(fund)) == ((False, ["mfn.nothing_to_elect"]), False)
    run(f"contracts mfn offer {FUND} Juniper:1 clear")
    assert [it["offered"] for it in records(f"contracts mfn doubts {FUND}")] == [None]
    logged = [
        act["detail"]["offered"] for act in records(f"contracts mfn log {FUND}") if act["action"] == "offer"
    ]
    assert logged == [True, False, None]


def test_the_confirmer_answers_once_and_a_yes_holds_only_for_the_same_words(fund):
    key = fund.home.done(LETTER.encode(), "juniper.txt", fund=FUND, kind="isl")
    confirm = f"contracts confirm {key} --investor '{ITS['investor']}'"
    assert SECRET in " ".join(run(f"contracts show {key}").split())
    assert "both" in run(f"{confirm} --offer 1 --withhold 1", refused=True)
    assert "9" in run(f"{confirm} --offer 9", refused=True)
    [confirmed] = records(f"{confirm} --offer 1 --withhold 2")
    assert confirmed["doubts"]["bars"] == []

    def answers_after_confirming_again():
        with fund.home.ledger.writing() as db:
            review.withdraw(db, Act(key, "first"), "To correct")
            review.confirm(db, key, review.Confirmation(reviewer="first", **ITS))
            return [question.offered for question in questions(books.load(db, FUND))]

    assert answers_after_confirming_again() == [True, False]
    with fund.home.ledger.writing() as db:
        own = db.scalar(select(tables.readings.c.doubts).where(tables.readings.c.offered))
        answered = tables.readings.update().where(tables.readings.c.offered.is_not(None))
        db.execute(answered.values(doubts=[own[0] | {"quote": "x" * len(SECRET)}]))
    assert answers_after_confirming_again() == [None, False]
