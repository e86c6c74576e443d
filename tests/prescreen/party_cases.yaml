# Openings that we wrote, with their parties and, where given, the parties' roles. A null is a blank's place.
# They are the tests of the parties, and the ranker is also fitted on them.

# Each is tried as the first party of a usual preamble, and as the second.
names:
- Общество с ограниченной ответственностью «Торговый дом «Север»
- ООО "Завод "Маяк" имени Попова"
- ООО «Рога и копыта, Тверь»
- ООО ТД «Север»
- ООО "Торговый дом" Липа-М"
- Общество с ограниченной ответственностью Торговая компания «Север»
- Банк «Заря» (акционерное общество)
- «Заря-Банк» (ПАО)
- ПАО Севербанк
- ОДО «Буслік»
- ЧТУП «Кветка»
- РУП «Лидаэнерго»
- Иностранное унитарное предприятие «Сож»
- Совместное общество с ограниченной ответственностью «Сож»
- Учреждение здравоохранения «5-я городская поликлиника»
- Государственное бюджетное учреждение здравоохранения города Москвы «Больница № 9»
- МБДОУ «Детский сад № 4»
- Крестьянское (фермерское) хозяйство «Колос»
- Товарищество с ограниченной ответственностью «Алатау Trade»
- Администрация Зареченского сельского поселения
- Комитет по управлению имуществом города Твери
- Лидский районный исполнительный комитет
- Индивидуальный предприниматель Ким Олег Юрьевич
- ИП Сомова А. В.
- Сомова Анна Ильинична
- Мамедов Эльдар Рашид оглы
- Nordwind Handel GmbH
- Ningbo Star Trading Co., Ltd.
- UAB «Baltas Kelias»

# A `text` follows an English title.
english:
- text: This Agreement is made by and between Tate & Moss plc (the "Buyer") and Dr. Jane Roe, an individual.
  parties: [Tate & Moss plc, Dr. Jane Roe]
- text: This Agreement is made by and among Larch Inc. ("Larch"), Larch Europe Ltd ("Europe") and Pine LLC ("Pine").
  parties: [Larch Inc., Pine LLC, Larch Europe Ltd]
- text: This Agreement is made by and between Pine LLC ("Owner") and Larch Corporation, Solutions ("Contractor").
  parties: [Pine LLC, 'Larch Corporation, Solutions']
- text: This Agreement is made by and between Larch Limited, Marine Division ("Supplier") and Pine LLC ("Buyer").
  parties: ['Larch Limited, Marine Division', Pine LLC]
- text: This Agreement is made between Larch Leasing Corporation of America ("Lessor") and Pine LLC ("Lessee").
  parties: [Larch Leasing Corporation of America, Pine LLC]
- text: This Agreement is made between "Larch Holding AG", a company of Switzerland, and Pine B.V. ("Pine").
  parties: [Larch Holding AG, Pine B.V.]
- text: This Agreement is made between Larch, L.P., represented by its general partner Birch Inc., a Texas
    corporation ("Seller"), and Pine LLC ("Buyer").
  parties: ['Larch, L.P.', Pine LLC]
- text: This Agreement is made between Larch Tools (Africa) (Pty) Limited ("Seller") and Pine LLC ("Buyer").
  parties: [Larch Tools (Africa) (Pty) Limited, Pine LLC]
- text: This Agreement is made between Larch Inc. d/b/a House of Larch ("Seller") and Pine LLC ("Buyer").
  parties: [Larch Inc. d/b/a House of Larch, Pine LLC]
- text: This Agreement is made by and between Oak Science and Technology Co., Ltd., of 5 Elm Road, Leeds
    ("Oak"), and Pine Corp. d/b/a Pine Foods ("Pine").
  parties: ['Oak Science and Technology Co., Ltd.', Pine Corp. d/b/a Pine Foods]
- text: This Agreement is made by and between Oak Inc., a company organized and existing under the laws
    of England and Wales ("Oak") and Pine GmbH.
  parties: [Oak Inc., Pine GmbH]
- text: This Agreement is made by and between Jones, Smith & Brown LLP ("Firm") and Oak Co. Holdings (US),
    Inc., a Texas corporation.
  parties: ['Jones, Smith & Brown LLP', 'Oak Co. Holdings (US), Inc.']
- text: This Agreement is made by and between Oak Inc. ("Oak") and ____________ ("Dealer").
  parties: [Oak Inc.]
- text: Oak Tools, Inc., a Texas corporation ("Oak"), hereby engages Pine Labs LLC ("Pine").
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: |-
    Party A: Oak Tools, Inc.
    Address: 5 Elm Road
    Party B: Pine Labs LLC
    Address: 6 Elm Road
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: Oak Tools, Inc., a Texas corporation, hereby retains Pine Labs LLC ("Consultant").
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: Oak Tools, Inc., a Texas Corporation (the "Company"), hereby retains Pine Labs LLC ("Consultant").
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: Oak Tools, Inc. ("Oak") signs the Agreement of Limited Partnership ("LPA"). Pine Labs LLC ("Pine").
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: Oak Tools, Inc. ("Oak") has its Representative, Elm Inc. ("Elm"), and hires Pine Labs LLC ("Pine").
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: This Agreement is between John A. Oak ("Executive") and Pine Labs,LLC (Customer).
  parties: [John A. Oak, 'Pine Labs,LLC']
  roles: [Executive, Customer]
- text: This Agreement is between A. Oak Ltd, incorporated in Wales (hereinafter called Seller); and B.
    Pine Ltd ('Buyer').
  parties: [Oak Ltd, Pine Ltd]
  roles: [Seller, Buyer]
- text: This Agreement is between Oak LLC ("we", "us" or "Franchisor") and the City of Pine, Ohio, a city,
    referred to in this Agreement as "Grantee".
  parties: [Oak LLC, City of Pine]
  roles: [Franchisor, Grantee]
- text: |-
    Party A (Shipper): Oak Co., Ltd.
    Party B: Pine Co., Ltd., of China ("PRC"), sign this Carriage Agreement (this "Agreement").
  parties: ['Oak Co., Ltd.', 'Pine Co., Ltd.']
  roles: [Shipper, Party B]
- text: Today, we note that Oak Tools ("Oak") and Pine Labs ("Pine") hereby sign this Agreement.
  parties: [Oak Tools, Pine Labs]
  roles: [Oak, Pine]
- text: This Agreement is made by Oak, Inc. ("Guarantor") in favor of Pine Labs ("Lender").
  parties: ['Oak, Inc.', Pine Labs]
  roles: [Guarantor, Lender]
