import zlib

import dagster as dg
import pytest
from dagster_aws.s3 import S3Resource

from contract_assets.definitions import build_definitions
from contract_assets.orchestration.events import QUIET
from contract_assets.resources.model import ModelResource
from contract_assets.resources.ocr import OcrResource
from contract_assets.settings import SettingError
from tests import samples
from tests.buckets import Bucket
from tests.model_server import ModelServer

pytestmark = pytest.mark.integration


def process(home, defs):
    assert defs.resolve_job_def("process_documents").execute_in_process(QUIET, home.instance).success


def test_secrets_are_used_and_reach_no_snapshot_run_or_event(home, postgres):
    with ModelServer(key="a-secret-key") as model:
        url = postgres.new_database() + "?application_name=a-secret-name"
        home.set(**model.variables(), CONTRACTS_DATABASE_URL=url)
        key = home.add(samples.risky())
        process(home, defs := build_definitions())
    assert home.record(key).analysis.engine == "model"
    assert isinstance(defs.resources["contracts_model"].api_key, dg.EnvVar)
    with home.instance.run_storage.connect() as db:
        stored = [*map(zlib.decompress, db.exec_driver_sql("SELECT snapshot_body FROM snapshots").scalars())]
        stored += db.exec_driver_sql("SELECT run_body FROM runs UNION SELECT event FROM event_logs").scalars()
    assert ("OPENAI_API_KEY" in str(stored), "a-secret" in str(stored)) == (True, False)


def test_a_users_model_resource_is_used_and_sets_the_assets_version(home):
    key = home.add(samples.risky())
    with ModelServer(key="theirs") as server:
        given = server.variables()
        model = ModelResource(
            model=given["CONTRACTS_LLM_MODEL"], base_url=given["OPENAI_BASE_URL"], api_key="theirs"
        )
        process(home, defs := build_definitions({"contracts_model": model}))
    made = home.instance.get_latest_materialization_event(dg.AssetKey("analysis")).asset_materialization
    assert home.record(key).analysis.engine == "model"
    assert made.tags["dagster/code_version"] == defs.resolve_asset_graph().get(made.asset_key).code_version


@pytest.mark.parametrize(
    ("key", "resource", "named"),
    [
        ("contracts_model", ModelResource(model="any"), "OPENAI_BASE_URL"),
        ("contracts_ocr", OcrResource(timeout_seconds=-1), "CONTRACTS_OCR_TIMEOUT_SECONDS"),
        ("contract_s3", S3Resource(), "no resource contract_s3"),
    ],
)
def test_a_wrong_resource_is_refused_at_once(home, key, resource, named):
    with pytest.raises(SettingError, match=named):
        build_definitions({key: resource})


def test_the_sensor_and_the_store_use_a_users_s3_resource(home, minio):
    Bucket(home, minio).put("inbox/lease.txt", samples.risky())
    theirs = S3Resource(endpoint_url=home.services.settings.s3_endpoint_url)
    home.set(CONTRACTS_S3_ENDPOINT_URL="http://127.0.0.1:9")
    assert isinstance(build_definitions().resources["contracts_s3"], S3Resource)
    defs = build_definitions({"contracts_s3": theirs})
    with dg.build_sensor_context(home.instance, definitions=defs, resources=defs.resources) as context:
        assert len(defs.resolve_sensor_def("s3_inbox").evaluate_tick(context).run_requests) == 1
    process(home, defs)
    [key] = home.ids("done")
    assert defs.load_asset_value("raw_document", partition_key=key).content == samples.risky()
