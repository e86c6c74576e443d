"""Pairing each passage of the old version with its counterpart in the new one, in near-linear time."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from rapidfuzz.distance import Indel

from contract_assets.features.negotiation.rules.passages import Passage
from contract_assets.features.negotiation.rules.words import likeness

_ALIKE = 0.5  # The likeness at which passages are paired wherever they stand.
_ALIKE_IN_PLACE = 0.2  # The likeness that is enough if they stand between the same paired neighbours.
_IN_PLACE_BONUS = 0.1
_REACH = 4  # How many passages on each side of the expected position are always compared.
# Of the distant passages, only the 5 that share most of a passage's 20 rarest cues are compared.
# A cue that more than 40 passages have is ignored.
_RARE_CUES, _COMMONEST, _CANDIDATES = 20, 40, 5
_BELONGS = 0.7  # An unpaired neighbour joins a pair if this share of its words is on the pair's other side.
_MOST_JOINED = 40


@dataclass(slots=True)
class Pair:
    """Old and new passages that correspond. A side is empty if absent, and longer after a split or join."""

    old: range
    new: range
    moved: bool = False


def align(old: Sequence[Passage], new: Sequence[Passage]) -> list[Pair]:
    """Put every passage of both versions into exactly one pair. The pairs follow the new version's order."""
    pairing = _Pairing(old, new)
    pairing.pair_equal()
    pairing.pair_alike()
    pairing.join_neighbours()
    pairing.pair_in_place()
    pairing.join_neighbours()
    return pairing.in_order()


