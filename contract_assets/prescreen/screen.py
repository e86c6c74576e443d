"""The prescreen of one document: its terms, its route and, if it is approved, a short report."""

from time import perf_counter

from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import report
from contract_assets.prescreen.models import Decision, PrescreenResult, Routing, RoutingPolicy, Terms
from contract_assets.prescreen.routing import route
from contract_assets.prescreen.terms import read_terms

# Raise it with any change that can alter a result: stored results of other versions then show as stale.
EXTRACTOR_VERSION = "11"


def prescreen(text: DocumentText, facts: ExtractionFacts | None, policy: RoutingPolicy) -> PrescreenResult:
    """Read a document's terms and route it."""
    started = perf_counter()
    terms = read_terms(text, facts)
    return conclude(terms, policy, processing_ms=round((perf_counter() - started) * 1000))


def conclude(terms: Terms, policy: RoutingPolicy, processing_ms: int) -> PrescreenResult:
    """Route terms that were already read, by the patterns alone or with a model's help."""
    routing = route(terms, policy)
    result = PrescreenResult(
        **{name: getattr(terms, name) for name in Terms.model_fields},
        confidence_score=terms.share_found,
        routing_decision=routing.decision,
        reasons=routing.reasons,
        extractor_version=EXTRACTOR_VERSION,
        processing_ms=processing_ms,
    )
    return routed(result, routing)


def routed(result: PrescreenResult, routing: Routing) -> PrescreenResult:
    """The result with this routing. It has the short report only if it is approved."""
    approved = routing.decision is Decision.AUTO_APPROVE
    changes = {
        "routing_decision": routing.decision,
        "reasons": routing.reasons,
        "approval_grounds": routing.approval_grounds,
        "auto_summary": report.summary(result) if approved else None,
        "auto_findings": report.findings(result) if approved else (),
    }
    return result.model_copy(update=changes)
