# The sentences that a contract may hold and still be approved with no person's look. Any other holds it.
#
# A sentence fits a form if it has each group in `needs` (`a|b` means either), none in `never`, and no word
# outside the groups in `words`. `open` lets in words that cannot be listed, unless they are `loaded`:
# names, the places in the parties' own details, or a short description of what is bought.
#
# A group is phrases with commas between them, written as concepts are (analysis/reading/lexicon.py). A word
# that can turn a duty, such as «не», «без», «каждый» or "only", is listed only within a phrase.
#
# Marks stand for what was read:
#   _customer, _provider             a party that is only mentioned; with _acts, one that acts
#   _total, _part, _share, _vat      the total, a smaller sum, a percentage, the VAT within the total
#   _days, _months                   up to 90 days, and up to three years
#   _date, _far_date                 a day within three years of the contract's, and any other
#   _clause, _line, _address         a reference to a clause, a line to sign on, an e-mail address

forms:
  heading: {headings_only: true, words: [heading, links]}
  opener: {needs: [party], words: [party, must]}
  title: {headings_only: true, needs: [contract], words: [title, links], open: names}
  preamble: {needs: [introduces], words: [introduces, preamble, details, party, links], open: names}
  details: {needs: [detail], words: [details, detail, party, links], never: [must], open: names}
  performance:
    needs: [performs]
    words: [performs, performance, provider, thing, must, in_time, by_date, links, contract]
  subject:
    needs: [provides]
    words: [provides, subject, provider, thing, must, in_time, by_date, links, contract]
    open: description
  place: {needs: [at_address], words: [at_address, performs, details, provider, thing, must, links], open: names}
  price: {needs: [price, total], words: [price, total, of_price, vat, thing, links, contract]}
  price_terms: {needs: [vat|firm], words: [price, firm, of_price, vat, thing, links, contract]}
  payment:
    needs: [pays]
    words: [pays, payment, price, vat, customer, thing, must, in_time, after_performance, links, contract]
  acceptance:
    needs: [accepts]
    words: [accepts, acceptance, party, thing, must, in_time, after_performance, links]
  help: {needs: [helps], words: [helps, help, customer, thing, must, links, contract]}
  checks: {needs: [checks], words: [checks, customer, thing, links, contract]}
  warranty: {needs: [warrants], words: [warrants, warranty, provider, thing, must, in_time, after_performance, links]}
  title_passes: {needs: [passes], words: [passes, passing, thing, after_performance, links]}
  liability: {needs: [answers, law], words: [answers, liability, law, both, links, contract]}
  force_majeure: {needs: [force_majeure], words: [force_majeure, excuse, both, must, in_time, links, contract]}
  confidence: {needs: [keeps_secret, both], words: [keeps_secret, secrecy, both, must, links, contract]}
  disputes: {needs: [dispute], words: [dispute, settling, law, both, must, in_time, links, contract], open: places}
  law: {needs: [governs, law], words: [governs, law, both, links, contract], open: places}
  term: {needs: [in_force], words: [in_force, term, by_date, both, links, contract]}
  ending: {needs: [ends, both|law], words: [ends, ending, law, both, links, contract]}
  amending: {needs: [amends, agreed], words: [amends, agreed, amending, both, links, contract]}
  notices: {needs: [notifies], words: [notifies, notices, both, must, in_time, links, contract]}
  means: {needs: [equips], words: [equips, equipping, provider, thing, must, in_time, after_performance, links]}
  no_extras: {needs: [no_extras], words: [no_extras, links, contract]}
  no_assignment: {needs: [no_assignment], words: [no_assignment, assigning, both, links, contract]}
  copies: {needs: [copies], words: [copies, copying, both, links, contract]}

