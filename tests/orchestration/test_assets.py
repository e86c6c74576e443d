import io

import dagster as dg
import pytest
from dagster._core.definitions.data_version import CachingStaleStatusResolver
from dagster._core.loader import LoadingContextForTest

from contract_assets.extraction.models import NeedsOcr
from contract_assets.ledger import tables
from contract_assets.ledger.states import Stage
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import stages
from tests import samples
from tests.model_server import ModelServer

pytestmark = pytest.mark.integration


def metadata(home, stage, key):
    which = dg.AssetRecordsFilter(dg.AssetKey(stage), asset_partitions=[key])
    [record] = home.instance.fetch_materializations(which, limit=1).records
    return {name: entry.value for name, entry in record.asset_materialization.metadata.items()}


def stale_stages(home, key):
    """By the resolver that Dagster's UI uses."""
    graph = home.definitions.resolve_asset_graph()
    resolver = CachingStaleStatusResolver(home.instance, graph, LoadingContextForTest(home.instance))
    return [stage for stage in Stage if resolver.get_status(dg.AssetKey(stage.value), key).name == "STALE"]


@pytest.fixture
def mixed(home):
    """One batch in which a bad file and a skipped one lie between good ones."""
    ids = [home.add(data) for data in (samples.risky(1), samples.SOUND, samples.harmless(), samples.risky(2))]
    home.finish(*ids)
    return ids


def test_the_graph(home):
    dg.Definitions.validate_loadable(home.definitions)
    graph = home.definitions.resolve_asset_graph()
    assert {
        node.key.to_user_string(): sorted(key.to_user_string() for key in node.parent_keys)
        for node in graph.asset_nodes
    } == {
        "raw_document": [],
        "extracted_text": ["raw_document"],
        "prescreen_results": ["extracted_text"],
        "analysis": ["prescreen_results"],
        "review_drafts": ["analysis"],
        "live_clauses": ["review_drafts"],
        "review_decisions": ["prescreen_results"],
        "fund_register": [],
        "mfn_entries": [],
        "calendar_entries": [],
        "compliance_entries": [],
        "compliance_register": ["compliance_entries", "obligation_calendar"],
        "contract_register": ["prescreen_results", "review_decisions", "review_drafts"],
        "mfn_eligibility": ["fund_register", "live_clauses", "mfn_entries"],
        "obligation_calendar": ["calendar_entries", "fund_register", "live_clauses", "mfn_entries"],
    }
    assert {graph.get(dg.AssetKey(stage.value)).partitions_def.name for stage in Stage} == {"documents"}
    assert not graph.get(dg.AssetKey("live_clauses")).is_materializable
    for node in graph.asset_nodes:
        assert node.description and node.kinds and "dagster/code_references" in node.metadata, node.key


def test_a_batch_shares_a_run_and_a_bad_file_fails_alone(each_home, mixed):
    assert list(each_home.partitions(*mixed).values()) == ["MMMMM", "MF---", "MMMMM", "MMMMM"]
    runs = [(run.job_name, run.status.name) for run in each_home.instance.get_runs(ascending=True)]
    assert runs == [("process_documents", "SUCCESS"), ("failed_document", "FAILURE")]
    assert {name for name, _ in runs} < {job.name for job in each_home.definitions.resolve_all_job_defs()}


def test_a_range_run_tells_the_same_truth(home, mixed):
    assert home.materialise(mixed[0], mixed[-1]).success
    assert list(home.partitions(*mixed).values()) == ["MMMMM", "MF---", "MMMMM", "MMMMM"]
    assert [len(home.attempts(key)) for key in mixed] == [10, 4, 10, 10]


def test_each_partition_has_its_own_metadata(home, mixed):
    risky, _, harmless, _ = mixed
    assert metadata(home, "extracted_text", harmless)["preview"].startswith("ДОГОВОР ОКАЗАНИЯ УСЛУГ")
    assert metadata(home, "extracted_text", risky)["format"] == "txt"
    terms = metadata(home, "prescreen_results", risky)
    assert (terms["total_amount"], terms["routing_decision"]) == ("750000.00", "deep_analysis")
    assert "750 000" in terms["reasons"]
    assert metadata(home, "review_drafts", risky)["drafts"] == len(home.record(risky).drafts)


@pytest.mark.parametrize("stage", list(Stage))
def test_one_partition_of_any_asset_can_be_materialised(home, stage):
    home.finish(key := home.add(samples.risky()))
    result = home.materialise(key, stages=[stage.value])
    made = [(event.asset_key.path[0], event.partition) for event in result.get_asset_materialization_events()]
    assert (result.success, made) == (True, [(stage, key)])
    home.finish(key)  # A new report queues its drafts.
    assert (home.record(key).status, stale_stages(home, key)) == ("done", [])


def test_a_stage_is_not_materialised_without_the_one_before(home, mixed):
    result = home.materialise(mixed[1], stages=["analysis"])
    assert not result.success
    assert "M" not in home.partitions(mixed[1])[mixed[1]][1:]


