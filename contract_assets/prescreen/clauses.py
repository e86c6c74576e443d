"""Whether a contract has a penalty, a termination and an arbitration clause."""

from collections.abc import Callable

from contract_assets.language.scan import Found, Place, Scan, Stems, Wording, place_of

_MOST_EVIDENCE = 3

PENALTY_STEMS = Stems(
    ru="неусто,пен,штраф,просроч,опоздан,задержк,за нарушение,случае нарушения,"
    "несвоевремен,невозврат,сверхнормат",
    be="няўстой,пратэрмін,спазнен",
    en="penalt,liquidated,late fee,late charge,late payment,fine of,forfeit of,of delay",
)
PENALTY = Wording(
    ru=r"неусто[йие]\w*|пен(?:я|и|ю|ей|ею|е|ями|ям)|штраф\w*",
    be=r"няўстой\w*",
    en=r"penalt(?:y|ies)|liquidated damages|late (?:payment )?(?:fee|charge)s?"
    r"|a (?:fine|forfeit)(?= of [$€£]?\d| of (?:usd|eur))",
    frame=r"\b...\b",
)
# A penalty by its mechanics: «уплачивает 0,1 % за каждый день просрочки».
_SUM = r"(?:%|процент|працэнт|руб|долл|евро|базов|ставки)"
_OF_DELAY = (
    r"(?:\w+ ){0,3}?(?:день|дзень|сутки|час|неделю|месяц|случай) "
    r"(?:просрочки|опоздания|задержки|пратэрміноўкі|спазнення)"
)
_DAILY_CHARGE = Wording(
    rf"{_SUM}.{{0,120}}\b(?:в|за) {_OF_DELAY}|\bза {_OF_DELAY}.{{0,120}}{_SUM}"
    rf"|(?:\bза|\bпри|в случае) (?:просрочк|опоздани|задержк).{{0,150}}?(?:уплачивает|выплачивает|платит) "
    rf".{{0,60}}?{_SUM}|(?:за нарушение|в случае нарушения|за сверхнормативный простой) "
    rf".{{0,150}}?(?:уплачивает|выплачивает) (?!.{{0,40}}(?:убытк|ущерб|стоимост)).{{0,40}}?{_SUM}"
)
_DAILY_RATE = Wording(  # «За несвоевременную оплату начисляется 0,5 % в день»
    ru=r"(?:просроч|несвоевремен|невозврат|задержк).{0,150}% (?:[\w()]+ ){0,8}?(?:в|за каждый) день",
    en=r"\d ?%.{0,100}(?:each|every|per) (?:\w+ )?(?:day|week) of delay",
)
_STATUTORY_INTEREST = Wording(r"\b(?:395|366|236)\b|чужими денежными")
_DENIED_AFTER = Wording(
    ru=r"\bне (?:начисля|применя|предусм|устанавл|установл|уплачива|выплачива|взыскива|взима|подлеж|налага"
    r"|предъявля|допуска|включа|согласов|ввод|огов[ао]р)|(?:начисля|применя|взыскива)ться не буд",
    be=r"\bне (?:налічва|прымяня|прадугледж|спаганя|выплачва|ужыва)",
    en=r"(?:shall|will|does|do) not (?:apply|accrue|be (?:charged|payable))",
)
_DENIED_BEFORE = Wording(
    ru=r"\bбез (?:(?:[увп]\w*плат\w+|примен\w+|начисл\w+|взыск\w+|взим\w+|каких|либо|всяк\w+|штраф\w*|пен\w+"
    r"|неуст\w+|санкций|или|и)[ ,-]+){0,6}$"
    r"|стороны исключают (?:применение|начисление) (?:(?:штраф|пен|неуст)\w*,? (?:и )?){0,2}$"
    r"|\b(?:не (?:содержит|может быть|предусматрива|устанавлива|применя|начисля|уплачива|выплачива|взыскива"
    r"|взима|влеч|явля|нес[еу]т|вправе (?:требовать|начислять))|(?<!не )освобожда|отказыва\w+ от"
    r"|никак)(?:(?!, (?:он|она|то|но|а) )[^;]){0,70}$",
    be=r"\bбез (?:[\w,-]+ ){0,4}$|\bне (?:прадугледж|прымяня|налічва)[^;]{0,60}$",
    en=r"\b(?:without|no|not|nor|free of|under)\b(?:,? [\w-]+){0,5},? $",
)
# Fines by the state, and penalties under some other contract.
_NOT_BETWEEN_THE_PARTIES = Wording(
    ru=r"административн|правил парковки|гибдд|\bгаи\b|\bпдд\b|дорожного движения|налогов\w+ орган"
    r"|наложенн|доначисл"
    r"|(?:государственн|контролирующ|надзорн)\w+ орган|выписанн|фиксаци|штрафн\w+ стоянк|штрафстоянк|уголовн"
    r"|по налогам|обязуется взыскать|уступает .{0,150}(?:включая|в том числе)"
    r"|(?:начисл|предъявл)енн\w+ (?:\w+ )?третьими лицами",
    en=r"\bfines\b|\btax|\bcivil\b|criminal|perjury|indemnif|harmless|\blosses\b|judgments",
)
_BUT_CHARGED = Wording(r", (?:а|но|однако) [^;]{0,100}\d ?%")
_PER_CENT = Wording(r"\d ?%|руб|\$")
_MORE_THAN_A_HEADING = Wording(r"[^\W\d].*\d|плач|плат[ия]|плаці|взыск|начисл|\bpay")
_ITS_SIZE = Wording(r" (?:в размере |у памеры |из расч[её]та |of )?[$€£]?\d")
_AT_A_RATE = Wording(r"%|в размере|у памеры|per (?:day|week)|liquidated")

