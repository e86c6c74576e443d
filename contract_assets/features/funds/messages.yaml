# The place of a fault in the file.
at: {en: "{place}: {fault}", ru: "{place}: {fault}"}
sheet: {en: "sheet {name!r}", ru: "лист «{name}»"}
row: {en: "row {number}", ru: "строка {number}"}
quoted: {en: "{text!r}", ru: "«{text}»"}

# The file as a whole.
too_large:
  en: The file is over the limit of {megabytes} MB or {rows} rows. Split it into parts.
  ru: Файл больше {megabytes} МБ или длиннее {rows} строк. Разделите его на части.
old_workbook:
  en: This is an old .xls workbook, or it has a password. Remove any password. Save it as .xlsx or as CSV.
  ru: Это книга старого формата .xls или книга с паролем. Снимите пароль и сохраните её как .xlsx или CSV.
damaged_workbook:
  en: The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or as CSV.
  ru: Файл повреждён или не является книгой .xlsx. Сохраните его как .xlsx или CSV.
not_a_table:
  en: This is neither a CSV file nor a workbook. Save it as .xlsx or as CSV.
  ru: Это не файл CSV и не книга Excel. Сохраните реестр как .xlsx или CSV.
empty_file:
  en: The file is empty. Export the register again.
  ru: Файл пуст. Выгрузите реестр заново.
unclear_encoding:
  en: The file's encoding is unclear. Save it as .xlsx or as CSV UTF-8.
  ru: Не удалось определить кодировку файла. Сохраните его как .xlsx или CSV UTF-8.
open_quote:
  en: A quotation mark opens here and does not close. Close or remove it.
  ru: Здесь открывается кавычка, которая не закрыта. Закройте или удалите её.
no_header:
  en: No header row was found. Name the columns, such as Fund, Investor, Commitment, Currency.
  ru: "Не найдена строка заголовков. Назовите столбцы, например: Фонд, Инвестор, Обязательство, Валюта."
no_rows:
  en: The file has a header but no rows. Add a row for each commitment.
  ru: В файле есть только заголовки. Добавьте по строке на каждое обязательство.

# Columns.
column_fund: {en: fund, ru: Фонд}
column_slug: {en: slug, ru: Код фонда}
column_investor: {en: investor, ru: Инвестор}
column_amount: {en: commitment, ru: Обязательство}
column_currency: {en: currency, ru: Валюта}
column_unit: {en: unit, ru: Единица измерения}
column_type: {en: investor type, ru: Тип инвестора}
column_group: {en: affiliate group, ru: Группа}
column_date: {en: closing date, ru: Дата закрытия}
unnamed_column: {en: "column {number}", ru: "столбец {number}"}
no_fund_column:
  en: The file has no Fund column. Add one, or name the fund when you import it.
  ru: В файле нет столбца «Фонд». Добавьте его или укажите фонд при загрузке.
sheet_without_fund:
  en: Of several sheets, {sheet!r} has no Fund column. Add one, or import each by itself.
  ru: На листе «{sheet}» нет столбца «Фонд». Добавьте его или загрузите листы по отдельности.
no_investor_column:
  en: The file has amounts but no Investor column. Head the investors' names with Investor.
  ru: В файле есть суммы, но нет столбца «Инвестор». Назовите так столбец с именами инвесторов.
two_headers:
  en: "{first} and {last} may each be the {column}. Keep one."
  ru: На роль столбца «{column}» подходят {first} и {last}. Оставьте один.
misspelt:
  en: "{name!r} may be a misspelt {column}. Correct or remove it."
  ru: Заголовок «{name}» похож на «{column}» с опечаткой. Исправьте его или удалите столбец.
misspelt_rival:
  en: "{name!r} may be a misspelt {column}, which {rival!r} may also be. Correct or remove it."
  ru: Заголовок «{name}» похож на «{column}» с опечаткой, но на эту роль подходит и «{rival}». Исправьте его или удалите столбец.
unheaded_currencies:
  en: "{name!r} holds currencies. Head it Currency, or remove it."
  ru: В столбце «{name}» указаны валюты. Назовите его «Валюта» или удалите.
