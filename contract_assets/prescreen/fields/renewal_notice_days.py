"""How many days before the end of the term a party must give notice to stop the renewal."""

from collections.abc import Iterator

from contract_assets.language.durations import find_durations
from contract_assets.language.scan import Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields import auto_renewal
from contract_assets.prescreen.ranking import Candidate, Ranker
from contract_assets.prescreen.value_kinds import DAYS, Label

_BEFORE_THE_END = Wording(
    ru=r",? до\b", be=" да ", en=r"'?s?'? (?:\w+ ){0,2}?(?:prior|before|in advance|notice)"
)


def propose(scan: ContractScan) -> Iterator[Candidate[int]]:
    """The notice periods in calendar days, in the sentence on renewal or the next: «за 30 дней до…»."""
    if not (renewal := auto_renewal.FIELD.found_in(scan)) or not renewal.value:
        return
    sentence = renewal.places[0]
    lengths = find_durations(scan, sentence.start, scan.sentence(sentence.end + 1).end)
    notices = [length for length in lengths if scan.match(_BEFORE_THE_END, length.end)]
    for notice in notices:
        features = {
            "notice": 1,
            "first": notice is notices[0],
            "in_next_sentence": notice.start > sentence.end,
        }
        yield Candidate(notice.days, (notice.place,), features)


RANKER = Ranker("renewal_notice_days", propose)
FIELD = Field(
    name="renewal_notice_days",
    kind=DAYS,
    label=Label("Notice, days", "Уведомление, дней"),
    read=RANKER.choose,
    position=170,
    noun=Label("notice period", "срок уведомления"),
)
