"""The parties of a Russian or Belarusian contract, from its preamble."""

from contract_assets.language.names import distinctive_part, forms_differ, is_blank, split_name
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.prescreen.parties.named import Named, is_in_brackets, with_clause_ends
from contract_assets.prescreen.parties.ru_names import (
    AFTER_A_LABEL,
    BLANK,
    LABEL,
    PERSON,
    SIGNATORY,
    name_at,
    named,
    role_within,
)
from contract_assets.prescreen.parties.ru_unlisted import before_next_role, from_columns, from_labels

_LONGEST_PREAMBLE = 3500
# «с одной стороны, и» surely leads to a party; a bare comma does only before a name with a role of its own.
_SEPARATOR = Wording(
    r"(?P<sure>(?:с (?:одной|другой|второй|третьей) стороны"
    r"|з (?:аднаго|другога|іншага) боку)[ ,;]*(?:(?:и|а также|а|ды|i)\b[ ,:]*)?"
    r"|(?<!\w)(?:и|а также)[,:]? )|[,;:|.)] "
    rf"| (?=(?:{CYRILLIC_ROLE}){AFTER_A_LABEL})|(?<=[a-z]) (?=[а-я])"
)
_END = Wording(
    r"заключ[иы]л[иа]?\b|о нижеследующем|договорились|аб наступным|пагадзіліся|дамовіліся|пришли к соглашению"
    r"|подписали настоящ|составили настоящ"
    r"|(?<![\d.№] )\b1\.(?:1\.?)? ?(?:предмет|прадмет|термины|общие положения)|\b1\.1\.? [а-я]",
    frame=r"\b...",
)
_NOT_A_PARTY = Wording(r"стороной .{0,30}не является|не является стороной")
_ENGLISH_HALF = Wording(r"[^а-я]{0,250}?(?:hereinafter|represented by)")
_AFTER_DATE = Wording(
    r"(?:(?:[\d_.]{2}|_ )[\d_]{2} ?(?:года|г\.?)|_ ?(?:года|г\.?)|ого года\.?|\.\d{4}) (?!рожд|р\."
    r"|г\.)(?=[^\W\d])"
)
_SPACE = lazy(r" (?=[^\d ]\S|я,)")
_LABEL_OR_ROLE = Wording(
    rf"\b(?:{CYRILLIC_ROLE})\"?{AFTER_A_LABEL}|именуем|в лице|у асобе|\(далее|\(далей|\bсторона 1 - "
)
_SHORT_NAME_AND_ROLE = Wording(
    r"(?:[\w.' -]{5,60}(?:, граждан\w+ [\w ]{2,30})?|(?:[\w-]{2,} ){1,2}\"[^\"]{2,50}\"(?: \(\w{2,3}\))?)"
    r",? (?:\(?(?:далее|именуем|в дальнейшем)|\(\"?\w+\"?\))"
)
_OPENING_WORDS = Wording(r"(?!.*\b(?:договор|между|года?|город)\b)(?:[а-я-]{2,} ){1,4}$")
_OWN_SIGNATORY = Wording(",? (?:в лице|у асобе)")
_SIDE_AND = Wording(r"(?:стороны|боку),? и ")
_SIDE = Wording("с одной стороны|з аднаго боку")
_DATE_BLANK = Wording(r".{0,50}?(?:20[\d_ ]{0,4}|_ ?)(?:г\b|года)")
_TOWN_BEFORE = Wording(r"(?<![\d_])(?<![\d_] )\b(?:г\.|город) $")


def read_parties(scan: Scan, start: int) -> list[Named]:
    """The parties in the order of their naming. `start` is where the title begins."""
    limit = min(start + _LONGEST_PREAMBLE, len(scan.folded))
    closing = scan.search(_END, start, limit)
    parties = _from_preamble(scan, start, closing.start() if closing else limit)
    if len(parties) < 2 and closing:
        # «Стороны заключили договор:» and then their names.
        parties = max(parties, _from_preamble(scan, closing.end(), min(closing.end() + 900, limit)), key=len)
    if len(parties) == 1:
        parties = before_next_role(scan, parties[0], parties[0].clause.end) or parties
    return parties if len(parties) >= 2 else max(parties, from_labels(scan), from_columns(scan), key=len)


