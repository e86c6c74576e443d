"""The readers against LibreOffice: its rendering of numbers, the files it saves, and DOC through it."""

import http.server
import io
import shutil
import struct
import threading

import olefile
import psutil
import pytest
from PIL import Image

from contract_assets.extraction.doc import reader as doc
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.office import libreoffice
from contract_assets.messages.failures import Failure, FailureClass
from tests.extraction.mail.outlook_builder import compound_file
from tests.extraction.word_builders import (
    CLAUSES,
    definition,
    docx,
    field,
    instance,
    level,
    lines,
    p,
    picture,
)
from tests.extraction.word_samples import CONTRACT_LINES, contract, convert, numbered_document
from tests.programs import program

pytestmark = pytest.mark.integration

AS_TEXT = "txt:Text (encoded):UTF8"
NUMBERED = {f"numbered{seed}.docx": numbered_document(seed) for seed in range(25)}


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    return lambda files, target: convert(program("soffice"), folder, files, target)


@pytest.fixture(scope="module")
def rendered(save):
    return {name: shown_lines(text) for name, text in save(NUMBERED, AS_TEXT).items()}


@pytest.fixture(scope="module")
def contract_doc(save):
    return save({"contract.docx": contract()}, "doc")["contract"]


def shown_lines(text):
    return [" ".join(line.split()) for line in text.decode("utf-8-sig").splitlines()]


def read_lines(data):
    return extract(data).text.text.split("\n")


def test_docx_numbers_are_those_that_libreoffice_shows(rendered):
    assert {name.removesuffix(".docx"): read_lines(data) for name, data in NUMBERED.items()} == rendered


def test_numbers_survive_saving_as_rtf(save, rendered):
    assert {name: read_lines(data) for name, data in save(NUMBERED, "rtf").items()} == rendered


def test_a_docs_restarted_and_interleaved_lists_are_numbered_as_word_numbers_them(save):
    numbering = CLAUSES + definition(1, level(0, "%1."), level(1, "%1.%2.")) + instance(2, 1)
    places = [(1, 0), (1, 1), (2, 0), (1, 0), (2, 0), (2, 1)]
    body = [p(f"Clause {name}", item=place) for name, place in zip("ABCDEF", places, strict=True)]
    saved = olefile.OleFileIO(
        io.BytesIO(save({"lists.docx": docx(*body, numbering=numbering)}, "doc")["lists"])
    )
    main, tables = (bytearray(saved.openstream(name).read()) for name in ("WordDocument", "1Table"))
    # LibreOffice writes a definition for each list. Word makes the second a restart of the first.
    [start] = struct.unpack_from("<I", main, 0x2EA)
    first = tables[start + 4 : start + 8]
    uses = struct.pack("<I4s12x4s8xB3x8xiI", 2, bytes(first), bytes(first), 1, 5, 0x10)
    struct.pack_into("<II", main, 0x2EA, len(tables), len(uses))
    reading = doc.read(compound_file({"WordDocument": bytes(main), "1Table": bytes(tables + uses)}), Limits())
    assert [line.split()[0] for line in lines(reading)] == ["1.", "1.1.", "5.", "6.", "7.", "7.1."]
    assert reading.warnings == []


def test_odt_numbers_are_those_that_libreoffice_shows(save):
    # Saving as ODT loses some restarts, so it is the saved file that is rendered.
    saved = save(NUMBERED, "odt")
    shown = save({f"{name}-odt.odt": data for name, data in saved.items()}, AS_TEXT)
    assert list(map(read_lines, saved.values())) == list(map(shown_lines, shown.values()))


@pytest.mark.parametrize("target", ["docx", "rtf", "odt", "doc"])
def test_a_contract_reads_the_same_in_every_format(save, contract_doc, target):
    saved = contract_doc if target == "doc" else save({"contract.docx": contract()}, target)["contract"]
    original, extraction = extract(contract()), extract(saved)
    assert extraction.text.text.split("\n") == CONTRACT_LINES
    assert extraction.text == original.text
    assert extraction.facts == original.facts.model_copy(update={"format": target})


