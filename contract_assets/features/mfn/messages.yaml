# Why an investor may or may not elect a term.
too_many_reasons:
  en: Too many to list here. `contracts mfn eligibility` gives each investor's.
  ru: Их слишком много для этого листа. Основания по каждому инвестору даёт `contracts mfn eligibility`.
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
ground_bar_unconfirmed:
  en: "Nobody has said whether it may be offered, and its letter says: “{words}”"
  ru: "Ещё не указано, можно ли предлагать это условие, а в соглашении сказано: «{words}»"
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
ground_closing_unknown:
  en: "Its MFN clause leaves out the first closing's investors, and the holder's closing date is missing."
  ru: "Условие РНБ исключает инвесторов первого закрытия, а дата закрытия у обладателя условия не указана."
ground_first_closing:
  en: "Its MFN clause does not reach this term of the first closing."
  ru: "Условие РНБ не распространяется на это условие первого закрытия."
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
ground_not_disclosable:
  en: "Its letter says that it must not be disclosed to other investors."
  ru: "По соглашению это условие нельзя раскрывать другим инвесторам."
ground_not_electable:
  en: "Its letter says that other investors may not elect it."
  ru: "По соглашению другие инвесторы не вправе выбрать это условие."
ground_withheld:
  en: "A person has said that it is neither shown nor offered to other investors."
  ru: "Указано, что это условие не показывается и не предлагается другим инвесторам."
ground_burden:
  en: "It only binds its holder, and is offered together with the benefit that it pays for."
  ru: "Это условие только обязывает инвестора и предлагается вместе с льготой, за которую дано."
ground_not_offered:
  en: "MFN clauses and governing law are not offered."
  ru: "Условия РНБ и применимое право к выбору не предлагаются."
ground_lapsed:
  en: "It was offered on form {form} of {day}, and was not elected."
  ru: "Условие предлагалось в форме {form} от {day} и не было выбрано."

# What a form shows in place of words that would give an investor away.
withheld_own: {en: "[Investor]", ru: "[Инвестор]"}
withheld_name: {en: "[name withheld]", ru: "[наименование скрыто]"}
withheld_amount: {en: "[amount withheld]", ru: "[сумма скрыта]"}
withheld_share: {en: "[share withheld]", ru: "[доля скрыта]"}
withheld_description: {en: "[description withheld]", ru: "[описание скрыто]"}
withheld_place: {en: "[place withheld]", ru: "[место скрыто]"}
this_item: {en: "[this item]", ru: "[настоящий пункт]"}
item_deleted: {en: "[deleted with its letter]", ru: "[удалено вместе с соглашением]"}

# Where an investor stands in a round.
progress_nothing_to_elect: {en: "Nothing to elect", ru: "Нечего выбирать"}
progress_not_ready: {en: "Not ready", ru: "Форма не готова"}
progress_ready: {en: "Ready to issue", ru: "Форма готова"}
progress_outstanding: {en: "Outstanding", ru: "Ожидается ответ"}
progress_elected: {en: "Has elected", ru: "Выбор сделан"}
progress_declined: {en: "Elects nothing", ru: "Ничего не выбрано"}
progress_expired: {en: "No answer in time", ru: "Нет ответа в срок"}
progress_void: {en: "Void", ru: "Аннулирована"}

# Why a round cannot be opened, issued or closed.
round_is_open:
  en: "The round of {day} is still open. Close it first."
  ru: "Раунд от {day} ещё открыт. Сначала закройте его."
no_round:
  en: "No round is open. `contracts mfn round open` opens one."
  ru: "Открытого раунда нет. Его открывает `contracts mfn round open`."
no_such_round:
  en: "The fund has no round {number}."
  ru: "В фонде нет раунда {number}."
opened_later:
  en: "The round was opened later, on {day}."
  ru: "Раунд открыт позже, {day}."
none_ready:
  en: "No form is ready to be issued."
  ru: "Нет форм, готовых к выпуску."
forms_differ:
  en: "The forms differ from those that were previewed. Look at them again."
  ru: "Формы изменились после просмотра. Просмотрите их снова."
still_outstanding:
  en: "These investors still have time to answer, until {day} at the latest: {names}. Record their answers, or close later."
  ru: "У этих инвесторов ещё есть время на ответ, самое позднее до {day}: {names}. Запишите их ответы или закройте раунд позже."
still_unissued:
  en: "These investors have got no form: {names}. Issue theirs, or say that the round closes without them."
  ru: "Этим инвесторам не выпущена форма: {names}. Выпустите формы или отметьте, что раунд закрывается без них."

# Why a form cannot be voided or confirmed.
void_reason:
  en: "Give the reason for voiding the form, in up to {limit} characters."
  ru: "Укажите причину аннулирования, не длиннее {limit} знаков."
