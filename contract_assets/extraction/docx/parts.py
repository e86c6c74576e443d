"""Finding a Word package's parts by their relationships, and parsing them."""

import posixpath
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from lxml import etree

from contract_assets.extraction.docx.names import PARAGRAPH, W, child
from contract_assets.extraction.docx.runs import merge_plain_runs, without_layout
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.office import package
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.refusals import check_limit, damaged

# Strict Open XML differs, as far as text goes, only in its namespaces.
_STRICT = b"http://purl.oclc.org/ooxml/"
_LATENT_END = b"</w:latentStyles>"
_TRANSITIONAL = {
    b"wordprocessingml/main": b"wordprocessingml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
    b"officeDocument/math": b"officeDocument/2006/math",
}


class Relationship(NamedTuple):
    kind: str  # The last word of its type: "styles", "image".
    target: str


class Part:
    """One XML part of a DOCX and its relationships to other parts. External links are never followed."""

    def __init__(self, source: Package, name: str) -> None:
        self.package = source
        self.name = name
        self.relationships: dict[str, Relationship] = {}
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        for entry in source.xml(listing) if listing in source else ():
            if entry.get("TargetMode") != "External":
                target = posixpath.join("/", folder, entry.get("Target", "").replace("\\", "/"))
                kind = entry.get("Type", "").rpartition("/")[2]
                self.relationships[entry.get("Id", "")] = Relationship(kind, posixpath.normpath(target))

    @classmethod
    def main(cls, source: Package) -> "Part":
        name = cls(source, "").name_of("officeDocument") or "/word/document.xml"
        if name not in source:
            raise damaged("no_main_part")
        return cls(source, name)

    def name_of(self, kind: str) -> str | None:
        related = (target for found, target in self.relationships.values() if found == kind)
        return next((target for target in related if target in self.package), None)

    def target(self, relationship_id: str | None) -> str | None:
        found = self.relationships.get(relationship_id or "")
        return found.target if found and found.target in self.package else None

    def related_xml(self, kind: str) -> Element | None:
        name = self.name_of(kind)
        return self.xml(name) if name and self.package.size(name) else None

    @cached_property
    def settings(self) -> Element | None:
        return self.related_xml("settings")

    def styles(self) -> Styles:
        name = self.name_of("styles")
        if name is None or not 0 < self.package.size(name) <= package.CHUNK_BYTES:
            return Styles(self.related_xml("styles"))
        return _styles_in(b"".join(self._chunks(name)))

    def xml(self, name: str) -> Element:
        return package.parse(self._chunks(name))

    def body_in_batches(self, styles: Styles) -> Iterator[Element]:
        """The body, or for a long one its children in batches, so that it is never whole in memory."""
        chunks = self._chunks(self.name)
        if not styles.have_tiny_print:  # Or a run's own size may be all that makes it legible.
            chunks = (merge_plain_runs(chunk, styles.colours) for chunk in chunks)
        chunks = map(without_layout, chunks)
        if self.package.size(self.name) <= package.CHUNK_BYTES:
            if (whole := child(package.parse(chunks), "body")) is None:
                raise damaged("no_body")
            yield whole
            return
        self.package.check_markup(self.name)
        parser: Any = etree.XMLPullParser(events=("start",), tag=W + "body", **package.SAFE_PARSING)
        body: Element | None = None
        held = 0
        try:
            for chunk in chunks:
                held += package.count_nodes(chunk)
                check_limit("markup", held, package.MAX_NODES_IN_MEMORY)
                parser.feed(chunk)
                for _, started in parser.read_events():
                    body = started if body is None else body
                if body is not None and (finished := _finished_children(body)):
                    package.refuse_entities(body)
                    batch = body.makeelement(body.tag, nsmap=body.nsmap)  # type: ignore[arg-type]
                    batch.extend(finished)
                    del finished
                    yield batch
                    held = package.count_nodes(chunk)
            package.refuse_entities(parser.close())
        except etree.XMLSyntaxError:
            raise damaged("xml") from None
        if body is None:
            raise damaged("no_body")
        yield body

    def _chunks(self, name: str) -> Iterator[bytes]:
        for index, chunk in enumerate(self.package.chunks(name)):
            if index == 0 and _STRICT in chunk[:10_000]:
                for strict, usual in _TRANSITIONAL.items():
                    chunk = chunk.replace(_STRICT + strict, b"http://schemas.openxmlformats.org/" + usual)
            yield chunk


@lru_cache(maxsize=4)
def _styles_in(xml: bytes) -> Styles:
    """Files of one template have the same styles, which may take longer to parse than their text."""
    start, end = xml.find(b"<w:latentStyles"), xml.rfind(_LATENT_END)  # Names of styles that are not in use.
    return Styles(package.parse([xml[:start] + xml[end + len(_LATENT_END) :] if 0 < start < end else xml]))


def _finished_children(body: Element) -> list[Element]:
    """The body's children that are fully parsed and will not have to be joined to a later paragraph."""
    children = list(body)[:-1]
    while children and (children[-1].tag != W + "tbl" and not _ends_for_certain(children[-1])):
        children.pop()
    return children


def _ends_for_certain(element: Element) -> bool:
    mark = child(element, "pPr", "rPr")
    unseen = () if mark is None else tuple(mark.iterchildren(W + "del", W + "moveFrom", W + "vanish"))
    return element.tag in (PARAGRAPH, W + "sdt") and not unseen and child(element, "pPr", "framePr") is None
