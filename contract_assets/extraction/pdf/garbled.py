"""Detects a garbled text layer, whose characters differ from what the page shows."""

import re

_SAMPLE = 300  # Characters, at each of three places on the page.

_NO_LETTER = "\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff"
_GLYPH_NUMBER = "\u0180-\u0217\u021c-\u02af"  # Where Cyrillic glyphs land when taken for characters.
_BROKEN = re.compile(
    "|".join(
        [
            f"[{_NO_LETTER}{_GLYPH_NUMBER}].*[{_NO_LETTER}{_GLYPH_NUMBER}]",  # "Ⱦɨɝɨɜɨɪ"
            "[À-ÿ]{4}",  # Windows-1251 as Latin-1: "Äîãîâîð"
            "(?:[ÐÑ][^\x00-\x7f]){3}",  # UTF-8 as Latin-1: "Ð´Ð¾Ð³"
            "(?:[РС][^\x00-\x7fА-я]){2}",  # UTF-8 as Windows-1251: "РґРѕРі"
            r"^[?·]{3,14}\W?$",  # Letters that the font could not encode.
        ]
    )
)
# Whatever `_BROKEN` finds holds one of these, and most pages have none.
_SUSPECT = re.compile(f"[{_NO_LETTER}{_GLYPH_NUMBER}À-ÿ?·]|[РС][^\x00-\x7fА-я]")
_MISSHAPEN = re.compile(
    "|".join(
        [
            "[a-zа-я][A-ZА-Я].*[A-ZА-Я]|^[a-zа-я]+[A-ZА-Я]",  # Russian recognised as English: "nocTaBKH"
            "[A-Za-z][А-я]|[А-я][A-Za-z]",
            r"[^\W\d_][#$%^*+<=>\\{}|~`\[\]][^\W\d_]|^[#$%^+<=>\\{}|~`][^\W\d_]{2}",  # "$JUHHPHQW"
        ]
    )
)
_CODE = re.compile(r"@|://|www\.|__|\.\.|\d.*\d|^\W*\d|\d\W*$")
_PUNCTUATION = "\"'“”‘’«»„()[].,;:!?*_-–—"
_COMMON_WORDS = frozenset(
    {"the", "of", "and", "to", "in", "or", "for", "by", "with", "shall", "be", "any", "this", "that", "is"}
    | {"на", "по", "не", "от", "за", "или", "для", "при", "что", "из", "до", "его", "если", "ад", "па"}
)
# These make up well over half of any real text, and about a third of one whose letters are shuffled.
_COMMON_LETTER = re.compile("[etaoinsrоеаинтсрыі]")
_LETTER = re.compile("[a-zа-яіў]")


def is_garbled(text: str) -> bool:
    if len(text) > 3 * _SAMPLE:
        middle = len(text) // 2
        text = " ".join((text[:_SAMPLE], text[middle : middle + _SAMPLE], text[-_SAMPLE:]))
    tokens = text.split()
    suspects = filter(_SUSPECT.search, tokens) if _SUSPECT.search(text) else ()
    if sum(len(token) for token in suspects if _BROKEN.search(token)) > max(0.1 * len(text), 5):
        return True
    if len(_COMMON_WORDS.intersection(tokens)) >= min(4, 1 + len(tokens) // 12):
        return False
    words = [
        word for token in tokens if len(word := token.strip(_PUNCTUATION)) > 3 and not _CODE.search(word)
    ]
    if len(words) >= 6 and sum(_MISSHAPEN.search(word) is not None for word in words) > 0.35 * len(words):
        return True
    distinct = "".join(set(words)).lower()
    letters = len(_LETTER.findall(distinct))
    return letters >= 60 and len(_COMMON_LETTER.findall(distinct)) < 0.4 * letters
