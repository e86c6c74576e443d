"""Small files with the traits by which a page differs from what its file holds."""

import io
import struct

import openpyxl
import xlwt
from openpyxl.comments import Comment
from openpyxl.styles import Font
from PIL import Image

from tests.extraction.odt_builders import NAMESPACES
from tests.extraction.samples import zipped
from tests.extraction.word_builders import (
    CLAUSES,
    cell,
    docx,
    field,
    p,
    picture,
    row,
    run,
    style,
    table,
)

STRIKE, WHITE = "<w:strike/>", '<w:color w:val="FFFFFF"/>'
WATERMARK = (
    '<w:r><w:pict><v:shape id="PowerPlusWaterMarkObject1" style="position:absolute;rotation:315;z-index:-1">'
    '<v:textpath string="ОБРАЗЕЦ"/></v:shape></w:pict></w:r>'
)
SHEET_LINES = ["Товар | Срок | Сумма", "Стол | 31.03.2027 | 12 500,50 ₽", "Итого | 12 500,50 ₽"]
_MONEY = '#,##0.00\\ "₽"'
_ROWS = [["Товар", "Срок", "Закупка", "Сумма"], ["Стол", 46477, 7000, 12500.5], ["Черновик", 1, 1, 1]]


def xlsx(change=lambda book: None):
    """A priced list with a hidden row, column and sheet."""
    book = openpyxl.Workbook()
    sheet = book.active
    for cells in [*_ROWS, ["Итого", None, None, 12500.5]]:
        sheet.append(cells)
    sheet["B2"].number_format = "mm-dd-yy"
    sheet["D2"].number_format = sheet["D4"].number_format = _MONEY
    sheet.merge_cells("A4:B4")
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
    hidden = book.create_sheet("Расчёт")
    hidden["A1"], hidden.sheet_state = "Наценка", "hidden"
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def marked_up(book):
    """Adds a struck cell, a white one and a comment."""
    sheet = book.active
    sheet["A6"], sheet["B6"], sheet["D6"] = "Доставка", 900, "даром"
    sheet["B6"].font, sheet["D6"].font = Font(strike=True), Font(color="FFFFFF")
    sheet["A6"].comment = Comment("Уточнить", "Юрист")


def xls(*, is_marked_up=False):
    """The same as `xlsx`."""
    book = xlwt.Workbook()
    sheet, money = book.add_sheet("Лист"), xlwt.easyxf(num_format_str=_MONEY)
    looks = {(1, 1): xlwt.easyxf(num_format_str="M/D/YY"), (1, 3): money}
    for at, cells in enumerate(_ROWS):
        for column, value in enumerate(cells):
            sheet.write(at, column, value, looks.get((at, column), xlwt.Style.default_style))
    sheet.write_merge(3, 3, 0, 1, "Итого")
    sheet.write(3, 3, 12500.5, money)
    sheet.row(2).hidden = sheet.col(2).hidden = True
    if is_marked_up:
        sheet.write_rich_text(5, 0, ["Доставка", (" 900", xlwt.easyfont("struck_out on"))])
        sheet.write(5, 3, "даром", xlwt.easyxf("font: colour white"))
    hidden = book.add_sheet("Расчёт")
    hidden.write(0, 0, "Наценка")
    hidden.visibility = 1
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def emf(*pieces, options=0):
    """A metafile that draws each (text, x, y), with letters ten units wide."""
    records = b""
    for text, x, y in pieces:
        letters = (text + "\0" * (len(text) % 2)).encode("utf-16-le")
        steps = struct.pack(f"<{len(text)}i", *[10] * len(text))
        head = (84, 76 + len(letters + steps), 1, x, y, len(text), 76, options, 76 + len(letters))
        records += struct.pack("<II16xI8xiiIII16xI", *head) + letters + steps
    frame = (0, 0, 600, 100, 0, 0, 15000, 2500)
    sizes = (0x10000, 108 + len(records), len(pieces) + 2, 1, 1000, 1000, 250, 250)
    return (
        struct.pack("<II8i4sIIIH14x4i", 1, 88, *frame, b" EMF", *sizes)
        + records
        + struct.pack("<5I", 14, 20, 0, 16, 20)
    )


