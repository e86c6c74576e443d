"""The pages' English and Russian names for fields and their values, taken from the registry of fields."""

from collections.abc import Iterator

from contract_assets.prescreen import fields
from contract_assets.prescreen.value_kinds import Label
from contract_assets.web.language import Translator


def _entries() -> Iterator[tuple[str, Label]]:
    for field in fields.ALL:
        yield f"term.{field.name}", field.label
        yield f"sort.{field.parameter}", field.sort_label or field.label
        for value, label in field.kind.choices.items():
            yield f"{field.parameter}.{value}", label


_WORDS = {key: label._asdict() for key, label in _entries()}


class FieldTranslator(Translator):
    """A translator that knows the fields' names as well as the catalogues in translations/."""

    def __call__(self, key: str, /, **values: object) -> str:
        return str(_WORDS[key][self.language]) if key in _WORDS else super().__call__(key, **values)

    def label(self, group: str, value: object) -> str:
        key = f"{group}.{value}"
        return self(key) if key in _WORDS else super().label(group, value)
