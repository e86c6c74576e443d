"""Splits clauses that were run together on one long line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from contract_assets.extraction.wording import (
    CAPITAL,
    NAMED,
    RECITAL,
    ends_item,
    is_bare_marker,
    starts_clause,
)
from contract_assets.language.clause_numbers import BRACKETED, DOTTED
from contract_assets.language.sentences import ends_sentence, is_open_ended

_LONG_LINE = 400
_SHORTEST_CLAUSE = 80  # "7.1 Term. (a) This…" stays whole.
_LONG_PARAGRAPH = 1500  # Past this, the items of a list in running text become paragraphs too.

_GAP = re.compile(r"\s\s\s+")
_DEFINITION = r"[\"“][A-Z][^\"“”]{1,60}[\"”]\s(?:shall\s)?(?:means?|has\sthe\smeaning|have\sthe\smeaning)\b"
_OPENING = re.compile(
    rf"""(?<=\s)(?:
      (?P<number>(?:{DOTTED}|\d{{1,2}}\.|{NAMED})\s*(?:[-–—]\s)?(?={CAPITAL}))
    | (?P<letter>(?:{BRACKETED}|[A-Za-uw-z]\.)\s+(?={CAPITAL}))
    | (?P<item>{BRACKETED}\s|[•●▪·]\s)
    | (?P<definition>{_DEFINITION})
    )""",
    re.VERBOSE,
)
_RUN_IN_NUMBER = re.compile(rf"\.\s+{DOTTED}\s+{CAPITAL}")
_RECITAL = re.compile(f" (?:{RECITAL})")
_TITLE_END = re.compile(r"\b(?:AGREEMENT|CONTRACT)\s+(?=(?:This|THIS)\s)")


def is_habit(lines: Iterable[str]) -> bool:
    """Whether the text runs clauses together so often that its short lines should be split too."""
    run_together = (line for line in lines if len(line) >= _LONG_LINE and _RUN_IN_NUMBER.search(line))
    return len(list(islice(run_together, 3))) == 3


def part(line: str, is_run_together: bool) -> Iterator[str]:
    """Splits a line that holds several clauses into paragraphs. An ordinary paragraph is yielded whole."""
    if len(line) < _LONG_LINE and not (is_run_together and _RUN_IN_NUMBER.search(line)):
        yield line
        return
    for piece in _part_at_gaps(line):
        piece = " ".join(piece.split())
        cuts = [found.start() + 1 for found in _RECITAL.finditer(piece)]
        cuts += [found.end() for found in _TITLE_END.finditer(piece, 0, _LONG_LINE)]
        for section in _cut(piece, sorted(cuts)):
            for clause in _cut(section, _clause_starts(section)):
                yield from _cut(clause, _item_starts(clause) if len(clause) > _LONG_PARAGRAPH else [])


def _cut(text: str, cuts: list[int]) -> Iterator[str]:
    return (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True))


def _before(text: str, at: int) -> str:
    return text[max(at - 40, 0) : at].rstrip()


def _part_at_gaps(line: str) -> Iterator[str]:
    """Split at wide gaps, which are lost paragraph breaks unless they also occur inside sentences."""
    gaps = [gap for gap in _GAP.finditer(line) if gap.end() < len(line)]
    inside = sum(line[gap.end()].islower() and line[gap.start() - 1].isalpha() for gap in gaps)
    cuts = [0]
    for gap in gaps if inside <= len(gaps) // 8 else []:
        before, after = _before(line, gap.start()), line[gap.end() : gap.end() + 40]
        if gap.start() - cuts[-1] < _SHORTEST_CLAUSE and not starts_clause(after):
            continue
        if is_bare_marker(before.rsplit("  ", 1)[-1].strip()) or is_open_ended(before):
            continue
        if starts_clause(after) or (ends_sentence(before) and re.match(CAPITAL, after)):
            cuts.append(gap.end())
    return _cut(line, cuts[1:])


def _clause_starts(text: str) -> list[int]:
    cuts = [0]
    for found in _OPENING.finditer(text):
        at, before = found.start(), _before(text, found.start())
        length = at - cuts[-1]
        if (
            found["item"]
            or is_open_ended(before)
            or (length < 16 and is_bare_marker(before[-length:].strip()))
        ):
            continue
        closed = ends_item(before)
        if found["number"]:
            # "5. PAYMENT 5.1 The Buyer…": a first clause follows its heading with no full stop.
            under_heading = (
                length < 120 and starts_clause(text[cuts[-1] : at]) and re.search(r"\.0?1\b", found[0])
            )
            is_value = before.endswith(":") and not re.search(r"\b0?[1I]\b", found[0])  # "Quantity: 12. The"
            opens = (closed and not is_value) or bool(under_heading)
        elif found["letter"]:
            is_initial = found[0][1] == "." and re.search(r"(?::|\b[A-Z]\w?\.)$", before)  # "By: J. Smith"
            opens = closed and length >= _SHORTEST_CLAUSE and not is_initial
        else:
            opens = closed and length >= 40
        if opens:
            cuts.append(at)
    return cuts[1:]


def _item_starts(text: str) -> list[int]:
    cuts = [0]
    for found in _OPENING.finditer(text):
        before = _before(text, found.start())
        closed = ends_item(before) or found[0][0] != "("
        if found["item"] and closed and found.start() - cuts[-1] >= _SHORTEST_CLAUSE:
            cuts.append(found.start())
    return cuts[1:]
