# The phrases that say what a date, or a length of time, is. `__init__.py` explains the notation.

words:
  contract: договор контракт соглашение дагавор дамова кантракт пагадненне
  of_contract: договора контракта соглашения дагавора дамовы кантракта пагаднення
  to_contract: договору контракту соглашению дагавору дагавора
  this: настоящего данного этого гэтага трудового срочного
  moment: момента момент даты дня день моманту
  granted: аренды субаренды найма лизинга займа кредита обучения проката лицензии хранения страхования арэнды
  agreement: >-
    agreement contract lease amendment addendum venture franchise license licence engagement appointment
    promotion msa sow mou letter

# Words that may stand between a cue and the date or length that it is next to.
fillers: >-
  чем час часа часов ч минут мин является считается составляет равен равным сторонами включительно года г
  договора контракта соглашения дагавора настоящего действия срока его the this a an on as of at is shall will
  be means mean date day that which upon in after initial least approximately automatically midnight close
  business p m pm am eastern pacific central standard local time and including i ii

cues:
  # --- What the sentence is about
  contract:
    ru: $contract, он, оно, договор заявка|счёт|оферта, предоставлении _? _? лицензии
    en: this|the $agreement, this _ _? _? _? $agreement, the joint venture, this statement of work
  this:  # The contract speaks of itself.
    ru: $contract, договор заявка|счёт|оферта
    en: this _? _? _? _? $agreement
  its:
    ru: его действие, срок|день|днём|окончания его действия
  its_term:
    ru: >-
      срок|сроком|период|начало|началом|окончание|окончанием|окончания|начала|истечения срока? действия $this? $of_contract,
      срок|период|начало|окончание действия, срок|окончание|начало окончания? $this? $of_contract,
      действие $this? $of_contract, его действие, срок|день|днём|окончания его действия,
      первый|последний|первым|последним день|днём действия,
      дата|датой начала|окончания|прекращения|истечения действия? $this? $of_contract, дата|датой вступления,
      условия|положения $this? $of_contract применяются, поручительство дано|выдано|действует,
      заключили настоящий? $contract на срок
    be: тэрмін дзеяння $of_contract?, тэрмін $of_contract, дата заканчэння
    en: >-
      term|terms|duration|period|validity of this|the $agreement,
      term|duration of _? _? _? _? _? agreement|contract|cooperation,
      initial|original|effective|contract|cooperation|agreement term|period, the term,
      term shall|will|means|is, employment|lease|service|license|distribution period,
      expiration|expiry|termination|end date, term of execution
  term:  # The bare word, as in a heading or a form.
    ru: срок, сроки
    be: тэрмін
    en: term, duration
  subject_term:  # The term of what is let, lent or done. It counts where the contract states none of its own.
    ru: >-
      срок|срока|период действия? $granted, срок|период оказания|предоставления услуг,
      срок использования|пользования, срок возврата суммы? займа|кредита, услуги оказываются|предоставляются,
      возвратить|вернуть|возвращает ... займа|заём|кредит, начало|начала|окончания работы,
      приступ* к работе|исполнению, принимается на работу
    be: тэрмін арэнды|аказання
  granting:  # The same, if a period follows: «сдаёт в аренду с… по…».
    ru: >-
      сдаёт*, в аренду|субаренду|наём|найм, пользование, передаёт*, передать, предоставляет*, предоставить,
      оказывает, оказывать, работаем
    be: здаецца, перадаецца, аказва*
    en: leases, lets, engages, appoints, employs, retains
  deadline:
    ru: в срок
    en: prior|pursuant|subject|respect to, short|long term
  other_subject:
    ru: >-
      доверенност*, гарантия, гарантии, гарантийн*, сертификат*, полис*, паспорт*, пропуск, цена, цены,
      тариф*, скидк*, испыта*, каникул*, льготн*, лицензия, оферта, опцион*, заявка, счёт, ключ, оплата,
      оплачива*, отгружа*, поставля*, регистрации, заменяет, отменяет, регистрация,
      $contract о? залога|залоге|субподряда, долж* быть заключён*,
      срок действия доверенности|гарантии|банковской|сертификата|полиса|оферты|опциона|цены|карты|обеспечения,
      основной договор,
      срок|сроки|дата|начало|окончание начала|окончания? поставки|оплаты|выполнения|работ|годности|передачи|исполнения,
      обязательств* по|о сохран*|неразгл*|конфид*, ранее заключ*, действовавш*, предыдущ*
    be: даверанасц*, гарантыя, цана
    en: >-
      supersede* the|any|all _? $agreement, warranty, warranties, surviv*, supersede*, option, insurance,
      price, prices, whereas, offer, confidentiality obligation*, contract|calendar|fiscal year|quarter,
      first|last|final contract|calendar|fiscal year|quarter of the term shall|will,
      quarter|year of the term, obligations|warranty|warranties of|under this $agreement
  in_passing:  # The contract or its term is named, but is not the subject.
    ru: >-
      в|на|за течение|течении|протяжении|период|весь? всего? срока|срок|период|периода? действия $this? $of_contract?,
      до|после|по окончания|истечения|истечении|окончании|прекращения срока действия $this? $of_contract?,
      включая гаранти*
    en: >-
      during|throughout|within|after|following the initial? term,
      during|throughout the initial? term of this|the $agreement,
      under|in|with|to|by|terminate this|the $agreement, date of this $agreement,
      termination|expiration|end of this|the initial? term|$agreement, any other term
  renewal:
    ru: продл*, пролонг*, возобновл*, после чего
    be: падаўж*, падоўж*, працягва*
    en: renew*, prolong*, successive, additional, extension, be extended, automatically extend*
  remainder:  # What outlives the term: «а в части расчётов — до…».
    ru: >-
      а|и в части, в части взаиморасчётов|расчётов|оплаты|гарантийных|исполнения, в отношении,
      а обязательства, при этом
    be: у частцы
  condition:
    ru: если, в случае
    be: калі
    en: if, in the event, provided that|however
  unless:
    ru: если иное
    en: unless, if not, terminated in the event
  open_ended:
    ru: >-
      до полного|момента|исполнения|выполнения|возврата|окончательного|завершения|заключения,
      до окончания гарантийного|работ|оказания, бессрочн*, неопределённ*
    be: да поўнага|выканання
    en: indefinitely, perpetu*, so|as long as, until terminated
  capped:
    ru: но не более|позднее|позже|далее|дольше, в любом случае
    en: no event later|beyond, earlier|sooner|earliest|first to? occur? of

  # --- What it says of it
  lasts:
    ru: >-
      действует, действовать, действителен, действительно, действующим, заключён, заключено, заключается,
      рассчитан, рассчитано, обязателен,
      вступает|вводится|остаётся в законную|юридическую? силу|действие|силе,
      начинает|прекращает|заканчивает своё? действие|действовать, вступившим|вступил в силу,
      сохраняет|имеет|обретает|приобретает|утрачивает|теряет свою|своё? юридическую? силу|действие,
      становится обязательным, истекает, прекращается, заканчивается, оканчивается, применяется,
      подписан на срок, сроком, актуален, вступает в силу через|спустя, вступает в силу по истечении
    be: >-
      дзейнічае, дзее, заключа*, сапраўдн*, дзейсн*, уступае ў сілу,
      набывае|набірае|страчвае|захоўвае моц|сілу
    en: >-
      commence, commences, begin, begins, start, starts, continue, continues, remain, remains, runs, run,
      lasts, expire, expires, ends, valid, concluded, shall|will automatically? end|terminate|last|extend,
      be|is|become|becomes|deemed|made|and effective|binding, take|takes|in|into full? effect|force,
      covers the period, has, have, be|is for
  from:
    ru: >-
      с, со, начинается, начинаются, действовать, начинает своё? действовать|действие,
      вступает|вводится|вступившим в законную|юридическую? силу|действие, не ранее, начало, началом, начала,
      начало|началом|начала срока? действия $this? $of_contract, дата|датой вступления ... силу,
      дата|датой начала $this? $of_contract, первый|первым день|днём ... $of_contract, начало|начала работы,
      приступ* к работе|исполнению, обретает|приобретает силу
    be: з, уступае ў сілу
    en: >-
      commenc*, begin*, start*, effective, from, between, be|is|become|becomes|deemed|made|and effective,
      take|takes|in|into full? effect|force
  until:
    ru: >-
      до, по, истекает, заканчивается, заканчиваются, оканчивается, прекращается, утрачивает|теряет силу,
      прекращает|заканчивает своё? действие, не позднее|позже|далее, но не позднее|позже|далее, окончание, окончания,
      срок возврата суммы? займа|кредита,
      окончание|окончанием|окончания|истечения|прекращения ... $of_contract|действия|работы|аренды,
      последний|последним день|днём ... действия
    be: да, па, заканчваецца, страчвае сілу|моц, заканчэння ... $of_contract
    en: >-
      until, till, through, thru, to, expir*, end, ends, ending, terminat*, conclud*,
      shall|will automatically? end|terminate, no event later|beyond than?,
      earlier|later|sooner|earliest|first to? occur? of, expiration|expiry|termination|end date
  for:  # Before a length.
    ru: >-
      в течение|течении, на срок|протяжении|период?, сроком на?, до|по истечения|истечении, через,
      устанавлива*|установлен*|определ* в?, но не более|дольше
    be: на працягу, тэрмінам на?, складае
    en: for, be|is for, date that|which is, i e, period|term|duration of, has, have
  notice:  # After a length.
    ru: >-
      до окончания|истечения|даты|дня|конца|предполагаемой,
      после окончания|прекращения|расторжения|истечения
    en: prior, advance, written, notice, before, s prior|advance|written|notice
  every_year:
    ru: каждого|текущего|следующего|соответствующего календарного? года, ежегодно
    en: each|every|any calendar? year
  reaches_back:  # «…и распространяется на отношения с 1 января»: not the day on which it takes effect.
    ru: распространя* ... отношения|правоотношения, применяются|применяется к, возникш*
    be: распаўсюджва*
  on_signing:
    ru: с|со|в $moment? его|её? подписания|заключения, с даты указанной, после его? подписания
    be: з $moment яго? падпісання|заключэння
    en: upon|of its? signing|signature|execution
  on_event:
    ru: >-
      с|со|после $moment? его? государственной|получения|одобрения|наступления|акцепта|зачисления|оплаты|поступления
    en: upon|on the|its? approval|closing|receipt|launch|completion, date on|upon which, first commercial
  deferred:
    ru: вступает в силу через|спустя, вступает в силу по истечении
  effective_date:
    en: effective|commencement|start date, effective|commencement|start date of|for this|the $agreement
  other_date:
    en: closing|launch|delivery|separation|retirement|original|merger effective? date

  # --- Whose date it is
  signed_on:
    ru: >-
      дата и? место? заключения|подписания|составления $of_contract?, дата $of_contract?, подписано стороной,
      $contract ... заключён|подписан|составлен|заключено|подписано|составлено, совершено в
    be: дата заключэння|падпісання, $contract ... падпісан*|складзен*|заключан*
    en: >-
      signed|executed and effective, has|have signed|executed|caused this ... ... on|of,
      amendment|addendum date|dated, date of this? amendment|addendum
  made:
    en: made, entered into?, executed, signed, agreed, accepted, date, as of|at, with effect from
  dated:
    ru: от
    be: ад
    en: dated
  cited:  # Another document.
    ru: >-
      закон*, фз, приказ*, постановлени*, протокол*, решени*, доверенност*, лицензии, лицензия, указ, указа,
      указом, распоряжени*, положени*, извещени*, свидетельств*, письм*, устав*, акта, счёта, заявк*,
      кодекс*, правил*, вх, исх, на основании, к|по|из настоящему? $to_contract|$of_contract,
      к|по ... договору|контракту
    be: даверанасц*, загад*, пратакол*, пасведчанн*, да дагавора
    en: >-
      that certain, pursuant to, original, prior, existing, previous*, promissory, supersede*, amended,
      amends, whereas, filed, note, plan, act, supplemented, entered into a|an, party|parties to a|an|the, source
  not_ours:  # A date that is never the contract's own.
    ru: >-
      рождения, выдан*, утвержд*, редакци*, зарегистрирован*, опубликован*, паспорт*, изменениями, г р,
      по состоянию на
    be: нараджэння, выдадзен*, зацверджан*
    en: born, revised, source, date of birth, on or before|about, no|not later than
  in_margin:  # A page's header or footer.
    en: page, filed
