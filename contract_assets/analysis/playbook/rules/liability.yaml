# Penalties and liability.

- id: uncapped_penalty
  title: {ru: Предел неустойки, en: Cap on a penalty}
  severity: medium
  sizes: {low: 0, medium: 0.05, high: 0.3}
  parameters: {cap_percent: 10}
  message:
    ru: "{party} платит неустойку, которая растёт с каждым днём просрочки и не ограничена предельной суммой."
    en: "{party} pays a penalty that grows for as long as the delay lasts, with no cap."
  repair:
    ending:
      ru: ", но не более {cap_percent} % суммы просроченного обязательства"
      en: ", up to {cap_percent}% of the value of the delayed obligation in total"
  fallback:
    ru: "{sentence} Общий размер неустойки не может превышать {cap_percent} % суммы просроченного обязательства."
    en: "{sentence} The total so payable shall not exceed {cap_percent}% of the value of the delayed obligation."
  references: &penalty
    Russian Federation: ст. 330 ГК РФ
    Republic of Belarus: ст. 311 ГК Республики Беларусь

- id: high_penalty_rate
  title: {ru: Ставка пени, en: Rate of a penalty}
  severity: medium
  sizes: {medium: 0, high: 0.5}
  parameters: {max_daily_percent: 0.1, cap_percent: 10}
  message:
    ru: "{party} платит {daily} % в день, то есть около {yearly} % годовых. Это выше порога в {max_daily_percent} % в день."
    en: "{party} pays {daily}% a day, or about {yearly}% a year. That is above the limit of {max_daily_percent}% a day."
  repair:
    lapses: true
    figure: {ru: "{max_daily_percent} %", en: "{max_daily_percent}%"}
  fallback:
    ru: "За просрочку ______ {party} уплачивает пеню в размере {max_daily_percent} % суммы просроченного обязательства за каждый день, но не более {cap_percent} % этой суммы."
    en: "For a delay in ______ {party} shall pay {max_daily_percent}% of the value of the delayed obligation per day, up to {cap_percent}% of that value."
  references: *penalty

- id: high_penalty_amount
  title: {ru: Размер штрафа, en: Size of a penalty}
  severity: medium
  sizes: {medium: 0, high: 50}
  parameters: {max_percent: 10}
  message:
    ru: "{party} платит неустойку, которая достигает {percent} %. Это выше порога в {max_percent} %."
    en: "{party} pays a penalty that reaches {percent}%. That is above the limit of {max_percent}%."
  repair:
    lapses: true
    figure: {ru: "{max_percent} %", en: "{max_percent}%"}
  fallback:
    ru: "Неустойка, которую {party} уплачивает за это нарушение, не превышает {max_percent} % стоимости нарушенного обязательства."
    en: "The amount that {party} pays for this breach shall not exceed {max_percent}% of the value of the obligation breached."
  references: *penalty

- id: one_sided_penalty
  title: {ru: Односторонняя неустойка, en: A one-sided penalty}
  severity: medium
  except_types: [employment, nda]
  parameters: {daily_percent: 0.1}
  message:
    ru: "Неустойку платит только {party}. {other} за свои нарушения неустойки не платит."
    en: "Only {party} pays a penalty. {other} pays none for its own breaches."
  fallback:
    ru: "{sentence} За просрочку своих обязательств {other} уплачивает пеню в размере {daily_percent} % их стоимости за каждый день."
    en: "{sentence} For its own delay {other} shall pay {daily_percent}% of the value of the delayed obligation per day."

- id: counterparty_penalty
  title: {ru: Неустойка в нашу пользу, en: A penalty in our favour}
  severity: low
  report_for: [theirs]
  message:
    ru: "Эту неустойку платит {party}, то есть она в нашу пользу. Проверьте, покроет ли она наши потери."
    en: "This penalty is paid by {party}, so it is in our favour. Check that it would cover our loss."
  fallback:
    ru: "{sentence} Сверх этой неустойки {party} возмещает причинённые убытки."
    en: "{sentence} This does not limit the right to recover any further loss."

- id: no_liability_cap
  title: {ru: Предел ответственности, en: Cap on liability}
  severity: low
  types: [supply, works, services, licence, agency, transport, other]
  matters_to: provider
  missing: true
  # The provider always runs this risk. The customer runs it where a clause makes it pay for losses.
  finds:
    - {act: pays_losses, mode: [must, does], named: true, against: subject}
    - {act: claims_losses, mode: [may], named: true, against: other}
    - {says: claims_losses, with: [either_party], against: subject, named: true}
  most: 1
  only_if: [price, indemnity, performs, liability_noun, pays_losses|claims_losses]
  settled_by: [{says: caps_liability, without: [not_a_cap]}]
  message:
    ru: "Не найден предел ответственности: сумма убытков, которые возмещает {party}, не ограничена."
    en: "No cap on liability was found: nothing limits the sum that {party} may have to pay."
  fallback:
    ru: Совокупная ответственность каждой Стороны ограничена ценой Договора, кроме случаев умышленного нарушения.
    en: Each party's total liability is limited to the amounts paid or payable in the 12 months before the claim, except where the law forbids a limit.

