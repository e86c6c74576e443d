"""Writes an equation on one line, so that a penalty of 1/300 is not read as 1300."""

from contract_assets.extraction.office.package import Element

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_LAYOUTS = {
    "f": "{num}/{den}",
    "sSup": "{e}^{sup}",
    "sSub": "{e}_{sub}",
    "sSubSup": "{e}_{sub}^{sup}",
    "rad": "{deg}√{e}",
}
_OPERANDS = ("e", "num", "den", "sub", "sup", "deg")


def linear(element: Element) -> str:
    if element.tag.endswith("}t"):
        return element.text or ""
    name = element.tag.removeprefix(MATH)
    if name in _LAYOUTS or name == "nary":
        operands = dict.fromkeys(_OPERANDS, "")
        operands |= {part.tag.removeprefix(MATH): _bracketed(linear(part)) for part in element}
        if name == "nary":
            bounds = "".join(
                sign + operands[key] for sign, key in (("_", "sub"), ("^", "sup")) if operands[key]
            )
            return f"{_sign(element, 'chr', '∫')}{bounds} {operands['e']}"
        return _LAYOUTS[name].format_map(operands)
    if name == "d":
        inside = _sign(element, "sepChr", "|").join(map(linear, element.iterchildren(MATH + "e")))
        return _sign(element, "begChr", "(") + inside + _sign(element, "endChr", ")")
    return (" " if name in ("m", "mr", "eqArr") else "").join(map(linear, element))


def _sign(element: Element, name: str, default: str) -> str:
    stated = element.find(f"*/{MATH}{name}")
    return default if stated is None else stated.get(MATH + "val", default)


def _bracketed(text: str) -> str:
    return text if not text or text.isalnum() else f"({text})"
