# Termination and renewal.

- id: one_sided_termination
  title: {ru: Односторонний выход без причины, en: One-sided exit without cause}
  severity: high
  except_types: [employment]
  parameters: {notice_days: 30}
  finds:
    - {act: leave, mode: [may], against: other, with: [at_will, the_contract], without: [by_law, default, for_cause]}
    - {act: leave, mode: [may], against: other, with: [the_contract], without: [cause, agreed_only, by_law, several_ways, at_expiry]}
  balanced_by:
    - {act: leave, mode: [may], against: other, with: [at_will|any_time], without: [agreed_only]}
    - {act: leave, mode: [may, does], against: other, with: [alone|notice], without: [cause]}
    - {act: leave, mode: [may], against: other, named: true, without: [cause, agreed_only, by_law]}
    - {act: leave, mode: [may], against: other, with: [at_a_cost], without: [default]}
  most: 1
  message:
    ru: "{other} может выйти из договора без причины, а {party} такого права по договору не имеет."
    en: "{other} may end the contract without cause; {party} has no such right."
  fallback:
    ru: Каждая Сторона вправе отказаться от Договора, письменно уведомив другую не менее чем за {notice_days} календарных дней. Исполненное до отказа подлежит оплате.
    en: Either party may terminate this Agreement by giving the other at least {notice_days} days' written notice.
  references: &withdrawal
    Russian Federation: ст. 450.1 ГК РФ

- id: one_sided_termination_for_cause
  title: {ru: Одностороннее расторжение за нарушение, en: One-sided termination for cause}
  severity: medium
  except_types: [employment]
  parameters: {notice_days: 30}
  finds:
    - {act: leave, mode: [may], against: other, with: [cause], outside: force_majeure, without: [at_will, force_majeure, at_a_cost, new_terms]}
    - {act: leave, mode: [must], against: other, named: true, with: [on_demand, cause], without: [force_majeure]}
  # A right that both have to leave on notice, or by nobody's fault, is no match.
  balanced_by:
    - {act: leave, mode: [may], against: other, named: true, with: [default], outside: force_majeure, without: [force_majeure, new_terms]}
    - {act: leave, mode: [may], against: other, named: true, with: [cause|by_law], outside: force_majeure, without: [at_a_cost, force_majeure, new_terms, agreed_only, nobodys_fault]}
    - {act: leave, mode: [may], against: other, with: [alone, cause], outside: force_majeure, without: [at_a_cost, force_majeure, new_terms, default, by_law, nobodys_fault]}
    - {act: leave, mode: [may], against: other, named: true, with: [at_will|any_time|alone|notice], without: [both_parties, at_a_cost, force_majeure, new_terms]}
  most: 1
  message:
    ru: "Только {other} может расторгнуть договор при названных в нём обстоятельствах. {party} такого права по договору не имеет."
    en: "Only {other} may terminate on stated grounds; {party} has no such right."
  fallback:
    ru: Каждая Сторона вправе отказаться от Договора, если другая Сторона не устранит существенное нарушение в течение {notice_days} дней после письменного уведомления.
    en: Either party may terminate this Agreement if the other does not remedy a material breach within {notice_days} days of written notice.
  references: *withdrawal

- id: auto_renewal
  title: {ru: Автоматическое продление, en: Automatic renewal}
  severity: medium
  message:
    ru: Договор продлевается автоматически. Чтобы он закончился, нужно вовремя заявить об этом.
    en: The contract renews by itself unless notice is given in time.
  displaces: &renewing [продлени*, на новый срок, пролонг*, продлева*, renewal term, renewal terms shall, automatically renew*]
  fallback: &no_renewal
    ru: Срок действия Договора продлевается только по письменному соглашению Сторон.
    en: This Agreement may be renewed only by the written agreement of both parties.

- id: renewal_notice_date
  title: {ru: Последний день для отказа от продления, en: Last day to stop a renewal}
  severity: low
  message:
    ru: Чтобы договор закончился {ends} и не продлился, заявите об этом не позднее {last_day}.
    en: For the contract to end on {ends} and not renew, give notice by {last_day}.
  displaces: *renewing
  fallback: *no_renewal

- id: automatic_termination
  title: {ru: Автоматическое прекращение, en: Automatic termination}
  severity: medium
  except_types: [employment, nda]
  matters_to: customer
  finds: [{says: ends_by_itself, with: [default], without: [by_notice_of_leaving, force_majeure, service_stops]}]
  most: 1
  message:
    ru: "При нарушении договор прекращается сам, без предупреждения: {party} не успеет ничего исправить."
    en: "On a default the contract ends by itself, with no warning: {party} has no time to put it right."
  fallback:
    ru: Каждая Сторона вправе отказаться от Договора, если другая Сторона не устранит существенное нарушение в течение 30 дней после письменного уведомления.
    en: Either party may terminate this Agreement if the other does not remedy a material breach within 30 days of written notice.

