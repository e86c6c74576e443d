"""Has mammoth or striprtf read a file a second time, to find words that our own reader lost."""

import io
import re
import unicodedata
from collections import Counter

from contract_assets.extraction import signed
from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import Limits
from contract_assets.language.text import one_line

_WORD = re.compile(r"[^\W\d_]+|\d+")
_LONGEST_WORD = 60


def lost_words(data: bytes, text: str) -> list[str]:
    """The words that a second reader sees in a DOCX or RTF more often than our `text` has them.

    Each is named once, in lower case and in the file's order. Other formats give an empty list. Words that
    our reader leaves out on purpose, such as deleted, struck or hidden ones, are not named.
    """
    limits = Limits()
    data = signed.opened(data, limits).content or data
    flavour = flavour_of(data)
    if flavour is Flavour.DOCX:
        from contract_assets.extraction.docx.reader import Document
        from contract_assets.extraction.office.package import Package

        # Ours goes first, since it refuses a file that is past the limits.
        content, seen = Document(Package(data, limits), limits).gather(), _by_mammoth(data)
    elif flavour is Flavour.RTF:
        from contract_assets.extraction.rtf.reader import gather

        content, seen = gather(data, limits), _by_striprtf(data)
    else:
        return []
    # The words under a box are gathered, and left out only afterwards.
    omitted = content.omitted + [block.text for block in content.body if content.has_boxes]
    ours, left_out = _words(text), _words(" ".join(omitted))
    missing = Counter(_words(seen)) - Counter(ours) - Counter(left_out)
    known = set(ours), "".join(ours), set(left_out)
    return [word for word in missing if not _is_cut_otherwise(word, *known)]


def _is_cut_otherwise(word: str, ours: set[str], joined: str, left_out: set[str]) -> bool:
    """Whether the readers differ only in where the word ends, as at a drop cap or a deleted ending."""
    if word in ours:
        return False
    cuts = ((word[:at], word[at:]) for at in range(1, min(len(word), _LONGEST_WORD)))
    return word in joined or any(
        (head in left_out and (tail in left_out or tail in joined)) or (tail in left_out and head in joined)
        for head, tail in cuts
    )


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", one_line(text)).lower())


def _by_mammoth(data: bytes) -> str:
    """As its `extract_raw_text`, which however joins the words on both sides of a line break."""
    from mammoth import documents, docx, raw_text, transforms

    spaced = transforms.element_of_type(documents.Break, lambda _: documents.text(" "))
    return str(raw_text.extract_raw_text_from_element(spaced(docx.read(io.BytesIO(data)).value)))


def _by_striprtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    from contract_assets.extraction.rtf.source import default_codec, source_of

    source = source_of(data, Limits())
    return str(rtf_to_text(source, default_codec(source), "ignore"))  # type: ignore[no-untyped-call]