def test_a_rerun_follows_the_routing_and_a_first_request_by_hand_overrules_it(home):
    home.finish(waiting := home.add(samples.harmless(1)), key := home.add(samples.harmless(2), mode="fast"))
    later = ["analysis", "review_drafts"]
    home.materialise(key, stages=later, tags={"dagster/backfill": "abcdefgh"})
    assert (home.record(key).status, home.partitions(key)[key]) == ("manual_review", "MMM--")
    home.materialise(key, stages=later)
    assert (home.record(key).status, home.partitions(key)[key]) == ("done", "MMMMM")
    home.materialise(waiting, stages=later)
    assert home.record(waiting).status == "manual_review"


def test_a_partition_that_fails_after_a_success_shows_as_failed_until_it_is_mended(home):
    home.finish(key := home.add(samples.risky()))
    home.services.store.delete(home.document(key).sha256)
    assert not home.materialise(key, stages=["raw_document"]).success
    assert home.partitions(key)[key] == "FMMMM"
    home.finish(home.add(samples.risky()))
    assert home.partitions(key)[key] == "MMMMM"


def test_new_thresholds_show_as_stale_until_a_backfill_renews_them(home):
    home.finish(key := home.add(samples.harmless()))
    home.set(PRESCREEN_HIGH_VALUE_THRESHOLD=5000)
    assert stale_stages(home, key) == ["prescreen_results"]
    home.materialise(key, stages=["prescreen_results", "analysis", "review_drafts"])
    assert (stale_stages(home, key), home.partitions(key)[key]) == ([], "MMMMM")
    assert home.record(key).prescreen.routing_decision == "deep_analysis"


def test_a_changed_text_makes_the_next_stage_stale(home, monkeypatch):
    home.finish(key := home.add(samples.risky()))
    monkeypatch.setattr(stages.Work, "data", samples.risky(2))
    home.materialise(key, stages=["extracted_text"])
    assert stale_stages(home, key) == ["prescreen_results"]


@pytest.mark.parametrize(
    ("failures", "status", "shown"), [(2, "done", "MMMMM"), (3, "dead_lettered", "MMMF-")]
)
def test_retries_redo_only_the_document_that_failed(home, monkeypatch, failures, status, shown):
    home.set(CONTRACTS_MAX_ATTEMPTS=3)
    flaky, sound = home.add(samples.risky(1)), home.add(samples.risky(2))

    def analysis(work):
        if work.document.id == flaky and work.document.attempts <= failures:
            raise Failure.transient("timeout", "Slow.")
        return stages.analysis(work)

    with monkeypatch.context() as patch:
        patch.setitem(stages.STAGES, Stage.ANALYSIS, analysis)
        home.finish(flaky, sound)
    assert (home.record(flaky).status, home.partitions(flaky)[flaky]) == (status, shown)
    assert [a.stage for a in home.attempts(flaky)].count("analysis") == 3
    assert len(home.attempts(sound)) == 5

    assert (
        home.definitions.resolve_job_def("replay_dead_letters")
        .execute_in_process(instance=home.instance)
        .success
    )
    home.finish(flaky)
    assert (home.record(flaky).status, home.partitions(flaky)[flaky]) == ("done", "MMMMM")


def test_an_archives_later_batches_do_not_wait_for_a_scan_in_the_first(home, monkeypatch):
    scan, *typed = [home.add(samples.risky(number)) for number in range(4)]
    waiting_at_ocr = []
    # An outage that has since been mended must not keep the scan from its try.
    outage = {"error_code": "store_unavailable", "error_class": "environment", "error_message": "Down."}
    home.run(scan, stages=[Stage.RAW_DOCUMENT])
    home.execute(tables.documents.update().values(outage))

    def extracted_text(work):
        if work.document.id == scan:
            if work.document.lane != "ocr":
                raise NeedsOcr
            waiting_at_ocr.append([key for key in typed if home.document(key).status != "done"])
        return stages.extracted_text(work)

    monkeypatch.setitem(stages.STAGES, Stage.EXTRACTED_TEXT, extracted_text)
    monkeypatch.setattr("contract_assets.orchestration.local_runs._BATCH_SIZE", 2)
    home.finish(scan, *typed)
    assert waiting_at_ocr == [[]]
    assert {shown[1:] for shown in home.partitions().values()} == {"MMMM"}


def test_the_run_of_a_failed_document_can_be_executed_again_to_mend_it(home):
    key, store = home.add(samples.risky()), home.services.store
    store.delete(sha256 := home.document(key).sha256)
    home.finish(key)
    [failed] = home.instance.get_runs(dg.RunsFilter(job_name="failed_document"))
    store.put(sha256, io.BytesIO(samples.risky()))
    again = home.definitions.resolve_job_def(failed.job_name).execute_in_process(
        failed.run_config, home.instance, tags=failed.tags, asset_selection=list(failed.asset_selection)
    )
    assert (again.success, home.partitions(key)[key]) == (True, "M----")


def test_a_backfill_gives_every_readable_document_every_asset_and_asks_no_model_unasked(home):
    ids = [home.add(data) for data in (samples.harmless(1), samples.harmless(2))]
    home.finish(*ids)
    with ModelServer() as model:
        home.set(**model.variables())
        assert home.materialise(*ids, tags={"dagster/backfill": "abcdefgh"}).success
        assert model.asked == []
    assert [len(home.attempts(key)) for key in ids] == [10, 10]
    assert set(home.partitions().values()) == {"MMMMM"}