- text: |-
    The undersigned hereby agree to file for the shares of Ash, Inc., a Texas corporation.
    OAK FUND LP
    By: /s/ J. Roe
    PINE FUND LP
    By: /s/ J. Doe
  parties: [OAK FUND LP, PINE FUND LP]
  roles: [null, null]
- text: |-
    THIS AGREEMENT is made on 1 March 2026
    PARTIES
    (1) OAK HOLDINGS LIMITED incorporated and registered in England and Wales with company number 0123456 whose registered office is at 1 High Street, Leeds (Supplier).
    (2) PINE RETAIL PLC incorporated and registered in Scotland with company number SC1234 whose registered office is at 2 Low Road (Customer).
  parties: [OAK HOLDINGS LIMITED, PINE RETAIL PLC]
- text: |-
    This Agreement is dated 1 March 2026.
    The parties are:
    1. Oak Pty Ltd ACN 123 456 789 of Level 3, 1 George Street, Sydney (Supplier); and
    2. Pine Pty Limited ABN 12 345 678 901 of 5 King Street, Perth (Customer).
  parties: [Oak Pty Ltd, Pine Pty Limited]
- text: Agreement made this 1st day of March 2026, between John A. Smith, Jr., residing at 5 Elm Street,
    Dover ("Executive"), and Oak Bank & Trust Company ("Bank").
  parties: ['John A. Smith, Jr.', Oak Bank & Trust Company]
- text: This Agreement is made between on the one hand, Oak S.p.A., with registered office in Milan, and
    on the other hand, Pine Oyj, with registered office in Espoo.
  parties: [Oak S.p.A., Pine Oyj]
- text: This Agreement is made by and between 21st Century Oak Group, a California partnership ("Oak")
    and 724 Solutions ("724").
  parties: [21st Century Oak Group, 724 Solutions]
- text: This Agreement is made by and between A Better Way Foods ("ABW"), and In Touch Media ("ITM").
  parties: [A Better Way Foods, In Touch Media]
- text: This Agreement is made by and between Principal Oak Insurance Company ("Insurer") and Registered
    Agents Group ("RAG").
  parties: [Principal Oak Insurance Company, Registered Agents Group]
- text: This Agreement is made by and between Oak Limited Partnership, a Delaware limited partnership
    ("Oak"), and Pine Company Holdings ("Pine").
  parties: [Oak Limited Partnership, Pine Company Holdings]
- text: This Agreement is made by and between Oak Partnership Fund II ("Fund") and The Limited Stores,
    Inc. ("TLS").
  parties: [Oak Partnership Fund II, 'The Limited Stores, Inc.']
- text: This Agreement is made by and between Banco del Roble, S.A. de C.V. ("Roble") and Société des
    Pins et Chênes SAS ("Pins").
  parties: ['Banco del Roble, S.A. de C.V.', Société des Pins et Chênes SAS]
- text: This Agreement is between you ("Affiliate") and Oak Bank USA, N.A. ("Oak") and sets out the terms.
  parties: ['Oak Bank USA, N.A.']
- text: This Agreement is made between Oak Tools, Inc., a corporation organized and existing under the
    laws of Trinidad and Tobago ("Oak") and Pine Labs Ltd. ("Pine").
  parties: ['Oak Tools, Inc.', Pine Labs Ltd.]
- text: This Agreement is made between Oak Tools, Inc., as successor to Birch Corp. and Elm Corp. ("Oak"),
    and Pine Labs, Inc. ("Pine").
  parties: ['Oak Tools, Inc.', 'Pine Labs, Inc.']
- text: This Agreement is made between Oak Tools, Inc., a wholly owned subsidiary of Birch and Sons Ltd.
    ("Oak"), and Pine Labs, Inc. ("Pine").
  parties: ['Oak Tools, Inc.', 'Pine Labs, Inc.']
- text: |-
    This Agreement is concluded by and between the following two parties:
    Party A: Beijing Oak Science and Technology Co., Ltd.
    Address: 1 Road
    Party B: Wang Lei
    ID: 123
  parties: ['Beijing Oak Science and Technology Co., Ltd.', Wang Lei]
- text: |-
    Contract No. 5
    The Seller: Shenzhen Oak Import and Export Co., Ltd.
    The Buyer: Pine Trading FZE
    This contract is made by and between the Buyer and the Seller.
  parties: ['Shenzhen Oak Import and Export Co., Ltd.', Pine Trading FZE]
- text: 'Oak LLC, Russia, hereinafter referred to as the "Seller", represented by General Director Ivan
    Petrov, acting on the basis of the Charter, on the one part, and Pine GmbH, Germany, hereinafter referred
    to as the "Buyer", represented by Hans Muller, on the other part, have concluded this Contract as
    follows:'
  parties: [Oak LLC, Pine GmbH]
- text: 'Limited Liability Company "Oak Trade", hereinafter referred to as the "Seller", represented by
    its Director, on the one hand, and Joint Stock Company "Pine", hereinafter referred to as the "Buyer",
    on the other hand, have concluded the present Contract:'
  parties: [Limited Liability Company "Oak Trade", Joint Stock Company "Pine"]
- text: This Agreement is made between LLC "Oak Trade", a company registered in Russia ("Seller") and
    OJSC Pine Works, a company registered in Belarus ("Buyer").
  parties: [LLC "Oak Trade", OJSC Pine Works]
- text: This Agreement, made March 1, 2026, is entered into between Oak Tools, Inc. ("Oak" or the "Company")
    & Pine Labs ("Pine").
  parties: ['Oak Tools, Inc.', Pine Labs]
- text: This Agreement is by and among Oak Tools, Inc., Pine Labs LLC and Birch Ltd.
  parties: ['Oak Tools, Inc.', Pine Labs LLC, Birch Ltd.]
- text: This Agreement is by and among Oak Tools, Inc., a Delaware corporation, Pine Labs LLC, a Texas
    company, and Birch Ltd., a Bermuda company.
  parties: ['Oak Tools, Inc.', Pine Labs LLC, Birch Ltd.]
- text: |-
    This Agreement is made between Company and Distributor.
    IN WITNESS WHEREOF
    Oak Tools, Inc.
    By: /s/ Jane Roe
    Name: Jane Roe
    Pine Labs LLC
    By: /s/ John Doe
  parties: ['Oak Tools, Inc.', Pine Labs LLC]
