"""Turns the risks that a model reports into findings. Each needs a quote from the text, and cites no law."""

import re
from collections.abc import Iterable, Sequence

from contract_assets.analysis.model.parts import Part
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.replies import LONGEST_EXPLANATION, AnalysisReply
from contract_assets.analysis.models import Finding
from contract_assets.analysis.structure import Clause, clause_number_at
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import one_line
from contract_assets.messages import Message

_CITES_LAW = re.compile(
    r"\b(?:ГК|ГПК|АПК|ХПК|НК|ТК|УК|КоАП|ФЗ|UCC|CISG|GDPR|USC|CFR)\b|\bU\.S\.C|\bC\.F\.R|§"  # ст. 333 ГК РФ
    r"|(?i:кодекс|кодэкс|пленум|конвенци|\bзакон\w{0,2} (?:№|от |об? |рф|республики|[«\"]))"
    r"|(?i:\bуказ\w{0,2} (?:№|президента))"
    r"|\b[A-Z]\w+ (?:Act|Code|Convention|Directive|Regulations?)\b"  # Unfair Contract Terms Act 1977
    r"|(?i:\b(?:civil|commercial|tax|labou?r) code)"
    r"|(?i:\b(?:law|regulation|directive|decree) (?:no\b|\(e[uc]\)|\d))"
    r"|\b[A-Z]\w+ v\.? [A-Z]"  # Hadley v Baxendale
)


def findings_of(
    replies: Iterable[tuple[Part, AnalysisReply]], outline: Sequence[Clause], quotes: Quotes
) -> tuple[Finding, ...]:
    findings = {
        (located.span.start, risk.category): Finding(
            rule=f"model.{risk.category}",
            severity=risk.severity,
            message=Message.verbatim(without_law(risk.explanation)),
            spans=(located.span,),
            clause_number=clause_number_at(outline, located.span.start),
        )
        for part, reply in replies
        for risk in reply.risks
        if (located := quotes.wording(risk, part))
    }
    return tuple(findings[key] for key in sorted(findings))


def without_law(explanation: str) -> Message:
    """The model's explanation without any sentence that cites law, since nobody has checked the citation."""
    text = one_line(explanation)
    sentences = (text[start:end] for start, end in sentences_of(text))
    kept = " ".join(sentence for sentence in sentences if not _CITES_LAW.search(sentence))
    if len(kept) > LONGEST_EXPLANATION:
        kept = kept[: LONGEST_EXPLANATION - 1] + "…"
    return Message.verbatim(kept) if kept else Message("analysis.model_sees_risk")
