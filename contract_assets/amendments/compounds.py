"""Cuts a sentence that gives several instructions into one part for each."""

from collections.abc import Iterator
from itertools import pairwise

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.language.scan import Place, Wording

_JOINER = Wording(
    r"(?P<mark>,? (?:а|и|and) |, )(?:в |из |(?:а также )?(?:дополнить|изложить|исключить) |in |a new "
    r"|(?:the )?(?:existing|current|former) )?$"
)
_IN_ITS_PLACE = Wording(r"therefor\b|in (?:its|their) (?:place|stead)|in (?:lieu|place)|substituted|вместо")
_WHICH = Wording(r",? (?:which|each|to read|reading)\b")
_ITEM = r"(?P<item>\(\w{1,4}\) )?"
_VERB = r"(?P<verb>delet|strik|remov|add|insert|replac|substitut|chang|renumber|redesignat|amend)(?:e|ing)?\b"
_FIRST_EDIT = Wording(rf"\b(?:amended|modified|revised) (?:by |to )?{_ITEM}(?:by |to )?{_VERB}")
_NEXT_EDIT = Wording(rf"(?:[,;]? and |[,;] )(?P<cut>){_ITEM}(?:further )?(?:by |to )?{_VERB}")
_OF_THE_SAME = Wording(r" (?:it|them|the same|same|such|said|that|with|in its)\b")
_ELSEWHERE = Wording(r"\b(?:new|at the (?:end|beginning)|after|before)\b")
_AN_AFTERTHOUGHT = Wording(
    r"(?:,? and|[,;]) (?P<cut>)(?:such that |(?:all |the )+(?:other|remaining|subsequent|succeeding) "
    r"(?:sub)?(?:sections|clauses|paragraphs|provisions)|последующие |нумерацию )"
)
_TAKES_AWAY = ("delet", "strik", "remov")
_BRINGS = ("add", "insert", "replac", "substitut")


def cuts_within(amendment: Amendment, sentence: Place) -> Iterator[int]:
    if amendment.edits(sentence):
        yield from _by_verb(amendment, sentence) or _by_clause(amendment, sentence)
        for tail in _AN_AFTERTHOUGHT.pattern().finditer(amendment.words, *sentence):
            rest = Place(tail.end("cut"), sentence.end)
            is_edit = amendment.edits(rest) or amendment.says(phrases.RENUMBERS, rest)
            if is_edit and amendment.edits(Place(sentence.start, tail.start())):
                yield rest.start


def _by_verb(amendment: Amendment, sentence: Place) -> list[int]:
    """Cuts "is amended by (i) deleting… and (ii) adding…". What fills a deletion's place stays with it."""
    first = _FIRST_EDIT.pattern().search(amendment.words, *sentence)
    if not first:
        return []
    edits, cuts = [first, *_NEXT_EDIT.pattern().finditer(amendment.words, first.end(), sentence.end)], []
    ends = [each.start() for each in edits[2:]] + [sentence.end]
    for (last, edit), end in zip(pairwise(edits), ends, strict=False):
        own = Place(edit.end(), end)
        is_in_place = amendment.says(_IN_ITS_PLACE, own) or amendment.scan.match(_OF_THE_SAME, own.start)
        is_apart = edit["item"] or edit["verb"] == "add"
        is_elsewhere = edit["verb"] == "replac" or (is_apart and amendment.says(_ELSEWHERE, own))
        if not (
            last["verb"] in _TAKES_AWAY and edit["verb"] in _BRINGS and (is_in_place or not is_elsewhere)
        ):
            cuts.append(edit.end("cut"))
    return [first.start("item") if first["item"] else first.start("verb"), *cuts] if cuts else []


def _by_clause(amendment: Amendment, sentence: Place) -> Iterator[int]:
    """Cuts where a sentence turns to another clause: «Пункт 5.3 исключить, пункт 5.4 изложить…»."""
    start, end = sentence
    for last, target in pairwise(amendment.targets_in(sentence)):
        joiner = _JOINER.pattern().search(amendment.words, last.end, target.start)
        left, right = Place(start, target.start), Place(target.start, end)
        if joiner and amendment.edits(left) and not amendment.says(_IN_ITS_PLACE, right):
            has_verb = amendment.edits(right) or amendment.says(phrases.RENUMBERS, right)
            has_verb = has_verb and not amendment.scan.match(_WHICH, target.end)
            if has_verb or amendment.edits(Place(last.end, target.start)):
                yield (start := joiner.end("mark"))
