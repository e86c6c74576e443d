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
stays_attachments:
  en: 'Its attachments are documents of their own, and stay: {ids}.'
  ru: 'Его вложения — самостоятельные документы, они остаются: {ids}.'
stays_container:
  en: 'The mail or archive that it came in still holds it: {ids}.'
  ru: 'Он остаётся внутри письма или архива, с которым пришёл: {ids}.'
stays_joined:
  en: 'The document that it was joined into still shows this page: {ids}.'
  ru: 'Эта страница остаётся в документе, в который она объединена: {ids}.'
stays_twins:
  en: 'The same file stays, since it was also taken in as: {ids}.'
  ru: 'Тот же файл остаётся, так как он принят ещё и как: {ids}.'
register_stays:
  en: The fund's register keeps its investors, and the MFN log who acted and when.
  ru: В реестре фонда остаются инвесторы, а в журнале РНБ — кто и когда действовал.
archive_stays:
  en: The archive {place} stays, without this document, because it holds other files.
  ru: Архив {place} остаётся без этого документа, так как в нём есть другие файлы.
archive_stuck:
  en: The archive {place} still holds this document. It cannot be rewritten without losing files that cannot be read, so remove the document from it by hand.
  ru: Документ остаётся в архиве {place}. Перезаписать архив нельзя без потери нечитаемых файлов, поэтому удалите из него документ вручную.
archive_unread:
  en: The archive {place} holds a file of this document's size that cannot be read, for instance behind a password. If that is the document, remove it by hand.
  ru: В архиве {place} есть файл такого же размера, который не удаётся прочитать, например под паролем. Если это тот же документ, удалите его вручную.
old_version:
  en: An old version of {place} held files that are not stored. They are now in {path}.
  ru: В старой версии {place} были файлы, которых нет в хранилище. Теперь они в {path}.
out_of_reach:
  en: 'Not touched: your own files, exports, backups, and logs that you have kept.'
  ru: Не затронуты ваши собственные файлы, выгрузки, резервные копии и сохранённые вами журналы.
on_postgres:
  en: Postgres keeps deleted rows in its own files until it reuses their space.
  ru: Postgres хранит удалённые строки в своих файлах, пока не займёт их место заново.
run_leftovers:
  en: To finish, run `contracts delete --leftovers`.
  ru: Чтобы завершить удаление, выполните `contracts delete --leftovers`.
worked_on_since:
  en: Someone has worked on this document meanwhile. Reload the page to see what would be lost.
  ru: Тем временем с документом кто-то работал. Обновите страницу, чтобы увидеть, что будет потеряно.
newly_arrived:
  en: '{place} has newly arrived and holds this document, which will be taken in again.'
  ru: Только что поступил файл {place} с этим документом, и он будет принят снова.
not_erased:
  en: '{place} may still hold this document ({cause}). Check it, and remove it by hand.'
  ru: Документ может оставаться в {place} ({cause}). Проверьте и удалите его вручную.
not_removed:
  en: '{place} could not be removed. {cause}'
  ru: Не удалось удалить {place}. {cause}
not_searched:
  en: '{place} may still hold this document. {cause}'
  ru: Документ может оставаться в {place}. {cause}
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
