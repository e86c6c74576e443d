too_long:
  en: A search may have {limit} characters at most. Keep its rarest words.
  ru: В запросе может быть не больше {limit} знаков. Оставьте самые редкие слова.
two_ranges:
  en: Give either the days within which a term ends, or the dates of its end, but not both.
  ru: Укажите либо число дней до конца срока, либо даты его окончания, но не то и другое сразу.
backward_range:
  en: The first day on which a term may end is after the last. Swap the two.
  ru: Первая дата окончания срока позже последней. Поменяйте их местами.
unread:
  en:
    - "{n} document has no text, since it waits or has failed. Only its name was searched."
    - "{n} documents have no text, since they wait or have failed. Only their names were searched."
  ru:
    - "У {n} документа нет текста: обработка не закончена или не удалась. Поиск шёл только по имени файла."
    - "У {n} документов нет текста: обработка не закончена или не удалась. Поиск шёл только по именам файлов."
    - "У {n} документов нет текста: обработка не закончена или не удалась. Поиск шёл только по именам файлов."
unanalysed:
  en:
    - "{n} document was not analysed, so no rule or category can find it. Send it to analysis, or screen it with --mode full."
    - "{n} documents were not analysed, so no rule or category can find them. Send them to analysis, or screen them with --mode full."
  ru:
    - "{n} документ не проходил анализ, и отбор по правилам и категориям его не находит. Отправьте его на анализ."
    - "{n} документа не проходили анализ, и отбор по правилам и категориям их не находит. Отправьте их на анализ."
    - "{n} документов не проходили анализ, и отбор по правилам и категориям их не находит. Отправьте их на анализ."
new_words: {en: "New words, from {id}.", ru: "Новая редакция, из документа {id}."}
changed: {en: "Since changed by {id}.", ru: "Изменено документом {id}."}
deleted: {en: "Since deleted by {id}.", ru: "Исключено документом {id}."}
proposed: {en: "Proposed with a confidence of {percent}%.", ru: "Предложено с уверенностью {percent} %."}
no_view:
  en: No view is saved as «{name}». `contracts views` lists them.
  ru: Сохранённой подборки «{name}» нет.
bad_name:
  en: Give the view a name of 1 to {limit} characters.
  ru: Дайте подборке название длиной от 1 до {limit} знаков.
