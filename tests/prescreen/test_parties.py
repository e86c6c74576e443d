import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, terms_of

CLOSE = ", заключили настоящий договор о нижеследующем:"


@pytest.mark.parametrize(
    "name",
    [
        "Общество с ограниченной ответственностью «Торговый дом «Север»",
        'ООО "Завод "Маяк" имени Попова"',
        "ООО «Рога и копыта, Тверь»",
        "ООО ТД «Север»",
        "Общество с ограниченной ответственностью Торговая компания «Север»",
        "Банк «Заря» (акционерное общество)",
        "«Заря-Банк» (ПАО)",
        "ПАО Севербанк",
        "ОДО «Буслік»",
        "ЧТУП «Кветка»",
        "РУП «Лидаэнерго»",
        "Иностранное унитарное предприятие «Сож»",
        "Совместное общество с ограниченной ответственностью «Сож»",
        "Учреждение здравоохранения «5-я городская поликлиника»",
        "Государственное бюджетное учреждение здравоохранения города Москвы «Больница № 9»",
        "МБДОУ «Детский сад № 4»",
        "Крестьянское (фермерское) хозяйство «Колос»",
        "Товарищество с ограниченной ответственностью «Алатау Trade»",
        "Администрация Зареченского сельского поселения",
        "Комитет по управлению имуществом города Твери",
        "Лидский районный исполнительный комитет",
        "Индивидуальный предприниматель Ким Олег Юрьевич",
        "ИП Сомова А. В.",
        "Сомова Анна Ильинична",
        "Мамедов Эльдар Рашид оглы",
        "Nordwind Handel GmbH",
        "Ningbo Star Trading Co., Ltd.",
        "UAB «Baltas Kelias»",
    ],
)
def test_a_name_is_read_whole_in_either_place(name):
    other = "АО «Вектор», именуемое в дальнейшем «Исполнитель», в лице директора Ершова Петра Ильича"
    party = f"{name}, далее — «Заказчик»"
    first = terms_of(preamble=f"{party}, с одной стороны, и {other}, с другой стороны{CLOSE}")
    second = terms_of(preamble=f"{other}, и {party}{CLOSE}")
    assert (first.party_a, first.party_b) == (name, "АО «Вектор»")
    assert (second.party_a, second.party_b) == ("АО «Вектор»", name)


