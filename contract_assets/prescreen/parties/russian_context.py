"""Describes each name in a Russian or Belarusian contract by where it stands and by the words around it."""

from collections import Counter
from functools import cache, partial
from itertools import islice
from math import log1p

from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.parties.mention import (
    Cues,
    Mention,
    ends_line,
    is_in_brackets,
    merged,
    opens_line,
)
from contract_assets.prescreen.parties.roles import RUSSIAN_LABEL, THING, russian_label, russian_role
from contract_assets.prescreen.parties.russian_names import STATUS, find_names

_HEAD = 2500
_FRONT = 15_000  # A cover page and a table of contents may come before the preamble.
_MOST_NAMES = 200

_SIDE = r"с (?:одной|другой|второй|третьей) стороны|з (?:аднаго|другога|іншага) боку"
_FILLER = rf"[ ,:;]+(?:\(?\d[.)] |- )?(?:(?:{STATUS}|(?:иностранная )?компания|фирма)[ ,:-]+){{0,2}}"
# «предлагает заключить договор с…», «в адрес…»
_ADDRESSES = r"заключ[иа]ть (?:(?:\w+ )?договор (?:[\w()-]+ ){0,6})?с|в адрес|адресован\w*"
_ADDRESSEE = Wording(rf"(?:{_ADDRESSES}){_FILLER}$")
_BEFORE = Cues(
    {
        "after a side": rf"(?:{_SIDE})(?:[ ,;]+(?:и|а также|а|ды))?{_FILLER}",
        "after a label": rf"(?:{CYRILLIC_ROLE}{RUSSIAN_LABEL}|(?:от|кому|наименование[\w ]{{0,20}}): )",
        "after between": rf"(?:между|паміж|{_ADDRESSES}){_FILLER}",
        "after and": rf"(?:и|а также|ды){_FILLER}",
        "after a status": rf"(?:{STATUS}|настоящим|компания|фирма)[ ,:-]+",
        "offer of": r"(?:оферт\w+|предложени\w+)\)? ",
        "offered to": r"предлагает ",
        "after a date": r"[\d_] ?(?:года|г\.?|\.\d{4}) |года\.? ",
        "after a town": r"(?:г\.|город|ул\.|пос\.) ?",
        "a role": r"(?:дальнейшем|далее|тексту|именуем\S*|далей|далейшым)[ -]+\"?",
        "in quotes": r'"',
        "after a comma": r"[,;] ",
        "after a dash": r"[:-] ",
        "after a stop": r"[.)] ",
        "after a word": r"[а-я] ",
    },
    reach=80,
)
_NO_BREAK = r"(?:(?! и | з аднаго| с одной|(?<=[а-я]{4})\. )[^,;()|])*"
_ISSUED = r"выдан|удостоверен|зарегистрирован|утверждён|лицензи[ия]\b|на основании"
_CALLED = r"имену|называем|далее|в дальнейшем|у далейшым|далей"
_NUMBERS = r"инн|огрн|унп|паспорт|\d\d\.\d\d\.\d{4}|\d{4} г"
_POST = r"директор|дырэктар|руководител|начальник|бухгалтер|председател|президент|заведующ|управляющ"
# The phrase that a name belongs to, where that phrase is about someone other than a party.
_GOVERNED_BY = Cues(
    {
        "signatory": rf"(?:в лице|у асобе|представител|{_POST}){_NO_BREAK}",
        "issuer": rf"(?:{_ISSUED}){_NO_BREAK}",
        "principal": rf"(?:от имени|в интересах|по поручению|дочерн|в пользу|членом){_NO_BREAK}",
        "bank": r"(?:[рк]/сч?|р\.с|сч[её]т|iban)\W[^;|а-я]{0,45}(?:в [^,;|]{0,40})?|банк\w*(?: \w+)?:? ",
    },
    reach=200,
)
_AFTER = Cues(
    {
        "defined as a thing": rf',? ?\(?(?:(?:{_CALLED})\w* ){{1,2}}(?:по тексту)?[ "-]*(?:{THING})',
        "role follows": rf",? ?\(?(?:{_CALLED}|{CYRILLIC_ROLE}\)|\"[а-я ]+\"\))",
        "described": r"(?: \([^()]{2,60}\))?, (?:компания|корпорация|юридическое лицо|учрежд[её]нн|созданн)",
        "signatory follows": r",? \(?(?:в лице|у асобе|от имени|действующ(?:ий|ая|ее))",
        "side follows": rf",? (?:{_SIDE})",
        "details follow": rf",? \(?(?:{_NUMBERS}|граждан|зарегистр|прожива)",
        "offers": r",? (?:настоящим )?(?:предлагает|публикует)",
        "acts for another": r",? (?:действующ(?:его|ей)|які дзейнічае)",
        "English follows": r"[^а-я]{0,150}?(?:hereinafter|represented by)",
        "and follows": r",? и ",
        "bracket follows": r" ?\(",
        "comma follows": r",",
        "word follows": r" [а-я]",
    }
)
# A phrase with no legal form is kept only if one of these follows it.
_TELLING = {"role follows", "signatory follows", "side follows", "details follow", "offers", "described"}
# A stretch with one of these may be a phrase that merely ends with a name.
_PHRASE = ("no form, unquoted", "no form, quoted", "holds a heading", "lower case", "oblique")
_INTRODUCTIONS = {"after a side", "after a label", "after between", "after and", "offer of", "a role"}
_INTRODUCES = Stems(ru="именуем,с одной стороны", be="з аднаго боку")
_CLOSING = Wording(
    r"заключ[иы]л[иа]?\b|о нижеследующем|договорились|аб наступным|пагадзіліся|дамовіліся|пришли к соглашению"
    r"|(?:подписали|составили) настоящ",
    frame=r"\b...",
)
_PUBLIC = Wording(
    r"публичн\w+ (?:оферт|договор)|договор\w*.оферт|публикует|пользовательское|любо\w+ (?:\w+ ){0,3}лиц"
)
_BLANK_PARTY = Wording(r"\bи (?:___|,|\.\.\.|…)")
_BANK = Wording(r"банк|bank")
_DETAILS = Stems(ru="инн,огрн,унп,реквизиты", be="рэквізіты")
_NOT_A_PARTY = Wording(r"стороной .{0,30}не является|не является стороной")
_CITED = Wording(r"заключ[её]нн\w+ (?:\S+ ){0,4}(?:между|с) ")


