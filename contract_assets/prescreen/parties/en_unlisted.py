"""The parties of an English contract that has no sentence to list them."""

import re
from collections.abc import Iterator

from contract_assets.language.legal_forms import ABBREVIATION, LATIN_ENDING
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import ENGLISH_ROLE
from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.parties.en_names import (
    FORM_AND_QUOTES,
    LONGEST_NAME,
    SUFFIXES,
    looks_like_a_name,
    name_at,
    named,
)
from contract_assets.prescreen.parties.named import Named

_PROPER_NAME = lazy(r"(?:[A-Z][\w&.'’/-]*(?:,? (?:& |of |\([A-Z]\w+\) )?|$)){1,8}$")
# What follows the name of a party wherever it is introduced: ", a Delaware corporation", or 'Inc. ("Acme")'.
_INTRODUCED = Wording(
    r",? an? (?:[\w'-]+ ){0,5}?(?:corporation|company|partnership|trust|individual|association|bank)\b"
    r"(?! in which| that)"
    rf"|(?P<form> {LATIN_ENDING})(?=,? ?\((?:the |\"|herein|company n)|,? (?:of \d|with|having|located"
    r"|hereinafter|is an? ))"
)
_BEFORE_A_NAME = lazy(
    r".*\b(?:agreement|whereas|between|among|dear|gentlemen|\d{4}|source|(?:schedule|exhibit) \w(?=,)|and"
    r"|preamble|sirs|representative(?=,)"
    r"|inc(?=\. \w+ \w))[,:.]? "
)
# The issuer of the shares, a former name, a parent or a bystander is described as a party would be.
_MERELY_MENTIONED = Wording(
    r"(?:(?:securities|stock|shares?|units|subsidiary|division|affiliate|instead),? of|k/a|known as"
    r"|, an?|representative,|(?:owned|required|issued) by|(?:successor|relating|respect) to) (?:the )?$"
)
_FORM_FIELD = Wording(
    r"\b(?:(?P<sure>company|supplier|client|customer|reseller|vendor)"
    rf"|{ENGLISH_ROLE}|to(?=:)|from(?=:))(?: (?:full )?(?:legal )?name:?|: name:|:|(?= \|))(?: \|)? "
)
_BEFORE_ROLE = Wording(rf",? \(?hereinafter\b| \((?:the )?\"(?:company|{ENGLISH_ROLE})\"")
# A name, and the country after it: 'Oak LLC, Russia', 'JSC "Oak" (Republic of Belarus)'.
_COUNTRY = r"(?:, [a-z ]{3,30}| \([a-z ]{3,30}\))"
_QUOTED_NAME = Wording(rf"\b({FORM_AND_QUOTES}){_COUNTRY}?$")
_FORM_AND_COUNTRY = Wording(rf" {LATIN_ENDING}(?={_COUNTRY}$)")
_TERM_AND = Wording(r",? \((?:the )?\"[^\"()]{2,30}\"\),? and ")
_TERM_NEXT = Wording(r",? \((?:the )?\"")
_SIGNING = Stems(en="by:,/s/")
_CAPITALS = r"\(?[A-ZÀ-Ž][A-ZÀ-Ž0-9&'’)-]*,? (?:& )?"
_SIGNING_COMPANY = lazy(
    rf"(?<![\w.'’-])(?!(?:DISTRIBUTOR|COMPANY|LICENSEE|CUSTOMER|SUPPLIER) )((?:{_CAPITALS}){{1,7}}"
    rf"(?:{ABBREVIATION}|LIMITED|FUND|ASSOCIATION|CORPORATION|COMPANY|TRUST|BANK)\.?)[ :|,]*$"
)
_ON_ITS_OWN_LINE = lazy(r"\n([A-Z][\w&.,'’ -]{3,70})\n$")
_SIGNS_FOR_ANOTHER = Wording(r"by: (?:(?!/s/|name|title|its )[\w&.-]+ ){0,4}$")
_ON_BEHALF = Stems(en="for and on behalf of ")
_LABELLED = Wording(r"(?<!of )party ([ab])(?: \([^()]{1,30}\))? ?:")


