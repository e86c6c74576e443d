"""Logs as one JSON object a line. Only named fields are written, so no text or key can slip in."""

import json
import logging
from datetime import UTC, datetime

_FIELDS = ("document_id", "correlation_id", "stage", "run_id", "error_code", "trace")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(
            {
                "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
                "level": record.levelname,
                "logger": record.name,
                "message": record.getMessage(),
                **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
            },
            ensure_ascii=False,
        )


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logger = logging.getLogger("contract_assets")
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(level)
