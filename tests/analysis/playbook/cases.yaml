# For each rule, contracts that fire it and near misses that do not. All are fictional and model-written.
# A case is a clause or a list of clauses, set into a contract in its own language by builders.py;
# or a mapping of `clauses`, `we` (seller or buyer) and that builder's arguments.

invalid_tax_id:
  fires: [{seller_id: " (ИНН 7460918234)"}, {seller_id: " (ОГРН 1167456931213)"}, {seller_id: " (УНП 692918377)"}]
  spares: [{seller_id: " (ИНН 7460918233, ОГРН 1167456931212)"}]
missing_party_details:
  fires: [{seller_id: ""}]
  spares: [{seller_id: "", clauses: ["Поставщик: ООО «Липа», ИНН 7460918233."]}]
signatory_authority_unstated:
  fires: [{authority: ""}]
  spares: [{authority: ", действующего по доверенности от 12.01.2026"}]
power_of_attorney_undated:
  fires: [{authority: ", действующего на основании доверенности № 7"}]
  spares: [{authority: ", действующего на основании доверенности № 7 от 12.01.2026"}]
power_of_attorney_not_in_force:
  fires:
    - {authority: ", действующего на основании доверенности от 12.01.2025 сроком до 31.12.2025"}
    - {authority: ", действующего на основании доверенности от 10 марта 2026 г."}
  spares: [{authority: ", действующего на основании доверенности от 12.01.2025 сроком до 02.03.2026"}]
power_of_attorney_old:
  fires: [{authority: ", действующего на основании доверенности от 12.01.2025"}]
  spares:
    - {authority: ", действующего на основании доверенности от 12.01.2025 сроком до 31.12.2026"}
    - {authority: ", действующего на основании доверенности от 12.01.2025 сроком на три года"}
    - {authority: ", действующего на основании доверенности от 12.04.2025"}
no_subject:
  fires: [{subject: Стороны сотрудничают на взаимовыгодной основе.}]
  spares: [{subject: Поставщик отгружает сыры партиями.}]
indefinite_subject:
  fires: [{subject: "Поставщик обязуется поставить товар, а Покупатель — оплатить его."}]
  spares:
    - {subject: "Поставщик обязуется поставить товар, а Покупатель — оплатить его.", clauses: [Товар указан в Спецификации.]}
no_performance_date:
  fires: [Товар оплачивается в течение 10 дней после поставки., Buyer shall pay within 30 days of delivery.]
  spares:
    - Поставка производится в течение 10 дней с даты заявки.
    - Сроки поставки указываются в спецификациях.
    - Поставщик отгружает Товар в течение 5 дней после того, как Покупатель оплачивает счёт.
    - Supplier shall deliver within 20 days of payment.
no_title_or_risk_transfer:
  fires: [Товар доставляется автомобилем.]
  spares: [Право собственности на Товар переходит при подписании накладной., Goods are delivered DAP Leeds.]
early_risk_transfer:
  fires:
    - Риск случайной гибели переходит в момент сдачи Товара первому перевозчику.
    - Risk of loss passes to Buyer upon delivery to the carrier.
  spares:
    - Риск случайной гибели переходит при вручении Товара Покупателю.
    - {we: seller, clauses: [Риск случайной гибели переходит в момент сдачи Товара первому перевозчику.]}
no_acceptance_procedure:
  fires: [Товар доставляется автомобилем.]
  spares: [Приёмка проводится на складе Покупателя.]
short_claim_window:
  fires:
    - Претензии по качеству принимаются в течение 3 (трёх) дней с даты поставки.
    - О недостатках Покупатель сообщает в течение 24 часов.
    - Buyer must notify Supplier of any defect within two (2) days of delivery.
  spares:
    - Претензии по качеству принимаются в течение 5 рабочих дней с даты поставки.
    - Поставщик отвечает на претензию по качеству в течение 3 дней.
    - Поставщик устраняет недостатки, указанные в претензии, в течение 2 дней.
deemed_acceptance:
  fires:
    - Если Покупатель не направил возражений, Товар считается принятым.
    - В противном случае Товар считается поставленным надлежащим образом и принятым.
    - The goods are deemed accepted unless Buyer objects in time.
  spares: [Товар считается принятым с момента подписания накладной.]
no_warranty:
  fires: [Товар доставляется автомобилем., Аванс обеспечивается банковской гарантией.]
  spares: [Гарантийный срок составляет 12 месяцев., {we: seller}]
short_warranty:
  fires: [Гарантийный срок на Товар составляет 3 (три) месяца., The warranty period is ninety (90) days.]
  spares:
    - Гарантийный срок составляет один год.
    - В гарантийный срок Товар заменяется в течение 10 дней.
