# MFN elections.
done.mfn: {en: "Recorded", ru: "Записано"}
mfn.nav: {en: "MFN", ru: "РНБ"}
mfn.title: {en: "MFN elections", ru: "Выбор условий по режиму наибольшего благоприятствования"}
mfn.no_funds: {en: "Import a fund's register first", ru: "Сначала загрузите реестр фонда"}
mfn.no_terms: {en: "No confirmed side letter has such clauses yet", ru: "В подтверждённых соглашениях таких положений пока нет"}
mfn.waiting: {en: "Unconfirmed side letters, which these pages leave out: {number}.", ru: "Неподтверждённые соглашения, которые здесь не учтены: {number}."}
mfn.as_of: {en: "As of", ru: "На дату"}
mfn.show: {en: "Show", ru: "Показать"}
mfn.investors: {en: "Investors", ru: "Инвесторы"}
mfn.proposals: {en: "Parameters", ru: "Параметры"}
mfn.compendium: {en: "Compendium", ru: "Свод условий"}
mfn.matrix: {en: "Matrix", ru: "Матрица"}
mfn.log: {en: "Log", ru: "Журнал"}
mfn.commitment: {en: "Commitment", ru: "Обязательство"}
mfn.no_right: {en: "No MFN clause", ru: "Нет условия РНБ"}
mfn.form: {en: "Form", ru: "Форма"}
mfn.form_due: {en: "Form {number}, due {deadline}", ru: "Форма {number}, срок {deadline}"}
mfn.enter_rate: {en: "Enter an exchange rate", ru: "Ввести курс валюты"}
mfn.rate_currency: {en: "One unit of", ru: "Одна единица валюты"}
mfn.rate_rate: {en: "is worth", ru: "стоит"}
mfn.rate_base: {en: "in the currency", ru: "в валюте"}
mfn.accept: {en: "Confirm all that were fully read", ru: "Подтвердить всё, что прочитано полностью"}
mfn.confirm: {en: "Confirm", ru: "Подтвердить"}
mfn.confirm_or_change: {en: "Confirm or change", ru: "Подтвердить или изменить"}
mfn.confirmed: {en: "Confirmed", ru: "Подтверждено"}
mfn.unconfirmed: {en: "Unconfirmed", ru: "Не подтверждено"}
mfn.by_person: {en: "Set by a person", ru: "Задано вручную"}
mfn.silent: {en: "Nothing found in the clause", ru: "В положении не найдено"}
mfn.unread: {en: "Not understood, so weigh it yourself:", ru: "Не распознано, оцените сами:"}
mfn.status: {en: "Status needed", ru: "Нужный статус"}
mfn.status_hint: {en: "An investor needs any one of those ticked. Tick none if the term is tied to no status.", ru: "Инвестору достаточно одного из отмеченных. Если условие не связано со статусом, ничего не отмечайте."}
mfn.parameter.size: {en: "Reaches the terms of", ru: "Чьи условия доступны"}
mfn.parameter.size_only_for: {en: "Size matters only for", ru: "Размер важен только для"}
mfn.parameter.affiliates: {en: "Affiliates added", ru: "Учёт аффилированных лиц"}
mfn.parameter.carved_out: {en: "Carved out", ru: "Исключено"}
mfn.parameter.only: {en: "Confined to", ru: "Только категории"}
mfn.parameter.status_carved_out: {en: "A term given for a status needs that status", ru: "Условие, связанное со статусом, требует этого статуса"}
mfn.parameter.business_days: {en: "Business days to elect", ru: "Рабочих дней на выбор"}
mfn.parameter.days: {en: "Calendar days to elect", ru: "Календарных дней на выбор"}
mfn.size.any: {en: "Investors of any size", ru: "Инвесторов любого размера"}
mfn.size.same_or_smaller: {en: "Equal or smaller investors", ru: "Равных или меньших инвесторов"}
mfn.size.smaller: {en: "Smaller investors", ru: "Меньших инвесторов"}
mfn.parameter.first_closing: {en: "First-closing terms left out", ru: "Исключённые условия первого закрытия"}
mfn.first_closing.open: {en: "None", ru: "Никакие"}
mfn.first_closing.given_for_it: {en: "Those given for joining then", ru: "Данные за участие в нём"}
mfn.first_closing.given_to_them: {en: "All terms of its investors", ru: "Все условия его инвесторов"}
mfn.affiliates.none: {en: "For nobody", ru: "Ни для кого"}
mfn.affiliates.own: {en: "For this investor", ru: "Для этого инвестора"}
mfn.affiliates.both: {en: "For every investor", ru: "Для всех инвесторов"}
mfn.type.public_pension: {en: "Public pension", ru: "Государственный пенсионный фонд"}
mfn.type.erisa: {en: "ERISA plan", ru: "План по ERISA"}
mfn.type.sovereign: {en: "Sovereign", ru: "Суверенный инвестор"}
mfn.type.development_bank: {en: "Development bank", ru: "Институт развития"}
mfn.type.governmental: {en: "Governmental", ru: "Государственная организация"}
mfn.type.pension: {en: "Pension fund", ru: "Пенсионный фонд"}
mfn.type.tax_exempt: {en: "Tax-exempt", ru: "Освобождён от налогов"}
mfn.type.endowment: {en: "Endowment", ru: "Эндаумент"}
mfn.type.foundation: {en: "Foundation", ru: "Благотворительный фонд"}
mfn.type.insurer: {en: "Insurer", ru: "Страховщик"}
mfn.type.bank: {en: "Bank", ru: "Банк"}
mfn.type.fund_of_funds: {en: "Fund of funds", ru: "Фонд фондов"}
mfn.type.family_office: {en: "Family office", ru: "Семейный офис"}
mfn.type.individual: {en: "Individual", ru: "Физическое лицо"}
mfn.type.non_us: {en: "Non-US", ru: "Нерезидент США"}
mfn.state.yes: {en: "May elect", ru: "Может выбрать"}
mfn.state.needs_decision: {en: "Needs a decision", ru: "Нужно решение"}
mfn.state.no: {en: "May not", ru: "Не может"}
mfn.state.own_letter: {en: "Own letter", ru: "Своё соглашение"}
mfn.state.master_letter: {en: "Master letter", ru: "Общее соглашение"}
mfn.state.by_hand: {en: "By hand", ru: "Вручную"}
mfn.state.election: {en: "Elected", ru: "Выбрано"}
mfn.state.transfer: {en: "By transfer", ru: "По передаче доли"}
mfn.term: {en: "Term", ru: "Условие"}
mfn.wording: {en: "Wording", ru: "Текст"}
mfn.given_to: {en: "Given to", ru: "Кому предоставлено"}
mfn.others_see: {en: "What other investors see", ru: "Что видят другие инвесторы"}
mfn.may_it_be_offered: {en: "May other investors see and elect this?", ru: "Можно ли показывать и предлагать это другим инвесторам?"}
mfn.letter_says: {en: "Its letter says:", ru: "В соглашении сказано:"}
mfn.offer: {en: "Yes, offer it", ru: "Да, предлагать"}
mfn.withhold: {en: "No, withhold it", ru: "Нет, не раскрывать"}
mfn.is_offered: {en: "Offered", ru: "Предлагается"}
mfn.is_withheld: {en: "Withheld", ru: "Не раскрывается"}
mfn.doubts: {en: "These words may give somebody away: {words}.", ru: "Эти слова могут кого-то выдать: {words}."}
mfn.approve_or_edit: {en: "Approve or edit", ru: "Утвердить или изменить"}
mfn.approve: {en: "Approve", ru: "Утвердить"}
mfn.circular: {en: "DOCX without names", ru: "DOCX без наименований"}
mfn.xlsx: {en: "Download XLSX", ru: "Скачать XLSX"}
mfn.docx: {en: "Download DOCX", ru: "Скачать DOCX"}
mfn.applied: {en: "What applied on {day}", ru: "Что действовало на {day}"}
mfn.unassigned: {en: "Not assigned, but may apply:", ru: "Не назначено, но может полагаться:"}
mfn.origin: {en: "Origin", ru: "Основание"}
mfn.period: {en: "Period", ru: "Период"}
mfn.eligibility: {en: "What it may elect", ru: "Что можно выбрать"}
mfn.answer: {en: "Answer", ru: "Ответ"}
mfn.reason: {en: "Reason", ru: "Причина"}
mfn.its_clause: {en: "Its MFN clause", ru: "Условие РНБ"}
mfn.holds_similar: {en: "It holds another clause of this category.", ru: "У инвестора есть другое условие этой категории."}
mfn.decide: {en: "Decide", ru: "Решить"}
mfn.as_computed: {en: "As computed", ru: "По расчёту"}
mfn.preview: {en: "Preview the form", ru: "Просмотреть форму"}
mfn.form_for: {en: "Election form for {investor}", ru: "Форма выбора для {investor}"}
mfn.form_date: {en: "The form's date", ru: "Дата формы"}
mfn.other_deadline: {en: "Another deadline", ru: "Другой срок"}
mfn.due: {en: "To be returned by {deadline}", ru: "Срок ответа: {deadline}"}
mfn.form_says: {en: "The form says", ru: "Текст в форме"}
mfn.not_in_form: {en: "Its source, which is not in the form", ru: "Источник, которого в форме нет"}
mfn.issue: {en: "Issue the form", ru: "Выпустить форму"}
mfn.issued: {en: "Form {number} of {day}, due {deadline}", ru: "Форма {number} от {day}, срок {deadline}"}
mfn.lapsed: {en: "The source of these items was withdrawn or deleted, so no election of them applies: {items}.", ru: "Источник этих пунктов отозван или удалён, поэтому их выбор не действует: {items}."}
mfn.unfounded: {en: "The MFN clause behind an election was withdrawn or deleted. The election still stands.", ru: "Условие РНБ, на котором основан выбор, отозвано или удалено. Выбор продолжает действовать."}
mfn.received: {en: "Received on", ru: "Дата получения"}
mfn.effective: {en: "Effective from, if another day", ru: "Действует с, если дата другая"}
mfn.accept_late: {en: "Accept after the deadline", ru: "Принять после срока"}
mfn.record: {en: "Record the election", ru: "Записать выбор"}
mfn.comes_with: {en: "It comes with:", ru: "Вместе с условием:"}
mfn.decline: {en: "Elects nothing", ru: "Ничего не выбирает"}
mfn.decline_hint: {en: "The form's items lapse, and are not offered again.", ru: "Пункты формы отпадают и повторно не предлагаются."}
mfn.void: {en: "Void the form", ru: "Аннулировать форму"}
mfn.void_hint: {en: "The form stays on record and takes no election. Its terms can be offered again.", ru: "Форма остаётся в учёте, выбор по ней не принимается. Её условия можно предложить снова."}
mfn.voided: {en: "Voided on {day} by {by}: {reason}", ru: "Аннулирована {day} ({by}): {reason}"}
mfn.confirmation: {en: "Download the confirmation", ru: "Скачать подтверждение"}
mfn.rounds: {en: "Rounds", ru: "Раунды"}
mfn.no_rounds: {en: "No round has been opened yet", ru: "Раундов пока не было"}
mfn.no_rounds_hint: {en: "A round issues every investor's form at once, and follows the answers.", ru: "В раунде формы выпускаются сразу всем инвесторам, а ответы отслеживаются."}
mfn.open_round: {en: "Open a round", ru: "Открыть раунд"}
mfn.forms_date: {en: "The forms' date", ru: "Дата форм"}
mfn.deadline_hint: {en: "Leave it empty for the period that each MFN clause gives.", ru: "Оставьте пустым, чтобы взять срок из условия РНБ каждого инвестора."}
mfn.round_of: {en: "Round of {day}", ru: "Раунд от {day}"}
mfn.round_open: {en: "Open", ru: "Открыт"}
mfn.closed_on: {en: "Closed on {day}", ru: "Закрыт {day}"}
mfn.progress: {en: "State", ru: "Состояние"}
mfn.to_issue: {en: "What the forms will say", ru: "Что будет в формах"}
mfn.offered_to: {en: "Offered to", ru: "Кому предлагается"}
mfn.issue_all: {en: ["Issue {n} form", "Issue {n} forms"], ru: ["Выпустить {n} форму", "Выпустить {n} формы", "Выпустить {n} форм"]}
mfn.all_forms: {en: "Download the forms", ru: "Скачать формы"}
mfn.all_confirmations: {en: "Download the confirmations", ru: "Скачать подтверждения"}
mfn.close_round: {en: "Close the round", ru: "Закрыть раунд"}
mfn.close_hint: {en: "What was offered and not elected lapses, and is not offered again.", ru: "Предложенные и не выбранные условия отпадают и повторно не предлагаются."}
mfn.without_forms: {en: "Close it although some investors got no form", ru: "Закрыть, хотя не всем инвесторам выпущена форма"}
mfn.reopen_round: {en: "Reopen the round", ru: "Открыть раунд снова"}
mfn.take_back: {en: "Take back", ru: "Отменить"}
mfn.sure: {en: "Take this back, as if it had not been recorded?", ru: "Отменить, как если бы это не было записано?"}
mfn.changes: {en: "History, transfers and amendments", ru: "История, передачи и изменения"}
mfn.when: {en: "When", ru: "Когда"}
mfn.who: {en: "Who", ru: "Кто"}
mfn.act: {en: "Act", ru: "Действие"}
mfn.detail: {en: "Detail", ru: "Подробности"}
mfn.act.rate: {en: "Rate entered", ru: "Введён курс"}
mfn.act.parameters: {en: "Parameters confirmed", ru: "Подтверждены параметры"}
mfn.act.status: {en: "Status confirmed", ru: "Подтверждён статус"}
mfn.act.decide: {en: "Case decided", ru: "Принято решение"}
mfn.act.offer: {en: "Offering decided", ru: "Решено, предлагать ли условие"}
mfn.act.wording: {en: "Wording approved", ru: "Утверждён текст"}
mfn.act.issue: {en: "Form issued", ru: "Выпущена форма"}
mfn.act.void: {en: "Form voided", ru: "Форма аннулирована"}
mfn.act.decline: {en: "Elects nothing", ru: "Ничего не выбрано"}
mfn.act.open_round: {en: "Round opened", ru: "Открыт раунд"}
mfn.act.close_round: {en: "Round closed", ru: "Закрыт раунд"}
mfn.act.reopen_round: {en: "Round reopened", ru: "Раунд открыт снова"}
mfn.subject.round: {en: "All investors", ru: "Все инвесторы"}
mfn.detail.round: {en: "Round", ru: "Раунд"}
mfn.act.elect: {en: "Election recorded", ru: "Записан выбор"}
mfn.act.retract: {en: "Election taken back", ru: "Выбор отменён"}
mfn.act.amend: {en: "Amendment recorded", ru: "Записано изменение"}
mfn.act.transfer: {en: "Transfer recorded", ru: "Записана передача доли"}
mfn.act.grant: {en: "Clause granted", ru: "Предоставлено положение"}
mfn.act.change: {en: "Commitment changed", ru: "Изменено обязательство"}
mfn.act.correct: {en: "Register corrected", ru: "Исправлен реестр"}
mfn.act.rename: {en: "Renamed", ru: "Переименование"}
mfn.act.merge: {en: "Merged", ru: "Объединение"}
mfn.act.remove: {en: "Removed", ru: "Запись убрана"}
mfn.act.restore: {en: "Restored", ru: "Восстановлено"}
mfn.act.undo: {en: "Taken back", ru: "Отменено"}
mfn.subject.amendment: {en: "Amendment", ru: "Изменение"}
mfn.subject.grant: {en: "Grant", ru: "Предоставление"}
mfn.subject.change: {en: "Change of a commitment", ru: "Изменение обязательства"}
mfn.subject.transfer: {en: "Transfer", ru: "Передача доли"}
mfn.deleted: {en: "[deleted]", ru: "[удалено]"}
mfn.detail.id: {en: "No.", ru: "Номер"}
mfn.detail.base: {en: "Base currency", ru: "Базовая валюта"}
mfn.detail.rate: {en: "Rate", ru: "Курс"}
mfn.detail.before: {en: "Earlier rate", ru: "Прежний курс"}
mfn.detail.confirmed: {en: "Confirmed", ru: "Подтверждено"}
mfn.detail.proposed: {en: "Proposed", ru: "Было предложено"}
mfn.detail.clause: {en: "Clause", ru: "Положение"}
mfn.detail.clauses: {en: "Clauses", ru: "Положения"}
mfn.detail.allowed: {en: "May elect", ru: "Может выбрать"}
mfn.detail.offered: {en: "May be offered", ru: "Можно предлагать"}
mfn.detail.note: {en: "Reason", ru: "Причина"}
mfn.detail.edited: {en: "Edited", ru: "Текст изменён"}
mfn.detail.form: {en: "Form", ru: "Форма"}
mfn.detail.on: {en: "Date", ru: "Дата"}
mfn.detail.deadline: {en: "Deadline", ru: "Срок ответа"}
mfn.detail.items: {en: "Items", ru: "Пунктов"}
mfn.detail.item: {en: "Item", ru: "Пункт"}
mfn.detail.received: {en: "Received on", ru: "Дата получения"}
mfn.detail.late: {en: "Late", ru: "После срока"}
mfn.detail.by: {en: "Replaced by", ru: "Заменено на"}
mfn.detail.currency: {en: "Currency", ru: "Валюта"}
mfn.detail.investor_type: {en: "Investor type", ru: "Тип инвестора"}
mfn.detail.affiliate_group: {en: "Affiliate group", ru: "Группа"}
mfn.detail.closing_date: {en: "Closing date", ru: "Дата закрытия"}
mfn.detail.in_default: {en: "In default", ru: "Нарушение"}
mfn.detail.to: {en: "New name", ru: "Новое наименование"}
mfn.detail.into: {en: "Merged into", ru: "Объединено с"}
mfn.detail.investors: {en: "Investors", ru: "Инвесторов"}
mfn.detail.buyer: {en: "Buyer", ru: "Приобретатель"}
mfn.detail.amount: {en: "Amount", ru: "Сумма"}
mfn.detail.with_terms: {en: "With the seller's clauses", ru: "С условиями продавца"}
