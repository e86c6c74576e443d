"""Reads the objects that RTF embeds in its text: pictures, WordArt and form fields."""

import re

from contract_assets.extraction.office.content import Content
from contract_assets.extraction.rtf.syntax import read_group

_SIZE = re.compile(r"\\pic(wgoal|hgoal|w|h|scalex|scaley)([0-9]{1,9})")
_BINARY = re.compile(r"\\bin([0-9]{1,10}) ?")
_HEAD = 4000  # A picture's properties come before its bytes.
_LAST_WORD = re.compile(r"[a-z]*-?[0-9]* ?")
_TWIPS_PER_CENTIMETRE = 567
_TWIPS_PER_PIXEL = 15
_UNANSWERED = 25  # A form field with this result shows its default.


def note_picture(source: str, content: Content) -> None:
    size = {name: int(figures) for name, figures in _SIZE.findall(source, 0, _HEAD)}
    width = (size.get("wgoal") or size.get("w", 0) * _TWIPS_PER_PIXEL) * size.get("scalex", 100) / 100
    height = (size.get("hgoal") or size.get("h", 0) * _TWIPS_PER_PIXEL) * size.get("scaley", 100) / 100
    content.picture(width * height / _TWIPS_PER_CENTIMETRE**2, lambda: _picture_bytes(source))


def _picture_bytes(source: str) -> bytes:
    if binary := _BINARY.search(source, 0, _HEAD):
        return source[binary.end() : binary.end() + int(binary[1])].encode("latin-1")
    start = max(source.rfind("}"), source.rfind("\\")) + 1
    if source[start - 1 : start] == "\\" and (word := _LAST_WORD.match(source, start)):
        start = word.end()
    try:
        return bytes.fromhex(re.sub(r"\s+", "", source[start:]))
    except ValueError:
        return b""


def word_art(source: str, codec: str) -> str:
    """The words of a watermark, if this property of a shape holds them."""
    if "gtextUNICODE" not in source[:100]:
        return ""
    return "".join(f" {value.decoded(codec)} " for value in read_group(source, "sp").find("sv"))


def form_choice(source: str, codec: str) -> str:
    """The state of a form's tick box, or the chosen entry of its drop-down list."""
    form = read_group(source, "formfield")
    words = {word: number for group in (form, *form.children) for word, number in group.words.items()}
    chosen = words.get("ffres", _UNANSWERED)
    chosen = words.get("ffdefres", 0) if chosen == _UNANSWERED else chosen
    if words.get("fftype") == 1:
        return "☒" if chosen else "☐"
    return dict(enumerate(entry.decoded(codec) for entry in form.find("ffl"))).get(chosen, "")
