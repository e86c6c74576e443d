# The words by which a sentence is read: its modals, conditions and doers.
# The files of this folder list concepts. analysis/reading/lexicon.py explains the notation.

may:
  ru: [вправе, может, могут, можем, можете, имеет|имеют|имеем|имеете .. право, за собой .. право,
       обладает правом, принадлежит|предоставляется|предоставляет|дает .. право, разрешается, допускается,
       уполномочен, праве на, является|служит основанием, имеет|имеют возможность, правомочен, правомочна,
       волен, уполномочена, наделяется правом, пользуется правом, влечет .. право, возникает право]
  be: [мае|маюць .. права, можа, могуць, за сабой права, дапускаецца]
  en: [may, can, has|have .. right|option, reserves|reserve|retains .. right, entitled|free|permitted to]

must:
  ru: [обязан, обязана, обязано, обязаны, обязуется, обязуются, обязуетесь, должен, должна, должно, должны,
       принимает|берет на себя обязательств*|обязанност*, подлежит, подлежат]
  be: [абавязан*, абавязваецца, абавязваюцца, павінен, павінна, павінны]
  en: [shall, must, will, agrees|agree|undertakes|undertake|covenants|required|obliged|obligated to]

must_not:
  ru: [не вправе|может|могут|можете|должен|должна|должны|обязан|обязана|обязаны|подлежит|подлежат|будет,
       не имеет|имеют|имеете .. права, обязуется|обязуются|обязан|обязана|обязуетесь не, запрещается,
       запрещено, не допускается|разрешается]
  be: [не мае|маюць права, не можа|могуць|павінен|дапускаецца|падлягае, абавязваецца не, забараняецца]
  en: [shall|will|may|must|can|does|do not|never, cannot, agrees|agree|undertakes|covenants not, no right,
       neither ... may|shall|will, no party may|shall|will, not have .. right, not .. entitled|permitted,
       prohibited from, in no event, can|won|shan t, neither party nor .... may|shall|will,
       neither this agreement nor ... may]

# A verdict that follows its act: «уступка прав не допускается».
is_barred:
  ru: [не допускается|разрешается|производится|предусмотрен*|возможен|возможна|возможно, запрещ*, невозмож*,
       не может|могут]
  be: [не дапускаецца, забарон*, забараняецца]
  en: [is|are prohibited|void, not permitted|allowed]

is_allowed:
  ru: [допускается, разрешается, возможен, возможна, возможно,
       может|могут .. осуществляться|производиться|вноситься,
       может|могут быть .. внесен*|произведен*|осуществлен*]
  be: [дапускаецца]
  en: [is|are permitted|allowed]

rights:
  ru: [права, полномочия]
  be: [правы]
  en: [rights]

duties:
  ru: [обязанности, обязательства]
  be: [абавязкі]
  en: [obligations, duties, responsibilities]

condition:
  ru: [если, в случае|случаях, при условии|наличии|отсутствии|нарушении|просрочке|неисполнении,
       за исключением, кроме]
  be: [калі, у выпадку, пры ўмове, акрамя]
  en: [if, unless, in .. event|case, provided that, except, subject to]

# Words that open a remark which does not change what the sentence says.
aside:
  ru: [если иное|иной|иные|другое .. не, в том числе, включая, в т ч]

# Words after which a sentence goes on to another matter.
turn:
  ru: [а также, а равно, равно как,
       а заказчик|покупатель|арендатор|абонент|клиент|исполнитель|поставщик|подрядчик|арендодатель,
       в противном случае, и за, и иных|других|иные|другие]

# After a comma, these words open a part that our wording can change or cut by itself.
next_matter:
  ru: [а также, кроме того, при этом, после чего, а|и кроме|сверх|помимо этого|того,
       "~а также если|в|при|за|по|для"]
  en: [and in addition, and also, and shall also]

# Words that start a part of the sentence which a modal before them does not govern.
subordinator:
  ru: [если, случае, при, после, котор*, что, об, о, "~решение об"]
  be: [калі, выпадку, пры, пасля, які*]
  en: [if, unless, which, that, event, when, where, whether]

one_of_two:
  en: [either, neither, both, each of]

at_the_will_of:
  ru: [по инициативе|решению|усмотрению|требованию, со стороны]
  be: [па ініцыятыве|рашэнні]
  en: [by, by the, option|discretion of, option|discretion of the]

liability_noun:
  ru: [ответственность, ответственности, выгода]
  be: [адказнасць, адказнасці]
  en: [liability]

glossary:
  ru: [термины, терминов, определения, понятия, глоссарий]
  be: [тэрміны і азначэнні]
  en: [definitions, glossary]

defines:
  ru: [понимается, понимаются]
  en: [shall mean, has the meaning, means]

recital:
  ru: [стороны .. договорились|установили|согласовали|признают|соглашаются|определили|подтверждают что,
       стороны пришли к соглашению]
  be: [бакі дамовіліся]
  en: [parties .. agree|acknowledge that]

grants_a_right:
  ru: [принадлежит|предоставляется|предоставляет|дает .. право, разрешается, влечет право,
       является|служит основанием]
  en: [gives|entitles .. right]

leave:
  ru: [расторгнуть, расторгать, расторгнут, расторгнуто, расторгается,
       прекратить|прекращать .. договор*|контракт*|соглашени*,
       отказаться от ... договора|контракта|соглашения|исполнения|него, на .. расторжение,
       отказать .. от|в предоставлени*|оказани* услуг, прекратить .. оказание|предоставление услуг,
       односторонн* .. отказ|отказа|расторжение, прекращен|прекращено, отказать .. в обслуживании|доступе,
       основанием для .. расторжения|отказа, для .. расторжения,
       отозвать|аннулировать|прекратить .. лицензи*|оферт*|доступ|подписк*|обслуживание, расторгнута,
       расторгаться, удалить|аннулировать .. учетн*|аккаунт*, потребовать|требовать .. расторжения,
       отказаться от ... оказания|предоставления|поставки|выполнения|аренды, заявить .. об отказе|расторжении,
       на ... отказ от, расторжению, отказаться от .. поставок|отгрузок, закрыть .. кредитн* лини*,
       потребовать|требовать досрочн* возврата|погашения, решение об .. отказе|расторжении,
       потребовать|требовать освобождения]
  be: [скасаваць, скасаван, скасаваны, адмовіцца ад .. дагавора|выканання]
  en: [terminate|cancel .. agreement|contract|lease|engagement,
       terminate for|if|upon|on|at|by|in|with|without|immediately|it, terminable,
       to terminate .. agreement|contract,
       be .. terminated|cancelled|canceled by|at|upon|on|if|for|in|with|without|immediately]

likewise:
  ru: [так* же прав*, аналогичн* прав*, сделать то же]
  en: [same right, likewise]