- id: uncapped_liability
  title: {ru: Неограниченная ответственность, en: Uncapped liability}
  severity: high
  except_types: [employment]
  finds:
    - {act: all_losses, named: true, against: subject, without: [by_law, caps_liability]}
    - {says: all_losses_claimed, with: [claims_compensation], named: true, against: other, without: [by_law, caps_liability, must_not]}
    - {act: answers_claims, mode: [must, does], named: true, against: subject, without: [caps_liability]}
  most: 3
  message:
    ru: "{party} отвечает здесь за убытки без верхнего предела."
    en: "{party} is liable here without a cap."
  fallback:
    ru: "{party} возмещает только документально подтверждённый реальный ущерб в пределах цены Договора, кроме случаев умышленного нарушения."
    en: "{party} is liable under this Agreement up to ______ in total, except where the law forbids a limit."
  variants:
    - with: [no_lost_profit]
      without: [all_losses, all_losses_claimed, answers_claims]
      fallback:
        ru: "{sentence} Совокупная ответственность в случаях, на которые это ограничение не распространяется, не превышает ______, кроме случаев умышленного нарушения."
        en: "{sentence} Total liability for the matters excepted from this limit shall not exceed ______, except where the law forbids a limit."

- id: one_sided_liability_cap
  title: {ru: Одностороннее ограничение ответственности, en: A one-sided limit of liability}
  severity: medium
  except_types: [employment]
  finds:
    - {says: caps_liability, against: other, without: [not_a_cap, claims_compensation]}
    - {says: caps_liability, with: [claims_compensation], against: subject, without: [not_a_cap]}
    - {says: no_lost_profit, against: other}
    - {says: profit_not_recovered, not_by: customer, against: other}
    - {says: profit_not_recovered, not_by: provider, against: subject}
  balanced_by:
    - {says: caps_liability, named: true, against: other, without: [not_a_cap, claims_compensation]}
    - {says: no_lost_profit, named: true, against: other}
  most: 2
  message:
    ru: "Ответственность ограничена только у одной стороны: {other} отвечает не за все убытки, а {party} — за все."
    en: "The limit protects {other} alone: {party} has none."
  fallback:
    ru: "{sentence} Ограничения ответственности, установленные Договором для одной Стороны, в равной мере действуют и для другой."
    en: "{sentence} Every limit that this Agreement sets on one party's liability applies equally to the other's."

- id: no_force_majeure
  title: {ru: Непреодолимая сила, en: Force majeure}
  severity: low
  except_types: [employment, nda]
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

- id: no_counterparty_penalty
  title: {ru: Неустойка за основное обязательство, en: A penalty for the main duty}
  severity: low
  except_types: [employment, nda, loan]
  languages: [ru, be]
  parameters: {daily_percent: 0.1}
  missing: true
  settled_by: [a_charge, no_price]
  message:
    ru: Не найдена неустойка за нарушение основных обязательств. При просрочке контрагента придётся доказывать убытки.
    en: No penalty backs the main duties. If the counterparty is late, the loss will have to be proved.
  fallback:
    ru: За просрочку исполнения Сторона уплачивает пеню в размере {daily_percent} % стоимости просроченного обязательства за каждый день, но не более 10 % этой стоимости.
    en: A party that is late shall pay {daily_percent}% of the value of the delayed obligation per day, up to 10% of that value.
  references: *penalty

- id: damages_on_top_of_penalty
  title: {ru: Убытки сверх неустойки, en: Losses on top of a penalty}
  severity: medium
  except_types: [employment]
  finds:
    - {says: beyond_penalty, against: subject, without: [not_beyond, claims_compensation]}
    - {says: beyond_penalty, with: [claims_compensation], against: other, without: [not_beyond]}
    - {says: beyond_penalty, with: [claims_compensation, either_party], against: subject, without: [not_beyond]}
    - {act: pays_losses, mode: [must, does], with: [besides, penalty], against: subject, without: [not_beyond, others_fines]}
    - {act: pays_penalty, mode: [must, does], with: [besides, pays_losses|claims_losses], against: subject, without: [not_beyond]}
    - {act: claims_losses, mode: [may], with: [besides, penalty], against: other, without: [not_beyond, others_fines]}
    - {act: claims_a_fine, mode: [may], with: [besides, pays_losses|claims_losses], against: other, without: [not_beyond]}
  most: 2
  message:
    ru: "{party} возмещает убытки полностью, сверх неустойки, и так платит дважды за одно нарушение."
    en: "{party} owes losses in full besides the penalty, and so pays twice for one breach."
  fallback:
    ru: "{party} возмещает убытки только в части, не покрытой неустойкой."
    en: "{party} is liable for losses only so far as the penalty does not cover them."
  variants:
    # The sentence only sets the penalty, which may stay.
    - with: [besides]
      without: [names_losses]
      fallback:
        ru: "{sentence} Эта неустойка засчитывается в счёт возмещения убытков и расходов."
        en: "{sentence} This sum counts towards any losses that are recoverable."
  references:
    Russian Federation: п. 1 ст. 394 ГК РФ

- id: liability_excluded
  title: {ru: Исключение ответственности, en: Exclusion of liability}
  severity: medium
  except_types: [employment, nda]
  matters_to: customer
  finds:
    - {says: not_liable, with: [own_duty], not_by: customer, against: other, without: [fair_excuse]}
    - {says: liable_for_nothing, against: other, without: [force_majeure]}
    - {says: bears_all_risk, not_by: provider, against: subject, without: [risk_of_loss]}
    - {says: sole_remedy}
    - {says: no_claim_lies, not_by: provider, without: [fair_excuse, for_cause, leaving, suspend]}
  most: 2
  message:
    ru: "{other} не отвечает здесь за собственное исполнение, и эти потери понесёт {party}."
    en: "{other} does not answer here for its own performance, so {party} bears that loss."
  displaces: [также не несет, также не отвечает, nor shall ... be liable]
  fallback:
    ru: "{other} отвечает за неисполнение и ненадлежащее исполнение Договора, если не докажет, что причиной стали непреодолимая сила или действия другой Стороны."
    en: "{other} is liable for any failure to perform, unless it proves that force majeure or the other party caused it."
  references:
    Russian Federation: ст. 401 ГК РФ