def _from_preamble(scan: Scan, start: int, end: int) -> list[Named]:
    first = _first_name(scan, start, end)
    if not first:
        return []
    names, folded = [first], scan.folded
    for separator in scan.every(_SEPARATOR, first.end, end):
        offset, last = separator.end(), names[-1]
        if offset <= last.end or is_in_brackets(scan, last, offset):
            continue
        labelled = scan.match(LABEL, offset)
        if labelled and scan.search(_NOT_A_PARTY, offset, scan.sentence(offset).end):
            continue
        any_shape = len(separator[0]) > 12 or bool(
            separator["sure"]
            and scan.match(_SHORT_NAME_AND_ROLE, offset)
            and role_within(scan, last.end, offset)
        )
        name = name_at(scan, labelled.end() if labelled else offset, end, any_shape)
        if name and (labelled or _is_next_party(scan, last, name, end, sure=bool(separator["sure"]))):
            words = folded[slice(*name)]
            if not any(_repeats(words, folded[slice(*known)]) for known in names):
                names.append(name)
    return [named(scan, name, stop) for name, stop in with_clause_ends(names, end)]


def _repeats(name: str, known: str) -> bool:
    """Whether a quoted name is a known party's again. With another legal form, it is a new party."""
    is_namesake = '"' in name and not is_blank(name) and distinctive_part(name) == distinctive_part(known)
    return is_namesake and not forms_differ(split_name(name), split_name(known))


def _first_name(scan: Scan, start: int, end: int) -> Place | None:
    """The name before the first role or signatory. A letterhead or a subtitle may name others before it."""
    anchor = next(filter(None, (scan.search(w, start, end) for w in (_LABEL_OR_ROLE, _SIDE))), None)
    if anchor and (label := scan.match(LABEL, anchor.start())):
        return name_at(scan, label.end(), end, any_shape=True)
    limit = anchor.start() if anchor else end
    date = scan.search(_AFTER_DATE, start, limit)
    for offset in [start] + [space.end() for space in _SPACE.finditer(scan.folded, start, limit)]:
        name = name_at(scan, offset, end)
        if not name or _is_heading_blank(scan, name, limit):
            continue
        if not (date and name.start < date.start() and _is_in_heading(scan, name, date.end(), end)):
            return _without_place_name(scan, _with_its_opening(scan, name))
    return name_at(scan, date.end(), end, any_shape=True) if anchor and date else None


def _is_in_heading(scan: Scan, name: Place, after_date: int, end: int) -> bool:
    """Whether a name above the contract's date belongs to the subtitle, since another name opens the text."""
    return name.end >= after_date or name_at(scan, after_date, end) is not None


def _is_heading_blank(scan: Scan, name: Place, limit: int) -> bool:
    """Whether a template's blank is for its number, city or date, and so not for its first party."""
    if not scan.match(BLANK, name.start):
        return False
    return scan.folded[name.start - 3 : name.start].strip(" ")[-1:] == "№" or bool(
        scan.match(_DATE_BLANK, name.start, limit)
    )


def _with_its_opening(scan: Scan, name: Place) -> Place:
    """Extend a quoted name back to the start of its line, to take in «Редакция газеты «Заря»»."""
    start = scan.line(name.start).start
    is_cut = not scan.text[name.start].isupper() and '"' in scan.folded[name.start : name.start + 8]
    if is_cut and scan.text[start].isupper() and scan.match(_OPENING_WORDS, start, name.start):
        whole = name_at(scan, start, name.end + 450, any_shape=True)
        return whole if whole and whole.end == name.end else name
    return name


def _without_place_name(scan: Scan, name: Place) -> Place:
    """Drop a town that was taken for a name's first adjective: «г. Грозный Акционерное общество»."""
    first, _, rest = scan.folded[slice(*name)].partition(" ")
    disagrees = first.endswith(("ый", "ий")) and rest.partition(" ")[0].endswith(("ое", "во", "ие"))
    if disagrees or (rest and scan.search(_TOWN_BEFORE, name.start - 10, name.start)):
        return name_at(scan, name.start + len(first) + 1, name.end + 1) or name
    return name


def _is_next_party(scan: Scan, last: Place, name: Place, end: int, sure: bool) -> bool:
    if scan.match(_ENGLISH_HALF, name.start, end):
        return False
    between = Place(last.end, name.start)
    has_side = bool(scan.search(_SIDE, *between))
    if not has_side and scan.search(SIGNATORY, *between) and not scan.match(PERSON, name.start):
        stands_alone = '"' in scan.folded[slice(*name)] or bool(
            role_within(scan, name.end, end) or scan.match(_OWN_SIGNATORY, name.end)
        )
        return sure and stands_alone and not scan.match(BLANK, name.start)
    if sure:
        return has_side or not scan.match(BLANK, name.start) or bool(role_within(scan, name.end, end))
    if scan.match(BLANK, name.start) and not has_side:
        return False
    if not (has_side or role_within(scan, *between)):
        return False
    # The role must be this name's own: the office that issued a passport is followed by its holder's.
    role = role_within(scan, name.end, min(name.end + 450, end))
    return role is not None and not scan.search(_SIDE_AND, name.end, role.start)
