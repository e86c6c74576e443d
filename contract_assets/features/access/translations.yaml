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

# The page of users and tokens.
users.title: {en: Users, ru: Пользователи}
users.role: {en: Role, ru: Роль}
users.roles:
  en: A viewer reads. A reviewer also uploads and decides. An admin also imports funds, deletes and manages users.
  ru: Читатель просматривает. Проверяющий также загружает и принимает решения. Администратор также ведёт реестр фондов, удаляет документы и управляет пользователями.
users.added: {en: Added, ru: Добавлен}
users.actions: {en: Actions, ru: Действия}
users.remove: {en: Remove, ru: Удалить}
Add a user: Добавить пользователя
At least 12 characters.: Не менее 12 символов.
No users yet: Пользователей пока нет
Anyone on this machine gets in. The first user is an admin, and from then on everyone logs in.: Войти может любой, кто работает на этой машине. Первый пользователь станет администратором, и с этого момента вход будет по паролю.
Change the role: Изменить роль
New password: Новый пароль
Their sessions end. Their tokens go on working.: Сеансы пользователя завершатся. Его токены продолжат работать.
Their sessions and tokens end. Their decisions keep their name.: Сеансы и токены пользователя перестанут действовать. Его имя останется в принятых решениях.
API tokens: Токены API
Issue a token: Выпустить токен
Days until it expires: Срок действия в днях
Empty means no end.: Пустое поле — без срока.
"Copy it now: it is not shown again": "Скопируйте токен сейчас: больше он показан не будет"
Programs that use this token will stop working. Revoke it?: Программы, использующие этот токен, перестанут работать. Отозвать его?
No tokens. A token lets a program use the API with its user's role.: Токенов нет. Токен даёт программе доступ к API с ролью его пользователя.
tokens.id: {en: Id, ru: Идентификатор}
tokens.user: {en: Acts as, ru: От имени}
tokens.label: {en: What it is for, ru: Назначение}
tokens.ends: {en: Ends, ru: Истекает}
tokens.used: {en: Last used, ru: Последнее обращение}
tokens.issue: {en: Issue, ru: Выпустить}
tokens.revoke: {en: Revoke, ru: Отозвать}
tokens.copied: {en: I have copied it, ru: Токен скопирован}
done.user_added: {en: The user is added., ru: Пользователь добавлен.}
done.user_removed: {en: The user is removed., ru: Пользователь удалён.}
done.role_changed: {en: The role is changed., ru: Роль изменена.}
done.password_changed: {en: The password is changed., ru: Пароль изменён.}
done.token_revoked: {en: The token is revoked., ru: Токен отозван.}
