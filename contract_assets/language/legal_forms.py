"""Legal forms such as ООО and Ltd: patterns that find them in prose, and the forms that a name states.

The words are in `vocabulary/*/legal_forms.yaml`. The patterns are for folded text unless they say otherwise.
"""

import re
from collections.abc import Iterable
from functools import cache

from contract_assets.language import vocabulary
from contract_assets.language.case_endings import stems
from contract_assets.language.folding import fold_letters
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.transliteration import without_accents


def _listed(key: str, *languages: str) -> list[str]:
    return [fold_letters(word.lower()) for word in vocabulary.words("legal_forms", key, *languages)]


def _spellings(*languages: str) -> dict[str, str]:
    return vocabulary.meanings("legal_forms", "forms", *languages)


def _dotted(spellings: Iterable[str]) -> str:
    """A pattern for abbreviations without their last stop. A space may follow an inner one: "L. P"."""
    return any_of(word.rstrip(".").replace(". ", ".") for word in spellings).replace(r"\.", r"\. ?")


_LATIN = list(_spellings("en"))
# A spelling of up to four letters, such as "plc", is an abbreviation even in lower case.
_CASED = [case for word in _LATIN if not word.islower() or len(word) <= 4 for case in (word, word.upper())]
_CYRILLIC = [fold_letters(word.lower()) for word in _spellings("ru", "be") if word.isupper()]
_UNITARY_ENTERPRISE = r"(?:[чирмгф]?[тпс]{0,2}|к[а-я]{0,2})уп"  # ЧТПУП, КЖУП
_PUBLIC_INSTITUTION = r"[фмгок][а-я]{0,2}[бак](?:д?о|по)?у[зк]?"  # ФГБУ, МБДОУ, ГАУЗ
_EXECUTIVE_COMMITTEE = r"[а-я]*(?:исполком|выканкам)"
_SOCIETAS_EUROPAEA = r"se(?=,| \()"  # Before another word it is rather "South-East".
_ENDINGS = _dotted([*map(str.lower, _LATIN), *_listed("endings", "en")])
_SPELT_OUT_PREFIX = (
    r"(?:(?:open|closed|public|private|foreign) )?(?:joint[ -]stock|limited liability|unitary) "
    r"(?:company|enterprise)"
)

# "ltd.", "s.p.a.", "company": closes a name in Latin letters.
LATIN_ENDING = rf"(?!{any_of(_listed('not_forms'))}\b)(?:{_ENDINGS}|{_SOCIETAS_EUROPAEA})(?![\w-])\.?"
# "llc", "joint stock company": stands before a quoted name in Latin letters.
LATIN_PREFIX = rf"(?:{_SPELT_OUT_PREFIX}|{any_of(_listed('prefixes', 'en'))})"
# «ооо», «мбдоу»: opens a Russian or Belarusian name.
CYRILLIC_PREFIX = (
    rf"(?:{any_of(_CYRILLIC + _listed('prefixes', 'ru', 'be'))}|{_UNITARY_ENTERPRISE}|{_PUBLIC_INSTITUTION})"
)
# «тоо»: a prefix from outside Russia and Belarus.
FOREIGN_PREFIX = any_of(_listed("foreign"))
# «лимитед»: closes a foreign name in Cyrillic.
CYRILLIC_ENDING = any_of(_listed("endings", "ru"))
# «общество», «комитет»: the noun of an organisation's name.
BODY = rf"(?:{any_of(_listed('bodies'))}|{_EXECUTIVE_COMMITTEE})"
# "Ltd.", "L.P.", "GMBH": an abbreviated form in unfolded text, where its capitals tell it from a word.
ABBREVIATION = rf"(?:{any_of(w for w in _CASED if w.endswith('.'))}|{_dotted(_CASED)}\b)"

_JOINED = lazy(r"(?<=\b\w)\. ?(?=\w\b)|['’`]")  # The stop of "L. P." and the apostrophe of "Teachers'".
_WORD = lazy(r"\d+|[^\W\d_]+")


def plain_words(name: str) -> str:
    """A name's words in lower case, without accents or punctuation: "Société, L. P." gives "societe lp"."""
    letters = _JOINED.sub("", without_accents(name.replace("№", " ")))
    return " ".join(_WORD.findall(letters))


def split_forms(plain: str) -> tuple[str, frozenset[str]]:
    """Separate the result of `plain_words` into the rest of the name and the forms that it states."""
    pieces = _ANY_FORM.split(plain)
    return " ".join(pieces[::2]), frozenset(map(_form_of, pieces[1::2]))


@cache
def form_of(spelling: str) -> str:
    """The form that a word such as "corp" or "l.l.c" stands for. An unlisted one stands for itself."""
    plain = plain_words(spelling)
    return min(split_forms(plain)[1], default=plain)


def spellings_of(forms: frozenset[str]) -> list[str]:
    """Every way to write these forms, folded."""
    return [fold_letters(spelling.lower()) for spelling, form in _spellings().items() if form in forms]


@cache
def _form_of(spelling: str) -> str:
    return next(form for pattern, form in _FORMS.items() if re.fullmatch(pattern, spelling))


def _in_any_case(spelling: str) -> str:
    """A pattern for a spelling's plain words. A Russian or Belarusian phrase may have any endings."""
    if spelling.isupper() or " " not in spelling or spelling[0] < "а":
        return plain_words(spelling)
    return " ".join(plain_words(stem) + r"\w*" * (len(stem) > 1) for stem in stems(spelling))


_FORMS = {_in_any_case(spelling): form for spelling, form in _spellings().items()}
_ANY_FORM = lazy(rf"\b({'|'.join(sorted(_FORMS, key=len, reverse=True))})\b")
