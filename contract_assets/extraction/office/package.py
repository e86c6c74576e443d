"""Opens the zip packages of DOCX and ODT and parses their XML, within limits and following no link."""

import base64
import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias
from urllib.parse import unquote

from lxml import etree

from contract_assets.extraction.detect import ZIP_DAMAGE
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_limit, damaged, encrypted, too_large

Element: TypeAlias = etree._Element

MAX_PARTS = 20_000
# A tag or an attribute takes up to 250 bytes as a tree, however few it takes in the file.
MAX_NODES_IN_MEMORY = 3_000_000
MAX_NODES = 25_000_000
CHUNK_BYTES = 2**21
# Without `huge_tree` the parser also refuses nesting past 256 levels, which bounds our recursion.
SAFE_PARSING: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "load_dtd": False,
    "remove_comments": True,
    "remove_pis": True,
    "collect_ids": False,
}


def count_nodes(xml: bytes) -> int:
    """An upper bound on the tags and attributes in this XML."""
    return xml.count(b"<") + xml.count(b"=")


def parse(chunks: Iterable[bytes]) -> Element:
    """Parse an XML part that comes in chunks, within the limit on markup."""
    parser = etree.XMLParser(**SAFE_PARSING)
    nodes = 0
    try:
        for index, chunk in enumerate(chunks):
            if index:  # The first piece alone cannot reach the limit, and most parts have no more.
                nodes += count_nodes(chunk)
                check_limit("markup", nodes, MAX_NODES_IN_MEMORY)
            parser.feed(chunk if index else chunk.lstrip())
        root = parser.close()
    except etree.XMLSyntaxError:
        raise damaged("xml") from None
    refuse_entities(root)
    return root


def refuse_entities(element: Element) -> None:
    """Refuse XML that declares entities. They are never resolved, so their text would silently be lost."""
    declarations: Any = element.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise damaged("entities")


def parse_flat(data: bytes) -> Element:
    """Parse a document that is one XML file. Very long text nodes are allowed, for its pictures."""
    check_limit("markup", count_nodes(data), MAX_NODES_IN_MEMORY)
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), etree.XMLParser(huge_tree=True, **SAFE_PARSING))
    except etree.XMLSyntaxError:
        raise damaged("xml") from None
    refuse_entities(root)
    return root


def embedded_bytes(element: Element | None) -> bytes:
    """Decode an element's Base64. Damaged data gives no bytes, so the picture counts as unread."""
    try:
        return b"" if element is None else base64.b64decode(element.text or "")
    except ValueError:
        return b""


def packed(parts: Mapping[str, bytes]) -> bytes:
    """Pack these parts into a zip file."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        for name, content in parts.items():
            package.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


class Package:
    """The parts of a zip file, by names that ignore case and the direction of slashes."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        self.unpacked_left = limits.unpacked_bytes
        self._megabytes = limits.unpacked_bytes / 2**20
        # Listing millions of entries would itself take the memory that the limits are there to save.
        if len(data) > 46 * MAX_PARTS:
            check_limit("parts", data.count(b"PK\x01\x02"), MAX_PARTS)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except ZIP_DAMAGE:
            raise damaged("package") from None
        self._entries = {_key(entry.filename): entry for entry in self._zip.infolist()}
        self.unpacked_size = sum(entry.file_size for entry in self._zip.infolist())
        if self.unpacked_size > limits.unpacked_bytes:
            raise too_large("unpacked", megabytes=self._megabytes)

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._entries

    def names(self) -> list[str]:
        return [entry.filename.replace("\\", "/") for entry in self._entries.values() if not entry.is_dir()]

    def size(self, name: str) -> int:
        return self._entry(name).file_size

    def read(self, name: str) -> bytes:
        return b"".join(self.chunks(name))

    def xml(self, name: str) -> Element:
        return parse(self.chunks(name))

    def chunks(self, name: str) -> Iterator[bytes]:
        """Unpack a part in chunks. Each call counts towards the size limit, as a part may be reused."""
        self.spend(self.size(name))
        return self._unpack(name)

    def spend(self, unpacked_bytes: int) -> None:
        self.unpacked_left -= unpacked_bytes
        if self.unpacked_left < 0:
            raise too_large("unpacked", megabytes=self._megabytes)

    def check_markup(self, name: str) -> None:
        """Refuse a part with too much markup before any time goes into parsing it."""
        nodes = 0
        for chunk in self._unpack(name):
            nodes += count_nodes(chunk)
            check_limit("markup", nodes, MAX_NODES)

    def _entry(self, name: str) -> zipfile.ZipInfo:
        if name not in self:
            raise damaged("missing_part")
        return self._entries[_key(name)]

    def _unpack(self, name: str) -> Iterator[bytes]:
        entry = self._entry(name)
        if entry.flag_bits & 1:
            raise encrypted("document")
        # Only these two are allowed in a package, and only these does `zipfile` unpack in bounded steps.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged("compression")
        try:
            with self._zip.open(entry) as part:
                while chunk := part.read(CHUNK_BYTES):
                    yield chunk
        except ZIP_DAMAGE:
            raise damaged("part") from None


def _key(name: str) -> str:
    return unquote(name).replace("\\", "/").removeprefix("./").lstrip("/").lower()
