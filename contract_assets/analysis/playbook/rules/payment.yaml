# Price, VAT and payment.

- id: words_disagree
  title: {ru: Цифры и пропись, en: Figures against words}
  severity: high
  message:
    ru: "Цифры расходятся с прописью: цифрами {figure}, прописью {words}."
    en: "A figure disagrees with its words: {figure} in figures, {words} in words."
  repair:
    lapses: true
    figure: {ru: "______ (______)", en: "______ (______)"}
  fallback:
    ru: "{sentence} Верным является значение ______ (______)."
    en: "{sentence} The correct figure is ______ (______)."

- id: vat_not_stated
  title: {ru: НДС в цене, en: VAT in the price}
  severity: medium
  except_types: [loan, employment, nda]
  languages: [ru, be]
  paid_only: true
  missing: true
  only_if: [{says: price, without: [penalty]}]
  settled_by: [vat, no_price, private_seller]
  business_only: true
  message:
    ru: Не сказано, включает ли цена НДС. Возможен спор о том, платится ли налог сверх неё.
    en: The contract does not say whether the price includes VAT.
  fallback:
    ru: Цена включает НДС по ставке, действующей на дату исполнения, и все иные налоги и сборы.
    en: The price includes VAT at the rate in force on performance, and all other taxes and duties.
  variants:
    - we: provider
      fallback:
        ru: Цена не включает НДС. Если он подлежит уплате, то начисляется сверх цены по действующей ставке.
        en: The price excludes VAT, which is added at the rate in force where it is due.

- id: vat_miscalculated
  title: {ru: Расчёт НДС, en: Calculation of VAT}
  severity: high
  parameters: {tolerance: 1}
  message:
    ru: "НДС посчитан неверно: указано {stated}, а по ставке {rate} % выходит {expected}."
    en: "The VAT does not add up: {stated} is stated, but {rate}% gives {expected}."
  fallback:
    ru: НДС по ставке {rate} % составляет {expected}.
    en: VAT at {rate}% amounts to {expected}.

- id: vat_rate_wrong
  title: {ru: Ставка НДС, en: Rate of VAT}
  severity: high
  languages: [ru, be]
  message:
    ru: Указан НДС {rate} %, но на {day} такой ставки нет. Основная ставка — {standard} %.
    en: VAT is stated at {rate}%, but there was no such rate on {day}. The standard rate was {standard}%.
  displaces: [всего с ндс, итого с ндс]
  fallback:
    ru: НДС исчисляется по ставке {standard} %.
    en: VAT is charged at {standard}%.
  references: &vat_rates
    Russian Federation: ст. 164 НК РФ

