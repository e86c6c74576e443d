"""Chooses the parties among the proposed names, one after another, each with a confidence.

Each round ranks the names that are left against "there is no further party". A name is described also by how
it stands to the parties that were already chosen.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from contract_assets.language.scan import Found, Scan, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.parties import english_context, russian_context
from contract_assets.prescreen.parties.mention import Mention
from contract_assets.prescreen.ranking import Candidate, Features, Ranker

_MOST_PARTIES = 20
_LEAST_SHARE = 0.45  # Of all the names together against nobody, for a round to yield a party.
_MOST_CONFIDENCE = 0.99
_HOPELESS = -7  # A score by the hand weights.
_NEAR = 700  # The most characters between two parties of one list.
# Features that say little about the first party, and much about whether there is another.
_COUNT_BY_TURN = ("by a signature", "in a public offer", "in a template", "labelled")
_AND = Wording(r"(?:\band|&|\bи|а также|стороны|боку)[ ,:;-]+(?:\S+ ){0,3}$")
_DEFINES = Wording(r'"\)|hereinafter|именуем|далее|дальнейшем|далей|стороны|боку')

_IDENTITY = attrgetter("core", "form")
ENGLISH: Ranker[Mention] = Ranker(
    "party_en", lambda scan: candidates(scan, english_context.describe(scan), ()), 0.35, _IDENTITY
)
RUSSIAN: Ranker[Mention] = Ranker(
    "party_ru", lambda scan: candidates(scan, russian_context.describe(scan), ()), 0.45, _IDENTITY
)


class Choice(NamedTuple):
    """Each party's ranking against its rivals, in the order of naming, and the ranking of what was left."""

    parties: list[list[Found[Mention]]]
    rest: list[Found[Mention]]


def ranker_for(scan: Scan) -> Ranker[Mention]:
    return ENGLISH if scan.language == "en" else RUSSIAN


def find_mentions(scan: ContractScan) -> list[Mention]:
    """The proposed names, but for those that no place beside a party could save."""
    ranker = ranker_for(scan)
    return [
        each.value
        for each in ranker.candidates(scan)
        if ranker.score(each.features, ranker.by_hand) > _HOPELESS
    ]


def choose(scan: ContractScan, weights: Features | None = None) -> Choice:
    """The parties among a document's names. Fitting passes its own `weights` to try them."""
    *rankings, rest = rounds(scan, weights)
    parties = [ranking[0].value for ranking in rankings]
    ranker, kept = ranker_for(scan), []
    for ranking in (
        _against_rivals(ranking, parties, partial(ranker.score, weights=weights)) for ranking in rankings
    ):
        if (ranking[0].confidence or 0) >= ranker.least_confidence:
            kept.append(ranking)
        else:
            rest = ranking
    kept.sort(key=lambda ranking: ranking[0].value.place)
    return Choice(_other_side_second(kept) if ranker is ENGLISH else kept, rest)


def _other_side_second(parties: list[list[Found[Mention]]]) -> list[list[Found[Mention]]]:
    """In "Oak Inc., Oak Europe Ltd and Pine LLC" the second party is Pine: the first two are one side."""
    other = next((each for each in parties if not each[0].value.is_like(parties[0][0].value)), None)
    return [parties[0], other, *(each for each in parties[1:] if each is not other)] if other else parties


def candidates(
    scan: Scan, mentions: Sequence[Mention], chosen: Sequence[Mention]
) -> list[Candidate[Mention]]:
    """The names that are left once some parties are chosen, described by how they stand to those."""
    identities = set(map(_IDENTITY, chosen))
    taken = [mention for mention in mentions if _IDENTITY(mention) in identities]
    left = []
    for mention in mentions:
        if any(map(mention.may_be, chosen)) or any(map(mention.overlaps, taken)):
            continue
        if len(chosen) < 2 or any(_is_near(mention, party) for party in chosen):
            features = mention.features | _beside(scan, mention, chosen) if chosen else mention.features
            left.append(Candidate(mention, (mention.place,), features))
    return left


