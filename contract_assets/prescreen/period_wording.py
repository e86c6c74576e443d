"""How contracts word their term. A cue ending in `$` precedes a date or a length."""

from contract_assets.language.scan import Stems, Wording

# --- The sentences about the term

TERM_STEMS = Stems(
    ru="действует,действителен,действия,действие,действов,силу,в силе,заключен ,заключено ,заключается,"
    "договор прекращается,договор заканчивается,договора применя,контракта применя,контракт "
    "сроком,истека,поручительство дано,дата окончания,дата начала,срок договора,срок контракта,"
    "датой окончания,дата прекращения,дата истечения,оканчивается,обязателен,рассчитан,подписан на,"
    "заключили договор на,заключили настоящий договор на,действительно,действующим до,"
    "договор применяется,обязательным для сторон,окончания договора,окончание договора",
    be="дзейніча,дзее,дзейсн,тэрмін дамовы,тэрмін дагавора,дзеяння,сілу,моц,заключа,сапраўдн,дата заканчэння",
    en='term ,term",term:,term.,commenc,effective,in effect,in force,in full force,expire,valid,period",'
    "continue,runs ,lasts ,ends on,concluded for,shall begin,will begin,covers the period,duration of,"
    "shall extend for,will extend for,shall terminate on,will terminate on,period of this,"
    "expiration date,expiry date,end date,termination date",
)
_IT = r"(?:договор|контракт|соглашение|дагавор|дамова|кантракт|пагадненне|\bон\b|\bоно\b)"
_OF_IT = (
    r"(?:настоящего |данного |гэтага )?(?:трудового |срочного )*(?:договора|контракта|соглашения|дагавора"
    r"|кантракта|пагаднення)"
)
_FOR_A_TIME = (
    r"(?:сроком|с(?= [\d\"]| момента| даты)|(?:до|по)(?= \"?\d)"
    r"|на(?= (?:срок|период|год|время|\w+ срок|\d|пол(?:года|месяца)|(?:\w+ ){1,3}(?:год|лет|месяц))))"
)
_AGREEMENT = (
    r"(?:this|the) (?:[\w-]+ ){0,3}?(?:agreement|contract|lease|amendment|addendum|venture|franchise"
    r"|licen[cs]e|engagement|appointment|promotion|statement of work|msa|sow|mou"
    r"|(?<=this )[a-z]{3}(?= shall))"
)
# What follows «Договор…» in a sentence about its term.
_IT_BEGINS = (
    r"(?:вступает|вводится) в (?:законную |юридическую )?(?:силу|действие)|начинает сво[её] действие"
    r"|начинает действ|становится обязательным для сторон (?=с )|считается заключ"
)
_IT_LASTS = (
    r"действует|будет действовать|(?:считается|является) действующим (?=до )|оста[её]тся в силе|действителен"
    r"|действительно (?=до |по |с |в течение|\d|\w+ (?:год|лет|месяц))|обязателен для сторон (?=с |до )"
    rf"|(?:(?:заключ[её]но?|рассчитано?)(?: \w+)?|заключается) {_FOR_A_TIME}|подписано? (?=на срок)"
    r"|сроком (?=на|с|до)"
    r"|(?:сохраняет|имеет|(?:при)?обретает) (?:сво[юе] )?(?:юридическую )?(?:силу|действие)"
)
_IT_ENDS = (
    r"прекращает (?:сво[её] )?действие|истекает|(?:прекращается|(?:за|о)канчивается) (?=\"?\d)"
    r"|(?:утрачивает|теряет) силу"
)
# «Срок действия Договора…», «Дата окончания Договора…».
_ITS_TERM_OR_DATE = (
    rf"(?:действие {_OF_IT}|его действие) (?:прекращается|начинается|заканчивается|истекает|ограничено"
    r"|распространяется на период)"
    rf"|(?:срок|начал[оа]м?|окончани[ея]|период) (?:срока )?действия(?: {_OF_IT}|(?= ?[:|-]| до | с ))"
    rf"|срок (?:окончания )?{_OF_IT}|окончание {_OF_IT}(?= ?[:|-])"
    rf"|(?:перв|последн)\w+ (?:день|дн[её]м) действия {_OF_IT}"
    r"|(?:срок|дн[её]м|день|окончани[ея]) его действия"
    rf"|дат(?:а|ой) (?:начала|окончания|прекращения|истечения) (?:\w+ ){{0,4}}?{_OF_IT}"
    r"|дат(?:а|ой) вступления (?:\w+ ){0,2}в силу"
)
# What follows "This Agreement…".
_AGREEMENT_LASTS = (
    r"commenc|begin|takes? effect|comes? into|enters? into force"
    r"|(?:be|is|becomes?|made) (?:deemed )?(?:effective|valid|for)|be in (?:full )?(?:force|effect)"
    r"|(?:remain|stay)s? (?:in|valid|effective)|(?:continues?|runs|lasts|ends|expires?)\b"
    r"|is concluded for|covers the period|be binding for|(?:has|have) an? (?:[\w()-]+ ){0,3}term"
    r"|(?:shall|will) (?:(?:last|extend) for|(?:\w+ )?(?:terminate|end|run)\b)"
)
# "The term of this Agreement is…", "The Initial Term shall…", "Expiration Date: …".
_THE_TERM = (
    rf"(?:term|duration|period)\"? of (?:{_AGREEMENT}|agreement|this \w+)\b.{{0,140}}?"
    r"\b(?:shall|will|is|commenc|begin|start|expire|end|run)"
    r"|(?:the|initial|original|effective|contract|cooperation) \"?(?:initial )?(?:term|contract period)\"?"
    r"(?: hereof| of the \w+| \([^()]{0,40}\))?,? (?:shall|will|is|commenc|begin|means|runs)"
    r"|(?:employment|lease|agreement) period\"? (?:shall|will) (?:begin|commence)"
    r"|(?:expiration|expiry|termination|end) date\"?(?: ?[:|]| (?:shall )?(?:means?|be)\b| is\b)"
    r"|\"(?:initial |contract |agreement )?(?:term|contract period)\" (?:shall )?mean"
    r"|(?:term|duration of (?:this|the) (?:agreement|contract)) ?[:|] "
)
CONTRACT_TERM = Wording(
    ru=rf"{_IT}\b.{{0,120}}?(?:{_IT_BEGINS}|{_IT_LASTS}|{_IT_ENDS})|{_ITS_TERM_OR_DATE}"
    rf"|заключили (?:настоящий )?{_IT} (?=на срок)|{_IT} применяется (?=с \"?\d)"
    rf"|(?:условия|положения) {_OF_IT} применяются (?=с )|поручительство (?:дано|выдано|действует)",
    be=rf"{_IT}\b.{{0,120}}?(?:уступае ў сілу|набывае моц|набірае|дзейнічае|дзее|заключа\w+ (?:тэрмінам|на)"
    r"|(?:страчвае|захоўвае) (?:сілу|моц)|(?:сапраўдн|дзейсн)\w+ (?=да |па |на працягу))"
    rf"|тэрмін (?:дзеяння|дамовы|дагавора)|дата заканчэння (?:\w+ ){{0,2}}?{_OF_IT}",
    en=rf"{_THE_TERM}|{_AGREEMENT}\b.{{0,140}}?\b(?:{_AGREEMENT_LASTS})|leases .{{0,150}}?(?=for a term of)",
    frame=r"(?<!\w)...",
)
OTHER_SUBJECT = Wording(
    ru=r"доверенност|(?<!включая )гаранти[яий]|сертификат|полис|\bцена\b|тариф|\bв течение срока"
    r"|\bпосле (?!(?:его )?подписания)|\bдо (?:окончания|истечения)"
    r"|\bесли (?!иное)|в случае|обязательств\w+ (?:по|о) (?:сохран|неразгл|конфид)"
    r"|(?:в|на|за) (?:весь )?(?:период|срок) действия|основно\w+ договор|по (?:истечении|окончании)"
    r"|ранее|предыдущ|испыта|договор аренды земел|каникул|льготн",
    be=r"калі\b|пасля\b",
    en=r"surviv|\bduring the|\bif\b(?! not (?:\w+ )?terminated)|(?<!terminated )in the event"
    r"|\b(?:renewal|extension|additional|successive) (?:term|period)"
    r"|upon (?:the )?(?:termination|expiration)|whereas|supersede"
    r"|(?:warrant(?:y|ies)|confidentiality obligations?) (?:\w+ ){0,2}this agreement"
    r"|any other term|\"(?:contract |calendar )?(?:year|quarter)\"|(?:quarter|year) of the term",
)
# «Выдаётся сертификат. Срок его действия…»: the pronoun does not stand for the contract.
ITS_TERM = Wording(r"(?:\w+ )?его действи")
HAS_A_TERM_TOO = Wording(r"(?:сертификат|полис|паспорт|пропуск|абонемент|ключ|допуск)\w{0,2}\b[^.]{0,60}\. $")
# «Вступает в силу с подписания и подлежит регистрации в течение 30 дней»: the rest is not about the term.
TURNS_AWAY = Wording(
    ru=r"(?:,| и) (?:\w+ ){0,2}?(?:подлежит (?:\w+ )?регистрации|отгружа|поставля[ею]тся|заменяет|отменяет)"
    r"(?!.*(?:действует|в силе))"
)
# A sentence that leaves its subject to the one before: «…; окончание — 9 марта 2027 года».
GOES_ON = Wording(
    r"[ -]*(?:(?:\d\.){0,3}\d?[.)] |\w\) )?(?:и )?(?:действует|дзейнічае"
    r"|(?:дата |срок )?(?:окончани[ея]|начал[оа])(?: действия)? ?[:|-])"
)
SUBJECT_TERM_STEMS = Stems(
    ru="срок аренды,срок субаренды,срок найма,срок лизинга,срок оказания,период оказания,срок использования,"
    "срок лицензии,"
    "срок действия лицензии,на срок,сроком,в аренду,пользование,срок возврата,срок займа,возвратить,вернуть,"
    "начала работы,начало работы,приступ,оказыва,окончания работы,сдает,работаем,предоставляется,передается,"
    "в период с,срок обучения,срок проката,принимается на",
    be="тэрмін арэнды,тэрмін аказання,здаецца,перадаецца,аказва,тэрмінам",
)
# «с 1 марта 2026 года по 28 февраля…», but not «с 9 до 18 часов».
_DAY_TO_DAY = r"\b[сз] \"?\d.{0,28}? (?:по|до|па|да) \"?\d\d?(?:\.\d\d\.\d|\"? (?!час)[а-я]{3,11} \d{4})"
SUBJECT_TERM = Wording(
    ru=r"(?:срок|период) (?:(?:суб)?аренды|найма|лизинга|оказания услуг|займа|обучения|проката"
    r"|возврата (?:суммы )?(?:займа|кредита)|использования|(?:действия )?лицензии)|услуги оказываются"
    r"|(?:переда|предоставля|сда[её]т|принима)\w* .{0,250}?(?=на срок|сроком|на период"
    r"|(?<=аренду )с |(?<=пользование )с )"
    r"|(?:возвратить|вернуть) (?:\w+ ){0,3}?(?:займа|за[её]м|кредит)|(?:начал[ао]|окончания) работы"
    r"|приступ\w+ к (?:работе|исполнению)"
    r"|(?:сда[её]т(?:ся)?|предоставляется|переда[её]тся|оказывает|работаем|принимается на работу)\b"
    rf".{{0,150}}?(?={_DAY_TO_DAY})|сда[её]тся (?=на \w+ (?:\(\w+\) )?(?:год|лет|месяц))",
    be=rf"тэрмін (?:арэнды|аказання)|(?:здаецца|перадаецца|аказва\w+) .{{0,150}}?(?={_DAY_TO_DAY}|тэрмінам)",
)

