"""Runs a playbook's rules on a contract, and says what came of each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from contract_assets.analysis.models import (
    Checklist,
    ContractSide,
    Finding,
    NotChecked,
    OurSide,
    ProposedClause,
    Severity,
)
from contract_assets.analysis.playbook.checks import check_of
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.playbook.models import Burden, Playbook, Rule
from contract_assets.analysis.playbook.phrases import by_wording
from contract_assets.analysis.playbook.questions import by_questions
from contract_assets.analysis.playbook.texts import finding_of
from contract_assets.analysis.reading.sides import EACH, Side, listed
from contract_assets.language.scan import Place
from contract_assets.language.text import COMMENT_MARK, DocumentText, ParagraphKind, Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Doubt, Terms
from contract_assets.prescreen.values import ContractType, DocumentForm

MOST_PER_RULE = 10
_LONGEST_FINE_QUOTE = 200


class Assessment(NamedTuple):
    findings: tuple[Finding, ...]
    warnings: tuple[Message, ...]
    checklist: Checklist
    sides: tuple[ContractSide, ...] = ()


def assess(
    text: DocumentText,
    terms: Terms,
    playbook: Playbook,
    we: OurSide,
    proposed: tuple[ProposedClause, ...] = (),
) -> Assessment:
    """Applies the playbook. Invoices, acts and letters get only a warning, since they set no terms."""
    if terms.document_form not in (DocumentForm.CONTRACT, DocumentForm.ADDENDUM, DocumentForm.ANNEX):
        checklist = Checklist(not_checked={NotChecked.NOT_A_CONTRACT: tuple(r.id for r in playbook.rules)})
        return Assessment((), (Message("analysis.not_a_contract"),), checklist)
    text = _without_covering_letter(text, terms)
    contract = Contract(text, terms, we, playbook.vat_rates, proposed, tuple(playbook.concepts.items()))
    has_unread_pages = any(caution.doubt is Doubt.UNREAD_PAGES for caution in terms.cautions)
    findings: list[Finding] = []
    warnings = [Message("analysis.not_a_party")] if (we.names or we.tax_ids) and not contract.ours else []
    fine: dict[str, Span] = {}
    absent: list[str] = []
    not_checked: dict[NotChecked, list[str]] = defaultdict(list)
    for rule in playbook.rules:
        if reason := _reason_to_skip(rule, contract):
            not_checked[reason].append(rule.id)
            continue
        found, words = _outcome(rule, contract, has_unread_pages and rests_on_absence(rule))
        findings += found[:MOST_PER_RULE]
        if len(found) > MOST_PER_RULE:
            warnings.append(Message("analysis.too_many_findings", most=MOST_PER_RULE, rule=rule.id))
        if found:
            continue
        if words:
            fine[rule.id] = words
        else:
            (not_checked[NotChecked.PAGES_UNREAD] if has_unread_pages else absent).append(rule.id)
    checklist = Checklist(
        risk=tuple(dict.fromkeys(finding.rule for finding in findings)),
        fine=fine,
        absent=tuple(absent),
        not_checked={reason: tuple(rules) for reason, rules in not_checked.items()},
    )
    return Assessment(
        gravest_first(findings), tuple(warnings), checklist, listed(contract.sides, contract.ours)
    )


def _without_covering_letter(text: DocumentText, terms: Terms) -> DocumentText:
    """Masks a letter as comments are masked, so that it neither raises a risk nor settles one."""
    if not (end := terms.covering_letter_end):
        return text
    paragraphs = [
        p._replace(text=COMMENT_MARK * len(p.text), kind=ParagraphKind.NOTE) if p.start < end else p
        for p in text.paragraphs
    ]
    return DocumentText("\n".join(p.text for p in paragraphs), tuple(paragraphs))


def gravest_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Sorts findings by severity, then by position in the text, with missing clauses last."""
    order = list(Severity)
    return tuple(
        sorted(findings, key=lambda f: (order.index(f.severity), not f.spans, f.spans and f.spans[0].start))
    )


def rests_on_absence(rule: Rule) -> bool:
    """Whether a finding of this rule says that something is not in the text."""
    if check := check_of(rule):
        return check.rests_on_absence
    return bool(rule.missing or rule.settled_by or rule.balanced_by or (rule.wording and rule.wording.absent))


def _reason_to_skip(rule: Rule, contract: Contract) -> NotChecked | None:
    kind = contract.terms.contract_type or ContractType.OTHER
    if not rule.enabled:
        return NotChecked.SWITCHED_OFF
    if contract.terms.document_form is not DocumentForm.CONTRACT and (rule.types or rests_on_absence(rule)):
        return NotChecked.MAIN_CONTRACT
    if (rule.types and kind not in rule.types) or kind in rule.except_types:
        return NotChecked.OTHER_TYPE
    if (rule.paid_only and contract.is_gratuitous) or (rule.business_only and contract.is_private):
        return NotChecked.OTHER_TYPE
    if rule.languages and contract.language not in rule.languages:
        return NotChecked.OTHER_LANGUAGE
    if rule.laws and contract.law not in rule.laws:
        return NotChecked.OTHER_LAW
    return None if contract.ours or Burden.UNKNOWN in rule.report_for else NotChecked.SIDE_UNKNOWN


def _hits(rule: Rule, contract: Contract) -> Iterator[Hit]:
    if rule.finds or rule.missing:
        yield from by_questions(contract, rule)
    if rule.wording:
        yield from by_wording(contract, rule.wording)
    if check := check_of(rule):
        yield from check.run(contract, **{name: rule.parameters[name] for name in check.parameters})


def _outcome(rule: Rule, contract: Contract, is_unsure: bool) -> tuple[list[Finding], Span | None]:
    """A rule's findings, and the first words that are harmless or are against the counterparty."""
    findings: dict[object, Finding] = {}
    quoted: set[object] = set()
    fine: Hit | None = None
    for hit in _hits(rule, contract):
        against = hit.against or contract.side_in(rule.matters_to)
        burden = _burden(contract, against)
        if hit.is_fine or burden not in rule.report_for:
            if not fine and hit.places and (hit.is_fine or burden is Burden.THEIRS):
                fine = hit
        elif not (rule.is_data and hit.places in quoted):
            quoted.add(hit.places)
            finding = finding_of(rule, contract, hit, against, is_unsure)
            findings.setdefault((finding.message, finding.clause_number or hit.places), finding)
            if len(findings) in (rule.most, MOST_PER_RULE + 1):
                break
    return list(findings.values()), _excerpt(contract, fine) if fine else None


def _excerpt(contract: Contract, hit: Hit) -> Span:
    """A hit's sentence, or of a long one the whole words around its focus."""
    folded, (start, end) = contract.scan.folded, hit.places[0]
    if end - start > _LONGEST_FINE_QUOTE and (lead := hit.focus - _LONGEST_FINE_QUOTE // 3) > start:
        start = folded.find(" ", lead, hit.focus) + 1 or lead
    if end > (limit := start + _LONGEST_FINE_QUOTE):
        end = max(folded.rfind(" ", start + 1, limit), 0) or limit
    return contract.scan.span(Place(start, end))


def _burden(contract: Contract, against: Side | None) -> Burden:
    if not contract.ours or against is None:
        return Burden.UNKNOWN
    if against is EACH or against in contract.ours:
        return Burden.OURS
    # A role whose party is not known may be ours, unless we have a role of our own.
    may_be_ours = against.party is None and not any(side.has_role for side in contract.ours)
    return Burden.UNKNOWN if may_be_ours else Burden.THEIRS
