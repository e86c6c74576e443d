# The subjects that a sentence may touch. Each entry, up to a comma and a space, is a pattern that begins at
# the start of a word. A rider is known by the subjects that meet in its sentence: see riders.py.

denial: >-
  no\b, not(?:hing)?\b, none\b, neither, nor\b, nobody, never, cannot, exclu(?:d|si[oi]), excepted, exempt from,
  carved, left out, omit, outside\b, withh[eo]ld, disregard, barred, refrain, forbear, abstain, воздерж, (?:non-?|un|in)(?:avail|elig|capab|elect|transf|assign),
  не\b, ни\b, недоступ, исключа, изъят

# Electing and showing.
others: >-
  (?:other|remaining|fellow|rest of the) (?!successor|than)(?:\w+ ){0,2}(?:investor|partner(?!ship)|participant|lp),
  (?:other|remaining|fellow) (?:\w*holder|subscriber|member|person), another (?:\w+ )?(?:investor|partner),
  (?:any|no)(?:one|body) else, others\b,
  (?:друг|ин|остальн|проч)\w{2,3} (?:\w+ )?(?:инвестор|вкладчик|партн|товарищ|участник|пайщик|владельц)
mfn: >-
  most.favou?red, mfn\b, equal treatment, preferential treatment, compendium,
  election (?:process|procedure|form|package), side letter (?:review|process|election|disclosure|summary),
  наибол\w+ благоприят
electable: >-
  (?:non-?|un)?electable, (?:un|in)?(?:available|eligible|open|offered|capable|subject) (?:for|to|of) election,
  be(?:ing)? elected(?! (?:as |to |chair)), by election, under (?:any other|another|their(?: own)?) (?:side )?letter,
  прав\w выбора, подлеж\w+ выбору, быть выбран
taking: >-
  elect(?!ronic), select, claim, opt\b, adopt, pick, cho[os], demand, require that, invoke, avail\b, taken? up,
  (?:take|receive|obtain|have|enjoy) the benefit, (?:be|not) (?:offer|extend|grant)(?:ed)?\b(?! to (?:you|the investor)),
  (?:equivalent|like|similar|comparable|corresponding) (?:right|term|treatment|benefit), выб[ои]р, выбра,
  претенд, требов, присоедин, распростран, воспольз, аналогичн, предлага
showing: >-
  disclos, reveal, divulg, communicat, tell\b, told, shown?\b, circulat, shared\b, share (?:it|this|these|the|any|with)\b,
  furnish, describ, summari[sz], reproduc, cop(?:y|ies), inspect, sight, aware, known, omit, withh[eo]ld,
  distribut(?:e|ed)\b, раскры, разглаш, сообщ, ознаком, довод, довед, показ
hiding: >-
  redact, conceal, black(?:ed)? out, blank(?:ed)? out, invisible, secret(?!ar),
  ke(?:ep|pt) (?:\w+ ){0,6}confiden, confiden\w+ (?:\w+ )?(?:against|from), тайн, секрет(?!ар), скры, конфиденциальн\w* от
# A promise of silence that names no audience.
silence: >-
  (?:general partner|manager|partnership|we|партн[её]р|управляющ\w+(?: компания)?) (?:\w+ ){0,2}(?:not|не) (?:disclos|reveal|divulg|раскры|разглаш),
  not be disclosed(?=\W*$| to any), не подлеж\w+ раскрытию\W*$
# What keeps a sentence from being a rider on electing or showing.
reserving: >-
  nothing (?:in|here)(?![^;]{0,80} (?:entitles? (?:any |an)?other|elect)), not (?:\w+ )?(?:prevent|restrict|limit|preclude|prohibit|affect|prejudice),
  entitles? (?:the investor|you)\b,
  (?:the investor|you) (?:\w+ ){1,5}elect\b, less favou?rabl
permitting: >-
  (?<!\bnor )may (?:be )?(?:disclos|shar|show|furnish), free to, at liberty, (?<!не )вправе раскры
excepting: >-
  except, save\b, other than, but\b, unless, кроме, за исключением
own_details: >-
  names?\b, identity, information\b, data\b, наименовани, (?<!до )сведени, информаци
substance: >-
  existence, terms? of, contents?\b, substance, содержани, услови, скидк

# Passing a right on.
buyers: >-
  transferee, assignee, assigns\b, (?!(?-i:P))purchaser, buyer, acquir[oe]r, who acquires,
  substituted? (?:\w+ )?(?:partner|investor), subsequent \w*(?:holder|owner),
  (?:no|any)(?:body|one) (?:taking|acquiring|who), приобретател, правопреемник, цессионари
