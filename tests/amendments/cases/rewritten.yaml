# A passage of a contract, an amendment's words, and the passage afterwards or why it stays.
- was: 1.2. Арендная плата за склад составляет 5 000 (пять тысяч) рублей в месяц.
  says: Установить арендную плату в размере 6 000 рублей в месяц с 1 октября 2026 года.
  now: 1.2. Арендная плата за склад составляет 6 000 рублей в месяц.
- was: 1.2. Арендная плата составляет 5 000 руб.
  says: Арендная плата составляет 6 000 рублей в месяц.
  now: 1.2. Арендная плата составляет 6 000 рублей в месяц.
- was: 1.2. Арендная плата составляет 60 000 рублей в год.
  says: Установить арендную плату в размере 6 000 рублей в месяц.
- was: 1.2. Арендная плата составляет 6 000 рублей в месяц, в том числе НДС 1 000 рублей.
  says: Установить арендную плату в размере 7 200 рублей в месяц.
- was: 1.2. Арендная плата составляет 5 000 рублей в месяц.
  says: Арендная плата повышается на 10%.
- was: 2.3 Rent. The Base Rent is $900 per month.
  says: The Base Rent shall be $950 per month.
  now: 2.3 Rent. The Base Rent is $950 per month.
- was: 1.2. Поставщик поставляет доску до 1 сентября 2026 г.
  says: Срок поставки перенести на 15.10.2026.
  now: 1.2. Поставщик поставляет доску до 15.10.2026.
- was: "1.2. Срок поставки — 01.09.2026.\n1.3. Образцы доставляют до 01.04.2026."
  says: Продлить срок поставки до 15 октября 2026 г.
  now: "1.2. Срок поставки — 15 октября 2026 г.\n1.3. Образцы доставляют до 01.04.2026."
- was: 1.2. Доску поставляют в течение 30 дней с даты заявки.
  says: Срок поставки перенести на 15 октября 2026 года.
  now: 1.2. Доску поставляют не позднее 15 октября 2026 года.
- was: 1.2. Доску поставляют в течение 30 дней с даты заявки.
  says: Увеличить срок поставки до 45 дней.
  now: 1.2. Доску поставляют в течение 45 дней с даты заявки.
- was: "1.2. Доску поставляют до 01.09.2026.\n1.3. Брус поставляют до 01.10.2026."
  says: Срок поставки перенести на 15.11.2026.
  problems: [no_deadline]
- was: "1.2. Доску поставляют до 01.09.2026.\n1.3. Брус поставляют до 01.10.2026."
  says: Срок поставки по пункту 1.3 перенести на 15.11.2026.
  now: "1.2. Доску поставляют до 01.09.2026.\n1.3. Брус поставляют до 15.11.2026."
- was: 1.2. Претензию после поставки заявляют в течение 5 дней.
  says: Срок поставки перенести на 15.11.2026.
  problems: [no_deadline]
- was: 2.3 Works. The Completion Date is March 1, 2027.
  says: The Completion Date is extended to May 1, 2027.
  now: 2.3 Works. The Completion Date is May 1, 2027.
- was: &definitions |-
    2.3 Definitions.
    "Plant" means the mill in Ohio.
    "Season" means:
    (a) May; and
    (b) June.
    "Territory" means Ohio.
    These words are used throughout.
  says: 'The definition of "Season" in Section 2.3 is amended to read: "Season" means July.'
  now: |-
    2.3 Definitions.
    "Plant" means the mill in Ohio.
    "Season" means July.
    "Territory" means Ohio.
    These words are used throughout.
- was: *definitions
  says: |-
    1. The definition of "Plant" is deleted.
    2. The term "Territory" is amended to mean Ohio and Iowa.
    3. The definition of "Season" is amended by replacing "June" with "August".
  now: |-
    2.3 Definitions.
    "Season" means:
    (a) May; and
    (b) August.
    "Territory" means Ohio and Iowa.
    These words are used throughout.
- was: *definitions
  says: The definition of "Silo" is deleted.
  problems: [no_name]
- was: 2.3 Packing. Flour is loose.
  says: 'The section entitled "Packing" is replaced with the following: "Flour comes in sacks."'
  now: 2.3 Packing. Flour comes in sacks.
- was: "2.3 Audit. Buyer may audit.\n2.3.1 It pays for that.\n2.4 Records. Supplier keeps records."
  says: |-
    1. A new Section 2.3 is added: "2.3 Samples. Samples are free."
    2. Existing Sections 2.3 and 2.4 are renumbered as Sections 2.4 and 2.5.
  now: |-
    2.3 Samples. Samples are free.
    2.4 Audit. Buyer may audit.
    2.4.1 It pays for that.
    2.5 Records. Supplier keeps records.
- was: "1.2. Тара платная.\n1.3. Образцы бесплатны."
  says: Пункт 1.2 исключить, пункт 1.3 считать пунктом 1.2.
  now: 1.2. Образцы бесплатны.
- was: "1.2. Тара платная.\n1.3. Образцы бесплатны."
  says: Пункт 1.3 считать пунктом 1.2.
  problems: [number_taken]
- was: "2.3 Duties. Supplier shall:\n(a) pack and load the flour; and\n(b) give notice."
  says: >-
    Section 2.3 is amended by (i) deleting the word "and" at the end of clause (a), (ii) inserting "written" before
    the word "notice", and (iii) adding the following new clause (c): "(c) keep records."
  now: "2.3 Duties. Supplier shall:\n(a) pack and load the flour;\n(b) give written notice.\n(c) keep records."
- was: 2.3 Carriage. Flour goes by road. Buyer unloads it.
  says: |-
    1. Section 2.3 is amended by adding the following after the first sentence: "Rail is allowed."
    2. The following is added at the beginning of Section 2.3: "Supplier picks the carrier."
  now: 2.3 Carriage. Supplier picks the carrier. Flour goes by road. Rail is allowed. Buyer unloads it.
