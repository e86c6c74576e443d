out_of_memory:
  en: The file needs more memory than allowed. Split it into parts.
  ru: Для файла не хватает разрешённой памяти. Разделите его на части.
disk_full:
  en: The disk is full. Free some space.
  ru: Диск заполнен. Освободите место.
no_access:
  en: '{path}: {cause}. Mend its permissions.'
  ru: '{path}: {cause}. Исправьте права доступа.'
unexpected:
  en: Unexpected {error}. Try again, then report it.
  ru: Непредвиденная ошибка {error}. Повторите попытку; если не поможет, сообщите о ней.
