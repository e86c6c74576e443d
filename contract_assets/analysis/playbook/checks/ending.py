"""Checks on termination rights and automatic renewal."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, sole_party
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language.scan import Place, Stems, Wording

_STEMS = Stems(ru="растор,отказ,прекра", be="скасав,адмов", en="terminat,cancel")
_CONTRACT = r"(?:договор|контракт|соглашени|дагавор)"
# The contract itself, or no object at all: not an order, a licence or one service.
_THE_WHOLE = (
    r"[,.;:]|$| (?:for|if|upon|on|at|by|in|with|without|after|it|\w+ly)\b"
    r"|(?: \w+){0,3} (?:agreement|contract|lease|engagement|term)\b"
)
# «вправе отказаться от Договора», «может быть расторгнут», "may terminate".
_MAY_LEAVE = Wording(
    ru=rf"(?:вправе|может|могут|право)\b.{{0,140}}?(?:расторгнуть|прекратить (?:\w+ ){{0,2}}?{_CONTRACT}"
    rf"|отказаться от (?:(?:\w+ ){{0,3}}?{_CONTRACT}|(?:его )?исполнения|него))"
    rf"|право на (?:\w+ ){{0,2}}?(?:расторжение|отказ от (?:\w+ )?{_CONTRACT})"
    r"|(?:может быть|подлежит) (?:\w+ ){0,2}?(?:расторг|растор|прекращ)|расторгается"
    r"|односторонн\w+ (?:\w+ )?отказ\w* от",
    be=r"(?:права|можа)\b.{0,100}?(?:скасава|адмовіцца ад)|скасаванне .{0,80}?дапуска",
    en=rf"(?:\bmay|\bcan|right|entitled|option)\b[^.;]{{0,160}}?\b(?:terminate|cancel)\b(?={_THE_WHOLE})"
    r"|(?:may|can) (?:also )?be (?:\w+ )?(?:terminated|cancell?ed)|terminable|terminated (?:\w+ )?by",
)
_TO_LEAVE = Wording(
    ru=rf"расторгнуть|отказаться от (?:\w+ ){{0,3}}?{_CONTRACT}",
    be="скасаваць",
    en=rf"terminate(?={_THE_WHOLE})",
)
_SEVERAL_WAYS = Wording(r": \(|\bor by\b")
_PASSIVE = Wording(
    r"^(?:может быть|подлежит|расторгается|односторонн|скасаван|можа быць|terminable|terminated)"
    r"|be (?:\w+ )?(?:terminated|cancell?ed)$"
)
_MAY_NOT = Wording(
    r"\bне (?:вправе|может|могут|имеет|допуска|мае|можа)|may not|\bno right|not (?:have|be entitled)|neither"
)
_BARRED = Wording(r"не допуска\w+\.?$|запрещ\w+\.?$")
_BY_AGREEMENT = Wording(r"по (?:\w+ )?(?:соглашению|согласию)|па пагадненні|mutual|by (?:written )?agreement")
_ALONE = Wording(r"односторонн|аднабаков|по (?:инициативе|требованию)|люб\w+ из|either")
# Any condition or ground, or a colon before a list of them.
_FOR_CAUSE = Wording(
    ru=r"\bесли|в случа|\bпри (?!условии|этом)|наруш|просроч|по основани|вследствие|в связи|:$"
    r"|решени\w+ суда|в судебном|предусмотренн\w+ (?:\w+ )?закон",
    be=r"\bкалі|у выпадку|\bпры |парушэн",
    en=r"\bif\b|\bevent|breach|default|\bfail|(?:for|with) cause|insolven|bankrupt|\bshould\b|\bcase\b"
    r"|following|occurr|\bwhere\b|\bwhen\b"
    r"|pursuant to|accordance with|under section|provided in|set forth in|change (?:of|in) control"
    r"|force majeure|\bsuch\b|\bthen\b|:$",
)
# «без объяснения причин», "for convenience".
_AT_WILL = Wording(
    ru=r"(?:в любое время|в любой момент)(?!.{0,120}(?:если|в случае))|без (?:объяснения|указания)"
    r"|по своему усмотрению|немотивированн",
    be=r"у любы час",
    en=r"(?:for|with or without) (?:\w+ )?convenience|without cause|for any (?:or no )?reason|for no reason",
)
_CONDITION = Wording(r"\bесли|в случа|\bif\b|in the event|for cause")
_ON_NOTICE = Wording(en=r"at any time|notice|notification")
# «Агентство может сделать то же».
_LIKEWISE = Wording(r"то же|так(?:ое|им) же прав|аналогичн\w+ прав|same right|likewise")


class _Exit(NamedTuple):
    sentence: Place
    holder: Side | None
    at_will: bool


def _exits(contract: Contract) -> list[_Exit]:
    found = []
    for sentence, said in contract.granting(_STEMS, _MAY_LEAVE, _TO_LEAVE):
        is_agreed = contract.says(_BY_AGREEMENT, sentence) and not contract.says(_ALONE, sentence)
        if is_agreed or contract.says(_BARRED, sentence):
            continue
        if contract.says(_MAY_NOT, Place(max(said.start() - 20, sentence.start), said.end())):
            continue
        lead_in = contract.lead_in(sentence)
        has_cause = contract.says(_FOR_CAUSE, sentence) or (
            lead_in and contract.says(_FOR_CAUSE, Place(lead_in.start, lead_in.end - 1))
        )
        is_plain = contract.language != "en" or contract.says(_ON_NOTICE, sentence)
        freely = contract.scan.search(_AT_WILL, *sentence)
        is_free = freely is not None and not contract.says(_CONDITION, Place(sentence.start, freely.start()))
        at_will = is_free or (is_plain and not has_cause)
        is_shared = contract.says(_LIKEWISE, Place(sentence.end, contract.with_next(sentence).end))
        found.append(_Exit(sentence, EACH if is_shared else _holder(contract, sentence, said), at_will))
    return found


def _holder(contract: Contract, sentence: Place, said: re.Match[str]) -> Side | None:
    if not contract.scan.says(_PASSIVE, said[0]):
        return contract.subject(sentence, said.start())
    if contract.says(_SEVERAL_WAYS, sentence):
        return None
    agents = {n.side for n in contract.namings(*sentence) if n.side is EACH or contract.is_agent(n)}
    return agents.pop() if len(agents) == 1 else EACH if agents else None


def _alone(contract: Contract, exits: list[_Exit]) -> Iterator[Hit]:
    """Reports one-sided termination: yields a hit if all these rights belong to the same known party."""
    if bound := contract.other(sole_party(right.holder for right in exits)):
        yield Hit(tuple(right.sentence for right in exits[:3]), bound)


@check(rests_on_absence=True)
def one_sided_termination(contract: Contract) -> Iterator[Hit]:
    yield from _alone(contract, [right for right in contract.once(_exits) if right.at_will])


@check(rests_on_absence=True)
def one_sided_termination_for_cause(contract: Contract) -> Iterator[Hit]:
    if not any(right.at_will for right in contract.once(_exits)):
        yield from _alone(contract, contract.once(_exits))


def _renewal(contract: Contract) -> tuple[Place, ...]:
    spans = contract.terms.evidence.get("auto_renewal", ()) if contract.terms.auto_renewal else ()
    return tuple(contract.sentence_at(span.end - 1) or Place(span.start, span.end) for span in spans[:1])


def _last_day_for_notice(contract: Contract) -> date | None:
    """The last day to stop a renewal, counted in the notice's own unit. None for working days."""
    terms = contract.terms
    if not terms.end_date or terms.end_date.year < 1900:
        return None
    for span in terms.evidence.get("renewal_notice_days", ()):
        for length in contract.durations(Place(span.start, span.end)):
            if last_day := length.before(terms.end_date):
                return last_day
    return None


@check()
def auto_renewal(contract: Contract) -> Iterator[Hit]:
    if (places := _renewal(contract)) and not _last_day_for_notice(contract):
        yield Hit(places)


@check("last_day", "ends")
def renewal_notice_date(contract: Contract) -> Iterator[Hit]:
    if (places := _renewal(contract)) and (last_day := _last_day_for_notice(contract)):
        yield Hit(places, values={"last_day": last_day, "ends": contract.terms.end_date or ""})
