"""The store as a bucket on S3 or a compatible server."""

import base64
import hashlib
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any, NamedTuple

from botocore.exceptions import BotoCoreError, ClientError

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.store.port import UNREADABLE_OBJECT

PREFIX = "objects/"
_PROBE = "probe"
_VERSIONS_KEPT = "versions_kept"
# Errors about one object: it has another owner, is archived, needs a customer's key, or is lost.
_OF_ONE_OBJECT = ("AccessDenied", "InvalidObjectState", "InvalidRequest", "InternalError")

Entry = dict[str, Any]  # An object or a version of one, as a listing gives it.


class Page(NamedTuple):
    entries: list[Entry]
    folders: list[str]  # Only a listing with a `Delimiter` has any.
    following: str | None  # The next page's token.


def _code(error: ClientError) -> str:
    return str(error.response.get("Error", {}).get("Code", "an error"))


@contextmanager
def s3_failures() -> Iterator[None]:
    """Turn boto's errors into environment failures, so that an S3 fault costs a document no attempt."""
    try:
        yield
    except ClientError as error:
        if (code := _code(error)) == "NoSuchBucket":
            raise Failure.environment("store_unavailable", Message("store.no_bucket")) from error
        raise Failure.environment("store_unavailable", Message("store.refused", code=code)) from error
    except BotoCoreError as error:
        message = Message("store.unusable", error=type(error).__name__)
        raise Failure.environment("store_unavailable", message) from error


@dataclass(frozen=True)
class S3Store:
    client: Any  # boto3 builds its clients at run time, so they have no type.
    bucket: str
    encrypt: bool = False

    def put(self, sha256: str, content: IO[bytes]) -> None:
        self.put_object(PREFIX + sha256, content)

    def get(self, sha256: str) -> bytes | None:
        with s3_failures():
            answer = self.get_object(PREFIX + sha256)
            return None if answer is None else bytes(answer["Body"].read())

    def delete(self, sha256: str) -> None:
        self.delete_versions(PREFIX + sha256, lambda _: True)

    def hashes(self) -> Iterator[str]:
        names = (entry["Key"].removeprefix(PREFIX) for entry in self.entries(PREFIX))
        return (name for name in names if name != _PROBE)

    def check(self) -> str:
        self.put(_PROBE, io.BytesIO(b"probe"))
        try:
            self.delete(_PROBE)
        except Failure as failure:
            if failure.code != _VERSIONS_KEPT:  # A bucket that keeps every version still stores documents.
                raise
        return f"s3://{self.bucket}/{PREFIX}"

    def put_object(self, key: str, content: IO[bytes], **options: str) -> None:
        """Upload an object with a Content-MD5 header, since a bucket with Object Lock demands a checksum."""
        start, digest = content.tell(), hashlib.md5(usedforsecurity=False)
        while chunk := content.read(2**18):
            digest.update(chunk)
        content.seek(start)
        options["ContentMD5"] = base64.b64encode(digest.digest()).decode()
        if self.encrypt:
            options.setdefault("ServerSideEncryption", "AES256")
        with s3_failures():
            self.client.put_object(Bucket=self.bucket, Key=key, Body=content, **options)

    def get_object(self, key: str, **options: str) -> dict[str, Any] | None:
        """S3's response, or None if the object is gone. Raises `unreadable_object` if only this one fails."""
        with s3_failures():
            try:
                return dict(self.client.get_object(Bucket=self.bucket, Key=key, **options))
            except ClientError as error:
                if (code := _code(error)) in ("NoSuchKey", "NoSuchVersion"):
                    return None
                if code not in _OF_ONE_OBJECT and not code.lower().startswith("kms"):
                    raise
        if code == "InvalidObjectState":
            raise Failure.environment(UNREADABLE_OBJECT, Message("store.archived"))
        raise Failure.environment(UNREADABLE_OBJECT, Message("store.unreadable", code=code))

    def entries(self, prefix: str) -> Iterator[Entry]:
        """The whole listing under a prefix, page after page."""
        with s3_failures():
            pages = self.client.get_paginator("list_objects_v2").paginate(Bucket=self.bucket, Prefix=prefix)
            for page in pages:
                yield from page.get("Contents", [])

    def page(self, prefix: str, size: int, **place: str | None) -> Page:
        """One page of a listing, from `StartAfter` or `ContinuationToken`."""
        given = {name: value for name, value in place.items() if value}
        with s3_failures():
            answer = self.client.list_objects_v2(Bucket=self.bucket, Prefix=prefix, MaxKeys=size, **given)
        folders = [folder["Prefix"] for folder in answer.get("CommonPrefixes", [])]
        return Page(answer.get("Contents", []), folders, answer.get("NextContinuationToken"))

    def entry(self, key: str) -> Entry | None:
        return next((entry for entry in self.entries(key) if entry["Key"] == key), None)

    def versions(self, prefix: str) -> list[Entry]:
        """Every version under a prefix, and the delete markers, which have no `Size`.

        Where the server or our keys cannot list versions, these are the current objects.
        """
        listed = self._listed_versions(prefix)
        return [entry | {"IsLatest": True} for entry in self.entries(prefix)] if listed is None else listed

    def delete_versions(self, key: str, is_unwanted: Callable[[Entry], bool]) -> None:
        """Permanently delete the chosen versions of a key. A plain delete would only hide them."""
        if (listed := self._listed_versions(key)) is None:
            # Versions cannot be listed. Delete even a missing object: the reply shows if the bucket has any.
            if ((entry := self.entry(key)) is None or is_unwanted(entry)) and self._plain_delete(key):
                raise _versions_kept("AccessDenied")
            return
        versions = [version for version in listed if version["Key"] == key]
        current = next((v for v in versions if v["IsLatest"] and "Size" in v and is_unwanted(v)), None)
        # A plain delete is all that an unversioned bucket needs. In a versioned one, its marker keeps
        # an older version that stays from becoming the current one.
        if current and (
            current.get("VersionId") in (None, "null")
            or any("Size" in version and not is_unwanted(version) for version in versions)
        ):
            is_versioned = self._plain_delete(key) or len(versions) > 1
            versions = (
                [version for version in self.versions(key) if version["Key"] == key] if is_versioned else []
            )
        objects = [version for version in versions if "Size" in version]
        unwanted = sorted(filter(is_unwanted, objects), key=lambda version: version["IsLatest"])
        if len(unwanted) == len(objects):  # Delete markers go too, since they show the file's name.
            unwanted += [version for version in versions if "Size" not in version]
        with s3_failures():
            try:
                for version in unwanted:
                    self.client.delete_object(Bucket=self.bucket, Key=key, VersionId=version["VersionId"])
            except ClientError as error:
                raise _versions_kept(_code(error)) from error

    def _plain_delete(self, key: str) -> bool:
        """Send a plain delete, and tell whether it only put a delete marker over the object."""
        with s3_failures():
            return bool(self.client.delete_object(Bucket=self.bucket, Key=key).get("DeleteMarker"))

    def _listed_versions(self, prefix: str) -> list[Entry] | None:
        with s3_failures():
            paginator = self.client.get_paginator("list_object_versions")
            try:
                return [
                    version
                    for page in paginator.paginate(Bucket=self.bucket, Prefix=prefix)
                    for version in (*page.get("Versions", []), *page.get("DeleteMarkers", []))
                ]
            except ClientError as error:
                if _code(error) not in ("AccessDenied", "NotImplemented", "MethodNotAllowed"):
                    raise
        return None


def _versions_kept(code: str) -> Failure:
    return Failure.environment(_VERSIONS_KEPT, Message("store.versions_kept", code=code))
