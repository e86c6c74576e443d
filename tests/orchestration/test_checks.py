import dagster as dg
import pymupdf
import pytest

from contract_assets.ledger import tables
from contract_assets.orchestration.events import QUIET
from tests import samples

pytestmark = pytest.mark.integration


def failing(home, asset, check):
    """The documents that the check's latest evaluation names."""
    key = dg.AssetCheckKey(dg.AssetKey(asset), check)
    evaluation = home.instance.get_latest_asset_check_evaluation_record(key).evaluation
    named = evaluation.metadata["documents"].value if "documents" in evaluation.metadata else {}
    assert evaluation.passed == (not named)
    assert [document for document in named if document not in evaluation.description] == []
    return named


def screen(home, data, **arrival):
    home.finish(key := home.add(data, **arrival))
    return key


def test_an_unread_page_is_named(home):
    screen(home, samples.risky())
    assert failing(home, "extracted_text", "every_page_read") == {}
    with pymupdf.open(stream=samples.pdf("This Agreement is made between the parties.", "Page two.")) as pdf:
        content = pdf[1].get_contents()[0]
        pdf.update_stream(content, b"damaged", compress=False)
        pdf.xref_set_key(content, "Filter", "/FlateDecode")
        key = screen(home, pdf.tobytes())
    assert failing(home, "extracted_text", "every_page_read") == {key: "pages not read: 2"}


def test_missing_fields_are_named_and_a_clean_batch_does_not_hide_them(home):
    screen(home, samples.risky(1))
    assert failing(home, "prescreen_results", "fields_found") == {}
    key = screen(home, "Напоминаем, что собрание переносится на четверг.".encode())
    screen(home, samples.risky(2))
    named = failing(home, "prescreen_results", "fields_found")
    assert list(named) == [key]
    assert "party_a" in named[key]


def test_uncovered_paragraphs_are_named(home):
    screen(home, samples.harmless())
    assert failing(home, "review_drafts", "paragraphs_covered") == {}
    key = screen(home, b"Herons wade in the shallows at dawn.\n\nThe tide turns at noon.", mode="full")
    assert list(failing(home, "review_drafts", "paragraphs_covered")) == [key]


def test_a_span_that_does_not_match_is_named_until_it_is_mended(home):
    key = screen(home, samples.risky())
    assert failing(home, "review_drafts", "spans_match_text") == {}
    home.execute(tables.sources.update().values(quote="words that the contract lacks"))
    only_checks = dg.define_asset_job("checks", dg.AssetSelection.all_asset_checks())
    job = dg.Definitions.merge(home.definitions, dg.Definitions(jobs=[only_checks])).resolve_job_def("checks")
    job.execute_in_process(instance=home.instance, run_config=QUIET)
    assert list(failing(home, "review_drafts", "spans_match_text")) == [key]
    home.materialise(key, stages=["review_drafts"])
    assert failing(home, "review_drafts", "spans_match_text") == {}


def test_results_of_other_thresholds_are_named(home):
    old = screen(home, samples.harmless(1))
    assert failing(home, "prescreen_results", "prescreen_current") == {}
    home.set(PRESCREEN_CONFIDENCE_THRESHOLD=0.9)
    screen(home, samples.harmless(2))
    assert list(failing(home, "prescreen_results", "prescreen_current")) == [old]
