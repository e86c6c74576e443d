"""The marks that a page may bear, as LibreOffice and Chromium really draw them."""

import subprocess

import pymupdf
import pytest

from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from tests.extraction.pdf_builders import notes, texts
from tests.programs import program

pytestmark = pytest.mark.integration

LONG = (
    "Поставщик обязуется передать товар покупателю в полном объёме и в согласованный срок, а покупатель "
    "обязуется принять его и оплатить по цене, которую стороны указали в приложении к договору, не позднее "
    "пяти рабочих дней со дня, когда он получил счёт и подписал накладную без замечаний."
)
PRICE = "2. Цена составляет 75 000 рублей."
TABLE = ["Товар | Количество | Цена без налога", "Стеллаж | 40 | 18 000"]

WEB_PAGES = {
    "struck": "<p>2. Цена составляет <s>90 000</s>75 000 рублей.",
    "struck in colour": "<p>2. Цена составляет <del style='color:red'>90 000</del> <ins>75 000</ins> рублей.",
    "struck twice": "<p>2. Цена составляет <s style='text-decoration-style:double'>90 000</s>75 000 рублей.",
    "struck at length": f"<p>2. Цена <s>{LONG}</s> составляет 75 000 рублей.",
    "covered": "<p>2. Цена составляет <span style='position:relative'>90 000<span style='position:absolute;"
    "left:0;top:0;background:white;white-space:nowrap'>75 000</span></span> рублей.",
    "shadow": "<p>2. Цена составляет <span style='text-shadow:.5px 0 black'>75 000</span> рублей.",
    "shaded": "<p>2. Цена <mark>составляет</mark> <u style='background:#eee'>75 000</u> рублей.",
    "watermark": f"<p>{PRICE}<div style='position:absolute;top:20px;left:150px;font-size:30px;opacity:.2'>"
    "Экземпляр банка</div>",
    "small watermark": f"<p>{PRICE}<div style='position:absolute;top:30px;left:150px;opacity:.25'>"
    "Экземпляр банка</div>",
    "stamp": f"<p>{PRICE}<div style='position:absolute;top:9px;left:250px;font:10px sans-serif;color:#22c;"
    "border:2px solid;border-radius:6px;padding:4px'><b>Документ подписан электронной подписью</b><br>"
    "Осипов Пётр<br>12.03.2026 10:15</div>",
    "drop cap": f"<style>.cap p:first-child::first-letter{{initial-letter:3}}</style><p>{PRICE}",
}
HEAD = "<td style='writing-mode:vertical-rl;transform:rotate(180deg);height:70px'>"
WEB_TABLE = (
    f"<table border style='border-collapse:collapse' cellpadding=6><tr><td>Товар{HEAD}Количество"
    f"{HEAD}Цена без налога<tr><td>Стеллаж<td>40<td>18 000</table>"
)


def each_page(data, names):
    """The reading of each page by itself, by name."""
    readings = {}
    for number, name in enumerate(names):
        document = pymupdf.open(stream=data)
        document.select([number])
        readings[name] = read(document.tobytes(), Limits(ocr=False))
    return readings


