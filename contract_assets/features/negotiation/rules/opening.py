"""What a contract's title says of it: its name and its city."""

import re
from datetime import date
from itertools import takewhile

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import BLANK
from contract_assets.language.months import written_date
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import DocumentForm

_TOWN = (
    r"(?:[А-ЯЁІ][а-яё]+(?:ий|ый|ая|ые|ое|ой|ие) (?!\w+к(?:ого|ой) ))?[А-ЯЁІ][а-яёіўА-Я]+(?:-[а-яёіўА-Я]+)*"
)
_SETTLEMENT = r"пос\.|пгт\.? |с\.|д\.|аг\.|р\. ?п\.|ст-ца |ст\. |село |пос[её]лок |станица "
_CITY = lazy(rf"(?<![\w.])(?P<kind>[гГ]\.|гор\.|[гГ]ороде? |{_SETTLEMENT})[ |]*(?P<name>{_TOWN})")
_BARE_CITY = lazy(
    rf"(?m)^(?P<name>{_TOWN})[, |]+(?:[«\"“]?[\d_]{{1,4}}[»\"”. ]|[«\"“] [»\"”])"
)  # «Тверь 3 февраля 2026 г.»
_CITY_BY_ITS_PLACE = lazy(
    rf"(?m)(?:[Мм]есто(?: [а-я]+){{0,2}} ?[:–—-] ?|^(?=Москва|Санкт|Минск)"
    rf"|^(?={_TOWN}, (?:редакция|версия|Росси|Республик|\w+ (?:област|кра))))(?P<name>{_TOWN})"
)
_EDITION = lazy(r"(?i)\b(?:редакци[яи]|версия)(?: № ?\S+)? от ([«\"]?\d\d?[»\"]?(?: \w+ |\.\d\d\.)20\d\d)")
_SPACED_HYPHEN = lazy(r"(?<=Санкт) ?[-–—] ?")
_NOUNS = {"договор": "договору", "контракт": "контракту", "соглашение": "соглашению"}
_ADJECTIVES = {"ий": "ому", "ый": "ому", "ой": "ому", "ое": "ому"}
_RUSSIAN_NAME = lazy(
    r"(?im)(?:^|(?<=» ))(?P<adjectives>(?:[а-яё-]+(?:[иыо]й|ое) ){0,2})"
    r"(?P<noun>договор|контракт|соглашение)\b(?P<offer> ?[-–] ?оферта\b)?"
    r"(?: ?(?:№|N)(?: ?(?:[А-ЯA-Z]{1,4} (?=_))?[^\s]*[\d_…][^\s]*)?)?\s?"
    r"(?P<rest>(?:(?!г\.|город |от\b|(?<=\n)(?:место|дата|номер|контракт)\b)"
    r"[а-яё][а-яё,-]*+(?:\)?[ \n]|$)){0,24})"
)
# A title that is long enough to pass for a preamble.
_LONG_TITLE = lazy(r"(?m)^(?:[А-ЯЁ]+(?:[ИЫО]Й|ОЕ) ){0,2}(?:ДОГОВОР|КОНТРАКТ|СОГЛАШЕНИЕ)\b")
_CITY_LINE = lazy(rf"(?m)^г\. ?{_TOWN}$")
_DATELINE = lazy(r"(?m)^г\. ?[^\n,]{3,60}20[\d_]{2} ?г(?:\.|ода)?$")  # Under a title that names a party.
_SUBTITLE = lazy(
    r"(?:№ ?\S+ ?)?(?:от [^\n]{8,25})?\n((?:на|об?|по) [^\n\d_]{5,150}?)(?= г\.|\.?\n|\.?$)"
)  # It goes on under the number.
_SPACED_NOUN = lazy(r"^(Д О Г О В О Р|К О Н Т Р А К Т)((?: [А-ЯЁ]\b){0,12})")
_TITLE_PAGE = 600
_QUOTED = lazy(r"[«\"][А-ЯЁA-Z][^»\"\n]{2,120}[»\"]")
_PREPOSITIONS = ("ДЛЯ ", "ПО ", "НА ", "В ", "ПРИ ", "И ")
_ENGLISH_NAME = lazy(
    r"(?im)^(?!(?:this|the|form of) )(?:(?!agreement )[a-z&-]+ ){1,7}"
    r"(?:agreement|contract|lease|licen[cs]e)\b"
)
_THIS_AGREEMENT = lazy(r"(?<=This |THIS )(?:[A-Z][\w-]* (?:and |of )?){1,7}?(?:Agreement|AGREEMENT)\b")
_WORD_OR_FIGURE = lazy(r"[a-z]+|\d+")
_SMALL_WORD = lazy(r" (?:And|Of|To|For)(?= )")
_EXHIBIT = lazy(r"(?i)exhibit [\w.()]{1,10} |execution (?:copy|version) ")
_APPROVAL = lazy(r"(?i)\Aутвержд[\s\S]{0,300}?\n(?=[^\n]{0,40}(?:договор|контракт|соглашение)\b)")
_OFFER = lazy(r"(?i)оферт|пользовательск|публичн")
_MONTH = r"(?:январ|феврал|апрел|ма|июн|июл|сентябр|октябр|ноябр|декабр)я|марта|августа"
_MONTH_AND_YEAR = lazy(rf"(?i)(?:(?<!\d )(?P<month>{_MONTH}) |(?<![\dа-я] )(?<![\d/-]))(?P<year>20\d\d) ?г")
_BEGUN_NUMBER = lazy(r"№ ?((?:[А-ЯA-Z]{1,4} (?=_))?\S+)")
_CLOSING_NUMBER = lazy(r"(?m)[»\"] № ?(\d[^\s_]*)$")  # After a quoted name in the title.
_LABELLED_NUMBER = lazy(r"(?m)^(?:Номер(?: \w+)?:|\d\d\.\d\d\.\d{4}(?: г\.)? №) ?(\d[^\s_]*)$")
_BASE = lazy(r"(?i)\bк (?:\w+ому )?(?:договору|контракту) [^\n]{0,120}?от [^\n]{0,20}?20\d\d(?: ?г\.)?")
_NUMBER_SIGN = lazy(r"№|\bNo\b|\bN\.? ?[\d_]")
_TO_A_TYPE = {
    "supply": "договору поставки",
    "services": "договору оказания услуг",
    "works": "договору подряда",
    "lease": "договору аренды",
    "sale": "договору купли-продажи",
    "loan": "договору займа",
    "licence": "лицензионному договору",
    "agency": "агентскому договору",
    "employment": "трудовому договору",
    "nda": "соглашению о конфиденциальности",
}
_TO_A_FORM = {DocumentForm.ADDENDUM: "дополнительному соглашению", DocumentForm.ANNEX: "приложению"}


