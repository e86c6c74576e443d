# Disputes.

- id: no_claim_period
  title: {ru: Срок ответа на претензию, en: Time to answer a claim}
  severity: low
  except_types: [employment, nda, loan]
  languages: [ru, be]
  missing: true
  settled_by:
    - {says: a_claim, with: [unit_of_time], without: [on_the_goods]}
    - {says: claim_is_answered, with: [unit_of_time]}
  message:
    ru: Не найден срок ответа на претензию. До обращения в суд придётся выждать срок, установленный законом.
    en: No time is set for answering a claim. The statutory period must pass before going to court.
  fallback:
    ru: До обращения в суд Сторона направляет письменную претензию. Срок ответа — 15 календарных дней с даты её получения.
    en: Before going to court a party shall send a written claim, to be answered within 15 days of receipt.
  references:
    Russian Federation: ч. 5 ст. 4 АПК РФ

- id: no_forum
  title: {ru: Подсудность, en: Forum for disputes}
  severity: low
  except_types: [employment]
  missing: true
  finds: [{says: court, with: [dispute]}]
  settled_by: [named_forum]
  message:
    ru: Не указано, где разрешаются споры. Судиться, скорее всего, придётся по месту нахождения ответчика.
    en: No court or arbitration is named for disputes, so where a claim is heard is left open.
  fallback:
    ru: Споры из Договора рассматривает суд по месту нахождения истца.
    en: The courts of ______ have exclusive jurisdiction over any dispute arising from this Agreement.
  variants:
    - with: [pre_trial_step]
      fallback:
        ru: "{sentence} Иск предъявляется в суд по месту нахождения истца."
        en: "{sentence} The courts of ______ have exclusive jurisdiction."

- id: counterparty_forum
  title: {ru: Суд у контрагента, en: The counterparty's home court}
  severity: low
  message:
    ru: "Споры рассматриваются там, где находится {other}. {party} будет судиться не у себя."
    en: "Disputes are heard where {other} is based, so {party} litigates away from home."
  repair:
    figure: {ru: по месту нахождения ответчика}
  fallback:
    ru: Споры из Договора, не урегулированные Сторонами, рассматривает суд по месту нахождения ответчика.
    en: Any dispute shall be heard by the courts of the place where the defendant is based.

- id: no_governing_law
  title: {ru: Применимое право, en: Governing law}
  severity: medium
  message:
    ru: Стороны из разных стран, а применимое право не выбрано.
    en: No governing law was found. Which law applies would itself be open to dispute.
  fallback:
    ru: К Договору применяется право ______.
    en: This Agreement is governed by the laws of ______.

- id: foreign_governing_law
  title: {ru: Иностранное право, en: A foreign governing law}
  severity: medium
  report_for: [ours]
  message:
    ru: "Договор подчинён праву другой страны, чем та, где находится {party}. Нужна проверка юристом этой страны."
    en: "The governing law is foreign to {party}. Have local counsel read the contract."
  fallback:
    ru: К Договору применяется право страны, в которой находится {party}.
    en: This Agreement is governed by the laws of the country where {party} is registered.
