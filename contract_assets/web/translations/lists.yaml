# The inbox, the registers and the overview.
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
Search: Поиск
Text or file name: Текст или имя файла
Words of the clause: Слова из положения
Party: Сторона
Parties: Стороны
Routing: Маршрут
Type: Вид
Gravest risk: Высший риск
Order: Порядок
Find: Найти
No documents yet: Документов пока нет
Drop contracts or side letters above. Each is read, screened and analysed, and then waits here for your review.: Перетащите договоры или сайд-леттеры в поле выше. После чтения и анализа они будут ждать вашей проверки здесь.
Views of the queue: Разделы очереди
"Not searchable yet: {documents}. The list will fill in by itself.": "Ещё не в поиске: {documents}. Список дополнится сам."
Documents: Документы
Amount: Сумма
Risks: Риски
Received: Получен
attached to a mail: вложение письма
Retry: Повторить
Unread pages: Не всё прочитано
Refused: Не принят
Duplicate: Дубликат
"Open the original, {name}": "Открыть оригинал: {name}"
Taken in: Принят
Not a contract: Не договор
not found: не найдено
Export XLSX: Выгрузить XLSX
Export CSV: Выгрузить CSV
Nothing matches: Ничего не найдено
Try other words, or fewer filters.: Попробуйте другие слова или снимите часть фильтров.
Clear the filters: Сбросить фильтры
Review: Проверка
Contract: Договор
Term: Срок
Provides for: Предусмотрено
Report: Отчёт
corrected: исправлено
from: с
until: по
No contracts yet: Договоров пока нет
Each contract that comes in stands here with its parties, amount and term.: Здесь появится каждый поступивший договор со сторонами, суммой и сроком.
Add documents: Добавить документы
Live clauses: Действующие положения
Wording: Формулировка
Applies to: Кому предоставлено
Source: Источник
"and {n} more": "и ещё {n}"
Nobody in the register: Никому из реестра
No live clauses yet: Действующих положений пока нет
A clause goes live only when a person confirms its document.: Положение попадает сюда, только когда человек подтвердит документ.
Go to the review queue: К очереди на проверку
The investors and commitments that side letters are matched against: Инвесторы и обязательства, с которыми сверяются сайд-леттеры
Import a register: Загрузить реестр
CSV or XLSX file: Файл CSV или XLSX
"Columns: fund, investor, commitment, currency; also type, affiliate group and closing date. If any row is wrong, nothing is imported.": "Столбцы: фонд, инвестор, обязательство, валюта; также тип, группа и дата закрытия. При ошибке в любой строке ничего не загружается."
Fund, if the file has no such column: Фонд, если в файле нет такого столбца
Import: Загрузить
Import as it is: Загрузить как есть
Nothing was imported. Correct the file, or confirm that it is right.: Ничего не загружено. Исправьте файл или подтвердите, что он верен.
"Row {row}": "Строка {row}"
"Sheet {name}": "Лист {name}"
"Unit: {unit}": "Единица: {unit}"
"from “{text}”": "по тексту «{text}»"
no amounts in the file: в файле нет сумм
as written: как написано
as written on each row: как написано в каждой строке
thousands: тысячи
millions: миллионы
billions: миллиарды
"Skipped columns: {names}": "Пропущенные столбцы: {names}"
"Skipped sheets: {names}": "Пропущенные листы: {names}"
"Skipped row {row}: {text}": "Пропущена строка {row}: {text}"
Old and new values: Прежние и новые значения
Old value: Прежнее значение
New value: Новое значение
register_field.name: {en: Fund name, ru: Название фонда}
register_field.investor: {en: New investor, ru: Новый инвестор}
register_field.amount: {en: Commitment, ru: Обязательство}
register_field.currency: {en: Currency, ru: Валюта}
register_field.investor_type: {en: Investor type, ru: Тип инвестора}
register_field.affiliate_group: {en: Affiliate group, ru: Группа}
register_field.closing_date: {en: Closing date, ru: Дата закрытия}
register_field.title: {en: Field, ru: Поле}
"The investor “{new}” resembles “{old}”, and would be added as a separate one.": "Инвестор «{new}» похож на «{old}» и будет добавлен отдельно."
"The fund “{new}” resembles “{old}”, and would be added as a separate one.": "Фонд «{new}» похож на «{old}» и будет добавлен отдельно."
"The slug {subject} belongs to “{old}”, which would be renamed “{new}”.": "Код {subject} принадлежит фонду «{old}»: он будет переименован в «{new}»."
"The commitment of “{subject}” would change from {old} to {new}. Check the unit.": "Обязательство инвестора «{subject}» изменится с {old} на {new}. Проверьте единицу измерения."
"Commitments: {added} added, {changed} changed, {unchanged} as before.": "Обязательства: добавлено {added}, изменено {changed}, без изменений {unchanged}."
Commitment: Обязательство
Investor type: Тип инвестора
Affiliate group: Группа
Closing: Закрытие
No commitments yet. Import them before confirming this fund's letters.: Обязательств пока нет. Загрузите их, прежде чем подтверждать письма этого фонда.
No funds yet: Фондов пока нет
Import the register of investors. A side letter can be confirmed once its investor is in it.: Загрузите реестр инвесторов. Сайд-леттер можно подтвердить, когда его инвестор есть в реестре.
Open in Dagster: Открыть в Dagster
Nothing to count yet: Считать пока нечего
The charts appear with the first document.: Диаграммы появятся с первым документом.
Volume: Поступление
Documents received on each of the last 30 days: Документы по дням за последние 30 дней
Confidence: Уверенность
Contracts by how many of the ten key terms were found: Договоры по числу найденных условий из десяти
Age of the queue: Возраст очереди
Documents that wait for a person: Документы, которые ждут человека
Where the prescreen sent contracts: Куда скрининг направил договоры
Failures by format: Ошибки по форматам
Documents that failed or were given up: Документы, которые не удалось обработать
No failures.: Ошибок нет.
Corrections by term: Исправления по условиям
"Among those that a person worked on: {documents}": "Среди тех, с которыми работал человек: {documents}"

