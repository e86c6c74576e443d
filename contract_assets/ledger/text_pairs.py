"""What Postgres keeps about runs of two and three keys, so that few texts are read for a common phrase.

Its own phrase matching would fetch each candidate's whole vector, and knows only a word's first 256 places.
Both hints only spare work: a document without them is read.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from contract_assets.language.search_keys import BREAK

LONGEST_RUN = 3
_BYTES = 4000  # Two rows fill a page.
_BITS = 31_991  # A prime that fits into them.


def bits_of(keys: Sequence[str]) -> set[int]:
    """A bit for each run. A text that lacks one of a phrase's bits lacks the phrase."""
    pairs = [(31 * first + second) % _BITS for first, second in pairwise(map(_number, keys))]
    return {*pairs, *((37 * first + second) % _BITS for first, second in pairwise(pairs))}


def signature_of(keys: Sequence[str]) -> bytes:
    """The bits, as Postgres's `get_bit` counts them."""
    signature = bytearray(_BYTES)
    for bit in bits_of(keys):
        signature[bit >> 3] |= 1 << (bit & 7)
    return bytes(signature)


def repeated_runs(keys: Sequence[str]) -> list[str]:
    """One more key for each run that a text repeats. A text that has the key has that phrase."""
    counts: Counter[Sequence[str]] = Counter(pairwise(keys))
    counts.update(zip(keys, keys[1:], keys[2:], strict=False))
    return [key_of(run) for run, count in counts.items() if count > 1 and BREAK not in run]


def key_of(run: Sequence[str]) -> str:
    """No word's key has an underscore inside, and no key for ranking has this digit after it."""
    return "_9".join(run)


@lru_cache(maxsize=2**15)
def _number(key: str) -> int:
    return crc32(key.encode())
