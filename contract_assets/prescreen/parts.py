"""Finds the parts of a file that holds more than its contract: a covering letter, and amendments.

An annex or a blank form stays in the part that it follows.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, Span
from contract_assets.prescreen.models import Part, PartKind

T = TypeVar("T")

# All lengths are in characters, and the patterns are matched in lower case.
_LONGEST_TITLE = 250
_LONGEST_STAMP = 100  # A line above a title, such as "Annex 2 to the contract".
_TO_PREAMBLE = 1200  # From a title to the words that bring in its parties.
_LONGEST_LETTER = 8000
_LEAST_CONTRACT = 300

_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d{1,2}(?:st|nd|rd|th))"
_AMENDMENT = lazy(
    r"(?:доп(?:олнительное|\.)? ?соглашение|дадатковае пагадненне)\b"
    r"|(?:дополнение|изменени[ея]) (?:№|к (?:договору|контракту))|протокол (?:согласования )?разногласий"
    r"|соглашение (?:№ ?\S{1,12} )?об? (?:изменении|внесении|продлении|(?:досрочном )?расторжении)"
    rf"|{_ORDINAL} (?:amendment|addendum)\b|(?:amendment|supplemental) agreement\b"
    r"|(?:amendment|addendum)(?: no\b| number| ?#| ?№| \d| one\b| two\b| to (?!this)|$)"
)
_CONTRACT = lazy(
    r"(?:[\w-]{3,25}(?:ый|ий|ой|ое) ){0,2}(?:договор|контракт|соглашение|дагавор|дамова)\b"
    r"|(?!this |the |to |re\b|subject|encl)(?:[a-z&-]{1,20} ){0,6}"
    r"(?:agreement|contract|lease)(?: no\b| ?#| of | for |$)"
)
_PREAMBLE = lazy(
    r"именуем|с одной стороны|заключили|договорились|пришли к соглашению|составили настоящ|о нижеследующем"
    r"|з аднаго боку|заключылі|дамовіліся|\bbetween\b|\bamong\b|whereas|parties (?:hereby )?agree"
)
_CHANGES = lazy(
    r"изложить|заменить|внести|внесении|продл|дополнить|исключить|изменить|увелич|уменьш|расторг|редакци"
    r"|без изменени|неизменн|не затронут|выкласці|замяніць|падоўжыць|без змен"
    r"|\b(?:is|are|be|hereby) (?:hereby )?(?:amend|replac|delet|extend|modif|increas|reduc)"
    r"|\bto amend|unchanged"
)
_FORM = lazy(
    r"(?m)^\W{0,3}(?:(?:примерная |типовая )?форма|образец|шаблон|form of|template)\b|\((?:форма|образец)\)"
)
_ANNEX_STAMP = lazy(
    r"(?m)^(?:приложение\b|дадатак\b|(?:exhibit|schedule|annex|appendix) (?:[a-z]|\d{1,2})(?![\w.]))"
)
_ANOTHER_FORM = lazy(r"\bакта?\b|заявк|certificate|подпис|signature|___/")
_BLANK = lazy(r"__|\[[ •●_]|\[(?:date|name)")
_SENDS = lazy(
    r"направля[ею]|высыла[ею]|переда[её]м вам|прилага[ею]м?\b|во вложении|сопроводительн|лист согласования"
    r"|накіроўваем|дасылаем|we enclose|enclosed (?:is|are|for|please)|please find"
    r"|find enclose|i enclose|attached (?:is|are|for)"
    r"|cover(?:ing)? letter|approval sheet"
)
_BINDS = lazy(
    r"именуем|о нижеследующем|заключили (?:настоящ|этот)|претензи"
    r"|whereas|in witness|parties (?:hereby )?agree|letter agreement"
    r"|agreed and accepted|(?:accepted|acknowledged) and agreed|\bthis [\w ]{0,40}(?:agreement|contract) is "
)
# What sets an amendment apart from a clause that is headed "Amendment".
_ENGLISH_DOCUMENT = lazy(r"\bthis (?:\w{1,12} )?(?:amendment|addendum|supplement)|\A[^\n]{0,30}\d|\bdated\b")
_FILLED_FIGURE = lazy(r"(?<!\d)(?!20\d?_)\d")
_RESTATES = lazy(r"нов\w{1,3} редакци|приложени|прилага|restate|attached|exhibit|annex|in its entirety")


def find_parts(text: DocumentText) -> tuple[Part, ...]:
    """The file's parts in order, one of them the contract. Empty if the file is all one thing."""
    amendments = list(_amendment_titles(text))
    title = _contract_title(text, amendments)
    heads = [(PartKind.AMENDMENT, each) for each in amendments]
    before = _lower(text, 0, amendments[0].start) if amendments else ""
    if title is None and (len(before) < _LEAST_CONTRACT or not _PREAMBLE.search(before)):
        return ()
    heads.append((PartKind.CONTRACT, title or text.paragraphs[0]))
    if title and _is_letter(text, min(paragraph.start for _, paragraph in heads)):
        heads.append((PartKind.COVERING_LETTER, text.paragraphs[0]))
    heads.sort(key=lambda head: head[1].start)
    starts = [0, *(paragraph.start for _, paragraph in heads[1:]), len(text.text) + 1]
    return tuple(
        Part(kind=kind, start=start, end=end - 1, page=first.page, title=_opening(text, first))
        for (kind, first), start, end in zip(heads, starts, starts[1:], strict=False)
    )


