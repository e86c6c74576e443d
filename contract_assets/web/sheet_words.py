"""Puts a spreadsheet into Russian: its name, its columns' titles, its codes and its messages."""

from collections.abc import Iterable
from functools import cached_property

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.settings import Settings
from contract_assets.web.field_words import FieldTranslator
from contract_assets.web.rule_titles import RuleTitles

# By a column that holds codes: the group of their names in the pages' catalogues.
_GROUPS = {name: name for name in ("kind", "status", "review", "severity", "origin", "contract_status")}
_GROUPS |= {"routing_decision": "routing", "governing_law": "law", "language": "language_name"}
_GROUPS |= {field.name: field.parameter for field in fields.ALL if field.kind.choices}


class SheetWords:
    """In English a sheet stays as it is, with the column names and codes that programs read."""

    def __init__(self, settings: Settings, language: str) -> None:
        self._settings, self._ = settings, FieldTranslator(language)

    def __call__(self, sheet: Sheet) -> Sheet:
        if self._.language == "en":
            return sheet
        names = [name for name, _ in sheet.columns]
        titles = [(title := self._title(name), max(width, len(title) + 3)) for name, width in sheet.columns]
        rows = ([self._cell(*each) for each in zip(names, row, strict=False)] for row in sheet.rows)
        return sheet._replace(name=self._word("sheet", sheet.name), columns=titles, rows=rows)

    def all(self, sheets: Iterable[Sheet]) -> list[Sheet]:
        return list(map(self, sheets))

    def _title(self, name: str) -> str:
        number, _, category = name.partition(". ")
        if number.isdigit():
            return f"{number}. {self._categories.get(category, category)}"
        return self._word("term" if name in fields.BY_NAME else "column", name)

    def _cell(self, column: str, cell: Cell) -> Cell:
        if isinstance(cell, bool):
            return self._word("cell", "yes" if cell else "no")
        if not isinstance(cell, str):
            return cell
        if column.lower() == "category":
            return self._categories.get(cell, cell)
        if column == "rule":
            return self._rules[cell]
        return self._word(_GROUPS[column], cell) if column in _GROUPS else self._.message(cell)

    def _word(self, group: str, name: str) -> str:
        if isinstance(name, Message):
            return self._.message(name)
        return name if (word := self._(key := f"{group}.{name}")) == key else word

    @cached_property
    def _rules(self) -> RuleTitles:
        return RuleTitles(self._settings, self._.language)

    @cached_property
    def _categories(self) -> dict[str, str]:
        catalogues = (load_catalogue(kind, self._settings.rules_folder) for kind in (Kind.CONTRACT, Kind.ISL))
        return {category.id: category.name_ru for each in catalogues for category in each.categories}
