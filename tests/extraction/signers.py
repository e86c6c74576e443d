"""Writes CMS signatures, receipts and winmail.dat files. The signatures' values are not real."""

import hashlib
import struct
from datetime import UTC, datetime

from asn1crypto import cms, core, parser, x509

GOST_HASH, GOST_KEY, INN = "1.2.643.7.1.1.2.2", "1.2.643.7.1.1.1.1", "1.2.643.3.131.1.1"
WHEN = datetime(2026, 3, 12, 9, 30, tzinfo=UTC)
RECEIPT = (
    '<?xml version="1.0" encoding="windows-1251"?><Файл ИдФайл="DP_PDPOL_77"><Документ>'
    '<СвПодтв ДатаОтпр="02.04.2026"><СведОтпрФайл ИмяПостФайла="{}"/></СвПодтв></Документ></Файл>'
)


def receipt(about=""):
    return RECEIPT.format(about).encode("cp1251")


def _sequence(*parts):
    return parser.emit(0, 1, 16, b"".join(parts))


def _certificate(serial, person):
    """As a Russian authority issues it: a GOST key, the firm as the common name, and a tax number."""
    surname, given = person.split(" ", 1)
    parts = {"common_name": "ООО «Ветла»", "surname": surname, "given_name": given, "title": "Директор"}
    tax_id = _sequence(core.ObjectIdentifier(INN).dump(), core.NumericString("007700000000").dump())
    subject = _sequence(x509.Name.build(parts).chosen.contents, parser.emit(0, 1, 17, tax_id))
    algorithm, bits = _sequence(core.ObjectIdentifier(GOST_KEY).dump()), core.OctetBitString(bytes(64)).dump()
    issuer, times = x509.Name.build({"common_name": "УЦ Пример"}).dump(), core.UTCTime(WHEN).dump() * 2
    body = (
        core.Integer(serial).dump(),
        algorithm,
        issuer,
        _sequence(times),
        subject,
        _sequence(algorithm, bits),
    )
    return x509.Certificate.load(_sequence(_sequence(*body), algorithm, bits))


def signature(data, *people, attached=False, gost=True):
    certificates = [_certificate(n, person) for n, person in enumerate(people or ["Орлова Анна"], 1)]
    algorithm = {"algorithm": GOST_HASH if gost else "sha256"}
    digest = hashlib.sha256(b"GOST" * gost + data).digest()
    signers = [
        {
            "version": "v1",
            "sid": {"issuer_and_serial_number": {"issuer": each.issuer, "serial_number": each.serial_number}},
            "digest_algorithm": algorithm,
            "signed_attrs": [
                {"type": "message_digest", "values": [digest]},
                {"type": "signing_time", "values": [cms.Time({"utc_time": WHEN})]},
            ],
            "signature_algorithm": {"algorithm": GOST_KEY},
            "signature": bytes(64),
        }
        for each in certificates
    ]
    signed = {
        "version": "v1",
        "digest_algorithms": [algorithm],
        "encap_content_info": {"content_type": "data", **({"content": data} if attached else {})},
        "certificates": certificates[::-1],
        "signer_infos": signers,
    }
    return cms.ContentInfo({"content_type": "signed_data", "content": signed}).dump()


def winmail(files, body="", embedded=None):
    def attribute(level, name, data):
        return struct.pack("<BII", level, name, len(data)) + data + struct.pack("<H", sum(data) & 0xFFFF)

    def one_property(kind, name, value):
        return struct.pack("<IHHII", 1, kind, name, 1, len(value)) + value + bytes(-len(value) % 4)

    data = b"\x78\x9f\x3e\x22\x01\0" + attribute(1, 0x69007, struct.pack("<II", 1251, 0))
    data += attribute(1, 0x18004, "Тема\0".encode("cp1251")) + attribute(1, 0x2800C, body.encode("cp1251"))
    for name, content in files.items():
        data += attribute(2, 0x69002, bytes(14)) + attribute(2, 0x18010, "ДОГОВО~1\0".encode("cp1251"))
        data += attribute(2, 0x6800F, content)
        data += attribute(2, 0x69005, one_property(0x1F, 0x3707, f"{name}\0".encode("utf-16-le")))
    if embedded:
        message = bytes.fromhex("0703020000000000c000000000000046") + embedded
        data += attribute(2, 0x69002, bytes(14)) + attribute(2, 0x69005, one_property(0x0D, 0x3701, message))
    return data
