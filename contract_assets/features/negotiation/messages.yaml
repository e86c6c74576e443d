version_missing:
  en: Choose a document or a file for each of the two versions.
  ru: Выберите документ или файл для каждой из двух версий.
none_named:
  en: No stored document has the name or the id {name!r}. Give a part of its file's name.
  ru: Нет документа с названием или идентификатором «{name}». Укажите часть имени его файла.
several_named:
  en: "Several documents match {name!r}. Choose one, such as: {names}."
  ru: "Под «{name}» подходит несколько документов. Выберите один, например: {names}."
new_by_ocr:
  en: The new version was read by OCR, so a change may be a misreading.
  ru: Новая редакция распознана со скана, поэтому правка может оказаться ошибкой распознавания.
new_partly_unread:
  en: A part of the new version was not read, so its words may show as deleted.
  ru: Часть новой редакции не прочитана, поэтому её слова могут выглядеть удалёнными.
no_row:
  en: The protocol has no row for {name!r}. Accept a finding there or word the clause, then comment on it.
  ru: В протоколе нет строки для «{name}». Сначала включите замечание или изложите пункт.
too_large:
  en: A compared text may have {paragraphs:,} paragraphs of {words:,} words each. Compare it in parts.
  ru: В сравниваемом тексте может быть не больше {paragraphs} абзацев по {words} слов. Сравните его по частям.
not_a_side_letter:
  en: This is no side letter. Compare it with another version.
  ru: Это не сайд-леттер. Сравните его с другой версией.
not_a_contract:
  en: A side letter has no findings to raise. Choose a contract.
  ru: Протокол разногласий к сайд-леттеру не составляется. Выберите договор.
unknown_finding:
  en: The document has no finding {name!r}. `contracts protocol show` lists them.
  ru: В документе нет замечания «{name}». Список выводит команда `contracts protocol show`.
nothing_accepted:
  en: No finding is accepted yet. Accept one, or word a clause.
  ru: Протокол пока пуст. Включите в него замечание или напишите свою редакцию пункта.
unknown_clause:
  en: The contract has no clause {name!r}. Give a clause's number, "preamble", an annex or a row's key, or "new" to add a clause.
  ru: В договоре нет пункта «{name}». Укажите номер пункта, «преамбула», приложение или ключ строки, а чтобы добавить пункт — «новый».
repeated_number:
  en: Several clauses have the number {number}. Name the first as {number}#1, the second as {number}#2.
  ru: Номер {number} стоит у нескольких пунктов. Первый укажите как {number}#1, второй — как {number}#2.
overlap:
  en: "These words overlap a point that is worded already: {cited} ({key}). Edit that point, or remove it first."
  ru: "Этот текст уже затронут другой строкой протокола: {cited} ({key}). Измените ту строку или сначала уберите её."
no_earlier_wording:
  en: There is no such earlier wording of {name!r}. `contracts protocol show` lists them.
  ru: Такой прежней редакции для «{name}» нет. Список выводит команда `contracts protocol show`.
reworded_meanwhile:
  en: "{reviewer} has reworded this point meanwhile: “{wording}” Save again to use yours. Theirs will be kept among the earlier wordings."
  ru: "Пока вы писали, {reviewer} сохранил(а) другую редакцию: «{wording}» Сохраните ещё раз, чтобы действовала ваша. Та останется среди прежних редакций."
wording_kept:
  en: Our wording is kept, as row {key} ({cited}).
  ru: Наша редакция сохранена в строке {key} ({cited}).
wording_dropped:
  en: Our wording is dropped.
  ru: Наша редакция убрана.
wording_replaced:
  en: "The wording before it is kept, and `contracts protocol restore` puts it back: {wording}"
  ru: "Прежняя редакция сохранена, её вернёт команда `contracts protocol restore`: {wording}"
wording_restored:
  en: "Our wording is again: {wording}"
  ru: "Возвращена редакция: {wording}"
wording_or_reset:
  en: Give one of a wording, --proposed and --reset.
  ru: Укажите что-то одно — редакцию, --proposed или --reset.
unknown_particular:
  en: "The protocol has no particular {name!r}. It has: {names}."
  ru: "В протоколе нет реквизита «{name}». Есть такие: {names}."
which_party:
  en: "Say which party, by its number, role or name: {parties}."
  ru: "Укажите сторону по номеру, роли или наименованию: {parties}."
