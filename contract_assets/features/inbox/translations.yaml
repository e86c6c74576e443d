# The texts of the inbox page.
"The file is larger than {n} MB.": "Файл больше {n} МБ."
Sending…: Отправка…
A folder cannot be sent. Drop its files, or a zip archive of it.: Папку отправить нельзя. Перетащите её файлы или zip-архив.
Not received. Send it again.: Не получен. Отправьте ещё раз.
Drop files here, or choose them: Перетащите файлы сюда или выберите их
Word, PDF, scans, mail and zip archives: Word, PDF, сканы, письма и zip-архивы
Into the fund: В фонд
None: Без фонда
Kind: Тип документа
Recognise: Распознать
Depth: Глубина
Gravest risk: Высший риск
No documents yet: Документов пока нет
Drop contracts or side letters above. Each is read, screened and analysed, and then waits here for your review.: Перетащите договоры или сайд-леттеры в поле выше. После чтения и анализа они будут ждать вашей проверки здесь.
Views of the queue: Разделы очереди
"Not searchable yet: {documents}. The list will fill in by itself.": "Ещё не в поиске: {documents}. Список дополнится сам."
attached to a mail: вложение письма
Unread pages: Не всё прочитано
Refused: Не принят
Duplicate: Дубликат
"Open the original, {name}": "Открыть оригинал: {name}"
Taken in: Принят
count.attempts: {en: ["{n} attempt", "{n} attempts"], ru: ["{n} попытка", "{n} попытки", "{n} попыток"]}
