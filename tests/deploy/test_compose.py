import base64
import json
import re

import boto3
import httpx
import pytest

from contract_assets.settings import settings_from
from tests import samples
from tests.deploy.compose import SECRETS, Stack, resolve, services_of
from tests.programs import ROOT
from tests.servers import wait_for
from tests.serving import Running

pytestmark = pytest.mark.integration
RUSTFS = "docker-compose.rustfs.yml"


def published(services):
    return {name: port["host_ip"] for name, service in services.items() for port in service.get("ports", [])}


@pytest.mark.parametrize("overlays", [(), (RUSTFS,)], ids=["minio", "rustfs"])
@pytest.mark.parametrize("unset", SECRETS)
def test_no_secret_has_a_default(tmp_path, unset, overlays):
    done = resolve(tmp_path, {name: value for name, value in SECRETS.items() if name != unset}, *overlays)
    assert done.returncode != 0 and unset in done.stderr


def test_ports_are_on_loopback_and_dagsters_cannot_be_moved_off_it(tmp_path):
    assert set(published(services_of(tmp_path, SECRETS)).values()) == {"127.0.0.1"}
    opened = dict.fromkeys(["APP_ADDRESS", "S3_ADDRESS", "POSTGRES_ADDRESS"], "0.0.0.0")
    assert published(services_of(tmp_path, SECRETS | opened)) == {
        **dict.fromkeys(["app", "s3", "postgres"], "0.0.0.0"),
        "webserver": "127.0.0.1",
    }


def test_only_minio_gets_the_key_that_encrypts_its_volume(tmp_path):
    services = services_of(tmp_path, SECRETS | {"MINIO_KMS_SECRET_KEY": "contracts:the-key"})
    assert [name for name, service in services.items() if "the-key" in json.dumps(service)] == ["s3"]


def test_every_variable_of_the_example_may_reach_our_containers(tmp_path):
    offered = re.findall(r"^#(\w+)=(.*)", (ROOT / "deploy/env.example").read_text(), re.MULTILINE)
    filled = {
        "CONTRACTS_OUR_NAMES": "Us",
        "CONTRACTS_LLM_MODEL": "a",
        "OPENAI_BASE_URL": "http://127.0.0.1:9",
    }
    variables = services_of(tmp_path, SECRETS | dict(offered) | filled)["app"]["environment"]
    assert "APP_ADDRESS" in variables and settings_from(variables).s3_encryption


def test_minio_is_built_here(tmp_path):
    s3 = services_of(tmp_path, SECRETS)["s3"]
    folder = s3["build"]["context"].removeprefix(f"{tmp_path}/")
    assert s3["pull_policy"] == "build" and (ROOT / folder / "Dockerfile").is_file()


def test_the_overlay_replaces_minio_and_nothing_else(tmp_path):
    plain, overlaid = services_of(tmp_path, SECRETS), services_of(tmp_path, SECRETS, RUSTFS)
    s3 = overlaid.pop("s3")
    assert "minio" not in json.dumps(s3).lower() and s3["ports"] == plain.pop("s3")["ports"]
    assert overlaid == plain


def test_the_files_own_commands_take_an_upload_and_an_inbox_object_to_done(tmp_path):
    encrypted = {
        "MINIO_KMS_SECRET_KEY": f"contracts:{base64.b64encode(b'k' * 32).decode()}",
        "S3_SERVER_SIDE_ENCRYPTION": "true",
    }
    services = services_of(tmp_path, SECRETS | encrypted)
    with Stack(tmp_path, services) as stack:
        assert not any(stack.is_healthy(name) for name in ("s3", "app", "code", "webserver"))
        stack.up("code")
        assert not stack.is_healthy("daemon")
        add_user = ["contracts", "user", "add", "anna", "--role", "admin", "--password-stdin"]
        assert stack.run("app", *add_user, input="seven herons cross the weir").returncode == 0
        stack.up(*services)
        token = stack.run("app", "contracts", "user", "token", "add", "anna").stdout.strip()
        for name in services.keys() - {"init"}:
            stack.wait_until_healthy(name)

        url = f"http://127.0.0.1:{stack.ports[8000]}"
        app = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=60)
        upload = stack.enter_context(app).post("/documents", files={"file": ("upload.txt", samples.risky())})
        s3 = boto3.client("s3", endpoint_url=f"http://127.0.0.1:{stack.ports[9000]}")
        s3.put_object(Bucket="contracts", Key="inbox/harrow/isl/letter.txt", Body=samples.side_letter())

        def done():
            records = app.get("/documents").json()["items"]
            return {(r["filename"], r["fund"]) for r in records if r["status"] == "done"}

        wait_for(lambda: done() == {("upload.txt", None), ("letter.txt", "harrow")}, 300, every=1)
        stored = s3.head_object(Bucket="contracts", Key=f"objects/{upload.json()['sha256']}")
        assert stored["ServerSideEncryption"] == "AES256"
        assert 'prescreen_requests_total{source="s3"} 1.0' in app.get("/metrics").text
        assert httpx.get(f"{url}/metrics").status_code == 401

        query = '{ assetNodeOrError(assetKey: {path: ["review_drafts"]}) { ... on AssetNode { %s } } }'
        dagster, stats = Running(None, stack.ports[3000], token), query % "partitionStats { numMaterialized }"
        wait_for(lambda: dagster.ask(stats)["partitionStats"]["numMaterialized"] == 2, every=1)
        assert httpx.post(f"{dagster.dagster_url}/graphql", json={"query": stats}).status_code == 401
        assert stack.listening("code", "daemon", "webserver") == {stack.ports[3000]}
        assert stack.run("app", "contracts", "doctor").returncode == 0
        assert f'"document_id": "{upload.json()["id"]}"' in stack.log("code")
        logs = "".join(stack.log(name) for name in services.keys() - {"postgres"})
        assert not any(secret in logs for secret in (*SECRETS.values(), token, "фанеру"))
