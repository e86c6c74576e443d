"""One statement of a contract: a sentence or a list item, with the words that govern it."""

from bisect import bisect_left
from functools import cached_property
from typing import TYPE_CHECKING

from contract_assets.analysis.reading import deeds
from contract_assets.analysis.reading.cutting import Sentence
from contract_assets.analysis.reading.deeds import Deed, Modal, Mode
from contract_assets.analysis.reading.figures import Length, Percent, find_lengths, find_percents
from contract_assets.analysis.reading.lexicon import WORD, Words
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.subjects import Naming
from contract_assets.language.money import Amount
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place

if TYPE_CHECKING:
    from contract_assets.analysis.reading.document import Reading

MOST_ITEMS = 12
_MOST_EARLIER = 5
_ASIDE_ENDS = lazy("[,)]")


class Statement:
    """Each part is worked out when it is first asked for. A part that the words do not give is None."""

    def __init__(self, reading: "Reading", number: int, sentence: Sentence) -> None:
        self.reading, self.number, self._sentence = reading, number, sentence
        self.place, self.clause, self.is_heading = sentence.place, sentence.clause, sentence.is_heading
        self._deeds: dict[Words, Deed] = {}

    # What it is about

    @cached_property
    def words(self) -> list[str]:
        """Folded, without punctuation."""
        return WORD.findall(self.reading.scan.folded, *self.place)

    def find(self, concept: str) -> list[Words]:
        """Where a concept stands among the words."""
        return self.reading.index.find(concept, self.number)

    def has(self, *concepts: str) -> bool:
        """Whether any of these concepts is in the words."""
        return self.reading.index.has(concepts, self.number)

    @cached_property
    def concepts(self) -> frozenset[str]:
        return frozenset(filter(self.has, self.reading.index.lexicon.concepts))

    @cached_property
    def is_definition(self) -> bool:
        is_entry = " - " in self.reading.scan.folded[self.place.start : self.place.start + 60]
        return self.has("defines") or (is_entry and self.heading is not None and self.heading.has("glossary"))

    # What governs it

    @property
    def heading(self) -> "Statement | None":
        above = self._sentence.heading
        return None if above is None else self.reading.statements[above]

    @cached_property
    def opener(self) -> "Statement | None":
        """The words that introduce its list: «Исполнитель вправе:», or «Обязанности Заказчика»."""
        listed = None if self._sentence.opener is None else self.reading.statements[self._sentence.opener]
        if listed is None and deeds.opens_with_infinitive(self):
            return self.reading.last_opener_before(self)
        return listed

    @cached_property
    def earlier(self) -> list["Statement"]:
        """The last few sentences of its clause before it."""
        before = self.reading.statements[max(self.number - _MOST_EARLIER, 0) : self.number]
        return [each for each in before if each.clause is self.clause and not each.is_heading]

    @property
    def antecedents(self) -> list["Statement"]:
        """What it goes on from: the sentence before «При этом», or any of those before «Кроме того»."""
        if not any(words.start == 0 for words in self.find("takes_up")):
            return []
        return self.earlier if self.has("besides") else self.earlier[-1:]

    @property
    def items(self) -> list["Statement"]:
        """The first items of the list that it opens."""
        if self.reading.scan.folded[self.place.end - 1] in ".;":
            return []
        following = self.reading.statements[self.number + 1 : self.number + 1 + MOST_ITEMS]
        return [item for item in following if item._sentence.opener == self.number]

    # Who must or may do what

    def deed(self, act: Words) -> Deed:
        """Who does what these words name, and whether they must, may or must not."""
        if act not in self._deeds:
            self._deeds[act] = deeds.deed_of(self, act)
        return self._deeds[act]

    @cached_property
    def modals(self) -> list[Modal]:
        return deeds.modals_of(self)

    @cached_property
    def _verb(self) -> Words:
        return deeds.main_verb(self)

    @property
    def who(self) -> Side | None:
        return self.deed(self._verb).who

    @property
    def mode(self) -> Mode:
        return self.deed(self._verb).mode

    @property
    def what(self) -> Place:
        """The words from the main verb on."""
        start = self.place_of(self._verb).start if self._verb.start < len(self.words) else self.place.end
        return Place(start, self.place.end)

    @property
    def to_whom(self) -> Side | None:
        """Another party that the statement names."""
        return next((n.side for n in self.namings if n.side not in (self.who, EACH)), None)

    @property
    def binds(self) -> bool:
        """Whether it gives a party a duty, a ban or a right, in so many words or in the present tense."""
        return not self.is_heading and (self.mode is not Mode.DOES or self.who is not None)

    # How much, by when, unless what

    @cached_property
    def amounts(self) -> list[Amount]:
        amounts = self.reading.amounts
        first, last = (bisect_left(amounts, at, key=lambda amount: amount.start) for at in self.place)
        return amounts[first:last]

    @cached_property
    def percents(self) -> list[Percent]:
        return find_percents(self.reading.scan, *self.place)

    @cached_property
    def lengths(self) -> list[Length]:
        return find_lengths(self.reading.scan, *self.place)

    @property
    def deadline(self) -> Length | None:
        return next((length for length in self.lengths if length.is_limit), None)

    @property
    def conditions(self) -> list[Place]:
        """Each "if" or "unless", up to the next comma."""
        starts = sorted({self.place_of(words).start for words in self.find("condition")})
        commas = (self.reading.scan.folded.find(",", start + 12, self.place.end) for start in starts)
        return [Place(at, self.place.end if end < 0 else end) for at, end in zip(starts, commas, strict=True)]

    @cached_property
    def asides(self) -> list[range]:
        """The words of each «если иное не…» or «в том числе…», up to a comma or a closing bracket."""
        folded, asides = self.reading.scan.folded, []
        for words in self.find("aside"):
            stop = _ASIDE_ENDS.search(folded, self.place_of(words).end + 1, self.place.end)
            asides.append(
                range(words.start, bisect_left(self.starts, stop.end() if stop else self.place.end))
            )
        return asides

    # Where its words are

    @cached_property
    def namings(self) -> list[Naming]:
        return self.reading.namings(*self.place)

    @cached_property
    def starts(self) -> list[int]:
        """The offset of each word in the document."""
        return [word.start() for word in WORD.finditer(self.reading.scan.folded, *self.place)]

    def place_of(self, words: Words) -> Place:
        return Place(self.starts[words.start], self.starts[words.end - 1] + len(self.words[words.end - 1]))

    def words_of(self, naming: Naming) -> Words:
        return Words(bisect_left(self.starts, naming.start), bisect_left(self.starts, naming.end))
