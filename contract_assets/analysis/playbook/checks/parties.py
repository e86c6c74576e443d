"""Checks on the parties' registration numbers and on their signatories' authority."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import BELARUS, RUSSIA, Contract, Hit
from contract_assets.language.dates import find_dates
from contract_assets.language.folding import fold
from contract_assets.language.legal_forms import CYRILLIC_PREFIX, FOREIGN_PREFIX
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.tax_ids import IdKind, TaxId

_ID_NAMES = {IdKind.INN: "ИНН", IdKind.OGRN: "ОГРН", IdKind.UNP: "УНП"}
_ID_STEMS = Stems(ru="инн,огрн,унп")
_LABELLED = Wording(r"(инн|огрн(?:ип)?|унп)[ :№]{1,3}(\d{7,25})(?![\d_]| \d)")
_LENGTHS = {"инн": (10, 12), "огрн": (13, 15), "огрнип": (13, 15), "унп": (9,)}
# A Russian or Belarusian business, which must have a tax id.
_REGISTERED_HERE = Wording(
    r"\b(?:обществ|таварыств|предприяти|прадпрыемств|предпринимател|учреждени)"
    rf"|(?:^|(?<=[ (])(?=\w+(?: \"|\)|$)))(?!{FOREIGN_PREFIX}\b){CYRILLIC_PREFIX}\b"
)
_BELARUS_STEMS = Stems(ru="белар,белор,минск,гомел,гродн,брест,витебск,могил,одо,уп,чуп,руп,byn")
_BELARUSIAN = Wording(
    r"\b(?:беларус|белорус|минск|гомел|гродн|брест|витебск|могил[её]в|(?:одо|[чр]?уп|byn)\b)"
)
_ANY_NUMBER = Stems(ru="бин ,иин ,едрпоу,регистрационный номер,рег. н")
_DETAILS_STEMS = Stems(ru="инн,огрн,унп,унн,паспорт", be="пашпарт")
_FILLED_DETAIL = Wording(r"[^\d_]{3,40}\d{2} ?\d{2}")  # A label alone, or before a blank, identifies nobody.
_SIGNS_STEMS = Stems(ru="в лице", be="у асобе")
_GROUND = Wording(
    ru=r"основани|действу|устав|доверенност|положени|приказ|свидетельств|протокол|решени|назначен",
    be=r"падстав|дзейніча|статут|даверанасц",
)
_GROUND_LEFT_OUT = Wording(r"на основании ?,")
_POWER_STEMS = Stems(ru="доверенност", be="даверанасц")
_SIGNS = Wording(ru=r"в лице|действующ|от имени котор", be=r"у асобе|дзейніча")
_POWER = Wording(r"д[оа]вер[еа]нн?[оа]с[тц]\w+")
# Where the words about one power of attorney end: at the other party, or at the preamble's verb.
_POWER_ENDS = Wording(
    r"с одной|с другой|з аднаго|з другога|именуем|в дальнейшем|\(далее"
    r"|,? и [^о]|заключил|заключыл|договорил|;"
)
_UNTIL = Wording(r'\b(?:до|по|да) "?$')
_IN_PERSON = Wording(r"(?:в лице|у асобе) [^_\[,]")
_SIDE_ENDS = Wording(r"с (?:одной|другой) стороны|з (?:аднаго|другога) боку")
_NAME_ENDS = Wording(r",| и | заключил| договорил| \|")
_PREAMBLE = 4000


def _name_of(contract: Contract, tax_id: TaxId) -> str:
    return "ОГРНИП" if "огрнип" in contract.scan.folded[slice(*tax_id.place)] else _ID_NAMES[tax_id.kind]


@check("kind", "number")
def invalid_tax_id(contract: Contract) -> Iterator[Hit]:
    for tax_id in {found.number: found for found in reversed(contract.tax_ids)}.values():
        values = {"kind": _name_of(contract, tax_id), "number": tax_id.number}
        start = contract.scan.text.find(tax_id.number, *tax_id.place)
        figure = Place(start, start + len(tax_id.number))
        is_in_a_cell = "|" in contract.scan.text[slice(*tax_id.place)]  # Its label is in another.
        yield Hit(
            (figure if is_in_a_cell else tax_id.place,), values=values, figure=figure, is_fine=tax_id.valid
        )
    for offset in contract.scan.offsets(_ID_STEMS):
        found = contract.scan.match(_LABELLED, offset)
        if found and len(found[2]) not in _LENGTHS[found[1]]:
            yield Hit((Place(*found.span()),), values={"kind": found[1].upper(), "number": found[2]})


@check("name", "kind", rests_on_absence=True)
def missing_party_details(contract: Contract) -> Iterator[Hit]:
    """A business without a tax id. Not reported if the text has a number whose owner is unknown."""
    firms = [p for p in contract.terms.parties if contract.scan.says(_REGISTERED_HERE, fold(p.name).text)]
    numbers = {tax_id.number for tax_id in contract.tax_ids}
    owned = {number for party in contract.terms.parties for number in (party.inn, party.ogrn, party.unp)}
    if not numbers <= owned or contract.scan.offsets(_ANY_NUMBER):
        return
    kind = {RUSSIA: "ИНН", BELARUS: "УНП"}.get(contract.law or "") or (
        "УНП" if contract.language == "be" or contract.says_anywhere(_BELARUS_STEMS, _BELARUSIAN) else "ИНН"
    )
    for party in firms:
        places = tuple(Place(span.start, span.end) for span in party.spans[:1])
        values = {"name": party.name, "kind": kind}
        yield Hit(places, values=values, is_fine=bool(party.inn or party.ogrn or party.unp))
    labels = contract.scan.offsets(_DETAILS_STEMS)
    if not (firms or numbers or any(contract.scan.match(_FILLED_DETAIL, at) for at in labels)):
        unnamed = [side.label for side in contract.sides if side not in contract.ours]
        kind = "паспорт" if contract.is_private else kind
        yield Hit(values={"name": ", ".join(f"«{label}»" for label in unnamed) or "______", "kind": kind})


@check("lead")
def signatory_authority_unstated(contract: Contract) -> Iterator[Hit]:
    scan = contract.scan
    offsets = [
        offset for offset in scan.offsets(_SIGNS_STEMS, 0, _PREAMBLE) if scan.match(_IN_PERSON, offset)
    ]
    for offset, following in zip(offsets, [*offsets[1:], len(scan.folded)], strict=False):
        place = Place(offset, min(following, offset + 350, len(scan.folded)))
        if side_ends := scan.search(_SIDE_ENDS, *place):
            place = Place(offset, side_ends.end())
        end = min(place.end, scan.line(offset).end)
        if contract.says(_GROUND, place) and not contract.says(_GROUND_LEFT_OUT, place):
            yield Hit((Place(offset, end),), is_fine=True)
        elif left_out := scan.search(_GROUND_LEFT_OUT, *place):
            yield Hit((Place(offset, left_out.start() + len("на основании")),), values={"lead": ""})
        else:
            stop = scan.search(_NAME_ENDS, offset, end)
            lead = ", действующего на основании"
            yield Hit((Place(offset, stop.start() if stop else end),), values={"lead": lead})


class _Power(NamedTuple):
    place: Place
    issued: date | None
    until: date | None
    words: str


def _powers(contract: Contract) -> list[_Power]:
    """The powers of attorney under which the preamble's signatories act."""
    scan, powers = contract.scan, []
    for offset in scan.offsets(_POWER_STEMS, 0, _PREAMBLE):
        word = scan.match(_POWER, offset)
        if not word or not scan.search(_SIGNS, offset - 130, offset):
            continue
        limit = min(offset + 130, len(scan.folded))
        stop = scan.search(_POWER_ENDS, word.end(), limit)
        words = scan.text[offset : stop.start() if stop else limit].rstrip(" ,\n")
        dates = find_dates(scan, offset, offset + len(words))
        days = [(bool(scan.search(_UNTIL, offset, day.start)), day.value) for day in dates]
        issued = next((day for is_last, day in days if not is_last), None)
        until = next((day for is_last, day in days if is_last), None)
        powers.append(_Power(Place(offset, offset + len(words)), issued, until, words))
    return powers


@check()
def power_of_attorney_undated(contract: Contract) -> Iterator[Hit]:
    for power in contract.once(_powers):
        if not set(power.words) & set("_[])"):
            yield Hit((power.place,), is_fine=bool(power.issued or power.until))


@check("signed")
def power_of_attorney_not_in_force(contract: Contract) -> Iterator[Hit]:
    if signed := contract.terms.contract_date:
        for power in contract.once(_powers):
            if not (power.issued or signed) <= signed <= (power.until or signed):
                yield Hit((power.place,), values={"signed": signed})


@check("issued")
def power_of_attorney_old(contract: Contract, max_months: Decimal) -> Iterator[Hit]:
    if signed := contract.terms.contract_date:
        for power in contract.once(_powers):
            if (
                power.issued
                and not power.until
                and "срок" not in power.words
                and (signed - power.issued).days > max_months * 366 / 12
            ):
                yield Hit((power.place,), values={"issued": power.issued})
