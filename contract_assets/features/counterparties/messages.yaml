unknown:
  en: No contract names this counterparty today. Look for it in the list of counterparties.
  ru: Сегодня ни в одном договоре нет такого контрагента. Поищите его в списке контрагентов.
ends:
  en: The contract ends
  ru: Договор истекает
renews:
  en: The current term ends; the contract has a renewal clause
  ru: Истекает текущий срок; в договоре есть условие о продлении
obligation:
  en: An obligation is due
  ru: Срок обязательства
