"""Recognises types of investor, such as pension plans and banks, in clauses and in the register."""

from collections.abc import Collection

from contract_assets.language.patterns import lazy

# Narrower wording comes first: a "public pension plan" is not any pension plan.
_WORDING = {
    "public_pension": r"(?:public|state|(?:local )?government(?:al)?|municipal)(?: employees?'?)? "
    r"(?:pension|retirement|plan)s?"
    r"(?: (?:plan|fund|system|scheme)s?)?|(?<!не)государственн\w+ пенсионн\w+ фонд\w*",
    "erisa": r"(?:erisa|taft-hartley)(?: (?:pension )?plans?)?|(?:employee )?benefit plans?"
    r"|employee retirement income",
    "sovereign": r"sovereigns?(?: wealth funds?)?|swf|central banks?|foreign governments?|section 892"
    r"|суверенн\w+",
    "development_bank": r"development (?:finance institutions?|banks?)|dfis?|supranationals?"
    r"|институт\w* развития",
    "governmental": r"government(?:al|s)?|public(?:[- ]sector)? "
    r"(?:bod|entit|agenc|authorit|institution|investor)\w*"
    r"|state (?:agenc|entit|instrumentalit)\w+|public records|freedom of information|foia|государственн\w+",
    "pension": r"(?:pension|retirement|superannuation)s?(?: (?:plan|fund|scheme|system)s?)?|нпф"
    r"|(?:негосударственн\w+ )?пенсионн\w+ фонд\w*",
    "tax_exempt": r"tax[- ]exempt|exempt from (?:[\w.]+ ){0,4}tax\w*|section 501|освобожд\w+ от налог\w+",
    "endowment": r"endowments?|universit(?:y|ies)|эндаумент\w*|целевого капитала",
    "foundation": r"(?:charitable )?foundations?|charit(?:y|ies|able)|благотворительн\w+",
    "insurer": r"insur(?:ers?|ance)|solvency ii|страхов\w+",
    "bank": r"banks?|banking|bhca?|credit institutions?|банк\w*|кредитн\w+ организаци\w+",
    "fund_of_funds": r"funds?[- ]of[- ]funds|fof|фонд\w* фондов",
    "family_office": r"family offices?|семейн\w+ офис\w*",
    "individual": r"individuals|natural persons?|individual$|физическ\w+ лиц\w*",
    "non_us": r"non[- ]?(?:u\.?s\.?|united states)|not (?:an? )?(?:u\.?s\.?|united states) persons?",
}
TYPE_WORDS = lazy(
    r"(?i)\b(?=\w)(?:" + "|".join(rf"(?P<{name}>{words})" for name, words in _WORDING.items()) + r")(?!\w)"
)
_IS_ALSO = {
    "public_pension": ("pension", "governmental"),
    "sovereign": ("governmental",),
    "erisa": ("pension",),
    "endowment": ("tax_exempt",),
    "foundation": ("tax_exempt",),
}


# What a label leaves open: a "pension fund" may or may not be under ERISA, and any type may be foreign.
_MAY_BE = {
    "pension": {"erisa", "public_pension", "governmental", "tax_exempt"},
    "governmental": {"public_pension", "sovereign", "tax_exempt"},
    "tax_exempt": {"endowment", "foundation", "pension", "erisa"},
    "public_pension": {"tax_exempt"},
    "erisa": {"tax_exempt"},
    "sovereign": {"tax_exempt"},
    "endowment": {"governmental"},
    "development_bank": {"governmental", "sovereign"},
    "non_us": set(_WORDING),
}


def is_of_type(label: str, wanted: Collection[str]) -> bool | None:
    """Whether a register's label, such as "Public pension", is of a wanted type. None if it cannot tell."""
    named = {str(found.lastgroup) for found in TYPE_WORDS.finditer(label.replace("_", " "))}
    if not named.union(*(_IS_ALSO.get(name, ()) for name in named)).isdisjoint(wanted):
        return True
    possible = {"non_us"}.union(*(_MAY_BE.get(name, ()) for name in named))
    return False if named and possible.isdisjoint(wanted) else None
