no_base_url:
  en: 'OPENAI_BASE_URL: {asker} is set, so name the server that documents go to. For OpenAI itself, that is https://api.openai.com/v1.'
  ru: 'OPENAI_BASE_URL: задана {asker}, поэтому укажите сервер, на который пойдут документы. Для самой OpenAI это https://api.openai.com/v1.'
not_utf8:
  en: '.env: the file is not UTF-8. Save it as UTF-8.'
  ru: '.env: файл не в UTF-8. Сохраните его в UTF-8.'
did_you_mean:
  en: Did you mean {name}?
  ru: Возможно, имелась в виду {name}?
remove_it:
  en: Remove it; docs/settings.md lists the names.
  ru: Уберите её; имена перечислены в docs/settings.md.
unknown:
  en: '{name}: no such setting. {remedy}'
  ru: '{name}: такой настройки нет. {remedy}'
invalid:
  en: '{name}: {cause}.'
  ru: '{name}: {cause}.'
no_such_user:
  en: starts with the ~ of a user who does not exist
  ru: начинается с ~ несуществующего пользователя
question_mark:
  en: cannot have a ? in its path, which SQLite's addresses reserve
  ru: 'в пути не может быть знака ?: он зарезервирован в адресах SQLite'
is_a_file:
  en: must be a folder, not a file
  ru: нужна папка, а не файл
no_folder:
  en: must be a folder that exists
  ru: нужна существующая папка
database_url:
  en: must start with postgresql:// or sqlite:///
  ru: адрес должен начинаться с postgresql:// или sqlite:///
port:
  en: has a port that is not a number
  ru: порт должен быть числом
http_url:
  en: must look like http://host:9000, with only letters, digits, . and - in the host
  ru: нужен адрес вида http://host:9000; в имени узла допустимы только буквы, цифры, точка и дефис
web_address:
  en: 'must look like https://host/path, with any / ? # or @ in a password as %XX'
  ru: 'нужен адрес вида https://host/path; знаки / ? # @ в пароле записываются как %XX'
to_bucket:
  en: Files go to the bucket {bucket} at {server}.
  ru: Файлы отправляются в бакет {bucket} на {server}.
to_database:
  en: Text and results go to the database at {server}.
  ru: Текст и результаты отправляются в базу данных на {server}.
to_model:
  en: Text goes to {models} at {server}.
  ru: Текст отправляется модели {models} на {server}.
to_webhook:
  en: Due obligations go to the webhook at {server}.
  ru: Наступающие обязательства отправляются на вебхук {server}.
stay_here:
  en: Documents stay on this machine, in {home}.
  ru: Документы остаются на этой машине, в {home}.
home_is:
  en: The home is {home}.
  ru: 'Рабочая папка: {home}.'
nothing_there:
  en: There is no {what}. Check {setting}, or run `contracts init` to start a new one.
  ru: Нет {what}. Проверьте {setting} или выполните `contracts init`, чтобы начать с нуля.
ledger_at:
  en: ledger at {place}
  ru: базы данных {place}
home_at:
  en: home at {place}
  ru: рабочей папки {place}
broker_not_set:
  en: '{name}: not set. Workers get their runs through Redis, so name it there.'
  ru: '{name}: не задана. Исполнители получают задания через Redis, укажите его адрес.'
broker_form:
  en: '{name}: must look like redis://:PASSWORD@host:6379/0, or start with rediss:// for TLS. In the password, write / ? # as %2F %3F %23.'
  ru: '{name}: нужен адрес вида redis://:PASSWORD@host:6379/0, а для TLS — начинающийся с rediss://. Знаки / ? # в пароле записываются как %2F %3F %23.'
broker_needs_shared:
  en: '{name}: workers share the ledger and the store. Set CONTRACTS_DATABASE_URL to a postgresql:// URL, and CONTRACTS_S3_BUCKET.'
  ru: '{name}: у исполнителей общие база данных и хранилище. Задайте адрес postgresql:// в CONTRACTS_DATABASE_URL, а также CONTRACTS_S3_BUCKET.'
broker_no_celery:
  en: '{name}: Celery is not installed. In the checkout, run `pip install ''.[celery]''`.'
  ru: '{name}: Celery не установлен. В папке проекта выполните `pip install ''.[celery]''`.'
broker_tls:
  en: '{name}: it has TLS options, so it must start with rediss://.'
  ru: '{name}: в адресе есть параметры TLS, поэтому он должен начинаться с rediss://.'
broker_cert:
  en: '{name}: ssl_cert_reqs must be CERT_REQUIRED, CERT_OPTIONAL or CERT_NONE.'
  ru: '{name}: ssl_cert_reqs может быть только CERT_REQUIRED, CERT_OPTIONAL или CERT_NONE.'
