"""Writes the election form and the compendium as DOCX. This module receives only redacted wording."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

from contract_assets.analysis.models import Catalogue
from contract_assets.exports.word_files import add_row, blank_a4, saved
from contract_assets.features.mfn.rules.forms import Form, Item
from contract_assets.features.mfn.rules.redaction import is_russian
from contract_assets.language.months import written_date
from contract_assets.messages import Message, in_language

_COLUMN_CM = (1.3, 13.7, 1.8)


def _text(language: str, name: str, **parameters: str) -> str:
    return in_language(Message(f"mfn.docx_{name}", **parameters), language)


def _category_names(catalogue: Catalogue, language: str) -> dict[str, str]:
    return {c.id: c.name_ru if language == "ru" else c.name for c in catalogue.categories}


def form_docx(form: Form, catalogue: Catalogue) -> bytes:
    from docx.shared import Cm, Pt

    words, names = partial(_text, form.language), _category_names(catalogue, form.language)
    document, deadline = _begin(words("form"), form.fund), _day(form.deadline, form.language)
    facts = {"investor": form.investor, "date": _day(form.issued_on, form.language), "deadline": deadline}
    for label, value in facts.items():
        paragraph = document.add_paragraph(f"{words(label)}:\t")
        paragraph.paragraph_format.tab_stops.add_tab_stop(Cm(3))
        paragraph.add_run(value).bold = label != "date"
    document.add_paragraph(f"{words('ask', deadline=deadline)} {words('withheld')}")
    table = document.add_table(rows=0, cols=3, style="Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, _COLUMN_CM, strict=True):
        column.width = Cm(width)
    for cell, title in zip(add_row(table, "w:tblHeader"), words("columns").split("|"), strict=True):
        cell.paragraphs[0].add_run(title).bold = True
    for item in form.items:
        number, term, box = add_row(table, "w:cantSplit")
        number.text = str(item.number)
        term.paragraphs[0].add_run(names.get(item.category, item.category)).bold = True
        for line in item.wording.split("\n"):
            term.add_paragraph(line)
        box.paragraphs[0].add_run("☐").font.size = Pt(16)
    heading, *lines = words("signing").split("|")
    document.add_heading(heading, 2)
    for line in lines:
        layout = document.add_paragraph(f"{line}:\t{'_' * 45}").paragraph_format
        layout.tab_stops.add_tab_stop(Cm(3.5))
        layout.space_before, layout.keep_with_next = Pt(12), line != lines[-1]
    return saved(document)


def compendium_docx(fund: str, day: date, items: Sequence[Item], catalogue: Catalogue) -> bytes:
    language = "ru" if is_russian(" ".join(item.wording for item in items)) else "en"
    words, names = partial(_text, language), _category_names(catalogue, language)
    document = _begin(words("compendium"), fund)
    document.add_paragraph(f"{words('date')}: {_day(day, language)}")
    document.add_paragraph(f"{words('notice')} {words('withheld')}")
    for category, own in groupby(items, key=lambda item: item.category):
        document.add_heading(names.get(category, category), 2)
        for item in own:
            document.add_paragraph(f"{item.number}. {item.wording}")
    return saved(document)


def _begin(title: str, fund: str) -> Any:
    from docx.shared import Cm, Pt

    document = blank_a4(title, "Calibri", 10.5)
    page, normal = document.sections[0], document.styles["Normal"]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2.1)
    normal.paragraph_format.space_before = normal.paragraph_format.space_after = Pt(3)
    document.add_heading(title, 1)
    document.add_paragraph().add_run(fund).bold = True
    return document


def _day(day: date | None, language: str) -> str:
    if day is None:
        return "—"
    return f"{day:%d.%m.%Y}" if language == "ru" else written_date(day, "en")
