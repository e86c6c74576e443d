"""Checks on exclusivity and non-compete clauses."""

from collections.abc import Iterator

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.proposed import Signs, with_proposed
from contract_assets.analysis.reading.sides import Side
from contract_assets.language.scan import Place, Stems, Wording

_EXCLUSIVE_STEMS = Stems(
    ru="эксклюзивн,исключительно у,единственн,только у,у треть,други,иных,иным,иного,иному",
    be="эксклюзіўн,трэціх,іншых",
    en="exclusiv,requirements,solely from,sole ,not enter,not purchase,not buy,not appoint,not grant",
)
_MUST_NOT = (
    r"(?:\bне (?:вправе|име[ею]т права|долж\w+|будет|может)|(?:обязу[ею]тся|обязан\w?) (?:.{0,80}? )?не"
    r"|запрещ\w+)"
)
# «не вправе приобретать у третьих лиц», «обязуется не назначать других дилеров».
_NOT_WITH_OTHERS = (
    rf"{_MUST_NOT} (?:[^,]{{0,80}}? )?"
    rf"(?:(?:приобре[тс]|закуп|покуп|заказ)\w+ть? [^,]{{0,100}}?\bу (?:\w+ )?"
    r"(?:треть|друг|ин(?:ых|ого))"
    r"|(?:назнача|привлека|постав|прода)\w*ть (?:[^,]{0,100}? )?(?:други[хм]|ины[хм]|иного|иному) "
    r"(?:\w+ )?(?:дистриб|дилер|агент|поставщик|покупател))"
)
_TRADER = (
    r"(?:distribut|supplier|provider|reseller|agent|dealer|vendor|manufacturer|partner|sponsor"
    r"|representative|source)"
)
# «закупать исключительно у», "grants an exclusive licence", "as its exclusive distributor".
_GRANTS_EXCLUSIVITY = Wording(
    ru=r"(?<!не )\bэксклюзивн\w+ (?:прав|дистриб|поставщ|агент|дилер|партн|основ|предст)"
    r"|единственн\w+ (?:дистриб|агент|дилер)|(?:закупа|приобрета)\w+ .{0,60}?(?:исключительно|только) у"
    rf"|{_NOT_WITH_OTHERS}",
    be=r"эксклюзіўн|не (?:мае права|будзе|можа) (?:набы|закуп|купл)\w+ [^,]{0,100}?\bу (?:трэціх|іншых)",
    en=r"(?:grants?|appoints?|engages?|designates?)\b.{0,160}?"
    r"(?<!non-)(?<!non )(?<!non- )(?<!co-)\bexclusive\b"
    r"(?: \([^()]{1,90}\))?"
    rf"(?:,? (?:and |or )?[\w-]+){{0,6}}?,? (?:right(?! and option)|licen|basis|{_TRADER})"
    r"|(?:have|has) the (?:sole and )?exclusive (?:\w+ )?(?:rights?|licen[cs]e) (?:\w+ ){0,4}?to "
    r"(?:(?:re)?sell|distribut|market|promot|purchas|supply|provid|manufactur|commerciali[sz])"
    rf"|\bas (?:its|the|\w+'s) sole (?:\w+ )?{_TRADER}"
    r"|(?:shall|will|may) not (?:(?:purchase|buy) [^,;]{0,80}?from any (?:other|third)"
    rf"|(?:appoint|grant) (?:to )?any other (?:{_TRADER}|licen))"
    rf"|(?:be|as|is) (?:the|its|\w+'s) (?:sole and )?exclusive (?:\w+ ){{0,3}}?{_TRADER}"
    r"|grants? .{0,60}?\ban exclusive\b|not enter into any (?:other|similar) .{0,80}?with any"
    r"|(?:purchase|buy|obtain|source|procure)\b.{0,100}?"
    r"(?:(?:exclusively|solely) from|all (?:of )?its (?:\w+ )?requirements)",
)
_IS_THE_CHOSEN_ONE = Wording(r"^(?:be|is|have|has) |^эксклюзивн\w+ (?!прав|основ)|^единственн")
_GRANTS = Wording(r"предоставля|назнача|переда")
_NO_EXCLUSIVITY = Wording(
    r"\bне (?:явля|предостав|получа|име|означа)|\bnothing\b|\bwhereas|\bdesires|\bwishes"
    r"|\b(?:not|no|nor)\b[^,;]{0,50}exclusive|non-? ?exclusive"
)

