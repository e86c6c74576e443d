"""The revision of a document that a request says its sender was looking at."""

from pydantic import Field

from contract_assets.language.frozen import Frozen


class Seen(Frozen):
    revision: int | None = Field(None, description="The one last read. A later one gives 409 `conflict`.")