passing: >-
  pass, [ei]nure, accrue, devolve, extend, attach, includ, acquires?\b, benefit, succeed, entitled, enjoy, run\b,
  exercis, claim, apply, available, переход, распростран, пользова
consenting: >-
  (?<!this )consent(?!s in advance), unreasonabl, refus, object, opinion, admi[ts], соглас(?!но), возраж
assigning: >-
  assign(?!s\b|ee|ment of|\w* (?:\w+ ){0,4}(?:interest|commitment)), novat, cede, conveyed, make over, alienat, (?<!may )be transferred,
  transferable, capable of transfer, assigned with, (?:run|pass|travel) with, survive an?y? (?:transfer|sale), уступ(?:ке|ать|ить|лен), быть передан, передаче
personal: >-
  (?:is|are|be) (?:strictly )?(?:personal\b(?! data| inform)|non-?(?:transferable|assignable)),
  (?:not|nor) (?:be )?(?:assignable|transferable), intuitu personae,
  (?:individual|exclusive|specific|particular|unique) to (?:the investor|you), sole (?:and exclusive )?benefit,
  own name only, (?:granted|given|conferred|belongs?) (?:\w+ ){2,4}(?:alone|personally)\b,
  лично\b, личный характер, связан\w* с личностью, не переход\w+ к

# Losing a right.
ending: >-
  laps, sunset, surrender, переста\w+ действ, terminat, expir, forfeit, suspend, revert, resum, resign, vacat, extinguish, void\b, reinstat, stop,
  be (?:withdrawn|removed), released from, deprived, ends?\b(?! of), los(?:es?|t)\b, falls? away, steps? down,
  ceases?\b(?! to (?:be|hold|own|devote)), no longer, no further (?:force|effect|right),
  determine absolutely, not (?:apply|invoke|be exercised|(?:be )?available), прекра[щт], утра[чт], отмен, аннулир, приостан, теря, лиша
only_while: >-
  (?:so|as) long as, whil(?:e|st)\b, provided(?: that|(?=,| it\b)), unless, until, only (?:if|when),
  condition(?:al|ed)? (?:up)?(?:on|that), пока\b, при условии
surviving: >-
  (?:not|never|не) (?:laps|terminat|end\b|cease|be (?:lost|forfeited)|прекращ|утрач), (?<!not )surviv, continue in,
  notwithstanding any (?:transfer|sale|assign|default), (?<!не )сохраня\w+ (?:при|силу|действие|в случае)
default: >-
  default(?! (?:interest|account|rate|of such)), delinquen, (?:into|is in|be in|while in) arrears, non-?payment, good standing,
  (?:met|funded|paid) (?:every|each|all) (?:\w+ )?(?:drawdown|call|contribution), (?:drawdown|call|contribution) (?:\w+ ){1,2}(?:unpaid|overdue),
  fail\w* to (?:meet|fund|pay|honou?r|contribute|advance|make (?:\w+ ){0,2}contribution), просроч, дефолт, неисполнени, невнесени,
  (?:наруш|не исполн|не внес)\w* (?:\w+ ){0,3}(?:обяза[тн]|вклад)
not_its_default: >-
  (?:other|another) (?:\w+ ){0,3}(?:default|fail), default (?:of|by) (?:any |an)other, default interest, lender, credit provider,
  facility, portfolio, not (?:\w+ ){0,3}(?:treated|deemed|declare|constitute|considered|regarded|become)\b, grace,
  не (?:счита|призна|начисл)
not_in_default: >-
  non-defaulting, (?:that|which|who) is not (?:an? |in )default,
  (?:disregarding|excluding|other than|except) (?:an?|any|those) (?:\w+ ){0,7}default
selling: >-
  transfer(?!ee|able), assign(?!ee|able), sale, sell, sold, dispos, cession, part(?:s|ed|ing)? with, changes? hands,
  ceas\w+ to (?:own|hold|be the (?:holder|owner))(?! an?y? ), уступ, переда, отчужд, прода
stake: >-
  interests?\b, units\b, shares\b, stake, holdings?\b, commitment, дол[иеюя]\b, па[еий]
a_sum: >-
  (?:us)?[$€£]? ?\d{1,3}(?:[ ,]\d{3}){2}, \d+ ?(?:million|млн)

