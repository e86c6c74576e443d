"""Patterns for how Russian, Belarusian and English state a deadline. They run on folded text."""

from contract_assets.language.durations import PLAIN, WORKING
from contract_assets.language.scan import Wording

# Words before a duration or a date that make it a deadline.
_NOT_LATER_RU = r"не (?:позднее|позже)(?:,? чем)?"
_NOT_LATER_BE = r"не пазней(?: за|,? чым)?"
_NOT_LATER_EN = r"(?:no|not|in no event|in no case) later than|on or before|on or prior to"
WITHIN = Wording(
    ru=rf"в течени[еи](?: первых| следующих| последующих| не более)?|{_NOT_LATER_RU},?(?: через| в| на)?"
    rf"|в срок(?:и?:| до|,? не более(?:,? чем)?"
    rf"|,? не превышающий)?|через|спустя|по истечении|до истечения|в пределах"
    rf"|(?:выполн|изготов|заверш)\w+ (?:\w+ ){{0,3}}за|отсрочк\w+(?: платежа)?(?: в| на)?",
    be=rf"на працягу|{_NOT_LATER_BE}(?: праз)?|ў тэрмін(?: да)?|праз|па заканчэнні",
    en=rf"within(?: a period of| the (?:first|next|following)| an?| such(?: an?)?| the| said)?"
    rf"|(?:{_NOT_LATER_EN}|by)(?: the)?|net|not? more than|on the",
    frame=r"\b... ?(?:\d{1,2} ?- ?|от \w+ до )?$",
)
# "Not earlier than" gives the first permitted day, which is not a deadline.
NOT_EARLIER = Wording(
    r"(?:не (?:ранее|раньше|раней)(?:,? (?:чем|чым))?(?: за| через| праз)?"
    r"|(?:no|not) (?:earlier|sooner) than) $"
)
AT_MOST = Wording(r"(?:не более,? чем за|(?:no|not) more than) $")
TIME_OF_DAY = Wording(r"\b(?:до|с|в|к|после|да|з) $|\d[:.-]$")
# "Not more than one hour in duration" limits how long a thing lasts, and sets no deadline.
IN_DURATION = Wording(en=r" (?:in (?:duration|length)|long)\b")
# "For two years after", «на 30 дней с даты», «более 10 дней с момента»: how long something goes on.
HOW_LONG = Wording(
    ru=r"на|(?<!не )более|продолжительностью|свыше|менее|больше|превыша\w+|(?:более|менее),? чем(?: на)?"
    r"|срок\w*(?: \w+){0,3}:?|составляет|-",
    be=r"на|больш за|складае|-",
    en=r"for(?: an?| the)?(?: \w+){0,2}|(?:period|term|excess) of(?: \w+){0,2}|than"
    r"|during(?: the)?(?: \w+)?|until"
    r"|the|first|last|initial|additional|of|is|commencing|beginning",
    frame=r"(?<!\w)... $",
)
# «Срок оплаты — 15 дней», "shall have 30 days to".
ACTS_RU = (
    r"(?:для |на )?(?:(?:пред)?оплат|постав|достав|отгруз|выполнен|оказан|изготовлен|ответ|рассмотрен|возврат"
    r"|передач|сдач|устранен|замен|приемк|акцепт|исполнен|пред[оъ]?[ся]|направлен|подписан|согласован|платеж"
    r"|погашен|внесен|ремонт|монтаж|начал|окончан|завершен|уплат|перечислен)\w*"
)
_LASTING = r"действия|гарант|годн|аренд|служб|хранен|договор|эксплуат|лизинг|найма|обучен"
_NO_TERM = rf"(?<!гарантийный )срок[иа]?,? (?!{_LASTING})"
NAMES_A_DEADLINE = Wording(
    ru=rf"срок\w? {ACTS_RU}[^.;\d]*|{_NO_TERM}[^.;\d]{{0,130}}(?:составляет|превышать|-|:) ?"
    rf"|дата {ACTS_RU}(?<!подписания)[^.;\d]{{0,40}}[-:] ?"
    rf"|(?:оферта|предложение) (?:действует|действительн\w) (?:до|по) ",
    be=r"тэрмін (?:аплаты|пастаўкі|выканання|адказу|разгляду)[^.;\d]*",
    en=r"(?:payment terms|lead time|turnaround time|deadline|due date|delivery date)\b[^.;\d]*"
    r"|(?:option|offer)\b[^.;\d]{0,40}(?:expires?|lapses?) (?:on )?",
    frame=r"\b...$",
)
OF_A_RIGHT = Wording(ru=r"акцепт|опцион|оферт|предложен|предъявлен|заявлен", en=r"option|offer|exercis")
# Time that a party is given: "shall have 30 days to", "remains uncured for 30 days", "ten days in which to".
GRACE_BEFORE = Wording(
    en=r"(?:ha(?:ve|s)|(?:uncured|unremedied|unpaid|without cure"
    r"|(?:breach|default|failure) continues) (?:for|after))"
    r"(?: a period of| up to| more than)? ",
    frame=r"\b...$",
)
GRACE_AFTER = Wording(
    en=r"(?: [\w ]{1,50})? (?:in|within) which to | to (?:cure|remedy|correct|respond)\b| cure period"
)
# A number that was left blank or blacked out.
BLANK_DAYS = Wording(
    rf"(?:(?<!_)_{{2,}} ?(?:\([_ ]+\) ?)?|\[[*•●_ ]{{1,9}}\] )(?:{PLAIN} )?(?P<working>{WORKING} )?(?:дней"
    rf"|дня"
    rf"|days)\b"
)
WEEKLY = Wording(
    ru=r"еженедельно|раза? в неделю|каждую неделю",
    be=r"штотыдзень",
    en=r"weekly|(?:each|every) week",
    frame=r"\b...\b",
)
# A deadline that is a whole month, quarter or year: «в июне 2026 года», "by the end of 2026".
MONTH_OF_YEAR = Wording(r"\b(?P<month>[^\W\d]{3,9}),? (?P<year>20\d\d)(?: года?\b| г\b)?")
QUARTER_OF_YEAR = Wording(
    r"\b(?P<quarter>iv|i{1,3}|[1-4])(?:-?\w{1,2})? квартал\w* (?P<year>20\d\d)(?: года?\b| г\b)?"
)
END_OF_YEAR = Wording(en=r"\bthe end of (?P<year>20\d\d)\b")
DURING = Wording(
    ru=r"во?|в течение|не позднее|до конца",
    be=r"у|не пазней",
    en=r"in|by|during|later than|end of",
    frame=r"\b... $",
)
SAME_DAY = Wording(
    ru=r"(?:в день|не позднее (?:дня|даты)(?!,)) (?=\w+(?:ия|ки|ты|чи|да)\b)",
    en=r"(?:(?<=due )|(?<=able |paid ))(?:up)?on (?=(?:the )?(?:receipt|signing|execution|delivery"
    r"|completion)\b)|on (?=(?:each|every) anniv)",
    frame=r"\b...",
)
NET = Wording(en=r"\bnet[ -]?(?P<days>\d\d)\b(?![ ,.]?(?:\d|%|percent|(?:\w+ )?days))")
AT_A_RATE = Wording(r"курс|действующ|rate")
FROM = Wording(r"\b(?:со?|от|после|from the|after the) $")
AND = Wording(r"(?:st|nd|rd|th)?(?:,? (?:и|and)|,) ")
AHEAD = Wording(
    ru=r"(?:не (?:позднее|позже|менее),? (?:чем )?)?за",
    be=r"(?:не (?:пазней|менш),? (?:чым )?)?за",
    en=r"at least|(?:no|not) (?:less|fewer) than",
    frame=r"\b... $",
)
BY = Wording(
    ru=rf"{_NOT_LATER_RU}|(?:в срок )?до|в срок по|к",
    be=rf"{_NOT_LATER_BE}|(?:ў тэрмін )?да",
    en=rf"{_NOT_LATER_EN}|by|before|prior to|(?:due|payable|paid|repaid|delivered|in full) on",
    frame=r"\b...:? (?:the |[a-z]{3,6}day,? )?$",
)
# A date that is cited, or from which something starts.
NO_DEADLINE = Wording(
    ru=r"от|со?|после|ранее|состоянию на|выдан\w*|ред\.|рождения:?",
    be=r"ад|з|пасля",
    en=r"dated|as (?:of|at)|from|since|after|following|effective(?: on)?|(?:commenc|begin|start)\w*(?: on)?"
    r"|end(?:ed|ing)(?: on)?|earlier than|including|beyond|date:|the date|(?:a|per) \w+ on",
    frame=r"\b... \"?(?:the |[a-z]{3,6}day,? )?$",
)
# What joins the first day of a range to its last.
RANGE = Wording(r"(?: г\.?)?(?:,? (?:и )?(?:по|до|па|да|to|through|thru|until)| ?-) ?(?:[a-z]{3,6}day,? )?")

