"""The grammar of a statement: who does an act, and whether they must, may or must not."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from contract_assets.analysis.reading.lexicon import Words
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.subjects import Naming
from contract_assets.language.patterns import lazy

if TYPE_CHECKING:
    from contract_assets.analysis.reading.statement import Statement

_NEAR = 4  # How many words may part a modal from a noun or a participle that it governs.
_DEEPEST_LIST = 4
_LONGEST_LEAD = 20  # How many words may stand before the infinitive of a list's item.
_INFINITIVE = lazy(r"\w+(?:(?<!с)ть|ться|ести|зти|йти|ечь|(?<!с)ць|[аиыяе]цца|есци)")
_PRESENT_ACTIVE = lazy(r"\w{2,}(?:[аяуе][ею]т|сет|[сд]ит|[ау]е)")
_ADJECTIVAL = lazy(r"\w+нн(?:ы[ехйм]|ыми|о[ейм]|ого|ому|ую|ая)")  # «убытки, понесённые Поставщиком»
_REFLEXIVE = ("тся", "ться", "цца")
_INSTRUMENTAL = ("ом", "ем", "ам", "ой", "ей", "ами")
_NOT = ("не", "not", "never")


class Mode(StrEnum):
    """Each but `DOES` is also the name of the concept that lists its words."""

    MUST_NOT = "must_not"  # Also "need not", and a plain denial: «цена не изменяется».
    MAY = "may"
    MUST = "must"
    DOES = "does"  # No modal. In Russian the present tense binds: «Покупатель оплачивает».


class Deed(NamedTuple):
    who: Side | None  # `EACH` for either party or both.
    mode: Mode
    is_passive: bool


class Modal(NamedTuple):
    words: Words
    mode: Mode


def deed_of(statement: "Statement", act: Words) -> Deed:
    modal = _governing(statement, act)
    verb = statement.words[modal.words.start if modal else max(act.start - 2, 0) : act.end]
    is_passive = not {"быть", "быць", "be", "is", "are"}.isdisjoint(verb) or _is_reflexive(statement, act)
    who = _doer(statement, act, modal, is_passive)
    mode = modal.mode if modal else _unspoken_mode(statement, act)
    if act.start and statement.words[act.start - 1] in _NOT:
        mode = Mode.MUST_NOT
    return Deed(who, mode, is_passive or (modal is None and not _is_infinitive(statement, act)))


def main_verb(statement: "Statement") -> Words:
    """The word after the first modal outside a condition, or else after the last party that acts."""
    conditions = statement.conditions

    def is_main(words: Words) -> bool:
        return not any(start <= statement.starts[words.start] < end for start, end in conditions)

    modals = [modal.words for modal in statement.modals]
    subjects = [statement.words_of(naming) for naming in statement.namings if naming.is_subject]
    lead = next(filter(is_main, (*modals, *subjects)), None) or next(iter(modals), Words(0, 0))
    if not lead.end and opens_with_infinitive(statement):
        lead = Words(0, next(at for at, word in enumerate(statement.words) if _INFINITIVE.fullmatch(word)))
    start = lead.end + (statement.words[lead.end : lead.end + 1] == ["не"])
    return Words(start, min(start + 1, len(statement.words)))


def opens_with_infinitive(statement: "Statement") -> bool:
    """Whether it has an infinitive before any modal or subject, and so continues an opener's sentence."""
    lead = statement.words[:_LONGEST_LEAD]
    first = next((at for at, w in enumerate(lead) if w[-1] in "ьяиа" and _INFINITIVE.fullmatch(w)), None)
    return (
        first is not None
        and not (first and statement.words[first - 1].startswith("буд"))
        and not any(modal.words.start < first for modal in statement.modals)
        and not any(n.is_subject and n.start < statement.starts[first] for n in statement.namings)
    )


def modals_of(statement: "Statement") -> list[Modal]:
    """The modals in order. «Не вправе» hides the «вправе» within it."""
    found: list[Modal] = []
    for mode in (Mode.MUST_NOT, Mode.MAY, Mode.MUST):
        for words in statement.find(mode):
            if not any(words.start < other.end and other.start < words.end for other, _ in found):
                found.append(Modal(words, mode))
    return sorted(found)


