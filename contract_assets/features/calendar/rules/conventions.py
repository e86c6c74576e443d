"""Reads what a document states once for all its deadlines: whose holidays count, and when its year ends."""

import re

from contract_assets.language.dates import find_days_of_year
from contract_assets.language.patterns import any_of
from contract_assets.language.scan import Found, Place, Scan, Wording
from contract_assets.language.working_days import calendar_named, places
from contract_assets.prescreen.models import Terms

_DEFINES_WORKING_DAY = Wording(
    ru=r'(?:рабочи|банковски)\w+ д(?:ень|нем|нями)"? (?:- |означает|счита|призна|понима)',
    en=r'(?:business|working) days?"?,? (?:means|shall mean|is an?y? day)',
)
_HOME_COUNTRIES = {"RU": Wording(r"\bросси|\bрф\b"), "BY": Wording(r"беларус|\bрб\b")}
# "fiscal year ends on 30 June", "financial year (ending December 31)".
_YEAR_ENDS = Wording(
    r"(?:fiscal|financial|финансовый) (?:year|год)(?: of the \w+)?,? \(?(?:which |shall |currently )?"
    r"(?:ends?|ending|заканчивается|оканчивается)(?: on)? "
)


def read_calendar(scan: Scan, terms: Terms) -> Found[str] | None:
    """The holiday calendar: of the places that define a "working day", or else of the governing law."""
    if defined := scan.search(_DEFINES_WORKING_DAY, 0, len(scan.text)):
        sentence = scan.sentence(defined.start())
        words = scan.folded[defined.start() : sentence.end]
        codes = [places()[name] for name in re.findall(rf"\b{any_of(places())}\b", words)]
        codes += [code for code, wording in _HOME_COUNTRIES.items() if scan.says(wording, words)]
        return Found("+".join(dict.fromkeys(codes)), (sentence,)) if codes else None
    if "Business Day" in scan.text:  # Another document defines the term, so a person is asked.
        return None
    code = terms.governing_law and calendar_named(terms.governing_law)
    stated = tuple(Place(span.start, span.end) for span in terms.evidence.get("governing_law", ()))
    return Found(code, stated) if code else None


def read_year_end(scan: Scan) -> Found[int] | None:
    """The month in which the fiscal year ends, if the document names exactly one."""
    stated = {
        day.month: Place(said.start(), day.end)
        for said in scan.every(_YEAR_ENDS, 0, len(scan.text))
        for day in find_days_of_year(scan, said.end(), said.end() + 30)
        if day.start == said.end() and day.day >= 28
    }
    return Found(next(iter(stated)), tuple(stated.values())) if len(stated) == 1 else None
