# The subject and its performance.

- id: no_subject
  title: {ru: Предмет договора, en: The subject}
  severity: high
  except_types: [employment, nda, other]
  languages: [ru, be]
  missing: true
  settled_by: [subject_heading, subject_matter]
  message:
    ru: Не найдено условие о предмете. Без него договор может быть признан незаключённым.
    en: No clause says what is to be supplied or done. Without one the contract may not bind.
  fallback:
    ru: "Предметом Договора является ______ (наименование, количество или объём, требования к качеству)."
    en: "The subject of this Agreement is ______ (description, quantity or scope, and quality)."
  references: &essential_terms
    Russian Federation: п. 1 ст. 432 ГК РФ

- id: indefinite_subject
  title: {ru: Неопределённый предмет, en: An indefinite subject}
  severity: high
  types: [supply, sale, services, works]
  languages: [ru, be]
  finds: [bare_subject]
  settled_by: [subject_defined]
  most: 1
  message:
    ru: Предмет назван только общим словом, без перечня, спецификации или задания. Договор может быть признан незаключённым.
    en: The subject is named in general words only, with no list or specification. The contract may not bind.
  repair:
    ending:
      ru: " в соответствии с Приложением № ___, в котором указаны наименование, количество (объём) и требования к качеству"
      en: ", as described in Schedule ___ by kind, quantity and quality"
  fallback:
    ru: "{sentence} Наименование, количество (объём) и требования к качеству указаны в Приложении № ___ к Договору."
    en: "{sentence} The description, quantity and quality are set out in Schedule ___."
  references: *essential_terms

- id: no_performance_date
  title: {ru: Срок исполнения, en: Date of performance}
  severity: medium
  types: [supply, works, services, transport]
  paid_only: true
  matters_to: customer
  missing: true
  finds: [{says: open_date, with: [performs]}]
  settled_by:
    - {says: provider_performs, with: [by_when], not_by: customer, without: [other_time, open_date, paperwork, answering]}
    - {says: performs_in_time, not_by: customer, without: [penalty, answering, paperwork]}
    - {says: term_amounts_to, with: [the_work], without: [payment, warranty_period, term_of_contract]}
    - standing_service
    - {says: term_of_contract, types: [services]}
  message:
    ru: Не найден срок поставки или выполнения. Без него {party} не сможет доказать просрочку.
    en: No date for delivery or performance was found. Without one, {party} can hardly prove a delay.
  fallback: &firm_date
    ru: "{other} исполняет обязательства не позднее ______. Этот срок изменяется только по письменному соглашению Сторон."
    en: "{other} shall perform no later than ______. That date may be changed only by written agreement."

- id: no_title_or_risk_transfer
  title: {ru: Переход собственности и риска, en: Passing of title and risk}
  severity: low
  types: [supply, sale]
  missing: true
  only_if: [goods]
  settled_by: [title_passes]
  message:
    ru: Не сказано, когда переходят право собственности и риск гибели товара. Момент определит закон, и он может наступить до приёмки.
    en: The contract does not say when title and the risk of loss pass. By default that may be before acceptance.
  fallback:
    ru: Право собственности и риск случайной гибели переходят в момент подписания накладной в месте доставки.
    en: Title to the goods and the risk of their loss pass on signature of the delivery note at the place of delivery.
  variants: &on_registration
    - in_contract: real_estate
      fallback:
        ru: Риск случайной гибели и повреждения имущества переходит после его передачи по акту, но не ранее государственной регистрации перехода права собственности.
        en: The risk of loss of the property passes once it has been handed over and the transfer of title has been registered.
  references: &passing_of_risk
    Russian Federation: ст. 459 ГК РФ

