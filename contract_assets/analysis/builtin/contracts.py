"""The built-in engine for contracts: classifies each passage, and joins neighbours into drafts."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from contract_assets.analysis.builtin import weights as weights_file
from contract_assets.analysis.builtin.keywords import keyword_confidence
from contract_assets.analysis.builtin.passages import Passage, passages_of
from contract_assets.analysis.builtin.topics import CYRILLIC, ENGLISH, Headed, best_topics
from contract_assets.analysis.builtin.weights import Weights
from contract_assets.analysis.models import Answer, Catalogue, Question
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import DocumentText

LONGEST_DRAFT = 4000  # Characters. A longer run of clauses becomes several drafts.

# The least chance at which a passage starts a draft of one of CUAD's categories, and the least at
# which it joins the draft of a passage near it.
STARTS_DRAFT, JOINS_DRAFT = 0.42, 0.1
_NEAR = 3  # In passages. A provision often has an aside, such as an exception, between its parts.
_HAS_CATEGORY = 0.25  # A passage that joined a draft with less may still get a category of its own.
# The least chance for an ordinary category. Below it a passage is left for the coverage to show.
_CYRILLIC_TOPIC, _ENGLISH_TOPIC, _SECOND_TOPIC = 0.25, 0.45, 0.7

# Categories whose neighbouring clauses make one provision. Two penalties, by contrast, are two drafts.
_PROVISIONS = frozenset({
    "boilerplate", "compliance", "confidentiality", "definitions", "disputes", "force_majeure", "indemnity",
    "intellectual_property", "notices", "obligations", "personal_data", "representations",
})  # fmt: skip
# A general category is dropped when the passage already has one of its narrower ones.
_NARROWER = {
    "term": {"expiration_date", "renewal_term"},
    "termination": {"termination_for_convenience"},
    "liability": {"cap_on_liability", "uncapped_liability"},
    "intellectual_property": {"license_grant", "ip_ownership_assignment", "joint_ip_ownership"},
}
_NO_TOPIC = "other"  # The model found no topic, so no draft is made.
# These categories are used only when a passage has no other.
_VAGUE = frozenset({"boilerplate", "obligations", _NO_TOPIC})

_CYRILLIC_WORD = lazy(r"[а-яёіўА-ЯЁІЎ][а-яёіўА-ЯЁІЎ]+")
_LATIN_WORD = lazy(r"[a-zA-Z][a-zA-Z]+")  # Searched several times faster than with {2,}.


class Label(NamedTuple):
    category: str
    position: int  # Of the passage in the document.
    passage: Passage
    chance: float


def find_clauses(question: Question, weights: Weights | None = None) -> Answer:
    """A contract's clauses in the order of the text, each with a category of the catalogue."""
    weights = weights or weights_file.load()
    passages = passages_of(question.text, cut_into_clauses(question.text))
    english, cyrillic = _by_language(passages)
    offered = {category.id for category in question.catalogue.categories}

    runs = [run for run in _cuad_runs(english, weights) if run[0].category in offered]
    taken: dict[int, set[str]] = {}
    drafted = [label for run in runs for label in run]
    for label in (label for label in drafted if label.chance >= _HAS_CATEGORY):
        taken.setdefault(label.position, set()).add(label.category)
    only_english = {position: passage for position, passage in english.items() if position not in cyrillic}
    labels = [
        *_keyword_labels(passages, question.catalogue),
        *_english_labels(only_english, weights, taken),
        *_cyrillic_labels(cyrillic, weights),
    ]
    fresh: dict[tuple[str, int], Label] = {}
    known = {(label.category, label.position) for label in drafted}
    for label in labels:
        if label.category in offered and (label.category, label.position) not in known:
            fresh.setdefault((label.category, label.position), label)
    for category, group in groupby(map(fresh.__getitem__, sorted(fresh)), key=lambda label: label.category):
        ordered = list(group)
        runs += runs_of(ordered) if category in _PROVISIONS else [[label] for label in ordered]

    drafts = [_draft(run, question.text) for run in runs]
    drafts.sort(key=lambda draft: (draft["spans"][0]["start"], -draft["confidence"], draft["category"]))
    return Answer.model_validate({"engine": "builtin", "version": weights.version, "clauses": drafts})


def runs_of(labels: Sequence[Label], step: int = 1) -> list[list[Label]]:
    """Groups one category's labels into runs within a section, each at most `step` passages past the last."""
    runs: list[list[Label]] = []
    for label in labels:
        if (
            runs
            and label.position - runs[-1][-1].position <= step
            and runs[-1][0].passage.section == label.passage.section
            and label.passage.end - runs[-1][0].passage.start <= LONGEST_DRAFT
        ):
            runs[-1].append(label)
        else:
            runs.append([label])
    return runs


