"""The pages' words in English and Russian, from the catalogues in translations/, one file an area.

An entry is an English text with its Russian, or a dotted key with both. A list holds plural forms:

    "Signed by {name}": Подписал {name}
    status.done: {en: Done, ru: Готово}
    count.pages: {en: ["{n} page", "{n} pages"], ru: ["{n} страница", "{n} страницы", "{n} страниц"]}
"""

import re
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml
from babel.numbers import format_decimal
from starlette.requests import HTTPConnection

from contract_assets.language.months import month_names, written_date
from contract_assets.messages import in_language, plural_form
from contract_assets.prescreen import law_names
from contract_assets.web import feature_files

LANGUAGES = ("en", "ru")
COOKIE = "language"
_DATE_PATTERNS = {"en": "d\u00a0MMM\u00a0y", "ru": "dd.MM.y"}

Wording = str | list[str]


@cache
def catalogue() -> dict[str, dict[str, Wording]]:
    entries: dict[str, dict[str, Wording]] = {}
    for path in [
        *sorted(Path(__file__).with_name("translations").glob("*.yaml")),
        *feature_files.beside("translations.yaml")[1:],
        law_names.NAMES,
    ]:
        # The base loader keeps `No` and `Yes` as words.
        for key, entry in yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
            entries[key] = entry if isinstance(entry, dict) else {"en": key, "ru": entry}
    return entries


@dataclass(frozen=True)
class Translator:
    """The `_` of the templates. It translates texts and formats values, and returns unescaped text."""

    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        wording = catalogue().get(key, {}).get(self.language, key)
        if isinstance(wording, list):
            number = int(str(values["n"]))
            wording, values = plural_form(wording, number, self.language), values | {"n": self.number(number)}
        return wording.format(**values) if values else wording

    def label(self, group: str, value: object) -> str:
        """The display name of a state or a code. Without a translation, the code is shown as words."""
        key = f"{group}.{value}"
        return self(key) if key in catalogue() else str(value).replace("_", " ").capitalize()

    def message(self, text: str) -> str:
        """A `Message` in this language. Any other text is shown as it is."""
        return in_language(text, self.language)

    def number(self, value: int | float | Decimal, places: int = 0) -> str:
        return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), locale=self.language)

    def money(self, amount: Decimal | None, currency: str | None = None) -> str:
        if amount is None:
            return ""
        return f"{self.number(amount, 2 if amount != int(amount) else 0)}\u00a0{currency or ''}".strip()

    def day(self, value: date | None) -> str:
        if value is None:
            return ""
        if isinstance(value, datetime):
            value = value.astimezone()
        return written_date(value, self.language, _DATE_PATTERNS[self.language])

    def months(self) -> list[str]:
        return [name.capitalize() for name in month_names(self.language)]

    def moment(self, value: datetime | None) -> str:
        return f"{self.day(value)}, {value.astimezone():%H:%M}" if value else ""


def translator_for(request: HTTPConnection) -> Translator:
    """A translator for the language that the person chose, or else the browser's preferred one."""
    accepted = re.findall(r"(?:^|,)\s*([a-z]{2})", request.headers.get("accept-language", "").lower())
    wanted = [request.cookies.get(COOKIE), *("ru" if code == "be" else code for code in accepted)]
    return Translator(next((code for code in wanted if code in LANGUAGES and code), "en"))
