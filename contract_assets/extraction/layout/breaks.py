"""Decides whether a line continues the paragraph above it or starts a new one."""

from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mode

from contract_assets.extraction.layout.line_ends import ends_short, has_wrapped
from contract_assets.extraction.layout.runs import Run
from contract_assets.extraction.layout.sheet import Piece
from contract_assets.extraction.wording import (
    ADDRESS_WORD,
    NUMBERED_LINE,
    PARTY_BLOCK,
    RUNNING,
    ends_item,
    is_dateline,
    is_list_marker,
    is_mid_sentence,
    leads_on,
    starts_clause,
)

_HYPHENS = "-\u00ad\u2010"


@dataclass(slots=True)
class Passage:
    """A paragraph being assembled: its lines, grouped by the column run that they belong to."""

    stretches: list[tuple[Run, list[Piece]]]

    @property
    def lines(self) -> list[Piece]:
        return [line for _, lines in self.stretches for line in lines]


@dataclass(frozen=True, slots=True)
class Setting:
    """A text's line spacing and whether it is justified, measured on lines that end in mid-sentence."""

    leading: float  # From baseline to baseline inside a paragraph, in font sizes.
    justified: bool

    @classmethod
    def of(cls, runs: list[Run], default: "Setting | None" = None) -> "Setting":
        steps = []
        flush = 0
        for run in runs:
            for above, line in pairwise(run.lines):
                if line.text[0].islower() and above.text[-1] not in ".;:":
                    steps.append((line.baseline - above.baseline) / above.size)
                    flush += abs(run.right - above.right) < 0.3 * above.size
        wraps = len(steps)
        if default and wraps < 4:
            return default
        tenths = [int(10 * step + 0.5) for step in steps]
        leading = min(mode(tenths) / 10, 2.8) if steps else 1.4
        return cls(leading, wraps >= 4 and flush > 0.8 * wraps)


def continues(passage: Passage, run: Run, line: Piece, setting: Setting) -> bool:
    """Whether a line continues the paragraph, judged by spacing, line length, indent and wording."""
    above_run, lines = passage.stretches[-1]
    if run.fresh and run is not above_run:
        return False
    above = lines[-1]
    is_first = len(lines) == 1 and len(passage.stretches) == 1
    if above.stretch and line.text[0].islower() and above.text[-1] not in ".;:":
        return True
    space = _space_above(run, lines, line, setting) if run is above_run else 0.0
    if line.text[0] in ",;)" and space < 1:
        return True
    if above_run.sheet.is_in_order:
        return _goes_on_as_drawn(passage, run, line, space)
    spaced = space > (0.22 if run.sheet.exact else 0.4)
    # A long line, or one of several, is running text and not a label or a heading.
    running = not is_first or above.right - above_run.left > 0.55 * (above_run.right - above_run.left)
    numbered = NUMBERED_LINE.match(line.text) is not None

    if run is above_run and not spaced and not numbered and above.text.rfind("(") > above.text.rfind(")"):
        return True
    if run is not above_run and _follows_page_break(above_run, run, line):
        return False
    if (line.text[0] == "г" and _is_dateline(line)) or (is_first and _is_dateline(above)):
        return False
    if above_run.wraps_at is not None and run.wraps_at is not None:
        return space < 0.6 and not numbered and _details_go_on(above_run, above, line)
    if is_first and running and _is_title_line(above_run, above, line):
        running = False

    if line.text[0].islower() and not numbered:
        is_set_in = not is_first and run is above_run and above.left - run.left > 4 * above.size
        is_title = is_set_in and _is_title_line(run, above, line)
        if is_title and _is_centred(run, line) and above.text[-1] not in ",№-" and not leads_on(above.text):
            return False
        if run is above_run and ends_short(run, above, line) and _is_own_line(above, line, spaced):
            return False
        if above.text[-1] not in ".;:":
            return (
                space < 3.5
                if running
                else not spaced
                and (above.text[-1] in _HYPHENS + "," or not ends_short(above_run, above, line))
            )
        return running and not spaced and (above.text[-1] == "." or not ends_short(above_run, above, line))
    if abs(line.size - above.size) > (0.12 if run.sheet.exact else 0.35) * line.size:
        return False
    if is_first and is_list_marker(above.text):
        return not spaced and not numbered

    stopped, short = ends_item(above.text), ends_short(above_run, above, line)
    if not stopped and running:
        is_justified = setting.justified and run.sheet.exact and run is above_run
        if short and is_justified and above.text[-1] not in _HYPHENS:
            return False
        if above.text[-1] in _HYPHENS or leads_on(above.text):
            return (
                not (spaced or short) if numbered else space < 3.5 and (line.bold <= above.bold or not spaced)
            )
        if not numbered and not spaced and short:
            # Lines that are broken by hand, or set in from the right, end early in mid-sentence.
            inset = len(lines) > 1 and abs(lines[-2].right - above.right) < 3 * line.size
            return above.text[-1] == "," or (inset and lines[-2].text[-1] not in ".;:")
        spaced = space > 0.5  # One paragraph may be set a little looser than the rest.
    is_flush = setting.justified and not is_first and above_run.right - above.right < 0.2 * line.size
    changes_weight = above.bold != line.bold and (
        numbered or (stopped and not is_flush) or (above.bold and is_first)
    )
    if spaced or short or changes_weight:
        return False

    indent = (line.left - above.left) / line.size
    if run.beside and above_run.beside:
        indent -= (run.left - above_run.left) / line.size
    if numbered:
        # "thirty" / "(30) days" wraps, but a clause after a full stop or at an indent of its own does not.
        in_sentence = line.text[0] == "(" or line.text.partition(" ")[2][:1].islower()
        is_item = line.text[0] in "–—-•" and NUMBERED_LINE.match(lines[0].text) is not None
        return (
            not stopped
            and in_sentence
            and not (is_item and lines[0].text[0] == line.text[0])
            and (is_first or abs(indent) < 0.7)
        )
    if not stopped:
        return is_first or abs(indent) < 2 or _is_centred(run, line)
    if setting.justified and above_run.right - above.right > (0.45 if run.sheet.exact else 0.8) * line.size:
        return False
    if is_first:
        return indent < 0.7 or NUMBERED_LINE.match(above.text) is not None
    return abs(indent) < 0.7


