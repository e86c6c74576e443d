import base64

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Attachment, Limits
from tests.extraction.samples import RUSSIAN, letter, picture, refusal, texts, zipped

HEAD = b"From: a@example.com\nMIME-Version: 1.0\n"


def body(data):
    return [paragraph.text for paragraph in extract(data).text.paragraphs if paragraph.kind != "note"]


def multipart(subtype, *parts, boundary=b"b"):
    header = b"Content-Type: multipart/%s; boundary=%s\n" % (subtype, boundary)
    return header + b"".join(b"\n--%s\n%s" % (boundary, part) for part in parts) + b"\n--%s--\n" % boundary


def attached(data):
    return {attachment.filename: attachment.data for attachment in extract(data).attachments}


@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1251"])
def test_headers_are_notes_and_the_body_is_the_text(charset, cte):
    data = bytes(letter("\n".join(RUSSIAN), charset=charset, cte=cte))
    assert texts(data, "note") == ["From: Юротдел <legal@example.com>", "Subject: Договор"]
    assert body(data) == RUSSIAN


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (multipart(b"alternative", b"\nplain", b"Content-Type: text/html\n\n<ol><li>rich"), ["1. rich"]),
        (multipart(b"alternative", b"\nplain", b"Content-Type: text/html\n\n<p> </p>"), ["plain"]),
        (
            multipart(b"mixed", b"\nBefore.", b"Content-Type: application/pdf\n\n%PDF-", b"\nAfter."),
            ["Before.", "After."],
        ),
        (b"Content-Type: text/plain; format=flowed\n\nThe \nFee.\nEnd.", ["The Fee.", "End."]),
        (b"Subject: Long\ntitle\nContent-Transfer-Encoding: base64\n\nTGVhc2U=", ["Lease"]),
        (b"\n> 1. One.\n>\n>> 2. Two.", ["1. One.", "2. Two."]),
        (b"Content-Type: text/plain; charset=us-ascii\n\n" + "Договор".encode("koi8-r"), ["Договор"]),
        (b"Content-Transfer-Encoding: Base64 \n\nTGVhc2U", ["Lease"]),
    ],
)
def test_body(content, expected):
    assert body(HEAD + content) == expected


def encoded(data, charset=b"utf-8"):
    return b"=?%s?B?%s?=" % (charset, base64.b64encode(data))


@pytest.mark.parametrize(
    "parameter",
    [
        b"filename*=utf-8''%D0%90%D0%BA%D1%82%201.txt",
        b"filename*0*=utf-8''%D0%90%D0;\n filename*1*=%BA%D1%82; filename*2=\" 1.txt\"",
        b'filename="%s"' % encoded("Акт 1.txt".encode("koi8-r"), b"koi8-r"),
        b'filename="%s\n %s"' % (encoded("Акт 1.txt".encode()[:3]), encoded("Акт 1.txt".encode()[3:])),
        b'filename="=?windows-1251?Q?=C0=EA=F2_1?=.txt"',
        'filename="Акт 1.txt"'.encode(),
        'filename="..\\..\\Акт 1.txt"'.encode("cp1251"),
    ],
)
def test_attachment_names(parameter):
    data = HEAD + multipart(b"mixed", b"Content-Disposition: attachment; %s\n\nText" % parameter)
    assert extract(data).attachments == (Attachment("Акт 1.txt", b"Text"),)


def test_documents_are_attachments_and_other_files_are_named():
    kept = {
        "lease.dat": b"%PDF-1.7",
        "all.zip": zipped({"a.txt": "a"}),
        "cut.docx": zipped({"word/document.xml": "a"})[:-30],
        "scan.jpg": picture(1200, 1700, "JPEG"),
    }
    others = {"slides.pptx": zipped({"ppt/presentation.xml": ""}), "nothing.txt": b""}
    data = bytes(letter("", files=(kept | others).items()))
    assert attached(data) == kept
    assert [name in text for name, text in zip(others, extract(data).facts.warnings, strict=True)] == [
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("size", "format", "attachments", "warnings"),
    [
        ((180, 60), "PNG", 0, 0),
        ((32, 32), "GIF", 0, 0),
        ((1200, 250), "PNG", 0, 0),
        ((1200, 1600), "JPEG", 1, 0),
    ],
)
def test_a_logo_is_no_document_but_a_pasted_photo_is(size, format, attachments, warnings):
    mail = letter("<p>Regards<img src='cid:1'>", subtype="html")
    mail.add_related(picture(*size, format), "image", format.lower(), cid="<1>")
    extraction = extract(bytes(mail))
    assert (len(extraction.attachments), len(extraction.facts.warnings)) == (attachments, warnings)


def forwarded(times):
    data = HEAD + b"\nInnermost"
    for level in range(times):
        data = HEAD + multipart(b"mixed", b"Content-Type: message/rfc822\n\n" + data, boundary=b"b%d" % level)
    return data


def test_an_attached_mail_keeps_its_bytes():
    assert attached(forwarded(2)) == {"attachment-1.eml": forwarded(1)}


def test_nesting_limit():
    assert extract(forwarded(2), Limits(nesting=2)).attachments
    assert refusal(extract, forwarded(3), Limits(nesting=2)).code == "too_large"


def test_a_mail_cut_short_says_so():
    data = bytes(letter(files=[("a.txt", b"Lease " * 500)]))
    assert "cut short" in extract(data[:-500]).facts.warnings[0]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"Content-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nAAAA", "encrypted"),
        (multipart(b"encrypted", b"\nVersion: 1"), "encrypted"),
        (multipart(b"mixed", *[b"\na"] * 2001), "too_large"),
        (
            b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(999)),
            "too_large",
        ),
    ],
    ids=["S/MIME", "PGP", "many parts", "deep parts"],
)
def test_refusals(content, code):
    assert refusal(extract, HEAD + content).code == code


def test_a_mailbox_is_refused_rather_than_read_in_part():
    mail = b"From a@example.com Mon Mar  2 09:00:00 2026\n" + forwarded(1) + b"\n"
    assert extract(mail).attachments
    assert refusal(extract, mail * 2).code == "unsupported"


def test_a_web_archive_is_a_page_and_no_mail():
    page = b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>Lea=\nse"
    extraction = extract(
        b"MIME-Version: 1.0\n" + multipart(b"related", page, b"Content-Type: text/xml\n\n<xml/>")
    )
    assert (extraction.facts.format, extraction.text.text, extraction.facts.warnings) == ("html", "Lease", ())
