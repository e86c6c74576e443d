"""Reads what each instruction of an amendment does. One that is not understood is a change too."""

from collections.abc import Iterator
from datetime import date

from contract_assets.amendments import days, phrases
from contract_assets.amendments.instructions import Amendment, Instruction
from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.new_terms import Details, new_party, set_by_sentence, set_by_wording
from contract_assets.amendments.targets import Target, find_portion
from contract_assets.amendments.word_edits import edited_words
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.scan import Found, Place, Wording

_WITH_A_CLAUSE = Wording(r"[а-я]+(?:ом|ем|ам|ей|ами|ями)\b")
_AS_NEW = Wording(
    r"(?:\bnew|\bas|\badd(?:ing)?(?: the following)?|добавить|включить|нов\w+|дополнить \w+|в договор) $"
)
_OF_THE_CONTRACT = Wording(phrases.THE_CONTRACT)
_OF_A_PART = Wording(r"definition|определени|преамбул|preamble|recital|таблиц|строк|\btable|\brow\b|в части")


def read_changes(amendment: Amendment, made: Found[date] | None) -> tuple[Change, ...]:
    """The changes in the order of the text, each with the day from which it holds."""
    read = [(each, list(_details(amendment, each))) for each in amendment.instructions()]
    formal = [each.head for each, details in read if not details and amendment.is_formality(each.head)]
    general = days.general_day(amendment, made, formal)
    changes: list[Change] = []
    for instruction, details in read:
        head, wording = instruction.head, instruction.wording
        if not details and head in formal:
            continue
        whole = amendment.scan.span(Place(head.start, wording.end if wording else head.end))
        named = [_named(target) for target in instruction.targets] or [{}]
        for each in details or [{"action": Action.NOT_UNDERSTOOD, **target} for target in named]:
            ends = each["action"] is Action.TERMINATE
            day = days.own_day(amendment, head, ends=ends)
            if each["action"] is Action.EXTEND and day and general and day.value > general.value:
                day = None  # The new period begins then, but the end moves at once.
            day = day or (None if ends and days.waits_for_event(amendment, head) else general)
            dated = [
                amendment.scan.span(at)
                for at in (day.places if day else ())
                if not head.start <= at.start < head.end
            ]
            changes.append(Change(**each, effective=day.value if day else None, spans=(whole, *dated)))
    return tuple(_joined(amendment, changes))


def _joined(amendment: Amendment, changes: list[Change]) -> Iterator[Change]:
    """One change for a paragraph that was not understood, and one for a termination that is said twice."""
    endings = [change for change in changes if change.action is Action.TERMINATE]
    ending = max(endings, key=lambda change: len(change.spans) == 1 and bool(change.effective), default=None)
    last: Change | None = None
    for change in changes:
        if change.action is Action.TERMINATE and change is not ending:
            continue
        if last and last.action is change.action is Action.NOT_UNDERSTOOD and not change.clause:
            first, following = last.spans[0], change.spans[0]
            if amendment.scan.text[first.end : following.start] == " ":
                both = amendment.scan.span(Place(first.start, following.end))
                last = last.model_copy(update={"spans": (both, *last.spans[1:])})
                continue
        if last:
            yield last
        last = change
    if last:
        yield last


def _named(target: Target | None) -> Details:
    return {"clause": target.clause, "annex": target.annex} if target else {}


