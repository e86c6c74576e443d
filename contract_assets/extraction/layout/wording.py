"""Tests on a line's first and last words that suggest where a paragraph starts and ends."""

import re

_LETTER = "A-Za-zА-Яа-яЁёІіЎў"
_DECIMAL = r"\d{1,2}(?:\.\d{1,3}){1,5}\.?|\d{1,3}\."  # 4.  4.2  4.2.1.
_COUNTER = rf"\d{{1,3}}|[{_LETTER}]|[ivxl]{{2,6}}|[IVXL]{{2,6}}|aa|bb|cc|dd|ee|ff|gg|hh"
_BRACKETED = rf"\(?(?:{_COUNTER})\)"  # (a)  б)  (iv)
_DOTTED = r"(?:[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})\."  # A.  IV.
_BULLET = "[•●○◦▪■□☐☒·§*–—-]"
_NUMBER = f"{_DECIMAL}|{_BRACKETED}|{_DOTTED}|{_BULLET}"
_DIVISION = r"(?:Article|ARTICLE|Section|SECTION|Статья|СТАТЬЯ|Раздел|РАЗДЕЛ|Артыкул)\s+[\dIVX][\d.IVX]*"

CLAUSE_NUMBER = re.compile(_NUMBER)
CLAUSE_START = re.compile(rf"(?:{_NUMBER})(?:\s|$)|(?:\d{{1,2}}\.)+[A-ZА-Я]|{_DIVISION}(?:$|\s+[^\sa-zа-я(])")

_STOP = re.compile(r"""(?:[.;:!?]["'”’»)\]]*|;\s+(?:and|or|and/or|и|или|либо))$""")

# A line that ends in one of these is in mid-sentence, whatever follows: "… указанный в п." / "4.2. Договора".
_LEADS_ON = re.compile(
    r"""the|of|to|in|by|for|with|a|an|any|such|this|that|under|from|on|at|as|its|than|between|and|or
        |[Ss]ections?|[Aa]rticles?|[Cc]lauses?|[Pp]aragraphs?|No\.|Mr\.|Ms\.
        |в|во|на|с|со|по|к|о|об|от|до|из|за|для|при|и|или|не|у|ў|з|і|па|ад|№|ООО|АО|ЗАО|ОАО|ПАО|ИП
        |(?:под)?пункт[а-я]{0,3}|стать[а-я]{1,3}|раздел[а-я]{0,3}|пп?\.|п\.п\.|ст\.|ч\.|ул\.|д\.|им\.""",
    re.VERBOSE,
)


def leads_on(text: str) -> bool:
    words = text[-20:].replace("(", " ").split()
    return bool(words) and _LEADS_ON.fullmatch(words[-1]) is not None


def stops(text: str) -> bool:
    """Whether the text ends as a sentence or a list item does."""
    found = _STOP.search(text[-12:])
    return found is not None and (found[0][0] == ";" or not leads_on(text))


def language(text: str) -> str:
    """`en` for any text in Latin letters, `be` or `ru` for Cyrillic, and nothing for too few letters."""
    latin, cyrillic = len(re.findall("[A-Za-z]", text)), len(re.findall("[А-яІіЎў]", text))
    if latin + cyrillic < 12:
        return ""
    if latin > cyrillic:
        return "en"
    return "be" if len(re.findall("[ІіЎў]", text)) > 0.015 * cyrillic else "ru"