- id: exit_fee
  title: {ru: Плата за выход, en: An exit fee}
  severity: high
  except_types: [employment, nda]
  matters_to: customer
  finds:
    - {says: exit_charge, with: [leaving], without: [actual_costs, ruled_out, default, provider_leaves]}
    - {says: exit_charge, with: [leaving, a_share], not_by: provider, without: [ruled_out, default, provider_leaves]}
    - {says: gives_money, with: [leaving, price_of_leaving], not_by: provider, without: [actual_costs, ruled_out, default, provider_leaves, must_not, force_majeure]}
    - {says: losses_of_leaving, with: [leaving], not_by: provider, without: [ruled_out, default, provider_leaves, must_not, force_majeure, claims_compensation]}
    - {says: claims_a_fine, with: [leaving], not_by: customer, without: [ruled_out, default, provider_leaves, must_not, force_majeure]}
  most: 2
  message:
    ru: "Выход из договора платный: {party} платит и за то, что не получит."
    en: "Leaving has a price: {party} pays for what it will not receive."
  displaces: [оплат* в полном, оплатить ... в полном, плат* за отказ, плат* за расторжение, termination fee, cancellation fee]
  fallback:
    ru: При досрочном прекращении Договора оплачиваются только фактически предоставленное исполнение и подтверждённые документами расходы.
    en: On early termination only what has been performed, and documented costs already incurred, shall be paid for.
  references:
    Russian Federation: п. 3 ст. 310 и ст. 782 ГК РФ

- id: unilateral_amendment
  title: {ru: Одностороннее изменение условий, en: One-sided amendments}
  severity: high
  except_types: [employment]
  matters_to: customer
  finds:
    - {act: change, of: terms_outright, mode: [may, does], with: [one_sidedly], against: other, without: [by_law, void]}
    - {act: change, of: terms|terms_outright, mode: [may], named: true, against: other, without: [by_agreement, asks, by_law, price_only]}
    - {act: change, of: terms|terms_outright, mode: [may], with: [alone|notice], against: other, without: [by_agreement, asks, by_law, price_only]}
    - {act: change, of: terms, mode: [does], with: [one_sidedly], against: other, without: [by_agreement, by_law, price_only, void]}
    - {says: new_terms_bind, without: [price_only]}
    - {says: change, of: terms|terms_outright, with: [by_posting], not_by: customer, without: [by_agreement, must_not, price_only, void]}
    - {says: terms_change, with: [merely_told], without: [by_agreement, price_only, void, by_law, personal_data, of_a_law]}
  fine: [{says: change, of: terms, with: [by_agreement], without: [price]}]
  most: 2
  message:
    ru: "{other} может изменить условия договора в одностороннем порядке, а {party} не сможет этому возразить."
    en: "{other} may change the terms on its own, and {party} is bound by the new ones."
  displaces: [момента опубликования, момента публикации, момента размещения, нов* редакци*,
              уведом* ... об изменени*,
              уведомить ... дополнительно,
              изменения, изменений, изменениями, изменениях, последн* ... редакци*, "~реквизит*", "~адреса",
              "~не освобожда*",
              continued use, upon posting, such changes, such modifications]
  displaces_nearby: [после их размещения, момента их размещения, их опубликования, их публикации,
                     отслеживать ... изменения]
  fallback:
    ru: Условия Договора изменяются только по письменному соглашению Сторон.
    en: This Agreement may be amended only by the written agreement of both parties.
  references:
    Russian Federation: ст. 310 и 450 ГК РФ

- id: external_terms_incorporated
  title: {ru: Отсылка к внешним правилам, en: Outside rules and tariffs}
  severity: medium
  except_types: [employment]
  matters_to: customer
  finds:
    - {says: outside_rules, without: [attached, rules_in_passing, set_by_the_state, personal_data]}
    - {says: a_rulebook, with: [of_their_making, binds_to], not_by: provider, without: [attached, rules_in_passing, set_by_the_state, personal_data]}
    - {act: binds_to, mode: [must], with: [theirs_to_make], named: true, not_by: customer, against: subject, without: [attached]}
  most: 2
  message:
    ru: "Договор отсылает к правилам или тарифам, которых в нём нет. {party} обязуется соблюдать то, что может измениться."
    en: "The contract rests on rules or tariffs that are not part of it. {party} is bound by what may change."
  fallback:
    ru: "Правила, тарифы и иные документы Стороны, на которые ссылается Договор, применяются в редакции, действующей на дату его заключения, и прилагаются к нему."
    en: "A party's rules, price lists and other documents to which this Agreement refers apply as they stand on its date, and shall be attached to it."
