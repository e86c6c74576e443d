"""Works out what a contract calls each party, and which party is the user's own."""

from dataclasses import dataclass

from contract_assets.analysis.models import OurSide
from contract_assets.language.folding import fold
from contract_assets.language.names import may_be_one_party
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import Capacity, capacity_of, roles
from contract_assets.language.scan import Scan
from contract_assets.prescreen.values import Party

_OPPOSITE = {Capacity.CUSTOMER: Capacity.PROVIDER, Capacity.PROVIDER: Capacity.CUSTOMER}
_PREAMBLE = 4000
_LETTERED = lazy(r"(Party [A-D]) ?[:：] ?(\S+ \S+)")  # "Party A: Linden Works"
_DEFINED = lazy(r"""["«“']([A-ZА-Я][\w -]{1,30})["»”'](?:\)| /| or )""")
_NOT_A_ROLE = lazy(r"(?i)agreement|\bdate|^part(?:y|ies)$|договор|^сторон[аы]$")


@dataclass(frozen=True, slots=True)
class Side:
    """A party to a contract. `label` is its role or name; `party` is None if only the role is known."""

    label: str
    capacity: Capacity | None = None
    party: Party | None = None


EACH = Side("")  # «Каждая из Сторон», "either party".


def read_sides(scan: Scan, parties: tuple[Party, ...]) -> tuple[Side, ...]:
    """Returns the named parties. If there are fewer than two, adds common roles that the text uses."""
    given = [_role(scan, party, parties) for party in parties]
    sides = [
        Side(role, capacity_of(role), party)
        if role and given.count(role) == 1
        else Side(party.name, None, party)
        for party, role in zip(parties, given, strict=True)
    ]
    if len(sides) < 2:
        for capacity in Capacity:
            role = max(roles(capacity), key=scan.text.count)
            if scan.text.count(role) >= 2 and all(side.capacity is not capacity for side in sides):
                sides.append(Side(role, capacity))
    known = [side.capacity for side in sides if side.capacity]
    if len(sides) == 2 and len(known) == 1:
        return tuple(Side(side.label, side.capacity or _OPPOSITE[known[0]], side.party) for side in sides)
    return tuple(sides)


def our_sides(sides: tuple[Side, ...], we: OurSide) -> tuple[Side, ...]:
    """Picks the user's sides: by tax id, else by exact name, else the one whose name or role is alike."""
    numbers = {_plain(number) for number in we.tax_ids}
    if by_number := tuple(side for side in sides if numbers & _numbers(side)):
        return by_number
    names = {_plain(name) for name in we.names} - {""}
    # Many companies share a name, so skip a party with a different tax id of the same kind as ours.
    lengths = {len(number) for number in numbers}
    candidates = [side for side in sides if not lengths & {len(number) for number in _numbers(side)}]
    if by_name := tuple(side for side in candidates if side.party and _plain(side.party.name) in names):
        return by_name
    alike = tuple(
        side
        for side in candidates
        if _plain(side.label) in names
        or (side.party and any(may_be_one_party(name, side.party.name) for name in we.names))
    )
    return alike if len(alike) == 1 else ()


def _role(scan: Scan, party: Party, parties: tuple[Party, ...]) -> str | None:
    """A party's role: a label such as "Party A", else the prescreen's, else the next defined term."""
    lettered = _LETTERED.finditer(scan.text, 0, _PREAMBLE)
    role = next((found[1] for found in lettered if party.name.startswith(found[2])), party.role or "")
    role = role.strip('«»"“” ')
    if not role and party.spans:
        start = party.spans[0].end
        later = [other.spans[0].start for other in parties if other.spans and other.spans[0].start > start]
        defined = _DEFINED.search(scan.text, start, min([start + 300, *later]))
        role = defined[1] if defined else ""
    if not role or _NOT_A_ROLE.search(role):
        return None
    return role.capitalize() if capacity_of(role) and " " not in role else role


def _numbers(side: Side) -> set[str]:
    party = side.party
    return {_plain(number) for number in (party.inn, party.ogrn, party.unp) if number} if party else set()


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).text))
