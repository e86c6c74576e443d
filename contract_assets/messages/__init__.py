"""What the product tells people, as codes with parameters that become English or Russian when shown.

A code is `AREA.NAME`. Its wordings stand under `NAME` in the `messages.yaml` of the package or feature
called `AREA`:

    too_large:
      en: The file is larger than {limit} MB.
      ru: Файл больше {limit} МБ.

A wording may be a list of plural forms, chosen by the parameter `n`: two in English, three in Russian.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic_core import CoreSchema, core_schema

_PACKAGE = Path(__file__).parent.parent
_JOINED = "joined"  # The code of several messages in a row. It needs no wording.
_BILINGUAL = "bilingual"  # The code of a name whose two wordings are its parameters.
_PLURAL_FORMS = {"en": ("one", "other"), "ru": ("one", "few", "many")}  # CLDR's names, in a list's order.

Parameter = str | int | float | Sequence[str]


class Message(str):
    """As a string it is the English, which the command line and the JSON records show.

    A parameter is a text, a number, another message, or a list of texts or messages, shown with commas.
    Formatting a message into a longer string drops its code: pass it as a parameter, or use `joined`.
    """

    code: str | None
    parameters: dict[str, Any]

    def __new__(cls, code: str, /, **parameters: Parameter) -> Self:
        return cls._of(_worded(code, parameters, "en"), code, parameters)

    @classmethod
    def verbatim(cls, text: str) -> Self:
        """Words that have no code, such as a model's, or a message that an earlier release stored."""
        return cls._of(text, None, {})

    @classmethod
    def joined(cls, messages: Iterable[str], separator: str = " ") -> Self:
        return cls(_JOINED, parts=list(messages), separator=separator)

    @classmethod
    def bilingual(cls, en: str, ru: str) -> Self:
        """A name that is defined outside the catalogues, such as a field's."""
        return cls(_BILINGUAL, en=en, ru=ru)

    @classmethod
    def day(cls, day: date) -> Self:
        """A date as a parameter: 2026-03-31 in English and 31.03.2026 in Russian."""
        return cls.bilingual(day.isoformat(), f"{day:%d.%m.%Y}")

    @classmethod
    def _of(cls, english: str, code: str | None, parameters: dict[str, Any]) -> Self:
        message = str.__new__(cls, english)
        message.code, message.parameters = code, parameters
        return message

    def stored(self) -> str | dict[str, Any]:
        """As JSON. The English is kept too, so the message still shows if a later release drops its code."""
        if self.code is None:
            return str(self)
        parameters = {name: _stored(value) for name, value in self.parameters.items()}
        return {"text": str(self), "code": self.code, "parameters": parameters}

    @classmethod
    def restore(cls, stored: Any) -> "Message":
        if isinstance(stored, dict) and stored.keys() == {"text", "code", "parameters"}:
            parameters = {name: _restored(value) for name, value in stored["parameters"].items()}
            return cls._of(stored["text"], stored["code"], parameters)
        if not isinstance(stored, str):
            raise ValueError("a message must be text")
        return stored if isinstance(stored, Message) else cls.verbatim(stored)

    def __reduce__(self) -> tuple[Any, ...]:
        return Message.restore, (self.stored(),)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """A model dumps it as English. With `round_trip=True`, as for the ledger, it keeps its code."""
        dump = core_schema.plain_serializer_function_ser_schema(
            lambda value, info: cls.restore(value).stored() if info.round_trip else str(value), info_arg=True
        )
        return core_schema.no_info_plain_validator_function(cls.restore, serialization=dump)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "string"}


def in_language(text: str, language: str) -> str:
    """A message in `en` or `ru`. Any other text is returned as it is."""
    if language == "en" or not isinstance(text, Message) or text.code is None:
        return str(text)
    try:
        return _worded(text.code, text.parameters, language)
    except KeyError:  # It was stored with a code or parameters that have changed since.
        return str(text)


def plural_form(forms: list[str], number: int, language: str) -> str:
    """The form that goes with a number."""
    from babel import Locale  # Slow to load, and few messages need it.

    return forms[_PLURAL_FORMS[language].index(Locale(language).plural_form(number))]


@cache
def catalogue(area: str) -> dict[str, dict[str, str | list[str]]]:
    paths = (_PACKAGE / area / "messages.yaml", _PACKAGE / "features" / area / "messages.yaml")
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return next((yaml.load(path.read_bytes(), loader) for path in paths if path.exists()), {})


def _worded(code: str, parameters: dict[str, Any], language: str) -> str:
    def shown(value: Parameter, separator: str = ", ") -> object:
        if isinstance(value, str):
            return in_language(value, language)
        return (
            separator.join(in_language(p, language) for p in value) if isinstance(value, Sequence) else value
        )

    if code == _JOINED:
        return str(shown(parameters["parts"], in_language(parameters["separator"], language)))
    if code == _BILINGUAL:
        return str(parameters[language])
    area, _, name = code.partition(".")
    wording = catalogue(area)[name][language]
    if isinstance(wording, list):
        wording = plural_form(wording, parameters["n"], language)
    return wording.format_map({key: shown(value) for key, value in parameters.items()})


def _stored(value: Parameter) -> Any:
    if isinstance(value, str):
        return value.stored() if isinstance(value, Message) else str(value)
    return [_stored(part) for part in value] if isinstance(value, Sequence) else value


def _restored(value: Any) -> Any:
    if isinstance(value, list):
        return [_restored(part) for part in value]
    return Message.restore(value) if isinstance(value, dict) else value
