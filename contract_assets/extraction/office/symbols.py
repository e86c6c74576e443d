"""The Unicode characters behind symbol fonts, bullets and raised figures."""

import re

BULLET = "•"
BOXES = "☐☑☒"
# Word stores a symbol font's character 0x41 either as "A" or as U+F041.
PRIVATE = re.compile("[\uf020-\uf0ff]")

_SYMBOL = {
    **{code: chr(code) for code in range(0x20, 0x7F)},
    **dict(enumerate("ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", 0x41)),
    **dict(enumerate("αβχδεφγηιϕκλμνοπθρστυϖωξψζ", 0x61)),
    **dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…", 0xA0)),
    **dict(enumerate("®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑", 0xD2)),
    0x22: "∀",
    0x24: "∃",
    0x2D: "–",
    0x40: "≅",
    0xC6: "∅",
    0xBE: "—",
    0xF2: "∫",
}
_WINGDINGS = {
    **dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8), "☐"),
    0x20: " ",
    0x28: "☎",
    0x2A: "✉",
    0x78: "☒",
    0xFB: "✗",
    0xFC: "✓",
    0xFD: "☒",
    0xFE: "☒",
    0xDF: "←",
    0xE0: "→",
    0xE7: "←",
    0xE8: "→",
}
_WINGDINGS_2 = {
    **dict.fromkeys((0x51, 0x53, 0x54), "☒"),
    0x20: " ",
    0x2A: "☐",
    0xA3: "☐",
    0x4F: "✗",
    0x50: "✓",
    0x52: "☒",
}
_FONTS: dict[str, dict[int, str]] = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": _WINGDINGS_2,
    "wingdings 3": {0x20: " "},
    "webdings": {0x20: " "},
}
_FIGURES = re.compile(r"[\d\s.,()-]+")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def is_symbol_font(font: str) -> bool:
    return font.lower() in _FONTS


def in_font(text: str, font: str) -> str:
    """What these characters look like in the font. An ornament with no meaning becomes a bullet."""
    table = _FONTS.get(font.lower())
    if table is None:
        return PRIVATE.sub(lambda found: chr(ord(found[0]) & 0xFF), text)
    return "".join(
        table.get(ord(sign) & 0xFF, BULLET) if " " <= sign <= "\xff" or PRIVATE.match(sign) else sign
        for sign in text
    )


def bullet(text: str, font: str = "") -> str:
    """A list's bullet. Dashes, tick boxes and words are kept, and any other symbol becomes •."""
    shown = in_font(text, font or "symbol") if font or PRIVATE.search(text) else text
    shown = shown.strip()
    return shown if len(shown) != 1 or shown in "-–—−*" + BOXES else BULLET


def raised(text: str) -> str:
    """Turn digits into superscript digits, so that article 317¹ is not read as article 3171."""
    return text.translate(_RAISED) if _FIGURES.fullmatch(text) else text


def in_capitals(text: str) -> str:
    """The text as the formats "all capitals" and "small capitals" show it, letter for letter."""
    capitals = text.upper()
    return capitals if len(capitals) == len(text) else text
