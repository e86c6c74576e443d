"""Opens a Word file for marking, adds comments to it, and saves it with all its other parts as they were."""

import io
import posixpath
import zipfile
from collections.abc import Sequence

from lxml import etree

from contract_assets.exports.redline.blocks import is_deleted, paragraph_after
from contract_assets.exports.redline.tracking import INSERTED, Tracker, new_run, parent_of
from contract_assets.exports.word_files import MEDIA_TYPE
from contract_assets.extraction.docx.names import MAIN_NAMESPACE, PARAGRAPH, RUN, R, W, child
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.sources import Markup
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.package import Element, Package
from contract_assets.language.text import one_line

_TYPES = "/[Content_Types].xml"
_TYPE_STEM = MEDIA_TYPE.removesuffix("document")
_LISTING = "{http://schemas.openxmlformats.org/package/2006/relationships}"


class WordFile:
    def __init__(self, data: bytes, limits: Limits) -> None:
        self._package = Package(data, limits)
        self.markup = Markup(self._package, Part.main(self._package).name)
        self._rewritten: dict[str, Element] = {}

    @property
    def is_plain(self) -> bool:
        """Whether it is an ordinary DOCX: no template, no file with macros, and not Strict Open XML."""
        types = self._package.xml(_TYPES) if _TYPES in self._package else ()
        is_document = any(entry.get("ContentType") == f"{MEDIA_TYPE}.main+xml" for entry in types)
        return is_document and MAIN_NAMESPACE.encode() in next(self._package.chunks(self.markup.name))

    @property
    def is_protected(self) -> bool:
        """Whether Word will refuse to accept or reject changes until the protection is turned off."""
        protection = child(self.markup.related_xml("settings"), "documentProtection")
        return protection is not None and protection.get(W + "enforcement") in ("1", "true", "on")

    def comment(self, marked: Sequence[Element], text: str, tracker: Tracker) -> None:
        """Comment on the range from the first of these elements to the last, or on a whole paragraph."""
        key = {W + "id": tracker.next_id()}
        start, end = (
            marked[0].makeelement(W + name, key) for name in ("commentRangeStart", "commentRangeEnd")
        )
        if marked[0].tag == PARAGRAPH:
            marked[0].insert(len(marked[0].findall(W + "pPr")), start)
            marked[0].append(end)
        else:
            _in_paragraph(marked[0]).addprevious(start)
            _in_paragraph(marked[-1]).addnext(end)
        paragraph = kept = parent_of(end)
        while is_deleted(kept) and (following := paragraph_after(kept)) is not None:
            kept = following
        if kept is not paragraph:  # Or the comment would keep a deleted paragraph in being.
            kept.insert(len(kept.findall(W + "pPr")), end)
        end.addnext(
            reference := tracker.mark(INSERTED, end)
        )  # So that rejecting all removes the comment too.
        etree.SubElement(etree.SubElement(reference, RUN), W + "commentReference", key)
        comment = etree.SubElement(self._comments(), W + "comment", key | tracker.signed)
        for line in filter(None, map(one_line, text.splitlines())):
            etree.SubElement(comment, PARAGRAPH).append(new_run(line, None))

    def saved(self, changed: set[Element]) -> bytes:
        trees = {name: tree for name, tree in self.markup.trees.items() if tree in changed} | self._rewritten
        parts = {
            name.lstrip("/").lower(): (name.lstrip("/"), _serialised(tree)) for name, tree in trees.items()
        }
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
            for name in self._package.names():
                _, content = parts.pop(name.lstrip("/").lower(), (name, None))
                package.writestr(name, self._package.read(name) if content is None else content)
            for name, content in parts.values():
                package.writestr(name, content)
        return file.getvalue()

    def _comments(self) -> Element:
        if name := self.markup.name_of("comments"):
            return self._rewritten.setdefault(name, self.markup.tree(name))
        folder, file = posixpath.split(self.markup.name)
        name, listing = (
            posixpath.join(folder, "comments.xml"),
            posixpath.join(folder, "_rels", f"{file}.rels"),
        )
        if name not in self._rewritten:
            self._rewritten[name] = etree.Element(W + "comments", nsmap={"w": MAIN_NAMESPACE})
            types = self._rewritten[_TYPES] = self._package.xml(_TYPES)
            if not any(entry.get("PartName") == name for entry in types):
                override = types.tag.replace("}Types", "}Override")
                etree.SubElement(types, override, PartName=name, ContentType=f"{_TYPE_STEM}comments+xml")
            empty = etree.Element(_LISTING + "Relationships", nsmap={None: _LISTING[1:-1]})  # type: ignore[dict-item]
            related = self._rewritten[listing] = (
                self._package.xml(listing) if listing in self._package else empty
            )
            used = {entry.get("Id") for entry in related}
            key = next(f"rId{number}" for number in range(1, len(used) + 2) if f"rId{number}" not in used)
            etree.SubElement(
                related, _LISTING + "Relationship", Id=key, Type=f"{R[1:-1]}/comments", Target="comments.xml"
            )
        return self._rewritten[name]


def _in_paragraph(element: Element) -> Element:
    """The element, or the one around it that is a child of the paragraph."""
    while parent_of(element).tag != PARAGRAPH:
        element = parent_of(element)
    return element


def _serialised(tree: Element) -> bytes:
    return etree.tostring(tree, xml_declaration=True, encoding="UTF-8", standalone=True)
