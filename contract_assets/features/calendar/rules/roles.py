"""Infers who must act from the parties' roles, where a sentence names nobody: «Оплата производится…»."""

from collections.abc import Sequence

from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language.roles import Capacity, also_pays
from contract_assets.language.scan import Place, Scan, Wording, place_of

_PAYING = Wording(
    ru=r"(?:пред)?оплат[аы]|(?:оплачива|уплачива|выплачива|вноси)[ею]?тся|аванс\w*|плата|цена|стоимость"
    r"|остаток|роялти|вознаграждение"
    r"|платеж(?:и|а|ей)?|расчеты?|транш|взнос|сумма|уплат[аы]|выплат[ау]",
    be=r"а?плата|аванс|аплачва\w+цца",
    en=r"invoices?(?! (?:shall|will|must) be (?:sent|issued|submitted))|price|rent|royalt(?:y|ies)|fees?"
    r"|payments?"
    r"|instal?lments?",
    frame=r"\b...\b",
)
_PERFORMING = Wording(
    ru=r"(?:поставля|отгружа|доставля|выполня|оказыва|устраня|заменя|изготавлива|выставля)[ею]тся"
    r"|(?:работы|услуги) должны"
    r"|(?:поставк|отгрузк|доставк|замен)[аи]|(?:выполнени|оказани|изготовлени|устранени|организаци)[еяи]"
    r"|(?:проведены|выполнены) работы"
    r"|(?:начал|окончани|завершени)\w (?:\w+ )?(?:работ|услуг)|этап",
    be=r"пастаўляецца|пастаўка|выконваюцца",
    en=r"be (?:delivered|shipped|performed|repaired|replaced)|delivery(?= shall| will| date)",
    frame=r"\b...\b",
)
_CLAIMING = Wording(
    ru=r"претензи\w+ (?:\w+ ){0,2}(?:качеств|количеств|ассортимент)\w+|приемка",
    frame=r"\b...\b",
)
_OF_EITHER = Wording(
    ru=r"(?:ответ\w* на|рассмотрени\w) (?:\w+ )?претензи\w+|претензи\w+ (?:\w+ ){0,3}рассм[ао]тр\w+",
    be=r"адказ на прэтэнзію",
)
# Money and goods that go the other way, or to somebody else.
_THE_OTHER_WAY = Wording(
    ru=r"возвр|обратно|неустойк|штраф|\bпен[еяию]|убытк|компенс|возмещ|преми|бонус|скидк|заработн"
    r"|субподряд|треть\w+ лиц|самовывоз|выборк|силами|давальческ",
    be=r"вярт|няўстойк|штраф|кампенс",
    en=r"refund|return|rebate|credit|reimburs|penalt|damages|third part|subcontract",
)
_ACTS = ((_PAYING, Capacity.CUSTOMER), (_PERFORMING, Capacity.PROVIDER), (_CLAIMING, Capacity.CUSTOMER))


def actor_by_role(
    scan: Scan, sides: Sequence[Side], sentence: Place, when: Place, lead_in: Place | None
) -> tuple[Side, Place] | None:
    """The side that must act, and the words that name the act. Needs one customer and one provider."""
    if said := scan.search(_OF_EITHER, *sentence):
        return EACH, place_of(said)
    by_capacity = {side.capacity: side for side in sides}
    if len(sides) != 2 or set(by_capacity) != set(Capacity) or scan.search(_THE_OTHER_WAY, *sentence):
        return None
    if any(also_pays(side.label) for side in sides):
        return None
    # The act is named first in its part of the sentence. What the deadline is counted from is not it.
    part = max(scan.folded.rfind(link, sentence.start, when.start) for link in (", и ", ", а ", ", and "))
    before, after = Place(max(part, sentence.start), when.start), Place(when.end, sentence.end)
    for place in filter(None, (before, after, lead_in)):
        found = [(place_of(said), who) for wording, who in _ACTS if (said := scan.search(wording, *place))]
        if found:
            words, capacity = min(found)
            return by_capacity[capacity], words
    return None
