not_a_contract:
  en: "The playbook was not applied: the document is not recognised as a contract."
  ru: "Правила проверки не применялись: документ не распознан как договор."
not_a_party:
  en: >-
    Our side matches no single party to this contract, so the findings are neutral.
    Give our name or tax id as the contract writes it, or our role in it.
  ru: >-
    Не удалось определить, какая из сторон договора наша, поэтому замечания нейтральны.
    Укажите наше наименование или ИНН (УНП) так, как в договоре, либо нашу роль в нём.
too_many_findings:
  en: Only the first {most} findings of the rule {rule} are shown.
  ru: По правилу {rule} показаны только первые замечания ({most}).
other_fund:
  en: The letter names {named}, but was uploaded to {uploaded_to}.
  ru: В сайд-леттере назван фонд {named}, а загружен он в фонд {uploaded_to}.

# Faults in a user's catalogue or playbook
mend_catalogue:
  en: "{path}: {cause}. Mend the file, or remove it to use the built-in catalogue."
  ru: "{path}: {cause}. Исправьте файл или удалите его, чтобы вернуться к встроенному каталогу."
mend_playbook:
  en: "{path}: {cause}. Mend the file, or remove it to use the built-in playbook."
  ru: "{path}: {cause}. Исправьте файл или удалите его, чтобы вернуться к встроенным правилам."
file_unreadable:
  en: "{detail}"
  ru: не удаётся прочитать файл ({detail})
not_yaml:
  en: it is not valid YAML in line {line} ({detail})
  ru: ошибка синтаксиса YAML в строке {line} ({detail})
not_utf8:
  en: it is not text in UTF-8
  ru: это не текст в кодировке UTF-8
list_item:
  en: item {number}
  ru: элемент {number}
not_a_mapping:
  en: "{place}: it must be a mapping of keys to values"
  ru: "{place}: здесь нужны пары «ключ: значение»"
against_schema:
  en: "{place}: {detail}"
  ru: "{place}: поле отсутствует, лишнее или заполнено неверно ({detail})"
no_version_or_list:
  en: it must have a `version` and a list of `{key}`
  ru: в файле должны быть `version` и список `{key}`
empty_version:
  en: its version is empty
  ru: не указана версия
no_categories:
  en: it has no categories
  ru: нет ни одной категории
repeated_category:
  en: the id {id} stands {times} times
  ru: идентификатор {id} повторяется (всего {times})
bad_category_id:
  en: the id {id} must be up to 64 small Latin letters, digits, _ or .
  ru: в идентификаторе {id} допустимы только строчные латинские буквы, цифры, «_» и «.», не больше 64 знаков
keyword_without_letters:
  en: a keyword of {id} has no letters
  ru: в одном из ключевых слов категории {id} нет букв
bad_extends:
  en: "`extends` can only be `builtin`"
  ru: "`extends` может иметь только значение `builtin`"
rule_without_id:
  en: rule {position} has no `id`
  ru: у правила № {position} нет `id`
repeated_rule:
  en: rule {id} stands {times} times
  ru: правило {id} повторяется (всего {times})
in_rule:
  en: "rule {id}: {cause}"
  ru: "правило {id}: {cause}"
no_such_check:
  en: no built-in check has this id, and the rule has no `wording`
  ru: встроенной проверки с таким id нет, а `wording` не задан
rule_without_message:
  en: its `message` has neither `ru` nor `en`
  ru: в `message` нет ни `ru`, ни `en`
missing_parameter:
  en: the parameter {name} is missing
  ru: не задан параметр {name}
unused_parameter:
  en: the parameter {name} is used by neither its check nor its texts
  ru: параметр {name} не используется ни в проверке, ни в текстах
parameter_out_of_range:
  en: the parameter {name} is negative or too large
  ru: параметр {name} отрицателен или слишком велик
unknown_placeholder:
  en: "{{{name}}} has no value; there are {known}"
  ru: "для {{{name}}} нет значения; доступны {known}"
bad_placeholder:
  en: a placeholder is a plain name in braces, such as {{party}}
  ru: подстановка — это просто имя в фигурных скобках, например {{party}}
phrase_without_word:
  en: the phrase {phrase} must start and end with a word
  ru: фраза {phrase} должна начинаться и заканчиваться словом
misplaced_star:
  en: in the phrase {phrase}, * may only end a word
  ru: во фразе {phrase} знак * может стоять только в конце слова
too_many_gaps:
  en: the phrase {phrase} has more than {most} gaps
  ru: во фразе {phrase} больше {most} пропусков

# The model
