import io

import pytest
from PIL import Image

from contract_assets.cli import progress_bar
from contract_assets.ledger import scan_progress
from contract_assets.pipeline.stages import Work
from tests import samples
from tests.extraction.scanner import saved
from tests.programs import program
from tests.servers import wait_for
from tests.web.test_api import client_of

pytestmark = pytest.mark.integration


def two_pages():
    program("tesseract")
    page = Image.open(io.BytesIO(samples.scan("This Agreement is made between the parties named below.")))
    return saved(page, "TIFF", save_all=True, append_images=[Image.new("L", (200, 200), 255)])


def test_the_pages_read_are_shown_while_a_scan_is_in_work(home, monkeypatch, capsys):
    key, client, note, seen = home.add(two_pages(), "scan.tiff"), client_of(home), Work.note_pages, {}
    monkeypatch.setattr(progress_bar, "_LINE_SECONDS", 0)

    def look(work, pages):
        note(work, pages)
        if pages.done == pages.total:
            seen["record"] = client.get(f"/documents/{key}").json()["progress"]
            seen["pages"] = [client.get(url).text for url in ("/app/inbox", f"/app/documents/{key}/progress")]
            with progress_bar.following(home.ledger, [key]):
                seen["line"] = wait_for(lambda: capsys.readouterr().err)

    monkeypatch.setattr(Work, "note_pages", look)
    home.run(key)
    assert seen["record"] == {"pages_done": 2, "pages_total": 2}
    assert ["Pages read: 2 of 2" in page for page in seen["pages"]] == [True, True]
    assert f"Screening: 0 of 1 ({key}: 2 of 2 pages)" in seen["line"]
    with home.ledger.reading() as db:
        assert (home.record(key).progress, scan_progress.under_way(db)) == (None, {})


def test_printing_a_scans_text_shows_its_pages(home, monkeypatch, capsys):
    from contract_assets.cli.reading_commands import text

    monkeypatch.setattr(progress_bar, "_LINE_SECONDS", 0)
    text(home.file("scan.tiff", two_pages()))
    printed = capsys.readouterr()
    assert ("This Agreement" in printed.out, printed.err.splitlines()[-1]) == (True, "Pages read: 2 of 2")
