from tests import samples
from tests.web.test_api import client_of


def test_only_drafts_that_a_person_decided_stay_decided(home):
    key, client = home.done(samples.risky()), client_of(home)
    accepted, reopened, left_out, *unseen = (draft.id for draft in home.record(key).drafts)
    for draft, state in ((accepted, "accepted"), (reopened, "accepted"), (reopened, "pending")):
        assert client.patch(f"/documents/{key}/drafts/{draft}", json={"state": state}).status_code == 200
    client.post(f"/documents/{key}/confirm", json={"rejected_drafts": [left_out]})
    client.post(f"/documents/{key}/withdraw", json={"reason": "Too soon"})
    states = {draft.id: draft.state for draft in home.record(key).drafts}
    assert states == {accepted: "accepted", left_out: "rejected"} | dict.fromkeys(
        [reopened, *unseen], "pending"
    )


def test_a_withdrawn_approval_waits_for_a_person(home):
    home.set(PRESCREEN_AUTO_APPROVE=True)
    key, client = home.done(samples.spotless()), client_of(home)
    assert home.document(key).routing == "auto_approve"
    client.post(f"/documents/{key}/confirm")
    client.post(f"/documents/{key}/withdraw", json={"reason": "The price is wrong"})
    home.done(samples.spotless())
    record = home.record(key)
    assert (record.status, record.terms.routing_decision) == ("manual_review", "manual_review")
    assert [reason.code for reason in record.terms.reasons] == ["ledger.decision_withdrawn"]
