"""How the number of a page is written: "7", "- 7 -", "Стр. 7 из 12", "A-7", "vii".

The named parts are for patterns that ignore case. Whether a bare figure really numbers a page depends on
where it stands, which is for the caller to judge.
"""

import re

from contract_assets.language import vocabulary
from contract_assets.language.patterns import any_of, lazy

PAGE_WORD = rf"(?:\b{any_of(vocabulary.words('page_numbers', 'page'))}\.?:?\s*)"
OUT_OF = rf"(?:\s*{any_of([*vocabulary.words('page_numbers', 'out_of'), '/'])}\s*)"
_TOTAL = rf"(?:{OUT_OF}\d{{1,4}})?"
PAGE_LABEL = rf"{PAGE_WORD}\d{{1,4}}{_TOTAL}"  # Page 7 of 12
_ANNEX_LETTER = r"(?:[A-Z]{1,2}\s?-\s?)?"  # The "A-" of "A-7".
_ROMAN = r"(?-i:[ivx]{1,5})"
_NUMBER = rf"{PAGE_WORD}?(?:{_ANNEX_LETTER}\d{{1,3}}|{_ROMAN}){_TOTAL}"
_WORD_TEMPLATE = r"(?:\s*[|│]\s*P\s?a\s?g\s?e)?"  # Word's footer "7 | P a g e".
FILING_PAGE_BREAK = r"<PAGE>\s*\d*"  # In filings with the SEC.

FILING_SOURCE = r"Source: .{2,100}, \d{1,2}/\d{1,2}/\d{4}"  # Their footer: Source: ACME, 10-K, 3/1/2019
_PAGE_NUMBER = lazy(
    rf"[-–—\[(\s]*(?:{PAGE_LABEL}|{_NUMBER}){_WORD_TEMPLATE}[-–—\])\s]*|{FILING_PAGE_BREAK}", re.IGNORECASE
)
_BARE = lazy(rf"{_ANNEX_LETTER}(\d{{1,3}}){_TOTAL}", re.IGNORECASE)
_LONGEST = 40


def is_page_number(line: str) -> bool:
    """Whether the whole line has the form of a page number."""
    return len(line) < _LONGEST and _PAGE_NUMBER.fullmatch(line) is not None


def bare_page_number(line: str) -> int | None:
    """The figure of a line such as "7", "A-7" or "7/12", which could equally be a quantity or a code."""
    return int(found[1]) if (found := _BARE.fullmatch(line)) else None
