"""Reading a YAML file of ours that a user may replace with one of the same name."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from contract_assets.messages.failures import Failure

Parsed = TypeVar("Parsed")


def read_yaml(content: bytes) -> Any:
    """Every value stays a string: `version: 1.10` is not 1.1, nor `no` false."""
    return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def cause_of(error: ValueError) -> str:
    """What is wrong in a file, in the words of its YAML."""
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    place = ", ".join(f"item {part + 1}" if isinstance(part, int) else part for part in fault["loc"])
    if fault["type"] == "model_type":
        return f"{place}: it must be a mapping of keys to values"
    return f"{place}: {fault['msg'].replace('tuple', 'list')}"


def load(ours: Path, folder: Path | None, noun: str, parse: Callable[[bytes], Parsed]) -> Parsed:
    """`parse` raises a `ValueError` for what is wrong in a file."""
    path = folder / ours.name if folder and (folder / ours.name).exists() else ours
    try:
        return parse(path.read_bytes())
    except OSError as error:
        cause = error.strerror or "it cannot be read"
    except yaml.MarkedYAMLError as error:
        line = f" in line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cause = f"it is not valid YAML{line} ({error.problem})"
    except yaml.YAMLError:
        cause = "it is not text in UTF-8"
    except ValueError as error:
        cause = cause_of(error)
    raise Failure.environment(
        f"bad_{noun}", f"{path}: {cause}. Mend the file, or remove it to use the built-in {noun}."
    )
