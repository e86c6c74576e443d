"""The clauses in `cases/`, each as a small contract with its right terms. The rankers are fitted on them too.

A file is a list of groups. A group names its `fields`, may change the contract's `language`, `title` or
`heading`, and maps each clause under `cases` to the values of those fields.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from tests.prescreen.builders import BELARUSIAN, ENGLISH, contract

_PARTS = {"ru": {}, "be": BELARUSIAN, "en": ENGLISH}


def written_cases() -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each case's clause, its whole contract, and the right value of each field as text or None."""
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        for group in yaml.load(path.read_bytes(), yaml.CBaseLoader):
            parts = _PARTS[group.get("language", "ru")] | {
                k: group[k] for k in ("title", "heading") if k in group
            }
            for clause, values in group["cases"].items():
                right = [None if value == "null" else value for value in values]
                yield clause, contract(clause, **parts), dict(zip(group["fields"], right, strict=True))
