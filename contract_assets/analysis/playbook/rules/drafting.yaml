# Drafting.

- id: unfilled_blanks
  title: {ru: Незаполненные места, en: Blanks}
  severity: medium
  message:
    ru: "В тексте остались незаполненные места: {count}."
    en: "Blanks are left unfilled: {count}."
  fallback:
    ru: "{sentence}"
    en: "{sentence}"

- id: broken_reference
  title: {ru: Ссылки на пункты, en: References to clauses}
  severity: low
  message:
    ru: Ссылка на пункт {number}, которого в договоре нет.
    en: This refers to clause {number}, which the contract does not have.
  repair:
    lapses: true
    figure: {ru: "______", en: "______"}
  fallback:
    ru: "{sentence} Ссылку на пункт {number} читать как ссылку на пункт ______."
    en: "{sentence} The reference to clause {number} is to be read as one to clause ______."

- id: duplicate_clause_number
  title: {ru: Повтор номера пункта, en: A repeated clause number}
  severity: low
  most: 3
  message:
    ru: Номер {number} стоит у двух разных пунктов. Ссылка на него будет двусмысленной.
    en: Two different clauses bear the number {number}, so a reference to it is ambiguous.
  fallback:
    ru: "Считать пунктом {free}: {sentence}"
    en: "Renumber as clause {free}: {sentence}"

- id: missing_annex
  title: {ru: Отсутствующие приложения, en: Missing annexes}
  severity: medium
  message:
    ru: "В документе нет приложений, на которые ссылается договор: {numbers}. Запросите их до подписания."
    en: "The document lacks annexes that the contract rests on: {numbers}. Ask for them before signing."
  fallback:
    ru: "Приложения, на которые ссылается Договор, подписываются Сторонами одновременно с ним."
    en: "The attachments to which this Agreement refers shall be signed together with it."

- id: inconsistent_terms
  title: {ru: Противоречия в условиях, en: Contradictory figures}
  severity: medium
  message:
    ru: "Договор называет для одного и того же разные значения: «{one}» и «{another}»."
    en: "The contract gives two figures for one thing: \"{one}\" and \"{another}\"."
  repair:
    lapses: true
    figure: {ru: "______", en: "______"}
  fallback:
    ru: "{sentence} Верным является значение ______."
    en: "{sentence} The correct figure is ______."

- id: sums_do_not_add_up
  title: {ru: Сходимость сумм, en: Sums that add up}
  severity: high
  message:
    ru: "Части не сходятся с целым: вместе они дают {parts}, а должно быть {total}."
    en: "The parts differ from their total: they come to {parts}, not {total}."
  fallback:
    ru: "{sentence} Верная общая сумма составляет ______."
    en: "{sentence} The correct total is ______."