- text: |-
    The undersigned hereby agree that the Schedule 13G with respect to the common stock of Birch Corp. is filed on behalf of each of them.
    Dated: March 1, 2026
    Oak Capital Management, L.P.
    By: Oak GP LLC, its general partner
    By: /s/ Jane Roe
    Name: Jane Roe
    Pine Master Fund Ltd.
    By: /s/ John Doe
  parties: ['Oak Capital Management, L.P.', Pine Master Fund Ltd.]
- text: |-
    The undersigned hereby agree that the Schedule 13D relating to Birch Holdings, Inc., a Delaware corporation, is filed jointly.
    OAK PARTNERS LP
    By: /s/ Jane Roe
    PINE FUND LLC
    By: /s/ John Doe
  parties: [OAK PARTNERS LP, PINE FUND LLC]
- text: This Agreement is made between the Lessor, Oak Properties LLC, and the Lessee, Maria Gomez.
  parties: [Oak Properties LLC, Maria Gomez]
- text: |-
    This Agreement is entered into on March 1, 2026.
    Client | Oak Tools Ltd
    Supplier | Pine Labs Ltd
  parties: [Oak Tools Ltd, Pine Labs Ltd]
- text: This Agreement is entered into between Oak Sdn. Bhd. (Company No. 12345-X), a company incorporated
    in Malaysia, and PT Pine Indonesia Tbk, a company incorporated in Indonesia.
  parties: [Oak Sdn. Bhd., PT Pine Indonesia Tbk]
- text: This Agreement is made effective March 1, 2026 between Oak Tools Inc. Suite 200, 1 Main Street,
    Vancouver, B.C. (the "Company") and Peter Pine 2 Elm Street, Calgary (the "Consultant").
  parties: [Oak Tools Inc., Peter Pine]
- text: This Agreement is made between Mt. Oak Resort ("Resort") and Pine Bros. Trucking ("Carrier").
  parties: [Mt. Oak Resort, Pine Bros. Trucking]
- text: This Agreement is made between Oak Fund - Series II ("Fund") and Pine Bank - New York Branch ("Bank").
  parties: [Oak Fund - Series II, Pine Bank - New York Branch]
- text: This Agreement is made on March 1, 2026 by OAK TOOLS, INC. (the "Company") for the benefit of
    PINE BANK, N.A. (the "Bank").
  parties: ['OAK TOOLS, INC.', 'PINE BANK, N.A.']
- text: This Agreement is made between Oak SE, Munich ("Oak") and Pine d.o.o., Zagreb ("Pine").
  parties: [Oak SE, Pine d.o.o.]
- text: This Agreement is made between Oak sp. z o.o., Warsaw ("Oak") and Pine s.r.o., Prague ("Pine").
  parties: [Oak sp. z o.o., Pine s.r.o.]
- text: This Agreement is made between Oak Tools, Inc., an Ohio corporation with offices in Dayton and
    Akron ("Seller"), and Pine Labs, Inc. ("Buyer").
  parties: ['Oak Tools, Inc.', 'Pine Labs, Inc.']
- text: This Agreement is made between Oak Tools Ltd, a company registered in Bosnia and Herzegovina ("Seller"),
    and Pine Labs, Inc. ("Buyer").
  parties: [Oak Tools Ltd, 'Pine Labs, Inc.']
- text: This Agreement is made between Oak Tools, Inc. c/o Smith and Jones LLP, 1 Main St ("Seller") and
    Pine Labs, Inc. ("Buyer").
  parties: ['Oak Tools, Inc.', 'Pine Labs, Inc.']
- text: This Agreement is made between Purchaser (as defined below) and Oak Tools, Inc., a Delaware corporation.
  parties: ['Oak Tools, Inc.']
- text: |-
    This Agreement is made between Service Provider and Service Recipient, each as named below.
    OAK TOOLS, INC.
    By: /s/ A
    PINE LABS LLC
    By: /s/ B
  parties: ['OAK TOOLS, INC.', PINE LABS LLC]
- text: This Agreement is made between Harker, Wren and Daughters Ltd (the "Provider") and Pine Foods Inc. (the "Customer").
  parties: ['Harker, Wren and Daughters Ltd', Pine Foods Inc.]
  roles: [Provider, Customer]
- text: This Agreement is made between ________ ("Employee") and Oak Tools, Inc., an Ohio corporation (the "Company").
  parties: [null, 'Oak Tools, Inc.']
- text: |-
    THIS AGREEMENT IS MADE BETWEEN OAK
    TOOLS, INC., A DELAWARE CORPORATION ("CUSTOMER"), AND PINE
    LABS LLC, A TEXAS COMPANY ("PROVIDER").
  parties: ['OAK TOOLS, INC.', PINE LABS LLC]
- text: This Agreement is between JSC Oak Works ("Seller") and Pine Care (PC) A Texas Corporation ("Buyer").
  parties: [JSC Oak Works, Pine Care]

# A `preamble` stands between a usual heading and «заключили». A `text` is the whole document.
russian:
- preamble: ООО «Альфа» (Заказчик) и ООО «Бета» (Исполнитель)
  parties: [ООО «Альфа», ООО «Бета»]
- preamble: ООО «Альфа», именуемое «Поставщик», и ООО «Название», именуемое «Покупатель»
  parties: [ООО «Альфа», null]
- preamble: ООО «Альфа», именуемое «Поставщик», и ООО «ХХХХХ», именуемое «Покупатель»
  parties: [ООО «Альфа», null]
- preamble: ООО «Альфа», именуемое «Поставщик», и Фамилия Имя Отчество, именуемое «Покупатель»
  parties: [ООО «Альфа», null]
- preamble: ООО «Альфа», именуемое «Поставщик», и Место для ввода текста., именуемое «Покупатель»
  parties: [ООО «Альфа», null]
- preamble: ООО «Альфа», именуемое «Поставщик», и Общество с ограниченной ответственностью, именуемое «Покупатель»
  parties: [ООО «Альфа», null]
- preamble: ООО «Альфа» и ООО «Бета», вместе именуемые «Стороны»
  parties: [ООО «Альфа», ООО «Бета»]
- preamble: Акционерное общество «Альфа» (АО «Альфа»), далее «Заказчик», в лице управляющей организации
    ООО «Гамма» и главного бухгалтера Сомовой Анны Ильиничны, с одной стороны, и ООО «Бета»
  parties: [Акционерное общество «Альфа», ООО «Бета»]
- preamble: Гражданин Российской Федерации Ким Олег Юрьевич, 01.02.1980 г.р., паспорт 00 00 000000, выдан
    Отделом УФМС по г. Твери 05.05.2005, далее «Заказчик», и гражданка Сомова Анна Ильинична
  parties: [Ким Олег Юрьевич, Сомова Анна Ильинична]