_COMPETE_STEMS = Stems(ru="конкур,аналогичн,других", be="канкур", en="compet,similar to")
_REFRAINS = (
    r"(?:shall|will|(?<!or )may|agrees?|covenants|undertakes?) (?:not|to not|refrain)\b"
    r"|(?:agrees?|covenants|undertakes?),? (?:during|for|throughout)\b.{0,200}? not to\b"
    r"|neither.{0,60}?(?:shall|will)|(?:be|is) prohibited from"
)
# «обязуется не работать с конкурентами», "shall not sell products that compete".
_WILL_NOT_COMPETE = Wording(
    ru=rf"(?:{_MUST_NOT}|воздерж\w+) .{{0,160}}?"
    r"(?:конкурир|конкурент|аналогичн\w+ (?:\w+ )?(?:договор|деятельност|бизнес))"
    r"|\bне (?:обслуживает|продвигает|конкурирует|вед[её]т|сотрудничает) .{0,60}?(?:других производ|конкур)",
    be=r"не (?:мае права|будзе) .{0,120}?канкур",
    en=rf"(?:{_REFRAINS})(?:.{{0,300}}?(?<!non-)\bcompet(?:e|es|ing|itive|itors?|ition)\b"
    r"|.{0,80}?\b(?:sell|market|distribute|manufacture|promote|provide|engage|participate|operate)\b.{0,100}?"
    r"(?:products?|services?|business|project)\b[^,;]{0,40}?(?<!confusingly) similar to)",
)
# A promise about secrets or marks, or a "not" that restrains nobody: "shall not be unreasonably withheld".
_NO_RESTRAINT = Wording(
    r"разглаш|раскрыва|конфиденциальн|disclose|confidential|unfair compet|reverse engineer|assign"
    r"|competition law|\blogo|trademark|arbitrat|disparag|^covenants not to compete"
    r"|^\w+ not (?:be )?(?:breach|require|deemed|construed|apply"
    r"|unreasonabl|consent|relieve|prevent|preclude)"
)

# The signs in a clause that the engine proposed.
_BANS = rf"{_REFRAINS}|\bnor (?:shall|will)|\b(?:shall|will) \w+ no\b|\bno \w+ (?:shall|will|may)\b"
_ALONE = (
    r"(?<!non-)(?<!non )(?<!non- )\bexclusiv(?!e (?:remed|jurisd|of\b|propert))(?!ely to the terms)"
    rf"|\b(?:sole|only) (?:\w+ )?{_TRADER}|\b(?:solely|only) (?:from|through)\b"
)
_WHOLE_NEED = r"\ball\b.{0,40}?requirements|100 ?%"
_OTHERS = r"\b(?:any other|anyone|another|other than|third[- ]part|compet)"
_BAN_OPENING = 45  # Characters that tell what a ban is about.
_BAN, _IS_ALONE, _NAMES_OTHERS = Wording(en=_BANS), Wording(en=f"{_ALONE}|{_WHOLE_NEED}"), Wording(en=_OTHERS)
_NOT_ON_TRADE = Wording(en=r"^\w+ not (?:be )?(?:limit|restrict|include|use the \w+ information)")
_BINDS = Wording(en=r"\b(?:shall|will|must|may not|agrees?|grant|appoint|hereby|is|are)")
_COMPETES = Wording(en=r"(?<!non-)\bcompet(?!ent)|\bsimilar")
_TRADES = Wording(
    en=r"\b(?:compet(?!ent)|similar|engage|sell|market|distribut|manufactur|develop|promot|endors|commerciali"
    r"|operate|business|render|advertis)"
)
_RECITES = r"^whereas|\b(?:desires|wishes|is willing)\b"
_DENIES_EXCLUSIVITY = Wording(
    en=r"\bnothing\b.{0,200}?(?:exclusiv|prevent|restrict|prohibit|limit)|\b(?:does|do) not (?:grant|confer)"
    rf"|\bno (?:\w+ )?exclusiv|\bnot (?:be )?(?:an? |the )?exclusive|\bnot (?:prevent|preclude)|{_RECITES}"
)
_GIVES = Wording(en=r"\b(?:grants?|appoints?|(?:shall|will|agrees to) (?:purchase|buy|sell))\b")
_HOLDS = Wording(en=r"\b(?:shall|will) (?:have|be)(?= (?:an|the|its|\w+'s) (?:sole|exclusive))")


