"""Rejoins lines into paragraphs where a margin or a page break cut them."""

import re
from collections.abc import Callable
from itertools import pairwise

from contract_assets.extraction.plain.lines import Line, Role
from contract_assets.extraction.wording import is_bare_marker, is_heading, is_mid_sentence, starts_clause
from contract_assets.language.sentences import ends_sentence, ends_statement, is_open_ended

_NARROWEST, _WIDEST = 28, 200
_FEWEST_WRAPPED = 4
_TITLE = re.compile(r"(?:(?:[A-Z][\w-]++|and|of|to),? ){0,6}[A-Z][\w-]{4,}+\.(?: |$)")  # "Entire Agreement."
_NEXT_SENTENCE = re.compile(r"\. (?<=[a-zа-яёіў)»”]{2}\. ) ?[A-ZА-ЯЁІЎ]")
_LABEL = re.compile(r"[A-ZА-ЯІЎ][\w./ ]{0,24}:(?:\s|$)")  # "Адрес: …"


def paragraphs(lines: list[Line]) -> tuple[list[list[Line]], list[Line]]:
    """The lines of each paragraph, and those among them that may as well start a paragraph of their own.

    A footer that interrupts a paragraph comes after it.
    """
    margin = _margin([line for line in lines if line.role is Role.PROSE])
    groups: list[list[Line]] = []
    current: list[Line] = []
    page_turned = False
    for line in lines:
        page_turned = page_turned or line.starts_page or line.role is Role.FURNITURE
        if line.role is Role.FURNITURE:
            groups.append([line])
            continue
        if not (current and _continues(current, line, margin, page_turned)):
            groups.append(current := [])
        current.append(line)
        page_turned = False
    return _parted_at_sentences(groups) if margin else (groups, [])


def _parted_at_sentences(groups: list[list[Line]]) -> tuple[list[list[Line]], list[Line]]:
    """Judge each sentence that ends at the margin, in a text that sets its paragraphs apart by nothing."""
    if not _has_unmarked_starts(groups):
        return groups, []
    joins = [pair for group in groups for pair in pairwise(group)]
    is_wrap = _sign_of_wrapping([before for before, _ in joins if not ends_sentence(before.text)], groups)
    open_joins = [(before, line) for before, line in joins if _may_start_paragraph(before, line)]
    starts = {
        id(line)
        for before, line in open_joins
        if (not is_wrap(before) if is_wrap else _TITLE.match(line.text))
    }
    parted: list[list[Line]] = []
    for group in groups:
        for line in group:
            if line is group[0] or id(line) in starts:
                parted.append([])
            parted[-1].append(line)
    if is_wrap or not _sentences_are_paragraphs(parted):
        return parted, []
    return parted, [line for _, line in open_joins if id(line) not in starts]


def _sentences_are_paragraphs(groups: list[list[Line]]) -> bool:
    """Whether the text's sentences start an unmarked paragraph at least as often as they go on with one."""
    starts = sum(
        _may_start_paragraph(above[-1], group[0]) and not starts_clause(group[0].text)
        for above, group in pairwise(groups)
    )
    return starts >= sum(len(_NEXT_SENTENCE.findall(line.text)) for group in groups for line in group)


def _may_start_paragraph(before: Line, line: Line) -> bool:
    is_flush = not line.blanks_before and line.indent == before.indent
    is_end = ends_statement(before.text) and not is_bare_marker(before.text)
    return is_flush and is_end and line.text[0].isupper()


def _has_unmarked_starts(groups: list[list[Line]]) -> bool:
    """Whether it is the text's habit to start a passage with no number, empty line or indent."""
    starts = [
        (above[-1], *group[:2])
        for above, group in pairwise(groups)
        if len(group) > 1 and above[-1].role is Role.PROSE and not starts_clause(group[0].text)
    ]
    unmarked = sum(
        _may_start_paragraph(before, first) and first.indent == second.indent
        for before, first, second in starts
    )
    return unmarked > sum(
        bool(first.blanks_before) or first.indent != second.indent for _, first, second in starts
    )


def _sign_of_wrapping(wrapped: list[Line], groups: list[list[Line]]) -> Callable[[Line], bool] | None:
    """What tells a wrapped line from a paragraph's last: a space after it, or the width of justified text."""
    if len(wrapped) < _FEWEST_WRAPPED:
        return None
    width = max(line.width for line in wrapped)
    signs: list[Callable[[Line], bool]] = [lambda line: line.ends_in_space, lambda line: line.width == width]
    for sign in signs:
        if all(map(sign, wrapped)) and sum(sign(group[-1]) for group in groups) < len(groups) / 2:
            return sign
    return None


def _margin(lines: list[Line]) -> int | None:
    """The width at which the text is wrapped, or None when a line is a paragraph."""
    cuts = sorted(
        a.width for a, b in pairwise(lines) if len(a.text) >= 20 and is_mid_sentence(a.text, b.text)
    )
    if len(cuts) < max(1, len(lines) // 12):
        return None
    margin = cuts[len(cuts) * 3 // 4]
    longer = sum(line.width > margin * 1.3 for line in lines)
    near = sum(cut > margin * 0.7 for cut in cuts)
    if not _NARROWEST <= margin <= _WIDEST or longer > len(lines) // 8 or near < 0.6 * len(cuts):
        return None
    return max(line.width for line in lines if line.width <= margin * 1.05)


def _continues(paragraph: list[Line], line: Line, margin: int | None, page_turned: bool) -> bool:
    before = paragraph[-1]
    if before.role is not Role.PROSE or line.role is not Role.PROSE:
        return False
    if len(paragraph) == 1 and is_bare_marker(before.text):
        return not starts_clause(line.text)
    if page_turned:
        return _continues_over_page(before, line, margin)
    if margin is None:
        return (
            bool(line.blanks_before)
            and is_open_ended(before.text)
            and is_mid_sentence(before.text, line.text)
        )
    is_full = before.width + 1 + len(line.text.split(" ", 1)[0]) > margin
    is_long = is_full or before.width > 0.8 * margin
    if "___" in before.text and "___" in line.text and not is_open_ended(before.text):  # Signatures.
        return False
    if line.text.startswith(("– ", "— ")) and not paragraph[0].text.startswith(line.text[:2]):
        # A dash inside a sentence, unless the line before could have ended an item or led into a list.
        is_unfinished = not ends_sentence(before.text) and not is_heading(before.text)
        return is_full and is_unfinished and not line.blanks_before
    if starts_clause(line.text):
        return is_long and not line.blanks_before and _only_looks_like_clause(before, line)
    if is_mid_sentence(before.text, line.text):
        return is_long or (not line.blanks_before and before.width > 0.5 * margin)
    if line.blanks_before or not is_long:
        return is_long and is_open_ended(before.text)
    if is_open_ended(before.text):
        return True
    if before.indent > margin // 4 or line.indent > margin // 4:  # Centred, or set to the right.
        return is_full and before.indent == line.indent and not ends_sentence(before.text)
    if is_heading(line.text) and not before.text.isupper():
        return not ends_sentence(before.text) and is_full and line.width > 0.8 * margin
    if len(paragraph) == 1 and is_heading(before.text) and not line.text.isupper():
        return is_full and not before.text.isupper()
    if ends_sentence(before.text):
        indented = line.indent > before.indent and not (len(paragraph) == 1 and starts_clause(before.text))
        return is_full and not indented and not _LABEL.match(line.text)
    return is_full or not _LABEL.match(line.text)


def _only_looks_like_clause(before: Line, line: Line) -> bool:
    """Whether a line's opening number is only a wrapped reference or figure, as in "thirty / (30) days"."""
    if is_open_ended(before.text):
        return True
    if ends_sentence(before.text) or is_heading(before.text):
        return False
    return bool(re.match(r"\(\d+\) [a-z]", line.text)) and not before.text.endswith((" and", " or", ","))


def _continues_over_page(before: Line, line: Line, margin: int | None) -> bool:
    if ends_sentence(before.text):
        return False
    if starts_clause(line.text):
        return _only_looks_like_clause(before, line) and not is_heading(line.text)
    if is_mid_sentence(before.text, line.text):
        return not is_heading(before.text) or before.width > 60
    if is_open_ended(before.text):
        return True
    is_prose = before.width > (0.8 * margin if margin else 100) and re.search(
        r"[^\W\d_],?$", before.text[-2:]
    )
    is_form = "/s/" in before.text or "__" in before.text or _LABEL.match(line.text)
    return bool(is_prose) and not is_form and not is_heading(line.text)
