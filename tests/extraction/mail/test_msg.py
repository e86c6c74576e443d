import struct

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.mail.rtf_body import decompress
from contract_assets.extraction.models import Attachment, Limits
from tests.extraction.mail.outlook_builder import message, msg, packed_rtf
from tests.extraction.samples import RUSSIAN, letter, picture, refusal, texts

WRAPPED_PAGE = (
    rb"{\rtf1\ansi\ansicpg1252\fromhtml1{\fonttbl{\f0\fswiss\fcharset204 Arial;}}{\*\htmltag64 <ol><li>}"
    rb"\htmlrtf {\f0 1.\tab\htmlrtf0 \'d6\'e5\u1085?\'e0{\*\htmltag84 &nbsp;}\htmlrtf \'a0\htmlrtf0 "
    rb"500.\htmlrtf }\htmlrtf0{\*\htmltag72 </ol>}}"
)


@pytest.mark.parametrize("code_page", [None, 1251])
def test_headers_and_body(code_page):
    assert texts(msg(body="\r\n".join(RUSSIAN), code_page=code_page)) == [
        "From: Юротдел <legal@example.com>",
        "To: intake@example.com",
        "Date: Sun, 01 Mar 2026 09:00:00 +0000",
        "Subject: Договор",
        *RUSSIAN,
    ]


@pytest.mark.parametrize(
    "parts",
    [
        {"html": "<ol><li>Цена 500.".encode("koi8-r"), "more": {0x3FDE: 20866}, "body": "Plain"},
        {"html": "<ol><li>Цена 500."},
        {"rtf": packed_rtf(WRAPPED_PAGE), "body": "Plain"},
        {"rtf": packed_rtf(rb"{\rtf1\ansi\ansicpg1251 1. \'d6\'e5\'ed\'e0 500.\par}")},
        {"rtf": packed_rtf(WRAPPED_PAGE)[:-9], "body": "1. Цена 500."},
    ],
    ids=["HTML", "HTML as text", "HTML in RTF", "RTF", "damaged RTF"],
)
def test_the_richest_sound_body_is_read(parts):
    assert texts(msg(**parts))[4:] == ["1. Цена 500."]


def test_the_specifications_example_of_compressed_rtf():
    packed = bytes.fromhex("1a0000001c0000004c5a4675e2d44b51410004205758595a0d6e7d010eb0")
    assert decompress(packed, Limits()) == rb"{\rtf1 WXYZWXYZWXYZWXYZWXYZ}"


def test_attachments():
    contract = "\n".join(RUSSIAN * 9).encode()
    extraction = extract(
        msg(files=[("Договор.txt", contract), ("logo.png", picture(90, 30)), ("Link", None)])
    )
    assert extraction.attachments == (Attachment("Договор.txt", contract),)
    assert ["«Link»" in warning for warning in extraction.facts.warnings] == [True]


def test_an_embedded_message_becomes_a_mail_that_reads_the_same():
    parts = {
        "subject": RUSSIAN[2],
        "html": "<p>Цена".encode(),
        "body": "Plain",
        "files": [("Акт.txt", b"Act")],
    }
    [attachment] = extract(msg(files=[("Fwd", message(**parts, embedded=True))])).attachments
    inner, alone = extract(attachment.data), extract(msg(**parts))
    assert attachment.filename == "Fwd.eml"
    assert (inner.text, inner.attachments) == (alone.text, alone.attachments)


def test_nesting_limit():
    inner = message(files=[("b", message(embedded=True))], embedded=True)
    assert extract(msg(files=[("a", inner)]), Limits(nesting=2)).attachments
    assert refusal(extract, msg(files=[("a", inner)]), Limits(nesting=1)).code == "too_large"


def test_a_signed_message_is_opened_and_an_encrypted_one_refused():
    signed = bytes(letter(files=[("a.txt", b"Act")]))
    data = msg(files=[("smime.p7m", signed)], more={0x001A: "IPM.Note.SMIME.MultipartSigned"})
    assert extract(data).attachments == (Attachment("a.txt", b"Act"),)
    assert refusal(extract, msg(more={0x001A: "IPM.Note.SMIME"})).code == "encrypted"


def test_a_stream_that_claims_more_than_the_file_holds_is_corrupt():
    data = msg(files=[("a.txt", b"a" * 5000)]).replace(struct.pack("<Q", 5000), struct.pack("<Q", 2**31))
    assert refusal(extract, data).code == "corrupt"
