"""RTF's tokens and groups, and the decoding of its escaped text."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from contract_assets.extraction.refusals import damaged, too_large

_WORD = r"\\([a-zA-Z]{1,32})(-?[0-9]{1,10})?[0-9]* ?"  # \fs24
_BYTE = r"\\'[0-9a-fA-F]{2}"  # \'e0
_UNICODE = r"\\u-?[0-9]{1,7}"  # \u1072
_PLAIN = r"[^\\{}]++"
_ENCODED = r"(?:\\'[0-9a-fA-F][0-9a-fA-F]){1,50}+"
# Long text is matched in pieces. A piece includes the fallback bytes of its last Unicode character.
_TEXT = rf"(?:{_PLAIN}|{_ENCODED}|{_UNICODE}){{1,5000}}+(?:{_PLAIN}|{_BYTE}){{0,4}}+"
_SIGN = r"[{}]|\\."
_CONTROLS = r"(?:\\(?!u-?[0-9])[a-zA-Z]{1,32}+(?:-?[0-9]++)?+ ?+){1,64}+"  # \f0\fs24\lang1049

# Groups: 1 a stretch of text with its escapes, 2 and 3 a control word and its number, 4 any other token.
TOKEN = re.compile(rf"[\r\n]*+(?:({_TEXT})|{_WORD}|({_SIGN}))", re.DOTALL)
# The same with neighbouring control words taken together, as 2, and any other token as 3.
STRETCH = re.compile(rf"[\r\n]*+(?:({_TEXT})|({_CONTROLS})|({_SIGN}))", re.DOTALL)
# The inside of a group that is only control words and then text, as most groups are: {\b\fs24 words}
RUN = re.compile(rf"({_CONTROLS})[\r\n]*+({_TEXT})\}}")
WORD = re.compile(_WORD)
_BRACE = re.compile(r"\\bin([0-9]{1,10}) ?|\\[\\{}]|[{}]")
_UNFINISHED_UNICODE = re.compile(rf"{_UNICODE} ?[\r\n]*\Z")

_DEEPEST_GROUP = 100
_LARGEST_TABLE = 1_000_000  # Tokens in a table of fonts, styles or lists.


@dataclass
class Group:
    """A group read whole. Its name is its first control word, and its text is still escaped."""

    words: dict[str, int] = field(default_factory=dict)
    text: list[str] = field(default_factory=list)
    children: list["Group"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return next(iter(self.words), "")

    def find(self, name: str) -> Iterator["Group"]:
        """The groups of this name, at any depth."""
        for group in self.children:
            if group.name == name:
                yield group
            else:
                yield from group.find(name)

    def decoded(self, codec: str) -> str:
        return "".join(decode(piece, codec, self.words.get("uc", 1)) for piece in self.text)


def end_of_group(source: str, position: int) -> int:
    """Where the closing brace of the group that is open at this position stands."""
    depth = 1
    while found := _BRACE.search(source, position):
        position = found.end() + int(found[1] or 0)
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if depth == 0:
            return found.start()
    raise damaged("cut_short")


def read_group(source: str, name: str) -> Group:
    """Parse a group into a tree. `source` is the text between its name and its closing brace."""
    opened = [Group({name: 1})]
    for count, (text, word, number, sign) in enumerate(token.groups() for token in TOKEN.finditer(source)):
        if word:
            opened[-1].words[word] = int(number or 1)
        elif text:
            opened[-1].text.append(text)
        elif sign == "{":
            opened[-1].children.append(group := Group())
            opened.append(group)
        elif sign == "}" and len(opened) > 1:
            opened.pop()
        if len(opened) > _DEEPEST_GROUP or count > _LARGEST_TABLE:
            raise too_large("rtf_table")
    return opened[0]


def decode(text: str, codec: str, fallback_length: int = 1) -> str:
    """Decode escaped text. The fallback that follows each \\u character, for old readers, is dropped."""
    if "\\u" not in text:
        return _decode_bytes(text, codec)
    pieces = _unicode_pattern(min(max(fallback_length, 0), 8)).split(text)
    pieces[::2] = [piece and _decode_bytes(piece, codec) for piece in pieces[::2]]
    pieces[1::2] = [chr(int(code) % 0x10000) for code in pieces[1::2]]
    return "".join(pieces)


def lacks_fallback(text: str) -> bool:
    """Whether the text ends in a Unicode escape whose fallback character, for old readers, is still to come.

    The fallback is then the next token, as in \\u8212\\emdash.
    """
    return _UNFINISHED_UNICODE.search(text[-16:]) is not None


def with_surrogates_paired(text: str) -> str:
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


@lru_cache
def _unicode_pattern(fallback_length: int) -> re.Pattern[str]:
    return re.compile(rf"\\u(-?[0-9]{{1,7}}) ?(?:[\r\n]*(?:{_BYTE}|[^\\\r\n])){{0,{fallback_length}}}")


def _decode_bytes(text: str, codec: str) -> str:
    text = text.replace("\n", "").replace("\r", "")
    if "\\" in text:
        text = codecs.unicode_escape_decode(text.replace("\\'", "\\x").encode("latin-1"))[0]
    return text if text.isascii() else _decoder(codec)(text.encode("latin-1"), "replace")[0]


_decoder = lru_cache(codecs.getdecoder)
