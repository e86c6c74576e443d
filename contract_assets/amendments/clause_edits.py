"""Instructions that edit the base's text: replace, add or delete a clause, an annex or some words."""

from collections.abc import Iterator

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.definitions import names_in
from contract_assets.amendments.instructions import Instruction
from contract_assets.amendments.models import Action, Edge
from contract_assets.amendments.named_parts import edit_named_parts, names_of
from contract_assets.amendments.new_terms import Details, set_by_wording
from contract_assets.amendments.targets import Target, clause_of, find_portion
from contract_assets.amendments.word_edits import A_NAME, edge_of, edited_words
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Wording

_WITH_A_CLAUSE = Wording(r"[а-я]+(?:ом|ем|ам|ей|ами|ями)\b")
_AS_NEW = Wording(
    r"(?:\bnew|\bas|\badd(?:ing)?(?: the following)?|добавить|включить|нов\w+|дополнить \w+|в договор) $"
)
_WITHIN = Wording(r'\b(?:в|из|у|з|in|of|from)(?: the)? "?$')
_OF_A_CLAUSE = Wording(r"(?:(?:под|пад)?пункта|раздз?ела|статьи|приложения) (?!\S+(?:,| и |-))")
_ALL_OF = Wording(
    r"(?:(?:изменени|содержащ)\w+ в|текст|редакцию|положения|условия"
    r"|(?:text|provisions|whole|all|entirety) of"
    r"|(?:text|language|wording)(?: contained| set forth)? (?:in|of)) $"
)
_TAKES_AN_OBJECT = Wording(
    r"(?:\b(?:delet|strik|remov|replac)(?:e|ing)|\b(?:by|to) (?:chang|updat|revis)(?:e|ing))"
    r"(?: in (?:its|their) entirety)?"
    r"(?: the existing| the current| the)? "
)
_THE_CLAUSE = Wording(
    r"(?:it|them|same|text|in (?:its|their|full)|and|with the following"
    r"|(?:(?:such|said|this|that|entire) )?(?:sub)?"
    r"(?:section|clause|paragraph|article|exhibit|schedule)s?)\b"
)
_AS_FOLLOWS = Wording(r"\b(?:read|entirety|following|restated) as follows[,;]? (?:- )?|\bto mean ")
_ADDING = Wording(r'\b(?:add|adding|insert|inserting)(?: the (?:following )?\w+)? "$')
_IS_AMENDED = Wording(
    r"definition (?:of|for) .{1,200}\b(?:amended|modified|revised)"
    r"|(?:end of|to) the definition|entitled"
)
_AN_ACCOUNT = Wording(r'\bto "')  # Something is added to a defined term, and the wording is what results.
_A_PAGE_NUMBER = lazy(r"(?<=\.)\n\d{1,3}\n$")
_TO_READ = Wording(r"to read|shall read|\breads\b|редакции|изложи|рэдакцыи")


def read_edits(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    """The edits of the base's text: of some words, or else of whole clauses."""
    head, wording, targets, *_ = instruction
    scan = amendment.scan
    replaces, deletes, adds = (
        amendment.says(verb, head) for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS)
    )
    portion = find_portion(amendment.words, *head)
    within = {"portion": portion, "edge": edge_of(amendment, head)}
    names = names_of(amendment, instruction)
    if words := list(edited_words(amendment, instruction)):
        for named in [clause_of(target) for target in _distinct(targets)] or [{}]:
            for name in names or (None,):
                yield from ({**named, "name": name, **within, **each} for each in words)
        return
    if amendment.says(phrases.OF_A_PART, head) and not (adds and not deletes and not replaces):
        return
    only_adds = adds and not deletes and not (replaces and not amendment.says(_TO_READ, head))
    wording = wording or _wording_within(amendment, head, only_adds)
    instruction = instruction._replace(wording=wording)
    is_new_name = only_adds and not amendment.says(_IS_AMENDED, head)
    if (names and not is_new_name) or (amendment.says(phrases.A_DEFINITION, head) and not only_adds):
        action = (
            Action.ADD
            if only_adds
            else Action.DELETE
            if deletes and not (replaces or adds)
            else Action.REPLACE
        )
        yield from ({**within, **each} for each in edit_named_parts(amendment, instruction, names, action))
    elif only_adds:
        within["edge"] = (
            within["edge"] if within["edge"] is Edge.START else None
        )  # The end goes without saying.
        yield from (
            each if each.get("is_new") else {**within, **each} for each in _additions(amendment, instruction)
        )
    elif not portion and targets and not _is_whole(amendment, head, targets):
        return
    elif deletes and not (replaces or adds):
        if not amendment.says(phrases.WORDS, head):
            yield from (
                {"action": Action.DELETE, **clause_of(each), "portion": portion}
                for each in _distinct(targets)
            )
    elif replaces or adds or (wording and _is_a_clause(amendment, wording, targets)):
        if not wording and amendment.says(phrases.WORDS, head):
            return
        for target, new in _shares(amendment, head, _distinct(targets), wording):
            if not new and target.annex != target.clause:
                yield {"action": Action.NOT_UNDERSTOOD, **clause_of(target)}
            else:
                terms = set_by_wording(scan, new) if new and not target.annex else {}
                yield {
                    "action": Action.REPLACE,
                    **clause_of(target),
                    "portion": portion,
                    "new": new and scan.span(new),
                    **terms,
                }


