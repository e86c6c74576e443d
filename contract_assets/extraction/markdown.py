"""Reads Markdown as paragraphs. A character that could be either markup or text is kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from contract_assets.extraction.decoding import decode
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.office.symbols import raised
from contract_assets.extraction.plain import reader as plain
from contract_assets.extraction.plain.tables import join_cells
from contract_assets.extraction.refusals import check_length
from contract_assets.extraction.wording import is_heading, paragraphs_of, starts_clause
from contract_assets.language.sentences import ends_sentence, is_open_ended
from contract_assets.language.text import Block, ParagraphKind

# The parser is slow, so a file past these limits is read as plain text, with its markup left in.
MAX_CHARACTERS = 2_000_000
MAX_SIGNS = 100_000  # Markup characters and line ends.
_MAX_NESTING = 40

_LITERAL_SIGNS = re.compile(
    r"""\\. | `[^`]*`                    # Already escaped, or code: passed over.
    | (?P<literal>
        \[\s?\*[*\s]{0,40}\] | \*{4,}    # Redactions: [***]
      | (?<=[$#№])\*+ | \*+(?=%)         # $***
      | (?<=[\w)])\*(?=[\w(])            # 2*3
      | _{3,} | (?<![^\W_])(?<![.:!?])_++(?![^\W\d_]) | (?<=_\.)_+   # Blanks to fill in: «__» ______ 20__
    )""",
    re.VERBOSE,
)
_FORMATTING_TAG = re.compile(
    r"</?(?:u|b|i|em|strong|su[bp]|span|div|p|center|ins|a)(?: \w+=[^<>]{0,200})?>", re.I
)
_RAISED = re.compile(r"<sup>([^<>]{1,20})</sup>", re.IGNORECASE)
_STRIKING_TAG = re.compile(r"<(/?)(?:s|strike|del)>", re.IGNORECASE)
_STRIKE_START, _STRIKE_END = "\ufdd2", "\ufdd3"  # Stand for both ~~ and the tags, until lines are split.
_STRUCK = re.compile(f"{_STRIKE_START}([^{_STRIKE_START}{_STRIKE_END}]*+){_STRIKE_END}")
_INLINE_MARKS = {"softbreak": "\n", "hardbreak": "\n\n", "s_open": _STRIKE_START, "s_close": _STRIKE_END}
_TICK_BOX = re.compile(r"^• \[([ xX])\](?= )")
_COMMENT = re.compile(r"<!--[^<]*?-->")
_BREAK_TAG = re.compile(r"<br ?/?>", re.IGNORECASE)
_STYLED_TAG = re.compile(r"<(?:img\s|(?:span|div|p|font)\s[^<>]{0,200}?style=)|!\[[^\]]{0,200}\]\(", re.I)
_KNOWN_TAG = re.compile(r"/?(?:[ubisap]|em|strong|su[bp]|span|div|font|center|ins|del|strike|br|img)\b", re.I)
# CriticMarkup, which editors of Markdown use for tracked changes.
_CRITIC = re.compile(r"\{(--|\+\+|~~|==|>>)([^{}]{0,5000}?)(?:\1|<<)\}")
_HTML_BLOCK = re.compile(r"<(table|ol|ul|h[1-6])[\s>]", re.IGNORECASE)


@dataclass
class _List:
    first_written: str
    is_counted: bool = True  # All items so far have the same number, as in "1. 1. 1.".
    items: int = 0


def read(data: bytes, limits: Limits) -> Reading:
    check_length(len(data) // 4, limits)
    text, warnings = decode(data)
    text = text.replace("\0", "").replace("\r\r\n", "\n")
    is_small = len(text) <= MAX_CHARACTERS and sum(map(text.count, "\n*_[`|>&~")) <= MAX_SIGNS
    tokens = _parser().parse(text) if is_small else []
    # Past its nesting limit the parser drops text in silence.
    if not tokens or any(token.level >= _MAX_NESTING - 1 for token in tokens):
        reading = plain.read_text(text, limits)
    else:
        content = Content(limits)
        content.body += _blocks(tokens, text, content)
        reading = content.reading()
        reading.has_tables |= any(block.kind is ParagraphKind.TABLE_ROW for block in reading.blocks)
    reading.warnings += warnings
    return reading


@cache
def _parser() -> MarkdownIt:
    """The block parser. Link references and HTML are off, so "[1]: x" and "<Buyer>" stay text."""
    options = {"html": False, "maxNesting": _MAX_NESTING}
    return MarkdownIt("commonmark", options).enable("table").disable(["reference", "inline"])


@cache
def _inline_parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def _blocks(tokens: list[Token], text: str, content: Content) -> Iterator[Block]:
    source_lines = re.split(r"\r\n?|\n", text)
    lists: list[_List] = []
    marker = ""
    for at, token in enumerate(tokens):
        if token.type == "list_item_open":
            marker = f"{marker} {_marker(token, lists)}".strip()
        elif token.type == "list_item_close" and marker:
            yield Block(marker.strip("•"))
            marker = ""
        elif token.type == "ordered_list_open":
            lists.append(_List(tokens[at + 1].info))
        elif token.type == "ordered_list_close":
            lists.pop()
        else:
            for block in _leaf_blocks(tokens, at, source_lines, content):
                words = "".join(content.without_struck(block.text, f"{marker} ")).strip()
                words = _TICK_BOX.sub(lambda box: "☐" if box[1] == " " else "☒", words)
                marker = ""
                is_titled = block.kind is ParagraphKind.BODY and is_heading(words)
                yield Block(words, ParagraphKind.HEADING if is_titled else block.kind)


