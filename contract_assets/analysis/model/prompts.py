"""Loads the prompts, from the bundled files or from the user's rules folder."""

import re
from pathlib import Path
from typing import NamedTuple

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

BUNDLED = Path(__file__).parents[1] / "data" / "prompts"
_SHARED = "document"  # The prompt that explains the message format. It is appended to every other.
_FRONT_MATTER = re.compile(
    r"\s*---\s*\nversion: *[\"']?(?P<version>[\w.-]{1,24})[\"']?\s*\n---\s*\n(?P<text>.*\S)", re.DOTALL
)


class Prompt(NamedTuple):
    version: str
    text: str


def load_prompt(name: str, folder: Path | None = None) -> Prompt:
    """The prompt for a kind of document or for "prescreen". A file in `folder`/prompts replaces ours."""
    own, shared = _read(name, folder), _read(_SHARED, folder)
    return Prompt(f"{name}-{own.version}+{shared.version}", f"{own.text}\n\n{shared.text}")


def _read(name: str, folder: Path | None) -> Prompt:
    theirs = folder / "prompts" / f"{name}.md" if folder else None
    path = theirs if theirs and theirs.exists() else BUNDLED / f"{name}.md"
    try:
        if found := _FRONT_MATTER.match(path.read_text(encoding="utf-8-sig")):
            return Prompt(found["version"], found["text"])
        cause = Message("analysis.model_prompt_no_version")
    except OSError as error:
        cause = Message.verbatim(error.strerror or type(error).__name__)
    except UnicodeDecodeError:
        cause = Message("analysis.model_prompt_not_utf8")
    raise Failure.environment("bad_prompt", Message("analysis.model_bad_prompt", path=str(path), cause=cause))
