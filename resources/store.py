"""The resource that says where the files are kept."""

from typing import ClassVar

from pydantic import Field

from contract_assets.resources.configured import SettingsResource


class StoreResource(SettingsResource):
    """The files, under their hashes: in the home, or in a bucket that `contracts_s3` reaches."""

    bucket: str | None = Field(None, description="Without one, the files are kept in the home.")
    inbox_prefix: str | None = Field(None, description="Where the sensor `s3_inbox` looks for new files.")
    encrypt: bool = Field(False, description="Ask S3 for server-side encryption.")

    SETTINGS: ClassVar = {
        "bucket": "s3_bucket",
        "inbox_prefix": "s3_inbox_prefix",
        "encrypt": "s3_encryption",
    }