def _beside(scan: Scan, mention: Mention, chosen: Sequence[Mention]) -> dict[str, float]:
    nearest = min(chosen, key=lambda party: abs(party.place.start - mention.place.start))
    first, second = sorted((nearest.place, mention.place))
    is_near = _is_near(mention, nearest)
    is_joined = is_near and bool(scan.search(_AND, max(first.end, second.start - 50), second.start))
    is_parted = is_near and bool(
        scan.search(_DEFINES, first.end, second.start) or mention.features.get("labelled")
    )
    starts = [party.place.start for party in chosen]
    turn = "second" if len(chosen) == 1 else "further"
    return {
        turn: 1,
        "near a party": is_near,
        f"{turn}, joined by and": is_joined,
        f"{turn}, after the other's role": is_parted,
        f"{turn}, within the other's description": is_near and not (is_joined or is_parted),
        f"{turn}, before a party": is_near and first == mention.place,
        f"{turn}, in another sentence": is_near and scan.sentence(first.end - 1).end < second.start,
        **{f"{turn}, {name}": mention.features.get(name, 0) for name in _COUNT_BY_TURN},
        f"{turn}, next in a bare list": scan.folded[first.end : second.start] in (", ", " and ", ", and "),
        f"{turn}, an employee": mention.features.get("person in employment", 0) and bool(nearest.form),
        f"{turn}, another person": all("like a person" in m.features for m in (mention, nearest)),
        f"{turn}, opens the list": is_near and first == mention.place and "after between" in mention.features,
        f"{turn}, outside the list": "in own list" in nearest.features and not is_near,
        f"{turn}, a fellow signer": is_near
        and all(m.features.get("by a signature") for m in (mention, nearest)),
        f"{turn}, between parties": len(chosen) > 1 and min(starts) < mention.place.start < max(starts),
        "part of a party's name": any(mention.core in party.core and not mention.form for party in chosen),
        "misspells a party's name": any(_is_misspelt(mention.core, party.core) for party in chosen),
        "like a party's name": any(map(mention.is_like, chosen)),
    }


def _is_near(one: Mention, other: Mention) -> bool:
    return one.place.start - other.place.end < _NEAR > other.place.start - one.place.end


def _is_misspelt(one: str, other: str) -> bool:
    return one != other and len(one) > 8 and Levenshtein.distance(one, other) <= 1 + len(one) // 20


def rounds(scan: ContractScan, weights: Features | None = None) -> list[list[Found[Mention]]]:
    """The ranking of each round. Its first name is a party, except in the last round."""
    ranker, mentions = ranker_for(scan), scan.once(find_mentions)
    rankings: list[list[Found[Mention]]] = []
    while True:
        chosen = [ranking[0].value for ranking in rankings]
        rankings.append(ranked := ranker.rank(candidates(scan, mentions, chosen), weights))
        if _share(ranked) < _LEAST_SHARE or len(rankings) > _MOST_PARTIES:
            return rankings


def _against_rivals(
    ranking: list[Found[Mention]], parties: list[Mention], score: Callable[[Features], float]
) -> list[Found[Mention]]:
    """A round's ranking without the other parties, which took a share of it but are no rivals."""
    same = [each for each in ranking if each.value.may_be(ranking[0].value)]
    best = max(same, key=lambda each: score(each.value.features))
    rivals = [each for each in ranking if not any(map(each.value.may_be, parties))]
    scale = _share(ranking) / _share((*same, *rivals))
    return [
        each._replace(confidence=round(min(_share([each]) * scale, _MOST_CONFIDENCE), 3))
        for each in (best._replace(confidence=_share(same)), *rivals)
    ]


def _share(ranked: Iterable[Found[Mention]]) -> float:
    return sum(each.confidence or 0 for each in ranked)
