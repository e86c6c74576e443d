import json
import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from contract_assets.analysis.model.server import Request, Server
from contract_assets.analysis.model.tokens import looks_like_a_limit
from contract_assets.messages import in_language
from contract_assets.messages.failures import Failure
from tests import model_server as scripted
from tests.analysis.model.builders import (
    CONTRACT,
    Cache,
    analysed,
    answers,
    clause,
    drafted,
    long_contract,
    reader_of,
    source,
)
from tests.certificates import self_signed
from tests.model_server import ModelServer, Response, completes, error, says

KEY = "sk-test-very-secret"
ECHO = f"{KEY} {CONTRACT}"

FAULTS = {
    "rate limit": (error(429, ECHO), "environment", "model_rate_limited"),
    "500": (error(500, ECHO), "transient", "model_server_error"),
    "a gateway's page": (Response(b"<html>Bad Gateway</html>", 502), "transient", "model_server_error"),
    "408": (error(408, ECHO), "transient", "model_server_error"),
    "an error under 200": (error(200, ECHO, code=502), "transient", "model_server_error"),
    "a body that is no JSON": (Response(ECHO.encode()), "transient", "model_bad_response"),
    "no body": (Response(b""), "transient", "model_bad_response"),
    "no choices": (Response({"choices": []}), "transient", "model_bad_response"),
    "an endless body": (Response(b" " * (17 * 2**20)), "transient", "model_bad_response"),
    "a dropped connection": (scripted.hang_up(), "transient", "model_connection_lost"),
    "quota as type": (error(429, ECHO, type="insufficient_quota"), "environment", "model_quota_spent"),
    "quota as code": (error(429, ECHO, code="insufficient_quota"), "environment", "model_quota_spent"),
    "quota under 200": (error(200, ECHO, code="insufficient_quota"), "environment", "model_quota_spent"),
    "payment required": (error(402, ECHO), "environment", "model_quota_spent"),
    "bad key": (error(401, ECHO), "environment", "model_key_refused"),
    "no permission": (error(403, ECHO), "environment", "model_key_refused"),
    "unknown model": (error(404, ECHO, code="model_not_found"), "environment", "model_unknown"),
    "unknown model under 400": (error(400, "Invalid model name."), "environment", "model_unknown"),
    "no schemas here": (error(400, ECHO, param="response_format"), "environment", "model_request_rejected"),
    "a web page": (Response(b"\n<!DOCTYPE html><p>Chat</p>"), "environment", "model_bad_url"),
    "refusal": (says(None, refusal=ECHO), "permanent", "model_refused"),
    "refusal as a part": (
        completes(content=[{"type": "refusal", "refusal": ECHO}]),
        "permanent",
        "model_refused",
    ),
    "filtered answer": (says("", finish_reason="content_filter"), "permanent", "model_refused"),
    "filtered prompt": (error(400, ECHO, code="content_filter"), "permanent", "model_refused"),
}