def _opening(text: DocumentText, paragraph: Paragraph) -> Span:
    return text.span(paragraph.start, min(paragraph.end, paragraph.start + _LONGEST_TITLE))


def _lower(text: DocumentText, start: int, end: int) -> str:
    return text.text[max(start, 0) : end].lower()


def _is_title(text: DocumentText, paragraph: Paragraph, name: re.Pattern[str]) -> bool:
    """Whether a paragraph opens with this name of a document, and a preamble follows."""
    words = paragraph.text
    if not words[0].isupper() or paragraph.kind is ParagraphKind.NOTE or not name.match(words[:100].lower()):
        return False
    is_sentence = words.endswith((".", ";", ":", ",")) and not words.endswith((" г.", "года."))
    stands_out = words[:20].isupper() or (len(words) <= _LONGEST_TITLE and not is_sentence)
    return stands_out and bool(
        _PREAMBLE.search(_lower(text, paragraph.start, paragraph.start + _TO_PREAMBLE))
    )


def _is_contract_title(text: DocumentText, paragraph: Paragraph) -> bool:
    return (
        _is_title(text, paragraph, _CONTRACT)
        and not _AMENDMENT.match(paragraph.text[:100].lower())
        and not _lower(text, paragraph.start - 12, paragraph.start).endswith(("to\n", "to the\n"))
    )


def _amendment_titles(text: DocumentText) -> Iterator[Paragraph]:
    """A title counts if its own parties and changes follow, and not another title, as in a list."""
    titles = [each for each in text.paragraphs if _is_title(text, each, _AMENDMENT)]
    for title, end in zip(titles, [*(each.start for each in titles[1:]), len(text.text)], strict=False):
        body = _lower(text, title.start, min(end, title.start + 4 * _TO_PREAMBLE))
        if not (preamble := _PREAMBLE.search(body, 0, _TO_PREAMBLE)) or not _CHANGES.search(body):
            continue
        between = text.paragraphs[
            title.position + 1 : text.paragraph_at(title.start + preamble.start()).position
        ]
        is_clause = body[:20].isascii() and not _ENGLISH_DOCUMENT.search(body, 0, preamble.end() + 300)
        if not (
            is_clause or any(_is_contract_title(text, each) for each in between) or _is_form(text, title)
        ):
            yield title


def _is_form(text: DocumentText, title: Paragraph) -> bool:
    lines = reversed(text.paragraphs[max(title.position - 3, 0) : title.position])
    stamps = takewhile(
        lambda line: len(line.text) < _LONGEST_STAMP and not _ANOTHER_FORM.search(line.text.lower()), lines
    )
    above = "\n".join(line.text[:_LONGEST_TITLE].lower() for line in (*stamps, title))
    head = _lower(text, title.start, title.start + _TO_PREAMBLE // 2)
    is_unfilled = _ANNEX_STAMP.search(above) or not _FILLED_FIGURE.search(" ".join(head.split("\n")[:2]))
    return bool(_FORM.search(above) or (is_unfilled and len(_BLANK.findall(head)) > 1))


def _contract_title(text: DocumentText, amendments: list[Paragraph]) -> Paragraph | None:
    """The contract's title, if a letter or an amendment comes before it."""
    first = amendments[0].start if amendments else None
    if first is not None and first >= _LEAST_CONTRACT and not _is_letter(text, first):
        first = None  # The contract comes before it.
    if first is None and not _SENDS.search(_lower(text, 0, _LONGEST_LETTER)):
        return None
    early = takewhile(lambda each: each.start <= 2 * _LONGEST_LETTER, text.paragraphs)
    titles = [each for each in early if each.start >= (first or 0) and _is_contract_title(text, each)]
    for title, following in zip(titles, [*titles[1:], None], strict=False):
        if following and not _PREAMBLE.search(_lower(text, title.start, following.start)):
            continue  # A letter's subject, or its list of enclosures.
        if first is None:
            return title if _is_letter(text, title.start) else None
        return None if _RESTATES.search(_lower(text, first, title.start)) else title
    return None


def _is_letter(text: DocumentText, end: int) -> bool:
    """Whether the text up to `end` only sends or approves what follows."""
    words = _lower(text, 0, min(end, _LONGEST_LETTER))
    return end <= _LONGEST_LETTER and bool(_SENDS.search(words)) and not _BINDS.search(words)


def text_of(part: Part, text: DocumentText) -> DocumentText:
    """The part as a text of its own. `moved` takes what is read from it back to the whole."""
    own = (p for p in text.paragraphs if part.start <= p.start < part.end)
    places = ((p.start - part.start, p.end - part.start, p.kind, p.page, p.boxes) for p in own)
    return DocumentText.of_places(text.text[part.start : part.end], places)


def moved(value: T, by: int) -> T:
    """A copy of a result with every span in it moved along the text."""
    copy: Any = value
    if isinstance(value, Span):
        copy = Span(start=value.start + by, end=value.end + by, quote=value.quote)
    elif isinstance(value, BaseModel):
        copy = value.model_copy(update={name: moved(each, by) for name, each in value})
    elif isinstance(value, dict):
        copy = {key: moved(each, by) for key, each in value.items()}
    elif type(value) is tuple:
        copy = tuple(moved(each, by) for each in cast(tuple[Any, ...], value))
    return cast(T, copy)
