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
Pick a place in the text: Выбрать место в тексте
Add a clause: Добавить пункт
Pick a paragraph below, or name a place: Выберите абзац ниже или назовите место
In the issues list: В протоколе
This is what you typed and did not save.: Это текст, который вы набрали и не сохранили.
Discard it: Отбросить
Typed wordings that are not in the file: Набранные редакции, которых нет в файле
Its words are no longer in the text: Этого места в тексте больше нет
Our side is not known, so the findings are every party's and the file does not say whose wording is whose.: Наша сторона не указана, поэтому замечания даны за все стороны, а в файле не сказано, чья редакция чья.
Say which party is us: Указать нашу сторону
Edit the particulars: Изменить реквизиты
These come from the contract. Empty a field to go back to its words.: Сведения взяты из договора. Очистите поле, чтобы вернуть его текст.
Empty is the day of the download.: Если пусто — день скачивания.
The contract was read from a scan. Check their wording and the parties' names against its pages.: Договор распознан со скана. Сверьте редакцию контрагента и наименования сторон с его страницами.
Before you send it: Перед отправкой
Fill in the blanks: Заполнить пропуски
Needs you: Нужно ваше решение
This row stays out of the file until you word it.: Строка не войдёт в файл, пока вы не сохраните её редакцию.
Edit the playbook's wording: Править типовую формулировку
Edit their words: Править текст контрагента
protocol.need_wording: {en: "word it, or the files leave it out", ru: "изложите пункт, иначе он не войдёт в файлы"}
protocol.need_blank: {en: our wording has a blank, ru: в нашей редакции есть пропуск}
Our wording has a blank.: В нашей редакции есть пропуск.
Our wording is the same as theirs, so the file leaves this row out.: Наша редакция совпадает с редакцией контрагента, поэтому строка не войдёт в файл.
The findings on this clause have changed since it was worded.: После правки состав замечаний к этому пункту изменился.
Back to the playbook's wording: Вернуть типовую формулировку
The playbook's wording: Типовая формулировка
"Worded by {name}": "Правка: {name}"
No rows yet: Протокол пока пуст
Take a finding in, or word a clause yourself.: Включите замечание или изложите пункт сами.
No finding is accepted yet. Accept one, or word a clause.: Ни одно замечание не включено. Включите замечание или изложите пункт.
A side letter has no findings to raise. Choose a contract.: По сайд-леттеру замечаний не бывает. Выберите договор.

protocol.title: {en: Issues list, ru: Протокол разногласий}
protocol.download: {en: Download DOCX, ru: Скачать протокол}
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
protocol.theirs: {en: Their wording, ru: Редакция контрагента}
protocol.points: {en: Our points, ru: Наши замечания}
protocol.text: {en: Their text, ru: Текст договора}
protocol.answer: {en: Their answer, ru: Ответ контрагента}
protocol.reword: {en: Reword, ru: Изложить}
protocol.whole: {en: As a whole, ru: Целиком}
protocol.add_after: {en: Add after, ru: Добавить после}
protocol.example: {en: "3.2, preamble, Annex 1", ru: "п. 3.2, преамбула, приложение 1"}
protocol.strike: {en: Strike it out, ru: Исключить}
protocol.struck: {en: Struck out, ru: Исключается}
protocol.restore: {en: Restore, ru: Вернуть}
protocol.earlier: {en: "Earlier wordings: {n}", ru: "Прежние редакции: {n}"}
protocol.particulars: {en: Particulars, ru: Реквизиты протокола}
protocol.blank: {en: blank, ru: пропуск}
protocol.download_agreement: {en: Download the agreed list, ru: Скачать протокол согласования}
particular.subject: {en: The contract, ru: К какому договору}
particular.city: {en: City, ru: Город}
particular.date: {en: Date of the issues list, ru: Дата протокола разногласий}
particular.agreement_date: {en: Date of the agreed list, ru: Дата протокола согласования}
particular.preamble: {en: The parties in the opening, ru: Стороны в преамбуле}
protocol.preamble_hint:
  en: These words open the file. If there are none, the opening is made from the fields below.
  ru: С этих слов начинается протокол. Если их нет, преамбула составляется из полей ниже.
