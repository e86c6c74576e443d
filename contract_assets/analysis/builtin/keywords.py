"""Finds the categories that a user added to the catalogue, by their keywords."""

import re
from functools import lru_cache

import Stemmer

from contract_assets.analysis.builtin.passages import Passage
from contract_assets.language.folding import fold_case

# Nothing was measured for a user's own category, so these only order its drafts for review.
_IN_HEADING, _IN_WORDS = 0.8, 0.6
_SHORTEST_STEM = 4  # A shorter word must stand whole, or "fee" would find "feedback".


def keyword_confidence(passage: Passage, keywords: tuple[str, ...]) -> float | None:
    pattern = _pattern(keywords)
    if any(pattern.search(fold_case(heading)) for heading in passage.headings[:2]):
        return _IN_HEADING
    return _IN_WORDS if pattern.search(fold_case(passage.words)) else None


@lru_cache(maxsize=512)
def _pattern(keywords: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the phrases in any inflection: "банковская гарантия" also finds "банковской гарантией"."""
    words = (re.findall(r"[^\W_]+", fold_case(keyword)) for keyword in keywords)
    phrases = (r"\W+".join(map(_inflected, phrase)) for phrase in words)
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")


def _inflected(word: str) -> str:
    if word.isascii():
        stem = Stemmer.Stemmer("english").stemWord(word).removesuffix("i")  # "warranty" stems to "warranti".
        return rf"{stem}\w*" if len(stem) >= _SHORTEST_STEM and word.startswith(stem) else rf"{word}s?"
    stem = Stemmer.Stemmer("russian").stemWord(word)
    return rf"{stem}\w{{0,4}}" if len(stem) >= _SHORTEST_STEM else rf"{stem}[аеиоуыюяьй]{{0,2}}[вмх]?и?"