LIMITED, UNAVAILABLE = ("environment", "model_rate_limited"), ("environment", "model_unavailable")
BROKE, REFUSED = ("transient", "model_server_error"), ("permanent", "model_refused")
REJECTED = ("environment", "model_request_rejected")
THROTTLED = "Too many tokens, please wait before trying again."
MODERATION = {"reasons": ["violence"], "flagged_input": ECHO}
FAULTS |= {
    "llama.cpp loads": (scripted.loading(), *UNAVAILABLE),
    "Ollama is busy": (error(503, "server busy, please try again", type="api_error"), *UNAVAILABLE),
    "Ollama's runner died": (error(500, "llama runner process has terminated"), *BROKE),
    "LM Studio unloaded": (Response({"error": "Model is unloaded."}, 400), *UNAVAILABLE),
    "LM Studio has no model": (error(404, "No models loaded.", param="model"), *UNAVAILABLE),
    "LM Studio crashed": (Response({"error": "The model has crashed. (Exit code: 6)"}, 400), *BROKE),
    "LM Studio without /v1": (
        Response({"error": "Unexpected endpoint or method."}),
        "environment",
        "model_unknown",
    ),
    "vLLM aborts": (says(finish_reason="abort"), *BROKE),
    "Bedrock throttles": (error(429, THROTTLED), *LIMITED),
    "a 429 with bare words": (Response(b"Too many tokens", 429), *LIMITED),
    "a Bedrock gateway's 400": (Response({"detail": f"(ThrottlingException) {THROTTLED}"}, 400), *LIMITED),
    "a Bedrock gateway's 500": (Response({"detail": THROTTLED}, 500), *LIMITED),
    "Azure's token rate": (error(429, "Requests have exceeded token rate limit.", code="429"), *LIMITED),
    "Groq's token rate": (error(429, "Limit 6000, Used 5900", type="tokens"), *LIMITED),
    "Groq's capacity": (error(498, ECHO, code="capacity_exceeded"), *UNAVAILABLE),
    "overloaded": (error(529, ECHO, type="overloaded_error"), *UNAVAILABLE),
    "OpenRouter flags": (error(403, "Your input was flagged.", code=403, metadata=MODERATION), *REFUSED),
    "OpenRouter's filter": (error(403, metadata={"error_type": "content_policy_violation"}), *REFUSED),
    "flagged under 200": (error(200, "The model requires moderation.", code=403), *REFUSED),
    "a rate limit under 200": (error(200, THROTTLED, code="429"), *LIMITED),
    "a 503 under 200": (error(200, ECHO, code=503), *UNAVAILABLE),
    "a 400 under 200": (error(200, "Provider returned error", code=400), *BROKE),
    "bare words under 200": (Response({"error": ECHO}), *BROKE),
    "finish_reason error": (says(finish_reason="error"), *BROKE),
    "an error in a choice": (Response({"choices": [{"error": {"code": 502, "message": ECHO}}]}), *BROKE),
    "a choice with no message": (Response({"choices": [{}]}), "transient", "model_bad_response"),
    "an echo of the document": (
        Response({"detail": [{"input": "Only store. " + THROTTLED}]}, 422),
        *REJECTED,
    ),
    "another parameter": (error(400, "Unsupported at this temperature.", param="response_format"), *REJECTED),
}

REFUSED_PARAMETERS = {
    "OpenAI": ("temperature", error(400, param="temperature")),
    "Azure": ("store", error(400, "Unrecognized request argument supplied: store", param=None)),
    "a value": ("temperature", error(400, "Unsupported value: 'temperature' does not support 0.")),
    "a range": ("temperature", error(400, "temperature should be greater than 0")),
    "TGI": ("temperature", Response({"error": "`temperature` has to be strictly positive"}, 422)),
    "a path as param": ("temperature", error(400, "Out of range.", param="body.temperature")),
    "a vague param": ("temperature", error(400, "Temperature is too low.", param="request")),
    "a key": ("temperature", Response({"errors": {"temperature": ["Too low."]}}, 400)),
    "Groq": ("store", error(400, "property 'store' is unsupported")),
    "Gemini": ("store", Response([{"error": {"message": 'Unknown name "store": Cannot find field.'}}], 400)),
    "vLLM": ("store", Response({"detail": [{"type": "extra_forbidden", "loc": ["body", "store"]}]}, 422)),
    "LiteLLM": ("store", error(400, "store: Extra inputs are not permitted", param="None")),
    "a bare detail": ("temperature", Response({"detail": "Unsupported parameter: temperature"}, 400)),
    "OpenRouter": ("temperature", error(200, code=400, metadata={"raw": "`temperature` is deprecated"})),
}
NOTHING_FOUND = '{"clauses": [], "risks": []}'

INVALID = {
    "null": says(None),
    "empty": says(" \n"),
    "prose": says(ECHO),
    "a list": says([]),
    "another object": says({ECHO: 1}),
    "a category of its own": answers(clause(ECHO, source("уплачивает пеню", 5))),
    "ids that are no numbers": answers(clause("penalty", source("уплачивает пеню", ECHO))),
    "no parts": completes(content=[]),
    "parts without text": completes(content=[{"type": "image_url"}, {"type": ["text"]}, {"text": 1}, None]),
    "thoughts alone": completes(content="", reasoning_content=ECHO),
    "nothing after the thoughts": says(f"{NOTHING_FOUND}</think>"),
    "Groq's own check": error(400, code="json_validate_failed", failed_generation=ECHO),
    "half a character": says('{"clauses": "\ud83d"}'),
}


