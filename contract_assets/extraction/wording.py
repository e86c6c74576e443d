"""Tests on a line's words that show where paragraphs start, and which lines are headings.

Every format that has lines instead of paragraphs uses them: plain text, PDF, Markdown and line breaks in
HTML or a word processor.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from contract_assets.language import vocabulary
from contract_assets.language.clause_numbers import (
    BRACKETED,
    BULLET,
    DIVISION,
    DOTTED,
    LETTER,
    LETTERED,
    NUMBERED,
)
from contract_assets.language.legal_forms import CYRILLIC_PREFIX
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.sentences import ends_sentence, is_open_ended

# «Статья 5.», "Section 4.2"
NAMED = rf"(?:{DIVISION}|§)\s{{0,3}}(?:-\s)?(?:\d{{1,3}}(?:\.\d{{1,3}}){{0,4}}|[IVXL]{{1,7}})\b[.:]?"
ANNEX_WORD = "(?i:exhibit|schedule|annex|appendix|attachment|приложение|дадатак)"
_ANNEX = rf"{ANNEX_WORD}\s+(?:№\s*)?[\dA-ZА-Я][\d.-]{{0,6}}(?!\w)"  # Приложение № 2
CAPITAL = r"[\"“«'\[(]?[A-ZА-ЯЁІЎ]"
RECITAL = r"WHEREAS\b|Whereas,|NOW,? THEREFORE|Now,? [Tt]herefore|IN WITNESS WHEREOF|In [Ww]itness [Ww]hereof"

_NUMBER = rf"(?:{DOTTED}|{NUMBERED}|{BRACKETED}|{LETTERED})"
_MARKER = rf"(?:{_NUMBER}|{NAMED})"
_SUBITEM = r"\d\d?\.\d\d?\)"  # 4.2)
_NUMBER_OR_BULLET = rf"(?:{_SUBITEM}|{_NUMBER}|{BULLET}|[☐☒§])"
_LIST_MARKER = lazy(_NUMBER_OR_BULLET)
_CLAUSE_START = lazy(
    rf"""(?:{DOTTED}|{NUMBERED})\s*{CAPITAL}
    | \d{{1,2}}(?:\.\d{{1,3}}){{1,5}}\.\s | (?:{NUMBERED}|{BRACKETED}|{LETTERED}|{BULLET})\s
    | {BRACKETED}\w | {_MARKER}$""",
    re.VERBOSE,
)
_NAMED_START = lazy(rf"(?:{NAMED}|(?=[A-ZА-Я]){_ANNEX})\s*(?:$|[-–—:]|{CAPITAL}|к\s|да\s)|{RECITAL}")
_LEADING_MARKER = lazy(rf"(?:{_MARKER}|{_ANNEX})\s*")
# Looser than `_CLAUSE_START`, for pages, where spacing and indents help to judge: "4.2 the", "4.2.The".
NUMBERED_LINE = lazy(
    rf"{_NUMBER_OR_BULLET}(?:\s|$)|(?:\d{{1,2}}\.)+[A-ZА-Я]"
    rf"|{DIVISION}\s+[\dIVX][\d.IVX]*(?:$|\s+[^\sa-zа-я(])"
)
SIGNATURE = lazy(r"^(?:By|Name|Title|Its):|/s/")
CONJUNCTIONS = ("and", "or", "and/or", "и", "или", "і")
_SELDOM_LAST = (*CONJUNCTIONS, "that", "as", "не")
_LEGAL_FORM = lazy(CYRILLIC_PREFIX)  # «ООО» stands before the company's name.
_ITEM_END = lazy(rf";\s+(?:{'|'.join(CONJUNCTIONS)}|либо)$")  # "…the goods; and"
# Addresses and bank details start a new line although they open with a small letter:
# "г. Минск", "р/с 4070…", "e-mail: …".
_PARTICULARS = lazy(
    r"(?:г|ул|пр|тел|эл)\.|т\. ?[\d+(]|м\. ?п\.|(?:[рк]|рас|кор)/сч?(?:ет)?\b"
    r"|(?:e-?mail|tel|fax|факс|адрес)[.:]|www\.|https?:"
)
ADDRESS_WORD = lazy(r"\b(?:г|о|д|ул|пр|им|оф|пос)\.$")  # A name or a number follows it.
# Words that open the lines of a party's details or signature block.
DETAIL_LABEL = r"(?:by|name|title|its)\s*:|/s/|(?:инн|унп|огрн|кпп|бик|[рк]/с|м\.\s?п\.)(?!\w)"
PARTY_BLOCK = lazy(rf"(?i){DETAIL_LABEL}|_{{4}}|{CYRILLIC_ROLE}\s*:$")
RUNNING = 55  # Characters. A line so long is running text, and no label or line of an address.
_HEADING_LENGTH = 120


@cache
def _openings(key: str) -> tuple[str, ...]:
    return tuple(vocabulary.words("page_marks", key))


def opens_as(text: str, key: str) -> bool:
    """Whether the text opens with a phrase from one of the lists in `page_marks.yaml`."""
    return text[:45].lower().startswith(_openings(key))


def starts_clause(line: str) -> bool:
    """Whether the stripped line opens with a number, a letter, a bullet or a recital's first words."""
    return bool(_CLAUSE_START.match(line) or _NAMED_START.match(line))