unheaded_amounts:
  en: No column is headed Commitment, and {name!r} holds amounts. Head it Commitment if they are the commitments, or remove it.
  ru: Столбца «Обязательство» нет, а в столбце «{name}» стоят суммы. Если это обязательства, назовите его «Обязательство», иначе удалите.
two_amount_columns:
  en: "{name!r} and {rival!r} may each be the commitment. Keep one, headed Commitment."
  ru: Обязательства могут быть и в столбце «{name}», и в столбце «{rival}». Оставьте один и назовите его «Обязательство».

# Units.
unclear_unit:
  en: "{text!r} may state the unit of the commitments, but not plainly. State the unit in the header of the amounts, such as Commitment (USD millions). If they are written in full, remove these words."
  ru: Текст «{text}», возможно, задаёт единицу измерения обязательств, но неоднозначно. Укажите её в заголовке столбца сумм, например «Обязательство (млн руб.)». Если суммы написаны полностью, удалите эти слова.
two_units:
  en: "{first!r} and {second!r} state different units. Keep one, or write each amount with its own, such as EUR 5m."
  ru: «{first}» и «{second}» задают разные единицы измерения. Оставьте одну или укажите её при каждой сумме, например «5 млн евро».
two_units_in_a_text:
  en: "{text!r} states different units. Keep one, or write each amount with its own, such as EUR 5m."
  ru: Текст «{text}» задаёт разные единицы измерения. Оставьте одну или укажите её при каждой сумме, например «5 млн евро».
row_unit_differs:
  en: This row's unit differs from another that is stated for it. Keep one.
  ru: Для этой строки указаны разные единицы измерения. Оставьте одну.
no_row_unit:
  en: The unit is missing, and other rows have one. State it on this row.
  ru: Не указана единица измерения, хотя в других строках она есть. Укажите её и здесь.
lost_unit:
  en: The commitment {amount} has no unit, and other rows have one. Add it.
  ru: У обязательства {amount} нет единицы измерения, хотя в других строках она есть. Добавьте её.
two_currencies:
  en: The commitment is given both in {written} and in {code}. Keep one.
  ru: "У обязательства две валюты: {written} и {code}. Оставьте одну."

# Rows.
row_without_investor:
  en: The investor is missing. Name it, or clear the rest of the row.
  ru: Не указан инвестор. Укажите его или очистите строку.
no_fund:
  en: The fund is missing. Name it on this row.
  ru: Не указан фонд. Укажите его в этой строке.
investor_or_total:
  en: "{name!r} may be an investor or a total of other rows. Remove the row if it is a total. If not, give the investor's legal form, type or closing date."
  ru: «{name}» может быть и инвестором, и итогом других строк. Если это итог, удалите строку. Если инвестор, укажите его организационно-правовую форму, тип или дату закрытия.
repeated_investor:
  en: This investor is already in this fund in row {row}. Keep one row, with the total.
  ru: Этот инвестор уже указан в этом фонде в строке {row}. Оставьте одну строку с общей суммой.
two_slugs:
  en: This fund has the slug {slug!r} above. Give it one slug.
  ru: Выше у этого фонда указан код «{slug}». Оставьте один код.
slug_taken:
  en: The slug {slug!r} belongs to another fund in row {row}. Give each its own.
  ru: Код «{slug}» занят другим фондом в строке {row}. Дайте каждому фонду свой код.
too_many_values:
  en: There are more values than headers. Put a value that holds the separator in double quotes.
  ru: Значений больше, чем заголовков. Значение, в котором есть разделитель, возьмите в двойные кавычки.

# Cells.
uncalculated:
  en: The {column} is a formula with no saved result. Open the file in a spreadsheet and save it.
  ru: В столбце «{column}» стоит формула без сохранённого результата. Откройте файл в редакторе таблиц и сохраните.
spreadsheet_error:
  en: The {column} is the spreadsheet error {text}. Put the value in its place.
  ru: В столбце «{column}» стоит ошибка {text}. Замените её значением.
lost_letters:
  en: The {column} lost letters when it was saved. Save the original as CSV UTF-8 or as .xlsx.
  ru: В столбце «{column}» при сохранении потерялись буквы. Сохраните исходный файл как CSV UTF-8 или .xlsx.
too_long:
  en: The {column} is over {limit} characters long. Shorten it.
  ru: Значение в столбце «{column}» длиннее {limit} символов. Сократите его.
