"""The three classes of failure, and the one place where an exception gets its class."""

import errno
import traceback
from enum import StrEnum
from typing import Any, Self

from contract_assets.messages import Message

# The model server took no request, or broke on one. As environment failures, both are an outage.
MODEL_NOT_SERVING = ("model_unreachable", "model_unavailable", "model_rate_limited")
MODEL_BROKE = ("model_server_error", "model_connection_lost", "model_timeout", "model_bad_response")
MODEL_OUTAGES = (*MODEL_NOT_SERVING, *MODEL_BROKE)


class FailureClass(StrEnum):
    PERMANENT = "permanent"  # The document itself is at fault: trying again changes nothing.
    TRANSIENT = "transient"  # Trying again may work, and spends an attempt.
    ENVIRONMENT = "environment"  # The set-up is at fault: the document waits and spends no attempt.


class Failure(Exception):
    """A stated failure: a stable code, and a message that names the cause and the remedy."""

    def __init__(
        self, failure_class: FailureClass, code: str, message: Message, retry_after: float | None = None
    ) -> None:
        super().__init__(f"{code}: {message}")
        self.failure_class = failure_class
        self.code = code
        self.message = message
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[Any, ...]:
        return Failure, (self.failure_class, self.code, self.message, self.retry_after)

    @property
    def is_model_outage(self) -> bool:
        return self.failure_class is FailureClass.ENVIRONMENT and self.code in MODEL_OUTAGES

    @classmethod
    def permanent(cls, code: str, message: Message) -> Self:
        return cls(FailureClass.PERMANENT, code, message)

    @classmethod
    def transient(cls, code: str, message: Message, retry_after: float | None = None) -> Self:
        return cls(FailureClass.TRANSIENT, code, message, retry_after)

    @classmethod
    def environment(cls, code: str, message: Message, retry_after: float | None = None) -> Self:
        return cls(FailureClass.ENVIRONMENT, code, message, retry_after)


def classify(error: BaseException) -> Failure:
    """The failure that an exception stands for. What nobody classified is transient."""
    if isinstance(error, Failure):
        return error
    if isinstance(error, MemoryError):
        return Failure.permanent("too_large", Message("messages.out_of_memory"))
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Failure.environment("disk_full", Message("messages.disk_full"))
    if isinstance(error, OSError) and error.errno in (errno.EACCES, errno.EROFS):
        return Failure.environment(
            "no_access", Message("messages.no_access", path=str(error.filename), cause=str(error.strerror))
        )
    # The exception's own words are left out: they may quote the document, and this reaches the logs.
    return Failure.transient("unexpected", Message("messages.unexpected", error=type(error).__name__))


def trace_of(error: BaseException) -> str:
    """Where an exception came from, with a worker's own trace, but without its words."""
    return "".join([*traceback.format_tb(error.__traceback__), *getattr(error, "__notes__", ())])
