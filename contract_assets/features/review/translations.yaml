# The review page and the printable report.
The text of the document: Текст документа
Page image: Изображение страницы
Page: Страница
Previous page: Предыдущая страница
Next page: Следующая страница
Text: Текст
Text and page: Текст и страница
What to show: Что показывать
Zoom in: Увеличить
Zoom out: Уменьшить
Fit the width: По ширине
Notices: Уведомления
Your change was not saved.: Ваше изменение не сохранено.
"The last decision: {action}, by {name}, {time}.": "Последнее решение: {action}, {name}, {time}."
More: Ещё
Send to analysis: На анализ
Send to the model: На анализ моделью
Reject: Отклонить
Confirm: Подтвердить
Approve: Одобрить
Withdraw the decision: Отозвать решение
Withdraw: Отозвать
Next document: Следующий документ
Printable report: Отчёт для печати
Print: Печать
Download the original: Скачать оригинал
Keyboard shortcuts: Горячие клавиши
"Page {n} was not read. Nothing on it was checked.": "Страница {n} не прочитана. На ней ничего не проверено."
Look at it: Посмотреть
"Not read, and so not checked.": "Не прочитано и потому не проверено."
"Places that were not read, and so not checked: {n}.": "Мест, которые не прочитаны и потому не проверены: {n}."
Struck out, and no part of the text: Зачёркнуто и в текст не входит
Struck out: Зачёркнуто
Comments: Комментарии
Not read: Не прочитано
Comment, no part of the text: Комментарий, в текст не входит
Note, outside the clauses: Примечание, вне пунктов договора
Notes: Примечания
"The terms are the contract's. They do not reflect the amendment in this file:": "Условия взяты из договора. В них не учтено изменение из этого же файла:"
The file could not be read: Файл не удалось прочитать
The cause and the attempts are beside this. The original is kept.: Причина и попытки указаны рядом. Оригинал сохранён.
The file is waiting to be read: Файл ждёт чтения
This page reloads by itself.: Страница обновится сама.
Terms: Условия
Drafts: Черновики
Uncovered: Пропуски
History: История
"{n} of 10 key terms": "условий: {n} из 10"
"Before the corrections:": "До исправлений:"
computed: вычислено
inferred: предположено
by a model: от модели
"The machine read:": "Машина прочла:"
"The text also gives:": "В тексте также:"
check this: проверьте
"The chance that the value is right": "Вероятность того, что значение верно"
Take: Выбрать
It is right: Всё верно
Accept a draft, or a doubtful term as it is: Принять черновик или сомнительное условие как есть
"Doubtful terms that nobody has checked:": "Сомнительные условия, которые никто не проверил:"
or: или
"Stands in:": "Места в тексте:"
Why approval was held: Почему нет автоматического одобрения
"Risks above low:": "Риски выше низкого:"
No choice of law was found. It is inferred from a cited law, a court or where the parties are registered.: Выбор права не найден. Оно предположено по ссылке на закон, по суду или по месту регистрации сторон.
No terms yet: Условий пока нет
Our side is not known.: Наша сторона не выбрана.
The risks are those of every party.: Риски показаны для всех сторон.
No party was found.: Стороны не найдены.
Role not found: Роль не найдена
Not named: Без названия
Us: Мы
This is us: Это мы
"{name} is our side, here and in its other contracts.": "{name} — наша сторона, здесь и в других договорах."
Take back the choice of our side: Отменить выбор нашей стороны
The first party is us; with 2, the second: Мы — первая сторона; с 2 — вторая
Swap the roles: Поменять роли местами
The roles are unclear: Роли неясны
Correct the roles: Исправить роли
Write each role as the document does. If they are right, save them as they are.: Напишите роли так же, как в документе. Если они верны, сохраните без изменений.
Our companies: Наши компании
A company is remembered when someone says that it is us, and is then our side in its other contracts.: Компания запоминается, когда её отмечают кнопкой «Это мы», и считается нашей стороной в других её договорах.
No company is remembered yet.: Запомненных компаний пока нет.
from the settings: из настроек
Forget: Забыть
Change the kind: Изменить тип документа
This document is: Тип документа
A side letter has other categories, so a change to or from one sends the document to analysis again.: У сайд-леттеров свои категории, поэтому при переходе к ним или от них документ анализируется заново.
not in the text: нет в тексте
Wording to propose: Предлагаемая формулировка
No rule found a risk: Ни одно правило не нашло риска
The playbook's other rules: Остальные правила проверки
"What came of the playbook's rules: {n} in all": "Итог проверки, всего правил: {n}"
The rules find only what they ask about. A short list does not mean a safe contract.: Правила находят только то, о чём спрашивают. Короткий список не значит, что договор безопасен.
Nothing of the kind was found. An unusual wording may have been missed.: Ничего подобного не найдено. Необычная формулировка могла остаться незамеченной.
Not analysed: Анализ не проводился
Decided drafts: Проверенные черновики
Accept the sure ones: Принять уверенные
New: Новый
"The same wording is live as “{category}” in": "Та же формулировка действует как «{category}» в"
Take as that clause: Принять как это положение
No drafts: Черновиков нет
Select words in the text to make a draft of them.: Выделите слова в тексте, чтобы создать из них черновик.
No draft accounts for these paragraphs. They have an amber edge in the text.: Эти абзацы не вошли ни в один черновик. В тексте у них жёлтая полоса.
Every paragraph has a draft: Все абзацы вошли в черновики
The machine is working on this document.: Документ обрабатывается.
The document waits for its turn.: Документ ждёт своей очереди.
The drafts came after the confirmation, and are not live. Withdraw it to review them.: Черновики появились после подтверждения и в реестр не вошли. Отзовите его, чтобы их проверить.
"The letter is dated {day}.": "Дата письма: {day}."
No date was found in the letter. Give one below.: Дата в письме не найдена. Укажите её ниже.
"Not assigned to everybody who may qualify:": "Назначено не всем, кому может полагаться:"
"Not assigned to:": "Не назначено инвесторам:"
Also addressed to: Также адресовано
Nobody else: Больше никому
Add an investor: Добавить инвестора
Another letter is live. This one: Уже действует другое письмо. Это письмо
"replaces {name} of {day}": заменяет {name} от {day}
"is replaced by {name} of {day}": заменено письмом {name} от {day}
replaces them all: заменяет их все
Decide later: Решить позже
Yes, other investors may see and elect it: Да, другие инвесторы могут видеть и выбрать его
No, withhold it from them: Нет, не раскрывать им
stands beside it: действует вместе с ним
Who gets each clause: Кто получит каждое положение
Who gets it: Кто получит
count.investors: {en: ["{n} investor", "{n} investors"], ru: ["{n} инвестор", "{n} инвестора", "{n} инвесторов"]}
Change the investor or the date: Изменить инвестора или дату
Its duties, its MFN right and what others elected from it go along.: Обязанности, условие РНБ и выбранное из письма другими переносятся вместе с ним.
done.move: {en: The letter is corrected., ru: Письмо исправлено.}
What you save here replaces the condition that was read. Leave the tests empty for every investor of the letter.: Сохранённое здесь заменит прочитанное требование. Чтобы положение получили все инвесторы письма, ничего не заполняйте.
Count affiliates: С аффилированными лицами
Share, rank or closing: Доля, место или закрытие
Share of all commitments from, %: Доля всех обязательств от, %
Share up to, %: Доля до, %
Among this many largest: Среди скольких крупнейших
First closing only: Только первое закрытие
Admitted on or after: Вступил не раньше
Admitted by: Вступил не позже
Named investors: Названные инвесторы
Any one of the tests above is enough: Достаточно одного из требований выше
Except these types: Кроме этих типов
Except these investors: Кроме этих инвесторов
Traits: Свойства
Survives a transfer to an affiliate: Сохраняется при передаче аффилированному лицу
Never passes to a buyer: Не переходит к приобретателю
Does not apply during a default: Не действует при нарушении обязательства
Lapses on a transfer: Прекращается при передаче доли
of more than: если передано более
Not electable: Недоступно для выбора
Not to be disclosed: Не подлежит раскрытию
Only a burden: Только обременение
Goes with the clauses numbered: Связано с пунктами
Given for a status: Дано по статусу
Fee and carry: Плата и вознаграждение
Fee reduction, basis points: Скидка, базисных пунктов
Fee rate, %: Ставка платы, %
Carried interest, %: Вознаграждение за успех, %
"Read by OCR: check figures against the page image.": "Текст распознан со скана: сверьте цифры с изображением."
"Pictures that were taken for logos, seals or signatures, and not read: {n}.": "Изображения, принятые за логотипы, печати или подписи и не прочитанные: {n}."
Attached to: Вложен в файл
"Electronic signature:": "Электронная подпись:"
not verified: не проверялась
The signer could not be read: Подписанта не удалось прочитать
"Certificate from: {issuer}": "Сертификат выдал: {issuer}"
"{time} by the signer's clock": "{time} по часам подписанта"
"Files kept with it: {n}": "Сопутствующих файлов: {n}"
The names are as the certificates state them. Verify the signatures with your operator before you rely on them.: Имена приведены так, как они указаны в сертификатах. Прежде чем полагаться на подписи, проверьте их у оператора.
"Attachment:": "Вложение:"
The machine: Машина
Accept: Принять
Words: Границы
Merge: Объединить
Split: Разделить
Undecide: Снять решение
Correct: Исправить
Back to the machine's: Вернуть машинное
Make a draft: Создать черновик
Use for the selected draft: В выбранный черновик
"Going live: {clauses}.": "В реестр войдёт: {clauses}."
The document is approved with its terms. It has no clauses to go live.: Документ одобряется вместе с условиями. Положений для реестра в нём нет.
"Not yet decided, and going live as drafted: {n}.": "Не проверены и войдут в реестр как есть: {n}."
"Paragraphs without a draft: {n}.": "Абзацев без черновика: {n}."
Choose from the register: Выберите из реестра
"The letter says:": "В письме:"
Choose: Выберите
Select with the mouse, or with Shift and the arrows. Enter saves.: Выделите мышью или стрелками с Shift. Enter сохраняет.
Change the category: Сменить категорию
Select the draft's words anew: Изменить границы черновика
Add to its present words: Добавить к нынешним границам
Split the draft: Разделить черновик
Put the cursor where the second part begins. Enter saves.: Поставьте курсор в начало второй части. Enter сохраняет.
Merge drafts: Объединить черновики
Take in the words of: Присоединить черновик
Every undecided draft with a confidence of at least, %: Все непроверенные черновики с уверенностью не ниже, %
Correct a term: Исправить условие
Save and route again: Сохранить и пересчитать маршрут
Your value: Ваше значение
Leave it empty if the document does not say.: Оставьте пустым, если в документе этого нет.
Words selected in the text beforehand are kept as its evidence.: Слова, заранее выделенные в тексте, сохранятся как основание.
Commitment from: Обязательство от
Commitment up to: Обязательство до
inclusive: включительно
Confirm the document: Подтвердить документ
The register has no commitments yet.: В реестре пока нет обязательств.
In effect from: Действует с
Confirm and go to the next: Подтвердить и далее
Confirm and stay: Подтвердить и остаться
Reject the document: Отклонить документ
Reason: Причина
Nothing of it goes live. The decision can be withdrawn.: В реестр ничего не войдёт. Решение можно отозвать.
Reject and go to the next: Отклонить и далее
Reject and stay: Отклонить и остаться
Its clauses stop being live for every investor. The decision and the withdrawal stay on the record.: Положения перестанут действовать для всех инвесторов. Решение и отзыв останутся в истории.
Next and previous item: Следующий и предыдущий пункт
Reading: Чтение
Deciding: Решения
Next doubtful term: Следующее сомнительное условие
The item's next place in the text, or a runner-up's: Следующее место пункта в тексте или место варианта
Next part, struck words, note or unread place: Следующая часть, зачёркнутое, примечание или непрочитанное
The page image alone: Только изображение страницы
Previous and next page: Предыдущая и следующая страница
Zoom in, zoom out, fit the width: Увеличить, уменьшить, по ширине
Take the first, second or third runner-up: Выбрать первый, второй или третий вариант
Switch the tab: Переключить вкладку
Change the category, or correct a term: Сменить категорию или исправить условие
No person has confirmed this document. What follows is the machine's reading.: Документ не подтверждён человеком. Ниже результат машинного чтения.

