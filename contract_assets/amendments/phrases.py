"""The phrases by which an amendment gives its instructions, and those that change nothing.

They are listed and explained in `language/vocabulary/*/amendments.yaml`.
"""

from contract_assets.language import vocabulary
from contract_assets.language.patterns import any_of
from contract_assets.language.scan import Wording

_THE_CONTRACT = r"(?:договор|контракт|дагавор|дамов|кантракт|agreement|contract|lease)\w*"


def _pattern(phrase: str) -> str:
    parts = []
    for word in phrase.split():
        if word == "...":
            parts.append(r"(?:\S+ ){0,12}?")
            continue
        either = "|".join(word.removesuffix("?").replace(".", r"\.").replace("*", r"\w*").split("|"))
        parts.append(
            rf"(?:(?:{either.replace('CONTRACT', _THE_CONTRACT)})(?!\w)[,\"]? ?){'?' * word.endswith('?')}"
        )
    return "".join(parts)


def _listed(key: str, frame: str = r"(?<!\w)...") -> Wording:
    sources = {
        language: "|".join(map(_pattern, vocabulary.words("amendments", key, language)))
        for language in vocabulary.LANGUAGES
    }
    return Wording(**sources, frame=frame)


THE_CONTRACT = Wording(_THE_CONTRACT)
AGREED = _listed("agreed")
AGREES = _listed("agrees")
PREAMBLE = _listed("preamble")
RECITES = _listed("recites")
TESTIMONIUM = _listed("testimonium")
ABOUT_ITSELF = _listed("about_itself")
TAKES_EFFECT = _listed("takes_effect")
FORMALITY = _listed("formality")
COPIES = _listed("copies")
THE_REST = _listed("the_rest")
BOILERPLATE = _listed("boilerplate")
BACKGROUND = _listed("background")
FURNITURE = _listed("furniture")
FORMAL_HEADINGS = _listed("formal_headings")
STILL_A_CHANGE = _listed("still_a_change")
STANDS = _listed("stands")
REFERS = _listed("refers")
A_DEFINITION = _listed("a_definition")
A_DEADLINE = _listed("a_deadline")
POSTPONES = _listed("postpones")
RENAMED = _listed("renamed")
REPLACES = _listed("replaces")
DELETES = _listed("deletes")
ADDS = _listed("adds")
AMENDS = _listed("amends")
WORDS = _listed("words")
OF_A_PART = _listed("of_a_part")
TERMINATES = _listed("terminates")
LAST_DAY = _listed("last_day")
RESTATES = _listed("restates")
NOT_OUTRIGHT = _listed("not_outright")
SAVING = _listed("saving")
RENUMBERS = _listed("renumbers")
MAY = _listed("may", frame=r"(?<!\w)(?<!\d )(?<!of )...(?! ?\d)")  # Not the month.
THE_TERM = _listed("the_term")
ANOTHER_TERM = _listed("another_term")
MOVES = _listed("moves")
THE_PRICE = _listed("the_price")
A_RATE = _listed("a_rate")
A_RENT = _listed("a_rent")
A_CHARGE = _listed("a_charge")
OWED = _listed("owed")
PAYS = _listed("pays")
RISES = _listed("rises")
FALLS = _listed("falls")
SUCCEEDS = _listed("succeeds")
SUCCESSOR_FIRST = _listed("successor_first")

_DETAILS = "юридические|почтовые|банковские|платежные|адреса|реквизиты|подписи|адрасы|рэквизиты|подписы"
_ROLES = r"поставщик|исполнитель|подрядчик|продавец|заказчик|покупатель|аренд[ао]\w+|работ\w+"
_SIGNATURE_LINES = (
    rf"(?:[\divx]{{1,3}}\. ?)?(?:{_DETAILS})(?:,? (?:{_DETAILS}|и|сторон|бакоу))*[:.]?$",
    rf"(?:{_ROLES}):(?:$| (?:ооо|ип|ао)\b)",
    r"(?:от )?[а-я]+:? \| (?:от )?[а-я]+:?$",
    r"(?:генеральный )?директор\b.{0,60}$",
    r"[\[(](?:the )?(?:signature|remainder|balance)|.{0,60}(?:\(подпись\)|\) подпись$|_{5}|м\.п\.|/s/)",
    r"(?:signed|executed) (?:by|for|as)\b|"
    r"(?:agreed|accepted)(?: and \w+)?(?: to)?(?: by)?:|by: |by signing in",
    r"the foregoing is (?:understood|agreed|accepted)",
)
SIGNATURES = Wording("|".join(_SIGNATURE_LINES))

# An English sentence of the new wording may hold "added" too. An instruction has one of these forms.
_DONE = any_of(vocabulary.words("amendments", "done"))
_COMMANDS = (
    rf"\b(?:is|are|be|hereby),?(?: hereby| now| further| each| also| deemed| understood| to be)* {_DONE}\b",
    r"\b(?:shall|will|to|hereby) (?:now )?(?:replace|read|delete|remove|strike|amend|add|insert|modify)\b",
    r"\b(?:is|are|be) (?:hereby )?(?:incorporated into|(?:attached to and )?made a part of) the\b",
    r"\b(?:is|are|be) (?:hereby )?(?:null and void|cancell?ed)|\bshall now (?:state|say)|\bnow reads\b",
    r"\bagrees? to the (?:addition|deletion|removal) of\b",
    r"\b(?:has|have) been (?:deleted|replaced|revised)\b",
    r"\b(?:supersedes?|and) replaces?\b|\bsupersedes (?:the )?(?:exhibit|schedule|annex|appendix)",
    r"^\W*(?:and )?(?:(?:in|at) [^,]{1,60}, |by )?"
    r"(?:delet|add|insert|replac|strik|substitut|chang|remov|amend)"
    r"(?:e|ing)?\b(?! (?:of|in control|orders?)\b)",
    r"no longer appl|of no further (?:force|effect)|cease to (?:apply|have)|\breplaces\b",
)
COMMANDS = Wording("|".join(_COMMANDS))