- id: early_risk_transfer
  title: {ru: Ранний переход риска, en: Early passing of risk}
  severity: medium
  types: [supply, sale, works, other]
  matters_to: customer
  wording:
    phrases: [риск*, рызык*, risk]
    together_with: [перевозчику, транспортной компании, транспортной организации, отгрузки со склада,
                    перавозчыку, to ... carrier, upon shipment, point of shipment, shipping point]
    unless: [не переход*, not pass]
  finds:
    - {says: risk_of_loss, with: [at_dispatch], without: [risk_stays]}
    - {says: risk_before_title}
  most: 1
  message:
    ru: "Риск переходит уже при отправке: {party} платит и за товар, утраченный в пути."
    en: "Risk passes on dispatch: {party} pays even for goods lost in transit."
  displaces: [риск* ... гибели, risk of loss]
  fallback:
    ru: Право собственности и риск случайной гибели переходят в момент подписания накладной в месте доставки.
    en: Title to the goods and the risk of their loss pass on signature of the delivery note at the place of delivery.
  variants: *on_registration
  references: *passing_of_risk

- id: no_acceptance_procedure
  title: {ru: Порядок приёмки, en: Acceptance procedure}
  severity: low
  types: [supply, works, services]
  paid_only: true
  wording:
    absent: true
    phrases: [приемк*, приема-передачи, акт, акта, акту, актом, рекламаци*, счита* ... принят*, прыёмк*,
              acceptance, inspect*, reject*, nonconform*, non-conform*]
    unless: [сверк*, нормативн* акт*, правов* акт*, акт* ... органов, акт* ... власти, террористическ*,
             непреодолим*]
  message:
    ru: Не найден порядок приёмки. Неясно, в какой срок и как заявлять о недостатках.
    en: No acceptance procedure was found. It is unclear how and by when defects must be raised.
  fallback:
    ru: Приёмка по количеству и качеству проводится в течение 10 рабочих дней с даты передачи и оформляется актом.
    en: Quantity and quality shall be inspected within 10 business days of delivery, and the result recorded in writing.
  variants:
    - types: [works, services]
      fallback:
        ru: Приёмка оформляется актом. В течение 10 рабочих дней после его получения принимающая Сторона подписывает акт или направляет мотивированный отказ.
        en: Within 10 business days of completion the receiving party shall accept the work in writing or give its reasons for refusing.

- id: short_claim_window
  title: {ru: Срок для претензий по недостаткам, en: Time to raise defects}
  severity: medium
  types: [supply, sale, works, services, licence, agency, transport, other]
  matters_to: customer
  parameters: {min_days: 5, proposed_days: 10}
  finds:
    - {says: objection, days_below: min_days, named: true, not_by: provider, without: [not_an_objection]}
    - {says: objection, days_below: min_days, not_by: provider, without: [answering, not_an_objection]}
    - {says: a_defect, with: [reports], days_below: min_days, not_by: provider, without: [answering, not_an_objection]}
    - {says: claims_on_the_spot}
  most: 2
  message:
    ru: "На приёмку или претензии отведён короткий срок («{term}»). Пропустив его, {party} рискует остаться с недостатками."
    en: "The time to inspect or complain is short (\"{term}\"). After it, {party} may be left with the defects."
  repair:
    figure: {ru: "{proposed_days} рабочих дней", en: "{proposed_days} business days"}
  fallback:
    ru: "{party} вправе заявить о явных недостатках в течение {proposed_days} рабочих дней с даты передачи, а о скрытых — в течение гарантийного срока."
    en: "{party} may give notice of apparent defects within {proposed_days} business days of delivery, and of latent defects throughout the warranty period."

- id: deemed_acceptance
  title: {ru: Приёмка по умолчанию, en: Deemed acceptance}
  severity: medium
  types: [supply, sale, works, services, licence, agency, transport, other]
  matters_to: customer
  wording:
    phrases: [счита* ... принят*, счита* ... подписанн*, лічацца прынят*, лічыцца прынят*,
              deemed ... accepted]
    together_with: [если, при отсутствии, молчани*, по истечении, в случае, в противном, иначе, калі, if, unless, fail*]
    unless: [не счита*, заявк*, заказ, изменени*, редакци*, оферта, сверк*, услови* ... счита*, договор счита*,
             принят* ... уполномоченным,
             not be deemed, order, orders, amendment*, changes]
  finds:
    - {says: deemed_accepted, with: [silence], unled_by: new_terms, without: [not_performance]}
    - {says: accepted_unseen, without: [not_performance, offer_accepted]}
  most: 2
  message:
    ru: "Молчание считается приёмкой: если {party} не возразит в срок, исполнение придётся оплатить."
    en: "Silence counts as acceptance: unless {party} objects in time, the performance must be paid for."
  displaces: [счита* ... принят*, счита* ... оказанн*, счита* ... подписанн*, одностороннем порядке ... акт*, акт* ... единолично, deemed ... accepted]
  fallback:
    ru: Исполнение считается принятым только после подписания обеими Сторонами документа о приёмке.
    en: Performance is accepted only when both parties have signed a certificate of acceptance.

