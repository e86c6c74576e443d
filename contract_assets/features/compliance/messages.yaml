# What sets a duty off.
trigger_date: {en: "By the calendar", ru: "По календарю"}
trigger_period: {en: "Each period, with no deadline", ru: "Каждый период, без срока"}
trigger_key_person: {en: "A key person event", ru: "Событие с ключевым лицом"}
trigger_litigation: {en: "Litigation or an investigation", ru: "Судебный спор или проверка"}
trigger_distribution: {en: "A distribution", ru: "Распределение"}
trigger_borrowing: {en: "Borrowing", ru: "Заимствование"}
trigger_co_investment: {en: "A co-investment opportunity", ru: "Возможность соинвестирования"}
trigger_transfer: {en: "A transfer", ru: "Передача доли"}
trigger_closing: {en: "A closing", ru: "Закрытие"}
trigger_amendment: {en: "An amendment", ru: "Изменение документов"}
trigger_meeting: {en: "A meeting", ru: "Заседание"}
trigger_investment: {en: "An investment", ru: "Инвестиция"}
trigger_request: {en: "A request", ru: "Запрос"}
trigger_other: {en: "Another event", ru: "Иное событие"}
trigger_always: {en: "At all times", ru: "Постоянно"}

state_open: {en: "Open", ru: "Не исполнено"}
state_overdue: {en: "Overdue", ru: "Просрочено"}
state_delivered: {en: "Delivered", ru: "Исполнено"}
state_late: {en: "Delivered late", ru: "Исполнено с опозданием"}

origin_own_letter: {en: "Own letter", ru: "Своё соглашение"}
clause_of: {en: "{owner}, § {number}", ru: "{owner}, п. {number}"}
origin_master_letter: {en: "Master letter", ru: "Общее соглашение"}
origin_by_hand: {en: "Given by hand", ru: "Назначено вручную"}
origin_election: {en: "Elected", ru: "Выбрано"}
origin_transfer: {en: "By transfer", ru: "По передаче доли"}

unconfirmed:
  en: "Its deadline is not confirmed in the calendar."
  ru: "Срок не подтверждён в календаре."
has_no_dates:
  en: "It has no dates until this is answered in the calendar: {questions}"
  ru: "Сроков нет, пока в календаре нет ответа: {questions}"
fees_stack:
  en: "Discounts stack ({clauses}), to {total} basis points. Check whether one is meant to replace another."
  ru: "Скидки складываются ({clauses}), всего {total} б. п. Проверьте, не заменяет ли одна другую."
several_fees:
  en: "Several clauses set the fee ({clauses}). The lowest is shown, and they do not stack."
  ru: "Ставку платы устанавливают несколько положений ({clauses}). Показана наименьшая, они не складываются."
several_carries:
  en: "Several clauses set the carry ({clauses}). The lowest is shown."
  ru: "Вознаграждение за успех задано в нескольких положениях ({clauses}). Показано наименьшее."
not_counted:
  en: "Not in the numbers, since it gives no single rate: {clauses}."
  ru: "Не учтено в расчёте, так как единой ставки нет: {clauses}."

# Why an act is refused.
no_duty:
  en: "{reference!r} has no duty that is owed to an investor. `contracts compliance duties` lists them."
  ru: "В положении «{reference}» нет обязанности перед инвестором. Список выводит `contracts compliance duties`."
several_duties:
  en: "The clause has several duties. Give one of the ids: {ids}"
  ru: "В положении несколько обязанностей. Укажите один из идентификаторов: {ids}"
not_owed:
  en: "Nothing under {clause} is open on that day for {whom}. `contracts compliance owed` shows what is."
  ru: "По положению {clause} на эту дату нет неисполненного ({whom}). Список выводит `contracts compliance owed`."
anybody: {en: "any investor", ru: "ни перед одним инвестором"}
no_tick:
  en: "The fund has no tick {number}. `contracts compliance owed` shows the numbers."
  ru: "В фонде нет отметки {number}. Номера выводит `contracts compliance owed`."
ticks:
  en: ["{n} ticked delivery", "{n} ticked deliveries"]
  ru: ["{n} отметка об исполнении", "{n} отметки об исполнении", "{n} отметок об исполнении"]

# The workbook: each sheet's name, and then its columns.
sheet_deliveries:
  en: "Deliveries|Investor|Due|State|Category|Duty|Clause|Document|Owner|Held as|Delivered|Note|Ticked by|Ticked at|Remark"
  ru: "Исполнение|Инвестор|Срок|Состояние|Категория|Обязанность|Положение|Документ|Ответственный|Основание|Исполнено|Примечание|Кто отметил|Когда отмечено|Замечание"
sheet_duties:
  en: "Duties|Trigger|Deadline|Investor|Category|Duty|Clause|Document|Owner|Held as|From|Until|Remark"
  ru: "Обязанности|Когда возникает|Срок|Инвестор|Категория|Обязанность|Положение|Документ|Ответственный|Основание|С|По|Замечание"
sheet_rates:
  en: "Fee and carry|Investor|On|Off the fee, bp|Fee, %|Carry, %|Clauses|Warning"
  ru: "Вознаграждение|Инвестор|На дату|Скидка, б. п.|За управление, %|За успех, %|Положения|Предупреждение"
sheet_terms:
  en: "Fee terms|Investor|Clause|Held as|Off the fee, bp|Fee, %|Carry, %|Words|Document"
  ru: "Условия о вознаграждении|Инвестор|Положение|Основание|Скидка, б. п.|За управление, %|За успех, %|Текст|Документ"
sheet_scope:
  en: "Scope|Fund|From|To|Standard fee, %|Standard carry, %"
  ru: "Охват|Фонд|С|По|Обычная ставка за управление, %|Обычная ставка за успех, %"
