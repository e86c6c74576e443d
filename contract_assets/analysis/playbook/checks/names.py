"""Checks that each party has one name throughout."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.language.scan import Place, Stems, Wording

_FORM_STEMS = Stems(ru="ооо,оао,зао,пао,ао ,ответственностью,общество ", be="таа,аат,зат")
_NAMED = Wording(r'\w+ (?:[а-я]{2,4} )?"([^"|]{2,60})"')
_A_BANK = Wording(r"банк|бик\b|р/с|к/с|филиал")
_PREAMBLE = 1500
_ALIKE = 0.8
_MOST_NAMES = 200


@check("name", "variant")
def party_name_mismatch(contract: Contract) -> Iterator[Hit]:
    """A company that the preamble names is later misspelt, or gives way to another among the details."""
    scan = contract.scan
    found = (scan.match(_NAMED, offset) for offset in scan.offsets(_FORM_STEMS)[:_MOST_NAMES])
    mentions = [(_letters(named[1]), Place(*named.span(1))) for named in found if named]
    known = {name: place for name, place in reversed(mentions) if place.start < _PREAMBLE}
    parties = {name for name in known if any(name in _letters(p.name) for p in contract.terms.parties)}
    details = next((s.place.start for s in contract.reading.saying("party_details") if s.is_heading), None)
    in_details = {name for name, place in mentions if details and place.start > details}
    reported = set()
    for variant, place in mentions:
        if variant in parties or scan.search(_A_BANK, max(place.start - 40, 0), place.end + 10):
            continue
        is_replacement = details and place.start > details and len(in_details) <= len(parties)
        for name in sorted(parties - reported):
            if _is_misspelt(name, variant) or (is_replacement and not _is_among(name, in_details)):
                reported.add(name)
                values = {"name": scan.written(*known[name]), "variant": scan.written(*place)}
                yield Hit((scan.line(place.start), known[name]), values=values, figure=place)
                break


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("ё", "е")))


def _is_misspelt(name: str, variant: str) -> bool:
    is_kin = name[:-2] in variant or variant[:-2] in name  # Another case, or a sister company.
    return not is_kin and SequenceMatcher(None, name, variant).ratio() >= _ALIKE


def _is_among(name: str, others: set[str]) -> bool:
    """Whether the name, or a short form of it, is one of the others."""
    return any(other in name or name in other or other[0] == name[0] for other in others if other)
