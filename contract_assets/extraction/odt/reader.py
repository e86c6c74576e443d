"""Reads an OpenDocument text's paragraphs and tables, with its notes, headers and footers after them."""

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.odt.drawings import columns_of
from contract_assets.extraction.odt.flow import Flow
from contract_assets.extraction.odt.names import (
    OFFICE,
    STYLE,
)
from contract_assets.extraction.odt.styles import Styles
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.references import Labels
from contract_assets.extraction.refusals import damaged, encrypted

_MANIFEST = "META-INF/manifest.xml"


def read(data: bytes, limits: Limits, labels: Labels | None = None) -> Reading:
    package = Package(data, limits)
    if _MANIFEST in package and any(b"encryption-data" in chunk for chunk in package.chunks(_MANIFEST)):
        raise encrypted("document")
    document = package.xml("content.xml")
    body = next(document.iter(OFFICE + "text", OFFICE + "spreadsheet"), None)
    if body is None:
        raise damaged("no_body")
    shared = package.xml("styles.xml") if "styles.xml" in package else None
    content = Content(limits, labels)
    styles = Styles(shared, document)
    if any(styles.get("table-cell", name).struck for name in styles.conditional):
        content.caveats.add(Caveat.STRUCK_BY_RULE)
    flow = Flow(package, content, styles, body)
    flow.columns = columns_of(shared)
    flow.add_blocks(body, content.body)
    if flow.deletions.open:
        raise damaged("endless_deletion")
    content.in_note = True
    if shared is not None and body.tag == OFFICE + "text":
        margins = Flow(package, content, Styles(shared, shared), shared, in_margin=True)
        for page in _pages_in_use(shared, flow.master_pages):
            for margin in page:
                if margin.get(STYLE + "display") != "false":
                    margins.add_blocks(
                        margin, content.margins["header" if "}header" in margin.tag else "footer"]
                    )
    if labels := content.references.for_second_reading:
        return read(data, limits, labels)
    return content.reading(rejoins=body.tag == OFFICE + "text")


def _pages_in_use(shared: Element, asked_for: list[str]) -> list[Element]:
    pages = {page.get(STYLE + "name"): page for page in shared.iter(STYLE + "master-page")}
    used: dict[str | None, Element] = {}
    for first in asked_for:
        name = first if first in pages else "Standard" if "Standard" in pages else next(iter(pages), None)
        while name in pages and name not in used:
            used[name] = pages[name]
            name = pages[name].get(STYLE + "next-style-name")
    return list(used.values())
