"""Checks for liability that has no limit, or is carved out of one."""

from collections.abc import Iterator

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.proposed import Signs, with_proposed
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language.scan import Place, Stems, Wording

_LIABILITY = Wording(r"ответственност|отвеча|адказ|liab|убытк")
_OWNER_FOLLOWS = Wording(r"(?:ответственност\w+|адказнасц\w+|liability of(?: the)?) $")
# The two halves of "Except for breach of Section 8, neither party is liable for indirect loss".
_SAVED = (
    r"(?! as (?:\w+ ){0,2}?(?:provided|set forth|stated))"
    r"(?>[^.]{0,250}?(?:indemni|confidential|(?:section|article|clause|paragraph)s? [\dxvi]+\b))"
)
_LIMITS = (
    r"(?:(?:in no event|neither party|no party|under no circ)(?>.{0,80}?\bliab)"
    r"(?>.{0,200}?(?:consequential|indirect|exceed|greater than|excess of))"
    r"|(?:maximum|aggregate|total) liability)"
)
# «убытки сверх неустойки», "is unlimited", "these limits do not apply to", "except for indemnities…".
_UNLIMITED = Wording(
    ru=r"ответственност\w* (?:\w+ ){0,4}?не ограничен|неограниченн\w+ ответственност"
    r"|убытки.{0,80}?(?:сверх (?:\w+ )?(?:неусто|штраф|пен)|включая упущенную)"
    r"|возме[сщ].{0,60}?убытк.{0,50}?(?:и|числе|включая) упущенн",
    be=r"адказнасць (?:\w+ ){0,3}?не абмежава",
    en=r"unlimited liability(?! compan)|liability.{0,120}?(?:is|be) (?:unlimited|uncapped)"
    r"|liability.{0,80}?shall not be (?:limited|capped)"
    r"|(?:limitations?|limits?|caps?|exclusions?)\b.{0,100}?"
    r"(?:(?:shall|will|do|does) not(?:, however,)? (?:apply|limit)|inapplicable)"
    r"|nothing.{0,80}?(?:limit|exclude)s?\b.{0,60}?(?:liability|indemnification|damages available)"
    rf"|\bexcept(?:ing)?\b{_SAVED}.{{0,400}}?{_LIMITS}|{_LIMITS}.{{0,400}}?\bexcept\b{_SAVED}",
)
_UNLIMITED_STEMS = Stems(ru="ответственност,упущенн,убытк", be="адказнасц", en="liab,nothing in,this limit")
_LIMITS_LIABILITY = Wording(r"ответственност|убытк|адказ|liab|damages")
# Liability that the law forbids limiting, such as for fraud, is not worth a finding by itself.
_BY_LAW_ONLY = Wording(en=r"death|injury|fraud|cannot be|(?:applicable|by|the) law|gross negligence|wil+ful")
_BY_BARGAIN = Wording(
    en=r"indemni|confidential|infring|intellectual|\bdata\b|breach of|(?:section|clause|article)s? \d"
)
_EXCLUDED = Wording(
    r"\bне (?:возмещ|подлеж|нес[еу]т|отвеча|вправе)", en=r"limited .{0,60}?by .{0,40}?insurance"
)
# In a clause that the engine proposed, any exception to a limit counts, unless it does not say for what.
_UNSPECIFIED = r"(?: \w+){0,4} (?:herein|in this agreement)"
_HOLDS_BACK = r"(?<!the )\b(?:apply|limit(?:s|ing)?|excludes?|restricts?)\b"
_NOT_LIMITED = rf"\b(?:not|neither|nothing)\b.{{0,80}}?{_HOLDS_BACK}|\bunlimited"
_OF_A_LIMIT = Wording(en=r"liab|damages|(?<!without )\blimit(?!ed to)")
_LIFTS_THE_LIMIT = Wording(en=_NOT_LIMITED)
_CARVES_OUT = Wording(
    en=rf"\bexcept(?! as{_UNSPECIFIED})|\b(?:excluding|other than|save for|unless)\b|{_NOT_LIMITED}"
)


def _liable(contract: Contract, sentence: Place) -> Side | None:
    """The party whose liability is meant: «ответственность Поставщика», "Supplier's", or the subject."""
    folded = contract.scan.folded
    words = [word.start() for word in contract.scan.every(_LIABILITY, *sentence)]
    owners = {
        naming.side
        for naming in contract.namings(*sentence)
        if (folded.startswith("'", naming.end) and any(0 < at - naming.end < 45 for at in words))
        or contract.scan.search(_OWNER_FOLLOWS, naming.start - 28, naming.start)
    }
    if owners:
        return owners.pop() if len(owners) == 1 else EACH
    return contract.subject(sentence, words[0]) if words else None


def _is_harmless(contract: Contract, sentence: Place) -> bool:
    is_by_law = contract.says(_BY_LAW_ONLY, sentence) and not contract.says(_BY_BARGAIN, sentence)
    return is_by_law or contract.says(_EXCLUDED, sentence)


def _liable_by_bargain(contract: Contract, sentence: Place) -> Side | None:
    # "…either party's liability for fraud, or the Licensee's liability for…": the last part matters.
    by_law = list(contract.scan.every(_BY_LAW_ONLY, *sentence))
    bargained = _liable(contract, Place(by_law[-1].end(), sentence.end)) if by_law else None
    return bargained or _liable(contract, sentence)


def _carves_out(contract: Contract, sentence: Place) -> bool:
    is_exception = contract.says(_OF_A_LIMIT, sentence) and contract.says_with_opener(_CARVES_OUT, sentence)
    return is_exception and not _is_harmless(contract, sentence)


_SIGNS = Signs(
    "uncapped_liability", _carves_out, telling=(_BY_BARGAIN, _LIFTS_THE_LIMIT), against=_liable_by_bargain
)


@check()
def uncapped_liability(contract: Contract) -> Iterator[Hit]:
    worded = (
        Hit((sentence,), _liable_by_bargain(contract, sentence), focus=said.start())
        for sentence, said in contract.saying(_UNLIMITED_STEMS, _UNLIMITED)
        if contract.says(_LIMITS_LIABILITY, sentence) and not _is_harmless(contract, sentence)
    )
    return with_proposed(contract, worded, _SIGNS)
