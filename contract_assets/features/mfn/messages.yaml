# Why an investor may or may not elect a term.
ground_within_tier:
  en: "Within its size tier: {own} against {holder}'s {other}."
  ru: "Размер обязательства позволяет: {own} против {other} у инвестора {holder}."
ground_any_size:
  en: "No size limit or carve-out of its MFN clause applies."
  ru: "Ни ограничение по размеру, ни исключения из условия РНБ не применяются."
ground_allowed:
  en: "Allowed by {by}: {note}"
  ru: "Разрешено ({by}): {note}"
ground_unconfirmed:
  en: "Nobody has confirmed the parameters of its MFN clause."
  ru: "Параметры условия РНБ ещё не подтверждены."
ground_size_unknown:
  en: "{own} cannot be compared with {holder}'s {other}. A rate or an amount is missing."
  ru: "{own} нельзя сравнить с {other} у инвестора {holder}: не хватает курса или суммы."
ground_status_unconfirmed:
  en: "The term looks tied to a legal or tax status that nobody has confirmed."
  ru: "Условие похоже на связанное с правовым или налоговым статусом, но статус не подтверждён."
ground_status_unknown:
  en: "The term needs the status {statuses}, which its type ({type}) leaves open."
  ru: "Условие требует статуса «{statuses}», а по типу инвестора в реестре ({type}) его не определить."
ground_condition_unknown:
  en: "The register says too little to test the term's own condition."
  ru: "В реестре мало данных, чтобы проверить требование самого условия."
ground_held:
  en: "It already holds this wording."
  ru: "Это условие у инвестора уже есть."
ground_no_right:
  en: "It has no MFN clause on this date."
  ru: "На эту дату у инвестора нет условия РНБ."
ground_denied:
  en: "Denied by {by}: {note}"
  ru: "Отказано ({by}): {note}"
ground_carved:
  en: "Its MFN clause does not reach the category {category}."
  ru: "Условие РНБ не распространяется на категорию «{category}»."
ground_size:
  en: "Outside its size tier: {own} against {holder}'s {other}."
  ru: "Размер обязательства не позволяет: {own} против {other} у инвестора {holder}."
ground_status:
  en: "The term needs the status {statuses}, and the investor's type is {type}."
  ru: "Условие требует статуса «{statuses}», а тип инвестора — {type}."
ground_condition:
  en: "It does not meet the term's own condition."
  ru: "Инвестор не отвечает требованию самого условия."

# Why a form cannot be issued.
undecided:
  en: "Terms that need a decision: {number}."
  ru: "Условий, по которым нужно решение: {number}."
may_name_somebody:
  en: "The wording of {label} may name somebody ({words}). Approve or edit it."
  ru: "Текст {label} может кого-то называть ({words}). Утвердите или измените его."
no_right:
  en: "The investor has no MFN clause on this date."
  ru: "На эту дату у инвестора нет условия РНБ."
nothing_to_elect:
  en: "There is nothing that the investor may elect."
  ru: "Инвестору нечего выбирать."
no_period:
  en: "Its MFN terms give no single period in calendar days. Give the deadline."
  ru: "В условии РНБ нет единого срока в календарных днях. Укажите срок."
deadline_past:
  en: "The deadline is before the form's date."
  ru: "Срок ответа раньше даты формы."
form_differs:
  en: "The form differs from the one that was previewed. Look at it again."
  ru: "Форма изменилась после просмотра. Просмотрите её снова."

# Why an election is refused.
late:
  en: "The deadline was {day}. Say so if you accept a late election."
  ru: "Срок истёк {day}. Отметьте, если принимаете выбор после срока."
issued_later:
  en: "The form was issued later, on {day}."
  ru: "Форма выпущена позже, {day}."
choose_items:
  en: "Choose among the items that the form still has: {items}."
  ru: "Выберите из пунктов, оставшихся в форме: {items}."
none:
  en: "none"
  ru: "таких нет"
joined_later:
  en: "The investor joined the fund later, on {day}."
  ru: "Инвестор вступил в фонд позже, {day}."
not_elected:
  en: "Item {number} of form {form} is not elected."
  ru: "Пункт {number} формы {form} не выбран."
item_held:
  en: "The investor already holds item {number}."
  ru: "Условие из пункта {number} у инвестора уже есть."
item_closed:
  en: "Item {number} is no longer open to the investor. {reason}"
  ru: "Пункт {number} инвестору больше недоступен. {reason}"
nobody_held:
  en: "Nobody held it on the form's date."
  ru: "На дату формы этого условия ни у кого не было."

# Why a reading, a ruling or a wording is refused.
reason_needed:
  en: "Give the reason for the decision."
  ru: "Укажите причину решения."
not_an_mfn_clause:
  en: "{label} is no MFN clause."
  ru: "Положение {label} не является условием РНБ."
unknown_category:
  en: "There is no category {name!r}. Choose from: {known}."
  ru: "Категории «{name}» нет. Выберите из следующих: {known}."
unknown_status:
  en: "There is no status {name!r}. Choose from: {known}."
  ru: "Статуса «{name}» нет. Выберите из следующих: {known}."
wording_length:
  en: "A wording has 1 to {limit} characters."
  ru: "В тексте должно быть от 1 до {limit} знаков."

# What was not found.
no_form:
  en: "The fund has no form {number}. `contracts mfn forms` lists them."
  ru: "В фонде нет формы {number}. Список форм выводит `contracts mfn forms`."

# The text of the election form and the compendium. A bar separates a table's columns, or the lines for signing.
docx_form:
  en: "Most favoured nation election form"
  ru: "Форма выбора условий по режиму наибольшего благоприятствования"
docx_compendium:
  en: "Compendium of side letter terms"
  ru: "Свод условий дополнительных соглашений"
docx_investor:
  en: "Investor"
  ru: "Инвестор"
docx_date:
  en: "Date"
  ru: "Дата"
docx_deadline:
  en: "Return by"
  ru: "Срок ответа"
docx_ask:
  en: "Under its most favoured nation clause, the Investor may elect the terms below. Tick each that it elects, sign this form, and return it to the General Partner no later than {deadline}."
  ru: "По условию о наибольшем благоприятствовании Инвестор вправе выбрать указанные ниже условия. Отметьте выбранные, подпишите форму и верните её управляющему не позднее {deadline}."
docx_withheld:
  en: "Square brackets mark where a name or an amount was withheld."
  ru: "Квадратными скобками отмечены скрытые наименования и суммы."
docx_notice:
  en: "Whether an investor may elect a term depends on its own most favoured nation clause."
  ru: "Право выбрать условие зависит от соглашения каждого инвестора."
docx_columns:
  en: "No.|Term|Elect"
  ru: "№|Условие|Выбор"
docx_signing:
  en: "For the Investor|Signature|Name and title|Date"
  ru: "От имени Инвестора|Подпись|ФИО и должность|Дата"
