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