particular_length:
  en: A particular has at most {most} characters.
  ru: В реквизите может быть не больше {most} символов.
not_a_date:
  en: "{value!r} is no date. Write it as 2026-03-31 or 31.03.2026."
  ru: «{value}» — не дата. Напишите её как 31.03.2026 или 2026-03-31.
not_analysed:
  en: The contract was not analysed. `contracts analyse` looks for findings.
  ru: Договор не анализировался. Замечания ищет команда `contracts analyse`.
unconfirmed:
  en: "Nobody has confirmed the contract's number, date and parties: the file is marked as a draft."
  ru: Номер, дата и стороны договора ещё не подтверждены, поэтому файл помечен как проект.
side_unknown:
  en: Our side is not known, so the file does not say whose wording is whose. `contracts correct ID our_side NAME` sets it.
  ru: Наша сторона не указана, поэтому в файле не сказано, чья редакция чья. Её задаёт команда `contracts correct ID our_side ИМЯ`.
blank_particulars:
  en: "The contract does not give these, so they are blank: {names}. `contracts protocol set` fills them in."
  ru: "Этих сведений в договоре нет, на их месте пропуски: {names}. Их заполняет команда `contracts protocol set`."
contract_scanned:
  en: The contract was read from a scan. Check their wording and the parties' names against its pages.
  ru: Договор распознан со скана. Сверьте редакцию контрагента и наименования сторон с его страницами.
row_incomplete:
  en: "Row {number} ({key}): our wording has a blank."
  ru: "Строка {number} ({key}): в нашей редакции есть пропуск."
row_unchanged:
  en: "Row {number} ({key}): our wording is the same as theirs, so the протокол leaves it out."
  ru: "Строка {number} ({key}): наша редакция совпадает с редакцией контрагента, поэтому в протокол она не войдёт."
row_waiting:
  en: "Row {number} ({key}, {cited}) needs you, and stays out of the file until you word it. {doubts} `contracts protocol word` takes your wording, or with --proposed the playbook's."
  ru: "Строка {number} ({key}, {cited}) ждёт вашего решения и до него не войдёт в файл. {doubts} Команда `contracts protocol word` сохранит вашу редакцию, а с --proposed — типовую."
points_waiting:
  en: "Left out until you word them: {cited}."
  ru: "Не войдут, пока вы не изложите их сами: {cited}."
doubt_other_terms:
  en: "The playbook's wording would also strike this: “{words}”"
  ru: "Типовая формулировка исключила бы и это: «{words}»"
doubt_list:
  en: The playbook's wording would break a list.
  ru: Типовая формулировка нарушила бы перечень.
doubt_leftover:
  en: "This would stay, and may rest on the words that go: “{words}”"
  ru: "Останутся слова, которые могут зависеть от исключённых: «{words}»"
doubt_cited:
  en: "The contract refers to this clause elsewhere: “…{words}…”"
  ru: "На этот пункт есть ссылка: «…{words}…»"
doubt_apart:
  en: "The playbook found no place in their words for this: “{words}”"
  ru: "В тексте контрагента не нашлось места для этих слов: «{words}»"
doubt_conflict:
  en: "The playbook's wording goes against these words: “{words}”"
  ru: "Типовая формулировка расходится с этими словами: «{words}»"
no_proposal:
  en: "The row {name!r} has no proposed wording that waits for you. Give a wording."
  ru: В строке «{name}» нет типовой формулировки, которая ждёт решения. Укажите свою редакцию.
nothing_reworded:
  en: Every row still has their wording. Word one of them first.
  ru: Во всех строках пока стоит редакция контрагента. Сначала измените хотя бы одну.
row_outdated:
  en: "Row {number} ({key}): its findings have changed since {reviewer} worded it."
  ru: "Строка {number} ({key}): после правки ({reviewer}) состав замечаний изменился."
no_answer:
  en: Their answer is not here yet. Add it on the protocol's page, or with `contracts protocol answer`.
  ru: Ответа контрагента ещё нет. Добавьте его на странице протокола или командой `contracts protocol answer`.
answer_missing:
  en: Choose their answer, as a file or a stored document.
  ru: Выберите ответ контрагента — файл или сохранённый документ.
answer_is_itself:
  en: That is their first draft. Choose the version that they sent back.
  ru: Это первоначальная редакция. Выберите ту, которую контрагент прислал в ответ.
