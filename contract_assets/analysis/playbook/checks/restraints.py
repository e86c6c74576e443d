"""Checks on exclusivity, non-compete and change-of-control clauses."""

import re
from collections.abc import Iterator

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.reading.sides import Side
from contract_assets.language.patterns import lazy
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

_CONTROL_STEMS = Stems(
    ru="смен,изменени",
    en="change of control,change in control,change of ownership,change in ownership,change in the,merge,"
    "acquired by,controlling interest",
)
# «смена состава участников», "change of control".
_CHANGE_OF_CONTROL = Wording(
    ru=r"(?:смен|изменени)\w+ (?:\w+ )?"
    r"(?:контрол|собственник(?!ами)|состав\w+ (?:участник|акционер|учредител)|бенефициар|мажоритарн)",
    en=r"change (?:of|in) (?:the )?(?:\w+ )?(?:control|ownership)|\bmerges (?:with|into)"
    r"|merger of .{0,80}?acquisition of|(?:event of|upon) (?:an?y?|the) merger|\bis acquired by"
    r"|change in the [\w, ]{0,40}?(?:ownership|control)(?= of)"
    r"|(?:sale|transfer) of a controlling interest",
)
_OF = lazy(r"\w*\"? (?:or consolidation )?(?:(?:над|у|of|in|of the) )?")
_UNDERGOES = lazy(r"(?:'s)? (?:(?:undergoes|experiences|has|is subject to|shall undergo) an? \"?)?")
_ALLOWS_ASSIGNING = Wording(
    en=r"may,? without .{0,30}consent|(?:connection with|successor).{0,60}substantially all"
)
_IN_THE_CONTENTS = Wording(r"[ .]+\d{1,3}\b(?! \(| days)")
_MAY_END = Wording(r"вправе|(?:may|right to) (?:\w+ )?terminate")
_HAS_A_CONSEQUENCE = Wording(
    ru=r"растор|отказ|соглас|досрочн",
    en=r"\bterminate\b|notice of termination|(?:may|shall|will) be (?:\w+ )?terminated|consent|approval"
    r"|deemed (?:\w+ ){0,3}assign|\bby (?:the )?\w+ if\b",
)
_HAS_NONE = Wording(
    r"\bне (?:явля|влеч|треб)|\bnor shall|\bmeans\b|shall mean|may (?:\w+ )?assign|no consent|not be deemed"
    r"|not (?:be )?require|not result in|except that .{0,30}?may\b"
)


@check()
def exclusivity(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_EXCLUSIVE_STEMS, _GRANTS_EXCLUSIVITY):
        if not contract.says(_NO_EXCLUSIVITY, Place(sentence.start - len("whereas, "), said.end())):
            subject = contract.subject(sentence, said.start())
            is_chosen = contract.scan.says(_IS_THE_CHOSEN_ONE, said[0]) and not contract.says(
                _GRANTS, sentence
            )
            yield Hit((sentence,), contract.other(subject) if is_chosen else subject)


@check()
def non_compete(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_COMPETE_STEMS, _WILL_NOT_COMPETE):
        if not contract.scan.says(_NO_RESTRAINT, said[0]):
            yield Hit((sentence,), contract.subject(sentence, said.start()))


@check()
def change_of_control(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_CONTROL_STEMS, _CHANGE_OF_CONTROL):
        lead_in = contract.lead_in(sentence)
        whole = [sentence, lead_in] if lead_in else [sentence]
        if contract.says(_ALLOWS_ASSIGNING, sentence) or contract.scan.match(_IN_THE_CONTENTS, said.end()):
            continue
        if any(contract.says(_HAS_A_CONSEQUENCE, p) for p in whole) and not contract.says(
            _HAS_NONE, sentence
        ):
            yield Hit((sentence,), _whose_control(contract, sentence, said))


def _whose_control(contract: Contract, sentence: Place, said: re.Match[str]) -> Side | None:
    """The party whose ownership changes: «над Агентом», "of Agent", or "Agent undergoes"."""
    folded = contract.scan.folded
    for naming in contract.namings(*sentence):
        after, before = folded[said.end() : naming.start], folded[naming.end : said.start()]
        if naming.start >= said.end() and _OF.fullmatch(after):
            return naming.side
        if naming.end <= said.start() and _UNDERGOES.fullmatch(before):
            return naming.side
    may_end = contract.scan.search(_MAY_END, *sentence)
    return contract.other(contract.subject(sentence, may_end.start())) if may_end else None
