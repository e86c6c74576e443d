"""Definitions and headed parts: the names that an instruction gives, and where a text defines a term."""

from collections.abc import Iterator
from itertools import pairwise

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.quotes import MASK
from contract_assets.language.scan import Place, Scan, Wording

_QUOTED = rf'"{MASK}+"'
_LISTED = rf"(?:{_QUOTED},? (?:(?:and|и) )?){{0,12}}"
_DEFINED = Wording(
    rf"(?:definitions? (?:of|for)(?: the terms?)?|defined terms?"
    rf"|определени\w+(?: термин\w+| поняти\w+)?) {_LISTED}\"$"
)
_HEADED = Wording(
    r"\b(?:section|paragraph|clause|provision|article)\b(?! \(?\d)[^\"]{0,60}"
    r"(?:entitled|titled|headed|captioned) \"$"
)
_TO_MEAN = Wording(r'" (?:[\w.]+,? ){1,14}to mean\b')
_UNQUOTED = Wording(r"\bdefinition of (?:the term )?((?:[a-z-]+ ){1,5}?)(?:in|set|contained|is|shall|as)\b")
_MEANS = r"(?:shall )?(?:means?|ha(?:s|ve) the meaning|refers? to)\b|означает"
_A_VERB = Wording(_MEANS)
_DEFINES = Wording(
    rf'"(?P<quoted>[^"]{{1,60}})",? ?(?:{_MEANS}|[-:] )|(?P<plain>\w[\w ()/-]{{0,50}}?)(?: (?:{_MEANS})| - )'
)
_OPENING = Wording(r'(?<=[.;:] )\S|(?<=[.;]" )\S')
_NUMBER = Wording(r'"?(?:\(?\w{1,3}\) |\d[\d.]{0,8} )|"(?=")')


def names_in(amendment: Amendment, head: Place) -> list[Place]:
    """The defined terms, or the heading, by which a sentence names what it changes."""
    words, scan = amendment.words, amendment.scan
    names = [
        quote
        for quote in amendment.quotes_in(head)
        if any(cue.pattern().search(words, head.start, quote.start) for cue in (_DEFINED, _HEADED))
        or _TO_MEAN.pattern().match(words, quote.end, head.end)
    ]
    if names or not amendment.says(phrases.A_DEFINITION, head):
        return names
    plain = scan.search(_UNQUOTED, *head)
    return [Place(plain.start(1), plain.end(1) - 1)] if plain else []


def definitions_in(scan: Scan, within: Place) -> Iterator[tuple[str, Place]]:
    """Each term that a stretch of text defines, with all the words up to the next one."""
    starts = {within.start, *(at for at in scan.line_starts if within.start < at < within.end)}
    starts |= {said.start() for said in scan.every(_OPENING, *within)}
    found = []
    for start in sorted(starts):
        at = number.end() if (number := scan.match(_NUMBER, start)) else start
        if (said := scan.match(_DEFINES, at, within.end)) and (said["quoted"] or scan.text[at].isupper()):
            found.append((start, at, scan.written(*said.span("quoted" if said["quoted"] else "plain"))))
    found = list({at: (start, at, term) for start, at, term in reversed(found)}.values())[::-1]
    for (_, at, term), (end, _, _) in pairwise([*found, (within.end, 0, "")]):
        yield term, Place(at, at + len(scan.text[at:end].rstrip()))


def meaning_at(scan: Scan, start: int, wording: str) -> int:
    """Where a new wording goes in the definition at `start`: past "means", unless it says that itself."""
    said = scan.match(_DEFINES, start)
    if not said:
        return start
    verb = scan.search(_A_VERB, said.end("quoted" if said["quoted"] else "plain"), said.end())
    if verb and Scan(wording).match(_A_VERB, 0):
        return verb.start()
    return said.end() + scan.text.startswith(" ", said.end())
