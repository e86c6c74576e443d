# Routing reasons. Stored records hold the English, so it must stay as it is.
form_addendum:
  en: The document changes another contract and must be read with it
  ru: Документ изменяет другой договор и читается вместе с ним
form_annex:
  en: The document is an annex, not a contract
  ru: Это приложение, а не договор
form_act:
  en: The document is an act, not a contract
  ru: Это акт, а не договор
form_invoice:
  en: The document is an invoice, not a contract
  ru: Это счёт, а не договор
form_power_of_attorney:
  en: The document is a power of attorney, not a contract
  ru: Это доверенность, а не договор
form_other:
  en: The document does not read as a contract
  ru: Документ не похож на договор
not_found:
  en: The {term} was not found
  ru: 'Не найдено: {term}'
low_confidence:
  en: 'Confidence {score} is below the {limit} threshold (unknown: {terms})'
  ru: 'Уверенность {score} ниже порога {limit} (неизвестно: {terms})'
above_threshold:
  en: '{price} is above the {limit} threshold'
  ru: '{price} выше порога {limit}'
within_threshold:
  en: '{price} is within the {limit} threshold'
  ru: '{price} не выше порога {limit}'
penalty:
  en: The contract has a penalty clause
  ru: В договоре есть неустойка
state_arbitrazh:
  en: Disputes go to a state arbitrazh court
  ru: Споры рассматривает арбитражный суд
arbitration:
  en: Disputes go to arbitration
  ru: Споры передаются в арбитраж
no_risks:
  en: No penalty or arbitration clause was found
  ru: Неустойка и арбитражная оговорка не найдены
approval_off:
  en: Automatic approval is switched off
  ru: Автоматическое одобрение выключено
awaits_analysis:
  en: The terms look harmless, but the analysis has not cleared the contract yet
  ru: Условия выглядят безопасными, но анализ этого ещё не подтвердил
fast_never_approves:
  en: The terms look harmless, but only the analysis can approve a contract, and the fast mode skips it
  ru: Условия выглядят безопасными, но одобрить договор может только анализ, а в быстром режиме его нет
unknown:
  en: The {term} is unknown
  ru: 'Неизвестно: {term}'
by_model:
  en: The {term} was filled in by a model
  ru: 'Заполнено моделью: {term}'
conflict:
  en: 'The text gives more than one {term}: {values}'
  ru: 'В тексте несколько значений ({term}): {values}'
doubt_ocr:
  en: The text was read by OCR and may hold mistakes
  ru: Текст распознан со скана и может содержать ошибки
doubt_unread_pages:
  en: Some pages were not read
  ru: Часть страниц не прочитана
doubt_read_with_warnings:
  en: The file was read with warnings
  ru: Файл прочитан с предупреждениями
doubt_garbled_text:
  en: The text has garbled words, which can hide a clause
  ru: В тексте есть искажённые слова, за ними может скрываться условие
holds_amendment:
  en: "The file also holds an amendment, which the terms do not reflect: {titles}"
  ru: "В файле есть также изменение к договору, не учтённое в условиях: {titles}"
doubt_blanks:
  en: The document has unfilled blanks
  ru: В документе есть незаполненные поля
doubt_words_disagree:
  en: An amount in figures disagrees with its words
  ru: Сумма цифрами расходится с суммой прописью
doubt_larger_amount:
  en: The text names an amount larger than the total
  ru: В тексте есть сумма больше общей
doubt_other_currency:
  en: The text names an amount in another currency
  ru: В тексте есть сумма в другой валюте
doubt_open_price:
  en: 'The price may not be all that is payable: it recurs, is an estimate or excludes VAT'
  ru: 'Цена может быть неполной: она периодическая, ориентировочная или без НДС'
doubt_penalty_wording:
  en: Some wording resembles a penalty
  ru: Есть формулировка, похожая на неустойку
doubt_arbitration_wording:
  en: Some wording resembles arbitration or names a commercial court
  ru: Есть формулировка об арбитраже или экономическом суде
doubt_invalid_tax_id:
  en: A tax or registration number fails its check digit
  ru: Налоговый или регистрационный номер не проходит проверку
doubt_unclear_roles:
  en: It is unclear which party has which role
  ru: Неясно, какая из сторон в какой роли выступает
doubt_ends_before_start:
  en: The term ends before it starts
  ru: Срок заканчивается раньше, чем начинается

