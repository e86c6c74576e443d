"""Reads all that one document says about its family: what it is known by, its base and its changes."""

from contract_assets.amendments import phrases
from contract_assets.amendments.changes import read_changes
from contract_assets.amendments.citations import HEAD, Mention, find_base
from contract_assets.amendments.days import day_made
from contract_assets.amendments.instructions import Amendment
from contract_assets.amendments.models import Action, Change, Citation, Identity, Reading, Relation
from contract_assets.amendments.series import read_serial
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.models import PartKind, Terms
from contract_assets.prescreen.parts import moved, text_of
from contract_assets.prescreen.values import DocumentForm

# Raise it with any change that can alter a reading: stored readings of other versions then show as stale.
READER_VERSION = "1"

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
    if relation := _relation(head, text, form):
        return _member(text, terms, relation, title) or Reading(own=_identity(terms, title))
    return Reading(own=_identity(terms, title))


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
        if head.search(_ENDING, max(start - 30, 0), end + 30):
            return Relation.TERMINATION
        is_short = len(text.text) <= _LONGEST_UNTITLED and head.language == "en"
        return Relation.ADDENDUM if is_short and _MAY_AMEND.search(text.text, 0, HEAD) else None
    if head.search(_ENDING, 0, _HEADING):
        return Relation.TERMINATION
    if form is DocumentForm.OTHER:
        is_letter = head.search(phrases.TERMINATES, 0, _TITLE_WITHIN) or _MAY_AMEND.search(head.text)
        return Relation.ADDENDUM if is_letter else None
    return Relation.ADDENDUM


def _member(text: DocumentText, terms: Terms, relation: Relation, title: str) -> Reading | None:
    """The reading of a document that belongs to a base. None if it proves to name none."""
    is_addendum = terms.document_form is DocumentForm.ADDENDUM
    has_changes = relation in (Relation.ADDENDUM, Relation.TERMINATION)
    scan = Scan(text if has_changes else _opening(text, HEAD))
    mention, own = find_base(scan), _identity(terms, title)
    if not mention or not (is_addendum or mention.day or mention.number or _is_in_heading(mention, terms)):
        if not is_addendum:
            return None
        mention = None
    base = _citation(scan, mention, own) if mention else Citation(parties=own.parties, tax_ids=own.tax_ids)
    changes: tuple[Change, ...] = ()
    if relation is Relation.RESTATEMENT:
        if (
            not mention
            or base.date in (None, own.date)
            or not scan.search(_TAKES_ITS_PLACE, mention.title.end, HEAD)
        ):
            return None
        whole = scan.span(Place(0, len(text.text)))
        changes = (
            Change(action=Action.RESTATE, new=whole, effective=own.start_date or own.date, spans=base.spans),
        )
    elif has_changes:
        amendment = Amendment(scan, text)
        made = day_made(amendment, terms, base.date)
        changes = read_changes(amendment, made)
        own = own.model_copy(update={"date": made and made.value, "start_date": None})
        actions = {change.action for change in changes} - {Action.NOT_UNDERSTOOD}
        if not is_addendum and not actions and not any(change.clause for change in changes):
            return None
        if Action.TERMINATE in actions:
            relation = Relation.TERMINATION
        if terms.document_form is DocumentForm.OTHER and actions == {
            Action.TERMINATE
        }:  # The rest is a letter.
            changes = tuple(change for change in changes if change.action is Action.TERMINATE)
    serial = read_serial(scan, mention.title.start if mention else _HEADING)
    return Reading(own=own, relation=relation, serial=serial, base=base, changes=changes)


def _is_in_heading(mention: Mention, terms: Terms) -> bool:
    return (
        terms.document_form in (DocumentForm.ACT, DocumentForm.ANNEX)
        and mention.title.start < _HEADING
        and mention.score > 4
    )


def _citation(scan: Scan, mention: Mention, own: Identity) -> Citation:
    places = (mention.title, mention.number, mention.day and mention.day.place)
    return Citation(
        title=scan.written(*mention.title),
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
            made = day_made(amendment, None, base.day.value if base and base.day else terms.contract_date)
            changes += moved(read_changes(amendment, made), part.start)
    return tuple(changes)
