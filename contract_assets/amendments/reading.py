"""Reads all that one document says about its family: what it is known by, its base and its changes."""

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.changes import read_changes
from contract_assets.amendments.citations.choice import find_base
from contract_assets.amendments.citations.mention import HEAD, Mention
from contract_assets.amendments.days import day_made
from contract_assets.amendments.models import Action, Change, Citation, Identity, Reading, Relation
from contract_assets.amendments.series import read_serial
from contract_assets.amendments.titles import in_nominative, title_words
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.models import PartKind, Terms
from contract_assets.prescreen.parts import moved, text_of
from contract_assets.prescreen.values import DocumentForm

# Raise it with any change that can alter a reading: stored readings of other versions then show as stale.
READER_VERSION = "3"

# Lengths in characters.
_TITLE_WITHIN = 2500
_HEADING = 600
_LONGEST_UNTITLED = 20_000  # A longer contract that speaks of amending another is one in its own right.

_ENDING = Wording(
    r"\b(?:об? (?:\w+ )?(?:расторжении|прекращении|отказе от)|аб скасаванни"
    r"|termination (?:agreement|notice|letter)"
    r"|notice (?:of termination|to terminate)|termination of\b)"
)
_RESTATED = Wording(r"amended (?:and|&) restated|в новой редакции|\(новая редакция\)")
_SPECIFICATION = Wording(r"спецификация|спецыфикацыя|specification|statement of work")
_MAY_AMEND = lazy(
    r"(?:agree[ds]?|decided|wish(?:es)?|desires?) to\s(?:amend|replace|modify|extend|terminate)"
    r"|hereby\s(?:amended|terminated|extended)"
)
_OF_ANOTHER = Wording(r"\b(?:of|to) (?:all )?the (?:[\w-]+ ){0,5}(?:agreement|contract|lease)")
_A_CHANGE = Wording(
    r"(?:extension|renewal|modification) agreement|\bthis (?:\w+ )?amendment|\bamendment (?:to|no|#)"
    r"|^\W*amendment\b|\((?:the|this) \"addendum\"\)"
)
_CALLS_ITSELF = Wording(r'\((?:the|this) "(?:addendum|amendment)"\)')
_OWN_NAME = Wording(r"\bthis (?:[\w,-]+ ){1,8}?(?:agreement|contract|lease),? (?:\(|is |dated )")
_TAKES_ITS_PLACE = Wording(r"restate|supersede|replace|изложить|замен")


def read_family(text: DocumentText, terms: Terms) -> Reading:
    """Read a document whose terms are known. An ordinary contract costs only a look at its first page."""
    form = terms.document_form
    if form in (None, DocumentForm.INVOICE, DocumentForm.POWER_OF_ATTORNEY) or not text.text:
        return Reading()
    own = next((part for part in terms.parts if part.kind is PartKind.CONTRACT), None)
    head = ContractScan(_opening(text_of(own, text) if own else text, _TITLE_WITHIN))
    title = head.written(*head.title.place) if form is DocumentForm.CONTRACT else ""
    if own:
        return Reading(own=_identity(terms, title), changes=_bound_changes(text, terms))
    relation, identity = _relation(head, text, form), _identity(terms, title)
    return (relation and _member(text, terms, relation, identity)) or Reading(own=identity)


def _opening(text: DocumentText, length: int) -> DocumentText:
    count = text.paragraph_at(min(length, len(text.text) - 1)).position + 1
    end = min(text.paragraphs[count - 1].end, 2 * length)
    last = text.paragraphs[count - 1]
    return DocumentText(
        text.text[:end],
        (*text.paragraphs[: count - 1], last._replace(end=end, text=text.text[last.start : end])),
    )


def _identity(terms: Terms, title: str) -> Identity:
    return Identity(
        title=title or None,
        number=terms.contract_number,
        date=terms.contract_date,
        start_date=terms.start_date,
        parties=tuple(party.name for party in terms.parties),
        tax_ids=tuple(filter(None, (party.inn or party.unp for party in terms.parties))),
    )


