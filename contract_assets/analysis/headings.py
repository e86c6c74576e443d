"""Recognises headings by their form, on a line of their own or before a clause's first sentence."""

from contract_assets.language.clause_numbers import Marker, marker_at
from contract_assets.language.patterns import lazy
from contract_assets.language.text import Paragraph, ParagraphKind

LONGEST_HEADING = 120

# "Приложение № 1", "EXHIBIT A", "Schedule 2.1", but not the "Exhibit 10.2" that the SEC stamps on a filing.
_ANNEX = lazy(
    r"(?i:приложение|дадатак|спецификация|exhibit(?!\s\d+\.\d)|schedule|annex|appendix|attachment)"
    r"(?:\s(?:№|N[oо]?\.?)?\s?[\dA-Z][\d.IVX-]*\b|\s(?:к|да|to)\s|\.\s|$)"
)
_SIGNATURES = lazy(
    r"(?i:in witness where|(?:signed|executed) (?:by|for|as)\b)"
    r"|(?:От|За|Ад) [А-ЯЁІ]\w+ ?[:|]"  # "От Заказчика:"
    r"|(?i:поставщик|исполнитель|подрядчик|продавец|заказчик|покупатель|аренд[ао]\w+):? \| \w+:?$"
    r"|[А-ЯЁІ]\w+: .{0,200}?\b(?:ИНН|УНП|ОГРН)\b"  # "Арендатор: ООО «Юг», ИНН ..."
)
# "Governing Law. This Agreement...", "Цена: ...", "FEES - The Customer..."
_RUN_IN = lazy(r"(?P<words>[^.:]{2,100}?)\s?(?:[.:]|\s[-–—]{1,2})\s+(?=[^a-zа-я])")
# "ПРЕДМЕТ ДОГОВОРА Поставщик обязуется...", "PAYMENT a. The...": capitals that lost their line break.
_RUN_IN_CAPITALS = lazy(
    r"(?P<words>[A-ZА-ЯЁІЎ][A-ZА-ЯЁІЎ ,;&/'-]{3,100}) (?=[A-ZА-ЯЁІЎ][a-zа-яёіў]|\(?[a-z][.)] )"
)
# "Governing Law This Agreement...": title case that lost its line break before a sentence's usual first word.
_OPENER = r"The|This|Each|Either|Neither|Any|All|If|In|No|During|Subject|Except|Upon|Unless|Notwithstanding"
_RUN_IN_TITLE = lazy(
    rf"(?P<words>[A-Z][\w'’,;/-]+(?: (?:[A-Z][\w'’,;/-]+|and|of|to|for|on|&)){{0,7}}?)"
    rf"(?<! Of) (?=(?:{_OPENER}) )"
)
# A Russian line that opens with three words and no full stop is a sentence: skip the patterns above.
_RUSSIAN_SENTENCE = lazy(r"[А-ЯЁІЎ]?[а-яёіў][^ .:]*+ [^ .:]++ \w|[А-Я] [а-яёіў]++ \w")
# A lower-case word that title case would capitalise.
_SMALL_WORD = lazy(
    r" (?!(?:a|an|and|as|at|by|etc|for|from|in|not|of|on|or|the|to|under|upon|with)(?: |$))[a-zß-öø-ÿа-џґ]"
)
# A short line with a modal or a finite verb is a sentence, not a heading.
_VERB = lazy(
    r"(?i)\b(?:shall|will|must|may|is|are|has|have|means|agrees?|обязан[аы]?|вправе|должен|павінен|абавязаны"
    r"|[а-яёіў]{2,}(?:[аеёиуюя]тся|[аяу][ею]т|[вдт]ит|[аеі]цца|[ау]е))\b"
)


def is_heading(paragraph: Paragraph) -> bool:
    """Whether a whole paragraph is a heading, judged by its style in the file or by its wording."""
    if paragraph.kind is ParagraphKind.HEADING:
        return True
    if paragraph.kind is not ParagraphKind.BODY or len(paragraph.text) > LONGEST_HEADING:
        return False
    marker = marker_at(paragraph.text)
    words = paragraph.text[marker.end if marker else 0 :]
    return not words or opens_annex(words) or _reads_as_heading(words, marker)


def opens_annex(words: str) -> bool:
    return len(words) <= LONGEST_HEADING and bool(_ANNEX.match(words)) and not _VERB.search(words)


def opens_signatures(words: str) -> bool:
    return bool(_SIGNATURES.match(words))


def heading_of(words: str, marker: Marker | None, kind: ParagraphKind) -> tuple[str | None, int]:
    """Finds the heading at the start of `words`, and how many characters it takes with its punctuation."""
    if not words or (kind is ParagraphKind.TABLE_ROW and marker is None):
        return None, 0
    # Without a number, "Bank: ..." is a label in a form, and only a long paragraph has a run-in heading.
    if (marker or len(words) > LONGEST_HEADING) and not _RUSSIAN_SENTENCE.match(words):
        has_lost_break = marker and marker.is_decimal and kind is not ParagraphKind.HEADING
        for pattern in (_RUN_IN, _RUN_IN_CAPITALS, _RUN_IN_TITLE) if has_lost_break else (_RUN_IN,):
            if (found := pattern.match(words)) and _reads_as_heading(found["words"] + ".", marker):
                heading = found["words"].strip()
                # Russian needs no verb for a sentence, so only a very short opening is a heading.
                if heading.isascii() or heading.isupper() or (heading.count(" ") < 2 and "." in found[0]):
                    return heading, found.end()
    is_styled = kind is ParagraphKind.HEADING and len(words) <= 2 * LONGEST_HEADING
    if is_styled or _reads_as_heading(words, marker):
        return words.rstrip(".: "), len(words)
    return None, 0


def _reads_as_heading(words: str, marker: Marker | None) -> bool:
    """Whether the words are in capitals or title case, or are a short phrase with no verb."""
    if len(words) > LONGEST_HEADING or not words[:1].isupper() or words[-1] in ",;" or "__" in words:
        return False
    is_stopped, words = words[-1] in ".:", words.rstrip(".: ")
    count = words.count(" ") + 1
    if count > 14 or ": " in words or " | " in words or words.rpartition(" ")[2] in ("a", "No"):
        return False
    if words.isupper():
        return count < 5 or not _VERB.search(words)
    if not _SMALL_WORD.search(words):
        return marker is not None or (count < 8 and not any(map(str.isdigit, words)))
    if marker is None:
        longest = 0 if is_stopped or "." in words else 5
    elif not marker.is_decimal:
        longest = 0
    elif len(marker.value) == 1:
        longest = 6 if is_stopped else 9
    else:
        longest = 0 if is_stopped and not words.isascii() else 4  # "1.2. Товар новый." is a sentence.
    return count <= longest and not _VERB.search(words) and not any(map(str.isdigit, words))
