"""Runs a playbook's rules on a contract, and words a finding for each hit."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from contract_assets.analysis.models import Finding, OurSide, ProposedClause, Severity
from contract_assets.analysis.playbook.checks import all_checks
from contract_assets.analysis.playbook.contract import Contract, Hit, Value
from contract_assets.analysis.playbook.models import Burden, Playbook, Rule, Texts
from contract_assets.analysis.playbook.phrases import by_wording
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.structure import clause_number_at
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen.models import Doubt, Terms
from contract_assets.prescreen.values import DocumentForm

MOST_PER_RULE = 10
_EACH_PARTY = Texts(ru="каждая Сторона", en="each party")
_A_PARTY = Texts(ru="Сторона", en="a party")
_THE_OTHER = Texts(ru="другая Сторона", en="the other party")
_OUR_SIDE = Texts(ru=" (наша сторона)", en=" (our side)")
_MAY_BE_UNREAD = Texts(
    ru=" Часть страниц не прочитана: условие может быть на них.",
    en=" Some pages were not read: the clause may be on them.",
)


class Assessment(NamedTuple):
    findings: tuple[Finding, ...]
    warnings: tuple[Message, ...] = ()


def assess(
    text: DocumentText,
    terms: Terms,
    playbook: Playbook,
    we: OurSide,
    proposed: tuple[ProposedClause, ...] = (),
) -> Assessment:
    """Applies the playbook. Invoices, acts and letters get only a warning, since they set no terms."""
    if terms.document_form not in (DocumentForm.CONTRACT, DocumentForm.ADDENDUM, DocumentForm.ANNEX):
        return Assessment((), (Message("analysis.not_a_contract"),))
    contract = Contract(text, terms, we, playbook.vat_rates, proposed)
    findings: list[Finding] = []
    warnings = [Message("analysis.not_a_party")] if (we.names or we.tax_ids) and not contract.ours else []
    for rule in playbook.rules:
        if _applies(rule, contract):
            found = list(islice(_findings(rule, contract), MOST_PER_RULE + 1))
            findings += found[:MOST_PER_RULE]
            if len(found) > MOST_PER_RULE:
                warnings.append(Message("analysis.too_many_findings", most=MOST_PER_RULE, rule=rule.id))
    return Assessment(gravest_first(findings), tuple(warnings))


def gravest_first(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Sorts findings by severity, then by position in the text, with missing clauses last."""
    order = list(Severity)
    return tuple(
        sorted(findings, key=lambda f: (order.index(f.severity), not f.spans, f.spans and f.spans[0].start))
    )


def _applies(rule: Rule, contract: Contract) -> bool:
    kind = contract.terms.contract_type
    return (
        rule.enabled
        and (not rule.types or kind in rule.types)
        and kind not in rule.except_types
        and (not rule.languages or contract.language in rule.languages)
        and (not rule.laws or contract.law in rule.laws)
    )


def _findings(rule: Rule, contract: Contract) -> Iterator[Finding]:
    if rule.wording:
        rests_on_absence, hits = rule.wording.absent, by_wording(contract, rule.wording)
    else:
        check = all_checks()[rule.id]
        parameters = {name: rule.parameters[name] for name in check.parameters}
        rests_on_absence, hits = check.rests_on_absence, check.run(contract, **parameters)
    # A clause that is missing from an addendum or an annex may be in the main contract.
    if rests_on_absence and contract.terms.document_form is not DocumentForm.CONTRACT:
        return
    is_unsure = rests_on_absence and any(c.doubt is Doubt.UNREAD_PAGES for c in contract.terms.cautions)
    seen = set()
    for hit in hits:
        against = hit.against or contract.side_in(rule.matters_to)
        if _burden(contract, against) in rule.report_for:
            finding = _finding(rule, contract, hit, against, is_unsure)
            if (key := (finding.message, finding.clause_number or hit.places)) not in seen:
                seen.add(key)
                yield finding


def _burden(contract: Contract, against: Side | None) -> Burden:
    if not contract.ours or against is None:
        return Burden.UNKNOWN
    return Burden.OURS if against is EACH or against in contract.ours else Burden.THEIRS


def _finding(rule: Rule, contract: Contract, hit: Hit, against: Side | None, is_unsure: bool) -> Finding:
    language = contract.language
    spans = tuple(map(contract.scan.span, hit.places))
    values = {name: _written(value, language) for name, value in {**rule.parameters, **hit.values}.items()}
    values["sentence"] = _as_sentence(spans[0].quote) if spans else ""
    other = None if against is EACH else contract.other(against)
    labels = {
        "party": (against and against.label) or (_EACH_PARTY if against else _A_PARTY).in_language(language),
        "other": other.label if other else _THE_OTHER.in_language(language),
    }
    # The fallback wording goes to the counterparty, so only the message says which side is ours.
    marked = {
        name: labels[name] + _OUR_SIDE.in_language(language) * (side in contract.ours)
        for name, side in (("party", against), ("other", other))
    }
    message = _filled(rule.message.in_language(language), values | marked)
    return Finding(
        rule=rule.id,
        severity=rule.severity,
        message=Message.verbatim(message + _MAY_BE_UNREAD.in_language(language) * is_unsure),
        spans=spans,
        clause_number=clause_number_at(contract.clauses, spans[0].start) if spans else None,
        fallback_wording=_filled(rule.fallback.in_language(language), values | labels) or None,
        legal_reference=rule.references.get(contract.law or ""),
    )


def _filled(template: str, values: dict[str, str]) -> str:
    """Fills a rule's text, and capitalises a party that opens a sentence: «Каждая Сторона»."""
    opening = {f"{name}_opening": _capitalised(values[name]) for name in ("party", "other")}
    template = ". " + template
    for name in ("party", "other"):
        for stop in (". ", "{sentence} "):
            template = template.replace(f"{stop}{{{name}}}", f"{stop}{{{name}_opening}}")
    return template[2:].format_map(values | opening).strip()


def _capitalised(label: str) -> str:
    """Capitalises a label, unless its first word has its own capitals, as "eGain" does."""
    return label[0].upper() + label[1:] if label.partition(" ")[0].islower() else label


def _as_sentence(quote: str) -> str:
    return " ".join(quote.partition(" | ")[0].split()).rstrip(".;:,") + "."


def _written(value: Value, language: str) -> str:
    if isinstance(value, date):
        return value.isoformat() if language == "en" else f"{value:%d.%m.%Y}"
    if not isinstance(value, Decimal):
        return str(value)
    figure = f"{value:,.2f}" if value % 1 and value >= 100 else f"{value.normalize():,f}"
    return figure if language == "en" else figure.replace(",", " ").replace(".", ",")
