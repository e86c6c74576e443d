loopback_only:
  en: Reach this server as localhost or 127.0.0.1. From elsewhere, use an SSH tunnel.
  ru: Обращайтесь к серверу по имени localhost или 127.0.0.1. С другой машины используйте SSH-туннель.
proxy_needs_login:
  en: Behind a proxy, this server needs users. Run `contracts user add`.
  ru: За прокси-сервером нужны пользователи. Выполните `contracts user add`.
host_needs_login:
  en: Reach this server as localhost or 127.0.0.1, or run `contracts user add`.
  ru: Обращайтесь к серверу по имени localhost или 127.0.0.1 либо выполните `contracts user add`.
invalid_host:
  en: The Host header is not a host's name.
  ru: Заголовок Host не является именем узла.
wrong_origin:
  en: A page of another site may not use this server. A proxy must pass Host on.
  ru: Страница другого сайта не может обращаться к этому серверу. Прокси-сервер должен передавать заголовок Host.
no_page:
  en: Nothing is at this address.
  ru: По этому адресу ничего нет.
refused:
  en: The server cannot carry out this request (status {status}).
  ru: Сервер не может выполнить такой запрос (код {status}).
invalid_parameter:
  en: '{name}: {cause}.'
  ru: 'Поле «{name}»: {cause}.'