@pytest.mark.parametrize(
    ("preamble", "names"),
    [
        ("ООО «Альфа» (Заказчик) и ООО «Бета» (Исполнитель)", ["ООО «Альфа»", "ООО «Бета»"]),
        ("ООО «Альфа» и ООО «Бета», вместе именуемые «Стороны»", ["ООО «Альфа»", "ООО «Бета»"]),
        (
            "Акционерное общество «Альфа» (АО «Альфа»), далее «Заказчик», в лице управляющей организации "
            "ООО «Гамма» и главного бухгалтера Сомовой Анны Ильиничны, с одной стороны, и ООО «Бета»",
            ["Акционерное общество «Альфа»", "ООО «Бета»"],
        ),
        (
            "Гражданин Российской Федерации Ким Олег Юрьевич, 01.02.1980 г.р., паспорт 00 00 000000, выдан "
            "Отделом УФМС по г. Твери 05.05.2005, далее «Заказчик», и гражданка Сомова Анна Ильинична",
            ["Ким Олег Юрьевич", "Сомова Анна Ильинична"],
        ),
        (
            "ООО «Альфа», далее «Цедент», ООО «Бета», далее «Цессионарий», и ООО «Гамма», далее «Должник»",
            ["ООО «Альфа»", "ООО «Бета»", "ООО «Гамма»"],
        ),
        (
            "Заказчик: ООО «Альфа», ИНН 7707083893\nИсполнитель: ИП Ким Олег Юрьевич",
            ["ООО «Альфа»", "ИП Ким Олег Юрьевич"],
        ),
        (
            "ООО «Альфа», именуемое «Продавец», с одной стороны, и | Alfa LLC, hereinafter the Seller, and\n"
            "компания Beta Trade Ltd, именуемая «Покупатель», с другой стороны",
            ["ООО «Альфа»", "Beta Trade Ltd"],
        ),
        (
            "Компания «Бета Трейд» (Кипр), именуемая «Продавец», и гражданин Китая Ван Лэй, именуемый "
            "«Покупатель»",
            ["Компания «Бета Трейд»", "Ван Лэй"],
        ),
        (
            "Мы, Ким Олег Юрьевич, далее «Наймодатель», и Сомова Анна Ильинична, далее «Наниматель»",
            ["Ким Олег Юрьевич", "Сомова Анна Ильинична"],
        ),
        (
            "ООО «Альфа» в лице директора Ершова П. И. (далее — Наниматель) и Ким Олег Юрьевич "
            "(далее — Работник)",
            ["ООО «Альфа»", "Ким Олег Юрьевич"],
        ),
        (
            "ООО «Альфа», именуемое «Заказчик», с одной стороны\nи\nсамозанятая Сомова Анна "
            "Ильинична, с другой",
            ["ООО «Альфа»", "Сомова Анна Ильинична"],
        ),
    ],
)
def test_only_parties_are_listed(preamble, names):
    assert [party.name for party in terms_of(preamble=preamble + CLOSE).parties] == names


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("__________", "__________", (None, None)),
        ("ООО «________»", "АО «Вектор»", (None, "АО «Вектор»")),
        ("АО «Вектор»", "[наименование организации]", ("АО «Вектор»", None)),
        ("__________", "АО «Вектор»", (None, "АО «Вектор»")),
        ("АО «Вектор»", "Индивидуальный предприниматель __________", ("АО «Вектор»", None)),
    ],
)
def test_a_blank_keeps_its_place(first, second, expected):
    terms = terms_of(
        title="ДОГОВОР ПОСТАВКИ № ____",
        heading="г. ________ «___» ________ 20__ г.",
        preamble=f"{first}, именуемое «Поставщик», в лице ______, и {second}, именуемое «Покупатель»{CLOSE}",
    )
    assert (terms.party_a, terms.party_b) == expected


@pytest.mark.parametrize(
    ("parts", "parties"),
    [
        ({}, [("ООО «Ромашка»", "Заказчик"), ("АО «Вектор»", "Исполнитель")]),
        (BELARUSIAN, [("ТАА «Васілёк»", "Пастаўшчык"), ("ААТ «Нёман»", "Пакупнік")]),
        (ENGLISH, [("Acme Tools, Inc.", "Customer"), ("Birch Labs LLC", "Provider")]),
    ],
)
def test_roles(parts, parties):
    assert [(party.name, party.role) for party in terms_of(**parts).parties] == parties


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        (
            'Tate & Moss plc (the "Buyer") and Dr. Jane Roe, an individual',
            ("Tate & Moss plc", "Dr. Jane Roe"),
        ),
        (
            'Oak Science and Technology Co., Ltd., of 5 Elm Road, Leeds ("Oak"), and Pine Corp. d/b/a Pine '
            'Foods ("Pine")',
            ("Oak Science and Technology Co., Ltd.", "Pine Corp. d/b/a Pine Foods"),
        ),
        (
            'Oak Inc., a company organized and existing under the laws of England and Wales ("Oak") '
            "and Pine GmbH",
            ("Oak Inc.", "Pine GmbH"),
        ),
        (
            'Jones, Smith & Brown LLP ("Firm") and Oak Co. Holdings (US), Inc., a Texas corporation',
            ("Jones, Smith & Brown LLP", "Oak Co. Holdings (US), Inc."),
        ),
        ('Oak Inc. ("Oak") and ____________ ("Dealer")', ("Oak Inc.", None)),
    ],
)
def test_english_parties(listed, names):
    terms = terms_of(
        **ENGLISH | {"preamble": f"This Agreement is made by and between {listed}. They hereby agree:"}
    )
    assert (terms.party_a, terms.party_b) == names


