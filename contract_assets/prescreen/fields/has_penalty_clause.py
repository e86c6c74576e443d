"""Whether a breach costs a penalty, a late fee or liquidated damages."""

from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.clauses import Flag
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Features
from contract_assets.prescreen.value_kinds import CLAUSE, Label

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
# A penalty that is described but not named: «уплачивает 0,1 % за каждый день просрочки».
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
    r"|\bбез (?:примен|начисл|взыск)\w+ (?:к|с|в отношении) \w+ (?:каких-либо )?$"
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
_ITS_SIZE = Wording(r" (?:в размере |у памеры |из расчёта |of )?[$€£]?\d")
_AT_A_RATE = Wording(r"%|в размере|у памеры|per (?:day|week)|liquidated")


def describe(scan: Scan, sentence: Place) -> Features:
    words = [place_of(word) for word in scan.every(PENALTY, *sentence)]
    if not words:
        is_charged = scan.search(_DAILY_CHARGE, *sentence) or scan.search(_DAILY_RATE, *sentence)
        return {
            "charge_for_delay": bool(is_charged),
            "statutory_interest": bool(is_charged and scan.search(_STATUTORY_INTEREST, *sentence)),
        }
    text, has_rate = scan.folded[slice(*sentence)], bool(scan.search(_AT_A_RATE, *sentence))
    return {
        "names_penalty": 1,
        "has_rate": has_rate,
        "not_between_parties": not has_rate and bool(scan.says(_NOT_BETWEEN_THE_PARTIES, text)),
        "only_a_heading": not has_rate and len(text) < 35 and not scan.says(_MORE_THAN_A_HEADING, text),
        "denied": all(is_denied(scan, word, sentence) for word in words),
    }


def is_denied(scan: Scan, word: Place, sentence: Place) -> bool:
    """Whether the sentence rules this penalty out: «неустойка не начисляется», "without penalty"."""
    if scan.match(_ITS_SIZE, word.end, sentence.end):
        return False
    if scan.search(_DENIED_BEFORE, max(word.start - 110, sentence.start), word.start):
        return True
    denial = scan.search(_DENIED_AFTER, word.end, min(word.end + 200, sentence.end))
    if not denial or scan.search(_PER_CENT, word.end, denial.start()):
        return False
    return not scan.search(_BUT_CHARGED, denial.end(), sentence.end)


FLAG = Flag("has_penalty_clause", PENALTY_STEMS, describe)
FIELD = Field(
    name="has_penalty_clause",
    kind=CLAUSE,
    label=Label("Penalty", "Неустойка"),
    read=FLAG.read,
    position=100,
    noun=Label("penalty clause", "неустойка"),
    key=True,
    needed_to_approve=True,
)
