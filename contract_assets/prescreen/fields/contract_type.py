"""What the contract is for: supply, services, a lease and so on."""

from collections.abc import Iterator

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.type_names import BY_ROLE, BY_SUBJECT, IN_TITLE, PERFORMER
from contract_assets.prescreen.value_kinds import Label, choice
from contract_assets.prescreen.values import ContractType as Type

_LABELS = {
    Type.SUPPLY: Label("Supply", "Поставка"),
    Type.SERVICES: Label("Services", "Услуги"),
    Type.WORKS: Label("Works", "Подряд"),
    Type.LEASE: Label("Lease", "Аренда"),
    Type.SALE: Label("Sale", "Купля-продажа"),
    Type.LOAN: Label("Loan", "Заём"),
    Type.LICENCE: Label("Licence", "Лицензия"),
    Type.AGENCY: Label("Agency", "Агентский"),
    Type.EMPLOYMENT: Label("Employment", "Трудовой"),
    Type.NDA: Label("NDA", "Конфиденциальность"),
    Type.TRANSPORT: Label("Transport", "Перевозка"),
    Type.OTHER: Label("Other", "Иной"),
}


_OWN_NAME = Wording(r"заключ[иы]ли (?:\w+ ){0,3}?(?:договор|контракт|соглашение|дагавор)[^:.(]{0,70}")
_YIELDS_TO = {(Type.SERVICES, Type.TRANSPORT), (Type.SERVICES, Type.AGENCY), (Type.WORKS, Type.SUPPLY)}
_SPACED_OUT = lazy(r"(?:\w ){5,}")
_PREAMBLE = 2200
_SUBJECT = 4000


def _propose(scan: ContractScan) -> Iterator[Candidate[Type]]:
    """Each type that the title, the preamble, a role or the subject clause implies."""
    title = scan.title.place
    own_name = scan.search(_OWN_NAME, title.start, title.start + _PREAMBLE)
    preamble = Place(title.start, own_name.start() if own_name else title.start + _PREAMBLE)
    yield from (titled := list(_named_in(scan, title, "in the title")))
    if own_name:
        yield from _named_in(scan, place_of(own_name), "in the preamble's name")
    roles = _in_order(scan, BY_ROLE, preamble)
    for order, (value, place) in enumerate(roles):
        yield Candidate(value, (place,), {"by a role": 1, "named later": order})
    subject = Place(title.start, title.start + _SUBJECT)
    is_settled = len(titled) == 1  # Then the subject clause cannot outweigh the title.
    for order, (value, place) in enumerate(() if is_settled else _in_order(scan, BY_SUBJECT, subject)):
        is_supply = value is Type.SUPPLY and any(role is Type.SALE for role, _ in roles)
        yield Candidate(
            value, (place,), {"by the subject": 1, "named later": order, "a seller supplies": is_supply}
        )
    for value, place in _in_order(scan, PERFORMER, preamble):
        yield Candidate(value, (place,), {"by a performer": 1})
    yield Candidate(Type.OTHER, (title if title.end else scan.sentence(0),), {"of no listed type": 1})


def _named_in(scan: Scan, name: Place, feature: str) -> Iterator[Candidate[Type]]:
    named = _in_order(scan, IN_TITLE, name)
    if not named and (spaced := _SPACED_OUT.match(scan.folded, *name)):
        word = spaced[0].replace(" ", "")
        named = [(value, name) for value, wording in IN_TITLE.items() if scan.says(wording, word)]
    for order, (value, place) in enumerate(named):
        # «оказание услуг по перевозке» is transport, and «изготовление и поставка» is supply.
        is_exact = (named[0][0], value) in _YIELDS_TO and place.start - named[0][1].end < 25
        features = {feature: 1, "named later": order, "narrows the first": is_exact and scan.language != "en"}
        yield Candidate(value, (name,), features)


def _in_order(scan: Scan, wordings: dict[Type, Wording], within: Place) -> list[tuple[Type, Place]]:
    """The types whose words stand in a stretch of the text, each at its first mention."""
    found = []
    for contract_type, wording in wordings.items():
        if match := scan.search(wording, *within):
            word_end = scan.folded.find(" ", match.end())
            found.append((contract_type, Place(match.start(), max(word_end, match.end()))))
    return sorted(found, key=lambda each: each[1].start)


RANKER = Ranker("contract_type", _propose, least_confidence=0.3)
FIELD = Field(
    name="contract_type",
    kind=choice(Type, _LABELS),
    label=Label("Type", "Вид договора"),
    read=RANKER.choose,
    ranked=RANKER.ranked,
    position=10,
    noun=Label("contract type", "вид договора"),
    query_name="type",
    key=True,
    required=True,
)
