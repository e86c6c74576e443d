has_work: {en: "{id} has {work}.", ru: "У документа {id} есть: {work}."}
needs_force: {en: "{documents} --force deletes that work too.", ru: "{documents} С параметром --force эта работа тоже будет удалена."}
run_at_work:
  en: A run is still working on this document's batch. Try again after it.
  ru: Пакет с этим документом ещё обрабатывается. Повторите, когда обработка закончится.
run_requested:
  en: A run is about to take {id}. Try again in a minute.
  ru: Документ {id} вот-вот поступит в обработку. Повторите через минуту.
in_backfill:
  en: The backfill {id} includes this document. Let it end, or cancel it in Dagster's UI.
  ru: Документ входит в пересчёт (backfill) {id}. Дождитесь его окончания или отмените его в Dagster.
not_compacted:
  en: "{file} still holds deleted words, since it could not be rewritten ({cause}). That needs free space of twice its size, and no backup or export under way."
  ru: "В файле {file} остался удалённый текст: файл не удалось перезаписать ({cause}). Нужно свободное место вдвое больше его размера, и в это время не должны идти резервное копирование или выгрузка."
being_read: {en: another program keeps reading it, ru: его читает другая программа}

# What people have confirmed or entered for a document.
confirmation: {en: a confirmation, ru: подтверждение}
rejection: {en: a rejection, ru: отклонение}
live_clauses:
  en: ["{n} live clause", "{n} live clauses"]
  ru: ["{n} действующее положение", "{n} действующих положения", "{n} действующих положений"]
reviewed_drafts:
  en: ["{n} reviewed draft", "{n} reviewed drafts"]
  ru: ["{n} проверенный черновик", "{n} проверенных черновика", "{n} проверенных черновиков"]
corrected_terms:
  en: ["{n} corrected term", "{n} corrected terms"]
  ru: ["{n} исправленное условие", "{n} исправленных условия", "{n} исправленных условий"]
logged_decisions:
  en: ["{n} logged decision", "{n} logged decisions"]
  ru: ["{n} решение в журнале", "{n} решения в журнале", "{n} решений в журнале"]
reviewed_obligations:
  en: ["{n} reviewed obligation", "{n} reviewed obligations"]
  ru: ["{n} проверенное обязательство", "{n} проверенных обязательства", "{n} проверенных обязательств"]
decided_findings:
  en: ["{n} decided finding", "{n} decided findings"]
  ru: ["{n} решение по замечанию", "{n} решения по замечаниям", "{n} решений по замечаниям"]
protocol_entries:
  en: ["{n} particular, answer or agreed wording of a protocol", "{n} particulars, answers or agreed wordings of a protocol"]
  ru: ["{n} запись о реквизитах протокола, ответе или согласовании", "{n} записи о реквизитах протокола, ответе или согласовании", "{n} записей о реквизитах протокола, ответе или согласовании"]
protocol_wordings:
  en: ["{n} protocol wording", "{n} protocol wordings"]
  ru: ["{n} редакция в протоколе разногласий", "{n} редакции в протоколе разногласий", "{n} редакций в протоколе разногласий"]
protocol_comments:
  en: ["{n} comment for the other side", "{n} comments for the other side"]
  ru: ["{n} примечание для контрагента", "{n} примечания для контрагента", "{n} примечаний для контрагента"]
mfn_readings:
  en: ["{n} confirmed MFN reading", "{n} confirmed MFN readings"]
  ru: ["{n} подтверждённое толкование MFN", "{n} подтверждённых толкования MFN", "{n} подтверждённых толкований MFN"]
mfn_rulings:
  en: ["{n} MFN ruling", "{n} MFN rulings"]
  ru: ["{n} решение по MFN", "{n} решения по MFN", "{n} решений по MFN"]
amendments:
  en: ["{n} amendment", "{n} amendments"]
  ru: ["{n} изменение", "{n} изменения", "{n} изменений"]
form_items:
  en: ["{n} issued form item", "{n} issued form items"]
  ru: ["{n} пункт выданной формы", "{n} пункта выданных форм", "{n} пунктов выданных форм"]
elections:
  en: ["{n} election", "{n} elections"]
  ru: ["{n} выбранное положение", "{n} выбранных положения", "{n} выбранных положений"]
