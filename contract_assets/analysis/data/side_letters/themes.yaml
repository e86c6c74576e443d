# The subjects that a sentence may touch. Each entry, up to a comma and a space, is a pattern that
# begins at the start of a word. A rider is known by the subjects that meet in it: see themes.py.

others: >-
  (?:other|remaining|fellow|rest of the) (?!successor)(?:\w+ ){0,2}(?:investor|partner|participant|lp),
  (?:other|remaining|fellow) (?:\w*holder|subscriber|member|person), another (?:\w+ )?(?:investor|partner),
  (?:any|no)(?:one|body) else, others\b,
  (?:друг|ин|остальн|проч)\w{2,3} (?:\w+ )?(?:инвестор|вкладчик|партн|товарищ|участник|пайщик|владельц)
mfn: >-
  most.favou?red, mfn\b, equal treatment, preferential treatment, compendium,
  election (?:process|procedure|form|package), side letter (?:review|process|election|disclosure|summary),
  наибол\w+ благоприят
its_terms: >-
  (?:this|these|such|that|the foregoing) (?:\w+ )?(?:paragraph|section|clause|letter|provision|term|covenant),
  (?:this|these|such|that|the|equivalent) (?:arrangement|right|discount|reduction|rebate|pricing|rate|option|seat)s?\b,
  (?:this|these) (?:economics|reservation|undertaking|concession|accommodation|benefit|privilege|entitlement), here(?:of|in)\b,
  (?:настоящ|эт|данн|указанн)\w+ (?:пункт|стать|письм|прав|услови|скидк|льгот|положени|договор[её]нност)
denial: >-
  no\b, not(?:hing)?\b, none\b, neither, nor\b, nobody, never, cannot, exclu(?:d|si[oi]), excepted, exempt from,
  carved, left out, omit, outside, withh[eo]ld, unavailable, ineligible, incapable, barred, disregard, не\b, ни\b,
  исключа, изъят
taking: >-
  elect(?!ronic), select, claim, opt\b, adopt, pick, choose, demand, require that, invoke, avail\b,
  (?:take|receive|obtain|have|enjoy) the benefit, be (?:offered|extended|granted)(?! to (?:you|the investor)),
  (?:equivalent|like|similar|comparable|corresponding) (?:right|term|treatment|benefit), выб[ои]р, выбра,
  претенд, требов, присоедин, распростран, воспольз, аналогичн
showing: >-
  disclos, reveal, divulg, communicat, tell\b, told, shown?\b, circulat, shared?\b(?! of), furnish,
  describ, summari[sz], reproduc, cop(?:y|ies), inspect, sight, aware, known, omit, withh[eo]ld,
  distribut(?:e|ed)\b, раскры, разглаш, сообщ, ознаком, довод, довед, показ
hiding: >-
  redact, conceal, black(?:ed)? out, blank(?:ed)? out, invisible, secret,
  ke(?:ep|pt) (?:\w+ ){0,6}confiden, тайн, скры, конфиденциальн\w* от
# What keeps a sentence from being a rider on electing or showing.
reserving: >-
  nothing\b(?![^;]{0,80} entitles? (?:any |an)?other), not (?:\w+ )?(?:prevent|restrict|limit|preclude|prohibit|affect|prejudice),
  may (?:be )?(?:disclos|shar|show|furnish), free to, at liberty, entitles? (?:the investor|you)\b,
  (?:the investor|you) (?:\w+ ){1,5}elect\b, less favou?rabl
own_details: >-
  name\b, identity, information\b, data\b, наименовани, (?<!до )сведени, информаци

buyers: >-
  transferee, assignee, assigns\b, purchaser, buyer, acquir[oe]r,
  substituted? (?:\w+ )?(?:partner|investor), subsequent \w*(?:holder|owner),
  (?:no|any)(?:body|one) (?:taking|acquiring|who), приобретател, правопреемник, цессионари
passing: >-
  pass, [ei]nure, accrue, devolve, extend, attach, includ, acquires?\b, benefit, succeed, entitled, enjoy,
  exercis, claim, apply, available, переход, распростран, пользова
consenting: >-
  consent, withh[eo]ld, refus, object, opinion, admi[ts], соглас, возраж
the_right: >-
  (?:this|these|such|that|the foregoing) (?:right|entitlement|benefit|concession|privilege|reservation|discount|seat),
  (?:настоящ|эт|данн|указанн)\w+ (?:прав|льгот|скидк)
assigning: >-
  assign, novat, make over, alienat, be transferred, transferable, уступ
for_one: >-
  (?:individual|exclusive|specific|particular|unique) to (?:the investor|you),
  sole (?:and exclusive )?benefit, own name only,
  (?:granted|given|conferred|belongs?) (?:\w+ ){2,4}(?:alone|personally)\b, лично\b

default: >-
  default(?! (?:interest|account|rate|of such)), delinquen, (?:into|is in|be in|while in) arrears, non-?payment,
  fail\w* to (?:meet|fund|pay|honou?r|contribute|advance), просроч, дефолт, неисполнени, невнесени
not_its_default: >-
  (?:other|another) (?:\w+ ){0,2}(?:default|fail), (?:other|another) (?:\w+ )?(?:partner|investor),
  default interest, lender, credit provider, facility, portfolio,
  not (?:\w+ ){0,3}(?:treated|deemed|declared?|constitute|considered|regarded)\b(?<!been declared), cure\b,
  grace, не (?:счита|призна|начисл)
selling: >-
  transfer, assign, sale, sell, sold, dispos, part(?:s|ed|ing)? with, changes? hands,
  ceas\w+ to (?:own|hold), уступ, переда, отчужд, прода
stake: >-
  interest\b, units\b, shares\b, stake, holding\b, commitment, дол[иеюя]\b, па[еий]
a_sum: >-
  (?:us)?[$€£]? ?\d{1,3}(?:[ ,]\d{3}){2}, \d+ ?(?:million|млн)
surviving: >-
  (?<!not )surviv, continue in, notwithstanding any, сохраня
ending: >-
  laps, terminat, expir, forfeit, suspend, revert, extinguish, void\b, be withdrawn, reinstat,
  released from, deprived, to an end, stop, ceases?\b(?! to (?:be|hold|own)), falls? away, vacate,
  no longer, not invoke, прекра, утра[чт], отмен, аннулир, приостан, теря, лиша
only_while: >-
  unless, until, so long as, as long as, while, provided (?:that|it), condition, пока, при условии
