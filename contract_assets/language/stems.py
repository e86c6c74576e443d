"""Reduces a word to a stem that all its forms share: «музея» and «музей», "penalties" and "penalty".

Snowball's Russian stemmer takes off one ending, so it parts «кредит» from «кредита». Ours takes off all that
could be one. A stem may then be shorter than a grammarian's, but it is the same for each form.
"""

from Stemmer import Stemmer

from contract_assets.language import vocabulary
from contract_assets.language.patterns import any_of, lazy

_SHORTEST = 3
_ENDING = "|".join(
    (
        "[аеиоуыэюя]м",
        "[аияы]х",
        "[ое]в",
        "(?<=[аеуя])[ею]т",  # «требует», but not «расчёт».
        "(?<=.{4})[аия]т",  # «платить», but not «защита».
        "(?<=.{5})[аия]л",  # «уплатил», but not «правило».
        "[аеиоуыэюяйь]",
    )
)
_LAST_ENDING = "[ое]го(?:ся)?|(?<=[тьлмхйеяюуи])ся|(?<=л[аио])сь"  # «запись» has none.
_ENDINGS = lazy(rf"(?:{_ENDING})*(?:{_LAST_ENDING})?$")
_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
# A vowel that only some forms have: «поставок» and «поставки», «продавец» and «продавца».
_FLEETING = lazy(rf"(?<=.{_CONSONANT})[ое](?=[кцнл]$)")
_FLEETING_AFTER_VOWEL = lazy("(?<=..[аеоу])е(?=[кц]$)")  # «неустоек» and «неустойки».
_DOUBLE_N = lazy("(?<=.{4})нн$")  # «указанный» and «указан».
_IRREGULAR = vocabulary.meanings("stems", "irregular", "ru")
_WHOLE = lazy(any_of(vocabulary.words("stems", "whole", "ru")))


def russian_stem(word: str) -> str:
    """The stem of a Russian or Belarusian word, which must be folded by `fold_case`."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    whole = _WHOLE.match(word)
    endings = _ENDINGS.search(word, whole.end() if whole else min(_SHORTEST, len(word)))
    stem = word[: endings.start()] if endings else word
    if stem.endswith(("к", "ц", "н", "л")):
        stem = _FLEETING_AFTER_VOWEL.sub("й", _FLEETING.sub("", _DOUBLE_N.sub("н", stem)))
    return stem.replace("ь", "") or stem


def english_stem(word: str) -> str:
    """The stem of a word in small Latin letters."""
    return str(Stemmer("english", 0).stemWord(word))  # It is cheap to make, and unsafe to share by threads.
