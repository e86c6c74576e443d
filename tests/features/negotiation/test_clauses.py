import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.features.negotiation.rules import clauses
from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.features.negotiation.rules.words import redline, tokens_of
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from contract_assets.messages.failures import Failure

GOODS = "Поставщик передаёт фанеру на склад Покупателя."
PAY = "Покупатель оплачивает товар в течение 10 дней с даты поставки."
COURT = "Споры разрешаются в арбитражном суде по месту нахождения истца."
TERM = "Договор действует до полного исполнения обязательств."


def numbered(*wordings):
    return "\n".join(f"1.{number}. {words}" for number, words in enumerate(wordings, 1))


def changes(old, new):
    return compare_texts(DocumentText.of_lines(old), DocumentText.of_lines(new))


def notable(old, new):
    return [
        (c.old and c.old.number, c.new and c.new.number, "moved" if c.moved else c.status)
        for c in changes(old, new)
        if c.is_notable
    ]


def marked(runs):
    forms = {"kept": "{}", "deleted": "[{}]", "inserted": "<{}>"}
    return "".join(forms[run.edit].format(run.text) for run in runs)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("за 10 дней", "за 15 дней", "за [10 ]<15 >дней"),
        ("цена 1 500 000,00 руб.", "цена 1 600 000,00 руб.", "цена [1 500 000,00 ]<1 600 000,00 >руб."),
        ("пеня 0,1%", "пеня 1%", "пеня [0,1]<1>%"),
        ("Покупатель вправе", "Покупатель не вправе", "Покупатель <не >вправе"),
        ("pay in full.", "pay.", "pay[ in full]."),
        ("the Goods", "the goods", "the [Goods]<goods>"),
        ("сталь и медь", "чугун и олово", "[сталь и медь]<чугун и олово>"),
        ('ООО "Елка" - ____ 1 500', "ООО «Ёлка» — __ 1500", "ООО «Ёлка» — __ 1500"),
        ("", "new", "<new>"),
    ],
)
def test_a_redline_marks_whole_words_and_figures(old, new, expected):
    assert marked(redline(old, new)) == expected


WORDS = st.lists(st.sampled_from(["да", "не", "срок", "10", "0,5", "%", ",", "pay", "«", "|"])).map(" ".join)


@given(WORDS, WORDS)
def test_a_redline_holds_both_wordings(old, new):
    runs = redline(old, new)
    assert "".join(run.text for run in runs if run.edit != "deleted") == new
    assert tokens_of(" ".join(run.text for run in runs if run.edit != "inserted")) == tokens_of(old)


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ([GOODS, PAY, COURT, TERM], []),
        (["Тара возврату не подлежит.", GOODS, PAY, COURT, TERM], [(None, "1.1", "added")]),
        ([GOODS, COURT, TERM], [("1.2", None, "removed")]),
        ([TERM, GOODS, PAY, COURT], [("1.4", "1.1", "moved")]),
        ([GOODS, COURT, TERM, PAY.replace("10", "5")], [("1.2", "1.4", "moved")]),
        ([GOODS, "Покупатель вносит аванс за товар.", COURT, TERM], [("1.2", "1.2", "changed")]),
        (
            [GOODS, "Тара возврату не подлежит.", COURT, TERM],
            [("1.2", None, "removed"), (None, "1.2", "added")],
        ),
        ([GOODS, f"{PAY} {COURT}", TERM], []),
        ([GOODS, PAY.replace(" в течение", "\nв течение"), COURT, TERM], []),
    ],
)
def test_clauses_are_aligned_whatever_their_numbers(new, expected):
    assert notable(numbered(GOODS, PAY, COURT, TERM), numbered(*new)) == expected


def test_like_clauses_pair_with_their_own():
    old = [f"За просрочку поставки партии {n} уплачивается пеня 0,1% в день." for n in range(60)]
    found = changes(numbered(*old), numbered(GOODS, *(words.replace("0,1", "0,2") for words in old)))
    assert [marked(c.redline).count("<") for c in found] == [1] * 61
    assert not any(c.moved for c in found)


@pytest.mark.parametrize(
    ("cited", "now", "references_only", "stale"),
    [
        ("п. 1.1", "п. 1.2", True, ()),
        ("п. 1.1", "п. 1.1", False, ("1.1",)),
        ("п. 1.1", "п. 1.3", False, ()),
        ("п. 1.1 ст. 5 Закона", "п. 1.1 ст. 5 Закона", False, ()),
    ],
)
def test_references_are_checked_against_the_renumbering(cited, now, references_only, stale):
    penalty = "За нарушение {} уплачивается штраф."
    last = changes(numbered(PAY, penalty.format(cited)), numbered(GOODS, PAY, penalty.format(now)))[-1]
    assert (last.references_only, last.stale_references) == (references_only, stale)


def test_a_footnote_is_compared_and_a_page_number_is_not():
    def text(*notes):
        return DocumentText.of([Block(PAY), *(Block(note, ParagraphKind.NOTE) for note in notes)])

    found = compare_texts(text("Дни считаются рабочими."), text("Стр. 1 из 2", "Дни считаются календарными."))
    assert [marked(c.redline) for c in found] == [PAY, "Дни считаются [рабочими]<календарными>."]


LINES = st.lists(st.one_of(st.sampled_from([GOODS, PAY, COURT, f"{PAY} {TERM}", "2.", "(a) да"]), WORDS))


@given(LINES, LINES)
def test_every_paragraph_of_both_versions_is_accounted_for_once(old_lines, new_lines):
    old, new = (DocumentText.of_lines("\n".join(lines)) for lines in (old_lines, new_lines))
    found = compare_texts(old, new)
    old_spans = sorted((span for c in found if c.old for span in c.old.spans), key=lambda span: span.start)
    assert old_spans == [paragraph.span for paragraph in old.paragraphs]
    assert [span for c in found if c.new for span in c.new.spans] == [p.span for p in new.paragraphs]
    assert not any(c.is_notable for c in compare_texts(old, old))


def test_a_text_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(clauses, "MOST_PARAGRAPHS", 2)
    with pytest.raises(Failure, match="too_large"):
        changes(numbered(GOODS, PAY, COURT), PAY)
