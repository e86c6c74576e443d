no_base:
  en: No stored contract answers to what the document names.
  ru: Среди сохранённых договоров нет того, который назван в документе.
several_bases:
  en: "Several contracts fit equally well: {count}."
  ru: "Одинаково подходят несколько договоров: {count}."
its_number: {en: The number, ru: Номер}
its_date: {en: The date, ru: Дата}
its_title: {en: The title, ru: Название}
agrees:
  en: "{what} agrees: {cited}."
  ru: "{what} совпадает: {cited}."
differs:
  en: "{what} differs: {cited} here, {own} in the contract."
  ru: "{what} не совпадает: здесь {cited}, в договоре {own}."
unchecked:
  en: "{what} ({cited}) could not be checked against the contract."
  ru: "{what} ({cited}): сверить с договором не удалось."
parties_agree:
  en: The parties agree.
  ru: Стороны совпадают.
parties_one:
  en: Only one party is known to be the same.
  ru: Совпадение установлено только для одной стороны.
parties_differ:
  en: The parties differ.
  ru: Стороны не совпадают.
parties_unknown:
  en: The parties could not be compared.
  ru: Стороны сравнить не удалось.

# Why a change was not applied.
not_understood:
  en: This change was not understood. Read it in the amendment.
  ru: Это изменение не распознано. Прочитайте его в самом документе.
no_wording:
  en: The new wording was not found in the amendment. It may be a separate file.
  ru: Новая редакция в документе не найдена. Возможно, она в отдельном файле.
no_clause:
  en: "Not found in the contract: {clause}."
  ru: "В договоре не найдено: {clause}."
no_clause_named:
  en: The change does not say which clause it is for.
  ru: В изменении не сказано, к какому пункту оно относится.
several_clauses:
  en: The contract has several parts numbered {clause}.
  ru: В договоре несколько частей с номером {clause}.
no_place:
  en: The contract has no section to which a new {clause} would belong.
  ru: В договоре нет раздела, к которому относился бы новый пункт {clause}.
number_taken:
  en: The contract already has {clause}.
  ru: В договоре уже есть {clause}.
no_portion:
  en: "{clause} has no such sentence or paragraph."
  ru: В {clause} нет такого предложения или абзаца.
no_words:
  en: The words “{words}” are not where the change says.
  ru: Слов «{words}» в указанном месте нет.
no_name:
  en: The contract has no single definition or heading “{name}”.
  ru: В договоре нет единственного определения или заголовка «{name}».
no_deadline:
  en: The contract gives no single day or period for “{name}”. Correct it in the calendar.
  ru: В договоре не найден единственный срок («{name}»). Исправьте его в календаре.
no_party:
  en: "{name} is not a party to the contract."
  ru: "{name} не является стороной договора."
no_day:
  en: The day of termination is not known. Give it on confirming this document.
  ru: День расторжения неизвестен. Укажите его при подтверждении документа.
no_value:
  en: "There is nothing to count the change from: the {term} is unknown or in another currency."
  ru: "Изменение не от чего отсчитать: значение «{term}» неизвестно или указано в другой валюте."
may_be_total:
  en: This may change the contract's total. If it does, correct the total of this amendment.
  ru: Возможно, это меняет общую сумму договора. Если так, исправьте сумму в этом соглашении.
impossible:
  en: The change would give an impossible value.
  ru: Изменение дало бы невозможное значение.

# What a change does.
in_contract: {en: The contract, ru: Договор}
in_clause: {en: "Clause {clause}", ru: "Пункт {clause}"}
in_named: {en: "“{name}”", ru: "«{name}»"}
in_part: {en: in part, ru: в части}
does_replace: {en: "{where}: new wording", ru: "{where}: новая редакция"}
does_add: {en: "{where}: added", ru: "{where}: добавление"}
does_delete: {en: "{where}: deleted", ru: "{where}: исключение"}
does_terminate: {en: "{where} is terminated", ru: "{where} расторгается"}
does_restate: {en: "{where} is restated in full", ru: "{where} излагается в новой редакции"}
does_not_understood: {en: "{where}: a change that was not understood", ru: "{where}: нераспознанное изменение"}
replaces_words: {en: "{where}: “{old}” becomes “{new}”", ru: "{where}: «{old}» заменяется на «{new}»"}
deletes_words: {en: "{where}: “{old}” is deleted", ru: "{where}: исключается «{old}»"}
adds_words: {en: "{where}: “{new}” is added", ru: "{where}: добавляется «{new}»"}
sets_end: {en: "The term runs to {day}", ru: "Срок действия — до {day}"}
sets_total: {en: "The total becomes {total}", ru: "Новая сумма — {total}"}
sets_rate: {en: "A new rate for “{old}”: {new}", ru: "Новый размер («{old}»): {new}"}
moves_rate: {en: "The rate for “{old}” changes by {step}", ru: "Размер («{old}») меняется на {step}"}
sets_deadline: {en: "A new deadline for “{old}”: {new}", ru: "Новый срок («{old}»): {new}"}
renumbers: {en: "{where} becomes {number}", ru: "{where} получает номер {number}"}
sets_party: {en: "{new} takes the place of {old}", ru: "Вместо {old} — {new}"}
steps_extend: {en: "The end moves by {step}", ru: "Окончание сдвигается на {step}"}
steps_price: {en: "The total changes by {step}", ru: "Сумма меняется на {step}"}
by_money: {en: "{size} {currency}", ru: "{size} {currency}"}
by_percent: {en: "{size}%", ru: "{size} %"}
by_month: {en: "{size} mo.", ru: "{size} мес."}
by_day: {en: "{size} d.", ru: "{size} дн."}
