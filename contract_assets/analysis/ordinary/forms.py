"""The ordinary forms of a sentence. Words fit a form only if the form accounts for every one of them."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from contract_assets.analysis.ordinary.tokens import Token
from contract_assets.analysis.reading.lexicon import Index, Lexicon
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.frozen import Frozen
from contract_assets.language.patterns import lazy

_FILE = Path(__file__).parents[1] / "data" / "ordinary.yaml"
_LONGEST_DESCRIPTION = 10  # In words.
_SHORTEST_NOUN = 4
STEM = 4  # How many letters two forms of a place's name share.
_LIKE_A_VERB = lazy(r"\w{2,}(?:[аеиыя]ть|ться|тся|[аяуе][ею]т|[аиы]в|вшись|[яуа]я|ясь)")


class Form(Frozen):
    """One kind of ordinary sentence. `analysis/data/ordinary.yaml` explains the keys."""

    needs: tuple[str, ...] = ()
    words: tuple[str, ...]
    never: tuple[str, ...] = ()
    open: Literal["names", "description", "places"] | None = None
    headings_only: bool = False


class _Book(Frozen):
    forms: dict[str, Form]
    groups: dict[str, str]


@cache
def _book() -> _Book:
    return _Book.model_validate(read_yaml(_FILE.read_bytes()))


@cache
def _lexicon(sells_goods: bool) -> Lexicon:
    groups = {name: phrases.split(",") for name, phrases in _book().groups.items()}
    return Lexicon(groups | {"thing": groups["goods" if sells_goods else "services"]})


def form_of(
    tokens: Sequence[Token], *, sells_goods: bool, is_heading: bool, places: frozenset[str]
) -> str | None:
    """The name of the first form that the tokens fit. `places` are the stems of the parties' addresses."""
    index = Index(_lexicon(sells_goods), [[token.word for token in tokens]])
    for name, form in _book().forms.items():
        if (form.headings_only and not is_heading) or index.has(form.never, 0):
            continue
        if all(index.has(choice.split("|"), 0) for choice in form.needs):
            left = set(range(len(tokens))) - _covered(index, *form.words)
            if not left or left <= _open_words(form, tokens, index, places):
                return name
    return None


def _covered(index: Index, *groups: str) -> set[int]:
    return {at for group in groups for words in index.find(group, 0) for at in range(*words)}


def _open_words(form: Form, tokens: Sequence[Token], index: Index, places: frozenset[str]) -> set[int]:
    """Where a form takes words that no list can hold: names, or what is bought."""
    loaded = _covered(index, "loaded")
    plain = {at for at, token in enumerate(tokens) if token.word[0].isalnum() and at not in loaded}
    if form.open == "names":
        return {at for at in plain if tokens[at].is_name}
    if form.open == "places":
        return {at for at in plain if tokens[at].is_name and tokens[at].word[:STEM] in places}
    if form.open is None:
        return set()
    nouns = _covered(index, "in_description") | {at for at in plain if _may_describe(tokens[at].word)}
    starts = (words.end for words in index.find("before_description", 0))
    runs = (range(start, start + _LONGEST_DESCRIPTION) for start in starts)
    return {at for run in runs for at in takewhile(nouns.__contains__, run)}


def _may_describe(word: str) -> bool:
    return len(word) >= _SHORTEST_NOUN and word.isalpha() and not _LIKE_A_VERB.fullmatch(word)