_TERMINATION_STEMS = Stems(
    ru="растор,отказ,прекра,выйти,аннулир,разорв,отменить поруч",
    be="скасав,скасоў,адмов,спын,разарв",
    en="terminat,cancel,rescind,withdraw from,end this",
)
_CONTRACT = r"(?:договор|контракт|соглашени|дагавор|кантракт|пагадненн|дамов)"
_RESCINDS = (  # «Договор может быть расторгнут…», «вправе требовать расторжения».
    r"расторг(?:нут|а[ею]т|ать)|(?:требова\w+|подлежит|основани\w+(?: для)?|право на|вправе заявить о"
    r"|иницииров\w+|(?:уведом|предупре)\w+ .{0,60}?о) (?:\w+ ){0,2}?расторжени"
    r"|расторжение .{0,120}?(?:допуска|возможн|производ|осуществля|оформля|происход|регулиру|соверша"
    r"|по (?:\w+ )?соглашению)|(?:допуска|возможн|влеч)\w+ (?:\w+ ){0,2}?расторжени"
    rf"|для расторжения .{{0,40}}достаточно|(?:аннулировать|разорвать) (?:\w+ )?{_CONTRACT}"
)
_WITHDRAWS = (  # «…вправе отказаться от исполнения Договора».
    r"отказ\w* (?:[\w,-]+ ){0,5}?от (?:(?:дальнейшего|исполнения|настоящего|данного|этого|обязательств по"
    rf"|настоящему) ){{0,4}}{_CONTRACT}|выйти из (?:(?:\w+ )?{_CONTRACT}|него)|отменить поручение"
    r"|отказаться от (?:(?:его|дальнейшего) исполнения|него (?:в одност|в любое|досрочно|полностью)"
    r"|(?:оказания )?услуг в любое|аренды|найма)"
    r"|(?:вправе|может) отказаться от услуг (?:исполнителя|агента|экспедитора)"
    r"|односторонний отказ (?:допуска|возмож)|(?:допуска\w+|возможен) односторонний отказ"
)
_ENDS_EARLY = (  # «Договор может быть досрочно прекращён…».
    r"прекратить (?:его действие|аренду)|(?:может|могут) быть (?:\w+ ){0,3}?прекращ"
    r"|прекра\w+ (?:\w+ ){0,4}?досрочно|досрочно прекра[тщ]|основани\w+ (?:для )?прекращения"
    rf"|{_CONTRACT}\w* (?:\w+ )?прекраща\w+ (?:\w+ ){{0,2}}?(?:по (?:основ|соглаш|иниц)|в случа|вследствие)"
    rf"|(?:вправе|может|право) (?:\w+ ){{0,4}}?прекратить (?:\w+ ){{0,2}}?{_CONTRACT}"
    r"|досрочное прекращение (?:допуска|возмож)|прав[оа] на досрочное прекращение"
    r"|подлежит досрочному прекращению|досрочн\w+ (?:расторжени|прекращени).{0,80}?(?:уведом|предупре|извещ)"
    rf"|{_CONTRACT} (?:можно (?:\w+ )?прекратить|прекращается .{{0,60}}уведомлени\w+ об отказе)"
    rf"|прекращение (?:\w+ ){{0,2}}?{_CONTRACT}.{{0,60}}?(?:допуска|возможн|производ|осуществля)"
)
_TERMINATION = Wording(
    ru=f"{_RESCINDS}|{_WITHDRAWS}|{_ENDS_EARLY}",
    be=r"скасава(?:ны|на|ць)\b|скасоўва|разарва|скасаванне .{0,80}?(?:дапуска|магчым)"
    rf"|адмо(?:віцца|ва) ад (?:\w+ ){{0,2}}?{_CONTRACT}|датэрмінова спын|быць (?:\w+ )?спынен"
    rf"|спыніць (?:\w+ ){{0,2}}?{_CONTRACT}|(?:патрабаваць|права на) (?:\w+ )?скасаванн",
    en=r"(?:may|can|right to|entitled to|option to)\b[^.;]{0,120}?\b(?:terminate|cancel"
    r"|(?:rescind|withdraw from|end) th(?:is|e) (?:agreement|contract))"
    r"|(?:may|can) be (?:\w+ )?(?:terminated|cancell?ed|rescinded)"
    r"|terminable|until terminated by|shall (?:\w+ )?terminate (?:\w+ )?(?:if|in the event|upon)",
)
_FORBIDDEN = Wording(
    ru=r"\bне (?:вправе|может|могут|допуска|подлежит|имеет права)",
    be=r"\bне (?:можа|мае права|дапуска)",
    en=r"may not|neither party",
)
_UNLESS_IT_RENEWS = Wording(r"ни одна из сторон .{0,120}не (?:заяв|уведом|сообщ|извест)")
_UNLESS = Wording(r"кроме|за исключением|иначе как|только|без (?:\w+ )?(?:уведом|предупре)|except|unless")

