"""Makes a finding's edits in the words that it quotes."""

from collections.abc import Iterable

from contract_assets.analysis.models import Edit
from contract_assets.language.text import Span


def edited(span: Span, edits: Iterable[Edit]) -> str:
    """A span's words with the edits made. Of two that replace the same words, the first is made."""
    parts: list[str] = []
    reached = span.start
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end)):
        if edit.start >= reached:
            if parts and edit.start == reached:  # Two endings share one full stop.
                parts[-1] = parts[-1].removesuffix(".")
            parts += [span.quote[reached - span.start : edit.start - span.start], edit.text]
            reached = edit.end
    return "".join([*parts, span.quote[reached - span.start :]])


def as_sentence(quote: str) -> str:
    return " ".join(quote.partition(" | ")[0].split()).rstrip(".;:,") + "."


def is_added(rule: str) -> bool:
    """Whether a rule quotes a sentence only to show where something is missing, and so leaves it be."""
    of_a_vague_clause = ("no_forum", "no_performance_date")  # These quote the clause that fails to say it.
    is_of_a_gap = (rule.startswith("no_") or rule == "vat_not_stated") and rule not in of_a_vague_clause
    return is_of_a_gap or is_general(rule)


def is_general(rule: str) -> bool:
    """Whether a rule's wording is about the whole contract, and so is a clause of its own."""
    return rule in ("no_liability_cap", "external_terms_incorporated", "missing_annex")
