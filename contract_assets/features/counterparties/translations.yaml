# The texts of the counterparties' pages.
Counterparties: Контрагенты
Counterparty: Контрагент
Name or tax id: Название, ИНН или УНП
counterparties.tax_id: {en: Tax id, ru: ИНН или УНП}
counterparties.ours: {en: Our company, ru: Наша компания}
counterparties.running: {en: In force today, ru: Действуют сегодня}
counterparties.total: {en: Sum of the contracts, ru: Сумма договоров}
counterparties.unpriced: {en: "Without a known amount: {n}", ru: "Без известной суммы: {n}"}
counterparties.spellings: {en: "Also written as: {names}", ru: "Другие написания: {names}"}
counterparties.deadlines: {en: Next deadlines, ru: Ближайшие сроки}
counterparties.no_deadlines: {en: No term ends ahead and no confirmed obligation is due within a year., ru: "Впереди нет ни окончания срока, ни подтверждённых обязательств на ближайший год."}
counterparties.overdue: {en: Overdue, ru: Просрочено}
counterparties.filter: {en: Filter and export, ru: Отобрать и выгрузить}
counterparties.none: {en: No counterparties yet, ru: Контрагентов пока нет}
counterparties.count: {en: ["{n} company", "{n} companies"], ru: ["{n} компания", "{n} компании", "{n} компаний"]}
