"""Russian and Belarusian case endings, so that a name or a role is recognised in any grammatical case."""

from contract_assets.language.patterns import lazy

# Matches what may follow a stem, up to the end of the word. «Продавец» loses a vowel in «Продавцу».
_CASE_ENDING = lazy(
    r"(?:вец|вц|уц|(?<=л)(?:ец|ьц))?"
    r"(?:[аяуюеыиоь]|[оеаыи][мй]|ая|ую|ое|[ое]го|[ое]му)?(?!\w)"
)
_NOMINATIVE_ENDING = lazy(r"(?<=...)(?:(?<=а)(?:вец|уца)|(?<=л)ец|[ая]я|[ыои]й|ое|[аяьоей])$")


def stems(phrase: str) -> list[str]:
    """Each word of a folded phrase without its nominative ending. An English phrase is returned whole."""
    return [phrase] if phrase.isascii() else [_NOMINATIVE_ENDING.sub("", word) for word in phrase.split()]


def end_of_phrase(folded: str, phrase_stems: list[str], offset: int) -> int | None:
    """Where a phrase ends, if its words stand at `offset` in any case."""
    for stem in phrase_stems:
        ending = folded.startswith(stem, offset) and _CASE_ENDING.match(folded, offset + len(stem))
        if not ending:
            return None
        offset = ending.end() + 1
    return offset - 1
