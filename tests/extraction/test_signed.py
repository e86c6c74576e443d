import base64
import subprocess

import pytest

from contract_assets.extraction import page_images
from contract_assets.extraction.extract import extract
from contract_assets.messages.failures import Failure
from tests.extraction.samples import zipped
from tests.extraction.signers import WHEN, receipt, signature
from tests.extraction.test_phone_pictures import page, saved

WORDS = "Договор поставки. Цена составляет 5 000 рублей."
SIGNED = signature(WORDS.encode(), attached=True)
LINES = base64.encodebytes(SIGNED)
BODY = f"Content-Type: text/plain; charset=utf-8\r\n\r\n{WORDS}".encode()


@pytest.fixture(scope="module")
def openssl(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")

    def run(words, data=b""):
        command = ["openssl", *words.split()]
        return subprocess.run(command, input=data, cwd=folder, capture_output=True, check=True).stdout

    run("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=Rowan")
    return run


@pytest.mark.parametrize(
    "data",
    [
        SIGNED,
        SIGNED + bytes(7),
        LINES,
        base64.b64encode(SIGNED),
        b"\xef\xbb\xbf" + LINES.replace(b"\n", b"\r\n"),
        LINES.decode().encode("utf-16"),
        b"----- BEGIN CMS -----\r\n" + LINES + b"----- END CMS -----\r\n",
    ],
    ids=["der", "padded", "lines", "one line", "notepad", "utf-16", "armour"],
)
def test_the_document_comes_out_with_its_signer_unverified(data):
    found = extract(data)
    assert (found.text.text, found.facts.format) == (WORDS, "txt")
    [signer] = found.facts.signatures
    assert (signer.issuer, signer.signed_at, signer.verified) == ("УЦ Пример", WHEN, False)
    assert found.facts.warnings[0].endswith(
        "ООО «Ветла», Орлова Анна, Директор. The signature was not verified."
    )


def test_every_signer_of_every_layer_is_named():
    data = signature(signature(SIGNED, "Белов Пётр", "Гук Ян", attached=True), "Дым Ия", attached=True)
    found = extract(data)
    assert found.text.text == WORDS
    assert [each.person for each in found.facts.signatures] == [
        "Орлова Анна",
        "Белов Пётр",
        "Гук Ян",
        "Дым Ия",
    ]


@pytest.mark.parametrize("options", ["-outform DER -stream", "-outform PEM", "-outform DER -keyid -noattr"])
def test_what_openssl_signs_is_read(openssl, options):
    text = f"{WORDS}\n\n" * 200
    found = extract(openssl(f"cms -sign -binary -nodetach -signer cert -inkey key {options}", text.encode()))
    assert found.text.text.count(WORDS) == 200
    assert [each.signer for each in found.facts.signatures] == ["Rowan"]


@pytest.mark.parametrize("options", ["-nodetach", "-nodetach -stream", "", "-nodetach -outform DER"])
def test_a_signed_mail_gives_its_body_and_signer(openssl, options):
    found = extract(openssl(f"cms -sign -signer cert -inkey key -subject Deal {options}", BODY))
    assert found.text.text.endswith(WORDS)
    assert ([each.signer for each in found.facts.signatures], found.attachments) == (["Rowan"], ())


@pytest.mark.parametrize(
    "options", ["-aes256 -outform DER", "-aes-256-gcm -outform PEM", "-aes256 -subject Deal"]
)
def test_what_is_encrypted_says_so(openssl, options):
    with pytest.raises(Failure, match=r"^encrypted"):
        extract(openssl(f"cms -encrypt {options} cert", BODY))


def test_a_signed_archive_hands_on_its_files():
    archive = zipped({"a.txt": WORDS})
    assert [each.data for each in extract(signature(archive, attached=True)).attachments] == [archive]


def test_a_signed_scan_shows_its_page():
    picture = saved(page(), "png")
    assert page_images.render(signature(picture, attached=True), 1, 100) == page_images.render(
        picture, 1, 100
    )


def test_a_cut_or_endless_signature_is_refused():
    for size in range(20, len(SIGNED), 50):
        with pytest.raises(Failure, match=r"^corrupt"):
            extract(SIGNED[:size])
    data = SIGNED
    for _ in range(9):
        data = signature(data, attached=True)
    with pytest.raises(Failure, match=r"^too_large"):
        extract(data)


@pytest.mark.parametrize(
    ("data", "format", "words"),
    [
        (signature(b"elsewhere"), "signature", "Орлова Анна"),
        (receipt(), "receipt", "ДатаОтпр: 02.04.2026"),
        (signature(receipt(), attached=True), "receipt", "DP_PDPOL_77"),
        (b"<DeliveryNotice><At>noon</At></DeliveryNotice>", "receipt", "noon"),
        (b'<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"/>', "signature", "Signature"),
        (b"-----BEGIN PGP SIGNATURE-----\n\nabc", "signature", "PGP"),
    ],
    ids=["cms", "notice", "signed notice", "english", "xml", "pgp"],
)
def test_a_detached_signature_or_a_receipt_is_no_failure(data, format, words):
    found = extract(data)
    assert found.facts.format == format
    assert words in found.text.text


def test_an_invoice_in_xml_is_no_receipt():
    with pytest.raises(Failure, match=r"^unsupported"):
        extract('<?xml version="1.0"?><Файл ИдФайл="ON_NSCHFDOPPR_1"><Документ/></Файл>'.encode())
