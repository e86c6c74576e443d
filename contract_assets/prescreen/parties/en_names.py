"""Finds where the name of a party begins and ends in English text."""

import re

from contract_assets.language.legal_forms import LATIN_ENDING, LATIN_PREFIX
from contract_assets.language.names import is_blank
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.roles import ENGLISH_ROLE, roles
from contract_assets.language.scan import Place, Scan, Wording, place_of
from contract_assets.prescreen.parties.en_roles import role_of
from contract_assets.prescreen.parties.named import Named

LONGEST_NAME = 110
SUFFIXES = Wording(rf"(?:,? |,){LATIN_ENDING}(?:,? {LATIN_ENDING})*")
# Numbering and labels before a name: "(1)", "- ", "Party A (Shipper):".
_LEAD_IN = Wording(
    r"(?:[ :,;|•·&-]|and |a\. (?=.{0,400} b\. )|(?<=and )b\. |\(?(?:\d|[a-c]|i{1,3})\)|\d\. "
    r"|on the (?:one|other) (?:hand|part)"
    rf"|the (?:{ENGLISH_ROLE}), (?!an? |and |the |who|which|as |its )"
    r"|each of |its (?:subsidiary|affiliate),? |\([a-z]{4,12}\)"
    r"|[a-z]{2,12} \| |(?:party [a-d]|[a-z]{4,12}(?: name)?)(?: \([^()]{1,30}\))? ?: ?){0,8}"
)
_NAME_END = Wording(
    r' ?[,;:|"]| ?\((?![a-z. ]{2,15}\) ?(?!an? )(?:[a-z]+ ){0,3}?(?:co\b|ltd|limited|inc|llc|pty|pte|corp))'
    r"|\. (?<![ .][a-z]\. )(?<!\b[md][rs]\. )(?<!\b[sm]t\. )"
    r"(?<!\b(?:mfg|sdn|pvt|ste)\. )(?<!\b(?:bros|intl|mgmt|univ)\. )| - "
    r"| (?=\d+ (?:\w+ ){1,2}(?:street|road|avenue)\b)"
    r"| (?:an?(?![.&-])|and|having|with|located|whose|which|who|hereinafter|herein|d/?b/?a"
    r"|doing business|f/k/a|c/o"
    r"|residing|organi[sz]ed"
    r"|incorporated (?:in|under)|dated|effective|as of|on behalf|acting|for|is|at|of (?=\d|p\.? ?o)|address"
    r"|table of|recitals|whereas|witnesseth|this|that|as|in|on|to|registered|together|by)\b|$"
)
# "Science and Technology Co., Ltd.": the name goes on past a small word.
_JOINED_TO_SUFFIX = Wording(
    rf" (?:and|for|in)(?: (?!its |the )[\w&.'-]+){{1,4}}?(?:(?:,? {LATIN_ENDING})+(?: of [a-z]+"
    rf"(?: [a-z]+)?(?=, an? | \())?"
    r"|(?=,? (?:an? |\(|having|with |of \d)))"
)
_NOT_A_NAME = Wording(
    r"(?:the |said )?(?:part(?:y|ies)|company|undersigned|following|other|persons?|entit(?:y|ies)|date|terms?"
    r"|laws?|state)\b(?! ?[\w])"
    r"|(?:its?|his|her|their|an?(?![.&/-])|any|all(?! (?:\w+ ){1,3}(?:inc|llc|ltd|corp)\b)|each|such"
    r"|this|these|is|are|was|shall|will|has|having|with|whose"
    r"|which|existing|entered"
    r"|collectively|together|individually|in|on|for|as|of|to|by|at|or|other|dated|effective|made|you|us|them"
    r"|hereinafter|sets?"
    r"|principal|registered|organi[sz]ed|doing|located|place|offices?|affiliates?|subsidiaries|conditions"
    r"|between|among"
    r"|whereas|validly|duly|includ\w+|successors|assigns|wales|acting|represented|governed|constitutes"
    r"|supersedes|the (?:part|terms|date|laws))\b"
    r"|\d+ (?!(?:[\w&]+,? ){1,4}(?:llc|inc|ltd|limited)\b)|exhibit|schedule|section|article|party [a-d]\b"
)
# Words up to a legal form that a description follows are one name, whatever commas, stops or forms they hold:
# "Jones, Smith & Brown LLP (", "Oak Co. Holdings (US), Inc., a".
_COMPANY = Wording(
    r"(?:(?!(?:an?|and|of|with|having|dba|d/b/a|f/k/a|a/k/a|c/o) |\d+ )"
    r"(?:[\w&'./-]+|\([a-z. ]{2,15}\)|\"[\w -]{2,30}\"),? ){1,8}?"
    rf"{LATIN_ENDING}(?=,? (?:an? |having |with |\((?:the |herein|\")))"
)
# Capitalised words up to a defined term are one name, though some look like common words or legal forms:
# 'A Better Way Foods ("', "Pine Company Holdings, a".
_CAPITALISED = lazy(
    r"(?:[A-Z0-9][\w&'’-]* )(?:(?!An? |And |With |Having |Ltd |Inc "
    r"|LLC )[A-Z-][\w&'’-]* ){0,5}(?!And\b)[A-Z][\w&'’-]*"
    r"(?= ?\((?:the )?[\"“]|, an? )"
)
# The legal form comes first where the name is translated from Russian: 'Joint Stock Company "Pine"'.
FORM_AND_QUOTES = rf'{LATIN_PREFIX} "[^"]{{2,60}}"'
_FORM_FIRST = Wording(FORM_AND_QUOTES)
_JUNIOR = Wording(r",? (?:[js]r\b\.?|iii?\b)")
_NEXT_LABEL = lazy(r"\n[\w ]{2,20}:")  # "Wang Lei", and "ID:" on the next line.
_NOT_A_COMPANY = Wording(r"(?:its?|the company|the following|this|each|any|such|other) ")
_GOES_ON = Wording(rf"(?<!inc)(?<!llc)(?<!ltd) of |(?<=company)(?: \w+){{1,2}},? {LATIN_ENDING}")
_WHOLE_WORDS = (" gmbh.", " llc.", " limited.", " corporation.", " company.", " plc.")
_SMALL_WORDS = frozenset(
    {"the", "of", "and", "for", "in", "plc", "inc.", "corporation"}
    | {"de", "del", "des", "du", "da", "do", "di", "la", "le", "et", "y", "z", "van", "von", "der", "für"}
)
_NO_NAME_AFTER_ALL = lazy(
    r"^of |^(?:schedule|exhibit|annex|appendix) \w{1,3}$|above-named|exchange commission|federal deposit"
    r"|\b(?:position|title|name)$|\b(?:you|that|are|officer)\b"
    r"|\b(?:street|avenue|road|floor), (?!inc|llc|l\.?p|ltd)"
)
_TERMS = any_of(map(str.lower, roles("generic", "investor", "fund", "manager", languages=("en",))))
_DEFINED_TERM = lazy(rf"(?:the )?(?:|the|.|part(?:y|ies) \w|(?:{ENGLISH_ROLE}|{_TERMS}|co|inc)s?)")
# A trade name, a former name and the affiliates that are bound too are part of a party's designation.
_ALSO_KNOWN = Wording(
    r",? (?:(?:d/?b/?a/?|doing business as|f/k/a"
    r"|a/k/a) |and (?:all of )?its (?:subsidiaries and (?:other )?)?affiliates)"
)
_AND_AGAIN = Wording(r'(?:[);,"]|party b:) (?:- )?and\b|party b|\),? [^()]{0,300}? and [^()]{3,200}\("')
# "the City of Salem, Oregon, a municipal corporation".
_MUNICIPALITY = Wording(
    r"(?:the )?(?:city|town|county|village) of [\w .]{2,30}, \w+(?: \w+)?(?=,? an? |,? \()"
)