- preamble: ООО «Альфа», далее «Цедент», ООО «Бета», далее «Цессионарий», и ООО «Гамма», далее «Должник»
  parties: [ООО «Альфа», ООО «Бета», ООО «Гамма»]
- preamble: |-
    Заказчик: ООО «Альфа», ИНН 7707083893
    Исполнитель: ИП Ким Олег Юрьевич
  parties: [ООО «Альфа», ИП Ким Олег Юрьевич]
- preamble: |-
    ООО «Альфа», именуемое «Продавец», с одной стороны, и | Alfa LLC, hereinafter the Seller, and
    компания Beta Trade Ltd, именуемая «Покупатель», с другой стороны
  parties: [ООО «Альфа», Beta Trade Ltd]
- preamble: Компания «Бета Трейд» (Кипр), именуемая «Продавец», и гражданин Китая Ван Лэй, именуемый «Покупатель»
  parties: [Компания «Бета Трейд», Ван Лэй]
- preamble: Мы, Ким Олег Юрьевич, далее «Наймодатель», и Сомова Анна Ильинична, далее «Наниматель»
  parties: [Ким Олег Юрьевич, Сомова Анна Ильинична]
- preamble: ООО «Альфа» в лице директора Ершова П. И. (далее — Наниматель) и Ким Олег Юрьевич (далее —
    Работник)
  parties: [ООО «Альфа», Ким Олег Юрьевич]
- preamble: |-
    ООО «Альфа», именуемое «Заказчик», с одной стороны
    и
    самозанятая Сомова Анна Ильинична, с другой
  parties: [ООО «Альфа», Сомова Анна Ильинична]
- preamble: Исполнитель, в качестве которого выступает ООО «Дуб», и Заказчик, которым является АО «Сосна»
  parties: [ООО «Дуб», АО «Сосна»]
- preamble: ООО Дуб в лице директора Ершова П.И. и ООО Сосна в лице директора Котова А.А.
  parties: [ООО Дуб, ООО Сосна]
- preamble: И.И. Дубов, далее «Заказчик», и П.П. Соснин, далее «Исполнитель»
  parties: [И.И. Дубов, П.П. Соснин]
- preamble: Дубов Иван (далее – Заказчик) и Ким Ён Су (далее – Исполнитель)
  parties: [Дубов Иван, Ким Ён Су]
- preamble: |-
    Заказчик
    ООО «Дуб», Тверь
    Исполнитель
    АО «Сосна», Торжок
  parties: [ООО «Дуб», АО «Сосна»]
- preamble: |-
    Заказчик перевозки | Перевозчик
    ООО «Дуб» | АО «Сосна»
    Стороны
  parties: [ООО «Дуб», АО «Сосна»]
- preamble: ООО «Дуб» (далее – Заказчик) и победитель конкурса – АО «Сосна» (далее – Исполнитель)
  parties: [ООО «Дуб», АО «Сосна»]
- preamble: Настоящим ООО «Дуб» (Исполнитель) предлагает Обществу «Сосна» (Заказчик) услуги
  parties: [ООО «Дуб», Обществу «Сосна»]
- preamble: Войсковая часть 12345, далее «Заказчик», и «Пайн Лимитед», далее «Исполнитель»
  parties: [Войсковая часть 12345, «Пайн Лимитед»]
- preamble: ПАО Сбербанк, именуемое в дальнейшем «Банк», и Индивидуальный предприниматель глава крестьянского
    (фермерского) хозяйства Орлов Олег Ильич, именуемый «Заёмщик»
  parties: [ПАО Сбербанк, Индивидуальный предприниматель глава крестьянского (фермерского) хозяйства Орлов
      Олег Ильич]
