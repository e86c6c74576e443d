"""What the writer of tracked changes takes and returns. All words in an edit may reach the other side."""

from typing import NamedTuple, Self

from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message

BEFORE_ALL = -1


class TextEdit(Frozen):
    """A change to a document's text, by its offsets. A line break in `words` starts a paragraph."""

    start: int
    end: int | None  # None for new paragraphs, which follow the one that holds `start`.
    words: str
    comment: str | None = None  # For the other side.
    numbered: bool = False
    like: int | None = None
    is_note: bool = False

    @classmethod
    def replace(cls, start: int, end: int, words: str, comment: str | None = None) -> Self:
        return cls(start=start, end=end, words=words, comment=comment)

    @classmethod
    def delete(cls, start: int, end: int, comment: str | None = None) -> Self:
        """A paragraph that loses all its words goes too, with its number."""
        return cls(start=start, end=end, words="", comment=comment)

    @classmethod
    def insert(
        cls,
        after: int,
        words: str,
        comment: str | None = None,
        *,
        numbered: bool = False,
        like: int | None = None,
        is_note: bool = False,
    ) -> Self:
        """New paragraphs after the one at offset `after`, or `BEFORE_ALL`.

        With `numbered`, the first is a new clause: a sibling of the one at offset `like`, or else of the
        nearest above. Words that open with a number keep it. A note is a footnote, a header or a footer.
        """
        return cls(
            start=after, end=None, words=words, comment=comment, numbered=numbered, like=like, is_note=is_note
        )


class Unplaced(Frozen):
    """An edit that is not in the file as a tracked change. It stands there as a comment."""

    edit: int  # Its position in the list.
    theirs: str
    ours: str
    reason: Message


class Report(Frozen):
    """What to know of a redline before sending it."""

    is_their_file: bool  # If False, the file is a clean DOCX of the text.
    changes: int  # Edits that became tracked changes.
    unplaced: tuple[Unplaced, ...]
    cautions: tuple[Message, ...]  # The unplaced edits are among them.


class Redline(NamedTuple):
    content: bytes
    report: Report


class CannotPlace(Exception):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason
