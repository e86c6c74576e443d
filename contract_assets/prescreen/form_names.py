"""The words that open the title of each kind of document."""

from contract_assets.language.scan import Wording
from contract_assets.prescreen.values import DocumentForm

_CONTRACT_NOUN = r"(?:суб)?(?:договор|контракт|соглашение|дагавор|дамова|кантракт|пагадненне)"
_ADJECTIVES = r"(?:[\w-]+(?:ый|ий|ой|ое|ы|ае)[ )]+\(?){0,3}"
_LEAD = r"\W{0,4}(?:(?:проект|образец|шаблон|форма|бланк)\W{1,3})?"


def _spaced(word: str) -> str:
    """A pattern for a word whose letters may be s p a c e d out."""
    return " ?".join(word)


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
        rf"|(?:проект|образец|шаблон|форма|бланк) {_ADJECTIVES}"
        r"(?:\w+ого )?(?:договора|контракта|соглашения)|(?:публичная |счёт-)?оферта\b"
        rf"|(?:\w ){{0,30}}(?:{_spaced('договор')}|{_spaced('контракт')}|{_spaced('соглашение')})\b",
        frame=_LEAD + "...",
    ),
    DocumentForm.ACT: Wording(
        ru=r"(?:\w+ый )?акт|а к т", en="(?:acceptance|completion) certificate", frame=r"...\b"
    ),
    DocumentForm.INVOICE: Wording(
        ru=r"(?:\w+ый )?счёт(?:-фактура|-протокол| на оплату| на предоплату| ?№| n )"
        r"|(?:товарн\S+ |\w+ая |требование-)?накладная"
        r"|универсальный передаточный|платёжное поручение|квитанция|инвойс",
        be=r"рахунак(?:-фактура| ?№| на аплату)",
        en=r"(?:(?:commercial|tax|pro ?forma) )?invoice(?: no\b| #| ?№| number| \d)",
    ),
    DocumentForm.POWER_OF_ATTORNEY: Wording(
        ru=r"(?:\w+ая )?доверенность|д о в е р е н", be="даверанасць", en=r"(?:\w+ )?power of attorney"
    ),
    DocumentForm.ANNEX: Wording(ru=r"(?:спецификация|техническое задание|смета)\b", be="спецыфікацыя"),
    DocumentForm.OTHER: Wording(
        ru=(
            r"(?:\w+(?:ая|ое|ый) )?(?:претензия|уведомление|письмо|заявление|протокол|приказ|решение"
            r"|справка|памятка"
            r"|записка|инструкция|расписка|заключение|отчёт|жалоба|постановление|определение"
            r"|распоряжение|выписка)"
            r"|коммерческое предложение|положение об?|политика|регламент|устав|резюме|обзор|чек-лист|ответ на"
        ),
        be=r"прэтэнзія|паведамленне|загад|пратакол|заява|даведка",
        en=r"curriculum vitae|minutes of|press release|privacy policy|memorandum(?! of)",
        frame=r"...\b",
    ),
}
