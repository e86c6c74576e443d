"""Patterns for how Russian, Belarusian and English state a deadline. They run on folded text."""

from contract_assets.language.durations import PLAIN, WORKING
from contract_assets.language.scan import Wording

# Words before a duration or a date that make it a deadline.
_NOT_LATER_RU = r"не (?:позднее|позже)(?:,? чем)?"
_NOT_LATER_BE = r"не пазней(?: за|,? чым)?"
_NOT_LATER_EN = r"(?:no|not|in no event) later than|on or before|on or prior to"
WITHIN = Wording(
    ru=rf"в течени[еи](?: первых)?|{_NOT_LATER_RU}(?: через| в)?|в срок(?: до|,? не более"
    rf"|,? не превышающий)?|через",
    be=rf"на працягу|{_NOT_LATER_BE}(?: праз)?|ў тэрмін(?: да)?",
    en=rf"within(?: a period of| the first| an?)?|(?:{_NOT_LATER_EN}|by)(?: the)?|net|not more than",
    frame=r"\b... $",
)
# "Not earlier than" gives the first permitted day, which is not a deadline.
NOT_EARLIER = Wording(
    r"(?:не (?:ранее|раньше|раней)(?:,? (?:чем|чым))?(?: за| через| праз)?"
    r"|(?:no|not) (?:earlier|sooner) than) $"
)
AT_MOST = Wording(r"(?:не более,? чем за|(?:no|not) more than) $")
# "Not more than one hour in duration" limits how long a thing lasts, and sets no deadline.
IN_DURATION = Wording(en=r" (?:in (?:duration|length)|long)\b")
# «Срок оплаты — 15 дней», "shall have 30 days to".
STATED = Wording(r"(?:составляет|-|have|has) $")
NAMES_A_DEADLINE = Wording(r"срок\w? (?:поставки|оплаты|выполнения|ответа|рассмотрения)|\bha(?:ve|s) ")
AHEAD = Wording(
    ru=r"(?:не (?:позднее|позже|менее),? (?:чем )?)?за",
    be=r"(?:не (?:пазней|менш),? (?:чым )?)?за",
    en=r"at least|(?:no|not) (?:less|fewer) than",
    frame=r"\b... $",
)
BY = Wording(
    ru=rf"{_NOT_LATER_RU}|(?:в срок )?до|в срок по|к",
    be=rf"{_NOT_LATER_BE}|(?:ў тэрмін )?да",
    en=rf"{_NOT_LATER_EN}|by|before|(?:due|payable|paid|repaid|delivered|in full) on",
    frame=r"\b... (?:the )?$",
)

# Words between a duration and its starting point: "30 days after delivery".
AFTER = Wording(
    ru=r"после(?! чего)|со?|от|по(?= (?:оконч|истеч|заверш|получ))|следующ\w+ за",
    be=r"пасля|з|са|ад",
    en=r"after|of|from|following|upon|thereafter(?=\W*$)",
    frame=r",? ...(?: |\b)",
)
BEFORE = Wording(
    ru="до",
    be="да",
    en=r"(?:'?s?'? ?(?:prior |advance )?(?:written )?notice )?(?:before|prior to|in advance of|ahead of)",
    frame=r"'?,? ?... ",
)
OTHER_BOUND = Wording(en=r" (?:and|nor|but) (?:not? )?(?:less|fewer|later) than")
# «после того, как Покупатель оплатит товар,»
SUBORDINATE = Wording(r"(?:того|таго|момента|дня|даты),? (?:как|як|когда) [^,;.]+")
PAUSE = Wording(r" ?(?:[,.;]|$)")
# Words that end the name of an event, because the main clause resumes with them.
NEXT_PHRASE = Wording(
    ru=r"путем|в размере|обязу\w+|обязан\w?|в течение|не позднее|и (?:\w+(?:ет|ит|ют|ть|тся))"
    r"|\w{3,}(?:ает|яет|ует|ются|ется|ить|ать|ять)",
    be=r"шляхам|на працягу|не пазней|\w{3,}(?:ецца|юцца)",
    en=r"shall|will|must|within|and (?:shall|will|in any)|provided",
    frame=r" ...\b",
)

