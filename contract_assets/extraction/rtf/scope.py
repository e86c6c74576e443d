"""The state that the RTF reader keeps for each open group."""

from collections.abc import Callable
from dataclasses import dataclass, field

from contract_assets.extraction.office.shapes import Shape
from contract_assets.extraction.rtf.story import Story
from contract_assets.extraction.rtf.writing import Properties


@dataclass
class Field:
    code: list[str] = field(default_factory=list)
    choice: str = ""
    has_result: bool = False
    start: int = 0  # Where its result begins among the pieces of its paragraph.


@dataclass(slots=True)
class Scope:
    properties: Properties
    story: Story
    pieces: list[str]  # Where its text goes: the story's paragraph, a stored number or a field's code.
    field: Field | None = None
    shape: Shape | None = None  # The floating shape that the group is in.
    on_close: Callable[["Scope"], None] | None = None

    @property
    def in_field_code(self) -> bool:
        return self.field is not None and self.pieces is self.field.code

    def note_result(self) -> None:
        """Record that the enclosing field has a result, because text was shown in this group."""
        if self.field and not self.in_field_code:
            self.field.has_result = True
