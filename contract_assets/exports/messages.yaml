too_many_rows:
  en: Excel cannot hold so many rows. Export CSV.
  ru: В Excel не помещается столько строк. Выгрузите CSV.
clean_copy:
  en: The original ({format}) is no ordinary Word document, so this is a clean DOCX of its text, without its layout.
  ru: Исходный файл ({format}) не является обычным документом Word, поэтому правки внесены в чистый DOCX с его текстом, без исходного оформления.
read_by_ocr:
  en: The text was read by OCR. Check it against the original before you send it.
  ru: Текст распознан со скана. Перед отправкой сверьте его с оригиналом.
partly_unread:
  en: A part of the original was not read, and is missing from the file.
  ru: Часть оригинала не прочитана и в файл не попала.
holds_comments:
  en: The original has comments, and they stay in the file. Check that none is for your side alone.
  ru: В исходном файле есть примечания, и они в нём остаются. Проверьте, нет ли среди них внутренних.
protected:
  en: Their file is protected against editing. The changes show, but can be accepted or rejected only once the protection is off.
  ru: Исходный файл защищён от редактирования. Правки видны, но принять или отклонить их можно только после снятия защиты.
renumbered:
  en: Once the changes are accepted, Word numbers the clauses anew, and {old} becomes {new}. Check the references to them.
  ru: После принятия правок Word перенумерует пункты, и {old} станет {new}. Проверьте ссылки на них.
unplaced:
  en: "The change at “{words}” could not be tracked, and stands in the file as a comment. {reason}"
  ru: "Правку к словам «{words}» не удалось внести в текст, и она записана в файле примечанием. {reason}"
not_typed:
  en: These words are not typed in the document itself, but stand in a picture or an embedded file, for example.
  ru: Эти слова не набраны в самом документе, а находятся, например, на картинке или во встроенном файле.
automatic_text:
  en: Word fills these words in itself, or keeps them locked.
  ru: Эти слова Word подставляет сам или защищает от изменения.
too_many_cells:
  en: The row has more cells than their table has columns.
  ru: В строке больше ячеек, чем столбцов в таблице.
new_note:
  en: It is a new footnote, header or footer.
  ru: Это новая сноска или колонтитул.
overlaps:
  en: Another change concerns the same words.
  ru: Те же слова затрагивает другая правка.
proposal_add:
  en: "We propose to add: {ours}"
  ru: "Предлагаем дополнить: {ours}"
proposal_replace:
  en: "In place of “{theirs}” we propose: {ours}"
  ru: "Вместо слов «{theirs}» предлагаем: {ours}"
proposal_delete:
  en: "We propose to delete: {theirs}"
  ru: "Предлагаем исключить: {theirs}"
