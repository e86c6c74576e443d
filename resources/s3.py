"""dagster-aws's `S3Resource` as the settings describe it, and the store behind its client."""

import os
import time
from datetime import datetime
from functools import lru_cache
from typing import Any, cast
from xml.etree import ElementTree

from botocore.utils import parse_timestamp
from dagster_aws.s3 import S3Resource

from contract_assets.settings import Settings
from contract_assets.store.s3 import S3Store

_CLIENT_SECONDS = 600  # Then keys that were changed in a file are read again.


class SharedS3Resource(S3Resource):
    """Keeps its client for the process. It is slow to make, and each tick asks for it three times."""

    def get_client(self) -> Any:
        keys = frozenset(item for item in os.environ.items() if item[0].startswith("AWS_"))
        return _client(tuple(self.model_dump().items()), keys, time.monotonic() // _CLIENT_SECONDS)


@lru_cache(maxsize=1)
def _client(fields: tuple[tuple[str, Any], ...], *_what_renews_it: object) -> Any:
    return S3Resource(**dict(fields)).get_client()


def s3_resource(settings: Settings, kind: type[S3Resource] = SharedS3Resource) -> S3Resource:
    """It holds no keys: boto3 finds them in the environment, a profile or the machine's role."""
    # botocore reads only AWS_DEFAULT_REGION, while AWS's other tools put AWS_REGION first.
    region = os.environ.get("AWS_REGION") or None
    return kind(endpoint_url=settings.s3_endpoint_url, region_name=region, max_attempts=2)


def open_s3_store(settings: Settings, bucket: str, client: Any = None) -> S3Store:
    client = client or s3_resource(settings, S3Resource).get_client()
    # botocore's default checksums break some compatible servers. S3Resource has no field for these options.
    for option in ("request_checksum_calculation", "response_checksum_validation"):
        if not os.environ.get(f"AWS_{option.upper()}"):
            setattr(client.meta.config, option, "when_required")
    client._endpoint._response_parser_factory.set_parser_defaults(timestamp_parser=_read_time)
    client.meta.events.register_first("before-parse.s3.ListObjectsV2", _read_objects, __name__)
    return S3Store(client, bucket, encrypt=settings.s3_encryption)


def _read_objects(
    response_dict: dict[str, Any], customized_response_dict: dict[str, Any], **_: object
) -> None:
    """Take a listing's objects out of its XML, several times quicker than botocore, which reads the rest."""
    try:
        listing = ElementTree.fromstring(response_dict["body"])
    except ElementTree.ParseError:  # botocore says what is wrong with it.
        return
    space = listing.tag[: listing.tag.find("}") + 1]
    item, key, etag, size, written = (
        space + it for it in ("Contents", "Key", "ETag", "Size", "LastModified")
    )
    if objects := listing.findall(item):
        customized_response_dict["Contents"] = [
            {
                "Key": one.findtext(key, ""),
                "ETag": one.findtext(etag, ""),
                "Size": int(one.findtext(size, "0")),
                "LastModified": _read_time(one.findtext(written, "")),
            }
            for one in objects
        ]
        listing[:] = [other for other in listing if other.tag != item]
        response_dict["body"] = ElementTree.tostring(listing)


def _read_time(value: str) -> datetime:
    """botocore's own reader of times takes three quarters of a listing's cost. Only headers need it."""
    try:
        return datetime.fromisoformat(value)
    except ValueError:
        return cast("datetime", parse_timestamp(value))
