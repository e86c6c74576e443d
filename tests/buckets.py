"""A home's bucket on a real server, with the ways in which a test fills and inspects it."""

import math
import os
from contextlib import contextmanager, nullcontext

from botocore.exceptions import ClientError

from contract_assets.pipeline.s3_inbox import read_s3_inbox, unpack_s3_archives
from tests.servers import GivenS3


def servers(*ours):
    """The parameters of a bucket's fixture. A server in TEST_S3_ENDPOINT_URL takes the place of ours."""
    return ["given"] if os.environ.get("TEST_S3_ENDPOINT_URL") else list(ours)


@contextmanager
def bucket_on(request, home):
    is_given = request.param == "given"
    with GivenS3() if is_given else nullcontext(request.getfixturevalue(request.param)) as server:
        yield Bucket(home, server)


class Bucket:
    def __init__(self, home, server):
        settings = server.new_bucket()
        home.set(**settings)
        self.home, self.client, self.name = home, server.client(), settings["CONTRACTS_S3_BUCKET"]

    def put(self, key, data):
        self.client.put_object(Bucket=self.name, Key=key, Body=data)

    def get(self, key, **options):
        return self.client.get_object(Bucket=self.name, Key=key, **options)["Body"].read()

    def keep_versions(self, status="Enabled"):
        self.client.put_bucket_versioning(Bucket=self.name, VersioningConfiguration={"Status": status})

    def everything(self):
        """The key and the bytes of every version. A delete marker has no bytes."""
        listing = self.client.list_object_versions(Bucket=self.name)
        versions = [
            (v["Key"], self.get(v["Key"], VersionId=v["VersionId"])) for v in listing.get("Versions", [])
        ]
        return versions + [(marker["Key"], b"") for marker in listing.get("DeleteMarkers", [])]

    def tick(self):
        return [receipt.filename for receipt in read_s3_inbox(self.home.services, math.inf)]

    def unpack(self):
        return [receipt.filename for some in unpack_s3_archives(self.home.services) for receipt in some]

    @contextmanager
    def failing(self, operation, code, key=None):
        """The home's client gets this error for that key, or for all."""

        def fail(params, **_):
            if key in (None, params.get("Key")):
                raise ClientError({"Error": {"Code": code}}, operation)

        events, event = self.home.services.store.client.meta.events, f"provide-client-params.s3.{operation}"
        events.register(event, fail)
        try:
            yield
        finally:
            events.unregister(event, fail)
