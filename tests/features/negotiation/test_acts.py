"""Points of one's own, particulars and their answer, through the API."""

import io

import docx
from sqlalchemy import func, update

from contract_assets.extraction.extract import extract
from contract_assets.extraction.office import libreoffice
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.negotiation import tables
from contract_assets.ledger.tables import attempts, texts
from tests.extraction import word_builders as builders
from tests.features.negotiation.contracts import ENGLISH, HARSH, everything_in, words_of
from tests.features.negotiation.test_routes import client  # noqa: F401  # A fixture.

ANNEXED = HARSH + "Приложение № 1\n1. Фанера поставляется в пачках по сто листов.\n".encode()


def with_insertion_accepted(redline, words):
    document = docx.Document(io.BytesIO(redline))
    for change in document.element.xpath(f"//w:p[contains(., '{words}')]//w:ins | //w:pPr//w:ins"):
        for run in list(change):
            change.addprevious(run)
        change.getparent().remove(change)
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_points_of_ones_own_reach_the_protocol_and_the_redline(home, client):  # noqa: F811
    address = f"/documents/{home.done(ANNEXED, our_side='Покупатель')}/protocol"
    for name, wording, after in [
        ("преамбула", "ООО «Берёзовый двор» и АО «Речной склад» договорились так.", None),
        ("п. 2.3", "2.3. Аванс не выплачивается.", None),
        ("2.4", "Скидка составляет 5 %.", None),
        ("new", "Фанера должна быть новой.", "1.1"),
        ("раздел 4", "Исключить.", None),
        ("Приложение 1, п. 1", "Фанера поставляется поштучно.", None),
    ]:
        assert client.put(f"{address}/rows/{name}", json={"wording": wording, "after": after}).is_success
    assert client.put(f"{address}/rows/4.1", json={"wording": "Иначе."}).json()["error"]["code"] == "overlap"
    rows = words_of(client.get(f"{address}.docx").content)[1][1:]
    assert "; ".join(row[1] for row in rows) == (
        "Преамбула; Новый пункт после п. 1.1; п. 2.3 (новый); п. 2.4 (новый); п. 4; Приложение № 1, п. 1"
    )
    assert rows[2][3] == "Дополнить Договор пунктом 2.3 следующего содержания:\n«Аванс не выплачивается»."
    redline = client.get(f"{address}/redline.docx").content
    accepted = extract(redline).text.text
    for words in (
        "договорились так.\n1. Предмет",
        "оплатить её.\n1.2. Фанера должна быть новой.\n2. Цена",
        "поставки.\n2.3. Аванс не выплачивается.\n2.4. Скидка составляет 5 %.\n3.",
        "просрочки.\n5. Срок",
        "1. Фанера поставляется поштучно.",
    ):
        assert words in accepted

    def outcomes(**form):
        return [it["reply"]["outcome"] for it in client.post(f"{address}/answer", **form).json()["points"]]

    assert outcomes(files={"file": ("answer.txt", accepted.encode())}) == ["took"] * 6
    assert outcomes(files={"file": ("answer.docx", redline)}) == ["pending"] * 6
    assert outcomes(data={"answer": home.done(redline, "answer.docx")}) == ["pending"] * 6
    assert "as if all were accepted" not in client.get(f"{address}/answer").text
    agreement = words_of(client.get(f"{address}/agreement.docx").content)[1]
    assert "по сто листов" in agreement[-1][2]
    inserted = '<w:p><w:ins w:id="1" w:author="A"><w:r><w:t>{}</w:t></w:r></w:ins></w:p>'
    pasted = builders.docx(*map(inserted.format, accepted.splitlines()))
    assert outcomes(files={"file": ("answer.docx", pasted)}) == ["took"] * 6
    one_accepted = with_insertion_accepted(redline, "Скидка составляет")
    assert outcomes(files={"file": ("answer.docx", one_accepted)}) == [
        *["pending"] * 3,
        "took",
        *["pending"] * 2,
    ]


