"""Small builders of ODT files, from the XML of their parts."""

from tests.extraction.samples import zipped

_PREFIXES = {name: name for name in ("office", "text", "table", "style")}
_PREFIXES |= {"draw": "drawing", "svg": "svg-compatible", "fo": "xsl-fo-compatible"}
NAMESPACES = 'xmlns:xlink="http://www.w3.org/1999/xlink" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for prefix, name in _PREFIXES.items()
)


def odt(body, styles="", pages="", files=None):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {NAMESPACES}><office:body><office:text>{body}"
            "</office:text></office:body></office:document-content>",
            "styles.xml": f"<office:document-styles {NAMESPACES}><office:styles>{styles}</office:styles>"
            f"<office:master-styles>{pages}</office:master-styles></office:document-styles>",
            **(files or {}),
        }
    )
