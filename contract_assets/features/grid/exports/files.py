"""Writes a grid in one of its formats."""

import io

from contract_assets.exports import word_files
from contract_assets.exports.sheets import XLSX_MEDIA_TYPE, write_csv, write_xlsx
from contract_assets.features.grid.exports.sheets import GridSheets
from contract_assets.features.grid.exports.word import grid_docx
from contract_assets.features.grid.rules.models import Grid

MEDIA_TYPES = {"xlsx": XLSX_MEDIA_TYPE, "csv": "text/csv", "docx": word_files.MEDIA_TYPE}


def grid_file(grid: Grid, format_: str, language: str, *, semicolons: bool = False) -> bytes:
    if format_ == "docx":
        return grid_docx(grid, language)
    file, sheets = io.BytesIO(), GridSheets(grid, language)
    if format_ == "csv":
        write_csv(file, sheets.whole(), semicolons=semicolons)
    else:
        write_xlsx(file, sheets.all())
    return file.getvalue()
