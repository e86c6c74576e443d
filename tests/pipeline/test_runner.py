import json
import logging
import threading
from contextlib import closing

import pytest

from contract_assets.analysis.models import Answer, ProposedClause
from contract_assets.language.text import Span
from contract_assets.ledger import claims, decisions, documents, outbox, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Lane, Stage
from contract_assets.messages import in_language
from contract_assets.pipeline import stages
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.runner import run_batch
from contract_assets.system.logs import log_as_json
from tests import samples
from tests.programs import program
from tests.servers import wait_for


@pytest.fixture
def before_stage(monkeypatch):
    """Have something happen, a fault for instance, whenever a stage starts."""

    def install(stage, happen):
        real = stages.STAGES[stage]
        monkeypatch.setitem(stages.STAGES, stage, lambda work: happen(work) or real(work))

    return install


@pytest.mark.parametrize(
    ("data", "mode", "variables", "status", "last_stage"),
    [
        (samples.risky(), "auto", {}, "done", "review_drafts"),
        (samples.risky(), "fast", {}, "done", "prescreen_results"),
        (samples.harmless(), "auto", {}, "manual_review", "review_drafts"),
        (samples.spotless(), "auto", {"PRESCREEN_AUTO_APPROVE": "true"}, "done", "review_drafts"),
        (
            samples.harmless(),
            "auto",
            {"PRESCREEN_HIGH_VALUE_THRESHOLD_RUB": "10 000"},
            "done",
            "review_drafts",
        ),
        (samples.harmless(), "full", {}, "done", "review_drafts"),
        (samples.side_letter(), "auto", {}, "done", "review_drafts"),
        (samples.side_letter(), "fast", {}, "manual_review", "prescreen_results"),
        (samples.SOUND, "full", {}, "failed", "extracted_text"),
    ],
    ids=lambda value: "document" if isinstance(value, bytes) else None,
)
def test_how_far_a_document_goes(home, data, mode, variables, status, last_stage):
    home.set(**variables)
    key = home.add(data, mode=mode)
    assert (home.run(key)[-1].stage, home.record(key).status) == (last_stage, status)
    assert home.broken_spans(key) == []


def test_without_the_prescreen_everything_is_analysed(home):
    home.set(PRESCREEN_ENABLED="false")
    record = home.record(home.done(samples.harmless()))
    assert (record.status, record.prescreen, record.analysis.prescreen_result_id) == ("done", None, None)
    assert record.drafts


def test_a_report_names_the_prescreen_that_it_rests_on(each_home):
    analysis = each_home.record(each_home.done(samples.risky())).analysis
    assert [analysis.prescreen_result_id] == [row.id for row in each_home.rows(tables.prescreen_results)]
    assert analysis.prescreen_meta["routing_decision"] == "deep_analysis"


def test_a_rerun_never_doubles_drafts(each_home):
    key = each_home.done(samples.risky())
    drafts = each_home.record(key).drafts
    each_home.run(key, redo=True)
    assert each_home.record(key).drafts == drafts
    assert len(drafts) > 2


def test_a_rerun_replaces_unreviewed_drafts_and_keeps_a_persons(each_home):
    key = each_home.done(samples.risky())
    edited, stale, *_ = before = each_home.record(key).drafts
    drafts = tables.drafts
    each_home.execute(drafts.update().where(drafts.c.id == edited.id).values(category="other", reviewed=True))
    each_home.execute(drafts.update().where(drafts.c.id == stale.id).values(category="from_an_older_engine"))
    each_home.run(key, redo=True)
    assert set(each_home.record(key).drafts) == {
        edited.model_copy(update={"category": "other", "reviewed": True}),
        *before[1:],
    }


@pytest.mark.parametrize("person_worked", [False, True])
def test_a_better_reader_changes_the_text_only_where_no_person_has_worked(
    each_home, before_stage, person_worked
):
    key = each_home.done(samples.risky())
    if person_worked:
        with each_home.ledger.writing() as db:
            decisions.log(db, documents.get(db, key), "counsel", "accept")
    before_stage(Stage.EXTRACTED_TEXT, lambda work: setattr(work, "data", b"A new first line.\n" + work.data))
    each_home.run(key, redo=True, stages=[Stage.EXTRACTED_TEXT])
    assert each_home.record(key).status == ("done" if person_worked else "queued")
    assert each_home.broken_spans(key) == []
    each_home.run(key)
    record = each_home.record(key)
    assert (record.text.startswith("A new"), record.status) == (not person_worked, "done")
    assert record.drafts
    assert each_home.broken_spans(key) == []


def test_a_worker_that_was_swept_writes_nothing_when_it_wakes(each_home, before_stage):
    key = each_home.add(samples.risky())

    def be_swept(_):
        with each_home.ledger.writing() as db:
            claims.free_expired(db, now(), each_home.services.retry_policy)

    before_stage(Stage.PRESCREEN_RESULTS, be_swept)
    assert [a.stage for a in each_home.run(key)] == ["raw_document", "extracted_text"]
    assert each_home.rows(tables.prescreen_results) == []
    assert (each_home.record(key).status, each_home.record(key).error.code) == ("queued", "interrupted")


def test_long_work_renews_its_claim(home, before_stage):
    home.set(CONTRACTS_SWEEP_WORKING_MINUTES=0.005)
    key = home.add(samples.risky())

    def outlast_a_renewal(work):
        wait_for(lambda: home.document(key).changed_at > work.document.changed_at, seconds=20)

    before_stage(Stage.ANALYSIS, outlast_a_renewal)
    home.run(key)
    assert home.record(key).status == "done"