@pytest.mark.parametrize(
    "details",
    [
        "Заказчик | Исполнитель\nИНН 7707083893 | ИНН/КПП 7707083894/770701001\nОГРН "
        "1027700132195 | г. Тверь",
        "Исполнитель: АО «Вектор»\nИНН 7707083894\nЗаказчик: ООО «Ромашка»\nИНН 7707083893, ОГРН "
        "1027700132195\n"
        "Банк: АО «Заря», БИК 044525225, ИНН 7702070139",
    ],
)
def test_each_number_goes_to_its_party_with_its_check(details):
    first, second = terms_of("Реквизиты Сторон\n" + details).parties
    assert (first.inn, first.inn_valid, first.ogrn, first.ogrn_valid) == (
        "7707083893",
        True,
        "1027700132195",
        True,
    )
    assert (second.inn, second.inn_valid, second.ogrn) == ("7707083894", False, None)


@pytest.mark.parametrize(
    "opening",
    [
        'Oak Tools, Inc., a Texas corporation ("Oak"), hereby engages Pine Labs LLC ("Pine").',
        "Party A: Oak Tools, Inc.\nAddress: 5 Elm Road\nParty B: Pine Labs LLC\nAddress: 6 Elm Road",
        'Oak Tools, Inc., a Texas corporation, hereby retains Pine Labs LLC ("Consultant").',
        'Oak Tools, Inc., a Texas Corporation (the "Company"), hereby retains Pine Labs LLC ("Consultant").',
        'Oak Tools, Inc. ("Oak") signs the Agreement of Limited Partnership ("LPA"). Pine Labs LLC ("Pine").',
        'Oak Tools, Inc. ("Oak") has its Representative, Elm Inc. ("Elm"), and hires Pine Labs LLC ("Pine").',
    ],
)
def test_english_parties_without_a_list(opening):
    terms = terms_of("The parties shall act in good faith.", **ENGLISH | {"preamble": opening})
    assert (terms.party_a, terms.party_b) == ("Oak Tools, Inc.", "Pine Labs LLC")


def test_a_misread_name_is_mended_and_its_evidence_is_not():
    terms = terms_of(preamble="OOO «Рoмашка», далее «3аказчик», и АО <<Вектор>>, далее «Исполнитель»" + CLOSE)
    assert (terms.party_a, terms.party_b) == ("ООО «Ромашка»", "АО «Вектор»")
    assert terms.evidence["party_a"][0].quote == "OOO «Рoмашка»"


