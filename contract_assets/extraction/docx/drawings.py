"""The pictures, shapes and embedded objects in a run: where their bytes are, and what of them is shown."""

from functools import partial

from contract_assets.extraction.docx.names import VML, R, W
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.placing import size_of, turn_of
from contract_assets.extraction.office import outlines
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.sizes import UNCROPPED, Crop, Size, centimetres
from contract_assets.language.text import Block

DRAWINGS = (W + "drawing", W + "pict", W + "object")
_STEPS = {"moveTo": "M", "lnTo": "L", "cubicBezTo": "C", "quadBezTo": "Q", "close": "Z"}
_WIDEST_FORMULA = 8  # Centimetres.


def read_drawing(drawing: Element, part: Part, content: Content) -> str | list[Block]:
    """The blocks of an embedded document, or what stands in the paragraph's text for the pictures."""
    # What is inside a text box is met again when the box is read.
    own = [
        element
        for element in drawing.iter(
            "{*}OLEObject", W + "objectEmbed", "{*}chart", "{*}relIds", "{*}blip", VML + "imagedata"
        )
        if next(element.iterancestors(*DRAWINGS)) is drawing
    ]
    images = [element for element in own if element.tag.endswith(("}blip", "}imagedata"))]
    size = size_of(drawing)
    for source in (element for element in own if element not in images):
        name = part.target(source.get(R + "id"))
        is_icon = (source.get("DrawAspect") or source.get(W + "drawAspect", "")).lower() == "icon"
        if name is None or "Chart" in source.get("ProgID", "") or source.tag.endswith("}chart"):
            content.caveats.add(Caveat.OBJECTS)
        elif (blocks := content.embedded(partial(part.package.read, name), is_icon=is_icon)) is not None:
            return blocks
        if size.width < _WIDEST_FORMULA:  # A wider object is read from the picture that stands for it.
            return ""
    names = (part.target(image.get(R + "embed") or image.get(R + "id")) for image in images)
    return _outlines(drawing, size, content) + "".join(
        content.pictures.mark(
            Picture(
                size,
                partial(part.package.read, name) if name else bytes,
                crop=crop_of(image),
                turn=turn_of(drawing),
            )
        )
        for name, image in zip(names, images, strict=True)
    )


def crop_of(image: Element) -> Crop:
    if image.tag == VML + "imagedata":  # In shares, or with "f" in 65,536ths.
        stated = (image.get(f"crop{side}", "0") for side in Crop._fields)
        return Crop(
            *(whole_number(n[:-1], 0) / 65_536 if n.endswith("f") else centimetres(n + "cm") for n in stated)
        )
    cut = image.find("../{*}srcRect")
    return UNCROPPED if cut is None else Crop(*(whole_number(cut.get(side), 0) / 100_000 for side in "ltrb"))


def _outlines(drawing: Element, size: Size, content: Content) -> str:
    """What stands in the text for a drawing's free-form shapes."""
    old_forms = (shape.get("path", "") for shape in drawing.iter(VML + "shape") if shape.get("filled") != "f")
    count = len(drawing.findall(".//{*}moveTo")) + sum(path.count("x") for path in old_forms)  # x closes one.
    if count < outlines.FEWEST_OUTLINES:
        return ""
    forms = drawing.findall(".//{*}custGeom/{*}pathLst/{*}path")
    paths = [_path(form) for form in forms if form.find("../../../{*}noFill") is None]
    return outlines.mark(paths if drawing.find(".//{*}grpSp") is None else [], count, size, content)


def _path(form: Element) -> str:
    """A free form as an SVG path, in the coordinates of its group."""
    corner, extent = (form.find("../../../{*}xfrm/{*}" + name) for name in ("off", "ext"))
    if corner is None or extent is None:
        return "?"

    def placed(point: Element, axis: str, side: str) -> float:
        length = whole_number(extent.get("c" + axis), 0)
        scale = length / (whole_number(form.get(side), 0) or length or 1)
        return (whole_number(corner.get(axis), 0) + whole_number(point.get(axis), 0) * scale) / 1000

    return " ".join(
        _STEPS.get(step.tag.rpartition("}")[2], "?")
        + " ".join(f"{placed(point, 'x', 'w'):.2f},{placed(point, 'y', 'h'):.2f}" for point in step)
        for step in form
    )
