"""Fits the parties' rankers, and cross-validates them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from benchmarks.accuracy.terms import agree
from benchmarks.training.terms.fitting import Example, fit, save
from benchmarks.training.terms.labelled import FOLDS, WRITTEN, Labelled
from benchmarks.training.terms.outcomes import Outcome
from contract_assets.language.names import split_name
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.parties import choice
from contract_assets.prescreen.parties.mention import Mention
from contract_assets.prescreen.ranking import Features, Ranker

_STIFFNESS = {choice.ENGLISH: 2.0, choice.RUSSIAN: 3.0}
_WRITTEN_WEIGHT = 3.0  # A written case's label is certain.
_DOUBT = 0.03  # Real labels misspell a name, run on past it, or leave a party out.
_PASSES = 2  # What a round is asked depends on what the weights chose in the rounds before it.
# Labels often run on past the name: 'Oak Inc. d/b/a Oaks', 'Oak Inc. "Seller"'.
_AFTER_THE_NAME = re.compile(
    r"(?i),? (?:[df]/?[bk]/?a|doing business|formerly|including|on behalf|and (?:all of )?its|a subsidiary)"
    r'|(?<=[a-z.]) ?"'
)
_THIRD_PARTY = re.compile(r"с третьей стороны|\(3\) ")
_QUOTED = re.compile(r'[«"“](.+)[»"”]')


class Document(NamedTuple):
    set: str
    file: str
    scan: ContractScan
    fold: int
    parties: list[str]
    names_all: bool  # False if the label names only the first two of more parties.


def _with_parties(documents: Sequence[Labelled]) -> Iterator[Document]:
    """The documents whose labels surely name their parties."""
    for name, scan, label, fold in documents:
        is_unsure = {"parties", "party_a", "party_b"} & set(label.get("unsure", ()))
        if not is_unsure and (label.get("parties") or "party_a" in label):
            parties = label["parties"] if "parties" in label else (label["party_a"], label["party_b"])
            names_all = "parties" in label or not _THIRD_PARTY.search(scan.text, 0, 3000)
            yield Document(name, label["file"], scan, fold, list(filter(None, parties)), names_all)


@cache
def _spellings(name: str) -> set[str]:
    quoted = _QUOTED.search(name) if not name.isascii() else None
    names = (_AFTER_THE_NAME.split(name)[0], re.sub(r"\(.*?\)", "", name), quoted[1] if quoted else name)
    return {"".join((*part.words, *part.numbers, *sorted(part.vehicle))) for part in map(split_name, names)}


@cache
def _is_same(name: str, label: str) -> bool:
    return any(ratio(one, other) >= 90 for one in _spellings(name) for other in _spellings(label))


def is_party(mention: Mention, of: Document) -> bool:
    if of.set == WRITTEN:
        return mention.name in of.parties
    is_whole = not mention.features.get("inside a longer name")  # A label may shorten the legal form.
    return is_whole and any(_is_same(mention.name, label) for label in of.parties)


def _right_mentions(mentions: Sequence[Mention], of: Document) -> set[Mention]:
    """The mentions that name a party. Of several that overlap, only those that are nearest to the label."""
    nearness = {
        mention: max(ratio(mention.name.lower(), label.lower()) for label in of.parties)
        + 100 * bool(mention.form)
        for mention in mentions
        if is_party(mention, of)
    }
    return {
        one for one in nearness if not any(one.overlaps(o) and nearness[o] > nearness[one] for o in nearness)
    }


def _examples(of: Document, weights: Features) -> Iterator[Example]:
    """One example for each round, given the right parties that these weights like best."""
    mentions, ranker = of.scan.once(choice.find_mentions), choice.ranker_for(of.scan)
    chosen: list[Mention] = []
    parties = _right_mentions(mentions, of)
    while (of.names_all or len(chosen) < 2) and (candidates := choice.candidates(of.scan, mentions, chosen)):
        right = [len(chosen) < len(of.parties) and each.value in parties for each in candidates]
        yield Example(candidates, right, *((_WRITTEN_WEIGHT, 0) if of.set == WRITTEN else (1, _DOUBT)))
        if not any(right):
            return
        best = ranker.rank(
            [each for each, is_right in zip(candidates, right, strict=True) if is_right], weights
        )
        chosen.append(best[0].value)


def _fitted(ranker: Ranker[Mention], examples: Sequence[list[Example]]) -> dict[str, float]:
    return fit(ranker, [example for each in examples for example in each], _STIFFNESS[ranker])


def fit_all(documents: Sequence[Labelled]) -> Iterator[Outcome]:
    """Fits and saves both rankers, and yields how they do on documents left out."""
    for ranker in _STIFFNESS:
        own = [each for each in _with_parties(documents) if choice.ranker_for(each.scan) is ranker]
        weights = ranker.by_hand
        for _ in range(_PASSES):
            examples = [list(_examples(each, weights)) for each in own]
            weights = _fitted(ranker, examples)
        save(ranker, weights)
        for left_out in range(FOLDS):
            weights = _fitted(ranker, [e for e, of in zip(examples, own, strict=True) if of.fold != left_out])
            for each in own:
                if each.fold == left_out and (len(each.parties) > 1 or ranker is choice.RUSSIAN):
                    yield from _outcomes(each, ranker, weights)


def _outcomes(of: Document, ranker: Ranker[Mention], weights: Features) -> Iterator[Outcome]:
    """The first two parties that these weights choose, compared with the label as `make floors` does."""
    chosen, mentions = choice.choose(of.scan, weights), of.scan.once(choice.find_mentions)
    names = [*(ranking[0] for ranking in chosen.parties), *chosen.rest, None, None]
    proposed = sum(any(_is_same(mention.name, label) for mention in mentions) for label in of.parties)
    for index, best in enumerate(names[:2]):
        name = best.value.name if best else None
        yield Outcome(
            of.set,
            ranker.name,
            of.file,
            name,
            (best.confidence or 0) if best else 0,
            is_given=index < len(chosen.parties),
            value_is_right=any(agree("party_a", name, label) for label in of.parties),
            null_is_right=index >= len(of.parties),
            was_proposed=index < proposed,
        )
