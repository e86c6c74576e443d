# The frame of every page, and the names of states. language.py explains the forms of an entry.
Contract Assets: Contract Assets
Skip to the content: Перейти к содержанию
Sections: Разделы
Inbox: Входящие
Contracts: Договоры
Clauses: Положения
Funds: Фонды
Overview: Обзор
Decisions are recorded under this name: Решения записываются под этим именем
Pages of the list: Страницы списка
"{first}–{last} of {total}": "{first}–{last} из {total}"
Previous: Назад
Next: Далее
Close: Закрыть
Cancel: Отмена
Save: Сохранить
Yes: Да
No: Нет
All: Все
Document: Документ
Fund: Фонд
Investor: Инвестор
Category: Категория
Status: Статус
There is no such page: Такой страницы нет
That did not work: Не получилось
Back to the inbox: Вернуться во входящие
The server did not answer. Check that it is running, then try again.: Сервер не ответил. Проверьте, что он запущен, и повторите.

language.en: {en: English, ru: English}
language.ru: {en: Русский, ru: Русский}

status.queued: {en: Queued, ru: В очереди}
status.extracting: {en: Reading, ru: Чтение}
status.pages_read: {en: "Pages read: {done} of {total}", ru: "Прочитано страниц: {done} из {total}"}
status.prescreening: {en: Prescreening, ru: Скрининг}
status.analyzing: {en: Analysing, ru: Анализ}
status.manual_review: {en: Manual review, ru: Ручная проверка}
status.done: {en: Done, ru: Обработан}
status.failed: {en: Failed, ru: Ошибка}
status.dead_lettered: {en: Given up, ru: Попытки исчерпаны}

review.pending: {en: To review, ru: На проверку}
review.confirmed: {en: Confirmed, ru: Подтверждён}
review.rejected: {en: Rejected, ru: Отклонён}

routing.auto_approve: {en: Auto-approved, ru: Автоодобрение}
routing.manual_review: {en: Manual review, ru: Ручная проверка}
routing.deep_analysis: {en: Deep analysis, ru: Глубокий анализ}

kind.contract: {en: Contract, ru: Договор}
kind.isl: {en: Side letter, ru: Сайд-леттер}
kind.msl: {en: Master side letter, ru: Общий сайд-леттер}

mode.auto: {en: As routed, ru: По маршруту}
mode.fast: {en: Key terms only, ru: Только условия}
mode.full: {en: Full analysis, ru: Полный анализ}

severity.high: {en: High, ru: Высокий}
severity.medium: {en: Medium, ru: Средний}
severity.low: {en: Low, ru: Низкий}

origin.own_letter: {en: Own letter, ru: Собственное письмо}
origin.master_letter: {en: Master letter, ru: Общее письмо}
origin.by_hand: {en: By hand, ru: Вручную}
origin.transfer: {en: By transfer, ru: По передаче доли}
origin.election: {en: Election, ru: Выбор по РНБ}

count.documents: {en: ["{n} document", "{n} documents"], ru: ["{n} документ", "{n} документа", "{n} документов"]}
finding.clause: {en: "§ {number}", ru: "п. {number}"}
count.clauses: {en: ["{n} clause", "{n} clauses"], ru: ["{n} положение", "{n} положения", "{n} положений"]}
count.pages: {en: ["{n} page", "{n} pages"], ru: ["{n} страница", "{n} страницы", "{n} страниц"]}
