"""Chooses the contract that a document names as its base, among all that it mentions."""

from contract_assets.amendments.citations.cyrillic import cyrillic_mentions
from contract_assets.amendments.citations.english import english_mentions
from contract_assets.amendments.citations.mention import Mention
from contract_assets.amendments.titles import title_words
from contract_assets.language.scan import Scan


def find_base(scan: Scan, own_title: str | None = None) -> Mention | None:
    """The likeliest mention, with a number or a date that another mention of the same contract adds.

    `own_title` is that of a restated contract, which is much like its base's.
    """
    mentions = list(english_mentions(scan, own_title) if scan.language == "en" else cyrillic_mentions(scan))
    ranked = sorted((each for each in mentions if each.score > 0), key=lambda each: -each.score)
    if not ranked:
        return None
    best = ranked[0]
    for other in ranked[1:]:
        if _may_be_same(scan, best, other):
            is_fuller = not _words(scan, best) and bool(
                other.day or other.number or (other.belongs and scan.language == "en")
            )
            best = best._replace(
                title=other.title if is_fuller else best.title,
                number=best.number or other.number,
                day=best.day or other.day,
            )
    return best


def _words(scan: Scan, mention: Mention) -> frozenset[str]:
    return title_words(scan.written(*mention.title))


def _may_be_same(scan: Scan, one: Mention, other: Mention) -> bool:
    if one.number and other.number:
        return scan.folded[slice(*one.number)] == scan.folded[slice(*other.number)]
    if one.day and other.day:
        return one.day.value == other.day.value
    first, second = _words(scan, one), _words(scan, other)
    return first <= second or second <= first