def test_a_request_to_renumber_is_a_comment_in_the_redline(home, client):  # noqa: F811
    address = f"/documents/{home.done(ANNEXED, our_side='Покупатель')}/protocol"
    theirs = "Фанера поставляется в пачках по сто листов."
    client.put(f"{address}/rows/Приложение 1, п. 1", json={"wording": f"Считать пунктом 2: {theirs}"})
    redline = client.get(f"{address}/redline.docx").content
    assert f"1. {theirs}" in extract(redline).text.text
    assert [comment.text for comment in docx.Document(io.BytesIO(redline)).comments] == ["Считать пунктом 2."]


def test_typed_wording_is_never_lost(home, client):  # noqa: F811
    address = f"/documents/{home.done(HARSH, our_side='Покупатель')}"

    def put(path, **body):
        return client.put(f"{address}/{path}", json=body).json()

    put("findings/high_penalty_rate", verdict="accepted")
    missing = put("findings/no_force_majeure", verdict="accepted")["rows"][1]["key"]
    for name, wording in (("3.1", "Первая."), ("3.1", "Вторая."), (missing, "Своя.")):
        put(f"protocol/rows/{name}", wording=wording)
    put("findings/high_penalty_rate", verdict="open")
    penalty, added = put("findings/no_force_majeure", verdict="dismissed")["rows"]
    assert [row["point"]["ours"] for row in (penalty, added)] == ["Вторая.", "Своя."]
    assert [own["text"] for own in penalty["earlier"]] == ["Первая."]
    (aside,) = put("protocol/rows/3.1", wording=None)["set_aside"]
    assert [own["text"] for own in aside["wordings"]] == ["Вторая.", "Первая."]
    assert "Вторая." in client.get(f"/app{address}/protocol").text
    assert "Первая" not in everything_in(client.get(f"{address}/protocol.docx").content)


def test_particulars_are_edited_and_taken_back(home, client):  # noqa: F811
    address = f"/documents/{home.done(HARSH, our_side='Покупатель')}/protocol"

    def put(name, value):
        return client.put(f"{address}/particulars/{name}", json={"value": value})

    client.put(f"{address}/rows/2.2", json={"wording": "Исключить."})
    for name, value in [("city", "г. Клин"), ("date", "5.2.2026"), ("authority", "на основании Положения")]:
        assert put(name, value).is_success
    text = words_of(client.get(f"{address}.docx").content)[0]
    assert "г. Клин\t«05» февраля 2026 г." in text
    assert "на основании Положения, вместе" in text
    assert put("city", None).json()["caption"]["city"] == "г. Тверь"
    refused = [put("date", "завтра"), put("colour", "x"), put("3.name", "x"), put("city", "я" * 501)]
    assert [answer.status_code for answer in refused] == [422] * 4


def test_nothing_is_conceded_unasked_and_an_answer_goes_with_its_document(home, client):  # noqa: F811
    key = home.done(HARSH, our_side="Покупатель")
    address = f"/documents/{key}/protocol"
    ours = "Покупатель оплачивает товар в течение 30 банковских дней с даты поставки."

    def answered(days):
        data = HARSH.replace("10 банк".encode(), f"{days} банк".encode())
        return client.post(f"{address}/answer", files={"file": ("answer.txt", data)})

    def agreed():
        return [row[4] for row in words_of(client.get(f"{address}/agreement.docx").content)[1][1:]]

    assert [answered(20).status_code, client.get(f"{address}/agreement.docx").status_code] == [409, 409]
    client.put(f"{address}/rows/2.2", json={"wording": ours})
    for form in ({}, {"data": {"answer": key}}, {"files": {"file": ("other.txt", ENGLISH)}}):
        assert client.post(f"{address}/answer", **form).status_code == 422
    answered(20)
    assert agreed() == [ours]
    client.put(f"{address}/answer/2.2", json={"choice": "own", "wording": "За 25 дней."})
    client.put(f"{address}/answer/2.2", json={"choice": "theirs"})
    assert agreed() == [ours.replace("30", "20")]
    assert answered(5).json()["points"][0]["typed"] == ["За 25 дней."]
    assert agreed() == [ours]

    stored = home.done(HARSH.replace("Тверской".encode(), "Амурской".encode()), "second.txt")
    assert "Амурской" in client.post(f"{address}/answer", data={"answer": stored}).text
    (quiet,) = client.put(f"{address}/answer/4.1", json={"choice": "theirs"}).json()["points"][1:]
    assert "Амурской" in quiet["agreed"]
    with home.ledger.writing() as db:
        deletion.delete(db, stored, force=True)
    assert client.get(f"{address}/answer").json()["error"]["code"] == "no_answer"
    assert "Амурской" not in str(
        [home.rows(it) for it in (tables.protocol_answers, tables.protocol_settlements)]
    )
    with home.ledger.writing() as db:
        deletion.delete(db, key, force=True)
    assert home.rows(tables.protocol_answers) == home.rows(tables.protocol_settlements) == []


