import subprocess

import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from contract_assets.features.deletion.acts import deletion
from contract_assets.web.app import create_app
from tests import samples
from tests.programs import program


def client_of(home):
    return TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")


def upload(client, data, name="Поставка.txt", path="/documents", **query):
    return client.post(path, files={"file": (name, data)}, params=query)


@pytest.mark.parametrize("size", [2**20 + 1, 3 * 2**20])
@pytest.mark.parametrize("declared", [True, False])
def test_an_upload_past_the_limit_is_refused(home, size, declared):
    home.set(CONTRACTS_MAX_FILE_MB=1)
    body = (
        b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n%b\r\n--x--\r\n'
        % bytes(size)
    )
    headers = {"content-type": "multipart/form-data; boundary=x"}
    answer = client_of(home).post("/documents", content=body if declared else iter([body]), headers=headers)
    assert (answer.status_code, answer.json()["error"]["code"], home.ids()) == (413, "too_large", [])


@pytest.mark.parametrize(
    ("method", "path", "headers", "status", "code"),
    [
        ("GET", "/documents/nothing", {}, 404, "not_found"),
        ("GET", "/documents?status=lost", {}, 422, "invalid_request"),
        ("POST", "/documents", {}, 422, "invalid_request"),
        ("GET", "/documents", {"host": "rebound.example:8000"}, 403, "wrong_host"),
        ("POST", "/documents", {"origin": "http://127.0.0.1:9999"}, 403, "wrong_origin"),
        ("POST", "/documents", {"origin": "null"}, 403, "wrong_origin"),
    ],
)
def test_errors_have_stable_codes(home, method, path, headers, status, code):
    answer = client_of(home).request(method, path, headers=headers)
    assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)


def test_health_and_description(home):
    client = client_of(home)
    assert client.get("/healthz").json() == {"status": "ok"}
    assert "/documents/{document_id}/confirm" in client.get("/openapi.json").json()["paths"]


def samples_of(home):
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in text_string_to_metric_families(client_of(home).get("/metrics").text)
        for sample in family.samples
    }


def test_metrics_outlive_a_restart_and_a_deletion(each_home):
    keys = [
        each_home.done(data)
        for data in (samples.risky(1), samples.risky(2), samples.harmless(), samples.SOUND)
    ]
    each_home.add(samples.risky(3))
    with each_home.ledger.writing() as db:
        deletion.delete(db, keys[0], force=False)
    each_home.close()
    found = samples_of(each_home)
    expected = {
        ("prescreen_requests_total", "cli"): 3,
        ("prescreen_routing_decisions_total", "supply", "deep_analysis"): 2,
        ("prescreen_duration_seconds_count", "manual_review"): 1,
        ("prescreen_confidence_distribution_bucket", "0.9"): 0,
        ("prescreen_confidence_distribution_bucket", "+Inf"): 3,
        ("prescreen_errors_total", "unsupported"): 1,
        ("prescreen_dlq_messages_total",): 0,
        ("extraction_duration_seconds_count", "txt", "success"): 3,
        ("extraction_duration_seconds_count", "unknown", "unsupported"): 1,
        ("contracts_documents", "queued"): 1,
    }
    assert {name: found.get(name) for name in expected} == expected
    assert found["contracts_queue_age_seconds",] > 0


@pytest.mark.integration
def test_promtool_accepts_the_metrics(home):
    home.run(home.add(samples.risky()), home.add(samples.SOUND))
    text = client_of(home).get("/metrics").text
    checked = subprocess.run(
        [program("promtool"), "check", "metrics"], input=text, text=True, capture_output=True
    )
    assert (checked.returncode, checked.stderr) == (0, "")
