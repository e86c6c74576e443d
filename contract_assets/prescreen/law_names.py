"""The names of governing laws in English and Russian."""

from functools import cache
from pathlib import Path

import yaml

from contract_assets.messages import Message

NAMES = Path(__file__).with_suffix(".yaml")


def law_name(law: str) -> Message:
    """A law that is not listed keeps the name that it was given."""
    return Message.bilingual(law, _names().get(f"law.{law}", {}).get("ru", law))


@cache
def _names() -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = yaml.load(NAMES.read_bytes(), yaml.CSafeLoader)
    return names
