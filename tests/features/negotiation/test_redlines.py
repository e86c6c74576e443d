import re
import shlex
import shutil

import pytest

from contract_assets.cli.exits import WrongCall
from contract_assets.extraction.extract import extract
from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.features.negotiation.rules.comparison_edits import edits_between
from contract_assets.features.negotiation.rules.protocol_edits import end_of_terms
from contract_assets.features.negotiation.rules.protocol_form import strikes
from contract_assets.language.text import DocumentText
from tests import samples
from tests.exports.redline.settling import lines, outline, rejected, tree, written
from tests.extraction.word_builders import CLAUSES, docx, p, row, table
from tests.features.negotiation.contracts import HARSH, everything_in
from tests.features.negotiation.test_commands import run  # noqa: F401  # A fixture.
from tests.features.negotiation.test_routes import client  # noqa: F401
from tests.programs import ROOT

THEIRS = docx(*map(p, HARSH.decode().splitlines()))
GOODS, PAY = "Поставщик передаёт фанеру на склад.", "Покупатель платит за товар в течение 10 дней."
COURT, TERM = "Споры разрешает арбитражный суд.", "Договор действует до полного исполнения."


@pytest.mark.parametrize(
    ("wording", "deletes"),
    [
        ("Исключить.", True),
        ("Пункт 2.1 исключить из Договора", True),
        ("Исключить данный пункт полностью.", True),
        ("Delete this clause.", True),
        ("Исключить ответственность Покупателя.", False),
        ("Remove the goods within 5 days.", False),
    ],
)
def test_a_wording_may_ask_to_delete_its_clause(wording, deletes):
    assert strikes(wording) is deletes


@pytest.mark.parametrize(
    ("rest", "after", "like"),
    [
        ("", "2.1.", "2.1."),
        ("2.1.1. Суд выбирает истец по своему усмотрению.", "2.1.1.", "2.1."),
        ("3. Реквизиты сторон\n3.1. Поставщик находится в городе Твери.", "2.1.", "2.1."),
        ("Адреса и подписи сторон:\nДиректор общества Иванов И. И.", "2.1.", "2.1."),
        ("Приложение № 1\n1. Фанера поставляется на поддонах.", "2.1.", "2.1."),
        (f"3. Срок действия\n{TERM}", "Договор", None),
    ],
)
def test_a_missing_clause_goes_after_the_last_term(rest, after, like):
    text = DocumentText.of_lines(f"1. Предмет\n1.1. {GOODS}\n2. Споры\n2.1. {COURT}\n{rest}")
    found = (at and text.paragraph_at(at).text.split()[0] for at in end_of_terms(text))
    assert tuple(found) == (after, like)


@pytest.mark.parametrize("is_automatic", [True, False])
@pytest.mark.parametrize(
    "new",
    [
        [GOODS, PAY.replace("10", "30"), COURT, TERM],
        ["Тара возврату не подлежит.", GOODS, PAY, COURT, TERM],
        [GOODS, COURT],
        [TERM, GOODS, PAY, COURT],
        [
            GOODS,
            PAY,
            COURT,
            "Срок продлевается на год по письму любой стороны.",
            "Факс имеет силу оригинала.",
        ],
    ],
)
def test_a_comparison_accepted_is_the_new_version_and_rejected_the_old(new, is_automatic):
    def contract(clauses, prices):
        numbered = (p(w, item=(1, 0)) if is_automatic else p(f"{n}. {w}") for n, w in enumerate(clauses, 1))
        return docx(
            *numbered, table(*(row(*cells) for cells in prices), columns=3), p("Подписи"), numbering=CLAUSES
        )

    old = contract([GOODS, PAY, COURT, TERM], [("Фанера", "лист", "900"), ("Брус", "метр", "500")])
    new = contract(new, [("Фанера", "лист", "950"), ("Гвозди", "ящик", "70"), ("Доска", "штука", "40")])
    texts = [extract(data).text for data in (old, new)]
    content, report = written(old, *edits_between(*texts, compare_texts(*texts)))
    assert (lines(content), report.unplaced) == (lines(new), ())
    assert rejected(content) == outline(tree(old))


