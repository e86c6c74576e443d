"""Opening the S3 store that the settings name."""

from dagster_aws.s3 import S3Resource

from contract_assets.settings import Settings
from contract_assets.store.s3 import S3Store


def open_s3_store(settings: Settings, bucket: str) -> S3Store:
    client = S3Resource(endpoint_url=settings.s3_endpoint_url, max_attempts=2).get_client()
    return S3Store(client, bucket, encrypt=settings.s3_encryption)