bad_cell:
  en: The {column} {text!r} {fault}
  ru: Значение «{text}» в столбце «{column}» {fault}

# Each of these completes bad_cell.
amount_not_an_amount:
  en: is not an amount. Write it like 1500000.50, or leave the cell empty.
  ru: не является суммой. Запишите её в виде 1500000,50 или оставьте ячейку пустой.
amount_negative:
  en: is negative. Give the commitment as a sum above zero.
  ru: отрицательно. Обязательство должно быть больше нуля.
amount_ambiguous:
  en: may mean {high} or {low}. Write it with no thousands separator.
  ru: может означать и {high}, и {low}. Запишите его без разделителя тысяч.
amount_rounded:
  en: may have lost digits to a spreadsheet's rounding. Write it in full.
  ru: могло потерять цифры при округлении в таблице. Запишите его полностью.
amount_too_large:
  en: is not a possible commitment. Give a sum above zero, or leave the cell empty.
  ru: не может быть обязательством. Укажите сумму больше нуля или оставьте ячейку пустой.
scaled_too_large:
  en: would be {amount} in the unit that the file states. Write the amounts in full, and remove the unit.
  ru: в указанной в файле единице измерения дало бы {amount}. Запишите суммы полностью и уберите единицу.
percentage:
  en: is a percentage. Give the commitment as a sum of money.
  ru: указано в процентах. Укажите обязательство денежной суммой.
date_not_a_date:
  en: is not a date. Write it like 2026-03-31, or leave the cell empty.
  ru: не является датой. Запишите её в виде 31.03.2026 или оставьте ячейку пустой.
date_ambiguous:
  en: may have the day or the month first. Write it like 2026-03-31.
  ru: может начинаться и с числа, и с месяца. Запишите дату в виде 2026-03-31.
bad_slug:
  en: cannot be part of an address. Use up to 64 Latin letters, digits and hyphens.
  ru: не может быть частью адреса. Используйте до 64 латинских букв, цифр и дефисов.
unknown_unit:
  en: is not known. Write it like USD, thousands or EUR millions.
  ru: не распознано. Напишите, например, «руб.», «тыс.» или «млн евро».
unknown_currency:
  en: is not known. Give its ISO code, such as USD, EUR or RUB.
  ru: не распознано. Укажите код ISO, например USD, EUR или RUB.

# Changes that need confirmation.
near_investor:
  en: The investor “{new}” resembles “{old}”, and would be added as a separate one.
  ru: Инвестор «{new}» похож на «{old}» и будет добавлен отдельно.
near_fund:
  en: The fund “{new}” resembles “{old}”, and would be added as a separate one.
  ru: Фонд «{new}» похож на «{old}» и будет добавлен отдельно.
renamed_fund:
  en: The slug {slug} belongs to “{old}”, which would be renamed “{new}”.
  ru: "Код {slug} принадлежит фонду «{old}»: он будет переименован в «{new}»."
rescaled:
  en: The commitment of “{investor}” would change from {old} to {new}. Check the unit.
  ru: Обязательство инвестора «{investor}» изменится с {old} на {new}. Проверьте единицу измерения.
before_transfer:
  en: "{investor} had {amount} before the transfer of {day}, and has {now} since. A register states the amounts after transfers, so this would change it back."
  ru: "До передачи доли от {day} у инвестора {investor} было {amount}, после неё {now}. В реестре указываются суммы после передач, поэтому загрузка вернёт прежнюю сумму."
not_imported: {en: Nothing was imported., ru: Ничего не загружено.}
confirm_with_yes:
  en: "{questions}\nNothing was imported. Correct the file, or import it as it is with --yes."
  ru: "{questions}\nНичего не загружено. Исправьте файл или загрузите его как есть с параметром --yes."
confirm_in_api:
  en: "{questions}\nNothing was imported. Correct the file, or send it again with confirm=true."
  ru: "{questions}\nНичего не загружено. Исправьте файл или отправьте его снова с confirm=true."

