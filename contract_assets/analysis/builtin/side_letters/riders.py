"""Recognises riders: words that bar the election of a right, end it or keep it personal."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.analysis.builtin.side_letters.references import CITED, THIS_CLAUSE, THIS_LETTER
from contract_assets.language.patterns import lazy

_GAP = r"(?:[^.;]|\.(?=\w)){0,160}?"
_NOT = r"\b(?:not|no|none|neither|nothing|never|cannot|не)\b"
_OTHERS = (
    r"(?:other (?:\w+ )?(?:investor|partner|lp|person|shareholder)s?|another (?:\w+ )?(?:investor|partner)"
    r"|(?:any|no)(?:one|body) else|(?:друг|ин|остальн)\w{2,3} (?:инвестор|вкладчик|партн)\w+)"
)
_MFN = r"(?:most.favou?red|mfn\b|наибольшего благоприятств)"
_ELECTED = r"(?:electable|(?:available|eligible|open) (?:for|to) election|subject to election|be elected)"
_BARS_ELECTION = lazy(
    rf"(?i){_NOT}{_GAP}\b{_ELECTED}|\bnon-?electable"
    rf"|\bno {_OTHERS}{_GAP}\b(?:elect|claim|benefit)|{_OTHERS} (?:\w+ )?{_NOT}{_GAP}\b(?:elect|выб)"
    rf"|{_NOT}{_GAP}\b(?:offered|available|extended|subject|trigger|give rise|entitle){_GAP}{_MFN}"
    rf"|\b(?:excluded|exempt|carved out|outside|disregarded)\b{_GAP}{_MFN}"
    rf"|{_MFN}{_GAP}{_NOT} (?:apply|extend) to (?:{THIS_CLAUSE}|{THIS_LETTER})"
    rf"|\bне (?:подлеж\w+ выбору|мо\w+ быть выбран)|\bне {_GAP}{_MFN}"
)
_THESE_TERMS = (
    rf"(?:{THIS_CLAUSE}|{THIS_LETTER}|{CITED.replace('?P<numbers>', '?:')}|\bhere(?:of|in|under)\b)"
)
_NAMES_ITS_TERMS = lazy(_THESE_TERMS)
_DISCLOSE = r"(?:disclos|reveal|shown?\b|shared?\b|circulat|раскры|разглаш)"
_SPONSOR = r"(?:general partner|manager|partnership|we|партн[её]р|управляющ\w+(?: компания)?)"
_BARS_DISCLOSURE = lazy(
    rf"(?i){_NOT}{_GAP}\b{_DISCLOSE}{_GAP}{_OTHERS}|\bconfidential from{_GAP}{_OTHERS}"
    rf"|\b{_SPONSOR} (?:\w+ ){{0,2}}{_NOT} (?:\w+ )?{_DISCLOSE}{_GAP}{_THESE_TERMS}"
    rf"|{_NOT} (?:\w+ )?(?:be disclosed|подлеж\w+ раскрытию)(?=\W*$| to any)"
)
_NOT_THE_TERMS = lazy(rf"(?i)\b(?:under|pursuant to|nothing in|purposes of) {_THESE_TERMS}")
_SAVE_FOR_MFN = lazy(rf"(?i)\b(?:except|save|other than|but|кроме|за исключением)\b{_GAP}(?:{_MFN}|redact)")
_BUYER = r"(?:transferee|assignee|purchaser|buyer|who acquires|приобретател)"
_PERSONAL = lazy(
    rf"(?i)\b(?:is|are|be) (?:strictly )?(?:personal\b(?! data| inform)|non-?(?:transferable|assignable))"
    rf"|\b(?:not|nor) (?:be )?(?:assignable|transferable)|\b(?:rights?|letter|seat) (?:\w+ ){{1,4}}"
    rf"be (?:assigned|transferred)(?<!may be assigned)(?<!may be transferred)(?! to an? (?:affil|succ))"
    rf"|{_NOT} (?:\w+ )?(?:pass|[ei]nure|extend|run|apply|available|benefit) (?:\w+ ){{1,5}}{_BUYER}"
    rf"|\bno(?:body)? {_BUYER}{_GAP}(?:claim|entitled|benefit|succeed|acquire)"
    r"|личный характер|не переход\w+ к"
)
ENDS = (
    r"(?:\b(?:laps|terminat|expir|forfeit|suspend|revert|resum|прекращ|утрач|приостан)\w*"
    r"|\b(?:ends?|loses?|falls? away|no longer (?:apply|be entitled)|no further (?:force|effect|rights?)"
    r"|ceases?(?! to (?:be|hold|own|devote))|not apply)\b)"
)
WHILE = r"\b(?:so long as|as long as|while|whilst|provided(?:,| that)|unless|until|пока|при условии)"
_ENDS, _WHILE = lazy(f"(?i){ENDS}"), lazy(f"(?i){WHILE}")
_IN_DEFAULT = lazy(
    r"(?i)\b(?:defaulting (?:\w+ )?(?:partner|investor)|in (?:\w+ )?default|defaults"
    r"|(?:its|your|a|any) default"
    r"|defaulted|fails? to (?:meet|fund|pay|make) (?:\w+ ){0,2}(?:drawdown|call|contribution)|просроч\w+"
    r"|дефолт)"
)
_NO_DEFAULT = lazy(r"(?i)\bnot (?:\w+ )?(?:be|treated|deemed|constitute|become)\b[^.;]{0,40}default")
_ONLY_NON_DEFAULTING = lazy(r"(?i)\bnon-defaulting|\b(?:that|which|who) is not (?:an? |in )default")
_SELLS = lazy(
    r"(?i)\b(?:(?:up)?on|following|after|event of|при|в случае) (?:\w+ ){0,3}?"
    r"(?:transfer|assignment|sale|dispos|уступк|передач|отчужд|продаж)"
    r"|\b(?:transfer(?:s|red)|assign(?:s|ed)|sells|sold|dispose[sd] of|not (?:transfer|sell))\b"
    r"(?=[^.;]{0,70}\b(?:interest|commitment|stake|holding|shares))"
)
_SAVE_TO_AFFILIATES = lazy(
    r"(?i)\b(?:other than|except|save|excluding|not|кроме) (?:[\w']+ ){0,5}(?:affiliat|аффилир)"
    r"|\b(?:un|non-)affiliate|\bthird part"
)
_RETAINS = lazy(
    r"(?i)\b(?:holds?|retains?|owns?|maintains?)\b[^.;]{0,60}\bof (?:its|your|their|the investor's) "
    r"(?:\w+ ){0,2}(?:interest|commitment|stake)"
)
_LEAVES = lazy(
    r"(?i)\b(?:ceases? to|no longer|(?:long as|while) (?:\w+ ){1,2}?(?=is|are|remain|hold))"
    r" ?(?:be|is|are|remains?|holds?|own)? (?:an?|any) (?:limited partner|partner|investor|interest)\b"
    r"|перест\w+ быть (?:инвестор|участник|владельц)"
)
_PARTS = {"half": 2, "majority": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PARTS |= {"половин": 2, "трет": 3, "четверт": 4}
_PART = lazy(rf"(?i)\b(?:(two|three)[ -])?({'|'.join(_PARTS)})(?![ -]part)(?=s? (?:of|or)\b|[ыиь] )")
_ALL = lazy(r"(?i)\b(?:all(?! or)|entire|whole(?! or))\b")
_OPENS_A_RIDER = lazy(
    rf"(?i)(?:(?:none of |no )?(?:the |all )?(?:[\w'’]+ )?(?:rights?|terms?|provisions?|benefits?)\b"
    rf"|{_THESE_TERMS}"
    rf"|no {_OTHERS}|the (?:seat|appointment|discount|reduction)|for the avoidance|права?\b|услови)"
)
_ENDS_THE_LETTER = lazy(
    rf"(?i)(?:[^.;]{{0,40}} (?:under|in|of) )?{THIS_LETTER} (?:\w+ ){{0,3}}{ENDS}{_GAP}\b(?:if|when|once"
    rf"|upon|если)\b"
)
_DISCLAIMER = lazy(r"(?i)^(?:although|even though|whether or not) [^,]{0,150}\b(?:not|no)\b[^,]{0,150}, ")
_NEXT_STATEMENT = lazy(r"(?:, and|;) (?=no |none |this |the (?:rights|terms))")


def riders_in(words: str) -> Iterator[dict[str, Any]]:
    """What a sentence says of electing, disclosing, passing on and losing a right, as `Traits` fields."""
    if bars_election(words):
        yield {"not_electable": True}
    if bars_disclosure(words):
        yield {"not_disclosable": True}
    if _PERSONAL.search(words):
        yield {"personal": True}
    is_conditional = _ENDS.search(words) or _WHILE.search(words)
    defaults = is_conditional and _IN_DEFAULT.search(words) and not _NO_DEFAULT.search(words)
    if defaults or _ONLY_NON_DEFAULTING.search(words):
        yield {"lapses_on_default": True}
    if is_conditional and (allowed := _part_that_may_be_sold(words)) is not None:
        excepted = bool(_SAVE_TO_AFFILIATES.search(words))
        yield {"lapses_on_transfer": True, "transfer_allowed": allowed, "affiliates_excepted": excepted}


def bars_election(words: str) -> bool:
    """Whether a sentence keeps this letter's terms from others. An MFN carve-out does the reverse."""
    found = _BARS_ELECTION.search(words)
    if not found or not (named := _NAMES_ITS_TERMS.search(words)):
        return bool(found and found[0].lower().startswith("no other"))
    is_carve_out = (
        words[: named.start()].endswith((" under ", " pursuant to ")) and named.start() > found.start()
    )
    return not is_carve_out and not re.search(r"(?i)entitles? (?:the investor|you)\b", words)


