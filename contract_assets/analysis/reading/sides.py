"""Works out what a contract calls each party, and which party is the user's own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz.distance import LCSseq

from contract_assets.analysis.models import ContractSide, OurSide
from contract_assets.language.folding import fold
from contract_assets.language.names import may_be_one_party
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import Capacity, capacity_of, is_role, roles
from contract_assets.language.scan import Scan, Stems, Wording
from contract_assets.prescreen.values import Party

_OPPOSITE = {Capacity.CUSTOMER: Capacity.PROVIDER, Capacity.PROVIDER: Capacity.CUSTOMER}
_PREAMBLE = 4000
_LETTERED = lazy(r"(Party [A-D]) ?[:：] ?(\S+ \S+)")  # "Party A: Linden Works"
_DEFINED = lazy(r"""["«“']([A-ZА-Я][\w -]{1,30})["»”'](?:\)| /| or )""")
_HEADS_A_NAME = lazy(r"\b([A-Z][a-z]+):?\s$")  # "Accepted by Developer Linden Works"
_OPENING_QUOTE, _TERM_ENDS = lazy('[«"“]'), lazy(r'( \w+|)[»"”]')
_ACTING_CAPITALS = lazy(r"\b([A-Z]{3,5}) (?:shall|will|may|agrees)\b")
_NOT_A_ROLE = lazy(r"(?i)agreement|\bdate|^part(?:y|ies)$|договор|^сторон[аы]$")
_MODALS = Stems(
    ru="обязуе,обязан,вправе,имеет право,не вправе,не несет,"
    "оставляет,осуществляет ,предоставляет ,оплачивает ",
    be="абавяз,мае права",
    en="shall ,may ,agrees ",
)
# «Исполнитель», «Банк России», «Хозяйствующий субъект», «Сторона 2».
_DOER = lazy(r"\b((?:[А-ЯІ]\w+(?:ая|ий|ый) \w+)|(?:[А-ЯІ][а-я]+ )?[A-ZА-ЯІ][\w-]+(?: \d)?)[»\"”]?\s$")
_NO_DOER = lazy(
    r"(?i)(?:ел[яю]|[чщ]ик[ау]|[нт]т[ау]|вц[ау])$"  # A role in another case.
    r"|сторон[аы]?$|договор|^(?:он[аи]?|вы|мы|бакі|it|you|we|this)$|part(?:y|ies)|agreement"
)
_PAYS = Wording(r'"? (?:\w+ ){0,3}?(?:оплачива|оплатить|вносит|производит\w* оплат|аплачва|pays?\b)')
_USERS = ("пользователь", "карыстальник", "потребитель", "user", "subscriber")
_ADDRESSED = Stems(
    ru="вы обязу,вы соглаша,вы можете,вы вправе,мы вправе,мы можем,мы не ",
    en="you agree,you shall,you must,you may,you will,we may,we reserve",
)
_PRONOUNS = {
    Capacity.CUSTOMER: ("you", "вы", "your", "вас", "вам", "вами"),
    Capacity.PROVIDER: ("we", "мы", "us", "our", "нас", "нам", "нами"),
}
_INTERCHANGEABLE: dict[Capacity | None, tuple[str, ...]] = {
    Capacity.CUSTOMER: ("Покупатель", "Заказчик"),
    Capacity.PROVIDER: ("Поставщик", "Продавец", "Исполнитель", "Подрядчик"),
}
_UNNAMED = {Capacity.CUSTOMER: ("Клиент", "Customer"), Capacity.PROVIDER: ("Исполнитель", "Provider")}


@dataclass(frozen=True, slots=True)
class Side:
    """A party to a contract. `label` is its role or name; `party` is None if only the role is known."""

    label: str
    capacity: Capacity | None = None
    party: Party | None = None
    synonyms: tuple[str, ...] = ()  # Other roles by which the text calls it.
    pronouns: tuple[str, ...] = ()  # "you" or "we" in all its forms, the subject's first.

    @property
    def has_role(self) -> bool:
        return self.party is None or self.label != self.party.name


EACH = Side("")  # «Каждая из Сторон», "either party".


def read_sides(scan: Scan, parties: tuple[Party, ...]) -> tuple[Side, ...]:
    """Returns the named parties, and those that the text knows only by a role, as an offer or a form does."""
    doers = _doers(scan) if len(parties) < 2 or scan.language != "en" else Counter[str]()
    given = [_role(scan, party, parties) for party in parties]
    is_doubtful = doers and any(role and not is_role(role) and not _times(doers, role) for role in given)
    # Beside both usual roles, a term that never acts is none.
    if is_doubtful and not any(party.role_corrected for party in parties) and len(_usual_roles(scan)) == 2:
        given = [role if role and (is_role(role) or _times(doers, role)) else None for role in given]
    sides = [
        Side(role, _capacity(role), party)
        if role and given.count(role) == 1
        else Side(party.name, None, party)
        for party, role in zip(parties, given, strict=True)
    ]
    if sum(side.has_role for side in sides) < 2 and (len(sides) < 2 or scan.language != "en"):
        sides = _with_spare_roles(scan, sides, doers)
    if len(principals := [side for side in sides if side.has_role or len(sides) == 2]) == 2:
        opposed = dict(zip(principals, _opposed(scan, *principals), strict=True))
        sides = [_with_synonyms(opposed.get(side, side), sides, doers) for side in sides]
    return tuple(_with_pronouns(scan, sides))


def _doers(scan: Scan) -> Counter[str]:
    """What stands with a capital before "shall" or «обязуется», and how often."""
    found = (_DOER.search(scan.text, max(offset - 45, 0), offset) for offset in scan.offsets(_MODALS))
    doers = (doer[1] for doer in found if doer and not _NO_DOER.search(doer[1]))
    return Counter(doer.capitalize() if doer.isupper() else doer for doer in doers)


def _usual_roles(scan: Scan) -> list[str]:
    """The commonest role that pays and the commonest that is paid, if the text repeats them."""
    commonest = (max(roles(capacity), key=scan.text.count) for capacity in Capacity)
    return [role for role in commonest if scan.text.count(role) >= 2]


def _times(doers: Counter[str], role: str) -> int:
    return sum(count for doer, count in doers.items() if _plain(role) in _plain(doer))


def _with_spare_roles(scan: Scan, sides: list[Side], doers: Counter[str]) -> list[Side]:
    """Adds the roles that act most often, or else the usual ones, each with its party where that is clear."""
    taken = [side for side in sides if side.has_role]
    acting = [role for role, count in doers.most_common(4) if count >= 2 or is_role(role) or _capacity(role)]
    spare: list[Side] = []
    for role in (*acting, *_usual_roles(scan)):
        capacity, known = _capacity(role), [*taken, *spare]
        is_rival = is_role(role) and capacity and any(side.capacity is capacity for side in known)
        is_new = not any(_plain(role) in _plain(side.label) for side in (*sides, *spare))
        is_latecomer = scan.folded.find(fold(role).text[:-1]) > max(_PREAMBLE, len(scan.text) // 2)
        if len(known) < 2 and is_new and not is_rival and not is_latecomer:
            spare.append(Side(role, capacity))
    roleless = [side for side in sides if not side.has_role]
    for side in roleless:
        end = side.party.spans[0].end if side.party and side.party.spans else 0
        near = [(at, role) for role in spare if (at := scan.text.find(role.label, end, end + 250)) >= 0]
        if near or len(spare) == len(roleless) == 1:
            own = min(near, key=lambda found: found[0])[1] if near else spare[0]
            sides[sides.index(side)] = replace(own, party=side.party)
            spare.remove(own)
    return [*sides, *spare]


def _with_synonyms(side: Side, sides: list[Side], doers: Counter[str]) -> Side:
    """A contract made from two templates calls one party both «Продавец» and «Поставщик»."""
    alike = _INTERCHANGEABLE.get(side.capacity, ())
    labels = {other.label for other in sides}
    synonyms = [role for role in alike if role in doers and role not in labels]
    # «Оператор связи» is also plain «Оператор».
    first, _, rest = side.label.partition(" ")
    is_short_form = (
        side.has_role and rest.isalpha() and not first.isascii() and first[-1].lower() not in "яйе"
    )
    if is_short_form and sum(label.startswith(first) for label in labels) == 1:
        synonyms.append(first)
    return replace(side, synonyms=tuple(synonyms))


def _opposed(scan: Scan, one: Side, other: Side) -> list[Side]:
    """Two parties, of which one pays and one is paid if the roles or the text tell either."""
    if one.capacity is other.capacity:
        one, other = replace(one, capacity=None), replace(other, capacity=None)
        pays = [_times_paying(scan, side) for side in (one, other)]
        if pays[0] != pays[1]:
            one = replace(one, capacity=Capacity.CUSTOMER if pays[0] > pays[1] else Capacity.PROVIDER)
    if one.capacity and not other.capacity:
        other = replace(other, capacity=_OPPOSITE[one.capacity])
    elif other.capacity and not one.capacity:
        one = replace(one, capacity=_OPPOSITE[other.capacity])
    return [one, other]


def _times_paying(scan: Scan, side: Side) -> int:
    label = fold(side.label).text
    ends = (offset + len(label) for offset in scan.offsets(Stems(label.replace(",", " "))))
    return sum(scan.match(_PAYS, end) is not None for end in ends)


def _with_pronouns(scan: Scan, sides: list[Side]) -> list[Side]:
    """In terms addressed to "you", that is the customer, and "we" is the provider."""
    if len(scan.offsets(_ADDRESSED)) < 2:
        return sides
    for capacity, pronouns in _PRONOUNS.items():
        fitting = [s for s in sides if s.capacity is capacity]
        if capacity is Capacity.PROVIDER:
            fitting = fitting or [side for side in sides if side.party and not side.capacity][:1]
        side = fitting[0] if fitting else Side(_UNNAMED[capacity][scan.language == "en"])
        sides = [*(s for s in sides if s is not side), replace(side, capacity=capacity, pronouns=pronouns)]
    return sides


def _capacity(role: str) -> Capacity | None:
    last = fold(role).text.replace("-", " ").rpartition(" ")[2]
    return capacity_of(role) or capacity_of(last) or (Capacity.CUSTOMER if last in _USERS else None)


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


def listed(sides: tuple[Side, ...], ours: tuple[Side, ...]) -> tuple[ContractSide, ...]:
    """The sides as a report stores them."""
    return tuple(
        ContractSide(
            name=side.party.name if side.party else None,
            role=side.label if side.has_role else None,
            is_ours=side in ours,
        )
        for side in sides
    )


def _role(scan: Scan, party: Party, parties: tuple[Party, ...]) -> str | None:
    """A party's role: a label such as "Party A", else the prescreen's, else the next defined term."""
    if party.role_corrected:
        return party.role
    lettered = _LETTERED.finditer(scan.text, 0, _PREAMBLE)
    role = next((found[1] for found in lettered if party.name.startswith(found[2])), party.role or "")
    role = role.strip('«»"“” ')
    if not role and party.spans:
        first, start = party.spans[0].start, party.spans[0].end
        later = [other.spans[0].start for other in parties if other.spans and other.spans[0].start > start]
        defined = _DEFINED.search(scan.text, start, min([start + 300, *later]))
        role = defined[1] if defined else ""
        if not role and (heading := _HEADS_A_NAME.search(scan.text, max(first - 30, 0), first)):
            role = heading[1] if is_role(heading[1]) else ""
        role = role or _initials(scan, party)
    if not role or _NOT_A_ROLE.search(role):
        return None
    if not is_role(role) and (last := next(filter(None, _after_quoted(scan.text[:_PREAMBLE], role)), "")):
        role += "" if "" in _after_quoted(scan.text, role) else last  # «Управляющая организация»
    return role.capitalize() if capacity_of(role) and " " not in role else role


def _after_quoted(text: str, role: str) -> Iterator[str]:
    """For each quoted term that is the role with one more word at most, that word with its space."""
    for quote in _OPENING_QUOTE.finditer(text):
        if text.startswith(role, quote.end()) and (rest := _TERM_ENDS.match(text, quote.end() + len(role))):
            yield rest[1]


def _initials(scan: Scan, party: Party) -> str:
    """Capitals that act in an English contract and are never defined: "NWT" for North West Tools."""
    if scan.language != "en" or " " not in party.name:
        return ""
    acting = Counter(_ACTING_CAPITALS.findall(scan.text, 0, _PREAMBLE * 3))
    name = party.name.upper()
    fitting = (it for it, times in acting.most_common(3) if times > 1 and it not in name and it[0] == name[0])
    return next((it for it in fitting if LCSseq.similarity(it, name) == len(it)), "")


def _numbers(side: Side) -> set[str]:
    party = side.party
    return {_plain(number) for number in (party.inn, party.ogrn, party.unp) if number} if party else set()


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).text))
