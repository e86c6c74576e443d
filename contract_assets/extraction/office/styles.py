"""The style names that make a paragraph a heading in every word processor."""

import re

BODY_TEXT = 9  # The outline level of ordinary text. Headings have 0 to 8.
DEEPEST_INHERITANCE = 20  # This also stops at styles that inherit from each other in a cycle.

_HEADING_NAME = re.compile(r"(?:heading|заголовок)(?: |_20_)?([1-9])|title", re.I)


def outline_level_by_name(style_name: str) -> int | None:
    named = _HEADING_NAME.fullmatch(style_name)
    return int(named[1] or 1) - 1 if named else None
