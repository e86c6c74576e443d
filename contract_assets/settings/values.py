"""Validated types for the settings. An error's text follows the variable's name: "NAME: must be …"."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

from contract_assets.messages import Message


def _ungrouped(value: Any) -> Any:
    return "".join(value.split()) if isinstance(value, str) else value


def _split(value: Any) -> Any:
    return tuple(filter(None, map(str.strip, value.split(";")))) if isinstance(value, str) else value


def _absolute(path: Path) -> Path:
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise ValueError(Message("settings.no_such_user")) from None


def _home(path: Path) -> Path:
    if "?" in str(path):
        raise ValueError(Message("settings.question_mark"))
    if any(place.exists() and not place.is_dir() for place in (path, *path.parents)):
        raise ValueError(Message("settings.is_a_file"))
    return path


def _folder(path: Path) -> Path:
    if not path.is_dir():
        raise ValueError(Message("settings.no_folder"))
    return path


def _database_url(url: str) -> str:
    if not re.match(r"(postgres(ql)?(\+psycopg2)?://|sqlite:///.)", url):
        raise ValueError(Message("settings.database_url"))
    if re.search(
        r":[^/:\],]*[^\d/:\],][^/:\],]*$", re.split("[/?]", url.rpartition("@")[2].rpartition("://")[2])[0]
    ):
        raise ValueError(Message("settings.port"))
    return re.sub(r"^postgres(?=[:+])", "postgresql", url)


def _http_url(url: str) -> str:
    if not re.fullmatch(r"https?://(?:[a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(?::[0-9]{1,5})?(?:/\S*)?", url):
        raise ValueError(Message("settings.http_url"))
    return url


def _web_address(url: str) -> str:
    """Accept any http(s) address, including one with a user name, password or query."""
    try:
        address = urlsplit(url)
        is_whole = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or re.search(r"\s", url):
        raise ValueError(Message("settings.web_address"))
    return url


Amount = Annotated[Decimal, BeforeValidator(_ungrouped), Field(ge=0)]
Names = Annotated[tuple[str, ...], BeforeValidator(_split)]
HttpUrl = Annotated[str, AfterValidator(_http_url)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
FullPath = Annotated[Path, AfterValidator(_absolute)]
HomePath = Annotated[FullPath, AfterValidator(_home)]
ExistingFolder = Annotated[FullPath, AfterValidator(_folder)]
DatabaseUrl = Annotated[str, AfterValidator(_database_url)]