def _by_language(passages: Sequence[Passage]) -> tuple[dict[int, Passage], dict[int, Passage]]:
    """Sorts passages into English and Cyrillic, by position. A bilingual table row is in both."""
    english: dict[int, Passage] = {}
    cyrillic: dict[int, Passage] = {}
    for position, passage in enumerate(passages):
        has_cyrillic = not passage.words.isascii() and _CYRILLIC_WORD.search(passage.words)
        has_latin = _LATIN_WORD.search(passage.words)
        if not (has_cyrillic and has_latin):
            if has_cyrillic or has_latin:
                (cyrillic if has_cyrillic else english)[position] = passage
            continue
        cyrillic_words = len(_CYRILLIC_WORD.findall(passage.words))
        latin_words = len(_LATIN_WORD.findall(passage.words))
        if 3 * cyrillic_words >= latin_words:
            cyrillic[position] = passage
        if latin_words >= cyrillic_words:
            english[position] = passage
    return english, cyrillic


def _cuad_runs(passages: dict[int, Passage], weights: Weights) -> Iterator[list[Label]]:
    if not passages:
        return
    from contract_assets.analysis.builtin.cuad import chances_of

    positions = list(passages)
    chances = chances_of(list(passages.values()), weights.cuad)
    for category, column in zip(weights.cuad.categories, chances.T, strict=True):
        rows = np.flatnonzero(column >= JOINS_DRAFT)
        labels = [
            Label(category, positions[row], passages[positions[row]], float(column[row])) for row in rows
        ]
        yield from (
            run for run in runs_of(labels, _NEAR) if max(label.chance for label in run) >= STARTS_DRAFT
        )


def _english_labels(
    passages: dict[int, Passage], weights: Weights, taken: dict[int, set[str]]
) -> Iterator[Label]:
    if not passages:
        return
    texts = [Headed(ENGLISH.packed(p.words.split(" ")), p.headings, p.section) for p in passages.values()]
    (topics,) = best_topics([texts], weights.english, ENGLISH)
    for (position, passage), (category, chance) in zip(passages.items(), topics, strict=True):
        others = taken.get(position, set())
        is_new = not others or (category not in _VAGUE and others.isdisjoint(_NARROWER.get(category, ())))
        if is_new and category != _NO_TOPIC and chance >= (_SECOND_TOPIC if others else _ENGLISH_TOPIC):
            yield Label(category, position, passage, chance)


def _cyrillic_labels(passages: dict[int, Passage], weights: Weights) -> Iterator[Label]:
    """Labels each Russian or Belarusian passage, and each sentence in it that is on another topic."""
    if not passages:
        return
    wholes, sentences, places = [], [], []
    for position, (_, words, _, headings, section) in passages.items():
        bounds = sentences_of(words)
        packed = [CYRILLIC.packed(words[start:end].split(" ")) for start, end in bounds]
        wholes.append(Headed(b"".join(packed), headings, section))
        for sentence, (start, end) in zip(packed, bounds, strict=True) if len(bounds) > 1 else ():
            if words.count(" ", start, end) >= 4:
                sentences.append(Headed(sentence, headings, section))
                places.append((position, start, end))
    of_wholes, of_sentences = best_topics([wholes, sentences], weights.cyrillic, CYRILLIC)
    said = set()
    for (position, passage), (category, chance) in zip(passages.items(), of_wholes, strict=True):
        if chance >= _CYRILLIC_TOPIC and category != _NO_TOPIC:
            said.add((category, position))
            yield Label(category, position, passage, chance)
    for (position, start, end), (category, chance) in zip(places, of_sentences, strict=True):
        if chance >= _SECOND_TOPIC and category not in _VAGUE and (category, position) not in said:
            yield Label(category, position, passages[position].part(start, end), chance)


def _keyword_labels(passages: Sequence[Passage], catalogue: Catalogue) -> Iterator[Label]:
    for category in (category for category in catalogue.categories if category.keywords):
        for position, passage in enumerate(passages):
            if confidence := keyword_confidence(passage, category.keywords):
                yield Label(category.id, position, passage, confidence)


def _draft(run: Sequence[Label], text: DocumentText) -> dict[str, Any]:
    """Builds a `ProposedClause` as a dict, since pydantic validates a whole list much faster."""
    # One span for each paragraph, so that a page's footer between two of them stays out.
    bounds: dict[int, list[int]] = {}
    surest = 0.0
    for _, _, passage, chance in run:
        surest = max(surest, chance)
        for paragraph, start, end in passage.pieces:
            bounds.setdefault(paragraph, [start, end])[1] = end
    return {
        "category": run[0].category,
        "confidence": min(round(100 * surest), 99) / 100,
        "spans": [
            {"start": start, "end": end, "quote": text.text[start:end]} for start, end in bounds.values()
        ],
        "clause_number": run[0].passage.number,
    }