def city_of(text: DocumentText) -> str | None:
    title = _SPACED_HYPHEN.sub("-", _title(text))
    below = "\n".join(it.span.quote for it in places_in(text) if it.citation.part is Part.PREAMBLE)
    if found := _CITY.search(title) or _CITY.match("\n".join(_DATELINE.findall(below))):
        kind = "г." if found["kind"][0] in "гГ" else found["kind"].strip()
        name = found["name"].title() if found["name"].isupper() else found["name"]
        if found.string.endswith("в ", 0, found.start()):  # «в г. Твери»: an address has the nominative.
            plain = re.search(rf"(?<!в )г\. ?({re.escape(name[:-1])}[аья]?),", text.text)
            name = plain[1] if plain else name
        return f"{kind} {name}"
    names = (found["name"] for it in (_BARE_CITY, _CITY_BY_ITS_PLACE) for found in it.finditer(title))
    return next(
        (f"г. {name}" for name in names if name.lower() not in (*_NOUNS, "от", "дата", "приложение")), None
    )


def subject_of(text: DocumentText, terms: Terms, language: str) -> str:
    """The contract as the протокол names it. A number is left blank only if the contract leaves it so."""
    title = _title(text)
    number = terms.contract_number or _unfinished_number(title)
    if language == "en":
        named = _ENGLISH_NAME.search(_EXHIBIT.sub("", f"{title}\n{text.text[:_TITLE_PAGE]}"))
        named = named or _THIS_AGREEMENT.search(text.text, 0, _TITLE_PAGE)
        name = _SMALL_WORD.sub(lambda word: word[0].lower(), named[0].title()) if named else "Agreement"
        day = _english_day(text, terms)
        return name + f" No. {number}" * bool(number) + f" dated {written_day(day, language)}" * bool(day)
    name = _TO_A_FORM.get(terms.document_form or DocumentForm.CONTRACT) or _in_dative(title, terms)
    base = _BASE.search(title) if terms.document_form in _TO_A_FORM else None
    dated = written_day(terms.contract_date, language) if terms.contract_date else _unfinished_day(title)
    if not terms.contract_date and (edition := _EDITION.search(title)):
        name, dated = name + f" № {number}" * bool(number) + " в редакции", f"{edition[1]} г."
        number = None
    return (
        f"к {name}"
        + f" № {number}" * bool(number)
        + f" от {dated}" * bool(dated)
        + (f" {base[0]}" if base else "")
    )