# Refusals of a value that a person typed.
value_too_long:
  en: A term's value is at most {limit} characters.
  ru: Значение условия не может быть длиннее {limit} знаков.
expected_an_amount:
  en: Write the amount like 1500000.50.
  ru: 'Запишите сумму так: 1500000,50.'
expected_a_currency:
  en: Give the currency's ISO code, such as RUB or USD.
  ru: Укажите код валюты, например RUB или USD.
expected_a_date:
  en: Write the date like 2026-03-31.
  ru: 'Запишите дату так: 31.03.2026.'
expected_days:
  en: Give a whole number of days.
  ru: Укажите целое число дней.
expected_months:
  en: Give a whole number of months.
  ru: Укажите целое число месяцев.
expected_yes_or_no:
  en: Write yes or no.
  ru: Напишите «да» или «нет».
expected_a_choice:
  en: Choose one of the term's values.
  ru: Выберите одно из предложенных значений.

# The report on an approved contract. The record holds it in the contract's language, which may be Belarusian.
title_supply:
  en: Supply contract
  ru: Договор поставки
  be: Дагавор пастаўкі
title_services:
  en: Services contract
  ru: Договор оказания услуг
  be: Дагавор аказання паслуг
title_works:
  en: Works contract
  ru: Договор подряда
  be: Дагавор падраду
title_lease:
  en: Lease
  ru: Договор аренды
  be: Дагавор арэнды
title_sale:
  en: Sale contract
  ru: Договор купли-продажи
  be: Дагавор куплі-продажу
title_loan:
  en: Loan agreement
  ru: Договор займа
  be: Дагавор пазыкі
title_licence:
  en: Licence agreement
  ru: Лицензионный договор
  be: Ліцэнзійны дагавор
title_agency:
  en: Agency agreement
  ru: Посреднический договор
  be: Пасрэдніцкі дагавор
title_employment:
  en: Employment contract
  ru: Трудовой договор
  be: Працоўны дагавор
title_nda:
  en: Non-disclosure agreement
  ru: Соглашение о конфиденциальности
  be: Пагадненне аб канфідэнцыяльнасці
title_transport:
  en: Transport contract
  ru: Договор перевозки
  be: Дагавор перавозкі
title_other:
  en: Contract
  ru: Договор
  be: Дагавор
numbered:
  en: '{title} No. {number}'
  ru: '{title} № {number}'
  be: '{title} № {number}'
parties:
  en: '{title}. Parties: {names}.'
  ru: '{title}. Стороны: {names}.'
  be: '{title}. Бакі: {names}.'
total:
  en: 'Total: {whole}.{cents} {currency}.'
  ru: 'Сумма: {whole},{cents} {currency}.'
  be: 'Сума: {whole},{cents} {currency}.'
starts:
  en: Takes effect on {year}-{month}-{day}.
  ru: Вступает в силу {day}.{month}.{year}.
  be: Уступае ў сілу {day}.{month}.{year}.
ends:
  en: Ends on {year}-{month}-{day}.
  ru: Действует по {day}.{month}.{year}.
  be: Дзейнічае па {day}.{month}.{year}.
finding_harmless:
  en: No penalty or arbitration clause was found.
  ru: Условия о неустойке и арбитраже не найдены.
  be: Умовы аб няўстойцы і арбітражы не знойдзены.
finding_no_termination:
  en: No termination clause was found.
  ru: Условие о расторжении не найдено.
  be: Умова аб скасаванні не знойдзена.
finding_no_end:
  en: No end date was found.
  ru: Дата окончания не найдена.
  be: Дата заканчэння не знойдзена.
finding_derived_end:
  en: The end date is computed from the stated term.
  ru: Дата окончания вычислена по указанному сроку.
  be: Дата заканчэння вылічана паводле пазначанага тэрміну.
finding_renews:
  en: The contract renews automatically.
  ru: Договор продлевается автоматически.
  be: Дагавор падаўжаецца аўтаматычна.
finding_notice:
  en: 'Days of notice to stop the renewal: {days}.'
  ru: 'Срок уведомления об отказе от продления, дней: {days}.'
  be: 'Тэрмін паведамлення аб адмове ад падаўжэння, дзён: {days}.'
finding_no_vat:
  en: No statement on VAT was found.
  ru: Условие об НДС не найдено.
  be: Умова аб ПДВ не знойдзена.
