# Obligations and their calendar.
obligations.title: {en: Obligations, ru: Обязательства}
obligations.lead: {en: Duties and deadlines from confirmed documents., ru: Обязанности и сроки из подтверждённых документов.}
obligations.calendar: {en: Calendar, ru: Календарь}
obligations.export: {en: Download .ics, ru: Скачать .ics}
obligations.today: {en: Today, ru: Сегодня}
obligations.weekdays: {en: Mon Tue Wed Thu Fri Sat Sun, ru: Пн Вт Ср Чт Пт Сб Вс}
obligations.in_month: {en: Due this month, ru: Сроки этого месяца}
obligations.overdue_before: {en: "Overdue from earlier months: {n}", ru: "Просрочено с прошлых месяцев: {n}"}
obligations.waiting: {en: "Waiting for an event: {n}", ru: "Ожидают события: {n}"}
obligations.latest_shown: {en: The latest 100 are shown., ru: Показаны последние 100.}
obligations.nothing_due: {en: Nothing is due this month, ru: В этом месяце сроков нет}
obligations.nothing_due_hint: {en: Only confirmed obligations are on the calendar., ru: В календарь попадают только подтверждённые обязательства.}
obligations.none: {en: No obligations here, ru: Здесь нет обязательств}
obligations.none_hint: {en: They are proposed once a document is confirmed., ru: Они предлагаются после подтверждения документа.}
obligations.unread: {en: "Confirmed documents whose obligations are not read yet: {n}.", ru: "Подтверждённых документов, обязательства из которых ещё не прочитаны: {n}."}
obligations.all_documents: {en: One document only, ru: Только один документ}
obligations.only_this: {en: only this document, ru: только этот документ}
obligations.of_document: {en: All of this document, ru: Все по документу}
obligations.clause: {en: "clause {number}", ru: "п. {number}"}
obligations.due: {en: Due, ru: Срок}
obligations.who: {en: Who, ru: Кто}
obligations.when: {en: When, ru: Когда}
obligations.actions: {en: Actions, ru: Действия}
obligations.done: {en: Done, ru: Исполнено}
obligations.overdue: {en: Overdue, ru: Просрочено}
obligations.replaced: {en: Replaced by an amendment, ru: Срок изменён соглашением}
obligations.passed: {en: Renewed, ru: Договор продлён}
obligations.opens: {en: "Not before {day}", ru: "Не ранее {day}"}
obligations.allowed_until: {en: "A day off: the law allows until {day}", ru: "Нерабочий день: по закону срок истекает {day}"}
obligations.day_off: {en: day off, ru: выходной}
obligations.days_off_by: {en: "Days off are marked by the calendar {calendar}.", ru: "Нерабочие дни отмечены по календарю {calendar}."}
obligations.weekends_only: {en: Only weekends are marked as days off., ru: Нерабочими отмечены только субботы и воскресенья.}
obligations.amended: {en: Amendment, ru: Изменение}
obligations.provisional: {en: Date may move, ru: Дата может сдвинуться}
obligations.changed: {en: Read differently, ru: Прочитано иначе}
obligations.revised: {en: "Its words are read differently than when it was confirmed. The form shows the new reading ({when}). The calendar keeps the confirmed one until you confirm or save.", ru: "Его слова прочитаны иначе, чем при подтверждении. В форме показано новое прочтение ({when}). В календаре остаётся прежнее, пока вы не подтвердите или не сохраните новое."}
obligations.mark_done: {en: Mark done, ru: Исполнено}
obligations.and_earlier: {en: With all before it, ru: Вместе с предыдущими}
obligations.undo: {en: Undo, ru: Снять отметку}
obligations.confirm: {en: Confirm, ru: Подтвердить}
obligations.confirm_together: {en: "Confirm all without questions: {n}", ru: "Подтвердить все без вопросов: {n}"}
obligations.leftovers: {en: "Dates and periods that became no obligation: {n}", ru: "Даты и сроки, не ставшие обязательствами: {n}"}
obligations.first_leftovers: {en: "The first 300 are shown. The command contracts obligations leftovers lists all.", ru: "Показаны первые 300. Все выводит команда contracts obligations leftovers."}
obligations.sentence: {en: Sentence, ru: Предложение}
obligations.add_this: {en: Add, ru: Добавить}
obligations.answer: {en: Review, ru: Уточнить}
obligations.reject: {en: Reject, ru: Отклонить}
obligations.reopen: {en: Reopen, ru: Вернуть на проверку}
obligations.add: {en: Add an obligation, ru: Добавить обязательство}
obligations.quote: {en: The document's words that state it, ru: "Слова документа, из которых оно следует"}
obligations.happened_on: {en: Date of the event, ru: Дата события}
obligations.record: {en: Record, ru: Записать}
obligations.retract: {en: "Retract the event of {day}", ru: "Отменить событие {day}"}
obligations.edited: {en: changed by a person, ru: изменено вручную}
obligations.history: {en: History, ru: История}

obligation_tab.proposed: {en: To review, ru: На проверку}
obligation_tab.confirmed: {en: Confirmed, ru: Подтверждённые}
obligation_tab.rejected: {en: Rejected, ru: Отклонённые}
obligation_tab.withdrawn: {en: Withdrawn, ru: Отозванные}

obligation_state.proposed: {en: Not confirmed, ru: Не подтверждено}
obligation_state.confirmed: {en: Confirmed, ru: Подтверждено}
obligation_state.rejected: {en: Rejected, ru: Отклонено}
obligation_state.withdrawn: {en: Withdrawn, ru: Отозвано}

obligation_field.what: {en: What, ru: Что}
obligation_field.debtor: {en: Who must act, ru: Кто исполняет}
obligation_field.creditor: {en: To whom, ru: Перед кем}
obligation_field.nature: {en: Kind, ru: Вид}
obligation_field.rhythm: {en: Falls due, ru: Срок наступает}
obligation_field.date: {en: Date, ru: Дата}
obligation_field.event: {en: Event, ru: Событие}
obligation_field.offset: {en: "Time after (negative: before)", ru: "Срок после (с минусом: до)"}
obligation_field.unit: {en: Counted in, ru: Исчисляется в}
obligation_field.opens: {en: "Not before (negative: time before)", ru: "Не ранее (с минусом: до)"}
obligation_field.opens_unit: {en: That time is counted in, ru: Этот срок исчисляется в}
obligation_field.months: {en: "Period, months", ru: "Период, месяцев"}
obligation_field.days: {en: "Or period, days", ru: "Или период, дней"}
obligation_field.weeks: {en: "Or period, weeks", ru: "Или период, недель"}
obligation_field.base: {en: Counted from, ru: Отсчёт от}
obligation_field.day: {en: Day of the month, ru: Число месяца}
obligation_field.month: {en: "Month, if yearly", ru: "Месяц, если ежегодно"}
obligation_field.year_end: {en: Year ends in, ru: Последний месяц года}
obligation_field.skips_last_period: {en: The year's last period, ru: Последний период года}
obligation_field.starts: {en: From, ru: Действует с}
obligation_field.ends: {en: Until, ru: Действует по}
obligation_field.calendar: {en: Holidays, ru: Производственный календарь}
obligation_field.day_off: {en: If due on a day off, ru: Если срок выпал на выходной}

obligation_nature.duty: {en: Duty, ru: Обязанность}
obligation_nature.right: {en: Right with a deadline, ru: Право со сроком}
obligation_nature.renewal: {en: Renewal notice, ru: Отказ от продления}
obligation_nature.expiry: {en: End of term, ru: Окончание срока}

obligation_rhythm.once: {en: Once, ru: Один раз}
obligation_rhythm.recurring: {en: Each period, ru: Каждый период}
obligation_rhythm.event: {en: After an event, ru: По событию}

obligation_base.period_start: {en: The start of the period, ru: Начала периода}
obligation_base.period_end: {en: The end of the period, ru: Окончания периода}
obligation_base.before_period: {en: The month before the period, ru: Месяца перед периодом}
obligation_base.date: {en: A date, ru: Даты}

obligation_unit.day: {en: Calendar days, ru: Календарных днях}
obligation_unit.working_day: {en: Working days, ru: Рабочих днях}
obligation_unit.week: {en: Weeks, ru: Неделях}
obligation_unit.month: {en: Months, ru: Месяцах}
obligation_unit.year: {en: Years, ru: Годах}

obligation_day_off.stays: {en: Keep the date, ru: Не переносить}
obligation_day_off.next: {en: Next working day, ru: На следующий рабочий день}
obligation_day_off.previous: {en: Previous working day, ru: На предыдущий рабочий день}

obligation_skips_last_period.False: {en: Counts, ru: Учитывается}
obligation_skips_last_period.True: {en: Is left out, ru: Пропускается}

obligation_act.add: {en: Added, ru: Добавлено}
obligation_act.edit: {en: Changed, ru: Изменено}
obligation_act.confirm: {en: Confirmed, ru: Подтверждено}
obligation_act.reject: {en: Rejected, ru: Отклонено}
obligation_act.reopen: {en: Reopened, ru: Возвращено на проверку}
obligation_act.record_event: {en: Event recorded, ru: Записано событие}
obligation_act.retract_event: {en: Event retracted, ru: Событие отменено}
obligation_act.done: {en: Marked done, ru: Отмечено исполнение}
obligation_act.undo: {en: Mark taken off, ru: Отметка снята}

done.obligation_confirm: {en: Confirmed., ru: Подтверждено.}
done.obligation_edit: {en: Saved., ru: Сохранено.}
done.obligation_reject: {en: Rejected., ru: Отклонено.}
done.obligation_reopen: {en: Back among the proposals., ru: Возвращено на проверку.}
done.obligation_event: {en: The event is recorded., ru: Событие записано.}
done.obligation_retract: {en: The event is retracted., ru: Событие отменено.}
done.obligation_done: {en: Marked done., ru: Исполнение отмечено.}
done.obligation_undo: {en: The mark is taken off., ru: Отметка снята.}
