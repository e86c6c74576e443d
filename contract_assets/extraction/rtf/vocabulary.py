"""The control words that matter to the text, sorted by what they do."""

UNSET = -1

# Properties last to the end of their group, or until \plain and \pard put these values back.
CHARACTER_DEFAULTS = {"f": UNSET, "super": 0, "v": 0, "deleted": 0, "mvf": 0, "strike": 0, "striked": 0}
CHARACTER_DEFAULTS |= {"cf": 0, "highlight": 0, "chcbpat": 0, "cb": 0, "fs": 24, "caps": 0, "scaps": 0}
PARAGRAPH_DEFAULTS = {"s": 0, "ls": 0, "ilvl": 0, "outlinelevel": UNSET, "intbl": 0, "itap": 0}
PARAGRAPH_DEFAULTS |= {"cbpat": 0, "shading": 0, "dropcapli": 0, "dropcapt": 0}
PARAGRAPH_DEFAULTS |= {
    "absw": 0,
    "posx": UNSET,
    "posnegx": 0,
    "phpg": 0,
    "posxl": 0,
    "posxr": 0,
}  # Of a frame.
PROPERTIES = {**CHARACTER_DEFAULTS, **PARAGRAPH_DEFAULTS, "uc": 1, "nesttableprops": 0}

CHARACTERS = {
    **dict.fromkeys(("emspace", "enspace", "qmspace", "ptablnone", "pmartabqc", "pmartabqr"), " "),
    **dict.fromkeys(("line", "page", "column"), "\n"),
    "tab": "\t",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "\\~": "\xa0",
    "\\_": "-",
    "\\\\": "\\",
    "\\{": "{",
    "\\}": "}",
    "\\\t": " ",
}
CODE_PAGES = {"mac": 10000, "pc": 437, "pca": 850}
CHANGES = frozenset({"deleted", "revised", "mvf", "mvt"})
ROW_LAYOUT = frozenset({"trowd", "cellx", "clvmrg", "clmrg", "clcbpat", "clcbpatraw"})
# Words about the whole document, whose last value is kept.
SETTINGS = frozenset(
    {"deff", "deflang", "titlepg", "facingp", "ftnstart", "aftnstart"}
    | {"paperw", "margl", "margr", "pgwsxn", "marglsxn", "margrsxn"}
    | {f"{note}n{way}" for note in ("ftn", "aftn") for way in ("ar", "alc", "auc", "rlc", "ruc", "chi")}
)
NOTE_FORMATS = {
    "ar": "decimal",
    "alc": "lowerLetter",
    "auc": "upperLetter",
    "rlc": "lowerRoman",
    "ruc": "upperRoman",
    "chi": "chicago",
}

TABLES = frozenset({"fonttbl", "stylesheet", "listtable", "listoverridetable", "colortbl"})
MARGINS = frozenset(place + pages for place in ("header", "footer") for pages in ("", "l", "r", "f"))
TEXT_BOXES = frozenset({"shptxt", "dptxbxtext"})
INCLUSIONS = frozenset({"pict", "sp", "formfield", "moMath", "objdata", "atnauthor", "bkmkstart"})
# A group opened by \* is skipped unless it is one of these.
READ_THOUGH_OPTIONAL = (
    TABLES
    | TEXT_BOXES
    | INCLUSIONS
    | {"footnote", "fldinst", "shpinst", "shppict", "do", "ud", "nesttableprops", "annotation"}
)
SKIPPED = frozenset(
    {"info", "filetbl", "revtbl", "xe", "tc", "tcn", "pn", "template", "private"}
    | {"atnid", "bkmkend", "objclass", "datafield"}
    | {"ftnsep", "ftnsepc", "ftncn", "aftnsep", "aftnsepc", "aftncn"}
    | {"nonshppict", "shprslt", "nonesttables", "mmathPict"}  # Second copies, for older readers.
)