def failure_of(server, **options):
    with pytest.raises(Failure) as caught:
        analysed(server, **options)
    assert KEY not in str(caught.value)
    assert "Ромашка" not in str(caught.value)
    assert in_language(caught.value.message, "ru") != caught.value.message
    return caught.value


@pytest.mark.parametrize(("step", "failure_class", "code"), FAULTS.values(), ids=FAULTS)
def test_a_fault_has_its_class_and_is_neither_retried_nor_cached(server, step, failure_class, code):
    server.key, cache = KEY, Cache()
    server.queue(step)
    failure = failure_of(server, cache=cache)
    assert (failure.failure_class, failure.code, len(server.asked), cache) == (failure_class, code, 1, {})


@pytest.mark.parametrize("step", INVALID.values(), ids=INVALID)
def test_invalid_output_gets_one_repair_and_then_fails(server, step):
    cache = Cache()
    server.queue(step, step)
    failure = failure_of(server, cache=cache)
    assert (failure.failure_class, failure.code) == ("permanent", "invalid_model_output")
    assert (len(server.asked), cache) == (2, {})


def test_a_repair_names_the_fault_and_its_answer_serves_the_first_request_next_time(server):
    cache = Cache()
    server.queue(INVALID["a category of its own"])
    repaired = analysed(server, cache=cache)
    assert "clauses.0.category: not an id of the catalogue" in server.asked[1].instructions
    assert repaired.tokens.prompt >= sum(asked.tokens for asked in server.asked)
    assert analysed(server, cache=cache).clauses == repaired.clauses != ()
    assert len(server.asked) == 2


@pytest.mark.parametrize(
    "wrapping",
    [
        "```json\n{}\n```",
        "<think>Hm, {{}}.</think>\n{}",
        "Hm, {{}}.\n</think>\n\n{}",
        "</think>```json\n{}\n```",
        "It says </think> here.</think>{}",
    ],
)
def test_a_fence_or_thoughts_around_the_answer_need_no_repair(server, wrapping):
    server.queue(says(wrapping.format('{"clauses": [], "risks": []}')))
    assert (analysed(server).clauses, len(server.asked)) == ((), 1)


@pytest.mark.parametrize("thoughts", ["", "Hm.</think>"])
def test_a_closing_tag_that_the_answer_quotes_is_kept(server, thoughts):
    words = "1. The Buyer shall pay </think> a penalty."
    answer = {"clauses": [clause("penalty", source(words, 1))], "risks": []}
    server.queue(says(thoughts + json.dumps(answer)))
    assert (drafted(analysed(server, words)), len(server.asked)) == ([words], 1)


@pytest.mark.parametrize(
    "message",
    [
        {"content": "", "reasoning_content": NOTHING_FOUND},
        {"content": None, "reasoning_content": NOTHING_FOUND},
        {"content": "\n", "reasoning": NOTHING_FOUND},
        {"content": NOTHING_FOUND, "reasoning_content": "Hm.", "reasoning": {"effort": "low"}},
    ],
)
def test_the_answer_is_taken_from_the_reasoning_only_when_the_content_is_empty(server, message):
    server.queue(completes(**message))
    assert (analysed(server).clauses, len(server.asked)) == ((), 1)


def text_part(text):
    return {"type": "text", "text": text}


@pytest.mark.parametrize(
    "parts",
    [
        [text_part(NOTHING_FOUND)],
        [text_part(NOTHING_FOUND[:9]), text_part(NOTHING_FOUND[9:])],
        [{"type": "thinking", "thinking": "Hm."}, text_part(NOTHING_FOUND)],
        [{"type": "thinking", "thinking": [text_part("Hm.")]}, text_part(NOTHING_FOUND)],
        [{"type": "reasoning", "text": "Hm."}, {"type": "output_text", "text": NOTHING_FOUND}],
        [{"type": "thinking", "thinking": [text_part(NOTHING_FOUND)]}],
        [NOTHING_FOUND],
    ],
)
def test_content_may_be_a_list_of_parts(server, parts):
    server.queue(completes(content=parts))
    assert (analysed(server).clauses, len(server.asked)) == ((), 1)


