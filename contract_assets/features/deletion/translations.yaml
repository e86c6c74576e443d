# The page that deletes a document.
deletion.button: {en: Delete…, ru: Удалить…}
Delete the document: Удалить документ
"Delete {name} for good?": "Удалить {name} безвозвратно?"
Its file, text, results and history are erased. This cannot be undone.: Будут стёрты файл, текст, результаты и история. Отменить это нельзя.
"Deleted with it: {names}.": "Вместе с ним будут удалены: {names}."
"People have worked on it:": "С документом уже работали:"
Delete that work too: Удалить и эту работу
Delete for good: Удалить безвозвратно
The document is deleted: Документ удалён
