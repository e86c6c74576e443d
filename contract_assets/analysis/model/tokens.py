"""Estimates of a text's length in tokens, made without the model's tokenizer."""

import re

_PIECE = re.compile(r"[^\W\d_]+|\d{1,3}|[^\w\s]+")
_DIGIT = re.compile(r"\d")
_ROUND_STEPS = (1000, 1024)
_NEAR = 5  # A server keeps or spares a few tokens when it cuts.


def likely_tokens(text: str) -> int:
    """A high estimate of the token count. Many tokenizers take one token for each digit."""
    latin, digits = len(text.encode("ascii", "ignore")), len(_DIGIT.findall(text))
    return round(latin / 4 + digits * 0.75 + (len(text) - latin) / 2) + 1


def fewest_tokens(text: str) -> int:
    """A lower bound on the token count: a token a word, less a margin for punctuation that joins a word."""
    return int(len(_PIECE.findall(text)) * 0.7)


def looks_like_a_limit(tokens: int) -> bool:
    """Whether a token count is nearly round, as 4096 or 7999 is. A truncated prompt has such a count."""
    return tokens > _NEAR and any((tokens + _NEAR) % step <= 2 * _NEAR for step in _ROUND_STEPS)
