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
  en: The contract has no clause {name!r}. Give a clause's number or a row's key.
  ru: В договоре нет пункта «{name}». Укажите номер пункта или ключ строки.
several_paragraphs:
  en: Clause {number} has several paragraphs. Name one, from {number}:1 to {number}:{last}.
  ru: В пункте {number} несколько абзацев. Укажите один из них, от {number}:1 до {number}:{last}.
wording_length:
  en: A wording has from 1 to {most:,} characters.
  ru: В редакции должно быть от 1 до {most} символов.
