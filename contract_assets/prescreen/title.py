"""Finds the title of a document, and decides whether it is a contract, an addendum, an invoice or other."""

import re
from typing import NamedTuple

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.values import DocumentForm

_HEAD = 3000  # Characters within which a title and a preamble are expected, letterhead and stamps included.
_ENGLISH_HEAD = 20_000  # A cover page and a table of contents come first.

_CONTRACT_NOUN = r"(?:суб)?(?:договор|контракт|соглашение|дагавор|дамова|кантракт|пагадненне)"
_ADJECTIVES = r"(?:[\w-]+(?:ый|ий|ой|ое|ы|ае)[ )]+\(?){0,3}"
_LEAD = r"\W{0,4}(?:(?:проект|образец|шаблон|форма|бланк)\W{1,3})?"


def _spaced(word: str) -> str:
    """A pattern for a word whose letters may be s p a c e d out."""
    return " ?".join(word)


_TITLES = {
    DocumentForm.ADDENDUM: Wording(
        ru=(
            r"д о п о л н|доп(?:олнительное |\. ?)?соглашение|(?:дополнение|изменени[ея]) (?:№|n|к )"
            r"|протокол (?:\w+ )?разногласий"
            r"|соглашение (?:№ ?\S+ )?(?:об? (?:досрочном )?(?:расторжении|прекращении|изменении|внесении"
            r"|продлении|замене стороны)|к )"
        ),
        be=r"дадатковае пагадненне|пагадненне аб скасаванні",
        en=r"(?:\w+ )?(?:amendment|addendum)\b(?: no\b| #| \d| to\b| agreement)",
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
        ru=r"счёт(?:-фактура|-протокол| на оплату| на предоплату| ?№| n )"
        r"|(?:товарн\S+ |транспортная )?накладная"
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
_ANNEX_STAMP = Wording(r"(?:приложение|дадатак)\b.{0,20}?\b(?:к|да) (?:\w+ )?(?:договору|контракту|дагавор)")
_RUNS_ON = Wording(
    r"(?:\b(?:к|по|в|на|о|и|настоящий|настоящее|далее|the|this|a|an|any|of|to|and|or|by)|,|далее -) \"?$"
)
_TITLE_IN_CAPITALS = lazy(r"(?<=[а-я0-9.»] )(?:[А-Я]{4,}Й )?(?:ДОГОВОР|КОНТРАКТ)\b")
_IN_A_NUMBER = Wording(r"(?:№ ?\S*|от \d\d\.\d\d\.)$")
_TITLE_END = Wording(
    r"[|;_]|\d{4}",
    ru=r"\bг\. ?\w|\bгород\b|именуем|\bв лице|\""
    r"|\b(?:ооо|оао|зао|ао|ип|общество|индивидуальный|гражданин|мы)\b",
)
_MAKING = Wording(
    ru=r"заключил[иа]?\b.{0,30}?(?:договор|контракт|соглашение)|о нижеследующем|о следующем:|договорились"
    r"|(?:подписали|составили) (?:настоящ\w+|это\w?) (?:договор|контракт|соглашение)"
    r"|пришли к соглашению|(?:договор|контракт|соглашение)\b.{0,60}? заключёно? .{0,60}?между",
    be=r"заключылі|(?:аб|пра) (?:наступн|ніжэй)|пагадзіліся|дамовіліся",
)
_MAKES_THIS = Wording(
    r"настоящ|нижеследующ|о следующем|гэты|наступн|ніжэй|пагадзіліся|дамовіліся|договорились|пришли"
)
_MADE_DOCUMENT = Wording(
    r"(?:заключили|составили|подписали) (?:настоящ\w+ )?(?:(дополнительное|доп\.)|(акт)"
    r"|(\w+ )?(?:договор|контракт))"
)
_CONTRACT_SIGNS = Stems(
    ru="именуем,с одной стороны,настоящего договора,настоящему договору,настоящего соглашения,"
    "настоящего контракта,"
    "акцепт,от имени,далее,сторона 1,стороны обяз,уплачивает,подписан,ооо,"
    "настоящий договор,обязуется,реквизиты,подписи сторон,предмет договора,вступает в силу,в лице",
    be="з аднаго боку,абавязуецца,рэквізіты,прадмет дагавора,у асобе,гэтага дагавора",
)
_ARTICLE_SIGNS = Wording(
    ru=r"\b(?:рассмотрим|разберём\w*|разбираем|расскажем|рассказываем|советуем|рекомендуем"
    r"|в (?:этой|данной) статье"
    r"|например|на практике|автор:|читайте|подписывайтесь|допустим|представьте|как правило|ошибк[аи]|юрист\w*"
    r"|ваш\w*|вам|вы|пример\w?|суды|часто|обычно|лучше|проверьте|укажите|пропишите|пишите)\b|\?"
)
_ADVICE = Wording(
    r"\bкак (?:правильно|составить|заключить|оформить|выглядит)|преамбула (?:выглядит|может|обычно)|уважаем"
    r"|памятка|\b(?:рассмотрим|разберём|расскажем)\b|в (?:этой|данной) статье"
)
# An article speaks of contracts in general; a contract has a number, named parties or speaks of itself.
_OF_ITS_OWN = Wording(
    r"(?:договор|контракт|соглашение|дагавор)[\w -]{0,60}№|именуем|в лице|у асобе|от имени котор"
    r"|\(далее|\(далей|акцепт|\(\"?(?:заказчик|исполнитель|покупатель|арендатор|заёмщик|клиент)\"?\)"
    r"|настоящ\w+ (?:договор|контракт|соглашени)|(?:ооо|ао|ип|предприятие|ответственностью) \"\w"
)
_ENGLISH_NOUN = Wording(
    r"\b(?:agreement|contract|lease|licen[cs]e|memorandum of understanding|side letter)\b"
)
_ENGLISH_SIGNS = Stems(
    en="this agreement,this contract,this lease,hereby,whereas,the parties,in witness,shall,agree,between,"
    "hereto,party a,undersigned"
)
_ENGLISH_ARTICLE = Wording(
    r"\b(?:in this (?:article|post|guide),? we|you should|tips?|for example|our blog|lawyers?)\b"
)
_ENGLISH_NAME = lazy(r"(?:(?!this |the |exhibit |copy |version )[a-z&-]+,?[ /]){0,7}$")
_ENGLISH_SUBJECT = Wording(r" (?:for|of|on)(?: (?!no\b|dated)[a-z-]+){1,6}")  # "Contract of Sale"


class Title(NamedTuple):
    """What kind of document it is, and where its title stands."""

    form: DocumentForm
    place: Place  # The title's words; empty at offset 0 when there is none.


def read_title(scan: Scan) -> Title:
    making = scan.search(_MAKING, 0, _HEAD)
    title = _first_title(scan, making.start() if making else _HEAD // 2)
    if title and title.form is not DocumentForm.CONTRACT:
        if scan.language != "en" or title.place.start < 300:
            return title
        title = None
    if scan.language == "en":
        return _english_title(scan)
    made = scan.search(_MADE_DOCUMENT, 0, making.end() + 30 if making else _HEAD)
    if made and (made[1] or made[2]) and (not making or made.start() <= making.start()):
        return Title(DocumentForm.ADDENDUM if made[1] else DocumentForm.ACT, place_of(made))
    if not title and making and scan.search(_MAKES_THIS, making.start(), making.end() + 80):
        title = Title(DocumentForm.CONTRACT, Place(0, 0))
    if title and _reads_as_contract(scan, making.start() if making else None):
        return title
    return Title(DocumentForm.OTHER, Place(0, 0))


def _first_title(scan: Scan, limit: int) -> Title | None:
    """The first line, or table cell, that opens with the name of a kind of document."""
    annex = None
    for start in _openings(scan, limit):
        if stamp := scan.match(_ANNEX_STAMP, start):
            annex = annex or Title(DocumentForm.ANNEX, place_of(stamp))
        for form, wording in _TITLES.items():
            if (name := scan.match(wording, start)) and not _runs_on(scan, start):
                stop = scan.search(_TITLE_END, name.end(), name.end() + 160)
                while (
                    stop and stop[0].isdigit() and scan.search(_IN_A_NUMBER, stop.start() - 14, stop.start())
                ):
                    stop = scan.search(_TITLE_END, stop.end(), name.end() + 160)
                end = stop.start() if stop else min(name.end() + 100, len(scan.folded))
                return Title(form, Place(start, start + len(scan.folded[start:end].rstrip())))
        if annex and start > annex.place.end + 300:
            break
    return annex


def _runs_on(scan: Scan, start: int) -> bool:
    """Whether a line only continues a wrapped sentence, and so is no title."""
    before, opening = scan.text[max(start - 200, 0) : start], scan.text[start : start + 3]
    if before != before.lower() and before != before.upper() and (opening.isupper() or opening.islower()):
        return opening.islower()
    return bool(scan.search(_RUNS_ON, start - 14, start))


def _openings(scan: Scan, limit: int) -> list[int]:
    lines = [start for start in scan.line_starts[:80] if start <= limit and not scan.is_note(start)]
    cells = [bar.end() for bar in re.finditer(r"\| |(?<=[a-z0-9]) ?/ ?(?=[а-я])", scan.folded[:limit])]
    # A stamp or a letterhead may share a paragraph with the title, which then stands out by its capitals.
    capitals = [word.start() for word in _TITLE_IN_CAPITALS.finditer(scan.text, 0, limit)]
    return sorted({*lines, *cells, *capitals})


def _reads_as_contract(scan: Scan, making: int | None) -> bool:
    """Whether the text is a contract, and not an article that has such a title and quotes a preamble."""
    if scan.search(_ADVICE, 0, 600 if making is None else making):
        return False
    if making is not None and scan.search(_MAKES_THIS, making, making + 120):
        return sum(1 for _ in scan.every(_ARTICLE_SIGNS, 0, making)) < 3
    chatter = list(scan.every(_ARTICLE_SIGNS, 0, 4000))
    if not scan.search(_OF_ITS_OWN, 0, _HEAD):
        return False
    signs = {scan.folded[offset : offset + 3] for offset in scan.offsets(_CONTRACT_SIGNS, 0, 6000)}
    return bool(signs) and len(chatter) < 2 + len(signs) // 2


def _english_title(scan: Scan) -> Title:
    noun = scan.search(_ENGLISH_NOUN, 0, _ENGLISH_HEAD)
    signs = {scan.folded[offset : offset + 5] for offset in scan.offsets(_ENGLISH_SIGNS, 0, _ENGLISH_HEAD)}
    chatter = sum(1 for _ in scan.every(_ENGLISH_ARTICLE, 0, 2500))
    if not noun or len(signs) < 2 + (chatter > 1) * 3:
        return Title(DocumentForm.OTHER, Place(0, 0))
    name = _ENGLISH_NAME.search(scan.folded, max(noun.start() - 90, 0), noun.start())
    start = name.start() if name else noun.start()
    while start < noun.start() and start and scan.folded[start - 1] != " ":
        start += 1
    line = scan.line(noun.start())
    subject = scan.match(_ENGLISH_SUBJECT, noun.end(), line.end) if line.end - line.start < 80 else None
    return Title(DocumentForm.CONTRACT, Place(start, (subject or noun).end()))
