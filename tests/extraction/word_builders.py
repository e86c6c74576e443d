"""Small builders of DOCX files, from the XML of their parts."""

import io
import zipfile
from xml.sax.saxutils import escape

from contract_assets.extraction.docx import reader
from contract_assets.extraction.models import Limits
from contract_assets.language.text import DocumentText
from tests.extraction.samples import zipped

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{SCHEMAS}/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{RELATIONSHIPS}" '
    f'xmlns:m="{SCHEMAS}/officeDocument/2006/math" xmlns:mc="{SCHEMAS}/markup-compatibility/2006" '
    f'xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing" xmlns:a="{SCHEMAS}/drawingml/2006/main" '
    f'xmlns:pic="{SCHEMAS}/drawingml/2006/picture" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:o="urn:schemas-microsoft-com:office:office" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
WORD_TYPES = "application/vnd.openxmlformats-officedocument.wordprocessingml"
LISTING_TYPE = "application/vnd.openxmlformats-package.relationships+xml"
CHANGE = 'w:id="1" w:author="A" w:date="2026-01-01T00:00:00Z"'


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return {name: package.read(name) for name in package.namelist()}


def docx(*body, files=None, links=None, main="word/document.xml", **parts):
    """A package. Each of `parts` (styles, numbering, header1, ...) and `files` has its name as its id."""
    folder, _, main_name = main.rpartition("/")
    contents = {main: f"<w:document {NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>"}
    types = {main: f"{WORD_TYPES}.document.main+xml"}
    related = []
    for name, xml in parts.items():
        kind = name.rstrip("0123456789")
        root = {"header": "hdr", "footer": "ftr"}.get(kind, kind)
        contents[f"{folder}/{name}.xml"] = f"<w:{root} {NAMESPACES}>{xml}</w:{root}>"
        types[f"{folder}/{name}.xml"] = f"{WORD_TYPES}.{kind}+xml"
        related.append(f'Id="{name}" Type="{RELATIONSHIPS}/{kind}" Target="{name}.xml"')
    for name, content in (files or {}).items():
        contents[f"{folder}/{name}"] = content
        kind = "image" if name.endswith(".png") else "aFChunk"
        related.append(f'Id="{name}" Type="{RELATIONSHIPS}/{kind}" Target="{name}"')
    for name, address in (links or {}).items():
        related.append(f'Id="{name}" Type="{RELATIONSHIPS}/image" Target="{address}" TargetMode="External"')
    overrides = "".join(
        f'<Override PartName="/{name}" ContentType="{kind}"/>' for name, kind in types.items()
    )
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
            f'<Default Extension="rels" ContentType="{LISTING_TYPE}"/>'
            f'<Default Extension="png" ContentType="image/png"/>{overrides}</Types>',
            "_rels/.rels": _listing([f'Id="main" Type="{RELATIONSHIPS}/officeDocument" Target="{main}"']),
            f"{folder}/_rels/{main_name}.rels": _listing(related),
            **contents,
        }
    )


def _listing(relationships):
    entries = "".join(f"<Relationship {attributes}/>" for attributes in relationships)
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{entries}</Relationships>'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def p(*pieces, style=None, item=None, properties="", mark=""):
    """A paragraph of words or XML. `item` is (list, depth), and `mark` the properties of its end mark."""
    head = f'<w:pStyle w:val="{style}"/>' if style else ""
    head += numbered(*item) if item else ""
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{head}{properties}<w:rPr>{mark}</w:rPr></w:pPr>{runs}</w:p>"


def numbered(list_id, depth=None):
    level = "" if depth is None else f'<w:ilvl w:val="{depth}"/>'
    return f'<w:numPr>{level}<w:numId w:val="{list_id}"/></w:numPr>'


def level(depth, template, number_format="decimal", start=1, extra=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{number_format}"/>{extra}'
        f'<w:lvlText w:val="{template}"/></w:lvl>'
    )


def definition(number, *levels):
    return f'<w:abstractNum w:abstractNumId="{number}">{"".join(levels)}</w:abstractNum>'


def instance(list_id, number, overrides=""):
    return f'<w:num w:numId="{list_id}"><w:abstractNumId w:val="{number}"/>{overrides}</w:num>'


def restart(depth, start):
    return f'<w:lvlOverride w:ilvl="{depth}"><w:startOverride w:val="{start}"/></w:lvlOverride>'


CLAUSE_LEVELS = level(0, "%1.") + level(1, "%1.%2.") + level(2, "(%3)", "lowerLetter")
CLAUSES = definition(0, CLAUSE_LEVELS) + instance(1, 0)


