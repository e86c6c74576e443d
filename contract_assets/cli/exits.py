"""Exit statuses, and the line with which an error ends a command."""

from contract_assets.messages.failures import Failure, FailureClass, classify

NOT_ALL_THROUGH = 1
WRONG_CALL = 2


class WrongCall(Exception):
    """The command was given something that it cannot use."""


def stated(error: Exception) -> tuple[str, int]:
    """An error that nobody foresaw is raised again, since its traceback is what a report needs."""
    if isinstance(error, Failure):
        return str(error), NOT_ALL_THROUGH
    if isinstance(error, OSError):
        failure = classify(error)
        is_known = failure.failure_class is FailureClass.ENVIRONMENT
        return str(
            failure
        ) if is_known else f"{error.filename or 'system'}: {error.strerror}.", NOT_ALL_THROUGH
    from contract_assets.ledger.decisions import ReviewRefused
    from contract_assets.ledger.documents import NotFound
    from contract_assets.settings import SettingError

    if isinstance(error, WrongCall | SettingError | NotFound):
        return str(error), WRONG_CALL
    if isinstance(error, ReviewRefused):
        return str(error), NOT_ALL_THROUGH
    raise error