- id: vat_rate_changes
  title: {ru: Изменение ставки НДС, en: A change in the rate of VAT}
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
  title: {ru: Одностороннее изменение цены, en: One-sided price changes}
  severity: high
  except_types: [employment, nda]
  matters_to: customer
  finds:
    - {act: change, of: price, mode: [may], named: true, not_by: customer, against: other, without: [by_agreement, asks, resale]}
    - {act: change, of: price, mode: [may, does], with: [one_sidedly], not_by: customer, against: other, without: [by_agreement, resale]}
    - {act: change, of: fee, mode: [may], named: true, with: [alone], against: other, without: [by_agreement]}
    - {says: priced_alone, not_by: customer, without: [by_agreement, resale, must_not]}
    - {says: rises_with_inflation}
    - {act: price_rises, of: price, mode: [must, does], named: true, not_by: customer, against: other, without: [by_agreement]}
    - {act: lowers, of: price, mode: [may], with: [one_sidedly], not_by: provider, against: other, without: [resale, default, penalty]}
    - {says: price_rises, of: price, with: [market|one_sidedly|notice], not_by: customer, without: [by_agreement, resale, must_not, vat, penalty, by_law]}
  settled_by: [ordered_price_holds]
  fine: [fixed_price, {says: change, of: price, with: [by_agreement]}]
  most: 3
  message:
    ru: "{other} может изменить цену в одностороннем порядке, и {party} не сможет этому возразить."
    en: "{other} may change the price on its own, and {party} is bound by the new one."
  displaces: [уровня инфляции, нов* стоимост*, нов* цен*, нов* ставк*, нов* тариф*, компенсировать ... разн*, данных изменений,
              изменени* тарифов, изменени* цен*, изменени* стоимост*,
              отслежива* ... изменени*, несогласи* ... изменени*, the increase, such increase, price increase*, new price*]
  fallback:
    ru: Цена может быть изменена только по письменному соглашению Сторон.
    en: Prices may be changed only by the written agreement of both parties.
  variants:
    # The sentence also says what the price is.
    - with: [priced_alone]
      fallback:
        ru: Цена определяется по тарифам, действующим на дату заключения Договора, и изменяется только по письменному соглашению Сторон.
        en: The prices are those in force on the date of this Agreement, and may be changed only by written agreement.
    - types: [lease]
      fallback:
        ru: "Размер арендной платы может быть изменён только по письменному соглашению Сторон."
        en: "The rent may be changed only by the written agreement of both parties."
    - types: [loan]
      fallback:
        ru: "Процентная ставка и иные платежи могут быть изменены только по письменному соглашению Сторон."
        en: "The rate of interest and other charges may be changed only by the written agreement of both parties."
  references:
    Russian Federation: п. 2 ст. 310 ГК РФ

- id: unsecured_prepayment
  title: {ru: Необеспеченный аванс, en: An unsecured advance}
  severity: medium
  sizes: {medium: 0, high: 50}
  except_types: [loan, employment, nda, lease]
  matters_to: customer
  parameters: {max_percent: 20}
  finds:
    - {says: prepayment, with: [is_paid], percent_above: max_percent, unled_by: no_prepayment, without: [a_gift]}
    - {says: pays_first, percent_above: max_percent, unled_by: default, without: [no_prepayment]}
    - {says: once_paid, with: [provider_performs], percent_above: max_percent, without: [no_prepayment, default, paperwork, retains_title]}
    - {act: pays, with: [from_signing], percent_above: max_percent, without: [not_the_price, on_credit, no_prepayment]}
    - {says: from_signing, with: [pays, a_share], percent_above: max_percent, without: [not_the_price, on_credit, no_prepayment]}
    - {says: whole_on_invoice, percent_above: max_percent, without: [not_the_price, on_credit, no_prepayment, once_performed]}
  settled_by: [{says: security, without: [not_given, secures_another_thing]}]
  most: 1
  message:
    ru: "{party} платит вперёд, а возврат аванса не обеспечен ни гарантией, ни поручительством, ни аккредитивом."
    en: "{party} pays in advance, with no guarantee, escrow or letter of credit to secure a refund."
  fallback:
    ru: "{sentence} Предварительная оплата (аванс) вносится после того, как {other} предоставит независимую гарантию её возврата, и срок её внесения исчисляется не ранее чем с этого дня."
    en: "{sentence} Nothing is payable in advance until {other} has given a bank guarantee for its refund."

- id: no_payment_term
  title: {ru: Срок оплаты, en: Time for payment}
  severity: medium
  types: [supply, sale, works, services, lease, transport]
  paid_only: true
  missing: true
  settled_by:
    - {says: payment, with: [a_time], rival: delivers, without: [penalty]}
    - {says: a_time, with: [pays], without: [penalty, delivers]}
    - {says: term_amounts_to, with: [paying], without: [penalty]}
    - no_price
  message:
    ru: Не найден срок оплаты. Неясно, с какого дня начинается просрочка.
    en: No time for payment was found. It is unclear from which day a payment is late.
  fallback:
    ru: Оплата производится в течение 30 календарных дней с даты приёмки и получения счёта.
    en: Payment is due within 30 days of acceptance and receipt of the invoice.
  variants:
    - types: [lease]
      we: provider
      fallback:
        ru: Арендная плата вносится не позднее пятого рабочего дня каждого месяца аренды, считая от её начала.
        en: Rent is due monthly in advance, by the fifth business day of each month of the term.
    - types: [lease]
      fallback:
        ru: Арендная плата вносится в течение 10 рабочих дней после окончания каждого месяца аренды, а при меньшем сроке — после её окончания.
        en: Rent is due monthly in arrears, within 10 business days.

