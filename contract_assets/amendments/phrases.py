"""The phrases by which an amendment gives its instructions, and those that change nothing."""

from contract_assets.language.scan import Wording

# Where the operative part opens and closes.
AGREED = Wording(
    r"о нижеследующем|о следующем|на следующих условиях|(?:аб|пра) (?:наступн|ниж[эе]й)\w+"
    r"|\b(?:agrees?|agreed|acknowledge),? (?:as follows|(?:to )?the following|that:)|\bnow,? therefore\b"
    r"|it is agreed"
)
PREAMBLE = Wording(
    r"именуем|с другой стороны|в лице|з другога боку|у асобе|\bwhereas\b|\bbetween\b|\bamong\b"
)
SIGNATURES = Wording(
    r"(?:[\divx]{1,3}\. ?)?(?:(?:юридические |почтовые )?"
    r"(?:адреса|реквизиты|подписи|рэквизиты|подписы|адрасы)\b"
    r"(?:,? (?:и|банковские|платежные|реквизиты|подписи|адреса|сторон|бакоу|рэквизиты|подписы))*[:.]?$"
    r"|(?:and )?in witness|(?:signed|executed) (?:by|for|as)\b|(?:agreed|accepted)(?: and \w+)?:|by: |/s/"
    r"|\[(?:signature|remainder|balance)|sincerely|very truly|yours \w+|с уважением"
    r"|(?:генеральный )?директор\b.{0,60}$|(?:от )?[а-я]+:? \| (?:от )?[а-я]+:?$"
    r"|.{0,60}(?:\(подпись\)|_{5}|м\.п\.)"
    r"|(?:поставщик|исполнитель|подрядчик|продавец|заказчик|покупатель|аренд[ао]\w+|работ\w+):"
    r"(?:$| (?:ооо|ип|ао)\b))"
)

THIS_DOCUMENT = (
    r"(?:(?:настоящ|данн|гэт)\w+ (?:доп\w*\.? ?|дадатков\w+ )?"
    r"(?:соглашени|пагадненн|дополнени|изменени|протокол)\w+"
    r"|доп\w*\.? ?соглашени\w+|дадатков\w+ пагадненн\w+"
    r"|\bthis (?:\w+ ){0,2}(?:amendment|addendum|letter|supplement))"
)
TAKES_EFFECT = Wording(
    r"вступа\w+ в (?:\w+ )?(?:силу|действие)|уступа\w+ у силу|набыва\w+ моц|распространя|применя[ею]тся"
    r"|вводятся в действие|действу[ею]т с\b|\beffective\b|takes? effect"
    r"|(?:comes?|enters?) into (?:force|effect)"
    r"|retroactive"
)
# Words of the clauses that every amendment has.
BOILERPLATE = Wording(
    ru=r"экземпляр|неотъемлем|частью (?:\w+ )?(?:договора|контракта)"
    r"|остальн\w+ (?:\w+ )?(?:услови|положени|пункт|част)"
    r"|во вс[её]м (?:остальном|ином|что)|в остальном|не затронут|без изменени|неизменн"
    r"|сохраняют (?:свою )?(?:силу|действие)"
    r"|претензий (?:\w+ ){0,4}не име|не имеют (?:\w+ ){0,4}претензий|термины\b.{0,80}значени|прилага[ею]тся",
    be=r"экзэмпляр|паасобник|асобниках|неад'емн|астатни[яхм]|без змен",
    en=r"counterparts?\b|full force|remains? (?:unchanged|in effect|unmodified|the same)"
    r"|capitali[sz]ed (?:terms|words)"
    r"|defined terms|\bratif|except as (?:\w+ ){0,3}(?:amended|modified|set forth|provided)"
    r"|entire (?:agreement|understanding)"
    r"|\b(?:conflict|inconsisten)\w*\b.{0,300}\b(?:prevail|control|govern)|duly authori[sz]ed|unenforceable"
    r"|(?:references?|referring)\b.{0,300}\bas (?:amended|modified)|recitals\b.{0,80}\b(?:incorporated|true)"
    r"|valuable consideration|^\W*whereas|not been (?:\w+ )?amended|headings\b.{0,60}convenience",
)
ABOUT_ITSELF = Wording(
    rf"(?:{THIS_DOCUMENT}|^(?:данные |указанные |все |эти )?(?:изменения|соглашение|змены)\b)"
)
FORMALITY = Wording(
    r"составлен|подписан|складзен|governed|construed|binding|\bpart of\b|is limited|supersede|executed"
    r"|no reference"
)

