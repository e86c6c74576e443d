"""The check on what follows when a party changes owners."""

import re
from collections.abc import Iterator

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.proposed import Signs, with_proposed
from contract_assets.analysis.reading.sides import Side
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording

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
# The signs in a clause that the engine proposed.
_NEW_OWNERS = Wording(
    en=r"\bcontrol|\bmerg|consolidat(?:ion|es)|ownership|\bacqui(?:red|sition)|\bvoting|\b(?:stock|shares|equity)\b"
    r"|(?:substantially all|majority|portion) of.{0,40}?assets"
)
_COSTS_SOMETHING = Wording(en=r"terminat|consent|approv|\bdeemed|\bconstitutes?\b|\bdefault|conditions appl")
_IS_FREE = Wording(
    en=r"\b(?:may|right to)\b.{0,30}?\b(?:assign|transfer).{0,300}?(?:\bmerg|substantially all)"
    r"|not be (?:deemed|considered)|not result in|^no \w+ of .{0,200}? shall be (?:deemed|considered)"
    r"|not require (?:[\w']+ ){0,3}consent|\bno (?:such )?consent"
)


def _worded(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_CONTROL_STEMS, _CHANGE_OF_CONTROL):
        if contract.says(_ALLOWS_ASSIGNING, sentence) or contract.scan.match(_IN_THE_CONTENTS, said.end()):
            continue
        if contract.says_with_opener(_HAS_A_CONSEQUENCE, sentence) and not contract.says(_HAS_NONE, sentence):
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


def _whose_owners(contract: Contract, sentence: Place) -> Side | None:
    said = contract.scan.search(_CHANGE_OF_CONTROL, *sentence) or contract.scan.search(_NEW_OWNERS, *sentence)
    return _whose_control(contract, sentence, said) if said else None


def _restricts_new_owners(contract: Contract, sentence: Place) -> bool:
    return (
        contract.says(_NEW_OWNERS, sentence)
        and contract.says_with_opener(_COSTS_SOMETHING, sentence)
        and not any(contract.says(leave, sentence) for leave in (_IS_FREE, _ALLOWS_ASSIGNING))
    )


_SIGNS = Signs(
    "change_of_control",
    _restricts_new_owners,
    telling=(_CHANGE_OF_CONTROL, _HAS_A_CONSEQUENCE, _MAY_END),
    against=_whose_owners,
)


@check()
def change_of_control(contract: Contract) -> Iterator[Hit]:
    return with_proposed(contract, _worded(contract), _SIGNS)
