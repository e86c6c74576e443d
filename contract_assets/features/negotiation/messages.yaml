version_missing:
  en: Choose a document or a file for each of the two versions.
  ru: Выберите документ или файл для каждой из двух версий.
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
