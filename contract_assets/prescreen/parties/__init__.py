"""Finds the parties with their roles, and the tax and registration numbers that belong to each."""

from collections.abc import Sequence
from typing import Any

from contract_assets.language.legal_forms import spellings_of
from contract_assets.language.names import distinctive_part, split_name
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import CELL_SEPARATOR
from contract_assets.prescreen.parties import en_preamble, ru_preamble
from contract_assets.prescreen.parties.named import Named
from contract_assets.prescreen.tax_ids import TaxId
from contract_assets.prescreen.title import Title
from contract_assets.prescreen.values import Party

_MOST_PARTIES = 20
_MOST_IDS = 4  # Numbers read for each party: its own two, and its bank's.
_LINES_OF_DETAILS = 14
_OF_A_BANK = Wording(r"(?:\bбик\b|\bbic\b|к/с|банк получателя)[^|;]{0,50}$")


def read_names(scan: Scan, title: Title) -> list[Named]:
    """Every party in the order of naming, a template's blank ones included."""
    named = ru_preamble.read_parties(scan, title.place.start) if scan.language != "en" else []
    if len(named) < 2 and "en" in scan.languages:
        named = max(named, en_preamble.read_parties(scan), key=len)
    return named[:_MOST_PARTIES]


def name_of(scan: Scan, name: Place) -> str:
    """The name as written, with OCR errors corrected: Latin letters in Cyrillic words, << for a quote."""
    pairs = zip(scan.text[slice(*name)], scan.folded[slice(*name)], strict=True)
    letters = (
        (read if written.islower() else read.upper())
        if scan.is_noisy and _is_stray(written, read)
        else written
        for written, read in pairs
    )
    return " ".join("".join(letters).split()).replace("<<", "«").replace(">>", "»")


def _is_stray(written: str, read: str) -> bool:
    return written.isascii() and written not in "iI" and not read.isascii()


def with_details(scan: Scan, named: Sequence[Named], ids: Sequence[TaxId]) -> tuple[Party, ...]:
    """The named parties, each with the tax ids that stand in its description or under its name."""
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
            places = (party.name, *(n.place for n in numbers))
            role = scan.written(*party.role) if party.role else None
            parties.append(
                Party(
                    name=name_of(scan, party.name), role=role, spans=tuple(map(scan.span, places)), **details
                )
            )
    return tuple(parties)


def _marks(scan: Scan, named: Sequence[Named]) -> dict[str, Named]:
    """The words by which a details block refers to each party: its role, and the core of its name."""
    marks = {scan.folded[slice(*party.role)]: party for party in named if party.role}
    names = {party: scan.folded[slice(*party.name)] for party in named if party.name}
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
