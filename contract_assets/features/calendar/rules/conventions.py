"""Reads what a document states once for all its deadlines: whose holidays count, and when its year ends."""

import re

from contract_assets.language.dates import find_days_of_year
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.scan import Found, Place, Scan, Wording, place_of
from contract_assets.language.working_days import calendar_named, places
from contract_assets.prescreen.models import Terms

_DEFINES_WORKING_DAY = Wording(
    ru=r'(?:рабочи|банковски)\w+ д(?:ень|нем|нями)"? (?:- |означает|счита|призна|понима)',
    en=r'(?:business|working) days?"?,? (?:means|shall mean|is an?y? day)',
)
# What shows a document's country, where it names no law: the country, its codes, tax ids and money.
_HOME_COUNTRIES = {
    "RU": Wording(ru=r"\bросси[ияй]|\b(?:рф|инн|огрн(?:ип)?|кпп|москв[аые]|петербург\w?)\b"),
    "BY": Wording(r"беларус|белорусск|\b(?:рб|унп|byn|минск\w?)\b"),
    "KZ": Wording(ru=r"казахстан|\b(?:рк|бин|тенге)\b"),
}
_ROUBLES = Wording(ru=r"\bруб(?:л|\b)")
_NAME = lazy(r"(?:\b(?:in|and|or|of)|,) (?:the )?([A-Z][\w.]+)")
_NO_PLACE = lazy(
    r"(?:satur|sun|mon|fri)days?|city|state|commonwealth|republic|grand|duchy|federal|business|banks?|america"
)
# "fiscal year ends on 30 June", "financial year (ending December 31)".
_YEAR_ENDS = Wording(
    r"(?:fiscal|financial|финансовый) (?:year|год)(?: of the \w+)?,? \(?(?:which |shall |currently )?"
    r"(?:ends?|ending|заканчивается|оканчивается)(?: on)? "
)


def read_calendar(scan: Scan, terms: Terms) -> Found[str] | None:
    """The holiday calendar: of the places that define a working day, the governing law, or the home country.

    None if a person must be asked, as for a place that is not known.
    """
    if defined := scan.search(_DEFINES_WORKING_DAY, 0, len(scan.text)):
        sentence = scan.sentence(defined.start())
        if defined[0].isascii():
            code = _places_in(scan, Place(defined.end(), sentence.end))
            return Found(code, (sentence,)) if code else None
        if named := _countries_in(scan, Place(defined.end(), sentence.end)):
            return Found("+".join(named), (sentence,))
    if "Business Day" in scan.text:  # Another document defines the term.
        return None
    if terms.governing_law:
        code = calendar_named(terms.governing_law)
        stated = tuple(Place(span.start, span.end) for span in terms.evidence.get("governing_law", ()))
        return Found(code, stated) if code else None
    named = _countries_in(scan, Place(0, len(scan.text)))
    if not named and scan.language == "ru" and (roubles := scan.search(_ROUBLES, 0, len(scan.text))):
        named = {"RU": place_of(roubles)}
    if len(named) != 1 or scan.language == "en":
        return None
    [(code, place)] = named.items()
    return Found(code, (Place(place.start, max(scan.folded.find(" ", place.end), place.end)),))


def _places_in(scan: Scan, definition: Place) -> str | None:
    """The calendar of all the places that are named. None if there is none, or if one is not known."""
    known = list(re.compile(rf"\b{any_of(places())}\b").finditer(scan.folded, *definition))
    for name in _NAME.finditer(scan.text, *definition):
        is_known = any(said.start() <= name.start(1) < said.end() for said in known)
        if not is_known and not _NO_PLACE.fullmatch(name[1].lower().rstrip(".")):
            return None
    return "+".join(dict.fromkeys(places()[said[0]] for said in known)) or None


def _countries_in(scan: Scan, within: Place) -> dict[str, Place]:
    signs = ((code, scan.search(wording, *within)) for code, wording in _HOME_COUNTRIES.items())
    return {code: place_of(sign) for code, sign in signs if sign}


def read_year_end(scan: Scan) -> Found[int] | None:
    """The month in which the fiscal year ends, if the document names exactly one."""
    stated = {
        day.month: Place(said.start(), day.end)
        for said in scan.every(_YEAR_ENDS, 0, len(scan.text))
        for day in find_days_of_year(scan, said.end(), said.end() + 30)
        if day.start == said.end() and day.day >= 28
    }
    return Found(next(iter(stated)), tuple(stated.values())) if len(stated) == 1 else None