@pytest.mark.parametrize(
    ("preamble", "names"),
    [
        (
            "Исполнитель, в качестве которого выступает ООО «Дуб», и Заказчик, которым является АО «Сосна»",
            ("ООО «Дуб»", "АО «Сосна»"),
        ),
        (
            "ООО Дуб в лице директора Ершова П.И. и ООО Сосна в лице директора Котова А.А.",
            ("ООО Дуб", "ООО Сосна"),
        ),
        ("И.И. Дубов, далее «Заказчик», и П.П. Соснин, далее «Исполнитель»", ("И.И. Дубов", "П.П. Соснин")),
        ("Дубов Иван (далее – Заказчик) и Ким Ён Су (далее – Исполнитель)", ("Дубов Иван", "Ким Ён Су")),
        ("Заказчик\nООО «Дуб», Тверь\nИсполнитель\nАО «Сосна», Торжок", ("ООО «Дуб»", "АО «Сосна»")),
        ("Заказчик перевозки | Перевозчик\nООО «Дуб» | АО «Сосна»\nСтороны", ("ООО «Дуб»", "АО «Сосна»")),
        (
            "ООО «Дуб» (далее – Заказчик) и победитель конкурса – АО «Сосна» (далее – Исполнитель)",
            ("ООО «Дуб»", "АО «Сосна»"),
        ),
        (
            "Настоящим ООО «Дуб» (Исполнитель) предлагает Обществу «Сосна» (Заказчик) услуги",
            ("ООО «Дуб»", "Обществу «Сосна»"),
        ),
        (
            "Войсковая часть 12345, далее «Заказчик», и «Пайн Лимитед», далее «Исполнитель»",
            ("Войсковая часть 12345", "«Пайн Лимитед»"),
        ),
        (
            "ПАО Сбербанк, именуемое в дальнейшем «Банк», и Индивидуальный предприниматель глава "
            "крестьянского (фермерского) хозяйства Орлов Олег Ильич, именуемый «Заёмщик»",
            (
                "ПАО Сбербанк",
                "Индивидуальный предприниматель глава крестьянского (фермерского) хозяйства Орлов Олег Ильич",
            ),
        ),
        (
            "Комитет по управлению имуществом, земельными ресурсами и архитектуре администрации "
            "Лужского района, именуемый «Арендодатель», и ИП Ли В.В., именуемый «Арендатор»",
            (
                "Комитет по управлению имуществом, земельными ресурсами и архитектуре администрации "
                "Лужского района",
                "ИП Ли В.В.",
            ),
        ),
        (
            "Потребительское общество «Нива», именуемое Продавец, и Лидское районное потребительское "
            "общество, именуемое Покупатель",
            ("Потребительское общество «Нива»", "Лидское районное потребительское общество"),
        ),
        (
            "АКБ «Заря» (ПАО), именуемый Кредитор, и НКО АО «Расчёт», именуемая Заёмщик",
            ("АКБ «Заря» (ПАО)", "НКО АО «Расчёт»"),
        ),
        (
            "Индивидуальный предприниматель Мамедов Али Гасан оглы (ОГРНИП 304500116000157), далее "
            "Арендодатель, и Нгуен Ван Нам, гражданин Вьетнама, далее Арендатор",
            ("Индивидуальный предприниматель Мамедов Али Гасан оглы", "Нгуен Ван Нам"),
        ),
        (
            "Редакция газеты «Заря», именуемая Исполнитель, и Санаторий «Сосны», именуемый Заказчик",
            ("Редакция газеты «Заря»", "Санаторий «Сосны»"),
        ),
        (
            "Первичная профсоюзная организация ОАО «Завод», именуемая Заказчик, и Торговый дом "
            "«Омега» (ООО), именуемый Поставщик",
            ("Первичная профсоюзная организация ОАО «Завод»", "Торговый дом «Омега» (ООО)"),
        ),
        (
            "Прокуратура Тверской области от имени Российской Федерации, именуемая Заказчик, в лице "
            "прокурора, с одной стороны, и ООО «Бета», именуемое Поставщик",
            ("Прокуратура Тверской области", "ООО «Бета»"),
        ),
        (
            "ООО «Альфа» (Работодатель) в лице директора Иванова И.И. и Джон Смит (Работник)",
            ("ООО «Альфа»", "Джон Смит"),
        ),
    ],
)
def test_unusual_preambles(preamble, names):
    terms = terms_of(preamble=preamble + CLOSE)
    assert (terms.party_a, terms.party_b) == names


@pytest.mark.parametrize(
    ("opening", "parties"),
    [
        (
            'This Agreement is between John A. Oak ("Executive") and Pine Labs,LLC (Customer).',
            [("John A. Oak", "Executive"), ("Pine Labs,LLC", "Customer")],
        ),
        (
            "This Agreement is between A. Oak Ltd, incorporated in Wales (hereinafter called "
            "Seller); and B. Pine Ltd ('Buyer').",
            [("Oak Ltd", "Seller"), ("Pine Ltd", "Buyer")],
        ),
        (
            'This Agreement is between Oak LLC ("we", "us" or "Franchisor") and the City of Pine, '
            'Ohio, a city, referred to in this Agreement as "Grantee".',
            [("Oak LLC", "Franchisor"), ("the City of Pine, Ohio", "Grantee")],
        ),
        (
            'Party A (Shipper): Oak Co., Ltd.\nParty B: Pine Co., Ltd., of China ("PRC"), sign this '
            'Carriage Agreement (this "Agreement").',
            [("Oak Co., Ltd.", "Shipper"), ("Pine Co., Ltd.", "Party B")],
        ),
        (
            'Today, we note that Oak Tools ("Oak") and Pine Labs ("Pine") hereby sign this Agreement.',
            [("Oak Tools", "Oak"), ("Pine Labs", "Pine")],
        ),
        (
            'This Agreement is made by Oak, Inc. ("Guarantor") in favor of Pine Labs ("Lender").',
            [("Oak, Inc.", "Guarantor"), ("Pine Labs", "Lender")],
        ),
        (
            "The undersigned hereby agree to file for the shares of Ash, Inc., a Texas "
            "corporation.\nOAK FUND LP\nBy: /s/ J. Roe\nPINE FUND LP\nBy: /s/ J. Doe",
            [("OAK FUND LP", None), ("PINE FUND LP", None)],
        ),
    ],
)
def test_english_parties_with_their_roles(opening, parties):
    terms = terms_of("The parties shall act in good faith.", **ENGLISH | {"preamble": opening})
    assert [(party.name, party.role) for party in terms.parties] == parties


