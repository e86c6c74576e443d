all_served:
  en: every queue has a worker
  ru: у каждой очереди есть исполнитель
broker_unavailable:
  en: Redis at {place} cannot be used ({cause}). Check the server and CONTRACTS_CELERY_BROKER_URL.
  ru: Redis по адресу {place} недоступен ({cause}). Проверьте сервер и CONTRACTS_CELERY_BROKER_URL.
wrong_password:
  en: it refuses the password
  ru: пароль не принят
no_worker:
  en: Some queues have no worker. Start `contracts worker --queues {queues}`.
  ru: У некоторых очередей нет обработчика. Запустите `contracts worker --queues {queues}`.
run_failed:
  en: Dagster's run {run} broke with {error}. Check the disk and the database.
  ru: Запуск Dagster {run} прервался с ошибкой {error}. Проверьте диск и базу данных.
already_serving:
  en: "`contracts serve` already runs on {home}. Stop that first."
  ru: "`contracts serve` уже работает с папкой {home}. Сначала остановите его."
