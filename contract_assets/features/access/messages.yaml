needs_reviewer:
  en: This needs the reviewer role. Ask an admin.
  ru: Для этого нужна роль проверяющего. Обратитесь к администратору.
needs_admin:
  en: This needs the admin role. Ask an admin.
  ru: Для этого нужна роль администратора. Обратитесь к нему.
password_length:
  en: A password needs {least} to {most} characters.
  ru: В пароле должно быть от {least} до {most} символов.
password_characters:
  en: A password must be one line of UTF-8 text, without control characters.
  ru: Пароль — одна строка текста в UTF-8 без управляющих символов.
invalid_name:
  en: A name begins with a letter or digit, and has up to 64 letters, digits, spaces and . _ @ + ' -
  ru: Имя начинается с буквы или цифры и содержит до 64 букв, цифр, пробелов и знаков . _ @ + ' -
user_exists:
  en: The user {name} exists. Change their password or role instead.
  ru: Пользователь {name} уже есть. Можно изменить его пароль или роль.
no_user:
  en: There is no user {name}. `contracts user list` names them.
  ru: Пользователя {name} нет. Список выводит `contracts user list`.
no_token:
  en: No token has this id. `contracts user token list` gives the ids.
  ru: Токена с таким идентификатором нет. Список выводит `contracts user token list`.
last_admin:
  en: Someone must be an admin. Give a user that role first.
  ru: Хотя бы один пользователь должен быть администратором. Сначала назначьте кому-нибудь эту роль.
form_too_large: {en: The form is too large., ru: Форма слишком велика.}
ledger_down:
  en: The ledger does not answer. Try again later.
  ru: База данных не отвечает. Повторите позже.
no_origin:
  en: A change needs an Origin header or an API token.
  ru: Для изменения нужен заголовок Origin или токен API.
invalid_token:
  en: The API token is wrong, expired or revoked.
  ru: Токен API неверен, истёк или отозван.
login_required:
  en: "Send an API token: `Authorization: Bearer TOKEN`."
  ru: "Передайте токен API: `Authorization: Bearer TOKEN`."
query_in_address:
  en: Send a GraphQL query as JSON, by POST.
  ru: Отправьте запрос GraphQL в формате JSON методом POST.
