"""The clauses and annexes of the base that an instruction names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.amendments.models import Portion
from contract_assets.language.dates import ORDINALS
from contract_assets.language.numerals import VALUES
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan, Wording

_DIVISION = (
    r"(?:(?:под|пад)?пунк[тц]|раздз?ел|стат[ье]|глав|артыкул|параграф)[а-я]{0,3}|п\. ?п\.|пп?\.|пп?(?= \d)"
    r"|подп\.|ст\."
    r"|(?:sub-?)?(?:section|clause|paragraph|article|item)s?|§§?"
)
_ANNEX = (
    r"(?:приложени|спецификаци|спецыфикацы)[а-я]{1,3}|дадат(?:ак|к[а-я]{1,3})|смет[аеуы]"
    r"|exhibits?|schedules?|annex(?:es)?|appendix|appendices|attachments?"
)
_ITEM = r"\((?:\d{1,2}|[a-zа-я]{1,2}|[ivx]{1,5})\)"
_FIGURES = rf"\d{{1,3}}(?:\.\d{{1,3}}){{0,5}}(?!\d)(?:[a-z]\b)?(?:\.? ?{_ITEM}){{0,4}}"
_IN_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_LABEL = (
    rf"(?:{_FIGURES}|(?:{_ITEM}){{1,4}}|\"\w{{1,2}}\"|[а-я]\)|[ivx]{{1,5}}\b(?:{_ITEM})?"
    rf"|(?<=paragraph )[a-h]\b|(?:(?<=article )|(?<=section ))(?:{_IN_WORDS})\b(?!-| \())"
)
_ANNEX_LABEL = (
    r"(?:№ ?|no?\.? ?)?[\"\[]?(?:\d{1,2}(?:\.\d{1,2}|[a-z])?|[ivx]{2,4}|[a-z](?:-\d{1,2})?)\b(?:\([a-z]\))?"
)
_JOINER = r"\.?\"?(?:,? (?:и|and|&) |, ?| ?- ?| through | to (?=\d+\.\d))"
_NAMED = Wording(
    rf"(?<!\w)(?:(?P<word>{_DIVISION}) ?(?:№ ?)?(?P<labels>{_LABEL}(?:{_JOINER}{_LABEL}){{0,20}})"
    rf"|(?P<annex>{_ANNEX}) ?(?<![a-z])(?P<names>{_ANNEX_LABEL}"
    rf"(?:{_JOINER}(?!a \w\w){_ANNEX_LABEL}){{0,20}}))"
)
_ONE_LABEL = lazy(
    rf"(?P<range>- ?|through |to )?"
    rf"(?P<label>{_FIGURES}|(?:{_ITEM})+|\b(?!and\b|и |through)\w{{1,6}}\b(?:{_ITEM})?)"
)
_ONE_NAME = lazy(r"\b(?!and\b|no?\b|и\b|through)\w{1,4}(?:[.-]\d{1,2})?\b(?:\([a-z]\))?")
_WITHIN = Wording(r"\.?,? (?:(?:of|in|to|к) (?:the )?)?$|\)? \($")
_OF_ANOTHER = Wording(
    r"\.?\"?,? (?:ч\. ?\d+ )?(?:(?:гк|нк|тк|жк|фз)\b|(?:\w+ого )?(?:кодекса|закона)"
    r"|(?:к )?настоящ\w+ (?:доп|согл)"
    r"|к (?:доп|согл)|(?:да )?гэтага (?:дад|паг)"
    r"|(?:of|to) this (?:\w+ )?(?:amendment|addendum)|of the (?:\w+ ){0,3}(?:code|act)\b|above|below|hereof)"
    r"|(?:(?:,| and) (?:article|section) [\d.]+){1,9} above|,? et\.? seq"
    r"|,? (?:of|to) (?:the )?(?:\w+ )?(?:amendment|addendum)\b"
)
_OF_A_STATUTE = Wording(r"\b(?:u\. ?s ?\. ?c|c\.f\.r|p\.s|code)\.? $")
_MERELY_CITED = Wording(
    r"(?:соответствии со?|основании|согласно|руководствуясь|силу|после|перед|пасля|падставе|адпаведнасци з"
    r"|(?:в|у) (?:редакции|рэдакцыи)|pursuant to|accordance with|subject to|notwithstanding"
    r"|replaced (?:in its entirety )?(?:by|with)"
    r"|(?:attached|annexed) (?:hereto |to this (?:\w+ ){1,2})?as|(?:defined|described|provided) in|under"
    r"|in the form of|(?:replac\w+|substitut\w+) (?:it|them|the same) with"
    r"|after|before|(?:immediately|directly) following|preceding)"
    r"(?: the| existing| current| an?| new| revised| attached)* $"
)
_ITS_OWN = Wording(r'["\]]?,? \(?(?:(?:which is |as )?(?:attached|annexed)(?! to the\b)|hereto)')
_PART_OF = Wording(
    r"(?:\b(?P<before>\w+)(?: (?P<joiner>and|и|through) (?P<second>\w+)| (?P<count>two|three|four|five))? )?"
    r"(?:full )?(?:(?P<sentence>sentence|предложени|сказ)|paragraph|абзац|абз\.)[а-яs]{0,3}"
    r"(?: ?(?P<after>\d{1,2}\b(?!\.\d)|[а-я]+))?"
)
_ORDINAL_STEMS = {
    "перв": 1,
    "перш": 1,
    "втор": 2,
    "друг": 2,
    "трет": 3,
    "трэц": 3,
    "четв": 4,
    "пят": 5,
    "шест": 6,
}
_AS_A_NEW_ONE = Wording(r"\bas (?:the |a )?(?:new )?$")
_LAST = ("last", "final", "последн", "апошн")
_LONGEST_RANGE = 30


class Target(NamedTuple):
    clause: str
    annex: str | None
    start: int
    end: int


def find_targets(scan: Scan, words: str, start: int, end: int, *, cited: bool = False) -> list[Target]:
    """The base's clauses named in `words[start:end]`, a copy of the folded text with its quotes masked.

    One that is merely cited, as in "under Section 6", counts only with `cited`.
    """
    found: list[Target] = []
    for chain in _chains(words, start, end):
        first, last = chain[0].start(), chain[-1].end()
        is_cited = _MERELY_CITED.pattern().search(words, max(first - 40, start), first)
        if scan.before(_OF_A_STATUTE, first):
            continue
        if (cited or not is_cited) and not _OF_ANOTHER.pattern().match(words, last, end):
            found += (Target(clause, annex, first, last) for clause, annex in _resolved(scan, chain))
    if any(scan.match(_ITS_OWN, each.end) for each in found):  # "Annex 3 attached hereto replaces Annex 1"
        found = [each for each in found if not scan.match(_ITS_OWN, each.end)] or found
    named = [target for target in found if not target.clause.startswith("(")]
    if (
        len(named) == 1 and named[0] is found[0] and len(found) > 1
    ):  # "Section 7 is amended by deleting item (b)"
        return [narrowed(named[0], item) for item in found[1:]]
    return found


def clause_of(target: Target | None) -> dict[str, str | None]:
    return {"clause": target.clause, "annex": target.annex} if target else {}


def narrowed(above: Target, target: Target) -> Target:
    """A target that is named within another: an item of a clause, or a clause of an annex."""
    if above.clause == above.annex:
        return target._replace(annex=target.annex or above.annex)
    is_item = target.clause.startswith("(") and not above.clause.endswith(target.clause)
    return target._replace(clause=above.clause + target.clause, annex=above.annex) if is_item else target


def is_attached(scan: Scan, target: Target) -> bool:
    """Whether an annex is said to be the amendment's own."""
    return target.clause == target.annex and bool(scan.match(_ITS_OWN, target.end))