# The report on how the file was read.
sheet_heading: {en: "Sheet {name!r}", ru: "Лист «{name}»"}
unit: {en: "Unit: {unit}.", ru: "Единица: {unit}."}
unit_from: {en: "Unit: {unit} (from {source!r}).", ru: "Единица: {unit} (по тексту «{source}»)."}
scale_none: {en: no amounts in the file, ru: в файле нет сумм}
scale_by_row: {en: as written on each row, ru: как написано в каждой строке}
scale_1: {en: as written, ru: как написано}
scale_1000: {en: thousands, ru: тысячи}
scale_1000000: {en: millions, ru: миллионы}
scale_1000000000: {en: billions, ru: миллиарды}
skipped_columns: {en: "Skipped columns: {names}.", ru: "Пропущенные столбцы: {names}."}
none: {en: none, ru: нет}
skipped_row: {en: "Skipped row {row}: {text}", ru: "Пропущена строка {row}: {text}"}
skipped_sheets: {en: "Skipped sheets: {names}.", ru: "Пропущенные листы: {names}."}

# Why an act on a fund is refused.
rate_currencies:
  en: "Give two different three-letter currency codes, such as EUR and USD."
  ru: "Укажите два разных трёхбуквенных кода валют, например EUR и USD."
rate_range:
  en: "A rate is a number above zero, such as 1.10."
  ru: "Курс должен быть числом больше нуля, например 1,10."
rate_base:
  en: "The fund's rates are in {base}. Give this one so too."
  ru: "Курсы фонда заданы в {base}. Задайте и этот так же."
not_held:
  en: "{label} does not apply to {name} on {day}."
  ru: "На {day} положение {label} не действует для инвестора {name}."
wrong_replacement:
  en: "The replacement must be another clause of {name}. Confirm the amending letter first."
  ru: "Заменой может быть только другое положение инвестора {name}. Сначала подтвердите соглашение об изменении."
amount_range:
  en: "The amount must be above zero."
  ru: "Сумма должна быть больше нуля."
amount_unknown:
  en: "The register lacks the amount or currency of {name}."
  ru: "В реестре нет суммы или валюты обязательства инвестора {name}."
not_yet_in_fund:
  en: "{name} was not yet in the fund on {day}."
  ru: "На {day} инвестор {name} ещё не вступил в фонд."
same_investor:
  en: "The seller and the buyer are the same investor."
  ru: "Продавец и приобретатель — один и тот же инвестор."
buyer_not_new:
  en: "A new buyer needs a name that the register does not have yet."
  ru: "Для нового приобретателя укажите наименование, которого ещё нет в реестре."
overdrawn:
  en: "On {day}, {name} would transfer more than it has."
  ru: "На {day} инвестор {name} передал бы больше, чем имеет."
reason_needed: {en: Give the reason., ru: Укажите причину.}
not_in_fund: {en: "{name} is not in the fund on {day}.", ru: "На {day} инвестора {name} нет в фонде."}
already_held:
  en: "{label} already applies to {name} on {day}."
  ru: "На {day} положение {label} уже действует для инвестора {name}."
ended_that_day:
  en: "Amendment {number} ends it on that day. Take that back instead."
  ru: "Изменение {number} прекращает его в этот день. Отмените это изменение."
is_in_default: {en: "{name} is already in default on {day}.", ru: "На {day} у инвестора {name} уже записано нарушение."}
is_not_in_default: {en: "{name} is not in default on {day}.", ru: "На {day} у инвестора {name} нет нарушения."}

# What was not found.
no_investor:
  en: "The fund has no investor {name!r}. `contracts funds list` shows them."
  ru: "В фонде нет инвестора «{name}». Список инвесторов выводит `contracts funds list`."
no_investor_id:
  en: "The fund has no such investor."
  ru: "В фонде нет такого инвестора."
several_investors:
  en: "{name!r} fits several investors: {names}."
  ru: "Под «{name}» подходят несколько инвесторов: {names}."
no_clause:
  en: "The fund has no live clause {reference!r}. Give INVESTOR:NUMBER, master:NUMBER or an id."
  ru: "В фонде нет действующего положения «{reference}». Укажите ИНВЕСТОР:НОМЕР, master:НОМЕР или идентификатор."
several_clauses:
  en: "{reference!r} fits several clauses. Give one of the ids {ids}."
  ru: "Под «{reference}» подходят несколько положений. Укажите один из идентификаторов: {ids}."
clause_choice:
  en: "{id} ({about}, document {document})"
  ru: "{id} ({about}, документ {document})"
