# The texts of the contracts, clauses and overview pages.
Words, “a phrase”, -without: Слова, «фраза», -исключить
Saved views: Сохранённые подборки
Save this view: Сохранить подборку
The view’s name: Название подборки
Everyone sees it. It replaces a view of the same name.: Её увидят все. Подборка с тем же названием будет заменена.
"Forget the view {name}": "Удалить подборку {name}"
done.view_saved: {en: The view is saved., ru: Подборка сохранена.}
done.view_forgotten: {en: The view is forgotten., ru: Подборка удалена.}
Ending in 90 days: Истекают в ближайшие 90 дней
Our penalty is uncapped: Наша неустойка не ограничена
Ends within, days: Истекает в течение, дней
Filter by risks, clauses and dates: Отбор по рискам, положениям и датам
Topic: Тема
Rule: Правило
A term ends from: Срок истекает не раньше
A term ends by: Срок истекает не позже
Terms in force on: Условия на дату
Any counterparty: Любой контрагент
Clear every filter: Снять все фильтры
Narrow the list: Сузить список
Words of the clause: Слова из положения
Contract: Договор
Term: Срок
Provides for: Предусмотрено
from: с
until: по
No contracts yet: Договоров пока нет
Each contract that comes in stands here with its parties, amount and term.: Здесь появится каждый поступивший договор со сторонами, суммой и сроком.
Add documents: Добавить документы
Wording: Формулировка
Source: Источник
Nobody in the register: Никому из реестра
No live clauses yet: Действующих положений пока нет
A clause goes live only when a person confirms its document.: Положение попадает сюда, только когда человек подтвердит документ.
Go to the review queue: К очереди на проверку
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
age.hour: {en: Under an hour, ru: Меньше часа}
age.day: {en: Under a day, ru: Меньше суток}
age.week: {en: Under a week, ru: Меньше недели}
age.month: {en: Under a month, ru: Меньше месяца}
age.more: {en: Longer, ru: Дольше}
