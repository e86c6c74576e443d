"""Puts the letters that stand differently back in their place: upright column heads and drop caps."""

from dataclasses import replace
from itertools import pairwise

from contract_assets.extraction.layout.sheet import Rule, Sheet
from contract_assets.extraction.pdf.lines import Line, Lines

_ONE_LETTER_WORDS = "AIВКСОУАИЯІЎЗ"


def column_heads(
    turned: list[Line], level: Lines, sheet: Sheet, *, keeps_spaces: bool
) -> dict[Line, list[Line]]:
    """The upright texts that belong to a table: each as a level line, with the lines it is made of."""
    groups: list[list[Line]] = []
    for line in turned:
        if line.right - line.left < 1.6 * line.size:
            if groups and _wraps(groups[-1][-1], line, sheet.verticals):
                groups[-1].append(line)
            else:
                groups.append([line])
        elif _has_sibling(line, turned):  # Slanted. It starts in its own column, and leans over the next.
            line.right = line.left + line.size
            groups.append([line])
    heads = {_levelled(group, keeps_spaces): group for group in groups}
    ruled = {head: group for head, group in heads.items() if _is_in_cell(head, level, sheet)}
    for head in (unruled := [head for head in heads if head not in ruled and _is_over_column(head, level)]):
        beside = level.between(min(line.area[1] for line in heads[head]), head.baseline + 0.6 * head.size)
        head.baseline = (
            beside[-1].baseline
            if beside
            else max(
                other.baseline for other in unruled if abs(other.baseline - head.baseline) < 12 * head.size
            )
        )
    return ruled | {head: heads[head] for head in unruled}


def _has_sibling(line: Line, turned: list[Line]) -> bool:
    """Whether other slanted words start at the same height. A watermark repeats its own."""
    row = {other.text for other in turned if abs(other.baseline - line.baseline) < 2}
    return len(row) > 2 and line.size < 14


def _wraps(last: Line, line: Line, verticals: list[Rule]) -> bool:
    left, right = sorted(((last.left + last.right) / 2, (line.left + line.right) / 2))
    middle = (line.area[1] + line.area[3]) / 2
    return (
        right - left < 1.5 * line.size
        and last.area[1] < line.area[3]
        and line.area[1] < last.area[3]
        and not any(left < rule.at < right and rule.start < middle < rule.end for rule in verticals)
    )


def _levelled(group: list[Line], keeps_spaces: bool) -> Line:
    """The lines as one. `keeps_spaces` tells that a line ends in a space unless it breaks a word."""
    text = group[0].text
    for above, line in pairwise(group):
        goes_on = line.text[0].islower()
        if goes_on and text[-2:-1].isalpha() and text.endswith(("-", "\u00ad")):
            text = text[:-1] if len(line.text.split()[0]) > 2 else text  # «Коли-чество», but «Кол-во».
        elif not (goes_on and keeps_spaces and not above.ends_in_space and len(line.text) < 4):
            text += " "
        text += line.text
    left, right = min(line.left for line in group), max(line.right for line in group)
    bottom = max(line.area[3] for line in group)
    return replace(group[0], text=text, left=left, right=right, baseline=bottom - 1, is_level=True)


def _is_in_cell(head: Line, level: Lines, sheet: Sheet) -> bool:
    """Whether it stands between a table's rules, which also run past some level text."""
    across = [rule.at for rule in sheet.horizontals if rule.start < head.left and head.right < rule.end]
    sides = [rule.at for rule in sheet.verticals if rule.start < head.baseline - 2 < rule.end]
    if not across or not min(across) < head.baseline - 2 < max(across) or len(sides) < 3:
        return False
    return min(sides) < head.left < max(sides) and any(
        min(sides) < line.left < max(sides) for line in level.between(min(across), max(across))
    )


def _is_over_column(head: Line, level: Lines) -> bool:
    below = level.between(head.baseline + 0.5 * head.size, head.baseline + 4.5 * head.size)
    cells = [
        line for line in below if line.left < head.right + head.size and head.left - head.size < line.right
    ]
    return any(
        cell.right - cell.left < 12 * head.size
        and len(level.between(cell.baseline - 1, cell.baseline + 1)) > 1
        for cell in cells
    )


def with_drop_caps_joined(lines: Lines, usual: Line) -> list[Line]:
    """The lines, with each large initial put at the start of the first line beside it."""
    kept = lines.all
    for cap in [line for line in kept if line.size > 1.6 * usual.size and " " not in line.text]:
        beside = [
            line
            for line in lines.between(cap.baseline - 0.75 * cap.size, cap.baseline + 0.4 * usual.size)
            if line.size < 0.7 * cap.size and -0.5 < (line.left - cap.right) / line.size < 1.5
        ]
        initial = cap.text.lstrip('«"“')
        is_prose = len(beside) > 1 and all(line.text.count(" ") > 6 for line in beside[:2])
        if beside and initial[:1].isupper() and (len(initial) == 1 or is_prose):
            first = beside[0]
            first.text = cap.text + " " * _is_word(initial, first, lines) + first.text
            for line in beside:
                line.left = cap.left
            kept = [line for line in kept if line is not cap]
    return kept


def _is_word(letter: str, line: Line, lines: Lines) -> bool:
    """Whether an initial is a word, as in «В случае». Its line then opens with a space or a whole word."""
    if len(letter) > 1:
        return len(letter) > 2 or not line.text[0].islower() or line.left - line.area[0] > 0.1
    if letter not in _ONE_LETTER_WORDS:
        return False
    word = line.text.split()[0].lower()
    words = {other for each in lines.all if each is not line for other in each.text.lower().split()}
    return line.left - line.area[0] > 0.1 or (word in words and letter.lower() + word not in words)
