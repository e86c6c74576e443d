"""The request field for optimistic locking: the document's revision that the client last read."""

from pydantic import Field

from contract_assets.language.frozen import Frozen


class Seen(Frozen):
    revision: int | None = Field(None, description="The one last read. A later one gives 409 `conflict`.")
