"""Decides where a paragraph goes on past a line that its author ended by hand.

A page does not show whether a line break or a paragraph's mark ended a line, so the words decide.
"""

from contract_assets.extraction.wording import (
    ADDRESS_WORD,
    CAPITAL,
    RUNNING,
    is_dateline,
    is_mid_sentence,
    leads_on,
    opens_as,
    starts_clause,
)
from contract_assets.language.clause_numbers import DOTTED, NUMBERED
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import ends_statement
from contract_assets.language.text import Block, ParagraphKind

_CLAUSE_START = lazy(rf"(?:{DOTTED}|{NUMBERED})\s+{CAPITAL}")  # "4.2. The"
_BANK_DETAIL = lazy(r"(?:ИНН|УНП|КПП|ОГРН|ОГРНИП|БИК|[РК]/[сС])[: +]{0,2}\d")
_LONGEST_TITLE = 200
_LONGEST_JOINED = 5000  # Characters. It bounds the work on a text that never ends a sentence.


def is_mere_space(before: str, line: str) -> bool:
    """Whether a line break inside a paragraph ends no sentence, and starts no clause or line of details."""
    if before.endswith(","):
        return not _CLAUSE_START.match(line)
    is_ended = before.endswith(":") or ends_statement(before)
    if is_ended and (not line[0].islower() or starts_clause(line)):
        return False
    return not (_CLAUSE_START.match(line) or _BANK_DETAIL.match(line) or _are_details(before, line))


def _are_details(before: str, line: str) -> bool:
    """Whether two lines are items of an address, a form or a signature, and no halves of one phrase."""
    if len(before) >= RUNNING or leads_on(before) or ADDRESS_WORD.search(before[-6:]):
        return False
    if line[0].islower():
        return bool(_BANK_DETAIL.match(before)) or not is_mid_sentence(before.rstrip(".;:"), line)
    if before.isupper() and line.isupper() and before[-1].isalpha() and line[-1].isalpha():
        return False  # A heading on two lines.
    is_phrase = ":" not in line[:25] and (len(line) >= RUNNING or ends_statement(line))
    return "__" in before[-2:] + line[:2] or (line[0].isupper() and not is_phrase)


def rejoined(blocks: list[Block]) -> list[Block]:
    """The blocks, with each sentence or title that a paragraph's mark cuts in two made whole."""
    whole = blocks[:1]
    for block in blocks[1:]:
        first = block.text[:1]
        if (first.islower() or first in ",;.()/№_") and _goes_on(whole[-1], block):
            whole[-1] = whole[-1].joined(block)
        else:
            whole.append(block)
    return whole


def _goes_on(above: Block, block: Block) -> bool:
    before, line = above.text, block.text
    if {above.kind, block.kind} & {ParagraphKind.TABLE_ROW, ParagraphKind.NOTE}:
        return False
    if not (line and 0 < len(before) < _LONGEST_JOINED):
        return False
    if line[0] == "_":  # A blank after its label, with a second line.
        return before.endswith("__") and before[0].isalpha() and "/" not in before + line
    if line[0] in ",;.)/":
        return line == "/" or (line[0] != "/" and line[1:2] != "." and not ends_statement(before))
    is_after_heading = above.kind is ParagraphKind.HEADING and block.kind is not ParagraphKind.HEADING
    is_running = len(" ".join(before.split())) >= RUNNING and not is_after_heading
    if line[0] == "(":
        is_aside = line[1:4].islower() and not starts_clause(line) and "__" not in before
        return is_aside and before[-1].isalpha() and is_running
    if not is_mid_sentence(before, line.replace("№", "n", 1)) or is_dateline(line) or "\t" in line:
        return False
    if opens_as(before, "titles") and len(before) + len(line) < _LONGEST_TITLE:
        return True
    if leads_on(before):
        return " " in before
    # One that opens with a small letter itself is an item of a list.
    return is_running and line[0] != "№" and (before[-1] == "," or not before[0].islower())
