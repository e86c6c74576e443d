family.title: {en: Family, ru: Связанные документы}
family.timeline: {en: Timeline, ru: Хронология}
family.conformed: {en: Text as amended, ru: Действующая редакция}
family.download: {en: Download DOCX, ru: Скачать DOCX}
family.in_force: {en: Terms in force, ru: Действующие условия}
family.on: {en: As of, ru: На дату}
family.show: {en: Show, ru: Показать}
family.since: {en: "from {day}", ru: "с {day}"}
family.undated: {en: from the day of confirming, ru: со дня подтверждения}
family.gap: {en: "Addendum No. {number} is not stored", ru: "Дополнительное соглашение № {number} не загружено"}
family.link: {en: Link, ru: Привязать}
family.linked: {en: linked, ru: привязан}
family.alone: {en: unlinked, ru: отвязан}
family.no_base: {en: contract not found, ru: договор не найден}
family.draft: {en: draft, ru: черновик}
family.left_out: {en: left out, ru: исключено}
family.amended: {en: amended, ru: изменено}
count.changes: {en: ["{n} change", "{n} changes"], ru: ["{n} изменение", "{n} изменения", "{n} изменений"]}
No addendum, annex or act has come for this contract.: К этому договору пока нет дополнительных соглашений, приложений и актов.
"It names:": "В документе указан:"
Link to this contract: Привязать к этому договору
Link to another contract: Привязать к другому договору
Unlink: Отвязать
It belongs to none of the stored contracts: Не относится ни к одному из загруженных договоров
The contract's id: Идентификатор договора
Choose a recent one, or copy the id from the address of the contract's page.: Выберите один из недавних или скопируйте идентификатор из адреса страницы договора.
Leave out: Исключить
Put back: Вернуть
Belongs to: "Относится к документу:"
Probably belongs to: "Вероятно, относится к документу:"
Several contracts fit the one that it names.: Под указанный в нём договор подходят несколько.
The contract that it names is not among the stored ones.: Указанного в нём договора нет среди загруженных.
not applied yet.: пока без учёта в договоре.
Settle the link: Выбрать договор
It read before: Прежняя редакция
"Once it is confirmed, these change the contract:": "После подтверждения договор изменится так:"
"If empty: the days that the document names.": "Если не указать: даты, названные в документе."
Link it to its contract first.: Сначала привяжите документ к договору.
The words of the amendment: Текст изменения
contract_status.not_yet_in_force: {en: Not yet in force, ru: Ещё не вступил в силу}
contract_status.in_force: {en: In force, ru: Действует}
contract_status.renewed: {en: Renewed, ru: Продлён}
contract_status.expired: {en: Expired, ru: Истёк}
contract_status.terminated: {en: Terminated, ru: Расторгнут}
relation.addendum: {en: Addendum, ru: Допсоглашение}
relation.annex: {en: Annex, ru: Приложение}
relation.specification: {en: Specification, ru: Спецификация}
relation.act: {en: Act, ru: Акт}
relation.termination: {en: Termination, ru: Расторжение}
relation.restatement: {en: Restated contract, ru: Новая редакция договора}
action.link: {en: Linked to a contract, ru: Привязан к договору}
action.unlink: {en: Unlinked, ru: Отвязан от договора}
action.reject_change: {en: Change left out, ru: Изменение исключено}
action.reopen_change: {en: Change put back, ru: Изменение возвращено}
done.link: {en: The document is linked., ru: Документ привязан.}
done.unlink: {en: The document is unlinked., ru: Документ отвязан.}
done.change_rejected: {en: The change is left out., ru: Изменение исключено.}
done.change_pending: {en: The change is put back., ru: Изменение возвращено.}
