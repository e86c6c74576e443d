"""Unpacks the compressed RTF body of an Outlook message (MS-OXRTFCP)."""

import compressed_rtf

from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_length

_GREATEST_RATIO = 8  # 17 packed bytes give at most 136.


def decompress(packed: bytes, limits: Limits) -> bytes | None:
    """The RTF, or None when it is damaged."""
    # The library does not stop at the size that the header states, so the worst case is checked first.
    is_compressed = packed[8:12] == b"LZFu"
    check_length(len(packed) * (_GREATEST_RATIO if is_compressed else 1), limits)
    try:
        return bytes(compressed_rtf.decompress(packed))
    except MemoryError:
        raise
    except Exception:  # The library reports damage as a bare Exception.
        return None
