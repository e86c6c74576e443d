"""The namespaces of OpenDocument."""

_ODF = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}"

OFFICE = _ODF.format("office")
TEXT = _ODF.format("text")
TABLE = _ODF.format("table")
STYLE = _ODF.format("style")
DRAW = _ODF.format("drawing")
SVG = _ODF.format("svg-compatible")
FO = _ODF.format("xsl-fo-compatible")
FORM = _ODF.format("form")
DC = "{http://purl.org/dc/elements/1.1/}"
LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0}"
FIELD = "{urn:openoffice:names:experimental:ooo-ms-interop:xmlns:field:1.0}"
HREF = "{http://www.w3.org/1999/xlink}href"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
