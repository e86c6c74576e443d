# The questions that a person must answer before confirming, by the field that answers each.
ask_what:
  en: "What is owed?"
  ru: "Что нужно исполнить?"
ask_debtor:
  en: "Who must act?"
  ru: "Кто должен исполнить?"
ask_creditor:
  en: "To whom is it owed?"
  ru: "Перед кем это обязательство?"
ask_date:
  en: "From which date is it counted?"
  ru: "От какой даты считать срок?"
ask_offset:
  en: "How long before or after?"
  ru: "За сколько до или после?"
ask_months:
  en: "How often does it recur?"
  ru: "Как часто оно повторяется?"
ask_base:
  en: "When in each period is it due?"
  ru: "Когда в каждом периоде наступает срок?"
ask_starts:
  en: "From when does it recur?"
  ru: "С какого дня оно повторяется?"
ask_year_end:
  en: "In which month does the year end?"
  ru: "В каком месяце заканчивается год?"
ask_calendar:
  en: "Whose holidays apply?"
  ru: "По чьему календарю считать рабочие дни?"

# Words that the product itself puts into an obligation.
each_party:
  en: "Each party"
  ru: "Каждая сторона"
other_party:
  en: "The other party"
  ru: "Другая сторона"
term_ends:
  en: "The term ends"
  ru: "Истекает срок договора"
last_notice:
  en: "Last day for notice that stops the renewal"
  ru: "Последний день для отказа от продления"

# When a duty is due. In Russian, a base and a period are in the genitive.
due_after:
  en: "{length} after {base}"
  ru: "через {length} после {base}"
due_before:
  en: "{length} before {base}"
  ru: "за {length} до {base}"
due_on:
  en: "on {base}"
  ru: "не позднее {base}"
not_before_day:
  en: "{due}; not before {day}"
  ru: "{due}; не ранее {day}"
window_before:
  en: "{due}; at most {length} before"
  ru: "{due}; не ранее чем за {length}"
window_after:
  en: "{due}; at least {length} after"
  ru: "{due}; не ранее чем через {length}"
throughout:
  en: "each {period}"
  ru: "в течение каждого {period}"
length_day:
  en: ["{number} day", "{number} days"]
  ru: ["{number} день", "{number} дня", "{number} дней"]
length_working_day:
  en: ["{number} working day", "{number} working days"]
  ru: ["{number} рабочий день", "{number} рабочих дня", "{number} рабочих дней"]
length_week:
  en: ["{number} week", "{number} weeks"]
  ru: ["{number} неделю", "{number} недели", "{number} недель"]
length_month:
  en: ["{number} month", "{number} months"]
  ru: ["{number} месяц", "{number} месяца", "{number} месяцев"]
length_year:
  en: ["{number} year", "{number} years"]
  ru: ["{number} год", "{number} года", "{number} лет"]
period_1:
  en: "month"
  ru: "месяца"
period_3:
  en: "quarter"
  ru: "квартала"
period_6:
  en: "half-year"
  ru: "полугодия"
period_12:
  en: "year"
  ru: "года"
period_other:
  en: "{months} months"
  ru: "периода в {months} мес."
days_long:
  en: "{days}-day period"
  ru: "периода в {days} дн."
weeks_long:
  en: "{weeks}-week period"
  ru: "периода в {weeks} нед."
any_event:
  en: "an event"
  ru: "события"
named_event:
  en: "“{event}”"
  ru: "«{event}»"
base_period_start:
  en: "the start of each {period}"
  ru: "начала каждого {period}"
base_period_end:
  en: "the end of each {period}"
  ru: "окончания каждого {period}"
base_day_period_start:
  en: "day {day} of each {period}"
  ru: "{day}-го числа каждого {period}"
base_day_period_end:
  en: "day {day} after each {period}"
  ru: "{day}-го числа после каждого {period}"
base_before_period:
  en: "the last day before each {period}"
  ru: "последнего дня перед началом каждого {period}"
base_day_before_period:
  en: "day {day} of the month before each {period}"
  ru: "{day}-го числа месяца перед началом каждого {period}"
base_date:
  en: "{date}, and then every {period}"
  ru: "{date} и каждого следующего {period}"
base_yearly:
  en: "{day} {month} of each year"
  ru: "{day} {month} каждого года"
but_last:
  en: "{base}, but for the year's last"
  ru: "{base}, кроме последнего в году"

# Refusals.
document_unconfirmed:
  en: "Confirm the document first."
  ru: "Сначала подтвердите документ."
quote_once:
  en: "Quote a passage that stands in the document exactly once."
  ru: "Приведите фрагмент, который встречается в документе ровно один раз."
no_event:
  en: "This obligation is not counted from an event."
  ru: "Срок этого обязательства не отсчитывается от события."
nothing_open:
  en: "Nothing of this obligation is open."
  ru: "По этому обязательству всё исполнено."
conflict:
  en: "The obligation has changed meanwhile. Look at it again."
  ru: "Обязательство тем временем изменилось. Откройте его заново."
ends_before_start:
  en: "It cannot end before it starts."
  ru: "Окончание не может быть раньше начала."
month_needs_day:
  en: "A month needs a day, and a period of 12 months."
  ru: "Для месяца нужны число и период в 12 месяцев."
unknown_calendar:
  en: "Name a calendar such as RU, BY, US-NY, GB-ENG or Luxembourg."
  ru: "Укажите календарь, например RU, BY, US-NY или GB-ENG."
no_occurrence:
  en: "The obligation has no such occurrence."
  ru: "У обязательства нет такого срока."
is_proposed:
  en: "The obligation is not confirmed. Confirm it first."
  ru: "Обязательство не подтверждено. Сначала подтвердите его."
is_rejected:
  en: "The obligation is rejected. Reopen it first."
  ru: "Обязательство отклонено. Сначала верните его на проверку."
is_withdrawn:
  en: "The clause or term behind this obligation is no longer confirmed."
  ru: "Положение или условие, из которого следует это обязательство, больше не подтверждено."
needs_answers:
  en: "The document does not say. Answer first: {questions}{fields}"
  ru: "В документе этого нет. Сначала ответьте: {questions}{fields}"
invalid_field:
  en: "{field}: {fault}."
  ru: "Поле {field}: {fault}."
not_a_date:
  en: "Write the date like 2026-03-31."
  ru: "Укажите дату в виде 31.03.2026."
note_length:
  en: "A note is at most {limit} characters."
  ru: "В примечании может быть не больше {limit} знаков."
id_unknown:
  en: "No obligation's id begins with {prefix!r}."
  ru: "Нет обязательства, идентификатор которого начинается с «{prefix}»."
id_ambiguous:
  en: "Several obligations' ids begin with {prefix!r}."
  ru: "С «{prefix}» начинаются идентификаторы нескольких обязательств."
ics_name:
  en: Contract obligations
  ru: Обязательства по договорам
ics_opens:
  en: Not before {day}.
  ru: Не ранее {day}.
ics_day_off:
  en: This is a day off. The law allows until {day}.
  ru: Это нерабочий день. По закону срок истекает {day}.
ics_provisional:
  en: 'The date may move: its days off are not certain.'
  ru: 'Дата может сдвинуться: нерабочие дни точно не известны.'
ics_needs_review:
  en: Its words are read differently than when it was confirmed.
  ru: Условие прочитано иначе, чем при подтверждении.
ics_done:
  en: 'Done: {by}, {day}'
  ru: 'Исполнено: {by}, {day}'
