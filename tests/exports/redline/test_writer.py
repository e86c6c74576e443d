import io

import docx as python_docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.accuracy.round_trips import expected, paragraphs, seeded_edits
from benchmarks.accuracy.settling import settled
from contract_assets.exports.redline.differences import differences
from contract_assets.exports.redline.edits import BEFORE_ALL, TextEdit
from contract_assets.extraction.docx.names import W
from tests.exports.redline.settling import (
    US,
    inserting,
    lines,
    marked,
    ours,
    outline,
    rejected,
    replacing,
    text_of,
    tree,
    written,
)
from tests.extraction.word_builders import (
    CLAUSES,
    cell,
    deleted,
    docx,
    field,
    inserted,
    note,
    note_reference,
    p,
    row,
    run,
    section,
    table,
    text_box,
    unzipped,
)
from tests.programs import program

BOLD = "<w:b/>"
LINK = f'<w:hyperlink w:anchor="top">{run("на сайте завода", "<w:i/>")}</w:hyperlink>'
SHORT_FIELD = f'<w:fldSimple w:instr="DOCPROPERTY Day">{run("5 мая")}</w:fldSimple>'
LOCKED = (
    '<w:sdt><w:sdtPr><w:lock w:val="contentLocked"/></w:sdtPr>'
    f"<w:sdtContent>{run('сто рублей')}</w:sdtContent></w:sdt>"
)
CONTRACT = docx(
    p(run("ДОГОВОР ПОСТАВКИ", BOLD)),
    p(run("Предмет", BOLD), item=(1, 0)),
    p("Поставщик передаёт ", run("фанеру сорта А", BOLD), " на склад покупателя по его заявке.", item=(1, 1)),
    p("Тара остаётся у покупателя", note_reference(1), " и возврату не подлежит.", item=(1, 1)),
    p(),
    p(run("Оплата", BOLD), item=(1, 0)),
    p(
        "Покупатель платит за ",
        deleted("пять "),
        inserted("десять рабочих "),
        "дней до отгрузки.",
        item=(1, 1),
    ),
    p("Срок из пункта ", field("REF _Ref1", "2.1"), " считается от даты счёта.", item=(1, 1)),
    table(
        row("Товар", "Цена", "Срок"), row("Фанера берёзовая в листах на поддонах", "900", "май"), columns=3
    ),
    p("Споры решает суд по месту нахождения истца, если стороны не договорились иначе.", item=(1, 1)),
    section(footer1="default"),
    numbering=CLAUSES,
    footnotes=note(1, "Кроме железных поддонов и стальных бочек."),
    footer1=p("Форма утверждена приказом по заводу"),
)


def both_ways(data, *edits):
    """The redline, which is checked to give their markup back when it is rejected."""
    content, report = written(data, *edits)
    assert (report.unplaced, report.changes) == ((), len(edits))
    assert rejected(content) == outline(tree(data))
    ids = [each.get(W + "id") for each in (*ours(tree(content), "ins"), *ours(tree(content), "del"))]
    assert len(set(ids)) == len(ids)
    return content


@pytest.mark.parametrize(
    ("pieces", "new", "shown"),
    [
        (["за 10 дней"], "за 15 дней", "за [10]<15> дней"),
        (["цена 1\u00a0500,00 руб."], "цена 1 600,00 руб.", "цена [1\u00a0500,00]<1 600,00> руб."),
        (
            ["Покупатель  впра", run("ве отказаться", BOLD)],
            "Покупатель обязан отказаться",
            "Покупатель  [вправе]<обязан> отказаться",
        ),
        (["pay in full."], "pay.", "pay[ in full]."),
        (["pay."], "Then pay <all> & go.", "<Then >pay< <all> & go>."),
        (["сво\u00adи\u0306 товар"], "чужой товар", "[сво\u00adи\u0306]<чужой> товар"),
        (["сталь и медь в слитках"], "чугун и олово в слитках", "[сталь и медь]<чугун и олово> в слитках"),
        (
            ["за ", inserted("десять рабочих"), " дней"],
            "за десять полных рабочих дней",
            "за десять <полных >рабочих дней",
        ),
        (
            ["за ", deleted("пять "), inserted("десять"), " дней"],
            "за сорок дней",
            "за пять [десять]<сорок> дней",
        ),
        (["цены ", LINK], "цены на сайте завода и в счёте", "цены на сайте завода< и в счёте>"),
        (["до ", SHORT_FIELD, " года"], "до 5 мая этого года", "до 5 мая <этого >года"),
        (["по ", field("REF a", "п. 5 Правил"), "."], "по п. 6 Правил.", "по [п. 5 Правил]<п. 6 Правил>."),
        (["имя ", field("FORMTEXT", "Иван Юрьев")], "имя Пётр Юрьев", "имя [Иван]<Пётр> Юрьев"),
        ([LOCKED, " в день"], "сто рублей в месяц", "сто рублей в [день]<месяц>"),
        (["пеня ", run("двойная ", "<w:strike/>"), "за день"], "пеня за час", "пеня двойная за [день]<час>"),
        (
            ["срок ", run("тайный ", "<w:vanish/>"), "поставки"],
            "день поставки",
            "[срок]<день> тайный поставки",
        ),
    ],
)
def test_only_the_words_that_differ_are_marked(pieces, new, shown):
    data = docx(p(*pieces))
    content = both_ways(data, TextEdit.replace(0, len(text_of(data).text), new))
    assert (marked(content), lines(content)) == (shown, [new])


