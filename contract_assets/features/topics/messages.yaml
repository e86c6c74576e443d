unknown:
  en: There is no topic «{name}». `contracts topic list` names them.
  ru: Темы «{name}» нет.
bad_name:
  en: Give the topic a name of 1 to {limit} characters.
  ru: Дайте теме название длиной от 1 до {limit} знаков.
not_read:
  en: This document has no text, since it waits or has failed. Mark a clause in another one.
  ru: "У этого документа нет текста: обработка не закончена или не удалась. Отметьте пункт в другом."
no_place:
  en: The document has no single place «{place}». Give a clause's number, words that stand in the text once, or START-END.
  ru: В документе нет единственного места «{place}». Укажите номер пункта или слова, которые встречаются в тексте один раз.
bad_size:
  en: An example needs {words} words or more, and {limit} characters at most. Mark one clause or sentence.
  ru: В примере должно быть не меньше {words} слов и не больше {limit} знаков. Отметьте один пункт или одно предложение.
not_judged:
  en: Nobody has judged these words, so there is nothing to take back.
  ru: По этим словам нет ответа, который можно было бы отменить.
too_many:
  en: A topic can have {limit} verdicts at most. Take one back first.
  ru: У темы может быть не больше {limit} ответов. Сначала отмените один из них.
unread:
  en:
    - "{n} document has no text, since it waits or has failed. The topic was not looked for in it."
    - "{n} documents have no text, since they wait or have failed. The topic was not looked for in them."
  ru:
    - "У {n} документа нет текста: обработка не закончена или не удалась. Тему там не искали."
    - "У {n} документов нет текста: обработка не закончена или не удалась. Тему там не искали."
    - "У {n} документов нет текста: обработка не закончена или не удалась. Тему там не искали."