def _english_day(text: DocumentText, terms: Terms) -> date | None:
    """An English contract is cited by the date in its preamble, rather than by one beside a signature."""
    parts = (Part.TITLE, Part.PREAMBLE)
    opening = " ".join(it.span.quote for it in places_in(text) if it.citation.part in parts)[
        :_TITLE_PAGE
    ].lower()
    words = set(_WORD_OR_FIGURE.findall(opening))
    for day in filter(None, (terms.contract_date, terms.start_date)):
        if {written_date(day, "en", "MMMM").lower(), str(day.year), str(day.day)} <= words:
            return day
    return terms.contract_date


def _unfinished_number(title: str) -> str | None:
    """As much of its number as a form gives. None if the contract has no place for one."""
    if closing := _CLOSING_NUMBER.search(title) or _LABELLED_NUMBER.search(title):
        return closing[1]
    begun = (found := _BEGUN_NUMBER.search(title)) and found[1]
    if begun and any(map(str.isdigit, begun)) and ("_" in begun or begun[0] == "/"):
        return "___" * (begun[0] == "/") + begun
    return BLANK if _NUMBER_SIGN.search(_APPROVAL.sub("", title)) else None


def _unfinished_day(title: str) -> str | None:
    """As much of its date as a form gives. None for an offer or terms that have no place for a date."""
    if _OFFER.search(title) and "__" not in title:
        return None
    if found := _MONTH_AND_YEAR.search(_APPROVAL.sub("", title)):
        return f"«___» {(found['month'] or BLANK).lower()} {found['year']} г."
    return written_day(None, "ru")


def written_day(day: date | None, language: str) -> str:
    if language == "en":
        return written_date(day, "en") if day else BLANK
    return written_date(day, "ru", "«dd» MMMM y г.") if day else f"«___» {BLANK} 20___ г."


def _title(text: DocumentText) -> str:
    lines = [place.span.quote for place in places_in(text) if place.citation.part is Part.TITLE]
    if not _RUSSIAN_NAME.search("\n".join(lines)) and (late := _LONG_TITLE.search(text.text, 0, _TITLE_PAGE)):
        lines += [late[0], *_CITY_LINE.findall(text.text, late.end(), _TITLE_PAGE)]
    lines = [_SPACED_NOUN.sub(_closed_up, line) for line in lines]
    return "\n".join(lines) or text.text[:120].partition("\n")[0]


def _closed_up(spaced: re.Match[str]) -> str:
    return f"{spaced[1].replace(' ', '')} {spaced[2].replace(' ', '')}".strip()


def _in_dative(title: str, terms: Terms) -> str:
    by_type = _TO_A_TYPE.get(terms.contract_type or "", "договору")
    if not (named := _RUSSIAN_NAME.search(title)):
        return "публичной оферте" if "публичная оферта" in title.lower() else by_type
    first, *later = named["rest"].split("\n")
    # A later line belongs to the name only if it runs on from the first.
    words = " ".join([first, *(line for line in later[:1] if _runs_on(line, title))])
    subtitle = f" {below[1]}" if (below := _SUBTITLE.match(title, named.end())) else ""
    if named[0].endswith(" ") and not words.isupper() and (quoted := _QUOTED.match(title, named.end())):
        words += quoted[0]
    # After a word in small letters, capitals are an abbreviation.
    capitals = len(list(takewhile(str.isupper, words.split())))
    rest = " ".join(
        w.lower() if words.isupper() or (at < capitals and len(w) > 4) or not at else w
        for at, w in enumerate(words.split())
    )
    if (city := _BARE_CITY.search(title) or _CITY_BY_ITS_PLACE.search(title)) and rest.startswith(
        city["name"].lower()
    ):
        rest = ""
    adjectives = [word[:-2] + _ADJECTIVES[word[-2:]] for word in named["adjectives"].lower().split()]
    noun = _NOUNS[named["noun"].lower()] + "-оферте" * bool(named["offer"])
    return " ".join([*adjectives, noun, *rest.strip(", )").split()]) + subtitle


def _runs_on(line: str, title: str) -> bool:
    return (line[:1].islower() or line.startswith(_PREPOSITIONS)) and f"{line}\n" in f"{title}\n"
