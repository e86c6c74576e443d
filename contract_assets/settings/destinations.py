"""Describes where the settings send documents, so that commands can say so before any work starts."""

import os
from urllib.parse import urlsplit

from contract_assets.settings import Settings


def destinations(settings: Settings) -> list[str]:
    elsewhere = []
    if settings.s3_bucket:
        endpoint = (
            settings.s3_endpoint_url
            or os.environ.get("AWS_ENDPOINT_URL_S3")
            or os.environ.get("AWS_ENDPOINT_URL")
        )
        server = _server(endpoint) if endpoint else "AWS"
        elsewhere.append(f"Files go to the bucket {settings.s3_bucket} at {server}.")
    if settings.on_postgres:
        elsewhere.append(f"Text and results go to the database at {_server(settings.ledger_url)}.")
    if settings.llm_base_url and (models := " and ".join(settings.models)):
        elsewhere.append(f"Text goes to {models} at {_server(settings.llm_base_url)}.")
    if settings.webhook_url:
        elsewhere.append(f"Due obligations go to the webhook at {_server(settings.webhook_url)}.")
    if not elsewhere:
        return [f"Documents stay on this machine, in {settings.home}."]
    return [f"The home is {settings.home}.", *elsewhere]


def _server(url: str) -> str:
    """A URL's scheme, host and port. Its other parts may hold a password or a token."""
    scheme, _, rest = url.partition("://")
    if scheme.startswith("http"):
        rest = urlsplit(url).netloc
    return f"{scheme}://{rest.rpartition('@')[2].partition('/')[0].partition('?')[0]}"
