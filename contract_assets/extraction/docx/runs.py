"""Drops the markup that changes no word, and merges runs of plain words, before the XML is parsed.

In an edited file most of the markup is the font and size of every few words, and building a tree of
it would take most of the time. This only saves time: a run that is not recognised is left as it is.
"""

import re

from contract_assets.extraction.office.colours import WHITE, is_pale, is_unseen

_LOOKS = rb"rFonts|szCs|sz|lang|bCs|b|iCs|i|u|color|shd|spacing|kern|noProof|bdr|w"
_LOOKS += rb'|highlight(?! w:val="black")'  # Black hides the words under it.
_PROPERTIES = rb"<w:rPr>(?:<w:(?:%b)\b[^>]*+(?<=/)>)*+</w:rPr>" % _LOOKS
# <w:r w:rsidR="00A1"><w:rPr><w:b/><w:sz w:val="24"/></w:rPr><w:t xml:space="preserve">words </w:t></w:r>
_PLAIN_RUN = re.compile(
    rb'<w:r(?: w:rsid\w++="\w*+")*+>(?:%b)?+<w:t(?: xml:space="preserve")?+>([^<>]*+)</w:t></w:r>'
    % _PROPERTIES
)
_LAYOUT = re.compile(
    rb"<w:(?:spacing|szCs|ind|jc|bCs|iCs|proofErr|tcW|vAlign|top|bottom|inside[HV]|widowControl"
    rb"|autoSpaceD[EN]|adjustRightInd|textAlignment|suppressAutoHyphens|keepNext|contextualSpacing)"
    rb"(?: [^<>]*+(?<=/)|/)>"
)
_OPEN, _CLOSE = b"<w:r><w:t>", b"</w:t></w:r>"
_SYMBOL_FONTS = (b"Symbol", b"dings")  # With these, a run's font decides what its characters are.
_TINY = re.compile(rb'<w:sz w:val="[12]"')
_COLOUR = re.compile(rb'<w:color (?:w:theme\w++="\w*+" )*+w:val="(\w{6})"')
_BACKGROUND = re.compile(rb'w:fill="(\w{6})"')
MOST_PAIRS = 10_000  # Of colours and backgrounds that are compared.


def without_layout(xml: bytes) -> bytes:
    return _LAYOUT.sub(b"", xml)


def merge_plain_runs(xml: bytes, style_colours: set[str]) -> bytes:
    if any(sign in xml for sign in _SYMBOL_FONTS) or _TINY.search(xml) or _may_hide_text(xml, style_colours):
        return xml
    pieces = _PLAIN_RUN.split(xml)  # Other markup and the words of a plain run, in turn.
    if len(pieces) == 1:
        return xml
    pieces[2:-1:2] = [between and _CLOSE + between + _OPEN for between in pieces[2:-1:2]]
    return b"".join((pieces[0], _OPEN, *pieces[1:-1], _CLOSE, pieces[-1]))


def _may_hide_text(xml: bytes, style_colours: set[str]) -> bool:
    """Whether some text may be unseen or a watermark, so that runs must keep their colours."""
    colours = style_colours | {found.decode() for found in set(_COLOUR.findall(xml))}
    if not colours:
        return False
    fills = {WHITE} | {found.decode() for found in set(_BACKGROUND.findall(xml))}
    if (
        b"<w:background " in xml[:10_000]
        or b'"solid" w:color' in xml
        or (any(map(is_pale, colours)) and b"<w:txbxContent" in xml)
        or len(colours) * len(fills) > MOST_PAIRS
    ):
        return True
    return any(is_unseen(colour, fill) for colour in colours for fill in fills)
