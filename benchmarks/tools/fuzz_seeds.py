"""The sound files that `fuzz` damages, by kind."""

import base64
import shutil
import tempfile
import textwrap
import zipfile
from collections.abc import Callable
from pathlib import Path

import py7zr
import pymupdf

from tests.extraction import office_samples, samples, test_flat_xml, word_builders
from tests.extraction.docx import test_reader
from tests.extraction.mail.outlook_builder import message, msg, packed_rtf
from tests.extraction.mail.test_msg import WRAPPED_PAGE
from tests.extraction.odt import test_reader as test_odt
from tests.extraction.odt_builders import odt
from tests.extraction.packers import rar4, rar5, seven_zip
from tests.extraction.pdf_builders import CLAUSES, line, lines, pdf, picture, printed, rule, together
from tests.extraction.rtf import test_reader as test_rtf
from tests.extraction.samples import ENGLISH, RUSSIAN, letter, zipped
from tests.extraction.scanner import saved
from tests.extraction.signers import receipt, signature, winmail
from tests.extraction.test_phone_pictures import page as corner_page
from tests.extraction.test_phone_pictures import saved as as_phone_saves
from tests.extraction.word_builders import docx, field, p, word_2003
from tests.extraction.word_samples import contract, convert, numbered_document

PAGE = """<html><meta charset=utf-8><style>ol {counter-reset:n} li:before {counter-increment:n;
content:counters(n, '.') '\\a0'} div > .x {display:none}</style><h1>Договор</h1><ol start=3 type=I>
<li value=4>Цена<ol><li>a<br>b</ol></ol><div><b class=x>c</b></div><table><tr><td>1.<td><pre>d\n e</pre>
<td><table><tr><td>f</table></table><del>g</del><span style='mso-list:Ignore'>1.</span>"""
MARKDOWN = (
    "# Договор\n\n1. **a** [b](c) <br> `d`\n1. e\n   - f\n\n| g | h |\n|--|--|\n| i | j |\n\n```\nk\n```\n> l"
)


def seeds() -> dict[str, list[bytes]]:
    return _word_processors() | _pages() | _containers() | {kind: [seed] for kind, seed in _texts().items()}


def _bodies(*tests: Callable[..., None]) -> list[str]:
    """The first column of these tests' tables: between them they use all that a reader knows."""
    return [case[0] for test in tests for case in test.pytestmark[0].args[1]]  # type: ignore[attr-defined]


def _word_processors() -> dict[str, list[bytes]]:
    inclusions = p(word_builders.picture("a.png"), field("LISTNUM \\l 2 \\s 3"), item=(1, 0))
    word = [*_bodies(test_reader.test_text, test_reader.test_caveats), inclusions, '<w:altChunk r:id="b"/>']
    rtf = [f"{{{body}\\par}}" for body in _bodies(test_rtf.test_text) + _bodies(test_rtf.test_caveats)[:-1]]
    rtf.append(r"{\pict\pngblip\picwgoal9000\pichgoal13000 89504e47}")
    text = "".join(_bodies(test_odt.test_text, test_odt.test_what_is_left_out_is_warned_of))
    old = "".join(_bodies(test_flat_xml.test_word_2003_reads_as_docx_does))
    found = {
        "docx": [
            contract(),
            numbered_document(1),
            office_samples.marked_contract(),
            office_samples.with_inclusions(),
            docx(*word, numbering=word_builders.CLAUSES, files={"a.png": b"", "b": "Text"}),
        ],
        "rtf": [f"{{\\rtf1\\ansicpg1251{test_rtf.FONTS}{test_rtf.LISTS}{''.join(rtf)}}}".encode()],
        "odt": [odt(text, test_odt.STYLES)],
        "xlsx": [office_samples.xlsx(office_samples.marked_up)],
        "xls": [office_samples.xls(is_marked_up=True)],
        "ods": [office_samples.ods()],
        "xml": [
            word_2003(old, test_flat_xml.LISTS),
            test_flat_xml.flat_opc(contract()),
            test_flat_xml.flat_odt(text),
        ],
    }
    if soffice := shutil.which("soffice"):
        with tempfile.TemporaryDirectory() as folder:
            for kind in ("rtf", "odt", "doc"):
                sources = {"a.docx": contract(), "b.docx": office_samples.marked_contract()}
                found.setdefault(kind, []).extend(convert(soffice, Path(folder), sources, kind).values())
    return found | {"docx-as-markdown": found["docx"]}