def _goes_on_as_drawn(passage: Passage, run: Run, line: Piece, space: float) -> bool:
    above_run, lines = passage.stretches[-1]
    lines = lines if len(lines) > 1 or len(passage.stretches) == 1 else passage.lines
    above = lines[-1]
    if run is not above_run and _follows_page_break(above_run, run, line):
        return False
    if len(lines) == 1 and above.text[0] == "г" and len(line.text) > 5 and _is_dateline(above):
        return False
    if len(above.text) < RUNNING and line.text[0] == "г" and _is_dateline(line):
        return False
    shift = run.left - above_run.left if run.beside and above_run.beside else 0
    return has_wrapped(above_run, lines, line, shift, space)


def _follows_page_break(above_run: Run, run: Run, line: Piece) -> bool:
    """Whether the line is a title or a clause on a new page, and the page before was left half empty."""
    sheet = above_run.sheet
    return (
        run.sheet is not sheet
        and above_run.lines[-1].baseline < 0.6 * sheet.height
        and not (run.beside or line.text[0].islower())
        and (line.bold or starts_clause(line.text))
    )


def _is_own_line(above: Piece, line: Piece, spaced: bool) -> bool:
    """Whether a line in small letters, after a short one, is an item of a form or an address."""
    if above.text[-1] in "/_" or (spaced and above.text[-1] == ","):
        return True
    return not is_mid_sentence(above.text.rstrip(".;:"), line.text)


def _is_dateline(line: Piece) -> bool:
    """Whether the line is a contract's place, with its date far off to the right."""
    if not is_dateline(line.text):
        return False
    words = line.text.split()
    if len(words) < 12 and " " * 8 in line.text:
        return True
    return (
        len(words) < 12 and line.right - line.left > 0.85 * line.size * len(" ".join(words)) + 4 * line.size
    )


def _is_title_line(run: Run, line: Piece, after: Piece) -> bool:
    """Whether a line is centred or set far in, and leaves so much room that it cannot have wrapped."""
    inset = (line.left - run.left) / line.size
    is_set_in = inset > 15 or (inset > 4 and _is_centred(run, line))
    return is_set_in and not run.beside and ends_short(run, line, after)


def _details_go_on(run: Run, above: Piece, line: Piece) -> bool:
    """Whether a line of a party's details has wrapped. Each detail opens a line, most often with a label."""
    text, after = above.text, line.text
    is_short = ends_short(replace(run, right=run.wraps_at or run.right), above, line)
    is_short &= not (after[0].islower() and text[-1].isalpha() and text.count(" ") > 1)
    if is_short or " " not in text or "__" in text + after or "@" in after or "/" in after[:4]:
        return False
    if text[-1] in _HYPHENS or leads_on(text) or ADDRESS_WORD.search(text[-6:]):
        return True
    if after[0].islower():
        return is_mid_sentence(text, after)
    if PARTY_BLOCK.match(after) or ":" in after[:25] or line.bold != above.bold:
        return False
    is_quoted = (
        text.count('"') % 2 == 1 or text.count("«") > text.count("»") or text.count("(") > text.count(")")
    )
    return (
        is_quoted
        or text[-1] == ","
        or (text[-1].isalpha() and text.count(" ") > 2)
        or (after[-1] == ")" and "(" not in after)
    )


def _space_above(run: Run, lines: list[Piece], line: Piece, setting: Setting) -> float:
    """The extra space above a line, beyond its paragraph's usual line spacing, in font sizes."""
    above, usual = lines[-1], setting.leading
    size = line.size if line.size > above.size else above.size
    if len(lines) > 1 and usual < (own := (above.baseline - lines[-2].baseline) / size) < usual + 0.5:
        usual = own
    if run.sheet.underlines and any(above.baseline < y < line.baseline for y in run.sheet.underlines):
        usual *= 1 if ends_item(above.text) else 2
    if run.sheet.deletions:  # A line that is all struck out takes its room.
        struck = {round(d.words.baseline) for d in run.sheet.deletions if d.is_whole_line}
        usual *= 1 + sum(above.baseline + 1 < y < line.baseline - 1 for y in struck)
    return (line.baseline - above.baseline) / size - usual


def _is_centred(run: Run, line: Piece) -> bool:
    return abs((line.left - run.left) - (run.right - line.right)) < 2 * line.size