warranty_disclaimed:
  fires: [Товар передаётся на условиях «как есть»., The goods are sold “as is”.]
  spares: [Банковская гарантия не предоставляется., Goods are packed as is customary.]
words_disagree:
  fires:
    - Цена составляет 150 000 (сто пятнадцать тысяч) рублей.
    - Оплата производится в течение 30 (двадцати) календарных дней.
    - Штраф составляет 10 (пять) процентов цены.
    - Buyer shall pay within thirty (45) days.
  spares:
    - Цена составляет 150 000 (сто пятьдесят тысяч) рублей 50 копеек, оплата в течение 30 (тридцати) дней.
    - Долг равен 3 418 700 (трём миллионам четырёмстам восемнадцати тысячам семистам) рублям.
    - Пеня составляет 0,1 (ноль целых одна десятая) процента.
    - The target is twenty-five million dollars ($25M).
    - The price is Two Million, Six Hundred Thousand Dollars ($2,600,000).
vat_not_stated:
  fires: [Цена составляет 100 000 рублей.]
  spares: ["Цена составляет 100 000 рублей, НДС не облагается."]
vat_miscalculated:
  fires:
    - Цена составляет 122 000 рублей, в том числе НДС 22 % — 26 840 рублей.
    - Цена составляет 100 000 рублей, кроме того НДС 22 % — 20 000 рублей.
  spares:
    - Цена составляет 122 000 рублей, в том числе НДС 22 % — 22 000 рублей.
    - Цена составляет 100 000 рублей, в том числе НДС 22 % — 18 032,79 рубля.
    - Цена составляет 100 000 рублей, кроме того НДС 22 % — 22 000 рублей.
vat_rate_wrong:
  fires:
    - Цена включает НДС 20 %.
    - {day: 2 марта 2025 г., clauses: [Цена включает НДС 22 %.]}
  spares:
    - Цена включает НДС 22 %.
    - Цена включает НДС 5 %.
    - {day: 2 марта 2025 г., clauses: [Цена включает НДС 20 %.]}
    - {seller_id: " (УНП 692918376)", clauses: [Цена включает НДС 20 %.]}
vat_rate_changes:
  fires: [{day: 2 марта 2025 г., clauses: [Цена включает НДС 20 %., Договор действует до 30 июня 2026 года.]}]
  spares: [{day: 2 марта 2025 г., clauses: [Цена включает НДС 20 %., Договор действует до 31 декабря 2025 года.]}]
unilateral_price_change:
  fires:
    - Поставщик вправе в одностороннем порядке изменять цены на Товар.
    - Цена может быть изменена Поставщиком в одностороннем порядке.
    - Поставщик оставляет за собой право на одностороннее изменение цены.
    - Пастаўшчык мае права змяніць цану тавару.
    - "Поставщик вправе:\n2.1.1. изменять цену Товара, если Покупатель просрочил оплату."
    - Supplier may increase the prices on thirty days' notice.
  spares:
    - Поставщик не вправе в одностороннем порядке изменять цены на Товар.
    - Цена может быть изменена по соглашению Сторон.
    - "Поставщик не вправе:\n2.1.1. изменять цену Товара."
    - Цена является твёрдой и не может быть изменена.
    - Buyer may change the prices at which it resells.
    - The fees may be increased by the regulator.
    - {we: seller, clauses: [Поставщик вправе в одностороннем порядке изменять цены на Товар.]}
unsecured_prepayment:
  fires:
    - Покупатель вносит предоплату в размере 100 % цены.
    - [Покупатель перечисляет аванс 50 %., Банковская гарантия не предоставляется.]
    - Buyer shall pay 60% of the price in advance.
  spares:
    - [Покупатель перечисляет аванс 50 %., Возврат аванса обеспечивается банковской гарантией.]
    - Покупатель перечисляет аванс 10 %.
    - Выплата аванса не предусмотрена.
no_payment_term:
  fires: [Оплата производится безналичным переводом.]
  spares: [Оплата производится в течение 10 дней., Invoices are payable net 30.]
long_payment_term:
  fires:
    - Покупатель оплачивает Товар в течение 90 календарных дней с даты поставки.
    - Оплата производится в течение 60 рабочих дней.
    - Buyer shall pay each invoice within one hundred twenty (120) days.
  spares:
    - Покупатель оплачивает Товар в течение 60 календарных дней с даты поставки.
    - Поставщик отгружает Товар в течение 90 дней после оплаты.
    - No delay due to a strike is excused for longer than 90 days.
    - {we: buyer, clauses: [Покупатель оплачивает Товар в течение 90 дней.]}
