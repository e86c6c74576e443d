# The words by which a sentence is read: its modals, conditions and doers.
# The files of this folder list concepts. analysis/reading/lexicon.py explains the notation.

may:
  ru: [вправе, может, могут, можем, можете, имеет|имеют|имеем|имеете .. право, за собой .. право,
       обладает правом, принадлежит|предоставляется|предоставляет|дает .. право, разрешается, допускается,
       уполномочен, праве на, является|служит основанием]
  be: [мае|маюць .. права, можа, могуць, за сабой права, дапускаецца]
  en: [may, can, has|have .. right|option, reserves|reserve|retains .. right, entitled|free|permitted to]
must:
  ru: [обязан, обязана, обязано, обязаны, обязуется, обязуются, обязуетесь, должен, должна, должно, должны,
       принимает|берет на себя обязательств*|обязанност*, подлежит, подлежат]
  be: [абавязан*, абавязваецца, абавязваюцца, павінен, павінна, павінны]
  en: [shall, must, will, agrees|agree|undertakes|undertake|covenants|required|obliged|obligated to]
must_not:
  ru: [не вправе|может|могут|можете|должен|должна|должны|обязан|обязана|обязаны|подлежит|подлежат|будет,
       не имеет|имеют|имеете .. права, обязуется|обязуются|обязан|обязана|обязуетесь не, запрещается, запрещено,
       не допускается|разрешается]
  be: [не мае|маюць права, не можа|могуць|павінен|дапускаецца|падлягае, абавязваецца не, забараняецца]
  en: [shall|will|may|must|can|does|do not|never, cannot, agrees|agree|undertakes|covenants not, no right,
       neither ... may|shall|will, no party may|shall|will, not have .. right, not .. entitled|permitted,
       prohibited from, in no event]
# A verdict that follows its act: «уступка прав не допускается».
is_barred:
  ru: [не допускается|разрешается|производится|предусмотрен*|возможен|возможна|возможно, запрещ*, невозмож*,
       не может|могут]
  be: [не дапускаецца, забарон*, забараняецца]
  en: [is|are prohibited|void, not permitted|allowed]
is_allowed:
  ru: [допускается, разрешается, возможен, возможна, возможно, может|могут .. осуществляться|производиться|вноситься,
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
  ru: [если, в случае|случаях, при условии|наличии|отсутствии|нарушении|просрочке|неисполнении, за исключением, кроме]
  be: [калі, у выпадку, пры ўмове, акрамя]
  en: [if, unless, in .. event|case, provided that, except, subject to]
# Words that start a part of the sentence which a modal before them does not govern.
subordinator:
  ru: [если, случае, при, после, котор*, что, об, о]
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

# How a thing is done.

alone:
  ru: [односторонн*, самостоятельно, по своему|собственному усмотрению, без .. согласия|согласования|уведомления|предупреждения,
       в любое время, в любой момент]
  be: [аднабаков*, самастойна, без .. згоды, у любы час]
  en: [unilateral*, sole|own discretion, at any time, from time to time, without ... consent|notice|approval]
by_agreement:
  ru: [по .. соглашению|согласию|согласованию|договоренности, с .. согласия, дополнительн* соглашени*,
       подписан* .. обеими|сторонами|уполномоченными, согласовав, после .. согласования,
       при .. согласии|согласовании, при условии|наличии .. согласия|согласования, соглашением сторон]
  be: [па .. пагадненні|ўзгадненні|згодзе, са|з .. згоды, дадатков* пагаднен*]
  en: [mutual*, written|by agreement, agreed, with ... consent|approval,
       signed|executed by ... parties|party|both, writing signed|executed, written instrument|amendment,
       instrument in writing, negotiat*, upon ... consent|approval]
without_consent:
  ru: [без ... согласия|согласования|разрешения|одобрения, согласи* ... не требуется, не требует* .. согласи*]
  be: [без .. згоды]
  en: [freely, without ... consent|approval, no consent]
notice:
  ru: [уведом*, извест*, извещ*, предупре*, информир*, опубликов*, публикац*, размещени*|разместив ... сайте]
  be: [паведам*, апублік*]
  en: [notice, notif*, posting, publish*]
by_law:
  ru: [по решению .. суда, в судебном порядке, через суд,
       предусмотренн*|установленн* .. законодательством|законом|гк|кодексом,
       в соответствии с .. законодательством|гк|кодексом]
  be: [па рашэнні суда, прадугледжан* .. заканадаўствам]
  en: [required by .. law, order of .. court]
asks:
  ru: [требовать, потребовать, предлож*, предлагать, обратиться, просить, инициировать]
  be: [патрабаваць, прапан*]
  en: [request*, propose*]
# Any failure of a party.
default:
  ru: [наруш*, просроч*, неисполн*, невыполн*, ненадлежащ*, неоплат*, неуплат*, невнес*, задолженност*,
       задерж*, несвоевремен*, непоступлен*, отсутстви* .. оплаты|средств,
       не .. оплатил*|оплатит|внес*|исполн*|выполн*|поступ*,
       не будет|будут .. произведен*|оплачен*|внесен*|уплачен*, нулев*|отрицательн* .. баланс*]
  be: [паруш*, пратэрмін*, невыкан*, неаплат*, запазычан*]
  en: [breach*, default*, fail*, late, overdue, unpaid, non payment, nonpayment, not paid|pay]
force_majeure:
  ru: [непреодолим*, форс, стихийн*]
  be: [непераадольн*, форс]
  en: [force majeure, act|acts of god, beyond|outside ... control]
third_parties:
  ru: [треть* лиц*, третьей сторон*, третьим|третьих .. лиц*, сторонн* организац*|специалист*|лиц*,
       другим|других|иным|иных|другому лиц*|организац*|исполнител*]
  be: [трэці* асоб*, іншых|іншым асоб*]
  en: [third party|parties, others]
one_sidedly:
  ru: [односторонн*, без .. согласия|согласования|уведомления|предупреждения]
  be: [аднабаков*]
  en: [unilateral*, without .. notice|consent, at any time]
recital:
  ru: [стороны .. договорились|установили|согласовали|признают|соглашаются|определили|подтверждают что,
       стороны пришли к соглашению]
  be: [бакі дамовіліся]
  en: [parties .. agree|acknowledge that]
void:
  ru: [не имеют|имеет .. силы, недействительн*, ничтожн*]
  be: [несапраўдн*]
  en: [void, ineffective, no effect]
permits:
  ru: [вправе, может, могут, право, допускается, силами или|либо|и, лично или|либо|и,
       по своему выбору|усмотрению, самостоятельно]
  be: [можа, права]
grants_a_right:
  ru: [принадлежит|предоставляется|предоставляет|дает .. право, разрешается]
  en: [gives|entitles .. right]
