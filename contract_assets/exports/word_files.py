"""Shared steps for the DOCX files that we write. python-docx is imported only when one is written."""

import io
from datetime import UTC, datetime
from typing import Any

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def blank_a4(title: str, font: str, size: float) -> Any:
    """A new, empty A4 document whose properties name no author."""
    import docx
    from docx.shared import Cm, Pt

    document = docx.Document()
    page, normal, properties = document.sections[0], document.styles["Normal"], document.core_properties
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    normal.font.name, normal.font.size = font, Pt(size)
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.title, properties.created = title, datetime.now(UTC)
    properties.modified = properties.created
    return document


def add_row(table: Any, *marks: str) -> Any:
    """Add a row to a table and return its cells. `marks` are row properties such as `w:tblHeader`."""
    from docx.oxml.parser import OxmlElement

    row = table.add_row()
    for mark in marks:
        row._tr.get_or_add_trPr().append(OxmlElement(mark))
    return row.cells


def saved(document: Any) -> bytes:
    document.save(file := io.BytesIO())
    return file.getvalue()
