"""Finds the names of a letter's fund and investor."""

import re
from collections.abc import Iterator
from itertools import islice

from contract_assets.analysis.builtin.side_letters.addressees import several_investors
from contract_assets.analysis.builtin.side_letters.outline import is_sentence
from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.analysis.models import Mention
from contract_assets.language.currencies import CODES
from contract_assets.language.folding import fold_letters
from contract_assets.language.legal_forms import ABBREVIATION
from contract_assets.language.months import month_names
from contract_assets.language.names import name_key
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.roles import roles

_OPENING = 5000
_HEAD = 800
_LEGAL_FORM = rf"(?:{ABBREVIATION}|SICAV-(?:RAIF|SIF)\b)"
_WORD = (
    rf"(?!{_LEGAL_FORM})(?:(?:St|No|Co|Mr|Ms|Dr|[A-Z])\.|[A-ZÀ-ÖØ-ÞŁŠŽ][\w'’&/-]*"
    rf"|\([A-Z][\w. -]{{0,20}}\))"
)
_LINK = r"(?:of|for|the|and|&|de[srnl]?|du|la|et|van|voor|für|der|und|di|och|\d+\w?)"
# "Teachers' Retirement System of the State of Norland", "Alder Fund III (Cayman), L.P."
_LATIN_NAME = rf"(?=[^(]){_WORD}(?: (?:{_LINK} ){{0,3}}{_WORD}| \d{{1,4}}\b)*(?:,? {_LEGAL_FORM})*"
_RUSSIAN_FORM = (
    r"(?:[А-Я]{2,5} (?:\w+ ){0,2}?|"
    r"(?i:(?:(?:публичн|закрыт|открыт|акционерн|негосударственн|пенсионн|паев|комбинированн"
    r"|инвестиционн|государственн|страхов|управляющ)\w+ )*"
    r"(?:обществ\w+(?: с ограниченной ответственностью)?|фонд\w*"
    r"|товариществ\w+|компани\w+|корпораци\w+|банк\w*)(?: (?:смешанных|прямых|финансовых) \w+)?) )"
)
_NAME = lazy(rf"{_RUSSIAN_FORM}[«\"](?:[^«»\"\n]+«)?[^«»\"\n]+[»\"]»?|(?<![\w'’]){_LATIN_NAME}")
# Capitalised words that name nobody.
_TERMS = lazy(
    r"(?i)(?:(?:the|this|that|a|an|in|of|and|for|to|by|we|re|as|on|dear|general|limited|partners?"
    r"|partnership|fund|investors?"
    r"|manager|agreement|letter|side|master|amended|restated|subscription|capital|commitments?"
    r"|interests?|reference|whereas"
    r"|section|delaware|cayman|islands|luxembourg|exempted|first|second|third|class|shares|between"
    r"|dated?|confidential"
    r"|private|strictly|execution|version|copy|ladies|gentlemen|sirs|us|lpa|gp"
    r"|investment|terms|deed|email|via"
    rf"|{any_of(month_names('en'))}|(?-i:{CODES})|thank"
    r"|under|pursuant|further|following|documents|all|each|\d+|\w)\b\W*)+"
)
_LEADING_TERMS = lazy(
    r"(?i)(?:.*\b(?:agreement|partnership|letter|commitment|interests?|memorandum|partners?) "
    r"(?:of|for|and|in) (?=\w+ \w)"
    r"|(?:whereas|between|and|dear) |(?-i:the ))"
)
_ITS_MEMBERS = lazy(r"(?i)(?:the |all )?(?:limited partners|investors) of ")
_LABELS = {
    "investor": r"investor|limited partner|subscriber|to|addressee|инвестор|кому",
    "fund": r"fund|partnership|фонд",
}
_ROLES = {
    party: any_of(form for role in roles(party, f"{party}_if_defined") for form in (role, fold_letters(role)))
    for party in _LABELS
}
# (the "Investor"), ("CCERA" or the "Investor"), именуемое в дальнейшем «Инвестор»
_DEFINED_AS = (
    r"(?i)(?:\([^()]{{0,90}}?|,? именуем\w+ (?:в дальнейшем|далее) )[\"“«'‘](?:the )?"
    r"(?:{})[,.]?[\"”»'’]|\((?:the|далее\W+) ?(?:{})\)"
)
_DESCRIPTION = lazy(
    r",? (?:an? (?!interest|limited partner |commitment|invest)|whose|having|with "
    r"(?:its|registered)|acting|in its capacity"
    r"|incorporated|organi[sz]ed|established|registered|of \d|в лице|as (?:the )?"
    r"(?:trustee|nominee|administering|custodian))|, of |, [A-Z][a-z]+ \(the "
)
_SPONSOR = lazy(r"(?i)\b(?:gp|general partner|manage(?:r|ment)|advis[eo]rs|llp|ук|управл\w+)\b")
_FUND_LIKE = lazy(r"(?i)\b(?:fund|l\.?p|scsp|[ivx]+$|фонд\w*|зпиф|товариществ\w+)\b")
_INVESTS_IN_FUNDS = lazy(r"(?i)pension|retirement|endowment|superannuation|wealth|пенсионн")
_INSTITUTION = lazy(
    rf"\b{_LEGAL_FORM}|(?i:\b(?:system|trust(?:ees)?|foundation|pension\w*|retirement|authority"
    r"|university|college|endowment|bank"
    r"|insurance|assurance|office|board|association|plan|scheme|company|corporation|limited"
    r"|holdings|fund|council|stichting"
    r"|institution|society|mutual|partners|treasurer|agency)\b)|«"
)
_NOT_A_PARTY = lazy(
    r"(?i)\d|c/o|att(?:n|entio)|re:|whereas|subject|from|date|by:|name:|title:|dear |chief|board of \w+$"
    r"|(?:the )?general partner of |.*\b"
    r"(?:letter|street|agreement)\b"
)
_JOB = r"\b(?:Chief|Officer|Director|President|Head of)\b"
_IN_NO_NAME = lazy(rf"__|: |\b(?:in|as|with|to|by|between|from|at|на|об?|между)\b|{_JOB}")
# "Birch AG, Bremen", "АО «Берёза», г. Минск"
_TOWN = lazy(rf"(»|\bLimited|\b{_LEGAL_FORM}), .*")
# In «Фонд Alder III, L.P.» the Russian word is no part of the name.
_RUSSIAN_NOUN = lazy(
    r"(?i:(?:всем (?:\w+ )?)?(?:фонд|партн[её]р(?:ств)?|товариществ|компани|инвестор))[а-яА-Я]{0,2} "
    r"(?![IVX]+\b)(?=[A-Z])"
)
_SIGNS_FOR = lazy(r"(?i)(?:(?:accepted|agreed|acknowledged|signed|and|for|by|on behalf of)[ :]+)+")


