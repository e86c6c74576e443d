"""What the contract is for: supply, services, a lease and so on."""

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Found, Place, Scan, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import Label, choice
from contract_assets.prescreen.values import ContractType as Type

_LABELS = {
    Type.SUPPLY: Label("Supply", "Поставка"),
    Type.SERVICES: Label("Services", "Услуги"),
    Type.WORKS: Label("Works", "Подряд"),
    Type.LEASE: Label("Lease", "Аренда"),
    Type.SALE: Label("Sale", "Купля-продажа"),
    Type.LOAN: Label("Loan", "Заём"),
    Type.LICENCE: Label("Licence", "Лицензия"),
    Type.AGENCY: Label("Agency", "Агентский"),
    Type.EMPLOYMENT: Label("Employment", "Трудовой"),
    Type.NDA: Label("NDA", "Конфиденциальность"),
    Type.TRANSPORT: Label("Transport", "Перевозка"),
    Type.OTHER: Label("Other", "Иной"),
}


def _says(*, ru: str = "", be: str = "", en: str = "") -> Wording:
    return Wording(ru=ru, be=be, en=en, frame=r"\b...")


# Words in a title that name each type. The one that comes first in the title decides.
_IN_TITLE = {
    Type.EMPLOYMENT: _says(
        ru=r"трудово[йг]|служебный контракт|эффективный контракт"
        r"|с (?:\w+ )?(?:работником|руководителем|директором)",
        be="працоўн",
        en="employment",
    ),
    Type.NDA: _says(
        ru=r"конфиденциальн|неразглашени|коммерческой тайн|nda\b",
        be="канфідэнцыяльн|неразгалош|невыдаванн",
        en=r"non-? ?disclosure|confidentiality|nda\b",
    ),
    Type.LEASE: _says(
        ru=r"(?:суб)?аренд|(?:под)?найма|лизинг|проката",
        be=r"(?:суб)?арэнд|найму|лізінг",
        en=r"(?:sub)?lease|rental|tenancy",
    ),
    Type.LOAN: _says(
        ru=r"(?:микро)?за[йе]м|кредит|овердрафт", be="пазык|крэдыт", en="loan|credit|facility agreement"
    ),
    Type.LICENCE: _says(
        ru=r"(?:суб)?лицензи|концесси|франчайз|прав\w* (?:на )?использовани|неисключительн"
        r"|права пользования (?:по\b|программ)",
        be="ліцэнзі",
        en=r"(?:sub)?licen[cs]|franchise",
    ),
    Type.AGENCY: _says(
        ru=r"(?:суб)?агент|(?:суб)?комисси|поручения|посредни|консигнац|коммерческого представ",
        be="агенцк|камісі|даручэння",
        en="agency|agent|commission|sales representative",
    ),
    Type.TRANSPORT: _says(
        ru=r"(?:грузо|авто)?перевоз|(?:авто)?транспортн\w+[ -](?:услуг|обслуж|экспед)|экспеди|фрахт"
        r"|доставк\w груз",
        be="перавоз|экспедыц|транспартных паслуг",
        en="transportation|carriage|freight|forwarding|charter party",
    ),
    Type.SUPPLY: _says(
        ru=r"поставк|контрактаци|(?:энерго|тепло|электро|газо|водо)снабжени",
        be="пастаўк",
        en="supply|manufacturing",
    ),
    Type.SALE: _says(ru=r"купл[ия]|продаж", be="купл[ія]|продаж", en=r"sales?\b|purchase"),
    Type.WORKS: _says(
        ru=r"(?:суб|ген)?подряд|ни(?:ок)?р\b|выполнени\w+ (?:[\w,-]+ ){0,4}?работ"
        r"|(?:на|по) (?:\w+ )?(?:разработк|ремонт|строительств|монтаж"
        r"|изготовлени|создани|проектировани)|авторского заказа",
        be=r"падрад|выкананн\w+ (?:\w+ ){0,3}?(?:работ|прац)",
        en="construction|works|development",
    ),
    Type.OTHER: _says(
        ru=r"цесси|уступк|залог|ипотек|поручительств|дарени|пожертвован|мены|хранени|страховани|товариществ"
        r"|совместной деят"
        r"|сотрудничеств|безвозмездного пользовани|ссуды|перевод\w долга|отчуждени|долево|спонсор|мировое"
        r"|брачн|намерени"
        r"|дистриб|дилерск|факторинг|материальной ответств|банковского (?:счета|вклада)|предварительн|задатке"
        r"|отступн|новаци",
        be="захоўванн|дарэнн|закладу|супрацоўніцтв|спонсар|страхаванн",
        en="joint (?:venture|filing)|alliance|collaboration|cooperation|sponsorship|endorsement|distribut"
        "|reseller|co-branding",
    ),
    Type.SERVICES: _says(
        ru=r"услуг|обслуживани|сопровождени|оказани|аутсорс|об образовании|обучени|абонентск|консульт",
        be="паслуг|абслугоўванн",
        en="servic|consult|independent contractor|maintenance|hosting|outsourcing|support",
    ),
}
_BY_ROLE = {
    Type.EMPLOYMENT: _says(ru=r"работодатель|работник\b", be="работнік|працаўнік", en="employer|employee"),
    Type.NDA: _says(ru="раскрывающая|получающая сторона", en="disclosing party"),
    Type.LEASE: _says(
        ru="арендодатель|арендатор|наймодатель|лизинго", be="арэнда", en="landlord|lessor|tenant"
    ),
    Type.LOAN: _says(ru="за[йи]модав|заемщик", be="пазыка", en="lender|borrower"),
    Type.LICENCE: _says(ru="(?:суб)?лицензиа", be="ліцэнзія", en="licensor|licensee"),
    Type.AGENCY: _says(ru="принципал|комитент|поверенный", be="прынцыпал", en='agent"'),
    Type.TRANSPORT: _says(
        ru="перевозчик|экспедитор|фрахтовщик", be="перавозчык|экспедытар", en="carrier|shipper"
    ),
    Type.SUPPLY: _says(ru="поставщик", be="пастаўшчык", en="supplier"),
    Type.SALE: _says(ru="продавец", be="прадавец", en="seller"),
    Type.WORKS: _says(ru="(?:суб|ген)?подрядчик", be="падрадчык"),
    Type.OTHER: _says(ru="хранитель|цедент|даритель|залогодатель|поручитель|страховщик|ссудодатель"),
}
_BY_SUBJECT = {
    Type.SERVICES: _says(
        ru=r"оказ\w+ (?:[\w,-]+ ){0,8}?услуг",
        be=r"аказ\w+ (?:\w+ ){0,6}?паслуг",
        en=r"(?:provide|perform) (?:\w+ ){0,4}?services",
    ),
    Type.WORKS: _says(
        ru=r"выполн\w+ (?:[\w,-]+ ){0,8}?работ|изготовить|разработать|построить",
        be=r"выканаць (?:\w+ ){0,6}?(?:работ|прац)",
    ),
    Type.SUPPLY: _says(
        ru=r"постав(?:ить|лять|ляет)(?! (?:\w+ )?(?:на учёт|подпис|печат|в известн))", be="паставіць"
    ),
    Type.SALE: _says(ru="продал|продает", be="прадаў|прадае", en="agrees to sell"),
    Type.LEASE: _says(ru="в аренду|во временное владение"),
    Type.LOAN: _says(ru="в долг|взаймы|сумму займа"),
    Type.EMPLOYMENT: _says(ru=r"принима\w+ на работу"),
}
_OWN_NAME = Wording(r"заключ[иы]ли (?:\w+ ){0,3}?(?:договор|контракт|соглашение|дагавор)[^:.(]{0,70}")
_YIELDS_TO = {(Type.SERVICES, Type.TRANSPORT), (Type.SERVICES, Type.AGENCY), (Type.WORKS, Type.SUPPLY)}
_PERFORMER = {Type.SERVICES: _says(ru="исполнитель", be="выканаўца")}
_SPACED_OUT = lazy(r"(?:\w ){5,}")
_PREAMBLE = 2200
_SUBJECT = 4000