def _ban_in(contract: Contract, sentence: Place) -> int | None:
    """Where a ban on trade starts, in a sentence or its list's opener. "Shall not disclose" is none."""
    for place in filter(None, (sentence, contract.lead_in(sentence))):
        for ban in contract.scan.every(_BAN, *place):
            opening = contract.scan.folded[ban.start() : min(ban.start() + _BAN_OPENING, place.end)]
            if not any(contract.scan.says(other, opening) for other in (_NO_RESTRAINT, _NOT_ON_TRADE)):
                return ban.start()
    return None


def _restrained(contract: Contract, sentence: Place) -> Side | None:
    ban = _ban_in(contract, sentence)
    return None if ban is None else contract.subject(contract.sentence_at(ban) or sentence, ban)


def _tied(contract: Contract, sentence: Place) -> Side | None:
    """The party that is barred from others or gives exclusivity, or the counterparty of its holder."""
    if restrained := _restrained(contract, sentence):
        return restrained
    if holds := contract.scan.search(_HOLDS, *sentence):
        return contract.other(contract.subject(sentence, holds.start()))
    gives = contract.scan.search(_GIVES, *sentence)
    return contract.subject(sentence, gives.start()) if gives else None


def _is_exclusive(contract: Contract, sentence: Place) -> bool:
    if contract.says(_DENIES_EXCLUSIVITY, sentence):
        return False
    if contract.says(_IS_ALONE, sentence):
        return contract.says_with_opener(_BINDS, sentence)
    return contract.says(_NAMES_OTHERS, sentence) and _ban_in(contract, sentence) is not None


def _bars_trade(contract: Contract, sentence: Place) -> bool:
    return contract.says(_TRADES, sentence) and _ban_in(contract, sentence) is not None


_EXCLUSIVITY = Signs("exclusivity", _is_exclusive, telling=(_IS_ALONE, _BAN, _GIVES), against=_tied)
_NON_COMPETE = Signs("non_compete", _bars_trade, telling=(_COMPETES, _BAN), against=_restrained)


def _worded_exclusivity(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_EXCLUSIVE_STEMS, _GRANTS_EXCLUSIVITY):
        if not contract.says(_NO_EXCLUSIVITY, Place(sentence.start - len("whereas, "), said.end())):
            subject = contract.subject(sentence, said.start())
            is_chosen = contract.scan.says(_IS_THE_CHOSEN_ONE, said[0]) and not contract.says(
                _GRANTS, sentence
            )
            yield Hit((sentence,), contract.other(subject) if is_chosen else subject)


@check()
def exclusivity(contract: Contract) -> Iterator[Hit]:
    return with_proposed(contract, _worded_exclusivity(contract), _EXCLUSIVITY)


@check()
def non_compete(contract: Contract) -> Iterator[Hit]:
    worded = (
        Hit((sentence,), contract.subject(sentence, said.start()))
        for sentence, said in contract.saying(_COMPETE_STEMS, _WILL_NOT_COMPETE)
        if not contract.scan.says(_NO_RESTRAINT, said[0])
    )
    return with_proposed(contract, worded, _NON_COMPETE)