def _pages() -> dict[str, list[bytes]]:
    scan = printed(CLAUSES[:2], (400, 100), 100)
    table = together(
        *(rule(60, y, 400, y) for y in (85, 105, 125)), *(rule(x, 85, x, 125) for x in (60, 200, 400))
    )
    cells = together(lines(["Вал", "Муфта"], step=20), lines(["8", "15"], x=210, step=20))
    hidden = line("Скрыто", y=300, render_mode=3)
    struck = together(line("90 000", y=200, color=(1, 0, 0)), rule(72, 197, 105, 197))
    document = pymupdf.open(stream=pdf(lines(CLAUSES), together(table, cells, hidden, struck)))
    document.subset_fonts()
    document[1].set_rotation(90)
    plain = pdf(
        lambda page: page.insert_text((72, 72), "1. The price is fixed and non-\nrefundable.\n2. Term."),
        table,
    )
    pdfs = [
        plain,
        document.tobytes(garbage=3, expand=255),
        document.tobytes(garbage=3, deflate=True, use_objstms=True),
        pdf(
            together(picture(scan), lambda page: page.insert_text((9, 90), "Copy")),
            size=(400, 100),
            deflate=True,
        ),
    ]
    pictures = [saved(scan), saved(scan, "JPEG"), saved(scan, "TIFF", save_all=True, append_images=[scan])]
    pictures.append(saved(scan.convert("1"), "TIFF", compression="group4"))
    return {"pdf": pdfs, "image": pictures}


def _containers() -> dict[str, list[bytes]]:
    text = "\n".join(RUSSIAN[:2]).encode()
    files = {"Папка/Акт.txt": text, "b.zip": zipped({"c": "c"}), "d": b""}
    signed = signature(text, "Орлова Анна", "Гук Ян", attached=True)
    sealed = base64.encodebytes(signature(bytes(letter("Цена", [("a.txt", text)])), attached=True))
    headers = (
        b"MIME-Version: 1.0\nContent-Type: application/pkcs7-mime\nContent-Transfer-Encoding: base64\n\n"
    )
    return {
        "7z": [
            seven_zip(files, filters=[{"id": method}])
            for method in (py7zr.FILTER_LZMA2, py7zr.FILTER_COPY, py7zr.FILTER_PPMD)
        ],
        "rar": [pack(files, **way) for pack in (rar4, rar5) for way in ({"packed": False}, {"solid": True})],
        "cms": [
            signed,
            base64.encodebytes(signed),
            signature(signed, attached=True),
            signature(text, gost=False),
        ],
        "signed-mail": [headers + sealed],
        "receipt": [receipt("Договор.pdf"), signature(receipt(), attached=True)],
        "winmail": [winmail(files, "Цена", embedded=winmail(files))],
        "phone-image": [
            as_phone_saves(corner_page(), kind, orientation=6) for kind in ("heic", "webp", "bmp")
        ],
    }


def _texts() -> dict[str, bytes]:
    files = [("Акт.txt", b"Act"), ("logo.png", samples.picture(40, 20)), ("a.zip", zipped({"a.txt": "a"}))]
    mail = letter("\n".join(RUSSIAN[:2]), files)
    mail.add_attachment(letter(PAGE, subtype="html"))
    for number, part in enumerate(mail.walk()):
        if part.get_content_maintype() == "multipart":
            part.set_boundary(f"part-{number}")
    wrapped = "\n".join(textwrap.fill(paragraph, 60) for paragraph in RUSSIAN)
    inner = message(html=PAGE.encode(), embedded=True)
    return {
        "txt-cp866": f"{wrapped}\n\f- 2 -\n│a│b│\n├─┼─┤\n│ │c│\n".encode("cp866", "replace"),
        "txt-utf-16": " ".join(ENGLISH * 3).encode("utf-16-le"),
        "html": PAGE.encode(),
        "markdown": MARKDOWN.encode(),
        "eml": bytes(mail),
        "msg": msg(body="Цена", rtf=packed_rtf(WRAPPED_PAGE), files=[*files, ("Fwd", inner)], code_page=1251),
        "rtf-in-msg": WRAPPED_PAGE,
        "zip": zipped(
            {"Акт.txt": "a" * 99, "b.zip": zipped({"c": "c"}, zipfile.ZIP_BZIP2)}, zipfile.ZIP_STORED
        ),
    }
