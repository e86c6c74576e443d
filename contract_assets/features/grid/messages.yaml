not_found: {en: "Not found", ru: "Не найдено"}
not_read: {en: "Not read", ru: "Не прочитано"}
"yes": {en: "Yes", ru: "Да"}
"no": {en: "No", ru: "Нет"}
no_risk: {en: "No risk", ru: "Риска нет"}
risk_high: {en: "High risk", ru: "Высокий риск"}
risk_medium: {en: "Medium risk", ru: "Средний риск"}
risk_low: {en: "Low risk", ru: "Низкий риск"}
contract_status: {en: "Status", ru: "Статус"}
in_force_until: {en: "In force until", ru: "Действует до"}
was_confirmed: {en: "Confirmed by {name} on {day}.", ru: "Подтверждено: {name}, {day}."}
was_corrected: {en: "Corrected by {name} on {day}.", ru: "Исправлено: {name}, {day}."}
machine_differs:
  en: "The machine's answer has since become: {answer}."
  ru: "С тех пор ответ программы изменился: {answer}."
amended: {en: "As amended by {id}.", ru: "В редакции документа {id}."}
as_signed:
  en: "Read in the contract as signed. An addendum may have changed this."
  ru: "Прочитано в исходной редакции. Дополнительное соглашение могло это изменить."
removed: {en: "A clause on this was removed or replaced by {id}.", ru: "Пункт об этом исключён или заменён документом {id}."}
unplaced:
  en: "A change by {id} found no place in the text, and may bear on this."
  ru: "Одно из изменений в документе {id} не удалось внести в текст. Оно может касаться и этого."
addendum_not_analysed:
  en: "The new wording in {id} was not analysed. Send it to analysis."
  ru: "Новая редакция в документе {id} не проходила анализ. Отправьте его на анализ."
dismissed: {en: "Dismissed", ru: "Замечание отклонено"}
dismissed_by: {en: "Dismissed by {names}.", ru: "Отклонено: {names}."}
confidence: {en: "Confidence {percent}%.", ru: "Уверенность {percent} %."}
more_clauses: {en: "Further clauses, not shown: {n}.", ru: "Не показано ещё пунктов: {n}."}
by_model: {en: "Answered by the model {model}.", ru: "Ответ модели {model}."}
waits: {en: "The document has not been read yet.", ru: "Документ ещё не прочитан."}
failed: {en: "The document could not be read. {why}", ru: "Документ не удалось прочитать. {why}"}
unread_pages:
  en: "Not in the text, but these pages could not be read: {pages}."
  ru: "В тексте этого нет, но не удалось прочитать страницы: {pages}."
no_terms: {en: "Its terms have not been read.", ru: "Условия документа не прочитаны."}
no_contract: {en: "The document was not taken for a contract.", ru: "Документ не распознан как договор."}
not_analysed:
  en: "The document was not analysed. Send it to analysis."
  ru: "Документ не проходил анализ. Отправьте его на анализ."
not_checked: {en: "Not checked: {why}.", ru: "Не проверялось: {why}."}
earlier_playbook:
  en: "the document was analysed without this rule"
  ru: "анализ проходил без этого правила"
untaught: {en: "The topic has no example yet.", ru: "У темы ещё нет ни одного примера."}
not_asked: {en: "The model has not been asked yet.", ru: "Вопрос модели ещё не задан."}
dropped:
  en: "The model's answer was dropped: the document does not have the words that it quoted."
  ru: "Ответ модели отброшен: приведённых ею слов в документе нет."
too_wide:
  en: "A grid has {columns} columns at most, and a name or a question {characters} characters."
  ru: "В таблице может быть не больше {columns} столбцов, а в названии или вопросе — {characters} знаков."
no_model:
  en: "A question needs a model. Set CONTRACTS_LLM_MODEL and OPENAI_BASE_URL, or teach a topic instead."
  ru: "Для вопроса нужна модель. Задайте CONTRACTS_LLM_MODEL и OPENAI_BASE_URL или обучите тему."
no_column: {en: "There is no column «{name}». {remedy}", ru: "Столбца «{name}» нет. {remedy}"}
did_you_mean: {en: "Did you mean {names}?", ru: "Возможно, имелось в виду: {names}."}
see_columns: {en: "`contracts columns` lists them.", ru: "Их выводит `contracts columns`."}
follows_from_terms:
  en: "This cell follows from the contract's dates and renewal. Confirm or correct those."
  ru: "Эта ячейка следует из дат и условия о продлении. Подтверждайте или исправляйте их."
term_is_amended:
  en: "This term comes from {id}. Withdraw that addendum's confirmation to correct its change."
  ru: "Это условие установлено документом {id}. Чтобы исправить его, отзовите подтверждение этого документа."
stale:
  en: "The cell has changed since you opened it. Open it again."
  ru: "Ячейка изменилась после того, как вы её открыли. Откройте её заново."
nothing_to_confirm:
  en: "This cell was not read, so it has no answer to confirm. Give the answer, or say that it is not found."
  ru: "Ячейка не прочитана, и подтверждать в ней нечего. Введите ответ или отметьте, что этого в договоре нет."
bad_answer:
  en: "Give an answer of 1 to {answer} characters, and a quote of {quote} at most."
  ru: "Введите ответ длиной от 1 до {answer} знаков и цитату не длиннее {quote} знаков."
no_such_words:
  en: "The document does not have these words. Copy the quote from its text."
  ru: "Таких слов в документе нет. Скопируйте цитату из его текста."
titled_term: {en: "{title} (term)", ru: "{title} (условие)"}
titled_category: {en: "{title} (clause)", ru: "{title} (пункт)"}
titled_rule: {en: "{title} (risk)", ru: "{title} (риск)"}
titled_topic: {en: "{title} (topic)", ru: "{title} (тема)"}
titled_question: {en: "{title} (question)", ru: "{title} (вопрос)"}
title: {en: "Contracts as of {day}", ru: "Договоры по состоянию на {day}"}
legend:
  en: "\"Not found\": the whole text was read, and nothing of the kind was found. \"Not read\": the contract may well have it. An answer is the machine's unless it names who confirmed or corrected it."
  ru: "«Не найдено»: текст прочитан целиком, и ничего подобного не найдено. «Не прочитано»: в договоре это может быть. Ответ дан программой, если не указано, кто его подтвердил или исправил."
sheet_grid: {en: "Grid", ru: "Таблица"}
sheet_answers: {en: "Answers", ru: "Ответы"}
sheet_quotes: {en: "Quotes", ru: "Цитаты"}
head_contract: {en: "Contract", ru: "Договор"}
head_column: {en: "Subject", ru: "Предмет"}
head_answer: {en: "Answer", ru: "Ответ"}
head_currency: {en: "Currency", ru: "Валюта"}
head_quote: {en: "Quote", ru: "Цитата"}
head_clause: {en: "Clause", ru: "Пункт"}
head_notes: {en: "Notes", ru: "Примечания"}
head_words_from: {en: "Quoted from", ru: "Источник цитаты"}
head_id: {en: "Id", ru: "Идентификатор"}
its_currency: {en: "{title}: currency", ru: "{title}: валюта"}
its_quote: {en: "{title}: quote", ru: "{title}: цитата"}
its_clause: {en: "{title}: clause", ru: "{title}: пункт"}
judged_cells:
  en: ["{n} checked cell of the grid", "{n} checked cells of the grid"]
  ru: ["{n} проверенная ячейка таблицы", "{n} проверенные ячейки таблицы", "{n} проверенных ячеек таблицы"]
