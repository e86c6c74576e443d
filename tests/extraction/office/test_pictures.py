import base64
import io
from email.message import EmailMessage
from functools import cache

import pymupdf
import pytest
from PIL import Image, ImageDraw, ImageOps

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits, NeedsOcr
from tests.extraction.odt_builders import odt
from tests.extraction.office_samples import emf, wmf, wmf_with_bitmap
from tests.extraction.samples import zipped
from tests.extraction.word_builders import (
    RELATIONSHIPS,
    SCHEMAS,
    cell,
    docx,
    p,
    picture,
    row,
    section,
    table,
    unzipped,
)
from tests.programs import program

SENTENCE = "The Buyer shall pay the price within ten days of delivery."
TYPED = [p("The parties have agreed on the terms that follow below.")] * 12


@cache
def scan(image_format="PNG"):
    page = pymupdf.open().new_page(width=420, height=120)
    page.insert_text((30, 60), SENTENCE, fontsize=12)
    saved = io.BytesIO()
    Image.open(io.BytesIO(page.get_pixmap(dpi=200).tobytes())).save(saved, image_format)
    return saved.getvalue()


def in_docx(image):
    return docx(p("Before"), p(picture("a.png")), p("After"), files={"a.png": image})


def in_rtf(image):
    return rb"{\rtf1 Before\par{\*\shppict{\pict\pngblip\picwgoal9000\pichgoal13000 %b}}\par After}" % (
        image.hex().encode()
    )


def in_odt(image):
    frame = '<draw:frame svg:width="17cm" svg:height="9in"><draw:image xlink:href="a.png"/></draw:frame>'
    return odt(
        f"<text:p>Before</text:p><text:p>{frame}</text:p><text:p>After</text:p>", files={"a.png": image}
    )


@pytest.mark.integration
@pytest.mark.parametrize("build", [in_docx, in_rtf, in_odt])
def test_a_scanned_page_is_read_where_it_stands(build):
    program("tesseract")
    extraction = extract(build(scan()))
    assert extraction.text.text.split("\n") == ["Before", SENTENCE, "After"]
    assert not extraction.facts.is_structured


@pytest.mark.parametrize("build", [in_docx, in_rtf, in_odt])
def test_a_page_that_cannot_be_read_is_named(build):
    facts = extract(build(b"a drawing in some other format")).facts
    assert facts.unread_pages == (1,)
    assert "Picture 1" in facts.warnings[0]


def test_a_page_sized_picture_needs_ocr_even_among_text():
    with pytest.raises(NeedsOcr):
        extract(docx(*TYPED, p(picture("a.png")), files={"a.png": scan()}), Limits(ocr=False))


def in_blue(image):
    blue = ImageOps.colorize(Image.open(io.BytesIO(image)).convert("L"), "blue", "white")
    blue.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def test_a_logo_needs_no_ocr():
    data = docx(p(picture("a.png", 4, 2)), *TYPED, files={"a.png": in_blue(lettering("NORTHWIND", 100))})
    facts = extract(data, Limits(ocr=False)).facts
    assert (facts.warnings, facts.ornaments) == ((), 1)


def pasted(image, width=15, height=4):
    return docx(*TYPED, p(picture("a.png", width, height)), p("After"), files={"a.png": image})


def drawing(draw):
    image = Image.new("RGB", (900, 300), "white")
    draw(ImageDraw.Draw(image))
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.integration
@pytest.mark.parametrize(
    ("data", "ending"),
    [
        (pasted(scan("JPEG")), f"\n{SENTENCE}\nAfter"),
        (
            docx(*TYPED, table(row("Terms", cell(p(picture("a.png", 9, 2))))), files={"a.png": scan()}),
            f"\nTerms | {SENTENCE}",
        ),
        (pasted(scan("GIF")), f"\n{SENTENCE}\nAfter"),
        (pasted(wmf_with_bitmap(scan())), f"\n{SENTENCE}\nAfter"),
        (
            b'<html><p>Before<p><img src="data:image/png;base64,%b">' % base64.b64encode(scan()),
            f"Before\n{SENTENCE}",
        ),
    ],
    ids=["a paragraph", "a cell", "a GIF", "a metafile's bitmap", "a web page"],
)
def test_a_pasted_clause_is_read_in_its_place(data, ending):
    program("tesseract")
    assert extract(data).text.text.endswith(ending)


