# The texts of the inbox page.
"The file is larger than {n} MB.": "Файл больше {n} МБ."
Sending…: Отправка…
A folder cannot be sent. Drop its files, or a zip archive of it.: Папку отправить нельзя. Перетащите её файлы или zip-архив.
Not received. Send it again.: Не получен. Отправьте ещё раз.
Drop files here, or choose them: Перетащите файлы сюда или выберите их
Word, PDF, scans, mail and archives: Word, PDF, сканы, письма и архивы
"The next files are photos of one document’s pages: join them": "Следующие файлы — фотографии страниц одного документа: объединить их"
Join the ticked pictures into one document: Объединить отмеченные изображения в один документ
"Choose {name} as a page": "Отметить {name} как страницу"
Into the fund: В фонд
None: Без фонда
Kind: Тип документа
Recognise: Распознать
Depth: Глубина
Gravest risk: Высший риск
No documents yet: Документов пока нет
Drop contracts or side letters above. Each is read, screened and analysed, and then waits here for your review.: Перетащите договоры или сайд-леттеры в поле выше. После чтения и анализа они будут ждать вашей проверки здесь.
Views of the queue: Разделы очереди
came inside another file: вложен в другой файл
Unread pages: Не всё прочитано
Refused: Не принят
Duplicate: Дубликат
"Open the original, {name}": "Открыть оригинал: {name}"
Taken in: Принят
Clear this list: Очистить список
Take it off the list of failures. It stays stored.: Убрать из списка ошибок. Файл останется в хранилище.
inbox.dismiss: {en: Dismiss, ru: Убрать}
inbox.dismissed: {en: "Failed, dismissed", ru: "Ошибка, убран"}
count.attempts: {en: ["{n} attempt", "{n} attempts"], ru: ["{n} попытка", "{n} попытки", "{n} попыток"]}
