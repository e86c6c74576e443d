limit_greater_than:
  en: must be more than {limit}
  ru: нужно значение больше {limit}
limit_greater_than_equal:
  en: must be at least {limit}
  ru: нужно значение не меньше {limit}
limit_less_than:
  en: must be less than {limit}
  ru: нужно значение меньше {limit}
limit_less_than_equal:
  en: must be at most {limit}
  ru: нужно значение не больше {limit}
limit_string_too_long:
  en: 'characters allowed: {limit}'
  ru: 'допустимо символов: не более {limit}'
limit_string_too_short:
  en: 'characters needed: {limit}'
  ru: 'нужно символов: не менее {limit}'
limit_too_long:
  en: 'values allowed: {limit}'
  ru: 'допустимо значений: не более {limit}'
limit_too_short:
  en: 'values needed: {limit}'
  ru: 'нужно значений: не менее {limit}'
one_of:
  en: must be one of {choices}
  ru: 'нужно одно из значений: {choices}'
missing:
  en: must be given
  ru: нужно заполнить
not_a_int:
  en: must be a whole number
  ru: нужно целое число
not_a_float:
  en: must be a number
  ru: нужно число
not_a_decimal:
  en: must be a number
  ru: нужно число
not_a_bool:
  en: must be true or false
  ru: нужно значение true или false
not_a_date:
  en: must be a date, such as 2026-03-31
  ru: нужна дата, например 2026-03-31
not_a_url:
  en: must be an address
  ru: нужен адрес
wrong_form:
  en: has the wrong form
  ru: неверный формат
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