- id: no_warranty
  title: {ru: Гарантия качества, en: Warranty}
  severity: low
  types: [supply, works]
  paid_only: true
  matters_to: customer
  wording:
    absent: true
    phrases: [гарантийн*, гарантия, гарантию, гарантии, гарантирует, годности, гаранты*, warrant*, guarantee*]
    unless: [банковск* гаранти*, независим* гаранти*, bank guarantee, гарантирует ... третьих лиц,
             гарантирует ... не заложен*, гарантирует ... полномочи*, гарантирует ... конфиденциальн*,
             гарантирует ... достоверн*, гарантирует ... оплат*, гарантийн* письм*]
  message:
    ru: Не найдена гарантия качества. Без неё {party} доказывает, что недостаток возник до передачи.
    en: No warranty was found. Without one, {party} must prove that a defect was there on delivery.
  fallback:
    ru: "Гарантийный срок составляет 12 месяцев с даты приёмки. {other} за свой счёт устраняет недостатки, выявленные в этот срок."
    en: "The warranty period is 12 months from acceptance. {other} shall remedy at its own cost any defect found within it."

- id: short_warranty
  title: {ru: Гарантийный срок, en: Warranty period}
  severity: low
  types: [supply, sale, works, services]
  matters_to: customer
  parameters: {min_months: 12}
  finds:
    - {says: warranty_period, months_below: min_months, unled_by: answering|other_guarantee}
  message:
    ru: Гарантийный срок («{term}») короче {min_months} мес.
    en: The warranty period ("{term}") is shorter than {min_months} months.
  repair:
    figure: {ru: "{min_months} месяцев", en: "{min_months} months"}
  fallback:
    ru: Гарантийный срок составляет {min_months} мес. с даты приёмки.
    en: The warranty period is {min_months} months from acceptance.

- id: warranty_disclaimed
  title: {ru: Отказ от гарантий, en: Disclaimer of warranties}
  severity: medium
  except_types: [nda, employment]
  matters_to: customer
  wording:
    phrases: [как есть, гарантия ... не предоставляется, без гарантии качества, гарантийный срок не устан*,
              'provided "as is', provided as is, 'sold "as is', sold as is, 'on an "as is', 'on an "as-is',
              'licensed "as is']
    unless: [банковск*, независим*, confidential information, except]
  finds:
    - {says: no_warranties, without: [other_guarantee]}
    - {says: does_not_guarantee, with: [own_duty|fit_for_purpose], not_by: customer}
  most: 2
  message:
    ru: "Гарантия качества исключена: риск недостатков несёт {party}."
    en: "What is supplied comes with no warranty: {party} bears the risk of its defects."
  displaces: [не гарантирует, на свой риск, на свой страх, как есть, makes no ... warrant*, sole warranty, disclaims]
  fallback:
    ru: "{other} гарантирует соответствие переданного условиям Договора в течение 12 месяцев с даты приёмки."
    en: "{other} warrants that what it supplies will conform to its specification for 12 months from acceptance."
  variants:
    - types: [services]
      fallback:
        ru: "{other} гарантирует, что услуги соответствуют условиям Договора и обычно предъявляемым требованиям."
        en: "{other} warrants that it will perform the services with reasonable skill and care."
    - types: [licence]
      fallback:
        ru: "{other} гарантирует, что объект лицензии соответствует Договору и документации в течение всего срока лицензии."
        en: "{other} warrants that what it licenses will conform to its documentation throughout the term."
    - types: [lease]
      fallback:
        ru: "{other} отвечает за недостатки переданного в аренду имущества, препятствующие пользованию им."
        en: "{other} is liable for defects of the leased property that hinder its use."

