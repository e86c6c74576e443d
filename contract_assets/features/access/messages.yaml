needs_reviewer:
  en: This needs the reviewer role. Ask an admin.
  ru: Для этого нужна роль проверяющего. Обратитесь к администратору.
needs_admin:
  en: This needs the admin role. Ask an admin.
  ru: Для этого нужна роль администратора. Обратитесь к нему.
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
