"""Whether a contract renews by itself, and how much notice stops that."""

from typing import NamedTuple

from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Found, Place, Scan, Stems, Wording

_STEMS = Stems(
    ru="продл,пролонг,возобновл", be="падоўж,падаўж,прадоўж,прадаўж,пралангав", en="renew,automatically"
)
_RENEWS = Wording(
    ru=r"автоматическ\w+ (?:\w+ )?(?:продл|пролонг)|счита\w+ (?:\w+ ){0,2}?(?:продл|пролонг|возобновл)"
    r"|пролонгиру|продл[её]вается автоматически"
    r"|(?:продлевается|продляется) (?:\w+ ){0,4}?на (?:кажд|тот же|следующ|очередн|неопредел|аналогичн"
    r"|такой же|один|1\b|12\b|11\b)"
    r"|(?<=, )(?:\w+ ){1,3}продл(?:евается|яется) на (?:дв|тр|пят|шест|\d)",  # «…, он продлевается на 3»
    be=r"аўтаматычна|лічыцца (?:\w+ )?(?:падоўж|прадоўж|праланг)",
    en=r"automatic\w* (?:be )?(?:renew|extend)|(?:renew|extend)\w* automatically"
    r"|(?:shall|will) (?:be )?renew\w* for (?:\w+ )?(?:successive|additional)",
)
_DOES_NOT = Wording(
    ru=r"\bне (?:\w+ )?(?:продл|пролонг|подлеж|предусм|допуск|примен|производ|счита|возобновл)"
    r"|\bбез (?:\w+ )?(?:автомат|пролонг)",
    be=r"\bне (?:падаўж|прадугледж)",
    en=r"\b(?:not|no) (?:be )?(?:automatic|renew\w* automatic)",
)
_OF_A_DEADLINE = Wording(
    r"непреодолим|форс-мажор|гарантийн|срок\w* (?:поставки|оплаты|выполнения|исполнения)"
    r"|force majeure|warranty"
)
_BEFORE_THE_END = Wording(
    ru=r",? до\b", be=" да ", en=r"'?s?'? (?:\w+ ){0,2}?(?:prior|before|in advance|notice)"
)


class Renewal(NamedTuple):
    automatic: Found[bool]
    notice_days: Found[int] | None = None


def read_renewal(scan: Scan) -> Renewal:
    for sentence in scan.sentences_with(_STEMS):
        said = scan.search(_RENEWS, *sentence)
        if not said or scan.search(_OF_A_DEADLINE, *sentence):
            continue
        if not scan.search(
            _DOES_NOT, max(said.start() - 20, sentence.start), min(said.end() + 40, sentence.end)
        ):
            return Renewal(Found(True, (sentence,)), _notice(scan, sentence))
    return Renewal(Found(False, ()))


def _notice(scan: Scan, sentence: Place) -> Found[int] | None:
    """The notice period in calendar days, from the sentence on renewal or the next: «за 30 дней до…»."""
    for length in find_durations(scan, sentence.start, scan.sentence(sentence.end + 1).end):
        if scan.match(_BEFORE_THE_END, length.end):
            return Found(length.days, (length.place,))
    return None