# A day by its number: "the fifth business day".
_WORKING = rf"(?P<working>{WORKING} )?"
_PLAIN = rf"(?:{PLAIN} )?"
_NTH = r"(?P<day>\d{1,2}(?:-?(?:го|га|е|ы|и|ого|st|nd|rd|th))?|[^\W\d]+)(?: \([^()]{2,25}\))?"
NTH_DAY = Wording(rf"\b{_NTH} {_PLAIN}{_WORKING}(?:дня|дзень|day)\b")

PERIODS = {
    1: Wording(r"месяц|месячн|month"),
    3: Wording(r"квартал|quarter"),
    6: Wording(r"полугод|паўгод|half[- ]year|semi-?annual"),
    12: Wording(r"\bгод|ежегод|штогод|year|annual"),
}
REGULARLY = Wording(
    ru=r"еже(?:месячно|квартально|годно)|(?<!двух |трех )(?<!не чаще )раз в (?:месяц|квартал|полугодие|год)"
    r"|(?<!за )каждый (?:месяц|квартал|год)",
    be=r"што(?:месяц|месячна|квартальна|год|квартал)",
    en=r"monthly|quarterly|(?:semi-?)?annually|(?:each|every) (?:calendar |fiscal "
    r"|financial )?(?:month|quarter|year)"
    r"|annual(?= (?:\w+ )?(?:report|certific|statement|account))",
    frame=r"\b...\b",
)
# "Shall deliver quarterly reports" is a duty, while "twice the monthly fee" only names a thing.
HANDS_OVER = Wording(
    en=r"(?:shall|will|must|to) (?:\w+ ){0,2}?(?:deliver|provide|pay|paid|submit|sen[dt]|furnish|report|give"
    r"|certif|confirm|refund|invoice|receive (?:an?|quarterly|monthly|annual) (?!credit)|meet|hold|host)"
)
OF_A_THING = Wording(en=r"\b(?:the|then|of|for|after|such|its|in) $")
CALENDAR = Wording("calendar")
FISCAL = Wording("финансов|фінансав|fiscal|financial|contract year")
EACH = Wording(r"кажд|кожн|текущ|бягуч|расчетн|оплачиваем|each|every")
FOLLOWING = Wording(r"следующ|наступн|following|next|after|succeeding")
BEGINNING = Wording(r"начал|пачат|beginning|start|commencement|first day")
BUT_THE_LAST = Wording(
    en=r"first (?:three|3)|(?:other than|except|excluding) (?:for )?the (?:fourth|last|final)"
)

_PERIOD_RU = r"(?:месяц|квартал|полугоди|паўгоддз|год|период|перыяд)\w{0,2}\b"
_PERIOD_EN = r"(?:half[- ]year|month|quarter|year)s?\b"
_KIND_RU = (
    r"(?:(?:кажд|кожн|очередн|отчетн|справаздачн|расчетн|календарн|каляндарн|финансов|фінансав|текущ|бягуч"
    r"|оплачиваем|истекш|соответствующ|следующ|наступн)\w+ ){0,3}"
)
_KIND_EN = (
    r"(?:(?:each|every|the|its|of|first|three|\(3\)|such|that|relevant|applicable|following|next|succeeding"
    r"|calendar|fiscal|financial|contract|\w+'s) ){0,8}"
)
# «окончания отчётного квартала», "the end of each fiscal year", "each quarter's end".
PERIOD_EDGE = Wording(
    ru=rf"(?:(?:даты|дня|момента) )?(?:оконч|истеч|заверш|конц|начал)\w+ {_KIND_RU}{_PERIOD_RU}"
    rf"|кажд\w+ {_KIND_RU}{_PERIOD_RU}",
    be=rf"(?:заканч|сканч|канц|пачат)\w+ {_KIND_RU}{_PERIOD_RU}",
    en=rf"(?:the )?(?:end|close|beginning|start|commencement|last day|first day) of {_KIND_EN}{_PERIOD_EN}"
    rf"|{_KIND_EN}{_PERIOD_EN}(?:'s)?[ -]end|(?:each|every) {_KIND_EN}{_PERIOD_EN}",
)
# "the first quarter" and "the month in which it is invoiced" are one period, not each.
ONE_PERIOD = Wording(en=r"\bfirst (?!three|\(3|day)|(?:month|quarter|year) (?:in|during) which")
COMMENCING = Wording(r"(?:начиная с|пачынаючы з|(?:commencing|starting|beginning) (?:on|in|from|with)) ")
MONTH_AND_YEAR = Wording(r"(\w+) (20\d\d)")
RENEWS = Wording(r"продл[ея]|пролонг|падаўж|падоўж|renew")
ANNIVERSARY = Wording(ru=r"каждой годовщины", en=r"(?:each|every) anniversary")