def is_a_name(folded: str) -> bool:
    """Whether quoted words only name an annex or an item, as in "Appendix D" or «б»."""
    named = _NAMED.pattern().fullmatch(folded)
    return bool(named and named["annex"]) or (len(folded) == 1 and folded.isalpha())


def find_portion(words: str, start: int, end: int) -> Portion | None:
    """Reads "the first two sentences" and «абзац второй»."""
    for said in _PART_OF.pattern().finditer(words, start, end):
        is_english = said[0].isascii()
        first = _place(said["before"]) or (None if is_english else _place(said["after"], figures=True))
        if first:
            if _AS_A_NEW_ONE.pattern().search(words, max(start, said.start() - 12), said.start()):
                first -= 1  # A new third sentence follows the second.
                return (
                    Portion(of_sentences=bool(said["sentence"]), first=first, last=first)
                    if first > 0
                    else None
                )
            count = int(VALUES[said["count"]]) if said["count"] else 1
            last = _place(said["second"]) or (first + count - 1 if first > 0 else -1)
            return Portion(
                of_sentences=bool(said["sentence"]), first=first if first > 0 else -count, last=last
            )
    return None


def _place(word: str | None, figures: bool = False) -> int | None:
    if not word or word.isdecimal():
        return int(word) if word and figures else None
    if word.startswith(_LAST):
        return -1
    return ORDINALS.get(word) or next(
        (n for stem, n in _ORDINAL_STEMS.items() if word.startswith(stem)), None
    )


