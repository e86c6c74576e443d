audit_span:
  en: '{detail}. Restore a backup, or backfill it from extracted_text on.'
  ru: Цитаты не совпадают с текстом ({detail}). Восстановите резервную копию или пересчитайте документ начиная с extracted_text.
audit_orphan:
  en: 'Stored bytes with no document: an intake was cut off. Screen that file again, or delete them.'
  ru: 'Файл сохранён, но документа нет: приём был прерван. Загрузите файл снова или удалите его.'
audit_attempt:
  en: An attempt is open, and nobody works on it. Run `contracts resume`.
  ru: Попытка открыта, но никто ею не занимается. Выполните `contracts resume`.
builtin_analyses:
  en: the built-in engine analyses
  ru: анализирует встроенный движок
job_analyses:
  en: analyses
  ru: анализирует
job_fills:
  en: fills the prescreen
  ru: дополняет скрининг
model_works:
  en: '{model} at {place} {job}, in a context of {tokens} tokens'
  ru: '{model} на {place} {job}, контекст в токенах: {tokens}'
no_model_set:
  en: 'none is set: the built-in engine analyses'
  ru: 'не задана: анализирует встроенный движок'
too_large:
  en: The file is larger than {megabytes} MB. Split it, or raise CONTRACTS_MAX_FILE_MB.
  ru: Файл больше {megabytes} МБ. Разделите его на части или увеличьте CONTRACTS_MAX_FILE_MB.
cannot_open:
  en: The file cannot be opened ({cause}). Check its permissions, or copy it anew.
  ru: Не удаётся открыть файл ({cause}). Проверьте права доступа или скопируйте его заново.
not_a_file:
  en: not an ordinary file
  ru: это не обычный файл
empty_archive:
  en: The archive holds no files. Pack it anew.
  ru: В архиве нет файлов. Соберите его заново.
too_few_pages:
  en: Joining needs at least two different pictures.
  ru: Для объединения нужны хотя бы два разных изображения.
page_has_work:
  en: "The pages were not joined, because a person has worked on {ids}. Delete that document first, or leave it out."
  ru: "Страницы не объединены: с документом {ids} уже работал человек. Сначала удалите его или не включайте в выбор."
pages_of_two_funds:
  en: The pictures belong to different funds. Choose the pages of one document.
  ru: Изображения относятся к разным фондам. Выберите страницы одного документа.
kind_changed:
  en: Its kind was changed from {old} to {new}, and it is analysed again.
  ru: Тип документа изменён с «{old}» на «{new}», и он анализируется заново.
kind_kept:
  en: Its kind stays {old}, since a person has decided on it. To make it a {new}, withdraw that decision.
  ru: Тип остаётся «{old}», так как по документу принято решение. Чтобы выбрать тип «{new}», отзовите решение.
as_contract:
  en: contract
  ru: договор
as_isl:
  en: side letter
  ru: сайд-леттер
as_msl:
  en: master side letter
  ru: общий сайд-леттер
deleted:
  en: The document was deleted meanwhile. Screen it again.
  ru: Документ уже удалён. Загрузите его заново.
attachment_too_deep:
  en: The attachment {name} lies too deep in other mails. Save it and screen it.
  ru: Вложение {name} находится слишком глубоко во вложенных письмах. Сохраните его и загрузите отдельно.
attachment_unread:
  en: The attachment {name} was not read. {why}
  ru: Вложение {name} не прочитано. {why}
timeout:
  en: Reading took more than {seconds:g} s. Save the file anew, or raise the timeout setting.
  ru: Чтение заняло больше {seconds:g} с. Пересохраните файл или увеличьте время ожидания в настройках.
crashed:
  en: The process that read this file died. If it does so again, save the file anew or as PDF.
  ru: Процесс, читавший файл, аварийно завершился. Если это повторится, пересохраните файл, например в PDF.
model_filled_nothing:
  en: A model was asked for the missing fields, and gave no usable answer ({code})
  ru: Модель не дала пригодного ответа на запрос о недостающих полях ({code})
