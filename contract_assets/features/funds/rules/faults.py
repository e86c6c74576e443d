"""The faults that stop a register file from being imported, each with its place in the file."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass


class Fault(NamedTuple):
    """A problem and its remedy. `row` is the spreadsheet's row number, or None for the whole file."""

    row: int | None
    message: Message
    sheet: str | None = None  # Set only if the workbook has several sheets.

    def with_place(self) -> Message:
        place = [Message("funds.sheet", name=self.sheet)] if self.sheet else []
        place += [Message("funds.row", number=self.row)] if self.row else []
        return Message("funds.at", place=place, fault=self.message) if place else self.message


def listed(faults: Iterable[Fault]) -> Message:
    return Message.joined(map(Fault.with_place, faults), "\n")


class RegisterError(Failure):
    """A register that cannot be imported, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(FailureClass.PERMANENT, "bad_register", listed(self.faults))

    def __reduce__(self) -> tuple[Any, ...]:
        return RegisterError, (self.faults,)


def refusal(message: Message, row: int | None = None) -> RegisterError:
    return RegisterError([Fault(row, message)])
