"""Makes one change in a contract's text."""

from collections.abc import Sequence

from contract_assets.amendments.conformed import Piece, Sourced
from contract_assets.amendments.definitions import meaning_at
from contract_assets.amendments.models import Action, Change, Edge
from contract_assets.amendments.patchwork import Patchwork
from contract_assets.amendments.placing import (
    Located,
    Outline,
    UnplacedError,
    find_portion,
    find_words,
    number_of,
)
from contract_assets.analysis.headings import heading_of, opens_annex
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.scan import Place, Scan
from contract_assets.language.text import ParagraphKind
from contract_assets.messages import Message

EDITS = frozenset({Action.REPLACE, Action.REPLACE_WORDS, Action.ADD, Action.DELETE, Action.RESTATE})
_BEFORE_A_TERM = 20  # Characters, such as its number.
_SPACE, _BREAK = Piece(" "), Piece("\n")


def edit(draft: Patchwork, index: int, sourced: Sourced, later: Sequence[Change]) -> str:
    """Apply a change and return the words that it removed. `UnplacedError` leaves the text untouched.

    `later` are the changes that follow it in the same amendment.
    """
    change, outline, text = sourced.change, Outline(draft.text), draft.text.text
    if change.new:
        words = change.new.quote.lstrip()
        new = Piece(words.rstrip(), sourced.document, change.new.end - len(words), index)
    elif change.action is Action.DELETE:
        new = Piece("", change=index)
    else:
        raise UnplacedError(Message("amendments.no_wording"))
    if change.action is Action.RESTATE:  # Wording that opens with a clause keeps the title and the preamble.
        return draft.put(Place(outline.first_numbered() if marker_at(new.text) else 0, len(text)), [new])
    clause = outline.find(change)
    if change.name and (clause or not change.clause):
        clause = outline.find_named(change.name, clause)
    if change.action is Action.ADD and (change.is_new or not (change.clause or change.after or change.name)):
        if clause and clause.words_start < clause.end:
            raise UnplacedError(Message("amendments.number_taken", clause=change.clause or ""))
        if not clause:
            at = outline.place_for(change)
            return draft.put(Place(at, at), [_BREAK, *_numbered(change, new)])
    if change.clause and not clause:
        raise UnplacedError(Message("amendments.no_clause", clause=change.clause))
    place = Place(clause.words_start, clause.end) if clause else Place(0, len(text))
    if clause and change.portion:
        place = find_portion(text, clause, change.portion, change.name or change.clause or "")
    if named := change.old or change.after:
        found = find_words(text, place, named.quote)[::-1]
        found = {Edge.START: found[-1:], Edge.END: found[:1], None: found}[
            None if change.after else change.edge
        ]
        if change.after and change.edge is Edge.START:
            return "".join(draft.put(Place(start, start), [new, _SPACE]) for start, _ in found)
        if change.after:
            return "".join(draft.put(Place(end, end), _after_words(new)) for _, end in found)
        return [draft.put(_closed_up(text, each, new), [new]) for each in found][-1]
    if not clause:
        raise UnplacedError(Message("amendments.no_clause_named"))
    if change.action is Action.ADD and not change.is_new:
        if change.edge is Edge.START:
            at = (
                place.start
                if change.portion
                else clause.body_start + text.startswith("\n", clause.body_start)
            )
            return draft.put(Place(at, at), [new, _SPACE])
        if change.portion and change.portion.of_sentences and new.text[0].isupper():
            return draft.put(Place(place.end, place.end), [_SPACE, new])
        return _append(draft, place.end, new)
    if (
        change.name
        and clause.start == clause.body_start
        and change.action is Action.REPLACE
        and not change.portion
    ):
        return _redefine(draft, change.name, place, new)
    if change.portion or change.action is Action.DELETE:
        return draft.put(_closed_up(text, place, new), [new])
    if any(_is_within(other, change) for other in later) and "\n" not in new.text:
        clause = clause._replace(
            end=clause.own_end
        )  # The amendment goes on to edit the sub-clauses, so they stay.
    return _replace(draft, change, clause, new)


def _redefine(draft: Patchwork, term: str, place: Place, new: Piece) -> str:
    """A wording that gives only the meaning follows the contract's own "X means"."""
    if term.lower() in new.text[: len(term) + _BEFORE_A_TERM].lower():
        return draft.put(place, [new])
    return draft.put(Place(meaning_at(Scan(draft.text), place.start, new.text), place.end), [new])


def _is_within(inner: Change, outer: Change) -> bool:
    is_edit = inner.action in EDITS and not inner.is_new and inner.annex == outer.annex
    return is_edit and (inner.clause or "").startswith(f"{outer.clause}.")


def _has_own_number(change: Change, new: Piece) -> bool:
    if change.name:
        return marker_at(new.text) is not None
    if change.clause == change.annex:
        return opens_annex(new.text.partition("\n")[0])
    marker, wanted = marker_at(new.text), number_of(change.clause or "")
    own = number_of(marker.label) if marker else ()
    return bool(own) and wanted[-len(own) :] == own


def _numbered(change: Change, new: Piece) -> list[Piece]:
    if not change.clause or _has_own_number(change, new):
        return [new]
    if change.clause == change.annex:
        return [Piece(change.clause, change=new.change), _BREAK, new]
    item = change.clause.rfind("(")
    return [Piece(f"{change.clause[item:]} " if item >= 0 else f"{change.clause}. "), new]


def _after_words(new: Piece) -> list[Piece]:
    return [new] if new.text[0] in ",;.:" else [_SPACE, new]


def _append(draft: Patchwork, end: int, new: Piece) -> str:
    """Words go inside the last sentence, and anything else after it as a paragraph."""
    if marker_at(new.text) or not (new.text[0].islower() or new.text[0] in ",;("):
        return draft.put(Place(end, end), [_BREAK, new])
    at = end - (draft.text.text[end - 1] in ".;")
    return draft.put(Place(at, end if new.text.endswith(".") else at), _after_words(new))


def _closed_up(text: str, place: Place, new: Piece) -> Place:
    """What is deleted takes a space or its line break with it."""
    start, end = place
    if new.text:
        return place
    is_line = text[end : end + 1] in ("", "\n")
    if start and (text[start - 1] == " " or (text[start - 1] == "\n" and is_line)):
        return Place(start - 1, end)
    return Place(start, end + text.startswith(" ", end))


def _replace(draft: Patchwork, change: Change, clause: Located, new: Piece) -> str:
    """The clause keeps its number and its heading, unless the new wording brings its own."""
    if _has_own_number(change, new):
        return draft.put(Place(clause.start, clause.end), [new])
    text, marker = draft.text.text, marker_at(new.text)
    heading = not marker and heading_of(new.text.partition("\n")[0], marker_at("1. "), ParagraphKind.BODY)[0]
    has_heading = heading and (
        len(heading) < len(new.text.rstrip(".")) or " " not in heading or heading.istitle()
    )
    start = clause.words_start if has_heading else clause.body_start
    if text[start - 1] in " \n":
        return draft.put(Place(start, clause.end), [new])
    is_own_line = marker or start > clause.words_start or change.clause == change.annex
    return draft.put(Place(start, clause.end), [_BREAK if is_own_line else _SPACE, new])
