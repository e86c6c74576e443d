"""What the review page and the report show of a document, read from their HTML."""

import re

import pytest

from contract_assets.extraction.models import ExtractionFacts, Struck, UnreadPlace
from contract_assets.features.review.routes.landmarks import Landmarks
from contract_assets.features.review.routes.term_lines import excerpt
from contract_assets.language.text import Block, Box, DocumentText, Span
from contract_assets.messages import Message
from tests import samples
from tests.extraction.signers import signature
from tests.features.review import papers
from tests.web.test_api import client_of


def words_of(client, address, language="en"):
    page = client.get(address, headers={"accept-language": language}).text
    return " ".join(re.sub(r"<[^>]*>", " ", page).replace("&#39;", "'").split())


def missing(expected, words):
    return [each for each in expected if each not in words]


def test_a_marked_up_file_shows_its_doubts_parts_and_checklist_in_both_languages(home):
    key, client = home.done(papers.marked_up(), "a.pdf"), client_of(home)
    page = f"/app/documents/{key}"
    everywhere = {
        "en": [
            "They do not reflect the amendment in this file: ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 2",
            "75,000.00 check this",
            "Russian Federation inferred",
            "Покупатель оплачивает товар в течение 10 дней",
            "Not checked",
        ],
        "ru": ["В них не учтено изменение", "75 000,00 проверьте", "Российская Федерация предположено"],
    }
    for language, expected in everywhere.items():
        assert missing(expected, words_of(client, page, language)) == []
        assert missing(expected, words_of(client, f"{page}/report", language)) == []
    beside_the_text = ["or 80,000.00", "Amendment The terms do not reflect it", "Our side is not known:"]
    assert missing(beside_the_text, words_of(client, page)) == []
    html = client.get(page).text
    assert re.findall(r"составляет<del[^>]*>(.*?)</del> 75 000", html) == ["90 000"]
    assert re.findall(r'class="is-note comment"[^>]*>(.*?)</p>', html) == ["✎ Пеня &lt;b&gt;велика&lt;/b&gt;"]


def test_a_held_approval_says_why_with_the_words(home):
    home.set(PRESCREEN_AUTO_APPROVE="true")
    key = home.done(samples.harmless())
    words = words_of(client_of(home), f"/app/documents/{key}")
    why = words.partition("Why approval was held")[2].partition("Type ")[0]
    assert missing(["The parties' details", "ООО «Чистое окно» , именуемое"], why) == []


def test_a_sentence_that_holds_the_approval_leads_to_its_place(home):
    home.set(PRESCREEN_AUTO_APPROVE="true")
    odd = "Заказчик каждую весну красит забор Исполнителя."
    key = home.done(samples.spotless().replace("4. Рек".encode(), f"3.3. {odd}\n4. Рек".encode()))
    page = client_of(home).get(f"/app/documents/{key}").text
    [(start, end)] = re.findall(r'id="reason-\d+" tabindex="-1" data-spans="(\d+)-(\d+)"', page)
    assert odd.rstrip(".") in home.record(key).text[int(start) : int(end)]
    assert home.broken_spans(key) == []


def test_signers_are_named_once_and_never_as_verified(home):
    client, contract = client_of(home), samples.risky()
    signed = home.done(signature(samples.harmless(), "Гук Ян", attached=True), "a.txt.sig")
    files = {"b.txt": contract, "b.txt.sig": signature(contract, gost=False)}
    client.post("/documents", files={"file": ("b.zip", samples.archive(files))})
    home.run(*home.ids())
    [beside] = [key for key in home.ids() if home.record(key).companions]
    words = words_of(client, f"/app/documents/{signed}")
    assert missing(["Гук Ян, Директор not verified", "Certificate from: УЦ Пример"], words) == []
    assert "names its signer" not in words
    expected = "Отсоединённая подпись: b.txt.sig ООО «Ветла», Орлова Анна, Директор не проверялась"
    assert expected in words_of(client, f"/app/documents/{beside}", "ru")


def test_the_notice_of_a_decision_names_its_document_when_the_next_one_is_open(home):
    first, second, client = home.done(samples.risky(), "1.txt"), home.done(samples.risky(2)), client_of(home)
    form = {"action": "confirm", "revision": home.document(first).revision, "then_next": "true"}
    answer = client.post(f"/app/documents/{first}", data=form)
    assert answer.url.path.endswith(second)
    assert "Confirmed: 1.txt. This is the next document." in answer.text
    assert "The document is confirmed" not in answer.text


def text_on_pages(*places):
    return DocumentText.of(
        [Block("Words", page=page, boxes=(Box(page, 0, top, 1, top + 0.1),)) for page, top in places]
    )


@pytest.mark.parametrize(
    ("box", "before"),
    [(Box(1, 0, 0, 1, 0.1), 0), (Box(1, 0, 0.4, 1, 0.5), 1), (Box(3, 0, 0.8, 1, 0.9), 3), (None, 0)],
)
def test_what_was_not_read_stands_where_the_page_has_it(box, before):
    place = UnreadPlace(reason=Message.verbatim("Handwriting"), box=box)
    facts = ExtractionFacts(format="pdf", unread_places=(place,), unread_pages=(2, 4))
    marks = Landmarks(text_on_pages((1, 0.2), (1, 0.6), (3, 0.2)), facts, ())
    assert (marks.unread_places, marks.unread_pages) == ({before: [place]}, {2: [2], 3: [4]})


@pytest.mark.parametrize(
    ("offset", "pieces"),
    [
        (0, [[("", "x"), ("Words", "")], [("Words", "")]]),
        (5, [[("Words", "x"), ("", "")], [("Words", "")]]),
        (8, [[("Words", "")], [("Wo", "x"), ("rds", "")]]),
    ],
)
def test_struck_words_stand_where_they_stood(offset, pieces):
    text = text_on_pages((1, 0.2), (1, 0.6))
    marks = Landmarks(text, ExtractionFacts(format="pdf", struck=(Struck(text="x", offset=offset),)), ())
    assert [marks.pieces(paragraph) for paragraph in text.paragraphs] == pieces


def test_an_excerpt_keeps_to_whole_words_of_its_paragraph():
    text = "Other paragraph\n" + "abcdefgh " * 20 + "price is due\nNext"
    start = text.index("price")
    found = excerpt(text, Span(start=start, end=start + 5, quote="price"))
    assert found == ("… " + "abcdefgh " * 7, "price", " is due")
