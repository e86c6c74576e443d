"""Finds the sentences about a contract's term, from which the start date and the end date are read."""

from collections.abc import Sequence
from datetime import date

from contract_assets.language.scan import Found, Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.values import ContractType

_MOST_CLAUSES = 60
ENDS_WHEN_PERFORMED = (ContractType.SERVICES, ContractType.LOAN)
_WITH_OWN_TERM = (ContractType.LEASE, ContractType.LICENCE, ContractType.EMPLOYMENT, *ENDS_WHEN_PERFORMED)

_TERM_STEMS = Stems(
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
    r"(?:вступает|вводится) в (?:законную |юридическую )?(?:силу|действие)|начинает своё действие"
    r"|начинает действ|становится обязательным для сторон (?=с )|считается заключ"
)
_IT_LASTS = (
    r"действует|будет действовать|(?:считается|является) действующим (?=до )|остаётся в силе|действителен"
    r"|действительно (?=до |по |с |в течение|\d|\w+ (?:год|лет|месяц))|обязателен для сторон (?=с |до )"
    rf"|(?:(?:заключёно?|рассчитано?)(?: \w+)?|заключается) {_FOR_A_TIME}|подписано? (?=на срок)"
    r"|сроком (?=на|с|до)"
    r"|(?:сохраняет|имеет|(?:при)?обретает) (?:сво[юе] )?(?:юридическую )?(?:силу|действие)"
)
_IT_ENDS = (
    r"прекращает (?:своё )?действие|истекает|(?:прекращается|(?:за|о)канчивается) (?=\"?\d)"
    r"|(?:утрачивает|теряет) силу"
)
# «Срок действия Договора…», «Дата окончания Договора…».
_ITS_TERM_OR_DATE = (
    rf"(?:действие {_OF_IT}|его действие) (?:прекращается|начинается|заканчивается|истекает|ограничено"
    r"|распространяется на период)"
    rf"|(?:срок|начал[оа]м?|окончани[ея]|период) (?:срока )?действия(?: {_OF_IT}|(?= ?[:|-]| до | с ))"
    rf"|срок (?:окончания )?{_OF_IT}|окончание {_OF_IT}(?= ?[:|-])"
    rf"|(?:перв|последн)\w+ (?:день|днём) действия {_OF_IT}"
    r"|(?:срок|днём|день|окончани[ея]) его действия"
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
_CONTRACT_TERM = Wording(
    ru=rf"{_IT}\b.{{0,120}}?(?:{_IT_BEGINS}|{_IT_LASTS}|{_IT_ENDS})|{_ITS_TERM_OR_DATE}"
    rf"|заключили (?:настоящий )?{_IT} (?=на срок)|{_IT} применяется (?=с \"?\d)"
    rf"|(?:условия|положения) {_OF_IT} применяются (?=с )|поручительство (?:дано|выдано|действует)",
    be=rf"{_IT}\b.{{0,120}}?(?:уступае ў сілу|набывае моц|набірае|дзейнічае|дзее|заключа\w+ (?:тэрмінам|на)"
    r"|(?:страчвае|захоўвае) (?:сілу|моц)|(?:сапраўдн|дзейсн)\w+ (?=да |па |на працягу))"
    rf"|тэрмін (?:дзеяння|дамовы|дагавора)|дата заканчэння (?:\w+ ){{0,2}}?{_OF_IT}",
    en=rf"{_THE_TERM}|{_AGREEMENT}\b.{{0,140}}?\b(?:{_AGREEMENT_LASTS})|leases .{{0,150}}?(?=for a term of)",
    frame=r"(?<!\w)...",
)
_OTHER_SUBJECT = Wording(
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
_ITS_TERM = Wording(r"(?:\w+ )?его действи")
_HAS_A_TERM_TOO = Wording(
    r"(?:сертификат|полис|паспорт|пропуск|абонемент|ключ|допуск)\w{0,2}\b[^.]{0,60}\. $"
)
# «Вступает в силу с подписания и подлежит регистрации в течение 30 дней»: the rest is not about the term.
_TURNS_AWAY = Wording(
    ru=r"(?:,| и) (?:\w+ ){0,2}?(?:подлежит (?:\w+ )?регистрации|отгружа|поставля[ею]тся|заменяет|отменяет)"
    r"(?!.*(?:действует|в силе))"
)
# A sentence that leaves its subject to the one before: «…; окончание — 9 марта 2027 года».
_GOES_ON = Wording(
    r"[ -]*(?:(?:\d\.){0,3}\d?[.)] |\w\) )?(?:и )?(?:действует|дзейнічае"
    r"|(?:дата |срок )?(?:окончани[ея]|начал[оа])(?: действия)? ?[:|-])"
)
_SUBJECT_TERM_STEMS = Stems(
    ru="срок аренды,срок субаренды,срок найма,срок лизинга,срок оказания,период оказания,срок использования,"
    "срок лицензии,"
    "срок действия лицензии,на срок,сроком,в аренду,пользование,срок возврата,срок займа,возвратить,вернуть,"
    "начала работы,начало работы,приступ,оказыва,окончания работы,сдает,работаем,предоставляется,передается,"
    "в период с,срок обучения,срок проката,принимается на",
    be="тэрмін арэнды,тэрмін аказання,здаецца,перадаецца,аказва,тэрмінам",
)
# «с 1 марта 2026 года по 28 февраля…», but not «с 9 до 18 часов».
_DAY_TO_DAY = r"\b[сз] \"?\d.{0,28}? (?:по|до|па|да) \"?\d\d?(?:\.\d\d\.\d|\"? (?!час)[а-я]{3,11} \d{4})"
_SUBJECT_TERM = Wording(
    ru=r"(?:срок|период) (?:(?:суб)?аренды|найма|лизинга|оказания услуг|займа|обучения|проката"
    r"|возврата (?:суммы )?(?:займа|кредита)|использования|(?:действия )?лицензии)|услуги оказываются"
    r"|(?:переда|предоставля|сдаёт|принима)\w* .{0,250}?(?=на срок|сроком|на период"
    r"|(?<=аренду )с |(?<=пользование )с )"
    r"|(?:возвратить|вернуть) (?:\w+ ){0,3}?(?:займа|заём|кредит)|(?:начал[ао]|окончания) работы"
    r"|приступ\w+ к (?:работе|исполнению)"
    r"|(?:сдаёт(?:ся)?|предоставляется|передаётся|оказывает|работаем|принимается на работу)\b"
    rf".{{0,150}}?(?={_DAY_TO_DAY})|сдаётся (?=на \w+ (?:\(\w+\) )?(?:год|лет|месяц))",
    be=rf"тэрмін (?:арэнды|аказання)|(?:здаецца|перадаецца|аказва\w+) .{{0,150}}?(?={_DAY_TO_DAY}|тэрмінам)",
)
# An optional time of day before a date: «до 18 часов 00 минут».
HOUR = r"(?: \d\d[:.]\d\d(?: час\w*)?| \d\d час\w*(?: \d\d мин\w*)?)?"
# The words just before a last day: «по», «не позднее», "until".
UNTIL = Wording(
    ru=r"\b(?:до|по|истекает|заканчивается|оканчивается|прекращается|(?:утрачивает|теряет) силу"
    r"|действие|не позднее"
    rf"|не позже|не далее)(?: чем)?(?: до)?{HOUR}"
    r"|последн\w+ (?:день|днём) действия[^\d]{0,50}"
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


def own_clauses(scan: ContractScan) -> list[Place]:
    """The sentences about the term of the contract itself."""
    return scan.once(_clauses, _TERM_STEMS, _CONTRACT_TERM)


def subject_clauses(scan: ContractScan, contract_type: Found[ContractType] | None) -> list[Place]:
    """The sentences about the term of the lease, licence or job. They count if the contract states none."""
    has_term = contract_type and contract_type.value in _WITH_OWN_TERM
    return scan.once(_clauses, _SUBJECT_TERM_STEMS, _SUBJECT_TERM) if has_term else []


def stated_in_term(scan: ContractScan, wording: Wording) -> Place | None:
    """The first place where a sentence about the contract's term has this wording."""
    said = next(filter(None, (scan.search(wording, *clause) for clause in own_clauses(scan))), None)
    return place_of(said) if said else None


def first_of(found: Sequence[Found[date]]) -> Found[date]:
    """The first date found. Any different dates are kept as its `rivals`, to be shown as a conflict."""
    rivals = {other.value: other.places[0] for other in reversed(found) if other.value != found[0].value}
    return Found(found[0].value, found[0].places, rivals=tuple(rivals.items()))


def _clauses(scan: Scan, stems: Stems, wording: Wording) -> list[Place]:
    """The sentences that match a wording about the term, each trimmed to the part that is about it."""
    found = []
    for sentence in scan.sentences_with(stems):
        said = scan.search(wording, *sentence)
        if not said or scan.search(_OTHER_SUBJECT, sentence.start, said.end()):
            continue
        if not (scan.match(_ITS_TERM, said.start()) and scan.before(_HAS_A_TERM_TOO, sentence.start)):
            turn = scan.search(_TURNS_AWAY, said.end(), sentence.end)
            found.append(Place(said.start(), turn.start() if turn else _end_of_thought(scan, sentence)))
        if len(found) == _MOST_CLAUSES:
            break
    return found


def _end_of_thought(scan: Scan, sentence: Place) -> int:
    """The end offset of a sentence, extended over up to two following sentences that continue its subject."""
    for _ in range(2):
        if not scan.match(_GOES_ON, sentence.end + 1):
            break
        sentence = scan.sentence(sentence.end + 1)
    return sentence.end