def find_parties(prose: Prose, *, is_master: bool) -> tuple[list[Mention], Mention | None]:
    """The investors and the fund, as far as the letter names them. A master letter has no investor."""
    finder = _Finder(prose)
    investors = [] if is_master else several_investors(prose, finder.names, finder.own_lines)
    investors = [place for place in investors if not finder.is_sponsor(place)]
    if len(investors) < 2:
        investors = [] if is_master else [*islice(finder.stated("investor"), 1)] or investors
    fund = next((p for p in finder.funds() if not any(finder.same(p, one) for one in investors)), None)
    if not is_master and not investors:
        investors = [*islice(finder.addressees(fund), 1)]
    return [finder.mention(place) for place in investors], fund and finder.mention(fund)


class _Finder:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._opening = prose.text[:_OPENING]
        self.own_lines = list(self._names_on_own_lines())

    def mention(self, place: Range) -> Mention:
        if noun := _RUSSIAN_NOUN.match(self._prose.text, *place):
            place = Range(noun.end(), place.end)
        return Mention(name=self._prose.words(place), spans=self._prose.spans([place]))

    def same(self, one: Range, other: Range | None) -> bool:
        return other is not None and name_key(self._prose.words(one)) == name_key(self._prose.words(other))

    def stated(self, role: str) -> Iterator[Range]:
        """Yields the names that a definition, such as (the "Fund"), or a label gives this role."""
        for found in re.finditer(_DEFINED_AS.format(_ROLES[role], _ROLES[role]), self._opening):
            if place := self._name_before(found.start(), role):
                yield place
        for found in re.finditer(rf"(?im)^(?:the )?(?:{_LABELS[role]})(?::| \|)[ \n]([^\n]+)", self._opening):
            names = self.names(*found.span(1))
            line = next((own for own in self.own_lines if own.start == found.start(1)), None)
            if (place := line or (names[0] if names else None)) and not re.search(_JOB, found[1][:60]):
                yield place

    def funds(self) -> Iterator[Range]:
        yield from self.stated("fund")
        subject = re.search(r"(?im)^(?:re|subject|тема|касательно)\b.*", self._opening)
        in_subject = self.names(*subject.span()) if subject else []
        names = [name for name in self.names(0, len(self._opening)) if self._is_fund_like(name)]
        after_preposition = [n for n in names if self._opening.endswith((" in ", " to ", " of "), 0, n.start)]
        yield from filter(self._is_fund_like, in_subject)
        # A name that heads the letter is surer than one in a clause, which may be an earlier fund's.
        yield from (name for name in after_preposition if name.start < _HEAD)
        yield from (name for name in names if name.start < _HEAD)
        yield from after_preposition + names

    def addressees(self, fund: Range | None) -> Iterator[Range]:
        """Yields likely investors when none is defined: names that are neither the fund nor its sponsor."""
        family = self._prose.words(fund).casefold().removeprefix("the ").split()[0] if fund else None
        defined = [
            self._name_before(f.start(), "investor") for f in re.finditer(r"\((?:the )?[\"“«]", self._opening)
        ]
        in_opening = [
            place for place in self.own_lines if place.start < min(_OPENING, len(self._prose.text) // 3)
        ]
        others = [
            place
            for place in [*in_opening, *filter(None, defined), *self.own_lines]
            if family not in self._prose.words(place).casefold().split()
            and not (family and not family.isascii() and self.same(place, fund))
        ]
        yield from (p for p in others if _INSTITUTION.search(self._prose.words(p)) and not self.is_sponsor(p))
        # An addressee who also signs is a party, whatever the name.
        lowered = self._prose.text.casefold()
        yield from (
            p for p in others if p in in_opening and lowered.count(self._prose.words(p).casefold()) > 1
        )

    def is_sponsor(self, place: Range) -> bool:
        return bool(_SPONSOR.search(self._prose.words(place)))

    def _is_fund_like(self, place: Range) -> bool:
        name = self._prose.words(place)
        return (
            bool(_FUND_LIKE.search(name)) and not _SPONSOR.search(name) and not _INVESTS_IN_FUNDS.search(name)
        )

    def _names_on_own_lines(self) -> Iterator[Range]:
        """The lines of an address or a signature block that hold a name and no more."""
        for line in self._prose.lines:
            words = self._prose.words(line)
            lead = re.match(rf"(?i)(?:{'|'.join(_LABELS.values())}): ", words) or _SIGNS_FOR.match(words)
            start = line.start + (lead.end() if lead else 0)
            if members := _ITS_MEMBERS.match(self._prose.text, start, line.end):
                start = members.end()
            name = re.split(
                r" \((?:the |далее|[\"“])|, (?:c/o|\d|an? |as |att)| \| | \((?:ABN|ACN) ",
                self._prose.text[start : line.end],
            )[0]
            name = _TOWN.sub(r"\1", name.rstrip(",: "))
            is_name = name[:1].isupper() and 1 < len(name.split()) < 16 and not is_sentence(name)
            if (
                is_name
                and not _IN_NO_NAME.search(name)
                and not _NOT_A_PARTY.match(name)
                and not _TERMS.fullmatch(name)
            ):
                yield Range(start, start + len(name))

    def names(self, start: int, end: int) -> list[Range]:
        places = []
        for found in _NAME.finditer(self._prose.text, start, end):
            lead = _ITS_MEMBERS.match(found[0]) or _LEADING_TERMS.match(found[0])
            # "Growth Partners of Ohio" keeps its head; "Partnership Agreement of Alder Fund" does not.
            skip = lead.end() if lead and _TERMS.fullmatch(lead[0]) else 0
            if not _TERMS.fullmatch(found[0][skip:]):
                places.append(Range(found.start() + skip, found.end()))
        return places

    def _name_before(self, end: int, role: str) -> Range | None:
        """Finds the name that a definition at `end` refers to, skipping "a Delaware limited partnership"."""
        text = self._prose.text
        start = max(text.rfind("\n", 0, end) + 1, end - 400)
        start = max([start, *(found.end() for found in re.compile(r"[\"”»'’]\)").finditer(text, start, end))])
        names = self.names(start, end)
        if role == "fund":
            names = [name for name in names if not self.is_sponsor(name)] or names
        described = [name for name in names if _DESCRIPTION.match(text, name.end)]
        name = next(iter(described), names[-1] if names else None)
        if name and names[-1] != name and re.search(r",? (?:and|и) $", text[: names[-1].start][-8:]):
            name = names[-1]  # "Alder GP, a Delaware company, and Birch Trust"
        if name and self._prose.words(name).endswith(("'s", "’s")):
            return None  # "the Plan's admission to the above partnership"
        if name is None or (role == "fund" and self.is_sponsor(name) and not _FUND_LIKE.search(text, *name)):
            return None
        return self._as_on_own_line(name, start, end)

    def _as_on_own_line(self, name: Range, start: int, end: int) -> Range:
        """Widens a name to its form in the address block, which shows where it begins and ends."""
        for own in sorted(self.own_lines, key=lambda place: place.start - place.end):
            pattern = re.compile(re.escape(self._prose.words(own)), re.IGNORECASE)
            for found in pattern.finditer(self._prose.text, start, end):
                if found.start() <= name.start and name.end <= found.end():
                    return Range(*found.span())
        return name
