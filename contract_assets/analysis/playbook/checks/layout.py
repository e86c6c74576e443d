"""Checks that clauses have numbers of their own, and that the annexes are there."""

from collections.abc import Iterator
from itertools import count

from contract_assets.analysis.headings import opens_annex
from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.structure import Clause, lineage
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording

_NEARBY = 12  # How many clauses may part two of one number. Farther apart, the numbering started afresh.
_LONGEST_SECTION = 60  # In clauses.
_MOST_DUPLICATES = 6  # More show a bilingual text or a second document.
_DOTTED = lazy(r"\d+(?:\.\d+)+")
_ANNEX_STEMS = Stems(ru="приложени", be="дадат", en="exhibit,schedule,annex,appendix")
_ANNEX = Wording(
    ru=r"приложени\w+ ?(?:№|no?\.?)? ?",
    be=r"дадат\w+ ?№? ?",
    en=r"(?:exhibit|schedule|annex|appendix) ",
    frame=r'..."?(\d{1,2}|(?<=[a-z] )[a-h])(?![\w-]|\.\d)',
)
_OF_ANOTHER_TEXT = Wording(
    r"\W{1,3}(?:к|да|to|of) (?!(?:настоящ\w+ |данн\w+ |гэтага |this |the )?"
    r"(?:договор|контракт|соглашени|дагавор|agreement|нему|оферт))"
)
_ONLY_A_CAPTION = Wording(r"\W*$|\W{1,3}(?:к|да|to|от|договору) [^-–(]*(?:$|№)")
_SHORTEST_ANNEX = 120
_MOST_MENTIONS = 500


@check("number", "free")
def duplicate_clause_number(contract: Contract) -> Iterator[Hit]:
    numbered = [c for c in contract.clauses if c.number and _DOTTED.fullmatch(c.number) and c.has_body]
    # English schedules restart their numbering, often under no caption, so only neighbours are rivals.
    nearby = 1 if contract.language == "en" else _NEARBY
    repeats = [
        (earlier, clause)
        for index, clause in enumerate(numbered)
        for earlier in _within_reach(numbered, index, nearby)
        if earlier.number == clause.number and _are_rivals(contract, earlier, clause)
    ]
    if len(repeats) > _MOST_DUPLICATES:
        return
    free = _free_numbers(contract, [clause for _, clause in repeats])
    for earlier, clause in repeats:
        places = (contract.quote_at(Place(c.body_start, c.body_start + 1)) for c in (clause, earlier))
        yield Hit(tuple(places), values={"number": clause.number or "", "free": free[clause.start]})


def _free_numbers(contract: Contract, repeated: list[Clause]) -> dict[int, str]:
    """A number for each of these clauses, by where it starts, such that no other clause's number changes.

    It is the next one if that is free. Otherwise it is the last one with an index: 3.4-1, or in English 3.4A.
    """
    free: dict[int, str] = {}
    taken = {clause.number for clause in contract.clauses}
    highest: dict[str, int] = {}
    for clause in contract.clauses if repeated else ():
        if not (clause.number and _DOTTED.fullmatch(clause.number)):
            continue
        section, _, own = clause.number.rpartition(".")
        last = highest[section] = max(highest.get(section, 0), int(own))
        if clause not in repeated:
            continue
        if clause.parent is not None and (moved := free.get(contract.clauses[clause.parent].start)):
            free[clause.start] = f"{moved}.{own}"
        elif (number := f"{section}.{last + 1}") not in taken:
            free[clause.start], highest[section] = number, last + 1
        else:
            marks = (chr(ord("A") + n) if contract.language == "en" else f"-{n + 1}" for n in count())
            free[clause.start] = next(it for mark in marks if (it := f"{section}.{last}{mark}") not in taken)
        taken.add(free[clause.start])
    return free


def _within_reach(numbered: list[Clause], index: int, nearby: int) -> list[Clause]:
    """The clauses just before one, and further back those of its own section."""
    section, start = (numbered[index].number or "").partition(".")[0] + ".", index
    while nearby > 1 and start > max(index - _LONGEST_SECTION, 0):
        if section == "1." or not (numbered[start - 1].number or "").startswith(section):
            break
        start -= 1
    return numbered[min(start, max(index - nearby, 0)) : index]


def _are_rivals(contract: Contract, one: Clause, other: Clause) -> bool:
    """Whether two clauses of one section say different things in the same alphabet."""
    first, second = (contract.scan.text[c.body_start : c.body_start + 40] for c in (one, other))
    is_sentence = not (first[0].isdigit() or second[0].isdigit())
    roots = [[*lineage(contract.clauses, clause)][-1] for clause in (one, other)]
    is_in_an_annex = roots[0] is not roots[1] and opens_annex(roots[1].heading or "")
    return not is_in_an_annex and first != second and first.isascii() == second.isascii() and is_sentence


@check("numbers", rests_on_absence=True)
def missing_annex(contract: Contract) -> Iterator[Hit]:
    scan = contract.scan
    offsets = scan.offsets(_ANNEX_STEMS)[:_MOST_MENTIONS]
    mentions = [found for offset in offsets if (found := scan.match(_ANNEX, offset))]
    captions = [
        found
        for found in mentions
        if found.start() - scan.line(found.start()).start <= 2
        or scan.folded.endswith("__ ", 0, found.start())  # After the lines for initials at a page's foot.
    ]
    # Where line breaks were lost, a caption still has its capitals.
    present = {found[1] for found in mentions if scan.text[found.start() : found.start() + 5].isupper()}
    opened = {it.start for it in contract.clauses if it.heading and it.number is None}
    present |= {it[1] for it in mentions if it.start() in opened and it not in captions}
    # An entry in the list of annexes has a title after it, or the next entry. An annex has its own text.
    for caption, following in zip(
        captions, [*(c.start() for c in captions[1:]), len(scan.text)], strict=False
    ):
        line = scan.line(caption.start())
        is_bare = scan.match(_ONLY_A_CAPTION, caption.end(), line.end)
        if is_bare or following - line.end >= _SHORTEST_ANNEX * (1 if caption is not captions[-1] else 20):
            present.add(caption[1])
    cited: dict[str, Place] = {}
    for mention in mentions:
        if mention[1] not in present and not scan.match(_OF_ANOTHER_TEXT, mention.end()):
            cited.setdefault(mention[1].upper(), contract.quote_at(Place(*mention.span())))
    if cited:
        yield Hit(tuple(dict.fromkeys(cited.values()))[:5], values={"numbers": ", ".join(sorted(cited))})
    elif last := next((found for found in reversed(mentions) if found[1] in present), None):
        yield Hit((Place(*last.span()),), is_fine=True)
