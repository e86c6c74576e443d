"""The parties as a contract's clauses call them, and which of them we are."""

from dataclasses import dataclass

from contract_assets.analysis.models import OurSide
from contract_assets.analysis.playbook.models import Capacity
from contract_assets.language.folding import fold, fold_letters
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan
from contract_assets.prescreen.models import Party

_ROLES = {
    Capacity.CUSTOMER: "Покупатель Заказчик Арендатор Субарендатор Заемщик Заёмщик Лицензиат Сублицензиат "
    "Принципал Комитент Доверитель Клиент Абонент Лизингополучатель Поклажедатель Цессионарий "
    "Грузоотправитель "
    "Дистрибьютор Пакупнік Заказчык Арандатар Пазычальнік "
    "Buyer Purchaser Customer Client Licensee Tenant Lessee Borrower Distributor Reseller Franchisee",
    Capacity.PROVIDER: "Поставщик Продавец Исполнитель Подрядчик Субподрядчик Арендодатель Наймодатель "
    "Займодавец Заимодавец Кредитор Лицензиар Агент Агентство Комиссионер Поверенный Лизингодатель Хранитель "
    "Цедент Перевозчик Экспедитор Пастаўшчык Прадавец Выканаўца Падрадчык Арэндадавец Арэндадаўца "
    "Пазыкадавец "
    "Seller Supplier Vendor Contractor Consultant Provider Licensor Landlord Lessor Lender Manufacturer "
    "Carrier Franchisor",
}
_CAPACITY = {fold_letters(role.lower()): key for key, roles in _ROLES.items() for role in roles.split()}
_OPPOSITE = {Capacity.CUSTOMER: Capacity.PROVIDER, Capacity.PROVIDER: Capacity.CUSTOMER}
_LEGAL_FORM = lazy(
    r"\b(?:(?:обществ|таварыств)\w+ [сз] \w+ (?:ответственностью|адказнасцю)"
    r"|(?:\w+(?:ое|ае) )?(?:акционерное|акцыянернае) \w+|(?:\w+(?:ое|ае) ){0,2}унитарна?о?е \w+"
    r"|индивидуальный предприниматель|гражданин|гражданка|ооо|[пзон]?ао|одо|тоо|ч?[тп]?уп|ип|таа|[аз]ат"
    r"|llc|llp|lp|inc|incorporated|ltd|limited|corp|corporation|co|plc|gmbh|the)\b"
)
_PREAMBLE = 4000
_LETTERED = lazy(r"(Party [A-D]) ?[:：] ?(\S+ \S+)")  # "Party A: Linden Works"
_DEFINED = lazy(r"""["«“']([A-ZА-Я][\w -]{1,30})["»”'](?:\)| /| or )""")
_NOT_A_ROLE = lazy(r"(?i)agreement|\bdate|^part(?:y|ies)$|договор|^сторон[аы]$")
_QUOTED = lazy(r'"(.+)"')


@dataclass(frozen=True, slots=True)
class Side:
    """`label` is the party's role, else its name. `party` is None where only the role is known."""

    label: str
    capacity: Capacity | None = None
    party: Party | None = None


EACH = Side("")  # «Каждая из Сторон», "either party".


def read_sides(scan: Scan, parties: tuple[Party, ...]) -> tuple[Side, ...]:
    """The named parties. Where the preamble gave fewer than two, also the usual roles that the text uses."""
    roles = [_role(scan, party, parties) for party in parties]
    sides = [
        Side(role, _capacity(role), party)
        if role and roles.count(role) == 1
        else Side(party.name, None, party)
        for party, role in zip(parties, roles, strict=True)
    ]
    if len(sides) < 2:
        for capacity, usual in _ROLES.items():
            role = max(usual.split(), key=scan.text.count)
            if scan.text.count(role) >= 2 and all(side.capacity is not capacity for side in sides):
                sides.append(Side(role, capacity))
    known = [side.capacity for side in sides if side.capacity]
    if len(sides) == 2 and len(known) == 1:
        return tuple(Side(side.label, side.capacity or _OPPOSITE[known[0]], side.party) for side in sides)
    return tuple(sides)


def our_sides(sides: tuple[Side, ...], we: OurSide) -> tuple[Side, ...]:
    """The parties with one of our numbers; else those with one of our names, or with a role given as one."""
    numbers = {_plain(number) for number in we.tax_ids}
    if by_number := tuple(side for side in sides if numbers & _numbers(side)):
        return by_number
    names = {_plain(name) for name in we.names} - {""}
    # Many companies share a name: one whose tax id is of our kind but not ours is somebody else.
    lengths = {len(number) for number in numbers}
    candidates = [side for side in sides if not lengths & {len(number) for number in _numbers(side)}]
    if by_name := tuple(side for side in candidates if side.party and _plain(side.party.name) in names):
        return by_name
    keys = {key for name in we.names for key in _name_keys(name)}
    alike = tuple(
        s for s in candidates if (s.party and keys & _name_keys(s.party.name)) or _plain(s.label) in names
    )
    return alike if len(alike) == 1 else ()


def _role(scan: Scan, party: Party, parties: tuple[Party, ...]) -> str | None:
    """Its letter, else the prescreen's role, else the first term defined before the next party is named."""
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
    return role.capitalize() if _capacity(role) and " " not in role else role


def _capacity(role: str) -> Capacity | None:
    return _CAPACITY.get(fold(role).text.strip('" ').rpartition(" ")[2])


def _numbers(side: Side) -> set[str]:
    party = side.party
    return {_plain(number) for number in (party.inn, party.ogrn, party.unp) if number} if party else set()


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).text))


def _name_keys(name: str) -> set[str]:
    """A name without its legal form; what it has in quotes; and a person's surname with initials."""
    folded = fold(name).text
    bare = _LEGAL_FORM.sub("", folded.replace(".", " " if not folded.isascii() else ""))
    keys = {_plain(bare)}
    if quoted := _QUOTED.search(folded):
        keys |= {_plain(quoted[1]), _plain(quoted[1].rpartition('"')[2])}
    elif len(words := bare.split()) == 3 and not bare.isascii():
        keys.add(words[0] + words[1][0] + words[2][0])
    return keys - {""}
