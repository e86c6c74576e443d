bounds_reversed:
  en: The lower bound is above the upper one.
  ru: Нижняя граница выше верхней.
nothing_to_merge:
  en: Choose another draft to merge this one with.
  ru: Выберите другой черновик, с которым нужно объединить этот.
conditions_differ:
  en: These drafts apply to different investors. Keep them apart.
  ru: Эти черновики относятся к разным инвесторам. Не объединяйте их.
split_outside_draft:
  en: Select where the second part begins, inside the draft's words.
  ru: Укажите начало второй части внутри черновика.
twin_gone:
  en: No live clause has this wording any more.
  ru: Действующего положения с такой формулировкой больше нет.
draft_gone:
  en: The document has no such draft any more. Look at it again.
  ru: Такого черновика больше нет. Посмотрите документ ещё раз.
unknown_category:
  en: Choose a category from the catalogue.
  ru: Выберите категорию из каталога.
nothing_selected:
  en: Select some words of the document first.
  ru: Сначала выделите слова в документе.
not_settled:
  en: The document is neither confirmed nor rejected.
  ru: Документ не подтверждён и не отклонён.
reason_needed:
  en: Say why the decision is withdrawn.
  ru: Укажите причину отзыва.
not_prescreened:
  en: The document was not prescreened, so it has no terms to correct.
  ru: Документ не прошёл скрининг, поэтому исправлять в нём пока нечего.
letter_not_analysed:
  en: The side letter has not been analysed. Send it to analysis first.
  ru: Сайд-леттер не проанализирован. Сначала отправьте его на анализ.
fund_unmatched:
  en: The letter's fund has no exact match in the register. Name the fund.
  ru: В реестре нет фонда, который точно совпадает с названным в письме. Укажите фонд.
investor_not_found:
  en: No investor was found in the letter. Name one from the register.
  ru: В письме не найден инвестор. Выберите его из реестра.
other_investor:
  en: The letter is addressed to {named}, but goes to {chosen}.
  ru: 'Письмо адресовано инвестору {named}, а назначается другому: {chosen}.'
date_needed:
  en: The letter has no date of its own. Say from which day it applies.
  ru: В письме нет собственной даты. Укажите, с какого дня оно действует.
restatement_needed:
  en: 'Another letter is live for the same investors: {letters}. Say whether this one replaces it or stands beside it.'
  ru: 'Для тех же инвесторов уже действует письмо: {letters}. Укажите, заменяет ли его новое или действует вместе с ним.'
hint_date:
  en: '{question} Add --effective-from DATE.'
  ru: '{question} Добавьте --effective-from ДАТА.'
hint_letters:
  en: '{question} Add --restates ID or --alongside.'
  ru: '{question} Добавьте --restates ID или --alongside.'
not_a_confirmed_letter:
  en: Only a confirmed side letter can be moved. Name its investor, fund and first day when you confirm it.
  ru: Перенести можно только подтверждённое письмо. Укажите инвестора, фонд и дату при подтверждении.
withdrawn_to_correct:
  en: To correct it
  ru: Для исправления
condition_needs_letter:
  en: Only a side letter's clause has a condition and traits.
  ru: Требования и свойства бывают только у положений сайд-леттера.
number_up_to:
  en: Write a number from 0 to {highest}.
  ru: Укажите число от 0 до {highest}.
part_of_commitment:
  en: Write the part that may be sold as 1/3 or as 25%.
  ru: Запишите долю, которую можно передать, как 1/3 или 25%.
letter_of:
  en: '{id} of {day}'
  ru: '{id} от {day}'
not_its_letter:
  en: '{id} is no live letter of the same investors.'
  ru: '{id} не является действующим письмом тех же инвесторов.'
named_election:
  en: '{label}, elected by {investor} from {day}'
  ru: '{label}, выбрано инвестором {investor} с {day}'
named_by_hand:
  en: '{label}, granted to {investor} from {day}'
  ru: '{label}, предоставлено инвестору {investor} с {day}'
elections_end:
  en: 'These stop applying until the letter is confirmed again: {elections}.'
  ru: 'До нового подтверждения письма перестанут действовать: {elections}.'
