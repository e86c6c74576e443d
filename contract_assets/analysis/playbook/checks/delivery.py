"""Checks on the subject of a contract, its delivery dates, claim windows and warranty period."""

from collections.abc import Iterator
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.language.durations import find_hours
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.values import ContractType

_SUBJECT_STEMS = Stems(
    ru="предмет,обязуе,обязан,переда,предоставл,поруча,прода,поставля,отгружа,оказыва,выполня,принима",
    be="прадмет,абавязва,перада,даруча",
)
_VAGUE_STEMS = Stems(ru="обязуется", be="абавязваецца")
# «обязуется поставить товар, а Покупатель…»: the bare word, with nothing to say which goods.
_BARE_SUBJECT = Wording(
    r"(?:поставить|поставлять|передать|передавать|оказать|оказывать|выполнить|выполнять|паставіць|аказаць) "
    r"(?:(?:в собственность|по заданию|покупател\w|заказчик\w) ){0,3}"
    r"(?:товары?|продукцию|услуги|работы|тавар|паслугі)(?:\.|,? а )"
)
_DEFINED_STEMS = Stems(
    ru="спецификац,приложени,задани,заявк,наименовани,ассортимент,перечень,смет,накладн,входят,включа,"
    "означает",
    be="спецыфікац,дадат,заяўк",
)
_PERFORMANCE_STEMS = Stems(
    ru="постав,отгру,переда,достав,выполн,оказ,работ,услуг,срок,сда,заверш,завоз,оконч,график,готов",
    be="паста,перада,выкан,тэрмін,работ,паслуг,здае",
    en="deliver,ship,complet,perform,lead time",
)
_PERFORMS = Wording(
    ru=r"постав(?:к|ит|ля|ле)|отгру|переда|достав|выполн|оказ[аы]|\bработ|\bуслуг|\bсда|заверш|завоз|этап"
    r"|готов",
    be=r"паста[ўв][кілe]|перада|выкан|работ|паслуг|здае|пераклад",
    en=r"deliver|\bship|complet|perform|lead time",
)
# «не позднее 31 марта», «по вторникам», «сроки указаны в спецификации».
_BY_WHEN = Wording(
    ru=r"в течение|не позднее|не позже|\b(?:до|по|к|с) \"?[\d_\[]|\d{4} ?г|\d\.\d\d\.\d{4}|\bдн(?:я|ей)\b"
    r"|график|\bв день|\bв момент|при подписании"
    r"|ежемесячн|ежедневн|еженедельн|по (?:понедельн|вторн|сред|четверг|пятниц)"
    r"|срок.{0,90}(?:спецификац|заявк|приложени|задани|заказ)"
    r"|(?:спецификац|заявк|приложени|задани).{0,90}срок",
    be=r"на працягу|не пазней|\bда \d|\d{4} г|\bдзён|графік",
    en=r"within|later than|\b(?:by|on|before) (?:\w+ )?\d|\bdates?\b|schedule|lead time|\bdays\b|order",
)
# A time for paying or claiming, or the term of the contract.
_ABOUT_SOMETHING_ELSE = Wording(
    ru=r"^(?:\w+ )?(?:оплат|расч[её]т|договор\w* (?:\w+ )?(?:№|вступ|действ))|оплачива|оплатить|уплачива"
    r"|претензи|гарантийн",
    be=r"аплата|пеню|гарантыйн",
    en=r"\bpay|warrant|terminat",
)
_NO_DEADLINE = Wording(r"неусто|пен[юияе]\b|именуем|^приложение №|к договору|is made|entered into")
_CLAIM_STEMS = Stems(
    ru="претензи,рекламац,недостат,замечани,возражени,мотивированн,приемк",
    be="прэтэнзі,недахоп,заўваг",
    en="reject,defect,nonconform,non-conform,shortage,inspect",
)
# «претензии по качеству», «мотивированный отказ», "notify Supplier of any defect".
_OBJECTS = Wording(
    ru=r"(?:претензи|рекламац).{0,60}?(?:количеств|качеств|недостат)"
    r"|(?:количеств|качеств|недостат).{0,80}?(?:претензи|рекламац|сообща|извеща|уведом|заяв)"
    r"|мотивированн\w+ (?:\w+ )?(?:отказ|возраж|замеч)|при[её]мк\w+ (?:\w+ ){0,2}?по (?:количеству|качеству)",
    be=r"прэтэнзі.{0,60}?(?:колькасц|якасц)|матываван",
    en=r"(?:notif|notice|claims?\b|report).{0,90}?(?:defect|non-?conform|shortage|reject)"
    r"|\b(?:to|may|shall) (?:inspect|reject)\b",
)
# The provider's time to answer or mend, and audits.
_ANSWERS = Wording(
    r"устран|замен|рассм[оа]тр|ответ(?:а|ить)?\b|отвеча\w+ на|исправ|вызов|replace|repair|\bcure|correct"
    r"|books|records|audit|facilit"
)
_WITHIN = Wording(r"(?:в течение|не позднее|не позже|на працягу|within|later than|shall have|has) $")
_WARRANTY_STEMS = Stems(ru="гаранти", be="гаранты", en="warrant")
# «гарантийный срок», "warrants … for a period of".
_WARRANTY_PERIOD = Wording(
    ru=r"гарантийн\w+ срок|срок\w* гарантии|гаранти[яю] (?:качества|на|составля)",
    be=r"гарантыйн\w+ тэрмін",
    en=r"warranty period|warrants.{0,200}?(?:for a period of|for \w+ (?:\(\d+\) )?(?:days|months))",
)
_LASTS = Wording(
    r"(?:составляет|равен|складае|устанавливается(?: в| на)?|[-:]|срок|сроком|качества|period of|for|is|be) $"
)


