"""Fictional, model-written contracts with known paragraphs, typeset to PDF by LibreOffice and Chromium."""

import html
import random
import subprocess
from dataclasses import dataclass, field

import docx
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt

SENTENCES = [
    ("Поставщик обязуется передать товар в течение {n} рабочих дней с даты получения предварительной оплаты.",
     "The Supplier shall deliver the goods within {n} business days after it receives the advance payment."),
    ("Покупатель осматривает товар и подписывает акт приема-передачи не позднее {n} дней после разгрузки.",
     "The Buyer shall inspect the goods and sign the acceptance certificate within {n} days of unloading."),
    ("За нарушение срока, указанного в п. 2.1. Договора, начисляется неустойка в размере {n} 000 рублей.",
     "A delay beyond the period in Section 2.1 of this Agreement incurs a penalty of {n},000 roubles."),
    ("Стороны освобождаются от ответственности, если непреодолимая сила действует более {n} дней.",
     "Neither Party is liable for non-performance if an event of force majeure lasts over {n} days."),
    ("Гарантийный срок составляет {n} месяцев.", "The warranty period is {n} months."),
    ("Претензия рассматривается за {n} дней, после чего спор передается в Арбитражный суд Москвы.",
     "A claim is considered within {n} days, after which a dispute goes to the Commercial Court of Moscow."),
    ("Каждая из Сторон вправе отказаться от Договора, письменно уведомив другую Сторону за {n} дней.",
     "Either Party may terminate this Agreement by giving the other Party written notice of {n} days."),
]  # fmt: skip
TITLES = [
    ("ПРЕДМЕТ ДОГОВОРА", "SUBJECT MATTER"),
    ("ПОРЯДОК РАСЧЕТОВ", "PAYMENT"),
    ("ОТВЕТСТВЕННОСТЬ СТОРОН", "LIABILITY"),
    ("РАЗРЕШЕНИЕ СПОРОВ", "DISPUTES"),
    ("ПРОЧИЕ УСЛОВИЯ", "OTHER TERMS"),
]
HEADER = "Договор поставки № 17 от 1 марта 2026 года"
TABLE = [
    ["№", "Наименование товара", "Количество", "Сумма, руб."],
    ["1", "Подшипник роликовый конический однорядный", "120", "480 000,00"],
    ["2", "Вал приводной", "8", "96 500,00"],
    ["3", "Муфта упругая с металлическими дисками", "15", "1 200 000,00"],
]


@dataclass(frozen=True)
class Style:
    justified: bool = True
    hanging: bool = False
    spacing: float = 6  # Points between paragraphs.
    leading: float = 1.0
    size: float = 12
    columns: int = 1
    bilingual: bool = False
    ruled: bool = False
    hyphenated: bool = False


@dataclass
class Contract:
    style: Style
    clauses: list[tuple[str, str, str]] = field(default_factory=list)  # Number, Russian, English.

    @property
    def has_table(self):
        return self.style.columns == 1 and not self.style.bilingual

    @property
    def paragraphs(self):
        """What a reader should find, in order."""
        russian = [f"{number} {text}" for number, text, _ in self.clauses]
        english = [f"{number} {text}" for number, _, text in self.clauses]
        if self.style.bilingual:
            return [text for pair in zip(russian, english, strict=True) for text in pair]
        return russian + [" | ".join(row) for row in TABLE if self.has_table]


def contract(style, seed=0, sections=5):
    chance = random.Random(seed)
    made = Contract(style)
    for section, title in enumerate(TITLES[:sections], 1):
        made.clauses.append((f"{section}.", *title))
        for clause in range(1, chance.randint(5, 8)):
            chosen = [
                (pair, chance.randint(5, 90)) for pair in chance.sample(SENTENCES, chance.randint(1, 4))
            ]
            texts = [" ".join(pair[side].format(n=n) for pair, n in chosen) for side in (0, 1)]
            made.clauses.append((f"{section}.{clause}.", *texts))
    return made


def by_libreoffice(contracts, soffice, folder):
    paths = [folder / f"{index}.docx" for index in range(len(contracts))]
    for made, path in zip(contracts, paths, strict=True):
        _docx(made).save(path)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "pdf", "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    return [path.with_suffix(".pdf").read_bytes() for path in paths]