def test_the_cause_of_an_invalid_answer_shows_in_russian(server):
    server.script = INVALID["a category of its own"]
    assert "clauses.0.category: такой категории нет" in in_language(failure_of(server).message, "ru")


@pytest.mark.parametrize(
    "refusal",
    [
        error(429, "Request too large for the model on tokens per min", code="rate_limit_exceeded"),
        error(413, "Request too large on tokens per minute", code="rate_limit_exceeded"),
        error(400, "Too many input tokens."),
        error(400, "The input token count (9000) exceeds the maximum."),
    ],
)
def test_a_request_that_no_wait_would_let_through_is_halved(server, refusal):
    server.queue(refusal)
    assert analysed(server).clauses
    whole, *parts = (len(asked.paragraphs) for asked in server.asked)
    assert (len(parts), sum(parts)) == (2, whole)


def test_an_answer_from_the_cache_keeps_the_warning_that_the_text_may_have_been_cut(server):
    cache = Cache()
    server.queue(says(prompt_tokens=0))
    first, second = analysed(server, cache=cache), analysed(server, cache=cache)
    assert (second.warnings, len(server.asked)) == (first.warnings, 1)
    assert "no token counts" in second.warnings[0]


def test_a_small_silent_cut_at_an_odd_size_loses_no_paragraph(server):
    text = long_contract(40)
    whole = drafted(analysed(server, text))
    server.script = scripted.truncating_at(limit := max(asked.tokens for asked in server.asked) - 300)
    assert not looks_like_a_limit(limit)
    assert drafted(analysed(server, text)) == whole != []


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "17"}, 17),
        ({"Retry-After": "1", "Retry-After-Ms": "250"}, 0.25),
        ({"Retry-After": "Mon, 01 Jan 2001 00:00:00 GMT"}, 0),
        ({"Retry-After": "soon"}, None),
        ({"Retry-After": "-5"}, None),
        ({}, None),
    ],
)
def test_retry_after_is_passed_on(server, headers, seconds):
    server.queue(error(429, headers=headers))
    assert failure_of(server).retry_after == seconds


def test_retry_after_may_be_a_date(server):
    moment = format_datetime(datetime.now(UTC) + timedelta(minutes=10), usegmt=True)
    server.queue(error(503, headers={"Retry-After": moment}))
    assert 500 < failure_of(server).retry_after <= 600


@pytest.mark.parametrize("delivery", [{"delay": 30}, {"trickle": 30}, {"trickle": 0.02}], ids=str)
def test_a_server_that_is_silent_or_trickles_times_out(server, delivery):
    server.queue(says(**delivery))
    failure = failure_of(server, seconds=0.3)
    assert (failure.failure_class, failure.code) == ("transient", "model_timeout")


def test_a_refused_connection_is_an_outage_and_shows_no_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}"
        absent = type("Absent", (), {"url": f"http://me:{KEY}@{place}/v1", "key": None})
        failure = failure_of(absent)
    assert (failure.failure_class, failure.code) == ("environment", "model_unreachable")
    assert place in failure.message


def test_a_document_follows_no_redirect_and_takes_no_proxy_to_a_local_server(server, monkeypatch):
    with ModelServer() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        server.queue(Response(status=307, headers={"Location": f"{elsewhere.url}/chat/completions"}))
        assert failure_of(server).code == "model_bad_url"
    assert (len(server.asked), elsewhere.paths) == (1, [])


def test_a_document_in_plain_http_never_goes_through_a_proxy(server, monkeypatch):
    server.url = server.url.replace("127.0.0.1", "127.1")  # The same address, but not known as loopback.
    with ModelServer() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert analysed(server).clauses
    assert proxy.paths == []


