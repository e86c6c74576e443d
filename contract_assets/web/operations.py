"""The routes that a monitoring system polls."""

from fastapi import APIRouter, Response
from prometheus_client import generate_latest
from sqlalchemy import text

from contract_assets.web.dependencies import AppServices
from contract_assets.web.metrics import LedgerMetrics

router = APIRouter(tags=["operations"])


@router.get("/healthz")
def health(services: AppServices) -> dict[str, str]:
    """Answers 200 if the ledger can be reached, and 503 if not."""
    with services.ledger.reading() as db:
        db.execute(text("SELECT 1"))
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
def metrics(services: AppServices) -> Response:
    """The metrics, in Prometheus's text format."""
    return Response(generate_latest(LedgerMetrics(services.ledger)), media_type="text/plain; version=0.0.4")