particular.name: {en: Name, ru: Наименование}
particular.representative: {en: Represented by, ru: В лице}
particular.authority: {en: Acting under, ru: На основании}
particular.position: {en: Position at the signature, ru: Должность у подписи}
particular.signer: {en: Name at the signature, ru: Расшифровка подписи}
protocol.new_clause: {en: New clause, ru: Новый пункт}

action.decide_finding: {en: Decided a finding, ru: Решение по замечанию}
action.word_protocol: {en: Worded a row of the issues list, ru: Правка протокола разногласий}
done.finding_accepted: {en: The finding is taken in., ru: Замечание включено.}
done.finding_dismissed: {en: The finding is left out., ru: Замечание не включено.}
done.finding_open: {en: The decision is undone., ru: Решение отменено.}
done.wording: {en: The row is saved., ru: Строка сохранена.}
done.wording_dropped: {en: The wording is taken back. It can be restored., ru: Редакция убрана. Её можно вернуть.}
done.particulars: {en: The particulars are saved., ru: Реквизиты сохранены.}

# The page of the counterparty's answer.
"Add what they sent back: the contract, or their own list of the points": "Добавьте ответ контрагента: договор или его протокол"
Add a later answer: Добавить более поздний ответ
Read their answer: Разобрать ответ
Their file: Файл контрагента
Any format. A DOCX also shows which of our changes are still tracked.: Любой формат. В DOCX видно и то, какие наши правки ещё не приняты.
Or a stored document: Или сохранённый документ
Their answer is not here yet: Ответа контрагента ещё нет
Changed terms and risks: Изменения в условиях и рисках
What else they changed: Что ещё изменил контрагент
They changed nothing else: Других изменений нет
Open in their answer: Открыть в ответе
Not settled: Решение не принято
Keep ours: Настоять на нашей
Keep the first draft: Вернуть как было
Agree to theirs: Согласиться
Word a compromise: Предложить компромисс
Do not mention: Не упоминать
Agreed wording: Согласованная редакция
outcome.took: {en: Took, ru: Принято}
outcome.pending: {en: Not yet decided, ru: Ещё не рассмотрено}
outcome.changed: {en: Changed, ru: Изменено}
outcome.ignored: {en: Ignored, ru: Не учтено}
outcome.quiet: {en: Changed quietly, ru: Изменено без оговорки}
outcome.shown.took: {en: Their answer has our change, ru: Наша правка есть в ответе}
outcome.shown.pending: {en: Our change is still tracked and nobody has accepted it, ru: Наша правка осталась в режиме рецензирования и не принята}
outcome.shown.ignored: {en: Their answer lacks our change, ru: Нашей правки в ответе нет}
outcome.shown.changed: {en: Their answer against our wording, ru: Ответ поверх нашей редакции}
outcome.shown.quiet: {en: Their answer against their first draft, ru: Ответ поверх первоначальной редакции}
choice.ours: {en: Our wording stands, ru: В нашей редакции}
choice.quiet.ours: {en: The first draft stands, ru: В первоначальной редакции}
choice.theirs: {en: Their wording stands, ru: В редакции контрагента}
choice.own: {en: A compromise, ru: Компромиссная редакция}
choice.left_out: {en: Not mentioned, ru: Не упоминается}
action.set_particular: {en: Edited a particular of the issues list, ru: Правка реквизитов протокола}
action.record_answer: {en: Added their answer, ru: Добавлен ответ контрагента}
action.settle_point: {en: Settled a point, ru: Согласована редакция пункта}
done.answer: {en: Their answer is read., ru: Ответ разобран.}
done.settled: {en: The point is settled., ru: Решение записано.}