def bars_disclosure(words: str) -> bool:
    """Whether a sentence keeps this letter's terms secret from other investors."""
    if not _BARS_DISCLOSURE.search(words) or _SAVE_FOR_MFN.search(words):
        return False
    return bool(_NAMES_ITS_TERMS.search(_NOT_THE_TERMS.sub("", words)))


def without_riders(sentence: str) -> str:
    """The words of a sentence that grant something."""
    kept = [
        part
        for part in _NEXT_STATEMENT.split(sentence)
        if not (_ENDS_THE_LETTER.match(part) or (_OPENS_A_RIDER.match(part) and any(riders_in(part))))
    ]
    return _DISCLAIMER.sub("", "; ".join(kept)) or "; ".join(kept)


def _part_that_may_be_sold(words: str) -> Fraction | None:
    """How much of its interest an investor may sell and keep the right. None if a sale does not end it."""
    if (kept := _RETAINS.search(words)) and (part := _part_in(kept[0])):
        return 1 - part
    sells = _SELLS.search(words)
    if sells and (_ENDS.search(words) or re.search(r"\b(?:not|unless|until)\b", words[: sells.end()][-40:])):
        rest = words[sells.end() : sells.end() + 70]
        return _part_in(rest) or Fraction(bool(_ALL.search(rest[:20])))
    return Fraction(1) if _LEAVES.search(words) else None


def _part_in(words: str) -> Fraction | None:
    if figure := next(find_figures(words), None):
        return Fraction(figure.percent / 100).limit_denominator(100)
    if found := _PART.search(words):
        return Fraction({"two": 2, "three": 3}.get((found[1] or "").lower(), 1), _PARTS[found[2].lower()])
    return None
