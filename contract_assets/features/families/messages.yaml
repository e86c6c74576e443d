relation_contract: {en: Contract, ru: Договор}
relation_addendum: {en: Addendum, ru: Дополнительное соглашение}
relation_annex: {en: Annex, ru: Приложение}
relation_specification: {en: Specification, ru: Спецификация}
relation_act: {en: Act, ru: Акт}
relation_termination: {en: Termination, ru: Расторжение}
relation_restatement: {en: Restated contract, ru: Договор в новой редакции}
relation_other: {en: Document, ru: Документ}
numbered: {en: "No. {number}", ru: "№ {number}"}
dated: {en: "of {day}", ru: "от {day}"}
bound: {en: An amendment in the same file, ru: Изменение в том же файле}
missing:
  en: ["Addendum No. {numbers} is missing.", "Addenda Nos. {numbers} are missing."]
  ru: ["Не хватает дополнительного соглашения № {numbers}.", "Не хватает дополнительных соглашений № {numbers}.", "Не хватает дополнительных соглашений № {numbers}."]
caption:
  en: As amended on {day}. A working copy; only the signed documents bind.
  ru: В редакции на {day}. Рабочая копия; силу имеют только подписанные документы.
changed_by: {en: "{name}, from {day}: {change}", ru: "{name}, с {day}: {change}"}
not_applied: {en: "{name}, not applied: {problem}", ru: "{name}, не учтено: {problem}"}
later_changes:
  en: ["{n} confirmed change takes effect later, and is not shown.", "{n} confirmed changes take effect later, and are not shown."]
  ru: ["{n} подтверждённое изменение вступит в силу позже и не показано.", "{n} подтверждённых изменения вступят в силу позже и не показаны.", "{n} подтверждённых изменений вступят в силу позже и не показаны."]
unconfirmed:
  en: "Not confirmed and linked, so not shown: {names}."
  ru: "Не подтверждены или не привязаны, поэтому не учтены: {names}."
no_contract:
  en: '{id} is no contract, and belongs to no stored one. Link it to its contract first.'
  ru: '{id} не является договором и не привязан к договору. Сначала привяжите его.'
needs_link_probable:
  en: It is not sure which contract {id} changes. Check its family, link it, and then confirm it.
  ru: Неизвестно точно, какой договор изменяет {id}. Проверьте связанные документы, привяжите его и затем подтвердите.
needs_link_ambiguous:
  en: Several contracts fit the one that {id} changes. Link it to one, and then confirm it.
  ru: Под договор, который изменяет {id}, подходят несколько. Привяжите документ к одному из них и затем подтвердите.
needs_link_none:
  en: The contract that {id} changes was not found. Add that contract, or link it to a stored one. To confirm it alone, unlink it first.
  ru: Договор, который изменяет {id}, не найден. Загрузите его или привяжите документ к имеющемуся. Чтобы подтвердить документ отдельно, сначала отвяжите его.
needs_day:
  en: The document does not give the day on which the contract ends. Confirm it once that day is known, and give the day under “In effect from” (--effective-from).
  ru: В документе не указан день прекращения договора. Подтвердите документ, когда этот день станет известен, и укажите его как дату вступления в силу (--effective-from).
unknown_change:
  en: The document has no change {id}. Look at it again.
  ru: В документе нет изменения {id}. Посмотрите его ещё раз.
not_prescreened:
  en: The document has not been prescreened, so it cannot be linked yet.
  ru: Документ не прошёл скрининг, поэтому привязать его пока нельзя.
side_letter:
  en: A side letter belongs to a fund, not to a contract. If it is no side letter, correct its kind.
  ru: Сайд-леттер относится к фонду, а не к договору. Если это не сайд-леттер, исправьте вид документа.
own_base:
  en: A document cannot belong to itself, or to one that belongs to it.
  ru: Документ нельзя привязать к самому себе или к документу, который привязан к нему.
base_is_no_contract:
  en: '{id} is not a contract. Link to the contract itself or, if this is one, correct its document_form.'
  ru: '{id} не является договором. Укажите сам договор, а если это он, исправьте форму документа.'
linked_documents:
  en: ["{n} linked document", "{n} linked documents"]
  ru: ["{n} привязанный документ", "{n} привязанных документа", "{n} привязанных документов"]
