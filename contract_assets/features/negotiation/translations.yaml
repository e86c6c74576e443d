# The comparison, and a side letter's redlines.
Two versions of a contract, or a template and a contract, in any formats.: Две редакции договора или шаблон и договор, в любых форматах.
Choose the versions: Выбрать редакции
A stored document's name, or a part of it: Название загруженного документа или его часть
Or a file, which is not stored: Или файл (он не сохраняется)
Our name, tax id or role, if not the usual one: Наше наименование, ИНН или роль, если они отличаются от обычных
"Send this page's address to a colleague: it opens the same comparison.": "Адрес этой страницы можно отправить коллеге: по нему откроется то же сравнение."
A file is not stored, so this comparison has no address. Upload the file to get one.: Файл не сохраняется, поэтому у этого сравнения нет адреса. Чтобы он появился, загрузите файл в систему.
The old version is no DOCX, so the download is a clean DOCX of its text.: Прежняя редакция не в формате DOCX, поэтому правки будут внесены в чистый DOCX с её текстом.
Compare them: Сравнить
Compare with another version: Сравнить с другой редакцией
"This looks like a new version of {name}: {percent}% of the wording is shared, not counting figures.": "Похоже на новую редакцию документа {name}: совпадает {percent}% текста, не считая чисел."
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
compare.download: {en: Download as tracked changes, ru: Скачать в режиме правок}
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

# The redline.
redline.download: {en: Download the redline, ru: Скачать договор с правками}
redline.caution: {en: "Tracked changes: {caution}", ru: "Файл с правками: {caution}"}
redline.comment: {en: Comment for the other side, ru: Примечание для контрагента}
redline.comment_hint: {en: It stands beside this change in the redline. Leave it empty for none., ru: "Оно будет стоять рядом с этой правкой в договоре. Оставьте поле пустым, если оно не нужно."}
redline.add_comment: {en: Add a comment for the other side, ru: Добавить примечание для контрагента}
redline.edit_comment: {en: Edit the comment, ru: Изменить примечание}
action.comment_protocol: {en: Commented for the other side, ru: Примечание для контрагента}
done.comment: {en: The comment is saved., ru: Примечание сохранено.}

# The page of the протокол разногласий.
Nobody has confirmed the contract's number, date and parties, so the file is marked as a draft.: Номер, дата и стороны договора ещё не подтверждены, поэтому файл помечен как проект.
"For you alone: none of this reaches the file.": "Только для вас: в файл это не попадает."
No longer raised: Больше не выявляется
What the counterparty gets: Что получит контрагент
Our wording is shown against theirs. The file has each in full.: Наша редакция показана поверх редакции контрагента. В файле каждая приведена целиком.
Word another clause: Изложить другой пункт
Our wording has a blank, or is the same as theirs.: В нашей редакции есть пропуск, или она совпадает с редакцией контрагента.
The findings on this clause have changed since it was worded.: После правки состав замечаний к этому пункту изменился.
Back to the playbook's wording: Вернуть типовую формулировку
The playbook's wording: Типовая формулировка
"Worded by {name}": "Правка: {name}"
No rows yet: Протокол пока пуст
Take a finding in, or word a clause yourself.: Включите замечание или изложите пункт сами.
No finding is accepted yet. Accept one, or word a clause.: Ни одно замечание не включено. Включите замечание или изложите пункт.
A side letter has no findings to raise. Choose a contract.: По сайд-леттеру замечаний не бывает. Выберите договор.

protocol.title: {en: Issues list, ru: Протокол разногласий}
protocol.download: {en: Download DOCX, ru: Скачать DOCX}
protocol.findings: {en: Findings, ru: Замечания}
protocol.no_findings: {en: The playbook found nothing, ru: Замечаний не найдено}
protocol.not_analysed: {en: The contract was not analysed, ru: Договор не анализировался}
protocol.accept: {en: Take in, ru: Включить}
protocol.dismiss: {en: Leave out, ru: Не включать}
protocol.undo: {en: Undo, ru: Отменить}
protocol.accepted: {en: Taken in, ru: Включено}
protocol.dismissed: {en: Left out, ru: Не включено}
protocol.edit: {en: Edit, ru: Изменить}
protocol.remove: {en: Remove the row, ru: Убрать строку}
protocol.ours: {en: Our wording, ru: Наша редакция}
protocol.our_side: {en: our side, ru: наша сторона}
protocol.number: {en: The clause's number, ru: Номер пункта}
protocol.new_clause: {en: New clause, ru: Новый пункт}

action.decide_finding: {en: Decided a finding, ru: Решение по замечанию}
action.word_protocol: {en: Worded a row of the issues list, ru: Правка протокола разногласий}
done.finding_accepted: {en: The finding is taken in., ru: Замечание включено.}
done.finding_dismissed: {en: The finding is left out., ru: Замечание не включено.}
done.finding_open: {en: The decision is undone., ru: Решение отменено.}
done.wording: {en: The row is saved., ru: Строка сохранена.}

message.no_such_clause:
  en: "The contract has no clause {name}. Give a clause's number or a row's key."
  ru: "В договоре нет пункта {name}. Укажите номер пункта или ключ строки."
message.several_paragraphs:
  en: "Clause {number} has several paragraphs. Name one, from {first} to {last}."
  ru: "В пункте {number} несколько абзацев. Укажите один из них: от {first} до {last}."
message.wording_length:
  en: "A wording has from 1 to {most} characters."
  ru: "Длина формулировки — от 1 до {most} знаков."