def test_an_answer_is_read_against_what_was_sent_in_any_format(home, client):  # noqa: F811
    address = f"/documents/{home.done(ANNEXED, our_side='Покупатель')}/protocol"
    client.put(f"{address}/rows/Приложение 1, п. 1", json={"wording": "Фанера поставляется поштучно."})
    client.put(f"{address}/rows/new", json={"wording": "Стороны сверяют расчёты раз в квартал."})
    redline = client.get(f"{address}/redline.docx").content
    client.put(f"{address}/rows/Приложение 1, п. 1", json={"wording": "Фанера поставляется на поддонах."})

    def answered(name, data):
        found = client.post(f"{address}/answer", files={"file": (name, data)}).json()
        assert any("have been edited since" in caution for caution in found["cautions"])
        return [it["reply"]["outcome"] for it in found["points"]]

    assert answered("answer.txt", extract(redline).text.text.encode()) == ["took"] * 2
    for ending in ("odt", "pdf"):
        saved = libreoffice.convert(redline, "MS Word 2007 XML", ending, 120)
        assert answered(f"answer.{ending}", saved) == ["pending"] * 2


def test_a_row_that_keeps_their_wording_stays_out_of_the_file(home, client):  # noqa: F811
    address = f"/documents/{home.done(ANNEXED, our_side='Покупатель')}/protocol"
    theirs = "Фанера поставляется в пачках по сто листов."
    client.put(f"{address}/rows/Приложение 1, п. 1", json={"wording": theirs})
    assert "still has their wording" in client.get(f"{address}.docx").json()["error"]["message"]
    client.put(f"{address}/rows/new", json={"wording": "Аванс не выплачивается."})
    assert [row[1] for row in words_of(client.get(f"{address}.docx").content)[1][1:]] == ["Новый пункт"]


def test_a_text_that_an_earlier_release_read_otherwise_has_no_false_changes(home, client):  # noqa: F811
    key = home.done(ANNEXED, our_side="Покупатель")
    address = f"/documents/{key}/protocol"
    client.put(f"{address}/rows/new", json={"wording": "Стороны сверяют расчёты раз в квартал."})
    with home.ledger.writing() as db:
        db.execute(update(texts).values(text=func.replace(texts.c.text, "Поставщик", "Паставщик")))
        db.execute(update(attempts).values(version="1"))

    def quiet(data):
        found = client.post(f"{address}/answer", files={"file": ("answer", data)}).json()
        return [it["reply"]["answer"] for it in found["points"] if it["reply"]["outcome"] == "quiet"]

    words = extract(ANNEXED).text.text
    assert "Поставщик" in words
    assert quiet(ANNEXED) == []
    assert quiet(f"{words}\nДоставка платная.".encode()) == ["Доставка платная."]
    compared = client.post("/compare", data={"old": key}, files={"new_file": ("same", ANNEXED)})
    assert compared.status_code == 200
    assert "Паставщик" not in compared.text
