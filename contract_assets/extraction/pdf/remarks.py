"""The warnings about what a PDF's pages hold besides their text: hidden or struck words, and comments."""

from collections import defaultdict
from collections.abc import Callable

from contract_assets.extraction.layout.pages import named
from contract_assets.extraction.pdf.text_layer import TextLayer
from contract_assets.messages import Message

_MOST_COMMENTS = 10  # The rest are counted.
_LONGEST_QUOTE = 200


def _struck(pages: Message) -> Message:
    return Message("extraction.pages_struck", pages=pages)


def _covered(pages: Message) -> Message:
    return Message("extraction.pages_covered", pages=pages)


def _invisible(pages: Message) -> Message:
    return Message("extraction.pages_invisible", pages=pages)


def _overprinted(pages: Message) -> Message:
    return Message("extraction.pages_overprinted", pages=pages)


def _crossed_out(pages: Message) -> Message:
    return Message("extraction.pages_crossed_out", pages=pages)


class Remarks:
    def __init__(self) -> None:
        self._pages: defaultdict[Callable[[Message], Message], list[int]] = defaultdict(list)
        self._comments: list[Message] = []
        self._others: list[Message] = []

    def add(self, layer: TextLayer, *, is_read: bool) -> None:
        """Note one page. `is_read` is false if OCR takes the place of its text layer."""
        number = layer.sheet.number
        for warn, is_so in (
            (_struck, is_read and bool(layer.sheet.deletions)),
            (_covered, layer.has_covered_text),
            (_invisible, layer.has_hidden_text and not layer.is_invisible),
            (_overprinted, is_read and layer.has_overlays),
            (_crossed_out, layer.is_crossed_out),
        ):
            if is_so:
                self._pages[warn].append(number)
        for comment in layer.comments:
            quote = (
                comment.text if len(comment.text) <= _LONGEST_QUOTE else comment.text[:_LONGEST_QUOTE] + "…"
            )
            self._comments.append(Message("extraction.pdf_comment", pages=named([number]), text=quote))
        self._others += layer.warnings

    def warnings(self) -> list[Message]:
        found = [warn(named(numbers)) for warn, numbers in self._pages.items()]
        found += self._comments[:_MOST_COMMENTS]
        if len(self._comments) > _MOST_COMMENTS:
            found.append(Message("extraction.pdf_more_comments", count=len(self._comments) - _MOST_COMMENTS))
        return found + self._others