@pytest.fixture(scope="module")
def from_chromium(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chromium")
    bodies = [f"<p>{LONG}{markup}" for markup in WEB_PAGES.values()] + [WEB_TABLE]
    sections = [f"<section class='{'cap' * ('initial' in body)}'>{body}</section>" for body in bodies]
    style = "section {break-after:page; position:relative; font:12pt 'Liberation Serif'}"
    (folder / "a.html").write_text(f"<meta charset=utf-8><style>{style}</style>{''.join(sections)}", "utf-8")
    flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--disable-background-networking"]
    places = [f"--user-data-dir={folder}", f"--print-to-pdf={folder / 'a.pdf'}", (folder / "a.html").as_uri()]
    subprocess.run([program("chromium"), *flags, *places], check=True, capture_output=True, timeout=120)
    return each_page((folder / "a.pdf").read_bytes(), [*WEB_PAGES, "table"])


@pytest.mark.parametrize("name", [*WEB_PAGES, "table"])
def test_chromiums_page_is_read_as_it_shows(name, from_chromium):
    reading = from_chromium[name]
    assert texts(reading) == (TABLE if name == "table" else [LONG, PRICE])
    assert bool(reading.struck) == name.startswith("struck")
    assert bool(reading.warnings) == name.startswith(("struck", "covered"))


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def cells(style, *texts):
    row = "".join(
        f'<table:table-cell table:style-name="{"cell" if n == 0 else style}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for n, text in enumerate(texts)
    )
    return f'<table:table-row table:style-name="{style}-row">{row}</table:table-row>'


COMMENT = (
    "<office:annotation><dc:creator>Осипов</dc:creator><text:p>Просим скидку</text:p></office:annotation>"
)
WRITER_PAGES = {
    "struck": ("page", f"2. Цена составляет {span('struck', '90 000')}75 000 рублей."),
    "struck twice": ("page", f"2. Цена составляет {span('twice', '90 000')} 75 000 рублей."),
    "struck at length": ("page", f"2. Цена {span('struck', LONG)} составляет 75 000 рублей."),
    "shadow": ("page", f"2. Цена составляет {span('shadow', '75 000')} рублей."),
    "shaded": ("page", f"2. Цена {span('shaded', 'составляет')} 75 000 рублей."),
    "drop cap": ("cap", PRICE),
    "line numbers": ("numbered", PRICE),
    "comment": ("page", f"2. Цена составляет{COMMENT} 75 000 рублей."),
}
TEXT_STYLES = {
    "struck": 'style:text-line-through-style="solid"',
    "twice": 'style:text-line-through-style="solid" style:text-line-through-type="double"',
    "shadow": 'fo:text-shadow="1pt 1pt"',
    "shaded": 'fo:background-color="#ffff00" style:text-underline-style="solid"',
}
PARAGRAPH_STYLES = {
    "page": 'text:number-lines="false">',
    "numbered": 'text:number-lines="true">',
    "cap": 'text:number-lines="false"><style:drop-cap style:lines="3" style:distance="0.1cm"/>',
}


def flat_odt():
    spaces = {"fo": "xsl-fo-compatible"} | {name: name for name in ("office", "style", "text", "table")}
    declared = " ".join(
        f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for k, v in spaces.items()
    )
    styles = (
        [
            f'<style:style style:name="{name}" style:family="text">'
            f"<style:text-properties {look}/></style:style>"
            for name, look in TEXT_STYLES.items()
        ]
        + [
            f'<style:style style:name="{name}{suffix}" style:family="paragraph"><style:paragraph-properties '
            f'fo:text-align="justify" {start} {look if start else look.split(">")[0] + ">"}'
            f"</style:paragraph-properties></style:style>"
            for name, look in PARAGRAPH_STYLES.items()
            for suffix, start in (("", 'fo:break-before="page"'), ("-next", ""))
        ]
        + [
            f'<style:style style:name="{name}" style:family="table-cell"><style:table-cell-properties '
            f'fo:border="0.5pt solid #000000" fo:padding="0.1cm" {look}/></style:style>'
            for name, look in (("cell", ""), ("upright", 'style:writing-mode="tb-rl"'))
        ]
    )
    styles.append(
        '<style:style style:name="upright-row" style:family="table-row">'
        '<style:table-row-properties style:row-height="2.6cm"/></style:style>'
    )
    body = "".join(
        f'<text:p text:style-name="{style}">{LONG}</text:p>'
        f'<text:p text:style-name="{style}-next">{price}</text:p>'
        for style, price in WRITER_PAGES.values()
    )
    rows = cells("upright", *TABLE[0].split(" | ")) + cells("cell", *TABLE[1].split(" | "))
    return (
        f'<?xml version="1.0"?><office:document {declared} xmlns:dc="http://purl.org/dc/elements/1.1/" '
        'office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text"><office:styles>'
        '<text:linenumbering-configuration text:number-lines="true" text:increment="1" text:offset="0.5cm" '
        f'style:num-format="1"/></office:styles><office:automatic-styles>{"".join(styles)}'
        f'</office:automatic-styles><office:body><office:text>{body}<text:p text:style-name="page"/>'
        f'<table:table><table:table-column table:number-columns-repeated="3"/>{rows}</table:table>'
        '<text:p text:style-name="page-next"/></office:text></office:body></office:document>'
    )


@pytest.fixture(scope="module")
def from_libreoffice(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    (folder / "a.fodt").write_text(flat_odt(), "utf-8")
    export = 'pdf:writer_pdf_Export:{"ExportNotes":{"type":"boolean","value":"true"}}'
    command = [program("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    subprocess.run(
        [*command, "--convert-to", export, "a.fodt"], cwd=folder, check=True, capture_output=True, timeout=600
    )
    return each_page((folder / "a.pdf").read_bytes(), [*WRITER_PAGES, "table"])


@pytest.mark.parametrize("name", [*WRITER_PAGES, "table"])
def test_libreoffices_page_is_read_as_it_shows(name, from_libreoffice):
    reading = from_libreoffice[name]
    assert texts(reading) == (TABLE if name == "table" else [LONG, PRICE])
    assert bool(reading.struck) == name.startswith("struck")
    assert bool(reading.warnings) == name.startswith(("struck", "comment"))
    assert bool(notes(reading)) == (name in ("line numbers", "comment"))