short_payment_term:
  fires: [{we: buyer, clauses: [Покупатель оплачивает Товар в течение 2 дней с даты поставки.]}]
  spares: [{we: seller, clauses: [Покупатель оплачивает Товар в течение 2 дней с даты поставки.]}]
seller_pledge:
  fires: [До оплаты Товар находится в залоге у Поставщика., Supplier retains a security interest in the goods.]
  spares: [До оплаты Товар не находится в залоге у Поставщика., Право залога у Поставщика не возникает.]
implied_seller_pledge:
  fires: [Покупатель оплачивает Товар в течение 30 дней с даты поставки.]
  spares:
    - [Покупатель оплачивает Товар в течение 30 дней с даты поставки., Товар не находится в залоге у Поставщика.]
    - Покупатель оплачивает Товар в течение 5 дней с даты подписания Договора.
uncapped_penalty:
  fires:
    - За просрочку Покупатель уплачивает пени в размере 0,1 % от долга за каждый день просрочки.
    - При просрочке более 5 дней начисляется неустойка 1 000 рублей в день.
    - ["Покупатель уплачивает пени 0,1 % за каждый день.", Общая сумма штрафов не может превышать 10 % цены.]
    - Покупатель уплачивает пени 0,1 % за каждый день, и их размер не ограничен.
    - Покупатель уплачивает пени 0,1 % за каждый день, но не менее 500 рублей.
    - Пакупнік выплачвае пеню ў памеры 0,1 % за кожны дзень пратэрміноўкі.
    - Supplier shall pay liquidated damages of $500 for each day of delay.
  spares:
    - Покупатель уплачивает пени 0,1 % за каждый день просрочки, но не более 10 % долга.
    - Покупатель уплачивает пени 0,1 % за каждый день. Пени не могут превышать 10 % долга.
    - ["Покупатель уплачивает пени 0,1 % за каждый день.", Общий размер неустойки ограничен 10 % цены.]
    - Покупатель уплачивает пени 0,1 % в день в сумме, не превышающей 10 % долга.
    - За отказ от заявки менее чем за сутки Покупатель уплачивает штраф 5 000 рублей.
    - Неустойка за каждый день просрочки не начисляется.
    - Пеня начисляется за каждый день в размере 1/300 ключевой ставки.
    - Supplier shall pay liquidated damages of $500 per day, up to $10,000.
high_penalty_rate:
  fires: ["Покупатель уплачивает пени 0,5 % за каждый день, но не более 10 %.", Supplier shall pay a penalty of 2% per week.]
  spares: ["Покупатель уплачивает пени 0,1 % за каждый день, но не более 10 %.", Supplier shall pay a penalty of 0.5% per week.,
           Supplier shall pay a penalty of 1% per 30 days.]
high_penalty_amount:
  fires: [Поставщик уплачивает штраф в размере 30 % цены., "Покупатель уплачивает пени 0,1 % в день, но не более 50 %."]
  spares: [Поставщик уплачивает штраф в размере 10 % цены., Покупатель уплачивает неустойку из расчёта 20 % годовых.]
one_sided_penalty:
  fires: ["Покупатель уплачивает пени 0,1 % за каждый день."]
  spares:
    - ["Покупатель уплачивает пени 0,1 % за каждый день.", Поставщик уплачивает штраф 5 % цены.]
    - Покупатель уплачивает пени 0,1 % за каждый день. Такую же пеню уплачивает Поставщик.
    - Виновная Сторона уплачивает пени 0,1 % за каждый день.
counterparty_penalty:
  fires: [{we: seller, clauses: [Покупатель уплачивает штраф 5 000 рублей.]}]
  spares: [{we: buyer, clauses: [Покупатель уплачивает штраф 5 000 рублей.]}, Покупатель уплачивает штраф 5 000 рублей.]