def read(scan: ContractScan) -> Found[Type]:
    """The type that the title names, or else the one that the parties' roles or the subject clause imply."""
    title = scan.title.place
    start = title.start
    own_name = scan.search(_OWN_NAME, start, start + _PREAMBLE)
    by_title = _by_title(scan, title) or (_by_title(scan, place_of(own_name)) if own_name else None)
    if by_title:
        return by_title
    preamble = Place(start, own_name.start() if own_name else start + _PREAMBLE)
    found = _earliest(scan, _BY_ROLE, preamble) or _earliest(
        scan, _BY_SUBJECT, Place(start, start + _SUBJECT)
    )
    if found and found[0].value is Type.SALE:
        # A seller who undertakes to «поставить» is a supplier.
        found = (
            _earliest(scan, {Type.SUPPLY: _BY_SUBJECT[Type.SUPPLY]}, Place(start, start + _SUBJECT)) or found
        )
    found = found or _earliest(scan, _PERFORMER, preamble)
    named = title if title.end else scan.sentence(0)
    return found[0] if found else Found(Type.OTHER, (named,))


def _by_title(scan: Scan, title: Place) -> Found[Type] | None:
    found = _earliest(scan, _IN_TITLE, title)
    if not found:
        spaced = _SPACED_OUT.match(scan.folded, *title)
        word = spaced[0].replace(" ", "") if spaced else ""
        return next(
            (Found(t, (title,)) for t, wording in _IN_TITLE.items() if scan.says(wording, word)), None
        )
    first, *others = found
    # «оказание услуг по перевозке» is transport, and «изготовление и поставка» is supply.
    exact = (
        other.value
        for other in others
        if (first.value, other.value) in _YIELDS_TO and other.places[0].start - first.places[0].end < 25
    )
    return Found(next(exact, first.value) if scan.language != "en" else first.value, (title,))


def _earliest(scan: Scan, wordings: dict[Type, Wording], within: Place) -> list[Found[Type]]:
    found = []
    for contract_type, wording in wordings.items():
        if match := scan.search(wording, *within):
            word_end = scan.folded.find(" ", match.end())
            found.append(Found(contract_type, (Place(match.start(), max(word_end, match.end())),)))
    return sorted(found, key=lambda f: f.places[0].start)


FIELD = Field(
    name="contract_type",
    kind=choice(Type, _LABELS),
    label=Label("Type", "Вид договора"),
    read=read,
    position=10,
    noun=Label("contract type", "вид договора"),
    query_name="type",
    key=True,
    required=True,
)
