"""Gives a passage a general category, such as payment or disputes, from its words and headings."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from contract_assets.analysis.builtin.cues import cue_counts, parts_met_by
from contract_assets.analysis.builtin.vectors import (
    Features,
    Floats,
    Indexes,
    WordCodes,
    joined,
    key_of,
    softmax,
    unpacked,
)
from contract_assets.analysis.builtin.weights import TopicModel
from contract_assets.language.folding import fold_sounds

_PREFIXES = (4, 6, 8)  # A word's first letters stand in for its stem, in any of the three languages.
_BATCH = 500  # Texts scored at a time, which keeps memory flat.


def _codes_of(token: re.Pattern[str], written: str) -> list[int]:
    """Encodes a word as integers: hashes of its prefixes, then negative codes for its matching cues."""
    codes = []
    for word in token.findall(written.lower()):
        word = "0" if word.isdigit() else fold_sounds(word)
        codes += [key_of(word[:length]) for length in _PREFIXES]
    return codes + [~part for part in parts_met_by(written)]


CYRILLIC = WordCodes(partial(_codes_of, re.compile(r"[а-яёіў][а-яёіў'’ʼ]*|\d+|[%№|]|__")))
ENGLISH = WordCodes(partial(_codes_of, re.compile(r"[a-z]+|\d+|[%$|\"“]|__")))


class Headed(NamedTuple):
    words: bytes  # Split at spaces, and packed by `CYRILLIC` or `ENGLISH`.
    headings: tuple[str, ...]  # Nearest first.
    section: int = 0


def best_topics(
    readings: Sequence[Sequence[Headed]], model: TopicModel, script: WordCodes
) -> list[list[tuple[str, float]]]:
    """Returns each text's likeliest category and its probability.

    Each of the `readings` is the same document cut in its own way, such as by passages or by sentences.
    """
    own = _own_evidence(list(chain.from_iterable(readings)), model, script)
    topics = []
    for texts, (start, end) in zip(readings, pairwise([0, *accumulate(map(len, readings))]), strict=True):
        scores = np.zeros((len(texts), len(model.categories)), np.float32)
        if texts:
            for weight, evidence in zip(
                model.mixture, _in_context(texts, own[:, start:end], model), strict=True
            ):
                scores += weight * evidence
        best = scores.argmax(axis=1)
        chances = 1 / np.exp(scores - scores[np.arange(len(texts)), best, None]).sum(axis=1)
        topics.append(
            list(zip(map(model.categories.__getitem__, best.tolist()), chances.tolist(), strict=True))
        )
    return topics


def topic_evidence(texts: Sequence[Headed], model: TopicModel, script: WordCodes) -> Floats:
    """Returns the scores that the topic model combines, by source, text and category. For training."""
    return np.stack(np.broadcast_arrays(*_in_context(texts, _own_evidence(texts, model, script), model)))


def topic_features(texts: Sequence[Headed], script: WordCodes) -> dict[str, Features]:
    """Returns the features of the texts' words and headings. For training."""
    headings = [script.packed(" ".join(text.headings[:2]).split(" ")) for text in texts]
    return {
        "words": _features(*unpacked([text.words for text in texts])),
        "headings": _features(*unpacked(headings)),
    }


def _own_evidence(texts: Sequence[Headed], model: TopicModel, script: WordCodes) -> Floats:
    """Scores each text alone: by the linear model, strong and weak cues, and cues in its two headings."""
    evidence = np.empty((5, len(texts), len(model.categories)), np.float32)
    for first in range(0, len(texts), _BATCH):
        batch = texts[first : first + _BATCH]
        learned, strong, weak, nearest, next_up = evidence[:, first : first + _BATCH]
        # Most texts share their headings with their neighbours, so each pair of headings is read once.
        pairs: dict[tuple[str, ...], int] = {}
        under = np.array([pairs.setdefault(text.headings[:2], len(pairs)) for text in batch])
        words = unpacked([text.words for text in batch])
        rows, codes = unpacked([script.packed(h.split(" ")) for pair in pairs for h in (*pair, "", "")[:2]])
        vectors = {
            "words": model.vocabularies["words"].vectors(_features(*words), len(batch)),
            "headings": model.vocabularies["headings"].vectors(_features(rows // 2, codes), len(pairs)),
        }
        learned[:] = model.network.scores(vectors, {"headings": under})
        _, strong[:], weak[:] = _cues(*words, len(batch), model)
        in_headings = np.minimum(_cues(rows, codes, 2 * len(pairs), model)[0], 1)
        nearest[:], next_up[:] = in_headings[2 * under], in_headings[2 * under + 1]
    return evidence


def _in_context(texts: Sequence[Headed], own: Floats, model: TopicModel) -> list[Floats]:
    """Adds evidence from each text's section and from the whole document to its own scores."""
    learned, strong, weak, nearest, next_up = own
    is_named, commonness = np.minimum(strong, 1), model.commonness
    alone = softmax(learned + 2 * is_named + nearest)
    opens_section = np.array([True, *(above.section != text.section for above, text in pairwise(texts))])
    section = opens_section.cumsum() - 1
    in_section = np.add.reduceat(alone, np.flatnonzero(opens_section))
    neighbours = (in_section[section] - alone) / np.bincount(section).astype(np.float32)[section, None]
    in_document = np.log(alone.mean(axis=0) + 0.005)
    cues = [is_named, np.minimum(strong - is_named, 1), is_named * commonness, np.sqrt(weak)]
    # A heading matters most where it names one category, a rare one, or the words point nowhere.
    is_sole, is_vague = nearest.sum(axis=1, keepdims=True) == 1, strong.sum(axis=1, keepdims=True) == 0
    headings = [nearest, nearest * is_sole, nearest * commonness, nearest * is_vague, next_up]
    return [learned, commonness, *cues, *headings, neighbours, in_document]


def _features(rows: Indexes, codes: Indexes) -> Features:
    places = np.flatnonzero(codes >= 0)
    prefixes = Features(rows.take(places), codes.take(places).astype(np.uint32))
    shortest = Features(prefixes.rows[:: len(_PREFIXES)], prefixes.keys[:: len(_PREFIXES)])
    return joined(prefixes, shortest.runs(2))


def _cues(rows: Indexes, codes: Indexes, height: int, model: TopicModel) -> Floats:
    places = np.flatnonzero(codes < 0)
    return cue_counts(rows.take(places), ~codes.take(places), height, model.categories)
