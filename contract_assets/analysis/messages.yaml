rule_versions:
  en: catalogues {contracts} and {letters}, playbook {playbook}
  ru: каталоги {contracts} и {letters}, свод правил {playbook}
not_a_contract:
  en: "The playbook was not applied: the document is not recognised as a contract."
  ru: "Правила проверки не применялись: документ не распознан как договор."
held_for_findings:
  en: "The analysis found risks above low: {rules}"
  ru: "Анализ выявил риски выше низкого: {rules}"
held_for_doubtful_terms:
  en: "These terms are doubtful: {terms}"
  ru: "Есть сомнения в условиях: {terms}"
held_for_foreign_law:
  en: The governing law is foreign to one of the parties
  ru: Применимое право является иностранным для одной из сторон
held_for_roles:
  en: The contract is not plainly between one party that pays and one that is paid
  ru: Из договора не следует однозначно, что сторон две и одна из них платит другой
held_for_payment:
  en: 'The total does not explain this: "{quote}"'
  ru: "Ценой договора это не объясняется: «{quote}»"
held_for_sentence:
  en: 'This is not an ordinary term, so a person must read it: "{quote}"'
  ru: "Это условие не из обычных, его должен прочитать человек: «{quote}»"
held_unchecked:
  en: The playbook was not applied, so nothing has cleared the document
  ru: Правила проверки не применялись, поэтому документ нельзя одобрить автоматически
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
  en: no built-in check has this id, and the rule has no `finds`, `missing` or `wording`
  ru: встроенной проверки с таким id нет, а `finds`, `missing` и `wording` не заданы
not_checked_switched_off:
  en: switched off in the playbook
  ru: отключено в правилах
not_checked_not_a_contract:
  en: the document is not a contract
  ru: документ не является договором
not_checked_other_type:
  en: meant for another type of contract
  ru: относится к договорам другого вида
not_checked_other_language:
  en: meant for contracts in another language
  ru: относится к договорам на другом языке
not_checked_other_law:
  en: meant for another governing law
  ru: относится к другому применимому праву
not_checked_main_contract:
  en: the main contract may settle it
  ru: может быть урегулировано в основном договоре
not_checked_side_unknown:
  en: our side is not known
  ru: наша сторона не определена
not_checked_pages_unread:
  en: some pages were not read
  ru: часть страниц не прочитана
question_without_concept:
  en: a question needs either `says` or `act`
  ru: в вопросе нужен либо `says`, либо `act`
no_such_concept:
  en: there is no concept {name}. Correct the name, or list its phrases under `concepts`
  ru: понятия {name} нет. Исправьте название или перечислите его фразы в `concepts`
bad_concept_phrase:
  en: the phrase {phrase} may have only words, `*` at a word's end, `|`, `$name` and gaps
  ru: во фразе {phrase} допустимы только слова, `*` в конце слова, `|`, `$имя` и пропуски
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

# The model
model_no_server:
  en: A model is named, but no server. Set OPENAI_BASE_URL.
  ru: Модель указана, а сервер нет. Задайте OPENAI_BASE_URL.
model_bad_address:
  en: OPENAI_BASE_URL is not an address. Write it as in http://127.0.0.1:8080/v1.
  ru: В OPENAI_BASE_URL записан не адрес. Запишите его по образцу http://127.0.0.1:8080/v1.
model_bad_key:
  en: OPENAI_API_KEY holds characters that no key has. Copy it again.
  ru: В OPENAI_API_KEY есть символы, которых не бывает в ключах. Скопируйте ключ заново.
model_bad_certificate:
  en: The certificate of {place} is not trusted. Name its authority in SSL_CERT_FILE.
  ru: Сертификат сервера {place} не является доверенным. Укажите его удостоверяющий центр в SSL_CERT_FILE.
model_unreachable:
  en: The connection to the model server at {place} failed. Check that it runs, and OPENAI_BASE_URL.
  ru: Не удалось соединиться с сервером модели {place}. Проверьте, запущен ли он и верен ли OPENAI_BASE_URL.
model_hung_up:
  en: The model server at {place} closed the connection before it had answered. Check that it runs, and see its log.
  ru: Сервер модели {place} закрыл соединение, не ответив. Проверьте, запущен ли он, и посмотрите его журнал.
model_timeout:
  en: >-
    The model server at {place} did not answer in {seconds:g} s. If it is slow, raise
    CONTRACTS_LLM_TIMEOUT_SECONDS or lower CONTRACTS_LLM_CONCURRENCY.
  ru: >-
    Сервер модели {place} не ответил за {seconds:g} с. Если он работает медленно, увеличьте
    CONTRACTS_LLM_TIMEOUT_SECONDS или уменьшите CONTRACTS_LLM_CONCURRENCY.
model_web_page:
  en: "{place} answers with a web page. Check OPENAI_BASE_URL, which usually ends in /v1."
  ru: "{place} возвращает веб-страницу. Проверьте OPENAI_BASE_URL: обычно адрес оканчивается на /v1."
model_bad_body:
  en: The model server at {place} sent something that is no chat completion. If it keeps on, see its log.
  ru: Сервер модели {place} прислал ответ не в формате Chat Completions. Если это повторится, посмотрите его журнал.
model_failed:
  en: The model server at {place} failed (HTTP {status}). If it keeps on, see its log.
  ru: Сервер модели {place} дал сбой (HTTP {status}). Если это повторится, посмотрите его журнал.
model_failed_midway:
  en: The model server at {place} failed while it answered. If it keeps on, see its log.
  ru: Сервер модели {place} дал сбой во время ответа. Если это повторится, посмотрите его журнал.
