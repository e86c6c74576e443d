"""Applies the playbook to a contract as amended, and points each finding back at the documents."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from contract_assets.amendments.conformed import Conformed, Piece
from contract_assets.analysis.analyse import assess_again, without_playbook
from contract_assets.analysis.models import Assessed, Checklist, Circumstances, Elsewhere, Finding, Report
from contract_assets.language.text import DocumentText, Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms


def assess_amended(
    report: Report, terms: Terms, text: "AmendedText", circumstances: Circumstances
) -> Assessed:
    """`report` is of the contract as signed, and `terms` are those in force."""
    report, conformed = without_playbook(report), text.conformed
    moved = {  # What the engine said of words that are gone goes with them.
        part: tuple(
            each.model_copy(update={"spans": spans})
            for each in getattr(report, part)
            if (spans := text.forward(each.spans)) or not each.spans
        )
        for part in ("clauses", "findings")
    }
    amended = assess_again(report.model_copy(update=moved), conformed.text, text.moved(terms), circumstances)
    back = {
        "findings": tuple(_pointed_back(finding, text) for finding in amended.findings),
        "checklist": amended.checklist and _checklist(amended.checklist, text),
    }
    return Assessed.of(amended.model_copy(update=back))


class AmendedText:
    """Finds the documents' words in the conformed text, and its words in the contract's own text."""

    def __init__(self, document: str, own: DocumentText, conformed: Conformed) -> None:
        self.document, self.own, self.conformed = document, own, conformed
        self._places = sorted(self._pieces())

    def _pieces(self) -> Iterator[tuple[str, int, int]]:
        for line, paragraph in zip(self.conformed.text.paragraphs, self.conformed.paragraphs, strict=True):
            at = line.start
            for piece in paragraph.pieces:
                if piece.document and piece.text:
                    yield piece.document, piece.source, at
                at += len(piece.text)

    def forward(self, spans: Iterable[Span], document: str | None = None) -> tuple[Span, ...]:
        """Those of a document's spans that stand unchanged in the conformed text, at their places there."""
        found, key = [], document or self.document
        for span in spans:
            index = bisect_right(self._places, (key, span.start), key=lambda place: place[:2]) - 1
            if index >= 0 and self._places[index][0] == key:
                start = span.start - self._places[index][1] + self._places[index][2]
                moved = Span(start=start, end=start + len(span.quote), quote=span.quote)
                found += [moved] if moved.matches(self.conformed.text.text) else []
        return tuple(found)

    def moved(self, terms: Terms) -> Terms:
        """The terms in force, with their words at their places in the conformed text."""
        evidence = {name: self.forward(spans) for name, spans in terms.evidence.items()}
        evidence |= {
            name: self.forward(term.spans, term.document) for name, term in self.conformed.terms.items()
        }
        changes = {
            "evidence": {name: spans for name, spans in evidence.items() if spans},
            "parties": tuple(p.model_copy(update={"spans": self.forward(p.spans)}) for p in terms.parties),
            "parts": (),
        }
        return terms.model_copy(update=changes)

    def back(self, span: Span) -> list[Span]:
        """The stretches of the contract's own file within a span of the conformed text."""
        found: list[Span] = []
        for piece, each in self.conformed.sources(span):
            if piece.document != self.document:
                continue
            goes_on = (
                found
                and found[-1].end <= each.start
                and not self.own.text[found[-1].end : each.start].strip()
            )
            found.append(self.own.span(found.pop().start, each.end) if goes_on else each)
        return found

    def added(self, spans: Iterable[Span]) -> Iterator[tuple[Piece, Span]]:
        """The amendments' words within spans of the conformed text."""
        return (each for span in spans for each in self.conformed.sources(span) if each[0].change is not None)


def _pointed_back(finding: Finding, text: AmendedText) -> Finding:
    spans = tuple(own for span in finding.spans for own in text.back(span))
    is_same = bool(spans) and spans[0].quote == finding.spans[0].quote
    shift = spans[0].start - finding.spans[0].start if is_same else 0
    edits = (
        edit.model_copy(update={"start": edit.start + shift, "end": edit.end + shift})
        for edit in finding.edits
    )
    changes: dict[str, object] = {"spans": spans, "edits": tuple(edits) if is_same else ()}
    changes["displaced"] = tuple(own for span in finding.displaced for own in text.back(span))
    if added := next(text.added(finding.spans), None):
        piece, words = added
        changes["amendment"] = Elsewhere(document=str(piece.document), start=words.start, end=words.end)
        changes["message"] = Message("in_force.as_amended", message=finding.message)
    return finding.model_copy(update=changes)


def _checklist(checklist: Checklist, text: AmendedText) -> Checklist:
    """It quotes only the contract's own file, so a rule that an addendum settles is listed as absent."""
    fine = {rule: next(iter(text.back(span)), None) for rule, span in checklist.fine.items()}
    own = {rule: span for rule, span in fine.items() if span and span.quote == checklist.fine[rule].quote}
    absent = (*checklist.absent, *(rule for rule in fine if rule not in own))
    return checklist.model_copy(update={"fine": own, "absent": absent})