count.unread:
  en: ["Page {pages} was not read.", "Pages {pages} were not read."]
  ru: ["Не прочитано: стр. {pages}.", "Не прочитаны стр. {pages}.", "Не прочитаны стр. {pages}."]
draft.accepted: {en: Accepted, ru: Принят}
draft.rejected: {en: Rejected, ru: Отклонён}
verdict.confirm: {en: "Confirmed by {name}, {time}.", ru: "Подтверждён: {name}, {time}."}
verdict.reject: {en: "Rejected by {name}, {time}.", ru: "Отклонён: {name}, {time}."}
done.confirm: {en: The document is confirmed., ru: Документ подтверждён.}
done.reject: {en: The document is rejected., ru: Документ отклонён.}
previous.confirmed: {en: "Confirmed: {name}. This is the next document.", ru: "Подтверждён: {name}. Перед вами следующий документ."}
previous.rejected: {en: "Rejected: {name}. This is the next document.", ru: "Отклонён: {name}. Перед вами следующий документ."}
check.risk: {en: Risk, ru: Риск}
check.fine: {en: Fine, ru: В порядке}
check.absent: {en: Absent, ru: Не найдено}
check.not_checked: {en: Not checked, ru: Не проверено}
part.covering_letter: {en: Covering letter, ru: Сопроводительное письмо}
part.contract: {en: Contract, ru: Договор}
part.amendment: {en: Amendment, ru: Дополнительное соглашение}
part_use.covering_letter: {en: No term is taken from it, ru: Условия из него не берутся}
part_use.contract: {en: The terms are taken from here, ru: Условия взяты отсюда}
part_use.amendment: {en: The terms do not reflect it, ru: В условиях не учтено}
companion.signature: {en: Detached signature, ru: Отсоединённая подпись}
companion.receipt: {en: Receipt, ru: Служебное извещение}
companion.page: {en: Photo of a page, ru: Фото страницы}
term.our_side: {en: Our side, ru: Наша сторона}
term.roles: {en: Roles, ru: Роли}
term.kind: {en: Kind, ru: Тип документа}
term.document_form: {en: Kind, ru: Тип документа}
term.renewal_months: {en: Months of a renewal, ru: "Срок продления, месяцев"}
form.contract: {en: Contract, ru: Договор}
form.addendum: {en: Addendum, ru: Дополнительное соглашение}
form.annex: {en: Annex, ru: Приложение}
form.act: {en: Act, ru: Акт}
form.invoice: {en: Invoice, ru: Счёт}
form.power_of_attorney: {en: Power of attorney, ru: Доверенность}
form.other: {en: Another document, ru: Иной документ}
done.withdraw: {en: The decision is withdrawn., ru: Решение отозвано.}
match.exact: {en: exact match, ru: точное совпадение}
match.probable: {en: probable match, ru: вероятное совпадение}
match.ambiguous: {en: several matches, ru: несколько совпадений}
match.none: {en: not in the register, ru: нет в реестре}
action.confirm: {en: Confirmed, ru: Подтверждён}
action.reject: {en: Rejected, ru: Отклонён}
action.dismiss: {en: Failure dismissed, ru: Убран из списка ошибок}
action.withdraw: {en: Decision withdrawn, ru: Решение отозвано}
action.send_to_analysis: {en: Sent to analysis, ru: Отправлен на анализ}
action.correct_term: {en: Term corrected, ru: Условие исправлено}
action.restore_term: {en: Correction undone, ru: Исправление отменено}
action.accept_draft: {en: Draft accepted, ru: Черновик принят}
action.reject_draft: {en: Draft rejected, ru: Черновик отклонён}
action.reopen_draft: {en: Draft reopened, ru: Решение по черновику снято}
action.accept_above: {en: Sure drafts accepted, ru: Приняты уверенные черновики}
action.amend_draft: {en: Draft changed, ru: Черновик изменён}
action.create_draft: {en: Draft made, ru: Черновик создан}
action.merge_drafts: {en: Drafts merged, ru: Черновики объединены}
action.merge_away: {en: Merged into another, ru: Присоединён к другому}
action.split_draft: {en: Draft split, ru: Черновик разделён}
action.adopt_clause: {en: Taken as a live clause, ru: Принят как действующее положение}
investor_type.public_pension: {en: Public pension, ru: Государственный пенсионный фонд}
investor_type.erisa: {en: ERISA plan, ru: План ERISA}
investor_type.sovereign: {en: Sovereign, ru: Суверенный фонд}
investor_type.development_bank: {en: Development bank, ru: Институт развития}
investor_type.governmental: {en: Governmental, ru: Государственный}
investor_type.pension: {en: Pension, ru: Пенсионный фонд}
investor_type.tax_exempt: {en: Tax-exempt, ru: Освобождён от налога}
investor_type.endowment: {en: Endowment, ru: Эндаумент}
investor_type.foundation: {en: Foundation, ru: Благотворительный фонд}
investor_type.insurer: {en: Insurer, ru: Страховщик}
investor_type.bank: {en: Bank, ru: Банк}
investor_type.fund_of_funds: {en: Fund of funds, ru: Фонд фондов}
investor_type.family_office: {en: Family office, ru: Семейный офис}
investor_type.individual: {en: Individual, ru: Физическое лицо}
investor_type.non_us: {en: Non-US, ru: Не из США}
