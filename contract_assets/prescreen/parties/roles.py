"""What a contract calls a party: «Поставщик», or in English its defined term, such as "Supplier"."""

from contract_assets.language.roles import CYRILLIC_ROLE, ENGLISH_ROLE
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.prescreen.parties.russian_names import STATUS

_REACH = 700  # A passport, an address and a signatory may stand between a name and its role.

_CALLED = r"(?:referred to|known)(?: herein(?:after)?| in this \w+)? as|here(?:in)?(?:after)? called"
_HEREINAFTER = r"herei?n?after(?! (?:\w+ )?(?:referred|called|known|defined|set))"
_TERM = Wording(
    r"(?<=[ (])(?:\" ?(?:the )?(\w[^\"()]{0,40}?)[,.]? ?\"|'(\w[^'\"()]{1,30})')"  # ("Supplier")
    rf"|(?:{_CALLED}|{_HEREINAFTER}),? (?:the )?(?!the )(\w[\w&-]*(?: \w+){{0,2}}?)(?= ?[),;.]| -| and\b)"
    rf"|\((?:the (\w[\w -]{{1,30}})|({ENGLISH_ROLE}) ?)\)"
)
_NO_TERM = Wording(
    r"(?:.*\b(?:agreement|contract|date|event|term|territory|products?|services|project|act|shares)"
    r"|(?:an? )?part(?:y|ies)|prc|china|u\.?s\.?a?|we|us|our|you|your)$"
)
_SUBJECT_CHANGES = Wording(
    r"\bthis (?!agreement as )(?:[\w,-]+ ){0,6}?agreement \(|whereas|\bparty [a-d] ?[:(]"
)
_ENGLISH_LABEL = Wording(
    rf"\b(?:party [a-d] \(([^()]{{3,30}})\)|(party [a-d]|{ENGLISH_ROLE})(?: name)?) ?[:|][ |]*$"
)

_NAMED = r"(?:имену|называ|завец)[\w()/]*(?: \(\w+\))?"
_FURTHER = r"(?:в дальнейшем|далее|дальше|ниже|далей|у далейшым|надалей)"
_WHERE = r"(?: (?:также|по тексту|па тэксце|(?:в рамках |в тексте )?(?:договора|соглашения)|как)){0,3}"
_TITLE = r"(?<=\")[а-я][а-я' -]{2,40}(?: ?\d)?(?=\")|(?:[а-я]+(?:ый|ий|ая) )?[а-я][а-я'-]+(?:[ -]?\d\b)?"
_DEFINED = Wording(
    rf"\b(?:{_NAMED}(?: {_FURTHER})?|{_FURTHER}{_WHERE}(?: {_NAMED})?){_WHERE}[ ,:-]+(?:\"+ ?)?({_TITLE})"
    rf"|\(({CYRILLIC_ROLE})\)|\(\"([а-я ]{{3,30}})\"\)"
)
# What a contract defines that is no party.
THING = (
    r"договор|контракт|дагавор|соглашение|оферта|закон|федеральный закон|сайт|сервис|товары?\b|объект|услуги"
)
_NO_ROLE = Wording(rf"{THING}|стороны|сторона$|баки|совместно|вместе|имену|(?:при|по|в)$")
_NEXT_SIDE = Wording(r"(?:одной стороны|аднаго боку)[ ,]*и\b|заключ[иы]л")
# «Заказчик: …», «Заказчик — …», «Заказчик, которым является …».
RUSSIAN_LABEL = r"\"?(?: \(\w+\))?(?: ?[:|]| -|, котор\w+ является|, в качестве котор\w+ выступает)?[ |]+"
_RUSSIAN_LABEL = Wording(rf"\b({CYRILLIC_ROLE}){RUSSIAN_LABEL}(?:(?:{STATUS}) )?$")
# Any word that opens a line of the preamble is a role, if the contract is written in its terms.
_OWN_TERM = Wording(r"([а-я]{4,20}) - $")
_PREAMBLE, _FEWEST_USES = 2500, 6
# Two columns read as plain text give both headings, and then both names.
_ANOTHER_HEADING = Wording(ru=CYRILLIC_ROLE, en=f"{ENGLISH_ROLE}|company", frame=r'\b...[ :|"]+$')
_COLUMN_HEADING = Wording(rf"(?:\d\. )?\"?({CYRILLIC_ROLE})\"?(?: \w+| \(\w+\))?:?$")


def role_of(scan: Scan, name: Place, end: int) -> Place | None:
    """The role that one mention gives a party: a label before it, or a definition between it and `end`."""
    end = min(end, name.end + _REACH)
    if scan.language == "en":
        return english_term(scan, name.end, end) or _label(scan, _ENGLISH_LABEL, name.start)
    return russian_label(scan, name.start) or russian_role(scan, name.end, end)


def english_term(scan: Scan, start: int, end: int) -> Place | None:
    """The first term that is defined for a party between two offsets."""
    for term in scan.every(_TERM, start, end):
        place = Place(*term.span(term.lastindex or 0))
        if not scan.match(_NO_TERM, *place):
            return None if scan.search(_SUBJECT_CHANGES, start, place.start) else place
    return None


def russian_role(scan: Scan, start: int, end: int) -> Place | None:
    """The first role that is defined between two offsets, unless the other side is introduced before it."""
    for role in scan.every(_DEFINED, start, end):
        place = Place(*role.span(role.lastindex or 0))
        if not scan.match(_NO_ROLE, *place):
            return None if scan.search(_NEXT_SIDE, start, place.start) else place
    return None


def russian_label(scan: Scan, offset: int) -> Place | None:
    """The role that heads a name's column in a table, or stands just before the name."""
    line = scan.line(offset)
    above = scan.line(max(line.start - 1, 0))
    cells, column = scan.folded[slice(*above)].split(" | "), scan.folded.count(" | ", line.start, offset)
    if len(cells) > max(column, 1):
        start = above.start + sum(len(cell) + 3 for cell in cells[:column])
        if heading := scan.match(_COLUMN_HEADING, start, start + len(cells[column])):
            return Place(*heading.span(1))
    if offset < _PREAMBLE and (term := scan.match(_OWN_TERM, line.start, offset)):
        is_used = scan.text.count(scan.text[slice(*term.span(1))][:-1]) >= _FEWEST_USES
        if is_used and not scan.match(_NO_ROLE, *term.span(1)):
            return Place(*term.span(1))
    label = _label(scan, _RUSSIAN_LABEL, offset)
    # In «…, далее Продавец ООО «Дуб»» the role closes the last party's description.
    return None if label and russian_role(scan, max(label.start - 30, 0), label.end + 1) else label


def _label(scan: Scan, wording: Wording, offset: int) -> Place | None:
    label = scan.search(wording, offset - 70, offset)
    if not label or scan.search(_ANOTHER_HEADING, label.start() - 25, label.start()):
        return None
    return Place(*label.span(label.lastindex or 0))
