"""Recognises riders: words that bar the election of a right, end it or keep it personal."""

import re
from collections.abc import Iterator
from typing import Any

from contract_assets.analysis.builtin.side_letters.lapsing import ENDS, lapses_in
from contract_assets.analysis.builtin.side_letters.references import CITED, THIS_CLAUSE, THIS_LETTER
from contract_assets.analysis.builtin.side_letters.themes import riders_by_theme
from contract_assets.language.patterns import lazy

_GAP = r"(?:[^.;]|\.(?=\w)){0,160}?"
_NOT = r"\b(?:not|no|none|neither|nothing|never|cannot|не)\b"
_OTHERS = (
    r"(?:other (?:\w+ )?(?:investor|partner|lp|person|shareholder)s?|another (?:\w+ )?(?:investor|partner)"
    r"|(?:any|no)(?:one|body) else|\bothers\b"
    r"|\b(?:друг|ин|остальн|проч)\w{2,3} (?:инвестор|вкладчик|партн|товарищ)\w+)"
)
_MFN = r"(?:most.favou?red|mfn\b|election (?:process|procedure)|compendium|наибольшего благоприятств)"
_ELECTED = (
    r"(?:electable|(?:available|eligible|open|offered|capable) (?:for|to|of) election|subject to election"
    r"|(?:be|being) elected(?! (?:as |to |chair)))"
)
_LEFT_OUT = r"\b(?:excluded|exempt|carved out|outside|disregarded|omitted|left out|withheld)\b"
_TAKES = r"(?:s?elect|pick|choose|claim|adopt|take up|opt)"
_UNDER_THEIR_LETTERS = r"\bunder (?:any other|another|their(?: own)?) (?:side )?letter"
_BARS_ELECTION = lazy(
    rf"(?i){_NOT}{_GAP}\b{_ELECTED}|\b(?:non-?|un|in){_ELECTED}"
    rf"|\bno {_OTHERS}{_GAP}\b(?:elect|claim|benefit|adopt)"
    rf"|{_OTHERS} (?:\w+ )?{_NOT}{_GAP}\b(?:elect|claim|adopt|выб|распростран)"
    rf"|{_NOT}{_GAP}{_OTHERS} (?:to|may) (?:elect|claim|adopt)"
    rf"|{_NOT} (?:\w+ ){{0,4}}(?:claimed|adopted|taken up|chosen|предлага\w+) (?:by )?(?:any )?{_OTHERS}"
    rf"|{_NOT} (?:\w+ ){{0,3}}offer (?:\w+ ){{0,3}}{THIS_CLAUSE} to (?:any )?{_OTHERS}"
    rf"|{_NOT}{_GAP}\b(?:offered|available|extended|included|subject|trigger|give rise|entitle){_GAP}{_MFN}"
    rf"|{_LEFT_OUT}{_GAP}{_MFN}"
    rf"|{_MFN}{_GAP}(?:{_NOT} (?:apply|extend) to (?:{THIS_CLAUSE}|{THIS_LETTER})|\bне (?:распростр|примен))"
    rf"|(?:{_NOT}|{_LEFT_OUT}){_GAP}(?:\bby election|{_OTHERS} (?:may|can) {_TAKES}|{_UNDER_THEIR_LETTERS})"
    rf"|право выбора{_GAP}\bне (?:распростр|примен)"
    rf"|\bне (?:подлеж\w+ выбору|мо\w+ быть выбран)|\bне {_GAP}{_MFN}"
)
_THESE_TERMS = (
    rf"(?:{THIS_CLAUSE}|{THIS_LETTER}|{CITED.replace('?P<numbers>', '?:')}|\bhere(?:of|in|under)\b)"
)
_NAMES_ITS_TERMS = lazy(_THESE_TERMS)
_DISCLOSE = (
    r"(?:disclos|reveal|divulg|ma[kd]e known|communicat|tell\b|shown?\b|circulat"
    r"|shared\b|share (?=(?:it|this|these|the|any|with)\b)|раскры|разглаш|сообщ)"
)
_SPONSOR = r"(?:general partner|manager|partnership|we|партн[её]р|управляющ\w+(?: компания)?)"
_BARS_DISCLOSURE = lazy(
    rf"(?i){_NOT}{_GAP}\b{_DISCLOSE}{_GAP}{_OTHERS}|{_OTHERS} не {_DISCLOSE}"
    rf"|\b(?:confiden\w+|secret|redacted),? (?:\w+ )?(?:against|from){_GAP}{_OTHERS}"
    rf"|\b{_SPONSOR} (?:\w+ ){{0,2}}{_NOT} (?:\w+ )?{_DISCLOSE}{_GAP}{_THESE_TERMS}"
    rf"|{_NOT} (?:\w+ )?(?:be disclosed|подлеж\w+ раскрытию)(?=\W*$| to any)"
)
_NOT_THE_TERMS = lazy(rf"(?i)\b(?:under|pursuant to|nothing in|purposes of) {_THESE_TERMS}")
_SAVE_FOR_MFN = lazy(
    rf"(?i)\b(?:except|save|other than|but|кроме|за исключением)\b[^,;]{{0,120}}(?:{_MFN}|redact)"
)
_BUYER = r"(?:transferee|assignee|purchaser|buyer|who acquires|приобретател)"
_DOES_NOT_PASS = (
    r"(?:(?:may not|cannot|shall not) be (?:assigned|transferred)"
    r"|(?:not |in)capable of (?:assignment|transfer)"
    r"|not (?:run|pass|travel) with|not survive an?y? (?:transfer|assignment|sale)"
    rf"|not by an?y? {_BUYER}|не (?:мо\w+ быть (?:передан|уступлен)|подлеж\w+ (?:уступке|передаче)))"
)
_PERSONAL = lazy(
    rf"(?i)\b(?:is|are|be) (?:strictly )?(?:personal\b(?! data| inform)|non-?(?:transferable|assignable))"
    rf"|\b(?:not|nor) (?:be )?(?:assignable|transferable)|\b(?:rights?|letter|seat) (?:\w+ ){{1,4}}"
    rf"be (?:assigned|transferred)(?<!may be assigned)(?<!may be transferred)(?! to an? (?:affil|succ))"
    rf"|{_NOT} (?:\w+ )?(?:pass|[ei]nure|extend|run|apply|available|benefit) (?:\w+ ){{1,5}}{_BUYER}"
    rf"|\bno(?:body)? {_BUYER}{_GAP}(?:claim|entitled|benefit|succeed|acquire)"
    rf"|intuitu personae|(?:{THIS_CLAUSE}|^th(?:e|at) (?:right|seat|entitlement)\b){_GAP}\b{_DOES_NOT_PASS}"
    r"|личный характер|связан\w* с личностью|не переход\w+ к|приобретател[^.;]{0,40} не переход"
)
_OPENS_A_RIDER = lazy(
    rf"(?i)(?:(?:none of |no )?(?:the |all )?(?:[\w'’]+ )?(?:rights?|terms?|provisions?|benefits?)\b"
    rf"|{_THESE_TERMS}"
    rf"|(?:no )?(?:{_OTHERS}|{_BUYER})|the (?:seat|appointment|discount|reduction)"
    r"|for the avoidance|права?\b|услови|на (?:настоящ|данн|эт))"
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
    for values in riders_by_theme(words):
        if not ("not_disclosable" in values and _SAVE_FOR_MFN.search(words)):
            yield values
    yield from lapses_in(words)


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
