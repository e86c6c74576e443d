from datetime import date

import pytest

from contract_assets.assets import decided
from contract_assets.features.calendar import acts as obligations
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.deletion.queries import persons_work, what_stays
from contract_assets.features.funds.acts import clauses
from contract_assets.features.funds.acts.erasure import DELETED, forget_missing_letters
from contract_assets.features.funds.queries.log import acts_in
from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.acts.elections import Election, elect
from contract_assets.features.negotiation import acts as negotiation
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.review.acts import draft_edits, review, term_edits
from contract_assets.ledger import tables
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.fund_tables import CLAUSE_IDS, acts
from contract_assets.ledger.states import DraftState
from contract_assets.messages import in_language
from tests import samples
from tests.features.mfn.builders import DAY, ExampleFund


def confirm(db, act, home):
    review.confirm(db, act.document_id, review.Confirmation(reviewer=act.reviewer))


def with_obligation(db, act, home):
    confirm(db, act, home)
    obligations.add(db, act.document_id, act.reviewer, "оказать услуги по мойке окон")


def correct(db, act, home):
    term_edits.correct(db, act, "party_a", "ООО «Другое»", home.services.settings)


def withdrawn(db, act, home):
    confirm(db, act, home)
    review.withdraw(db, act, "Too early")


def reject_draft(db, act, home):
    draft_edits.decide(db, act, home.record(act.document_id).drafts[0].id, DraftState.REJECTED)


def dismiss(db, act, home):
    negotiation.decide(db, act, ["no_force_majeure"], protocols.Verdict.DISMISSED)


@pytest.mark.parametrize(
    ("sample", "work", "said"),
    [
        (samples.harmless, confirm, "a confirmation"),
        (samples.harmless, with_obligation, "a confirmation, 1 reviewed obligation"),
        (samples.harmless, correct, "1 corrected term"),
        (samples.harmless, withdrawn, "2 logged decisions"),
        (samples.risky, withdrawn, "2 logged decisions"),
        (samples.harmless, lambda db, act, _: review.reject(db, act), "a rejection"),
        (samples.risky, reject_draft, "1 reviewed draft"),
        (samples.risky, dismiss, "1 decided finding"),
        (samples.risky, lambda db, act, _: negotiation.reword(db, act, "3.1", "Нет."), "1 protocol wording"),
    ],
)
def test_a_persons_work_needs_force_and_is_named(home, sample, work, said):
    key = home.done(sample(), mode="fast" if sample is samples.harmless else "auto")  # Fast: no drafts.
    with home.ledger.writing() as db:
        assert persons_work(db, home.document(key)) == []
        work(db, Act(key, "counsel"), home)
        with pytest.raises(ReviewRefused, match=f"has_reviewed_work: {key} has {said}\\. --force"):
            deletion.delete(db, key, force=False)
        deletion.delete(db, key, force=True)
    assert home.ids() == []


def test_an_attachments_mail_is_named_unless_it_goes_too(home):
    mail = home.done(samples.mail({"inside.txt": samples.harmless()}), "mail.eml")
    [inside] = map(home.document, home.record(mail).attachments)
    with home.ledger.reading() as db:
        assert what_stays(db, inside, []) == [f"The mail or archive that it came in still holds it: {mail}."]
        assert what_stays(db, inside, [mail]) == []


def log_of(fund):
    with fund.desk() as desk:
        return acts_in(desk.db, desk.book.slug)


def as_the_first_release_wrote_them(home):
    for act in home.rows(acts):
        detail = {name: value for name, value in act.detail.items() if name != CLAUSE_IDS}
        home.execute(acts.update().where(acts.c.id == act.id).values(detail=detail))


@pytest.mark.parametrize("how", ["now", "old entries", "old deletion"])
def test_the_mfn_log_forgets_a_deleted_letter_and_no_other(each_home, how):
    home, fund = each_home, ExampleFund(each_home, "Farrowgate", "Castellane")
    key = fund.ids["Castellane"]
    fund.do(entries.approve_wording, "Castellane:2", None)
    fund.do(entries.rule, "Farrowgate", "Castellane:2", True, "It says: a yearly report")
    fund.do(entries.rule, "Castellane", "Farrowgate:2", False, "Not offered")
    fund.do(elect, fund.issue("Farrowgate").id, Election(items=(1,), received=DAY))
    fund.do(
        clauses.amend, clauses.NewAmendment(investor="Castellane", clause="Castellane:2", on=date(2026, 7, 1))
    )
    if how != "now":
        as_the_first_release_wrote_them(home)
    before = log_of(fund)
    with home.ledger.writing() as db:
        forget_missing_letters(db)
        work = persons_work(db, home.document(key))
    assert log_of(fund) == before and CLAUSE_IDS not in str(before)
    assert work[-4:] == ["1 MFN ruling", "1 amendment", "1 issued form item", "1 election"]
    assert in_language(work[-4], "ru") == "1 решение по MFN"

    with home.ledger.writing() as db:
        if how == "old deletion":
            db.execute(tables.clauses.delete().where(tables.clauses.c.document_id == key))
            forget_missing_letters(db)
        else:
            deletion.delete(db, key, force=True)
    after = log_of(fund)
    changed = [new for old, new in zip(before, after, strict=True) if new != old]
    assert [act.action for act in changed] == ["wording", "decide", "parameters", "elect", "amend"]
    assert ("Castellane" in str(changed), "yearly" in str(after)) == (False, False)
    assert changed[3].detail["clauses"] == [DELETED]
    assert [(act.reviewer, act.acted_at) for act in after] == [(a.reviewer, a.acted_at) for a in before]


def test_another_letters_clause_of_the_same_number_keeps_its_entries(home):
    fund = ExampleFund(home, "Halvard")
    amending = fund.add(
        samples.side_letter("Halvard Investment Authority", "Wrenfield Partners II, L.P."), restates=()
    )
    for clause in home.rows(tables.clauses):
        if clause.clause_number == "1":
            fund.do(entries.rule, "Glenhaven", str(clause.id), False, f"Of {clause.document_id}")
    with home.ledger.writing() as db:
        deletion.delete(db, amending, force=True)
    assert [act.detail.get("note") for act in log_of(fund)] == [f"Of {fund.ids['Halvard']}", None]


def test_deleting_a_confirmed_letter_renews_the_derived_assets(home):
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    marks = decided.live_clauses.observe, decided.review_decisions.observe
    for key in fund.ids.values():
        with home.ledger.writing() as db:
            before = [mark(db) for mark in marks]
            deletion.delete(db, key, force=True)
            assert [mark(db) in before for mark in marks] == [False, False]
