# The compliance register.
done.compliance: {en: "Recorded", ru: "Записано"}
compliance.nav: {en: "Compliance", ru: "Исполнение"}
compliance.title: {en: "Compliance register", ru: "Реестр исполнения"}
compliance.no_funds: {en: "Import a fund's register first", ru: "Сначала загрузите реестр фонда"}
compliance.owed: {en: "Owed", ru: "К исполнению"}
compliance.duties: {en: "Duties", ru: "Обязанности"}
compliance.fees: {en: "Fee and carry", ru: "Вознаграждение"}
compliance.from: {en: "From", ru: "С"}
compliance.to: {en: "To", ru: "По"}
compliance.everybody: {en: "Everybody", ru: "Все"}
compliance.show: {en: "Show", ru: "Показать"}
compliance.earlier: {en: "Previous quarter", ru: "Предыдущий квартал"}
compliance.later: {en: "Next quarter", ru: "Следующий квартал"}
compliance.xlsx: {en: "Download XLSX", ru: "Скачать XLSX"}
compliance.due: {en: "Due", ru: "Срок"}
compliance.duty: {en: "Duty", ru: "Обязанность"}
compliance.owner: {en: "Owner", ru: "Ответственный"}
compliance.set_owner: {en: "Set the owner", ru: "Назначить"}
compliance.state: {en: "State", ru: "Состояние"}
compliance.owed_to: {en: "Owed to", ru: "Перед кем"}
compliance.tick: {en: "Tick", ru: "Отметить"}
compliance.performed: {en: "Record that it was done", ru: "Отметить исполнение"}
compliance.delivered_on: {en: "Delivered on", ru: "Дата исполнения"}
compliance.note: {en: "Note", ru: "Примечание"}
compliance.to_whom: {en: "To whom", ru: "Кому"}
compliance.all_owed: {en: "Everybody who is owed it", ru: "Всем, кому причитается"}
compliance.take_back: {en: "Take back", ru: "Отменить"}
compliance.sure: {en: "Take this tick back?", ru: "Отменить эту отметку?"}
compliance.in_calendar: {en: "Open in the calendar", ru: "Открыть в календаре"}
compliance.nothing_owed: {en: "Nothing falls due in this period", ru: "В этом периоде сроков нет"}
compliance.no_duties: {en: "No confirmed side letter has a duty in this period", ru: "В подтверждённых соглашениях на этот период обязанностей нет"}
compliance.undated: {en: "Duties that have no dates until a question is answered: {number}.", ru: "Обязанности без сроков, по которым нужен ответ: {number}."}
compliance.rates_on: {en: "As of {day}", ru: "На {day}"}
compliance.standard: {en: "Enter the standard rates", ru: "Ввести обычные ставки"}
compliance.no_standard: {en: "Enter what the fund's agreement charges, to see every investor's fee and carry.", ru: "Введите ставки по договору фонда, чтобы увидеть вознаграждение по каждому инвестору."}
compliance.reduction: {en: "Off the fee, bp", ru: "Скидка, б. п."}
compliance.fee: {en: "Fee, % a year", ru: "За управление, % в год"}
compliance.carry: {en: "Carry, %", ru: "За успех, %"}
compliance.under: {en: "Under", ru: "Основание"}
