# The subjects that a sentence may touch. Each entry, up to a comma and a space, is a pattern that begins at
# the start of a word. A rider is known by the subjects that meet in its sentence: see riders.py.

denial: >-
  no\b, not(?:hing)?\b, none\b, neither, nor\b, nobody, never, cannot, exclu(?:d|si[oi]), excepted, exempt from,
  carved, left out, omit, outside, withh[eo]ld, disregard, barred, (?:non-?|un|in)(?:avail|elig|capab|elect|transf|assign),
  не\b, ни\b, исключа, изъят

# Electing and showing.
others: >-
  (?:other|remaining|fellow|rest of the) (?!successor)(?:\w+ ){0,2}(?:investor|partner|participant|lp),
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
  ke(?:ep|pt) (?:\w+ ){0,6}confiden, confiden\w+ (?:\w+ )?(?:against|from), тайн, скры, конфиденциальн\w* от
# A promise of silence that names no audience.
silence: >-
  (?:general partner|manager|partnership|we|партн[её]р|управляющ\w+(?: компания)?) (?:\w+ ){0,2}(?:not|не) (?:disclos|reveal|divulg|раскры|разглаш),
  not be disclosed(?=\W*$| to any), не подлеж\w+ раскрытию\W*$
# What keeps a sentence from being a rider on electing or showing.
reserving: >-
  nothing (?:in|here)(?![^;]{0,80} (?:entitles? (?:any |an)?other|elect)), not (?:\w+ )?(?:prevent|restrict|limit|preclude|prohibit|affect|prejudice),
  (?<!\bnor )may (?:be )?(?:disclos|shar|show|furnish), free to, at liberty, entitles? (?:the investor|you)\b,
  (?:the investor|you) (?:\w+ ){1,5}elect\b, less favou?rabl
excepting: >-
  except, save\b, other than, but\b, unless, кроме, за исключением
own_details: >-
  name\b, identity, information\b, data\b, наименовани, (?<!до )сведени, информаци
substance: >-
  existence, terms? of, contents?\b, substance, содержани, услови

# Passing a right on.
buyers: >-
  transferee, assignee, assigns\b, purchaser, buyer, acquir[oe]r, who acquires,
  substituted? (?:\w+ )?(?:partner|investor), subsequent \w*(?:holder|owner),
  (?:no|any)(?:body|one) (?:taking|acquiring|who), приобретател, правопреемник, цессионари
passing: >-
  pass, [ei]nure, accrue, devolve, extend, attach, includ, acquires?\b, benefit, succeed, entitled, enjoy, run\b,
  exercis, claim, apply, available, переход, распростран, пользова
consenting: >-
  (?<!this )consent(?!s in advance), unreasonabl, refus, object, opinion, admi[ts], соглас(?!но), возраж
assigning: >-
  assign(?!s\b|ee|ment of|\w* (?:\w+ ){0,4}(?:interest|commitment)), novat, make over, alienat, (?<!may )be transferred,
  transferable, capable of transfer, (?:run|pass|travel) with, survive an?y? (?:transfer|sale), уступ(?:ке|ать|ить|лен), быть передан, передаче
personal: >-
  (?:is|are|be) (?:strictly )?(?:personal\b(?! data| inform)|non-?(?:transferable|assignable)),
  (?:not|nor) (?:be )?(?:assignable|transferable), intuitu personae,
  (?:individual|exclusive|specific|particular|unique) to (?:the investor|you), sole (?:and exclusive )?benefit,
  own name only, (?:granted|given|conferred|belongs?) (?:\w+ ){2,4}(?:alone|personally)\b,
  лично\b, личный характер, связан\w* с личностью, не переход\w+ к

# Losing a right.
ending: >-
  laps, terminat, expir, forfeit, suspend, revert, resum, resign, vacat, extinguish, void\b, reinstat, stop,
  be (?:withdrawn|removed), released from, deprived, ends?\b(?! of), los(?:es?|t)\b, falls? away, steps? down,
  ceases?\b(?! to (?:be|hold|own|devote)), no longer, no further (?:force|effect|right),
  not (?:apply|invoke|be exercised|(?:be )?available), прекра[щт], утра[чт], отмен, аннулир, приостан, теря, лиша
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
  transfer(?!ee|able), assign(?!ee|able), sale, sell, sold, dispos, part(?:s|ed|ing)? with, changes? hands,
  ceas\w+ to (?:own|hold)(?! an?y? ), уступ, переда, отчужд, прода
stake: >-
  interests?\b, units\b, shares\b, stake, holdings?\b, commitment, дол[иеюя]\b, па[еий]
a_sum: >-
  (?:us)?[$€£]? ?\d{1,3}(?:[ ,]\d{3}){2}, \d+ ?(?:million|млн)
