# Wording that points to a category, by weight: 3 all but decides, 2 is good evidence, 1 is a hint.
# Each is a regular expression over lower-case text (ё as е, hyphens as spaces) that starts at a word's start.
# `~` stands for up to 80 characters within a sentence. `headings` are matched against the heading alone.
# `outranks` lists the categories whose words a clause of this one often uses in passing: a report on emissions
# is `esg`, not `reporting`, and a co-investment free of fees is no `fee_discount`.
# After an edit, rebuild the weights: python -m benchmarks.training.side_letters.train
mfn:
  outranks: [fee_discount, carry, co_investment, lpac_seat, transfer, reporting, confidentiality, aiv]
  headings: most favou?red|mfn|parity|equal treatment|other (?:side letters|investors|agreements|arrangements)|election|favou?rable|side letters$|наибольш|равн\w+ услов|паритет
  3:
    - (?:another|any other|no other|other|smaller|comparable|fellow|subsequent) (?:investor|limited partner|lp|partner|shareholder|subscriber|backer|participant)s?~(?:better|more (?:favou?rable|generous|advantageous|beneficial)|preferential|superior|lower (?:management )?fee)|(?:better|more (?:favou?rable|generous|advantageous|beneficial)|preferential)~(?:another|any other|no other|other|smaller|comparable|fellow|subsequent) (?:investor|limited partner|lp|partner|shareholder|subscriber|backer|participant)s?
    - (?:may|entitled to|right to|can) (?:\w+ ){0,6}elect (?:\w+ ){0,4}(?:terms?|provisions?|benefit|rights?)\b
    - (?:bilateral|individual|special|supplemental) (?:arrangements|agreements)|(?:adopt|elect|choose|take up) any of (?:them|those)
    - most favou?red|mfn\b|наибольш\w+ благоприятств|наиболее благоприятств
    - benefit of (?:any|each|every|all) (?:\w+ )?side letter|(?:opt for|elect|claim|adopt) the same
    - (?:elect|choose|select|opt|claim|adopt|take|have|receive)~(?:benefit of|same (?:terms?|rights?|deal|treatment))~(?:terms?|rights?|provisions?|letters?)
    - (?:more favou?rable|better|more advantageous|preferential|superior|more generous)~(?:elect|offer|same|extend|benefit of|choose|notif|tell|disclos)
    - (?:cop(?:y|ies)|compendium|summary|compilation|disclos|circulate|show|schedule)~(?:side letters|(?:other|each|every|all|any) side letter|similar (?:agreement|arrangement)s|(?:terms|letters?|rights|arrangements) (?:\w+ ){0,4}(?:to|with) (?:any |an?)?other (?:investor|limited partner))
    - более (?:выгодн|благоприятн|льготн)\w+ (?:услови|прав)|(?:услови|прав|соглашени|пис[еь]м)~(?:други\w+|ины\w+|иному|другому) инвестор~(?:выбр|распростран|потребовать)
  2:
    - (?:terms?|rights?|provisions?|arrangements?|promis\w+|deals?|concessions?|agree\w*)~(?:to|with|on) (?:any |an? |the )?(?:(?:an)?other (?:investor|limited partner|partner|lp|backer)|(?:any|every|some)(?:one|body) else)
    - (?:offered|have|receive|get|ask for|given) (?:the same|it too|them too|equivalent)|(?:предлагаются|предоставляются|предложены) и
    - (?:another|any other|other|no other) (?:investor|limited partner|lp|shareholder)s?~(?:more favou?rable|better|preferential|side letter|more advantageous)
    - (?:may not|not be entitled to|no right to|cannot) elect|electable|not (?:be )?available for election|election (?:right|form|period|notice|process)
    - (?:equal|same|smaller|less|no (?:larger|greater|bigger))~than (?:that of )?(?:the investor's|yours|its own)|(?:larger|greater|bigger|higher) (?:capital )?commitment
  1:
    - elect|more favou?rable|less favou?rable|выбрать
    - other (?:investor|limited partner)|(?:други|ины)\w+ инвестор
fee_discount:
  headings: fees?\b(?<!placement fee)(?<!placement fees)|rebate|discount|offset|за управление|скидк|вознаграждение управл
  3:
    - (?:management|advisory|annual|base|administration) (?:fee|charge)s?~(?:reduc|discount|rebat|waive|lower|instead of|rather than|in lieu|per annum|per cent|%|basis points|bps|offset|step)
    - (?:reduc|discount|rebat|waive|offset|credit|set off|refund)~(?:management (?:fee|charge)|priority profit share|general partner's share)
    - priority profit share|fee (?:discount|rebate|reduction|break|holiday|offset|waiver|rate)
    - (?:за управление|вознаграждени\w+ управляющ\w+)~(?:сниж|уменьш|скидк|%|процент|не взима|не начисл)|(?:сниж|уменьш|скидк|возвра|засчит)~(?:за управление|вознаграждени\w+ управляющ)
  2:
    - (?:fee|charge|rate|remuneration|compensation)s?\b~(?:reduc|lower|instead of|rather than|capped|less than|step|abate)|(?:reduc|lower|waive|forgo)~(?:fee|charge)s?\b
    - (?:annual|yearly|quarterly|running) (?:charge|fee|cost)|for (?:managing|running) the (?:fund|partnership)|(?:вознагражден|комисси|плат)~(?:сниж|пониж|уменьш|не взима|ставк)
    - management (?:fee|charge)|general partner's share(?! (?:of|in) )|за управление
    - rebate|basis points?|bps\b|скидк|базисн\w+ пункт
    - (?:transaction|monitoring|directors'?|break up) fees
  1:
    - fees?\b|per annum|discount|годовых|комисси
carry:
  headings: carr(?:y|ied)|hurdle|claw ?back|preferred return|waterfall|performance|incentive|promote|profit|за успех|доходност|прибыл
  3:
    - (?:general partner's|sponsor's|our|manager's) (?:share|cut|portion|participation) (?:of|in) (?:\w+ ){0,2}(?:profits?|gains?|upside|returns)|(?<!priority )profit share|процент\w* прибыли
    - (?:carried interest|carry\b|performance (?:fee|allocation)|incentive (?:fee|allocation|distribution)|promote\b)~(?:reduc|%|per ?cent|instead of|rather than|escrow|until|unless|lower)
    - hurdle|preferred return|catch up|high water mark
    - (?:general partner|gp|carry|sponsor)(?:'s)? claw ?back|claw ?back~(?:carr(?:y|ied)|general partner|guarant|escrow)
    - за успех|керри|кэрри|(?:порогов|барьерн|приоритетн|минимальн)\w+ (?:\w+ )?доходност|вознаграждени\w+ за результат
  2:
    - performance based|success (?:fee|based)|(?:share|participat)\w* in (?:\w+ )?(?:profits|gains|proceeds)|priority return
    - carried interest|performance (?:fee|allocation)|incentive (?:fee|allocation)|(?:the|its|no|of|any) carry\b
    - claw ?back|waterfall|share (?:of|in) (?:the |your |any )?(?:net )?(?:profits|gains|upside)|дол\w+ (?:\w+ ){0,3}в прибыли
  1:
    - profits?\b|escrow|compound|прибыл
co_investment:
  outranks: [fee_discount, carry, aiv]
  headings: co ?invest|side by side|direct invest|соинвест|совместн\w+ инвест
  3:
    - (?:any|each|all|such) co ?invest|invest (?:\w+ ){0,2}(?:alongside|side by side)
    - co ?invest\w* (?:opportunit|right|allocation|offer)|(?:interest(?:ed)? in|offer|opportunit|appetite)~co ?invest
    - (?:opportunit|invit|offer|chance)~(?:invest|participat)~(?:alongside|side by side|beside|next to|directly)
    - соинвест|совместн\w+ инвест|инвестир\w+ (?:\w+ )?(?:совместно|наряду|вместе) с
  2:
    - (?:invest\w*|participat\w+|buy|take (?:\w+ ){0,3})(?:\s?\w+)? directly|direct (?:invest|stake|deal|participat)|(?:fund|partnership) (?:does not|cannot|will not) (?:itself )?(?:take|absorb|use|fund)|(?:next to|together with|beside) (?:the fund|the partnership|ours|us)\b|вместе с (?:нами|фондом)|совместно с фондом
    - co ?invest|sidecar|overflow|concurrently with the (?:fund|partnership)
    - (?:excess|surplus|spare) (?:\w+ )?(?:capacity|opportunit|allocation)|too (?:large|big)|(?:larger|bigger|more) than the (?:fund|partnership)|syndicat
  1:
    - alongside|opportunit|наряду с
lpac_seat:
  outranks: [reporting]
  headings: advisory|lpac|committee|observer|seat|комитет|наблюдател|совет
  3:
    - (?:appoint|designat|nominat|seat|represent|member|sit\b|serve|name\b|place)~(?:advisory (?:committee|board|council)|lpac|(?:investors?'?|partners'?|lp|conflicts) (?:committee|council|board))
    - (?:advisory (?:committee|board|council)|lpac)~(?:seat|appoint|designat|nominat|observ|representative)
    - observer|non ?voting|наблюдател|без права голоса
    - (?:назнач|представител|выдвин|мест|кандидат|включ)~(?:комитет|консультативн\w+ совет|совет\w* инвесторов)
  2:
    - (?:seat|place|chair|member|representative|delegate|nominee|observer|attend|sit)\b~(?:committee|council|panel|body)\b
    - advisory (?:committee|board|council)|lpac|консультативн\w+ (?:комитет|совет)
  1:
    - committee|seat\b|meetings|комитет|заседани
excuse:
  outranks: [esg, regulatory, reporting]
  headings: excus|opt out|exclu(?:ded|sion)|(?:restricted|prohibited) (?:invest|sector)|investment (?:restriction|polic)|освобожд|отказ от участ|исключ|неучаст
  3:
    - (?:none of your|your) (?:money|capital|commitment)~(?:go into|be used|be invested|be drawn)|(?:not be (?:called|drawn)|no capital shall be (?:called|drawn))~(?:invest|compan|acqui)|leave you out|skip (?:any|that|the)|released from~(?:drawdown|funding)
    - excus(?:ed?|al)\b|opt(?:s|ing)? out|sit (?:\w+ )?out|stay out|stand aside|left out of|stand out of
    - (?:not (?:be )?(?:required|obliged|obligated|called|asked)|need not|not have to|no obligation|decline|elect not|choose not|relieved|released)~(?:participate in|fund|contribute|take part)~(?:investment|compan|business|deal)
    - (?:освобожда\w+ от|отказаться от|не обязан|не участв|не принима)~(?:участи|финансиров|инвестици|сделк|проект)
  2:
    - casino|betting|cigarette|liquor|arms\b|armament|fossil fuel|exclusion list|(?:need not|not have to|not be required to|not to) (?:take part|participate)
    - tobacco|alcohol|gambling|pornograph|firearms|weapons|munitions|pork|adult entertainment|cannabis|private prison|shari|табак|табач|алкогол|азартн|оружи|игорн
    - (?:excluded|restricted|prohibited) (?:investment|sector|business)
  1:
    - investment polic|coal\b|инвестиционн\w+ (?:политик|декларац)
transfer:
  outranks: [regulatory, erisa]
  headings: transfer|assignment of interest|successor|affiliate|secondar|уступк|передач|отчужд|правопреем
  3:
    - (?:transfer|assign)~(?:interests?|shares|units|stake|commitment)~(?:affiliate|successor|group|subsidiar|common control)
    - (?:consent|approv)~(?:transfer|assignment|substitut)
    - (?:уступ|переда|отчу[жд]|прода)~(?:дол[юие]|па[еий]|прав)~(?:аффилир|правопреемн|групп|дочерн|согласи)|согласи~(?:уступк|передач|отчужден)
  2:
    - (?:assign|transfer|novat|sell|pass|move|dispos|vest)~(?:affiliate|subsidiar|your group|its group|common control|sister|successor|related entity)
    - (?:transfer|assign|sell|move|pass|hand)\w* (?:\w+ ){0,6}(?:its|your|the investor's) (?:\w+ ){0,2}(?:interest|stake|holding|shares|units|position)
    - substitut\w+ (?:limited )?partner|transferee|successor (?:trustee|entity|fiduciar|plan|govern|body)|secondary (?:sale|buyer|market)|правопреемник
  1:
    - transfer|affiliate|successor|аффилир|уступ
reporting:
  headings: report|information|books|records$|inspect|audit|notices? of|notification|statements|transparen|отчет|информаци|уведомлени[ея] о|доступ
  3:
    - books (?:and|&) records|books of account|ilpa\b~(?:template|report)|capital account (?:statement|balance)
    - (?:provide|deliver|furnish|send|give|receive|supply)~(?:quarterly|monthly|annual|audited|unaudited) (?:\w+ ){0,2}(?:report|statement|account|update|valuation)
    - (?:предоставл|направл)~отчет|доступ~(?:документ|книг|учет)
  2:
    - (?:examine|review|audit|access to|look through|copy)~(?:ledgers|books|records|accounts|files)|(?:send|give|provide|deliver|get|receive)~(?:update|breakdown|summary of|list of|figures)|выписк|кажд\w+ (?:месяц|квартал)
    - (?:days|weeks) (?:after|of|following|from) (?:the )?(?:end of )?(?:each|every) (?:\w+ )?(?:quarter|year|month)|quarter end|ежеквартальн|ежемесячн
    - (?:notify|inform|tell|notice|advise)~(?:litigation|investigation|proceeding|lawsuit|auditor|material|enforcement)|(?:уведом|сообщ|информир)~(?:судебн|аудитор|расследован|существенн)
    - inspect|financial statements|net asset value|стоимост\w+ чистых активов
  1:
    - report|statement|valuation|отчет
    - notify|copies|access|portal|уведом
confidentiality:
  outranks: [reporting, fee_discount, carry]
  headings: confidential|public records|foia|freedom of|disclosure$|use of name|publicity|name\b|open records|sunshine|конфиденц|раскрыти|наименовани
  3:
    - (?:may|can|permitted to)\b[^.;]{0,40}?\b(?:make (?:known|public)|disclos|reveal|publish)|open to (?:public )?inspection|(?:not|never) (?:tell|mention|name|identify|reveal)~(?:you|the investor|anyone|press)
    - public records?|freedom of information|foia|open (?:records|meetings?)|sunshine|right to know|access to information act|public (?:disclosure|information) (?:law|act)
    - (?:not|no|neither|never)~(?:use|disclos|mention|publi|identif|refer to|reveal)~(?:name|logo|identity)
    - (?:may|permitted to|entitled to|free to|allowed to|can|consents? to) (?:\w+ ){0,3}(?:disclos|share|publish|release|pass on)
    - (?:вправе|может) (?:\w+ ){0,3}(?:раскры|публиков)|не (?:\w+ ){0,3}(?:использ|упомина|раскрыва|разглаш)~(?:наименовани|назван|имя|логотип|участи)
  2:
    - (?:may|can) (?:tell|describe|give|provide|furnish|pass|report|list)~(?:its|your) (?:own )?(?:\w+ )?(?:investors|shareholders|members|clients|beneficiaries|advis|trustees|board|auditors)|privacy|secre[tc]|в тайне
    - confidential|конфиденциальн
    - press release|marketing material|publicity|advertis|пресс релиз|рекламн|маркетинг
  1:
    - disclos|раскры
    - trade secret|underlying investors|website
tax:
  outranks: [reporting, borrowing, aiv]
  headings: tax|ubti|eci\b|withh|fatca|892|pfic|vat\b|налог
  3:
    - atad|anti hybrid|dac ?6|pillar (?:two|2)|stamp duty|(?:treaty|source) relief|relief at source|debt financed|excess business holding|form (?:990|w ?[89]|10\d\d)|section (?:51[1-4]|494\d|144[1-6]|1202|897|864)\b
    - ubti|unrelated (?:business|debt)|eci\b|effectively connected|section 892|commercial activit|pfic|passive foreign|controlled foreign|qef\b|k 1\b|permanent establishment|fatca|firpta|trade or business
    - withholding|tax (?:returns?|filings?|refunds?|treat(?:y|ies)|authorit|credit|audit|liabilit|information|forms?)|partnership representative|imputed underpayment
    - налог\w* (?:у источника|на прибыль|на доход)|двойного налогообл|налогов\w+ (?:агент|деклараци|орган|отчетност|резидент)|удержа\w+ налог|постоянн\w+ представительств
  2:
    - tax(?:es|ed|able|ation|ing)?\b|налог|ндс|vat\b
  1:
    - internal revenue|the code\b|irs\b|hmrc|withh[oe]ld(?! or delayed)|refund
erisa:
  outranks: [reporting]
  headings: erisa|plan asset|vcoc|benefit plan
  3:
    - plan assets?|vcoc|venture capital operating|real estate operating compan|reoc\b|актив\w+ (?:пенсионн\w+ )?план
    - erisa|employee retirement income|benefit plan investors?
  2:
    - prohibited transaction|party in interest|qpam|department of labor|25 ?(?:%|percent) (?:test|limit|threshold)|management rights
  1:
    - fiduciary|benefit plan|operating company
regulatory:
  outranks: [reporting]
  headings: regulat|sanction|launder|aml|bank holding|bhc|volcker|solvency|anti |compliance|cfius|insurance|санкци|отмыван|под/фт|регулятор|комплаенс
  3:
    - regulatory capital|capital (?:requirement|adequacy)|office of foreign assets|financial action task|обязательн\w+ норматив
    - sanction|ofac|money launder|terroris|patriot act|aml\b|санкци|отмыван|легализаци|под/фт|терроризм|115 фз
    - bank holding|bhca?\b|volcker|solvency|basel|cfius|aifmd|banking (?:law|act|entity|regulat)|insurance (?:law|regulat|supervis|code)|prudential|covered fund
    - foreign corrupt|fcpa|bribery|anti corruption|коррупц
  2:
    - know your (?:customer|client)|kyc|embargo|blocked person|specially designated|federal reserve|bafin|finma|naic\b|insurance commissioner|risk based capital|restrictive measures|crr\b|apra\b|fcc\b|proceeds of crime
    - банка? россии|центральн\w+ банк|нацбанк|пруденциальн|достаточност\w+ капитал
  1:
    - regulator|supervis|регулятор|надзор
sovereign_immunity:
  outranks: [governing_law]
  headings: immunit|sovereign|eleventh|reservation|иммунитет|суверен
  3:
    - immunit|immune|иммунитет
    - eleventh amendment|11th amendment
  2:
    - reserves?~(?:defen[cs]es|privileges)|(?:waive|give up|surrender)~(?:privileges|defen[cs]es|protections?)~(?:state|sovereign|government|crown)|cannot be sued
  1:
    - sovereign|instrumentality|arm of the|attachment|суверен
esg:
  outranks: [reporting]
  headings: esg|responsib|sustainab|environment|climate|impact|diversity|ответственн\w+ инвест|устойчив|эколог
  3:
    - performance standards|living wage|fair wage|paris agreement|decarboni
    - esg\b|environmental,? (?:and )?social|responsible invest|sustainab|sfdr|global compact|unpri|pri\b|tcfd|gresb
    - greenhouse|carbon|emissions|net zero|climate|human rights|diversity|(?:child|forced) labou?r|modern slavery|responsible contractor
    - ответственн(?:ое|ого|ому|ым) инвест|устойчив\w+ развити|парников|углеродн|экологическ|прав человека
  2:
    - environment|labou?r (?:standards|rights|practices)|biodiversity|health and safety|gender|pollut|охран\w+ труда|окружающ\w+ сред
  1:
    - social|workers|социальн
placement_agent:
  outranks: [reporting, fee_discount]
  headings: placement|pay to play|gifts?|political|finder|lobby|intermediar|посредник|подарк|размещени
  3:
    - placement (?:agent|fee)|finder|pay to play|206\(4\) 5|lobby|агент\w* по (?:размещени|привлечени)
    - (?:political|campaign) (?:contribution|donation)|gifts?\b|gratuit|(?:any)?thing of value|подарк|подарок|пожертвован
    - (?:no|not|neither|nobody|none)~(?:paid|pay|engaged|retained|hired|used|employed)~(?:solicit|secur|obtain|introduc|procur|win|induce)~(?:commitment|investment|subscription|business)
  2:
    - (?:retained|engaged|hired|paid|rewarded|compensated)~(?:raise capital|introduc|solicit|seek|market the|persuade|get you)|за привлечение
    - intermediar|middlem[ae]n|introducer|go between|kickback|посредник
    - elected official|candidate|hospitality|entertainment
  1:
    - commission\b|solicit|broker|official
key_person:
  outranks: [reporting]
  headings: key (?:person|man|exec|individ|principal|people|personnel)|time commitment|team|principals|ключев
  3:
    - key (?:person|man|men|executive|individual|principal|people|professional)|ключев\w+ (?:лиц|сотрудник|персон|специалист|руководител)
    - (?:ceases?|stops?|fails?|no longer)~(?:devot|active(?:ly)? involved|full time|work(?:ing)? (?:for|on|at))|перестан\w+~(?:уделять|участвовать|работать)
  2:
    - no longer (?:active|involved|employed|with)|(?:leaves?|quits?) (?:the (?:firm|manager|team)|us)\b|senior (?:personnel|partner|team|investment)
    - (?:business|working|professional) time|time and attention|рабоч\w+ врем
    - (?:founder|principal|partners?|mr|ms|dr)\b~(?:leaves?|depart|resign|dies|death|retires?\b|incapacit|steps? (?:down|back))|(?:departure|resignation|death) of|покин|уход
  1:
    - suspen|founder|приостан
distributions_in_kind:
  outranks: [reporting]
  headings: in kind|in specie|securities|non cash|cash only|натур|неденежн
  3:
    - in kind|in specie|non cash distribution|в натур|неденежн\w+ форм
    - (?:distribut|receive|hand)~(?:securities|shares|stock|property|assets)~(?:sell|dispos|sold|cash|proceeds)|(?:other than|instead of|rather than) (?:in )?(?:cash|money)
    - (?:распредел|получени)~(?:ценн\w+ бумаг|акци|имуществ)~(?:прода|реализ|денежн)
  2:
    - (?:only|wholly|solely|settled) in (?:cash|money)|not cash|cash,? (?:not|in lieu|instead)|только деньгами
    - (?:sell|dispose of|sold|liquidate)~(?:on (?:its|your|the investor's) behalf|for (?:its|your|the investor's) account)|marketable securities
  1:
    - net (?:cash )?proceeds|securities|ценн\w+ бумаг
borrowing:
  outranks: [reporting]
  headings: borrow|credit|subscription (?:line|facilit)|lender|financing|facility|leverage|кредит|заимствован|займ
  3:
    - (?:subscription|credit|capital call|bridge|loan|financing) (?:line|facilit)|line of credit|кредитн\w+ лини
    - lenders?\b|finance part(?:y|ies)|кредитор|заимодав|займодав
  2:
    - indebtedness|(?:fund's|partnership's) (?:debts?|bank)|financing (?:source|part|bank)|credit provider|loan\b
    - borrow|lends?\b|lending|заимствован|заем|займ|кредит(?!н\w+ организац)
    - investor letter|estoppel|comfort letter|pledge|security over|залог|поручительств
  1:
    - bank\b|guarant|банк
aiv:
  outranks: [reporting, fee_discount, carry]
  headings: alternative|aivs?\b|parallel|vehicles?|feeder|structur|альтернативн|параллельн
  3:
    - (?:invest|participat|hold|route|made)~through (?:\w+ ){1,3}(?:vehicle|entity|structure)|entity other than the (?:fund|partnership)|(?:separate|side|companion|special purpose) (?:vehicle|structure|entity)
    - alternative (?:investment )?(?:vehicle|structure|entit)|aivs?\b|альтернативн\w+ (?:инвестиционн|структур|механизм)
    - (?:you|investor)\b~(?:through|into|via) (?:an?|any|another|some) (?:\w+ ){0,2}(?:vehicle|entity|structure)|через (?:\w+ ){0,2}(?:структур|компани|юридическ)
  2:
    - parallel (?:fund|vehicle|partnership|entit|investment)|параллельн\w+ (?:фонд|структур|товарищ)
  1:
    - vehicle|feeder|blocker
    - limited liability|substantially (?:the same|identical|similar)|mutatis mutandis
indemnity:
  headings: indemn|give ?back|return of distrib|liability|recall|(?:lp|partner) claw|возмещени|возврат|ответственност[ьи]
  3:
    - indemni|hold harmless|возмещ\w+ (?:\w+ )?(?:убыт|потер)|возмещени\w+ (?:убыт|потер)
    - give ?back|(?:return|repay|recontribute|pay back|hand back|recall|refund)\w* (?:of )?(?:\w+ ){0,3}distribut|distribut~(?:recall|be returned|paid back|given back)|(?:lp|limited partner|investor) claw ?back
    - (?:возвра|вернуть)~(?:распредел|полученн\w+ (?:выплат|доход|сумм))
  2:
    - (?:pay|send|give|hand|call|ask for|claw)\w* (?:\w+ )?back|recontribut|make (?:good|whole)
    - (?:liability|exposure|obligation)~(?:not exceed|limited to|capped)|ответственност~(?:огранич|не превыш)
  1:
    - anniversary|exculpat|gross negligence|годовщин
governing_law:
  headings: governing|law\b|jurisdiction|venue|forum|jury|disputes?|arbitrat|применимое право|спор|подсудн|арбитраж
  3:
    - (?:governed|construed|interpreted)~\blaws?\b|laws?\b~\bgoverns?\b|law (?:applies|shall apply)|(?:регулир|подчин|толку)~(?:прав(?:ом|у)|законодательств)|применя\w+ (?:\w+ )?право
    - jury|(?:exclusive|submits?|submission)~jurisdiction|venue|arbitrat|присяжн|арбитраж|третейск|подсудн
  2:
    - (?:dispute|claim|action|proceeding|suit)~courts?\b|courts? (?:of|in|located|sitting)|спор\w*~суд
  1:
    - conflicts? of laws?|forum|dispute
boilerplate:
  headings: counterpart|changes|variation|duration|miscellan|general$|entire|severab|amendment|definition|interpretation|recital|background|notices$|term\b|termination|effect|conflict$|precedence|signature|third part|execution|application|scope|заключительн|прочие|термин|преамбул|срок действия|подписи|общие положения
  3:
    - \[?(?:reserved|intentionally (?:omitted|deleted)|not used)\W*$|(?:this (?:part|section|schedule)|the following(?:\s\w+)?) appl(?:y|ies) (?:only )?to
    - counterparts?|entire (?:agreement|understanding)|severab|invalid or unenforceable|rights of third parties|in witness|экземпляр
    - capitali[sz]ed (?:terms|words)|(?:have|has|bear) the (?:same )?meanings?|термины|с заглавной
    - (?:conflict|inconsisten)~(?:prevail|control|govern)|противоречи~(?:преимуществ|приоритет)
    - (?:letter|agreement|deed)~(?:amended|modified|varied)~(?:writing|written|signed)|agrees? as follows|о нижеследующем
  2:
    - this (?:side |master side )?(?:letter|deed)(?:\sagreement)?~(?:binding|terminate|take effect|effective|lapse|cease|supplement)|вступает в силу
    - countersign|sign(?:ing)? (?:and return|below)|whereas|in consideration of|reference is made
other:
  headings: power of attorney|second(?:ee|ment)|training|capacity|expenses|cure|default|withdraw|redemption|liquidity|capital calls?|drawdown|annual meeting|successor fund|representations|recycl|data protection|доверенност|выход
  3:
    - powers? of attorney|errors and omissions|continuation (?:fund|vehicle)|доверенност
  2:
    - (?:next|future|third|fourth|subsequent) fund|secondee|(?:not be|be treated as) in default|late (?:contribution|payment)|hard cap|capacity for|следующ\w+ фонд
    - successor funds?|next fund|redeem|redemption|lock ?up|gate\b|withdraw from|annual (?:general |investor )?meeting|secondment|training|personal data|recycl|стажиров|персональн\w+ данн
    - (?:capital call|drawdown|funding) notice|wire instructions|cure period|grace period|defaulting|closing (?:set|binder|documents)|organi[sz]ational expenses|просрочк
