"""Makes edits in a Word file's markup. Each is made whole, or refused with nothing changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice

from contract_assets.exports.redline.additions import Additions
from contract_assets.exports.redline.blocks import ROW, Blocks
from contract_assets.exports.redline.differences import NOTE_MARK, Difference, differences
from contract_assets.exports.redline.places import Places, Stretch
from contract_assets.exports.redline.steps import Addition, Removal, Rewording, Step, number_length
from contract_assets.exports.redline.tracking import Tracker
from contract_assets.exports.redline.words import Words
from contract_assets.extraction.docx.names import PARAGRAPH, W
from contract_assets.extraction.docx.sources import Markup, lines_of
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.package import Element
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

_NUMBERING_PASSES = 3


class Marking:
    def __init__(self, markup: Markup, text: DocumentText, author: str, limits: Limits) -> None:
        self._markup, self._text, self._limits = markup, text, limits
        self._lines = lines_of(markup, limits)
        self._places = Places(text, self._lines)
        self.tracker = Tracker(author, markup.trees.values())
        self._words: Callable[[int], Words] = cache(lambda line: Words(self._lines[line], self.tracker))
        self._additions = Additions(text, self._lines, self._places, self.tracker, self._words)
        self._blocks = Blocks(self.tracker)
        self._removed: dict[int, set[int]] = defaultdict(set)  # The characters of each line that are removed.
        self._wanted: dict[Element, str] = {}  # The numbers that our wordings give to listed paragraphs.

    def make(self, steps: Sequence[Step]) -> list[Element]:
        """Returns the insertions and deletions that the steps became."""
        actions = [action for step in steps for action in self._prepared(step)]
        before = len(self.tracker.made)
        for action in actions:
            action()
        return self.tracker.made[before:]

    def finish(self) -> list[tuple[str, str]]:
        """Returns the old and the new number of each paragraph that an automatic list has renumbered."""
        emptied = [self._lines[line] for line in sorted(self._removed) if self._is_emptied(line)]
        rows: dict[Element | None, list[bool]] = defaultdict(list)
        for at, line in enumerate(self._lines):
            rows[_row_of(line.paragraph)].append(at in self._removed and self._is_emptied(at))
        gone = [row for row, lines in rows.items() if row is not None and all(lines)]
        for line in emptied:
            if _row_of(line.paragraph) not in gone:
                self._blocks.delete_paragraph(line)
        for row in gone:
            self._blocks.delete_row(row)
        labels = self._settled_labels() if any(line.label for line in self._lines) else {}
        self._additions.finish()
        expected = (
            (self._wanted.get(line.paragraph, line.label), line) for line in self._lines if line.label
        )
        return [
            (old, new) for old, line in expected if (new := labels.get(line.paragraph, old)) not in (old, "")
        ]

    def range_for_comment(self, marked: Sequence[Element], offset: int) -> list[Element]:
        """What is marked, or else the paragraph nearest an offset. A comment must stand in the body."""
        if inside := list(filter(_is_in_body, marked)):
            return inside
        if (own := self._text.paragraph_at(offset)).kind is ParagraphKind.NOTE:
            mark = NOTE_MARK.match(own.text)  # A footnote's goes to its reference, and a header's to the top.
            offset = self._text.text.find(mark[0]) if mark else 0
        near = sorted(self._text.paragraphs, key=lambda p: max(p.start - offset, offset - p.end))
        placed = (self._lines[self._places.of(p).first_line].paragraph for p in near if p in self._places)
        body = self._markup.tree(self._markup.name).iter(PARAGRAPH)
        return list(islice(filter(_is_in_body, chain(placed, body)), 1))

    def _settled_labels(self) -> dict[Element, str]:
        """Each paragraph's automatic number, once the new ones that would show a wrong one have it typed."""
        for attempt in range(_NUMBERING_PASSES + 1):
            labels = {line.paragraph: line.label for line in lines_of(self._markup, self._limits)}
            listed = self._additions.listed
            wrong = [each for each, (number, _) in listed.items() if labels.get(each) != number.strip()]
            if not wrong:
                break
            for paragraph in wrong if attempt < _NUMBERING_PASSES - 1 else list(listed):
                self._additions.type_number(paragraph)
        return labels

    def _prepared(self, step: Step) -> Iterator[Callable[[], object]]:
        match step:
            case Addition():
                yield self._additions.prepared(step)
            case Removal(paragraph):
                for stretch in self._places.of(paragraph).whole():
                    yield from self._removal(stretch)
            case Rewording():
                yield from self._rewording(step)

    def _removal(self, stretch: Stretch) -> Iterator[Callable[[], object]]:
        line, start, end = stretch
        characters, words = self._lines[line].characters, self._words(line)
        while start and not characters[start - 1].shown.strip():  # With the line break before it.
            start -= 1
        while not start and end < len(characters) and not characters[end].shown.strip():
            end += 1
        for change in words.checked([Difference(start, end, "")] if start < end else []):
            yield partial(words.change, change, keeps_notes=False)
        yield lambda: self._removed[line].update(range(start, end))

    def _is_emptied(self, line: int) -> bool:
        characters, removed = self._lines[line].characters, self._removed[line]
        return all(at in removed or not character.shown.strip() for at, character in enumerate(characters))

    def _rewording(self, step: Rewording) -> Iterator[Callable[[], object]]:
        paragraph, start, end, words = step
        placed = self._places.of(paragraph)
        own_start = paragraph.end if placed.words_start is None else placed.words_start
        if start < own_start:  # Word writes an automatic number and a note's mark itself.
            skipped = _opening_length(paragraph, words, self._text.text[start:own_start].strip())
            if placed.has_label and skipped:
                number = words[:skipped].strip()
                yield partial(self._wanted.__setitem__, self._lines[placed.first_line].paragraph, number)
            start, words = min(own_start, end), words[skipped:].lstrip()
        changes: dict[int, list[Difference]] = defaultdict(list)
        for found in differences(self._text.text[start:end], words):
            stretches = placed.stretches(start + found.start, start + found.end)
            holder = next((each for each in stretches if each.start < each.end), stretches[0])
            for each in stretches:
                if each is holder or each.start < each.end:
                    changes[each.line].append(
                        Difference(each.start, each.end, found.words * (each is holder))
                    )
        for line, own in changes.items():
            yield from (
                partial(self._words(line).change, change) for change in self._words(line).checked(own)
            )


def _opening_length(paragraph: Paragraph, words: str, label: str) -> int:
    if paragraph.kind is ParagraphKind.NOTE and (mark := NOTE_MARK.match(words)):
        return mark.end()
    return len(label) if f"{words} ".startswith(f"{label} ") else number_length(words)


def _row_of(paragraph: Element) -> Element | None:
    return next(paragraph.iterancestors(ROW), None)


def _is_in_body(element: Element) -> bool:
    outer = next(element.iterancestors(W + "txbxContent", W + "body"), None)
    return outer is not None and outer.tag == W + "body"
