# The texts of the funds page.
The investors and commitments that side letters are matched against: Инвесторы и обязательства, с которыми сверяются сайд-леттеры
CSV or XLSX file: Файл CSV или XLSX
"Columns: fund, investor, commitment, currency; also type, affiliate group and closing date. If any row is wrong, nothing is imported.": "Столбцы: фонд, инвестор, обязательство, валюта; также тип, группа и дата закрытия. При ошибке в любой строке ничего не загружается."
Fund, if the file has no such column: Фонд, если в файле нет такого столбца
Import: Загрузить
Import as it is: Загрузить как есть
Nothing was imported. Correct the file, or confirm that it is right.: Ничего не загружено. Исправьте файл или подтвердите, что он верен.
"Row {row}": "Строка {row}"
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
"Commitments: {added} added, {changed} changed, {unchanged} as before.": "Обязательства: добавлено {added}, изменено {changed}, без изменений {unchanged}."
Commitment: Обязательство
Affiliate group: Группа
Closing: Закрытие
No commitments yet. Import them before confirming this fund's letters.: Обязательств пока нет. Загрузите их, прежде чем подтверждать письма этого фонда.
No funds yet: Фондов пока нет
Import the register of investors. A side letter can be confirmed once its investor is in it.: Загрузите реестр инвесторов. Сайд-леттер можно подтвердить, когда его инвестор есть в реестре.
Changed commitments count from: Изменённые обязательства действуют с
"If empty: today. Give the amounts of that day, after any transfers.": Если не указано, то с сегодняшнего дня. Суммы указываются на этот день, после передач долей.
As of: На дату
Show: Показать
In default: Нарушение
Joins later: Вступит позже
done.funds: {en: Recorded., ru: Записано.}

# An investor's page.
"admitted {day}": вступил {day}
"from {day}": с {day}
"Held on {day}": Действует на {day}
"It holds no clause on {day}": На {day} положений у инвестора нет
Earlier and later: Раньше и позже
Clause: Положение
Date: Дата
Why: Основание
Period: Период
"Not assigned, but may apply:": "Не назначено, но может полагаться:"
What it may elect: Что можно выбрать
What was recorded: Что записано
Event: Событие
Take back: Отменить
Take this back, as if it had not been recorded?: Отменить, как если бы это не было записано?
Change the commitment: Изменить обязательство
"The whole commitment, in {currency}": Всё обязательство, в {currency}
Record a transfer: Записать передачу доли
Buyer: Приобретатель
Add the buyer to the register: Добавить приобретателя в реестр
A new buyer's investor type: Тип нового приобретателя
"Amount in {currency}, if only a part": Сумма в {currency}, если передаётся часть
The seller's clauses pass too: Условия продавца тоже переходят
Record a default: Записать нарушение
Record the cure: Записать устранение нарушения
Grant a clause: Предоставить положение
"If empty: its letter's first day, or a later closing.": Если не указано, то с даты письма или более позднего вступления.
End a clause: Прекратить положение
The first day without it: Первый день без него
Replaced by: Заменяется на
Nothing: Без замены

# Renaming, merging and removing.
Rename: Переименовать
New name: Новое наименование
Merge into another: Объединить с другим
The one that stays: Какая запись останется
Remove: Убрать
For an investor that is in the register twice. The other keeps its own commitment, and gets this one's letters, elections and transfers. The log lets you take it back.: Для инвестора, внесённого в реестр дважды. Другая запись сохранит своё обязательство и получит письма, выбор и передачи этой. Отменить это можно в журнале.
For an investor that was entered by mistake. It goes from every past day too. If it has left the fund, record a transfer instead.: Для инвестора, внесённого по ошибке. Он исчезнет и из прошлых дат. Если он вышел из фонда, запишите передачу доли.
For a fund that is in the register twice. Its investors and documents move to the other. The log lets you take it back.: Для фонда, внесённого в реестр дважды. Его инвесторы и документы перейдут в другой. Отменить это можно в журнале.
"{name} goes with all its investors. A fund that has documents cannot be removed.": Фонд {name} будет убран со всеми инвесторами. Фонд с документами убрать нельзя.