def _is_whole(amendment: Amendment, head: Place, targets: list[Target]) -> bool:
    """Whether the clause itself is replaced or deleted, and not something in it that is only described."""
    scan, target = amendment.scan, targets[0]
    is_within = scan.before(_WITHIN, target.start) or scan.match(_OF_A_CLAUSE, target.start)
    if is_within and not scan.before(_ALL_OF, target.start):
        return False
    verb = scan.search(_TAKES_AN_OBJECT, *head)
    return (
        not verb
        or any(0 <= each.start - verb.end() <= 1 for each in targets)
        or bool(scan.match(_THE_CLAUSE, verb.end()))
    )


def _additions(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    """A new clause goes by its own number. Other words go to the end of the clause that is named."""
    head, wording, targets, *_ = instruction
    targets = _distinct(targets)
    if len(targets) > 1:
        above = targets[0]
        inner = [
            each for each in targets[1:] if each.clause.startswith((f"{above.clause}.", f"{above.clause}("))
        ]
        outer = [
            each for each in targets if any(other.clause.startswith(f"{each.clause}.") for other in targets)
        ]
        targets = inner or [each for each in targets if each not in outer]
    marker = marker_at(amendment.scan.text[slice(*wording)]) if wording else None
    if wording and marker and len(targets) <= 1:
        above = targets[0] if targets else Target("", None, 0, 0)
        is_annex = above.clause == above.annex
        is_its_first = marker.label == f"{above.clause}.1" and _is_new(amendment, head, above, wording)
        if marker.is_decimal and (len(marker.value) > 1 or not targets) and not is_its_first:
            targets = [above._replace(clause=marker.label)]
        elif (
            not marker.is_decimal
            and targets
            and not is_annex
            and not above.clause.endswith(f"({marker.label})")
        ):
            targets = [above._replace(clause=f"{above.clause}({marker.label})")]
    if wording and not targets and not amendment.says(_AN_ACCOUNT, head):
        yield {"action": Action.ADD, "new": amendment.scan.span(wording)}
    for target, new in _shares(amendment, head, targets, wording):
        if new or target.annex == target.clause:
            is_new = _is_new(amendment, head, target, new)
            terms = set_by_wording(amendment.scan, new) if new and not target.annex else {}
            yield {
                "action": Action.ADD,
                **clause_of(target),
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


def _wording_within(amendment: Amendment, head: Place, is_added: bool) -> Place | None:
    """New wording that stands in the instruction's own sentence, with no colon before it."""
    scan, names = amendment.scan, names_in(amendment, head)
    quotes = [q for q in amendment.quotes_in(head) if q not in names and not scan.before(A_NAME, q.start)]
    is_last = quotes and not amendment.words[quotes[-1].end : head.end].strip('".; ')
    if is_last or (is_added and len(quotes) == 1 and scan.before(_ADDING, quotes[0].start)):
        return quotes[-1]
    reads = _AS_FOLLOWS.pattern().search(amendment.words, *head)
    return Place(reads.end(), head.end) if reads and reads.end() < head.end else None


def _is_a_clause(amendment: Amendment, wording: Place, targets: list[Target]) -> bool:
    """Whether what follows "is amended as follows" is the clause itself, and no account of the change."""
    marker = marker_at(amendment.scan.text[slice(*wording)])
    if marker:
        return any(
            each.clause == marker.label or each.clause.endswith(f"({marker.label})") for each in targets
        )
    return amendment.words[wording.start - 1] == '"' and amendment.scan.text[wording.end - 1] == "."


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
    elif found and len(found) == len(targets) and found == sorted(set(found)):
        for target, start, end in zip(targets, found, [*found[1:], wording.end], strict=True):
            words = _A_PAGE_NUMBER.sub("", scan.text[start:end])
            words = scan.folded[start : start + len(words)]
            yield target, Place(start, start + len(words.rstrip('" ').removesuffix('";').removesuffix('".')))
