import dagster as dg
import pytest

from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import Stage
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import events
from tests import samples
from tests.orchestration.test_assets import stale_stages

RAW, TEXT, TERMS = list(Stage)[:3]


@pytest.mark.parametrize(
    ("news", "groups"),
    [
        ([("a", RAW), ("a", TEXT), ("b", RAW), ("b", TEXT)], [(RAW, "ab"), (TEXT, "ab")]),
        # What a dead run left unsent, and then the same document read anew.
        ([("a", TERMS), ("a", TEXT), ("b", TEXT)], [(TEXT, "b"), (TERMS, "a"), (TEXT, "a")]),
    ],
)
def test_results_are_grouped_by_stage_and_each_documents_keep_their_order(news, groups):
    told = [
        OutboxEvent(token="t", run_id="r", document_id=key, stage=stage, summary={}) for key, stage in news
    ]
    assert [(g[0].stage, "".join(a.document_id for a in g)) for g in events._by_stage(told)] == groups


@pytest.mark.integration
def test_results_told_together_show_as_one_told_alone_does(each_home, monkeypatch):
    monkeypatch.setattr("contract_assets.pipeline.runner._GATHER_SECONDS", 600)
    alone, *together = [each_home.add(samples.risky(number)) for number in range(4)]
    each_home.finish(alone)
    each_home.finish(*together)

    def shape(stage, key):
        which = dg.AssetRecordsFilter(dg.AssetKey(stage), asset_partitions=[key])
        [record] = each_home.instance.fetch_materializations(which, limit=9).records
        entry, made = record.event_log_entry, record.asset_materialization
        assert each_home.instance.get_run_by_id(entry.run_id).is_success
        return entry.step_key, entry.job_name, entry.dagster_event.message, set(made.metadata), set(made.tags)

    for key in together:
        assert [shape(stage, key) for stage in Stage] == [shape(stage, alone) for stage in Stage]
        assert (each_home.partitions(key)[key], stale_stages(each_home, key)) == ("MMMMM", [])
    latest = each_home.instance.get_latest_materialization_event(dg.AssetKey("review_drafts"))
    assert latest.asset_materialization.partition in together

    each_home.set(PRESCREEN_HIGH_VALUE_THRESHOLD=5000)
    assert stale_stages(each_home, together[0]) == ["prescreen_results"]


@pytest.mark.integration
def test_a_document_is_not_deleted_while_a_run_has_still_to_tell_of_it(home, monkeypatch):
    key, tell, refusals = home.add(samples.risky()), events.tell, []

    def delete_first(*arguments):
        with pytest.raises(Failure) as raised:
            erase(home.services, home.instance, [key], force=False)
        refusals.append(raised.value.code)
        return tell(*arguments)

    monkeypatch.setattr(events, "tell", delete_first)
    home.finish(key)
    assert (set(refusals), home.partitions(key)[key]) == ({"busy"}, "MMMMM")
