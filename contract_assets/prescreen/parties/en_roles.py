"""What an English contract calls a party: its defined term, such as "Supplier" or "Acme"."""

from collections.abc import Iterator

from contract_assets.language.roles import ENGLISH_ROLE
from contract_assets.language.scan import Place, Scan, Wording

_REACH = 500
_HEAD = 30_000
_MOST_MENTIONS = 4
_CALLED = (
    r"(?:(?:referred to|known)(?: herein(?:after)?| in this \w+)? as|(?:herein|here)(?:after)? called"
    r"|herei?n?after(?! (?:\w+ )?(?:referred|called|known|defined|set))),? (?:the )?"
)
_TERM = Wording(
    # ("Supplier"), ('Supplier'), referred to as "Supplier", or in quotes alone.
    r"(?<=[ (])(?:\" ?(?:the )?([^\"()]{1,40}?)[,.]?\"|'([^'\"()]{2,30})')"
    # hereinafter referred to as Supplier, and (the Supplier).
    rf"|{_CALLED}(?!the )(\w[\w&-]*(?: \w+){{0,2}}?)(?= ?[),;.]| -| and\b)"
    rf"|\((?:the ([\w -]{{2,30}})|({ENGLISH_ROLE}) ?)\)"
)
_NO_ROLE = Wording(
    r"(?:.*\b(?:agreement|contract|date|event|term|territory|products?|services|project|act|shares)"
    r"|(?:an? )?part(?:y|ies)|prc|china|u\.?s\.?a?|we|us|our|you|your)$"
)
_LABEL_BEFORE = Wording(
    rf"\b(?:party [a-d] \(([^()]{{3,30}})\)|(party [a-d]|{ENGLISH_ROLE})(?: name)?) ?[:|][ |]*$"
)
_SUBJECT_CHANGES = Wording(
    r"\bthis (?!agreement as )(?:[\w,-]+ ){0,6}?agreement \(|whereas|\bparty [a-d] ?[:(]"
)
_INTRODUCTION = Wording(r",? ?\(|,? an? ")


def role_of(scan: Scan, name: Place, end: int) -> Place | None:
    """A party's role: the defined term after its name, its label, or the term after a later mention."""
    if role := _term_after(scan, name.end, end):
        return role
    if label := scan.search(_LABEL_BEFORE, name.start - 45, name.start):
        return Place(*label.span(label.lastindex or 0))
    return next(filter(None, (_term_after(scan, at, at + 250) for at in _introductions(scan, name))), None)


def _term_after(scan: Scan, start: int, end: int) -> Place | None:
    end = min(end, start + _REACH)
    change = scan.search(_SUBJECT_CHANGES, start, end)
    for term in scan.every(_TERM, start, change.start() if change else end):
        place = Place(*term.span(term.lastindex or 0))
        if not scan.match(_NO_ROLE, *place):
            return place
    return None


def _introductions(scan: Scan, name: Place) -> Iterator[int]:
    words, offset = scan.folded[slice(*name)], name.end
    for _ in range(_MOST_MENTIONS):
        if (offset := scan.folded.find(words, offset, _HEAD)) < 0:
            return
        offset += len(words)
        if scan.match(_INTRODUCTION, offset):
            yield offset
