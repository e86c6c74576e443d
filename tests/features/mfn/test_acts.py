from datetime import date
from decimal import Decimal

import pytest

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.funds.acts import clauses, commitments, undoing
from contract_assets.features.funds.acts.clauses import NewAmendment
from contract_assets.features.funds.acts.commitments import NewTransfer
from contract_assets.features.funds.queries.log import acts_in
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.acts.elections import Election, elect, retract
from contract_assets.features.mfn.acts.issuing import Issue, issue
from contract_assets.features.mfn.commands.forms import noted
from contract_assets.features.mfn.exports.documents import confirmation_docx
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.features.mfn.tables import form_items
from contract_assets.features.review.acts import review
from contract_assets.holdings.position import position
from contract_assets.ledger import decisions
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.fund_tables import acts, transfers
from tests import samples
from tests.features.mfn.builders import DAY, ExampleFund, everything_in

MAY, JUNE = date(2026, 5, 1), date(2026, 6, 1)
FIRST = Election(items=(1,), received=MAY)


def refusal(fund, *act):
    with pytest.raises(ReviewRefused) as refused:
        fund.do(*act)
    return refused.value.code


def held(fund, name, day=JUNE):
    with fund.desk() as desk:
        return [it.clause for it in position(desk.book, find_investor(desk.book, name).id, day).clauses]


def forms(fund):
    with fund.desk() as desk:
        return desk.book.forms


def withdraw(fund, key):
    with fund.home.ledger.writing() as db:
        review.withdraw(db, decisions.Act(document_id=key, reviewer="third"), "A draft", with_elections=True)


def delete(fund, key):
    with fund.home.ledger.writing() as db:
        deletion.delete(db, key, force=True)


def test_an_election_is_recorded_once_in_time_and_with_who_did_it(each_home):
    fund = ExampleFund(each_home, "Farrowgate", "Castellane")
    form = fund.issue("Farrowgate")
    assert form.form.deadline == MAY
    assert refusal(fund, elect, form.id, Election(items=(2,), received=MAY)) == "invalid_item"
    assert refusal(fund, elect, form.id, Election(items=(1,), received=date(2026, 3, 31))) == "invalid_date"
    assert refusal(fund, elect, form.id, Election(items=(1,), received=JUNE)) == "late"
    second = fund.issue("Farrowgate")
    assert [fund.do(elect, form.id, FIRST) for _ in range(2)] == [1, 0]
    assert refusal(fund, elect, second.id, FIRST) == "not_eligible"
    assert [len(held(fund, "Farrowgate", day)) for day in (DAY, MAY)] == [2, 3]
    fund.do(retract, form.id, 1)
    assert len(held(fund, "Farrowgate")) == 2
    assert fund.do(elect, form.id, Election(items=(1,), received=JUNE, accept_late=True)) == 1
    with fund.desk() as desk:
        log = acts_in(desk.db, desk.book.slug)
    assert [act.action for act in log] == ["parameters"] * 2 + ["issue", "issue", "elect", "retract", "elect"]
    assert ({act.reviewer for act in log}, log[-1].detail["late"]) == ({"second"}, True)


def test_a_form_is_issued_only_when_settled_and_as_it_was_seen(home):
    fund = ExampleFund(home, "Glenhaven", "Brightwater General")

    def order():
        return Issue(investor="Glenhaven", on=DAY, seen=fund.preview("Glenhaven").code)

    assert refusal(fund, issue, order()) == "not_ready"
    fund.do(entries.confirm_proposed)
    assert "Tollgate" in fund.preview("Glenhaven").obstacles[0]
    assert refusal(fund, issue, seen := order()) == "not_ready"
    fund.do(entries.approve_wording, "Brightwater General:1", "Transfers to Affiliates are allowed.")
    assert refusal(fund, issue, seen) == "conflict"
    form = fund.do(issue, order())
    fund.do(entries.rule, "Glenhaven", "Brightwater General:1", False, "Offered by mistake")
    assert refusal(fund, elect, form.id, FIRST) == "not_eligible"