def is_dateline(line: str) -> bool:
    """Whether the line opens as a contract's place does."""
    return line.startswith(("г.", "город "))


def is_bare_marker(line: str) -> bool:
    """Whether the line is a clause's number with none of its words."""
    return is_list_marker(line) and len(line) > 1


def is_list_marker(text: str) -> bool:
    """Whether the text is only a clause's number or a bullet."""
    return _LIST_MARKER.fullmatch(text) is not None


def leads_on(line: str) -> bool:
    """Whether a line's last word shows that its sentence continues, as "of" or «ООО» does."""
    word = line[-12:].replace("(", " ").rpartition(" ")[2]
    is_legal_form = word.isupper() and _LEGAL_FORM.fullmatch(word.lower()) is not None
    return is_legal_form or word in _SELDOM_LAST or is_open_ended(line)


def ends_item(line: str) -> bool:
    """Whether a line ends as a sentence or a list item does."""
    return ends_sentence(line) or bool(_ITEM_END.search(line[-12:]))


def is_mid_sentence(before: str, line: str) -> bool:
    """Whether the line goes on with a sentence that the line before left unfinished."""
    return (
        line[0].islower()
        and not ends_sentence(before)
        and not starts_clause(line)
        and not (_PARTICULARS.match(line) and not is_open_ended(before))
    )


def paragraphs_of(lines: Iterable[str], continues: Callable[[str, str], bool]) -> list[str]:
    """Join each line to the one before it if `continues(before, line)`. An empty line ends a paragraph."""
    paragraphs: list[list[str]] = []
    for before, line in pairwise(["", *lines]):
        if before and line and continues(before, line):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
    return [" ".join(lines) for lines in paragraphs]


def is_heading(line: str) -> bool:
    """Whether the line is short and in capitals, or is a number with a few words that make no sentence."""
    if len(line) > _HEADING_LENGTH or line.endswith((",", ";")) or "__" in line or "/s/" in line:
        return False
    marker = _LEADING_MARKER.match(line)
    words = line[marker.end() :].lstrip("-–— ") if marker else line
    if words.isupper():
        letters = sum(map(str.isalpha, words))
        return letters >= 4 and letters > 0.4 * len(words) and ": " not in words
    if not marker or re.match(rf"{BRACKETED}|{LETTER}\)", line):
        return False
    if not words:
        return bool(_NAMED_START.match(line))
    if not words[0].isupper() or len(words.split()) > 8 or ". " in words or is_open_ended(words):
        return False
    is_titled = all(word[0].isupper() for word in words.split() if len(word) > 4)
    is_short = words.isascii() or " " not in words  # Only English capitalises a title's every word.
    if is_titled and is_short and not re.search(r"\d", words):
        return True
    return not (ends_sentence(words) or re.match(r"\d+\.\d", line))