ARBITRATION_STEMS = Stems(ru="арбитр,третейск,мкас,мас при,ас ", be="трацейск", en="arbitra,icac,lcia")
ARBITRATION = Wording(
    ru=r"арбитраж|арбитр(?:ом|ами)\b|третейск|мкас\b|мас при|\bас (?:г\.|города|республики"
    r"|\w+ (?:области|края))",
    be="трацейск",
    en=r"arbitra(?:tion|l|t(?:e|ed|ors?)\b)|icac|lcia",
)
_DISPUTES = Wording(
    ru=r"спор|разноглас|разреш|рассм[ао]тр|переда|обра[тщ]|подсудн|компетент|юрисдикц|\bиск|согласия|оговорк"
    r"|разбирательств|в противном случае|невозможност|избра[лн]|предъявля"
    r"|\bреш(?:ит|а[ею]т)|договорит|урегулир|конфликт|защи[тщ]\w+ (?:\w+ )?прав",
    be="спрэчк|рознагалос|разгляд|выраш|перада",
    en=r"dispute|controvers|settled|resolved|submit|referred|binding|conducted|rules|determined|decided"
    r"|(?:seat|place) of arbitration|agree to arbitrate",
)
_NO_ARBITRATION = Wording(
    ru=r"арбитражн\w+ (?:управляющ|процессуальн)"
    r"|(?:арбитраж|третейск)[^,;]{0,70}? (?:не (?:допуска|примен|предусм|переда|подлеж|заключ)|исключ)"
    r"|не (?:подлеж\w+|переда\w+|мо\w+ быть)(?: (?:переда|рассмотр|разреш)\w+)?(?: на \w+)?(?: в)? "
    r"(?:арбитраж|третейск)[\w ]*"
    r"|(?:призна\w+|введени\w+) .{0,40}арбитражн\w+ суд.{0,60}(?:банкрот|наблюдени)"
    r"|арбитражн\w+ суд(?:(?!за исключ|кроме).){0,60}(?:банкрот|несостоятельн)"
    r"|(?:решени|определени)(?:ем|я) арбитражн\w+ суд.{0,60} от \"?\d"
    r"|представ\w+ (?:\w+ )?интерес.{0,120}арбитраж\w+",
    en=r"not (?:be )?(?:subject|submitted|referred) to arbitration|no arbitration"
    r"|(?:court|litigation|action|suit|proceeding)s?,? (?:or |and )?arbitra\w+"
    r"|arbitra\w+,? (?:or |and )?(?:court|litigation|action|suit|investigation)",
)


