"""The rows of a протокол разногласий: a clause as they wrote it, and as we would have it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from contract_assets.analysis.headings import opens_annex
from contract_assets.analysis.models import Finding
from contract_assets.analysis.repairs import as_sentence, edited
from contract_assets.analysis.structure import cut_into_clauses, lineage
from contract_assets.features.negotiation.rules.protocol_form import BLANK, Citation, Point
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, ParagraphKind, Span

# The playbook's wording for these rules covers only the VAT, so a price in the same sentence is kept.
_VAT_FIGURES = ("vat_miscalculated", "vat_rate_wrong")
_PRICE_UP_TO_VAT = re.compile(r"(?>.*?\d{3}).*?\b(?:НДС|ПДВ|VAT)\b")
# These rules quote a sentence only to show where something is missing, so their wording is added to it.
_OF_AN_OMISSION = re.compile(r"no_|vat_not_stated$")
_OF_A_VAGUE_CLAUSE = ("no_forum", "no_performance_date")  # These quote the clause that fails to say it.


class OwnWording(Frozen):
    """A reviewer's wording for a row, with the keys of the findings that the row had at the time."""

    text: str
    findings: tuple[str, ...]
    reviewer: str


class Row(Frozen):
    key: str
    point: Point
    span: Span | None  # Where the counterparty's wording stands in the contract.
    findings: tuple[str, ...]
    edited_by: str | None  # None while our wording is the playbook's.
    outdated: bool  # The row's findings have changed since a reviewer worded it.
    incomplete: bool  # Our wording has a blank, or is still theirs.


class Place(NamedTuple):
    """A paragraph of the contract and how to cite it. The span leaves out the clause's number."""

    citation: Citation
    span: Span

    @property
    def key(self) -> str:
        return f"at-{self.span.start}"


def places_in(text: DocumentText) -> list[Place]:
    """Every paragraph of the contract with its citation, in text order."""
    clauses = cut_into_clauses(text)
    first_numbered = next((clause.start for clause in clauses if clause.number), 0)
    places = [
        Place(Citation(), p.span)
        for p in text.paragraphs
        if p.kind is ParagraphKind.NOTE and not p.is_comment
    ]
    for clause in clauses:
        above = list(lineage(clauses, clause))
        number, top = next((c.number for c in above if c.number), None), above[-1].heading
        annex = top if top and above[-1].number is None and opens_annex(top) else None
        body = [piece.start for piece in clause.pieces if piece.end > clause.body_start]
        for span in clause.spans(text):
            words = without_number(span.quote) if clause.number and span.start == clause.start else span.quote
            is_one_of_several = clause.number is not None and len(body) > 1
            citation = Citation(
                number=number,
                paragraph=bisect_right(body, span.start) or None if is_one_of_several else None,
                annex=annex,
                heading=None if number or annex else clause.heading,
                in_preamble=span.start < first_numbered,
            )
            if words:
                places.append(Place(citation, text.span(span.end - len(words), span.end)))
    return sorted(places, key=lambda place: place.span.start)


def rows_of(
    text: DocumentText, accepted: Mapping[str, Finding], wordings: Mapping[str, OwnWording]
) -> tuple[Row, ...]:
    """One row per paragraph with accepted findings or our own wording, then one per missing clause."""
    places = places_in(text)
    found: dict[int, dict[str, Finding]] = defaultdict(dict)
    for key, finding in accepted.items():
        if finding.spans:
            found[_index_at(places, finding.spans[0].start)][key] = finding
    rows = []
    for index, place in enumerate(places):
        own, findings = wordings.get(place.key), found.get(index, {})
        if findings or (own and not own.findings):
            # A page or line break may have split the quoted sentence over several paragraphs.
            ends = (places[_index_at(places, f.spans[0].end - 1)].span.end for f in findings.values())
            theirs = text.span(place.span.start, max(ends, default=place.span.end))
            ours = _reworded(theirs, list(findings.values()))
            point = Point(citation=place.citation, theirs=theirs.quote, ours=ours)
            rows.append(_row(place.key, point, theirs, tuple(sorted(findings)), own))
    for key, finding in accepted.items():
        if not finding.spans:
            point = Point(citation=None, theirs=None, ours=finding.fallback_wording or BLANK)
            rows.append(_row(key, point, None, (key,), wordings.get(key)))
    return tuple(rows)


def _index_at(places: Sequence[Place], offset: int) -> int:
    return min(bisect_right(places, offset, key=lambda place: place.span.end), len(places) - 1)


def _row(key: str, point: Point, span: Span | None, findings: tuple[str, ...], own: OwnWording | None) -> Row:
    point = point.model_copy(update={"ours": own.text}) if own else point
    return Row(
        key=key,
        point=point,
        span=span,
        findings=findings,
        edited_by=own.reviewer if own else None,
        outdated=own is not None and own.findings != findings,
        incomplete="___" in point.ours or point.ours == point.theirs,
    )


def _reworded(theirs: Span, findings: Sequence[Finding]) -> str:
    """The counterparty's paragraph with the playbook's wording applied to each sentence that is quoted."""
    parts, reached = [], 0
    for start, end, together in _overlapping(theirs, findings):
        quoted = Span(start=theirs.start + start, end=theirs.start + end, quote=theirs.quote[start:end])
        ours = _in_place_of(quoted, together)
        # Keep the original punctuation, because after a semicolon the sentence goes on.
        if theirs.quote[end : end + 1] in (".", ";"):
            ours = ours.removesuffix(".")
        elif theirs.quote[:end].endswith(";") and ours.endswith("."):
            ours = f"{ours[:-1]};"
        parts += [theirs.quote[reached:start], ours]
        reached = end
    return "".join([*parts, theirs.quote[reached:]])


def _overlapping(theirs: Span, findings: Sequence[Finding]) -> list[tuple[int, int, list[Finding]]]:
    """Groups of findings whose quotes overlap, each with its range counted from the start of `theirs`."""
    groups: list[tuple[int, int, list[Finding]]] = []
    for finding in sorted(findings, key=lambda finding: finding.spans[0].start):
        first, last = max(finding.spans[0].start - theirs.start, 0), finding.spans[0].end - theirs.start
        start, end, together = groups.pop() if groups and first < groups[-1][1] else (first, 0, [])
        groups.append((start, max(end, last), [*together, finding]))
    return groups


def _in_place_of(quoted: Span, findings: Sequence[Finding]) -> str:
    """Our wording for one sentence: what the findings replace it with, then what they add to it.

    The repairs of several findings are made together. A sentence that is replaced needs none.
    """
    replacements, additions = [], []
    for finding in (finding for finding in findings if not finding.edits):
        wording, own = finding.fallback_wording or BLANK, as_sentence(finding.spans[0].quote)
        if wording.startswith(own):
            additions.append(wording.removeprefix(own).strip())
        elif _OF_AN_OMISSION.match(finding.rule) and finding.rule not in _OF_A_VAGUE_CLAUSE:
            additions.append(wording)
        elif finding.rule in _VAT_FIGURES and (price := _PRICE_UP_TO_VAT.match(quoted.quote)):
            replacements += [f"{price[0]}{')' * (price[0].count('(') - price[0].count(')'))}.", wording]
        else:
            replacements.append(wording)
    additions = [addition for addition in additions if addition]
    if not replacements:
        sentence = edited(quoted, (edit for finding in findings for edit in finding.edits))
        replacements = [sentence.rstrip(".;:,") + "." if additions else sentence]
    return " ".join(dict.fromkeys(replacements + additions))
