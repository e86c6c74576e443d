"""Our wording of their paragraph, made from the findings that quote it."""

import re
from collections.abc import Sequence

from contract_assets.analysis.models import Edit, Finding
from contract_assets.analysis.repairs import as_sentence, edited
from contract_assets.features.negotiation.rules.protocol_form import BLANK
from contract_assets.language.text import Span

# The playbook's wording for these rules covers only the VAT, so a price in the same sentence is kept.
_VAT_FIGURES = ("vat_miscalculated", "vat_rate_wrong")
_PRICE_UP_TO_VAT = re.compile(r"(?>.*?\d{3}).*?\b(?:НДС|ПДВ|VAT)\b")
# These rules quote a sentence only to show where something is missing, so their wording is added to it.
_OF_AN_OMISSION = re.compile(r"no_|vat_not_stated$")
_OF_A_VAGUE_CLAUSE = ("no_forum", "no_performance_date")  # These quote the clause that fails to say it.


def reworded(theirs: Span, findings: Sequence[Finding]) -> str:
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
    """Our wording for one sentence: the findings' changes in it, then what they add to it.

    A repair of words that another finding has changed or replaced is said in a sentence of its own.
    """
    replaced, wordings, additions = [], [], []
    for finding in (finding for finding in findings if not finding.edits):
        span, wording = finding.spans[0], finding.fallback_wording or BLANK
        if wording.startswith(own := as_sentence(span.quote)):
            additions.append(wording.removeprefix(own).strip())
        elif _OF_AN_OMISSION.match(finding.rule) and finding.rule not in _OF_A_VAGUE_CLAUSE:
            additions.append(wording)
        elif finding.rule in _VAT_FIGURES and (price := _PRICE_UP_TO_VAT.match(span.quote)):
            replaced.append((span.start + price.end(), span.end))
            wordings += [")" * (price[0].count("(") - price[0].count(")")) + ".", wording]
        else:
            replaced.append((span.start, span.end))
            wordings.append(wording)
    edits = [_replacement(quoted, replaced, wordings)] if replaced else []
    for finding in (finding for finding in findings if finding.edits):
        if any(_clash(edit, made) for edit in finding.edits for made in edits):
            additions.append(finding.wording_apart or finding.fallback_wording or BLANK)
        else:
            edits += finding.edits
    sentence, additions = (
        edited(quoted, edits),
        [words for words in additions if words not in ("", *wordings)],
    )
    return " ".join(dict.fromkeys([sentence.rstrip(".;:,") + ".", *additions])) if additions else sentence


def _replacement(quoted: Span, ranges: Sequence[tuple[int, int]], wordings: Sequence[str]) -> Edit:
    start, end = max(min(start for start, _ in ranges), quoted.start), max(end for _, end in ranges)
    kept = [words for words in wordings if start > quoted.start or words.strip(").")]
    text = " ".join(dict.fromkeys(kept))
    goes_on = quoted.quote[end - quoted.start :].startswith((".", ",", ";"))
    return Edit(start=start, end=end, text=text.removesuffix(".") if goes_on else text)


def _clash(edit: Edit, made: Edit) -> bool:
    return edit != made and edit.start < made.end and made.start < edit.end