def _marker(item: Token, lists: list[_List]) -> str:
    """An item's number as written, so that references to it hold. Only "1. 1. 1." is counted."""
    if not item.info:
        return "•"
    current = lists[-1]
    current.is_counted = current.is_counted and item.info == current.first_written
    current.items += 1
    return f"{int(item.info) + current.items - 1 if current.is_counted else item.info}{item.markup}"


def _leaf_blocks(tokens: list[Token], at: int, source_lines: list[str], content: Content) -> list[Block]:
    token = tokens[at]
    if token.type == "tr_open" and token.map:
        # The source line is split here, since the parser drops cells beyond the header's count.
        cells = re.split(r"(?<!\\)\|", source_lines[token.map[0]].lstrip("> "))
        texts = (" ".join(_lines(cell)).strip() for cell in cells)
        return [Block(join_cells(texts), ParagraphKind.TABLE_ROW)]
    if token.type == "fence":
        return plain.read_text(token.content, content.limits).blocks
    if token.type == "code_block":  # In a contract, an indented clause.
        return [Block(text) for part in re.split(r"\n\s*\n", token.content) for text in _paragraphs(part)]
    if token.type not in ("heading_open", "paragraph_open"):
        return []
    source = tokens[at + 1].content
    if "{" in source:
        source = _CRITIC.sub(lambda found: _revised(found[1], found[2], content), source)
    if _HTML_BLOCK.match(source) or _STYLED_TAG.search(source):
        from contract_assets.extraction.html.reader import read_markup

        markup = source if _HTML_BLOCK.match(source) else _as_html(source, token.tag)
        return content.include(read_markup(markup, content.limits))
    is_title = token.type == "heading_open" and (token.markup[0] == "#" or len(source) < 120)
    return [
        Block(text, ParagraphKind.HEADING if is_title else ParagraphKind.BODY) for text in _paragraphs(source)
    ]


def _revised(sign: str, words: str, content: Content) -> str:
    """A tracked change as struck and new words. A comment becomes a note."""
    if sign == ">>":
        content.comment("", words)
        return ""
    old, _, new = words.partition("~>") if sign in ("--", "~~") else ("", "", words)
    return f"<s>{old}</s>{new}" if old else new


def _as_html(source: str, tag: str) -> str:
    """A paragraph with pictures or styles, for the reader of web pages. Only known tags are markup."""
    source = re.sub(
        r"<(?=/?\w)", lambda sign: "<" if _KNOWN_TAG.match(source, sign.end()) else "&lt;", source
    )
    parser = MarkdownIt("commonmark").enable("strikethrough")
    return f"<{tag}>{parser.renderInline(_LITERAL_SIGNS.sub(_escape_literal, source))}</{tag}>"


def _paragraphs(source: str) -> list[str]:
    """Join a paragraph's lines, as a viewer does, but start a new paragraph where a clause starts."""
    return paragraphs_of(_lines(source), _continues)


def _continues(before: str, line: str) -> bool:
    is_parted = ends_sentence(before) and len(before) > 120
    return not is_parted and (not starts_clause(line) or is_open_ended(before))


def _lines(source: str) -> list[str]:
    """The text without its markup, by line. An empty line stands for a hard break."""
    if re.search(r"[*_`~\\\[<&]|  \n", source):
        source = _RAISED.sub(lambda found: raised(found[1]), _COMMENT.sub("", source))
        source = _STRIKING_TAG.sub(lambda tag: _STRIKE_END if tag[1] else _STRIKE_START, source)
        source = _LITERAL_SIGNS.sub(_escape_literal, _FORMATTING_TAG.sub("", source))
        tokens = _inline_parser().parseInline(source)[0].children or []
        source = _STRUCK.sub(_struck_lines, _BREAK_TAG.sub("\n\n", "".join(_inline_texts(tokens))))
        source = source.replace(_STRIKE_START, "").replace(_STRIKE_END, "")
    return [line.strip() for line in source.split("\n")]


def _struck_lines(found: re.Match[str]) -> str:
    return "\n".join(map(struck, found[1].split("\n")))


def _escape_literal(found: re.Match[str]) -> str:
    return re.sub(r"[*_]", r"\\\g<0>", found[0]) if found["literal"] else found[0]


def _inline_texts(tokens: list[Token]) -> Iterator[str]:
    target = ""
    for token in tokens:
        if token.type == "link_open":
            target = (
                ""
                if token.markup == "autolink"
                else _inline_parser().normalizeLinkText(str(token.attrs["href"]))
            )
        elif token.type == "link_close" and target and not target.startswith("#"):
            yield f" ({target})"
        else:
            yield _INLINE_MARKS.get(token.type, token.content)
