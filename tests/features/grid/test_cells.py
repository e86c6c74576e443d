"""What a cell says, and what becomes of a person's verdict on it."""

import csv
import io
import json
from datetime import date

import docx
import openpyxl
import pytest

from contract_assets.extraction.models import Extraction
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.grid.tables import grid_answers, grid_verdicts
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, results, tables, text_search
from contract_assets.ledger.decisions import ReviewRefused
from tests import samples
from tests.features.families.papers import PENALTY as NEW_RATE
from tests.features.families.papers import PRICE, addendum, confirm
from tests.features.search.archive import LIPA, PENALTY, contract
from tests.features.topics.archive import AUDIT, fill
from tests.model_server import ModelServer, says, server_error
from tests.web.test_pages import client_of

RATE = "0,2% от суммы долга за каждый день"
STORAGE = "Хранение товара на складе оплачивает Покупатель."


class App:
    def __init__(self, home):
        self.client = client_of(home)

    def get(self, *columns, path="/grid", **more):
        return self.client.get(path, params={"column": columns, **more})

    def cells(self, key, *columns, **more):
        return {row["id"]: row["cells"] for row in self.get(*columns, **more).json()["rows"]}[key]

    def answers(self, key, *columns, **more):
        return [cell["answer"] for cell in self.cells(key, *columns, **more)]

    def judge(self, key, column, action, **more):
        said = {"column": column, "action": action, **more}
        return self.client.post(f"/documents/{key}/cells", json=said).json()


def screened(home, name="supply.txt", mode="full", number=1):
    data = contract(number, LIPA, "1 830 000,50", 30, PENALTY, STORAGE)
    return home.done(data, name, mode=mode, our_side="Покупатель")


def words(cell):
    return [(quote["clause_number"], quote["span"]["quote"]) for quote in cell["quotes"]]


def delete(home, key, force=True):
    with home.ledger.writing() as db:
        deletion.delete(db, key, force=force)


def test_a_cell_has_its_words_or_says_whether_the_contract_was_read(home):
    key, fast, app = screened(home), screened(home, mode="fast", number=2), App(home)
    broken, waiting = home.done(b"%PDF-1.7 torn", "torn.pdf"), home.add(b"Not yet.")
    columns = ("total_amount", "penalty", "uncapped_penalty", "insurance", "auto_renewal")
    assert app.answers(key, *columns) == ["1,830,000.50 RUB", RATE, "Medium risk", "Not found", "Not found"]
    assert app.answers(fast, *columns)[1:] == ["Not read", "Not read", "Not read", "Not found"]
    assert app.answers(broken, *columns) == app.answers(waiting, *columns) == ["Not read"] * 5
    text = home.record(key).text
    for cell, number in zip(app.cells(key, *columns[:3]), "244", strict=True):
        span = cell["quotes"][0]["span"]
        assert (words(cell)[0][0], text[span["start"] : span["end"]]) == (number, span["quote"])
    assert app.get(amount_from=1, limit=1).json()["total"] == 2

    facts = home.record(key).extraction.model_copy(update={"unread_pages": (2,)})
    home.execute(tables.texts.update().values(facts=facts.model_dump_json()))
    assert app.answers(key, "penalty", "insurance", "auto_renewal") == [RATE, "Not read", "Not read"]

    shared = app.get("exclusivity", "rule:exclusivity", "AUDIT RIGHTS", "audit_rights").json()["columns"]
    assert [it["key"] for it in shared] == [
        "category:exclusivity",
        "rule:exclusivity",
        "category:audit_rights",
    ]
    for names, remedy in {
        ("penalti",): "Did you mean category:penalty",
        ("Who pays?",): "needs a model",
        ("a" * 301,): "300 characters",
        ("penalty",) * 41: "40 columns",
    }.items():
        assert remedy in app.get(*names).json()["error"]["message"]


