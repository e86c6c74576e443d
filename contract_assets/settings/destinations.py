"""Describes where the settings send documents, so that commands can say so before any work starts."""

import os
from urllib.parse import urlsplit

from contract_assets.messages import Message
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
        elsewhere.append(Message("settings.to_bucket", bucket=settings.s3_bucket, server=server))
    if settings.on_postgres:
        elsewhere.append(Message("settings.to_database", server=_server(settings.ledger_url)))
    if settings.llm_base_url and (
        models := Message.joined(settings.models, Message.bilingual(" and ", " и "))
    ):
        elsewhere.append(Message("settings.to_model", models=models, server=_server(settings.llm_base_url)))
    if settings.webhook_url:
        elsewhere.append(Message("settings.to_webhook", server=_server(settings.webhook_url)))
    if not elsewhere:
        return [Message("settings.stay_here", home=str(settings.home))]
    return [Message("settings.home_is", home=str(settings.home)), *elsewhere]


def _server(url: str) -> str:
    """A URL's scheme, host and port. Its other parts may hold a password or a token."""
    scheme, _, rest = url.partition("://")
    if scheme.startswith("http"):
        rest = urlsplit(url).netloc
    return f"{scheme}://{rest.rpartition('@')[2].partition('/')[0].partition('?')[0]}"
