"""The parties of an English contract, from the sentence that introduces them."""

import re

from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.parties.en_names import SUFFIXES, name_at, named
from contract_assets.prescreen.parties.en_unlisted import described, differ, elsewhere, paired
from contract_assets.prescreen.parties.named import Named, is_in_brackets, with_clause_ends

_HEAD = 30_000  # A cover page and a long table of contents may come before the preamble.
_LONGEST_PREAMBLE = 2000
_OPENERS = Stems(
    en="between,b e t w e e n,among,entered into by,made by,party a,parties (1),parties: ,parties are:,"
    "parties to this"
)
_OPENER = Wording(
    r"(?:between|b e t w e e n|among(?:st)?|(?:entered into|made) by(?! and))\b"
    r"(?: the (?:undersigned|following)(?: parties)?)?|(?<!of )(?=party a\b)"
    r"|parties(?: are)?(?=:? \(1\)|: 1\. )"
    r"|parties to this (?:agreement|contract) are"
)
_ABOUT_AGREEMENT = Wording(r"agreement|contract|made|entered|dated|amendment|lease|by and $")
_SEPARATOR = Wording(
    r"(?P<sure>(?<!\w)(?:and\b|(?<=[.)]) &|in favou?r of)(?![/\w]| between))|[;,)](?= (?!and\b))"
    r"|(?=\(\d\)|party [b-d]\b)"
)
_CALLING = Wording(r" (?:[a-z]+ ){1,2}[a-z]+, ")  # "professional golfer, "
_BY_AND = Wording("by and $")
_END = Wording(
    r"whereas|recitals|witnesseth|w i t n|background|now,? therefore|table of contents"
    r"|agrees? as follows|\b1\.1\b"
)
_DESCRIBED = Wording(
    r',? (?:an? |having|with |located|whose|of \d)|,? ?\([^()]{0,60}"'
    r"|,? ?\((?:the|herein|otc|nasdaq|nyse|company n)|,? hereinafter"
)
_ROLE = Wording(
    r'\([^()"]{0,70}"([^"()]{1,40}?)[,.]?"|\('
    r"(?:the |hereinafter (?:called |referred to as )?)([\w -]{2,30})\)"
    r'|referred to as (?:the )?"([^"]{1,40}?)[,.]?"'
)
_NUMBERED = Wording(r"\(\d\) $")
_KIND_OF_BODY = Wording(r"(?:, an? [\w -]{5,50})?$")  # ", a Delaware corporation"
_TERM_AND = Wording(r",? \((?:the )?\"(\w+)[^()]{0,40}\),? and ")
_CARE_OF = Wording(r"c/o (?:[a-z]+ ){1,2}$")  # "c/o Smith and Jones LLP"
_FORMERLY = Wording(r"(?:k/a|known as|subsidiary of)[^,;]{0,30}$")


def read_parties(scan: Scan) -> list[Named]:
    """The parties in the most convincing "between…" sentence. Without one, they are sought elsewhere."""
    best: list[Named] = []
    for offset in scan.offsets(_OPENERS, 0, _HEAD)[:12]:
        opener = scan.match(_OPENER, offset)
        if not opener or (opener[0] and not scan.search(_ABOUT_AGREEMENT, offset - 300, opener.end())):
            continue
        parties = _listed(scan, opener.end())
        # Far into the text, "between" is seldom the preamble's: it must do clearly better than one before it.
        if _merit(scan, parties) > _merit(scan, best) + (len(best) >= 2 and offset > 10_000):
            best = parties
        if _merit(scan, best) >= 4 or (
            _merit(scan, parties) == 3 and scan.search(_BY_AND, offset - 8, offset)
        ):
            return best
    found = described(scan)
    if len(best) >= 2 and _merit(scan, best) >= 2:
        is_far_below = len(found) == 2 and best[0].clause.start > found[1].clause.start + 3000
        return found if is_far_below else best
    if len(found) < 2 and (pair := paired(scan)):
        return pair
    if len(found) < 2 and _merit(scan, best):
        found = best[:1]
    for other in elsewhere(scan) if len(found) < 2 else ():
        if len(found) < 2 and all(not party.name or differ(scan, party.name, other) for party in found):
            found.append(Named(other, None, other))
    return max(found, best, key=len)


