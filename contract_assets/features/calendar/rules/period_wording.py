"""Patterns for a numbered day, and for deadlines that come back each period. They run on folded text."""

from contract_assets.language.durations import PLAIN, WORKING
from contract_assets.language.scan import Wording

# A day by its number: "the fifth business day".
_WORKING = rf"(?P<working>{WORKING} )?"
_PLAIN = rf"(?:{PLAIN} )?"
_NTH = r"(?P<day>\d{1,2}(?:-?(?:го|га|е|ы|и|ого|st|nd|rd|th))?|[^\W\d]+)(?: \([^()]{2,25}\))?"
NTH_DAY = Wording(rf"\b{_NTH} {_PLAIN}{_WORKING}(?:дня|дзень|день|day)\b")
NEXT_DAY = Wording(rf"(?<=позднее ){_WORKING}дня(?=,? следующего за)")

PERIODS = {
    1: Wording(r"месяц|месячн|month"),
    3: Wording(r"квартал|quarter"),
    6: Wording(r"полугод|паўгод|half[- ]year|semi-?annual"),
    12: Wording(r"\bгод|ежегод|штогод|year|annual"),
}
REGULARLY = Wording(
    ru=r"еже(?:месячно|квартально|годно)|(?<!двух "
    r"|трех )(?<!не чаще )(?<!чаще одного )(?<!чаще 1 )раза? в (?:месяц|квартал|полугодие|год)"
    r"|(?<!за )каждый (?:месяц|квартал|год)",
    be=r"што(?:месяц|месячна|квартальна|год|квартал)",
    en=r"monthly|quarterly|(?:semi-?)?annually|(?:each|every) (?:calendar |fiscal "
    r"|financial )?(?:month|quarter|year)"
    r"|annual(?= (?:\w+ )?(?:report|certific|statement|account))",
    frame=r"\b...\b",
)
# "Shall deliver quarterly reports" is a duty, while "twice the monthly fee" only names a thing.
HANDS_OVER = Wording(
    en=r"(?:shall|will|must|to|is|are)\b(?:[^,.;]{0,15},[^,.;]{1,40},)? (?:\w+ ){0,2}?(?:deliver|provide"
    r"|pay|paid|submit|sen[dt]|furnish|report|give"
    r"|payable|supply|prepare|make|held|billed|review|reconcil|remit|certif|confirm|refund|invoice"
    r"|receive (?:an?|quarterly|monthly|annual) (?!credit)|meet|hold|host)"
)
OF_A_THING = Wording(en=r"\b(?:the|then|of|for|after|such|its|in|per|average|during) $")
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
    rf"\b(?:(?:до|да|по|не позднее|не позже|не пазней(?: за)?|by the|before the|than the"
    rf"|on the) )?{_NTH} {_PLAIN}{_WORKING}"
    r"(?:(?P<date>числа|чысла|число)|(?<!\d )(?<!\) )(?:дня|дзень|day)"
    r"|(?<=[dth] )of(?= (?:each|every|the following) ))\b"
)
WHICH_PERIOD = Wording(
    rf" (?:of )?(?:(?:первого )?{_KIND_RU}|{_KIND_EN})(?:(?P<month>месяца|month)\b|{_PERIOD_RU}|{_PERIOD_EN})"
    rf"(?:,? (?:следующего за|наступнага за|following|after)"
    rf"(?: (?:the end of )?(?:{_KIND_RU}{_PERIOD_RU}|{_KIND_EN}{_PERIOD_EN}|\w+))?| {_KIND_RU}{_PERIOD_RU})?"
)
# «месяца, предшествующего оплачиваемому», "of the preceding month".
MONTH_BEFORE = Wording(
    ru=rf"{_KIND_RU}(?:пред(?:ыдущ|шествующ)его месяца|месяца,? предшествующего(?: \w+)?)",
    be=r"(?:папярэдняга месяца|месяца,? (?:які папярэднічае|папярэдняга)(?: \w+)?)",
    en=r"of the (?:(?:preceding|previous|prior) (?:calendar )?month|month (?:preceding|before|prior to))",
    frame=rf" (?P<month>...)(?: (?:{_KIND_EN}{_PERIOD_EN}|месяцу|кварталу))?",
)
FOR_THE_NEXT = Wording(ru=r"за (?:каждый )?(?:следующий|последующий|предстоящий) (?:месяц|квартал)")
# «второго месяца квартала»
MONTH_OF_QUARTER = Wording(rf" (?:каждого )?(?P<month>перв|втор|треть|последн)\w+ месяца {_KIND_RU}квартала")
# «месяца поставки», «каждые два месяца»: a day of some month, but not of each.
NOT_EACH_MONTH = Wording(
    ru=r"месяца(?:,? в котором| (?:поставки|отгрузки|подписания|заключения))"
    r"|месяцу (?:поставки|отгрузки|изменения)"
    r"|(?:каждые|раз в) (?:два|три|\d) месяца"
)
# What stands before a yearly deadline: «до 1 марта», "by March 31".
BY_DAY_OF_YEAR = Wording(
    r"\b(?:до|да|не позднее|не пазней(?: за)?|by|before|later than|(?<!ends )(?<!ending )on) (?:the )?$"
)
WHICH_YEAR = Wording(
    r"(?:st|nd|rd|th)? (?:(?:каждого|кожнага|следующего) года|года,? (?:следующего|наступнага) за \w+"
    r"|(?:of |in )?(?:each|every|the following) (?:calendar |contract )?year)"
)
