"""The words just before and just after a name in English text. The name of each wording is a feature."""

from contract_assets.language.legal_forms import LATIN_ENDING
from contract_assets.language.roles import ENGLISH_ROLE
from contract_assets.prescreen.parties.mention import Cues

_ITEM = r"(?:(?:\(?(?:\d|[a-c]|i{1,3})[.)]|-) )?"  # "(1) ", "b. "
_THE = rf"the (?:{ENGLISH_ROLE}, |[a-z ]{{4,20}}: )?"  # "the Lessor, ", "the Owner: "
_FILLER = rf"[:,]? {_ITEM}(?:on the (?:one|other) hand, )?(?:{_THE}|dr\.? |m[rs]s?\.? )?"
_ACTS_FOR = r"(?:\w+ )?(?:general partner|manager|member|advis[eo]r)"
_BETWEEN = r"between|among(?:st)?|b e t w e e n|parties(?: are)?(?=:| \(?1)"
BEFORE = Cues(
    {
        "after between": rf'(?:{_BETWEEN}){_FILLER}["\[]?',
        "after a term and": rf'(?:"|{ENGLISH_ROLE}),? and{_FILLER}',
        "after a party and": rf"\)[,;.]? (?:- )?(?:and|&)(?: -)?{_FILLER}",
        "after a comma and": rf"[,;] and{_FILLER}",
        "after and": rf"(?:and|&){_FILLER}",
        "after a party": rf'"\)[,;.]? {_ITEM}',
        "after a company": rf"{LATIN_ENDING}, ",
        "after a number": r"\(?(?:\d|[a-c]|i{1,3})\) ",
        "after a label": rf"(?:party [a-d]|company|to|from|{ENGLISH_ROLE})(?: \([^()]+\)| name)? ?[:|][ |]*",
        "after a form's hint": r"\(name[a-z ,]{0,30}\) ",
        "after by: /s/": r"by ?:? ?/s/ ?",
        "after a signature": r"/?s/ ?",
        "after by:": r"by ?: ?",
        "after name:": r"name ?: ?",
        "after I": r"i, ",
        "after dear": r"dear (?:dr\.? |m[rs]s?\.? )?",
        "after attention": r"(?:attention|attn|title|its|cc|witness|source)\.?: (?:m[rs]s?\.? )?",
        "after a closing": r"(?:yours(?: \w+)?|sincerely|regards|(?:agreed|accepted)(?: to| by)?)[,:] ",
        "represents another": rf"(?:its {_ACTS_FOR}|represented by|insured by),? (?:the )?",
        "related": r"(?:subsidiary|division|affiliate|parent|successor|owned|partner) (?:of|to|by) (?:the )?",
        "alias": r"(?:[dfa]/?[bk]/?a/?|known as|business as|formerly|c/o),? ",
        "issuer": r"(?:securities|stock|shares?|units|relating|respect),? (?:of|to) (?:the )?",
        "place": r"(?:laws|state|commonwealth|province|republic|county) of (?:the )?|(?:at|in) (?:the )?",
        "on behalf of": r"(?:behalf|favou?r|benefit) of (?:the )?",
        "after by": r"by (?:the )?",
        "after an item": r"\d\. ",
        "after with": r"(?:with|involving|regarding|concerning|engages|retains|appoints|hires) (?:the )?",
        "after whereas": r"whereas,? (?:the )?",
        "after an article": r"an? ",
        "after the": r"the ",
        "after of": r"of ",
        "after to": r"(?:to|for|from) ",
        "after a year": r"(?:19|20)\d\d[,.]? ",
        "after a stop": r"[.:] ",
        "after a comma": r", ?",
        "in quotes": r'" ?',
    },
    reach=40,
)
_BODY = r"corporation|company|partnership|trust|association|bank|entity|llc|organi[sz]ation|institution"
_FORMED = r"organi[sz]ed|incorporated|registered|duly"
AFTER = Cues(
    {
        "an individual": r" ?,? \(?(?:(?:an )?individual|an? (?:\w+ )?(?:resident|citizen)|residing)",
        "described": rf"\"? ?[,(]? ?\(?(?:is )?an? (?:[\w.'-]+,? ){{0,6}}?(?:{_BODY})\b",
        "defined": r" ?\.?,? ?(?:\( ?(?:the |collectively|together|each|referred|here|\"|')|hereinafter)",
        "role in brackets": rf",? ?\({ENGLISH_ROLE}\)",
        "seated": rf" ?,? \(?(?:with|having|located|whose|(?:of|at) \d+|{_FORMED})\b",
        "and affiliates": r"\.?,? (?:and|and/or|or|including|together with|on behalf of)? ?(?:\w+ of )?its\b",
        "trading as": r",? \(?(?:[df]/?[bk]/?a|doing business|formerly)",
        "acts for another": rf",? (?:its|as) {_ACTS_FOR}\b",
        "signs": r"[ :,|]*(?:by ?:|by /|/s/|signature)",
        "in a capacity": rf",? as (?:the )?(?:{ENGLISH_ROLE}|issuer|depositor|servicer|trustee)\b",
        "before an address": r",? (?:\d+ [a-z]|p\.? ?o\.? box|suite|address|attention|attn|c/o)",
        "before a post": r",? (?:title|its:|(?:\w+ )?(?:vice )?president|chief|director|ceo|cfo|chairman)",
        "before a": r",? an? ",
        "before and": r",? (?:and|&) ",
        "before a bracket": r",? ?\(",
        "before a colon": r" ?:",
        "acts": r" (?:hereby|agrees?|shall|will|is|has|desires)\b",
        "before a country": r", \w+(?: \w+)?, (?:here|\()",
        "before a comma": r",",
        "before a stop": r"\.|;|$",
    }
)
# A stretch with no legal form is kept only beside one of these.
TELLING_AFTER = {
    *("an individual", "described", "defined", "role in brackets", "seated"),
    *("and affiliates", "trading as", "in a capacity"),
}
TELLING_BEFORE = {
    *("after between", "after a term and", "after a party and", "after a comma and", "after a label"),
    *("after a signature", "after by: /s/", "after name:", "after I", "on behalf of", "after dear"),
    "after a closing",
}
TELLING = TELLING_BEFORE | TELLING_AFTER | {"signs"}