no_liability_cap:
  fires: [Стороны несут ответственность по закону., "Supplier shall carry liability insurance in excess of $1,000,000."]
  spares: [Ответственность Поставщика ограничена ценой Договора., Neither party's liability shall exceed the price.]
uncapped_liability:
  fires:
    - Поставщик возмещает убытки в полном объёме, включая упущенную выгоду.
    - Supplier's liability for breach of confidentiality is unlimited.
    - The limitations of liability in this clause do not apply to Supplier's indemnities.
    - Except for a breach of Section 8, in no event shall Supplier be liable for indirect damages.
    - Neither party shall be liable for consequential loss, except under its indemnities.
  spares:
    - Except as otherwise provided in this Agreement, neither party shall be liable for indirect damages.
    - Supplier's liability shall not be limited in any way by its insurance.
    - A person is any individual or unlimited liability company.
    - Поставщик не возмещает убытки, включая упущенную выгоду.
    - Nothing in this Agreement limits liability for fraud, death or personal injury.
one_sided_liability_cap:
  fires: [Ответственность Поставщика ограничена ценой Договора., Supplier's total liability shall not exceed the price.]
  spares:
    - Ответственность каждой из Сторон ограничена ценой Договора.
    - Each party's total liability shall not exceed the price.
    - Поставщик несёт ответственность в виде пени, не превышающей 10 % цены.
    - {we: seller, clauses: [Ответственность Поставщика ограничена ценой Договора.]}
no_force_majeure:
  fires: [Стороны несут ответственность по закону.]
  spares: [Стороны не отвечают за форс-мажор., Neither party is liable for events beyond its reasonable control.]
one_sided_termination:
  fires:
    - Поставщик вправе в одностороннем порядке отказаться от исполнения Договора, уведомив Покупателя за 5 дней.
    - Договор может быть расторгнут Поставщиком в одностороннем порядке.
    - "Поставщик вправе:\n2.1.1. отгрузить Товар досрочно;\n2.1.2. отказаться от исполнения Договора."
    - [Поставщик имеет право на односторонний отказ от Договора., Договор может быть расторгнут по решению суда.]
    - [Supplier may terminate this Agreement for convenience., Either party may terminate for material breach.]
  spares:
    - Любая из Сторон вправе отказаться от Договора, уведомив другую за 30 дней.
    - [Поставщик вправе отказаться от Договора., Покупатель вправе отказаться от Договора.]
    - Договор может быть расторгнут по соглашению Сторон.
    - "Поставщик вправе расторгнуть Договор.\n2.2. Покупатель вправе:\n2.2.1. расторгнуть Договор."
    - Поставщик не вправе отказаться от Договора.
    - Односторонний отказ от Договора Поставщиком не допускается.
    - Supplier or Buyer may terminate this Agreement on 30 days' notice.
    - Supplier or Distributor may terminate this Agreement for any reason.
    - Buyer may cancel any goods on order at any time by notice.
    - This Agreement may be terminated at any time by a vote of the trustees or by Buyer.
    - Either Supplier or its customer may terminate this Agreement on 30 days' notice.
one_sided_termination_for_cause:
  fires: [Поставщик вправе отказаться от Договора при просрочке оплаты., Supplier may terminate if Buyer fails to pay.]
  spares: [Каждая Сторона вправе расторгнуть Договор при существенном нарушении.]
auto_renewal:
  fires: [Договор автоматически продлевается на год., This Agreement renews automatically for successive years.]
  spares: [Договор не продлевается автоматически.]
renewal_notice_date:
  fires:
    - [Договор действует до 31 декабря 2026 года., "Если за 30 дней до окончания срока никто не возразит, Договор считается продлённым."]
  spares: [[Договор действует до 31 декабря 2026 года., Договор автоматически продлевается на год.]]
no_claim_period:
  fires: [Споры рассматривает Арбитражный суд Тверской области.]
  spares: [Срок ответа на претензию — 10 дней.]
no_forum:
  fires: [Споры решаются переговорами.]
  spares: [Споры рассматривает Арбитражный суд Тверской области., The courts of England have exclusive jurisdiction.]
counterparty_forum:
  fires: [Споры рассматривает арбитражный суд по месту нахождения Поставщика.]
  spares:
    - Споры рассматривает арбитражный суд по месту нахождения ответчика.
    - {we: seller, clauses: [Споры рассматривает арбитражный суд по месту нахождения Поставщика.]}
no_governing_law:
  fires: [Buyer shall comply with the law., {seller_id: " (УНП 692918376)"}]
  spares: [This Agreement is governed by English law., Споры решаются переговорами.]
foreign_governing_law:
  fires: [{we: buyer, clauses: [К Договору применяется право Швейцарии.]}]
  spares: [{we: buyer, clauses: [К Договору применяется право Российской Федерации.]}]
no_tax_warranties:
  fires: ["Цена составляет 122 000 рублей, в том числе НДС 22 %."]
  spares:
    - ["Цена составляет 122 000 рублей, в том числе НДС 22 %.", "Поставщик заверяет, что уплачивает налоги."]
    - Цена составляет 122 000 рублей, НДС не облагается.
tax_indemnity:
  fires: [Поставщик возмещает Покупателю доначисленные налоги по первому требованию.]
  spares: ["Поставщик возмещает налоги, доначисленные по вступившему в силу решению."]
personal_data_unregulated:
  fires: [Покупатель передаёт Поставщику персональные данные своих клиентов.]
  spares: [Поставщик обрабатывает персональные данные по поручению Покупателя., Товар доставляется автомобилем.]
exclusivity:
  fires:
    - Покупатель обязуется закупать двери исключительно у Поставщика.
    - Supplier appoints Buyer as its exclusive distributor in Wales.
    - Покупатель не вправе приобретать двери у третьих лиц.
    - Покупатель обязуется в течение срока Договора не закупать аналогичный товар у других поставщиков.
    - Поставщик не вправе назначать иных дилеров на Территории.
    - Поставщик обязуется не поставлять Товар на Территории другим покупателям.
    - Покупателю запрещается заказывать такие услуги у иных исполнителей.
    - Пакупнік не мае права набываць дзверы ў трэціх асоб.
    - Buyer shall not purchase doors from any third party.
    - Buyer shall procure the doors solely from Supplier.
    - Supplier will not appoint any other distributor in Wales.
    - {we: buyer_en, clauses: [Supplier shall have the exclusive right to supply doors to the shops.]}
  spares:
    - Покупатель вправе приобретать двери у третьих лиц.
    - При просрочке Поставщик не вправе возражать, если Покупатель приобретает двери у третьих лиц.
    - Покупатель не вправе передавать документацию третьим лицам.
    - Покупатель не вправе продавать неоплаченный Товар третьим лицам.
    - {we: seller, clauses: [Покупатель не вправе приобретать двери у третьих лиц.]}
    - Supplier shall have the exclusive right to defend any such claim.
    - Supplier appoints Buyer as its non-exclusive distributor in Wales.
    - Replacement is Buyer's exclusive remedy.
    - WHEREAS Supplier once appointed Buyer as its exclusive distributor.
    - Покупатель не является эксклюзивным дистрибьютором.
    - {we: buyer_en, clauses: [Supplier appoints Buyer as its exclusive distributor in Wales.]}
non_compete:
  fires:
    - Покупатель обязуется не продавать товары конкурентов Поставщика.
    - Buyer shall not sell products that compete with the goods.
    - Buyer agrees for two years not to own any business competing with Supplier.
    - Buyer shall not market any product substantially similar to the goods.
  spares:
    - Buyer shall not disclose the prices to a competitor.
    - Supplier shall keep its prices competitive.
    - Supplier is free to sell goods that may or may not compete with the doors.
    - Supplier will not breach any non-competition agreement by this work.
change_of_control:
  fires:
    - При смене контроля над Покупателем Поставщик вправе отказаться от Договора.
    - Supplier may terminate on a change of control of Buyer.
    - Supplier may terminate if Buyer is acquired by a third party.
    - In the event of a merger or consolidation of Buyer, Supplier shall have the right to terminate.
  spares:
    - Buyer shall notify Supplier of a change of control.
    - Accrued fees are paid on termination, whether by a change of control or otherwise.
    - A change of control shall not be deemed an assignment.
    - A transfer needs no approval if it does not result in a change of control.
    - Buyer may, without Supplier's consent, transfer this Agreement on a change of control.
free_assignment:
  fires:
    - Поставщик вправе уступить права по Договору без согласия Покупателя.
    - Supplier may assign this Agreement without Buyer's consent.
  spares:
    - Поставщик не вправе уступать права по Договору без согласия Покупателя.
    - Supplier may assign this Agreement to an affiliate without Buyer's consent.
one_sided_assignment_ban:
  fires: [Buyer shall not assign this Agreement without Supplier's consent., Уступка прав Покупателем запрещена.]
  spares:
    - Neither party may assign this Agreement without the other's consent.
    - Ни одна из Сторон не вправе передавать права и обязанности без согласия другой Стороны.
unfilled_blanks:
  fires: [Цена составляет ________ рублей., "Delivery is due on [insert date]."]
  spares: [Поставщик ________ Орлов П. П., "The price is [***]. [Signature page follows]"]
broken_reference:
  fires:
    - [Оплата безналичная., Товар упаковывается., Уведомления направляются согласно п. 7.4 Договора.]
    - [Goods are packed., Goods are labelled., Notices are given under Sections 2.1 and 9.3.]
  spares:
    - [Оплата безналичная., Товар упаковывается., Уведомления направляются согласно п. 2.1 Договора.]
    - [Оплата безналичная., Товар упаковывается., Применяется п. 7.4 ст. 5 Закона о торговле.]
    - [Goods are packed., Goods are labelled., Section 9.3 or Section 9.4(a)-(c) of the Lease applies.]
    - [Goods are packed., Goods are labelled., Section 9.3 (Tax) and Section 9.4 (Law) of the Master Agreement apply.]
