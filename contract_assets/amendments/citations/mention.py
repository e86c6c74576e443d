"""One mention of a contract, and the number that follows its name."""

from typing import NamedTuple

from contract_assets.language.dates import DateMention
from contract_assets.language.scan import Place, Scan, Wording

HEAD = 9000  # Characters within which the base is named: a cover page and a list of parties may come first.

_NUMBER_SIGN = r"(?:№|#|\bn[oоe°º]?(?:\b\.?|(?=\d))|\bnumber\b|\bномер\b)"
_NUMBER = Wording(
    rf"[ ,(]*{_NUMBER_SIGN}:? ?(?:[a-zа-я]{{1,4}} (?=\d))?(?=[\w./-]{{0,30}}\d)[\w./-]{{0,40}}[^\W_]"
)
_SIGN = Wording(rf"[ ,(]*{_NUMBER_SIGN}:? ?")
NO_NUMBER = Wording(rf" ?(?:{_NUMBER_SIGN} ?(?:_+|б/?н)|б/н)")
_BARE_NUMBER = Wording(r" (?=\S{0,30}\d)[\w./-]{1,30}(?= (?:от|ад) )")


class Mention(NamedTuple):
    """One place where a contract is named."""

    title: Place
    number: Place | None
    day: DateMention | None
    score: float
    belongs: bool = False  # Whether the document is said to be "to" it.


def number_at(scan: Scan, offset: int) -> Place | None:
    number, sign = scan.match(_NUMBER, offset), scan.match(_SIGN, offset)
    if number and sign:
        return Place(sign.end(), number.end())
    bare = scan.match(_BARE_NUMBER, offset)
    return Place(offset + 1, bare.end()) if bare else None
