"""Gives each party the tax and registration numbers that belong to it."""

from collections.abc import Sequence
from typing import Any

from contract_assets.language.legal_forms import spellings_of
from contract_assets.language.names import distinctive_part, split_name
from contract_assets.language.scan import Scan, Wording
from contract_assets.language.text import CELL_SEPARATOR
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.parties.named import Named
from contract_assets.prescreen.tax_ids import TaxId, find_tax_ids
from contract_assets.prescreen.values import Party

_MOST_IDS = 4  # Numbers read for each party: its own two, and its bank's.
_LINES_OF_DETAILS = 14
_OF_A_BANK = Wording(r"(?:\bбик\b|\bbic\b|к/с|банк получателя)[^|;]{0,50}$")


def parties_with_details(scan: ContractScan) -> tuple[Party, ...]:
    """The named parties, each with the tax ids that stand in its description or under its name."""
    named, ids = scan.parties, scan.once(find_tax_ids)
    owned: dict[Named | None, dict[str, TaxId]] = {}
    marks = _marks(scan, named)
    first_mentions = {tax_id.number: tax_id for tax_id in reversed(ids)}
    for tax_id in sorted(first_mentions.values(), key=lambda n: n.start)[: _MOST_IDS * len(named)]:
        inside = (party for party in named if party.clause.start <= tax_id.start < party.clause.end)
        owner = next(inside, None) or _named_above(scan, marks, tax_id)
        owned.setdefault(owner, {}).setdefault(tax_id.kind, tax_id)
    parties = []
    for party in named:
        if party.name:
            numbers = owned.get(party, {}).values()
            details: dict[str, Any] = {n.kind.value: n.number for n in numbers}
            details |= {f"{n.kind}_valid": n.valid for n in numbers}
            places = (*party.name.places, *(n.place for n in numbers))
            role = scan.written(*party.role) if party.role else None
            parties.append(
                Party(name=party.name.value, role=role, spans=tuple(map(scan.span, places)), **details)
            )
    return tuple(parties)


def _marks(scan: Scan, named: Sequence[Named]) -> dict[str, Named]:
    """The words by which a details block refers to each party: its role, and the core of its name."""
    marks = {scan.folded[slice(*party.role)]: party for party in named if party.role}
    names = {party: scan.folded[slice(*party.name.places[0])] for party in named if party.name}
    cores = [distinctive_part(name) for name in names.values()]
    for (party, name), core in zip(names.items(), cores, strict=True):
        # ООО «Ромашка» and ЗАО «Ромашка» are told apart only by their legal forms.
        forms = spellings_of(split_name(name).forms) if cores.count(core) > 1 and '"' in name else []
        marks |= dict.fromkeys([name, *(f'{form} "{core}' for form in forms)] if forms else [core], party)
    return marks


def _named_above(scan: Scan, marks: dict[str, Named], tax_id: TaxId) -> Named | None:
    """The party whose name or role last stands above a number, in its column of the details block."""
    line = scan.line(tax_id.start)
    cells = scan.folded[line.start : tax_id.start].split(CELL_SEPARATOR)
    column, words = len(cells) - 1, cells[-1]
    for distance in range(_LINES_OF_DETAILS):
        if mentions := {words.rfind(mark): party for mark, party in marks.items() if mark in words}:
            # Two columns of plain text name both parties on one line, with nothing to tell them apart below.
            is_ambiguous = distance and len(set(mentions.values())) > 1
            return None if is_ambiguous else mentions[max(mentions)]
        if not line.start or (not distance and scan.says(_OF_A_BANK, words)):
            break
        line = scan.line(line.start - 1)
        cells = scan.folded[slice(*line)].split(CELL_SEPARATOR)
        words = cells[min(column, len(cells) - 1)]
    return None
