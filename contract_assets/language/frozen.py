"""The base class of the project's immutable values."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable pydantic model that refuses unknown fields. Its schema is built on first use."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