- id: long_payment_term
  title: {ru: Долгая отсрочка, en: A long wait for payment}
  severity: medium
  types: [supply, sale, works, services, licence, agency, transport]
  matters_to: provider
  parameters: {max_days: 60, proposed_days: 30}
  finds:
    - {act: pays, days_above: max_days, against: other, without: [not_the_price]}
  message:
    ru: "{party} ждёт оплаты дольше {max_days} календарных дней («{term}»)."
    en: "{party} waits over {max_days} days to be paid (\"{term}\")."
  repair:
    figure: {ru: "{proposed_days} календарных дней", en: "{proposed_days} days"}
  fallback:
    ru: "{other} производит оплату в течение {proposed_days} календарных дней с даты приёмки."
    en: "{other} shall pay within {proposed_days} days of the date of the invoice."

- id: short_payment_term
  title: {ru: Короткий срок оплаты, en: Little time to pay}
  severity: low
  types: [supply, sale, works, services, licence, agency, transport, other]
  matters_to: customer
  report_for: [ours]
  parameters: {min_days: 5, proposed_days: 10}
  finds:
    - {act: pays, days_below: min_days, against: subject, without: [not_the_price, prepayment]}
  most: 1
  message:
    ru: "{party} платит в короткий срок («{term}»): легко допустить просрочку."
    en: "{party} has little time to pay (\"{term}\"), and may easily be late."
  repair:
    lapses: true
    figure: {ru: "{proposed_days} рабочих дней", en: "{proposed_days} business days"}
  fallback:
    ru: "{party} производит оплату в течение {proposed_days} рабочих дней с даты приёмки и получения счёта."
    en: "{party} shall pay within {proposed_days} business days of acceptance and receipt of the invoice."