@pytest.fixture
def server():
    """A server of one picture, which notes every connection."""
    image = io.BytesIO()
    Image.new("RGB", (8, 8)).save(image, "PNG")

    class Handler(http.server.BaseHTTPRequestHandler):
        def setup(self):
            self.server.visits += 1
            super().setup()

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(image.getvalue())

        def log_message(self, *arguments):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.visits = 0
        threading.Thread(target=running.serve_forever, args=(0.05,), daemon=True).start()
        yield running
        running.shutdown()


def test_nothing_that_a_doc_links_to_is_loaded(save, server, tmp_path):
    address = f"http://127.0.0.1:{server.server_port}"
    (tmp_path / "secret.txt").write_text("A secret")
    Image.new("RGB", (900, 1200)).save(tmp_path / "scan.png")
    linking = docx(
        p(picture("scan", relation="link")),
        p("Linked", picture("logo", 2, 2, relation="link")),
        p(field(f'INCLUDEPICTURE "{address}/field.png" \\d', "picture")),
        p(field(f'INCLUDETEXT "{address}/text.doc"', "remote")),
        p(field(f'INCLUDETEXT "{(tmp_path / "secret.txt").as_uri()}"', "local")),
        links={"logo": f"{address}/logo.png", "scan": (tmp_path / "scan.png").as_uri()},
    )
    saved = save({"linking.docx": linking}, "doc")["linking"]
    server.visits = 0
    save({"unguarded.doc": saved}, "docx")
    assert server.visits, "left to itself LibreOffice follows these links"

    server.visits = 0
    text = " ".join(lines(doc.read(saved, Limits(ocr=False))))  # A loaded scan would raise NeedsOcr.
    assert server.visits == 0
    assert "Linked" in text
    assert "secret" not in text


def patched(data, offset, replacement):
    """The DOC with some bytes of its main stream changed."""
    file = io.BytesIO(data)
    with olefile.OleFileIO(file, write_mode=True) as compound:
        stream = compound.openstream("WordDocument").read()
        compound.write_stream(
            "WordDocument", stream[:offset] + replacement + stream[offset + len(replacement) :]
        )
    return file.getvalue()


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda data: patched(data, 11, b"\x13"), "encrypted"),
        (lambda data: patched(data, 0, b"\0\0\xff\x7f"), "corrupt"),
        (lambda data: data[: len(data) // 2], "corrupt"),
    ],
)
def test_a_doc_that_cannot_be_opened_is_refused(contract_doc, spoil, code):
    with pytest.raises(Failure) as refusal:
        doc.read(spoil(contract_doc), Limits())
    assert (refusal.value.failure_class, refusal.value.code) == (FailureClass.PERMANENT, code)


@pytest.mark.parametrize("installed", [None, shutil.which("false")])
def test_a_missing_or_broken_libreoffice_is_the_fault_of_the_environment(
    contract_doc, monkeypatch, installed
):
    monkeypatch.setattr(libreoffice.shutil, "which", lambda name: installed)
    with pytest.raises(Failure, match="libreoffice-writer") as refusal:
        doc.read(contract_doc, Limits())
    assert refusal.value.failure_class is FailureClass.ENVIRONMENT


def test_without_libreoffice_the_quick_lane_leaves_a_doc_to_the_ocr_lane(contract_doc, monkeypatch):
    monkeypatch.setattr(libreoffice.shutil, "which", lambda name: None)
    with pytest.raises(NeedsOcr):
        doc.read(contract_doc, Limits(ocr=False))


def test_a_conversion_that_takes_too_long_is_ended(contract_doc, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(Failure, match="too_large"):
        doc.read(contract_doc, Limits(conversion_seconds=0.2))
    ours = [x for x in psutil.process_iter(["cmdline"]) if str(tmp_path) in " ".join(x.info["cmdline"] or ())]
    assert psutil.wait_procs(ours, timeout=5)[1] == []
    assert list(tmp_path.iterdir()) == []
