import pytest

from contract_assets.features.negotiation.rules.place_names import Ambiguous, place_named
from contract_assets.features.negotiation.rules.places import places_in, words_in
from contract_assets.features.negotiation.rules.protocol import rows_of, set_aside
from contract_assets.features.negotiation.rules.targets import target_of
from contract_assets.features.negotiation.rules.wordings import OwnWording, typed_in
from contract_assets.language.text import Block, DocumentText, ParagraphKind

LINES = """ДОГОВОР № 4
г. Тверь 3 февраля 2026 г.
ООО «Юг» в лице директора, и
АО «Север» в лице директора заключили договор.
1. Цена
1.1. Цена включает доставку.
1.2. Оплата вносится на счёт.
Пеня составляет 1% в день.
1.3. Поставщик передаёт:
1.3.1. счёт на каждую партию;
2. Споры
2.1. Споры решает суд.
2.1. Претензия обязательна.
Поставщик Покупатель
ООО «Юг»
ИНН 7700000016
Приложение № 1
Спецификация
1. Срок поставки — месяц.
2. Тара бесплатна."""
TEXT = DocumentText.of_lines(LINES)


@pytest.mark.parametrize(
    ("names", "cited", "words"),
    [
        (
            ["1.1", "п. 1.1", "п.1.1.", "Пункт 1.1 Договора", "Clause 1.1", "§ 1.1"],
            "п. 1.1",
            "Цена вкл…ставку.",
        ),
        (["1.2"], "п. 1.2", "Оплата…в день."),
        (["1.2:2", "абз. 2 п. 1.2", "clause 1.2, paragraph 2"], "п. 1.2, абз. 2", "Пеня…в день."),
        (["1.3"], "п. 1.3", "Поставщик…партию;"),
        (["1.3:1"], "п. 1.3, абз. 1", "Поставщик…передаёт:"),
        (["раздел 1", "1"], "п. 1", "Цена\n…партию;"),
        (["2.1#2"], "п. 2.1 (2-й с этим номером)", "Претензия…обязательна."),
        (["преамбула", "Preamble"], "Преамбула", "ООО «Юг» в…договор."),
        (["реквизиты"], "Реквизиты сторон", "Поставщик П…7700000016"),
        (["Приложение 1", "Annex No. 1"], "Приложение № 1", "Приложение…бесплатна."),
        (["п. 2 приложения № 1", "Annex 1, clause 2"], "Приложение № 1, п. 2", "Тара…бесплатна."),
    ],
)
def test_a_place_is_named_as_a_lawyer_would(names, cited, words):
    (place,) = {place_named(TEXT, name) for name in (*names, cited)}
    first, last = words.split("…")
    assert place.citation.written("ru") == cited
    assert (place.span.quote[: len(first)], place.span.quote[-len(last) :]) == (first, last)
    assert place_named(TEXT, place.key).span == place.span


@pytest.mark.parametrize("name", ["", "9.9", "1.2:3", "Приложение 2", "at-1", "at-0-5", "цена и всё"])
def test_a_name_that_fits_nothing_gives_no_place(name):
    assert place_named(TEXT, name) is None


def test_a_number_that_two_clauses_have_is_not_guessed():
    with pytest.raises(Ambiguous):
        place_named(TEXT, "2.1")


def test_a_contract_without_numbers_is_cited_by_its_sections():
    text = DocumentText.of_lines(
        "ДОГОВОР\nООО «Юг» и АО «Север» заключили договор.\nЦЕНА ДОГОВОРА\nЦена твёрдая.\n"
        "В цену входят расходы:\n1) на доставку;"
    )
    places = places_in(text)[3:]
    cited = [place.citation.written("ru") for place in places]
    assert cited == [f"Раздел «Цена договора», {part}" for part in ("абз. 1", "абз. 2", "п. 1")]
    assert tuple(place_named(text, name) for name in cited) == places


def test_a_partys_details_are_no_clause():
    cited = {
        p.citation.written("ru") for p in places_in(TEXT) if p.span.quote.startswith(("ИНН", "Поставщик П"))
    }
    assert cited == {"Реквизиты сторон"}


@pytest.mark.parametrize(("name", "number"), [("1.4", "1.4"), ("п. 3", "3"), ("новый", None), ("1.5", "")])
def test_only_the_next_free_number_adds_a_clause(name, number):
    target = target_of(TEXT, (), {}, name, None)
    assert target == name if number == "" else (target.key, target.number) == ("new-1", number)


