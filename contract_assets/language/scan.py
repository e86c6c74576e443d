"""Searching a text with patterns: `Scan` is the prepared text, and `Wording` and `Stems` say what to find."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, groupby
from typing import Any, Generic, NamedTuple, TypeVar

from contract_assets.language.folding import Folded, fold, fold_letters
from contract_assets.language.sentences import statement_starts
from contract_assets.language.text import COMMENT_MARK, DocumentText, ParagraphKind, Span
from contract_assets.language.word_index import expect, index_words

T = TypeVar("T")

_LEAD = 110  # How many characters `Scan.before` looks back.
_NOTHING = r"\A(?!)"  # A search for it fails at once, rather than at every character.
_RECENT = 3  # Documents whose scans share their work. A stage may scan a part of its document as well.
_COMMON_WORDS = {
    "ru": (" в ", " и ", "ени", " с ", "что", "ств"),
    "be": ("ў", "і ", "энн", " з ", "ць ", "аў"),
    "en": ("the ", " of ", " and ", " to ", "tion", "shall"),
}


class Place(NamedTuple):
    """A range of characters in a text."""

    start: int
    end: int


class Found(NamedTuple, Generic[T]):
    """A value read from a text, with the places that state it."""

    value: T
    places: tuple[Place, ...]
    derived: bool = False  # Computed from the text, as an end date is from a length.
    rivals: tuple[tuple[T, Place], ...] = ()  # Different values that the text also gives.
    confidence: float | None = None  # The chance that the value is right.


class Wording:
    """A regular expression for folded text, with a variant for each language. It compiles on first use.

    `common` applies in every language. The variants are joined as alternatives and put at `frame`'s `...`.
    Where no variant applies, nothing matches.
    """

    def __init__(
        self, common: str = "", *, ru: str = "", be: str = "", en: str = "", frame: str = "..."
    ) -> None:
        self._sources = {"": common, "ru": ru, "be": be, "en": en}
        self._frame = frame
        self._compiled: dict[tuple[str, ...], re.Pattern[str]] = {}

    def pattern(self, languages: tuple[str, ...] = ()) -> re.Pattern[str]:
        try:
            return self._compiled[languages]
        except KeyError:
            choice = "|".join(filter(None, (self._sources[key] for key in ("", *languages))))
            source = fold_letters(self._frame.replace("...", f"(?:{choice})")) if choice else _NOTHING
            return self._compiled.setdefault(languages, re.compile(source))


class Stems:
    """Comma-separated beginnings of words. A quick search for them picks where to run a slow pattern."""

    def __init__(self, common: str = "", *, ru: str = "", be: str = "", en: str = "") -> None:
        sources = {"": common, "ru": ru, "be": be, "en": en}
        self._sources = {key: fold_letters(source).split(",") for key, source in sources.items() if source}
        self._grouped: dict[tuple[str, ...], list[tuple[str, tuple[str, ...]]]] = {}
        self._expected: set[tuple[str, ...]] = set()

    def grouped(self, languages: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
        """The stems, grouped by their common prefix, so that one search of the text serves a group."""
        if languages not in self._grouped:
            stems = sorted({stem for key in ("", *languages) for stem in self._sources.get(key, ())})
            groups = (tuple(group) for _, group in groupby(stems, key=lambda stem: stem[:4]))
            self._grouped[languages] = [(_shared_opening(group[0], group[-1]), group) for group in groups]
        elif languages not in self._expected:  # Stems that are made for one search never get here.
            self._expected.add(languages)
            expect(opening for opening, _ in self._grouped[languages])
        return self._grouped[languages]


class Scan:
    """A text prepared for patterns: its folded copy, its languages, its sentences and its lines.

    The searches run on `folded`, in the text's own languages. An offset is the same in `folded` and `text`.
    """

    def __init__(self, source: DocumentText | str) -> None:
        self.document = source if isinstance(source, DocumentText) else None
        self.text = source.text if isinstance(source, DocumentText) else source
        self.folded, self.is_noisy = _fold_document(self.document) if self.document else fold(self.text)
        self.language, self.languages = _languages(self.text, self.folded, whole=self.document is not None)

    def shared(self, find: Callable[["Scan"], T]) -> T:
        """`find(self)`, worked out once for the stages that scan a document. Never alter the result."""
        known = _findings(self.document, self.folded, self.languages) if self.document else {}
        if find not in known:
            known[find] = find(self)
        result: T = known[find]
        return result

    def span(self, place: Place) -> Span:
        return Span(start=place.start, end=place.end, quote=self.text[place.start : place.end])

    def written(self, start: int, end: int) -> str:
        """The original text between two offsets, with its white space collapsed."""
        return " ".join(self.text[start:end].split())

    def search(self, wording: Wording, start: int, end: int) -> re.Match[str] | None:
        return wording.pattern(self.languages).search(self.folded, start, end)

    def match(self, wording: Wording, start: int, end: int | None = None) -> re.Match[str] | None:
        return wording.pattern(self.languages).match(self.folded, start, start + 400 if end is None else end)

    def before(self, cue: Wording, offset: int, floor: int = 0) -> re.Match[str] | None:
        """Search the few words before an offset. The pattern should end in `$`."""
        return cue.pattern(self.languages).search(self.folded, max(offset - _LEAD, floor), offset)

    def every(self, wording: Wording, start: int, end: int) -> Iterator[re.Match[str]]:
        return wording.pattern(self.languages).finditer(self.folded, start, end)

    def says(self, wording: Wording, words: str) -> re.Match[str] | None:
        """Search a given piece of folded text rather than the document."""
        return wording.pattern(self.languages).search(words)

    def offsets(self, stems: Stems, start: int = 0, end: int | None = None) -> list[int]:
        """Where a word begins with one of the stems, in order."""
        folded, found = self.folded, set()
        for opening, group in stems.grouped(self.languages):
            for offset in self._occurrences(opening, start, end):
                is_mid_word = offset and folded[offset - 1 : offset + 1].isalpha()
                if not is_mid_word and folded.startswith(group, offset):
                    found.add(offset)
        return sorted(found)

    def _occurrences(self, opening: str, start: int, end: int | None) -> list[int]:
        if self.document and not start and (indexed := self._index.get(opening)) is not None:
            return indexed if end is None else indexed[: bisect_right(indexed, end - len(opening))]
        found, offset = [], self.folded.find(opening, start, end)
        while offset >= 0:
            found.append(offset)
            offset = self.folded.find(opening, offset + len(opening), end)
        return found

    def sentences_with(self, stems: Stems, start: int = 0) -> list[Place]:
        return list(dict.fromkeys(map(self.sentence, self.offsets(stems, start))))

    def sentence(self, offset: int) -> Place:
        starts = self._sentence_starts
        index = bisect_right(starts, offset, 0, len(starts) - 1)
        start, end = starts[index - 1], starts[index]
        return Place(start, end - 1 if end - 1 > start and self.folded[end - 1] == " " else end)

    def line(self, offset: int) -> Place:
        starts = self.line_starts
        index = bisect_right(starts, offset)
        return Place(starts[index - 1], starts[index] - 1 if index < len(starts) else len(self.text))

    def is_note(self, offset: int) -> bool:
        """Whether the offset is in a footnote, a header or a footer."""
        if not (self.document and self.text):
            return False
        return self.document.paragraph_at(offset).kind is ParagraphKind.NOTE

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self.text.split("\n")[:-1]], initial=0))

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return self.shared(_statement_starts)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        return self.shared(_index_words)


def scan_of(text: "Scan | str") -> Scan:
    return text if isinstance(text, Scan) else Scan(text)


def place_of(match: re.Match[str]) -> Place:
    return Place(*match.span())


@lru_cache(maxsize=_RECENT)
def _findings(document: DocumentText, folded: str, languages: tuple[str, ...]) -> dict[object, Any]:
    """Where `Scan.shared` keeps its results. Scans that differ in masks or languages keep apart."""
    return {}


def _statement_starts(scan: Scan) -> list[int]:
    return statement_starts(scan.text, scan.folded)


def _index_words(scan: Scan) -> dict[str, list[int]]:
    return index_words(scan.folded)


def _shared_opening(first: str, last: str) -> str:
    while not last.startswith(first):
        first = first[:-1]
    return first


def _languages(text: str, folded: str, whole: bool) -> tuple[str | None, tuple[str, ...]]:
    """The main language, and every language whose patterns apply. A fragment is too short to rule any out."""
    middle = len(text) // 2
    sample = (text[:1500] + text[max(middle, 1500) : middle + 1500]).lower()
    counts = {language: sum(map(sample.count, words)) for language, words in _COMMON_WORDS.items()}
    cyrillic = "be" if counts["be"] > counts["ru"] else "ru"
    letters = sum(map(sample.count, "аое"))
    # A bilingual contract counts as Russian or Belarusian.
    main = cyrillic if letters > counts["en"] else "en" if any(map(sample.count, "aeo")) else None
    if not whole:
        return main, ("en",) if text.isascii() else ("ru", "be", "en")
    present = {
        "ru": not text.isascii() and ("о" in folded or "а" in folded),
        "be": main == "be" or "дагавор" in folded,
        "en": main == "en" or " the " in folded,
    }
    return main, tuple(language for language, found in present.items() if found)


@lru_cache(maxsize=_RECENT)
def _fold_document(document: DocumentText) -> Folded:
    """Fold the text and mask reviewers' comments, so that no term or finding is taken from them."""
    folded, is_noisy = fold(document.text)
    pieces, start = [], 0
    for paragraph in document.paragraphs if COMMENT_MARK in folded else ():
        if paragraph.is_comment:
            pieces += [folded[start : paragraph.start], COMMENT_MARK * len(paragraph.text)]
            start = paragraph.end
    return Folded("".join(pieces) + folded[start:], is_noisy)
