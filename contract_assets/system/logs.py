"""Writes logs as one JSON object a line. Only listed fields are kept, so no document text or key leaks."""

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