- id: defect_claims_waived
  title: {ru: Отказ от претензий, en: Waiver of claims for defects}
  severity: medium
  except_types: [nda, employment, loan]
  matters_to: customer
  finds:
    - {says: waives_claims, not_by: provider, without: [not_about_defects]}
    - {says: waives_claims, with: [a_defect], without: [not_about_defects]}
    - {says: claims_not_taken, without: [not_about_defects]}
    - {says: turns_down, not_by: customer, without: [not_about_defects, reasoned]}
  most: 2
  message:
    ru: "{party} теряет право на претензии по недостаткам, в том числе по тем, которых при приёмке не видно."
    en: "{party} loses its claims for defects, including those that cannot be seen on acceptance."
  displaces: [претензии не принимаются, не вправе ссылаться, быть предъявлен* ... в течение,
              предъяв* претензи* ... в течение]
  fallback:
    ru: "{party} вправе заявить о недостатках, в том числе скрытых, и после приёмки — в сроки, установленные законом."
    en: "{party} may claim for defects, including latent ones, after acceptance and within the time that the law allows."

- id: floating_deadline
  title: {ru: Плавающий срок, en: A floating deadline}
  severity: medium
  except_types: [nda, employment, loan]
  matters_to: customer
  finds:
    - {says: own_starting_event, with: [performs, by_when]}
    - {says: deadline_moves, without: [by_agreement, force_majeure, warranty_period, default, customers_input]}
    - {act: postpone, mode: [may], not_by: customer, without: [by_agreement, force_majeure, pays]}
    - {act: suspend, mode: [may], not_by: customer, with: [own_reasons], without: [default]}
    - {says: paid_when_paid, with: [payment], against: provider}
  most: 2
  message:
    ru: "Срок исполнения плавает: его начало или конец не зависят от того, что делает {party}. Просрочку будет трудно доказать."
    en: "The deadline floats: its start or end is outside the control of {party}. A delay will be hard to prove."
  displaces: [срок* ... индивидуально, определяется ... индивидуально, срок* ... продлева*, срок* ... сдвига*]
  fallback: *firm_date
  variants:
    - with: [suspend]
      fallback:
        ru: "{other} вправе приостановить исполнение только с письменного согласия другой Стороны или в случаях, предусмотренных законом."
        en: "{other} may suspend performance only with the other party's written consent, or where the law allows it."
    - with: [paid_when_paid]
      fallback:
        ru: "{other} производит оплату в течение 30 календарных дней с даты приёмки."
        en: "{other} shall pay within 30 days of the date of the invoice."
    - {with: [deadline_moves], fallback: &dates_stand {ru: Сроки исполнения изменяются только по письменному соглашению Сторон., en: Dates for performance may be changed only by written agreement.}}
    - {with: [postpone], fallback: *dates_stand}

- id: free_subcontracting
  title: {ru: Привлечение третьих лиц, en: Subcontracting}
  severity: low
  except_types: [nda, employment, loan]
  matters_to: customer
  finds:
    - {act: subcontract, mode: [may], not_by: customer, against: other, without: [by_agreement, experts]}
    - {says: subcontract, with: [permits|without_consent], not_by: customer, against: other, without: [by_agreement, experts, must_not]}
  fine:
    - {says: subcontract, with: [by_agreement]}
  most: 1
  message:
    ru: "{other} может поручить исполнение третьим лицам, и {party} не сможет этому возразить."
    en: "{other} may hand the work to others, and {party} has no say in it."
  fallback:
    ru: "{other} вправе привлекать третьих лиц только с письменного согласия другой Стороны и отвечает за их действия как за свои."
    en: "{other} may subcontract only with the other party's written consent, and answers for its subcontractors as for itself."