def name_at(scan: Scan, offset: int, end: int, is_first: bool = False) -> Place | None:
    """The name that begins at `offset`, after any numbering or label. `is_first` is for a list's first."""
    lead_in = scan.match(_LEAD_IN, offset, end)
    start = lead_in.end() if lead_in else offset
    limit = min(start + LONGEST_NAME, end, len(scan.folded))
    company = scan.match(_MUNICIPALITY, start, end) or scan.match(_COMPANY, start, end)
    if company and not scan.match(_NOT_A_COMPANY, start) and looks_like_a_name(scan, *company.span()):
        return place_of(company)
    if whole := scan.match(_FORM_FIRST, start, end) or _capitalised(scan, start, end):
        return place_of(whole)
    if start >= limit or scan.match(_NOT_A_NAME, start, limit):
        return None
    start += scan.folded[start] == '"'
    stop = scan.search(_NAME_END, start + (4 if scan.folded.startswith("the ", start) else 1), limit)
    last = stop.start() if stop else limit
    if label := _NEXT_LABEL.search(scan.text, start, last + 1):
        last = label.start()
    elif junior := scan.match(_JUNIOR, last, limit):
        last = junior.end()
    suffix = scan.search(SUFFIXES, start, limit)
    if suffix and suffix.start() <= last:
        # "Acme Company of Texas" goes on after what looked like its legal form.
        goes_on = last > suffix.end() and scan.match(_GOES_ON, suffix.end(), last)
        last = last if goes_on else suffix.end()
        # The sentence's full stop is no part of "GmbH".
        last -= scan.folded[start:last].endswith(_WHOLE_WORDS)
    elif (joined := scan.match(_JOINED_TO_SUFFIX, last, limit)) and (
        looks_like_a_name(scan, start, joined.end())
        and (not is_first or _has_second_party(scan, joined.end()))
    ):
        last = joined.end()
    if also := scan.match(_ALSO_KNOWN, last, end):
        stop = scan.search(_NAME_END, also.end() + 1, min(also.end() + 60, end))
        suffix = scan.match(SUFFIXES, stop.start()) if stop else None
        if stop and looks_like_a_name(scan, start, last):
            return Place(
                start, also.end() if "affil" in also[0] else suffix.end() if suffix else stop.start()
            )
    return Place(start, last) if looks_like_a_name(scan, start, last) else None


