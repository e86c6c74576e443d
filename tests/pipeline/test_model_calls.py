import json
import subprocess
import sys
from datetime import timedelta

import pytest

from contract_assets.analysis.analyse import builtin_engine
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Question
from contract_assets.language.text import DocumentText
from contract_assets.ledger import counters, tables
from contract_assets.ledger.columns import now
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import model_calls
from contract_assets.settings import settings_from
from tests import model_server as scripted
from tests import samples
from tests.every import every
from tests.home import lines
from tests.model_server import MODEL, ModelServer, says

KEY = "sk-test-very-secret"
# No pattern takes this for the end of the term.
ODD_TERM = samples.spotless().replace(
    "и действует до 30 апреля 2026 года".encode(), "(расстаёмся 30 апреля 2026 года)".encode()
)


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


def tokens_counted(home):
    with home.ledger.reading() as db:
        counts = [count for count in counters.totals(db) if count.name == "model_tokens"]
    return {json.loads(count.labels)["kind"]: count.value for count in counts}


def end_date(asked):
    claim = asked.source("расстаёмся 30 апреля 2026", value="2026-04-30")
    return {**dict.fromkeys(asked.schema["properties"]), "end_date": claim}


def test_without_a_model_nothing_is_sent_whatever_else_is_set(home, server):
    home.set(OPENAI_BASE_URL=server.url, OPENAI_API_KEY=KEY)
    assert home.record(home.done(ODD_TERM, mode="full")).analysis.engine == "builtin"
    assert model_calls.check(home.services.settings) == "none is set: the built-in engine analyses"
    assert server.paths == []


