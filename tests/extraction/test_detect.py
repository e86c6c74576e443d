import gzip
import random

import pytest

from contract_assets.extraction.detect import detect
from tests.extraction.mail.outlook_builder import compound_file, msg
from tests.extraction.samples import letter, picture, refusal, zipped

PDF = b"%PDF-1.7\n1 0 obj\n<<>>\nendobj\n"
DOCX = zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": "<document/>" * 500})
MAIN_PART = "<Override ContentType='application/vnd.ms-word.document.macroEnabled.main+xml'/>"


def name(value):
    return value if isinstance(value, str) else ""


@pytest.mark.parametrize(
    ("data", "format"),
    [
        (DOCX, "docx"),
        (zipped({"[Content_Types].xml": MAIN_PART, "word/document2.xml": ""}), "docx"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "odt"),
        (compound_file({"WordDocument": b"x"}), "doc"),
        (msg(), "msg"),
        (PDF, "pdf"),
        (b"HTTP/1.1 200 OK\r\nContent-Type: application/pdf\r\n\r\n" + PDF, "pdf"),
        (b"\0\xff" * 900 + PDF, "pdf"),
        (b"\xef\xbb\xbf\r\n{\\rtf1 a}", "rtf"),
        (picture(9, 9), "png"),
        (picture(9, 9, "JPEG"), "jpeg"),
        (picture(9, 9, "TIFF"), "tiff"),
        (b"\n<!-- saved -->\n<!DOCTYPE HTML><p>a", "html"),
        ("<html><p>a".encode("utf-16"), "html"),
        (bytes(letter()), "eml"),
        (b"From a@example.com Mon Mar  2 2026\n" + bytes(letter()), "eml"),
        (b"From: a@example.com\nMIME-Version: 1.0\nContent-Type: application/pdf\n\n" + PDF, "eml"),
        (b"From: a@example.com\nSubject: Lease\n\nText", "eml"),
        (b"# Lease\n\nText", "markdown"),
        (b"| a | b |\n|---|---|\n", "markdown"),
        (b"**Lease**\n\nThe **Owner** lets.", "markdown"),
    ],
    ids=name,
)
def test_format_by_content(data, format):
    assert detect(data) == format


@pytest.mark.parametrize(
    "text",
    [
        "From: Legal\nTo: Sales\nSubject: Lease\n\nText",
        "From: a@example.com\nSubject: Lease\nPrice: 500\n\nText",
        "Received: 1 March 2026\nFrom: the Buyer\n\nText",
        "# of units: 40\n#1 supplier\n# # #",
        "The fee is [**] a unit and [**] a year.\n*** Omitted ***\n1. One\n- Two\nTitle\n-----",
        "<Buyer> agrees to send %PDF-1.4 files and <html> pages.",
        pytest.param("Parties: two\n" + " a b c d e f\n" * 40 + "End", id="an indented block"),
        "BMW AG sells a car.",
        "PK Holdings buys it.",
    ],
)
def test_plain_text_is_not_mistaken_for_anything_else(text):
    assert detect(text.encode()) == "txt"


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "empty", "empty"),
        (bytes(5000), "corrupt", "damaged"),
        (DOCX[:-40], "corrupt", "document is damaged"),
        (zipped({"a.txt": "a"})[:-9], "corrupt", "archive is damaged"),
        (DOCX[:-10] + b"\xff" * 10, "too_large", "too many files"),
        (msg()[:600], "corrupt", "damaged"),
        (compound_file({"EncryptionInfo": b"x", "EncryptedPackage": b"x"}), "encrypted", "password"),
        (zipped({"a.txt": "a"}), "unsupported", "zip archive"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "unsupported", "spreadsheet"),
        (zipped({"Index/Document.iwa": ""}), "unsupported", "Pages"),
        (b"RIFF\x24\0\0\0WAVEfmt ", "unsupported", "sound"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0avif", "unsupported", "AVIF"),
        (picture(9, 9, "GIF"), "unsupported", "GIF"),
        (b"7z\xbc\xaf\x27\x1c", "unsupported", "7z"),
        (gzip.compress(b"a"), "unsupported", "compressed"),
        (b"-----BEGIN CMS-----\n", "unsupported", "certificate"),
        ("<?xml version='1.0'?><Файл/>".encode(), "unsupported", "XML"),
        (random.Random(1).randbytes(3000), "unsupported", "known format"),
    ],
    ids=name,
)
def test_a_refusal_says_what_the_file_is(data, code, words):
    failure = refusal(detect, data)
    assert failure.code == code
    assert words in failure.message
