"""A part of a document as the message that a model gets: one JSON object, which its text cannot leave."""

import json
import re
from collections.abc import Mapping

from contract_assets.analysis.model.parts import Border, Part, Passage
from contract_assets.language.text import ParagraphKind

# A server reads <|im_end|> or [INST] as the end of a turn wherever it stands, inside a JSON string too.
_OPENS_A_CONTROL_TOKEN = re.compile(r"<|\[(?=/?[A-Za-z_]{2,30}\])")
_LONGEST_HINT = 150


def frame(part: Part, hints: Mapping[str, str]) -> str:
    """Paragraph ids count from 1 in each part."""
    lines = ",\n".join(_line(number, passage) for number, passage in enumerate(part, 1))
    known = ",".join(f'"{name}":{_string(value[:_LONGEST_HINT])}' for name, value in hints.items())
    return f'{{"hints":{{{known}}},\n"under":{_string(_headings_above(part))},\n"paragraphs":[\n{lines}\n]}}'


def _line(number: int, passage: Passage) -> str:
    key = "note" if passage.kind is ParagraphKind.NOTE else "text"
    return f'{{"id":{number},"{key}":{_string(passage.text)}}}'


def _headings_above(part: Part) -> str:
    """Those that a cut has left in an earlier part."""
    if not part:
        return ""
    first = part[0]
    earlier = [h for h in first.headings if first.border is Border.SENTENCES or h not in first.text]
    return " / ".join(earlier)[-_LONGEST_HINT:]


def _string(words: str) -> str:
    return _OPENS_A_CONTROL_TOKEN.sub(
        lambda found: f"\\u{ord(found[0]):04x}", json.dumps(words, ensure_ascii=False)
    )