elections_stand:
  en: 'These were elected under its MFN clause. They stand, and are flagged: {elections}.'
  ru: 'По его условию РНБ выбраны положения, которые останутся в силе с пометкой: {elections}.'
withdraw_with_yes:
  en: Nothing was withdrawn. Add --yes to go on.
  ru: Ничего не отозвано. Чтобы продолжить, добавьте --yes.
not_failed:
  en: The document has not failed, so there is nothing to retry.
  ru: Обработка документа не завершалась ошибкой, повторять нечего.
confirmed_meanwhile:
  en: Another reviewer has confirmed this document meanwhile.
  ru: Документ уже подтвердил другой проверяющий.
no_such_page:
  en: The document has no picture of such a page.
  ru: Изображения такой страницы у документа нет.
unknown_drafts:
  en: The document has no draft {ids}.
  ru: 'В документе нет таких черновиков: {ids}.'
may_be_barred:
  en: "No MFN form will offer clause {numbers} until you say that it may, since the letter says: “{words}”"
  ru: "Пункт {numbers} не попадёт в формы РНБ без вашего разрешения, так как в соглашении сказано «{words}»"
may_have_rider:
  en: "Check the traits of clause {numbers}. These words may make it personal, end it or set its price: “{words}”"
  ru: "Проверьте свойства пункта {numbers}. Эти слова могут делать его личным, прекращать его или устанавливать встречное условие: «{words}»"
offered_and_withheld:
  en: "A clause cannot be both offered and withheld."
  ru: "Пункт нельзя одновременно предлагать и не раскрывать."
offering_needs_letter:
  en: "Only a side letter's clauses are offered or withheld."
  ru: "Предлагать или не раскрывать можно только пункты соглашения с инвестором."
read_as_for:
  en: "Clause {clause} applies to: {condition}."
  ru: "К кому применяется пункт {clause}: {condition}."
clause_for_investor:
  en: '{clause} for {investor}'
  ru: '{clause} для {investor}'
one_of:
  en: 'Choose one of these: {values}.'
  ru: 'Выберите одно из значений: {values}.'
unknown_term:
  en: 'The terms to correct are: {terms}.'
  ru: 'Исправить можно только эти условия: {terms}.'
ends_before_start:
  en: The contract would end on {end}, before it starts on {start}. Correct or clear the other date first.
  ru: Договор закончился бы {end}, раньше своего начала {start}. Сначала исправьте или очистите другую дату.
not_a_party:
  en: '{name!r} is no party to this document. Name one of these, or its role or tax id: {parties}.'
  ru: '«{name}» не является стороной документа. Укажите одну из сторон, её роль или ИНН: {parties}.'
not_remembered:
  en: No company is remembered under this name.
  ru: Компании с таким названием нет среди запомненных.
no_parties:
  en: No party was found in the document. Correct party_a and party_b first.
  ru: В документе не найдены стороны. Сначала укажите первую и вторую стороны.
no_roles_to_swap:
  en: The parties have no roles to swap. Give each its role, as in "Buyer, Seller".
  ru: У сторон нет ролей, которые можно поменять местами. Укажите роли, например «Покупатель, Поставщик».
expected_roles:
  en: 'Write swap, or a different role for each of these, with a comma between them: {parties}.'
  ru: 'Напишите swap или укажите через запятую разные роли для этих сторон: {parties}.'
role_not_in_text:
  en: The document calls nobody {role!r}. Write the role as it does.
  ru: В документе никто не назван «{role}». Напишите роль так же, как в нём.
fund_in_doubt:
  en: '{doubt} Name the fund that you mean.'
  ru: '{doubt} Укажите нужный фонд.'
no_commitments:
  en: The register has no commitments to {fund!r}. Import them first.
  ru: В реестре нет обязательств перед фондом «{fund}». Сначала загрузите их.
investor_unmatched:
  en: No investor of the fund is exactly {name!r}. Name one from the register.
  ru: Среди инвесторов фонда нет точного совпадения с «{name}». Выберите инвестора из реестра.
likely_investors:
  en: 'It may be: {names}.'
  ru: 'Возможно, это: {names}.'
