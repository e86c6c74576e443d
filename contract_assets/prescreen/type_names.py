"""The words by which a title, a role or a subject clause implies each type of contract."""

from contract_assets.language.scan import Wording
from contract_assets.prescreen.values import ContractType as Type


def _says(*, ru: str = "", be: str = "", en: str = "") -> Wording:
    return Wording(ru=ru, be=be, en=en, frame=r"\b...")


# Words in a title that name each type.
IN_TITLE = {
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
        ru=r"(?:суб)?аренд|(?:под)?найма|лизинг|проката"
        r"|(?:ис)?пользовани\w (?:\w+ )?(?:имуществ|помещени|элемент)"
        r"|размещени\w (?:\w+ )?(?:оборудовани|конструкци|стенд|банкомат)",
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
        ru=r"поставк|на закупку(?! услуг| работ)|контрактаци|(?:энерго|тепло|электро|газо|водо)снабжени",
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
        r"|отступн|новаци|ученическ|доверительного управ|рент[аы]\b|(?:взаимо)?зачёт|документооборот|алимент"
        r"|разделе|реструктуризац|благотворит"
        r"|практической подготовк|(?:прохождени|проведени|организаци)\w+ (?:\w+ )?практики"
        r"|стажировк|сетевой форм",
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
BY_ROLE = {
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
BY_SUBJECT = {
    Type.SERVICES: _says(
        ru=r"оказ\w+ (?:[\w,-]+ ){0,8}?услуг",
        be=r"аказ\w+ (?:\w+ ){0,6}?паслуг",
        en=r"(?:provide|perform) (?:\w+ ){0,4}?services",
    ),
    Type.WORKS: _says(
        ru=r"выполн(?!ении)\w+ (?:[\w,-]+ ){0,8}?работ|изготовить|разработать|построить",
        be=r"выканаць (?:\w+ ){0,6}?(?:работ|прац)",
    ),
    Type.SUPPLY: _says(
        ru=r"постав(?:ить|лять|ляет)(?! (?:\w+ )?(?:на учёт|подпис|печат|в известн))", be="паставіць"
    ),
    Type.SALE: _says(
        ru=r"продал|продает|передать (?:\w+ )?в собственность (?:\w+ )?товар",
        be="прадаў|прадае",
        en="agrees to sell",
    ),
    Type.LEASE: _says(ru=r"в аренду|во временное (?:\w+ )?(?:владение|пользование)"),
    Type.LOAN: _says(ru="в долг|взаймы|сумму займа"),
    Type.EMPLOYMENT: _says(ru=r"принима\w+ на работу"),
    Type.OTHER: _says(ru=r"практической подготовк|(?:производственной|преддипломной|учебной) практик"),
}
PERFORMER = {Type.SERVICES: _says(ru="исполнитель", be="выканаўца")}
