import pickle
import subprocess
import sys

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from tests.extraction.samples import RUSSIAN, letter, refusal
from tests.extraction.word_builders import docx, p


@pytest.mark.parametrize("data", [b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", b"<html><img src=a.png>", b"-----"])
def test_a_file_without_words_is_empty(data):
    assert refusal(extract, data).code == "empty"


@pytest.mark.parametrize("limits", [Limits(file_bytes=100), Limits(characters=100)])
@pytest.mark.parametrize("start", ["", "<p>", "# A\n"])
def test_past_a_limit(start, limits):
    assert refusal(extract, f"{start}{RUSSIAN[2]}".encode(), limits).code == "too_large"


def test_the_result_crosses_processes():
    extraction = extract(bytes(letter(files=[("a.txt", b"Lease")])))
    assert pickle.loads(pickle.dumps(extraction)) == extraction


@pytest.mark.parametrize(
    ("data", "loaded"),
    [
        ("Цена".encode("cp1251"), "plain chardet"),
        (b"{\\rtf1 Lease}", "rtf chardet"),
        (docx(p("Lease")), "docx lxml"),
    ],
    ids=["TXT", "RTF", "DOCX"],
)
def test_a_format_loads_nothing_of_the_others(data, loaded):
    script = (
        "import sys; from contract_assets.extraction.extract import extract;"
        "extract(sys.stdin.buffer.read()); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], input=data).decode().split()
    formats = {"plain", "rtf", "docx", "odt", "html", "markdown", "mail", "pdf", "ocr"}
    libraries = {"chardet", "lxml", "pymupdf", "PIL", "olefile", "markdown_it", "mammoth", "numpy"}
    found = {name for name in formats if f"contract_assets.extraction.{name}" in modules}
    assert found | libraries.intersection(modules) == set(loaded.split())


@pytest.mark.parametrize("end", [b"\r", b"\r\n", b"\r\r\n"])
@pytest.mark.parametrize(
    "data", [b"# Lease\n\n| a | b |\n|--|--|\n", bytes(letter())], ids=["Markdown", "EML"]
)
def test_line_ends_change_nothing(data, end):
    assert extract(data.replace(b"\n", end)) == extract(data)
