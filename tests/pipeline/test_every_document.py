import pytest

from contract_assets.features.review.acts import draft_edits, review, term_edits
from contract_assets.ledger import tables
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.states import DraftState
from tests import samples
from tests.model_server import ModelServer
from tests.web.test_api import client_of

INVOICE = """СЧЁТ НА ОПЛАТУ № 8 от 4 мая 2026 г.
1. Оплата производится в течение 5 дней на расчётный счёт поставщика.
2. Товар поставляется после оплаты, самовывозом со склада поставщика.
""".encode()


@pytest.fixture
def server(home):
    with ModelServer() as running:
        home.set(**running.variables())
        yield running


def test_a_document_in_manual_review_is_analysed_without_the_model_until_it_is_sent(home, server):
    key = home.done(samples.harmless())
    home.run(key, redo=True)
    record = home.record(key)
    assert (record.status, record.analysis.engine, server.paths) == ("manual_review", "builtin", [])
    assert record.drafts and record.analysis.findings
    client = client_of(home)
    assert "Send to the model" in client.get(f"/app/documents/{key}").text
    for _ in range(2):
        client.post(f"/documents/{key}/analyse")
        home.run(key)
    assert (home.record(key).status, home.record(key).analysis.engine) == ("done", "model")
    assert (len(server.asked), len(home.rows(tables.decisions))) == (1, 1)
    assert "Send to the model" not in client.get(f"/app/documents/{key}").text


def test_a_correction_that_routes_to_deep_analysis_brings_the_model(home, server):
    key = home.done(samples.harmless())
    with home.ledger.writing() as db:
        term_edits.correct(db, Act(key, "counsel"), "has_penalty_clause", "да", home.services.settings)
    home.run(key)
    assert home.record(key).analysis.engine == "model"


def test_a_rerun_without_the_model_keeps_its_analysis(home, server):
    before = home.record(key := home.done(samples.risky()))
    home.set(CONTRACTS_LLM_MODEL="")
    home.run(key, redo=True)
    after = home.record(key)
    assert (after.analysis.engine, after.analysis.findings) == ("model", before.analysis.findings)
    assert after.drafts == before.drafts


@pytest.mark.parametrize(("mode", "is_analysed"), [("auto", True), ("fast", False)])
def test_a_stored_document_without_an_analysis_gets_one_when_it_comes_again(home, mode, is_analysed):
    key = home.done(samples.harmless(), mode="fast")
    home.execute(tables.documents.update().values(mode="auto"))  # As the first release left it.
    home.done(samples.harmless(), mode=mode)
    assert (home.record(key).status, bool(home.record(key).drafts)) == ("manual_review", is_analysed)


@pytest.mark.parametrize("accepted", [0, 1])
def test_confirming_an_invoice_makes_live_only_what_a_person_accepted(home, accepted):
    record = home.record(key := home.done(INVOICE))
    clauses = [draft for draft in record.drafts if draft.category != "boilerplate"]
    assert (record.prescreen.document_form, bool(clauses)) == ("invoice", True)
    with home.ledger.writing() as db:
        for draft in clauses[:accepted]:
            draft_edits.decide(db, Act(key, "counsel"), draft.id, DraftState.ACCEPTED)
        assert review.confirm(db, key, review.Confirmation(reviewer="counsel")).clauses == accepted
