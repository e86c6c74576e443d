"""Whether the contract renews automatically at the end of its term."""

from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.clauses import Flag
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Features
from contract_assets.prescreen.value_kinds import CLAUSE, Label

_STEMS = Stems(
    ru="продл,пролонг,возобновл",
    be="падоўж,падаўж,прадоўж,прадаўж,пралангав",
    en="renew,automatically",
)
_RENEWS = Wording(
    ru=r"автоматическ\w+ (?:\w+ )?(?:продл|пролонг)|счита\w+ (?:\w+ ){0,2}?(?:продл|пролонг|возобновл)"
    r"|пролонгиру|продлёвается автоматически|будет (?:\w+ )?(?:продлеваться|пролонгироваться)"
    r"|(?:продлевается|продляется|возобновляется) (?:\w+ ){0,4}?на (?:кажд|тот же|следующ|очередн"
    r"|неопредел|аналогичн|такой же|год|новый|один|1\b|12\b|11\b)"
    r"|(?<=, )(?:\w+ ){1,3}продл(?:евается|яется) на (?:дв|тр|пят|шест|\d)",  # «…, он продлевается на 3»
    be=r"аўтаматычна|лічыцца (?:\w+ )?(?:падоўж|прадоўж|праланг)",
    en=r"automatic\w* (?:be )?(?:renew|extend)|(?:renew|extend)\w* automatically"
    r"|(?:shall|will) (?:be )?renew\w* for (?:\w+ )?(?:successive|additional)"
    r"|deemed (?:to be )?renewed",
)
_DOES_NOT = Wording(
    ru=r"\bне (?:\w+ )?(?:продл|пролонг|подлеж|предусм|допуск|примен|производ|счита|возобновл)"
    r"|\bбез (?:\w+ )?(?:автомат|пролонг)",
    be=r"\bне (?:падаўж|прадугледж)",
    en=r"\b(?:not|no) (?:be )?(?:automatic|renew\w* automatic)",
)
_OF_A_DEADLINE = Wording(
    r"непреодолим|форс-мажор|гарантийн"
    r"|срок\w* (?:поставки|оплаты|выполнения|исполнения|изготовления|(?:\w+ )?работ\b)"
    r"|force majeure|warranty"
)


def describe(scan: Scan, sentence: Place) -> Features:
    if not (said := scan.search(_RENEWS, *sentence)):
        return {}
    near = Place(max(said.start() - 20, sentence.start), min(said.end() + 40, sentence.end))
    return {
        "renews": 1,
        "denied": bool(scan.search(_DOES_NOT, *near)),
        "of_a_deadline": bool(scan.search(_OF_A_DEADLINE, *sentence)),
    }


FLAG = Flag("auto_renewal", _STEMS, describe)
FIELD = Field(
    name="auto_renewal",
    kind=CLAUSE,
    label=Label("Renews itself", "Автопродление"),
    read=FLAG.read,
    position=160,
    noun=Label("automatic renewal", "автопродление"),
)