missing_amendment:
  en: "The fund has no amendment {number}. `contracts funds log` shows the ids."
  ru: "В фонде нет изменения {number}. Номера указаны в журнале."
missing_transfer:
  en: "The fund has no transfer {number}. `contracts funds log` shows the ids."
  ru: "В фонде нет передачи доли {number}. Номера указаны в журнале."
missing_grant:
  en: "The fund has no grant {number}. `contracts funds log` shows the ids."
  ru: "В фонде нет предоставления {number}. Номера указаны в журнале."
missing_change:
  en: "The fund has no change {number}. `contracts funds log` shows the ids."
  ru: "В фонде нет записи {number} об обязательстве. Номера указаны в журнале."

# What was recorded, or taken back.
took_back: {en: "Took back {kind} {number} of {day}: {what}.", ru: "Отменена запись {number} от {day} ({kind}): {what}."}
whole_commitment: {en: the whole commitment, ru: всё обязательство}
sale_with_terms: {en: "{amount} from {seller} to {buyer}, with its clauses", ru: "{amount} от {seller} к {buyer}, с условиями продавца"}
sale_without_terms: {en: "{amount} from {seller} to {buyer}", ru: "{amount} от {seller} к {buyer}"}
new_amount: {en: "the commitment becomes {value}", ru: "обязательство становится равным {value}"}
new_type: {en: "the type becomes {value}", ru: "новый тип: {value}"}
new_group: {en: "the affiliate group becomes {value}", ru: "новая группа: {value}"}
default_begins: {en: in default, ru: нарушение обязательства}
default_is_cured: {en: the default is cured, ru: нарушение устранено}
clause_was_granted: {en: "the grant of {label} to {name}", ru: "предоставление {label} инвестору {name}"}
clause_was_ended: {en: "the end of {label} for {name}", ru: "прекращение {label} для инвестора {name}"}
with_reason: {en: "{what} ({reason})", ru: "{what} ({reason})"}

# Renaming, merging and removing.
renamed: {en: "{old} is renamed {new}.", ru: "Новое наименование вместо {old}: {new}."}
merged: {en: "{old} is merged into {new}.", ru: "Запись {old} объединена с записью {new}."}
removed: {en: "{name} is removed.", ru: "Запись {name} удалена."}
restored: {en: "{name} is back.", ru: "Запись {name} восстановлена."}
missing_tidying:
  en: "The fund has no merger or removal {number} to take back. `contracts funds log` shows the numbers."
  ru: "В фонде нет объединения или удаления {number}, которое можно отменить. Номера указаны в журнале."
changed_since_merger:
  en: "Something was recorded for {name} after the merger, and it is not known whose it would be. Take that back first."
  ru: "После объединения для {name} внесены новые записи, и неизвестно, к кому они относятся. Сначала отмените их."
back_already:
  en: "{name} has been entered again. Remove that entry first."
  ru: "Запись {name} внесена заново. Сначала удалите её."
name_length: {en: "A name has 1 to {limit} characters.", ru: "В наименовании должно быть от 1 до {limit} знаков."}
name_taken:
  en: "That is a name of {name}. If the two are one, merge them."
  ru: "Это наименование уже есть у записи {name}. Если это одно лицо, объедините записи."
merge_itself: {en: Name two different ones to merge., ru: Для объединения укажите две разные записи.}
merge_across_transfer:
  en: One of them transferred to the other. Take that transfer back first.
  ru: Между ними записана передача доли. Сначала отмените её.
merge_two_bases:
  en: The two funds keep their rates in different base currencies.
  ru: Курсы этих фондов заданы в разных базовых валютах.
merge_same_file:
  en: "Both funds have the file of {id}. Delete one of the two documents first."
  ru: "Файл документа {id} есть в обоих фондах. Сначала удалите один из двух документов."
investor_in_use:
  en: "{name} has a letter, a form, a transfer or a clause of its own. Move or undo those, or merge it into another investor."
  ru: "У инвестора {name} есть письмо, форма, передача доли или своё положение. Перенесите или отмените их либо объедините его с другим инвестором."
fund_in_use:
  en: "{name} has documents. Delete them, or merge it into another fund."
  ru: "В фонде {name} есть документы. Удалите их или объедините его с другим фондом."
