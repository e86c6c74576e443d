"""The words that open the title of each kind of document, and the formulas that only that kind uses."""

from contract_assets.language.scan import Wording
from contract_assets.prescreen.values import DocumentForm

_CONTRACT_NOUN = r"(?:суб)?(?:договор|контракт|соглашение|дагавор|дамова|кантракт|пагадненне)"
_ADJECTIVES = r"(?:[\w-]+(?:ый|ий|ой|ое|ы|ае)[ )]+\(?){0,3}"
_SPECIMEN = r"(?:проект|образец|шаблон|форма|бланк)"
_LEAD = rf"\W{{0,4}}(?:{_SPECIMEN}\W{{1,3}})?"


def _spaced(word: str) -> str:
    """A pattern for a word whose letters may be s p a c e d out."""
    return " ?".join(word)


_SPACED_OTHERS = "|".join(map(_spaced, ("приказ", "решение", "устав", "заявление", "протокол")))
TITLES = {
    DocumentForm.ADDENDUM: Wording(
        ru=(
            r"д о п о л н|доп(?:олнительное |\. ?)?соглашение|(?:дополнение|изменени[ея]) (?:№|n|к )"
            r"|протокол (?:\w+ )?разногласий"
            r"|соглашение (?:№ ?\S+ )?(?:об? (?:досрочном )?(?:расторжении|прекращении|изменении|внесении"
            r"|продлении|замене стороны)|к )"
        ),
        be=r"дадатковае пагадненне|пагадненне аб скасаванні",
        en=r"(?:\w+ )?(?:amendment|addendum)\b(?: no\b| #| \d| to\b| agreement"
        r"| (?:number|one|two|three|four|five)\b)"
        r"|(?:deed of variation|(?:amending|variation|modification|extension) agreement|change order)\b",
        frame=_LEAD + "...",
    ),
    DocumentForm.CONTRACT: Wording(
        ru=rf"{_ADJECTIVES}(?:счёт-|заявка-|заказ-)?{_CONTRACT_NOUN}\b"
        rf"|{_SPECIMEN} {_ADJECTIVES}"
        r"(?:\w+ого )?(?:договора|контракта|соглашения)|(?:публичная |счёт-)?оферта\b"
        r"|(?:условия|правила|предложение) [\w -]{0,80}\((?:публичная |договор-)?оферта\)"
        rf"|(?:\w ){{0,30}}(?:{_spaced('договор')}|{_spaced('контракт')}|{_spaced('соглашение')})\b",
        frame=_LEAD + "...",
    ),
    DocumentForm.ACT: Wording(
        ru=rf"(?:\w+ый )?акт|а к т|{_SPECIMEN} акта",
        en="(?:acceptance|completion) certificate",
        frame=r'"?...\b',
    ),
    DocumentForm.INVOICE: Wording(
        ru=r"(?:\w+ый )?счёт(?: ?- ?фактура|-протокол| на оплату| на предоплату| ?№| n | \d{1,9} от )"
        r"|(?:товарн\S+ |\w+ая |требование-)?накладная"
        r"|универсальный передаточный|платёжное поручение|квитанция|инвойс|(?:товарный|кассовый) чек",
        be=r"рахунак(?:-фактура| ?№| на аплату)",
        en=r"(?:(?:commercial|tax|pro ?forma) )?invoice(?: no\b| #| ?№| number| \d)",
    ),
    DocumentForm.POWER_OF_ATTORNEY: Wording(
        ru=rf"(?:\w+ая )?доверенность|д о в е р е н|{_SPECIMEN} доверенности",
        be="даверанасць",
        en=r"(?:\w+ )?power of attorney",
        frame='"?...',
    ),
    DocumentForm.ANNEX: Wording(ru=r"(?:спецификация|техническое задание|смета)\b", be="спецыфікацыя"),
    DocumentForm.OTHER: Wording(
        ru=(
            r"(?:\w+(?:ая|ое|ый) )?(?:претензия|уведомление|письмо|заявление|протокол|приказ|решение"
            r"|справка|памятка"
            r"|ходатайство|возражения|отзыв|согласие"
            r"|записка|инструкция|расписка(?! в получении доверенности)"
            r"|заключение|отчёт|жалоба|постановление|определение"
            r"|распоряжение|выписка)"
            r"|коммерческое предложение|положение об?|политика|регламент|устав|резюме|обзор|чек-лист|ответ на"
            rf"|{_SPACED_OTHERS}"
        ),
        be=r"прэтэнзія|паведамленне|загад|пратакол|заява|даведка",
        en=r"curriculum vitae|minutes of|press release|privacy policy|memorandum(?! of)"
        r"|(?:(?:re|subject): )?(?:notice (?:of termination|to terminate)|termination (?:notice|letter))",
        frame=r"...\b",
    ),
}

# What a document says of itself. It names the form where no title does.
FORMULAS = {
    DocumentForm.POWER_OF_ATTORNEY: Wording(
        ru=r"доверенностью (?:уполномочива|доверя)|(?:доверяю|уполномочиваю)\b", frame=r"\b..."
    ),
    DocumentForm.ACT: Wording(ru=r"состав(?:ил[аи]?|лен) настоящий акт\b|настоящий акт составлен"),
    DocumentForm.CONTRACT: Wording(
        ru=r"настоящ\w+ (?:\w+ ){1,3}(?<!\bне )явля[ею]тся (?:\w+ ){0,3}\(?(?:публичной )?офертой"
    ),
    DocumentForm.OTHER: Wording(ru=r"приказываю|прошу\b|решил[аи]?:|постановля[юе]", frame=r"\b..."),
}
