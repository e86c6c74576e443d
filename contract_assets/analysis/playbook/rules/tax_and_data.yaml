# Tax and personal data.

- id: no_tax_warranties
  title: {ru: Налоговые заверения, en: Tax warranties}
  severity: low
  types: [supply, works, services, transport]
  laws: [Russian Federation]
  matters_to: customer
  wording:
    absent: true
    only_if: [числе ндс, включая ндс, с ндс, учетом ндс, ч. ндс, ндс по ставке, ндс 20, ндс 22]
    phrases: [завер*, гарантиру*, оговорк*, возме*, "431.2", "406.1", "54.1"]
    together_with: [налогов*, налоги, вычет*, "431.2", "406.1", "54.1"]
  message:
    ru: "Не найдены налоговые заверения. Если в вычете НДС откажут из-за контрагента, {party} с трудом взыщет потери."
    en: "No tax warranties were found. If VAT recovery is refused because of the counterparty, {party} may bear the loss."
  fallback:
    ru: "{other} заверяет, что отражает операции по Договору в налоговой отчётности и уплачивает налоги, и возмещает потери от отказа в вычете НДС, вызванного недостоверностью этих заверений."
    en: "{other} warrants that it reports and pays the tax on its supplies, and shall make good any input VAT refused because it did not."
  references: &tax_warranties
    Russian Federation: ст. 431.2 и 406.1 ГК РФ

- id: tax_indemnity
  title: {ru: Возмещение налоговых потерь, en: Tax indemnity}
  severity: medium
  languages: [ru, be]
  matters_to: provider
  wording:
    phrases: [возмещает, возместит, возместить, компенсирует, компенсировать]
    together_with: [доначисл*, в вычете, к вычету, налоговых потерь, налоговые потери, налогового разрыва, недоимк*, налогов* орган*]
    unless: [не возмещает, вступивш*]
    against: subject
  message:
    ru: "{party} возмещает налоговые потери контрагента, не дожидаясь вступившего в силу решения о них."
    en: "{party} makes good the other's tax losses without waiting for a final decision on them."
  repair:
    ending:
      ru: ", но только в суммах, которые подтверждены вступившим в силу решением и вызваны нарушением возмещающей Стороны"
      en: ", but only in amounts confirmed by a final decision and caused by the paying party's breach"
  fallback:
    ru: "{sentence} Возмещаются только суммы, которые подтверждены вступившим в силу решением и вызваны нарушением возмещающей Стороны."
    en: "{sentence} Only amounts confirmed by a final decision, and caused by the paying party's breach, are recoverable."
  references: *tax_warranties

- id: personal_data_unregulated
  title: {ru: Персональные данные, en: Personal data}
  severity: medium
  except_types: [employment]
  wording:
    absent: true
    only_if: [персональн* данн*, паспортн* данн* работник*, паспортн* данн* сотрудник*, баз* данных клиентов,
              почт* ... рассыл*, телефон* ... рассыл*,
              персанальн* даны*, personal data, personally identifiable]
    phrases: [персональн*, персанальн*, personal data, personally identifiable, data protection, gdpr, privacy]
    together_with: [152*, 99-з, закон*, поручени*, соглас*, защит*, конфиденциальн*, уничтож*, безопасн*,
                    не передаются, не обрабатыва*, згод*, абарон*, law, laws, gdpr, instruction*, consent, protect*,
                    secur*, confidential*, policy]
  message:
    ru: В договоре упомянуты персональные данные, но не найдено условий об основании их обработки и об их защите.
    en: The contract mentions personal data, but no terms on its lawful use and protection were found.
  fallback:
    ru: Сторона, получившая персональные данные, обрабатывает их только для исполнения Договора и по поручению передавшей Стороны, обеспечивает их конфиденциальность и защиту, в течение 24 часов сообщает об утечке и уничтожает данные по окончании Договора.
    en: A party that receives personal data shall process it only on the other's instructions and to perform this Agreement, keep it secure, report a breach within 24 hours, and delete it when this Agreement ends.
  references:
    Russian Federation: ч. 3 ст. 6 Федерального закона № 152-ФЗ «О персональных данных»
