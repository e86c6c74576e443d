"""Loads a built-in YAML file of rules, or the user's file of the same name, and explains its faults."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

Parsed = TypeVar("Parsed")


def read_yaml(content: bytes) -> Any:
    """Parses YAML with every scalar as a string, so that `1.10` does not become 1.1, nor `no` False."""
    return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def read_versioned(content: bytes, key: str) -> dict[str, Any]:
    """Parses a file that must have a `version`, and a list under `key`."""
    stated = read_yaml(content)
    if not (isinstance(stated, dict) and "version" in stated and isinstance(stated.get(key), list)):
        raise ValueError(Message("analysis.no_version_or_list", key=key))
    return stated


def cause_of(error: ValueError) -> Message:
    """A parser's error as a message. A schema error is given its place in the YAML: "types, item 1"."""
    if not isinstance(error, ValidationError):
        return Message.restore(error.args[0])
    fault = error.errors()[0]
    place = [
        Message("analysis.list_item", number=at + 1) if isinstance(at, int) else at for at in fault["loc"]
    ]
    if fault["type"] == "model_type":
        return Message("analysis.not_a_mapping", place=place)
    return Message("analysis.against_schema", place=place, detail=fault["msg"].replace("tuple", "list"))


def load(ours: Path, folder: Path | None, noun: str, parse: Callable[[bytes], Parsed]) -> Parsed:
    """Parses the file in `folder` that is named like `ours`, or else `ours`.

    `parse` raises `ValueError` with a `Message`. Any fault becomes the environment failure `bad_NOUN`.
    """
    path = folder / ours.name if folder and (folder / ours.name).exists() else ours
    try:
        return parse(path.read_bytes())
    except OSError as error:
        cause = Message("analysis.file_unreadable", detail=error.strerror or type(error).__name__)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = Message("analysis.not_yaml", line=line, detail=error.problem or "")
    except yaml.YAMLError:
        cause = Message("analysis.not_utf8")
    except ValueError as error:
        cause = cause_of(error)
    raise Failure.environment(f"bad_{noun}", Message(f"analysis.mend_{noun}", path=str(path), cause=cause))
