"""Finding the place that a person names: «п. 3.2», «абз. 2 п. 3.2», «преамбула», "Annex 1, clause 4"."""

import re
from collections.abc import Iterable

from contract_assets.features.negotiation.rules.annexes import figures_of
from contract_assets.features.negotiation.rules.citations import Citation, Part
from contract_assets.features.negotiation.rules.places import Place, places_in, whole_at
from contract_assets.language.clause_numbers import CITING, DIVISION, NUMBER, follows
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, one_line

_KEY = lazy(r"at-(\d{1,9})(?:-\d{1,9})?")
_REPEAT = lazy(r"(?:#|\((?=\d+-й)|\(no\. )(\d{1,3})(?:-й[^)]{0,30}\)| of[^)]{0,30}\))?")  # 3.4#2
_PARAGRAPH = lazy(r"(?:\bабз\w*\.?|\bpara\w*\.?|:) ?(\d{1,4})\b")
_ANNEX_WORD = r"приложени|дадат|спецификаци|exhibit|schedule|annex|appendix|attachment"
_ANNEX = lazy(rf"\b({_ANNEX_WORD})\w*(?: ?(?:№|no?\.?)? ?({NUMBER}|[a-zа-я]\b(?!\.)|[ivx]+\b))?")
_NUMBER = lazy(rf"(?:{NUMBER}|[ivx]+|[a-z]\.{NUMBER})(?:\(\w{{1,5}}\))*")
_FILLER = lazy(
    rf"{CITING}|\b(?i:{DIVISION})|\b(?:п|ст|гл|стать[иея]|договора|к договору|of|the|agreement)\b"
    r"|[§,]|\.(?!\d)"
)
_OF_AN_ARTICLE = lazy(r"\b(?:п\.|пункт|clause) ?(\w{1,3}),? (?:ст\.|статьи|article) ?(\d{1,3})")
_CHAPTER = lazy(r"\b(?:гл\.|глава|chapter)")
_OF_A_SECTION = lazy(r"(?:раздел|section) [«\"“]")
_QUOTES = str.maketrans('«»"“”', " " * 5)
_PARTS = {
    Part.PREAMBLE: ("преамбул", "прэамбул", "preamble", "recitals"),
    Part.TITLE: ("заголов", "название", "title"),
    Part.DETAILS: ("реквизит", "details", "parties' details"),
}
_NEW = ("new", "new clause", "новый", "новый пункт")


class Ambiguous(Exception):
    """Several clauses have the number that was named."""


def asks_for_new(name: str) -> bool:
    return one_line(name).lower() in _NEW


def place_named(text: DocumentText, name: str) -> Place | None:
    """A clause's number means the clause with its sub-clauses; an annex's name, all of the annex."""
    places = places_in(text)
    if keyed := _KEY.fullmatch(name):
        at = next((i for i, place in enumerate(places) if place.span.start == int(keyed[1])), None)
        fitting = () if at is None else (places[at], whole_at(text, at))
        return next((place for place in fitting if place.key == name), None)
    rest = _OF_AN_ARTICLE.sub(r"\2(\1)", fold_case(one_line(name)))
    is_chapter = bool(_CHAPTER.search(rest))
    repeat, rest = _taken(_REPEAT, rest)
    paragraph, rest = _taken(_PARAGRAPH, rest)
    annex, rest = (None, rest) if _OF_A_SECTION.match(rest) else _taken(_ANNEX, rest)
    rest = _bare(rest)
    found = [
        i
        for i, place in enumerate(places)
        if (not annex or _is_annex(place.citation, annex)) and _is_named(place.citation, rest, bool(annex))
    ]
    found = [i for i in found if (places[i].citation.division == "chapter") is is_chapter] or found
    if not annex:  # An annex may start its numbering afresh.
        found = [i for i in found if not places[i].citation.annex] or found
    if repeat:
        found = [i for i in found if str(places[i].citation.repeat) == repeat[1]]
    elif rest and found and (cited := places[found[0]].citation).repeat:
        raise Ambiguous(cited.number or "")
    if paragraph:
        own = (places[i] for i in found if rest or not places[i].citation.number)
        lines = (place for place in own if place.citation.paragraph or not place.is_heading)
        return next((line for line in lines if (line.citation.paragraph or 1) == int(paragraph[1])), None)
    if not found:
        return None
    whole = whole_at(text, found[0])
    body = [p for p in places if whole.span.start <= p.span.start < whole.span.end and not p.is_heading]
    return body[0] if len(body) == 1 and body[0].citation == whole.citation else whole


def next_number(text: DocumentText, name: str, added: Iterable[str]) -> tuple[str, Place] | None:
    """For a number that the contract lacks but that comes next, such as 5.3 after 5.2: the place it follows.

    `added` are the numbers of the clauses that we have added already.
    """
    number = _bare(fold_case(one_line(name)))
    if not (wanted := figures_of(number)):
        return None
    terms = [(figures_of(p.citation.number), p) for p in places_in(text) if p.citation.part is Part.TERMS]
    known = [*(figures for figures, _ in terms), *map(figures_of, added)]
    earlier = [place for figures, place in terms if figures and figures < wanted]
    is_next = any(figures and follows(wanted, figures) for figures in known)
    return (number, earlier[-1]) if earlier and is_next else None


def _taken(pattern: re.Pattern[str], words: str) -> tuple[re.Match[str] | None, str]:
    return pattern.search(words), pattern.sub(" ", words, count=1)


def _bare(words: str) -> str:
    return one_line(_FILLER.sub(" ", words)).strip('«»"“” ').replace(" (", "(")


def _is_annex(citation: Citation, asked: re.Match[str]) -> bool:
    """By its number, whatever the language that it is asked for in. One without a number, by its word."""
    own = _ANNEX.match(fold_case(citation.annex or ""))
    return own is not None and (own[2] == asked[2] if asked[2] else own[1] == asked[1])


def _is_named(citation: Citation, words: str, in_annex: bool) -> bool:
    if not words:
        return in_annex
    if _NUMBER.fullmatch(words):
        return fold_case(citation.number or "") in (words, f"({words})")
    heading = one_line(_bare(fold_case(citation.heading or "")).translate(_QUOTES))
    item = (citation.number or "").strip("()")
    is_headed = bool(heading) and one_line(words.translate(_QUOTES)) == f"{heading} {item}".strip()
    return is_headed or words.startswith(_PARTS.get(citation.part, ()))
