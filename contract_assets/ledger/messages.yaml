interrupted:
  en: The process died while it worked on this document. Retry it.
  ru: Процесс завершился аварийно во время обработки документа. Повторите обработку.
integrity:
  en: A row that this one belongs to is gone from the ledger. Run `contracts doctor`.
  ru: В базе данных нет записи, к которой относится эта. Запустите `contracts doctor`.
unavailable:
  en: The ledger at {place} cannot be used ({cause}). Check the database, its disk, and CONTRACTS_DATABASE_URL.
  ru: База данных {place} недоступна ({cause}). Проверьте её, её диск и настройку CONTRACTS_DATABASE_URL.
too_new:
  en: A newer contract-assets wrote the ledger at {place}. Upgrade.
  ru: База данных {place} записана более новой версией contract-assets. Обновите программу.
decision_withdrawn:
  en: A person withdrew their decision on it, so only a person can approve it
  ru: Решение по документу было отозвано, поэтому одобрить его может только человек
not_given_up:
  en: Only a document that has failed for good can be dismissed.
  ru: Убрать из списка ошибок можно только документ, обработка которого завершилась ошибкой.
settled:
  en: The document is confirmed or rejected. Withdraw that decision first.
  ru: Документ подтверждён или отклонён. Сначала отзовите это решение.
not_ready:
  en: The document has not got through its stages. Wait, or retry it.
  ru: Обработка документа не завершена. Подождите или повторите её.
conflict:
  en: Another reviewer or a rerun has changed this document. Look at it again.
  ru: Документ изменён другим проверяющим или повторной обработкой. Посмотрите его ещё раз.
no_document:
  en: No document has the id {id}. `contracts list` shows the ids.
  ru: Документа с идентификатором {id} нет. Идентификаторы показывает `contracts list`.
companion_signature: {en: A detached signature, ru: Отсоединённая подпись}
companion_receipt: {en: A receipt, ru: Служебное извещение}
companion_page: {en: A page, ru: Страница}
belongs_to: {en: "{what} of {ids}.", ru: "{what} документа {ids}."}
belongs_to_nothing:
  en: "{what} whose document was not found. It is kept, and joins that document when the two are sent together."
  ru: "{what}: документ не найден. Файл сохранён и будет привязан к документу, если отправить их вместе."
several_documents:
  en: 'Several ids start with {prefix}: {ids}. Give more of the id.'
  ru: 'С {prefix} начинаются несколько идентификаторов: {ids}. Укажите больше символов.'
no_fund:
  en: "No fund has the slug {fund!r}. `contracts funds list` shows them."
  ru: "Фонда с кодом «{fund}» нет. Список фондов выводит `contracts funds list`."
fund_slug:
  en: a fund's slug is up to 64 small Latin letters, digits and hyphens, such as {example}.
  ru: код фонда состоит из строчных латинских букв, цифр и дефисов (не более 64), например {example}.
