"""The words that show a sentence to be more than our wording can replace. Most are for folded text."""

from contract_assets.language.clause_numbers import BULLET
from contract_assets.language.patterns import lazy

# Where a sentence may go on to another term.
TURN = lazy(
    r"(?:, (?:а(?! также| именно)|а также(?= (?:\w+ )?\w+(?:ть|[еаяию]т|тся)\b)"
    r"|но(?! не (?:бол|мен|огр|поз|ран))"
    r"|однако|при этом|причем|после чего|but(?! not limited)|provided(?:,? however,)? that)\b"
    r"|,? (?:и|and) (?=обязу|вправе|\w+ (?:обязу|вправе|shall|will|agrees)|shall|will|agrees)|;) ?"
)
POINTS_BACK = lazy(
    r"(?:при этом|в (?:этом|таком|противном|указанном|данном) случае|кроме того|однако|так(?:о[ей]|ая|ие) "
    r"|(?:указанн|данн)(?!\w+ (?:в|договор))\w+ |эт(?:от|[аио]) |notwithstanding the foregoing|the foregoing"
    r"|such |any such |however|accordingly|otherwise|in (?:such|that) )"
)
# A definition, the contract's term, or a duty to pay its price.
SETS_THE_DEAL = lazy(
    r"\(далее|\(the \""
    r"|^(?:настоящий )?(?:договор|контракт|соглашение) (?:заключ\w+ (?:сроком )?на|вступает в|действует)"
    r"|^срок \w+ (?:\w+ ){0,2}составляет|^(?:\w+ ){1,3}(?:уплачивается|вносится|оплачива[ею]тся) (?!в полном)"
    r"|(?:shall|will) (?:commence|begin) on|initial term (?:of this agreement )?(?:shall|will|is)"
)
# A sentence with none of these denies nothing, binds nobody and leans on no other.
NOT_NEUTRAL = lazy(
    r"\b(?:не|ни|без|лишь|только|вправе|обязан\w*|нов[ыоау]\w{1,2}|ими?|их|е[её]|его|он[иао]?"
    r"|так(?:о\w+|и\w+|ая)"
    r"|эт[оаи]\w*|самостоятельно"
    r"|no|not|nor|only|such|this (?:section|paragraph|clause)|these|them|foregoing)\b"
)
RULES_OUT_LOSSES = lazy(
    r"убытк\w+ (?:[\w,]+ ){0,4}не (?:допуска|взыскива|возмеща|подлеж)|исключительн\w+ (?:неустойк|характер)"
    r"|не покрытой неустойк|sole (?:and exclusive )?remedy"
)
INNER_NUMBER = lazy(r"[a-zа-я.] \d{1,2}\.\d{1,2}\.? [A-ZА-Я][a-zа-я]{2,} [a-zа-я]")
JOINS_ITEMS = lazy(r"[;,] (?:and|or|и|или)\s$")
BEFORE_AN_ITEM = lazy(r"(?:;|[;,] (?:and|or|и|или))\s$")
OPENS_AN_ITEM = lazy(rf"{BULLET}|\(?\w{{1,4}}\) ")
OF_ANOTHER_TEXT = lazy(r"\.?,? (?:ст\b|стат|ч\.|част|закон|гк\b|правил|приложени|of (?!this|the agreement))")
INSTALMENTS = lazy(r"(?i)долями|частями|график|instal+ments")
# Their sum is the fault itself, and no term that should stay.
ABOUT_A_SUM = ("exit_fee", "commercial_credit", "high_penalty_rate", "high_penalty_amount", "seller_pledge")


# A period in such a sentence is another term, which our wording lacks.
ABOUT_NO_PERIOD = (
    *("no_forum", "counterparty_forum", "foreign_governing_law", "early_risk_transfer", "ip_transfer"),
    *("free_subcontracting", "uncapped_liability", "damages_on_top_of_penalty", "seller_pledge"),
    "non_refundable_payment",
)
# By rule: words that show another term.
ANOTHER_TERM = {
    "no_forum": ("претензи",),
    "counterparty_forum": ("претензи",),
    "ip_transfer": ("приложени", "schedule", "exhibit"),
}
POINTS_AHEAD = lazy(
    r"(?:last|next|following) sentence|as (?:provided|set forth) below|(?:указанн|описанн)\w+ ниже"
)
_MONEY = lazy(
    r"(?i)плат|аванс|денеж|средств|сумм|взнос|вознагражд|задат|стоимост|pay|paid|fee|refund|deposit"
)
# By rule: what our wording is about. A sentence that lacks one of these is about something else.
SUBJECTS = {
    "non_refundable_payment": (_MONEY, lazy(r"(?i)возвра|верн[уеё]|refund|return|repa[iy]")),
    "exit_fee": (lazy(r"(?i)растор[гж]|отказ|прекра[щт]|отмен|terminat|cancel"),),
    "early_risk_transfer": (lazy(r"(?i)риск|собственност|risk|title"),),
}
