from datetime import timedelta

import dagster as dg
import pymupdf
import pytest

from contract_assets.features.deletion.acts.erasure import compact, erase
from contract_assets.jobs.readers import compare_new_documents
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now
from contract_assets.orchestration.events import QUIET
from contract_assets.sensors.archive import archive_checks
from tests import samples
from tests.features.deletion.test_commands import marked

pytestmark = pytest.mark.integration

NO_TERMS = "Напоминаем, что собрание переносится на четверг.".encode()
BY_DOCUMENT = {
    "every_page_read": "extracted_text",
    "fields_found": "prescreen_results",
    "paragraphs_covered": "review_drafts",
    "spans_match_text": "review_drafts",
    "readers_agree": "extracted_text",
}


def shown(home, check):
    return home.checks(BY_DOCUMENT[check], check)


def failing(home, check):
    """The documents for which the UI shows the check as failed, each with the reason."""
    key = dg.AssetCheckKey(dg.AssetKey(BY_DOCUMENT[check]), check)
    history = home.instance.event_log_storage.get_asset_check_execution_history(key, limit=99)
    latest = {record.partition: record for record in reversed(history)}
    failed = [document for document, status in shown(home, check).items() if status == "FAILED"]
    return {document: latest[document].evaluation.description for document in failed}


def over_archive(home, asset, check):
    key = dg.AssetCheckKey(dg.AssetKey(asset), check)
    evaluation = home.instance.get_latest_asset_check_evaluation_record(key).evaluation
    facts = {name: entry.value for name, entry in evaluation.metadata.items()}
    assert evaluation.passed == ("documents" not in facts)
    return facts


def screen(home, data, **arrival):
    home.finish(key := home.add(data, **arrival))
    return key


def rtf(words):
    return rb"{\rtf1\ansi The parties agree as follows. " + words + rb"\par}"


def compare(home, run_config=QUIET):
    job = home.definitions.resolve_job_def("compare_readers")
    assert job.execute_in_process(run_config, home.instance).success


def lose(home, word):
    """Make the stored texts lack a word, as a faulty reader would."""
    for row in home.rows(tables.texts):
        lacking = row.text.replace(word, " " * len(word))
        home.execute(
            tables.texts.update().where(tables.texts.c.document_id == row.document_id).values(text=lacking)
        )


def test_each_document_of_a_batch_has_its_own_results_in_any_kind_of_run(each_home):
    home = each_home
    good, note, bad, other = ids = [
        home.add(data) for data in (samples.risky(1), NO_TERMS, samples.SOUND, samples.risky(2))
    ]
    for run in (lambda: home.finish(*ids), lambda: home.materialise(good, other)):
        run()
        passed = dict.fromkeys((good, note, other), "SUCCEEDED")
        assert shown(home, "every_page_read") == passed | {bad: "FAILED"}
        assert failing(home, "every_page_read")[bad].startswith("the file was not read")
        assert list(failing(home, "fields_found")) == [note]
        assert "party_a" in failing(home, "fields_found")[note]
        assert passed.items() <= shown(home, "spans_match_text").items()
    assert shown(home, "readers_agree") == {}


def test_an_unread_page_is_named(home):
    with pymupdf.open(stream=samples.pdf("This Agreement is made between the parties.", "Page two.")) as pdf:
        content = pdf[1].get_contents()[0]
        pdf.update_stream(content, b"damaged", compress=False)
        pdf.xref_set_key(content, "Filter", "/FlateDecode")
        key = screen(home, pdf.tobytes())
    assert failing(home, "every_page_read") == {key: "pages not read: 2"}


def test_uncovered_paragraphs_are_named(home):
    key = screen(home, b"Herons wade in the shallows at dawn.\n\nThe tide turns at noon.", mode="full")
    assert list(failing(home, "paragraphs_covered")) == [key]


