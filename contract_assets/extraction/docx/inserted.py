"""Reads an altChunk: a whole DOCX, RTF, HTML or text file that Word merges in on opening."""

from dataclasses import replace

from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.package import Package
from contract_assets.extraction.refusals import damaged, too_large

_ROOM = 2  # An inserted DOCX may unpack to this many times its own size, for each level of nesting left.


def read_inserted(package: Package, name: str, limits: Limits) -> Reading:

    if limits.nesting <= 0:
        raise too_large("inserted_depth")
    data = package.read(name)
    if not data.strip():
        return Reading([])
    flavour = flavour_of(data)
    flavour = {Flavour.EML: Flavour.MHTML, Flavour.MARKDOWN: Flavour.TXT}.get(flavour, flavour)
    if flavour is Flavour.TXT and name.lower().endswith((".htm", ".html", ".xhtml")):
        flavour = Flavour.HTML  # A fragment may open with words and not with a tag.
    if flavour.name not in ("DOCX", "FLAT_OPC", "WORD_2003_XML", "RTF", "HTML", "MHTML", "TXT"):
        raise damaged("inserted_file")
    inner = replace(limits, nesting=limits.nesting - 1, unpacked_bytes=package.unpacked_left)
    if flavour is Flavour.DOCX:
        # Its allowance comes out of this package's, with room for files inserted in it in turn.
        allowance = min(_ROOM**limits.nesting * Package(data, inner).unpacked_size, package.unpacked_left)
        inner = replace(inner, unpacked_bytes=allowance)
        package.spend(allowance)
    return flavour.read(data, inner)
