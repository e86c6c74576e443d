# The words by which a form's wording is made anonymous. A word counts in any case and with any ending.
# In the lists of phrases, commas separate the entries.

# Common words of organisations' names, besides the legal forms, numerals and generic words in language/vocabulary.
# None identifies an investor alone. A capitalised phrase that ends in one is taken for a name.
in_names: >
  de van co as county public employees teachers university college school hospital church bank banque insurance
  assurance reinsurance life mutual general family office authority association society corporation institute
  management asset international national global united first royal federal central commonwealth municipal
  advisers advisors associates consultants consulting nominees ventures union council financial savings treasury
  общество акционерное ограниченной ответственностью негосударственный пенсионный банк страховая страхование
  инвестиционный инвестиционное группа капитал холдинг национальный государственный первый российский

# Those of them with which no term of a fund begins.
opens_names: national global united royal mutual commonwealth municipal union

# Capitalised phrases that end like an organisation's name, and are terms of any fund.
terms: >
  advisory board, advisory council, investment adviser, investment advisor, limited partners, general partners,
  defaulting partners, affiliated partners, other partners, management company, portfolio company, holding company,
  bank holding company, investment company, insurance company, operating company, parallel fund, feeder fund,
  successor fund, predecessor fund, prior fund, master fund, main fund, co-investment fund, continuation fund,
  related fund, affiliated fund, competing fund, private fund, benefit plan, governmental plan, erisa plan,
  governmental authority, regulatory authority, tax authority, taxing authority, supervisory authority,
  federal reserve system, federal reserve board, financial conduct authority, monetary authority, central bank,
  world bank, world bank group, european union, accounting standards board, institutional limited partners association,
  invested capital, committed capital, contributed capital, portfolio investment, follow-on investment,
  excused investment, excluded investment, restricted investment, prohibited investment, responsible investment,
  temporary investment, bridge investment, co-investment, investor group, member state, registered office,
  financial action task force, security council, specially designated nationals, multinational enterprises,
  american arbitration association, investee company, investor council,
  управляющая компания, инвестиционное товарищество, банк россии, центральный банк

# What the parties to any side letter are called.
roles: >
  investor investors subscriber limited general partner partnership fund lp shareholder purchaser you we company
  инвестор товарищ пайщик вкладчик участник

# A capitalised phrase with one of these words names a law, a standard or a public body.
laws: >
  act code regulation directive rule convention principles standards guidelines law statute treaty form template
  framework protocol compact ordinance commission nations courts section
  закон кодекс постановление положение указание конвенция суд

# Where funds are set up and sued, besides the countries. These tell nothing about an investor.
domiciles: >
  delaware, new york, cayman, cayman islands, grand cayman, luxembourg, grand duchy, england, wales, scotland, london,
  ireland, jersey, guernsey, united states, america, united kingdom, europe, us, usa, uk, eu, eea, english, european,
  сша, ес, делавэр, нью-йорк, россия, российская федерация, рф, москва, беларусь, республика беларусь, рб, англия

# Other places, besides the countries and the American states.
places: >
  ontario, quebec, alberta, columbia, toronto, boston, chicago, wilmington, dublin, paris, frankfurt, zurich, geneva,
  hong kong, dubai, abu dhabi, tokyo, minsk, crimea, korea, american, british, canadian, dutch, french, german, irish,
  australian, stockholm, melbourne, sydney, queensland, amsterdam, arctic, swiss, russian,
  chinese, japanese, nordic, asian, islamic, минск, санкт-петербург

# Words that may stand before "of", "and" or the like within one name.
joining: of, for, and, de, du, des, la, van, von, der

# What an investor may be said to be without being given away: a status that many share, and the law behind it.
statuses: >
  a an the and or not no is are of to under by for from as such that it its in within meaning defined purposes each
  limited partner investor defaulting fund partnership party member person entity body institution company undertaking
  organization organisation plan scheme agency instrumentality subject regulated supervised governed exempt tax income
  federal state public governmental government foreign non us u s united states sovereign wealth pension retirement
  benefit employee insurer insurance bank banking credit holding endowment foundation charity charitable private
  family office development finance investment records freedom information open disclosure law laws act code rules
  regulation erisa solvency ii title i foia bhca section 501 c 3 892 115 applicable certain accredited qualified
  является не и или в на по как от организацией юридическим лицом банком кредитной страховой компанией фондом
  пенсионным негосударственным государственной квалифицированным инвестором резидентом нерезидентом налоговым