WORDS = st.lists(st.sampled_from(["да", "не", "срок", "10", "0,5", "%", ",", " ", " ", " ", "«", "pay"])).map(
    "".join
)


@given(WORDS, WORDS)
def test_the_differences_make_the_new_wording_exactly(old, new):
    for start, end, words in reversed(differences(old, new)):
        old = old[:start] + words + old[end:]
    assert old == new


@settings(max_examples=40, deadline=None)
@given(WORDS.filter(lambda words: "да" in words), WORDS.filter(str.strip), st.integers(1, 5))
def test_any_wording_comes_back_both_ways_however_its_runs_are_cut(old, new, size):
    data = docx(
        p(*(run(old[at : at + size], BOLD * (at % 2)) for at in range(0, len(old), size))), p("Конец")
    )
    content, _ = written(data, TextEdit.replace(0, text_of(data).paragraphs[0].end, new))
    assert lines(content) == [" ".join(new.split()), "Конец"]
    assert rejected(content) == outline(tree(data))


def test_new_words_look_like_those_they_replace_and_carry_the_reviewers_name():
    content = both_ways(CONTRACT, replacing(CONTRACT, "фанеру сорта А на склад", "фанеру сорта Б на базу"))
    looks = {each[0][-1].text: each.find(f".//{W}b") is not None for each in ours(tree(content), "ins")}
    assert looks == {"Б": True, "базу": False}
    before, after = unzipped(CONTRACT), unzipped(content)
    assert [name for name in after if after[name] != before.get(name)] == ["word/document.xml"]


def test_a_calculated_field_is_deleted_whole_in_either_form():
    for shown in (SHORT_FIELD, field("DOCPROPERTY Day", "5 мая")):
        data = docx(p("до ", shown, " года"))
        content, _ = written(data, replacing(data, "5", "6"))
        (deletion,) = ours(tree(content), "del")
        kinds = [each.get(W + "fldCharType") for each in deletion.iter(W + "fldChar")]
        assert (kinds, deletion.findtext(f".//{W}delInstrText")) == (
            ["begin", "separate", "end"],
            "DOCPROPERTY Day",
        )
        assert lines(content) == ["до 6 мая года"]


def test_a_footnote_stays_with_a_reworded_clause_and_goes_with_a_deleted_one():
    clause = "Тара остаётся у покупателя[1] и возврату не подлежит."
    reworded = lines(both_ways(CONTRACT, replacing(CONTRACT, clause, "Тара остаётся у покупателя навсегда.")))
    assert "1.2. Тара остаётся у покупателя[1] навсегда." in reworded
    assert "[1]" not in "".join(lines(both_ways(CONTRACT, replacing(CONTRACT, clause, ""))))


def test_notes_footers_and_text_boxes_are_edited_in_their_own_places():
    content = both_ways(
        CONTRACT, replacing(CONTRACT, "стальных", "пустых"), replacing(CONTRACT, "заводу", "цеху")
    )
    assert "[стальных]<пустых>" in marked(content, "footnotes")
    assert marked(content, "footer1").endswith("[заводу]<цеху>")
    boxed = docx(p("Цена в рамке.", text_box(p("Скидка пять процентов."))), p("Скидка пять процентов."))
    edits = [
        TextEdit.replace(each.start, each.end, f"Скидка {each.position}.")
        for each in text_of(boxed).paragraphs[1:]
    ]
    assert lines(written(boxed, *edits).content) == ["Цена в рамке.", "Скидка 1.", "Скидка 2."]


