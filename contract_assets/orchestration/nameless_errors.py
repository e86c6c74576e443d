"""Keeps file names out of the errors in Dagster's history, where deleting a document could not erase them."""

import logging
from collections.abc import Callable
from typing import TypeVar

import dagster as dg

from contract_assets.messages.failures import classify, trace_of

log = logging.getLogger(__name__)
T = TypeVar("T")


def without_names(work: Callable[[], T]) -> T:
    """Do the work. If it fails, raise a `dg.Failure` that gives the cause without the exception's words."""
    try:
        return work()
    except Exception as error:
        failure = classify(error)
        cause = str(failure)
        if isinstance(error, OSError):
            cause = f"{failure.code}: {error.strerror}. Check the home's disk and permissions."
        if failure.code == "unexpected":
            log.error("inbox failed", extra={"error_code": failure.code, "trace": trace_of(error)})
    # Raised outside the handler, since Dagster stores an exception's context even after `from None`.
    raise dg.Failure(cause)