def wmf(*pieces):
    records = b""
    for text, x, y in pieces:
        letters = text.encode("cp1251") + b"\0" * (len(text) % 2)
        records += (
            struct.pack("<IHH", 6 + len(letters) // 2, 0x0521, len(text)) + letters + struct.pack("<hh", y, x)
        )
    return (
        struct.pack("<HHHIHIH", 1, 9, 0x300, 12 + len(records) // 2, 0, 99, 0)
        + records
        + struct.pack("<IH", 3, 0)
    )


def ole_object(name, aspect="Content", program="Excel.Sheet.12"):
    return (
        '<w:r><w:object><v:shape id="s1" style="width:425pt;height:75pt" o:ole="">'
        '<v:imagedata r:id="view.png"/>'
        f'</v:shape><o:OLEObject Type="Embed" ProgID="{program}" ShapeID="s1"'
        f' DrawAspect="{aspect}" ObjectID="_1" '
        f'r:id="{name}"/></w:object></w:r>'
    )


def floating(*content, left=0, top=0, width=17, height=1, turn=0, behind=0, fill="FFFFFF"):
    """A filled rectangle, placed in centimetres from its paragraph's corner, with these paragraphs in it."""
    x, y, cx, cy = (round(length * 360_000) for length in (left, top, width, height))
    box = f"<wps:txbx><w:txbxContent>{''.join(content)}</w:txbxContent></wps:txbx>" if content else ""
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor behindDoc="{behind}" '
        'simplePos="0" relativeHeight="5" locked="0" layoutInCell="1"'
        ' allowOverlap="1"><wp:simplePos x="0" y="0"/>'
        f'<wp:positionH relativeFrom="column"><wp:posOffset>{x}</wp:posOffset></wp:positionH>'
        f'<wp:positionV relativeFrom="paragraph"><wp:posOffset>{y}</wp:posOffset></wp:positionV>'
        f'<wp:extent cx="{cx}" cy="{cy}"/><wp:wrapNone/><wp:docPr id="2" name="Shape"/><a:graphic>'
        '<a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp>'
        f'<wps:cNvSpPr/><wps:spPr><a:xfrm rot="{turn * 60_000}"><a:off x="0"'
        f' y="0"/><a:ext cx="{cx}" cy="{cy}"/>'
        f'</a:xfrm><a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="{fill}"/>'
        f"</a:solidFill></wps:spPr>{box}"
        "<wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></mc:Choice>"
        "</mc:AlternateContent></w:r>"
    )


def shading(fill):
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>'


def marked_contract():
    """One of each trait that survives saving in another format."""
    comment = (
        '<w:commentRangeStart w:id="0"/><w:commentRangeEnd w:id="0"/><w:r>'
        '<w:commentReference w:id="0"/></w:r>'
    )
    return docx(
        p(
            "Д",
            properties='<w:framePr w:dropCap="drop" w:lines="2" w:wrap="around" w:vAnchor="text"/>',
        ),
        p("оговор заключён в Твери."),
        p("Цена — ", run("70 000", STRIKE + '<w:color w:val="000000"/>'), "65 000 рублей.", item=(1, 0)),
        p("Задаток не возвращается.", style="Gone", item=(1, 0)),
        p(
            "Срок — ",
            run("пять", "<w:dstrike/>"),
            " семь",
            comment,
            " дней",
            run(", а то и год", WHITE),
            ".",
            item=(1, 0),
        ),
        p(
            "Пеня",
            run(" двойная", '<w:rStyle w:val="Out"/>'),
            " начисляется",
            floating(p("Спорно"), left=-2.5, width=2),
            " ежедневно.",
        ),
        p(run("Белым по синему.", WHITE), properties=shading("1F3864")),
        table(
            row(
                cell(p(run("Товар", WHITE)), properties=shading("1F3864")),
                cell(p("Стол", run(" даром", WHITE))),
            )
        ),
        p(floating(), "Эта строка заклеена."),
        p(
            field("FORMCHECKBOX", form='<w:checkBox><w:sizeAuto/><w:default w:val="1"/></w:checkBox>'),
            " с доставкой",
        ),
        p("Конец договора."),
        numbering=CLAUSES,
        styles=style("Gone", characters=STRIKE) + style("Out", characters=STRIKE, kind="character"),
        comments=f'<w:comment w:id="0" w:author="Юрист">{p("Мало времени")}</w:comment>',
    )


MARKED_BODY = [
    "Договор заключён в Твери.",
    "1. Цена — 65 000 рублей.",
    "3. Срок — семь дней.",
    "Пеня начисляется ежедневно.",
    "Белым по синему.",
    "Товар | Стол",
    "☒ с доставкой",
    "Конец договора.",
]
MARKED_STRUCK = ["70 000", "2. Задаток не возвращается.", "пять", "двойная"]


def with_inclusions():
    """Two metafiles and two embedded workbooks."""
    files = {"a.emf": emf(("Стол", 0, 9), ("500", 99, 9)), "b.wmf": wmf(("Срок", 0, 9)), "d.bin": xls()}
    pictures = p(picture("a.emf", 15, 2)) + p(picture("b.wmf", 15, 2))
    return docx(pictures, p(ole_object("c.xlsx")), p(ole_object("d.bin")), files=files | {"c.xlsx": xlsx()})


def ods():
    """The same as `xlsx`."""

    def line(*texts, shown="visible"):
        cells = "".join(f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" for text in texts)
        return f'<table:table-row table:visibility="{shown}">{cells}</table:table-row>'

    columns = (
        '<table:table-column table:number-columns-repeated="2"/>'
        '<table:table-column table:visibility="collapse"/>'
    )
    total = (
        line("Итого", "1", "12 500,50 ₽")
        .replace("<table:table-cell>", '<table:table-cell table:number-columns-spanned="2">', 1)
        .replace("</table:table-cell>", "</table:table-cell><table:covered-table-cell/>", 1)
    )
    rows = (
        line(*_ROWS[0])
        + line("Стол", "31.03.2027", "7000", "12 500,50 ₽")
        + line("Черновик", shown="collapse")
    )
    hidden = (
        '<style:style style:name="h" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
    )
    content = (
        f"<office:document-content {NAMESPACES}><office:automatic-styles>{hidden}</office:automatic-styles>"
        f"<office:body><office:spreadsheet><table:table>{columns}{rows}{total}</table:table>"
        f'<table:table table:style-name="h">{line("Наценка")}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def wmf_with_bitmap(image):
    Image.open(io.BytesIO(image)).convert("L").save(saved := io.BytesIO(), "DIB")
    return wmf()[:18] + struct.pack("<IH22x", 14 + len(saved.getvalue()) // 2, 0x0F43) + saved.getvalue()
