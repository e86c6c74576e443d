"""What is wrong with a register file, by row."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from contract_assets.messages.failures import Failure, FailureClass


class Fault(NamedTuple):
    """A cause with its remedy. `row` counts as a spreadsheet does, and is None for the whole file."""

    row: int | None
    message: str
    sheet: str | None = None  # Given when several sheets hold a register.

    def __str__(self) -> str:
        place = [f"sheet {self.sheet!r}"] if self.sheet else []
        place += [f"row {self.row}"] if self.row else []
        return f"{', '.join(place)}: {self.message}" if place else self.message


class RegisterError(Failure):
    """A register that cannot be imported, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(FailureClass.PERMANENT, "bad_register", "\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[Any, ...]:
        return RegisterError, (self.faults,)


def refusal(message: str) -> RegisterError:
    return RegisterError([Fault(None, message)])
