"""Reads what a person typed into a search box: words, phrases in quotes, and either after a minus."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, Self

from contract_assets.language import vocabulary
from contract_assets.language.patterns import lazy
from contract_assets.language.search_keys import keys_of
from contract_assets.language.text import one_line

LONGEST_QUERY = 500  # Characters.
Phrase = tuple[str, ...]  # Keys that stand one after another.
Term = tuple[Phrase, ...]  # The ways to write one thing. The first is as it was typed.

_QUOTED = '"[^"]*"?|«[^»]*»?|[“„][^”“]*[”“]?'  # A quote that is never closed runs to the end.
_SPACED_FIGURE = r"[0-9]+(?: [0-9]+)+"
_PART = lazy(rf'(?P<minus>(?<!\S)[-−–])?(?:(?P<quoted>{_QUOTED})|(?:{_SPACED_FIGURE}|[^\s"«“„])+)')
_ONLY_DIGITS = lazy(_SPACED_FIGURE)


class Search(NamedTuple):
    """A text matches if it has every `wanted` term and no `unwanted` one. Without any term, none does."""

    wanted: tuple[Term, ...]
    unwanted: tuple[Term, ...] = ()

    @classmethod
    def of(cls, typed: str) -> Self:
        wanted: list[Term] = []
        unwanted: list[Term] = []
        for part in _PART.finditer(one_line(typed)):
            if not (phrase := tuple(keys_of(part[0]).split())):
                continue
            if part["minus"]:
                unwanted.append((phrase,))
            elif _ONLY_DIGITS.fullmatch(part[0]):
                wanted.append((phrase, (part[0].replace(" ", ""),)))
            else:
                wanted.append((phrase, *_respelt(phrase)))
        return cls(tuple(dict.fromkeys(_with_legal_forms(wanted))), tuple(dict.fromkeys(unwanted)))

    def matches(self, keys: str) -> bool:
        """Whether a text matches, given its `keys_of`."""
        return (
            any(self)
            and all(has_term(keys, term) for term in self.wanted)
            and not any(has_term(keys, term) for term in self.unwanted)
        )


def has_term(keys: str, term: Term) -> bool:
    return any(spaced(phrase) in keys for phrase in term)


def spaced(phrase: Phrase) -> str:
    """A phrase as it stands among a text's keys."""
    return f" {' '.join(phrase)} "


@cache
def _forms() -> dict[Phrase, Term]:
    """Each spelling of a legal form, the longest first, with the other spellings of that form."""
    meanings = vocabulary.meanings("legal_forms", "forms")
    forms = {tuple(keys_of(spelling).split()): form for spelling, form in meanings.items()}
    return {
        phrase: tuple(other for other in forms if forms[other] == forms[phrase] and other != phrase)
        for phrase in sorted(forms, key=len, reverse=True)
    }


def _respelt(phrase: Phrase) -> Iterator[Phrase]:
    """A name that opens or closes with a legal form, with that form's other spellings."""
    if phrase in _forms():
        return
    for form, others in _forms().items():
        if phrase[: len(form)] == form:
            yield from (other + phrase[len(form) :] for other in others)
            return
        if phrase[-len(form) :] == form:
            yield from (phrase[: -len(form)] + other for other in others)
            return


def _with_legal_forms(terms: Sequence[Term]) -> Iterator[Term]:
    """Join the separate words of a legal form into one term, which has its other spellings too."""
    at = 0
    while at < len(terms):
        words = tuple(term[0] for term in terms[at:])
        form = next((form for form in _forms() if words[: len(form)] == tuple(zip(form))), ())
        if not form or len(form) == len(terms):
            yield terms[at]
        elif form[0].startswith("_"):
            yield (form, *_forms()[form])
        else:  # "Limited" and "company" are common words too, and stand for "Ltd" and "Co" only by a name.
            name = terms[at - 1][0] if at else None
            yield (form, *(name + other for other in _forms()[form] if name))
        at += len(form) if form and len(form) < len(terms) else 1