def described(scan: Scan) -> list[Named]:
    """Finds the parties labelled "Party A:" and "Party B:", else the first two names with a description."""
    labelled = {
        m[1]: name_at(scan, m.end(), m.end() + 150) for m in reversed(list(scan.every(_LABELLED, 0, 5000)))
    }
    names = [name for letter in "ab" if (name := labelled.get(letter))]
    for description in scan.every(_INTRODUCED, 0, 0 if len(names) == 2 else 6000):
        end = description.end() if description["form"] else description.start()
        name = _name_before(scan, end)
        if name and all(differ(scan, name, known) for known in names):
            names.append(name)
    return [named(scan, name, name.end + 200) for name in names[:2]]


def paired(scan: Scan) -> list[Named]:
    """Finds two adjacent parties, each with a defined term: Oak Tools ("Oak") and Pine Labs ("Pine")."""
    for joint in scan.every(_TERM_AND, 0, 1500):
        first = _name_before(scan, joint.start())
        second = name_at(scan, joint.end(), joint.end() + LONGEST_NAME)
        if first and second and scan.match(_TERM_NEXT, second.end):
            pair = [named(scan, first, second.start), named(scan, second, second.end + 200)]
            if all(party.role for party in pair):
                return pair
    return []


def elsewhere(scan: Scan) -> Iterator[Place]:
    """Names outside the preamble: in a form's field, before its role, or above a signature."""
    for label in scan.every(_FORM_FIELD, 0, 3000):
        name = name_at(scan, label.end(), label.end() + LONGEST_NAME)
        if name and (label["sure"] or "name" in label[0] or scan.search(SUFFIXES, *name)):
            yield name
    for role in scan.every(_BEFORE_ROLE, 0, 2500):
        if name := _name_before(scan, role.start()):
            yield name
    yield from _signatories(scan)
    for offset in scan.offsets(_ON_BEHALF)[:12]:
        start = offset + len("for and on behalf of ")
        name = name_at(scan, start, start + LONGEST_NAME)
        if name and scan.search(SUFFIXES, *name):
            yield name


def _name_before(scan: Scan, end: int) -> Place | None:
    floor = max(end - LONGEST_NAME, 0)
    if quoted := scan.search(_QUOTED_NAME, floor, end):
        return Place(*quoted.span(1))
    form = scan.search(_FORM_AND_COUNTRY, floor, end)
    if form and not scan.search(SUFFIXES, form.end(), end):
        end = form.end()
    words = _PROPER_NAME.search(scan.text[floor:end].replace("\n", " "))
    if not words:
        return None
    heading = _BEFORE_A_NAME.match(scan.folded, floor + words.start(), end)
    name = Place(heading.end() if heading else floor + words.start(), end)
    if scan.search(_MERELY_MENTIONED, name.start - 25, name.start):
        return None
    return name if " " in scan.folded[slice(*name)] and looks_like_a_name(scan, *name) else None


def _signatories(scan: Scan) -> Iterator[Place]:
    """The companies that sign: "ACME, INC. By: /s/ Jane Roe"."""
    reached = 0
    for offset in scan.offsets(_SIGNING)[:12]:
        floor, reached = max(offset - LONGEST_NAME, reached), offset
        if scan.folded.startswith("/s/", floor):  # The rest of that line is the last signatory's name.
            floor = max(scan.text.find("\n", floor, offset - 1), floor)
        if company := _SIGNING_COMPANY.search(scan.text[floor:offset].replace("\n", " ")):
            if not scan.search(_SIGNS_FOR_ANOTHER, floor, floor + company.start()):
                yield Place(floor + company.start(1), floor + company.end(1))
        elif line := _ON_ITS_OWN_LINE.search(scan.text, floor, offset):
            name = name_at(scan, *line.span(1))
            if name == line.span(1) and scan.search(SUFFIXES, *name):
                yield name


def differ(scan: Scan, one: Place, other: Place) -> bool:
    """Whether two names are different parties: neither is the beginning of the other."""
    letters = [re.sub(r"\W|^the ", "", scan.folded[slice(*place)]) for place in (one, other)]
    return not (letters[0].startswith(letters[1]) or letters[1].startswith(letters[0]))
