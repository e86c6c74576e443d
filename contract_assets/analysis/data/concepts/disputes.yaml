# Disputes and the governing law.

dispute:
  ru: [спор, споры, спора, споров, спорам, спорные, разноглас*, подсудн*, иск, иски, исков*, спорных, споре,
       спору, неурегулирован*, недостижени* .. соглас*|соглашени*]
  be: [спрэчк*, рознагалос*]
  en: [dispute*, controvers*, litigat*, lawsuit*, "~labor|labour dispute*"]

court:
  ru: [суд, суде, суда, суду, судом, судах, судебн*]
  be: [суд, судзе, судов*]
  en: [court, courts]

pre_trial_step:
  ru: [претензи*, переговор*]
  en: [negotiat*, mediat*]

named_forum:
  ru: [суд|суде|суда|суду|судом .. г|города|гор|област*|края|республики|района|округа|москвы|санкт|минска|__*,
       $court ... по месту|местонахождению|адресу, по месту нахождения|жительства|регистрации ... $court,
       мкас, третейск*, арбитражн* центр*|институт*|регламент*, международн* .. арбитраж*,
       подсудност* ... по месту, районн*|городск* суд*, $court ... по юридическому адресу,
       $court .. автономного, $court .. ответчика|истца, арбитражн* $court .. санкт|севастопол*]
  be: [суд* .. г|горада|вобласці|мінска, суд* ... па месцы, арбітраж*]
  en: [submit*|consent*|exclusive|nonexclusive ... jurisdiction, venue, arbitrat*,
       courts|court of|in|located|sitting, brought .. in, jurisdiction of .. court*|state,
       state|federal|district|superior|people .. court*, tribunal, court|courts where]

at_its_seat:
  ru: [по месту нахождения|регистрации|жительства, по местонахождению|адресу, по юридическому адресу,
       по месту государственной регистрации, по выбору]
  be: [па месцы знаходжання]
  en: [jurisdiction|county|state|place|city where, jurisdiction|county|state|place|city in which,
       court|courts where]

chooses_law:
  ru: [применим* прав*, примен*|регулир*|подчин* ... право|праву|правом, по законодательству]
  be: [рэгулю*]
  en: [govern*|constru*|interpret* ... law|laws, law|laws ... govern*|apply, choice of law, governing law]

a_claim:
  ru: [претензи*, досудебн*, срок* ответа|рассмотрения]
  be: [прэтэнзі*]

claim_is_answered:
  ru: [претензи* .... рассмотрени*|рассматрива*|рассмотрен*|ответ,
       рассмотр*|рассматрива*|ответ* ... претензи*, претензи* .... рассмотреть]

unit_of_time:
  ru: [дней, дня, дневн*, месяц*, суток]
  be: [дзён]

on_the_goods:
  ru: [качеств*, количеств*, брак*, отсутстви* претензий, счита* ... принят*|оказан*, наличии претензий]
