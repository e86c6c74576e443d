"""Corrects words in which OCR confused Cyrillic and Latin letters that look the same."""

import re

_LATIN, _CYRILLIC = "ABCEHKMOPTXYaceopxy", "АВСЕНКМОРТХУасеорху"
# Cyrillic letters that are read as these Latin ones, although the two are not quite twins.
_NEAR_LATIN, _NEAR_CYRILLIC = "kmnruiI", "кмпгиіІ"
_TO_CYRILLIC = str.maketrans(_LATIN + _NEAR_LATIN, _CYRILLIC + _NEAR_CYRILLIC)
_TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_ONLY_LATIN = re.compile(f"(?![{_LATIN}])[A-Za-z]")
_ONLY_CYRILLIC = re.compile(f"(?![{_CYRILLIC}])[А-яЁёІіЎў]")
_LETTERS = re.compile(r"[^\W\d_]+")
_TRULY_LATIN = re.compile(r"XX+|CPT")  # Roman numerals, and the one Incoterms rule made of twins.
_CODE = re.compile(r"[@/\\]|\d|\w\.\w{2}")  # Addresses, accounts and part numbers.
_NUMBER_SIGN = re.compile(r"^(?:Ne|No|Nº|N°|Ме|Мо|№[еeоo])(?=\d|$)")
_NUMBER = re.compile(r"\d[\dOО.,]*")
# Latin has no small twins of "в", "н" and "т", so these words come back with capitals.
_SMALL_WORDS = frozenset({"B", "Ha", "He", "Ho", "Bo", "BO", "HO", "OT", "oT", "TO", "TOM", "Bce"})
_YEAR_SIGN = re.compile(r"(?<=\d{4})r(?=[.,]|$)")
_ABBREVIATIONS = {"yn.": "ул.", "r.": "г.", "n.": "п."}


def mended(words: list[str]) -> list[str]:
    """One line's words, corrected. A word of lookalike letters only takes its neighbours' alphabet."""
    scripts = [_script(word) for word in words]
    result = []
    for index, (before, word, after) in enumerate(zip(["", *words], words, [*words[1:], ""], strict=False)):
        near = [script for script in scripts[max(index - 3, 0) : index + 4] if script]
        around = sum(near) if 2 * abs(sum(near)) >= len(near) else 0
        if word == "Ne" or (around > 0 and (word[-1].isdigit() or after[:1].isdigit())):
            word = _NUMBER_SIGN.sub("№", word)
        if sum(near) > 0:
            word = _YEAR_SIGN.sub("г", _ABBREVIATIONS.get(word, word))
        if _NUMBER.fullmatch(word):
            word = re.sub("[OО]", "0", word)
        mend = _in_one_script(word, 0 if _CODE.search(word) else around)
        mid_sentence = before[-1:].islower() or before.endswith(",")
        result.append(mend.lower() if mend != word and word in _SMALL_WORDS and mid_sentence else mend)
    return result


def _script(word: str) -> int:
    """1 for Cyrillic, -1 for Latin, 0 when the letters could be either."""
    balance = len(_ONLY_CYRILLIC.findall(word)) - len(_ONLY_LATIN.findall(word))
    return (balance > 0) - (balance < 0)


def _in_one_script(word: str, around: int) -> str:
    def mend(letters: re.Match[str]) -> str:
        part = letters[0]
        script = _script(part) or (0 if _TRULY_LATIN.fullmatch(part) else around)
        if script < 0:
            latin = part.translate(_TO_LATIN)
            return latin if latin.isascii() else part
        cyrillic = part.translate(_TO_CYRILLIC)
        return part if script == 0 or re.search("[A-Za-z]", cyrillic) else cyrillic

    return _LETTERS.sub(mend, word)
