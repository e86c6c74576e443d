"""Finds the names that a letter gives to its investor, and to the investor's affiliates and advisers."""

import re
from collections.abc import Iterator, Sequence

from contract_assets.features.mfn.rules.redaction.words import WORD, entries, keys_of, listed, places
from contract_assets.language.patterns import any_of, lazy

# (the "Investor" or "ASTRS"), (далее — «Заречье»)
_BRACKETS = re.compile(r"\(([^()]{2,120})\)")
_QUOTED = re.compile(r"""["“«]([^"“”«»]{2,60})["”»]|далее\s*[—–-]?\s*([^"“«,;]{2,60})$""")

_RELATED = (
    r"(?i:affiliates?|subsidiary|parent(?: company)?|advis[eo]rs?|consultants?|custodian|trustees?|nominee"
    r"|manager|sponsor|gatekeeper|regulator|auditors?|counsel|administrator|representative|designee|employer)"
)
_RELATED_RU = r"(?i:аффилированн|дочерн|материнск|консультант|советник|депозитари|доверительн|представител)"
_CAPITALISED = r"[A-ZÀ-ÞА-ЯЁ][\w&’'-]{0,40}+"
_JOINING = any_of(word for word in entries("joining") if word not in ("and", "for"))
_NAME = rf"(?P<name>{_CAPITALISED}(?: (?:& |{_JOINING} )?{_CAPITALISED}){{0,6}})"
_NAME_RU = r"(?:[А-Я]{2,4} )?«(?P<name>[^«»]{2,60})»"
_WHOSE = r"(?:\b[Ii]ts|\b[Yy]our|\b[Tt]heir|\bInvestor['’]s|\bPartner['’]s(?<!General Partner.s))"
_ROLE = rf"{_WHOSE} (?:[a-z-]{{2,20}} ){{0,3}}{_RELATED}"
_NAMELY = r"(?:(?:currently|presently|initially|being|namely|including|such as|which is|is),? )?(?:the )?"
_LEGAL_FORM = r"(?:, (?:Inc|LLC|L\.?P|Ltd|LLP)\b\.?)?"
_INTRODUCTIONS = tuple(
    map(
        lazy,
        (
            rf"{_ROLE}(?:, | \(| ){_NAMELY}{_NAME}",  # its adviser, Blue River
            rf"\b{_NAME}{_LEGAL_FORM}(?:, | \()(?:as |being )?{_ROLE}\b(?=[,.;)])(?!, (?:(?:and|or) )?its )",
            rf"\b{_NAME}{_LEGAL_FORM}(?:, | \()(?:an?|the) {_RELATED} (?:of|to) (?:the Investor|yours)",
            rf"\b{_NAME}{_LEGAL_FORM} \((?:the|its|your) [\"“](?:Investor['’]?s? )?{_RELATED}[\"”]\)",
            rf"\b(?:advised|represented|sponsored|owned) by (?:the )?{_NAME}",
            rf"\b{_RELATED_RU}\w{{0,4}}(?: \w{{2,20}}){{0,3}},? (?:[—–(] ?)?{_NAME_RU}",
        ),
    )
)


def defined_names(text: str, names: Sequence[str]) -> list[str]:
    """The short names that a letter defines in the first brackets after its investor's name."""
    defined = []
    for name in names:
        pattern = r"\W+".join(map(re.escape, WORD.findall(name)))
        for found in re.finditer(pattern, text, re.IGNORECASE) if pattern else ():
            rest = text[found.end() : found.end() + 250].partition("\n")[0]
            if brackets := _BRACKETS.search(rest):
                defined += [(quoted[1] or quoted[2]).strip() for quoted in _QUOTED.finditer(brackets[1])]
    return list(dict.fromkeys(defined))


def related_names(text: str) -> Iterator[str]:
    """The capitalised phrases that a letter introduces as the investor's affiliate, adviser or the like."""
    for introduction in _INTRODUCTIONS:
        for found in introduction.finditer(text):
            name = found["name"].removeprefix("The ").removesuffix("'s").removesuffix("’s")
            # "At the Annual Meeting, its representative, Ms Doe, may speak."
            has_article = text.endswith(("the ", "The "), 0, text.index(name, found.start("name")))
            is_a_term = has_article and listed("in_clauses").issuperset(keys_of(name))
            if not is_a_term and keys_of(name) not in places():
                yield name