@pytest.mark.parametrize("build", [emf, wmf])
def test_a_metafile_gives_its_own_text(build):
    image = build(
        ("Стол письменный", 0, 10), ("12 500", 300, 10), ("Пеня равна проценту", 0, 40), ("за день.", 0, 60)
    )
    extraction = extract(pasted(image), Limits(ocr=False))
    assert extraction.text.text.split("\n")[-3:] == [
        "Стол письменный | 12 500",
        "Пеня равна проценту за день.",
        "After",
    ]
    assert (extraction.facts.warnings, extraction.facts.is_structured) == ((), True)


@pytest.mark.parametrize("image", [b"", b"an unknown format", emf(("abc", 0, 9), options=0x10)], ids=range(3))
def test_a_pasted_picture_that_cannot_be_read_is_an_unread_place(image):
    facts = extract(pasted(image)).facts
    assert ([place.reason for place in facts.unread_places], facts.unread_pages) == (list(facts.warnings), ())
    assert "Picture 1" in facts.warnings[0]


@pytest.mark.parametrize(
    "draw",
    [
        lambda pen: pen.line([(50 + 60 * n, 80 + 140 * (n % 2)) for n in range(12)], "blue", 4),
        lambda pen: [pen.ellipse((300 + n, n, 600 - n, 300 - n), outline="blue", width=4) for n in (5, 40)],
        lambda pen: pen.rectangle((0, 140, 900, 160), "grey"),
    ],
    ids=["a signature", "a seal", "a rule"],
)
@pytest.mark.parametrize("size", [(15, 4), (3, 2)])
def test_a_picture_without_print_needs_no_ocr(draw, size):
    assert extract(pasted(drawing(draw), *size), Limits(ocr=False)).facts.warnings == ()


def lettering(words, width):
    page = pymupdf.open().new_page(width=width, height=24)
    page.insert_text((4, 17), words, fontsize=14)
    return page.get_pixmap(dpi=250).tobytes()


@pytest.mark.integration
def test_a_figure_pasted_into_a_sentence_is_read_and_a_logos_name_is_not():
    program("tesseract")
    sentence = p("The price is ", picture("a.png", 3, 1), " dollars.")
    files = {"a.png": lettering("65 000", 60), "b.png": lettering("NORTHWIND", 100)}
    assert extract(docx(*TYPED, sentence, files=files)).text.text.endswith("The price is 65 000 dollars.")
    with_logo = extract(docx(p(picture("b.png", 4, 1)), *TYPED, files=files))
    assert (with_logo.text, with_logo.facts.warnings) == (extract(docx(*TYPED)).text, ())
    assert with_logo.facts.ornaments == 1


@pytest.mark.integration
def test_a_mails_small_picture_is_read_in_its_place():
    program("tesseract")
    mail = EmailMessage()
    mail["From"], mail["To"] = "a@example.org", "b@example.org"
    mail.set_content("<p>The price is <img src='cid:sum' height=20> dollars.", subtype="html")
    mail.add_related(lettering("65 000", 60), "image", "png", cid="<sum>")
    assert extract(bytes(mail)).text.text.endswith("The price is 65 000 dollars.")


def test_a_figure_that_is_only_linked_to_is_an_unread_place():
    [place] = extract(b"<html><p>The price is <img src=sum.png> dollars.").facts.unread_places
    assert "The price is" in place.reason


def test_a_coloured_stamp_by_a_signature_needs_no_ocr():
    data = docx(*TYPED, p("Signed: ______"), p(picture("a.png", 7, 4)), files={"a.png": in_blue(scan())})
    assert extract(data, Limits(ocr=False)).facts.warnings == ()


def in_footer(image):
    parts = unzipped(
        docx(*TYPED, section(footer1="default"), footer1=p(picture("a.png", 5, 1)), files={"a.png": image})
    )
    parts["word/_rels/footer1.xml.rels"] = (
        f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="a.png" Type="{RELATIONSHIPS}/image" Target="a.png"/></Relationships>'
    )
    return zipped(parts)