def test_an_unforeseen_error_is_transient_and_leaks_no_text(home, before_stage, capsys, monkeypatch):
    logger = logging.getLogger("contract_assets")
    for name in ("handlers", "propagate", "level"):
        monkeypatch.setattr(logger, name, getattr(logger, name))
    log_as_json("INFO")
    before_stage(Stage.ANALYSIS, lambda work: int(work.extraction.text.text))
    key = home.done(samples.risky())
    record, logged = home.record(key), capsys.readouterr().err
    assert (record.status, record.error.code, record.error.failure_class) == (
        "queued",
        "unexpected",
        "transient",
    )
    assert {json.loads(line)["correlation_id"] for line in logged.splitlines()} == {record.correlation_id}
    assert "ДОГОВОР" not in logged + record.error.message


def test_documents_that_were_open_in_a_crash_go_one_at_a_time(home, before_stage):
    ids = [home.add(samples.harmless(number)) for number in range(3)]
    with home.ledger.writing() as db:
        for key in ids:
            claims.claim(db, documents.get(db, key), Stage.RAW_DOCUMENT, Lane.QUICK, "dead")
        claims.free_run(db, "dead", home.services.retry_policy)
    open_at_once = []
    before_stage(
        Stage.EXTRACTED_TEXT, lambda _: open_at_once.append(len(home.ids("extracting", "prescreening")))
    )
    home.run(*ids)
    assert open_at_once == [1, 1, 1]


def test_an_interruption_spends_no_attempt(home, before_stage):
    key, started = home.add(samples.risky()), threading.Event()

    def hang(work):
        import time

        started.set()
        work.services.workers[Lane.QUICK].call(60, time.sleep, 60)

    before_stage(Stage.EXTRACTED_TEXT, hang)
    with closing(run_batch(home.services, Batch("run", [key]))) as results:
        next(results)
        assert started.wait(30)
    document = home.document(key)
    assert (document.status, document.attempts, document.error_code) == ("queued", 0, None)


def test_what_a_dead_run_committed_and_never_told_is_told_by_the_next(each_home):
    key = each_home.add(samples.risky())
    with closing(run_batch(each_home.services, Batch("dying", [key]))) as results:
        next(results)
        wait_for(lambda: each_home.record(key).status == "done")
    assert [a.stage for a in each_home.run(key)] == list(Stage)
    with each_home.ledger.reading() as db:
        assert outbox.unsent(db, [key]) == []
    assert len(each_home.attempts(key)) == 5


def test_a_mails_attachments_become_documents_linked_to_it(each_home):
    known = each_home.done(samples.harmless())
    attached = {
        "Поставка.txt": samples.risky(),
        "more.zip": samples.archive({"Услуги.txt": samples.harmless()}),
    }
    mail = each_home.done(samples.mail(attached), "letter.eml")
    [new] = set(each_home.record(mail).attachments) - {known}
    assert (each_home.record(new).filename, each_home.record(new).status) == ("Поставка.txt", "queued")
    assert each_home.record(known).attached_to == each_home.record(new).attached_to == (mail,)


@pytest.mark.integration
def test_a_scan_waits_for_its_own_lane_without_spending_an_attempt(home):
    program("tesseract")
    key = home.add(samples.scan("This Agreement is made between the parties named below."), "scan.png")
    home.run(key, lanes=[Lane.QUICK])
    document = home.document(key)
    assert (document.status, document.lane, document.attempts) == ("queued", "ocr", 0)
    home.run(key, lanes=[Lane.QUICK, Lane.OCR])
    assert "This Agreement is made" in home.record(key).text
    assert home.record(key).extraction.is_structured is False


def test_a_deeper_mode_reaches_a_mails_attachments(each_home):
    letter = samples.mail({"Поставка.txt": samples.risky()})
    [attached] = each_home.record(each_home.done(letter, "letter.eml", mode="fast")).attachments
    each_home.run(attached)
    each_home.add(letter, mode="full")
    assert [a.stage for a in each_home.run(attached)] == ["analysis", "review_drafts"]


def test_a_later_stage_does_not_erase_an_earlier_ones_failure(home):
    key = home.done(samples.risky())
    home.services.store.delete(home.document(key).sha256)
    home.run(key, redo=True)
    assert home.run(key, redo=True, stages=[Stage.PRESCREEN_RESULTS]) == []
    assert home.record(key).error.code == "missing_object"


def test_an_engines_wrong_offsets_are_not_mended_by_storing_its_report(home, monkeypatch):
    def answer(services, document, text, terms):
        wrong = Span(start=3, end=10, quote=text.text[:7])
        clause = ProposedClause(category="other", confidence=1, spans=(wrong,))
        return Answer(engine="model", version="1", clauses=(clause,)), []

    monkeypatch.setattr("contract_assets.pipeline.model_calls.answer", answer)
    key = home.done(samples.risky())
    home.run(key, stages=[Stage.REVIEW_DRAFTS], redo=True)
    assert home.broken_spans(key) == [(3, 10, "ДОГОВОР")]


def test_a_failure_shows_in_russian_in_the_record_and_in_english_in_dagster(each_home):
    key = each_home.add(samples.harmless())
    each_home.services.store.delete(each_home.document(key).sha256)
    (event,) = each_home.run(key)
    stored = [each_home.record(key).error.message, each_home.attempts(key)[0].error_message]
    assert [in_language(one, "ru") for one in stored] == [
        "Сохранённый файл пропал. Загрузите его заново."
    ] * 2
    assert event.error == "missing_object: The stored file is gone. Screen the file again."
