"""The resource that says where the ledger is."""

from typing import ClassVar

from pydantic import Field

from contract_assets.resources.configured import SettingsResource


class LedgerResource(SettingsResource):
    """The SQL database that holds each document's state and results."""

    home: str = Field(description="The folder of the inbox and, by default, of the ledger and the files.")
    database_url: str | None = Field(None, description="A Postgres URL. Give it as an `EnvVar`.")

    SETTINGS: ClassVar = {"home": "home", "database_url": "database_url"}