def _capitalised(scan: Scan, start: int, end: int) -> re.Match[str] | None:
    words = _CAPITALISED.match(scan.text, start, end)
    is_name = words and not words[0].isupper() and not scan.match(_NOT_A_COMPANY, start)
    return words if words and is_name and looks_like_a_name(scan, *words.span()) else None


def looks_like_a_name(scan: Scan, start: int, end: int) -> bool:
    """Whether these words can be a name. They must be capitalised, unless the text has no capitals."""
    words, folded = scan.text[start:end].split(), scan.folded[start:end]
    if not 0 < len(words) <= 12 or _DEFINED_TERM.fullmatch(folded):
        return False
    if _NO_NAME_AFTER_ALL.search(folded):
        return False
    if is_blank(folded) or scan.text[max(start - 300, 0) : end + 300].islower():
        return True
    small = [word for word in words if word.islower() and word.isalpha() and word not in _SMALL_WORDS]
    return not small or ((len(words) <= 3 and bool(scan.search(SUFFIXES, start, end))) or ".com" in folded)


def _has_second_party(scan: Scan, offset: int) -> bool:
    joint = scan.search(_AND_AGAIN, offset, offset + 450)
    return joint is not None and not scan.match(_NOT_A_NAME, joint.end() + 1)


def named(scan: Scan, name: Place, end: int) -> Named:
    filled = None if is_blank(scan.folded[slice(*name)]) else name
    return Named(filled, role_of(scan, name, end), Place(name.start, end))