REPLACES = Wording(
    ru=r"\bизлож(?:ить|ив|ен[аоы]?)\b|излага[ею]тся|\bчита(?:ть|[ею]тся)\b|(?:новой|следующей) редакции"
    r"|\b(?:замен(?:ить|ив)|заменя[ею]тся|поменять)\b",
    be=r"выкласци|выкладаецца|замяниць|замяняецца|(?:новай|наступнай) рэдакцыи",
    en=r"\breplac(?:e[sd]?|ing)\b|\bsubstitut(?:e[d]?|ing)\b|\brestat(?:ed|ing|e)\b|\bto read\b"
    r"|\bshall (?:now )?read\b"
    r"|\breads\b|in lieu (?:thereof|of (?:it|the))|in (?:its|their) (?:place|stead)|\bsuperseded\b"
    r"|\bchang(?:ed|ing)\b"
    r"|(?:amended|revised|modified) in (?:its|their) entirety|\bamended to (?:be|state|provide as)\b",
)
DELETES = Wording(
    ru=r"\bисключ(?:ить|ив|а[ею]тся|[её]н[аоы]?|[её]нн\w+)\b|\bудалить\b|утратив\w+ силу|утрачива\w+ силу"
    r"|считать недействи|\bаннулировать",
    be=r"выключыць|выключаецца|страци\w+ силу",
    en=r"\bdelet(?:e[d]?|ing|ion)\b|\bstri(?:cken|king|ke)\b|\bstruck\b|\bremov(?:ed|ing)\b|\bomitted\b"
    r"|no longer appl|cease to (?:apply|have effect)",
)
ADDS = Wording(
    ru=r"\bдополн(?:ить|ив|я[ею]тся)\b|\bдобав(?:ить|ив|ля[ею]тся)\b|\bвключить\b|\bввести\b",
    be=r"дапоуниць|дапауняецца|дадаць",
    en=r"\badd(?:ed|ing|ition of)?\b|\binsert(?:ed|ing|ion)?\b|\bto (?:further )?include\b|\bsupplemented\b"
    r"|\bappended\b",
)
AMENDS = Wording(
    ru=r"\b(?:внести|внесении|вносятся|изменить|изменя[ею]тся|скорректировать)\b",
    be=r"унесци|змяниць",
    en=r"\b(?:is|are|be|hereby|further) (?:hereby |further )?(?:amended|modified|revised|varied)\b"
    r"|\b(?:to|hereby) amend\b",
)
# An English sentence of the new wording may hold "added" too. An instruction has one of these.
COMMANDS = Wording(
    r"\b(?:is|are|be|hereby)(?: hereby| further| each| also| deemed| understood| to be)* "
    r"(?:amended|modified|revised|varied|deleted|replaced|added|inserted|restated|stricken|struck|removed"
    r"|changed"
    r"|substituted|superseded|supplemented|omitted|appended)\b"
    r"|\b(?:shall|will|to|hereby) (?:now )?(?:replace|read|delete|amend|add)\b|^\W*(?:\w{1,3}\W+)?(?:by )?"
    r"(?:delet|add|insert|replac|strik|substitut)(?:e|ing)?\b|no longer appl|cease to (?:apply|have)"
    r"|\breplaces\b"
)
WORDS = Wording(
    r"\b(?:слов|цифр|числ|фраз|формулировк|личб|words?\b|phrase|figure|references?\b|amount|date\b|number)"
)
NEW_WORDS_FIRST = Wording(r"\bsubstitut\w+ [^\"]{0,30}\"\x01+\" for\b|\"\x01+\"[^\"]{0,30} substituted for\b")
AFTER_WORDS = Wording(r"(?:после|пасля|after|following) (?:слов\w*|цифр\w*|the (?:words?|phrase|term)):? \"$")
A_NAME = Wording(
    r"(?:entitled|titled|headed|captioned|definition of|term|ооо|ао|ип|\(|\(the|далее -|\d\.?,?) ?\"$"
)

THE_CONTRACT = r"(?:договор|контракт|дагавор|дамов|кантракт|\bagreement|\bcontract|\blease)"
TERMINATES = Wording(
    ru=r"\bрасторг(?:нуть|а[ею]тся|а[ею][тм]|нут(?:ым)?)\b"
    r"|(?:решение|соглашению|уведомля\w+(?: вас)?|договорились) "
    r"об? (?:\w+ )?(?:расторжении|отказе от)|отказыва\w+ от (?:исполнения )?(?:договора|контракта)"
    r"|прекратить (?:действие )?(?:договор|контракт)|прекраща\w+ (?:сво[её] )?действие"
    r"|считать прекращ[её]нным"
    r"|действие (?:договора|контракта).{0,60} прекращается",
    be=r"скасава(?:ць|ным)|скасоуваецца",
    en=r"\b(?:is|be) (?:hereby )?terminated\b|\b(?:shall|will) terminate\b|hereby terminates?\b"
    r"|\b(?:agrees?|agreed|elects?|elected|decided) to terminate\b"
    r"|notice (?:of (?:the |its )?termination|to terminate)"
    r"|\b(?:is|are) terminating\b",
)
ON_CONDITION = Wording(
    r"\b(?:вправе|может|могут|в случае|если|право|мае права|кали|may|if|unless|in the event|upon \d)\b"
)
RESTATES = Wording(
    rf"(?:изложить|выкласци) (?:текст )?{THE_CONTRACT}"
    rf"|{THE_CONTRACT}\w*.{{0,60}} (?:изложить|излагается|выкласци)"
    r"|amended and restated (?:in its entirety|to read|as set|in the form)|amends?(?:,| and) restates?"
    r"|amend and restate"
)
