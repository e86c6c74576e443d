"""What a contract calls itself, so that our wordings use its word: «Договор», «Контракт», «Соглашение»."""

from collections import Counter

from contract_assets.language.patterns import lazy

_ENDINGS = ("", "а", "у", "ом", "е")
_CASES = {
    "Договор": [f"Договор{ending}" for ending in _ENDINGS],
    "Контракт": [f"Контракт{ending}" for ending in _ENDINGS],
    "Соглашение": ["Соглашение", "Соглашения", "Соглашению", "Соглашением", "Соглашении"],
}
_BY_STEM = {"договор": "Договор", "контракт": "Контракт", "соглашени": "Соглашение"}
_NOUN = "(договор|контракт|соглашени)"
_ITSELF = (
    lazy(rf"[аА](?i:(?:стоящ|нн)\w{{2,3}} {_NOUN})"),
    lazy(r"his (?<=[Tt]his )(Agreement|Contract|Lease)\b"),
)
_TITLE = lazy(rf"(?i)(?:\w+(?:[иыо]й|ое) ){{0,2}}{_NOUN}")
_DEFINED = lazy(rf"(?i)(?:далее|в дальнейшем)(?: по тексту| также)?\W{{1,5}}{_NOUN}е?[»\"”]?\)")
_OPENING = 3000
_USUAL = lazy(r"\b(?:Договор(?:ом|[ауе])?|Agreement)\b")


def own_name(text: str) -> str:
    """The word that it defines or is titled with, or else the commonest after «настоящий» or "this"."""
    if titled := _TITLE.match(text):
        defined = _DEFINED.search(text, 0, _OPENING)
        return _BY_STEM[(defined or titled)[1].lower()]
    said = sorted((each.start(), each[1]) for pattern in _ITSELF for each in pattern.finditer(text))
    named = Counter(_BY_STEM.get(word.lower(), word) for _, word in said)
    return named.most_common(1)[0][0] if named else ""


def renamed(wording: str, name: str) -> str:
    """One of our own texts with that word, in the same case, for each «Договор» or "Agreement"."""
    if name in _CASES:
        forms = dict(zip(_CASES["Договор"], _CASES[name], strict=True))
    else:
        forms = {"Agreement": name} if name else {}
    return _USUAL.sub(lambda word: forms.get(word[0], word[0]), wording)