# --- Its start

_HOUR = r"(?: \d\d[:.]\d\d(?: час\w*)?| \d\d час\w*(?: \d\d мин\w*)?)?"
FROM = Wording(
    ru=rf"\b(?:со?|в силу|в действие|начиная с|начинается|действовать|но не ранее){_HOUR}|"
    r"начал[оа]м?\b[^\d]{0,50}"
    r"|(?:юридическую|законную|обретает) силу|дат(?:а|ой) вступления (?:(?!\b(?:до|по)\b)\D){0,60}"
    r"|к (?:работе|исполнению[^\d]{0,40})|перв\w+ (?:день|дн[её]м) [^\d]{0,50}",
    be=r"\b(?:з|у сілу)",
    en=r"(?:commenc\w+|begin\w*|start\w*|effective|effect"
    r"|force)(?: (?:effective|on|as of|from|as from|upon|with|the|this|at|date))*"
    r"|\b(?:from|between)(?: the)?",
    frame=r"...[ ,:|-]+$",
)
RANGE_GOES_ON = Wording(r" ?- ?\"?\d")  # «10.03.2026 – 09.03.2027»
# «с 1 по 31 мая 2026 года», «с 01.03 по 31.05.2026», "from the 1st to the 30th of June 2026".
_DAY_IN_FIGURES = r"\"?(?P<day>\d\d?)(?:\"|st|nd|rd|th)?(?:[ .](?P<month>\d\d?)\.?)?"
FROM_IN_FIGURES = Wording(
    rf"\b(?:[сз]|from(?: the)?) {_DAY_IN_FIGURES} (?:по|до|па|да|to|until|through)(?: the)? $"
)
ON_SIGNING = Wording(
    ru=r"(?:со?|в|после) (?:момента?|даты|дня|день)? ?(?:его |е[её] )?(?:подписания|заключения)"
    r"|с даты,? указанной",
    be=r"з (?:моманту|даты|дня) (?:яго )?(?:падпісання|заключэння)",
    en=r"(?:date of|upon) (?:its )?(?:signing|signature|execution)",
)
ON_AN_EVENT = Wording(
    r"в силу (?:со?|после) (?:момента |даты |дня )?(?:его )?(?:государственной регистрации|получения"
    r"|одобрения|наступления)"
)
DEFERRED = Wording(r"вступает в силу (?:через|по истечении|спустя) ")
# «…и распространяется на отношения с 1 января»: that is not the day on which it takes effect.
REACHES_BACK = Wording(ru="распространя(?!ется на период)|применя[ею]тся к", be="распаўсюджва")
EFFECTIVE_STEMS = Stems(en="effective date,commencement date,start date")
_EFFECTIVE = r"(?:effective|commencement|start) date"
NAMED_EFFECTIVE = Wording(rf"[ ,]*\([^()]{{0,45}}?(?<!closing )(?<!amendment ){_EFFECTIVE}")
EFFECTIVE_IS = Wording(
    rf"{_EFFECTIVE}\"?\)?(?: (?:of|for) (?:this|the) (?:agreement|contract))?"
    r"(?:[ ,:|-]+(?:shall|will|means?|be|is|of|the|as|this))*[ ,:|-]+$"
)