def read_penalty(scan: Scan) -> Found[bool]:
    return _flag(scan, PENALTY_STEMS, _imposes_penalty)


def read_termination(scan: Scan) -> Found[bool]:
    return _flag(scan, _TERMINATION_STEMS, _allows_termination)


def read_arbitration(scan: Scan) -> Found[bool]:
    """True for any «арбитраж», the state's or private. The Belarusian «экономический суд» is not one."""
    return _flag(scan, ARBITRATION_STEMS, sends_to_arbitration)


def is_denied(scan: Scan, word: Place, sentence: Place) -> bool:
    """«Неустойка не начисляется», «без штрафов», "without penalty"."""
    if scan.match(_ITS_SIZE, word.end, sentence.end):
        return False
    if scan.search(_DENIED_BEFORE, max(word.start - 110, sentence.start), word.start):
        return True
    denial = scan.search(_DENIED_AFTER, word.end, min(word.end + 200, sentence.end))
    if not denial or scan.search(_PER_CENT, word.end, denial.start()):
        return False
    return not scan.search(_BUT_CHARGED, denial.end(), sentence.end)


def sends_to_arbitration(scan: Scan, sentence: Place) -> bool:
    words = _NO_ARBITRATION.pattern(scan.languages).sub("", scan.folded[slice(*sentence)])
    return bool(scan.says(ARBITRATION, words) and scan.says(_DISPUTES, words))


def _flag(scan: Scan, stems: Stems, holds: Callable[[Scan, Place], bool]) -> Found[bool]:
    places: list[Place] = []
    for sentence in scan.sentences_with(stems):
        if holds(scan, sentence):
            places.append(sentence)
            if len(places) == _MOST_EVIDENCE:
                break
    return Found(bool(places), tuple(places))


def _imposes_penalty(scan: Scan, sentence: Place) -> bool:
    words = [place_of(word) for word in scan.every(PENALTY, *sentence)]
    if not words:
        is_charged = scan.search(_DAILY_CHARGE, *sentence) or scan.search(_DAILY_RATE, *sentence)
        return bool(is_charged) and not scan.search(_STATUTORY_INTEREST, *sentence)
    if not scan.search(_AT_A_RATE, *sentence):
        text = scan.folded[slice(*sentence)]
        if scan.says(_NOT_BETWEEN_THE_PARTIES, text) or (
            len(text) < 35 and not scan.says(_MORE_THAN_A_HEADING, text)
        ):
            return False
    return not all(is_denied(scan, word, sentence) for word in words)


def _allows_termination(scan: Scan, sentence: Place) -> bool:
    if not (said := scan.search(_TERMINATION, *sentence)):
        return False
    if scan.search(_UNLESS_IT_RENEWS, sentence.start, said.start()):
        return False
    forbidden = scan.search(
        _FORBIDDEN, max(said.start() - 50, sentence.start), min(said.end() + 80, sentence.end)
    )
    return not forbidden or bool(scan.search(_UNLESS, *sentence))
