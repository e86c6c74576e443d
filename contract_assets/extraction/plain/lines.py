"""A text's lines, each with the space around it and its role."""

from dataclasses import dataclass
from enum import Enum, auto

_PAGE_GAP = 4  # This many empty lines stand for a page break in text that was taken from pages.


class Role(Enum):
    PROSE = auto()
    ROW = auto()
    RULE = auto()  # A line of dashes, or a table's frame.
    FURNITURE = auto()  # A page's number, header or footer.


@dataclass(slots=True)
class Line:
    text: str  # Stripped.
    indent: int = 0
    blanks_before: int = 0
    starts_page: bool = False
    role: Role = Role.PROSE
    ends_in_space: bool = False

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


def split(text: str) -> list[Line]:
    """Split a text into its non-empty lines, noting their indents, blank lines and page breaks."""
    lines = []
    for number, page in enumerate(text.replace("\r\r\n", "\n").rstrip("\x1a\0").split("\f")):
        blanks, starts_page = 0, number > 0
        for raw in page.splitlines():
            if stripped := raw.strip().strip("\ufeff\u200b"):
                indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs())
                starts_page = starts_page or blanks >= _PAGE_GAP
                lines.append(Line(stripped, indent, blanks, starts_page, ends_in_space=raw[-1] == " "))
                blanks, starts_page = 0, False
            else:
                blanks += 1
    return lines
