"""Recognises words by which a default or a sale ends a right."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.analysis.builtin.side_letters.themes import ends_on_a_sale
from contract_assets.language.patterns import lazy

_ENDING_STEMS = (
    "laps|terminat|expir|forfeit|suspend|revert|resum|resign|vacat|extinguish"
    "|прекра[щт]|утра[чт]|приостан|теря"
)
ENDS = (
    rf"(?:\b(?:{_ENDING_STEMS})\w*"
    r"|\b(?:ends?|loses?|lost|falls? away|steps? down|be removed|no longer (?:apply|be entitled)"
    r"|no further (?:force|effect|rights?)|ceases?(?! to (?:be|hold|own|devote))"
    r"|not (?:apply|be exercised|(?:be )?available))\b)"
)
WHILE = r"\b(?:so long as|as long as|while|whilst|provided(?:,| that)|unless|until|пока|при условии)"
_ENDS = lazy(f"(?i){ENDS}")
_ONLY_WHILE = lazy(rf"(?i){WHILE}|\bonly (?:if|when)|\bcondition(?:al|ed) (?:up)?on")
_GOES_ON = lazy(
    r"(?i)\b(?:not|never|не) (?:laps|terminat|end\b|cease|be (?:lost|forfeited)|прекращ|утрач)\w*"
)
_A_CALL = r"(?:drawdown|call|contribution)"
_IN_DEFAULT = lazy(
    r"(?i)\b(?:defaulting (?:\w+ )?(?:partner|investor)|in (?:\w+ )?default|default(?:s|ed)|default(?=,)"
    rf"|(?:its|your|a|any) default|good standing|(?:met|funded|paid) (?:every|each|all) (?:\w+ )?{_A_CALL}"
    rf"|{_A_CALL} (?:\w+ ){{1,2}}(?:unpaid|overdue)"
    rf"|fail(?:s|ed|ure)? to (?:meet|fund|pay|make|honou?r) (?:\w+ ){{0,2}}{_A_CALL}"
    r"|просроч\w+|дефолт|(?:наруш|не исполн|не внес)\w* (?:\w+ ){0,3}(?:обяза[тн]|вклад))"
)
_NO_DEFAULT = lazy(r"(?i)\bnot (?:\w+ )?(?:be|treated|deemed|constitute|become)\b[^.;,]{0,40}default")
_IS_IN_DEFAULT = lazy(r"(?i)\b(?:when|while|if) (?:\w+ ){1,3}(?:is|are) (?:an?|in) default")
_ONLY_NON_DEFAULTING = lazy(
    r"(?i)\bnon-defaulting|\b(?:that|which|who) is not (?:an? |in )default"
    r"|\b(?:disregarding|excluding|other than|except) (?:an?|any|those) (?:\w+ ){0,7}default"
)
_STAKE = r"(?:interest|commitment|stake|holding|shares|дол[иею]|па[еий])"
_SELLS = lazy(
    r"(?i)\b(?:(?:up)?on|following|after|event of|при|в случае) (?:\w+ ){0,4}?"
    r"(?:transfer|assignment|sale|dispos|уступк|передач|отчужд|продаж)"
    r"|\b(?:transfer(?:s|red)|assign(?:s|ed)|sells|sold|dispos(?:e[sd]?|ing) of"
    r"|selling|transferring|part(?:s|ed)? with"
    r"|(?:not|you|investors|them|together|should the \w+) (?:transfer|sell|assign)"
    rf"|уступи[тл]|переда(?:ст|л)|прода(?:ст|л))\b(?=[^.;]{{0,70}}\b{_STAKE})"
)
_SAVE_TO_AFFILIATES = lazy(
    r"(?i)\b(?:other(?:wise)? than|except|save|excluding|not|кроме) (?:[\w']+ ){0,5}(?:affiliat|аффилир)"
    r"|\b(?:un|non-)affiliate|\bthird part|\b(?:and|with) (?:its|your) affiliates,? (?:\w+ ){0,2}hold"
)
_RETAINS = lazy(
    r"(?i)\b(?:holds?|retains?|owns?|maintains?|keeps?|владеет|сохраняет)\b[^.;]{0,60}"
    rf"\b(?:of (?:its|your|their|the \w+['’]s|the(?= interest))|сво\w+) (?:\w+ ){{0,2}}{_STAKE}"
)
_HOLDS_ALL = lazy(
    rf"(?i)\b(?:holds?|holder of|retains?|owns?|keeps?) (?:the whole|all|\w+ entire\w*)\b"
    rf"[^.;]{{0,25}}{_STAKE}"
)
_LEAVES = lazy(
    r"(?i)\b(?:ceases? to|no longer|(?:long as|while) (?:\w+ ){1,2}?(?=is|are|remain|hold))"
    r" ?(?:be|is|are|remains?|holds?|own)? (?:an?|any) (?:limited partner|partner|investor|interest)\b"
    r"|перест\w+ быть (?:инвестор|участник|владельц|товарищ)"
)
_PARTS = {"half": 2, "majority": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PARTS |= {"половин": 2, "трет": 3, "четверт": 4}
_TIMES = {"two": 2, "three": 3, "двух": 2, "трех": 3, "трёх": 3}
_PART = lazy(
    rf"(?i)\b(?:({'|'.join(_TIMES)})[ -])?({'|'.join(_PARTS)})(?![ -]part)(?=s? (?:of|or)\b|(?:[ыиь]|[ое]й) )"
)
_NOT_YET = lazy(r"(?i)\b(?:not|unless|until|пока)\b[^,]*$")
_ALL = lazy(r"(?i)\b(?:all(?! or)|entire|whole(?! or))\b")


def lapses_in(words: str) -> Iterator[dict[str, Any]]:
    """What a sentence says of losing a right, as `Traits` fields."""
    words = _GOES_ON.sub("", words)
    is_conditional = _ENDS.search(words) or _ONLY_WHILE.search(words)
    is_excused = _NO_DEFAULT.search(words) and not _IS_IN_DEFAULT.search(words)
    if (is_conditional and _IN_DEFAULT.search(words) and not is_excused) or _ONLY_NON_DEFAULTING.search(
        words
    ):
        yield {"lapses_on_default": True}
    allowed = _part_that_may_be_sold(words) if is_conditional or ends_on_a_sale(words) else None
    if allowed is not None:
        excepted = bool(_SAVE_TO_AFFILIATES.search(words))
        yield {"lapses_on_transfer": True, "transfer_allowed": allowed, "affiliates_excepted": excepted}


def _part_that_may_be_sold(words: str) -> Fraction | None:
    """How much of its interest an investor may sell and keep the right. None if a sale does not end it."""
    if (kept := _RETAINS.search(words)) and (part := _part_in(kept[0])):
        return 1 - part
    if _HOLDS_ALL.search(words):
        return Fraction(0)
    sells = _SELLS.search(words)
    if sells and (_ENDS.search(words) or _NOT_YET.search(words[: sells.end()][-70:])):
        rest = words[sells.end() : sells.end() + 70]
        return _part_in(rest) or Fraction(bool(_ALL.search(rest[:20])))
    if _LEAVES.search(words):
        return Fraction(1)
    return Fraction(0) if ends_on_a_sale(words) and not _part_in(words) else None


def _part_in(words: str) -> Fraction | None:
    if figure := next(find_figures(words), None):
        return Fraction(figure.percent / 100).limit_denominator(100)
    if found := _PART.search(words):
        return Fraction(_TIMES.get((found[1] or "").lower(), 1), _PARTS[found[2].lower()])
    return None
