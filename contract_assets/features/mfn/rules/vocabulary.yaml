# Words that name nobody, in any case or ending. Any other capitalised word of a quoted clause is taken out
# if it belongs to an investor's name, and otherwise put before a person.

# Common words of investors' names, besides the legal forms, numerals and generic words in language/vocabulary.
in_names: >
  de van partner partnership co as investor county public employees university bank insurance
  assurance life general family office authority association management asset international national
  общество акционерное ограниченной ответственностью негосударственный пенсионный банк страховая
  инвестиционный инвестиционное товарищество управляющая группа капитал

# Fund terms, headings, and words that open a sentence.
in_clauses: >
  a an any all each every no not nothing neither none if in it its this that these those such to on at by with
  within without upon unless until when where whenever while so since because after before during from under
  subject notwithstanding provided except accordingly however promptly following we you your our they there
  should shall will may other additional further only both either once
  account accounts act adviser advisor advisory affiliate affiliated agent agreement aggregate aiv alternative
  amendment annual anti article assets assignment audit auditor available benefit books borrowing business call
  carried carry cash clause clawback closing code commitment committee compliance confidential confidentiality
  consent contribution costs credit date day default defaulting disclosure discount distribution documents drawdown
  eci election entity environmental erisa esg event exchange excuse excused exclusion expenses facility fatca
  favored favoured fee feeder final financial fiscal foia freedom giveback governance governing gp holder hurdle
  immunity income indemnification indemnity information initial interest internal invest jurisdiction jury key kind
  laundering law letter liability lpa lpac manager matters meeting member mfn money most name nation net notice
  observer offset opportunity paragraph parallel party payment percentage performance period person placement
  policy portfolio preferred principal proceeds quarter quarterly rate rebate records reduction regulation
  regulatory report reporting representation representative responsible return revenue right sanctions schedule seat
  section securities service share side social solvency sovereign subscriber subscription successor tax term
  transaction transfer transferee ubti unfunded use valuation value vcoc vehicle waiver withdrawal withholding year
  united us certain despite miscellaneous now standards sustainability tier
  в во на по при для если о об с со за из к не ни настоящее настоящий каждый любой такой такому все он она оно они
  инвестор товарищ управляющий управление договор соглашение письмо сторона комитет консультативный плата
  вознаграждение обязательство доля передача отчётность отчёт налоги конфиденциальность ключевое лицо пайщик
  представитель соинвестирование распределение право условия скидка уведомление
