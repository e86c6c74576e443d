"""The service files that travel beside a contract: an e-document operator's XML notices, and XML or PGP
signatures. They are recognised and their values listed, but they hold no contract to read.
"""

import re

from contract_assets.extraction.decoding import decode
from contract_assets.extraction.models import Format, Limits, Reading, Signature
from contract_assets.extraction.refusals import corrupt, unsupported
from contract_assets.language.text import Block, ParagraphKind

_MOST_BYTES = 4 * 2**20

# The tax service's formats: a notice of receipt, the operator's confirmations, a request to correct, an offer
# to annul, and a machine-readable power of attorney. An invoice or an act in XML is a document, and not here.
_FILE_IDS = "DP_(?:IZVPOL|PDPOL|PDOTPR|UVUTOCH|PRANNUL|INFSOOB)|ON_(?:EMCHD|DOVBB|DOVEL)"
_SECTIONS = "СвИзвПолуч|СвПодтв|СвУведУточ|СвПредАн|СвКвит"
_ROOTS = "извещени|квитанци|подтверждени|уведомлени|receipt|acknowledg|confirmation|deliverynoti"
_OFFICIAL = re.compile(rf"ИдФайл ?= ?[\"'](?:{_FILE_IDS})|<(?:{_SECTIONS})\b|КНД ?= ?[\"']111511[0-3]")
_HOLDS_DOCUMENT = re.compile(r"<(?:\w+:)?Object\b[^>]{0,200}>(?!\s*<(?:\w+:)?QualifyingProperties)")
_KEY_MATERIAL = re.compile(r"[A-Za-z0-9+/=\s]{200,}")


def format_of(root: str | None, head: str) -> Format | None:
    """What an XML file with this root element is, or None if it is neither a receipt nor a signature."""
    if root == "Signature" and "/xmldsig#" in head and not _HOLDS_DOCUMENT.search(head):
        return Format.SIGNATURE
    return Format.RECEIPT if _OFFICIAL.search(head) or re.match(_ROOTS, (root or "").lower()) else None


def read(data: bytes, limits: Limits) -> Reading:
    """Each element's text and attributes, as notes."""
    from lxml import etree

    if len(data) > _MOST_BYTES:
        raise unsupported("xml")
    stated = re.search(rb"encoding=[\"']([\w-]+)", data[:100])
    text = decode(data, stated[1].decode() if stated else None).text
    parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
    try:
        root = etree.fromstring(text.lstrip("\ufeff \t\r\n").encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        raise corrupt("file") from None
    blocks = []
    for element in root.iter(etree.Element):
        values = [f"{_local(name)}: {value!s}" for name, value in element.items()]
        if (words := (element.text or "").strip()) and not _KEY_MATERIAL.fullmatch(words):
            values.append(words)
        if values or element is root:
            blocks.append(Block(f"{_local(element.tag)}. {'; '.join(values)}", ParagraphKind.NOTE))
    return Reading(blocks, signatures=[Signature()] if _local(root.tag) == "Signature" else [])


def _local(name: object) -> str:
    return str(name).rpartition("}")[2]


def read_pgp(data: bytes, limits: Limits) -> Reading:
    return Reading([Block("PGP", ParagraphKind.NOTE)], signatures=[Signature()])
