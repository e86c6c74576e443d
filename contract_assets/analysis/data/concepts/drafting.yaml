# Figures that a contract may state twice.

total_price:
  ru: [цена|стоимость|сумма .. договора|контракта составляет,
       общая цена|стоимость .. договору|контракту составляет]
  be: [цана|кошт дагавора складае]
  en: [total|contract price is]

part_of_price:
  ru: [этап*, аванс*, в месяц, за $number год, из них, без ндс]
  en: [stage, phase, per]

in_instalments:
  ru: [$pays ... следующем порядке, $pays ... следующим образом, $pays ... частями|этапа|поэтапно]
  be: [$pays ... наступным парадку]
  en: [$pays ... as follows, $pays ... instalments|installments]

recurring:
  ru: [ежемесячн*, ежеквартальн*, кажд*, либо]
  be: [штомесяц]
  en: [monthly, quarterly, each, per]

from_to:
  ru: [месяц*|год|года|лет .. с $number]
  be: [месяц*|год .. з $number]
  en: [months|year|years from ... to|until|through]

amends_terms:
  ru: [вносить|внесение|внести изменени* в .. договор*|оферт*, изменять|изменить условия .. договора|оферты]
  en: [amend|modify this agreement]

contract_ends:
  ru: [договор|контракт .... действует до|по, срок действия .. договора|контракта .. до|по]
  be: [дагавор .... дзейнічае да|па]

late_by_more_than:
  ru: [задержк*|просрочк*|нарушени* ... оплаты|платежа .... более|свыше]

made_up_of:
  ru: [состоит|складывается|состоящ* из]
  en: [consists|consisting of]
