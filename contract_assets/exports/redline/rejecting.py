"""Makes a Word file read as it would with all its tracked changes rejected."""

from contract_assets.exports.redline.writer import their_file
from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.docx.names import W
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.office.laid_out import FILTERS

# Reading accepts every change, so each is turned into its opposite first.
_OPPOSITES = {"ins": "del", "moveTo": "moveFrom", "cellIns": "cellDel"}
_TURNED = _OPPOSITES | {removal: addition for addition, removal in _OPPOSITES.items()}
_TURNED |= {"delText": "t", "delInstrText": "instrText"}


def with_changes_reversed(data: bytes, limits: Limits) -> bytes | None:
    """None if the file has no tracked changes, or is no ordinary DOCX, DOC, ODT or RTF. Else a DOCX."""
    if (flavour := flavour_of(data)) in (Flavour.DOC, Flavour.ODT, Flavour.RTF):
        data = libreoffice.convert(data, FILTERS[flavour], "docx", limits.conversion_seconds) or data
    if not (file := their_file(data, limits)):
        return None
    changed = set()
    for name in filter(None, (file.markup.name, *map(file.markup.name_of, ("footnotes", "endnotes")))):
        tree = file.markup.tree(name)
        for element in list(tree.iter(*(W + tag for tag in _TURNED))):
            element.tag = W + _TURNED[element.tag.removeprefix(W)]
            changed.add(tree)
    return file.saved(changed) if changed else None