# Words between a duration and its starting point: "30 days after delivery".
AFTER = Wording(
    ru=r"после(?! чего)|(?:начиная |считая )?со?|от|по(?= (?:оконч|истеч|заверш|получ))|следующ\w+ за",
    be=r"пасля|з|са|ад",
    en=r"after|of|from|thereof|following|upon|thereafter(?=\W*$)",
    frame=r",? ...(?: |\b)",
)
BEFORE = Wording(
    ru="до",
    be="да",
    en=r"(?:'?s?'? ?(?:prior |advance )?(?:written )?notice )?(?:before|prior to|in advance of|ahead of)",
    frame=r"'?,? ?... ",
)
NOTICE = Wording(
    en=r"'?s?'?[ -](?:(?:prior|advance|advanced|written|of),? ){0,3}(?:notice|notification)\b"
    r"|'? (?:in advance|prior|beforehand)\b"
)
NOTICE_OF = Wording(en=r"notice (?:period )?of (?:at least |not? less than )?$")
GIVES_NOTICE = Wording(
    ru=r"уведом|предупре|извест|извещ|сообщ|информир|заблаговрем|заяв|известн|направ[ил]",
    be=r"паведам|папярэ",
    en=r"noti[cf]|in advance",
)
OTHER_BOUND = Wording(
    ru=r",? (?:и|но) не (?:позднее|позже|менее|более|ранее),? (?:чем )?(?:за |через )?",
    be=r",? (?:і|але) не (?:пазней|менш|больш|раней),? (?:чым )?(?:за |праз )?",
    en=r",? (?:and|nor|but) (?:not? )?(?:(?:less|fewer|later|more|earlier|sooner) than|at least) ",
)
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

