"""The store as a bucket on S3 or a server that speaks its protocol."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

from botocore.exceptions import BotoCoreError, ClientError

from contract_assets.failures import Failure

PREFIX = "objects/"
_PROBE = "probe"


@contextmanager
def s3_failures() -> Iterator[None]:
    """No fault of the bucket is a document's own, so none may spend its attempts."""
    try:
        yield
    except ClientError as error:
        code = error.response.get("Error", {}).get("Code", "an error")
        remedy = (
            "Check CONTRACTS_S3_BUCKET, or create the bucket with `contracts init`."
            if code == "NoSuchBucket"
            else "Check the server, CONTRACTS_S3_BUCKET, S3_SERVER_SIDE_ENCRYPTION and the AWS keys."
        )
        raise Failure.environment("store_unavailable", f"S3 answered {code}. {remedy}") from error
    except BotoCoreError as error:
        raise Failure.environment(
            "store_unavailable",
            f"S3 cannot be used ({type(error).__name__}). Check the server, CONTRACTS_S3_ENDPOINT_URL "
            "and the AWS keys.",
        ) from error


@dataclass(frozen=True)
class S3Store:
    client: Any  # boto3 builds its clients at run time, so they have no type.
    bucket: str
    encrypt: bool = False

    def put(self, sha256: str, content: IO[bytes]) -> None:
        options = {"ServerSideEncryption": "AES256"} if self.encrypt else {}
        with s3_failures():
            self.client.put_object(Bucket=self.bucket, Key=PREFIX + sha256, Body=content, **options)

    def get(self, sha256: str) -> bytes | None:
        with s3_failures():
            try:
                return bytes(self.client.get_object(Bucket=self.bucket, Key=PREFIX + sha256)["Body"].read())
            except self.client.exceptions.NoSuchKey:
                return None

    def delete(self, sha256: str) -> None:
        with s3_failures():
            self.client.delete_object(Bucket=self.bucket, Key=PREFIX + sha256)

    def hashes(self) -> Iterator[str]:
        names = (entry["Key"].removeprefix(PREFIX) for entry in self.entries(PREFIX))
        return (name for name in names if name != _PROBE)

    def entries(self, prefix: str) -> Iterator[dict[str, Any]]:
        """The whole listing under a prefix, page after page."""
        with s3_failures():
            pages = self.client.get_paginator("list_objects_v2").paginate(Bucket=self.bucket, Prefix=prefix)
            for page in pages:
                yield from page.get("Contents", [])

    def check(self) -> str:
        self.put(_PROBE, io.BytesIO(b"probe"))
        self.delete(_PROBE)
        return f"s3://{self.bucket}/{PREFIX}"