not_a_version:
  en: "{name} is neither a version of this contract nor a table of our points. Choose the file that they sent back."
  ru: "{name} — не редакция этого договора и не протокол по нашим замечаниям. Выберите файл, который прислал контрагент."
changed_since_written:
  en: The answer is read against our points as they were written out on {day}. They have been edited since.
  ru: Ответ сверен с нашими замечаниями в том виде, в каком они выгружены {day}. Позже их правили.
changed_since_answer:
  en: The answer is read against our points as they stood when it came. They have been edited since.
  ru: Ответ сверен с нашими замечаниями в том виде, какой они имели при его получении. Позже их правили.
answer_is_a_printout:
  en: Our wordings that the answer prints in colour, or beside struck words, count as not yet decided. Ask for the Word file to be sure.
  ru: Наши формулировки, которые в ответе выделены цветом или стоят рядом с зачёркнутыми словами, считаются нерешёнными. Для верности запросите файл Word.
answer_is_a_table:
  en: The answer is a table of points, so the contract's text was not compared. Compare it before you sign.
  ru: Ответ прислан протоколом, поэтому текст договора не сравнивался. Сравните его перед подписанием.
agreed_blank:
  en: "The agreed wording has a blank: {cited}."
  ru: "В согласованной редакции есть пропуск: {cited}."
answer_unread:
  en: "Not read, so what stands there counts as removed: pages {pages}."
  ru: "Не прочитаны страницы {pages}: их текст считается удалённым."
answer_scanned:
  en: "The answer was read by OCR: a difference may be a misreading."
  ru: "Ответ распознан со скана: различие может быть ошибкой распознавания."
points_open:
  en: ["{n} point is not settled. The file keeps our wording for it.", "{n} points are not settled. The file keeps our wording for them."]
  ru: ["По {n} пункту решение не принято. В файле остаётся наша редакция.", "По {n} пунктам решение не принято. В файле остаётся наша редакция.", "По {n} пунктам решение не принято. В файле остаётся наша редакция."]
unknown_point:
  en: "{name!r} names no single point of their answer. `contracts protocol answer ID` lists their keys."
  ru: «{name}» не указывает на один пункт ответа. Ключи выводит команда `contracts protocol answer ID`.
outcomes:
  en: "{name}: {took} taken, {changed} changed, {ignored} ignored, {quiet} changed quietly, {pending} not yet decided."
  ru: "{name}: принято — {took}, изменено — {changed}, не учтено — {ignored}, изменено без оговорки — {quiet}, ещё не рассмотрено — {pending}."
outcome_took: {en: took, ru: принято}
outcome_pending: {en: not yet decided, ru: ещё не рассмотрено}
outcome_changed: {en: changed, ru: изменено}
outcome_ignored: {en: ignored, ru: не учтено}
outcome_quiet: {en: changed quietly, ru: изменено без оговорки}
choice_open: {en: not settled, ru: решение не принято}
choice_ours: {en: ours stands, ru: в нашей редакции}
choice_theirs: {en: theirs stands, ru: в редакции контрагента}
choice_own: {en: a compromise, ru: компромисс}
choice_left_out: {en: not mentioned, ru: не упоминается}
compromise_agreed: {en: "Agreed: {wording}", ru: "Согласовано: {wording}"}
compromise_earlier: {en: "Typed earlier: {wording}", ru: "Набрано раньше: {wording}"}
settled:
  en: "The point is settled. Still open: {count}."
  ru: "Решение записано. Осталось без решения: {count}."
newly_accepted: {en: "Findings newly accepted: {count}.", ru: "Включено замечаний: {count}."}
newly_dismissed: {en: "Findings newly dismissed: {count}.", ru: "Не включено замечаний: {count}."}
wrote: {en: "Wrote {file}. Rows: {n}.", ru: "Записан файл {file}. Строк: {n}."}
one_choice:
  en: Give one of a wording, --ours, --theirs and --leave-out.
  ru: Укажите что-то одно — редакцию, --ours, --theirs или --leave-out.
nothing_agreed:
  en: Every point is left out. Choose a wording for one.
  ru: Ни один пункт не включён. Выберите редакцию хотя бы для одного.
wording_length:
  en: A wording has from 1 to {most:,} characters.
  ru: В редакции должно быть от 1 до {most} символов.