# Events whose date is one of the contract's terms.
_THIS_RU = r"(?:(?:настоящего|данного|гэтага) )?(?:договора|контракта|соглашения|дагавора)\b(?! \w+[аи] №)"
_THIS_EN = r"this (?:agreement|contract|letter|side letter|deed|lease)"
_DAY_RU = r"(?:(?:даты|дня|момента|моманту) )?"
# "the Effective Date or delivery", «подписания договора аренды»: not that date alone, or another contract's.
MORE_THAN_A_TERM = Wording(
    ru=r" (?:или|либо|и (?!\w+(?:ет|ит|ют|ть|тся)\b))"
    r"|(?<=ния договора) (?:аренды|купли|залога|лизинга|страхования|подряда|субподряда)",
    en=r",? (?:or (?!before|such)|and (?!shall|will|must|in any|thereafter|every|each"
    r"|the \w+ (?:shall|will)))",
)
STRICTLY_BEFORE = Wording(en=r"before |prior to ")
TERMS = {
    "contract_date": Wording(
        rf"{_DAY_RU}(?:подписания|заключения|падпісання|заключэння) (?:(?:обеими )?сторонами )?{_THIS_RU}",
        en=rf"the date (?:hereof|of {_THIS_EN})"
        rf"|(?:the )?(?:date of )?(?:full )?(?:signing|execution|signature) (?:of )?{_THIS_EN}",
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
