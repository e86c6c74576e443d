"""Finds the sentences of a contract that are not ordinary, or whose sums the total does not explain."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from contract_assets.analysis.ordinary.forms import STEM, form_of
from contract_assets.analysis.ordinary.tokens import Token, Tokeniser
from contract_assets.analysis.reading.document import Reading
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.scan import Place
from contract_assets.language.text import COMMENT_MARK
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import ContractType

_LONGEST_SENTENCE = 2000  # In characters.
_LONGEST_HEADING = 10  # In words.
_MOST_PARTS = 10
_JOINS = ("и", "а", "and")
_ACTORS = ("_customer_acts", "_provider_acts")
_DETAILS = ("preamble", "details")
_ONCE = ("price", "subject")  # A second one is another deal, which the total may not cover.


class Part(NamedTuple):
    form: str
    tokens: Sequence[Token]


class Unusual(NamedTuple):
    place: Place
    is_about_money: bool


def unusual_sentences(reading: Reading, terms: Terms) -> Iterator[Unusual]:
    """In order, the sentences that fit no ordinary form. Then those that do not square with the total."""
    tokeniser, places = Tokeniser(reading, terms), frozenset[str]()
    sells_goods = terms.contract_type in (ContractType.SUPPLY, ContractType.SALE)
    understood: list[tuple[Place, Part]] = []
    postponed: list[tuple[Place, list[Token]]] = []
    for place in _all_words(reading):
        if place.end - place.start > _LONGEST_SENTENCE or COMMENT_MARK in reading.scan.text[slice(*place)]:
            yield Unusual(place, False)
            continue
        tokens = _with_openers(tokeniser, reading, place)
        is_heading = len(tokens) <= _LONGEST_HEADING and reading.scan.folded[place.end - 1] not in ";,"
        if parts := _parts(tokens, sells_goods, is_heading, places):
            understood += [(place, part) for part in parts]
        elif tokens:
            postponed.append((place, tokens))  # It may name a place that the parties' details give later.
    named = (token for _, part in understood if part.form in _DETAILS for token in part.tokens)
    places = frozenset(token.word[:STEM] for token in named if token.is_name)
    for place, tokens in postponed:
        if not _parts(tokens, sells_goods, False, places):
            yield Unusual(place, any(token.share or token.word == "_other_sum" for token in tokens))
    yield from _beyond_the_total(understood)


def _all_words(reading: Reading) -> list[Place]:
    """The statements, and whatever stands between them but a number: footnotes, headers and comments."""
    text = reading.scan.text
    places = [statement.place for statement in reading.statements]
    for before, after in pairwise([Place(0, 0), *places, Place(len(text), len(text))]):
        start = before.end
        for line in text[before.end : after.start].split("\n"):
            marker = marker_at(f"{line.strip()} A")
            is_number = marker is not None and marker.end >= len(line.strip())
            if any(map(str.isalnum, line)) and not is_number and not is_page_number(line):
                places.append(Place(start, start + len(line)))
            start += len(line) + 1
    return sorted(places)


def _with_openers(tokeniser: Tokeniser, reading: Reading, place: Place) -> list[Token]:
    """A sentence's tokens. An item of a list is read after the words that open the list."""
    tokens, statement = tokeniser.tokens(place), reading.at(place.start)
    opener = statement.opener if statement and not statement.is_heading else None
    return tokeniser.tokens(opener.place) + tokens if opener and opener.namings else tokens


def _parts(
    tokens: Sequence[Token], sells_goods: bool, is_heading: bool, places: frozenset[str]
) -> list[Part]:
    """The sentence as ordinary parts that "and" or a comma joins. Empty if it cannot be read so."""
    cuts = [at for at, token in enumerate(tokens) if at and (token.may_open_part or token.word in _JOINS)]

    @cache
    def from_here(start: int) -> list[Part]:
        for end in (len(tokens), *(cut for cut in cuts[:_MOST_PARTS] if cut > start)):
            own = list(tokens[start + (start > 0 and tokens[start].word in _JOINS) : end])
            if not any(token.word in _ACTORS for token in own):  # The last party to act goes on acting.
                own = [token for token in tokens[:start] if token.word in _ACTORS][-1:] + own
            is_whole = end - start == len(tokens)
            form = form_of(own, sells_goods=sells_goods, is_heading=is_heading and is_whole, places=places)
            if form and (is_whole or form not in _DETAILS):
                if end == len(tokens):
                    return [Part(form, own)]
                if rest := from_here(end):
                    return [Part(form, own), *rest]
        return []

    return from_here(0)


def _beyond_the_total(understood: Sequence[tuple[Place, Part]]) -> Iterator[Unusual]:
    """A second price or subject, and payments that do not add up to the total."""
    for form in _ONCE:
        places = [place for place, part in understood if part.form == form]
        yield from (Unusual(place, True) for place in places[1:])
    paid = [(place, t.share) for place, part in understood if part.form == "payment" for t in part.tokens]
    paid = [(place, share) for place, share in paid if share]
    if paid and round(sum(share for _, share in paid), 6) != 1:
        yield Unusual(paid[-1][0], True)