def _relation(head: ContractScan, text: DocumentText, form: DocumentForm | None) -> Relation | None:
    """What the document would be to a base, if it names one."""
    if form is DocumentForm.ACT:
        return Relation.ACT
    if form is DocumentForm.ANNEX:
        return Relation.SPECIFICATION if head.search(_SPECIFICATION, 0, _HEADING) else Relation.ANNEX
    if form is DocumentForm.CONTRACT:
        start, end = head.title.place
        if head.search(_RESTATED, max(start - 30, 0), end + 30):
            return Relation.RESTATEMENT
        if head.search(_ENDING, max(start - 30, 0), end + 30) or head.search(_ENDING, 0, _HEADING // 4):
            return Relation.TERMINATION
        if head.language != "en":
            return None
        if head.search(_A_CHANGE, 0, _HEADING):
            return Relation.ADDENDUM
        is_untitled = len(text.text) <= _LONGEST_UNTITLED and not head.search(_OWN_NAME, 0, _TITLE_WITHIN)
        return Relation.ADDENDUM if is_untitled and _MAY_AMEND.search(text.text, 0, HEAD) else None
    if head.search(_ENDING, 0, _HEADING):
        return Relation.TERMINATION
    if form is DocumentForm.OTHER:
        is_letter = head.search(phrases.TERMINATES, 0, _TITLE_WITHIN) or _MAY_AMEND.search(head.text)
        return Relation.ADDENDUM if is_letter else None
    return Relation.ADDENDUM


def _member(text: DocumentText, terms: Terms, relation: Relation, own: Identity) -> Reading | None:
    """The reading of a document that may belong to a base. None if it proves not to."""
    form, has_changes = terms.document_form, relation in (Relation.ADDENDUM, Relation.TERMINATION)
    scan = Scan(text if has_changes else _opening(text, HEAD))
    mention = find_base(scan, own.title if relation is Relation.RESTATEMENT else None)
    if form is not DocumentForm.ADDENDUM and not (mention and _is_enough(mention, form)):
        return None
    base, changes = _citation(scan, mention, own), tuple[Change, ...]()
    if relation is Relation.RESTATEMENT:
        own_words = title_words(own.title)
        is_namesake = 2 * len(own_words & title_words(base.title)) >= len(own_words)
        if (
            base.date in (None, own.date)
            or not is_namesake
            or not scan.search(_TAKES_ITS_PLACE, _HEADING // 4, HEAD)
        ):
            return None
        whole, day = text.span(0, len(text.text)), own.start_date or own.date
        changes = (Change(action=Action.RESTATE, new=whole, effective=day, spans=base.spans),)
    elif has_changes:
        amendment = Amendment(scan, text)
        made = day_made(amendment, terms, mention.day if mention else None)
        changes = read_changes(amendment, made)
        own = own.model_copy(update={"number": None, "date": made and made.value, "start_date": None})
        if form is not DocumentForm.ADDENDUM and not _amends(amendment, changes, form, relation):
            return None
        if endings := tuple(change for change in changes if change.action is Action.TERMINATE):
            relation = Relation.TERMINATION
            changes = (
                endings if form is DocumentForm.OTHER else changes
            )  # The rest of a notice is its reasons.
    else:
        made = day_made(Amendment(scan, _opening(text, HEAD)), terms, mention.day if mention else None)
        own = own.model_copy(update={"date": made and made.value})
    serial = read_serial(scan, relation, mention.title.start if mention else _HEADING)
    return Reading(own=own, relation=relation, serial=serial, base=base, changes=changes)


def _is_enough(mention: Mention, form: DocumentForm | None) -> bool:
    """Any but an addendum must give its base's number or date, or name it in its heading."""
    is_heading = form in (DocumentForm.ACT, DocumentForm.ANNEX) and mention.title.start < _HEADING
    return bool(mention.day or mention.number) or (is_heading and mention.belongs)


def _amends(
    amendment: Amendment, changes: tuple[Change, ...], form: DocumentForm | None, relation: Relation
) -> bool:
    """Whether a contract or a letter changes another document. A new contract may end an old one too."""
    actions = {change.action for change in changes} - {Action.NOT_UNDERSTOOD}
    if form is DocumentForm.CONTRACT and relation is Relation.ADDENDUM:
        heads = (Place(change.spans[0].start, change.spans[0].end) for change in changes if change.clause)
        edits = any(amendment.edits(head) and amendment.says(_OF_ANOTHER, head) for head in heads)
        is_named = amendment.scan.search(_A_CHANGE if actions else _CALLS_ITSELF, 0, _HEADING)
        return edits or bool(changes and is_named)
    if (
        relation is Relation.TERMINATION
    ):  # A notice is one by its heading, even if its words are not understood.
        return form is DocumentForm.OTHER or Action.TERMINATE in actions
    return bool(actions)


def _citation(scan: Scan, mention: Mention | None, own: Identity) -> Citation:
    if not mention:
        return Citation(parties=own.parties, tax_ids=own.tax_ids)
    places = (mention.title, mention.number, mention.day and mention.day.place)
    return Citation(
        title=in_nominative(scan.written(*mention.title)),
        number=scan.written(*mention.number) if mention.number else None,
        date=mention.day.value if mention.day else None,
        parties=own.parties,
        tax_ids=own.tax_ids,
        spans=tuple(scan.span(place) for place in places if place),
    )


def _bound_changes(text: DocumentText, terms: Terms) -> tuple[Change, ...]:
    changes: list[Change] = []
    for part in terms.parts:
        if part.kind is PartKind.AMENDMENT:
            own = text_of(part, text)
            amendment = Amendment(Scan(own), own)
            base = find_base(amendment.scan)
            made = day_made(amendment, None, base.day if base else None)
            changes += moved(read_changes(amendment, made), part.start)
    return tuple(changes)
