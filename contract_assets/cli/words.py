"""What the commands print, in the language of the locale. JSON and error codes never pass through here.

A text is written in English where it is used. Its Russian is in a `terminal.yaml`, here or in the feature:

    "Confirmed {id}.": Подтверждён {id}.
"""

import os
from functools import cache
from pathlib import Path
from typing import IO, TYPE_CHECKING

import yaml

from contract_assets.messages import in_language

if TYPE_CHECKING:
    from contract_assets.web.sheet_words import SheetWords

_PACKAGE = Path(__file__).parent.parent


def language() -> str:
    """`ru` under a Russian or Belarusian locale, and otherwise `en`. The variables rank as in gettext."""
    named = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    code = next(named, "").replace(":", "_").replace(".", "_").partition("_")[0]
    return "ru" if code in ("ru", "be") else "en"


@cache
def russian() -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = (_PACKAGE / "cli" / "terminal.yaml", *sorted(_PACKAGE.glob("features/*/terminal.yaml")))
    return {key: text for path in paths for key, text in yaml.load(path.read_bytes(), loader).items()}


def tr(english: str, /, **values: object) -> str:
    """Translate one of our own texts, and fill it in."""
    wording = english if language() == "en" else russian().get(english, english)
    if not values:
        return wording
    return wording.format_map({name: shown(it) if isinstance(it, str) else it for name, it in values.items()})


def shown(text: str) -> str:
    """A `Message` in the reader's language. Any other text stays as it is."""
    return in_language(text, language())


def label(group: str, code: object, english: str = "") -> str:
    """A state or a choice: in English its code, unless a name is given, and in Russian the pages' name."""
    if language() == "en":
        return english or str(code)
    from contract_assets.web.field_words import FieldTranslator

    name = FieldTranslator("ru")(key := f"{group}.{code}")
    return russian().get(key, tr(str(code))) if name == key else name


def say(*parts: object, sep: str = " ", file: IO[str] | None = None) -> None:
    """`print`, with each `Message` in the reader's language."""
    print(*(shown(part) if isinstance(part, str) else part for part in parts), sep=sep, file=file)


def sheet_words() -> "SheetWords":
    """Puts the spreadsheets that a command writes into the reader's language."""
    from contract_assets.settings import load_settings
    from contract_assets.web.sheet_words import SheetWords

    return SheetWords(load_settings(), language())