model_reply_quota_spent:
  en: The model server at {place} reports a spent quota. Top the account up.
  ru: Сервер модели {place} сообщает, что квота исчерпана. Пополните счёт.
model_reply_key_refused:
  en: The model server at {place} refuses access (HTTP {status}). Set OPENAI_API_KEY to a key that may use the model.
  ru: Сервер модели {place} отказывает в доступе (HTTP {status}). Укажите в OPENAI_API_KEY ключ с доступом к модели.
model_reply_rate_limited:
  en: >-
    The model server at {place} is limiting requests. If it keeps on, lower CONTRACTS_LLM_CONCURRENCY or
    CONTRACTS_LLM_CONTEXT_TOKENS.
  ru: >-
    Сервер модели {place} ограничивает частоту запросов. Если это повторится, уменьшите
    CONTRACTS_LLM_CONCURRENCY или CONTRACTS_LLM_CONTEXT_TOKENS.
model_reply_unavailable:
  en: The model server at {place} is overloaded or has no model loaded (HTTP {status}). If it keeps on, see its log.
  ru: Сервер модели {place} перегружен или не загрузил модель (HTTP {status}). Если это повторится, посмотрите его журнал.
model_reply_unknown:
  en: >-
    The model server at {place} does not know the model or the path. Check the model's name, and
    OPENAI_BASE_URL, which usually ends in /v1.
  ru: >-
    Сервер модели {place} не знает такой модели или такого пути. Проверьте название модели и
    OPENAI_BASE_URL: обычно адрес оканчивается на /v1.
model_reply_bad_url:
  en: >-
    The model server at {place} redirects elsewhere, and a document does not follow. Put the final address in
    OPENAI_BASE_URL.
  ru: >-
    Сервер модели {place} перенаправляет запрос, а документы по перенаправлениям не отправляются. Укажите в
    OPENAI_BASE_URL конечный адрес.
model_reply_request_rejected:
  en: >-
    The model server at {place} rejects the request (HTTP {status}). Use a server and a model that take
    Chat Completions with a JSON schema.
  ru: >-
    Сервер модели {place} отклоняет запрос (HTTP {status}). Нужны сервер и модель с поддержкой
    Chat Completions и схемы JSON.
model_rejects_document:
  en: >-
    The model server answers other requests, but turns this document away. See the server's log, or retry the
    document with another model or with none.
  ru: >-
    Сервер модели отвечает на другие запросы, но этот документ отклоняет. Посмотрите журнал сервера или
    повторите обработку с другой моделью либо без модели.
model_refused:
  en: The model declined to read this document. Retry it with another model, or with none.
  ru: Модель отказалась читать этот документ. Повторите обработку с другой моделью или без модели.
model_context_too_small:
  en: >-
    The model's context is too small. It is {tokens} tokens, and about {needed} are needed. Give the server a
    larger one, and set CONTRACTS_LLM_CONTEXT_TOKENS to it.
  ru: >-
    Контекст модели слишком мал: его размер в токенах {tokens}, а нужно около {needed}. Увеличьте контекст на
    сервере и укажите его размер в CONTRACTS_LLM_CONTEXT_TOKENS.
model_paragraph_too_long:
  en: >-
    The model's context is too small. The server refuses or cuts even a single paragraph. Give the server a
    larger one, and set CONTRACTS_LLM_CONTEXT_TOKENS to it.
  ru: >-
    Контекст модели слишком мал: сервер отклоняет или обрезает даже один абзац. Увеличьте контекст на сервере
    и укажите его размер в CONTRACTS_LLM_CONTEXT_TOKENS.
model_answer_invalid:
  en: "The model's answer is invalid: {cause}. Retry with a more capable model, or with none."
  ru: "Ответ модели некорректен: {cause}. Повторите обработку с более сильной моделью или без модели."
model_answer_unrepaired:
  en: after one repair, {cause}
  ru: даже после повторного запроса {cause}
model_answer_endless:
  en: it runs past the model's length limit even for a single paragraph
  ru: он превышает предел длины даже для одного абзаца
model_answer_empty:
  en: it is empty
  ru: он пуст
model_answer_not_object:
  en: it is not one JSON object
  ru: он не является одним объектом JSON
model_answer_off_schema:
  en: it does not follow the schema
  ru: он не соответствует схеме
model_answer_lacks:
  en: it lacks {names}
  ru: в нём нет полей {names}
model_answer_bad_category:
  en: not an id of the catalogue
  ru: такой категории нет в каталоге
model_bad_prompt:
  en: "{path}: {cause}. Mend the file, or remove it to use ours."
  ru: "{path}: {cause}. Исправьте файл или удалите его, чтобы использовать встроенный."
model_prompt_no_version:
  en: "it must open with the three lines `---`, `version: 1` and `---`, and go on with the prompt"
  ru: "файл должен начинаться с трёх строк `---`, `version: 1` и `---`, за которыми идёт текст промпта"
model_prompt_not_utf8:
  en: it is not text in UTF-8
  ru: это не текст в кодировке UTF-8
model_no_token_counts:
  en: The model server reports no token counts, so it may have cut the text without saying so.
  ru: Сервер модели не сообщает число токенов, поэтому мог обрезать текст без предупреждения.
model_list_full:
  en: The model's list of clauses for one paragraph was full, so it may have left some out.
  ru: Для одного из абзацев модель заполнила список положений до предела и могла часть пропустить.
model_quotes_rejected:
  en: "Quotes left out, as they are not where the model said: {count}."
  ru: "Отброшено цитат, которых нет в указанном моделью месте: {count}."
model_sees_risk:
  en: The model sees a risk in these words.
  ru: Модель видит риск в этой формулировке.
