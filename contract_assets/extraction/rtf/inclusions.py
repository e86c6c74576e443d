"""Reads the objects that RTF embeds in its text: pictures, shapes, OLE objects and form fields."""

import re
import struct

from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.shapes import CALLOUTS, IN_MARGIN, Column, Shape
from contract_assets.extraction.office.sizes import Crop, Size
from contract_assets.extraction.rtf.syntax import read_group
from contract_assets.extraction.rtf.vocabulary import UNSET

_SIZE = re.compile(r"\\pic(wgoal|hgoal|w|h|scalex|scaley|crop[ltrb])([0-9]{1,9})")
_BINARY = re.compile(r"\\bin([0-9]{1,10}) ?")
_HEAD = 4000  # A picture's properties come before its bytes.
_LAST_WORD = re.compile(r"[a-z]*-?[0-9]* ?")
_TWIPS_PER_CENTIMETRE = 567
_TWIPS_PER_PIXEL = 15
_PLACE = re.compile(r"\\shp(left|top|right|bottom|wr(?!k)|fblwtxt|b[xy][a-z]+)(-?[0-9]{1,9})?")
_SETTING = re.compile(r"\\sn (\w{1,40})\s?\}\s?\{\\sv ([^{}]{0,100})\}")
_BOXES = ("1", "2", "3", "202")  # The shape types of a rectangle, a rounded one, an oval and a text box.
_PICTURE_FRAME, _WORD_ART = "75", "136"
_SIDES = {"0": None, "1": "left", "3": "right"}
_LINES = ("20", "32")
_BESIDE_TEXT, _OVER_TEXT = 2, 3
_HIGHEST_PATCH = 1.5  # Centimetres.
_ONE = 65_536  # In a shape's fixed-point numbers.
_UNANSWERED = 25  # A form field with this result shows its default.


def picture(source: str, content: Content, frame: Shape | None) -> str:
    """What stands in the text for a picture. One that floats has the size of its frame."""
    size = {name: int(figures) for name, figures in _SIZE.findall(source, 0, _HEAD)}
    width = size.get("wgoal") or size.get("w", 0) * _TWIPS_PER_PIXEL
    height = size.get("hgoal") or size.get("h", 0) * _TWIPS_PER_PIXEL
    crop = Crop(*(size.get(f"crop{side}", 0) / ((width if side in "lr" else height) or 1) for side in "ltrb"))
    own = Size(
        width * (1 - crop.left - crop.right) * size.get("scalex", 100) / 100 / _TWIPS_PER_CENTIMETRE,
        height * (1 - crop.top - crop.bottom) * size.get("scaley", 100) / 100 / _TWIPS_PER_CENTIMETRE,
    )
    shown = frame.size if frame and frame.size.area else own
    return content.pictures.mark(Picture(shown, lambda: _picture_bytes(source), crop=crop))


def column_of(settings: dict[str, int]) -> Column:
    """The column of the section that is being read, or else the document's."""
    ways = (("pgwsxn", "paperw", 12_240), ("marglsxn", "margl", 1800), ("margrsxn", "margr", 1800))
    twips = (settings.get(own, settings.get(general, usual)) for own, general, usual in ways)
    return Column.between(*(length / _TWIPS_PER_CENTIMETRE for length in twips))


def shape(source: str, column: Column) -> tuple[Shape, bool]:
    """A floating shape's place, and whether it is behind the text, from the start of its group."""
    head = source.partition("\\shptxt")[0].partition("\\shprslt")[0]
    place = {name: int(figures or 0) for name, figures in _PLACE.findall(head.partition("\\sp")[0])}
    settings = dict(_SETTING.findall(head))
    left, top, right, bottom = (
        place.get(side, 0) / _TWIPS_PER_CENTIMETRE for side in ("left", "top", "right", "bottom")
    )
    is_behind = bool(place.get("fblwtxt")) or settings.get("fBehindDocument") == "1"
    is_filled = settings.get("fFilled") != "0" and whole_number(settings.get("fillOpacity"), _ONE) >= _ONE
    is_below = settings.get("posrelv", "2") == "2" and settings.get("posv", "0") == "0"
    is_box = settings.get("shapeType") in _BOXES
    is_solid = is_filled and is_box and not is_behind
    origin = settings.get("posrelh", "1" if "bxpage" in place else "2")
    side = _SIDES.get(settings.get("posh", "0"), "centre")
    beside = column.left_of(side or left, right - left, is_from_page=origin == "1")
    kind, is_in_front = settings.get("shapeType"), not is_behind and place.get("wr") == _OVER_TEXT
    found = Shape(
        size=Size(right - left, bottom - top),
        left=beside if origin in ("0", "1", "2", "3") else IN_MARGIN,
        column=column,
        top=top if is_below and not {"bypage", "bymargin"} & place.keys() else None,
        name=settings.get("wzName", ""),
        turn=whole_number(settings.get("rotation"), 0) / _ONE,
        is_opaque=is_solid and is_in_front,
        is_wrapped=is_solid and place.get("wr") == _BESIDE_TEXT and bottom - top < _HIGHEST_PATCH,
        is_line=kind in _LINES,
        is_callout=kind in CALLOUTS,
        is_faint=kind == _WORD_ART and is_behind,
        may_cover=is_in_front
        and (Size(right - left, bottom - top).is_word if kind == _PICTURE_FRAME else is_filled),
        is_empty=kind in _BOXES[:3] and "\\shptxt" not in source,
    )
    return found, is_behind


def framed(properties: dict[str, int], column: Column) -> Shape:
    """The place of a paragraph with a frame's properties."""
    twips = properties["posnegx"] or properties["posx"]
    left = None if twips == UNSET else twips / _TWIPS_PER_CENTIMETRE
    place = "right" if properties["posxr"] else "left" if properties["posxl"] else left
    width = properties["absw"] / _TWIPS_PER_CENTIMETRE
    return Shape(
        Size(width, 0), column.left_of(place, width, is_from_page=bool(properties["phpg"])), column=column
    )


def object_bytes(source: str) -> bytes:
    """An embedded object's file. Its class, topic and item come before it, each after its length."""
    from contract_assets.extraction.office.embedded import packaged_file

    data, at, fields = _picture_bytes(source), 8, []
    try:
        for _ in range(4):
            [size] = struct.unpack_from("<I", data, at)
            fields.append(data[at + 4 : at + 4 + size])
            at += 4 + size
    except struct.error:
        return b""
    if b"Chart" in fields[0]:
        return b""
    return packaged_file(fields[3]) if fields[0] == b"Package\0" else fields[3]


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
