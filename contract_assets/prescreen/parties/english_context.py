"""Describes each name in an English contract by where it stands and by the words around it."""

from bisect import bisect_right
from functools import cache, partial
from itertools import islice
from math import log1p

from contract_assets.language.legal_forms import LATIN_ENDING
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import ENGLISH_ROLE
from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.parties.english_cues import (
    AFTER,
    BEFORE,
    TELLING,
    TELLING_AFTER,
    TELLING_BEFORE,
)
from contract_assets.prescreen.parties.english_names import find_names
from contract_assets.prescreen.parties.mention import (
    Mention,
    ends_line,
    is_in_brackets,
    merged,
    opens_line,
)
from contract_assets.prescreen.parties.roles import english_term

_HEAD = 3000
_FRONT = 40_000  # A cover page and a table of contents may come before the preamble.
_LONGEST_LIST = 900
_MOST_NAMES = 400

_BROKEN = {"holds: legal form", "holds: full stop", "holds: line break", "holds two names", "post"}
_TRADE_WORD = r"\d?[A-Z][\w&'’-]*(?:\.com)?"
_ALSO_KNOWN = lazy(
    rf",? (?i:[df]/?[bk]/?a/?|doing business as)(?:,? (?:of )?{_TRADE_WORD}){{1,6}}(?:(?<=Inc)\.)?"
)
_LIST = Stems(en="between,among,b e t w,parties:")
_LIST_END = Wording(r"whereas|recitals|witnesseth|as follows|background|table of contents|now,? therefore")
_MADE = Wording(r"\bthis\b|\bmade\b|entered into")
_CITED = Wording(r"that certain|whereas|pursuant to|entered into an? |(?:are|is a) part(?:y|ies) to")
_RELATES = Wording(r"(?:relationships?|venture|dealings|discussions|conflict|difference)s? $")
_ABOUT_ANOTHER = Wording(r"(?:(?:subsidiary|division|successor|laws) (?:of|to)|c/o|registered in) [^,;()]*$")
_RECITALS = Wording(r"whereas|recitals|witnesseth")
_SIGNING = Stems(
    en="/s/,by:,for and on behalf,in witness,very truly,sincerely,accepted and,agreed and,print name"
)
_ROLE = Wording(rf"{ENGLISH_ROLE}|company|recipient|party")
_PERSONAL_ROLE = Wording(r"(?:employee|executive|associate|consultant|participant)\b(?! vice| officer)")
_WITNESS = Wording(r"witness\b(?! whereof| the)|notary|attest")
_POST = Wording(r"title|its:|president|chief|officer|director|counsel|ceo|chairman")
_LETTERED = Wording(r"[a-d]\. (?!\w\.)")
_LETTERED_LIST = Wording(r"between:? a\. .{0,400} b\. ")
_LETTER = Wording(r"\bdear (?:m[rs]s?\.? |dr\.? )?(\w+)|gentlemen")
_SIGNS_FOR = Wording(rf"{LATIN_ENDING}[ ,:|]*(?:by ?:?)?[ _]*(?:/?s/ ?)?$")
_EMPLOYMENT = Wording(r"\bemploy(?:ee|ment)\b|\bexecutive\b")


