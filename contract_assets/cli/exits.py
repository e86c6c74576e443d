"""Exit statuses, and the error line that a failed command prints."""

from typing import Protocol

from contract_assets.cli.words import shown
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass, classify

FAILED = 1
WRONG_CALL = 2


class WrongCall(Exception):
    """The command line is wrong. The command exits with status 2."""


class Coded(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def message(self) -> Message: ...


def coded(error: Coded) -> str:
    """An error's code, which is the same in every language, and its message."""
    return f"{error.code}: {shown(error.message)}"


def stated(error: Exception) -> tuple[str, int]:
    """An error's message and exit status. An unexpected error is raised again, to show its traceback."""
    if isinstance(error, Failure):
        return coded(error), FAILED
    if isinstance(error, OSError):
        failure = classify(error)
        is_known = failure.failure_class is FailureClass.ENVIRONMENT
        return coded(failure) if is_known else f"{error.filename or 'system'}: {error.strerror}.", FAILED
    from contract_assets.ledger.decisions import ReviewRefused
    from contract_assets.ledger.documents import NotFound
    from contract_assets.settings import SettingError

    if isinstance(error, WrongCall | SettingError | NotFound):
        return shown(error.args[0]), WRONG_CALL
    if isinstance(error, ReviewRefused):
        return coded(error), FAILED
    raise error
