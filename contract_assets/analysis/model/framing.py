"""Formats a part of a document as the JSON message for a model, escaped so that its text stays data."""

import json
import re
from collections.abc import Mapping

from contract_assets.analysis.model.parts import Border, Part
from contract_assets.language.text import ParagraphKind

# A server reads <|im_end|> or [INST] as the end of a turn wherever it stands, inside a JSON string too.
_OPENS_A_CONTROL_TOKEN = re.compile(r"<|\[(?=/?[A-Za-z_]{2,30}\])")
_LONGEST_HINT = 150


def frame(part: Part, hints: Mapping[str, str]) -> str:
    """The message for one part: the prescreen's hints, earlier headings, and paragraphs numbered from 1."""
    lines = ",\n".join(
        _json({"id": number, "note" if passage.kind is ParagraphKind.NOTE else "text": passage.text})
        for number, passage in enumerate(part, 1)
    )
    known = _json({name: value[:_LONGEST_HINT] for name, value in hints.items()})
    return f'{{"hints":{known},\n"under":{_json(_headings_above(part))},\n"paragraphs":[\n{lines}\n]}}'


def _headings_above(part: Part) -> str:
    """The headings that the part stands under, but which were sent with an earlier part."""
    if not part:
        return ""
    first = part[0]
    earlier = [h for h in first.headings if first.border is Border.SENTENCES or h not in first.text]
    return " / ".join(earlier)[-_LONGEST_HINT:]


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return _OPENS_A_CONTROL_TOKEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