def _merit(scan: Scan, parties: list[Named]) -> int:
    """Score a list by its first two parties: 2 for one with a description, 1 for just a legal form."""
    return sum(
        2 if scan.match(_DESCRIBED, party.name.end) else bool(scan.search(SUFFIXES, *party.name))
        for party in parties[:2]
        if party.name
    ) + sum(2 for party in parties[:2] if not party.name and party.role)


def _listed(scan: Scan, start: int) -> list[Named]:
    closing = scan.search(_END, start, start + _LONGEST_PREAMBLE)
    end = closing.start() if closing else min(start + _LONGEST_PREAMBLE, len(scan.folded))
    first = name_at(scan, start, end, is_first=True)
    if not first and (calling := scan.match(_CALLING, start)):
        first = name_at(scan, calling.end(), end, is_first=True)
    if not first:
        return []
    names = [first]
    for separator in scan.every(_SEPARATOR, first.end, end):
        last, offset = names[-1], separator.end()
        if offset <= last.end or is_in_brackets(scan, last, offset):
            continue
        if len(names) >= 2 and scan.sentence(last.end).end < offset - 1:
            break
        name = name_at(scan, offset, end)
        if name and name.start >= last.end and _is_next_party(scan, names, name, separator):
            names.append(name)
    return [named(scan, name, stop) for name, stop in with_clause_ends(names, end)]


def _ends_a_description(scan: Scan, party: Place, name: Place) -> bool:
    """Whether a name only ends the last party's description: 'Oak, of Bosnia and Herzegovina ("Seller")'."""
    term = scan.match(_TERM_AND, name.end)
    if not term or term[1] in scan.folded[slice(*name)] or scan.search(_ROLE, party.end, name.start):
        return False
    return term[1] in scan.folded[slice(*party)] or not scan.search(SUFFIXES, *name)


def _is_next_party(scan: Scan, names: list[Place], name: Place, separator: re.Match[str]) -> bool:
    words, last = scan.folded[slice(*name)], names[-1]
    if any(re.sub(r"\W", "", words) == re.sub(r"\W", "", scan.folded[slice(*known)]) for known in names):
        return False
    # In a numbered list, what stands before the next number is still about the last party.
    number_is_ahead = f"({len(names) + 1}) " in scan.folded[name.end : name.end + 300]
    if number_is_ahead and scan.search(_NUMBERED, last.start - 4, last.start):
        return False
    is_company = bool(scan.search(SUFFIXES, *name))
    before = scan.folded[last.end : separator.start() + (separator[0] == ")")].rstrip(" ,;-")
    follows_a_party = not before or before[-1] in ')".'
    if separator["sure"]:
        if scan.before(_CARE_OF, separator.start(), last.end):
            return False
        if before and not before.endswith(")") and _ends_a_description(scan, last, name):
            return False
        is_described = bool(scan.match(_DESCRIBED, name.end))
        return (
            is_company
            or (follows_a_party and (len(names) == 1 or is_described))
            or (is_described and len(names) == 1)
        )
    has_role = scan.search(_ROLE, last.end, separator.end()) or not separator[0]
    if " and " in words or scan.search(_FORMERLY, separator.start() - 30, name.start):
        return False
    if is_company and scan.search(SUFFIXES, *last) and scan.match(_KIND_OF_BODY, last.end, separator.start()):
        return True
    return bool(has_role) and (
        is_company or (follows_a_party and bool(scan.match(_DESCRIBED, name.end)) and " " in words)
    )
