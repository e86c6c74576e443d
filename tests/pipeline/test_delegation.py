import json
import logging
import os
from contextlib import closing

import pytest

from contract_assets.ledger import outbox, tables
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Lane, Stage
from contract_assets.pipeline import ledger_calls, runner, stages
from contract_assets.pipeline.audit import check_spans
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import too_large
from contract_assets.pipeline.receipts import Refused, json_lines_of
from tests import samples


@pytest.fixture(autouse=True)
def every_batch_is_large(monkeypatch):
    monkeypatch.setattr(runner, "WORTH_SHARING", 1)
    monkeypatch.setattr(ledger_calls, "WORTH_SHARING", 1)


def outcomes(home, key):
    return [(attempt.stage, attempt.error_code) for attempt in home.attempts(key)]


def test_workers_save_their_own_results_and_the_run_tells_them(each_home, monkeypatch, caplog):
    good, bad = each_home.add(samples.risky()), each_home.add(samples.SOUND, "voice.wav")
    for stage in Stage:
        monkeypatch.setitem(stages.STAGES, stage, None)  # This process must do none of the work.
    monkeypatch.setattr(logging.getLogger("contract_assets"), "propagate", True)
    with caplog.at_level(logging.INFO, "contract_assets"):
        told = each_home.run(good, bad)
    assert [event.stage for event in told if event.document_id == good] == list(Stage)
    assert [bool(event.error) for event in told if event.document_id == bad] == [False, True]
    assert (each_home.record(good).status, each_home.record(bad).status) == ("done", "failed")
    assert each_home.record(good).drafts
    assert [r.stage for r in caplog.records if getattr(r, "document_id", None) == good] == list(Stage)
    assert each_home.rows(tables.outbox_events) == []


def test_what_needs_the_store_comes_back_to_the_run_and_spends_no_attempt(home):
    mail = home.add(samples.mail({"Поставка.txt": samples.risky()}), "letter.eml")
    lost = home.add(samples.harmless())
    home.services.store.delete(home.document(lost).sha256)
    home.run(mail, lost)
    assert len(home.record(mail).attachments) == 1
    assert outcomes(home, mail) == [(stage, None) for stage in Stage]
    assert outcomes(home, lost) == [(Stage.RAW_DOCUMENT, "missing_object")]


def test_a_scan_is_left_for_its_own_lane(home):
    key = home.add(samples.scan("This Agreement is made between the parties named below."), "scan.png")
    home.run(key, lanes=[Lane.QUICK])
    document = home.document(key)
    assert (document.status, document.lane, document.attempts) == ("queued", Lane.OCR, 0)


def test_a_rerun_does_the_chosen_stages_once(home):
    key = home.done(samples.risky())
    chosen = [Stage.PRESCREEN_RESULTS, Stage.ANALYSIS]
    assert [event.stage for event in home.run(key, stages=chosen, redo=True)][:2] == chosen
    assert [stage for stage, _ in outcomes(home, key)] == [*Stage, *chosen]


def test_a_stage_that_overruns_ends_its_worker_and_what_was_saved_is_told(home):
    home.set(CONTRACTS_STAGE_TIMEOUT_SECONDS=0.0001)
    key = home.add(samples.risky())
    assert [event.stage for event in home.run(key)] == [Stage.RAW_DOCUMENT]
    assert outcomes(home, key) == [(Stage.RAW_DOCUMENT, None), (Stage.EXTRACTED_TEXT, "timeout")]
    assert (home.document(key).status, home.document(key).attempts) == ("queued", 1)
    assert "0.0001" in home.document(key).error_message


def test_an_interruption_spends_no_attempt_and_loses_no_event(home):
    ids = [home.add(samples.risky(number)) for number in range(30)]
    with closing(runner.run_batch(home.services, Batch("stopped", ids))) as results:
        next(results)
    assert {(home.document(key).claim, home.document(key).attempts) for key in ids} == {(None, 0)}
    with home.ledger.reading() as db:
        waiting = {event.token for event in outbox.unsent(db, ids)}
    assert waiting == {attempt.token for attempt in home.rows(tables.attempts)} != set()


def test_reading_is_shared_out_and_comes_back_in_order(home, monkeypatch):
    monkeypatch.setattr(Record, "json_line", None)  # This process must do none of it.
    refused = [Refused(str(number), too_large(1)) for number in range(200)]
    parts = ledger_calls.read_in_parts(home.services, json_lines_of, refused)
    names = [json.loads(line)["filename"] for part in parts for _, line in part]
    assert names == [receipt.filename for receipt in refused]


def unknown_to_workers(_, part):
    return os.getpid(), part


def test_a_part_whose_worker_dies_is_read_by_the_run(home):
    assert list(ledger_calls.read_in_parts(home.services, unknown_to_workers, [1])) == [(os.getpid(), [1])]


def test_a_worker_finds_a_span_that_misquotes(home):
    key = home.done(samples.risky())
    home.execute(tables.sources.update().values(quote="other words"))
    assert list(check_spans(home.services, [key])) == [key]
