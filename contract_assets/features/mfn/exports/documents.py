"""Writes the election form, its confirmation and the compendium as DOCX, from redacted wording only."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

from contract_assets.analysis.models import Catalogue
from contract_assets.exports.word_files import add_row, blank_a4, saved
from contract_assets.features.mfn.rules.issued import Form, Issued, Item
from contract_assets.features.mfn.rules.redaction.words import is_russian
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
    _add_facts(document, form, {"date": _day(form.issued_on, form.language), "deadline": deadline})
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
    _add_signing(document, words("signing"))
    return saved(document)


def confirmation_docx(issued: Issued, catalogue: Catalogue) -> bytes:
    """Tells the investor which items it elected, in the form's own words, and from which day each applies."""
    form = issued.form
    words, names = partial(_text, form.language), _category_names(catalogue, form.language)
    document, dated = _begin(words("confirmation"), form.fund), _day(form.issued_on, form.language)
    _add_facts(document, form, {"form_date": dated})
    if issued.effective:
        document.add_paragraph(f"{words('elected')} {words('withheld')}")
    elif issued.declined_on:
        document.add_paragraph(words("declined", day=_day(issued.declined_on, form.language)))
    else:
        document.add_paragraph(words("unanswered", deadline=_day(form.deadline, form.language)))
    for item in (item for item in form.items if item.number in issued.effective):
        document.add_heading(f"{item.number}. {names.get(item.category, item.category)}", 2)
        for line in item.wording.split("\n"):
            document.add_paragraph(line)
        state = "elected_and_gone" if item.number in issued.gone else "applies_from"
        applies = words(state, day=_day(issued.effective[item.number], form.language))
        document.add_paragraph().add_run(applies).italic = True
    _add_signing(document, words("countersigning"))
    return saved(document)


def form_name(issued: Issued) -> str:
    """A file's name has the form's number, and never an investor's name."""
    return f"election-form-{issued.id}{'-void' if issued.void else ''}.docx"


def confirmation_name(issued: Issued) -> str:
    return f"election-confirmation-{issued.id}.docx"


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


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


def _add_facts(document: Any, form: Form, dates: Mapping[str, str]) -> None:
    from docx.shared import Cm

    for label, value in {"investor": form.investor, **dates}.items():
        paragraph = document.add_paragraph(f"{_text(form.language, label)}:\t")
        paragraph.paragraph_format.tab_stops.add_tab_stop(Cm(3))
        paragraph.add_run(value).bold = label in ("investor", "deadline")


def _add_signing(document: Any, wording: str) -> None:
    from docx.shared import Cm, Pt

    heading, *lines = wording.split("|")
    document.add_heading(heading, 2)
    for line in lines:
        layout = document.add_paragraph(f"{line}:\t{'_' * 45}").paragraph_format
        layout.tab_stops.add_tab_stop(Cm(3.5))
        layout.space_before, layout.keep_with_next = Pt(12), line != lines[-1]


def _day(day: date | None, language: str) -> str:
    if day is None:
        return "—"
    return f"{day:%d.%m.%Y}" if language == "ru" else written_date(day, "en")