# «10-го числа», "the fifth business day"; then «месяца, следующего за отчётным кварталом».
DAY_OF_PERIOD = Wording(
    rf"\b(?:(?:до|да|не позднее|не пазней(?: за)?|by the|before the|than the"
    rf"|on the) )?{_NTH} {_PLAIN}{_WORKING}"
    r"(?:(?P<date>числа|чысла)|(?<!\d )(?<!\) )(?:дня|дзень|day))\b"
)
WHICH_PERIOD = Wording(
    rf" (?:of )?(?:(?:первого )?{_KIND_RU}|{_KIND_EN})(?:(?P<month>месяца|month)\b|{_PERIOD_RU}|{_PERIOD_EN})"
    rf"(?:,? (?:следующего за|наступнага за|following|after)"
    rf"(?: (?:the end of )?(?:{_KIND_RU}{_PERIOD_RU}|{_KIND_EN}{_PERIOD_EN}|\w+))?| {_KIND_RU}{_PERIOD_RU})?"
)
# «второго месяца квартала»
MONTH_OF_QUARTER = Wording(rf" (?P<month>перв|втор|треть|последн)\w+ месяца {_KIND_RU}квартала")
# «месяца поставки», «каждые два месяца»: a day of some month, but not of each.
NOT_EACH_MONTH = Wording(
    ru=r"месяца(?:,? в котором| (?:поставки|отгрузки|подписания|заключения))"
    r"|(?:каждые|раз в) (?:два|три|\d) месяца"
)
# What stands before a yearly deadline: «до 1 марта», "by March 31".
BY_DAY_OF_YEAR = Wording(
    r"\b(?:до|да|не позднее|не пазней(?: за)?|by|before|later than|(?<!ends )(?<!ending )on) (?:the )?$"
)
WHICH_YEAR = Wording(
    r"(?:st|nd|rd|th)? (?:(?:каждого|кожнага|следующего) года|года,? (?:следующего|наступнага) за \w+"
    r"|(?:of |in )?(?:each|every|the following) (?:calendar )?year)"
)

# Events whose date is one of the contract's terms.
_THIS_RU = r"(?:(?:настоящего|гэтага) )?(?:договора|контракта|соглашения|дагавора)\b(?! \w+[аи] №)"
_THIS_EN = r"this (?:agreement|contract|letter|side letter|deed|lease)"
_DAY_RU = r"(?:(?:даты|дня|момента|моманту) )?"
# "the Effective Date or delivery", «подписания договора аренды»: not that date alone, or another contract's.
MORE_THAN_A_TERM = Wording(
    ru=r" (?:или|либо|и (?!\w+(?:ет|ит|ют|ть|тся)\b))"
    r"|(?<=подписания договора) (?:аренды|купли|залога|лизинга)",
    en=r",? (?:or (?!before|such)|and (?!shall|will|must|in any|thereafter|every|each"
    r"|the \w+ (?:shall|will)))",
)
STRICTLY_BEFORE = Wording(en=r"before ")
TERMS = {
    "contract_date": Wording(
        rf"{_DAY_RU}(?:подписания|заключения|падпісання|заключэння) (?:сторонами )?{_THIS_RU}",
        en=rf"the date (?:hereof|of {_THIS_EN})|(?:the )?(?:signing|execution|signature) (?:of )?{_THIS_EN}",
    ),
    "start_date": Wording(
        rf"{_DAY_RU}вступления (?:{_THIS_RU} в силу|в силу {_THIS_RU})", en=r"the effective date(?! of)"
    ),
    "end_date": Wording(
        rf"{_DAY_RU}(?:окончания|истечения|заканчэння|сканчэння) (?:его )?(?:(?:срока|тэрміну)"
        rf"(?: (?:его )?(?:действия|дзеяння))?(?: {_THIS_RU}| аренды| арэнды|(?= ?[,.;]|$"
        rf"| (?:ни|не|одна|любая|\w+(?:ть|ет|ит))\b))"
        rf"|(?:действия )?{_THIS_RU})",
        en=rf"(?:the )?(?:end|expiry|expiration) of (?:the (?:initial "
        rf"|then[- ]current )?term\b|{_THIS_EN})(?! or)",
    ),
}