@pytest.mark.integration
def test_a_local_servers_certificate_is_trusted_only_once_its_authority_is_named(tmp_path, monkeypatch):
    with ModelServer(certificate=(files := self_signed(tmp_path))) as server:
        assert (failure_of(server).code, server.paths) == ("model_bad_certificate", [])
        monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
        assert analysed(server).clauses


def test_the_client_takes_no_address_key_or_header_from_the_environment(server, monkeypatch):
    with ModelServer() as elsewhere:
        for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "AZURE_OPENAI_ENDPOINT"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Upstream: ambient\nAuthorization: Bearer ambient")
        assert analysed(server).clauses
        with pytest.raises(Failure, match="model_not_configured"):
            Server(None, KEY, 1)
    assert elsewhere.paths == []
    assert "ambient" not in str(server.asked[0].headers)


@pytest.mark.parametrize(
    ("url", "key", "code"),
    [
        ("", KEY, "model_not_configured"),
        (None, None, "model_not_configured"),
        ("127.0.0.1:8080/v1", None, "model_bad_url"),
        ("http://127.0.0.1:port/v1", None, "model_bad_url"),
        ("http://127.0.0.1:1/v1 # ours", None, "model_bad_url"),
        ("http://127.0.0.1:1/v1", "ключ", "model_key_refused"),
    ],
)
def test_a_wrong_setting_fails_before_there_is_a_client(url, key, code):
    with pytest.raises(Failure) as caught:
        Server(url, key, 1)
    assert (caught.value.failure_class, caught.value.code) == ("environment", code)


@pytest.mark.parametrize("ending", ["/", "/chat/completions"])
def test_an_address_works_as_people_paste_it(server, ending):
    server.url += ending
    assert analysed(server).clauses


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_an_address_keeps_its_query(server, ending):
    query = "?api-version=2024-10-21&team=a%2Fb"
    server.url, server.key = server.url + ending + query, KEY
    assert analysed(server).clauses
    assert server.paths == [f"/v1/models{query}", f"/v1/chat/completions{query}"]
    assert server.asked[0].headers["api-key"] == KEY


@pytest.mark.parametrize(("name", "refusal"), REFUSED_PARAMETERS.values(), ids=REFUSED_PARAMETERS)
def test_a_refused_parameter_is_left_out_from_then_on(server, name, refusal):
    server.script = lambda asked: refusal if name in asked.body else None
    client, request = reader_of(server).server, Request("m", "", '{"paragraphs": []}', {"properties": {}})
    assert [client.complete(request).text for _ in range(2)] == ["{}", "{}"]
    both = {"store", "temperature"}
    assert [both & set(asked.body) for asked in server.asked] == [both, both - {name}, both - {name}]


def test_a_parameter_is_sent_again_if_leaving_it_out_did_not_help(server):
    client, request = reader_of(server).server, Request("m", "", '{"paragraphs": []}', {"properties": {}})
    server.queue(*[error(400, "Unsupported: store, temperature and response_format")] * 3)
    with pytest.raises(Failure, match="model_request_rejected"):
        client.complete(request)
    client.complete(request)
    assert [asked.body.get("store") for asked in server.asked] == [False, False, None, False]


@pytest.mark.parametrize(
    ("setting", "listing", "context"),
    [
        (5000, {"data": [{"id": "scripted", "meta": {"n_ctx": 7000}}]}, 5000),
        (None, {"data": [{"id": "an alias", "meta": {"n_ctx": 7000, "n_ctx_train": 99_000}}]}, 7000),
        (None, {"data": [{"id": "b", "max_model_len": 9}, {"id": "scripted", "max_model_len": 6000}]}, 6000),
        (None, {"data": [{"id": "scripted", "meta": {"n_ctx_train": 99_000}}]}, 8192),
        (None, {"data": [{"id": "scripted", "context_length": "large"}]}, 8192),
        (None, ["scripted"], 8192),
        (None, b"Not found", 8192),
    ],
)
def test_the_context_is_the_setting_else_the_servers_word_else_the_default(server, setting, listing, context):
    server.listing = Response(listing)
    assert reader_of(server, context_tokens=setting).context() == context
