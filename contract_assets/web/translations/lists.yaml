# Texts that the lists of several features share.
Search: Поиск
Text or file name: Текст или имя файла
Party: Сторона
Parties: Стороны
Routing: Маршрут
Type: Вид
Order: Порядок
Find: Найти
Documents: Документы
Amount: Сумма
Risks: Риски
Received: Получен
Retry: Повторить
Not a contract: Не договор
not found: не найдено
Export XLSX: Выгрузить XLSX
Export CSV: Выгрузить CSV
Nothing matches: Ничего не найдено
Try other words, or fewer filters.: Попробуйте другие слова или снимите часть фильтров.
Clear the filters: Сбросить фильтры
Review: Проверка
Report: Отчёт
corrected: исправлено
Live clauses: Действующие положения
Applies to: Кому предоставлено
"and {n} more": "и ещё {n}"
Import a register: Загрузить реестр
Investor type: Тип инвестора
Open in Dagster: Открыть в Dagster
view.waiting: {en: To review, ru: На проверку}
view.moving: {en: In progress, ru: В работе}
view.failed: {en: Failed, ru: С ошибкой}
view.confirmed: {en: Confirmed, ru: Подтверждены}
Filter by terms: Отбор по условиям
"{term}: from": "{term}: от"
"{term}: to": "{term}: до"
sort.relevance: {en: Best match, ru: По совпадению}
sort.ends: {en: Current term’s end, ru: По концу срока}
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
count.high: {en: ["{n} high", "{n} high"], ru: ["{n} высокий", "{n} высоких", "{n} высоких"]}
count.medium: {en: ["{n} medium", "{n} medium"], ru: ["{n} средний", "{n} средних", "{n} средних"]}
count.low: {en: ["{n} low", "{n} low"], ru: ["{n} низкий", "{n} низких", "{n} низких"]}
