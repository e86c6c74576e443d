"""Transliterates Russian and Belarusian. Document ids depend on this table, so it must not change."""

import re
import unicodedata

_TO_LATIN = str.maketrans(
    dict(zip("абвгдеёзийклмнопрстуфыэіў", "abvgdeeziyklmnoprstufyeiu", strict=True))
    | {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
    | {"ь": "", "ъ": ""}
)


def to_latin(text: str) -> str:
    """Transliterate lower-case text. Other characters stay as they are."""
    return text.translate(_TO_LATIN)


def without_accents(text: str) -> str:
    """Lower-case text without diacritics: é becomes e, ё becomes е, and й becomes и."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def slug_of(name: str, length: int = 24) -> str:
    """A name as small Latin letters, digits and hyphens, for a document's id or a fund's slug."""
    latin = unicodedata.normalize("NFKD", to_latin(name.lower())).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", latin))[:length].strip("-")