view.waiting: {en: To review, ru: На проверку}
view.moving: {en: In progress, ru: В работе}
view.failed: {en: Failed, ru: С ошибкой}
view.confirmed: {en: Confirmed, ru: Подтверждены}
Filter by terms: Отбор по условиям
"{term}: from": "{term}: от"
"{term}: to": "{term}: до"
sort.newest: {en: Newest first, ru: От новых}
sort.oldest: {en: Oldest first, ru: От старых}
sort.severity: {en: Gravest risk, ru: По риску}
sort.confidence: {en: Least sure, ru: По уверенности}
sort.name: {en: Name, ru: По имени}
stage.raw_document: {en: Checking the file, ru: Проверка файла}
stage.extracted_text: {en: Reading the text, ru: Чтение текста}
stage.prescreen_results: {en: Finding the terms, ru: Поиск условий}
stage.analysis: {en: Analysis, ru: Анализ}
stage.review_drafts: {en: Drafting, ru: Подготовка черновиков}
age.hour: {en: Under an hour, ru: Меньше часа}
age.day: {en: Under a day, ru: Меньше суток}
age.week: {en: Under a week, ru: Меньше недели}
age.month: {en: Under a month, ru: Меньше месяца}
age.more: {en: Longer, ru: Дольше}
count.high: {en: ["{n} high", "{n} high"], ru: ["{n} высокий", "{n} высоких", "{n} высоких"]}
count.medium: {en: ["{n} medium", "{n} medium"], ru: ["{n} средний", "{n} средних", "{n} средних"]}
count.low: {en: ["{n} low", "{n} low"], ru: ["{n} низкий", "{n} низких", "{n} низких"]}
count.attempts: {en: ["{n} attempt", "{n} attempts"], ru: ["{n} попытка", "{n} попытки", "{n} попыток"]}
