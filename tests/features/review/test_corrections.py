import pytest

from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.protocols import Verdict
from contract_assets.features.review.acts import term_edits
from contract_assets.ledger import tables
from contract_assets.ledger.decisions import ReviewRefused
from tests import samples
from tests.features.negotiation.contracts import HARSH
from tests.features.review.test_edits import confirm, correct, do, found


def restore(home, key, field):
    do(home, key, term_edits.restore, field, home.services.settings)


def findings(home, key):
    with home.ledger.reading() as db:
        listed = protocols.findings_of(db, home.document(key))
    raised = [entry for entry in listed if entry.still_raised]
    assert [each.finding.message for each in raised] == [
        f.message for f in home.record(key).analysis.findings
    ]
    return {entry.finding.rule: entry for entry in raised}


def test_findings_follow_each_correction_at_once_and_a_verdict_survives(each_home):
    home, key = each_home, each_home.done(HARSH)
    correct(home, key, "our_side", "party_b")
    do(home, key, acts.decide, ["high_penalty_rate"], Verdict.ACCEPTED)
    correct(home, key, "total_amount", "2000000")
    assert "100 000" in " ".join(findings(home, key)["high_penalty_rate"].finding.message.split())

    correct(home, key, "roles", "swap")
    assert [party.role for party in home.record(key).terms.parties] == ["Покупатель", "Поставщик"]
    assert "high_penalty_rate" not in findings(home, key)
    assert found(home, severity="high") == []
    shown = home.record(key)
    home.run(key, redo=True)
    assert home.record(key).analysis.findings == shown.analysis.findings

    restore(home, key, "roles")
    assert findings(home, key)["high_penalty_rate"].verdict is Verdict.ACCEPTED
    assert home.record(key).status == "done"
    facts = [(row.key, row.content is not None) for row in home.rows(tables.term_corrections)]
    assert facts == [("our_side", True), ("total_amount", True), ("roles", True), ("roles", False)]

    confirm(home, key)
    correct(home, key, "our_side", "Поставщик")
    assert "high_penalty_rate" not in findings(home, key)
    restore(home, key, "our_side")
    assert home.record(key).our_side is None


def test_what_cannot_be_is_refused_and_leaves_no_fact(home):
    key = home.done(samples.harmless())
    for field, value, said in (
        ("end_date", "01.01.2026", "before it starts on 2026-02-03"),
        ("start_date", "01.05.2026", "would end on 2026-04-30"),
        ("currency", "XYZ", "currency"),
        ("total_amount", "-5", "amount"),
        ("our_side", "ООО «Чужие»", r"Чистое окно» \(Исполнитель\)"),
        ("kind", "memo", "contract, isl, msl"),
        ("kind", "", "contract, isl, msl"),
        ("roles", "Заказчик", "a different role for each"),
        ("roles", "Заказчик, Заказчик", "a different role for each"),
        ("roles", "Заказчик, Арендатор", "calls nobody"),
    ):
        with pytest.raises(ReviewRefused, match=said):
            correct(home, key, field, value)
    assert home.rows(tables.term_corrections) == []


def test_a_corrected_kind_is_analysed_as_such_and_outlives_a_rerun(home):
    key = home.done(samples.side_letter())
    correct(home, key, "kind", "contract")
    home.run(key, redo=True)
    assert (home.record(key).kind, home.record(key).analysis.investor) == ("contract", None)
    restore(home, key, "kind")
    home.run(key)
    assert home.record(key).analysis.investor.name == samples.INVESTOR


def test_parties_that_change_places_keep_their_roles_and_numbers(home):
    key = home.done(samples.spotless())
    first, second = home.record(key).terms.parties
    correct(home, key, "party_a", second.name)
    correct(home, key, "party_b", first.name)
    assert home.record(key).terms.parties == (second, first)
