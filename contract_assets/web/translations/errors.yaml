# Short titles for the codes of failures.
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
error.unar_missing: {en: unar is not installed, ru: Программа unar не установлена}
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