class _Pairing:
    def __init__(self, old: Sequence[Passage], new: Sequence[Passage]) -> None:
        self.old, self.new = old, new
        self.free_old, self.free_new = set(range(len(old))), set(range(len(new)))
        self.pairs: list[Pair] = []

    def pair_equal(self) -> None:
        """Pair identical passages. Those still in order go first, so repeated lines pair up correctly."""
        codes: dict[tuple[str, ...], int] = {}
        old, new = ([codes.setdefault(p.tokens, len(codes)) for p in side] for side in (self.old, self.new))
        for first_old, first_new, length in Indel.opcodes(old, new).as_matching_blocks():
            self._take((first_old + step, first_new + step) for step in range(length))
        twins: dict[int, deque[int]] = defaultdict(deque)
        for j in sorted(self.free_new):
            twins[new[j]].append(j)
        self._take((i, twins[old[i]].popleft()) for i in sorted(self.free_old) if twins[old[i]])

    def pair_alike(self) -> None:
        """Pair edited passages that still share most of their words, best matches first."""
        holders: dict[str, list[int]] = defaultdict(list)
        for j in sorted(self.free_new):
            for cue in _cues(self.new[j]):
                holders[cue].append(j)
        scored = []
        for i, in_place in self._places():
            shared = sorted((len(holders[cue]), cue) for cue in _cues(self.old[i]) if cue in holders)
            rare = (holders[cue] for count, cue in shared[:_RARE_CUES] if count <= _COMMONEST)
            voted = [j for j, _ in Counter(chain.from_iterable(rare)).most_common(_CANDIDATES)]
            for j in {*voted, *in_place}:
                if (score := likeness(self.old[i].stems, self.new[j].stems)) >= _ALIKE:
                    scored.append((-score - _IN_PLACE_BONUS * (j in in_place), abs(i - j), i, j))
        self._take((i, j) for *_, i, j in sorted(scored))

    def pair_in_place(self) -> None:
        """Pair rewritten clauses that kept their position, and their number or a few of their words."""
        scored = []
        for i, in_place in self._places():
            for j in in_place:
                old, new = self.old[i], self.new[j]
                score = likeness(old.stems, new.stems)
                same_number = old.opens_clause and new.opens_clause and old.number == new.number
                if score + _IN_PLACE_BONUS * same_number >= _ALIKE_IN_PLACE:
                    scored.append((-score, i, j))
        self._take((i, j) for _, i, j in sorted(scored))

    def join_neighbours(self) -> None:
        """Extend pairs over unpaired neighbours, to reunite a paragraph split by an edit or a page break."""
        for pair in self.pairs:
            for _ in range(_MOST_JOINED):
                before = pair.old, pair.new
                pair.old = _widened(pair.old, self.old, self.free_old, pair.new, self.new)
                pair.new = _widened(pair.new, self.new, self.free_new, pair.old, self.old)
                if (pair.old, pair.new) == before:
                    break

    def in_order(self) -> list[Pair]:
        """All pairs in the new order. A removed passage goes after the one that it used to follow."""
        steady = self._steady()
        starts = [pair.old.start for pair in steady]
        for pair in self.pairs:
            pair.moved = True
        for pair in steady:
            pair.moved = False
        placed = [((pair.new.start, -1), pair) for pair in self.pairs]
        placed += [((j, -1), Pair(range(0), range(j, j + 1))) for j in self.free_new]
        for i in self.free_old:
            above = bisect_left(starts, i)
            placed.append(
                ((steady[above - 1].new.start if above else -1, i), Pair(range(i, i + 1), range(0)))
            )
        return [pair for _, pair in sorted(placed, key=lambda entry: entry[0])]

    def _take(self, wanted: Iterable[tuple[int, int]]) -> None:
        for i, j in wanted:
            if i in self.free_old and j in self.free_new:
                self.free_old.remove(i)
                self.free_new.remove(j)
                self.pairs.append(Pair(range(i, i + 1), range(j, j + 1)))

    def _steady(self) -> list[Pair]:
        """The longest chain of pairs that have the same order in both versions. The rest count as moved."""
        pairs = sorted(self.pairs, key=lambda pair: pair.old.start)
        ends: list[int] = []
        depths = []
        for pair in pairs:
            depths.append(depth := bisect_left(ends, pair.new.start))
            ends[depth : depth + 1] = [pair.new.start]
        kept: list[Pair] = []
        for pair, depth in zip(reversed(pairs), reversed(depths), strict=True):
            if depth == len(ends) - len(kept) - 1:
                kept.append(pair)
        return kept[::-1]

    def _places(self) -> Iterator[tuple[int, list[int]]]:
        """Each unpaired old passage, with the unpaired new ones between the same paired neighbours."""
        steady = self._steady()
        starts = [pair.old.start for pair in steady]
        for i in sorted(self.free_old):
            above = bisect_left(starts, i)
            first_old, first = (steady[above - 1].old.stop, steady[above - 1].new.stop) if above else (0, 0)
            stop = steady[above].new.start if above < len(steady) else len(self.new)
            expected = min(first + i - first_old, stop)
            near = range(max(first, expected - _REACH), min(stop, expected + _REACH + 1))
            yield i, [j for j in near if j in self.free_new]


def _cues(passage: Passage) -> set[str]:
    """A passage's stems and pairs of adjacent stems. In a long contract, few single words are rare."""
    return {*passage.stems, *map(" ".join, pairwise(passage.stems))}


def _widened(
    own: range, side: Sequence[Passage], free: set[int], other: range, other_side: Sequence[Passage]
) -> range:
    """Extends the range `own` by an adjacent unpaired passage, if that makes it match `other` better."""
    for neighbour, wider in (
        (own.stop, range(own.start, own.stop + 1)),
        (own.start - 1, range(own.start - 1, own.stop)),
    ):
        if neighbour in free and side[neighbour].is_note == side[own.start].is_note:
            units = _stems if side[neighbour].stems else _tokens  # A line may hold only a full stop.
            if not (size := len(units(side, range(neighbour, neighbour + 1)))):
                continue
            target = units(other_side, other)
            gain = Indel.similarity(units(side, wider), target) - Indel.similarity(units(side, own), target)
            if gain / 2 >= _BELONGS * size:  # Indel counts a shared word once for each side.
                free.remove(neighbour)
                return wider
    return own


def _tokens(side: Sequence[Passage], positions: range) -> tuple[str, ...]:
    return tuple(token for position in positions for token in side[position].tokens)


def _stems(side: Sequence[Passage], positions: range) -> tuple[str, ...]:
    return tuple(stem for position in positions for stem in side[position].stems)
