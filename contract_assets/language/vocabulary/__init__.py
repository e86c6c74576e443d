"""Word lists as data: `LANGUAGE/TOPIC.yaml` holds one topic's lists for one language.

Each file is a mapping from a list's name to its words. Every value is read as text, so `no` and `12` stay
as they are written.
"""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = ("ru", "be", "en")
FOLDER = Path(__file__).parent


@cache
def topic(name: str) -> dict[str, dict[str, Any]]:
    """A topic's lists by language. A language that has no file for it has no lists."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = {language: FOLDER / language / f"{name}.yaml" for language in LANGUAGES}
    return {
        code: _plain(yaml.compose(path.read_bytes(), loader)) if path.exists() else {}
        for code, path in paths.items()
    }


def _plain(node: yaml.Node | None) -> Any:
    """A parsed file as dicts, lists and strings. It takes half the time of `yaml.load`, on every start."""
    if node is None:  # The file holds only comments.
        return {}
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return [item.value for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def words(name: str, key: str, *languages: str) -> list[str]:
    """A topic's list of words, in the given languages or else in all."""
    return [word for code in languages or LANGUAGES for word in topic(name)[code].get(key, ())]


def meanings(name: str, key: str, *languages: str) -> dict[str, str]:
    """Each word's meaning, from a list that is written as `meaning: [word, word]`."""
    return {
        word: meaning
        for code in languages or LANGUAGES
        for meaning, spellings in topic(name)[code].get(key, {}).items()
        for word in spellings
    }