def test_without_a_model_the_client_is_not_even_loaded():
    program = """if True:
        import sys, types
        from contract_assets.pipeline import model_calls, stages
        from contract_assets.settings import settings_from
        services = types.SimpleNamespace(settings=settings_from({"OPENAI_API_KEY": "key"}))
        model_calls.answer(services, types.SimpleNamespace(report_id=None), None, None)
        model_calls.fill_terms(services, None, None, None)
        model_calls.check(services.settings)
        model_calls.engine_from_settings(services.settings)
        print("openai" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_models_clauses_become_drafts_beside_the_playbooks_findings(home, server):
    home.set(**server.variables())
    record = home.record(home.done(samples.risky()))
    assert (record.status, record.analysis.engine, record.analysis.model) == ("done", "model", MODEL)
    assert len(record.drafts) == len(scripted.valid_answer(server.asked[0])["clauses"]) > 0
    assert every(span.matches(record.text) for draft in record.drafts for span in draft.spans)
    assert record.analysis.findings and record.analysis.coverage.covered
    assert server.asked[0].document["hints"]["total_amount"] == "750000.00"
    tokens = record.analysis.tokens
    assert tokens_counted(home) == {"prompt": tokens.prompt, "completion": tokens.completion}


def test_the_same_text_in_another_file_is_answered_from_the_ledger(home, server):
    home.set(**server.variables())
    first, second = (home.record(home.done(samples.risky() + tail)) for tail in (b"", b"\n"))
    assert (len(server.asked), second.analysis.tokens.cached_answers) == (1, 1)
    assert [draft.spans for draft in second.drafts] == [draft.spans for draft in first.drafts]


def test_a_letters_parties_as_the_model_quotes_them_are_matched_to_the_register(home, server):
    def with_names(asked):
        names = {"investor": asked.source(samples.INVESTOR), "fund": asked.source(samples.FUND)}
        return scripted.valid_answer(asked) | names

    home.set(**server.variables(), PRESCREEN_LLM_MODEL=MODEL)
    home.import_register(samples.REGISTER)
    server.queue(says(with_names))
    analysis = home.record(home.done(samples.side_letter())).analysis
    assert (analysis.investor.match, analysis.fund.match, len(server.asked)) == ("exact", "exact", 1)


@pytest.mark.parametrize(
    ("step", "status", "code"),
    [
        (scripted.server_error(), "queued", "model_server_error"),
        (scripted.quota_spent(), "queued", "model_quota_spent"),
        (scripted.refusal(), "failed", "model_refused"),
        (says("No."), "failed", "invalid_model_output"),
    ],
)
def test_a_fault_leaves_the_document_in_its_classs_state_with_no_drafts(home, server, step, status, code):
    home.set(**server.variables())
    server.script = step
    record = home.record(home.done(samples.risky()))
    assert (record.status, record.error.code, len(record.drafts)) == (status, code, 0)
    assert home.rows(tables.model_answers) == []
    assert bool(tokens_counted(home)) == (status == "failed")


def test_a_rate_limit_makes_the_document_wait_as_long_as_the_server_asks(home, server):
    home.set(**server.variables())
    server.queue(scripted.rate_limited(retry_after=900))
    document = home.document(home.done(samples.risky()))
    assert timedelta(seconds=600) < document.not_before - now() <= timedelta(seconds=900)


def test_documents_share_one_client_within_the_bound_on_concurrency(home, server):
    home.set(**server.variables(), CONTRACTS_LLM_CONCURRENCY=2)
    server.script, opened = says(delay=0.5), model_calls._server.cache_info().misses
    home.run(*[home.add(samples.risky(number)) for number in range(5)])
    assert (len(home.ids("done")), server.most_at_once) == (5, 2)
    assert model_calls._server.cache_info().misses == opened + 1


def test_the_fill_marks_its_field_and_the_document_is_routed_anew(home, server):
    home.set(OPENAI_BASE_URL=server.url, PRESCREEN_LLM_MODEL="small", PRESCREEN_AUTO_APPROVE="true")
    home.set(PRESCREEN_CONFIDENCE_THRESHOLD=1)
    server.queue(says(end_date))
    record = home.record(home.done(ODD_TERM))
    result = record.prescreen
    assert (str(result.end_date), result.from_model, result.confidence_score) == (
        "2026-04-30",
        ("end_date",),
        1,
    )
    assert result.evidence["end_date"][0].matches(record.text)
    assert (record.status, result.reasons) == ("manual_review", ("The end date was filled in by a model",))
    assert [asked.body["model"] for asked in server.asked] == ["small"]
    assert tokens_counted(home)["prompt"] >= server.asked[0].tokens


@pytest.mark.parametrize(
    ("data", "approves"), [(samples.harmless(), False), (ODD_TERM, True)], ids=["whole", "approved"]
)
def test_the_fill_is_not_asked_when_the_patterns_are_enough(home, server, data, approves):
    home.set(OPENAI_BASE_URL=server.url, PRESCREEN_LLM_MODEL=MODEL, PRESCREEN_AUTO_APPROVE=approves)
    assert bool(home.record(home.done(data)).prescreen.routing.grounds) is approves
    assert server.paths == []


def test_an_unusable_fill_leaves_the_patterns_result_and_says_so(home, server):
    home.set(OPENAI_BASE_URL=server.url, PRESCREEN_LLM_MODEL=MODEL)
    server.script = says({})
    record = home.record(home.done(ODD_TERM))
    assert (record.status, record.prescreen.from_model) == ("manual_review", ())
    assert "invalid_model_output" in record.prescreen.reasons[-1]


def test_the_fill_waits_for_a_mended_key(home, server):
    home.set(OPENAI_BASE_URL=server.url, PRESCREEN_LLM_MODEL=MODEL)
    server.key = KEY
    record = home.record(home.done(ODD_TERM))
    assert (record.status, record.error.code) == ("queued", "model_key_refused")


def test_the_check_tries_each_model_and_says_where_documents_go():
    with ModelServer(key=KEY, context_tokens=16_000) as server:
        variables = server.variables() | {"PRESCREEN_LLM_MODEL": "small"}
        said = model_calls.check(settings_from(variables))
        assert [asked.body["model"] for asked in server.asked] == [MODEL, "small"]
        assert f"scripted at {server.url[7:-3]} analyses, in a context of 16000 tokens; small at" in said
        with pytest.raises(Failure, match="model_key_refused"):
            model_calls.check(settings_from(variables | {"OPENAI_API_KEY": "wrong"}))


def test_the_check_finds_a_broken_prompt_of_any_kind(server, tmp_path):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "msl.md").write_text("No version.")
    with pytest.raises(Failure, match=r"msl\.md"):
        model_calls.check(settings_from(server.variables() | {"CONTRACTS_RULES_FOLDER": str(tmp_path)}))


def test_a_benchmark_gets_the_engine_that_the_environment_chooses(home, server):
    assert model_calls.engine_from_settings() is builtin_engine
    home.set(**server.variables())
    question = Question(
        DocumentText.of_lines("1. The Buyer shall pay."), Kind.CONTRACT, load_catalogue(Kind.CONTRACT), None
    )
    assert model_calls.engine_from_settings()(question).engine == "model"


@pytest.mark.integration
def test_screen_waits_out_a_wrong_key_then_gets_through_passing_faults(home, server):
    server.key, path = KEY, home.file("Поставка.txt", samples.risky())
    home.set(**server.variables(), CONTRACTS_LOG_LEVEL="DEBUG")
    refused = home.command("screen", path, "--json", OPENAI_API_KEY=f"{KEY}-wrong")
    (record,) = lines(refused.stdout)
    assert (refused.returncode, record["status"], record["error"]["class"]) == (1, "queued", "environment")

    server.queue(scripted.rate_limited(retry_after=0), scripted.hang_up(), says("Here you are!"))
    done = home.command("screen", path, "--json")
    assert done.returncode == 0, done.stderr
    (record,) = lines(done.stdout)
    assert (record["status"], record["analysis"]["engine"]) == ("done", "model")
    assert [asked.is_probe for asked in server.asked] == [False, True, False, False, True, True, False]
    assert KEY not in refused.stdout + refused.stderr + done.stdout + done.stderr
    assert "фанеру" not in refused.stderr + done.stderr
