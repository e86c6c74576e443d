# The login page and the account menu.
login.title: {en: Log in, ru: Вход}
Log in: Войти
Log out: Выйти
User name: Имя пользователя
Password: Пароль
Only an admin may open Dagster.: Dagster доступен только администратору.
The name or the password is wrong.: Неверное имя или пароль.
login.throttled:
  en: ["Too many tries. Try again in {n} minute.", "Too many tries. Try again in {n} minutes."]
  ru:
    - Слишком много попыток. Повторите через {n} минуту.
    - Слишком много попыток. Повторите через {n} минуты.
    - Слишком много попыток. Повторите через {n} минут.
For an account or a new password, ask whoever runs this server.: За учётной записью или новым паролем обратитесь к администратору сервера.
user_role.viewer: {en: viewer, ru: читатель}
user_role.reviewer: {en: reviewer, ru: проверяющий}
user_role.admin: {en: admin, ru: администратор}
