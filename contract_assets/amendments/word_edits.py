"""Instructions that replace, add or delete some words of a clause rather than all of it."""

from collections.abc import Iterator

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.definitions import names_in
from contract_assets.amendments.instructions import Instruction
from contract_assets.amendments.models import Action, Edge
from contract_assets.amendments.new_terms import Details
from contract_assets.amendments.quotes import MASK
from contract_assets.language.dates import find_dates
from contract_assets.language.durations import find_durations
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Place, Wording

_CITED_DAY = Wording(r"(?:\bот|\bад|\bс|\bdated(?: as of)?|\beffective(?: as of| on)?|\bas of) $")
_FOLLOWING_WORDS = Wording(
    r"following(?: (?:sentence|words?|phrase|language|text|from)|:)|следующ\w+ (?:предложени|слов|фраз)"
)
_BRINGS = Wording(r"\b(?:with|by|to|inserting|substituting|на|словами|therefor|read)\b")
_IS_DELETED = Wording('" (?:исключить|выключыць)')
_CALLED_WORDS = Wording(r"(?:слов\w*|цифр\w*|words?|phrase|the term|на|with|by):? \"$")
_IS_REPLACED = Wording(r"\" (?:заменить (?:на |словами )\"|(?:is|shall be) replaced (?:with|by) \")")
_NEW_WORDS_FIRST = Wording(
    rf'\bsubstitut\w+ [^"]{{0,30}}"{MASK}+" for\b|{MASK}"[^"]{{0,30}} substituted for\b'
)
_AFTER_WORDS = Wording(
    r"(?:после|пасля|after|(?<!the )following|(?P<before>перед|before|preceding|prior to)) "
    r'(?:(?:слов\w*|цифр\w*|the (?:words?|phrase|term|reference to)):? )?"$'
)
_AT_THE_START = Wording(
    r"\b(?:at|to) the (?:beginning|start)\b|as (?:the|a)(?: new)? first\b|\bв начал[ео]\b"
)
_AT_THE_END = Wording(r"\b(?:at|from) the end\b|\bв конце\b")
_SHORTENED = Wording(r"\b(?:inc|ltd|corp|co|etc|[a-z])\.$")
_ONLY_LISTED = Wording(r'"(?:,? (?:or|and|или|и)|,)? "$')
A_NAME = Wording(
    r'(?:entitled|titled|headed|captioned|definition of|term|ооо|ао|ип|\(|\(the|далее -|\d\.?,?|\d\.? -) ?"$'
)


def edge_of(amendment: Amendment, head: Place) -> Edge | None:
    """The end of the clause at which an instruction works, if it says."""
    if amendment.says(_AT_THE_START, head):
        return Edge.START
    return Edge.END if amendment.says(_AT_THE_END, head) else None


def edited_words(amendment: Amendment, instruction: Instruction) -> Iterator[Details]:
    head, wording = instruction.head, instruction.wording
    scan, span = amendment.scan, amendment.scan.span
    replaces, deletes, adds = (
        amendment.says(verb, head) for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS)
    )
    replaces, names = replaces or amendment.renames(head), names_in(amendment, head)
    quotes = [q for q in amendment.quotes_in(head) if q not in names and not _is_a_name(amendment, q)]
    anchors = [quote for quote in quotes if scan.before(_AFTER_WORDS, quote.start)]
    quotes = [quote for quote in quotes if quote not in anchors]
    only_adds, only_deletes = adds and not (replaces or deletes), deletes and not (replaces or adds)
    if only_adds:
        if anchors and (new := quotes[0] if quotes else wording):
            cue = scan.before(_AFTER_WORDS, anchors[0].start)
            edge = Edge.START if cue and cue["before"] else None
            yield {"action": Action.ADD, "after": span(anchors[0]), "new": span(new), "edge": edge}
    elif only_deletes:
        quoted = (
            [wording]
            if wording and (amendment.says(_FOLLOWING_WORDS, head) or amendment.says(phrases.WORDS, head))
            else []
        )
        yield from ({"action": Action.DELETE, "old": span(old)} for old in quotes or quoted)
    elif replaces or (deletes and adds):
        gone = []
        if replaces and deletes and scan.language != "en":  # «…заменить словом "…", слова "…" исключить»
            gone = [quote for quote in quotes if scan.match(_IS_DELETED, quote.end)]
            quotes = [quote for quote in quotes if quote not in gone]
        if len(quotes) == 1:
            quotes += [wording] if wording else _unclosed(amendment, head, quotes[0])
        pairs = quotes if quotes or wording else _values(amendment, head)
        if amendment.says(_NEW_WORDS_FIRST, head):
            pairs = pairs[::-1]
        gaps = (
            Place(*sorted((one.end, other.start)))
            for one, other in zip(pairs[::2], pairs[1::2], strict=False)
        )
        if len(pairs) % 2 == 0 and not any(scan.match(_ONLY_LISTED, *gap) for gap in gaps):
            for old, new in zip(pairs[::2], pairs[1::2], strict=True):
                yield {
                    "action": Action.REPLACE_WORDS,
                    "old": span(_bare(amendment, old, new)),
                    "new": span(_bare(amendment, new, old)),
                }
            yield from ({"action": Action.DELETE, "old": span(old)} for old in gone)


def _bare(amendment: Amendment, quote: Place, other: Place) -> Place:
    """American usage puts the sentence's own comma or full stop inside the quote."""
    scan = amendment.scan
    is_stop = scan.text[quote.end - 1] in ",." and scan.text[other.end - 1] != scan.text[quote.end - 1]
    is_own = scan.text[quote.end - 1] == "." and (
        scan.before(_SHORTENED, quote.end) or scan.text[quote.end + 1 : quote.end + 2] == "."
    )
    return (
        Place(quote.start, quote.end - 1)
        if is_stop and not is_own and quote.end - quote.start > 1 and scan.language == "en"
        else quote
    )


def _is_a_name(amendment: Amendment, quote: Place) -> bool:
    """Whether a quote is a clause's heading, a company's name or a day of the month."""
    scan = amendment.scan
    if scan.folded[slice(*quote)].isdecimal() and find_dates(scan, quote.start - 1, quote.start + 1):
        return True
    is_said = scan.before(_CALLED_WORDS, quote.start) or scan.match(_IS_REPLACED, quote.end)
    return bool(scan.before(A_NAME, quote.start)) and not is_said


def _unclosed(amendment: Amendment, head: Place, old: Place) -> list[Place]:
    mark = amendment.words.find(' "', old.end + 1, head.end)
    new = Place(mark + 2, head.end - (amendment.words[head.end - 1] == "."))
    return [new] if mark > 0 and new.start < new.end else []


def _values(amendment: Amendment, head: Place) -> list[Place]:
    """An old and a new date, sum or period, written without quotes."""
    scan = amendment.scan
    days = [day.place for day in find_dates(scan, *head) if not scan.before(_CITED_DAY, day.start)]
    sums = [
        Place(head.start + each.start, head.start + each.end)
        for each in find_amounts(scan.text[slice(*head)])
    ]
    lengths = [length.place for length in find_durations(scan, *head)]
    for pair in (days, sums, lengths):
        if len(pair) == 2 and scan.search(_BRINGS, pair[0].end, pair[1].start):
            return pair
    return []
