# Sentences that the pipeline and the ledger write. A `message.…` entry's English is matched as a pattern.
The document changes another contract and must be read with it: Документ изменяет другой договор и читается вместе с ним
The document is an annex, not a contract: Это приложение, а не договор
The document is an act, not a contract: Это акт, а не договор
The document is an invoice, not a contract: Это счёт, а не договор
The document is a power of attorney, not a contract: Это доверенность, а не договор
The document does not read as a contract: Документ не похож на договор
The text was read by OCR and may hold mistakes: Текст распознан со скана и может содержать ошибки
Some pages were not read: Часть страниц не прочитана
The file was read with warnings: Файл прочитан с предупреждениями
The text has garbled words, which can hide a clause: В тексте есть искажённые слова, за ними может скрываться условие
The document has unfilled blanks: В документе есть незаполненные поля
An amount in figures disagrees with its words: Сумма цифрами расходится с суммой прописью
The text names an amount larger than the total: В тексте есть сумма больше общей
The text names an amount in another currency: В тексте есть сумма в другой валюте
"The price may not be all that is payable: it recurs, is an estimate or excludes VAT": "Цена может быть неполной: она периодическая, ориентировочная или без НДС"
Some wording resembles a penalty: Есть формулировка, похожая на неустойку
Some wording resembles arbitration or names a commercial court: Есть формулировка об арбитраже или экономическом суде
A tax or registration number fails its check digit: Налоговый или регистрационный номер не проходит проверку
The term ends before it starts: Срок заканчивается раньше, чем начинается
No penalty or arbitration clause was found: Неустойка и арбитражная оговорка не найдены
Automatic approval is switched off: Автоматическое одобрение выключено
The contract has a penalty clause: В договоре есть неустойка
Disputes go to a state arbitrazh court: Споры рассматривает арбитражный суд
Disputes go to arbitration: Споры передаются в арбитраж
message.not_found: {en: "The {term} was not found", ru: "Не найдено: {term}"}
message.unknown: {en: "The {term} is unknown", ru: "Неизвестно: {term}"}
message.by_model: {en: "The {term} was filled in by a model", ru: "Заполнено моделью: {term}"}
message.several: {en: "The text gives more than one {term}: {values}", ru: "В тексте несколько значений ({term}): {values}"}
message.unsure:
  en: "Confidence {score} is below the {limit} threshold (unknown: {terms})"
  ru: "Уверенность {score} ниже порога {limit} (неизвестно: {terms})"
message.above: {en: "{price} is above the {limit} threshold", ru: "{price} выше порога {limit}"}
message.within: {en: "{price} is within the {limit} threshold", ru: "{price} не выше порога {limit}"}
message.other_fund:
  en: "The letter names {named}, but was uploaded to {fund}."
  ru: "В письме назван {named}, а загружено оно в {fund}."
message.no_commitments:
  en: "The register has no commitments to {fund}. Import them first."
  ru: "В реестре нет обязательств перед {fund}. Сначала загрузите их."

Another reviewer or a rerun has changed this document. Look at it again.: Документ изменён другим проверяющим или повторной обработкой. Посмотрите его ещё раз.
Another reviewer has confirmed this document meanwhile.: Документ уже подтвердил другой проверяющий.
The document is confirmed or rejected. Withdraw that decision first.: Документ подтверждён или отклонён. Сначала отзовите это решение.
The document has not got through its stages. Wait, or retry it.: Обработка документа не завершена. Подождите или повторите её.
The side letter has not been analysed. Send it to analysis first.: Сайд-леттер не проанализирован. Сначала отправьте его на анализ.
The document has no such draft any more. Look at it again.: Такого черновика больше нет. Посмотрите документ ещё раз.
Select some words of the document first.: Сначала выделите слова в документе.
Select where the second part begins, inside the draft's words.: Укажите начало второй части внутри черновика.
These drafts apply to different investors. Keep them apart.: Эти черновики относятся к разным инвесторам. Не объединяйте их.
The lower bound is above the upper one.: Нижняя граница выше верхней.
No live clause has this wording any more.: Положения с такой формулировкой больше нет.
Write the amount like 1500000.50.: "Запишите сумму так: 1500000,50."
Write the date like 2026-03-31.: "Запишите дату так: 31.03.2026."
Give the currency's ISO code, such as RUB or USD.: Укажите код валюты, например RUB или USD.
Give a whole number of days.: Укажите целое число дней.
Say why the decision is withdrawn.: Укажите причину отзыва.

error.empty: {en: Empty file, ru: Пустой файл}
error.encrypted: {en: Encrypted file, ru: Файл зашифрован}
error.corrupt: {en: Damaged file, ru: Файл повреждён}
error.unsupported: {en: Unsupported format, ru: Формат не поддерживается}
error.too_large: {en: Too large, ru: Файл слишком велик}
error.missing_object: {en: The stored file is missing, ru: Сохранённый файл не найден}
error.timeout: {en: Took too long, ru: Превышено время}
error.crashed: {en: The reader crashed, ru: Сбой при чтении}
error.interrupted: {en: Interrupted, ru: Обработка прервана}
error.ocr_missing: {en: OCR is not installed, ru: Распознавание не установлено}
error.invalid_model_output: {en: The model's answer is invalid, ru: Неверный ответ модели}
error.libreoffice_missing: {en: LibreOffice is not installed, ru: LibreOffice не установлен}
error.unreadable: {en: Unreadable file, ru: Файл не читается}
error.altered_object: {en: The stored file was altered, ru: Сохранённый файл изменён}
error.integrity: {en: The ledger refused the result, ru: База данных не приняла результат}
error.ocr_failed: {en: OCR failed, ru: Сбой распознавания}
error.ocr_timeout: {en: OCR took too long, ru: Превышено время распознавания}
error.unexpected: {en: Unexpected error, ru: Непредвиденная ошибка}
error.store_unavailable: {en: The store does not answer, ru: Хранилище не отвечает}
error.ledger_unavailable: {en: The ledger does not answer, ru: База данных не отвечает}
error.disk_full: {en: The disk is full, ru: Диск заполнен}
error.no_access: {en: No access, ru: Нет доступа}