@pytest.mark.parametrize(
    ("after", "words", "options", "added"),
    [
        ("Тара", "Новое условие.", {"numbered": True}, ["1.3. Новое условие."]),
        ("Тара", "Первое.\nВторое.", {"numbered": True}, ["1.3. Первое.", "Второе."]),
        ("Тара", "1.3. Новое условие.", {}, ["1.3. Новое условие."]),
        ("Тара", "1.7. Новое условие.", {}, ["1.7. Новое условие."]),
        ("Споры", "Новое условие.", {"numbered": True}, ["2.4. Новое условие."]),
        ("Споры", "Ещё один абзац.", {}, ["Ещё один абзац."]),
        ("Фанера бер", "Брус | 500 | июнь", {}, ["Брус | 500 | июнь"]),
        ("Фанера бер", "Цены даны с налогом.", {}, ["Цены даны с налогом."]),
    ],
)
def test_an_addition_follows_its_paragraph_and_renumbers_nothing_else(after, words, options, added):
    before = lines(CONTRACT)
    at = next(at for at, line in enumerate(before, 1) if after in line)
    content = both_ways(CONTRACT, inserting(CONTRACT, after, words, **options))
    assert lines(content) == [*before[:at], *added, *before[at:]]


@pytest.mark.parametrize(("after", "number"), [("Первый", "1.1.1."), ("Второй", "1.3."), ("Третий", "2.2.")])
def test_a_new_clause_among_typed_numbers_gets_a_free_one_in_their_style(after, number):
    indent = '<w:ind w:firstLine="567"/>'
    clauses = (("1.1.", "Первый"), ("1.2.", "Второй"), ("2.1.", "Третий"))
    data = docx(
        *(p(run(n, BOLD), "<w:r><w:tab/></w:r>", f"{w} пункт.", properties=indent) for n, w in clauses)
    )
    content = both_ways(data, inserting(data, after, "Наш пункт.", numbered=True))
    (new,) = (
        each
        for each in python_docx.Document(io.BytesIO(content)).element.body
        if "Наш" in "".join(each.itertext())
    )
    assert f"{number} Наш пункт." in lines(content)
    assert [bool(each.findall(f".//{W}b")) for each in new.iter(W + "r")] == [True, False]
    assert (new.find(f".//{W}tab") is not None, new.find(f".//{W}ind").get(W + "firstLine")) == (True, "567")


def test_deleting_an_automatically_numbered_clause_warns_of_the_renumbering():
    content, report = written(CONTRACT, replacing(CONTRACT, text_of(CONTRACT).paragraphs[2].text, ""))
    assert lines(content)[2].startswith("1.1. Тара")
    assert [caution.parameters for caution in report.cautions] == [{"old": "1.2", "new": "1.1"}]


@pytest.mark.parametrize(
    ("new", "rows"),
    [
        ("Фанера | 950 | май", ["Фанера | 950 | май"]),
        ("Фанера | 950", ["Фанера | 950"]),
        ("", []),
    ],
)
def test_a_tables_row_is_reworded_replaced_or_deleted(new, rows):
    content = both_ways(
        CONTRACT, replacing(CONTRACT, "Фанера берёзовая в листах на поддонах | 900 | май", new)
    )
    assert [line for line in lines(content) if " | " in line] == ["Товар | Цена | Срок", *rows]


def test_clauses_that_are_lines_of_one_paragraph_or_rows_of_a_table():
    line_break = "<w:r><w:br/></w:r>"
    one, two = "Товар везёт поставщик.", "Тару возвращает покупатель."
    for data in (
        docx(p(f"1.1. {one}", line_break, f"1.2. {two}", line_break, "2.1. Споры решает суд.")),
        docx(table(row("1.1.", one), row("1.2.", two), row(cell("2.1."), "Споры решает суд.")), p()),
    ):
        edits = replacing(data, one, ""), inserting(data, two, "Наше условие.", numbered=True)
        assert lines(both_ways(data, *edits)) == [
            f"1.2. {two}",
            "1.3. Наше условие.",
            "2.1. Споры решает суд.",
        ]


