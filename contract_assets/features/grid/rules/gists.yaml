# How a clause is cut down to a short answer. Words are in small letters, and * stands for any ending.

# Words that stay with a figure, before it and after it.
# A bare "more than" or "exceed" is not among them, since a "not" far before it may turn it round.
leads: [не более, не менее, не позднее, не позже, не ранее, не выше, не ниже, не свыше, не более чем, не менее чем, не позднее чем,
  за, до, в течение, через, с, от, по, на, по истечении, каждые, не может превышать, не должна превышать, не превышает,
  не превышающ*, на працягу, не пазней, не больш, да, з, within, at least, up to, not less than, no less than,
  not more than, no more than, not later than, no later than, not exceed, not to exceed, minimum of, maximum of,
  until, through, from, by, after, before, every, net, for, additional, successive, further]
tails: [за каждый день, за каждый календарный день, за каждый рабочий день, за каждые сутки, за каждый месяц, за каждый случай,
  за каждый час, в день, в сутки, в месяц, в квартал, в год, в час, годовых, ежемесячно, за кожны дзень, у месяц,
  per day, per week, per month, per quarter, per year, per annum, per hour, per occurrence, per claim, per unit,
  for each day, monthly, annually, in the aggregate, aggregate]
# A period is one of notice if one of these follows it, or if «за» stands before it.
notice: [notice, prior, before, in advance, advance]
# A sentence that opens so states its point after a comma.
conditions: [если, в случае, при условии, несмотря, во всем, по вопросам, калі, у выпадку, if, in the event, in case, subject to,
  except, notwithstanding, during, upon, unless, to the extent, for, in addition, without limiting, provided, however,
  accordingly, at, on, once, within, after, from]
modals: [shall, will, may, must, cannot, can, agree*, hereby, has the right, is obligated, is entitled, is required,
  вправе, не вправе, обязан*, не обязан*, обязу*, долж*,
  не долж*, может, не может, могут, не могут, имеет право, не имеет права, не допускается, запрещ*, абавяз*, мае права]
# These are never cut from before a sentence's marking word.
negations: [not, no, neither, nor, never, nothing, none, не, ни, запрещ*]
# What lifts a ban: the words from one of `without` to one of `consent`.
without: [without, only with, без, только с, толькі з]
consent: [consent, approval, permission, согласия, разрешения, згоды]

# By category: the figures that answer it, and the beginnings of the words that mark its sentence.
# A figure is a rate, a sum, a period, a notice, a date or a law. With none, the answer is the sentence's key words.
categories:
  price: [sum rate, цен стоимост вознагражд плат сумм кошт price fee rent compensat pay]
  payment: [period date rate, оплат оплач уплат перечисл аванс предоплат внос аплат pay due]
  security: [sum rate, обеспеч задат залог гаранти deposit secur guarant]
  delivery: [date period, постав достав переда выполн оказ срок deliver ship complet]
  acceptance: [period, прием принима акт претенз accept inspect reject]
  warranty: ["", гарант warrant]
  warranty_duration: [period date, гарант warrant defect]
  penalty: [rate sum, неусто пен штраф процент penalt interest late liquidat]
  liquidated_damages: [rate sum, неусто пен штраф liquidat penalt fee pay]
  liability: ["", ответствен отвеча возме убыт liab responsib]
  cap_on_liability: [sum rate, превыш огранич возмещ exceed liable liability limit]
  uncapped_liability: ["", огранич except apply exclu limit]
  indemnity: ["", возме компенс indemnif harmless]
  force_majeure: ["", непреодолим форс освобожд majeure beyond excus]
  term: [date period, действ срок дзейн expir continu remain term]
  expiration_date: [date period, действ срок expir continu remain term]
  renewal_term: [period, продл пролонг падоўж renew extend]
  notice_period_to_terminate_renewal: [notice, заяв уведом извест notice notif продл пролонг renew]
  termination: ["", расторг отказ прекра скас terminat]
  termination_for_convenience: [notice, расторг отказ terminat cancel]
  disputes: ["", арбитражн суд третейск arbitrat court jurisdiction]
  governing_law: [law, прав законодат закан govern law]
  confidentiality: ["", разглаш конфиденц тайн disclos confiden]
  anti_assignment: ["", уступ переда перевод assign transfer]
  change_of_control: ["", контрол реорганиз control merge acqui]
  exclusivity: ["", исключительн эксклюзивн exclusiv sole]
  non_compete: ["", конкур compet]
  no_solicit_of_customers: ["", переман solicit induce divert]
  no_solicit_of_employees: ["", переман нанима solicit hire recruit]
  non_disparagement: ["", пороч disparag defam tarnish]
  most_favored_nation: ["", выгодн favor favour lowe better]
  rofr_rofo_rofn: ["", преимуществен refusal first option]
  revenue_profit_sharing: [rate, прибыл выручк доход revenue profit royalt share sales]
  minimum_commitment: [sum, минимальн менее minimum least]
  volume_restriction: ["", превыш exceed maximum more]
  ip_ownership_assignment: ["", отчужд принадлеж исключительн assign own property]
  license_grant: ["", лиценз предоставл grant licen]
  non_transferable_license: ["", переда transferab nontransfer assignab]
  irrevocable_or_perpetual_license: ["", бессрочн безотзывн irrevocab perpetu]
  audit_rights: ["", провер аудит audit inspect examin]
  insurance: [sum, страхов застрах insur coverage]
  covenant_not_to_sue: ["", оспарива contest challeng sue]
  mfn: ["", выгодн favor favour elect]
  fee_discount: [rate, вознагражд комисси fee]
  carry: [rate, успех carr]
  reporting: [period, отчет report statement provide]