def _chains(words: str, start: int, end: int) -> Iterator[list[re.Match[str]]]:
    """References that narrow one another: «подпункт "а" пункта 3.2», "Article 2, Section 2.3"."""
    chain: list[re.Match[str]] = []
    for named in _NAMED.pattern().finditer(words, start, end):
        if chain:
            last = chain[-1]
            is_same_sort = (last["word"] or "")[:4] == (named["word"] or "")[:4]
            is_listed = is_same_sort and "," in words[last.end() : named.start()]
            is_close = _WITHIN.pattern().match(words, last.end(), named.start())
            if is_listed or not is_close or (last["annex"] and named["annex"]):
                yield chain
                chain = []
        chain.append(named)
    if chain:
        yield chain


def _resolved(scan: Scan, chain: list[re.Match[str]]) -> list[tuple[str, str | None]]:
    annexes = [name for named in chain if named["annex"] for name in _annex_names(scan, named)]
    levels = [_labels(scan, named) for named in chain if named["word"]]
    if not levels:
        return [(name, name) for name in annexes]
    worded = [named["word"] for named in chain if named["word"]]
    is_large_first = worded[0].startswith(("art", "section", "разд", "стат")) and len(levels) > 1
    if is_large_first and not (worded[0].startswith("section") and worded[1].startswith("art")):
        levels.reverse()
    labels = levels[0]
    for above in levels[1:]:
        labels = [_under(above[0], label) for label in labels]
    return [(label, annexes[0] if annexes else None) for label in labels]


def _under(above: str, label: str) -> str:
    if label.startswith("("):
        return above + label
    return label if "." in label else f"{above}({label})"


def _labels(scan: Scan, named: re.Match[str]) -> list[str]:
    labels: list[str] = []
    for each in _ONE_LABEL.finditer(named.string, *named.span("labels")):
        label = scan.text[slice(*each.span("label"))].replace(" ", "").replace(".(", "(")
        label = (
            str(VALUES[label.lower()]) if label.lower() in _IN_WORDS.split("|") else label.removesuffix(".0")
        )
        if len(label) == 1 and label.isalpha() and label not in "IVX":
            label = f"({label})"
        if label.startswith("(") and labels and "(" in labels[-1]:  # "Sections 4(a) and (b)"
            label = labels[-1].rpartition("(")[0] + label
        labels += _up_to(labels[-1], label) if each["range"] and labels else [label]
    return labels


def _up_to(first: str, last: str) -> list[str]:
    (stem, dot, low), (same, _, high) = first.rpartition("."), last.rpartition(".")
    if stem != same or not (low + high).isdecimal() or not 0 < int(high) - int(low) <= _LONGEST_RANGE:
        return [last]
    return [f"{stem}{dot}{number}" for number in range(int(low) + 1, int(high) + 1)]


_NOMINATIVES = {
    "прил": "Приложение", "специ": "Спецификация", "спецы": "Спецыфікацыя",
    "дада": "Дадатак", "смет": "Смета",
    "exh": "Exhibit", "sch": "Schedule", "ann": "Annex", "app": "Appendix", "att": "Attachment",
}  # fmt: skip


def annex_at(scan: Scan, offset: int) -> str | None:
    """The annex that is named at an offset, such as the start of its heading."""
    named = scan.match(_NAMED, offset)
    return _annex_names(scan, named)[0] if named and named["annex"] else None


def _annex_name(word: str, label: str) -> str:
    """One spelling for an annex: «Приложение № 2», "Exhibit A"."""
    name = next(name for stem, name in _NOMINATIVES.items() if word.startswith(stem))
    return f"{name} {label}" if name.isascii() else f"{name} № {label}"


def _annex_names(scan: Scan, named: re.Match[str]) -> list[str]:
    labels = _ONE_NAME.finditer(named.string, *named.span("names"))
    return [_annex_name(named["annex"], scan.text[slice(*label.span())]) for label in labels]
