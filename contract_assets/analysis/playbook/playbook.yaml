# What counsel checks in a contract. docs/playbook.md explains the keys, and how to amend this file.
#
# In a text, {party} is the party that the clause is against, {other} its counterparty, and {sentence} the
# words found. Russian texts keep both parties in the nominative, since a role word is not declined.
# A fallback is sent to the counterparty: it is contract wording and nothing else.
version: "1"

vat_rates:
  Russian Federation:
    - {since: 2004-01-01, standard: 18, others: [0, 10]}
    - {since: 2019-01-01, standard: 20, others: [0, 10]}
    - {since: 2025-01-01, standard: 20, others: [0, 5, 7, 10]}
    - {since: 2026-01-01, standard: 22, others: [0, 5, 7, 10]}
  Republic of Belarus:
    - {since: 2010-01-01, standard: 20, others: [0, 10, 25, 26]}
  Republic of Kazakhstan:
    - {since: 2009-01-01, standard: 12, others: [0]}
    - {since: 2026-01-01, standard: 16, others: [0, 5, 10]}

rules:
  # The parties and their signatories

  - id: invalid_tax_id
    severity: high
    message:
      ru: "{kind} {number} не проходит проверку контрольной цифры: в номере ошибка. Сверьте его с реестром."
      en: "{kind} {number} fails its check digit, so it is mistyped or made up. Compare it with the register."
    fallback:
      ru: "{kind} ______"
      en: "{kind} ______"

  - id: missing_party_details
    severity: medium
    languages: [ru, be]
    message:
      ru: "Для стороны {name} не указаны ни ИНН, ни ОГРН, ни УНП. По одному названию её не отличить от одноимённых."
      en: "No tax or registration number is given for {name}. A name alone does not identify a company."
    fallback:
      ru: "{name}, ИНН (УНП) ______, адрес: ______"
      en: "{name}, registration number ______, address: ______"

  - id: signatory_authority_unstated
    severity: low
    languages: [ru, be]
    message:
      ru: Не сказано, на каком основании действует подписант. Запросите устав с решением о назначении или доверенность.
      en: The signatory's authority is not stated. Ask for the charter and the appointment, or a power of attorney.
    fallback:
      ru: в лице ______, действующего на основании ______
      en: represented by ______, acting under ______

  - id: power_of_attorney_undated
    severity: medium
    languages: [ru, be]
    message:
      ru: Подписант действует по доверенности, дата которой не названа. Запросите копию и проверьте срок и полномочия.
      en: The signatory's power of attorney has no date here. Ask for a copy, and check its term and scope.
    fallback: &power_of_attorney
      ru: на основании доверенности от ______ № ______, действительной до ______
      en: under the power of attorney No. ______ of ______, valid until ______
    references: &term_of_a_power
      Russian Federation: п. 1 ст. 186 ГК РФ

  - id: power_of_attorney_not_in_force
    severity: high
    languages: [ru, be]
    message:
      ru: На дату договора ({signed}) доверенность подписанта ещё не выдана или уже истекла.
      en: On the contract's date ({signed}) the signatory's power of attorney was not yet issued or had expired.
    fallback: *power_of_attorney
    references: *term_of_a_power

  - id: power_of_attorney_old
    severity: medium
    languages: [ru, be]
    parameters: {max_months: 12}
    message:
      ru: Доверенность выдана {issued}, более чем за {max_months} мес. до договора, а её срок не назван. Проверьте, не истекла ли она.
      en: The power of attorney was issued on {issued}, over {max_months} months before the contract. Check that it has not expired.
    fallback: *power_of_attorney
    references: *term_of_a_power

  # The subject and its performance

  - id: no_subject
    severity: high
    languages: [ru, be]
    except_types: [employment, nda, other]
    message:
      ru: Не найдено условие о предмете. Без него договор может быть признан незаключённым.
      en: No clause says what is to be supplied or done. Without one the contract may not bind.
    fallback:
      ru: "Предметом Договора является ______ (наименование, количество или объём, требования к качеству)."
      en: "The subject of this Agreement is ______ (description, quantity or scope, and quality)."
    references: &essential_terms
      Russian Federation: п. 1 ст. 432 ГК РФ

  - id: indefinite_subject
    severity: high
    types: [supply, sale, services, works]
    languages: [ru, be]
    message:
      ru: Предмет назван только общим словом, без перечня, спецификации или задания. Договор может быть признан незаключённым.
      en: The subject is named in general words only, with no list or specification. The contract may not bind.
    fallback:
      ru: "{sentence} Наименование, количество (объём) и требования к качеству указаны в Приложении № ___ к Договору."
      en: "{sentence} The description, quantity and quality are set out in Schedule ___."
    references: *essential_terms

  - id: no_performance_date
    severity: medium
    types: [supply, works, services]
    matters_to: customer
    message:
      ru: Не найден срок поставки или выполнения. Без него {party} не сможет доказать просрочку.
      en: No date for delivery or performance was found. Without one, {party} can hardly prove a delay.
    fallback:
      ru: "{other} исполняет обязательства по Договору в полном объёме не позднее ______."
      en: "{other} shall complete delivery and performance no later than ______."

  - id: no_title_or_risk_transfer
    severity: low
    types: [supply, sale]
    wording:
      absent: true
      only_if: [товар*, продукци*, оборудовани*, тавар*, goods, products, equipment]
      phrases: [собственности, собственником, риск случайн*, риски, инкотермс, уласнасці, рызыка, incoterms,
                title, risk of, fob, f.o.b, exw, fca, dap, ddp, cif, cpt, cip]
    message:
      ru: Не сказано, когда переходят право собственности и риск гибели товара. Момент определит закон, и он может наступить до приёмки.
      en: The contract does not say when title and the risk of loss pass. By default that may be before acceptance.
    fallback:
      ru: Право собственности на товар и риск его случайной гибели переходят в момент подписания накладной в месте доставки.
      en: Title to the goods and the risk of their loss pass on signature of the delivery note at the place of delivery.
    references: &passing_of_risk
      Russian Federation: ст. 459 ГК РФ

  - id: early_risk_transfer
    severity: medium
    types: [supply, sale]
    matters_to: customer
    wording:
      phrases: [риск*, рызык*, risk]
      together_with: [перевозчику, транспортной компании, транспортной организации, отгрузки со склада,
                      перавозчыку, to ... carrier, upon shipment, point of shipment, shipping point]
      unless: [не переход*, not pass]
    message:
      ru: "Риск переходит уже при отправке: {party} платит и за товар, утраченный в пути."
      en: "Risk passes on dispatch: {party} pays even for goods lost in transit."
    fallback:
      ru: Право собственности на товар и риск его случайной гибели переходят в момент подписания накладной в месте доставки.
      en: Title to the goods and the risk of their loss pass on signature of the delivery note at the place of delivery.
    references: *passing_of_risk

  - id: no_acceptance_procedure
    severity: low
    types: [supply, works]
    wording:
      absent: true
      phrases: [приемк*, приема-передачи, акт, акта, акту, актом, рекламаци*, прыёмк*,
                acceptance, inspect*, reject*, nonconform*, non-conform*]
    message:
      ru: Не найден порядок приёмки. Неясно, в какой срок и как заявлять о недостатках.
      en: No acceptance procedure was found. It is unclear how and by when defects must be raised.
    fallback:
      ru: Приёмка по количеству и качеству проводится в течение 10 рабочих дней с даты передачи и оформляется актом.
      en: Quantity and quality shall be inspected within 10 business days of delivery, and the result recorded in writing.

  - id: short_claim_window
    severity: medium
    types: [supply, sale, works, services]
    matters_to: customer
    parameters: {min_days: 5, proposed_days: 10}
    message:
      ru: "На приёмку или претензии отведён короткий срок («{term}»). Пропустив его, {party} рискует остаться с недостатками."
      en: "The time to inspect or complain is short (\"{term}\"). After it, {party} may be left with the defects."
    fallback:
      ru: "{party} вправе заявить о явных недостатках в течение {proposed_days} рабочих дней с даты передачи, а о скрытых — в течение гарантийного срока."
      en: "{party} may give notice of apparent defects within {proposed_days} business days of delivery, and of latent defects throughout the warranty period."

  - id: deemed_acceptance
    severity: low
    types: [supply, sale, works, services, licence, agency, transport]
    matters_to: customer
    wording:
      phrases: [счита* ... принят*, счита* ... подписанн*, лічацца прынят*, лічыцца прынят*,
                deemed ... accepted]
      together_with: [если, при отсутствии, молчани*, по истечении, в случае, в противном, иначе, калі, if, unless, fail*]
      unless: [не счита*, заявк*, заказ, not be deemed, order, orders]
    message:
      ru: "Молчание считается приёмкой: если {party} не возразит в срок, исполнение придётся оплатить."
      en: "Silence counts as acceptance: unless {party} objects in time, the performance must be paid for."
    fallback:
      ru: Исполнение считается принятым только после подписания акта (накладной) обеими Сторонами.
      en: Performance is accepted only when both parties have signed a certificate of acceptance.

  - id: no_warranty
    severity: low
    types: [supply, works]
    matters_to: customer
    wording:
      absent: true
      phrases: [гарантийн*, гарантия, гарантию, гарантии, гарантирует, годности, гаранты*, warrant*, guarantee*]
      unless: [банковск* гаранти*, независим* гаранти*, bank guarantee]
    message:
      ru: Не найдена гарантия качества. Без неё {party} доказывает, что недостаток возник до передачи.
      en: No warranty was found. Without one, {party} must prove that a defect was there on delivery.
    fallback:
      ru: "Гарантийный срок составляет 12 месяцев с даты приёмки. {other} за свой счёт устраняет недостатки, выявленные в этот срок."
      en: "The warranty period is 12 months from acceptance. {other} shall remedy at its own cost any defect found within it."

  - id: short_warranty
    severity: low
    types: [supply, sale, works]
    matters_to: customer
    parameters: {min_months: 12}
    message:
      ru: Гарантийный срок («{term}») короче {min_months} мес.
      en: The warranty period ("{term}") is shorter than {min_months} months.
    fallback:
      ru: Гарантийный срок составляет {min_months} мес. с даты приёмки.
      en: The warranty period is {min_months} months from acceptance.

  - id: warranty_disclaimed
    severity: medium
    except_types: [nda, employment]
    matters_to: customer
    wording:
      phrases: [как есть, гарантия ... не предоставляется, без гарантии качества, гарантийный срок не устан*,
                'provided "as is', provided as is, 'sold "as is', sold as is, 'on an "as is', 'on an "as-is',
                'licensed "as is']
      unless: [банковск*, независим*, confidential information, except]
    message:
      ru: "Гарантия качества исключена: риск недостатков несёт {party}."
      en: "What is supplied comes with no warranty: {party} bears the risk of its defects."
    fallback:
      ru: "{other} гарантирует соответствие переданного условиям Договора в течение 12 месяцев с даты приёмки."
      en: "{other} warrants that what it supplies will conform to its specification for 12 months from acceptance."

  # Price, VAT and payment

  - id: words_disagree
    severity: high
    message:
      ru: "Цифры расходятся с прописью: цифрами {figure}, прописью {words}."
      en: "A figure disagrees with its words: {figure} in figures, {words} in words."
    fallback:
      ru: "{sentence} Верным является значение ______ (______)."
      en: "{sentence} The correct figure is ______ (______)."

  - id: vat_not_stated
    severity: medium
    types: [supply, services, works, lease, licence, agency, transport]
    languages: [ru, be]
    message:
      ru: Не сказано, включает ли цена НДС. Возможен спор о том, платится ли налог сверх неё.
      en: The contract does not say whether the price includes VAT.
    fallback:
      ru: Цена включает НДС по ставке, действующей на дату исполнения, и все иные налоги и сборы.
      en: The price includes VAT at the rate in force on performance, and all other taxes and duties.

  - id: vat_miscalculated
    severity: high
    parameters: {tolerance: 1}
    message:
      ru: "НДС посчитан неверно: указано {stated}, а по ставке {rate} % выходит {expected}."
      en: "The VAT does not add up: {stated} is stated, but {rate}% gives {expected}."
    fallback:
      ru: НДС по ставке {rate} % составляет {expected}.
      en: VAT at {rate}% amounts to {expected}.

  - id: vat_rate_wrong
    severity: high
    languages: [ru, be]
    message:
      ru: Указан НДС {rate} %, но на {day} такой ставки нет. Основная ставка — {standard} %.
      en: VAT is stated at {rate}%, but there was no such rate on {day}. The standard rate was {standard}%.
    fallback:
      ru: НДС исчисляется по ставке {standard} %.
      en: VAT is charged at {standard}%.
    references: &vat_rates
      Russian Federation: ст. 164 НК РФ

  - id: vat_rate_changes
    severity: medium
    languages: [ru, be]
    message:
      ru: Указан НДС {rate} %, но с {day}, в течение срока договора, ставка составляет {standard} %. Определите, кто платит разницу.
      en: VAT is stated at {rate}%, but from {day}, within the term, the rate is {standard}%. Settle who pays the difference.
    fallback:
      ru: "{sentence} С {day} НДС исчисляется по ставке {standard} %, при этом цена с учётом НДС составляет ______."
      en: "{sentence} From {day} VAT is charged at {standard}%, and the price with VAT is ______."
    references: *vat_rates

  - id: unilateral_price_change
    severity: high
    except_types: [employment, nda]
    matters_to: customer
    message:
      ru: "{other} может изменить цену в одностороннем порядке, а {party} будет платить по новой цене."
      en: "{other} may change the price on its own, and {party} must pay the new one."
    fallback:
      ru: Цена может быть изменена только по письменному соглашению Сторон.
      en: Prices may be changed only by the written agreement of both parties.
    references:
      Russian Federation: п. 2 ст. 310 ГК РФ

  - id: unsecured_prepayment
    severity: medium
    types: [supply, sale, works, services]
    matters_to: customer
    parameters: {max_percent: 20}
    message:
      ru: "{party} платит вперёд, а возврат аванса не обеспечен ни гарантией, ни поручительством, ни аккредитивом."
      en: "{party} pays in advance, with no guarantee, escrow or letter of credit to secure a refund."
    fallback:
      ru: "{sentence} Аванс перечисляется после того, как {other} предоставит независимую гарантию его возврата на всю сумму."
      en: "{sentence} The advance is payable only after {other} has provided a bank guarantee for its refund in full."

  - id: no_payment_term
    severity: medium
    types: [supply, sale, works, services, lease, transport]
    message:
      ru: Не найден срок оплаты. Неясно, с какого дня начинается просрочка.
      en: No time for payment was found. It is unclear from which day a payment is late.
    fallback:
      ru: Оплата производится в течение 30 календарных дней с даты приёмки и получения счёта.
      en: Payment is due within 30 days of acceptance and receipt of the invoice.

  - id: long_payment_term
    severity: medium
    types: [supply, sale, works, services, licence, agency, transport]
    matters_to: provider
    parameters: {max_days: 60, proposed_days: 30}
    message:
      ru: "{party} ждёт оплаты дольше {max_days} календарных дней («{term}»)."
      en: "{party} waits over {max_days} days to be paid (\"{term}\")."
    fallback:
      ru: "{other} производит оплату в течение {proposed_days} календарных дней с даты приёмки."
      en: "{other} shall pay within {proposed_days} days of the date of the invoice."

  - id: short_payment_term
    severity: low
    types: [supply, works, services, transport]
    matters_to: customer
    report_for: [ours]
    parameters: {min_days: 5, proposed_days: 10}
    message:
      ru: "{party} платит в короткий срок («{term}»): легко допустить просрочку."
      en: "{party} has little time to pay (\"{term}\"), and may easily be late."
    fallback:
      ru: "{party} производит оплату в течение {proposed_days} рабочих дней с даты приёмки и получения счёта."
      en: "{party} shall pay within {proposed_days} business days of acceptance and receipt of the invoice."

  - id: seller_pledge
    severity: medium
    types: [supply, sale]
    matters_to: customer
    message:
      ru: "До оплаты проданное остаётся в залоге: {party} не может свободно им распоряжаться."
      en: "What is sold stays charged to the seller until paid for: {party} cannot deal with it freely."
    fallback:
      ru: С момента передачи и до оплаты проданное имущество не находится в залоге у продавца.
      en: The seller has no lien or security interest in the goods once they are delivered.
    references: &sale_on_credit
      Russian Federation: п. 5 ст. 488 ГК РФ

  - id: implied_seller_pledge
    severity: low
    types: [supply, sale]
    laws: [Russian Federation]
    matters_to: customer
    message:
      ru: "Товар оплачивается после передачи, и залог не исключён. По закону до оплаты товар в залоге у продавца, и {party} не может свободно им распоряжаться."
      en: "The goods are paid for after delivery, so by law they are pledged to the seller until {party} pays."
    fallback:
      ru: "{sentence} С момента передачи и до оплаты товар не находится в залоге у продавца."
      en: "{sentence} The goods are not pledged to the seller between delivery and payment."
    references: *sale_on_credit

  # Penalties and liability

  - id: uncapped_penalty
    severity: high
    parameters: {cap_percent: 10}
    message:
      ru: "{party} платит неустойку, которая растёт с каждым днём просрочки и не ограничена предельной суммой."
      en: "{party} pays a penalty that grows for as long as the delay lasts, with no cap."
    fallback:
      ru: "{sentence} Общий размер неустойки не может превышать {cap_percent} % суммы просроченного обязательства."
      en: "{sentence} The total so payable shall not exceed {cap_percent}% of the value of the delayed obligation."
    references: &penalty
      Russian Federation: ст. 330 ГК РФ
      Republic of Belarus: ст. 311 ГК Республики Беларусь

  - id: high_penalty_rate
    severity: medium
    parameters: {max_daily_percent: 0.1, cap_percent: 10}
    message:
      ru: "{party} платит {daily} % в день, то есть около {yearly} % годовых. Это выше порога в {max_daily_percent} % в день."
      en: "{party} pays {daily}% a day, or about {yearly}% a year. That is above the limit of {max_daily_percent}% a day."
    fallback:
      ru: "За просрочку ______ {party} уплачивает пеню в размере {max_daily_percent} % суммы просроченного обязательства за каждый день, но не более {cap_percent} % этой суммы."
      en: "For a delay in ______ {party} shall pay {max_daily_percent}% of the value of the delayed obligation per day, up to {cap_percent}% of that value."
    references: *penalty

  - id: high_penalty_amount
    severity: medium
    parameters: {max_percent: 10}
    message:
      ru: "{party} платит неустойку, которая достигает {percent} %. Это выше порога в {max_percent} %."
      en: "{party} pays a penalty that reaches {percent}%. That is above the limit of {max_percent}%."
    fallback:
      ru: "Неустойка, которую {party} уплачивает за это нарушение, не превышает {max_percent} % стоимости нарушенного обязательства."
      en: "The amount that {party} pays for this breach shall not exceed {max_percent}% of the value of the obligation breached."
    references: *penalty

  - id: one_sided_penalty
    severity: medium
    types: [supply, sale, works, services, lease, agency, transport]
    parameters: {daily_percent: 0.1}
    message:
      ru: "Неустойку платит только {party}. {other} за свои нарушения неустойки не платит."
      en: "Only {party} pays a penalty. {other} pays none for its own breaches."
    fallback:
      ru: "{sentence} За просрочку своих обязательств {other} уплачивает пеню в размере {daily_percent} % их стоимости за каждый день."
      en: "{sentence} For its own delay {other} shall pay {daily_percent}% of the value of the delayed obligation per day."

  - id: counterparty_penalty
    severity: low
    report_for: [theirs]
    message:
      ru: "Эту неустойку платит {party}, то есть она в нашу пользу. Проверьте, покроет ли она наши потери."
      en: "This penalty is paid by {party}, so it is in our favour. Check that it would cover our loss."
    fallback:
      ru: "{sentence} Убытки возмещаются в полной сумме сверх неустойки."
      en: "{sentence} This does not limit the right to recover any further loss."

  - id: no_liability_cap
    severity: low
    types: [supply, works, services, licence, agency, other]
    matters_to: provider
    message:
      ru: "Не найден предел ответственности: сумма убытков, которые возмещает {party}, не ограничена."
      en: "No cap on liability was found: nothing limits the sum that {party} may have to pay."
    fallback:
      ru: Совокупная ответственность каждой Стороны ограничена ценой Договора, кроме случаев умышленного нарушения.
      en: Each party's total liability is limited to the amounts paid or payable in the 12 months before the claim, except where the law forbids a limit.

  - id: uncapped_liability
    severity: high
    except_types: [employment]
    message:
      ru: "{party} отвечает здесь за убытки без верхнего предела."
      en: "{party} is liable here without a cap."
    fallback:
      ru: "{party} возмещает только документально подтверждённый реальный ущерб в пределах цены Договора, кроме случаев умышленного нарушения."
      en: "For these matters {party} is liable up to ______ in total, except where the law forbids a limit."

  - id: one_sided_liability_cap
    severity: medium
    except_types: [employment]
    message:
      ru: "Предел ответственности есть только у одной стороны: {other} отвечает ограниченно, а {party} — без предела."
      en: "The cap protects {other} alone: {party} has none."
    fallback:
      ru: "{sentence} {party} отвечает в тех же пределах."
      en: "{sentence} The same limit applies to the liability of {party}."

  - id: no_force_majeure
    severity: low
    types: [supply, works, services, lease, transport]
    wording:
      absent: true
      phrases: [непреодолим*, форс*, стихийн*, чрезвычайн*, непераадольн*,
                force majeure, act of god, acts of god, beyond ... control, outside ... control]
    message:
      ru: Не найдено условие о непреодолимой силе. Не определено, как о ней сообщать и когда можно выйти из договора.
      en: No force majeure clause was found. A party may be liable for a failure that it could not prevent.
    fallback:
      ru: Сторона не отвечает за неисполнение, вызванное непреодолимой силой, если сообщила о ней в течение 10 дней. Если препятствие длится более 60 дней, каждая Сторона вправе отказаться от Договора.
      en: A party is not liable for a failure caused by events beyond its reasonable control, if it gives notice within 10 days. If they last over 60 days, either party may terminate.

  # Termination and renewal

  - id: one_sided_termination
    severity: high
    except_types: [employment]
    parameters: {notice_days: 30}
    message:
      ru: "{other} может выйти из договора без причины, а {party} такого права по договору не имеет."
      en: "{other} may end the contract without cause; {party} has no such right."
    fallback:
      ru: Каждая Сторона вправе отказаться от Договора, письменно уведомив другую не менее чем за {notice_days} календарных дней.
      en: Either party may terminate this Agreement by giving the other at least {notice_days} days' written notice.
    references: &withdrawal
      Russian Federation: ст. 450.1 ГК РФ

  - id: one_sided_termination_for_cause
    severity: medium
    except_types: [employment, loan]
    parameters: {notice_days: 30}
    message:
      ru: "Только {other} может расторгнуть договор при названных в нём обстоятельствах. {party} такого права по договору не имеет."
      en: "Only {other} may terminate on stated grounds; {party} has no such right."
    fallback:
      ru: "{sentence} {party} вправе отказаться от Договора, если {other} не устранит существенное нарушение в течение {notice_days} дней после уведомления."
      en: "{sentence} {party} may terminate if {other} does not remedy a material breach within {notice_days} days of notice."
    references: *withdrawal

  - id: auto_renewal
    severity: medium
    message:
      ru: Договор продлевается автоматически. Чтобы он закончился, нужно вовремя заявить об этом.
      en: The contract renews by itself unless notice is given in time.
    fallback: &no_renewal
      ru: Срок действия Договора продлевается только по письменному соглашению Сторон.
      en: This Agreement may be renewed only by the written agreement of both parties.

  - id: renewal_notice_date
    severity: medium
    message:
      ru: Договор продлевается автоматически. Чтобы он закончился {ends}, заявите об этом не позднее {last_day}.
      en: The contract renews by itself. For it to end on {ends}, give notice by {last_day}.
    fallback: *no_renewal

  # Disputes

  - id: no_claim_period
    severity: low
    languages: [ru, be]
    types: [supply, works, services, lease, licence, agency, transport]
    wording:
      absent: true
      phrases: [претензи*, досудебн*, прэтэнзі*]
    message:
      ru: Не найден срок ответа на претензию. До обращения в суд придётся выждать срок, установленный законом.
      en: No time is set for answering a claim. The statutory period must pass before going to court.
    fallback:
      ru: До обращения в суд Сторона направляет письменную претензию. Срок ответа — 15 календарных дней с даты её получения.
      en: Before going to court a party shall send a written claim, to be answered within 15 days of receipt.
    references:
      Russian Federation: ч. 5 ст. 4 АПК РФ

  - id: no_forum
    severity: low
    except_types: [employment]
    message:
      ru: Не указано, где разрешаются споры. Судиться, скорее всего, придётся по месту нахождения ответчика.
      en: No court or arbitration is named for disputes, so where a claim is heard is left open.
    fallback:
      ru: Споры из Договора рассматривает суд по месту нахождения истца.
      en: The courts of ______ have exclusive jurisdiction over any dispute arising from this Agreement.

  - id: counterparty_forum
    severity: low
    message:
      ru: "Споры рассматриваются там, где находится {other}. {party} будет судиться не у себя."
      en: "Disputes are heard where {other} is based, so {party} litigates away from home."
    fallback:
      ru: Споры из Договора рассматривает суд по месту нахождения ответчика.
      en: Any dispute shall be heard by the courts of the place where the defendant is based.

  - id: no_governing_law
    severity: medium
    message:
      ru: Стороны из разных стран, а применимое право не выбрано.
      en: No governing law was found. Which law applies would itself be open to dispute.
    fallback:
      ru: К Договору применяется право ______.
      en: This Agreement is governed by the laws of ______.

  - id: foreign_governing_law
    severity: medium
    report_for: [ours]
    message:
      ru: "Договор подчинён праву другой страны, чем та, где находится {party}. Нужна проверка юристом этой страны."
      en: "The governing law is foreign to {party}. Have local counsel read the contract."
    fallback:
      ru: К Договору применяется право страны, в которой находится {party}.
      en: This Agreement is governed by the laws of the country where {party} is registered.

  # Tax and personal data

  - id: no_tax_warranties
    severity: low
    types: [supply, works, services, transport]
    laws: [Russian Federation]
    matters_to: customer
    wording:
      absent: true
      only_if: [числе ндс, включая ндс, с ндс, учетом ндс, ч. ндс, ндс по ставке, ндс 20, ндс 22]
      phrases: [завер*, гарантиру*, оговорк*, возме*, "431.2", "406.1", "54.1"]
      together_with: [налогов*, налоги, вычет*, "431.2", "406.1", "54.1"]
    message:
      ru: "Не найдены налоговые заверения. Если в вычете НДС откажут из-за контрагента, {party} с трудом взыщет потери."
      en: "No tax warranties were found. If VAT recovery is refused because of the counterparty, {party} may bear the loss."
    fallback:
      ru: "{other} заверяет, что отражает операции по Договору в налоговой отчётности и уплачивает налоги, и возмещает потери от отказа в вычете НДС, вызванного недостоверностью этих заверений."
      en: "{other} warrants that it reports and pays the tax on its supplies, and shall make good any input VAT refused because it did not."
    references: &tax_warranties
      Russian Federation: ст. 431.2 и 406.1 ГК РФ

  - id: tax_indemnity
    severity: medium
    languages: [ru, be]
    matters_to: provider
    wording:
      phrases: [возмещает, возместит, возместить, компенсирует, компенсировать]
      together_with: [доначисл*, в вычете, к вычету, налоговых потерь, налоговые потери, налогового разрыва]
      unless: [не возмещает, вступивш*]
      against: subject
    message:
      ru: "{party} возмещает налоговые потери контрагента, не дожидаясь вступившего в силу решения о них."
      en: "{party} makes good the other's tax losses without waiting for a final decision on them."
    fallback:
      ru: "{sentence} Возмещаются только суммы, которые подтверждены вступившим в силу решением и вызваны нарушением возмещающей Стороны."
      en: "{sentence} Only amounts confirmed by a final decision, and caused by the paying party's breach, are recoverable."
    references: *tax_warranties

  - id: personal_data_unregulated
    severity: medium
    except_types: [employment]
    wording:
      absent: true
      only_if: [персональн* данн*, паспортн* данн* работник*, паспортн* данн* сотрудник*, баз* данных клиентов,
                персанальн* даны*, personal data, personally identifiable]
      phrases: [персональн*, персанальн*, personal data, personally identifiable, data protection, gdpr, privacy]
      together_with: [152*, 99-з, закон*, поручени*, соглас*, защит*, конфиденциальн*, уничтож*, безопасн*,
                      не передаются, не обрабатыва*, згод*, абарон*, law, laws, gdpr, instruction*, consent, protect*,
                      secur*, confidential*, policy]
    message:
      ru: В договоре упомянуты персональные данные, но не найдено условий об основании их обработки и об их защите.
      en: The contract mentions personal data, but no terms on its lawful use and protection were found.
    fallback:
      ru: Сторона, получившая персональные данные, обрабатывает их только для исполнения Договора и по поручению передавшей Стороны, обеспечивает их конфиденциальность и защиту, в течение 24 часов сообщает об утечке и уничтожает данные по окончании Договора.
      en: A party that receives personal data shall process it only on the other's instructions and to perform this Agreement, keep it secure, report a breach within 24 hours, and delete it when this Agreement ends.
    references:
      Russian Federation: ч. 3 ст. 6 Федерального закона № 152-ФЗ «О персональных данных»

  # Restraints

  - id: exclusivity
    severity: medium
    except_types: [employment]
    message:
      ru: "Условие об эксклюзивности: {party} не сможет работать в этой области с другими."
      en: "Exclusivity: {party} cannot deal with others in this field."
    fallback:
      ru: Договор не ограничивает право Сторон заключать аналогичные договоры с третьими лицами.
      en: This Agreement is non-exclusive, and either party may enter into similar arrangements with others.

  - id: non_compete
    severity: high
    message:
      ru: "{party} не вправе конкурировать или работать с конкурентами. Проверьте срок, территорию и круг деятельности."
      en: "{party} may not compete or deal with competitors. Check for how long, where, and in what business."
    fallback:
      ru: Договор не ограничивает деятельность Сторон, если при этом не используется конфиденциальная информация другой Стороны.
      en: Nothing in this Agreement restricts either party's business, provided that it does not use the other's confidential information.

  - id: change_of_control
    severity: medium
    except_types: [employment]
    message:
      ru: "Если {party} сменит владельца, понадобится согласие контрагента или договор может быть прекращён."
      en: "If {party} changes owners, consent is needed or the contract may end."
    fallback:
      ru: Сторона уведомляет другую о смене контроля в течение 30 дней. Смена контроля не требует согласия и не даёт права отказаться от Договора.
      en: A party shall notify the other of a change of control within 30 days. It needs no consent and gives no right to terminate.

  - id: free_assignment
    severity: medium
    except_types: [employment]
    message:
      ru: "{other} может уступить права по договору без согласия, и {party} получит контрагента, которого не выбирали."
      en: "{other} may assign without consent, leaving {party} with a counterparty that it did not choose."
    fallback: &mutual_consent
      ru: Ни одна из Сторон не вправе передавать права и обязанности по Договору без письменного согласия другой Стороны.
      en: Neither party may assign this Agreement without the other's written consent, which shall not be unreasonably withheld.

  - id: one_sided_assignment_ban
    severity: low
    except_types: [employment, lease]
    message:
      ru: "{party} не вправе свободно уступать права по договору, а {other} таким запретом не связывается."
      en: "{party} needs consent to assign; {other} does not."
    fallback: *mutual_consent

  # Drafting

  - id: unfilled_blanks
    severity: medium
    message:
      ru: "В тексте остались незаполненные места: {count}."
      en: "Blanks are left unfilled: {count}."
    fallback:
      ru: "{sentence}"
      en: "{sentence}"

  - id: broken_reference
    severity: low
    message:
      ru: Ссылка на пункт {number}, которого в договоре нет.
      en: This refers to clause {number}, which the contract does not have.
    fallback:
      ru: "{sentence} Ссылку на пункт {number} читать как ссылку на пункт ______."
      en: "{sentence} The reference to clause {number} is to be read as one to clause ______."
