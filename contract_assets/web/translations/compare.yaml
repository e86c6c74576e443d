# The comparison, and a side letter's redlines.
Two versions of a contract, or a template and a contract, in any formats.: Две редакции договора или шаблон и договор, в любых форматах.
Choose the versions: Выбрать редакции
A stored document's id: Идентификатор документа
Or a file, which is not stored: Или файл (он не сохраняется)
Our name, tax id or role, if not the usual one: Наше наименование, ИНН или роль, если они отличаются от обычных
Compare them: Сравнить
Compare with another version: Сравнить с другой редакцией
"This looks like a new version of {name}: {percent}% of the wording is shared.": "Похоже на новую редакцию документа {name}: совпадает {percent}% текста."
"Not read, so not compared: pages {pages}.": "Не прочитаны и потому не сравнивались страницы: {pages}."
"Read by OCR: a difference may be a misreading.": "Текст распознан со скана: различие может быть ошибкой распознавания."
Changed terms: Изменённые условия
Changed risks: Изменения в рисках
As the playbook finds them in both texts. Nobody has reviewed them.: Найдены по правилам в обоих текстах. Юрист их не проверял.
"Still cites {numbers}, since renumbered or removed.": "Осталась ссылка на п. {numbers}: он перенумерован или удалён."
Unchanged paragraphs: Абзацы без изменений
Against the live wordings: Сравнение с действующими формулировками
No live wording is near: Близкой формулировки нет
The letter has no drafts: В письме нет черновиков положений
Back to the document: Вернуться к документу
Choose a document or a file for each of the two versions.: Выберите документ или файл для каждой из двух редакций.
This is no side letter. Compare it with another version.: Это не сайд-леттер. Сравните документ с другой редакцией.

compare.title: {en: Compare, ru: Сравнение}
compare.old: {en: Old version, ru: Прежняя редакция}
compare.new: {en: New version, ru: Новая редакция}
compare.unconfirmed: {en: Unconfirmed, ru: Не подтверждён}
compare.term: {en: Term, ru: Условие}
compare.change: {en: Change, ru: Изменение}
compare.clause: {en: Clause, ru: Пункт}
compare.risk: {en: Risk, ru: Риск}
compare.text: {en: The text, ru: Текст}
compare.unnumbered: {en: no number, ru: без номера}
compare.absent: {en: absent, ru: нет в тексте}
compare.changed: {en: Changed, ru: Изменён}
compare.added: {en: Added, ru: Добавлен}
compare.removed: {en: Removed, ru: Удалён}
compare.moved: {en: Moved, ru: Перенесён}
compare.figures: {en: Figures differ, ru: Другие числа}
compare.references_only: {en: References only, ru: Только ссылки}
compare.same_wording: {en: Same wording, ru: Та же формулировка}
compare.finding.added: {en: New, ru: Появился}
compare.finding.removed: {en: Gone, ru: Устранён}
compare.finding.changed: {en: Changed, ru: Изменился}
compare.vat.included: {en: Included, ru: Включён}
compare.vat.on_top: {en: On top, ru: Сверх цены}
compare.vat.exempt: {en: Exempt, ru: Не облагается}
compare.counts:
  en: "Paragraphs: {changed} changed, {added} added, {removed} removed, {moved} moved, {renumbered} renumbered, {same} with the same words."
  ru: "Абзацев изменено: {changed}, добавлено: {added}, удалено: {removed}, перенесено: {moved}, перенумеровано: {renumbered}, с тем же текстом: {same}."