def describe(scan: Scan) -> list[Mention]:
    """The names in a contract's opening, its lists of parties and its signature blocks."""
    lists = [_list_at(scan, offset) for offset in scan.offsets(_LIST, 0, _FRONT)[:12]]
    lists = [(place, kind) for place, kind in lists if place.start < _HEAD or kind == "own"]
    signing = scan.offsets(_SIGNING)
    signing = sorted({*signing[:5], *signing[-2:]})
    head = min((place.end + 400 for place, kind in lists if kind == "own"), default=_HEAD)
    stretches = [(0, min(head, _HEAD)), *((place.start - 50, place.end) for place, _ in lists[:3])]
    stretches += [(offset - 120, offset + 160) for offset in signing]
    before, after = cache(partial(BEFORE.before, scan)), cache(partial(AFTER.after, scan))

    def list_around(offset: int) -> str:
        return next((kind for place, kind in reversed(lists) if place.start < offset < place.end), "no")

    def is_set_off(name: Place) -> bool:
        if after(name.end) in TELLING or (lead := before(name.start)) in TELLING:
            return True
        is_alone = opens_line(scan, name.start) and ends_line(scan, name.end)
        return (is_alone and " " in scan.folded[slice(*name)]) or (
            lead == "after and" and list_around(name.start) != "no"
        )

    found = (each for stretch in merged(stretches, scan) for each in find_names(scan, stretch, is_set_off))
    mentions = list(islice(found, _MOST_NAMES))
    for mention in mentions:
        start, end = mention.place
        line = opens_line(scan, start), ends_line(scan, end)
        mention.features |= dict.fromkeys(
            filter(None, (before(start), after(end), f"in {list_around(start)} list")), 1
        )
        mention.features |= {"opens a line": line[0], "ends a line": line[1], "own line": all(line)}
        mention.features["by a signature"] = any(-120 < start - offset < 160 for offset in signing)
    _add_places(scan, mentions)
    _add_repeats(scan, mentions)
    _add_bounds(scan, mentions)
    for mention in mentions:
        _add_trade_name(scan, mention)
    return mentions


def _list_at(scan: Scan, offset: int) -> tuple[Place, str]:
    """The words after a "between", and whether they list this document's parties or another's."""
    closing = scan.search(_LIST_END, offset, offset + _LONGEST_LIST)
    floor = max(offset - 250, 0)
    is_own = scan.search(_MADE, floor, offset) or scan.folded.endswith("by and ", 0, offset)
    is_cited = scan.search(_CITED, floor, offset) or scan.search(_RELATES, offset - 15, offset)
    kind = "cited" if is_cited else "own" if is_own else "other"
    return Place(offset, closing.start() if closing else offset + _LONGEST_LIST), kind