def test_a_span_that_does_not_match_is_named_until_it_is_mended(home):
    key = screen(home, samples.risky())
    home.execute(tables.sources.update().values(quote="words that the contract lacks"))
    only_checks = dg.define_asset_job("checks", dg.AssetSelection.all_asset_checks())
    job = dg.Definitions.merge(home.definitions, dg.Definitions(jobs=[only_checks])).resolve_job_def("checks")
    job.execute_in_process(instance=home.instance, run_config=QUIET)
    assert list(failing(home, "spans_match_text")) == [key]
    home.materialise(key, stages=["review_drafts"])
    assert shown(home, "spans_match_text") == {key: "SUCCEEDED"}


def test_the_results_of_a_run_that_died_come_with_its_events(home):
    good, note = home.add(samples.risky()), home.add(NO_TERMS)
    with pytest.MonkeyPatch.context() as patch:  # The stages are done, and Dagster has heard nothing.
        patch.setattr("contract_assets.ledger.outbox.forget", lambda *_: None)
        home.run(good, note)
    home.finish(good, note)
    assert shown(home, "fields_found") == {good: "SUCCEEDED", note: "FAILED"}


def test_a_deletion_erases_a_documents_words_and_keeps_its_neighbours_results(each_home):
    home = each_home
    doomed, *others = [home.add(rtf(words), "a.rtf") for words in (b"Quillwort", b"Bladderwrack", b"None")]
    home.finish(doomed, *others)
    lose(home, "Quillwort")
    lose(home, "Bladderwrack")
    compare(home)
    assert "quillwort" in failing(home, "readers_agree")[doomed].lower()
    before = {check: shown(home, check) for check in BY_DOCUMENT}

    home.finish(*erase(home.services, home.instance, [doomed], force=False).neighbours)
    compact(home.services, home.instance)
    assert marked(home) == set()
    for check, statuses in before.items():
        assert shown(home, check) == {key: statuses[key] for key in others}, check


def test_the_schedule_compares_the_readers_once_on_each_new_docx_or_rtf(home):
    def requests():
        ticked = compare_new_documents(
            dg.build_schedule_context(home.instance), contracts_pipeline=home.services
        )
        return ticked if isinstance(ticked, list) else []

    home.finish(home.add(samples.risky()), key := home.add(rtf(b"Bladderwrack"), "a.rtf"))
    [request] = requests()
    compare(home, request.run_config)
    assert (shown(home, "readers_agree"), requests()) == ({key: "SUCCEEDED"}, [])


def test_results_of_other_thresholds_are_named(home):
    old = screen(home, samples.harmless(1))
    assert over_archive(home, "prescreen_results", "prescreen_current") == {"failing": 0}
    home.set(PRESCREEN_CONFIDENCE_THRESHOLD=0.9)
    screen(home, samples.harmless(2))
    assert list(over_archive(home, "prescreen_results", "prescreen_current")["documents"]) == [old]


def test_the_archive_is_not_green_while_a_file_is_failed_or_stuck(each_home):
    home = each_home

    def counts():
        tick = archive_checks(dg.build_sensor_context(home.instance), contracts_pipeline=home.services)
        for event in tick.asset_events:
            home.instance.report_runless_asset_event(event)
        facts = over_archive(home, "raw_document", "every_file_accounted_for")
        return [facts[name] for name in ("accepted", "with_result", "failed", "stuck", "failing")]

    bad = screen(home, samples.SOUND)
    screen(home, samples.risky(1))
    assert counts() == [2, 1, 1, 0, 1]
    erase(home.services, home.instance, [bad], force=False)
    waiting = home.add(samples.risky(2))
    assert counts() == [1, 1, 0, 0, 0]
    home.execute(tables.documents.update().values(changed_at=now() - timedelta(minutes=16)))
    assert counts() == [2, 1, 0, 1, 1]
    home.finish(waiting)
    assert counts() == [2, 2, 0, 0, 0]