def style(style_id, paragraph="", characters="", *, name=None, based_on=None, kind="paragraph"):
    parent = f'<w:basedOn w:val="{based_on}"/>' if based_on else ""
    return (
        f'<w:style w:type="{kind}" w:styleId="{style_id}"><w:name w:val="{name or style_id}"/>{parent}'
        f"<w:pPr>{paragraph}</w:pPr><w:rPr>{characters}</w:rPr></w:style>"
    )


def cell(*content, properties=""):
    blocks = "".join(piece if piece.startswith("<") else p(piece) for piece in content)
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{blocks or p()}</w:tc>"


def row(*cells, properties=""):
    inside = "".join(piece if piece.startswith("<") else cell(piece) for piece in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{inside}</w:tr>"


def table(*rows, columns=2):
    grid = '<w:gridCol w:w="2000"/>' * columns
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"


def inserted(text):
    return f"<w:ins {CHANGE}>{run(text)}</w:ins>"


def deleted(text):
    return f'<w:del {CHANGE}><w:r><w:delText xml:space="preserve">{text}</w:delText></w:r></w:del>'


def field(code, result=None, form=""):
    def boundary(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    code = code if code.startswith("<") else instruction(code)
    shown = "" if result is None else boundary("separate") + run(result)
    return boundary("begin", form and f"<w:ffData>{form}</w:ffData>") + code + shown + boundary("end")


def instruction(code):
    return f'<w:r><w:instrText xml:space="preserve">{escape(code)}</w:instrText></w:r>'


def note_reference(number, kind="footnote"):
    return f'<w:r><w:{kind}Reference w:id="{number}"/></w:r>'


def note(number, text, kind="footnote"):
    return f'<w:{kind} w:id="{number}">{p(f"<w:r><w:{kind}Ref/></w:r>", " " + text)}</w:{kind}>'


def section(extra="", **references):
    """`header1="default"` puts that part on the pages of that type."""
    listed = "".join(
        f'<w:{name.rstrip("0123456789")}Reference w:type="{pages}" r:id="{name}"/>'
        for name, pages in references.items()
    )
    return f"<w:sectPr>{listed}{extra}</w:sectPr>"


def text_box(*content):
    """As Word writes one: a drawing, and the same again for Word 2007."""
    inside = f"<w:txbxContent>{''.join(content)}</w:txbxContent>"
    shape = (
        '<a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp>'
        '<wps:cNvSpPr txBox="1"/><wps:spPr><a:prstGeom prst="rect"/></wps:spPr>'
        f"<wps:txbx>{inside}</wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData>"
    )
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps">{_drawing(shape, 8, 2)}</mc:Choice>'
        f"<mc:Fallback><w:pict><v:shape><v:textbox>{inside}</v:textbox></v:shape></w:pict>"
        "</mc:Fallback></mc:AlternateContent></w:r>"
    )


def picture(name, width=17, height=24, relation="embed"):
    """A picture of this size in centimetres."""
    graphic = (
        f'<a:graphicData uri="{SCHEMAS}/drawingml/2006/picture"><pic:pic><pic:blipFill>'
        f'<a:blip r:{relation}="{name}"/></pic:blipFill><pic:spPr/></pic:pic></a:graphicData>'
    )
    return f"<w:r>{_drawing(graphic, width, height)}</w:r>"


def _drawing(graphic, width, height):
    return (
        f'<w:drawing><wp:inline><wp:extent cx="{round(width * 360000)}" cy="{round(height * 360000)}"/>'
        f'<wp:docPr id="1" name="Drawing"/><a:graphic>{graphic}</a:graphic></wp:inline></w:drawing>'
    )


def word_2003(body, head="", doctype=""):
    """A Word 2003 XML file. Its paragraphs, runs and tables are written as those of a DOCX are."""
    word = "http://schemas.microsoft.com/office/word/2003"
    return (
        f'<?xml version="1.0"?>{doctype}<w:wordDocument xmlns:w="{word}/wordml" xmlns:wx="{word}/auxHint" '
        'xmlns:aml="http://schemas.microsoft.com/aml/2001/core" xmlns:v="urn:schemas-microsoft-com:vml">'
        f"{head}<w:body><wx:sect>{body}</wx:sect></w:body></w:wordDocument>"
    ).encode()


def lines(reading):
    return [paragraph.text for paragraph in DocumentText.of(reading.blocks).paragraphs]


def read(*body, **parts):
    return reader.read(docx(*body, **parts), Limits())
