# The Russian of spreadsheets. In English a sheet keeps the names that stand after the dots.
sheet.Register: Реестр
sheet.Findings: Замечания
sheet.Clauses: Условия
sheet.Commitments: Обязательства
sheet.Passages: Фрагменты
sheet.Verdicts: Решения
sheet.Terms: Условия
sheet.Reasons: Основания
cell.yes: да
cell.no: нет
language_name.ru: русский
language_name.be: белорусский
language_name.en: английский
column.filename: Файл
column.id: Идентификатор
column.document_id: Документ
column.kind: Вид
column.fund: Фонд
column.fund_slug: Код фонда
column.status: Обработка
column.review: Проверка
column.party_a_tax_id: ИНН или УНП первой стороны
column.party_b_tax_id: ИНН или УНП второй стороны
column.language: Язык
column.confidence_score: Доля найденных условий
column.routing_decision: Маршрут
column.reasons: Причины
column.corrections: Исправления
column.findings: Замечания
column.warnings: Предупреждения
column.error: Ошибка
column.received: Получен
column.contract_status: Статус договора
column.in_force_until: Действует до
column.amends: Относится к договору
column.amended_by: Изменён документами
column.passages: Фрагменты
column.rule: Правило
column.severity: Важность
column.clause_number: Пункт
column.words: Слова документа
column.message: Пояснение
column.words_from: Документ с этими словами
column.dismissed_by: Кто отклонил
column.category: Категория
column.wording: Формулировка
column.confirmed_by: Кто подтвердил
column.confirmed_at: Когда подтверждено
column.investor: Инвестор
column.origin: Источник
column.effective_from: Действует с
column.effective_to: Действует по
column.reason: Основание
column.end_reason: Основание прекращения
column.amended: Изменение
column.commitment: Сумма обязательства
column.investor_type: Тип инвестора
column.affiliate_group: Группа
column.closing_date: Дата закрытия
column.Document: Документ
column.File: Файл
column.Start: Начало
column.End: Конец
column.Words: Слова документа
column.Clause: Пункт
column.Confidence: Уверенность
column.Confirmed: Подтверждено
column.Verdict: Относится к теме
column.By: Кто решил
column.On: Дата
column.Investor: Инвестор
column.No.: №
column.Category: Категория
column.Wording: Формулировка
column.Answer: Ответ
column.Reason: Основание
