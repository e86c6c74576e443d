# Restraints.

- id: exclusivity
  title: {ru: Эксклюзивность, en: Exclusivity}
  severity: medium
  except_types: [employment]
  finds:
    - {act: deals_with_others, mode: [must_not], named: true, against: subject}
  message:
    ru: "Условие об эксклюзивности: {party} не сможет работать в этой области с другими."
    en: "Exclusivity: {party} cannot deal with others in this field."
  displaces: [не заключать, не вправе заключать, не осуществлять самостоятельно, без участия, эксклюзивн*,
              exclusivity, exclusively, an exclusive, the exclusive, its exclusive, be exclusive, is exclusive,
              are exclusive, such exclusive, this exclusive, and exclusive, "'s exclusive", no other,
              not ... appoint, not ... any other, not ... any third, not ... competitor*, not ... competing,
              not ... grant ... other*, not ... enter into ... similar, neither ... any other,
              ~exclusive remed*, ~exclusive jurisdiction, ~exclusive property, ~exclusive of, ~confidential information,
              ~assign, ~sublicense, ~liable]
  repair:
    words:
      an exclusive: a non-exclusive
      the exclusive: a non-exclusive
      the exclusive rights: non-exclusive rights
      the sole and exclusive: a non-exclusive
      the sole and exclusive rights: non-exclusive rights
      a sole and exclusive: a non-exclusive
      its sole and exclusive: its non-exclusive
      sole and exclusive: non-exclusive
      exclusive: non-exclusive
  fallback:
    ru: Договор не ограничивает право Сторон заключать аналогичные договоры с третьими лицами.
    en: This Agreement is non-exclusive, and either party may enter into similar arrangements with others.

- id: non_compete
  title: {ru: Запрет конкуренции, en: Non-compete}
  severity: high
  message:
    ru: "{party} не вправе конкурировать или работать с конкурентами. Проверьте срок, территорию и круг деятельности."
    en: "{party} may not compete or deal with competitors. Check for how long, where, and in what business."
  displaces: [not ... compete, not ... competing, not ... competitor*, not ... competitive, non-compet*, noncompet*,
              this restriction, the foregoing restriction*, notwithstanding the foregoing, не конкурировать,
              ~confidential information, ~solicit]
  fallback:
    ru: Договор не ограничивает деятельность Сторон, если при этом не используется конфиденциальная информация другой Стороны.
    en: Nothing in this Agreement restricts either party's business, provided that it does not use the other's confidential information.

- id: change_of_control
  title: {ru: Смена контроля, en: Change of control}
  severity: medium
  except_types: [employment]
  message:
    ru: "Если {party} сменит владельца, понадобится согласие контрагента или договор может быть прекращён."
    en: "If {party} changes owners, consent is needed or the contract may end."
  fallback:
    ru: Сторона уведомляет другую о смене контроля в течение 30 дней. Смена контроля не требует согласия и не даёт права отказаться от Договора.
    en: A party shall notify the other of a change of control within 30 days. It needs no consent and gives no right to terminate.

- id: free_assignment
  title: {ru: Уступка без согласия, en: Assignment without consent}
  severity: medium
  except_types: [employment]
  finds:
    - {act: assign, mode: [may], of: of_the_contract, against: other, without: [by_agreement, to_a_successor, penalty, own_works]}
    - {act: assign, mode: [does], with: [of_the_contract, without_consent], against: other, without: [to_a_successor, penalty, default, void]}
    - {says: agrees_to_assignment, named: true, against: subject, without: [condition]}
  most: 1
  message:
    ru: "{other} может уступить права по договору без согласия, и {party} получит контрагента, которого не выбирали."
    en: "{other} may assign without consent, leaving {party} with a counterparty that it did not choose."
  displaces: [без согласия]
  fallback: &mutual_consent
    ru: Ни одна из Сторон не вправе передавать права и обязанности по Договору без письменного согласия другой Стороны.
    en: Neither party may assign this Agreement without the other's written consent, which shall not be unreasonably withheld.

- id: one_sided_assignment_ban
  title: {ru: Односторонний запрет уступки, en: A one-sided ban on assignment}
  severity: low
  except_types: [employment, lease]
  finds: &bans
    - {act: assign, mode: [must_not], of: of_the_contract, against: subject, without: [own_works]}
    - {act: assign, mode: [may, does], with: [of_the_contract, by_agreement], against: subject, without: [own_works]}
  balanced_by: *bans
  most: 1
  message:
    ru: "{party} не вправе свободно уступать права по договору, а {other} таким запретом не связывается."
    en: "{party} needs consent to assign; {other} does not."
  fallback: *mutual_consent

- id: ip_transfer
  title: {ru: Исключительные права, en: Intellectual property}
  severity: high
  sizes: {medium: 0}  # Silence on the rights weighs less than words that withhold them.
  except_types: [employment]
  matters_to: customer
  finds:
    - {act: gives_up, of: own_works, mode: [must, does], named: true, not_by: provider, against: subject, without: [licence_only, staff]}
    - {says: stays_with, with: [own_works, results]}
    - {act: grants, with: [lasting_licence], named: true, not_by: provider, against: subject}
  most: 2
  message:
    ru: "{party} отдаёт свои исключительные права или не получает прав на то, за что платит."
    en: "{party} gives up rights of its own, or gets none in what it pays for."
  fallback:
    ru: "{party} сохраняет свои исключительные права и с момента оплаты получает исключительные права на всё, что создано по Договору."
    en: "{party} keeps its own intellectual property and, on payment, owns all that is created under this Agreement."
  variants:
    - types: [licence]
      fallback:
        ru: "{party} сохраняет исключительные права на свои материалы и на всё, что создаёт при использовании объекта лицензии."
        en: "{party} keeps its own intellectual property, and owns what it creates under the licence."

- id: publicity_right
  title: {ru: Использование имени в рекламе, en: Publicity}
  severity: low
  except_types: [employment]
  matters_to: customer
  finds:
    - {act: show, of: likeness, mode: [may], with: [promotion], not_by: customer, against: other, without: [by_agreement, licence_only]}
    - {says: agrees_to_be_shown, with: [likeness, promotion], not_by: provider, against: subject}
    - {says: agrees_to_be_shown, with: [likeness, promotion], not_by: customer, against: other}
  most: 1
  message:
    ru: "{other} может использовать имя контрагента или результаты работы в своей рекламе, и {party} не сможет этому возразить."
    en: "{other} may use the name of {party}, or the results of the work, in its own publicity."
  fallback:
    ru: Наименование, знаки и материалы Стороны используются в рекламе только с её письменного согласия.
    en: A party's name, marks and materials may be used in publicity only with its written consent.