@check(rests_on_absence=True)
def no_subject(contract: Contract) -> Iterator[Hit]:
    if not contract.scan.offsets(_SUBJECT_STEMS, 0, 6000):
        yield Hit()


@check(rests_on_absence=True)
def indefinite_subject(contract: Contract) -> Iterator[Hit]:
    for sentence, _ in contract.saying(_VAGUE_STEMS, _BARE_SUBJECT):
        if not contract.scan.offsets(_DEFINED_STEMS):
            yield Hit((sentence,))
        return


@check(rests_on_absence=True)
def no_performance_date(contract: Contract) -> Iterator[Hit]:
    """Reports a missing date for delivery or performance. Services with an end date need none."""
    if contract.terms.contract_type is ContractType.SERVICES and contract.terms.end_date:
        return
    for sentence, when in contract.saying(_PERFORMANCE_STEMS, _BY_WHEN):
        # What the time is for stands before it: «отгружает в течение 5 дней после оплаты».
        words = contract.scan.folded[sentence.start : when.end()]
        is_other = contract.scan.says(_ABOUT_SOMETHING_ELSE, words) or contract.says(_NO_DEADLINE, sentence)
        if contract.says(_PERFORMS, sentence) and not is_other:
            return
    yield Hit()


@check("term")
def short_claim_window(contract: Contract, min_days: Decimal) -> Iterator[Hit]:
    scan = contract.scan
    for sentence, _ in contract.saying(_CLAIM_STEMS, _OBJECTS):
        if contract.says(_ANSWERS, sentence):
            continue
        lengths = contract.durations(sentence)
        windows = [(length.days, length.place, length.is_deadline) for length in lengths]
        windows += [(hours // 24, place, False) for hours, place in find_hours(scan, *sentence)]
        short = [
            place
            for days, place, is_deadline in windows
            if days < min_days and (is_deadline or scan.search(_WITHIN, place.start - 14, place.start))
        ]
        if short:
            yield Hit((sentence,), values={"term": scan.written(*short[0])})


@check("term")
def short_warranty(contract: Contract, min_months: Decimal) -> Iterator[Hit]:
    scan = contract.scan
    for sentence, said in contract.saying(_WARRANTY_STEMS, _WARRANTY_PERIOD):
        for length in contract.durations(Place(said.start(), sentence.end))[:1]:
            if length.days < min_months * 30 and scan.search(_LASTS, length.start - 20, length.start):
                yield Hit((sentence,), values={"term": scan.written(*length.place)})
