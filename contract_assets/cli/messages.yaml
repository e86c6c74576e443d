libreoffice_missing:
  en: 'Old .doc files need LibreOffice: install libreoffice-writer.'
  ru: 'Для старых файлов .doc нужен LibreOffice: установите libreoffice-writer.'
settings_file:
  en: A settings file may hold keys, so it is not stored.
  ru: В файле настроек могут быть ключи, поэтому он не сохраняется.
count_document:
  en:
  - '{n} document'
  - '{n} documents'
  ru:
  - '{n} документ'
  - '{n} документа'
  - '{n} документов'
count_duplicate:
  en:
  - '{n} duplicate'
  - '{n} duplicates'
  ru:
  - '{n} дубликат'
  - '{n} дубликата'
  - '{n} дубликатов'
count_change:
  en:
  - '{n} change'
  - '{n} changes'
  ru:
  - '{n} изменение'
  - '{n} изменения'
  - '{n} изменений'
count_finding:
  en:
  - '{n} finding'
  - '{n} findings'
  ru:
  - '{n} замечание'
  - '{n} замечания'
  - '{n} замечаний'
count_draft:
  en:
  - '{n} draft'
  - '{n} drafts'
  ru:
  - '{n} черновик'
  - '{n} черновика'
  - '{n} черновиков'
count_signature:
  en:
  - '{n} signature'
  - '{n} signatures'
  ru:
  - '{n} подпись'
  - '{n} подписи'
  - '{n} подписей'
count_receipt:
  en:
  - '{n} receipt'
  - '{n} receipts'
  ru:
  - '{n} квитанция'
  - '{n} квитанции'
  - '{n} квитанций'
count_page:
  en:
  - '{n} page'
  - '{n} pages'
  ru:
  - '{n} страница'
  - '{n} страницы'
  - '{n} страниц'
count_contract:
  en:
  - '{n} contract'
  - '{n} contracts'
  ru:
  - '{n} договор'
  - '{n} договора'
  - '{n} договоров'
doctor_home:
  en: home {home}
  ru: рабочая папка {home}
doctor_problems:
  en: 'problems found: {n}'
  ru: 'найдено проблем: {n}'
doctor_agrees:
  en: the ledger agrees with the store
  ru: база данных согласуется с хранилищем
doctor_empty:
  en: no documents
  ru: документов нет
doctor_tesseract:
  en: Tesseract with {languages}
  ru: Tesseract с языками {languages}
closed_folder:
  en: The folder cannot be opened ({cause}). Check its permissions.
  ru: Не удаётся открыть папку ({cause}). Проверьте права доступа.