@pytest.mark.parametrize(
    ("opening", "names"),
    [
        (
            "THIS AGREEMENT is made on 1 March 2026\nPARTIES\n(1) OAK HOLDINGS LIMITED incorporated "
            "and registered in England and Wales with company number 0123456 whose registered office "
            "is at 1 High Street, Leeds (Supplier).\n(2) PINE RETAIL PLC incorporated and registered "
            "in Scotland with company number SC1234 whose registered office is at 2 Low Road "
            "(Customer).",
            ("OAK HOLDINGS LIMITED", "PINE RETAIL PLC"),
        ),
        (
            "This Agreement is dated 1 March 2026.\nThe parties are:\n1. Oak Pty Ltd ACN 123 456 789 "
            "of Level 3, 1 George Street, Sydney (Supplier); and\n2. Pine Pty Limited ABN 12 345 678 "
            "901 of 5 King Street, Perth (Customer).",
            ("Oak Pty Ltd", "Pine Pty Limited"),
        ),
        (
            "Agreement made this 1st day of March 2026, between John A. Smith, Jr., residing at 5 Elm "
            'Street, Dover ("Executive"), and Oak Bank & Trust Company ("Bank").',
            ("John A. Smith, Jr.", "Oak Bank & Trust Company"),
        ),
        (
            "This Agreement is made between on the one hand, Oak S.p.A., with registered office in "
            "Milan, and on the other hand, Pine Oyj, with registered office in Espoo.",
            ("Oak S.p.A.", "Pine Oyj"),
        ),
        (
            "This Agreement is made by and between 21st Century Oak Group, a California partnership "
            '("Oak") and 724 Solutions ("724").',
            ("21st Century Oak Group", "724 Solutions"),
        ),
        (
            'This Agreement is made by and between A Better Way Foods ("ABW"), and In Touch Media ("ITM").',
            ("A Better Way Foods", "In Touch Media"),
        ),
        (
            'This Agreement is made by and between Principal Oak Insurance Company ("Insurer") and '
            'Registered Agents Group ("RAG").',
            ("Principal Oak Insurance Company", "Registered Agents Group"),
        ),
        (
            "This Agreement is made by and between Oak Limited Partnership, a Delaware limited "
            'partnership ("Oak"), and Pine Company Holdings ("Pine").',
            ("Oak Limited Partnership", "Pine Company Holdings"),
        ),
        (
            'This Agreement is made by and between Oak Partnership Fund II ("Fund") and The Limited '
            'Stores, Inc. ("TLS").',
            ("Oak Partnership Fund II", "The Limited Stores, Inc."),
        ),
        (
            'This Agreement is made by and between Banco del Roble, S.A. de C.V. ("Roble") and '
            'Société des Pins et Chênes SAS ("Pins").',
            ("Banco del Roble, S.A. de C.V.", "Société des Pins et Chênes SAS"),
        ),
        (
            'This Agreement is between you ("Affiliate") and Oak Bank USA, N.A. ("Oak") and sets out '
            "the terms.",
            ("Oak Bank USA, N.A.", None),
        ),
        (
            "This Agreement is made between Oak Tools, Inc., a corporation organized and existing "
            'under the laws of Trinidad and Tobago ("Oak") and Pine Labs Ltd. ("Pine").',
            ("Oak Tools, Inc.", "Pine Labs Ltd."),
        ),
        (
            "This Agreement is made between Oak Tools, Inc., as successor to Birch Corp. and Elm "
            'Corp. ("Oak"), and Pine Labs, Inc. ("Pine").',
            ("Oak Tools, Inc.", "Pine Labs, Inc."),
        ),
        (
            "This Agreement is made between Oak Tools, Inc., a wholly owned subsidiary of Birch and "
            'Sons Ltd. ("Oak"), and Pine Labs, Inc. ("Pine").',
            ("Oak Tools, Inc.", "Pine Labs, Inc."),
        ),
        (
            "This Agreement is concluded by and between the following two parties:\nParty A: Beijing "
            "Oak Science and Technology Co., Ltd.\nAddress: 1 Road\nParty B: Wang Lei\nID: 123",
            ("Beijing Oak Science and Technology Co., Ltd.", "Wang Lei"),
        ),
        (
            "Contract No. 5\nThe Seller: Shenzhen Oak Import and Export Co., Ltd.\nThe Buyer: Pine "
            "Trading FZE\nThis contract is made by and between the Buyer and the Seller.",
            ("Shenzhen Oak Import and Export Co., Ltd.", "Pine Trading FZE"),
        ),
        (
            'Oak LLC, Russia, hereinafter referred to as the "Seller", represented by General '
            "Director Ivan Petrov, acting on the basis of the Charter, on the one part, and Pine "
            'GmbH, Germany, hereinafter referred to as the "Buyer", represented by Hans Muller, on '
            "the other part, have concluded this Contract as follows:",
            ("Oak LLC", "Pine GmbH"),
        ),
        (
            'Limited Liability Company "Oak Trade", hereinafter referred to as the "Seller", '
            'represented by its Director, on the one hand, and Joint Stock Company "Pine", '
            'hereinafter referred to as the "Buyer", on the other hand, have concluded the present '
            "Contract:",
            ('Limited Liability Company "Oak Trade"', 'Joint Stock Company "Pine"'),
        ),
        (
            'This Agreement is made between LLC "Oak Trade", a company registered in Russia '
            '("Seller") and OJSC Pine Works, a company registered in Belarus ("Buyer").',
            ('LLC "Oak Trade"', "OJSC Pine Works"),
        ),
        (
            'This Agreement, made March 1, 2026, is entered into between Oak Tools, Inc. ("Oak" or '
            'the "Company") & Pine Labs ("Pine").',
            ("Oak Tools, Inc.", "Pine Labs"),
        ),
        (
            "This Agreement is by and among Oak Tools, Inc., Pine Labs LLC and Birch Ltd.",
            ("Oak Tools, Inc.", "Pine Labs LLC"),
        ),
        (
            "This Agreement is by and among Oak Tools, Inc., a Delaware corporation, Pine Labs LLC, a "
            "Texas company, and Birch Ltd., a Bermuda company.",
            ("Oak Tools, Inc.", "Pine Labs LLC"),
        ),
        (
            "This Agreement is made between Company and Distributor.\nIN WITNESS WHEREOF\nOak Tools, "
            "Inc.\nBy: /s/ Jane Roe\nName: Jane Roe\nPine Labs LLC\nBy: /s/ John Doe",
            ("Oak Tools, Inc.", "Pine Labs LLC"),
        ),
        (
            "The undersigned hereby agree that the Schedule 13G with respect to the common stock of "
            "Birch Corp. is filed on behalf of each of them.\nDated: March 1, 2026\nOak Capital "
            "Management, L.P.\nBy: Oak GP LLC, its general partner\nBy: /s/ Jane Roe\nName: Jane "
            "Roe\nPine Master Fund Ltd.\nBy: /s/ John Doe",
            ("Oak Capital Management, L.P.", "Pine Master Fund Ltd."),
        ),
        (
            "The undersigned hereby agree that the Schedule 13D relating to Birch Holdings, Inc., a "
            "Delaware corporation, is filed jointly.\nOAK PARTNERS LP\nBy: /s/ Jane Roe\nPINE FUND "
            "LLC\nBy: /s/ John Doe",
            ("OAK PARTNERS LP", "PINE FUND LLC"),
        ),
        (
            "This Agreement is made between the Lessor, Oak Properties LLC, and the Lessee, Maria Gomez.",
            ("Oak Properties LLC", "Maria Gomez"),
        ),
        (
            "This Agreement is entered into on March 1, 2026.\nClient | Oak Tools Ltd\nSupplier | "
            "Pine Labs Ltd",
            ("Oak Tools Ltd", "Pine Labs Ltd"),
        ),
        (
            "This Agreement is entered into between Oak Sdn. Bhd. (Company No. 12345-X), a company "
            "incorporated in Malaysia, and PT Pine Indonesia Tbk, a company incorporated in "
            "Indonesia.",
            ("Oak Sdn. Bhd.", "PT Pine Indonesia Tbk"),
        ),
        (
            "This Agreement is made effective March 1, 2026 between Oak Tools Inc. Suite 200, 1 Main "
            'Street, Vancouver, B.C. (the "Company") and Peter Pine 2 Elm Street, Calgary (the '
            '"Consultant").',
            ("Oak Tools Inc.", "Peter Pine"),
        ),
        (
            'This Agreement is made between Mt. Oak Resort ("Resort") and Pine Bros. Trucking ("Carrier").',
            ("Mt. Oak Resort", "Pine Bros. Trucking"),
        ),
        (
            'This Agreement is made between Oak Fund - Series II ("Fund") and Pine Bank - New York '
            'Branch ("Bank").',
            ("Oak Fund - Series II", "Pine Bank - New York Branch"),
        ),
        (
            'This Agreement is made on March 1, 2026 by OAK TOOLS, INC. (the "Company") for the '
            'benefit of PINE BANK, N.A. (the "Bank").',
            ("OAK TOOLS, INC.", "PINE BANK, N.A."),
        ),
        (
            'This Agreement is made between Oak SE, Munich ("Oak") and Pine d.o.o., Zagreb ("Pine").',
            ("Oak SE", "Pine d.o.o."),
        ),
        (
            'This Agreement is made between Oak sp. z o.o., Warsaw ("Oak") and Pine s.r.o., Prague ("Pine").',
            ("Oak sp. z o.o.", "Pine s.r.o."),
        ),
        (
            "This Agreement is made between Oak Tools, Inc., an Ohio corporation with offices in "
            'Dayton and Akron ("Seller"), and Pine Labs, Inc. ("Buyer").',
            ("Oak Tools, Inc.", "Pine Labs, Inc."),
        ),
        (
            "This Agreement is made between Oak Tools Ltd, a company registered in Bosnia and "
            'Herzegovina ("Seller"), and Pine Labs, Inc. ("Buyer").',
            ("Oak Tools Ltd", "Pine Labs, Inc."),
        ),
        (
            "This Agreement is made between Oak Tools, Inc. c/o Smith and Jones LLP, 1 Main St "
            '("Seller") and Pine Labs, Inc. ("Buyer").',
            ("Oak Tools, Inc.", "Pine Labs, Inc."),
        ),
        (
            "This Agreement is made between Purchaser (as defined below) and Oak Tools, Inc., a "
            "Delaware corporation.",
            ("Oak Tools, Inc.", None),
        ),
        (
            "This Agreement is made between Service Provider and Service Recipient, each as named "
            "below.\nOAK TOOLS, INC.\nBy: /s/ A\nPINE LABS LLC\nBy: /s/ B",
            ("OAK TOOLS, INC.", "PINE LABS LLC"),
        ),
    ],
)
def test_unusual_english_openings(opening, names):
    terms = terms_of(
        "The parties hereby agree, and shall act in good faith.", **ENGLISH | {"preamble": opening}
    )
    assert (terms.party_a, terms.party_b) == names


def test_a_label_at_the_very_end_names_nobody():
    assert terms_of("The parties hereby agree.\nParty A:", **ENGLISH | {"preamble": ""}).parties == ()
