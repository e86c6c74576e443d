"""Two versions compared: their terms, their findings and their clauses."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, Finding, Severity
from contract_assets.analysis.playbook.findings import assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.features.negotiation.rules.models import (
    ClauseChange,
    Compared,
    Comparison,
    Counts,
    FindingChange,
    Status,
    TermChange,
    Version,
    Wording,
)
from contract_assets.features.negotiation.rules.printouts import is_printed
from contract_assets.features.negotiation.rules.words import same_words, tokens_of
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.terms import read_terms

_TERMS = [field.name for field in fields.ALL if field.compared]


def compare(old: Version, new: Version, circumstances: Circumstances) -> Comparison:
    """Compare two versions. Both are assessed afresh, so no difference comes from a changed playbook."""
    clauses = compare_texts(old.extraction.text, new.extraction.text)
    old_terms, new_terms = (v.terms or read_terms(v.extraction.text, v.extraction.facts) for v in (old, new))
    (old_side, old_findings), (new_side, new_findings) = (
        _assessed(old, old_terms, circumstances),
        _assessed(new, new_terms, circumstances),
    )
    # A file and its own printout have the same terms and risks, however each was read.
    is_printout = is_printed(old.extraction.text) != is_printed(new.extraction.text)
    is_same = is_printout and not any(change.is_notable for change in clauses)
    findings = () if is_same else _changed_findings(old_findings, new_findings, clauses)
    statuses = Counter(change.status for change in clauses)
    return Comparison(
        old=old_side,
        new=new_side,
        counts=Counts(
            **{status.value: statuses[status] for status in Status},
            moved=sum(change.moved for change in clauses),
            renumbered=sum(change.renumbered for change in clauses),
        ),
        terms=() if is_same else tuple(_changed_terms(old_terms, new_terms)),
        findings=tuple(sorted(findings, key=_urgency)),
        clauses=clauses,
    )


def _assessed(
    version: Version, terms: Terms, circumstances: Circumstances
) -> tuple[Compared, Sequence[Finding]]:
    findings, warnings = (
        assess(
            version.extraction.text, terms, load_playbook(circumstances.rules_folder), circumstances.our_side
        )[:2]
        if version.kind is Kind.CONTRACT
        else ((), ())
    )
    facts = version.extraction.facts
    return Compared(
        name=version.name,
        document_id=version.document_id,
        format=facts.format,
        confirmed=version.confirmed,
        unread_pages=facts.unread_pages,
        ocr_pages=facts.ocr_pages,
        warnings=facts.warnings + warnings,
    ), findings


def _changed_terms(old: Terms, new: Terms) -> Iterator[TermChange]:
    before, after = (terms.model_dump(mode="json", include=set(_TERMS)) for terms in (old, new))
    for field in _TERMS:
        was, now = getattr(old, field), getattr(new, field)
        are_names = isinstance(was, str) and isinstance(now, str)
        if not (same_words(was, now) if are_names else was == now):
            yield TermChange(
                field=field,
                old=before[field],
                new=after[field],
                old_spans=old.evidence.get(field, ()),
                new_spans=new.evidence.get(field, ()),
            )


def _changed_findings(
    old: Sequence[Finding], new: Sequence[Finding], clauses: Sequence[ClauseChange]
) -> Iterator[FindingChange]:
    """Findings of the two versions are paired when they have the same rule and their clauses are aligned."""
    before = _by_place(old, [change.old for change in clauses])
    after = _by_place(new, [change.new for change in clauses])
    for key in {**after, **before}:
        common = {f.message for f in before[key]} & {f.message for f in after[key]}
        gone, come = ([f for f in side[key] if f.message not in common] for side in (before, after))
        for was, now in zip(gone, come, strict=False):
            if tokens_of(was.message) != tokens_of(now.message):
                yield FindingChange(status=Status.CHANGED, old=was, new=now)
        yield from (FindingChange(status=Status.ADDED, old=None, new=now) for now in come[len(gone) :])
        yield from (FindingChange(status=Status.REMOVED, old=was, new=None) for was in gone[len(come) :])


def _by_place(
    findings: Sequence[Finding], wordings: Sequence[Wording | None]
) -> dict[tuple[str, int | None], list[Finding]]:
    """Findings grouped by rule and by the index of the aligned clause that they stand in."""
    starts = sorted((span.start, row) for row, own in enumerate(wordings) if own for span in own.spans)
    placed: dict[tuple[str, int | None], list[Finding]] = defaultdict(list)
    for finding in findings:
        at = bisect_right(starts, (finding.spans[0].start, len(wordings))) if finding.spans else 0
        placed[finding.rule, starts[at - 1][1] if at else None].append(finding)
    return placed


def _urgency(change: FindingChange) -> tuple[bool, int]:
    return change.new is None, list(Severity).index(change.latest.severity)