# --- Its end

UNTIL = Wording(
    ru=r"\b(?:до|по|истекает|заканчивается|оканчивается|прекращается|(?:утрачивает|теряет) силу"
    r"|действие|не позднее"
    rf"|не позже|не далее)(?: чем)?(?: до)?{_HOUR}"
    r"|последн\w+ (?:день|дн[её]м) действия[^\d]{0,50}"
    r"|дат(?:а|ой) (?:прекращения|истечения)[^\d]{0,50}"
    r"|окончани[ея]\b[^\d]{0,50}|возврата (?:\w+ )?(?:займа|кредита)|его действия \w+"
    r"|(?:\d{4}|г\.) ?-|\d [а-я]{3,8}(?= ?-)",
    be=r"\b(?:да|па|заканчваецца|страчвае (?:сілу|моц))|заканчэння[^\d]{0,50}",
    en=r"(?:until|till|through|thru|\bto|including|expir\w+|end(?:s|ing)?|terminat\w+|conclud\w+"
    r"|no event later than|(?:earlier|later|first)(?: to occur)? of:?(?: \(\w\))?)"
    r"(?: (?:automatically|on|at|as of|the|midnight|close of business|of|date\"?|is|shall|be|means?"
    r"|\d\d?:\d\d(?: ?[ap]\.?m\.?)?,?(?: (?:\w+ ){1,3}time,?)?))*|\d{4} ?-"
    r"|(?:\d [a-z]{3,9}|[a-z]{3} \d\d?)(?= ?-)|between (?:\w+,? ){2,3}(?<=\d )and|between \d\w* \w+ and",
    frame=r"...[ ,:|-]+$",
)
YEAR_END = Wording(
    r"(?:до (?:конца|окончания|истечения)|по 31 декабря|до 31 декабря|да канца"
    r"|по декабрь|(?:в течение|\bна)(?= 20\d\d год)"
    r"|(?:until|through) the end of(?: the)?)"
    r" (?:(?:(?:calendar )?year )?(20\d\d)|текущего|календарного|current calendar|года(?:[.;]|, в котором))"
)
# «до конца июня 2026 года», «по июнь 2026 года».
MONTH_END = Wording(r"\b(?:до конца|да канца|по) ([а-я]{3,11}) (20\d\d)")
# What follows a last day that has no year: «до 30 июня текущего года», or nothing more about the date.
OF_THIS_YEAR = Wording(ru=r" (?:текущего|этого|того же) года", en=r" of (?:this|that|the same) year")
STOPS = Wording(r"(?:st|nd|rd|th)?(?= ?(?:[.;]|$)|,? \(?(?:включительно|уключна|inclusive))")
OPEN_ENDED = Wording(
    r"до (?:полно|момента|исполнения|выполнения|возврата|дня|даты|окончательн|окончания [а-я]|завершения)"
    r"|бессрочн"
    r"|неопредел[её]нн|да (?:поўнага|выканання)",
    en=r"indefinitely|in perpetuity|(?:so|as) long as",
)
AFTER_THE_TERM = Wording(
    ru=r"продл|пролонг|а в части|оплат|при этом|\bесли\b|а обязательства",
    be="падаўж|працягва",
    en=r"\b(?:renew(?!al)|prolong|extended automatically|automatically (?:be )?(?:renew|extend)"
    r"|may be (?:extended|renewed)|successive)",
)
LASTS = Wording(
    ru=r"(?:в течени[еи]|на срок|сроком(?: на)?|\bна|составляет|равен|действует|до истечения"
    r"|(?<!вступает в силу )(?:по истечении|через)"
    r"|на протяжении|действовать|действителен|действительно|(?:сохраняет|имеет) силу"
    r"|(?:устан[ао]вл|определ)\w+(?: сторонами)?(?: в| равным)?"
    r"|(?:договора|контракта|соглашения|аренды|найма|лизинга|действия)|срок)",
    be=r"на працягу|складае|тэрмінам(?: на)?|\bна|дзейнічае|дагавора|кантракта|арэнды|дзеяння",
    en=r"(?:\bfor|(?:period|term|duration) of|\bbe|\bis|until|expires?|expiring|end(?:s|ing)?|terminat\w+"
    r"|through|term|means?|has|have|lasts?|(?:earlier|later) of:?(?: \(\w\))?)"
    r"(?: (?:an?|the|on|upon|at|in|after|initial|least|of|end|last|date|that|which|is|day|prior to))*",
    frame=r"...[ ,:|-]+$",
)
IS_NOTICE = Wording(
    ru=r" (?:до|после (?:его )?(?:оконч|прекращ|растор|истеч))",
    en=r"'?s?'? (?:prior|advance|written|notice|before|in advance)",
)
COUNTED_FROM = Wording(
    ru=r",? (?:начиная |считая )?(?:со?|после(?! чего)|от) (?!возможн|правом|автомат|послед)",
    be=" з ",
    en=r"(?: period| term| anniversary)?(?: \([^()]{0,40}\))?,? (?:from and (?:after|including)|from|after"
    r"|following|of|(?:commencing|beginning|starting|to commence)(?: on| from| upon| with| as of)?) ",
)
_SIGNING = (
    r"(?:(?:момента|даты|дня|моманту) )?(?:его |яго )?(?:подписания|заключения|составления|падпісання"
    r"|заключэння)(?! (?:сторонами )?акта)"
)
THE_SIGNING = Wording(ru=_SIGNING)
THE_START = Wording(
    ru=rf"{_SIGNING}|(?:момента|даты|дня) (?:его )?(?:вступления|начала)|(?:его )?вступления"
    r"|(?:его|это(?:й|го)|(?:выше)?(?:указанн|названн)(?:ой|ого)(?: выше)?) (?:даты|дня|момента)"
    r"(?! (?:передачи|получения|поставки|раскрытия))"
    r"|даты,? (?:указанн|привед[её]нн|проставленн)ой (?:(?:в|на) (?:его )?(?:преамбуле|начале|перв"
    r"|титул|загол)|выше)"
    r"|даты (?:настоящего )?(?:договора|соглашения)",
    be=r"\w+ (?:яго )?уступлення|гэтай даты",
    en=r"(?:the |its |such |that |this )?\"?(?:(?:effective|commencement|execution|agreement|start"
    r"|signing) date|date\b(?! (?:on|upon|that|of (?:the )?(?:first|launch|comm|deliv|accept)))"
    r"|execution|signing|signature|day)",
)
BEGINS_ON_AN_EVENT = Wording(
    en=r"(?:commenc|begin)\w* (?:on|upon) (?:the )?(?:date (?:on|upon) which|launch|first (?:day|commercial)"
    r"|closing|completion)|effective (?:up)?on (?:the |its )?(?:approval|closing|receipt)"
)
ANNIVERSARY = Wording(
    en=r"\b(\d\d?(?=st|nd|rd|th)|[a-z]+(?= ))(?:st|nd|rd|th)? (?:\([^()]{1,8}\) )?(?:annual )?anniversary"
)