def cut_to_its_right_half(image):
    half = picture("a.png", 3, 1).replace("</pic:blipFill>", '<a:srcRect l="50000"/></pic:blipFill>')
    return docx(*TYPED, p(half), files={"a.png": image})


def turned_upright(image):
    Image.open(io.BytesIO(image)).rotate(90, expand=True).save(saved := io.BytesIO(), "PNG")
    turned = picture("a.png", 1, 3).replace("<pic:spPr/>", '<pic:spPr><a:xfrm rot="5400000"/></pic:spPr>')
    return docx(*TYPED, p(turned), files={"a.png": saved.getvalue()})


def as_outlines(words):
    page = pymupdf.open().new_page(width=120, height=24)
    page.insert_text((4, 17), words, fontsize=14)
    drawn = pymupdf.open(
        stream=pymupdf.open(stream=page.get_svg_image().encode(), filetype="svg").convert_to_pdf()
    )
    steps, last = [], None
    for kind, start, *points in (step for path in drawn[0].get_drawings() for step in path["items"]):
        steps += [f"M{start.x},{start.y}"] if start != last else []
        steps.append(kind.upper() + " ".join(f"{point.x},{point.y}" for point in points))
        last = points[-1]
    return (
        f'<html><p>The Buyer shall pay:<svg width=110 height=16><path d="{" ".join(steps)}"/></svg>'.encode()
    )


@pytest.mark.integration
@pytest.mark.parametrize(
    ("build", "last"),
    [
        (lambda: pasted(lettering("No refunds", 80), 3, 1), "No refunds"),
        (lambda: pasted(in_blue(lettering("No refunds", 80)), 4, 2), "No refunds"),
        (
            lambda: docx(p(picture("a.png", 2.1, 0.72)), *TYPED, files={"a.png": lettering("USD 900", 70)}),
            "USD 900",
        ),
        (lambda: in_footer(in_blue(lettering("Fee: USD 900", 110))), "Fee: USD 900"),
        (lambda: in_footer(lettering("Tel. 555 0100", 110)), None),
        (lambda: cut_to_its_right_half(lettering("USD 700       USD 900", 150)), "USD 900"),
        (lambda: turned_upright(lettering("USD 900", 70)), "USD 900"),
        (lambda: as_outlines("USD 15 000"), "The Buyer shall pay: USD 15 000"),
    ],
    ids=[
        "two words",
        "in colour",
        "at the head",
        "in a footer",
        "a letterhead",
        "cropped",
        "turned",
        "outlines",
    ],
)
def test_a_few_words_in_a_picture_are_no_ornament(build, last):
    program("tesseract")
    found = extract(build())
    read = [line for line in found.text.text.split("\n") if not line.startswith(("The parties", "After"))]
    assert (read, found.facts.ornaments) == (([last], 0) if last else ([], 1))


def test_a_logo_of_black_letters_at_the_head_needs_no_ocr():
    data = docx(p(picture("a.png", 6, 1.6)), *TYPED, files={"a.png": lettering("ASPEN 24", 80)})
    found = extract(data, Limits(ocr=False))
    assert (found.text, found.facts.warnings, found.facts.ornaments) == (extract(docx(*TYPED)).text, (), 1)


def test_a_small_logo_raises_no_warning_without_tesseract(monkeypatch):
    monkeypatch.setenv("PATH", "")
    facts = extract(in_footer(lettering("Aspen Holdings", 110))).facts
    assert (facts.warnings, facts.ornaments) == ((), 1)


@pytest.mark.integration
@pytest.mark.parametrize(("above", "words"), [((), "Draft agreement"), ((p("LEASE"),), "Aspen Holdings")])
def test_a_title_or_a_name_pasted_as_a_coloured_line_above_the_preamble_is_read(above, words):
    program("tesseract")
    data = docx(*above, p(picture("a.png", 3, 0.65)), *TYPED, files={"a.png": in_blue(lettering(words, 110))})
    assert words in extract(data).text.text.split("\n")


def test_a_linked_picture_among_clauses_is_an_unread_place():
    page = f"<html><p>{SENTENCE}<p><img src=clause.png width=600 height=70>".encode()
    assert len(extract(page).facts.unread_places) == 1
