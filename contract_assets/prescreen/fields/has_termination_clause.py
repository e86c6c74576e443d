"""Whether a party may end the contract early."""

from contract_assets.language.scan import Place, Scan, Stems, Wording
from contract_assets.prescreen.clauses import Flag
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.ranking import Features
from contract_assets.prescreen.value_kinds import CLAUSE, Label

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
    r"|в любое время отказаться от услуг"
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
_EARLY = Wording(r"(?:досрочн|односторонн)\w+ (?:\w+ )?(?:растор|прекращ|отказ)|early termination")
# A notice that only stops a renewal: «Если за месяц до окончания никто не заявит о расторжении…».
_NO_NOTICE = Wording(
    r"(?:ни одна из сторон|если) .{0,160}\bне (?:\w+ )?(?:заяв|уведом|сообщ|извест|потреб|выраз|направ|изъяв)"
    r"(?!.{0,200}(?:вправе|имеет право|может))"
)
_RENEWS = Wording(ru="продл|пролонг|возобновл", be="падаўж|падоўж|праланг", en=r"renew|successive|extended")
_AT_THE_END = Wording(
    ru=r"до (?:даты |дня )?(?:его )?(?:окончания|истечения|конца)",
    be=r"да (?:заканчэння|канца)",
    en=r"(?:before|prior to|at|upon) (?:the )?(?:end|expir)|unless (?:\w+ )?terminated by",
)
_AT_ANY_TIME = Wording(r"досрочн|в любое время|датэрмін|at any time|breach|нарушен")
_UNLESS = Wording(r"кроме|за исключением|иначе как|только|без (?:\w+ )?(?:уведом|предупре)|except|unless")


def describe(scan: Scan, sentence: Place) -> Features:
    if not (said := scan.search(_TERMINATION, *sentence)):
        return {"early_or_unilateral": bool(scan.search(_EARLY, *sentence))}
    near = Place(max(said.start() - 50, sentence.start), min(said.end() + 80, sentence.end))
    stops_renewal = scan.search(_NO_NOTICE, *sentence) or (
        scan.search(_RENEWS, *sentence) and scan.search(_AT_THE_END, *sentence)
    )
    return {
        "right_to_end": 1,
        "forbidden": bool(scan.search(_FORBIDDEN, *near)) and not scan.search(_UNLESS, *sentence),
        "stops_renewal": bool(stops_renewal) and not scan.search(_AT_ANY_TIME, *sentence),
    }


FLAG = Flag("has_termination_clause", _TERMINATION_STEMS, describe)
FIELD = Field(
    name="has_termination_clause",
    kind=CLAUSE,
    label=Label("Termination", "Расторжение"),
    read=FLAG.read,
    position=110,
    noun=Label("termination clause", "расторжение"),
    key=True,
)
