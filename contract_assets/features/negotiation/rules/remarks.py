"""What a cell of their протокол means: a wording, or a remark such as «Принять в редакции Покупателя»."""

from collections.abc import Sequence

from contract_assets.features.negotiation.rules.protocol_form import Signatory, strikes
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy

_AGREES = ("приня", "приним", "соглас", "accept", "agree", "approved")
_REFUSES = ("отклон", "отказа", "возража", "отсутствует", "reject", "decline", "disagree", "none")
_KEEPS = (
    *("остав", "остает", "сохран", "исходн", "первоначальн", "прежн", "действующ"),
    *("original", "current", "unchanged"),
)
_OURS = ("разногласий", "предлагаем", "предложенн", "proposed")
_NEGATIONS = ("не", "нет", "not", "no")
_OF_THE_DRAFT = ("договор", "контракт")
_FILLERS = (
    *("пункт", "редакци", "текст", "сторон", "протокол", "изменени", "включ", "предложени", "замечани"),
    *("wording", "clause", "added", "change", "remain", "keep"),
)
_SMALL_WORDS = {"в", "с", "по", "без", "п", "in", "the", "as", "is", "s"}
_WORD = lazy(r"[^\W\d_]+")
_FIRST_PHRASE = lazy(r"[,;:(]|\.(?= [^\d])| [-–—] | (?:так как|поскольку|в связи|ввиду|because)\b")
_STEM = 5
# «Изложить в следующей редакции: «…»», «Дополнить Договор пунктом: «…»»
_WRAPPED = lazy(
    r"(?s)(?:(?:Дополнить|Add the following) [^:]{0,80}"
    r"|[^:«]{0,120}?(?:редакци[яию]|с изменени\w+|to read|as follows)[^:«]{0,20}): ?"
    r"(?:[«“\"](?P<quoted>.*)[»”\"]\.?|(?P<plain>[А-ЯЁA-Z].*))"
)


def meant(said: str, theirs: str, ours: str | None, parties: Sequence[Signatory]) -> str:
    """The wording that a cell gives, or that it points to. `ours` is None where we raised no point."""
    if strikes(said):
        return ""
    if (wording := unwrapped(said)) != said:
        return wording
    roles = {word[:_STEM]: party for party in parties for word in _words(party.role or "")}
    first, whole = _words(_FIRST_PHRASE.split(said)[0]), _words(said)
    if not whole and not any(map(str.isdigit, said)):
        return theirs
    # Reasons may follow a refusal. Words after a consent are a condition, so that is no consent.
    is_a_verdict = first == whole or any(word.startswith((*_AGREES, *_REFUSES, *_KEEPS)) for word in first)
    if is_a_verdict and _is_a_remark(first, roles) and _is_for_us(first, roles) is False:
        return theirs
    return ours if ours is not None and _is_a_remark(whole, roles) and _is_for_us(whole, roles) else said


def unwrapped(cell: str) -> str:
    found = _WRAPPED.fullmatch(cell)
    return (found["quoted"] or found["plain"] or "").removesuffix(".") + "." if found else cell


def _words(text: str) -> list[str]:
    return _WORD.findall(fold_case(text).replace("ё", "е"))


def _is_a_remark(words: Sequence[str], roles: dict[str, Signatory]) -> bool:
    known = (*_AGREES, *_REFUSES, *_KEEPS, *_OURS, *_OF_THE_DRAFT, *_FILLERS, *roles)
    return all(word in _SMALL_WORDS or word in _NEGATIONS or word.startswith(known) for word in words)


def _is_for_us(words: Sequence[str], roles: dict[str, Signatory]) -> bool | None:
    """None if the words do not tell."""

    def has(stems: tuple[str, ...]) -> bool:
        return any(word.startswith(stems) for word in words)

    is_denied = any(word in _NEGATIONS for word in words)
    if has(("возража",)) and is_denied:
        return True
    if is_denied or has(_REFUSES):
        return False if has((*_AGREES, *_REFUSES, "включ", "added", "change")) else None
    named = [party for stem, party in roles.items() if has((stem,)) and not stem.startswith("сторо")]
    if named:
        is_known = len({it.role for it in named}) == 1 and any(it.is_ours for it in roles.values())
        return named[0].is_ours if is_known and has(("редакци", "wording")) else None
    if has(_OURS):
        return True
    if has(_KEEPS) or (has(_OF_THE_DRAFT) and has(("редакци", "текст"))):
        return False
    if has(("изменени",)) and "без" not in words:
        return None
    return True if has(_AGREES) else False if has(("изменени",)) else None
