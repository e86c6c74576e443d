# Forms with boxes to tick, and words that only look like a clause. `../written.py` explains the form.

- fields: [has_arbitration, forum_kind]
  cases:
    "Споры решает:\n☐ третейский суд;\n☒ суд по месту нахождения истца.": [False, court]
    "Споры решает:\n☒ третейский суд\n☐ суд по месту нахождения истца": [True, arbitral_tribunal]
    "Споры решает:\n☐ суд по месту нахождения истца.\n☑ третейский суд.": [True, arbitral_tribunal]
    "Споры решает: [ ] третейский суд [x] суд общей юрисдикции.": [False, court]
    "Споры решает: третейский суд ☐ суд общей юрисдикции ☒": [False, court]
    "Споры решает:\n□ | третейский суд\n☒ | споры решает суд общей юрисдикции": [False, court]
    "Передача споров в третейский суд: ☐ да ☒ нет": [False, null]
    "Прочее:\n☐ Споры передаются в третейский суд.": [False, null]
    "Прочее:\n□ Споры передаются в третейский суд.": [True, arbitral_tribunal]
    "Оглавление\nПорядок разрешения споров и арбитраж ........ 14": [False, null]

- fields: [has_arbitration]
  language: en
  cases:
    "Disputes shall be resolved by:\n[ ] binding arbitration in Leeds\n[X] the courts of England": [False]
    "Disputes shall be resolved by:\n( ) binding arbitration\n(x) litigation": [False]
    "Disputes shall be resolved by:\n☐\nbinding arbitration\n☒\nlitigation": [False]
    "Any dispute on price is determined by an accountant acting as an expert and not as an arbitrator.": [False]
    "The auditors decide such disputes as experts rather than as arbitrators.": [False]
    "Contents\nDispute Resolution and Arbitration 17\nNotices 18": [False]
    "Contents\n12. Binding Arbitration of Disputes | 17": [False]
    "Contents: Disputes; Binding Arbitration.......... 17 Notices.......... 18": [False]
    "Privilege survives in any pending inquiry, arbitration or dispute.": [False]
    "Disputes go to a mediator under the rules of the American Arbitration Association.": [False]
    "Any claim, arbitration or dispute shall be settled by arbitration in Leeds.": [True]
    "The expert acts not as an arbitrator, and any other dispute is settled by arbitration.": [True]

- fields: [has_termination_clause, auto_renewal]
  cases:
    "Если Стороны за месяц до окончания срока не уведомят друг друга о расторжении, Договор считается продлённым.": [False, True]
    "Договор продлевается на год, если за 30 дней до истечения срока ни одна из Сторон не потребует его расторжения.": [False, True]
    "Договор продлевается на каждый следующий год. Любая Сторона вправе расторгнуть его, предупредив за месяц.": [True, True]
    "Если Заказчик не оплатит услуги, Исполнитель вправе расторгнуть Договор.": [True, False]
    "Если Заказчик не направит задание в срок, Исполнитель вправе расторгнуть Договор.": [True, False]
    "Прочее:\n☐ Договор автоматически продлевается на год.\n☒ Договор может быть расторгнут в любое время.": [True, False]

- fields: [has_termination_clause, auto_renewal]
  language: en
  cases:
    "This Agreement renews automatically, but a party may cancel the renewal by notice before the end of the term.": [False, True]
    "This Agreement renews automatically, and a party may terminate it at any time before the end of the term.": [True, True]

- fields: [has_penalty_clause]
  cases:
    "Ответственность:\n☐ пеня 0,1 % за каждый день просрочки\n☒ по закону": [False]
    "Ответственность:\n☒ пеня 0,1 % за каждый день просрочки\n☐ по закону": [True]
    "Содержание\nШтрафы и неустойки за нарушение сроков поставки | 12": [False]

- fields: [total_amount, end_date]
  cases:
    "Цена Договора составляет: ☐ 50 000 рублей ☒ 80 000 рублей.": [80000.00, null]
    "Цена Договора составляет:\n☐ 50 000 рублей;\n☒ 80 000 рублей.": [80000.00, null]
    "Договор действует:\n☐ до 30.06.2026\n☒ до 31.12.2026": [null, 2026-12-31]
    "Договор действует: ☐ до 30.06.2026 ☒ бессрочно.": [null, null]
