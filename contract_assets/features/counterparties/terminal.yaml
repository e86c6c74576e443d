# The Russian of what the commands print, and of their help.
"Words of a name, or a tax id.": "Слова из наименования или ИНН."
"List the contracts' parties with their sums. If only one matches, also its deadlines and documents.": "Перечислить стороны договоров с суммами. Если подходит одна, показать и её сроки и документы."
"No counterparties.": "Контрагентов нет."
"`contracts find --counterparty {key}` lists all {total}.": "Все документы ({total}) выводит `contracts find --counterparty {key}`."