def test_a_clause_over_two_pages_is_quoted_without_the_footer():
    lines = [Block("1.1. Цена твёрдая."), Block("Страница 1", ParagraphKind.NOTE), Block("Тара бесплатна.")]
    text = DocumentText.of(lines)
    assert words_in(text, place_named(text, "1.1").span) == "Цена твёрдая.\nТара бесплатна."


def test_a_wording_follows_its_words_when_the_file_is_read_anew():
    place = place_named(TEXT, "1.1")
    history = [(place.key, OwnWording(text="Иначе.", findings=(), reviewer="anna", theirs=place.span.quote))]
    moved = DocumentText.of_lines(f"Проект\n{LINES}")
    assert [row.point.theirs for row in rows_of(moved, {}, typed_in(moved, history))] == [place.span.quote]
    assert rows_of(moved, {}, typed_in(moved, [*history, (place.key, None)])) == ()
    gone = DocumentText.of_lines(LINES.replace("доставку", "тару"))
    rows = rows_of(gone, {}, typed := typed_in(gone, history))
    assert (rows, [it.wordings[0].text for it in set_aside(gone, rows, typed)]) == ((), ["Иначе."])


@pytest.mark.parametrize("opening", ["1.2«ПОСТАВЩИК» везёт", "1.2ПОСТАВЩИК везёт", "1.2 . Поставщик везёт"])
def test_a_carelessly_typed_number_is_still_cited(opening):
    last = places_in(DocumentText.of_lines(f"1. Предмет\n1.1. Тара бесплатна.\n{opening} двери."))[-1]
    assert (last.citation.written("ru"), last.span.quote) == ("п. 1.2", f"{opening[3:].lstrip(' .')} двери.")


def test_a_table_of_contents_opens_no_annex_and_repeats_no_number():
    contents = "1. Цена……… 2\n2. Споры…….. 3\n3. Срок……… 4\nПриложение 1 Смета……… 5"
    text = DocumentText.of_lines(f"ДОГОВОР\n{contents}\n1. Цена включает доставку.\n2. Споры решает суд.")
    assert [it.citation.written("ru") for it in places_in(text)[-2:]] == ["п. 1", "п. 2"]


CHAPTERS = "Договор\nГЛАВА 1. ОБЩЕЕ\n1. Склад открыт.\n2. Вход свободен.\nГЛАВА 2. ОПЛАТА\n3. Платят в мае."
ARTICLES = "Договор\nСтатья 1. Общее\n1. Склад открыт.\n2. Вход свободен.\nСтатья 2. Оплата\n1. Платят в мае."
SIGNED = "Agreement\n1. Oak shall paint the car.\n2. Pine shall pay.\n"


@pytest.mark.parametrize(
    ("lines", "name", "cited", "words"),
    [
        (CHAPTERS, "п. 2", "п. 2", "Вход свободен."),
        (CHAPTERS, "глава 2", "гл. 2", "ОПЛАТА\n3. Платят в мае."),
        ("Договор\n1.1) Склад открыт.\n1.2) Вход свободен.", "1.2", "п. 1.2", "Вход свободен."),
        (ARTICLES, "п. 2 ст. 1", "п. 2 ст. 1", "Вход свободен."),
        (
            f"{SIGNED}By: Ann Cole 9 Annex A THIS WARRANT IS NOT REGISTERED.\n1. The holder may buy shares.",
            "Annex A, clause 1",
            "Annex A, п. 1",
            "The holder may buy shares.",
        ),
        (
            f"{SIGNED}EXHIBIT A\nThe car is red.\nFIRST AMENDMENT TO AGREEMENT\n7. The car is blue.",
            "7",
            "First Amendment, п. 7",
            "The car is blue.",
        ),
        (
            "Оферта\n1. Склад открыт.\n2. Сведения об Исполнителе\nООО «Юг»",
            "реквизиты",
            "Реквизиты сторон",
            "Сведения об Исполнителе\nООО «Юг»",
        ),
    ],
)
def test_chapters_articles_and_bound_papers_are_cited_by_their_own_names(lines, name, cited, words):
    place = place_named(DocumentText.of_lines(lines), name)
    assert (place.citation.written("ru"), place.span.quote) == (cited, words)