def test_a_paragraph_can_come_first_or_after_the_end_of_a_section():
    data = docx(p("Текст договора.", properties=section()), p("Приложение."))
    edits = TextEdit.insert(BEFORE_ALL, "Проект."), inserting(data, "Текст", "Наш абзац.")
    content = both_ways(data, *edits)
    assert lines(content) == ["Проект.", "Текст договора.", "Наш абзац.", "Приложение."]
    assert [each.find(f".//{W}sectPr") is not None for each in tree(content)[0]] == [
        False,
        False,
        True,
        False,
    ]


def test_a_comment_joins_theirs_under_the_reviewers_name():
    once = written(CONTRACT, replacing(CONTRACT, "заявке", "письму", "Так у нас принято.")).content
    content, report = written(once, replacing(once, "истца", "ответчика", "По закону."))
    said = [(each.get(W + "author"), "".join(each.itertext())) for each in tree(content, "comments")]
    assert said == [(US, "Так у нас принято."), (US, "По закону.")]
    assert [each.text for each in text_of(content).paragraphs if each.is_comment][1] == f"✎ {US}: По закону."
    assert [caution.code for caution in report.cautions] == ["exports.holds_comments"]


def test_a_comment_on_a_footnote_stands_at_its_reference():
    content = both_ways(CONTRACT, replacing(CONTRACT, "Кроме", "Без"))
    assert next(tree(content).iter(W + "commentReference"), None) is None
    content, _ = written(CONTRACT, replacing(CONTRACT, "Кроме", "Без", "Так точнее."))
    (start,) = tree(content).iter(W + "commentRangeStart")
    assert "".join(start.getparent().itertext()).startswith("Тара")


def test_a_change_that_cannot_be_placed_is_reported_and_becomes_a_comment():
    data = docx(p("Пеня за день просрочки равна ", LOCKED, "."), p("Срок один год."))
    edits = (
        replacing(data, "день просрочки равна сто", "час просрочки равна двести"),
        replacing(data, "один год", "два года"),
        replacing(data, "год.", "месяц."),
    )
    content, report = written(data, *edits)
    assert [(each.edit, each.reason.code) for each in report.unplaced] == [
        (0, "exports.automatic_text"),
        (2, "exports.overlaps"),
    ]
    assert (report.changes, len(report.cautions)) == (1, 2)
    assert lines(content) == [lines(data)[0], "Срок два года."]
    assert "предлагаем: час просрочки равна двести" in "".join(tree(content, "comments").itertext())


def test_another_format_gives_a_clean_docx_and_says_so():
    data = "# Договор\n\n1.1. Срок один год.\n\n| Товар | Цена |\n|---|---|\n| Брус | 500 |\n".encode()
    content, report = written(data, replacing(data, "один год", "два года"), replacing(data, "500", "450"))
    assert (report.is_their_file, [caution.code for caution in report.cautions]) == (
        False,
        ["exports.clean_copy"],
    )
    assert lines(content) == ["Договор", "1.1. Срок два года.", "Товар | Цена", "Брус | 450"]
    assert "[один год]<два года>" in marked(content)


@pytest.mark.integration
def test_libreoffice_rejects_all_to_their_text_and_accepts_all_to_ours():
    program("soffice")
    data = docx(
        *(
            p(f"Поставщик передаёт товар партии {n} на склад в срок.", item=(1, n % 3 and 1))
            for n in range(18)
        ),
        p(),
        table(row("Фанера берёзовая лежит тут на складе", "900", "май"), columns=3),
        p("Споры решает суд по месту истца."),
        numbering=CLAUSES,
    )
    text = text_of(data)
    edits = seeded_edits(text, "1", 20)
    closing = replacing(data, "0 на склад в срок.", "0 на склад в срок. Да.")
    opening = TextEdit.replace(*[text.paragraphs[1].start + len("1.1. ")] * 2, "Затем ")
    files = {
        ("theirs", "Reject"): data,
        ("touching", "Reject"): written(data, closing, opening).content,
        **{("ours", way): written(data, *edits).content for way in ("Accept", "Reject")},
    }
    results = settled(files)
    assert (
        results["ours", "Reject"].text
        == results["touching", "Reject"].text
        == results["theirs", "Reject"].text
    )
    assert paragraphs(results["ours", "Accept"].docx) == expected(text, edits)