is_void:
  en: "Form {number} is void: {reason}"
  ru: "Форма {number} аннулирована: {reason}"
has_elections:
  en: "Items of this form are elected: {items}. Take those elections back first."
  ru: "По этой форме выбраны пункты: {items}. Сначала отмените этот выбор."
nothing_to_confirm:
  en: "Form {number} is void or still awaits its answer, so there is nothing to confirm."
  ru: "Форма {number} аннулирована или ждёт ответа, поэтому подтверждать нечего."

# Why a form cannot be issued.
has_a_form:
  en: "{name} has form {number} in this round. Void it to issue another."
  ru: "У инвестора {name} в этом раунде есть форма {number}. Аннулируйте её, чтобы выпустить другую."
undecided:
  en: "Terms that need a decision: {number}."
  ru: "Условий, по которым нужно решение: {number}."
may_be_barred:
  en: "Their letters may keep these terms from other investors: {labels}. Say whether they may be offered."
  ru: "По соглашениям эти условия могут быть закрыты для других инвесторов: {labels}. Укажите, можно ли их предлагать."
may_name_somebody:
  en: "The wording of {label} may give somebody away ({words}). Approve or edit it."
  ru: "Текст {label} может кого-то выдать ({words}). Утвердите или измените его."
no_right:
  en: "The investor has no MFN clause on this date."
  ru: "На эту дату у инвестора нет условия РНБ."
nothing_to_elect:
  en: "There is nothing that the investor may elect."
  ru: "Инвестору нечего выбирать."
no_period:
  en: "Its MFN terms give no single period in calendar days. Give the deadline."
  ru: "В условии РНБ нет единого срока в календарных днях. Укажите срок."
business_days:
  en: "Business days to elect, by its MFN clause: {number}. They depend on the fund's holidays, so give the deadline."
  ru: "Рабочих дней на выбор по условию РНБ: {number}. Они зависят от праздников фонда, поэтому укажите срок."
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
round_is_closed:
  en: "The round was closed on {day}. Say so if you accept a late election."
  ru: "Раунд закрыт {day}. Отметьте, если принимаете выбор после срока."
not_declined:
  en: "Form {form} is not recorded as electing nothing. Name the item to take back."
  ru: "По форме {form} отказ от выбора не записан. Укажите пункт, выбор которого отменяется."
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
name_a_clause:
  en: "Choose at least one term."
  ru: "Выберите хотя бы одно условие."
is_barred:
  en: "{label} is marked as not electable or not to be disclosed. If that is wrong, correct its traits."
  ru: "Положение {label} отмечено как недоступное для выбора или не подлежащее раскрытию. Если это ошибка, исправьте его свойства."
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
  en: "Square brackets mark where words that could identify an investor were withheld."
  ru: "Квадратными скобками отмечены скрытые слова, по которым можно узнать инвестора."
docx_notice:
  en: "Whether an investor may elect a term depends on its own most favoured nation clause."
  ru: "Право выбрать условие зависит от соглашения каждого инвестора."
docx_columns:
  en: "No.|Term|Elect"
  ru: "№|Условие|Выбор"
docx_signing:
  en: "For the Investor|Signature|Name and title|Date"
  ru: "От имени Инвестора|Подпись|ФИО и должность|Дата"
docx_confirmation:
  en: "Confirmation of most favoured nation elections"
  ru: "Подтверждение выбора условий по режиму наибольшего благоприятствования"
docx_form_date:
  en: "Form of"
  ru: "Форма от"
docx_elected:
  en: "The General Partner confirms that the Investor has elected the terms below, and no others, on its election form."
  ru: "Управляющий подтверждает, что Инвестор выбрал в форме указанные ниже условия и не выбрал иных."
docx_applies_from:
  en: "Applies to the Investor from {day}."
  ru: "Действует для Инвестора с {day}."
docx_elected_and_gone:
  en: "Elected with effect from {day}. The term has since been withdrawn, and does not apply."
  ru: "Выбрано с {day}. Впоследствии условие отозвано и не действует."
docx_declined:
  en: "The General Partner confirms that, by its answer received on {day}, the Investor elected none of the terms on its election form."
  ru: "Управляющий подтверждает, что по ответу, полученному {day}, Инвестор не выбрал ни одного из условий формы."
docx_unanswered:
  en: "The General Partner received no election by {deadline}, so none of the terms on the election form applies to the Investor."
  ru: "Управляющий не получил ответа до {deadline} включительно, поэтому условия формы на Инвестора не распространяются."
docx_countersigning:
  en: "For the General Partner|Signature|Name and title|Date"
  ru: "От имени управляющего|Подпись|ФИО и должность|Дата"