@pytest.mark.parametrize("remove", [withdraw, delete])
def test_an_election_goes_with_its_source_and_outlives_its_mfn_clause(each_home, remove):
    fund = ExampleFund(each_home, "Farrowgate", "Castellane")
    fund.do(entries.approve_wording, "Castellane:2", None)
    fund.do(elect, fund.issue("Farrowgate").id, FIRST)
    remove(fund, fund.ids["Farrowgate"])
    assert ([it.category for it in held(fund, "Farrowgate")], forms(fund)[0].unfounded) == (["esg"], (1,))
    remove(fund, fund.ids["Castellane"])
    [form] = forms(fund)
    assert (held(fund, "Farrowgate"), form.lapsed, form.elected) == ([], 1, ())
    assert (form.effective, form.progress(JUNE)) == ({1: MAY}, "elected")
    assert "Elected with effect from 1 May 2026" in everything_in(
        confirmation_docx(form, load_catalogue(Kind.ISL))
    )
    fund.do(retract, form.id, 1)
    assert forms(fund)[0].effective == {}
    blanked = {withdraw: "yearly report", delete: "[deleted with its letter]"}[remove]
    assert [blanked in item.wording for item in form.form.items] == [True]
    if remove is delete:
        assert "yearly report" not in str([each_home.rows(table) for table in (acts, form_items)])


@pytest.mark.parametrize("remove", [withdraw, delete])
def test_a_replaced_clause_applies_again_once_the_amending_letter_is_gone(home, remove):
    fund = ExampleFund(home, "Halvard")
    amending = fund.add(
        samples.side_letter("Halvard Investment Authority", "Wrenfield Partners II, L.P."), restates=()
    )

    def fees(day):
        return [it for it in held(fund, "Halvard", day) if it.category == "fee_discount"]

    old, new = fees(MAY)
    with pytest.raises(NotFound, match="several clauses"):
        fund.do(clauses.amend, NewAmendment(investor="Halvard", clause="Halvard:1", on=MAY))
    change = NewAmendment(investor="Halvard", clause=str(old.id), on=MAY, replacement=str(new.id))
    fund.do(clauses.amend, change)
    assert (fees(DAY), fees(MAY)) == ([old], [new])
    assert refusal(fund, clauses.amend, change) == "not_held"
    remove(fund, amending)
    assert fees(MAY) == [old]


def test_nobody_transfers_more_than_it_has_at_any_time(each_home):
    fund = ExampleFund(each_home)

    def sale(seller, buyer, millions, on, **more):
        amount = Decimal(millions * 10**6)
        return NewTransfer(seller=seller, buyer=buyer, amount=amount, on=on, with_terms=False, **more)

    first = fund.do(commitments.transfer, sale("Inverlair", "Newcomer Ltd", 20, MAY, new_buyer=True))
    second = fund.do(commitments.transfer, sale("Newcomer", "Halvard", 20, JUNE))
    for wrong in (
        sale("Inverlair", "Halvard", 11, DAY),
        sale("Inverlair", "Inverlair", 1, MAY),
        sale("Inverlair", "Halvard", 0, MAY),
        sale("Inverlair", "Halvard", 1, date(2026, 1, 1)),
        sale("Inverlair", "newcomer limited", 1, MAY, new_buyer=True),
    ):
        assert refusal(fund, commitments.transfer, wrong) == "invalid_transfer"
    assert refusal(fund, undoing.undo, "transfer", first) == "invalid_transfer"
    fund.do(undoing.undo, "transfer", second)
    assert [row.id for row in each_home.rows(transfers) if not row.undone_at] == [first]


def test_wrong_entries_are_refused(home):
    fund = ExampleFund(home, "Farrowgate")
    for rate in (("usd", Decimal("0.9"), "eur"), ("EUR", Decimal("1.1"), "USD"), ("CHF", Decimal(1), "USD")):
        fund.do(commitments.set_rate, *rate)
    for code, *act in (
        ("invalid_rate", commitments.set_rate, "GBP", Decimal(1), "EUR"),
        ("invalid_rate", commitments.set_rate, "GBP", Decimal(0), "USD"),
        ("invalid_rate", commitments.set_rate, "USD", Decimal(2), "USD"),
        ("invalid_category", entries.confirm_parameters, "Farrowgate:1", Parameters(only=("fees",)), []),
        ("invalid_clause", entries.confirm_parameters, "Farrowgate:2", Parameters(), []),
        ("invalid_status", entries.confirm_statuses, "Farrowgate:2", ["rich"]),
        ("invalid_ruling", entries.rule, "Halvard", "Farrowgate:2", True, " "),
    ):
        assert refusal(fund, *act) == code
    with fund.desk() as desk:
        assert desk.book.on(MAY).rates == {"EUR": Decimal("1.1"), "CHF": 1}
        with pytest.raises(NotFound, match="several investors"):
            find_investor(desk.book, "Brightwater")


def test_the_list_of_forms_names_the_items_that_are_gone(home):
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    fund.do(entries.approve_wording, "Castellane:2", None)
    form = fund.issue("Farrowgate").model_copy(update={"gone": (3, 5), "lapsed": 2})
    assert noted(form) == "Items gone with their source: 3, 5."
