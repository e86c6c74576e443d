status_unknown: {en: Its dates are unknown, ru: Сроки неизвестны}
status_not_yet_in_force: {en: Not yet in force, ru: Ещё не вступил в силу}
status_in_force: {en: In force, ru: Действует}
dated_in_force: {en: "In force until {day}", ru: "Действует до {day}"}
status_renewed: {en: Renewed, ru: Продлён}
dated_renewed: {en: "Renewed until {day}", ru: "Продлён до {day}"}
status_expired: {en: Expired, ru: Истёк}
dated_expired: {en: "Expired on {day}", ru: "Истёк {day}"}
status_terminated: {en: Terminated, ru: Расторгнут}
dated_terminated: {en: "Terminated on {day}", ru: "Расторгнут {day}"}
clause_changed: {en: "Amended from {day}", ru: "Изменён с {day}"}
clause_deleted: {en: "Deleted from {day}", ru: "Исключён с {day}"}
as_amended: {en: "As amended: {message}", ru: "В новой редакции: {message}"}
