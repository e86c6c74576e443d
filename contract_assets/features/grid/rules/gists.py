"""A clause's short answer: its figures, or else its key words. It has only the clause's own words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from contract_assets.analysis.headings import heading_of
from contract_assets.features.grid.rules.gist_parts import Figure, figures_in, key_words, lists
from contract_assets.language.clause_numbers import marker_at, without_number
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import ParagraphKind

GAP = " … "
_WORD = lazy(r"[^\W\d_]{3,}")
_SPELLED = lazy(r"(?<=[\d%]) ?\([^()\d]{2,250}\)")  # «30 (тридцати) дней».
_STEM = 5  # Letters of a title's or an example's word.
_MOST_FIGURES, _MOST_STEMS = 3, 6
_FEWEST_WORDS = 5  # A shorter sentence is a heading, unless the clause has no other.
_ANY_FIGURE = frozenset(("rate", "sum", "period", "notice", "law"))


class Subject(NamedTuple):
    """What a column asks of a clause."""

    stems: tuple[str, ...]  # Beginnings of the words that mark its sentence, the most telling first.
    figures: frozenset[str] = frozenset()
    is_taught: bool = False  # Nothing says what its figures mean, so its key words come with them.

    @classmethod
    def of_category(cls, name: str, titles: Sequence[str]) -> Self:
        figures, stems = lists()["categories"].get(name, ("", ""))
        return cls(tuple(fold_case(stems).split() or _stems_of(" ".join(titles))), frozenset(figures.split()))

    @classmethod
    def of_topic(cls, name: str, examples: Sequence[str]) -> Self:
        """By its name, and then by the long words that most of its examples share."""
        counts = Counter(stem for each in examples for stem in _stems_of(each, longer_than=_STEM))
        shared = [
            stem for stem, count in counts.most_common(_MOST_STEMS) if count > max(len(examples) / 2, 1)
        ]
        return cls((*_stems_of(name), *shared), _ANY_FIGURE, is_taught=True)


class _Sentence(NamedTuple):
    scan: Scan
    rank: int  # Of the most telling stem that it has.
    mark: int | None  # Where that stem stands.


def gist_of(clauses: Sequence[str], subject: Subject) -> tuple[int, str]:
    """Which clause gives the answer, and the answer. The first, unless only another has figures."""
    for at, clause in enumerate(clauses if subject.figures and not subject.is_taught else ()):
        for sentence in _sentences(clause, subject):
            if sentence.mark is not None and (places := _figures(sentence, subject)):
                return at, _joined(sentence.scan, places, is_marked=False)
    best = min(_sentences(clauses[0], subject), key=lambda each: each.rank, default=None)
    if best is None:
        return 0, ""
    places = key_words(best.scan, best.mark or 0)
    return 0, _joined(best.scan, places + (_figures(best, subject)[:2] if subject.is_taught else []))


def _stems_of(words: str, longer_than: int = 3) -> list[str]:
    return list(dict.fromkeys(it[:_STEM] for it in _WORD.findall(fold_case(words)) if len(it) > longer_than))


def _body_of(line: str) -> str:
    """Without its number and its heading."""
    words = without_number(line).strip()
    return words[heading_of(words, marker_at(line), ParagraphKind.BODY)[1] :].strip()


def _sentences(clause: str, subject: Subject) -> Iterator[_Sentence]:
    lines = list(filter(None, map(_body_of, clause.split("\n")))) or [without_number(clause)]
    sentences = [line[start:end].strip() for line in lines for start, end in sentences_of(line)]
    full = [each for each in sentences if len(each.split()) >= _FEWEST_WORDS]
    for words in full or filter(None, sentences[-1:]):
        scan = Scan(words)
        starts = [(word.start(), word[0]) for word in _WORD.finditer(scan.folded)]
        met = (
            (rank, at)
            for rank, stem in enumerate(subject.stems)
            for at, word in starts
            if word.startswith(stem)
        )
        yield _Sentence(scan, *next(met, (len(subject.stems), None)))


def _figures(sentence: _Sentence, subject: Subject) -> list[Place]:
    """Those after the marking word, if there are any: a renewal's length, and not the first term's."""
    found: list[Figure] = figures_in(sentence.scan, subject.figures)
    found = [each for each in found if each.has_cues or each.kind == "sum" or not subject.is_taught]
    after = [each for each in found if each.place.end > (sentence.mark or 0)]
    chosen = (after or found)[:_MOST_FIGURES]
    # A second bare sum is mostly the tax within the first.
    return [each.place for each in chosen if each is chosen[0] or each.has_cues or each.kind != "sum"]


def _joined(scan: Scan, places: Sequence[Place], *, is_marked: bool = True) -> str:
    """The places' words in the order of the text. If `is_marked`, a cut at either end shows too."""
    merged: list[Place] = []
    for start, end in sorted(places):
        if merged and (start <= merged[-1].end or len(scan.text[merged[-1].end : start].split()) < 3):
            start, end = merged[-1].start, max(merged.pop().end, end)
        merged.append(Place(start, end))
    pieces = (_SPELLED.sub("", scan.written(*place)).strip(" ,;:") for place in merged)
    words = GAP.join(dict.fromkeys(pieces))
    if not (is_marked and merged):
        return words
    is_cut_after = any(map(str.isalnum, scan.text[merged[-1].end :]))
    return "… " * (merged[0].start > 0) + (f"{words} …" if is_cut_after else words.rstrip("."))
