libreoffice_missing:
  en: 'Old .doc files need LibreOffice: install libreoffice-writer.'
  ru: 'Для старых файлов .doc нужен LibreOffice: установите libreoffice-writer.'
settings_file:
  en: A settings file may hold keys, so it is not stored.
  ru: В файле настроек могут быть ключи, поэтому он не сохраняется.
closed_folder:
  en: The folder cannot be opened ({cause}). Check its permissions.
  ru: Не удаётся открыть папку ({cause}). Проверьте права доступа.