def _docx(made):
    style, document = made.style, docx.Document()
    font = document.styles["Normal"].font
    font.name, font.size = "Liberation Serif", Pt(style.size)
    section = document.sections[0]
    section.left_margin, section.right_margin = Cm(2.5), Cm(1.5)
    section.header.paragraphs[0].text = HEADER
    footer = section.footer.paragraphs[0]
    footer.text = "Поставщик __________ Покупатель __________\tСтраница "
    footer._p.append(_element("w:fldSimple", instr="PAGE"))
    if style.columns > 1:
        columns = document.add_section(WD_SECTION.CONTINUOUS)._sectPr.find(qn("w:cols"))
        columns.set(qn("w:num"), str(style.columns))
        columns.set(qn("w:space"), "340")
    sides = document.add_table(0, 2, "Table Grid" if style.ruled else None) if style.bilingual else None
    for number, russian, english in made.clauses:
        if sides:
            for cell, text in zip(sides.add_row().cells, (russian, english), strict=True):
                _fill(cell.paragraphs[0], number, text, style)
        else:
            _fill(document.add_paragraph(), number, russian, style)
    if made.has_table:
        table = document.add_table(0, 4, "Table Grid" if style.ruled else None)
        for column, width in zip(table.columns, (1.2, 6, 4, 4), strict=True):
            column.width = Cm(width)
        for row in TABLE:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    return document


def _fill(paragraph, number, text, style):
    shape = paragraph.paragraph_format
    shape.space_after, shape.line_spacing = Pt(style.spacing), style.leading
    gap = "\t" if style.hanging else " "
    paragraph.add_run(number + gap + _with_soft_hyphens(text, style)).bold = text.isupper()
    if text.isupper() and not style.hanging:
        shape.alignment = WD_ALIGN_PARAGRAPH.CENTER
        return
    shape.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY if style.justified else WD_ALIGN_PARAGRAPH.LEFT
    shape.left_indent, shape.first_line_indent = (Cm(1.25), Cm(-1.25)) if style.hanging else (0, Cm(1))


def _element(tag, **attributes):
    return OxmlElement(tag, {qn(f"w:{name}"): value for name, value in attributes.items()})


def _with_soft_hyphens(text, style):
    """Lets a long word break after each vowel that is followed by a consonant and a vowel."""
    vowels = "аеиоуыэюя"
    return "".join(
        letter + "\u00ad" * (
            style.hyphenated and letter in vowels and text[max(index - 2, 0) : index + 4].isalpha()
            and text[index + 1 : index + 2] not in vowels and text[index + 2 : index + 3] in vowels
        )
        for index, letter in enumerate(text)
    )  # fmt: skip


def by_chromium(made, chromium, folder):
    source, target = folder / "contract.html", folder / "contract.pdf"
    source.write_text(_html(made), encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--disable-background-networking"]
    command = [
        chromium,
        *flags,
        f"--user-data-dir={folder / 'browser'}",
        f"--print-to-pdf={target}",
        source.as_uri(),
    ]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    return target.read_bytes()


def _html(made):
    style = made.style

    def paragraph(number, text):
        label = f"<span>{number}</span>" if style.hanging else f"{number} "
        weight = "bold" if text.isupper() else "normal"
        return f'<p style="font-weight:{weight}">{label}{html.escape(_with_soft_hyphens(text, style))}</p>'

    def table(rows):
        return "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>"

    if style.bilingual:
        body = table([paragraph(number, text) for text in texts] for number, *texts in made.clauses)
    else:
        body = "".join(paragraph(number, text) for number, text, _ in made.clauses)
    return f"""<!doctype html><meta charset="utf-8"><style>
        @page {{ size: A4; margin: 2cm;
                 @top-right {{ content: "{HEADER}" }} @bottom-center {{ content: counter(page) }} }}
        body {{ font: {style.size}pt/{1.15 * style.leading} "Liberation Sans" }}
        div {{ columns: {style.columns if style.columns > 1 else "auto"} }}
        p {{ margin: 0 0 {style.spacing}pt; text-align: {"justify" if style.justified else "left"};
             {"padding-left: 3em; text-indent: -3em" if style.hanging else "text-indent: 2em"} }}
        span {{ display: inline-block; width: 3em; text-indent: 0 }}
        table {{ border-collapse: collapse; width: 100%; table-layout: fixed; font: inherit }}
        td {{ padding: 2pt 6pt; vertical-align: top; border: {"1px solid" if style.ruled else "0"} }}
        </style><div>{body}</div>{table(TABLE) if made.has_table else ""}"""