def describe(scan: Scan) -> list[Mention]:
    """The names in a contract's opening, its preamble and its details."""
    first = next(iter(scan.offsets(_INTRODUCES, 0, _FRONT)), 0)
    closing = scan.search(_CLOSING, first, first + _HEAD)
    end = closing.start() if closing else first + _HEAD // 2
    details = scan.offsets(_DETAILS, end)
    stretches = [(0, min(end + 300 if closing else _HEAD, _HEAD)), (first - 600, end + 300)]
    stretches += [(offset - 200, offset + 120) for offset in (*details[:3], *details[-2:])]
    after = cache(partial(_AFTER.after, scan))
    found = (
        mention
        for stretch in merged(stretches, scan)
        for mention in find_names(scan, stretch, lambda offset: after(offset) in _TELLING)
    )
    mentions = list(islice(found, _MOST_NAMES))
    for mention in mentions:
        _add_context(scan, mention, after(mention.place.end), Place(first, end), is_closed=bool(closing))
    _add_repeats(mentions)
    is_addressed = any(_is_addressee(scan, mention) for mention in mentions)
    kind = {
        "in a public offer": not is_addressed and bool(scan.search(_PUBLIC, 0, min(end, 1000))),
        "in a template": bool(scan.search(_BLANK_PARTY, first - 600, end)),
    }
    for mention in mentions:
        mention.features |= kind
    return mentions


def _is_addressee(scan: Scan, mention: Mention) -> bool:
    """Whether an offer is made to this company or person, who is given a role."""
    start, is_named = mention.place.start, not any(map(mention.features.get, _PHRASE[:2]))
    is_offered = is_named and mention.features.get("has a role") and start < _HEAD
    return bool(is_offered and scan.search(_ADDRESSEE, max(start - 100, 0), start))


def _add_context(scan: Scan, mention: Mention, after: str, preamble: Place, is_closed: bool) -> None:
    start, end = mention.place
    lead, is_first = _BEFORE.before(scan, start), opens_line(scan, start)
    is_labelled = bool(russian_label(scan, start))
    role = russian_role(scan, end, end + 450)
    word = scan.folded[slice(*role)][:-1] if role else ""
    is_new = is_labelled or lead in ("after a side", "after a label") or (is_first and lead == "after a date")
    is_listed = lead in _INTRODUCTIONS and "между" in scan.folded[max(start - 600, 0) : start]
    is_between = is_listed or lead == "after between"
    cues = [
        "opens a line" if is_first and lead not in _INTRODUCTIONS else lead,
        after,
        "" if is_new else _GOVERNED_BY.before(scan, start),
    ]
    mention.features |= dict.fromkeys(filter(None, cues), 1)
    mention.features |= {
        "name": 1,
        "labelled": is_labelled,
        "a bank in the details": start > preamble.end and bool(scan.search(_BANK, start - 3, end)),
        "has a role": bool(role),
        "role's uses": min(log1p(max(scan.folded.count(word, 0, _FRONT) - 1, 0)), 3) / 3 if word else 0,
        "in the preamble": is_closed and preamble.start - 600 < start < preamble.end,
        "near the top": not is_closed and start < _HEAD // 4,
        "oblique after between": bool(mention.features.get("oblique person")) and is_between,
        "after the preamble": start > preamble.end,
        "own line": is_first and ends_line(scan, end),
        "in brackets": is_in_brackets(scan, start),
        "in a cited document": bool(scan.search(_CITED, start - 120, start)),
        "said to be no party": bool(scan.search(_NOT_A_PARTY, end, scan.line(end).end)),
    }


def _add_repeats(mentions: list[Mention]) -> None:
    ends = Counter(core for core, _ in {(mention.core, mention.place.end) for mention in mentions})
    whole = [m.place for m in mentions if not any(map(m.features.get, _PHRASE))]
    for mention in mentions:
        start, end = mention.place
        mention.features["repeats"] = log1p(min(ends[mention.core], 4) - 1)
        mention.features["inside a longer name"] = any(a < start and end <= b for a, b in whole)
        mention.features["cut short"] = any(a == start and end < b for a, b in whole)
