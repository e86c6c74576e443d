"""What Postgres keeps about neighbouring keys, so that few texts are read for a common phrase.

Its own phrase matching would fetch each candidate's whole vector, and knows only a word's first 256 places.
Both hints only spare work: a document without them is read.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from contract_assets.language.search_keys import BREAK

_BYTES = 1900  # A longer row would be stored out of line.
_OFTEN = 2


def bits_of(keys: Sequence[str]) -> set[int]:
    """A bit for each pair of neighbours. A text that lacks one of a phrase's bits lacks the phrase."""
    return {(31 * first + second) % (8 * _BYTES - 1) for first, second in pairwise(map(_number, keys))}


def signature_of(keys: Sequence[str]) -> bytes:
    """The bits, as Postgres's `get_bit` counts them."""
    signature = bytearray(_BYTES)
    for bit in bits_of(keys):
        signature[bit >> 3] |= 1 << (bit & 7)
    return bytes(signature)


def repeated_pairs(keys: Sequence[str]) -> list[str]:
    """One more key for each pair of words that a text repeats. A text that has it has that phrase."""
    counts = Counter(pairwise(keys))
    return [key_of(*pair) for pair, count in counts.items() if count >= _OFTEN and BREAK not in pair]


def key_of(first: str, second: str) -> str:
    """No word's key has an underscore inside, and no key for ranking has this digit after it."""
    return f"{first}_9{second}"


@lru_cache(maxsize=2**15)
def _number(key: str) -> int:
    return crc32(key.encode())