- id: seller_pledge
  title: {ru: Залог у продавца, en: The seller's pledge}
  severity: medium
  types: [supply, sale]
  matters_to: customer
  finds: [{says: pledged, without: [not_pledged]}]
  fine: [pledged]
  most: 1
  message:
    ru: "До оплаты проданное остаётся в залоге: {party} не может свободно им распоряжаться."
    en: "What is sold stays charged to the seller until paid for: {party} cannot deal with it freely."
  fallback:
    ru: С момента передачи и до оплаты проданное имущество не признаётся находящимся в залоге.
    en: "{other} has no lien or security interest in the goods once they are delivered."
  references: &sale_on_credit
    Russian Federation: п. 5 ст. 488 ГК РФ

- id: implied_seller_pledge
  title: {ru: Залог в силу закона, en: A pledge by law}
  severity: low
  types: [supply, sale]
  laws: [Russian Federation]
  matters_to: customer
  finds:
    - {act: pays, with: [on_credit, a_time], without: [not_the_price, prepayment]}
  settled_by: [pledged, retains_title]
  most: 1
  message:
    ru: "Товар оплачивается после передачи, и залог не исключён. По закону до оплаты товар в залоге у продавца, и {party} не может свободно им распоряжаться."
    en: "The goods are paid for after delivery, so by law they are pledged to the seller until {party} pays."
  repair:
    ending:
      ru: ", при этом с момента передачи и до оплаты товар не признаётся находящимся в залоге"
      en: ", and the goods are not pledged to the seller between delivery and payment"
  fallback:
    ru: "{sentence} С момента передачи и до оплаты товар не признаётся находящимся в залоге."
    en: "{sentence} The goods are not pledged to the seller between delivery and payment."
  references: *sale_on_credit

- id: open_price
  title: {ru: Открытая цена, en: An open price}
  severity: medium
  except_types: [nda, employment]
  matters_to: customer
  finds: [{says: estimated_price, unled_by: by_agreement}]
  fine: [fixed_price]
  most: 1
  message:
    ru: "Цена не окончательная: {party} узнает, сколько платить, только позже."
    en: "The price is not final: {party} learns only later how much it must pay."
  repair:
    ending:
      ru: ", при этом общая сумма платежей по Договору не может превысить ______ без письменного соглашения Сторон"
      en: ", but the total payable shall not exceed ______ without the written agreement of both parties"
  fallback:
    ru: "{sentence} Общая сумма платежей по Договору не может превысить ______ без письменного соглашения Сторон."
    en: "{sentence} The total payable shall not exceed ______ without the written agreement of both parties."
  references:
    Russian Federation: ст. 709 ГК РФ

- id: non_refundable_payment
  title: {ru: Невозвратный платёж, en: A non-refundable payment}
  severity: high
  except_types: [nda, employment]
  matters_to: customer
  finds:
    - {says: not_refunded, with: [money], without: [returnable_goods, if_not_returned, costs_incurred]}
    - {says: a_refund, with: [refused, paid_money], without: [returnable_goods, penalty, force_majeure]}
  most: 2
  message:
    ru: "{party} не получит уплаченное обратно, даже если ничего не получит взамен."
    en: "{party} does not get its money back, even if it gets nothing for it."
  displaces: [не возвраща*, не подлеж* возврату, возврату не подлеж*, non-refundable, no refund*]
  fallback:
    ru: "При прекращении Договора {other} в течение 10 рабочих дней после требования возвращает уплаченное за вычетом стоимости фактически предоставленного исполнения."
    en: "If this Agreement ends, {other} shall refund what was paid, less the value of what it has performed, within 10 business days of a request."
  variants:
    # The duty to pay stays.
    - with: [sets_a_payment]
      fallback:
        ru: "{sentence} Однако при досрочном прекращении Договора {other} возвращает уплаченное за вычетом стоимости фактически предоставленного исполнения."
        en: "{sentence} However, if this Agreement ends early, {other} shall refund what was paid, less the value of what it has performed."

- id: standby_charge
  title: {ru: Плата за простой и хранение, en: Charges for idle time}
  severity: medium
  except_types: [nda, employment, loan]
  matters_to: customer
  finds: [{says: idle_time, with: [compensates], not_by: provider, without: [ruled_out, plain_form, claims_procedure]}]
  most: 2
  message:
    ru: "{party} платит за простой, ожидание или хранение сверх цены договора."
    en: "{party} pays for idle time, waiting or storage on top of the price."
  fallback:
    ru: "{sentence} Простой, ожидание и хранение оплачиваются, только если за них отвечает {party}, и в общей сумме не более ______."
    en: "{sentence} Idle time, waiting and storage are charged only if {party} is at fault, and up to ______ in total."

- id: commercial_credit
  title: {ru: Коммерческий кредит, en: Interest on credit}
  severity: medium
  except_types: [nda, employment, loan]
  matters_to: customer
  finds: [{says: credit_interest, without: [ruled_out]}]
  fine: [credit_interest]
  most: 2
  message:
    ru: "{party} платит проценты, которые не названы неустойкой: пределы, установленные для неустойки, на них не действуют."
    en: "{party} pays interest that is not called a penalty, so limits on penalties do not apply to it."
  displaces: [проценты начисля*, проценты уплачива*]
  fallback:
    ru: Отсрочка, рассрочка и аванс не являются коммерческим кредитом, и проценты за пользование ими не начисляются.
    en: No interest accrues on an amount until 30 days after written notice that it is overdue, and then only at the statutory rate.
  references:
    Russian Federation: ст. 823 ГК РФ
