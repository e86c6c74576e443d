"""The parties of a Russian or Belarusian contract whose preamble does not list them in the usual way."""

from collections.abc import Iterator
from itertools import pairwise

from contract_assets.language.names import distinctive_part, forms_differ, is_blank, split_name
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import CELL_SEPARATOR
from contract_assets.prescreen.parties.named import Named
from contract_assets.prescreen.parties.ru_names import LABEL, PERSON, SIGNATORY, name_at, named, role_within

_WORD = lazy(r"(?<= )[^\W\d]")
# «Заказчик», «Заказчик перевозки:».
_COLUMN_HEADING = Wording(rf"(?:\d\. )?\"?({CYRILLIC_ROLE})\"?(?: \w+| \(\w+\))?:?$")
_ROW_LABEL = Wording(r"(?:полное )?(?:наименование|название|назва|организация)[\w ]{0,20}: ")


def before_next_role(scan: Scan, first: Named, end: int) -> list[Named]:
    """The first party, and whoever is named before the next role: «…предлагает АО «Вектор» (Заказчик)»."""
    if not first.name or not first.role:
        return []
    start = max(first.role.end, first.name.end)
    role = role_within(scan, start, end)
    own = scan.folded[slice(*first.name)]
    for word in _WORD.finditer(scan.folded, start, role.start if role else start):
        name = name_at(scan, word.start(), end)
        if not name or scan.search(SIGNATORY, start, name.start):
            continue
        words = scan.folded[slice(*name)]
        is_other = distinctive_part(own) not in words or forms_differ(split_name(own), split_name(words))
        if is_other and ('"' in words or scan.search(PERSON, *name)):
            return [named(scan, first.name, name.start), named(scan, name, end)]
    return []


def from_labels(scan: Scan) -> list[Named]:
    """The parties on lines that open with a role: «Поставщик: ООО «Ромашка»»."""
    parties: dict[str, Named] = {}
    for start in scan.line_starts:
        if (label := scan.match(LABEL, start)) and label[1] not in parties:
            line = scan.line(min(label.end(), len(scan.text)))
            name = name_at(scan, label.end(), line.end)
            if name and not is_blank(scan.folded[slice(*name)]):
                parties[label[1]] = Named(name, Place(*label.span(1)), Place(name.start, line.end))
    return list(parties.values())


def from_columns(scan: Scan) -> list[Named]:
    """The parties in a table that has their roles in one row and their names in the next."""
    for upper, lower in pairwise(scan.line_starts):
        if CELL_SEPARATOR not in scan.folded[upper:lower]:
            continue
        parties = []
        for heading, cell in zip(_cells(scan, upper), _cells(scan, lower), strict=False):
            if role := scan.match(_COLUMN_HEADING, *heading):
                label = scan.match(_ROW_LABEL, *cell)
                name = name_at(scan, label.end() if label else cell.start, cell.end)
                if name and not is_blank(scan.folded[slice(*name)]):
                    parties.append(Named(name, Place(*role.span(1)), cell))
        if len(parties) >= 2:
            return parties
    return []


def _cells(scan: Scan, start: int) -> Iterator[Place]:
    for cell in scan.folded[slice(*scan.line(start))].split(CELL_SEPARATOR):
        yield Place(start, start + len(cell))
        start += len(cell) + len(CELL_SEPARATOR)
