# The parties and their signatories.

- id: invalid_tax_id
  title: {ru: "Контрольные цифры ИНН, ОГРН, УНП", en: Check digits of tax ids}
  severity: high
  message:
    ru: "{kind} {number} не проходит проверку контрольной цифры: в номере ошибка. Сверьте его с реестром."
    en: "{kind} {number} fails its check digit, so it is mistyped or made up. Compare it with the register."
  repair:
    figure: {ru: ______}
  fallback:
    ru: "{kind} ______"
    en: "{kind} ______"

- id: missing_party_details
  title: {ru: Реквизиты сторон, en: The parties' details}
  severity: medium
  languages: [ru, be]
  message:
    ru: "Для стороны {name} не указаны ни ИНН, ни ОГРН, ни УНП. По одному названию её не отличить от одноимённых."
    en: "No tax or registration number is given for {name}. A name alone does not identify a company."
  repair:
    ending: {ru: " ({kind} ______)", en: " (registration number ______)"}
  fallback:
    ru: "Реквизиты стороны {name}: {kind} ______."
    en: "The details of {name}: registration number ______."

- id: signatory_authority_unstated
  title: {ru: Полномочия подписанта, en: The signatory's authority}
  severity: low
  languages: [ru, be]
  message:
    ru: Не сказано, на каком основании действует подписант. Запросите устав с решением о назначении или доверенность.
    en: The signatory's authority is not stated. Ask for the charter and the appointment, or a power of attorney.
  repair:
    ending: {ru: "{lead} ______", en: ", acting under ______"}
  fallback:
    ru: в лице ______, действующего на основании ______
    en: represented by ______, acting under ______

- id: power_of_attorney_undated
  title: {ru: Дата доверенности, en: Date of a power of attorney}
  severity: medium
  languages: [ru, be]
  message:
    ru: Подписант действует по доверенности, дата которой не названа. Запросите копию и проверьте срок и полномочия.
    en: The signatory's power of attorney has no date here. Ask for a copy, and check its term and scope.
  repair:
    ending: {ru: " от ______", en: " of ______"}
  fallback: &power_of_attorney
    ru: доверенности от ______ № ______, действительной до ______
    en: power of attorney No. ______ of ______, valid until ______
  references: &term_of_a_power
    Russian Federation: п. 1 ст. 186 ГК РФ

- id: power_of_attorney_not_in_force
  title: {ru: Действие доверенности, en: Validity of a power of attorney}
  severity: high
  languages: [ru, be]
  message:
    ru: На дату договора ({signed}) доверенность подписанта ещё не выдана или уже истекла.
    en: On the contract's date ({signed}) the signatory's power of attorney was not yet issued or had expired.
  fallback: *power_of_attorney
  references: *term_of_a_power

- id: power_of_attorney_old
  title: {ru: Давность доверенности, en: Age of a power of attorney}
  severity: medium
  languages: [ru, be]
  parameters: {max_months: 12}
  message:
    ru: Доверенность выдана {issued}, более чем за {max_months} мес. до договора, а её срок не назван. Проверьте, не истекла ли она.
    en: The power of attorney was issued on {issued}, over {max_months} months before the contract. Check that it has not expired.
  repair:
    ending: {ru: ", действительной до ______", en: ", valid until ______"}
  fallback: *power_of_attorney
  references: *term_of_a_power

- id: party_name_mismatch
  title: {ru: Расхождение в наименовании стороны, en: A party with two names}
  severity: medium
  languages: [ru, be]
  message:
    ru: "Сторона названа по-разному: «{name}» и «{variant}». Может быть неясно, с кем заключён договор."
    en: "A party has two names: \"{name}\" and \"{variant}\". It may be unclear who is bound."
  repair:
    figure: {ru: "{name}", en: "{name}"}
  fallback:
    ru: "{name}"
    en: "{name}"

- id: third_party_consent_missing
  title: {ru: Согласие третьих лиц, en: Consent of others}
  severity: medium
  except_types: [employment, nda]
  finds:
    - {says: share_deal}
    - {says: needs_a_consent, with: [is_a_grant], without: [must_not, by_agreement]}
  settled_by: [consent_recited]
  most: 1
  message:
    ru: Для такой сделки может требоваться согласие собственника, арендодателя, кредитора, супруга или участников, а о нём ничего не сказано. Без него сделку можно оспорить.
    en: A deal of this kind may need the consent of an owner, a landlord, a lender, a spouse or the members, and none is recited.
  fallback:
    ru: "{sentence} Согласие ______, необходимое для заключения Договора, получено (______ от ______) и приложено к нему."
    en: "{sentence} The consent of ______ that this Agreement requires was given on ______ and is attached."
  references:
    Russian Federation: ст. 157.1 и 173.1 ГК РФ

- id: notarial_form_missing
  title: {ru: Нотариальная форма, en: Notarial form}
  severity: high
  except_types: [employment, nda]
  languages: [ru]
  finds: [{says: share_deal|notarial_deal, without: [default]}]
  settled_by: [notary]
  most: 1
  message:
    ru: Такую сделку по российскому закону удостоверяет нотариус, а в тексте о нём не сказано. В простой письменной форме она ничтожна.
    en: Russian law requires a notary for a deal of this kind, and the text names none. In simple written form it is void.
  fallback:
    ru: "{sentence} Договор подлежит нотариальному удостоверению и вступает в силу с момента такого удостоверения."
    en: "{sentence} This Agreement shall be certified by a notary, and takes effect when it is."
  references:
    Russian Federation: ст. 163 ГК РФ