def _details(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    head, wording, targets, _ = instruction
    if party := new_party(amendment, head):
        yield party
        return
    if amendment.edits(head) and (edits := list(_edits(amendment, instruction))):
        yield from edits
        return
    stated = list(set_by_sentence(amendment, Place(head.start, wording.end if wording else head.end)))
    yield from ({**_named(targets[0] if targets else None), **each} for each in stated)
    is_plain = not stated and not amendment.says(phrases.ON_CONDITION, head)
    if is_plain and amendment.says(phrases.TERMINATES, head) and amendment.says(_OF_THE_CONTRACT, head):
        if not targets and not amendment.says(_OF_A_PART, head):
            yield {"action": Action.TERMINATE}
    elif (
        is_plain
        and not targets
        and amendment.says(phrases.RESTATES, head)
        and not amendment.says(_OF_A_PART, head)
    ):
        whole = wording or amendment.attached(None)
        yield {"action": Action.RESTATE, "new": whole and amendment.scan.span(whole)}


def _edits(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    """The edits of the base's text: of some words, or else of whole clauses."""
    head, wording, targets, _ = instruction
    scan = amendment.scan
    replaces, deletes, adds = (
        amendment.says(verb, head) for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS)
    )
    portion = find_portion(amendment.words, *head)
    if words := list(edited_words(amendment, instruction)):
        for named in [_named(target) for target in _distinct(targets)] or [{}]:
            yield from ({**named, "portion": portion, **each} for each in words)
        return
    if amendment.says(_OF_A_PART, head) and not (adds and not deletes and not replaces):
        return
    wording = wording or _quoted_last(amendment, head)
    if adds and not deletes and not (replaces and not amendment.says(_TO_READ, head)):
        yield from _additions(amendment, instruction._replace(wording=wording))
    elif deletes and not (replaces or adds):
        if not amendment.says(phrases.WORDS, head):
            yield from (
                {"action": Action.DELETE, **_named(each), "portion": portion} for each in _distinct(targets)
            )
    elif replaces or adds or (wording and _opens_with(amendment, wording, targets)):
        if not wording and amendment.says(phrases.WORDS, head):
            return
        for target, new in _shares(amendment, head, _distinct(targets), wording):
            if new or target.annex == target.clause:
                terms = set_by_wording(scan, new) if new and not target.annex else {}
                yield {
                    "action": Action.REPLACE,
                    **_named(target),
                    "portion": portion,
                    "new": new and scan.span(new),
                    **terms,
                }


_TO_READ = Wording(r"to read|shall read|\breads\b|редакции|изложи|рэдакцыи")


def _additions(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    """A new clause goes by its own number. Other words go to the end of the clause that is named."""
    head, wording, targets, _ = instruction
    targets = _distinct(targets)
    if len(targets) > 1:
        above = targets[0]
        inner = [
            each
            for each in targets[1:]
            if each.clause.startswith(("(", f"{above.clause}.", f"{above.clause}("))
        ]
        outer = [
            each for each in targets if any(other.clause.startswith(f"{each.clause}.") for other in targets)
        ]
        targets = [
            each._replace(clause=above.clause + each.clause) if each.clause.startswith("(") else each
            for each in inner
        ] or [each for each in targets if each not in outer]
    marker = marker_at(amendment.scan.text[slice(*wording)]) if wording else None
    if wording and marker and len(targets) <= 1:
        above = targets[0] if targets else Target("", None, 0, 0)
        is_annex = above.clause == above.annex
        if marker.is_decimal and (len(marker.value) > 1 or not targets):
            targets = [above._replace(clause=marker.label)]
        elif (
            not marker.is_decimal
            and targets
            and not is_annex
            and not above.clause.endswith(f"({marker.label})")
        ):
            targets = [above._replace(clause=f"{above.clause}({marker.label})")]
    if wording and not targets:
        yield {"action": Action.ADD, "new": amendment.scan.span(wording)}
    for target, new in _shares(amendment, head, targets, wording):
        if new or target.annex == target.clause:
            is_new = _is_new(amendment, head, target, new)
            terms = set_by_wording(amendment.scan, new) if new and not target.annex else {}
            yield {
                "action": Action.ADD,
                **_named(target),
                "is_new": is_new,
                "new": new and amendment.scan.span(new),
                **terms,
            }


def _is_new(amendment: Amendment, head: Place, target: Target, new: Place | None) -> bool:
    """Tells «дополнить пунктом 5.4» from «дополнить пункт 5.4»."""
    marker = marker_at(amendment.scan.text[slice(*new)]) if new else None
    if not new or (marker and (target.clause == marker.label or target.clause.endswith(f"({marker.label})"))):
        return True
    return bool(
        amendment.scan.match(_WITH_A_CLAUSE, target.start)
        or amendment.scan.before(_AS_NEW, target.start, head.start)
    )


def _distinct(targets: list[Target]) -> list[Target]:
    return list({(each.clause, each.annex): each for each in targets}.values())


def _quoted_last(amendment: Amendment, head: Place) -> Place | None:
    """New wording that stands in the instruction's own sentence, with no colon before it."""
    last = amendment.quotes_in(head)[-1:]
    is_last = last and not amendment.words[last[0].end : head.end].strip('".; ')
    return last[0] if is_last and not amendment.scan.before(phrases.A_NAME, last[0].start) else None


def _opens_with(amendment: Amendment, wording: Place, targets: list[Target]) -> bool:
    marker = marker_at(amendment.scan.text[slice(*wording)])
    return marker is not None and any(each.clause == marker.label for each in targets)


def _shares(
    amendment: Amendment, head: Place, targets: list[Target], wording: Place | None
) -> Iterator[tuple[Target, Place | None]]:
    """Each clause's share of the wording. An annex's wording may be attached, perhaps under another name."""
    if not wording:
        renamed = amendment.attached_as(head)
        for target in targets:
            is_annex = target.annex == target.clause
            name = renamed if renamed and len(targets) == 1 else target.clause
            yield target, amendment.attached(name) if is_annex else None
        return
    scan = amendment.scan
    lines = [wording.start, *(at for at in scan.line_starts if wording.start < at < wording.end)]
    starts = {}
    for line in reversed(lines):
        at = line + (scan.folded[line] == '"')
        if marker := marker_at(scan.text[at : at + 40]):
            starts[marker.label if marker.is_decimal else f"({marker.label})"] = at
    own = [
        next(
            (
                at
                for label, at in starts.items()
                if each.clause == label or (label[0] == "(" and each.clause.endswith(label))
            ),
            None,
        )
        for each in targets
    ]
    found = [at for at in own if at is not None]
    if len(targets) == 1:
        yield targets[0], wording
    elif len(found) == len(targets) and found == sorted(set(found)):
        for target, start, end in zip(targets, found, [*found[1:], wording.end], strict=True):
            words = scan.folded[start:end]
            yield target, Place(start, start + len(words.rstrip('" ').removesuffix('";').removesuffix('".')))
