"""Our wording of their paragraph, made from the findings that quote it."""

import re
from collections.abc import Sequence

from contract_assets.analysis.models import Edit, Finding
from contract_assets.analysis.repairs import as_sentence, edited, is_added
from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.protocol_form import BLANK, STRUCK
from contract_assets.language.text import Span

# The playbook's wording for these rules covers only the VAT, so a price in the same sentence is kept.
_VAT_FIGURES = ("vat_miscalculated", "vat_rate_wrong")
_PRICE_UP_TO_VAT = re.compile(r"(?>.*?\d{3}).*?\b(?:НДС|ПДВ|VAT)\b")
_OF_A_FIGURE = ("invalid_tax_id", "party_name_mismatch", "power_of_attorney_not_in_force")
_OF_ITS_SENTENCE = (
    "sums_do_not_add_up",
    "uncapped_penalty",
    "words_disagree",
    "inconsistent_terms",
    "tax_indemnity",
)
_CONTEXT = re.compile(
    r"^(?:[\w,]+ ){0,2}?(?:эт[оаи]\w*|these|this(?! [A-Z]))\b|\bэто нарушение|\bthis (?:breach|limit)"
)
_CYRILLIC = re.compile("[а-яА-Я]")
_STRAY_SPACE = re.compile(r"(?m)^ +| +$| +(?= )")


def as_planned(finding: Finding, part: Part) -> tuple[Finding | None, str | None]:
    """What a finding changes at its own place, and any wording of it that needs a clause of its own.

    A sentence of ours does not read in the title or the preamble, between a list's opener and its items,
    or in place of an item.
    """
    span, wording = finding.spans[0], finding.fallback_wording or BLANK
    if span in finding.displaced:
        return None, wording
    is_a_sentence = finding.edits and finding.edits[-1].text.startswith(";")
    added = finding.wording_apart if is_a_sentence else None if finding.edits else addition_of(finding)
    is_in_a_list = span.quote.endswith(":") or (span.quote.endswith(";") and not finding.edits)
    return (
        (None, added) if added and (is_in_a_list or part in (Part.TITLE, Part.PREAMBLE)) else (finding, None)
    )


def points_at_theirs(finding: Finding, wording: str) -> bool:
    """Whether a wording, such as «Эта неустойка…», reads only right after the sentence that it is about."""
    return bool(_CONTEXT.search(wording[:1].lower() + wording[1:])) or finding.rule in _OF_ITS_SENTENCE


def stands_alone(finding: Finding) -> bool:
    """Whether its wording replaces their sentence with a general rule, which is enough to say once."""
    wording = finding.fallback_wording or ""
    is_replacement = not (finding.edits or addition_of(finding) or finding.rule in _VAT_FIGURES)
    is_a_rule = wording.endswith(".") and as_sentence(finding.spans[0].quote) not in wording
    return is_replacement and is_a_rule and finding.rule not in _OF_A_FIGURE


def reworded(theirs: Span, findings: Sequence[Finding], displaced: Sequence[Span]) -> str:
    """Their paragraph with our wording for each sentence that is quoted, and without the displaced words."""
    changes, cut_from = (
        [],
        {span.start for span in displaced if theirs.quote[span.start - theirs.start - 1 :][:1] == " "},
    )
    for start, end, together in _overlapping(theirs, findings):
        quoted = Span(start=theirs.start + start, end=theirs.start + end, quote=theirs.quote[start:end])
        ours = _in_place_of(quoted, together)
        # Keep the original punctuation, because after a semicolon the sentence goes on.
        if theirs.quote[end : end + 1] in (".", ";"):
            ours = ours.removesuffix(".")
        elif theirs.quote[:end].endswith(";") and ours.endswith(".") and quoted.end + 1 not in cut_from:
            ours = f"{ours[:-1]};"
        changes.append(Edit(start=quoted.start, end=quoted.end, text=ours))
    cuts = cuts_in(theirs, displaced)
    if not (free := [cut for cut in cuts if not any(_clash(cut, change) for change in changes)]):
        return _spliced(theirs, changes)
    lines = _STRAY_SPACE.sub("", _spliced(theirs, [*changes, *free])).split("\n")
    kept = "\n".join(line for line in lines if any(map(str.isalpha, line)))
    if kept.endswith(";") and theirs.quote.endswith("."):  # The last item of a list has gone.
        return f"{kept[:-1]}."
    return kept or STRUCK["ru" if _CYRILLIC.search(theirs.quote) else "en"]


def cuts_in(theirs: Span, displaced: Sequence[Span]) -> list[Edit]:
    inside = (span for span in displaced if theirs.start < span.end and span.start < theirs.end)
    return [Edit(start=max(it.start, theirs.start), end=min(it.end, theirs.end), text="") for it in inside]


def _spliced(theirs: Span, changes: Sequence[Edit]) -> str:
    parts, reached = [], 0
    for change in sorted(changes, key=lambda change: change.start):
        parts += [theirs.quote[reached : change.start - theirs.start], change.text]
        reached = max(reached, change.end - theirs.start)
    return "".join([*parts, theirs.quote[reached:]])


def addition_of(finding: Finding) -> str | None:
    """The words that a finding without edits puts after its sentence. None if it replaces the sentence."""
    wording, own = finding.fallback_wording or BLANK, as_sentence(finding.spans[0].quote)
    if wording.startswith(own):
        return wording.removeprefix(own).strip()
    return wording if is_added(finding.rule) else None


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
        if (added := addition_of(finding)) is not None:
            additions.append(added)
        elif finding.rule in _VAT_FIGURES and (price := _PRICE_UP_TO_VAT.match(span.quote)):
            replaced.append((span.start + price.end(), span.end))
            wordings += [")" * (price[0].count("(") - price[0].count(")")) + ".", wording]
        else:
            replaced.append((span.start, span.end))
            wordings.append(wording)
    edits = [_replacement(quoted, replaced, wordings)] if replaced else []
    repairs = [finding for finding in findings if finding.edits]
    for finding in sorted(repairs, key=lambda it: (it.wording_apart is None, "__" in it.edits[0].text)):
        if any(_clash(edit, made) for edit in finding.edits for made in edits):
            additions.append(finding.wording_apart or "")
        else:
            edits += finding.edits
    sentence = edited(quoted, edits)
    additions = [words for words in additions if words not in ("", *wordings)]
    additions.sort(
        key=lambda words: not _CONTEXT.search(words[:1].lower() + words[1:])
    )  # «Эта неустойка» is their sentence's.
    return " ".join(dict.fromkeys([sentence.rstrip(".;:,") + ".", *additions])) if additions else sentence


def _replacement(quoted: Span, ranges: Sequence[tuple[int, int]], wordings: Sequence[str]) -> Edit:
    start, end = max(min(start for start, _ in ranges), quoted.start), max(end for _, end in ranges)
    kept = [words for words in wordings if start > quoted.start or words.strip(").")]
    text = " ".join(dict.fromkeys(kept))
    goes_on = quoted.quote[end - quoted.start :].startswith((".", ",", ";"))
    return Edit(start=start, end=end, text=text.removesuffix(".") if goes_on else text)


def _clash(edit: Edit, made: Edit) -> bool:
    return edit != made and edit.start < made.end and made.start < edit.end
