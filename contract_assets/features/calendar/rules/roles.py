"""Infers who must act from the parties' roles, where a sentence names nobody: «Оплата производится…»."""

from collections.abc import Sequence

from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language.roles import Capacity, also_pays
from contract_assets.language.scan import Place, Scan, Wording

_THEN = r"(?: [^,;:]{0,60}?)? "
_PRICE_RU = (
    r"(?:пред)?оплата|аванс|плата|цена|стоимость|остаток|роялти|вознаграждение|платеж[и]?|расчеты?|счета?"
)
_GOODS_RU = r"товары?|продукция|оборудование|партия"
_PAYING = Wording(
    ru=rf"(?:{_PRICE_RU}){_THEN}(?:(?:у|вы|до)плачива|перечисля|внос|производ|осуществля)\w+ся"
    r"|оплачива[ею]тся|срок оплаты",
    be=rf"(?:а?плата|аванс){_THEN}(?:пералічва|ўнос|унос|право?дз)\w+цца|аплачва\w+цца",
    en=rf"(?:invoices?|price|rent|royalties){_THEN}(?:(?:shall|must|will) be|is|are) (?:paid|due|payable)",
    frame=r"\b...\b",
)
_PERFORMING = Wording(
    ru=rf"(?:{_GOODS_RU}){_THEN}(?:поставля|отгружа|доставля)[ею]тся"
    rf"|(?:поставка|отгрузка|доставка){_THEN}(?:производится|осуществляется)"
    rf"|работы{_THEN}выполняются|услуги{_THEN}оказываются|срок (?:поставки|выполнения работ|оказания услуг)",
    be=rf"тавар{_THEN}пастаўляецца",
    en=rf"(?:goods|products|services){_THEN}(?:shall|must|will) be (?:delivered|shipped|performed)",
    frame=r"\b...\b",
)
_ANSWERING_A_CLAIM = Wording(
    ru=r"срок (?:ответа на|рассмотрения) претензи\w+|претензи\w+ рассматрива\w+|ответ на претензию \w+",
    be=r"адказ на прэтэнзію \w+",
)
# Money and goods that go the other way, or to somebody else.
_THE_OTHER_WAY = Wording(
    ru=r"возвр|обратно|неустойк|штраф|\bпен[еяию]|убытк|компенс|возмещ|преми|бонус|скидк|брак|заработн"
    r"|субподряд|треть\w+ лиц|самовывоз|выборк|силами|давальческ",
    be=r"вярт|няўстойк|штраф|кампенс",
    en=r"refund|return|rebate|credit|reimburs|penalt|damages|third part|subcontract",
)


def actor_by_role(scan: Scan, sides: Sequence[Side], sentence: Place, verb: int) -> tuple[Side, Place] | None:
    """The side that must act, and the words that name the act. Needs one customer and one provider."""

    def told(wording: Wording) -> Place | None:
        found = (Place(*said.span()) for said in scan.every(wording, *sentence))
        return next((place for place in found if place.start <= verb < place.end), None)

    if place := told(_ANSWERING_A_CLAIM):
        return EACH, place
    by_capacity = {side.capacity: side for side in sides}
    if len(sides) != 2 or set(by_capacity) != set(Capacity) or scan.search(_THE_OTHER_WAY, *sentence):
        return None
    if any(also_pays(side.label) for side in sides):
        return None
    for wording, capacity in ((_PAYING, Capacity.CUSTOMER), (_PERFORMING, Capacity.PROVIDER)):
        if place := told(wording):
            return by_capacity[capacity], place
    return None