groups:
  links: >-
    в, во, на, по, с, со, и, о, об, к, их, его, ее, the, a, an, of, to, in, on, and, by, with, for the, is, are,
    be, its, it, them, their, under, this, at
  contract: настоящ*, данн* договор*, договор, договора, договору, договором, договоре, контракт*, agreement, contract
  party: _customer, _provider, _customer_acts, _provider_acts, стороны, сторонами, сторон, parties
  customer: _customer_acts, _provider
  provider: _provider_acts, _customer
  both: >-
    стороны, сторон, сторонами, сторона, стороне, сторону, стороной, обеими, обеих, кажд*|люб* из сторон,
    каждая|каждой|любая|любой сторон*, другую|другой сторон*, между, parties, either|each|other party, both,
    each other, between, mutual
  must: >-
    обязуется, обязуются, обязан, обязана, обязаны, должен, должна, должно, должны, быть, shall, will, must,
    agrees, agree, undertakes, принимает на себя обязательство $provides
  goods: товар, товара, товару, товаром, товары, товаров, продукци*, goods, products
  services: услуг, услуги, услугам, работ, работы, результат* работ|услуг, services, work, works
  in_time: >-
    в течение _days, не позднее _days, не позднее чем через _days, в срок _days, в срок не позднее _days,
    within _days, no|not later than _days
  by_date: >-
    с|по|до _date, в срок до _date, не позднее _date, в период, включительно, from|by|on|until|to _date,
    no|not later than _date, on or before _date
  event: >-
    подписания, получения, выставления, оказания, выполнения, окончания, завершения, поставки, передачи,
    приемки, сдачи, акта, receipt, receiving, delivery, acceptance, completion, invoice, signing
  paper: акта, актов, накладной, товарной, упд, счета
  after_performance: >-
    с|со даты|дня|момента $event, после $event, по факту|окончании $event, на основании $paper,
    в момент $event, подписания|получения|выставления $paper, подписания сторонами $paper,
    подписания обеими сторонами $paper, подписания|получения _customer_acts $paper,
    выставления _provider_acts $paper, товарной накладной, акта сдачи приемки, акта приема передачи,
    акта приемки, оказанных|выполненных $thing, окончания|завершения оказания|выполнения,
    after|from|following|on|upon $event, _days of $event, after|from|of the date of $event,
    receipt|receiving|date of the|an|a invoice, receipt of invoice, receipt of a valid invoice,
    from|of the invoice date, _provider s invoice

  heading: >-
    предмет, $contract, цена, стоимость, порядок, расчеты, расчетов, оплата, оплаты, права и обязанности,
    обязанности, обязательства, сторон, _customer, _provider, $goods, $services, срок, сроки, действия,
    ответственность, разрешение, разрешения, рассмотрения, споры, споров, прочие, иные, общие, условия,
    заключительные, дополнительные, положения, реквизиты, адреса, подписи, юридические, банковские, сдача, сдачи,
    приемка, приемки, оказания, выполнения, поставка, поставки, качество, гарантия, гарантии, форс мажор,
    обстоятельства, непреодолимой силы, конфиденциальность, изменение, изменения, расторжение, расторжения,
    прекращение, уведомления, применимое право, subject, matter, scope, price, fee, fees, payment, term, terms,
    termination, liability, governing law, law, jurisdiction, disputes, dispute resolution, general,
    miscellaneous, notices, signatures, details, addresses, parties, delivery, acceptance, warranty, quality,
    confidentiality, force majeure, duration, obligations, amendments, provisions, final, other
  title: >-
    $contract, $goods, $services, оказания, оказание, возмездного, выполнение, выполнения, поставки, поставку,
    подряда, купли продажи, разовой, service, supply, sale, purchase, no, от, dated, _date, г
  introduces: именуем*, далее, заключили, hereinafter, entered into, made, agree as follows, between
  preamble: >-
    $title, дальнейшем, лице, действующ*, основании, устава, доверенности, свидетельства, листа
    записи, государственной регистрации, от _far_date|_date, одной|другой стороны, совместно, вместе, отдельности,
    сторона, нижеследующем, следующем, а, as, referred, company,
    corporation, incorporated, registered, organized, organised, existing, number, whose, having, office,
    principal place of business, together, limited liability company, laws of
  detail: >-
    инн, огрн, огрнип, кпп, унп, бик, окпо, адрес, р|к с|сч, расчетный|корреспондентский счет, банк, тел, телефон,
    ооо, ао, пао, зао, оао, ип, директор, м п, г, _line, _date, _address, address, name, title, signed,
    signature, ltd, llc, inc, director, iban, registered
  details: >-
    общество с ограниченной ответственностью, акционерное|публичное|закрытое|открытое, общество, индивидуальный
    предприниматель, генеральн*, директор*, юридический, почтовый, фактический, место нахождения, г, гор, город,
    ул, улица, д, дом, корп, к, стр, оф, офис, пом, кв, пр, т, кт, проспект, пер, переулок, наб, ш, шоссе, пл, обл,
    область, край, район, банке, отделение, филиал, e mail, email, эл почта, подпись, от, от имени, limited, for
    and on behalf of, for, date, no, number, office, company, phone, account, street, road

  provides: >-
    оказать, оказывает, оказывать, выполнить, выполняет, поставить, поставляет, передать, передает, продает,
    изготовить, provide, perform, supply, deliver, sell, carry out
  subject: >-
    по заданию _customer, _customer_acts поручает, в собственность _customer, в количестве $number,
    $number шт|штук|штуки|пачек|единиц|комплектов|упаковок|коробок|кг, далее, следующ* $thing, for _customer, s,
    в офисе|помещении|помещениях, at the premises|office
  before_description: >-
    $services по, $provides, $provides _customer, $provides to|for the _customer, $goods,
    $provides the _customer with, в собственность _customer
  in_description: >-
    и, по, для, а4, a4, a, an, the, of, and, _customer, s, $number шт|штук|пачек|единиц|комплектов, $goods, $services,
    $number, at the
  performs: >-
    $provides, оказаны, выполнены, поставлен, передан, доставлен,
    оказываются, выполняются, поставляется, поставляются, передается, доставляется, доставить,
    доставляет, срок оказания|выполнения|поставки, поставка|доставка $thing осуществляется|производится,
    поставка|доставка осуществляется|производится,
    приступить, provided, performed, delivered, completed, complete, _customer_acts поручает
  performance: >-
    качественно, своевременно, лично, надлежащим образом, надлежащего качества, надлежащим качеством, в срок,
    в полном объеме, в установленный|установленные срок|сроки, своими силами, за свой счет, силами и за счет
    _provider, силами _provider, за счет _provider, на склад, в офис, составляет _days, _days, с|со даты|дня|момента
    подписания|заключения, в соответствии с условиями, reasonable care|skill, skill, care, due care, professional
    manner, after|from|of signing, date, at its own cost|expense, s premises|office
  at_address: по адресу, место оказания|выполнения|поставки, place of delivery|performance

  price: цена, цену, цены, стоимость, стоимости, сумма договора, вознаграждение, общая, price, fee, total
  total: _total
  of_price: >-
    составляет, равна, определена, устанавливается, установлена, в размере, в сумме, _provider, за весь срок|период,
    действия, amounts, payable, shall
  including: числе, ч, включая, включает, учетом, including, includes
  vat: >-
    в том числе ндс, в т ч ндс, включая|включает ндс, с учетом ндс, _vat, в размере|сумме _vat,
    что составляет _vat, ндс не облагается, не облагается ндс, без ндс в связи, в связи с применением,
    применением _provider_acts, _provider_acts применяет, усн, упрощенн* систем* налогообложения,
    including|includes vat, inclusive of vat, vat included, including|includes $number % vat,
    including|includes all taxes, inclusive of all taxes, $including ндс $number %,
    $including ндс по ставке $number %, $including vat at $number %, $including vat $number %
  firm: >-
    является твердой|фиксированной|окончательной, твердая, изменению не подлежит, не подлежит изменению,
    включает все расходы|затраты|налоги, включает в себя все расходы|затраты, включены|входят все расходы|затраты,
    fixed, includes all costs|expenses
  pays: >-
    оплатить, оплачивает, оплачивать, оплачивается, оплачиваются, уплатить, уплачивает, уплачивается,
    перечисляет, оплата, оплату, оплаты, расчеты, pay, pays, paid, payment, payable, по оплате считается
  payment: >-
    производится, производятся, производит, произвести, осуществляется, осуществляются, принять, принимает,
    своевременно, безналичн*, порядке, форме, путем перечисления, перечислением, переводом, денежных средств,
    денежные средства, расчетный счет, счет _provider, банковский, рублях, единовременно, в размере|сумме,
    _total, _part, _share, от цены|стоимости, оказанные, выполненные, поставленный, результат, на условиях,
    в сроки, и сроки, предусмотренн*, установленн*, указанн*, _clause,
    датой|днем оплаты считается|является дата|день, списания|зачисления|поступления, счета _customer, made,
    accept, bank transfer, account, due, for them|it, s,
    обязанность|обязательство по оплате считается исполненной|исполненным,
    с момента|даты списания|зачисления|поступления, средств
  accepts: >-
    принять, принимает, приемка, подписывает, подписывают, подписать, оформляется, оформляются, подтверждается,
    направляет|передает|представляет|предоставляет акт, направляет|передает|представляет|предоставляет _customer акт, accept, sign, signs, inspect
  acceptance: >-
    акт, актом, двусторонн*, накладную, товарную, сдача, факт, по окончании|завершении|факту|результатам,
    осуществляется, производится, по акту|количеству|качеству, и качеству, подписываемым, подписанным, обеими,
    или|либо направляет|направить|представляет, мотивированный отказ,
    мотивированные|письменные возражения|замечания, оказанные, выполненные,
    or give|send written reasons|objections, подписания|окончании|завершении оказания|выполнения,
    оказанных|выполненных, приемки, приема передачи
  gives: обеспечить, обеспечивает, предоставить, предоставляет, give, provide, allow
  helps: >-
    $gives доступ|необходим*|информацию, $gives _provider доступ|необходим*|информацию,
    $gives access, $gives the _provider access|reasonable, $gives the _provider with access|reasonable|the
  help: >-
    в помещение|помещения|офис, к месту|объекту, на объект, для оказания|выполнения|исполнения, необходим*,
    информацию, документы, сведения, access, information, premises, office, site,
    needed|necessary|required for|to, reasonable, perform, в рабочее время, during business|working hours
  checks: >-
    вправе проверять ход и качество, вправе проверять|контролировать ход|качество, оказания|выполнения $thing,
    не вмешиваясь в деятельность, не вмешиваясь в его деятельность
  equips: >-
    использует собственн*|свои|свой, собственн* инвентарь|оборудование|материалы,
    соблюдать|соблюдает требования|правила охраны|техники|пожарной, выставляет|направляет|предоставляет счет,
    выставляет _customer счет, issue an invoice, provide its own equipment|materials|tools
  equipping: >-
    инвентарь, оборудование, материалы, моющие средства, инструмент, охраны труда,
    техники|пожарной безопасности, счет фактуру, акт
  no_extras: >-
    неустойка|пени|штрафы не начисляется|начисляются|предусмотрена|предусмотрены,
    неустойка по договору не начисляется|предусмотрена,
    аванс|предоплата не предусмотрен|предусмотрена|выплачивается, no deposit|penalty is payable
  no_assignment: >-
    ни одна из сторон не вправе передавать|уступать, стороны не вправе передавать|уступать,
    neither party may assign
  assigning: >-
    свои, права, обязанности, третьим лицам, без письменного согласия, без согласия,
    без предварительного письменного согласия, without the other party s consent|written|prior, written,
    consent
  warrants: >-
    гарантийный срок, гарантирует качество|соответствие, устранить, устраняет, устранять, устраняются,
    качество $thing должно соответствовать, warrants, warranty period,
    remedy|correct|repair any defects
  warranty: >-
    составляет, _months, недостатки, выявленные, за свой счет, за счет _provider, безвозмездно, требованиям,
    гост, стандартам, уведомления, that, free from defects, for _months, at its own cost|expense, notice,
    с|со даты|дня|момента получения уведомления
  passes: право собственности, риск случайной гибели, title, risk
  passing: >-
    переходит|переходят к _customer, переходит|переходят от _provider к _customer, в момент, или повреждения,
    pass|passes to the _customer, pass|passes to _customer, shall, подписания $paper, приемки

  law: >-
    законодательств*, законом, правом, право российской|республики, действующ*, российской федерации, рф, россии,
    республики беларусь, гражданским кодексом, гк, в соответствии, согласно, в порядке, предусмотренн*,
    установленн*, law, laws, applicable, in accordance, as provided, england, wales, english
  answers: несут|несет ответственность, ответственность сторон, liable
  liability: >-
    за неисполнение|невыполнение|нарушение, в случае неисполнения|нарушения, или|либо ненадлежащ*, исполнение,
    определяется, исполнения, выполнение, обязательств, условий, своих, shall, for breach|breaches, for any breach, obligations
  force_majeure: непреодолимой силы, форс мажор*, force majeure, beyond its|their reasonable control
  excuse: >-
    стороны|сторона освобожда* от ответственности, стороны не несут ответственности|ответственность,
    ни одна из сторон не несет ответственности, за неисполнение|полное|частичное,
    или полное|частичное|ненадлежащее, неисполнение, исполнение, обязательств, своих, если оно|это|такое,
    явилось, вызвано, вызванное, следствием, вследствие, обстоятельств*, действием, наступлении, уведомляет,
    уведомить, neither party is|shall, liable for, any delay|failure, delay, failure, or failure|delay,
    perform, caused, due, events, event, circumstances, при наступлении|действии
  keeps_secret: >-
    не разглашать, сохранять|соблюдать конфиденциальность, сохранять в тайне, confidential,
    in confidence
  secrecy: >-
    информаци*, сведени*, конфиденциальн*, услови*, полученн*, при исполнении, в ходе исполнения,
    третьим лицам, information, terms, received, s, keep, hold, друг от друга
  dispute: >-
    спор, споры, споров, разногласия, претензию, претензии, претензионный, dispute, disputes, jurisdiction
  settling: >-
    все споры, возникающие, возникшие, из, в связи, или в связи, при исполнении, разрешаются, решаются,
    разрешать, решать, рассматриваются, рассматривается, разрешается, передается, передаются,
    подлежит|подлежат рассмотрению|разрешению, рассмотрение, путем, переговоров, а при,
    при|случае недостижени*, согласия, соглашения, неурегулированные, не урегулированные, суд, суде, судом,
    судебном порядке, по месту нахождения ответчика, срок ответа|рассмотрения, составляет, _days,
    порядок обязателен, со|с дня|даты|момента получения, получения, г, города, области, any dispute|disputes,
    all disputes, arising, out, resolved, settled, heard, referred, negotiation, negotiations,
    failing that|which, courts, court, competent, have, has, exclusive jurisdiction, over, state, стремятся,
    будут, стремиться, приложат усилия
  governs: >-
    регулируется, регулируются, применяется, руководствуются, во всем остальном, во всем что, что не,
    не предусмотрено|урегулировано|предусмотренном|урегулированном, governed, construed, governs, shall,
    state, не урегулированные|предусмотренные, вопросы не, решаются, разрешаются
  in_force: >-
    вступает в силу, действует, срок действия, заключен на срок, takes|take effect, comes|enters into force|effect,
    effective, commences, starts, begins, continues, remains in force|effect, expires, ends, term
  term: >-
    с|со момента|даты|дня, подписания, заключения, до полного исполнения|выполнения, до исполнения, обязательств,
    своих, всех обязательств, в течение _days|_months, на срок _days|_months, shall, continue, remain in force|effect,
    signature, signing, date, when signed, for _days|_months
  ends: расторгнуть, расторгнут, расторжение, отказаться от исполнения|договора|настоящего, terminate, terminated
  ending: >-
    вправе, может, быть, имеет право, допускается, возможно, досрочно, досрочное, изменен или|и, соглашению,
    взаимному, письменному, письменно, письменным, уведомив, предупредив, известив, уведомлением, об этом,
    за _days, не менее|позднее чем за _days, до даты расторжения, до предполагаемой даты расторжения, одностороннем
    порядке, или|либо по|в, а также, основаниям, случаях, may, giving, _days, s, written, prior, notice, writing,
    at least
  amends: изменения, дополнения, изменен, изменение, amendment, amendments, amended, changes, variation, varied
  agreed: >-
    подписан* сторонами|обеими, подписан* уполномоченными представителями, подписания сторонами|обеими,
    по соглашению сторон, дополнительн* соглашени*, signed by both, signed by the parties,
    по письменному|взаимному соглашению сторон
  amending: >-
    все|любые изменения, действительны, оформляются, вносятся, совершены, составлены, письменной форме,
    письменном виде, письменно, если они, если, при условии, что они, лишь|только при|если|в|по, имеют силу, может
    быть, должны быть, any amendment|amendments|changes|variation, must, shall, may, made, writing, only in|by|if, valid
  notifies: >-
    уведомлять|уведомить|уведомляют|уведомляет|извещать|сообщать, уведомления, направляются, notices, notify
  notices: >-
    об изменении, реквизитов, адреса, адресов, банковских, своих, письменно, письменной форме, адресам,
    указанным, _clause, электронной почте, заказным письмом, или по|заказным, writing, given, sent, addresses,
    above, below, any change of address, друг друга, друг другу, все уведомления
  copies: экземплярах, counterparts, copies, originals, entire agreement
  copying: >-
    составлен, подписан, двух, 2, русском языке, имеющих, равную, одинаковую, юридическую силу, по одному,
    для каждой, подлинных, made, executed, signed, may, two, one for, constitutes, экземпляру

  # Words that carry a term, and so may stand in no name and no description.
  loaded: >-
    не, без, кроме, если, либо, или, только, также, плюс, сверх, вместо, взамен, обмен*, счет, после, перед, через,
    всех, все, всего, всей, всем, весь, вся, свои*, свое*, любо*, любы*, любу*, кажд*, иных, иные, други*, прочи*,
    треть*, ежеднев*, ежемес*, еженед*, ежегод*, ежекварт*, ежечас*, почасов*, посуточ*, помесяч*, абонент*,
    подписк*, бессроч*, пожизн*, навсегда, постоянн*, регулярн*, неогранич*, безвозмезд*, бесплатн*, платн*,
    дополнительн*, отдельн*, исключительн*, эксклюзив*, единствен*, безотзыв*, невозврат*, тысяч*, тыс, млн,
    миллион*, млрд, миллиард*, рубл*, руб, доллар*, евро, валют*, процент*, сумм*, цена, цены, цене, цену, ценам,
    стоимост*, тариф*, оплат*, оплач*, уплат*, доплат*, выплат*, плата, плату, платеж*, аванс*, предоплат*, взнос*,
    расход*, выручк*, прибыл*, доход*, бонус*, преми*, комисси*, штраф*, долг, долга, долги, долгам, долгов, заем,
    займ*, кредит*, залог*, поручител*, вексел*, акци*, доля, долю, доли, право, права, прав, правом, правами,
    лиценз*, патент*, знак*, собственност*, имуществ*, недвижим*, здание, квартиру, участок, отчужд*, уступ*,
    отказ*, риск*, ответственност*, убытк*, обяз*, вправе, услови*, усмотрени*, выбор*, возможност*, силами, качеств*,
    персональн*, данных, тайн*, автоматическ*, продл*, пролонг*, оферт*, правил*, согласно, проект, черновик,
    образец, not, without, except, unless, only, also, plus, all, any, each, every, other, third, per, or, if, that,
    which, shall, will, must, may, from, with, after, upon, when, while, where, until, subject, exchange, return,
    instead, daily, weekly, monthly, hourly, quarterly, annual*, yearly, recurring, subscription, perpetu*,
    irrevocabl*, unlimited, exclusive*, sole*, free, extra, additional*, separate*, thousand*, million*, billion*,
    dollar*, euro*, pound*, percent*, amount*, sum, sums, price*, fee, fees, cost*, charge*, expense*, pay*, paid,
    rate, rates, revenue*, profit*, royalt*, bonus*, deposit*, debt*, loan*, credit*, guarant*, surety, lien, share,
    shares, equity, right, rights, licen*, patent*, trademark*, ownership, property, building, land, assign*,
    waive*, indemni*, liab*, risk*, renew*, terms, discretion, data, draft