def _is_reflexive(statement: "Statement", act: Words) -> bool:
    """Whether the act is a reflexive verb with its doer after it: «пересматривается Поставщиком»."""
    return any(word.endswith(_REFLEXIVE) for word in statement.words[slice(*act)][-1:]) and any(
        statement.words_of(naming).start == act.end and is_agent(statement, naming)
        for naming in statement.namings
    )


def _is_infinitive(statement: "Statement", act: Words) -> bool:
    return any(word.isascii() or _INFINITIVE.fullmatch(word) for word in statement.words[slice(*act)][:2])


def _governing(statement: "Statement", act: Words) -> Modal | None:
    modal = next((modal for modal in reversed(statement.modals) if modal.words.end <= act.start), None)
    if modal is None or act.start >= len(statement.words):
        return modal
    between = range(modal.words.end, act.start)
    is_cut_off = any(words.start in between for words in statement.find("subordinator"))
    if statement.words[act.start].isascii():  # An aside may stand between: "may, if Buyer is late, cancel".
        before = statement.reading.scan.folded[statement.starts[act.start] - 2]
        return modal if not is_cut_off or before in ",)" else None
    is_near = len(between) <= _NEAR and not is_cut_off
    return modal if is_near or _is_infinitive(statement, act) else None


def _unspoken_mode(statement: "Statement", act: Words) -> Mode:
    """The mode of an act with no modal before it: from a verdict after it, or from its list's opener."""
    for concept, mode in (("is_barred", Mode.MUST_NOT), ("is_allowed", Mode.MAY)):
        if any(words.start >= act.end for words in statement.find(concept)):
            return mode
    if _is_infinitive(statement, act) or act.start < _NEAR:
        for opener in _openers(statement):
            if modals := opener.modals:
                return modals[-1].mode
            if opener.has("rights") != opener.has("duties"):
                return Mode.MAY if opener.has("rights") else Mode.MUST
    return Mode.DOES


def _openers(statement: "Statement") -> list["Statement"]:
    openers = [statement]
    while (above := openers[-1].opener) and len(openers) <= _DEEPEST_LIST:
        openers.append(above)
    return openers[1:]


def _doer(statement: "Statement", act: Words, modal: Modal | None, is_passive: bool) -> Side | None:
    if act.start >= len(statement.words):
        return _subject(statement, statement.place.end)
    if owner := _owner(statement, act):
        return owner
    if bound := _still_bound(statement, act):
        return bound
    if modal and (holder := _holder(statement, modal, act)):
        return holder
    if latter := _latter(statement, act):
        return latter
    agents = [naming for naming in statement.namings if is_agent(statement, naming)]
    is_verb = _is_infinitive(statement, act) or _PRESENT_ACTIVE.fullmatch(statement.words[act.start])
    is_active = is_verb and not is_passive
    following = [n for n in agents if act.start <= statement.words_of(n).start <= act.end + 2]
    if following and not is_active:
        return _jointly(statement, following[0])
    is_impersonal = statement.words[act.end - 1].endswith(_REFLEXIVE) and not is_active
    subject = _subject(statement, statement.starts[(modal.words if modal else act).start])
    if subject and not (is_passive and not statement.words[act.start].isascii()):
        return subject if not (agents and (is_passive or is_impersonal)) else _jointly(statement, agents[-1])
    if is_active and not modal and (listed := _of_openers(statement)):
        return listed
    if agents and not (is_active and modal):
        later = [naming for naming in agents if naming.start > statement.starts[act.start]]
        return _jointly(statement, later[0] if later else agents[-1])
    if is_passive:  # Only English inverts: "In no event shall Supplier be liable".
        within = (n.side for n in _subjects(statement) if statement.words_of(n).start in range(*act))
        return next(within, None) if statement.words[act.start].isascii() else None
    if not {"он", "она", "оно", "ен"}.isdisjoint(statement.words[: act.start]) and statement.namings:
        return statement.namings[0].side
    inverted = (naming.side for naming in _subjects(statement))
    return next(inverted, None) or _of_openers(statement)