- preamble: Комитет по управлению имуществом, земельными ресурсами и архитектуре администрации Лужского
    района, именуемый «Арендодатель», и ИП Ли В.В., именуемый «Арендатор»
  parties: ['Комитет по управлению имуществом, земельными ресурсами и архитектуре администрации Лужского
      района', ИП Ли В.В.]
- preamble: Потребительское общество «Нива», именуемое Продавец, и Лидское районное потребительское общество,
    именуемое Покупатель
  parties: [Потребительское общество «Нива», Лидское районное потребительское общество]
- preamble: АКБ «Заря» (ПАО), именуемый Кредитор, и НКО АО «Расчёт», именуемая Заёмщик
  parties: [АКБ «Заря» (ПАО), НКО АО «Расчёт»]
- preamble: Индивидуальный предприниматель Мамедов Али Гасан оглы (ОГРНИП 304500116000157), далее Арендодатель,
    и Нгуен Ван Нам, гражданин Вьетнама, далее Арендатор
  parties: [Индивидуальный предприниматель Мамедов Али Гасан оглы, Нгуен Ван Нам]
- preamble: Редакция газеты «Заря», именуемая Исполнитель, и Санаторий «Сосны», именуемый Заказчик
  parties: [Редакция газеты «Заря», Санаторий «Сосны»]
- preamble: Первичная профсоюзная организация ОАО «Завод», именуемая Заказчик, и Торговый дом «Омега»
    (ООО), именуемый Поставщик
  parties: [Первичная профсоюзная организация ОАО «Завод», Торговый дом «Омега» (ООО)]
- preamble: Прокуратура Тверской области от имени Российской Федерации, именуемая Заказчик, в лице прокурора,
    с одной стороны, и ООО «Бета», именуемое Поставщик
  parties: [Прокуратура Тверской области, ООО «Бета»]
- preamble: ООО «Альфа» (Работодатель) в лице директора Иванова И.И. и Джон Смит (Работник)
  parties: [ООО «Альфа», Джон Смит]
- preamble: Общество с ограниченной ответственностью «Клён» в лице директора Жукова Ильи Львовича, действующего
    на основании Устава, именуемое в дальнейшем «Поставщик», с одной стороны, и , в лице , действующего на
    основании , именуемое в дальнейшем «Покупатель», с другой стороны
  parties: [Общество с ограниченной ответственностью «Клён»]
  roles: [Поставщик]
- preamble: Гражданин РФ (Ф.И.О.) , далее «Наниматель», с одной стороны и АО «Квартал.5», в лице директора
    Штерн Веры Павловны, далее «Наймодатель», с другой стороны
  parties: [null, АО «Квартал.5»]
  roles: [Наймодатель]
- preamble: ООО «Клён», именуемое «Продавец», с одной стороны, и Наименование контрагента в лице Должность ФИО,
    именуемое «Покупатель», с другой стороны
  parties: [ООО «Клён»]
- preamble: Учреждение для граждан пожилого возраста, нуждающихся в постоянном уходе «Дом у реки» в лице директора
    Лыкова А.А., именуемое «Заказчик», с одной стороны, и ООО «Клён», именуемое «Поставщик», с другой стороны
  parties: ['Учреждение для граждан пожилого возраста, нуждающихся в постоянном уходе «Дом у реки»', ООО «Клён»]
- preamble: Муниципальное казённое учреждение «Служба заказчика», действующее от имени муниципального образования
    «Город Зареченск», именуемое в дальнейшем «Заказчик», в лице начальника Орлова Петра Ильича, с одной стороны,
    и Общество с ограниченной ответственностью «Дорстрой» (ООО «Дорстрой»), именуемое в дальнейшем «Подрядчик»,
    с другой стороны, на основании протокола Единой комиссии Администрации города Зареченска от 01.02.2026
  parties: [Муниципальное казённое учреждение «Служба заказчика», Общество с ограниченной ответственностью «Дорстрой»]
  roles: [Заказчик, Подрядчик]
- preamble: Частное учреждение образования «Ступени», осуществляющее деятельность на основании лицензии № 12,
    выданной Министерством образования Тверской области, именуемое в дальнейшем «Исполнитель», в лице ректора
    Беловой Инны Олеговны, и Зуев Артём Ильич, именуемый в дальнейшем «Заказчик», действующий в интересах
    несовершеннолетнего Зуева Льва Артёмовича
  parties: [Частное учреждение образования «Ступени», Зуев Артём Ильич]
  roles: [Исполнитель, Заказчик]
- preamble: Мы, гр. Зуева Анна Петровна, 03.04.1975 года рождения, паспорт 00 00 000000, выдан Отделом внутренних
    дел Заволжского района города Твери, зарегистрированная по адресу г. Тверь, ул. Мира, д. 1, именуемая
    «Продавец», с одной стороны, и гр. Зуев Андрей Петрович, 05.06.1970 года рождения, паспорт 00 00 000001, выдан
    Управлением МВД России по Тверской области, именуемый «Покупатель», с другой стороны
  parties: [Зуева Анна Петровна, Зуев Андрей Петрович]
  roles: [Продавец, Покупатель]
- preamble: ООО «Клён» в лице Генерального директора Лыков Олег Ильич, действующего на основании Устава,
    именуемого в рамках договора «Арендодатель», с одной стороны и ЛАПИНА ВЕРА ИЛЬИНИЧНА, именуемая в рамках
    договора «Арендатор», с другой стороны
  parties: [ООО «Клён», ЛАПИНА ВЕРА ИЛЬИНИЧНА]
  roles: [Арендодатель, Арендатор]
- preamble: Республиканское унитарное предприятие электросвязи «Сувязь» в лице начальника Лидского узла связи
    Гродненского филиала РУП «Сувязь» Жука Я.И., действующего на основании доверенности, именуемое в дальнейшем
    «Оператор связи», с одной стороны, и Частное торговое унитарное предприятие «Кветка», именуемое «Абонент»
  parties: [Республиканское унитарное предприятие электросвязи «Сувязь», Частное торговое унитарное предприятие «Кветка»]
  roles: [Оператор связи, Абонент]
- preamble: ТСЖ «Наш двор», именуемое «Товарищество», в лице председателя правления Котовой Н.Н., с одной стороны и
    пользователь общего имущества дома № 4 по адресу г. Тверь, ул. Мира, Общество с ограниченной ответственностью
    «Волна», в лице директора Ершова П.И., именуемое «Пользователь» с другой стороны
  parties: [ТСЖ «Наш двор», Общество с ограниченной ответственностью «Волна»]
- preamble: ООО «Клён» и ООО «Ясень», именуемые «Поставщик» и «Покупатель»
  parties: [ООО «Клён», ООО «Ясень»]
- preamble: ООО «Клён», далее «Продавец», и ЗАО «Клён», далее «Покупатель»
  parties: [ООО «Клён», ЗАО «Клён»]
  roles: [Продавец, Покупатель]
- preamble: 000 «Клён», именуемое в дальнейшем «Заказчик» ‚ в лице директора Ершова П.И.. с одной стороны. и
    Обшество с ограниченной ответственностью «Ясень». именуемое в дальнейшем «Исполнитель»
  parties: [ООО «Клён», Обшество с ограниченной ответственностью «Ясень»]
- preamble: Публичное акционерное общество «Северный банк», именуемое в дальнейшем «Кредитор», в лице управляющего
    Тверским отделением № 12 ПАО «Северный банк» Рябова Ильи Ильича, с одной стороны, и ИП Глебова Ольга Юрьевна
    (ОГРНИП 304500116000157), именуемая «Заёмщик», с другой стороны
  parties: [Публичное акционерное общество «Северный банк», ИП Глебова Ольга Юрьевна]
- text: |-
    Договор на оказание услуг по бурению
    между
    Акционерное общество «Недра» (АО «Недра»)
    (наименование дочернего общества ПАО «Холдинг»)
    и
    ООО «Бур»
    Оглавление
    Предмет договора | 3
    ДОГОВОР № 5
    АО «Недра», именуемое в дальнейшем «Заказчик», с одной стороны, и ООО «Бур», именуемое в дальнейшем «Исполнитель», с другой стороны, заключили настоящий договор о нижеследующем:
  parties: [АО «Недра», ООО «Бур»]
  roles: [Заказчик, Исполнитель]
- text: |-
    Договор оферты на оказание услуг
    1.1. Настоящий документ является публичной офертой ООО «Клён» (далее - Исполнитель) и адресован любому лицу, принявшему его условия, именуемому в дальнейшем «Заказчик».
    1.2. Акцептом является оплата через ПАО «Северный банк». Сайт «Магазин Клёна» (далее – Сайт) принадлежит Исполнителю.
  parties: [ООО «Клён»]
  roles: [Исполнитель]
- text: |-
    ДОГОВОР-ОФЕРТА на оказание услуг
    Настоящая Оферта (далее — Договор) является предложением Индивидуального предпринимателя Лесного Павла Андреевича, ИНН 500100732259 (далее – Исполнитель), заключить договор. Акцептом является оплата.
  parties: [Индивидуальный предприниматель Лесной Павел Андреевич]
  roles: [Исполнитель]
- text: |-
    ПУБЛИЧНАЯ ОФЕРТА о продаже товаров
    1. Термины
    Покупатель — любое лицо, совершившее акцепт.
    Продавец — ООО «Клён», ОГРН 1027700132195.
    Служба доставки — ООО «Быстро», которое привозит заказ.
    2. Продавец обязуется передать товар по настоящему договору.
  parties: [ООО «Клён»]
  roles: [Продавец]
- text: |-
    ПУБЛИЧНЫЙ ДОГОВОР оказания услуг
    1. Настоящий договор заключается путём акцепта. Исполнитель обязуется оказать услуги, а Заказчик оплатить их.
    2. Реквизиты Исполнителя
    ООО «Клён»
    УНП 190000000
    р/с BY00AAAA30120000000000000000 в ОАО «Сож-банк», БИК AAAABY2X
    Директор Лыков О.И.
  parties: [ООО «Клён»]
- text: |-
    ДОГОВОР ПОСТАВКИ № __
    ________, именуемое «Поставщик», с одной стороны, и ________, именуемое «Покупатель», с другой стороны, заключили настоящий договор о нижеследующем:
    1. Споры рассматривает Арбитражный суд города Москвы. Товар возит ОАО «Дороги».
    2. Реквизиты
    Банк: ПАО «Северный банк», ИНН 7707083893
  parties: []
- text: |-
    ДОГОВОР АРЕНДЫ № 4
    Настоящий договор заключён между Обществом с ограниченной ответственностью «Клён», именуемым «Арендодатель», и гражданкой Сомовой Анной Ильиничной, именуемой «Арендатор», о нижеследующем:
  parties: [Обществом с ограниченной ответственностью «Клён», Сомова Анна Ильинична]
  roles: [Арендодатель, Арендатор]
- text: |-
    УТВЕРЖДЕНО приказом ПАО «Холдинг» от 01.02.2026
    Договор банковского вклада № 7 г. Тверь 2 марта 2026 г.
    Банк «Заря» (АО), далее «Банк», в лице Рябова И.И., и Ким Олег Юрьевич, далее «Вкладчик», заключили настоящий договор о нижеследующем:
  parties: [Банк «Заря» (АО), Ким Олег Юрьевич]
- text: |-
    ДОГОВОР УСТУПКИ № 2
    ООО «Клён» (Цедент) и ООО «Ясень» (Цессионарий) заключили настоящий договор о нижеследующем:
    1. Цедент уступает право по договору, заключённому между Цедентом и АО «Вяз» (далее — Должник).
  parties: [ООО «Клён», ООО «Ясень»]
- text: |-
    ДАГАВОР АРЭНДЫ № 3
    Дзяржаўная ўстанова адукацыі «Сярэдняя школа № 2», у далейшым «Арэндадаўца», у асобе дырэктара Жука Яна Ігаравіча, з аднаго боку, і індывідуальны прадпрымальнік Коваль Алесь Пятровіч, у далейшым «Арандатар», з другога боку, заключылі гэты дагавор аб наступным:
  parties: [Дзяржаўная ўстанова адукацыі «Сярэдняя школа № 2», індывідуальны прадпрымальнік Коваль Алесь Пятровіч]
  roles: [Арэндадаўца, Арандатар]
- preamble: Некоммерческая организация «Фонд жилья», именуемая «Заказчик», в лице директора Гуся Н.Н., с одной
    стороны, ООО «Кровля», именуемое «Подрядчик», с другой стороны, и ТСЖ «Берег», именуемое «Собственник», с третьей
    стороны
  parties: [Некоммерческая организация «Фонд жилья», ООО «Кровля», ТСЖ «Берег»]
  roles: [Заказчик, Подрядчик, Собственник]
- preamble: |-
    (1) АО «Кабель», созданное по законодательству России («Цедент»);
    (2) «Оук Рекавери Лимитед» (Oak Recovery Limited), компания, учреждённая на Кипре («Цессионарий»); и
    (3) ООО «Монтаж» («Должник»)
  parties: [АО «Кабель», «Оук Рекавери Лимитед», ООО «Монтаж»]
  roles: [Цедент, Цессионарий, Должник]
- preamble: Ким Олег Юрьевич и Ким Анна Ильинична, именуемые «Продавцы», с одной стороны, и Зуев Артём Ильич,
    именуемый «Покупатель», с другой стороны
  parties: [Ким Олег Юрьевич, Ким Анна Ильинична, Зуев Артём Ильич]
- preamble: Федеральное государственное бюджетное образовательное учреждение высшего образования «Тверской
    политехнический университет» (далее – Университет), в лице проректора по экономике Лыкова Олега Ильича,
    действующего на основании доверенности № 5 от 10.01.2026, с одной стороны, и Общество с ограниченной
    ответственностью Научно-производственное объединение «Луч» (далее – Поставщик), с другой стороны, в соответствии
    с Федеральным законом «О закупках товаров» (далее – Закон) и Положением о закупке
  parties: [Федеральное государственное бюджетное образовательное учреждение высшего образования «Тверской политехнический университет», Общество с ограниченной ответственностью Научно-производственное объединение «Луч»]
  roles: [Университет, Поставщик]
- preamble: Администрация муниципального образования «Заречный район» Тверской области, именуемая в дальнейшем
    «Арендодатель», в лице главы Орлова П.И., и глава крестьянского (фермерского) хозяйства Зуев Иван Ильич,
    именуемый в дальнейшем «Арендатор»
  parties: [Администрация муниципального образования «Заречный район», Зуев Иван Ильич]
- preamble: ООО Ромашка, в лице Генерального директора Ершова Петра Ильича, действующего на основании Устава,
    именуемое в дальнейшем Заказчик, с одной стороны, и ИП Сомова Анна Ильинична действующая на основании
    свидетельства, выданного Межрайонной инспекцией ФНС № 12 по Тверской области, именуемая Исполнитель
  parties: [ООО Ромашка, ИП Сомова Анна Ильинична]
  roles: [Заказчик, Исполнитель]
- preamble: Общество с ограниченной ответственностью "Клён", сокращённое наименование ООО "Клён", ИНН 7707083893, далее
    "Лицензиар", с одной стороны, и гражданин(ка) ______________, паспорт ____, выдан ______, далее "Лицензиат"
  parties: [Общество с ограниченной ответственностью "Клён"]
  roles: [Лицензиар]
- preamble: Общество с ограниченной ответственностью «______», в лице директора Ершова Петра Ильича, именуемое
    «Заказчик», с одной стороны, и индивидуальный предприниматель Ким Олег Юрьевич, именуемый «Исполнитель»
  parties: [null, индивидуальный предприниматель Ким Олег Юрьевич]
- preamble: ООО «Клён», именуемое в дальнейшем «Поставщик», в лице управляющего — индивидуального предпринимателя
    Кима Олега Юрьевича, с одной стороны, и ___________, именуемое в дальнейшем «Покупатель»
  parties: [ООО «Клён»]
- preamble: Сомова Анна Ильинична, от имени которой действует Ким Олег Юрьевич по доверенности, удостоверенной
    нотариусом Беловой И.О., именуемая «Даритель», и Сомов Илья Петрович, именуемый «Одаряемый»
  parties: [Сомова Анна Ильинична, Сомов Илья Петрович]
  roles: [Даритель, Одаряемый]
- preamble: ОАО «Дороги», именуемое в дальнейшем «Заказчик», в лице начальника Северной дирекции – структурного
    подразделения Центральной дирекции – филиала ОАО «Дороги» Жука Яна Ильича, с одной стороны, и ЗАО НПФ «Рельс»,
    именуемое в дальнейшем «Подрядчик», являющееся членом Ассоциации «Строители Севера», с другой стороны
  parties: [ОАО «Дороги», ЗАО НПФ «Рельс»]
- preamble: ООО «Клён» (Республика Беларусь), именуемое «Продавец», с одной стороны, и ТОО «Дала» (Республика
    Казахстан), именуемое «Покупатель», с другой стороны
  parties: [ООО «Клён», ТОО «Дала»]
  roles: [Продавец, Покупатель]
- preamble: Иностранное общество с ограниченной ответственностью «Софт Бел», резидент Парка высоких технологий,
    именуемое «Наниматель», и гражданин Республики Беларусь Жук Ян Игоревич, именуемый «Работник»
  parties: [Иностранное общество с ограниченной ответственностью «Софт Бел», Жук Ян Игоревич]
- preamble: ООО "Клён, именуемое в дальнейшем "Поставщик", в лице директора Ершова П.И., и ООО "Ясень", именуемое
    в дальнейшем "Покупатель"
  parties: [ООО "Клён, ООО "Ясень"]
- preamble: ООО«Клён»,именуемое в дальнейшем «Поставщик»,в лице директора Ершова П.И.,с одной стороны,и
    АО«Ясень»,именуемое в дальнейшем «Покупатель»,с другой стороны
  parties: [ООО«Клён», АО«Ясень»]
  roles: [Поставщик, Покупатель]
- preamble: ООО « Клён », именуемое в дальнейшем « Поставщик », с одной стороны, и ООО « Ясень », именуемое в
    дальнейшем « Покупатель », с другой стороны
  parties: [ООО « Клён », ООО « Ясень »]
  roles: [Поставщик, Покупатель]
- preamble: Адвокат Белова Инна Олеговна, член Адвокатской палаты Тверской области, именуемая «Поверенный», и
    Садоводческое некоммерческое товарищество «Ручеёк», именуемое «Доверитель»
  parties: [Адвокат Белова Инна Олеговна, Садоводческое некоммерческое товарищество «Ручеёк»]
- preamble: Министерство здравоохранения Тверской области, выступающее от имени Тверской области, именуемое
    «Государственный заказчик», в лице министра Орлова П.И., с одной стороны, и АО «Фарм», именуемое «Поставщик»
  parties: [Министерство здравоохранения Тверской области, АО «Фарм»]
  roles: [Государственный заказчик, Поставщик]
- text: |-
    ПУБЛИЧНАЯ ОФЕРТА на оказание услуг
    Индивидуальный предприниматель Сомова Анна Ильинична (ОГРНИП 304500116000157), именуемая в дальнейшем «Исполнитель», предлагает любому физическому лицу, именуемому в дальнейшем «Заказчик», заключить настоящий договор.
    1. Оплата принимается через ООО НКО «Касса» (далее — Платёжный агент). Акцептом является оплата.
  parties: [Индивидуальный предприниматель Сомова Анна Ильинична]
- text: |-
    Пользовательское соглашение
    Настоящее Соглашение регулирует отношения между ООО «Клён» (далее — Администрация) и пользователем сети Интернет (далее — Пользователь) по использованию сервиса «Клён Онлайн» (далее — Сервис) и Личного кабинета (далее — Кабинет). Акцептом является регистрация.
  parties: [ООО «Клён»]
- text: |-
    ДОГОВОР ПОДРЯДА № 3
    Заказчик, с одной стороны, и Подрядчик, с другой стороны, заключили настоящий договор о нижеследующем:
    1. Подрядчик обязуется выполнить работы.
    2. Реквизиты сторон
    Заказчик: ООО «Клён», ИНН 7707083893, р/с 40702810000000000001 в ПАО «Северный банк»
    Подрядчик: ООО «Ясень», ИНН 7702070139, р/с 40702810000000000002 в АО «Заря-Банк»
  parties: [ООО «Клён», ООО «Ясень»]
  roles: [Заказчик, Подрядчик]
- text: |-
    ТРУДОВОЙ ДОГОВОР № 12
    г. Тверь 2 марта 2026 г.
    Работодатель Общество с ограниченной ответственностью «Клён» в лице директора Ершова Петра Ильича и работник Зуева Анна Петровна заключили настоящий договор о нижеследующем:
  parties: [Общество с ограниченной ответственностью «Клён», Зуева Анна Петровна]
- text: |-
    ДОГОВОР ЗАЙМА
    Город Тверь, второе марта две тысячи двадцать шестого года
    Я, Зуев Артём Ильич, далее Займодавец, и я, Анна Петровна Лапина, далее Заёмщик, заключили настоящий договор о нижеследующем:
  parties: [Зуев Артём Ильич, Анна Петровна Лапина]
  roles: [Займодавец, Заёмщик]
- preamble: Государственное учреждение образования «Гимназия № 1 г. Лиды», именуемое в дальнейшем «Покупатель», в
    лице директора Жук Инны Петровны, действующей на основании Устава, с одной стороны, и Общество с дополнительной
    ответственностью «Парта», именуемое в дальнейшем «Поставщик», в лице коммерческого директора Лиса А.А.,
    действующего на основании доверенности, с другой стороны, по результатам процедуры закупки из одного источника
  parties: [Государственное учреждение образования «Гимназия № 1 г. Лиды», Общество с дополнительной ответственностью «Парта»]
  roles: [Покупатель, Поставщик]
- preamble: Отдел по образованию Лидского райисполкома, именуемый в дальнейшем Заказчик, в лице начальника Жука Я.И.,
    действующего на основании Положения, и Унитарное предприятие по оказанию услуг «Чистый дом», именуемое Исполнитель
  parties: [Отдел по образованию Лидского райисполкома, Унитарное предприятие по оказанию услуг «Чистый дом»]
- preamble: |-
    ООО «Клён», в лице генерального директора
    Ершова Петра Ильича, действующего на основании
    Устава, именуемое в дальнейшем «Покупатель», с одной стороны, и Общество с ограниченной
    ответственностью «Торговая компания
    Ясень», в лице директора
    Котова Ильи Львовича, именуемое в дальнейшем «Поставщик», с другой стороны
  parties: [ООО «Клён», Общество с ограниченной ответственностью «Торговая компания Ясень»]
  roles: [Покупатель, Поставщик]
- preamble: |-
    ООО «Клён», именуемое «Арендодатель», с одной стороны, и
    ______________________________
    (Фамилия Имя Отчество полностью)
    именуемый «Арендатор», с другой стороны
  parties: [ООО «Клён»]
- preamble: ООО «Клён», именуемое «Исполнитель», с одной стороны, и Родитель (законный представитель), именуемый
    «Заказчик», с другой стороны
  parties: [ООО «Клён»]
- preamble: ООО «Клён», именуемое «Управляющая организация», с одной стороны, и Собственники помещений дома № 4,
    именуемые «Собственники», с другой стороны
  parties: [ООО «Клён», Собственники помещений дома № 4]
- preamble: ООО «Клён», именуемое «Исполнитель», с одной стороны, и Юридическое лицо, подписавшее заявку, именуемое
    «Заказчик», с другой стороны
  parties: [ООО «Клён»]
- preamble: АО «Первая лизинговая компания» (далее – «Лизингодатель») в лице Рябова И.И. и ООО "ТК "Магистраль"
    (далее – «Лизингополучатель») в лице Котова А.А.
  parties: [АО «Первая лизинговая компания», ООО "ТК "Магистраль"]
  roles: [Лизингодатель, Лизингополучатель]
- preamble: ИП Ким О.Ю., действующий на основании свидетельства, именуемый «Продавец», и Гр. Лапина В.И., именуемая
    «Покупатель»
  parties: [ИП Ким О.Ю., Лапина В.И.]
- preamble: ООО «Клён» (далее – Компания), в лице Ершова П.И., с одной стороны, и Ли Мин Хо, 01.02.1990 г.р., паспорт
    М000000 (далее – Консультант), с другой стороны
  parties: [ООО «Клён», Ли Мин Хо]
  roles: [Компания, Консультант]
- preamble: ПАО «Энергосбыт», именуемое в дальнейшем «Гарантирующий поставщик», в лице агента АО «Расчётный центр»,
    действующего на основании агентского договора, с одной стороны, и МУП «Водоканал» г. Твери, именуемое «Потребитель»
  parties: [ПАО «Энергосбыт», МУП «Водоканал»]
  roles: [Гарантирующий поставщик, Потребитель]
- preamble: Благотворительный фонд помощи детям «Свет», именуемый «Фонд», и Региональная общественная организация
    «Союз волонтёров», именуемая «Получатель»
  parties: [Благотворительный фонд помощи детям «Свет», Региональная общественная организация «Союз волонтёров»]
- preamble: Заказчик – ООО «Клён», в лице директора Ершова П.И., с одной стороны, и Подрядчик – Зуев Артём Ильич, с
    другой стороны
  parties: [ООО «Клён», Зуев Артём Ильич]
  roles: [Заказчик, Подрядчик]
- preamble: Компания с ограниченной ответственностью «Оук Холдингс Лимитед», учреждённая по законодательству
    Республики Кипр, именуемая «Займодавец», и АО «Клён», именуемое «Заёмщик»
  parties: [Компания с ограниченной ответственностью «Оук Холдингс Лимитед», АО «Клён»]
- preamble: 'ООО «Клён», именуемое «Агент», действующее по поручению туроператора ООО «Море-Тур» (реестровый номер
    РТО 000001), с одной стороны, и Лапина Вера Ильинична, именуемая «Турист», с другой стороны'
  parties: [ООО «Клён», Лапина Вера Ильинична]
- text: |-
    ООО «Клён» | 170000, г. Тверь, ул. Мира, 1 | тел. 00-00-00
    СОГЛАСОВАНО Начальник юридического отдела Белова И.О.
    ДОГОВОР ПОСТАВКИ № 9
    г. Тверь 2 марта 2026 г.
    АО «Ясень», именуемое «Покупатель», и ООО «Клён», именуемое «Поставщик», заключили настоящий договор о нижеследующем:
  parties: [АО «Ясень», ООО «Клён»]
  roles: [Покупатель, Поставщик]
- text: |-
    ДОГОВОР ПУБЛИЧНОЙ ОФЕРТЫ
    Интернет-магазин «Клён», расположенный по адресу example.org, ИП Ким Олег Юрьевич, именуемый в дальнейшем «Продавец», публикует настоящий договор о продаже товаров. Акцептом является заказ.
  parties: [ИП Ким Олег Юрьевич]
- text: |-
    ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 1
    к договору поставки № 5, заключённому между ООО «Клён» и АО «Ясень»
    ООО «Клён» в лице директора Ершова П.И. и АО «Ясень» в лице директора Котова А.А. договорились о нижеследующем:
    1. Грузополучателем является ООО «Вяз».
  parties: [ООО «Клён», АО «Ясень»]
- text: |-
    ЛИЦЕНЗИОННЫЙ ДОГОВОР-ОФЕРТА
    1. Общие положения
    1.1. Настоящий договор заключается между Лицензиаром и Лицензиатом путём акцепта.
    1.2. Лицензиар — Акционерное общество «Программы», ИНН 7707083893, г. Тверь.
    1.3. Программа — программа для ЭВМ «Учёт Плюс», работающая на платформе ООО «Облако».
  parties: [Акционерное общество «Программы»]
  roles: [Лицензиар]
- text: |-
    ДОГОВОР КУПЛИ-ПРОДАЖИ АВТОМОБИЛЯ
    г. Тверь 2 марта 2026 г.
    Продавец: Зуев Артём Ильич, паспорт 00 00 000000, выдан ОВД Заволжского района
    Покупатель: Лапина Вера Ильинична, паспорт 00 00 000001
    заключили настоящий договор о нижеследующем:
    1. Продавец продал автомобиль Lada Vesta, ПТС выдан АО «Автозавод».
  parties: [Зуев Артём Ильич, Лапина Вера Ильинична]
  roles: [Продавец, Покупатель]