def test_the_redline_holds_our_wordings_and_nothing_of_our_reasons(home, client):  # noqa: F811
    key = home.done(THEIRS, "жадный поставщик.docx")
    address = f"/documents/{key}/protocol"
    assert client.get(f"{address}/redline.docx").status_code == 409
    for rule in ("high_penalty_rate", "no_force_majeure"):
        client.put(f"/documents/{key}/findings/{rule}", json={"verdict": "accepted"})
    client.put(f"{address}/rows/5.2", json={"wording": "Исключить."})
    client.put(f"{address}/rows/2.2", json={"wording": "2.2. Оплата через год."})
    assert client.put(f"{address}/rows/1.1/comment", json={"comment": "Нет строки."}).status_code == 404
    page = client.post(
        f"/app{address}/comments", data={"row": "3.1", "comment": "<b>Слишком много.</b>"}
    ).text
    assert ("&lt;b&gt;Слишком много" in page, f"{address}/redline.docx" in page) == (True, True)

    protocol, answer = client.get(address).json(), client.get(f"{address}/redline.docx")
    ours = [each["point"]["ours"] for each in protocol["rows"]]
    changed = [line for line in lines(answer.content) if line not in lines(THEIRS)]
    assert changed == ["2.2. Оплата через год.", f"3.1. {ours[1]}", f"5.3. {ours[3]}"]
    assert "по соглашению сторон" not in "".join(lines(answer.content))
    assert (answer.headers["redline-source"], answer.headers["redline-unplaced"]) == ("original", "0")
    sent = everything_in(answer.content) + str(answer.headers)
    secrets = {each["finding"][name] for each in protocol["findings"] for name in ("rule", "message")}
    assert "Слишком много" in sent
    assert [secret for secret in (*secrets, "severity", "жадный", key) if secret in sent] == []


def test_a_contract_in_another_format_is_said_to_give_a_clean_copy(home, client):  # noqa: F811
    address = f"/documents/{home.done(HARSH)}/protocol"
    client.put(f"{address}/rows/2.2", json={"wording": "Оплата через год."})
    assert "чистый DOCX" in client.get(f"/app{address}/redline", headers={"accept-language": "ru"}).text
    assert "2.2. Оплата через год." in lines(client.get(f"{address}/redline.docx").content)


def test_versions_picked_by_name_get_an_address_and_a_download(home, client):  # noqa: F811
    old, new = home.done(THEIRS, "Фанера, их проект.docx"), home.done(samples.risky(), "Фанера, ответ.txt")
    page = client.post("/app/compare", data={"old": "ИХ ПРОЕКТ", "new": "Фанера, ответ.txt"})
    assert page.url.query.decode() == f"old={old}&new={new}"
    assert 'value="Фанера, их проект.docx"' in page.text
    assert re.findall('value="(.*?)"', client.get("/app/compare/names?new=отв").text) == ["Фанера, ответ.txt"]
    assert "Several documents match" in client.get("/compare", params={"old": "фанера", "new": new}).text
    stored = client.get("/compare.docx", params={"old": old, "new": new})
    uploaded = client.post("/compare.docx", data={"new": new}, files={"old_file": ("a.docx", THEIRS)})
    assert lines(stored.content) == lines(uploaded.content) == lines(samples.risky())
    assert uploaded.headers["redline-source"] == "original"


@pytest.mark.integration
def test_the_manuals_redline_is_written(home, run):  # noqa: F811
    shutil.copytree(ROOT / "examples/versions", home.folder / "examples/versions")
    theirs = home.folder / "examples/versions/tara-1.docx"
    home.done(theirs.read_bytes(), theirs.name)
    calls = re.findall(
        r"^contracts (protocol .*)", (ROOT / "docs/redline.md").read_text("utf-8"), re.MULTILINE
    )
    assert "the original DOCX. Tracked changes: 1." in [run(*shlex.split(call)) for call in calls][-1]
    answer = (home.folder / "answer.docx").read_bytes()
    assert 'w:author="Юридический отдел"' in everything_in(answer)
    assert "в течение 45 календарных" in "".join(lines(answer))
    with pytest.raises(WrongCall, match="is the stored document"):
        run("protocol", "redline", "tara-1", str(theirs))
    with pytest.raises(WrongCall, match="is one of the versions"):
        run("compare", "tara-1", "answer.docx", "--docx", "answer.docx")