# The wide net of doubts.py. A word too many here costs a question, and a word too few may cost a secret.
audience: >-
  (?:any|all|each|every|no)\b(?: \w+)? (?:limited partner|lps?\b|co-investor), limited partners, investors, lps\b, peers,
  (?:later|subsequent|future|prospective|new|incoming|existing|larger|smaller|second) (?:\w+ )?(?:investor|partner|subscriber|\w*holder),
  investor base, (?:the|to) rest\b, (?:some|any|no|every)(?:one|body), no one, (?:the|any) (?:other )?partners\b, any (?:other )?(?:person|party), third.part, outsider,
  инвесторам, вкладчикам, пайщикам, участникам, товарищам, партн[её]рам, треть\w+ лиц, ин\w+ лиц, ник(?:ому|то|ем)\b,
  к(?:ому|то|ем)-либо, остальн, прочи[емх]\b
parity: >-
  (?:other|their(?: own)?|another|any) (?:\w+ )?side (?:letter|agreement), side letters,
  side.letter (?:\w+ )?(?:pack|bundle|schedule|matrix|grid|round|provision), favou?red, parity, comparable.terms, выравнивани, me.too, piggy, ratchet,
  precedent\b(?<!condition precedent), (?:fair|equal|same|like|equivalent) treatment, ring.?fenc, off the (?:table|menu|record),
  рнб\b, равн\w+ (?:режим|услови|обращени), прецедент, свод\w* услови, (?:друг|ин)\w{2,3} (?:дополнительн|сопроводительн)
labelled: >-
  (?:excluded|excepted|restricted|reserved|protected|exempt|confidential|special|private|bespoke) (?:term|provision|right|arrangement|benefit|item)s?\b,
  non-?(?:mfn|disclosable|shareable), mfn.(?:exempt|free), (?:исключ[её]нн|закрыт|конфиденциальн)\w+ (?:услови|положени)
some_terms: >-
  (?:its|their|these|those|fee|such) terms, terms (?:of|set|agreed|granted|above|below), arrangement, concession, economics, pricing,
  discount, rebate, existence, side letter, the (?:same|like)\b(?! \w+ (?:as|of)), (?:similar|equivalent|comparable)\b,
  (?:this|that) (?:is|shall|will|stays|remains|must|may)\b, (?:keep|treat|hold|regard) (?:it|this)\b(?<!bound to keep it), (?:is|was|have|has) agreed,
  услови[еяйю]\b, скидк, льгот, договор[её]нност, это\b, аналогичн, так\w+ же
getting: >-
  get\b, have\b, receive, obtain, given?\b, rely, ask for, offer, open to, получ, предостав, примен, доступ, переда
secrecy: >-
  confiden, privat(?!e (?:equity|placement|fund|foundation|compan|market|credit)), privileged, discre(?:et|te)\b, undisclos,
  non-?disclos, (?<!as )between (?:us|ourselves|the parties|the two|you and), to (?:itself|ourselves|themselves), no further than,
  go(?:es)? no further, eyes only, sensitive, under wraps, silen(?:t|ce), mask, obscur, suppress, excis(?!e tax), expung, hid(?:e|den)\b, off the record,
  конфиденц, негласн, непублич, умолч, умалч, молчан, огласк, между (?:нами|сторонами), вымар
telling: >-
  mention, publish, publici[sz], ma[kd]e (?:public|available), learn, see\b, seen\b, visible, appear, list(?:ed)?\b, refer to,
  data ?room, portal, leak, discuss, упомин, публик