def test_a_verdict_is_appended_survives_a_new_text_and_goes_with_its_document(each_home):
    home = each_home
    key, app = screened(home), App(home)
    assert app.judge(key, "penalty", "confirm", seen="another")["error"]["code"] == "stale_cell"
    assert app.judge(key, "penalty", "confirm")["verdict"]["action"] == "confirmed"
    refused = app.judge(key, "insurance", "correct", answer="Buyer", quote="Страхует Покупатель")
    assert "does not have these words" in refused["error"]["message"]
    corrected = app.judge(key, "insurance", "correct", answer="Buyer", quote=" хранение\nтовара ")
    assert words(corrected) == [("5", "Хранение товара")]

    with home.ledger.writing() as db:
        old = results.load_extraction(db, key)
        text = DocumentText.of_lines("Копия\n" + old.text.text.replace(PENALTY, "Исключён."))
        entry = text_search.entry_of(db.dialect, "copy.txt", text.text)
        results.save_extraction(db, documents.get(db, key), Extraction(text, old.facts), entry)
    penalty, insurance = app.cells(key, "penalty", "insurance")
    assert (penalty["answer"], penalty["quotes"][0]["is_placed"]) == (RATE, False)
    assert penalty["notes"][-1] == "The machine's answer has since become: Not read."
    assert insurance["quotes"][0]["span"]["start"] == text.text.index("Хранение")

    assert app.judge(key, "insurance", "not_found")["answer"] == "Not found"
    assert app.judge(key, "insurance", "reset")["answer"] == "Not read"
    assert len(home.rows(grid_verdicts)) == 4
    with pytest.raises(ReviewRefused, match="1 checked cell"):
        delete(home, key, force=False)
    delete(home, key)
    assert home.rows(grid_verdicts) == []


def test_terms_follow_corrections_and_addenda_and_a_verdict_hides_neither(home):
    key, app = home.done(samples.risky(), our_side="Покупатель"), App(home)
    cell = app.judge(key, "total_amount", "correct", answer="800 000", quote="общая стоимость")
    assert words(cell) == [("2.1", "Общая стоимость")]
    assert (cell["verdict"]["action"], home.record(key).terms.total_amount) == ("corrected", 800_000)
    assert app.judge(key, "total_amount", "reset")["number"] == "750000.00"
    app.judge(key, "total_amount", "confirm")
    app.judge(key, "penalty", "confirm")

    change = home.done(addendum(1, "10.03.2026", PRICE.format("960 000"), NEW_RATE.format("0,9")))
    confirm(home, change)
    assert app.get().json()["total"] == 1
    amount, rate, clause = app.cells(key, "total_amount", "high_penalty_rate", "penalty")
    assert (amount["number"], amount["verdict"]) == ("960000.00", None)
    assert amount["quotes"][0]["document"] == rate["quotes"][0]["document"] == change
    assert (clause["answer"][:4], clause["verdict"], clause["addendum"]) == ("0,9%", None, change)
    assert app.cells(key, "total_amount", on="2026-03-09")[0]["verdict"]["action"] == "confirmed"
    assert change in app.judge(key, "total_amount", "correct", answer="1")["error"]["message"]

    app.judge(key, "total_amount", "confirm")
    assert "960 000" in str([row.content for row in home.rows(grid_verdicts)])
    delete(home, change)
    assert "960 000" not in str([row.content for row in home.rows(grid_verdicts)])
    assert app.cells(key, "total_amount")[0]["verdict"]["action"] == "confirmed"


