# The texts of the Grid page.
Grid: Сводная таблица
Choose contracts: Выбрать договоры
Export DOCX: Выгрузить DOCX
Chosen by a filter: Отобраны по фильтру
Add a column: Добавить столбец
Taught topics: Обученные темы
Terms in force: Действующие условия
Clause categories: Категории пунктов
Playbook rules: Правила проверки
Or a question for the model: Или вопрос модели
Show the grid: Показать таблицу
"Cells without an answer: {n}. Asking sends those contracts to the model {model}.": "Ячеек без ответа: {n}. Чтобы ответить, эти договоры будут отправлены модели {model}."
Ask the model: Спросить модель
"The model is answering. Cells left: {n}.": "Модель отвечает. Осталось ячеек: {n}."
Stop asking: Остановить
"Remove the column {name}": "Убрать столбец {name}"
“Not found” means that the whole text was read. “Not read” means that the contract may well have it.: «Не найдено» значит, что текст прочитан целиком. «Не прочитано» значит, что в договоре это может быть.
Check this cell: Проверка ячейки
"Check {column} of {name}": "Проверить: {column}, {name}"
grid.check: {en: Check, ru: Проверить}
grid.confirmed: {en: Confirmed, ru: Подтверждено}
grid.corrected: {en: Corrected, ru: Исправлено}
"More quotes: {n}": "Ещё цитат: {n}"
Back to the machine’s answer: Вернуть ответ программы
This is right: Всё верно
It is not in the contract: В договоре этого нет
The right answer: Верный ответ
This corrects the term in the contract’s record too.: Условие будет исправлено и в карточке договора.
The words that say so, copied from the document: Слова, из которых это следует, скопированные из документа
Correct the cell: Исправить ячейку