# Words that a letter capitalises in a defined term, in a heading or at the start of a sentence.
in_clauses: >
  a an any all each every no not nothing neither none if in it its this that these those such to on at by with
  within without upon unless until when where whenever while so since because after before during from under
  subject notwithstanding provided except accordingly however promptly following we you your our they there
  should shall will may other additional further only both either once as or but given for about against between
  through throughout among whether whereas pursuant prior save absent having being please thereafter therefore
  furthermore moreover instead together solely rather than then here what which who how per up out off over non pre
  post re sub self look lock opt pay play side cross one two three second third last next new long late early full
  although though whatever whichever whoever twice half nobody fourth fifth sixth seventh eighth ninth tenth eleventh
  booklet care category chancery chapter disclosed estate examiner executive head indemnitee initiative line panel page
  constitution charter investee unpaid recall amount area
  chief district southern
  promote provider sidecar supervisory taxonomy test atad gresb ilo naic pcaf pf ec co₂
  monday tuesday wednesday thursday friday saturday sunday
  access accountant account accounts acknowledgement acknowledgment acquisition action activity administrator
  admission adviser advisor advisory affiliate affiliated agent agreement aggregate aggregation alcohol allocation
  alternative amended amendment annex annual anti appendix applicable approval arbitration article assets assignment
  attendance attorney audit audited auditor available background base basis beneficial benefit blocker books borrowing
  breach break bribery bridge broken business calendar call cap capacity carbon carried carry cash catch cause
  certificate certification change charge claim class clause clawback climate close closing coal commitment committed
  committee communication compliance concentration condition conduct confidential confidentiality confirmation
  conflict consent construction contact continuation contribution control controlled cooperation copy corruption
  costs counsel counterparts country covenant covered credit cure currency custodian custody damages data date day
  deal debt deed default defaulting definition delivery depositary designee development diligence direct director
  disabling disclosure discount dispute disposal disposition dissolution distribution diversity documents drawdown due
  duration duty economic effect effective election electronic eligible employee end enforcement engagement entire
  entity environmental equal equity escrow estimate ethics event exchange exclusive excuse excused excluded exclusion
  exculpation exempt exemption exhibit exit expenses extension facility fair favored favoured fee feeder fiduciary
  filing final finance financing fiscal follow foreign founder freedom funding gambling gifts giveback good
  governance governing government governmental gross guarantee hedging holder holding holiday human hurdle
  immunity impact incentive income indebtedness indemnification indemnified indemnity independent indirect information
  initial inspection institutional instrument interest internal interpretation invest invested jurisdiction jury key
  kind language laundering legal lender letter leverage liability limit limitation liquidation liquidity list
  litigation loan lobbying local loss majority manager margin market marketable marketing master material matters
  maximum meeting member membership minimum minutes money month monthly most name nation net nominee notice
  notification obligation observer offer offering offset officer operating opinion opportunity order ordinary
  organizational organisational original outside owner ownership paragraph parallel parent part participation party
  payment percentage performance period permitted person personal placement point policy political portfolio power
  preferential preferred prevailing price principal priority privacy private privilege pro proceeding proceeds profit
  prohibited property protection provision publicity purchase purpose qualified quarter quarterly rata rate rebate
  records recycling reduced reduction regulated regulatory reinvestment related reliance relief removal report
  reporting representation representative request required requirement reservation reserve resignation responsible
  restated restricted restriction return revenue review right risk sale sanctions schedule scope seat secondary sector
  securities service settlement severability share sharing sharia shariah size small social solvency source sovereign
  special sponsor statement status step structure subscription subsequent subsidiary substitute successor
  supplemental survival suspension sustainability sustainable target tax taxable taxation team term termination
  threshold tier time title tobacco total trade transaction transfer transferee transparency treatment trial
  undertaking underlying undrawn unfunded unrelated use valuation value vehicle venture venue visit voting vote waiver
  warranty waterfall weapons website withdrawal withholding working written year certain despite miscellaneous now
  aif aifm aifmd aiv aml bhc bhca cfc cfius cfo crs csv dac ebitda eci erisa esg eet excel fatca fca fcpa finra foia
  gaap gdpr ghg gp ifc ifrs ilpa ipev ipo irr irs k kpi kyc llc lpa lpac mfn nav oecd ofac pdf pfic pri qef reit sec
  sfdr sofr euribor tcfd tpt tvpi dpi ubti udfi un unpri vat vcoc
  в во на по при для если о об с со за из к не ни настоящее настоящий каждый любой такой такому все он она оно они
  после до пока поскольку когда без кроме также однако это этот указанный несмотря независимо начиная ежегодно
  ежеквартально управляющий управление договор соглашение письмо сторона комитет консультативный плата генеральный
  партнёр партнёрство товарищество вознаграждение обязательство доля передача отчётность отчёт налоги налоговый
  конфиденциальность ключевое лицо представитель соинвестирование распределение право условия скидка уведомление
  отказ участие размер срок период дата режим применимое раскрытие информация сведения аффилированное совместное
  инвестиции освобождение уступка заёмные гражданский федеральный наблюдатель прибыль расходы ограничение
  ему ей им нам вам мы вы
  статья раздел пункт приложение арбитражный третейский команда
  закрытие рабочий день мсфо рсбу ндс кик нк гк цб фз

# The endings of abstract nouns and participles. In a heading or before a term's last word, such a word is no name.
derived_endings: ed, tion, sion, ment, ness, ity, ities, ing, ship, ly, ance, ence, ние, ния, ость, ости, ция, ции, ство