alone: >-
  (?:investor|you|it)(?:['’]s)? (?:benefit )?(?:alone|only)\b(?! (?:if|to|when|where|in|as|for|on|after|upon|by|from)\b), exclusive(?:ly)? (?:to|for)\b,
  (?:solely|only|just|specially|specifically|individually|uniquely) (?:to|for|with) (?:the benefit of )?(?:the investor|you)(?!['’]s capital),
  only (?:the investor|you)\b, yours alone, bespoke, one-off, unique, tailor, (?:individually|separately|specially) negotiated,
  peculiar, (?:confined|reserved|restricted|limited) (?:to|for) (?:the investor|you), индивидуальн, эксклюзив,
  (?:только|исключительно|лишь) (?:для |в отношении |к )?(?:данно\w+ )?(?:инвестор|вкладчик|участник|ва[см]\b)
# What a remark on a term usually says.
usual: >-
  nothing (?:in|here), governed, prevail, control, supersed, conflict, преимущественн, surviv, waiver of it, amend, in addition to, takes? effect, effective, payable, calculat,
  appl(?:y|ies) (?:from|during|after|equally|mutatis), constitute, counterpart, originals, var(?:y|ied)\b, signed, follows, restricted by, favou?rable, binds?\b, binding, регулиру, вступает в силу
# By these an MFN clause differs from a bar on election: before any denial, or anywhere.
granting: >-
  may\b, entitled, right to, offer, elect, opt\b, shall have, undertakes, confirm, направ, предостав, deliver, disclose, provide, send, sent, furnish, circulate, notify, agrees?\b, grants?\b, if\b,
  should, вправе, если, обязуется
promising: >-
  (?:more|better) (?:favou?rabl|advantag|(?:\w+ )?terms), preferential treatment unless, более (?:выгодн|благоприят)
# Uses of those words that bar nothing. They are struck out before the net is cast.
harmless: >-
  (?:as|than)\b(?! (?:against|regards|far))[^,;]{0,60}(?:other|any|all|every|anyone) (?:\w+ ){0,2}(?:investor|partner|lp|member|\w*holder|person|else)s?,
  (?:rata|rateably|ratably|passu|alongside|same (?:time|terms|basis)|together with|in common with)[^,;]{0,60}(?:investor|partner|lp|member|\w*holder)s?,
  (?:\w+ ){1,3}(?:investor|partner|\w*holder)s generally,
  (?:borne|increas|reallocat|default|shortfall|consent|vote|majority|interests|commitments|meetings?|dut(?:y|ies)|status of|attributable|charged)\w*(?: \w+){0,6} (?:investor|partner|lp|\w*holder|other)s?\b,
  (?:other|another) (?:\w+ ){0,2}(?:default|fail|withdraw|is excused)\w*, [^;]{0,120}\benforce[^;]{0,80},
  confidential information, confidentiality (?:obligation|undertaking|provision|agreement|restriction)s?, in (?:place|lieu) of (?:\w+ )?side letters,
  not? (?:less|more|later|fewer|greater|larger)\b, exempted, not (?:\w+ ){0,2}(?:required|obliged) to \w+, withh[eo]ld\w* (?:tax|nothing|its consent), withholding,
  (?:make|make any|tax|standing) elections?, communicat\w* (?:\w+ )?with (?:\w+ ){0,2}(?:investor|partner|lp)s?,
  [^;]{0,80}\b(?:nullity|invalidity|недействительност)[^;]{0,120}, (?:other|another) (?:\w+ )?\w+(?:['’]s?)? (?:\w+ ){0,8}increased, not (?:vary|amend)[^;]{0,120}, not?\b[^;]{0,40} (?:bear|pay)s? (?:a greater|more|a higher)[^;]{0,60},
  (?:наравне|одновременно|пропорционально|не хуже|не менее|не позднее|за сч[её]т|увелич\w+|расходы)[^;]{0,70}(?:инвестор|вкладчик|партн|товарищ|участник|пайщик)\w+,
  конфиденциальн\w+ информаци\w+
# Words that may set a price on a right.
price: >-
  in (?:return|exchange|consideration)\b, the price (?:of|for), hand in hand, reciproc, принима\w+ на себя, shall indemnify the (?:fund|partnership|general|manager), for your part, against which, being a condition, (?:undertakes?|commits?|agrees?|promises?) not to (?:solicit|compete|sell|transfer|dispose|withdraw|redeem),
  quid pro quo,
  (?:conditional|conditioned|contingent|dependent) (?:up)?on, (?:on|the) (?:condition|footing|basis|understanding) that,
  (?:subject to|against|for) (?:the investor|your?\b)(?:['’]s)? (?:\w+ing|promise|agreement|covenant),
  (?:the investor|you) (?:hereby |also |in turn )?(?:undertakes?|covenants?|promises?|commits? to|waives?|gives? up|forgo), взамен, в обмен, встречн
# Words that may keep a right from a buyer, or end it.
heirs: >-
  successor(?! (?:fund|vehicle)), whoever, new (?:owner|holder), nominee, наследник
unpaid: >-
  unpaid, overdue, arrears\b(?<!ly in arrears), miss(?:es|ed)? (?:\w+ ){1,2}(?:draw|call|pay|contrib), late\b, behind, in breach(?<!be in breach), up to date, current (?:on|in|with), нарушени, задолженн
keeping: >-
  holds?\b, holder\b, retains?\b, owns\b, exit, владе, выход
