"""Corrects common OCR errors in folded Cyrillic text, without changing any character's offset."""

import re
from functools import cache

from contract_assets.language import vocabulary
from contract_assets.language.patterns import lazy

# Latin letters and digits that resemble Cyrillic ones. Capitals such as H appear in lower case here.
_LOOKALIKES = str.maketrans("aceopxykmthbirnu036", "асеорхукмтнвигпиозб")
_LIKE = "aceopxykmthbirnu"
_STRAY_LETTERS = lazy(
    rf"[{_LIKE}](?:"
    rf"(?<=[а-я].)[{_LIKE}]{{0,4}}(?![a-z])"  # договор with a Latin o
    rf"|(?<![a-z].)(?:[{_LIKE}]{{0,4}}(?=[а-я])"  # стоимость with a Latin c
    r"|(?:(?<=[ci])|(?<=o)(?:oo|ao)|(?<=a)o)(?= \"?[а-я])(?<![-/.@0-9].)"  # OOO «, and c or i as a word
    r"|(?<= c)(?= [\"0-9])|(?<=p)y6|(?<=[0-9] r)(?=\.)))"  # c 01.03, py6, 2026 r.
)
_STRAY_DIGITS = lazy(
    r"[036](?=[а-я]|00 \")(?:(?<=[а-я].)(?=[а-я])"  # ру6лей
    r"|(?<=[ \"][03])(?=[а-я]{5}|ао \")(?!руб|проц|мес|янв)"  # 3аказчик
    r"|(?<=\D 0)00(?= \"\w))"  # 000 «Ромашка»
)
# 2О26, 1 5ОО ООО, 1О: letters among figures.
_FIGURE = lazy(r"[0-9][0-9оoзl]*(?:[ ,.][0-9оo]{2,3}(?![\w]| \"\w))*(?![а-яa-z]{2})")
_DIGIT_BY_LETTER = lazy(r"[0-9](?![1-9.,])(?:[оoзl]|[а-я]{2}|(?<=[а-я].)[а-я]| [оo]{3}\b|00 \"\w)")
_DAY = lazy(
    r"(?<=[ \"])[оoзl][0-9оoз](?=(?: ?\")? (?:янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)|\.[0-9]{2}\.)"
)
_DIGITS = str.maketrans("оoзl", "0031")
# Runs of letters that no Russian word has.
_IMPOSSIBLE = ("ннн", "иии", "иия", "тъ ", "лън", "стъ", "щы")

# A word broken at a line's end: «рас- торгнуть».
_BREAK = lazy(r"-(?<=[а-я]-) ?[а-я]+")
_CLAUSE_WORDS = tuple(vocabulary.words("misreadings", "clause_words"))

# Groups of letters that OCR takes for one another.
_CONFUSED = ("инйпц", "шщ", "ьъы", "лп", "тг", "ес", "ос", "зэ", "вб", "лд")


def mend(folded: str) -> tuple[str, bool]:
    """The corrected text, and whether it showed signs of OCR errors."""
    mended = " " + folded  # The space lets the first word be mended like any other.
    suspects = _DIGIT_BY_LETTER.findall(mended)
    if any(suspect[1] in "оoзl " for suspect in suspects):
        mended = _FIGURE.sub(lambda figure: figure[0].translate(_DIGITS), mended)
    if any(suspect[0] in "036" for suspect in suspects):
        mended = _STRAY_DIGITS.sub(_as_cyrillic, mended)
    mended, strays = _STRAY_LETTERS.subn(_as_cyrillic, mended)
    if strays:  # Correcting the letters may have left a digit inside a Russian word.
        mended = _STRAY_DIGITS.sub(_as_cyrillic, mended)
    mended = _rejoined(mended)[1:]
    # Many people type the Belarusian і as a Latin i, which is not an OCR error.
    is_noisy = mended != folded and mended.replace("i", "и") != folded.replace("i", "и")
    if not (is_noisy or any(run in mended for run in _IMPOSSIBLE)):
        return mended, False
    mended = _DAY.sub(lambda day: day[0].translate(_DIGITS), mended)
    words = mended.split(" ")
    known = _misspellings()
    spelling = {word: _respell(word) for word in set(words) if word.lstrip('"(')[:5] in known}
    return " ".join(map(spelling.get, words, words)), True


def _rejoined(folded: str) -> str:
    """Rejoin key words that were hyphenated at a line's end. Padding with spaces keeps the offsets."""
    pieces, reached = [], 0
    for tail in _BREAK.finditer(folded):
        start = folded.rfind(" ", max(tail.start() - 12, reached), tail.start()) + 1
        word = folded[start : tail.start()] + tail[0].lstrip("- ") if start else ""
        if word.startswith(_CLAUSE_WORDS) and not folded.startswith(_CLAUSE_WORDS, start):
            pieces += [folded[reached:start], word.rjust(tail.end() - start)]
            reached = tail.end()
    return "".join(pieces) + folded[reached:]


def _as_cyrillic(stray: re.Match[str]) -> str:
    return stray[0].translate(_LOOKALIKES)


def _respell(word: str) -> str:
    """Correct a key word in which one letter was taken for a similar one: «расторгнугь», «обшая»."""
    skip = word[:1] in '"('
    for misspelt, right in _misspellings().get(word[skip : skip + 5], ()):
        if word.startswith(misspelt, skip):
            return word[:skip] + right + word[skip + len(right) :]
    return word


@cache
def _misspellings() -> dict[str, list[tuple[str, str]]]:
    """Each one-letter misreading of each key word with its correction, indexed by its first five letters."""
    table: dict[str, list[tuple[str, str]]] = {}
    for word in vocabulary.words("misreadings", "key_words"):
        for index, letter in enumerate(word):
            for other in {o for group in _CONFUSED if letter in group for o in group} - {letter}:
                misspelt = word[:index] + other + word[index + 1 :]
                table.setdefault(misspelt[:5], []).append((misspelt, word))
    return table