def test_a_taught_topic_is_a_column_that_is_not_read_once_its_examples_are_gone(home):
    *examples, unmarked, plain = fill(home, "en")
    app = App(home)
    for key in examples:
        app.client.post("/topics", json={"name": "Right to inspect", "document_id": key, "place": "2"})
    marked, proposed, lacking = (
        app.cells(key, "right to INSPECT")[0] for key in (examples[0], unmarked, plain)
    )
    assert (marked["notes"], lacking["answer"]) == ([], "Not found")
    assert marked["answer"].split(" … ")[0].strip(" …") in AUDIT["en"][0]
    assert words(proposed) == [("2", f"2. {AUDIT['en'][3]}")]
    assert proposed["notes"][0].startswith("Confidence")
    for key in examples:
        delete(home, key)
    assert app.answers(unmarked, "topic:Right to inspect") == ["Not read"]


def test_each_file_has_the_answer_the_quote_and_the_number_and_text_stays_text(home):
    key, app = screened(home, "=1+1 <b>&.txt"), App(home)
    app.judge(key, "insurance", "correct", answer="=SUM(A1)", quote=STORAGE)

    def file(format_, **more):
        columns = ("total_amount", "start_date", "insurance", "audit_rights")
        return io.BytesIO(app.get(*columns, path="/exports/grid", format=format_, **more).content)

    book = openpyxl.load_workbook(file("xlsx"))
    heads, row = book["Grid"].rows
    cells = {head.value: cell for head, cell in zip(heads, row, strict=True)}
    assert (row[1].value, row[2].value, row[5].value.date()) == (1_830_000.5, "RUB", date(2020, 2, 1))
    insurance = [cells[f"Insurance{part}"].value for part in ("", ": quote", ": clause")]
    assert insurance == ["=SUM(A1)", STORAGE, "5"]
    assert "Insurance: Corrected by" in cells["Notes"].value
    assert (book["Grid"].freeze_panes, cells["Insurance: quote"].alignment.wrap_text) == ("B2", True)
    assert "f" not in {cell.data_type for sheet in book for line in sheet for cell in line}

    _, line = csv.reader(io.TextIOWrapper(file("csv", language="ru"), "utf-8-sig"))
    assert line[8:12] == ["'=SUM(A1)", STORAGE, "5", "Не найдено"]
    document = docx.Document(file("docx"))
    assert document.paragraphs[-1].text == "=1+1 <b>&.txt"
    assert [STORAGE, "5"] in [[cell.text for cell in it.cells[2:]] for it in document.tables[0].rows]


def test_a_question_is_sent_only_when_asked_and_an_answer_needs_a_true_quote(home):
    ids = [screened(home, f"{number}.txt", number=number) for number in (1, 2, 3, 4)]
    question = "Who pays for storage?"
    with ModelServer() as server:
        home.set(**server.variables())
        app = App(home)

        def ask():
            return app.client.post("/grid/ask", params={"column": question, "sort": "name"})

        assert "Ask the model" in app.get(question, path="/app/grid").text
        assert (app.answers(ids[0], question), server.asked) == (["Not read"], [])
        server.queue(
            says(lambda asked: {"answer": asked.source(STORAGE, value="The buyer")}),
            says(
                {"answer": {"paragraphs": [1], "quote": "Склад оплачивает Поставщик", "value": "The seller"}}
            ),
            says({"answer": None}),
        )
        assert [ask().json()["left"] for _ in range(3)] == [3, 2, 1]
        assert json.dumps(question) in server.asked[0].instructions
        server.script = lambda asked: server_error()
        assert ask().status_code == 503
        true, false, silent, failed = (app.cells(key, question)[0] for key in ids)
        assert (true["answer"], words(true)) == ("The buyer", [("5", STORAGE)])
        assert [cell["answer"] for cell in (false, silent, failed)] == ["Not read", "Not found", "Not read"]
        assert "dropped" in false["notes"][0]

        server.script, sent = None, len(server.asked)
        done = home.command("grid", "asked.csv", "--column", question)
        assert (done.returncode, len(server.asked)) == (0, sent + 1)
        assert "The buyer" in (home.folder / "asked.csv").read_text("utf-8")
    delete(home, ids[0])
    assert {row.document_id for row in home.rows(grid_answers)} == set(ids[1:])
