"""Reads flat OpenDocument text (.fodt), which is one XML file, by packing it into an ODT."""

from lxml import etree

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.odt import reader
from contract_assets.extraction.odt.names import DRAW, HREF, OFFICE
from contract_assets.extraction.office.package import embedded_bytes, packed, parse_flat


def read(data: bytes, limits: Limits) -> Reading:
    root, parts = parse_flat(data), {}
    for number, image in enumerate(root.iter(DRAW + "image")):
        parts[f"picture{number}"] = embedded_bytes(image.find(OFFICE + "binary-data"))
        image.set(HREF, f"picture{number}")
    for number, source in enumerate(list(root.iter(DRAW + "object", DRAW + "object-ole"))):
        source.set(HREF, name := f"object{number}")
        if (inner := source.find(OFFICE + "document")) is None:
            parts[name] = embedded_bytes(source.find(OFFICE + "binary-data"))
        else:
            parts[f"{name}/content.xml"] = etree.tostring(inner, with_tail=False)
            source.remove(inner)
    etree.strip_elements(root, OFFICE + "binary-data", with_tail=False)
    parts["content.xml"] = etree.tostring(root)
    etree.strip_elements(root, OFFICE + "body")
    parts["styles.xml"] = etree.tostring(root)
    return reader.read(packed(parts), limits)