def _add_places(scan: Scan, mentions: list[Mention]) -> None:
    recitals, greeting = scan.search(_RECITALS, 0, _HEAD), scan.search(_LETTER, 0, _HEAD // 2)
    greeted = greeting and greeting[1]
    is_employment = bool(scan.search(_EMPLOYMENT, 0, _HEAD // 2))
    introduced = sorted({m.place.end for m in mentions if m.features.keys() & {"described", "defined"}})
    for mention in mentions:
        start, features = mention.place.start, mention.features
        is_signed = features["by a signature"]
        features |= {
            "name": 1,
            "depth": 0 if is_signed else log1p(start / 500),
            "introduced earlier": 0 if is_signed else min(bisect_right(introduced, start), 6) / 2,
            "in recitals": bool(recitals and recitals.start() < start and not is_signed),
            "addressee": bool(greeting and start < greeting.start() and features["opens a line"]),
            "in a phrase about another": bool(scan.search(_ABOUT_ANOTHER, start - 60, start)),
            "in brackets": is_in_brackets(scan, start),
        }
        if "like a person" in features:
            features["person in employment" if is_employment else "person in business"] = 1
            features["person who signs"] = is_signed
            features["greeted"] = bool(greeting) and greeted in scan.folded[slice(*mention.place)].split()
            features["signs for a company"] = bool(scan.search(_SIGNS_FOR, start - 30, start))
            features["under a person's role"] = bool(scan.search(_PERSONAL_ROLE, start - 50, start))
            features["a witness"] = bool(scan.search(_WITNESS, start - 30, start))
            features["above a post"] = bool(scan.search(_POST, mention.place.end, mention.place.end + 60))
        elif "legal form" in features:
            features["company that signs"] = is_signed


def _add_bounds(scan: Scan, mentions: list[Mention]) -> None:
    """Whether a stretch is only a part of a likelier name, or two names with "and" between them."""
    is_lettered = bool(scan.search(_LETTERED_LIST, 0, _HEAD))
    for features in (mention.features for mention in mentions):
        is_framed = bool(features.keys() & TELLING_BEFORE and features.keys() & TELLING_AFTER)
        features["introduced on both sides"] = is_framed
        features["whole item of a list"] = (
            is_framed and "in own list" in features and "holds: and" not in features
        )
        if is_framed and features.pop("holds: line break", False):
            features["wrapped"] = 1
    whole = [m for m in mentions if not m.features.keys() & _BROKEN]
    opened = {m.place.end: m.place.start for m in reversed(whole) if "cut before: nothing" in m.features}
    closed = {m.place.start: m.place.end for m in whole if m.form or m.features.keys() & TELLING_AFTER}
    items = [m.place for m in mentions if m.features["whole item of a list"]]
    framed, framing = dict(items), {end: start for start, end in items}
    cores = {m.core for m in whole if m.form and "cut before: nothing" in m.features}
    for mention in mentions:
        (start, end), features = mention.place, mention.features
        features["tail of a name"] = opened.get(end, start) < start
        features["framed beyond its end"] = framed.get(start, end) > end
        features["framed beyond its start"] = framing.get(end, start) < start
        features["head of a name"] = closed.get(start, end) > end
        features["whole elsewhere"] = "holds: line break" in features and mention.core in cores
        features["piece of another name"] = any(mention.core in core != mention.core for core in cores)
        features["opens with an item's letter"] = bool(scan.match(_LETTERED, start)) and is_lettered
        if "holds: and" in features and "after between" in features:
            features["the list's only and"] = " and " not in scan.folded[end : scan.sentence(end).end + 1]


def _add_trade_name(scan: Scan, mention: Mention) -> None:
    """A trade name or a former name is part of a party's designation: "Oak Inc. d/b/a Oak Foods"."""
    if "trading as" in mention.features and (also := _ALSO_KNOWN.match(scan.text, mention.place.end)):
        mention.place = Place(mention.place.start, also.end())
        mention.name = scan.written(*mention.place)


def _add_repeats(scan: Scan, mentions: list[Mention]) -> None:
    """Whether the rest of the document bears a name out: it repeats it, uses its defined term, or signs."""
    sample = scan.folded[:15_000] + scan.folded[15_000:][-5000:]
    count = cache(sample.count)
    signed = {mention.core for mention in mentions if mention.features["by a signature"]}
    opening = {mention.core for mention in mentions if not mention.features["by a signature"]}
    listed = {m.core[:8] for m in mentions if "in own list" in m.features and m.features.keys() & TELLING}
    full = {mention.core for mention in mentions if mention.form}
    terms = {}
    for mention in mentions:
        if term := english_term(scan, mention.place.end, mention.place.end + 250):
            terms[mention] = scan.folded[slice(*term)]
    defined = set(terms.values())
    for mention in mentions:
        words, features = scan.folded[slice(*mention.place)], mention.features
        features["repeats"] = log1p(min(count(words), 6) - 1) if count(words) else 0
        opening_word = words.removeprefix("the ").split()[0].strip(",.")
        is_used = len(opening_word) > 3 and "opens with a common word" not in features
        features["first word is used"] = min(log1p(count(opening_word)), 3) / 3 if is_used else 0
        features["named and signs"] = mention.core in signed and mention.core in opening
        features["missing from the preamble"] = len(listed) > 1 and mention.core[:8] not in listed
        features["signs where no preamble is"] = not listed and features["by a signature"]
        features["short for a name"] = not mention.form and mention.core in full
        features["is a defined term"] = words in defined and terms.get(mention) != words
        if called := terms.get(mention):
            features["has a term"] = 1
            features["term's uses"] = log1p(count(called)) / 3
            features["term is from the name"] = called.split()[0] in words
            features["term is a role"] = bool(scan.says(_ROLE, called))
