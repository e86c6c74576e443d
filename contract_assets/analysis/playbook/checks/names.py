"""Checks that each party has one name throughout."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.language.scan import Place, Scan, Stems, Wording

_FORM_STEMS = Stems(ru="ооо,оао,зао,пао,ао ,ответственностью,общество ", be="таа,аат,зат")
_NAMED = Wording(r'\w+ (?:[а-я]{2,4} )?"([^"|]{2,60})"')
_A_BANK = Wording(r"банк|бик\b|р/с|к/с|филиал")
_OFFER = Stems(ru="оферт", be="аферт")
_TO = Wording(r"\bкому\b|директору")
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
    reported: set[str] = set()
    if len(parties) == len(contract.terms.parties) == 1:  # An offer has no second company to name.
        strangers = [p for n, p in known.items() if not any(n in own or own in n for own in parties)]
        for place in strangers[:1]:
            is_addressee = scan.search(_TO, *scan.line(place.start))
            if scan.offsets(_OFFER, 0, _PREAMBLE) and not (is_addressee or _is_a_bank(scan, place)):
                yield _hit(scan, known[min(parties)], place)
                return
    for variant, place in mentions:
        if variant in parties or _is_a_bank(scan, place):
            continue
        is_replacement = details and place.start > details and len(in_details) <= len(parties)
        for name in sorted(parties - reported):
            if _is_misspelt(name, variant) or (is_replacement and not _is_among(name, in_details)):
                reported.add(name)
                yield _hit(scan, known[name], place)
                break


def _hit(scan: Scan, name: Place, variant: Place) -> Hit:
    values = {"name": scan.written(*name), "variant": scan.written(*variant)}
    return Hit((scan.line(variant.start), name), values=values, figure=variant)


def _is_a_bank(scan: Scan, place: Place) -> bool:
    return scan.search(_A_BANK, max(place.start - 40, 0), place.end + 10) is not None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("ё", "е")))


def _is_misspelt(name: str, variant: str) -> bool:
    is_kin = name[:-2] in variant or variant[:-2] in name  # Another case, or a sister company.
    return not is_kin and SequenceMatcher(None, name, variant).ratio() >= _ALIKE


def _is_among(name: str, others: set[str]) -> bool:
    """Whether the name, or a short form of it, is one of the others."""
    return any(other in name or name in other or other[0] == name[0] for other in others if other)