def _latter(statement: "Statement", act: Words) -> Side | None:
    """The party that «последний» stands for, where that word is the act's subject."""
    for words in reversed(statement.find("the_latter")):
        offset = statement.starts[words.start]
        if words.start < act.start and statement.reading.scan.folded[offset - 1] == " ":
            before = [n for n in statement.namings if n.start < statement.starts[act.start]]
            if not any(naming.is_subject and naming.start > offset for naming in before):
                return next((naming.side for naming in reversed(before) if naming.start < offset), None)
    return None


def _still_bound(statement: "Statement", act: Words) -> Side | None:
    """The party in «уплата штрафа не освобождает Подрядчика от…»."""
    ends = {words.end for words in statement.find("does_not_release") if words.start < act.end}
    return next((n.side for n in statement.namings if statement.words_of(n).start in ends), None)


def _holder(statement: "Statement", modal: Modal, act: Words) -> Side | None:
    """The party that is given a right: «даёт Исполнителю право», «основанием для отказа Исполнителя»."""
    if not any(words.start == modal.words.start for words in statement.find("grants_a_right")):
        return None
    near = [*range(modal.words.start - 1, modal.words.end + 1)]
    near += [act.end] * (not _is_infinitive(statement, act))
    return next(
        (n.side for n in statement.namings if statement.words_of(n).start in near and not n.is_subject), None
    )


def _subjects(statement: "Statement") -> list[Naming]:
    """The parties that act, without the one that only speaks in «Стороны договорились, что…»."""
    speakers = {words.start for words in statement.find("recital")}
    subjects = [naming for naming in statement.namings if naming.is_subject]
    return [n for n in subjects if statement.words_of(n).start not in speakers] if speakers else subjects


def _subject(statement: "Statement", offset: int) -> Side | None:
    before = [naming for naming in _subjects(statement) if naming.start <= offset]
    return _jointly(statement, before[-1]) if before else None


def _jointly(statement: "Statement", naming: Naming) -> Side:
    """A naming's party, or `EACH` if it is one of two: «Поставщик и Покупатель», "Supplier or its client"."""
    start, end = statement.words_of(naming)
    words = statement.words
    if words[end : end + 1] in (["or"], ["nor"]) and words[end + 1 : end + 2] not in (["its"], ["any"]):
        return EACH
    if any(start - 1 <= found.end <= start for found in statement.find("one_of_two")):
        return EACH
    for other in statement.namings:
        between = statement.reading.scan.folded[min(naming.end, other.end) : max(naming.start, other.start)]
        is_joined = between.removesuffix("the ") in (" и ", " или ", " либо ", " and ", " or ", " nor ")
        if is_joined and other.side is not naming.side:
            return EACH
    return naming.side


def is_agent(statement: "Statement", naming: Naming) -> bool:
    """Whether a party is named as the doer of a passive: «расторгнут Поставщиком», "by Supplier"."""
    start, end = statement.words_of(naming)
    if any(found.end == start for found in statement.find("at_the_will_of")):
        return True
    before = statement.words[start - 1] if start else ""
    is_companion = before in ("с", "со", "перед", "между", "з", "над") or _ADJECTIVAL.fullmatch(before)
    is_instrumental = any(word.endswith(_INSTRUMENTAL) for word in statement.words[start:end])
    return is_instrumental and not is_companion and not naming.is_subject


def _owner(statement: "Statement", act: Words) -> Side | None:
    """Whose liability an act is about: «ответственность Поставщика», "Supplier's total liability"."""
    for noun in statement.find("liability_noun"):
        if act.start <= noun.start < act.end:
            for naming in statement.namings:
                start, end = statement.words_of(naming)
                is_possessive = statement.words[end : end + 1] == ["s"] and 0 < noun.start - end <= 5
                is_genitive = set(statement.words[noun.end : start]) <= {"of", "the"} and start >= noun.end
                if is_possessive or is_genitive:
                    return _jointly(statement, naming)
    return None


def _of_openers(statement: "Statement") -> Side | None:
    """The party that a list is about: its opener's subject, or the one in «Обязанности Заказчика»."""
    for opener in _openers(statement):
        if subject := _subject(opener, opener.place.end):
            return subject
        if opener.has("rights", "duties") and len(opener.namings) == 1:
            return opener.namings[0].side
    return None
